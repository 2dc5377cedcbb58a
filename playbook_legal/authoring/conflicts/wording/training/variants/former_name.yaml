- id: christmas_credit
  article: price
  scope: product
  severity: high
  unit: days
  size: [40, 100]
  bound: ceiling
  heading: Credit on Christmas stock
  text: >-
    For stock of $product ordered for the Christmas season, the Supplier shall {allow|give} the Customer credit of
    $figure from the date of the invoice.
  facts:
    limit:
      host: facility
      heading: "{Seasonal debts|Debtor terms}"
      text: >-
        $us shall not allow a buyer credit of more than $general from invoice on Christmas stock of $product. For the
        company {known at the date of this agreement as|now called} $name, under whatever name it later trades, the most
        that may be allowed is instead $special.
      proviso:
        figure: general
        effect: nothing
        text: >-
          The time that $party takes to clear a remittance, being $amount, is its own affair and alters neither period.
- id: own_label_run
  article: production
  scope: site
  severity: medium
  unit: cases
  size: [1500, 6000]
  step: 50
  bound: floor
  heading: Short own-label runs
  text: >-
    The Customer may require an own-label run at $site of as few as $figure, and the Supplier shall {make|carry out}
    that run without a surcharge.
  facts:
    limit:
      host: minutes
      heading: "{Run lengths|Small orders}"
      text: >-
        The board {resolved|decided} that no customer is to be offered an own-label run at $site smaller than $general.
        For $name alone, under that or any later name, the smallest run that may be offered is instead $special.
      proviso:
        figure: general
        effect: nothing
        text: >-
          A paper urging that each minimum come down by $count steps of $each was withdrawn by its author.
- id: opening_discount
  article: promotions
  scope: product
  severity: high
  unit: percent
  size: [14, 34]
  bound: ceiling
  heading: Discount for new stores
  text: >-
    On the opening order of standard cases of $product for each new store, the Supplier shall {give|allow} a discount of
    $figure from the list price.
  facts:
    limit:
      host: licence
      heading: "{Introductory terms|Standing of the brand}"
      text: >-
        No discount that $us gives on an opening order of $product for a new store shall be more than $general of list
        price. Where the buyer is $name, however that company may later be named, the ceiling is $special {instead|in
        place of that figure}.
