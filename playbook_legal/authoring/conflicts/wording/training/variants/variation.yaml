- id: trailer_parking
  article: delivery
  scope: site
  severity: high
  unit: trailers
  size: [14, 40]
  bound: ceiling
  heading: Overnight parking
  text: The Customer may {keep|leave} up to $figure parked overnight at $site on any night of the Term.
  facts:
    limit:
      host: lease
      heading: "{Use of the hardstanding|Vehicles of others}"
      text: >-
        $us shall not allow any one customer to have more than $limit parked overnight at $site, {whether loaded or
        empty|with or without a tractor unit}.
      proviso:
        figure: limit
        effect: nothing
        text: >-
          The public lay-bys outside the gate, with room for $one and $other, are not part of $site and give no right to
          park there.
    change:
      host: variation
      heading: "{Hardstanding|Agreed change}"
      text: >-
        From the date of this letter, the most that any one customer may have parked overnight at $site {becomes|shall
        be} $changed, in place of the number in the lease.
      proviso:
        figure: changed
        effect: lowers
        text: >-
          To keep the turning circle clear, each customer must at all times forgo $count rows of $each out of that new
          number.
- id: sleeve_artwork
  article: packaging
  scope: product
  severity: high
  unit: days
  size: [24, 70]
  bound: floor
  heading: New sleeve artwork
  text: >-
    The Supplier shall bring new artwork for the shrink sleeve of $product into use within $figure after the Customer
    {asks for it|requests the change}.
  facts:
    limit:
      host: supplier
      heading: "{Run-off of printed stock|Print planning}"
      text: >-
        So that $party can {use up|run off} what it has printed, $us shall allow itself at least $limit, from the
        request, in any promise to a customer to bring new sleeve artwork for $product into use.
      proviso:
        figure: limit
        effect: nothing
        text: >-
          The ink takes $amount to cure, which was allowed for in settling that period.
    change:
      host: variation
      heading: "{Print planning|Revised period}"
      text: >-
        The shortest period that $us may promise a customer for bringing new sleeve artwork for $product into use {is
        now|is from today} $changed from the request, and the period first agreed no longer applies.
      proviso:
        figure: changed
        effect: raises
        text: >-
          Any such promise must also leave room, once that new period is over, for $count consecutive proofing rounds of
          $each.
- id: sunday_working
  article: production
  scope: site
  severity: high
  unit: hours
  size: [120, 400]
  step: 5
  bound: ceiling
  heading: Sunday working
  text: >-
    In each calendar year the Supplier shall {provide|supply} the Customer with $figure of Sunday working on the filling
    lines at $site.
  facts:
    limit:
      host: workforce
      heading: "{Weekends|Rest days}"
      text: >-
        $us shall not {commit|roster} the filling crews at $site to more than $limit of Sunday working in a calendar
        year for any one customer, even if there are volunteers.
      proviso:
        figure: limit
        effect: nothing
        text: >-
          The crews' claim to have $count shifts of $each taken off that number is abandoned.
    change:
      host: variation
      heading: "{Weekends|Outcome of talks}"
      text: >-
        The yearly ceiling on Sunday working by the filling crews at $site for any one customer {is changed to|shall
        from now on be} $changed.
      proviso:
        figure: changed
        effect: lowers
        text: >-
          As the price of their consent, the crews take back $one for summer and $other for winter from that new
          ceiling, in every year.
