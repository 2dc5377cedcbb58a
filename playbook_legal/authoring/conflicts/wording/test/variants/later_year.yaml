- id: solvent_recovery
  article: plant
  scope: site
  severity: high
  unit: gallons
  size: [8000, 24000]
  step: 500
  heading: Solvent Recovery
  text: >-
    In each calendar year the Supplier will distill $figure of the Customer's spent solvent in the
    recovery still at $site and {return|send back} the distillate.
  facts:
    cap:
      host: permit
      heading: Recovery Still
      text: >-
        The quantity of spent solvent distilled at $site, from whatever source, will not exceed $cap
        in any calendar year. An unused allowance {does not carry forward|lapses at year end}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          The $ignored that $us had to do without during construction has been restored and is in that
          quantity. Under its settlement with the neighbors, which is a condition of this permit, it
          must leave $counted of the quantity unused every year.
    plan:
      host: site_report
      heading: Still Loading
      text: >-
        Spent solvent that $site is already {scheduled|committed} to distill, our own and other people's
        together, comes to $plan. No new account is in these figures.
- id: mexico_exports
  article: delivery
  scope: product
  severity: high
  unit: cases
  size: [4000, 12000]
  step: 100
  heading: Exports to Mexico
  text: >-
    The Supplier will export $figure of $product to the Customer's stores in Mexico in each calendar
    year of the Term, {labeled|with labels} in Spanish.
  facts:
    cap:
      host: licence
      heading: Foreign Territory
      text: >-
        $us may export $product to Mexico, but its shipments there to all buyers {combined|taken
        together} will not exceed $cap in any one calendar year.
      proviso:
        figure: cap
        effect: raises
        text: >-
          $party has cancelled another licensee's Mexican quota of $total a year, and $percent of it
          passes to $us, to be shipped each year alongside its own.
    plan:
      host: product_report
      heading: International Outlook
      text: >-
        Exports of $product to Mexico for the distributors that we already have are {firmly booked|set}
        at $plan. Any additional buyer would be on top of that.
- id: salt_spray_cabinet
  article: testing
  scope: site
  severity: medium
  unit: hours
  size: [400, 1000]
  step: 10
  heading: Corrosion Testing
  text: >-
    The Supplier will {devote|dedicate} $figure of running time in the salt-spray cabinet at $site
    in each calendar year solely to corrosion tests of the Customer's hardware.
  facts:
    cap:
      host: site_report
      heading: Laboratory Equipment
      text: >-
        Allowing for cleaning and recalibration, the salt-spray cabinet at $site can give no more
        than $cap of running time in a calendar year. It takes one job at a time, and {no second
        cabinet is planned|the work cannot be sent elsewhere}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          That figure overlooks the new ventilation rule, which idles the cabinet for an additional
          $gross every year. Just $offset of this can be fitted into the downtime already allowed for.
    plan:
      host: email
      heading: Cabinet bookings
      text: >-
        {Here is|Below is} the running time that our own in-house corrosion programs will take in
        the salt-spray cabinet at $site: $plan. None of it can be moved to another year.
