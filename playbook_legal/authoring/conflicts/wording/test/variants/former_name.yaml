- id: consigned_inventory
  article: orders
  scope: product
  severity: high
  unit: money
  size: [40000, 120000]
  step: 1000
  bound: ceiling
  heading: Consignment
  text: >-
    Throughout the Term the Supplier will {maintain|keep} on consignment at the Customer's stores
    an inventory of $product having a book value of $figure, title to which remains with the Supplier
    until resale.
  facts:
    limit:
      host: facility
      heading: Collateral Held by Others
      text: >-
        The book value of $product inventory on consignment with any one customer will not at any
        time exceed $general. For $name (under that or any later name) the {limit|maximum} is instead
        $special.
      proviso:
        figure: general
        effect: nothing
        text: >-
          $party offered to lift either figure by $percent of a cash deposit of $total, and $us has
          irrevocably elected not to make the deposit.
- id: comparative_results
  article: rights
  scope: product
  severity: high
  unit: days
  size: [20, 60]
  bound: floor
  heading: Comparative Testing
  text: >-
    The Customer may publish the results of its own comparative tests of $product against rival brands
    once it has given the Supplier $figure of {written|prior} notice.
  facts:
    limit:
      host: licence
      heading: Publications by Resellers
      text: >-
        $us may allow a customer to publish comparative test results for $product only on terms requiring
        at least $general of notice to $us. Where the customer is $name, however it may later be
        named, the {required|minimum} notice is $special in place of that period.
      proviso:
        figure: general
        effect: nothing
        text: >-
          $us will forward each such notice to $party within $counted and the test protocol within
          $ignored, while the notice continues to run.
- id: customer_instruments
  article: testing
  scope: site
  severity: high
  unit: money
  size: [80000, 240000]
  step: 5000
  bound: ceiling
  heading: Customer's Instruments
  text: >-
    The Customer may {keep|station} analytical instruments of its own in the laboratory at $site,
    up to a replacement value of $figure, and the Supplier will take custody of them.
  facts:
    limit:
      host: insurance
      heading: Property of Others
      text: >-
        It is a condition of this policy that $us not have custody at $site of analytical instruments
        belonging to any one customer with a replacement value above $general. By endorsement, $special
        {applies|is substituted} instead for $name under whatever name that company does business.
      proviso:
        figure: general
        effect: nothing
        text: >-
          The laboratory's own benches and fume hoods are separately insured for $gross, less a
          deductible of $offset.
