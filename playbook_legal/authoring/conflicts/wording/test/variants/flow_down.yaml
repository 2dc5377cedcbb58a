- id: pump_warranty
  article: warranty
  scope: product
  severity: high
  unit: months
  size: [18, 48]
  bound: ceiling
  heading: Pump Warranty
  text: >-
    The Supplier warrants the metering pump {packed|furnished} with the wall-mount pack of $product
    against mechanical failure for $figure after delivery, and will replace any pump that fails within
    that period.
  facts:
    limit:
      host: supplier
      heading: Downstream Warranties
      text: >-
        $party builds the metering pump for the wall-mount pack of $product. $us {will not|agrees
        that it will not} warrant that pump to any purchaser for a period longer than $limit after
        delivery to the purchaser, even at its own expense.
      proviso:
        figure: limit
        effect: raises
        text: >-
          Because every such pump has a ceramic piston, $us may let its warranty run $counted past that
          period. The $ignored allowed for stainless models is not available, none being supplied for
          this pack.
- id: film_crew_notice
  article: support
  scope: site
  severity: high
  unit: days
  size: [14, 45]
  bound: floor
  heading: Promotional Filming
  text: >-
    The Customer may send a film crew to record promotional footage inside the $site plant by giving
    $figure of {written|advance} notice, and the Supplier will admit the crew when that notice runs
    out.
  facts:
    limit:
      host: lease
      heading: Commercial Photography
      text: >-
        $us will not admit a film crew to the $site premises, or agree to admit one, unless the person
        sending the crew is required to give $us at least $limit of notice. {Calendar days are counted|Every
        calendar day counts} for this purpose.
      proviso:
        figure: limit
        effect: lowers
        text: >-
          That period was drawn to allow $gross for a security review. $party has abolished the review
          and no longer requires that part of the notice, except for $offset still needed to issue
          badges.
- id: seal_run_off
  article: rights
  scope: product
  severity: high
  unit: days
  size: [60, 180]
  step: 5
  bound: ceiling
  heading: Retired Endorsement Seals
  text: >-
    Whenever a design of the endorsement seal for $product is retired, the Customer may {continue
    to|still} display the retired seal on its shelf signs for $figure after the date of retirement.
  facts:
    limit:
      host: licence
      heading: Superseded Artwork
      text: >-
        The endorsement seal for $product belongs to $party, which retires its design {annually|every
        spring}. $us will not authorize a reseller to display a retired seal for more than $limit
        after the design was retired.
      proviso:
        figure: limit
        effect: lowers
        text: >-
          The last $total of that period is a grace period, and $us has sold $percent of the grace
          period back to $party, with no right to repurchase it.
