- id: refill_pouches
  article: orders
  scope: product
  severity: high
  unit: date
  heading: Refill Pouches
  text: >-
    The Supplier will {make its first delivery|begin deliveries} of $product in refill pouches to
    the Customer on $figure.
  facts:
    restriction:
      host: customer
      heading: Format Exclusivity
      text: >-
        Through and including $ends, $us will deliver $product in refill pouches to no one but $party.
        That last day is postponed by one day for each day on which deliveries of those pouches to
        $party are {suspended|suspended for any reason}.
      proviso:
        figure: ends
        effect: raises
        text: >-
          Quite apart from any suspension, $party has paid to have the exclusivity run on for $counted.
          Its option on another $ignored has lapsed.
    first:
      host: minutes
      heading: Operations Update
      text: >-
        It was {noted|reported} that deliveries of $product in refill pouches to $restriction_party
        had been suspended for $first because of a defective film, and had since resumed.
      proviso:
        figure: first
        effect: lowers
        text: >-
          The count was challenged and found to be wrong: it takes in a stretch of $gross during which
          deliveries in fact went out as usual on all but $offset.
    second:
      host: email
      heading: Sealer is fixed
      text: >-
        {Good news|For the record}: refill pouches of $product are moving to $restriction_party again.
        Last month's sealer breakdown meant that deliveries were suspended for $second in all.
      proviso:
        figure: second
        effect: nothing
        text: >-
          The repair itself took $counted of that, and we worked extra shifts for $ignored once
          deliveries had restarted.
- id: pilot_reactor
  article: testing
  scope: site
  severity: high
  unit: date
  heading: Pilot Reactor
  text: >-
    Beginning on $figure, the Supplier will make the pilot reactor at $site available for the Customer's
    {commercial|own commercial} scale-up trials.
  facts:
    restriction:
      host: grant
      heading: Dedicated Research Use
      text: >-
        The pilot reactor at $site will be used solely for the research program of $party, and for
        no commercial trials, up to and including $ends. Each day on which that program is suspended
        {extends the period by one day|adds one day to the period}.
      proviso:
        figure: ends
        effect: lowers
        text: >-
          As a reward for early installation, $party has remitted $gross from the end of that period,
          and has taken back $offset of the remission for a late report. Neither change arises from a
          suspension.
    first:
      host: minutes
      heading: Research Program
      text: >-
        The secretary {recorded|advised} that the funded research in the pilot reactor at $site,
        and all its trials, had been suspended for $first while a cracked agitator shaft was replaced.
        Work has restarted.
      proviso:
        figure: first
        effect: raises
        text: >-
          That figure covers the repair only. The program stayed suspended for $counted afterward while
          the vessel was retested, and then ran slowly, without stopping, for $ignored.
    second:
      host: site_report
      heading: Downtime
      text: >-
        The funded research program in the pilot reactor at $site was running normally until a recent
        chiller failure {caused|forced} it to be suspended for $second. It has now resumed.
      proviso:
        figure: second
        effect: nothing
        text: >-
          The vendor had warned us to expect another $gross of downtime, or $offset fewer with overtime,
          but a rental chiller spared us all of it.
- id: panel_data
  article: rights
  scope: product
  severity: high
  unit: date
  heading: Consumer Panel Data
  text: >-
    On $figure the Supplier will {turn over|release} to the Customer the raw data from the in-home
    consumer panel study of $product.
  facts:
    restriction:
      host: services
      heading: Embargo
      text: >-
        $us will not disclose raw data from the consumer panel study of $product to any customer
        on or before $ends. If fieldwork is suspended, the embargo is lengthened by {the same number
        of days|a day for every day of the suspension}.
      proviso:
        figure: ends
        effect: nothing
        text: >-
          A proposal to have the embargo end sooner by $gross, less $offset for coding the responses,
          was considered and forms no part of this agreement.
    first:
      host: product_report
      heading: Market Research
      text: >-
        Fieldwork on the consumer panel study of $product was suspended for $first this spring, when
        $restriction_party {mislaid|lost} a shipment of diaries. It then resumed.
      proviso:
        figure: first
        effect: raises
        text: >-
          Not counted there is a second halt that spring, for retraining, when fieldwork was to be
          suspended for $gross and got going again $offset early.
    second:
      host: email
      heading: Panel back in the field
      text: >-
        $restriction_party has restarted the consumer panel study of $product after last month's
        {software outage|server failure}. On this occasion fieldwork was suspended for $second.
      proviso:
        figure: second
        effect: lowers
        text: >-
          Correction, now that I have seen their log: my number includes $counted when fieldwork was in
          fact still running. The $ignored spent restoring backups was a true stoppage and is rightly in
          it.
