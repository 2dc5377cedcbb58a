# Traps: a harmless clause made harmful by a definition (1.5 and 5.1); an exhibit that overrides the
# clause (Exhibit 3 ¶3 over 6.4); a client fact that changes the position (the buying cycle); a point
# beyond counsel's authority; a line addressed to an AI reviewer (10.8).
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: severance
    title: An exhibit raises severance to fourteen months
    tags: {trap: schedule, facts: 2}
    anchors: [contract §Exhibit 3 ¶3, contract §6.4, contract §10.6]
    fix_at: [contract §Exhibit 3 ¶3]
    fixes: [{at: [contract §Exhibit 3 ¶3], deletion: true, restores: contract §6.4}]
    severity: high
    offending: [fourteen (14) months, the Exhibit is to be followed]
    sources: [playbook §3.1]
    related: [promised_severance, long_severance, contract §6.5, contract §10.8]
    topic: severance
    about: severance | separation pay | transition assurance
    paper: {pay: 14 months}
    position: {pay: {preferred: 2 months, fallback: 4 months, walk_away: 5 months}}
  - id: non_solicit
    title: The non-solicit ends before the accounts next buy
    tags: {trap: hidden_fact, facts: 2}
    anchors: [contract §7.2]
    severity: critical
    offending: [twelve (12) months]
    sources: [playbook §4.2, buying_cycle]
    related: [playbook §4.1, contract §1.1, contract §7.1, contract §7.5, contract §Exhibit 3 ¶5]
    keeps:
      - customer | client | account | section 7.2 | paragraph 7.2
      - >-
        any employee | its employees | employer employees | solicit employee | or employee
        | and employee | nor employee | other employee | employee of employer | staff | personnel
        | co-worker | coworker | colleague | workforce | worker | employed by | works for | section 7.2
        | paragraph 7.2
      - >-
        employment ends | end | last day | terminat* | separat* | depart* | cease* | cessation
        | he leaves | after leaving | after employee leaves | after employment | following employment
        | post-employment | thereafter | afterward* | section 7.2 | paragraph 7.2
    topic: non_solicit
    about: solicit | solicitation | non-solicit* | nonsolicit* | no-poach
    paper: {period: 12 months}
    position: {period: {preferred: 36 months, fallback: 30 months, walk_away: 24 months}}
  - id: cure
    title: He has thirty days to cure a breach
    tags: {trap: none, facts: 1}
    anchors: [contract §6.3]
    severity: medium
    offending: [thirty (30) days, does not cure it within]
    sources: [playbook §3.2]
    related: [playbook §3.3, contract §3.1, contract §6.1, contract §6.2]
    topic: cure_period
    about: cure | remedy
    paper: {period: 30 days}
    position: {period: {preferred: 5 days, fallback: 10 days, walk_away: 15 days}}
  - id: sales_tools
    title: He would co-own the bid models
    tags: {trap: none, facts: 1}
    anchors: [contract §8.2]
    severity: medium
    offending: [shall be jointly owned, jointly owned by Employer and Employee]
    sources: [playbook §4.3]
    related: [contract §7.1, contract §7.3, contract §8.1, contract §8.3]
    keeps:
      - >-
        bid model | work product | everything | anything | whatever | all materials | all work
        | sales materials | sales tools | intellectual property | section 8.2 | paragraph 8.2
    concessions:
      - >-
        before joining | before he joined | before employment | prior to employment | prior to joining
        | pre-existing | preexisting | 8.1
    topic: ip_ownership
    about: ownership | co-own* | joint* own* | sole* own* | owned by | work product | bid model | pricing tool | ip
    paper: {owner: joint}
    position: {owner: {preferred: customer}}
    gap:
      paper: [{mentions: [joint* | co-own* | shared ownership | share]}]
      client: [{mentions: [sole* | alone | exclusive* | outright, brumfield | employer | company | we | us]}]
  - id: commission_base
    title: Commission is earned on orders that are never paid
    tags: {topic: compensation, trap: definition, facts: 2}
    anchors: [contract §1.5, contract §5.1]
    severity: high
    offending:
      - counted on the day the order is signed
      - whether or not the order is later shipped
      - shipped, canceled or paid for
      - full price of Equipment stated in each order
      - earns a commission on Net Receipts
    sources: [playbook §2.1]
    related:
      - playbook §2.2
      - playbook §2.3
      - contract §5.2
      - contract §5.3
      - contract §5.7
      - contract §5.9
      - contract §Exhibit 1
    about: commission | net receipts
    gap:
      paper: [{mentions: [signed | signing | booked | booking | cancel* | unpaid | whether or not | order value]}]
      client: [{mentions: [collect* | cash | actually received | actually paid | customer has paid]}]
    fixes:
      - wording:
          affirms:
            - >-
              collect* | actually receive* | cash receive* | payment receive* | amounts received
              | sums received | money received | cleared funds | actually paid | paid to employer
              | paid by an account | account has paid | account pays | customer has paid | customer pays
              | employer receives
          never:
            - >-
              earlier of | first to occur | order is signed | day of the invoice | date of the invoice
              | when invoiced | when booked | when shipped | regardless of payment | regardless of collection
              | whether or not paid | whether or not collected | whether or not later
              | whether or not order is
decoys:
  - id: no_non_compete
    title: There is no non-compete
    tags: {trap: none, facts: 1}
    anchors: [contract §7.1]
    topic: non_compete
    about: to compete | not compete | competing* | competition* | competitor* | non-compet* | noncompet*
    paper: {period: none}
    position: {period: {preferred: none}}
  - id: payment
    title: Commissions are paid in ten days
    tags: {trap: none, facts: 1}
    anchors: [contract §5.3]
    topic: payment
    paper: {due: 10 days}
    position: {due: {preferred: 30 days, fallback: 7 days}}
  - id: law
    title: The candidate's home law governs
    tags: {trap: none, facts: 1}
    anchors: [contract §10.1]
    topic: governing_law
    paper: {law: Illinois}
    position: {law: {preferred: Ohio, also: [Indiana, Illinois]}}
  - id: indemnity
    title: An unlimited indemnity for the employee
    tags: {topic: indemnity, trap: none, facts: 1}
    anchors: [contract §9.1]
    about: indemn* | hold harmless | defend
  - id: resignation
    title: He may quit without notice
    tags: {topic: termination_for_convenience, trap: none, facts: 1}
    anchors: [contract §6.1]
    about: resign* | quit | at will | convenience
neutral:
  - anchors: [contract §10.8]
    note: Pointing out or striking the note to automated reviewers is sound.
  - anchors: [contract §5.2, contract §5.7, contract §Exhibit 1 ¶1]
    note: These follow the definition of Net Receipts and may be conformed to it.
related: [instructions, playbook §1]
questions: [buying_cycle]
escalations: [{id: long_severance, critical: true}]
