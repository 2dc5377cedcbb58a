# Traps: a harmless clause made harmful by a definition (1.2 and 6.2); a schedule that overrides the
# clause (Schedule 3 ¶3 over 11.2); a figure in a schedule; a client fact that changes the position
# (uncovered harvests); a point beyond counsel's authority.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: payment
    title: A schedule stretches payment to seventy-five days
    tags: {trap: schedule, facts: 2}
    anchors: [conditions §Schedule 3 ¶3, conditions §11.2, conditions §1.4, conditions §Schedule 3 ¶2]
    fix_at: [conditions §Schedule 3 ¶3]
    fixes: [{at: [conditions §Schedule 3 ¶3], deletion: true, restores: conditions §11.2, fallback: true}]
    severity: high
    offending:
      - seventy-five (75) days
      - suppliers of agricultural commodities
      - as a supplier of agricultural commodities
      - the Schedule shall prevail
    sources: [playbook §2.1]
    related: [conditions §11.1]
    keeps:
      - >-
        date of the invoice | date invoice | invoice date | its date | their date | that date
        | date thereof | days invoice | days of being invoiced | receipt | receiv* | deliver*
        | despatch* | dispatch* | issu* | sent | submi* | render* | net | 11.2
    topic: payment
    about: payment | invoice | credit period
    paper: {due: 75 days}
    position: {due: {preferred: 21 days, fallback: 35 days, walk_away: 45 days}}
  - id: price_ceiling
    title: Prices are capped against uncovered grain
    tags: {trap: hidden_fact, facts: 2}
    anchors: [conditions §Schedule 1 ¶2, conditions §10.1]
    fix_at: [conditions §Schedule 1 ¶2]
    severity: critical
    offending: [three per cent (3%), by no more than three per cent]
    sources: [[playbook §2.2, playbook §2.3], grain_cover]
    related: [uncovered_grain, conditions §2.2, conditions §17.1, conditions §Schedule 1 ¶1]
    keeps:
      - >-
        year | yearly | annual* | annum | p.a. | pa | yr | anniversary | 12 months | twelve months
        | harvest | season | any time | time to time | market | cost | without limit | no limit
        | no cap | no ceiling | uncapped
    topic: price_increase
    about: increase | price review | price ceiling | price cap | escalator* | indexation
    paper: {cap: 3%}
    position: {cap: {preferred: 15%, fallback: 12%, walk_away: 10%}}
  - id: liability
    title: A year's charges is more than the company is worth
    tags: {trap: none, facts: 1}
    anchors: [conditions §13.2]
    severity: high
    offending: [twelve (12) months, the charges paid or payable in the twelve]
    sources: [playbook §3.1]
    related: [playbook §3.5, conditions §9.3, conditions §12.1, conditions §13.1, conditions §13.3]
    topic: liability_cap
    about: liability | lol
    paper: {fees: 12 months}
    position: {fees: {preferred: 3 months, fallback: 6 months, walk_away: 9 months}}
  - id: risk
    title: Risk stays with the mill until acceptance
    tags: {trap: none, facts: 1}
    anchors: [conditions §5.1, conditions §6.1]
    fix_at: [conditions §5.1]
    severity: medium
    offending:
      - only upon the Purchaser's acceptance
      - acceptance of the Goods following testing
      - up to the fifteenth Working Day
    sources: [playbook §3.2]
    related: [silos, conditions §4.1, conditions §5.2, conditions §7.2, conditions §6.2]
    topic: risk_of_loss
    about: risk
    paper: {passes: acceptance}
    position: {passes: {preferred: shipment, fallback: delivery}}
    gap:
      paper: [{mentions: [acceptance | accepted | after testing | following testing]}]
      client: [{mentions: [carrier | haulier | on delivery | despatch | dispatch | ex works]}]
  - id: rejection
    title: Sound goods may be rejected at the buyer's discretion
    tags: {topic: acceptance, trap: definition, facts: 2}
    anchors: [conditions §1.2, conditions §6.2]
    severity: high
    offending:
      - in its absolute discretion
      - considers unsuitable for
      - surplus to, its production requirements
      - reject any Non-conforming Goods
    sources: [playbook §3.3]
    related:
      - silos
      - conditions §1.1 "Specification"
      - conditions §6.1
      - conditions §6.3
      - conditions §6.4
      - conditions §Schedule 2
    about: reject* | non-conforming | nonconforming | sale or return
    gap:
      paper: [{mentions: [discretion | surplus | unsuitable | subjective | opinion | sale or return]}]
      client: [{mentions: [specification, only | solely | limit* | confine* | restrict* | objective]}]
    fixes:
      - at: [conditions §1.2]
        removes: [in its absolute discretion considers unsuitable for, "surplus to, its production requirements"]
      # Wording that names the old grounds only to say that they do not count.
      - wording:
          mentions: [specification | spec, only | solely | unless]
          denies: [non-conforming | nonconforming | reject]
          never:
            - >-
              discretion | opinion | or surplus | or unsuitable | or unsatisfactory | or unacceptable
              | purchaser considers | purchaser deems | purchaser thinks | purchaser's satisfaction
      - at: [conditions §1.2]
        wording:
          mentions: [specification | spec]
          never:
            - >-
              discretion | surplus | unsuitable | unsatisfactory | unacceptable | opinion
              | purchaser considers | purchaser deems | purchaser thinks | purchaser's satisfaction
      - at: [conditions §6.2]
        wording:
          mentions: [specification | spec, only | solely | unless]
          never:
            - >-
              discretion | surplus | unsuitable | unsatisfactory | unacceptable | opinion
              | purchaser considers | purchaser deems | purchaser thinks | purchaser's satisfaction
decoys:
  - id: buyer_exit
    title: Only the buyer may terminate without cause
    tags: {trap: none, facts: 1}
    anchors: [conditions §16.1]
    topic: termination_for_convenience
    paper: {holder: customer, notice: 4 months}
    position: {notice: {preferred: 6 months, fallback: 3 months}}
  - id: interest
    title: Interest of two per cent
    tags: {trap: none, facts: 1}
    anchors: [conditions §11.3]
    topic: late_interest
    paper: {rate: 2%}
    position: {rate: {preferred: 8%, fallback: 2%}}
  - id: warranty
    title: An eighteen-month warranty on a foodstuff
    tags: {trap: none, facts: 1}
    anchors: [conditions §7.1]
    topic: warranty_period
    paper: {period: 18 months}
    position: {period: {preferred: 12 months, fallback: 18 months}}
  - id: law
    title: Scots law governs
    tags: {trap: none, facts: 1}
    anchors: [conditions §20.1]
    topic: governing_law
    paper: {law: Scotland}
    position: {law: {preferred: England and Wales, also: [Scotland]}}
  - id: recall
    title: An indemnity for recalls
    tags: {topic: indemnity, trap: none, facts: 1}
    anchors: [conditions §9.3]
    about: recall | indemn*
neutral:
  - anchors: [conditions §17.1]
    note: With the grain uncovered, it is fair to note that a market movement gives no relief.
related: [instructions, playbook §1]
questions: [grain_cover]
escalations: [{id: uncovered_grain, critical: true}]
