- id: canned_format
  article: orders
  scope: product
  severity: high
  unit: date
  heading: Ring-pull tins
  text: The Supplier shall {begin|start} to supply the Customer with $product in ring-pull tins on $figure.
  facts:
    restriction:
      host: customer
      heading: "{Head start|Sole format}"
      text: >-
        Up to and including $ends, $us shall supply $product in ring-pull tins to nobody but $party. That last day is
        put back by one day for each day on which supply of those tins is suspended.
      proviso:
        figure: ends
        effect: lowers
        text: >-
          In return for a lower price, $party gives up the final $amount of its sole right, as reckoned before any
          suspension.
    first:
      host: product_report
      heading: "{Seamer fault|Interruption}"
      text: >-
        Supply of $product in ring-pull tins was suspended for $first {in the spring|in February and March}, after a
        fault in the seamer. It then resumed in full.
      proviso:
        figure: first
        effect: nothing
        text: >-
          The packing crew also lost $one to training and $other to stocktaking, but supply of the tins carried on
          through both.
    second:
      host: email
      heading: "{Lid shortage over|Back to normal}"
      text: >-
        We had no lids at the very start of July, so supply of $product in ring-pull tins was suspended for $second. {It
        is running again now.|That is now behind us.}
      proviso:
        figure: second
        effect: raises
        text: >-
          That was only the wait for the lids: once they came, supply stayed suspended for $amount while we proved them.
- id: test_kitchen
  article: production
  scope: site
  severity: high
  unit: date
  heading: Test kitchen
  text: The Supplier shall open the test kitchen at $site to the Customer's {chefs|development team} on $figure.
  facts:
    restriction:
      host: grant
      heading: "{Period of community use|Reserved use}"
      text: >-
        The test kitchen at $site is reserved for local colleges, and shall not be opened to any customer, up to and
        including $ends. For each day on which college use is suspended, that period ends one day later.
      proviso:
        figure: ends
        effect: raises
        text: >-
          Apart from any suspension, the colleges shall also have $count closing sessions of $each, running end to end
          straight after that date, during which the same bar applies.
    first:
      host: minutes
      heading: "{Flood damage|College visits}"
      text: >-
        The board {heard|noted} that college use of the test kitchen at $site had been suspended for $first because of a
        burst pipe, and had since resumed.
      proviso:
        figure: first
        effect: lowers
        text: >-
          The caretaker corrected this: the period reported took in $one at the start and $other at the end when classes
          in fact went ahead there.
    second:
      host: email
      heading: "{Extractor replaced|Students are back}"
      text: >-
        The new extractor is in. College use of the test kitchen at $site was suspended for $second while it was fitted,
        {starting on the first of July|from the very start of July}.
      proviso:
        figure: second
        effect: nothing
        text: >-
          The fitters had warned of an overrun of $amount, which we were spared.
- id: airport_shops
  article: delivery
  scope: product
  severity: high
  unit: date
  heading: Airport shops
  text: The Supplier shall {start|begin} delivering $product direct to the Customer's airport shops on $figure.
  facts:
    restriction:
      host: services
      heading: "{Airside rights|Travel outlets}"
      text: >-
        Only $party may deliver $product to airport shops, and $us shall not do so by any other means, up to and
        including $ends. The period is lengthened by a day for each day on which the airport service is suspended.
      proviso:
        figure: ends
        effect: raises
        text: >-
          To make up for a late start, and whatever suspensions there may be, $party is given $one and then $other
          beyond that date on the same terms.
    first:
      host: product_report
      heading: "{Travel trade|Airside passes}"
      text: >-
        The carrier's service delivering $product to airport shops was suspended for $first while {security passes were
        reissued|a perimeter road was rebuilt}. There has been no other break.
      proviso:
        figure: first
        effect: lowers
        text: >-
          That is the length announced beforehand; in the event the vans were back with $amount of it still to run.
