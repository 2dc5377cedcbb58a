- id: chilled_store
  article: storage
  scope: site
  severity: high
  unit: pallets
  size: [200, 800]
  step: 10
  heading: Chilled storage
  text: Throughout the Term the Supplier shall {hold|keep} $figure for the Customer in the chilled store at $site.
  facts:
    cap:
      host: insurance
      heading: "{Accumulation of stock|Refrigerated goods}"
      text: >-
        $us shall ensure that the chilled store at $site never holds more than $cap in all, whoever owns the goods.
        {This is a condition of cover.|Cover depends on it.}
      proviso:
        figure: cap
        effect: nothing
        text: >-
          The surveyor's advice to take out $count racks of $each was not adopted, and that limit is unaffected by it.
    first:
      host: customer
      heading: "{Cold stock|Goods kept cool}"
      text: >-
        $us shall at all times hold $first for $party in the chilled store at $site, {replacing whatever is drawn on the
        same day|apart from anyone else's goods}.
      proviso:
        figure: first
        effect: lowers
        text: >-
          So long as this agreement lasts, $amount of that quantity shall instead be kept at the depot of $party.
    second:
      host: supplier
      heading: "{Ingredients held on site|Forward stock}"
      text: >-
        $party shall keep $second of its ingredients in the chilled store at $site all year round, and $us shall {hold
        them free of charge|find room for them}.
      proviso:
        figure: second
        effect: raises
        text: >-
          Next to those, and for just as long, $party shall keep there $one of cultures and $other of cream.
    third:
      host: site_report
      heading: "{Work in progress|Intermediates}"
      text: >-
        Our own half-finished bases take up $third in the chilled store at $site. We hold that quantity {constantly|in
        every season}, on top of anything kept there under a contract.
      proviso:
        figure: third
        effect: lowers
        text: >-
          The stock system, from which that figure comes, counts in it $count extra rows of $each that really stand, and
          always will, in ambient racking.
- id: coupon_fund
  article: promotions
  scope: product
  severity: medium
  unit: money
  size: [30000, 120000]
  step: 1000
  heading: Money-off coupons
  text: >-
    The Supplier shall {pay|contribute} $figure in each calendar year to fund the Customer's money-off coupons for
    $product.
  facts:
    cap:
      host: minutes
      heading: "{Trade spending|Control of vouchers}"
      text: >-
        The board {resolved|agreed} that what the company pays to fund coupons for $product, through all channels
        together, must be no more than $cap in any calendar year.
      proviso:
        figure: cap
        effect: raises
        text: >-
          An underspend on posters was then made over to that ceiling, which gains $amount by it in every year.
    first:
      host: customer
      heading: "{Loyalty card|Shopper offers}"
      text: >-
        $us shall pay $party $first each calendar year to fund coupons for $product {printed at the till|sent to its
        cardholders}.
      proviso:
        figure: first
        effect: nothing
        text: >-
          The printing, at $one a year, and the handling, at $other, are met by $party from its own pocket.
    second:
      host: services
      heading: "{Door drops|Leaflets}"
      text: >-
        $party shall issue coupons for $product {by post|in local newspapers}, which $us shall fund with a fixed payment
        of $second in each calendar year.
      proviso:
        figure: second
        effect: raises
        text: >-
          That payment is not for the $count seasonal issues of those coupons, each of which $us shall fund every year
          with $each.
- id: performance_bond
  article: risk
  scope: company
  severity: high
  unit: money
  size: [150000, 600000]
  step: 5000
  heading: Performance bond
  text: >-
    The Supplier shall {procure|obtain} a bank bond for $figure in the Customer's favour, and keep it in force
    throughout the Term.
  facts:
    cap:
      host: facility
      heading: "{Contingent liabilities|Instruments issued for the borrower}"
      text: >-
        The face value of all bank bonds in force at the request of $us, whoever issues them and in whoever's favour,
        shall {at no time exceed|never be more than} $cap.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          Of that line, $party permanently withholds $one for currency dealings and $other for card services, and
          neither part is available for bonds.
    first:
      host: supplier
      heading: "{Security for payment|Security}"
      text: >-
        For as long as this agreement lasts, $us shall keep in force a bank bond for $first in favour of $party,
        {payable on demand|in the form already agreed}.
      proviso:
        figure: first
        effect: nothing
        text: >-
          The additional bond of $amount given during the trial period has expired and been returned to the bank.
    second:
      host: services
      heading: "{Security for charges|Comfort for the contractor}"
      text: >-
        $party holds a bank bond for $second as security for its charges, and $us shall keep that bond in force {until
        this agreement ends|without reduction}.
      proviso:
        figure: second
        effect: raises
        text: >-
          Beside it $party holds $count smaller bank bonds of $each, which $us procured and shall not cancel while this
          agreement lasts.
    third:
      host: email
      heading: "{Duty deferment|Customs account}"
      text: >-
        {For your records|In case anyone asks}, our customs account is backed by a bank bond for $third. It has to stay
        in force indefinitely, and is separate from any security given under a contract.
      proviso:
        figure: third
        effect: lowers
        text: >-
          That was its face value when issued; the bank has since endorsed it down by $amount, for good.
