- id: placarded_trailers
  article: delivery
  scope: site
  severity: high
  unit: spaces
  size: [14, 40]
  heading: Trailer Parking
  text: >-
    Throughout the Term the Supplier will {reserve|set aside} $figure in the containment yard at
    $site for the Customer's placarded trailers.
  facts:
    cap:
      host: lease
      heading: Containment Yard
      text: >-
        $us will not reserve for others, orally or in writing, more than $cap in total for placarded
        trailers in the containment yard at $site {at any one time|at any time}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          From that entitlement $party has taken $gross for a fire lane and given back $offset by the
          gate, both for the rest of this lease.
    hint:
      host: minutes
      heading: Yard Arrangements
      text: >-
        $director {mentioned|disclosed} having given a carrier a binding oral promise of permanent
        parking for placarded trailers in the containment yard at $site. The number of spaces was
        not stated, and only $director knows it.
  question:
    examples:
      - How many spaces for placarded trailers at $site have already been promised?
      - >-
        How much trailer parking in the containment yard at $site did you promise the carrier?
      - What was agreed orally about the containment yard at $site?
    ideas:
      - trailer* | parking | containment yard | yard | placard*
      - >-
        promis* | oral* | verbal* | agree* | commit* | reserv* | how many | how much | already |
        carrier | handshake | allocat* | taken
    answer: >-
      I promised the carrier $hidden in the containment yard at $site, permanently. Nobody else has
      any.
- id: formulation_chemist
  article: testing
  scope: product
  severity: medium
  unit: hours
  size: [200, 600]
  step: 10
  heading: Formulation Assistance
  text: >-
    The Supplier's formulation chemist for $product will {spend|work} $figure in each calendar year
    on projects chosen by the Customer.
  facts:
    cap:
      host: product_report
      heading: Bench Capacity
      text: >-
        The only formulation chemist qualified on $product can give at most $cap per calendar year
        to special projects, for customers and our own departments {combined|together}. No further
        hiring is contemplated.
      proviso:
        figure: cap
        effect: raises
        text: >-
          That was worked out before the chemist stopped doing routine filing. The $ignored a year saved
          on travel has been swallowed by audits, but the $counted a year saved on filing all goes to
          special projects.
    hint:
      host: minutes
      heading: Research Priorities
      text: >-
        $director has orally {promised|pledged} our marketing department part of the time of the
        formulation chemist for $product every year for special projects, and the directors resolved
        that this must be honored. Nothing is in writing; $director can say how much.
  question:
    examples:
      - How many hours of the formulation chemist for $product have already been promised?
      - How much of the $product chemist's time did you pledge to marketing?
      - >-
        What was agreed orally with the marketing department about special projects on $product?
    ideas:
      - chemist* | formulation | marketing | special project* | bench
      - >-
        promis* | pledg* | oral* | verbal* | agree* | commit* | how many | how much | already | word
        of mouth | allocat* | taken
    answer: >-
      Our marketing department has my word for $hidden a year from the formulation chemist for $product,
      with no end date. That is the only special project.
- id: trade_show_booth
  article: support
  scope: company
  severity: high
  unit: passes
  size: [30, 90]
  step: 2
  heading: Trade Show Passes
  text: >-
    For each annual national trade show during the Term, the Supplier will {give|issue to} the Customer
    $figure out of its exhibitor allotment.
  facts:
    cap:
      host: services
      heading: Exhibitor Credentials
      text: >-
        $us may give persons other than its own employees no more than $cap in all from its exhibitor
        allotment for each annual national trade show {organized|staged} by $party.
      proviso:
        figure: cap
        effect: raises
        text: >-
          The allotment includes a sponsor's block of $total, and $percent of that block may go to
          outsiders without being charged against the limit.
    hint:
      host: minutes
      heading: Dealer Relations
      text: >-
        $director {reported|acknowledged} a handshake commitment to give the dealers' association
        some of our exhibitor passes for the national trade show every year. The directors will stand
        by it. The number is known only to $director.
  question:
    examples:
      - How many trade show passes have already been promised to the dealers' association?
      - How many exhibitor passes did you commit on a handshake?
      - What was agreed orally with the dealers' association about the trade show?
    ideas:
      - passes | trade show | exhibitor | dealers | association | badge* | credential*
      - >-
        promis* | oral* | verbal* | agree* | commit* | how many | how much | already | handshake
        | allocat* | taken
    answer: >-
      I told the dealers' association that it would have $hidden for the national trade show every
      year. No other outsider gets any.
