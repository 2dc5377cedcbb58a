- id: painted_racks
  article: plant
  scope: site
  severity: high
  unit: racks
  size: [300, 900]
  step: 10
  other_unit: pounds
  ratio: [3, 9]
  heading: Painted Display Racks
  text: >-
    In each calendar year the Supplier will refinish $figure for the Customer in the paint booth
    at $site, {ready for|for return to} its sales floors.
  facts:
    cap:
      host: permit
      heading: Volatile Organic Compounds
      text: >-
        Emissions of volatile organic compounds from the paint booth at $site will not exceed $cap
        in any calendar year, {all work included|from all work done there}.
      proviso:
        figure: cap
        effect: raises
        text: >-
          A credit of $ignored claimed for new filters is disallowed. One of $counted a year, for
          shutting down the dip tank, is granted without limit of time and may be emitted from the booth
          as well.
    rate:
      host: supplier
      heading: Emission Factor
      text: >-
        With the enamel of $party, which is the only one approved for the purpose, each display rack
        refinished in the paint booth at $site {releases|emits} $rate of volatile organic compounds.
    used:
      host: site_report
      heading: Air Emissions
      text: >-
        Existing work in the paint booth at $site gives off $used of volatile organic compounds per
        calendar year, and {will continue to do so|is not expected to change}.
      proviso:
        figure: used
        effect: lowers
        text: >-
          That is the calculated figure. It treats $total of gun cleaner as evaporating in full, when
          $percent of that is in fact drummed as waste and never reaches the air.
- id: cryogenic_milling
  article: plant
  scope: site
  severity: high
  unit: tons
  size: [100, 300]
  step: 5
  other_unit: kilowatt-hours
  ratio: [120, 260]
  heading: Toll Grinding
  text: >-
    The Supplier will grind $figure of the Customer's resin in the cryogenic mill at $site in each
    calendar year, {for|against payment of} its customary toll.
  facts:
    cap:
      host: supplier
      heading: Interruptible Power
      text: >-
        The cryogenic mill at $site is separately metered and runs only on power from $party. $us
        will not draw more than $cap through that meter in a calendar year, {at any rate of payment|even
        against extra payment}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          Out of that yearly quantity $party has recalled $gross for the county hospital, and has since
          found that it can leave $offset of it with $us. Both decisions stand for the rest of this
          agreement.
    rate:
      host: email
      heading: Power per ton
      text: >-
        Engineering has {measured|metered} the cryogenic mill at $site. It uses $rate to grind each
        ton of resin, whatever the grade or size of the run.
    used:
      host: site_report
      heading: Electricity
      text: >-
        The work that the cryogenic mill at $site already has {consumes|draws} $used in each calendar
        year, and all of that work is continuing.
      proviso:
        figure: used
        effect: raises
        text: >-
          That is not quite everything on its meter. The dust collector draws a fixed $total a year
          however busy we are, $percent of it through the mill's meter and the rest through the main
          plant's.
- id: professional_strength
  article: orders
  scope: product
  severity: high
  unit: pails
  size: [800, 2400]
  step: 50
  other_unit: ounces
  ratio: [4, 12]
  heading: Professional-Strength Version
  text: >-
    The Supplier will make and deliver $figure of the professional-strength version of $product in
    each calendar year, {all of which the Customer will buy|and the Customer will take them}.
  facts:
    cap:
      host: licence
      heading: Booster Allotment
      text: >-
        $us will use no more than $cap of the patented booster per calendar year in the professional-strength
        version of $product, which is the only version that {contains|requires} it.
      proviso:
        figure: cap
        effect: nothing
        text: >-
          For the calendar year in which this license is signed, and no other, $us may draw a launch
          supply of $gross as well, less $offset kept by $party for assay.
    rate:
      host: product_report
      heading: Recipe Notes
      text: >-
        Every pail of the professional-strength version of $product takes exactly $rate of the patented
        booster. There is no {substitute|approved alternative}.
    used:
      host: email
      heading: Booster usage
      text: >-
        Our present accounts for the professional-strength version of $product {use up|account for}
        $used of the patented booster each year, and they will keep buying at that level.
      proviso:
        figure: used
        effect: raises
        text: >-
          I have not counted our own outlet store, which is here to stay. The pails of that version that
          it sells take $total of additives a year, and $percent of that is the booster.
