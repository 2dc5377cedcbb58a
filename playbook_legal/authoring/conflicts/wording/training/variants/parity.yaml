- id: buffer_stock
  article: storage
  scope: product
  severity: high
  unit: pallets
  size: [150, 600]
  step: 10
  heading: Buffer stock
  text: >-
    Throughout the Term the Supplier shall hold, for the Customer alone, a buffer stock of $figure of $product at its
    {contractor's outside|hired outside} warehouse.
  facts:
    cap:
      host: services
      heading: "{Space taken|Ceiling on goods stored}"
      text: >-
        $party runs the only outside warehouse for $product. $us shall not have more than $cap of $product in stock
        there at any time, {for whatever purpose|whoever it is meant for}.
      proviso:
        figure: cap
        effect: raises
        text: >-
          The annexe is part of that warehouse but outside that number, and $us may at all times fill its $count bays
          with $each of $product apiece.
    promise:
      host: customer
      heading: "{Security of supply|Equal protection}"
      text: >-
        $us shall hold a buffer stock of $theirs of $product at the outside warehouse for $party alone. If it holds a
        larger one for any other customer, it shall {raise|increase} this one to the same size and keep the two
        separate.
      proviso:
        figure: theirs
        effect: nothing
        text: >-
          The opening delivery of $amount, made before this agreement was signed, has been sold through and is not to be
          replaced.
    base:
      host: product_report
      heading: "{Off-site inventory|Overflow}"
      text: >-
        Leaving aside buffer stocks for particular customers, we keep a {constant|steady} $base of $product at the
        outside warehouse. It cannot be housed elsewhere.
      proviso:
        figure: base
        effect: lowers
        text: >-
          That number was struck before we scrapped two obsolete lots within it, of $one and $other, which will not be
          replaced.
- id: returnable_crates
  article: packaging
  scope: site
  severity: high
  unit: crates
  size: [2000, 8000]
  step: 100
  heading: Returnable crates
  text: >-
    The Supplier shall at all times keep at $site a float of $figure, of the returnable kind, {set aside for|dedicated
    to} the Customer.
  facts:
    cap:
      host: lease
      heading: "{Combustible items|Stacks of plastic}"
      text: >-
        Returnable crates kept at $site, {indoors and outdoors together|whoever owns them}, shall never number more than
        $cap.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          Because the new fire lane crosses the yard, $us shall always stay $amount short of that number.
    promise:
      host: customer
      heading: "{Transit equipment|Matching float}"
      text: >-
        $us shall always keep a returnable float of $theirs at $site for $party. Should another customer be given a
        greater float there, that of $party {rises|shall rise} to match it. No crate may count towards two floats.
      proviso:
        figure: theirs
        effect: raises
        text: >-
          That starting float shall be topped up from the outset, and kept topped up, with $one for bakery lines and
          $other for produce.
    base:
      host: site_report
      heading: "{Internal handling|Crate count}"
      text: >-
        Our own handling needs $base, all returnable, to be kept at $site {at all times|the whole year round}.
        Customers' floats are additional.
      proviso:
        figure: base
        effect: raises
        text: >-
          The count missed the wash house, where we always need $count stacks of $each of the same kind.
- id: store_tastings
  article: promotions
  scope: product
  severity: medium
  unit: tastings
  size: [80, 300]
  step: 5
  heading: In-store tastings
  text: The Supplier shall {run|hold} $figure of $product in the Customer's stores in each calendar year.
  facts:
    cap:
      host: minutes
      heading: "{Field marketing|Demonstrators}"
      text: >-
        The board {limited|restricted} the company's in-store programme for $product to no more than $cap in a calendar
        year, across all retailers. It noted that they are run only where a contract calls for them.
      proviso:
        figure: cap
        effect: raises
        text: >-
          Having saved money on leaflet design, it then voted that programme two permanent supplements to the limit, of
          $one and $other a year.
    promise:
      host: customer
      heading: "{Demonstrations|No less support}"
      text: >-
        Each calendar year $us shall run $theirs of $product in the stores of $party or, if it runs a greater number for
        any other customer, {that same number|just as many} for $party as well.
      proviso:
        figure: theirs
        effect: lowers
        text: >-
          From the first of those numbers $party has struck, for every year, $count regional rounds of $each.
