- id: exposure_logs
  article: rights
  scope: product
  severity: high
  unit: name
  heading: Exposure Call Logs
  text: >-
    The Supplier will not {disclose|furnish} the logs of exposure calls about $product received from
    the Customer's shoppers to any third party other than $figure, whatever its other commitments
    may require.
  facts:
    duty:
      host: licence
      heading: Safety Monitoring
      text: >-
        Each quarter $us will send the complete logs of all exposure calls about $product, whoever
        sold it, to the safety monitor then appointed by $party. At the date of this license the
        monitor is $former, {until replaced|subject to replacement}.
    change:
      host: email
      heading: New safety monitor
      text: >-
        The licensor has {appointed|named} $name as safety monitor for $product in place of $former,
        effective now. The outgoing firm has no further need of the logs of exposure calls.
- id: dock_video
  article: rights
  scope: site
  severity: high
  unit: name
  heading: Dock Video
  text: >-
    Regardless of any other commitment, the Supplier will not {give|release} video recordings of
    the Customer's goods being loaded at $site to any third party other than $figure.
  facts:
    duty:
      host: insurance
      heading: Loss Control
      text: >-
        $us will deliver each month all video recordings of goods being loaded at $site, unedited,
        to whichever firm is then the loss-control consultant of $party for that plant. That firm
        is {at present|currently} $former.
    change:
      host: site_report
      heading: Security
      text: >-
        The insurer has {dismissed|ended the engagement of} $former as its loss-control consultant
        for $site. $name has taken over that role, including the review of video recordings.
- id: filter_cake
  article: plant
  scope: site
  severity: high
  unit: name
  heading: Filter Cake
  text: >-
    The Supplier will not {hand over|release} filter cake left from making the Customer's goods at
    $site to any hauler other than $figure.
  facts:
    duty:
      host: lease
      heading: Process Residues
      text: >-
        $us will hand all filter cake generated at $site, from anyone's goods, to the hauler that
        $party has designated for the time being, and to no other. The designated hauler {on the
        date of this lease|at signing} is $former.
    change:
      host: minutes
      heading: Waste Arrangements
      text: >-
        It was {noted|reported} that the landlord at $site has designated $name as the hauler of
        filter cake there, replacing $former from now on.
