- id: borehole_water
  article: production
  scope: site
  severity: high
  unit: cubic metres
  size: [4000, 16000]
  step: 100
  heading: Borehole water
  text: >-
    In each calendar year of the Term the Supplier shall draw $figure of water from the borehole at $site, {solely|and
    use it only} for the Customer's spring-water recipes.
  facts:
    cap:
      host: permit
      heading: "{Abstraction|Groundwater}"
      text: >-
        The water drawn from the borehole at $site, for all purposes together, shall not exceed $cap in any calendar
        year. Nothing unused may be {carried forward|saved for a later year}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          While this permit lasts, $one for the trout stream and $other for the village spring shall be left in the
          ground each year out of that quantity.
    plan:
      host: site_report
      heading: "{Outlook for the well|Water forecast}"
      text: >-
        Existing business will draw this much water from the borehole at $site: $plan. New contracts for borehole water
        would be extra. {Every other process|All other work} runs on the mains.
- id: miniatures
  article: orders
  scope: product
  severity: high
  unit: cases
  size: [5000, 20000]
  step: 100
  heading: Miniatures
  text: >-
    The Supplier shall sell, and the Customer shall {buy|take}, $figure of $product miniatures in each calendar year of
    the Term.
  facts:
    cap:
      host: licence
      heading: "{Small formats|Limit on format}"
      text: >-
        $us shall not sell more than $cap of $product miniatures in any calendar year, counting {all its buyers
        together|every outlet and territory}.
      proviso:
        figure: cap
        effect: raises
        text: >-
          The quota of $amount a year that $party had saved for its own shops passes to $us for the whole of this
          licence, to be sold beside that quantity to any buyer.
    plan:
      host: product_report
      heading: "{Hotel and airline trade|Small sizes}"
      text: >-
        Under the settled plan we shall sell $product miniatures to existing accounts as follows, by calendar year:
        $plan. {Any new account would come on top.|That leaves out any contract not yet signed.}
- id: agency_stickering
  article: packaging
  scope: site
  severity: medium
  unit: shifts
  size: [200, 700]
  step: 10
  heading: Hand stickering
  text: >-
    In each calendar year of the Term the Supplier shall {provide|put on} $figure of agency labour at $site to apply the
    Customer's stickers by hand.
  facts:
    cap:
      host: minutes
      heading: "{Temporary staff|Reliance on agencies}"
      text: >-
        The board {set|adopted} a standing limit for $site: agency labour there, for whatever task, is to be no more
        than $cap in any calendar year.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          It then had second thoughts, and docked that limit, for every year, by $count blocks of $each.
    plan:
      host: email
      heading: "{Temps forecast|Numbers you asked for}"
      text: >-
        Here is all the agency labour that present business needs at $site, by calendar year: $plan. {None of it can be
        dropped|We can't trim any of it}, and agency labour promised in a new contract would be extra.
