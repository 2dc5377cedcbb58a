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
    taken:
      host: site_report
      heading: Pretreatment
      text: >-
        Our own operations send $taken of caustic washwater to be neutralized at $site every week.
        The flow is {steady|constant} and cannot be stored or diverted; nobody else sends any at
        present.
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
    taken:
      host: email
      heading: X-ray load
      text: >-
        Our own seam checks on containers of $product use $taken on the X-ray fixture every month.
        Quality {will not|cannot} give up any of them, and nothing else is booked.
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
    taken:
      host: customer
      heading: In-Store Events
      text: >-
        In every calendar quarter $us will put on $taken for $party, showing the pressurized application
        of $product to a live audience {of contractors|of shoppers}.
