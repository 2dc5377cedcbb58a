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
      proviso:
        figure: cap
        effect: raises
        text: >-
          By endorsement, the new mezzanine in that room is approved for $gross beyond that number, less
          $offset to keep its stairway clear.
    promise:
      host: customer
      heading: Winter Reserve
      text: >-
        $us will keep $theirs of goods for $party in the heated room at $site, year round. If $us
        keeps a greater quantity there for another customer, the quantity kept for $party rises to
        {equal|match} it and will be held separately.
      proviso:
        figure: theirs
        effect: nothing
        text: >-
          Of the quantity first stated, $counted will be kept at floor level and another $ignored near
          the door.
    base:
      host: site_report
      heading: Warehouse Occupancy
      text: >-
        Leaving aside all goods kept for customers, our own latex and emulsions take up a {constant|steady}
        $base in the heated room at $site. They can go nowhere else.
      proviso:
        figure: base
        effect: lowers
        text: >-
          The number comes from the stock system, where it includes $total of primer. We have found that
          $percent of the primer listing is duplicate entries with no goods behind them.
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
      proviso:
        figure: cap
        effect: lowers
        text: >-
          Each year $party takes $counted off that number for its own auditors, and $us may not fill
          them. It has dropped its claim to $ignored for the trade press.
    promise:
      host: customer
      heading: Training Parity
      text: >-
        $party will have $theirs a year in the certified applicator course for $product. Should any
        other customer be given more, $party will {automatically|without asking} be provided with
        the same number, in seats of its own.
      proviso:
        figure: theirs
        effect: raises
        text: >-
          The franchisees of $party need $total a year. It is entitled to $percent of those as well, and
          they are treated as its own before any comparison is made with another customer.
    base:
      host: email
      heading: Course roster
      text: >-
        Our own people must have $base every year in the certified applicator course for $product.
        That is {all the use there is|the entire demand} apart from what customers get by contract.
      proviso:
        figure: base
        effect: lowers
        text: >-
          That was last year's roster, I should add. From now on Personnel is taking out $gross for
          clerks and putting in an extra $offset for supervisors.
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
      proviso:
        figure: cap
        effect: lowers
        text: >-
          The mill next door shares the spur and takes a fixed $total a month. $party will charge
          $percent of those to that number, and $us may load only the balance.
    promise:
      host: customer
      heading: Rail Allocation
      text: >-
        $us will load $theirs a month for $party at the $site rail dock, or, if it has promised another
        customer a larger monthly number, that larger number. Cars {are not shared between customers|will
        carry the goods of $party alone}.
      proviso:
        figure: theirs
        effect: lowers
        text: >-
          The monthly number first stated was set before $party moved $gross to trucks and brought
          $offset back to rail. It is to be read with both changes, which are permanent.
    base:
      host: minutes
      heading: Distribution
      text: >-
        The directors noted that transfers to our own depots {require|take}, and will go on requiring,
        $base to be loaded each month at the $site rail dock. All other loading there is under customer
        contracts.
      proviso:
        figure: base
        effect: raises
        text: >-
          They then approved a permanent new depot, not in that number, to be fed each month by the
          equivalent of $ignored sent by road and by $counted loaded at that dock.
