- id: caustic_washwater
  article: plant
  scope: site
  severity: high
  unit: gallons
  size: [1000, 3000]
  step: 50
  ratio: [52, 52]
  heading: Washwater Treatment
  text: >-
    Each week the Supplier will {accept|receive} and neutralize at $site $figure of caustic washwater
    from the Customer.
  echo:
    heading: Annual Washwater Volume
    text: >-
      The weekly quantity of the Customer's caustic washwater to be neutralized at $site amounts,
      over a year of fifty-two weeks, to $figure.
  facts:
    cap:
      host: permit
      heading: Neutralization Unit
      text: >-
        $us will neutralize no more than $cap of caustic washwater at $site in any week, {whatever
        its origin|from all sources together}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          That weekly figure includes a contingency tranche of $total. While this permit stands,
          $percent of the tranche is withheld and may not be used.
    taken:
      host: site_report
      heading: Pretreatment
      text: >-
        Our own operations send $taken of caustic washwater to be neutralized at $site every week.
        The flow is {steady|constant} and cannot be stored or diverted; nobody else sends any at
        present.
      proviso:
        figure: taken
        effect: raises
        text: >-
          The meter behind that number misses our weekly floor scrub, which sends $counted of caustic
          washwater to the same unit, and our cooling tower, which sends $ignored of clean water
          straight to the sewer.
- id: returned_unit_teardown
  article: warranty
  scope: product
  severity: medium
  unit: examinations
  size: [20, 60]
  ratio: [12, 12]
  heading: Analysis of Returned Units
  text: >-
    In each calendar month the Supplier will {perform|carry out} $figure by X-ray of containers of
    $product that shoppers have returned to the Customer.
  echo:
    heading: Annual X-Ray Program
    text: >-
      The monthly X-ray work on containers of $product returned to the Customer totals $figure in
      each calendar year.
  facts:
    cap:
      host: product_report
      heading: Failure Analysis
      text: >-
        The X-ray fixture built for containers of $product can handle no more than $cap in a calendar
        month, for every purpose {combined|together}. No outside laboratory has one.
      proviso:
        figure: cap
        effect: raises
        text: >-
          That rating dates from before the automatic loader, which saves enough time for $gross a
          month, although servicing it forfeits $offset of the gain.
    taken:
      host: email
      heading: X-ray load
      text: >-
        Our own seam checks on containers of $product use $taken on the X-ray fixture every month.
        Quality {will not|cannot} give up any of them, and nothing else is booked.
      proviso:
        figure: taken
        effect: nothing
        text: >-
          Last year's leak scare cost us an extra $counted in one month and $ignored in the next, but
          that inquiry is closed.
- id: spray_demonstrations
  article: support
  scope: product
  severity: high
  unit: demonstrations
  size: [14, 40]
  ratio: [4, 4]
  heading: Live Demonstrations
  text: >-
    The Supplier will {conduct|stage} $figure of the pressurized application of $product before live
    audiences at the Customer's stores in each calendar quarter.
  echo:
    heading: Annual Demonstration Calendar
    text: >-
      The quarterly program of live pressurized application of $product at the Customer's stores
      comes to $figure per calendar year.
  facts:
    cap:
      host: insurance
      heading: Public Events
      text: >-
        $us will not conduct more than $cap of pressurized application of $product before live audiences
        in any calendar quarter, {wherever held|at all locations together}.
      proviso:
        figure: cap
        effect: raises
        text: >-
          $us applied for $total a quarter outside that limit, at indoor or outdoor venues alike. The
          application is granted as to $percent of them and refused as to the rest.
    taken:
      host: customer
      heading: In-Store Events
      text: >-
        In every calendar quarter $us will put on $taken for $party, showing the pressurized application
        of $product to a live audience {of contractors|of shoppers}.
      proviso:
        figure: taken
        effect: lowers
        text: >-
          By a rider that lasts as long as this agreement, $party has struck $gross from each quarter's
          program and booked an extra $offset at new stores in their place.
