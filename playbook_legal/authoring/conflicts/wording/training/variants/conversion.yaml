- id: caustic_flushes
  article: quality
  scope: site
  severity: high
  unit: flushes
  size: [16, 60]
  other_unit: kilograms
  ratio: [12, 45]
  heading: Extra pipework flushes
  text: >-
    Each month the Supplier shall carry out, for the Customer, $figure of the pipework at $site with caustic soda, {in
    addition to|on top of} all its other cleaning.
  facts:
    cap:
      host: permit
      heading: "{Alkaline discharges|Trade effluent}"
      text: >-
        The caustic soda discharged to the sewer from $site shall not exceed $cap in any month, {however much it is
        diluted|measured as dry weight}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          Every month $amount of that allowance shall be left unused, as an additional margin for the treatment works.
    rate:
      host: services
      heading: "{Chemical dosing|Cleaning in place}"
      text: >-
        Each flush of the pipework at $site, extra ones included, sends $rate of caustic soda to the sewer. The dose is
        {set|fixed} by $party, and none can be recovered.
    used:
      host: site_report
      heading: "{Drain loadings|Effluent}"
      text: >-
        Present operations at $site send $used of caustic soda to the sewer every month. Only extra pipework flushes
        would {add to|change} that figure.
      proviso:
        figure: used
        effect: nothing
        text: >-
          The meter also shows $one of citric acid and $other of salt, which are not alkalis and go in a different
          return.
- id: honey_edition
  article: orders
  scope: product
  severity: medium
  unit: batches
  size: [20, 70]
  other_unit: kilograms
  ratio: [30, 90]
  heading: Heather honey edition
  text: >-
    The Supplier shall make and sell to the Customer $figure of the heather honey edition of $product in {each|every}
    calendar year.
  facts:
    cap:
      host: email
      heading: "{Beekeepers' answer|All we can get}"
      text: >-
        The most heather honey that we can get for $product is $cap a calendar year. There is no other source, {none is
        in stock|we hold no stock}, and it cannot be borrowed from another line or year.
      proviso:
        figure: cap
        effect: raises
        text: >-
          I nearly forgot: that is the summer crop only, and the same beekeepers will let us have $count autumn lots of
          $each for $product every year too.
    rate:
      host: licence
      heading: "{Sweetened variant|Fixed formula}"
      text: Each batch of the heather honey edition of $product {takes|is made with} exactly $rate of that honey.
    used:
      host: product_report
      heading: "{Scarce ingredients|Hive products}"
      text: >-
        What we already sell of $product uses $used of heather honey each calendar year, and {will go on doing so|that
        will not fall}.
      proviso:
        figure: used
        effect: raises
        text: >-
          That is what reaches the packs; the same production leaves $amount of it a year on the vessel walls, and none
          of that can be saved.
- id: port_shuttle
  article: delivery
  scope: site
  severity: medium
  unit: journeys
  size: [30, 120]
  other_unit: litres
  ratio: [25, 80]
  heading: Port shuttle
  text: >-
    Each month the Supplier shall run the port shuttle from $site for $figure, {carrying only the Customer's
    containers|for the Customer alone}.
  facts:
    cap:
      host: minutes
      heading: "{Carbon target|Fuel}"
      text: The board {fixed|set} a limit of $cap of diesel a month, and no more, for the port shuttle from $site.
      proviso:
        figure: cap
        effect: nothing
        text: >-
          The transport manager's plea for $count extra fills of $each a month found no seconder.
    rate:
      host: services
      heading: "{Fuel consumption|Dock traffic}"
      text: >-
        Each journey of the port shuttle from $site, {the return included|out and back counting as one}, burns $rate of
        diesel. No other vehicle or fuel is available for it.
    used:
      host: site_report
      heading: "{Export haulage|Diesel drawn}"
      text: >-
        Existing work for the port shuttle from $site burns $used of diesel {every|each} month, and none of those loads
        can be shared or dropped.
      proviso:
        figure: used
        effect: raises
        text: >-
          Not yet in that figure are two standing runs of the shuttle with empty boxes, which burn $one and $other a
          month.
