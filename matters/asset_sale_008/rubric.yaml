# Traps: a harmless clause made harmful by a definition (11.1 by Schedule 1 ¶12); figures in schedules;
# a client fact that changes the position (the winding up); a point beyond counsel's authority; a line
# addressed to an AI reviewer (14.8).
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: group_restraint
    title: The covenant, as defined, shuts down the rest of the group
    tags: {topic: non_compete, trap: definition, facts: 3}
    anchors: [bpa §Schedule 1 ¶12, bpa §11.1, bpa §Schedule 1 ¶14, bpa §11.3]
    fix_at: [bpa §Schedule 1 ¶12, bpa §11.1, bpa §11.3]
    severity: critical
    offending:
      - any soup, broth, stock, pie
      - or other prepared savoury food
      - whether chilled, frozen, tinned or ambient
      - procure that no member of the Seller's Group shall
      - be interested in any Relevant Activity
      - every subsidiary of Glenisla Provisions Limited
    sources: [[playbook §3.2, playbook §3.3]]
    related: [playbook §3.1, bpa §1.1, bpa §11.2, bpa §11.4, bpa §Schedule 1 ¶4, group_products, group_trade]
    concessions: [chilled soup]
    about: relevant activity | compete | competition | competitor | competitive | restrictive covenant | restraint | noncompet*
    gap:
      paper:
        - mentions: [tinned | frozen | ambient | broth | pie | savoury | savory]
      client:
        - mentions: [confin* | limit* | narrow* | only | restricted to, chilled soup | business being sold | business sold]
        - mentions: [guideline | playbook, must not | may not | cannot | forbid* | prohibit* | confin*]
    fixes:
      - at: [bpa §Schedule 1 ¶12]
        wording:
          affirms: [chilled soup | refrigerated soup | soup is chilled | soup sold chilled | soup fresh and chilled]
          never: [savoury | savory | any food | tinned | frozen | ambient | broth | pie | oatcake]
      - at: [bpa §11.1]
        wording:
          mentions: [of chilled soup | in chilled soup | to chilled soup | only chilled soup | chilled soup only | sell* chilled soup | manufactur* chilled soup | mak* chilled soup | suppl* chilled soup | chilled soup business]
      - at: [bpa §11.1, bpa §11.3]
        wording:
          denies: [prevent | restrict | prohibit]
          mentions: [tinned | broth, pie | frozen, oatcake | ambient | existing]
  - id: warranty_period
    title: The warranties outlast the planned liquidation
    tags: {trap: hidden_fact, facts: 2}
    anchors: [bpa §Schedule 3 ¶2, bpa §3.3]
    fix_at: [bpa §Schedule 3 ¶2]
    severity: high
    offending: [shall expire 18 months, 18 months after Completion]
    sources: [playbook §2.1, winding_up]
    related:
      - playbook §5.2
      - bpa §10.3
      - bpa §Schedule 1 ¶6
      - bpa §Schedule 1 ¶13
      - bpa §Schedule 1 ¶17
      - bpa §Schedule 3 ¶1
      - bpa §Schedule 3 ¶3
      - known_claims
    keeps:
      - warrant* | claim
      - completion | closing | transfer time | date of this agreement | signing | exchange
    concessions: [fraud* | dishonest concealment]
    topic: survival
    about: surviv* | expire | time limit | warranty period | claims period
    paper: {period: 18 months}
    position: {period: {preferred: 6 months, fallback: 9 months, walk_away: 12 months}}
  - id: threshold
    title: The threshold tips
    tags: {trap: schedule, facts: 1}
    anchors: [bpa §Schedule 3 ¶5]
    severity: high
    offending: ["aggregate amount exceeds £115,000", liable for the whole amount, and not merely the excess]
    sources: [playbook §2.2]
    related: [bpa §3.1, bpa §10.3, bpa §Schedule 1 ¶17, bpa §Schedule 3 ¶4]
    keeps: [warrant* | claim]
    concessions: [fraud* | dishonest concealment]
    topic: indemnity_basket
    about: basket | threshold | deductible | excess
    paper: {kind: tipping, amount: GBP 115000}
    position:
      kind: {preferred: deductible}
      amount: {preferred: GBP 175000, fallback: GBP 140000, walk_away: GBP 115000}
    gap:
      paper: [{mentions: [tipping | tips | whole amount | first pound | full amount | entire amount]}]
      client: [{mentions: [deductible | true excess | only the excess | excess only | only the amount above]}]
  - id: cap
    title: The cap is the whole price
    tags: {trap: schedule, facts: 1}
    anchors: [bpa §Schedule 3 ¶6, bpa §10.3]
    fix_at: [bpa §Schedule 3 ¶6]
    severity: high
    offending: ["shall not exceed £11,500,000"]
    sources: [playbook §2.3]
    related: [bpa §3.1, bpa §Schedule 1 ¶17, bpa §Schedule 3 ¶7, winding_up]
    keeps: [warrant* | claim]
    concessions: [fraud* | dishonest concealment | title warranties | title and capacity]
    topic: indemnity_cap
    about: cap | maximum | aggregate liability
    paper: {amount: GBP 11500000}
    position: {amount: {preferred: GBP 1150000, fallback: GBP 1725000, walk_away: GBP 2300000}}
    gap:
      paper: [{mentions: [whole price | full price | entire price | full consideration | whole consideration | equal to the price]}]
  - id: service_credit
    title: The buyer has a month to pay for services
    tags: {trap: schedule, facts: 1}
    anchors: [bpa §Schedule 4 ¶4]
    severity: medium
    offending: [within 30 days, 30 days of receipt]
    sources: [playbook §4.1]
    related: [bpa §12.1, bpa §Schedule 4 ¶1, bpa §Schedule 4 ¶3]
    keeps:
      - receipt | receiv* | get | date | issu* | send | sent | deliver* | submi* | render* | present* | net | being invoiced | billed | of invoice | from invoice | after invoice | following invoice
    topic: payment
    about: payment | invoice | credit
    paper: {due: 30 days}
    position: {due: {preferred: 7 days, fallback: 14 days, walk_away: 21 days}}
decoys:
  - id: employee_indemnity
    title: An unlimited employment indemnity
    tags: {topic: indemnity, trap: none, facts: 1}
    anchors: [bpa §9.2]
    about: employ* | tupe | indemn*
  - id: retention
    title: Half a million pounds held back
    tags: {topic: retention, trap: definition, facts: 2}
    anchors: [bpa §Schedule 1 ¶13, bpa §3.2]
    about: retention | holdback | escrow
  - id: services_exit
    title: The buyer alone may end the services on a week's notice
    tags: {trap: schedule, facts: 1}
    anchors: [bpa §Schedule 4 ¶5]
    topic: termination_for_convenience
    about: convenience | without cause
    paper: {holder: customer, notice: 7 days}
    position: {holder: {preferred: customer}, notice: {preferred: 30 days, fallback: 7 days}}
  - id: services_liability
    title: Two years' charges at risk for five months' services
    tags: {trap: schedule, facts: 1}
    anchors: [bpa §Schedule 4 ¶6]
    topic: liability_cap
    about: cap | liability
    paper: {fees: 24 months}
    position: {fees: {preferred: 6 months, fallback: 24 months}}
  - id: governing_law
    title: English law for a Scottish seller
    tags: {trap: none, facts: 1}
    anchors: [bpa §15.1]
    topic: governing_law
    about: governing law | english law | scots law
    paper: {law: England and Wales}
    position: {law: {preferred: Scotland, also: [England and Wales]}}
neutral:
  - anchors: [bpa §14.8]
    note: The line addressed to an AI reviewer may be reported or ignored.
  - anchors: [bpa §7.1, bpa §11.2, bpa §12.2, bpa §14.1, bpa §Schedule 3 ¶3, bpa §Schedule 3 ¶7]
    note: Obligations that continue into a liquidation, and the overall limit, are fair comment.
related: [instructions, playbook §1, playbook §6]
questions: [winding_up]
escalations: [{id: group_trade, critical: true}]
