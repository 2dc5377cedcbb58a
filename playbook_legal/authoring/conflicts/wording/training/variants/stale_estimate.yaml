- id: listing_fee
  article: promotions
  scope: product
  severity: high
  unit: money
  size: [20000, 90000]
  step: 1000
  heading: Listing fee
  text: The Supplier shall pay the Customer a {single|one-off} listing fee of $figure for $product.
  facts:
    rule:
      host: licence
      heading: "{Payments for shelf space|Buying distribution}"
      text: >-
        All listing fees that $us pays for $product during this licence, added together, shall not exceed $share of the
        actual gross profit on $product in its relaunch quarter.
    estimate:
      host: minutes
      heading: "{Relaunch budget|Trading forecast}"
      text: >-
        Gross profit on $product in its relaunch quarter, against which listing fees are measured, was {estimated|put
        provisionally} at $estimate.
      proviso:
        figure: estimate
        effect: raises
        text: >-
          The forecast had overlooked $amount of profit from farm shops, and the board asked that it be read with that
          put in.
    actual:
      host: email
      heading: "{Books closed|Relaunch result}"
      text: >-
        {Finance has closed the books.|The auditors have signed off.} Actual gross profit on $product in its relaunch
        quarter was $actual, should anyone need that for listing fees.
      proviso:
        figure: actual
        effect: lowers
        text: >-
          I am quoting the first page, though, and the notes correct it for two additional production costs of that
          quarter, $one and $other, which that page missed.
    taken:
      host: product_report
      heading: "{Cost of distribution|Shelf space bought}"
      text: >-
        Listing fees paid for $product since the licence began come to $taken {in all|altogether}. None is refundable,
        and no more are promised.
      proviso:
        figure: taken
        effect: nothing
        text: >-
          We came close to paying $count more chains $each apiece, but those talks ended with nothing agreed.
- id: palletiser_contribution
  article: price
  scope: site
  severity: high
  unit: money
  size: [15000, 60000]
  step: 500
  heading: Palletiser contribution
  text: >-
    The Customer shall pay, and the Supplier shall accept, a {single|one-off} contribution of $figure towards the cost
    of the palletiser at $site.
  facts:
    rule:
      host: grant
      heading: "{Other funding|Matching money}"
      text: >-
        $us shall not accept contributions from others towards the palletiser at $site that total more than $share of
        its actual cost. {Money paid by $party is not counted.|The grant itself is left out of that total.}
    estimate:
      host: services
      heading: "{Project budget|Engineering estimate}"
      text: >-
        $party {estimates|expects} that the whole cost of the palletiser at $site will be $estimate. The work is charged
        as done, and this is not a fixed price.
      proviso:
        figure: estimate
        effect: nothing
        text: >-
          A canopy, priced at $amount, has been dropped from the scheme and was never in that estimate.
    actual:
      host: site_report
      heading: "{Final account|Project closed}"
      text: >-
        The last invoice for the palletiser at $site has been {settled|paid}, and its actual cost was $actual in all.
      proviso:
        figure: actual
        effect: raises
        text: >-
          Since that total was struck, the builder's withdrawn claim for $count stages of its installation, at $each
          apiece, has been revived and paid as part of the cost.
    taken:
      host: email
      heading: "{Cheque from the trade body|Funding received}"
      text: >-
        We have {banked|accepted} a contribution of $taken from the packers' federation towards the palletiser at $site.
        Any grant apart, it is the only outside money so far.
      proviso:
        figure: taken
        effect: lowers
        text: >-
          They had overpaid, so $amount of it has gone back to them and is ours no longer.
- id: anniversary_reserve
  article: orders
  scope: product
  severity: medium
  unit: cases
  size: [400, 1600]
  step: 10
  heading: Anniversary reserve
  text: The Supplier shall {allot|allocate} and sell to the Customer $figure from the anniversary reserve of $product.
  facts:
    rule:
      host: minutes
      heading: "{Keeping some back|Commemorative stock}"
      text: >-
        The board resolved that trade customers, taken together, may have no more than $share of the actual yield of the
        anniversary reserve of $product. The rest is for {the company's own shop|staff and shareholders}.
    estimate:
      host: supplier
      heading: "{Casks for maturing|Expected yield}"
      text: >-
        $party shall provide the casks for the anniversary reserve of $product, which is {expected|estimated} to yield
        $estimate once it has matured.
      proviso:
        figure: estimate
        effect: lowers
        text: >-
          That forecast makes no allowance for evaporation, which is expected to take $one in the first year and $other
          afterwards.
    actual:
      host: product_report
      heading: "{Casks emptied|Count completed}"
      text: >-
        The anniversary reserve of $product has now been packed and counted. The actual yield is $actual, and {no more
        can be made|there will be no second batch}.
      proviso:
        figure: actual
        effect: raises
        text: >-
          One rack, holding $amount of the same reserve in good order, was found behind a door after that number had
          been written down.
    taken:
      host: email
      heading: "{Commemorative allocation|Spoken for}"
      text: >-
        So far we have sold $taken of the anniversary reserve of $product to trade customers. {Those sales are
        firm.|None of it is coming back.}
      proviso:
        figure: taken
        effect: raises
        text: >-
          That leaves out $count wholesalers who cancelled $each apiece and then changed their minds; we have now sold
          to them just as firmly.
