- id: scent_dossier
  article: testing
  scope: product
  severity: medium
  unit: days
  size: [48, 120]
  heading: Custom Scents
  text: >-
    Within $figure after the Customer {requests|asks for} a custom scent for $product, the Supplier
    will deliver a signed stability dossier for that scent.
  facts:
    first:
      host: services
      heading: Challenge Studies
      text: >-
        The microbial challenge, with which every stability dossier for a custom scent of $product
        begins, will start on the day of the request and run for $first. $party offers no {expedited|shorter}
        protocol.
      proviso:
        figure: first
        effect: raises
        text: >-
          The challenge does not end until a confirmatory reading has been taken, $counted after that
          run. The invoice follows $ignored later and holds nothing up.
    second:
      host: product_report
      heading: Oven Aging
      text: >-
        A custom scent of $product goes into oven aging only when its microbial challenge has ended.
        Aging takes $second and cannot be {shortened|accelerated further}; the stability dossier
        then passes to the toxicologist.
      proviso:
        figure: second
        effect: nothing
        text: >-
          A hotter oven would have saved $gross at the price of $offset of extra checks, but it failed
          validation.
    third:
      host: email
      heading: Toxicologist's turnaround
      text: >-
        {You asked about|For planning purposes, here is} the last step in a stability dossier for
        a custom scent of $product. The toxicologist will not start until aging is over, and always
        needs $third. It is signed and delivered the day she finishes.
      proviso:
        figure: third
        effect: lowers
        text: >-
          I should say that I took that from her old quote, which includes $ignored for a literature
          search, still required, and $counted for a peer review, since abolished.
- id: embossing_die
  article: plant
  scope: site
  severity: medium
  unit: days
  size: [36, 90]
  heading: Embossing Dies
  text: >-
    If the Customer changes its logo, the Supplier will have a new embossing die for that logo qualified
    and running at $site within $figure after {receiving|it receives} the drawing.
  facts:
    first:
      host: supplier
      heading: Tooling Lead Time
      text: >-
        $party will cut each new embossing die for $site, starting on the day that $us receives the
        drawing. The die will be released for hardening $first later and {not before|no sooner}.
      proviso:
        figure: first
        effect: lowers
        text: >-
          That period allows $gross for obtaining steel. As $party will keep blanks in stock throughout
          this agreement, that step will take only $offset, and release is brought forward to match.
    second:
      host: services
      heading: Heat Treatment
      text: >-
        Hardening of an embossing die for $site begins when cutting is complete and takes $second,
        transportation included. $party {does not accept rush work|will not shorten the cycle}, and
        returns the new die directly to the plant.
      proviso:
        figure: second
        effect: nothing
        text: >-
          The cycle takes in $counted for tempering and $ignored on the road.
    third:
      host: site_report
      heading: Toolroom
      text: >-
        After a new embossing die comes back from hardening, $site needs $third to get it qualified
        and running. This is the final step, and {none of it|no part of it} can be done ahead of
        time.
      proviso:
        figure: third
        effect: raises
        text: >-
          That estimate assumed a first-article check of $offset; the check that is now mandatory runs
          for $gross.
- id: tote_reconditioning
  article: price
  scope: product
  severity: medium
  unit: price
  size: [4500, 12000]
  step: 25
  heading: Tote Reconditioning
  text: >-
    The Supplier will recondition each returnable tote in which the Customer has received $product
    for a {flat|fixed} charge of $figure per tote.
  facts:
    first:
      host: services
      heading: Washing Rates
      text: >-
        For washing a returnable tote that has held $product, $us will pay $party $first per tote.
        That charge is firm for the life of this agreement and {does not include|excludes} new parts.
      proviso:
        figure: first
        effect: lowers
        text: >-
          Against it $party will credit, on every tote, $percent of the value of the residue recovered,
          that value being fixed at $total.
    second:
      host: product_report
      heading: Returnable Packaging
      text: >-
        Apart from the outside wash, our whole cost to recondition a tote of $product is $second,
        for valve, gasket, labor and freight. Purchasing has {locked in|fixed} that amount for the
        long term.
      proviso:
        figure: second
        effect: raises
        text: >-
          One item escaped that costing: the state's permanent disposal levy of $total per tote, of
          which we bear $percent and the container maker the rest.
    third:
      host: minutes
      heading: Service Margins
      text: >-
        RESOLVED, that the charge to any customer to recondition a tote of $product must exceed the
        {entire|total} cost of doing so, washing included, by at least $third per tote.
      proviso:
        figure: third
        effect: nothing
        text: >-
          The sales department's plea to have $percent of a notional goodwill value of $total per tote
          counted toward that margin was heard and rejected.
