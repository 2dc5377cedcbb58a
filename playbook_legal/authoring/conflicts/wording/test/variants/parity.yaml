- id: heated_room
  article: plant
  scope: site
  severity: high
  unit: skids
  size: [80, 240]
  step: 5
  heading: Freeze Protection
  text: >-
    The Supplier will at all times keep $figure of the Customer's goods in the heated room at $site,
    {as a reserve against freezing weather|for protection from freezing}.
  facts:
    cap:
      host: insurance
      heading: Sprinkler Design Limit
      text: >-
        $us warrants that the goods in the heated room at $site, to whomever they belong, will {never|at
        no time} exceed $cap.
    promise:
      host: customer
      heading: Winter Reserve
      text: >-
        $us will keep $theirs of goods for $party in the heated room at $site, year round. If $us
        keeps a greater quantity there for another customer, the quantity kept for $party rises to
        {equal|match} it and will be held separately.
    base:
      host: site_report
      heading: Warehouse Occupancy
      text: >-
        Leaving aside all goods kept for customers, our own latex and emulsions take up a {constant|steady}
        $base in the heated room at $site. They can go nowhere else.
- id: applicator_course
  article: support
  scope: product
  severity: high
  unit: seats
  size: [40, 120]
  step: 2
  heading: Applicator Training
  text: >-
    In each calendar year the Supplier will {provide|give} the Customer $figure in its certified
    applicator course for $product.
  facts:
    cap:
      host: licence
      heading: Certification Program
      text: >-
        $us will provide no more than $cap per calendar year in the certified applicator course for
        $product, {counting|including} those for its own personnel.
    promise:
      host: customer
      heading: Training Parity
      text: >-
        $party will have $theirs a year in the certified applicator course for $product. Should any
        other customer be given more, $party will {automatically|without asking} be provided with
        the same number, in seats of its own.
    base:
      host: email
      heading: Course roster
      text: >-
        Our own people must have $base every year in the certified applicator course for $product.
        That is {all the use there is|the entire demand} apart from what customers get by contract.
- id: boxcar_loadings
  article: delivery
  scope: site
  severity: high
  unit: boxcars
  size: [14, 40]
  heading: Rail Shipments
  text: >-
    The Supplier will load $figure for the Customer at the $site rail dock in each calendar month,
    {on request|if the Customer so requests}.
  facts:
    cap:
      host: services
      heading: Switching Limit
      text: >-
        $us will not load more than $cap in all at the $site rail dock in a calendar month, that
        being the most that $party {will switch|has agreed to handle}.
    promise:
      host: customer
      heading: Rail Allocation
      text: >-
        $us will load $theirs a month for $party at the $site rail dock, or, if it has promised another
        customer a larger monthly number, that larger number. Cars {are not shared between customers|will
        carry the goods of $party alone}.
    base:
      host: minutes
      heading: Distribution
      text: >-
        The directors noted that transfers to our own depots {require|take}, and will go on requiring,
        $base to be loaded each month at the $site rail dock. All other loading there is under customer
        contracts.
