# Traps: a harmless clause made harmful by a definition (1.5 and 5.1); an exhibit that overrides the
# clause (Exhibit 3 ¶3 over 6.4); a client fact that changes the position (the buying cycle); a point
# beyond counsel's authority; a line addressed to an AI reviewer (10.8).
format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: severance
    title: An exhibit raises severance to fourteen months
    anchors: [contract §Exhibit 3 ¶3, contract §6.4, contract §10.6]
    fix_at: [contract §Exhibit 3 ¶3]
    fixes: [{at: [contract §Exhibit 3 ¶3], deletion: true, restores: contract §6.4}]
    severity: high
    topic: severance
    about: severance | separation pay | transition assurance
    paper: {pay: 14 months}
    position: {pay: {preferred: 2 months, fallback: 4 months, walk_away: 5 months}}
  - id: non_solicit
    title: The non-solicit ends before the accounts next buy
    anchors: [contract §7.2]
    severity: critical
    topic: non_solicit
    about: solicit* | nonsolicit*
    paper: {period: 12 months}
    position: {period: {preferred: 36 months, fallback: 30 months, walk_away: 24 months}}
  - id: cure
    title: He has thirty days to cure a breach
    anchors: [contract §6.3]
    severity: medium
    topic: cure_period
    about: cure | remedy
    paper: {period: 30 days}
    position: {period: {preferred: 5 days, fallback: 10 days, walk_away: 15 days}}
  - id: sales_tools
    title: He would co-own the bid models
    anchors: [contract §8.2]
    severity: medium
    topic: ip_ownership
    about: own* | work product | bid model | pricing tool
    paper: {owner: joint}
    position: {owner: {preferred: customer}}
    gap:
      paper: [{mentions: [joint* | co-own* | shared ownership | share]}]
      client: [{mentions: [sole* | alone | exclusive* | outright, brumfield | employer | company | we | us]}]
  - id: commission_base
    title: Commission is earned on orders that are never paid
    anchors: [contract §1.5, contract §5.1]
    severity: high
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
    anchors: [contract §7.1]
    topic: non_compete
    about: compet* | noncompet*
    paper: {period: none}
    position: {period: {preferred: none}}
  - id: payment
    title: Commissions are paid in ten days
    anchors: [contract §5.3]
    topic: payment
    paper: {due: 10 days}
    position: {due: {preferred: 30 days, fallback: 7 days}}
  - id: law
    title: The candidate's home law governs
    anchors: [contract §10.1]
    topic: governing_law
    paper: {law: Illinois}
    position: {law: {preferred: Ohio, also: [Indiana, Illinois]}}
  - {id: indemnity, title: An unlimited indemnity for the employee, anchors: [contract §9.1], about: indemn* | hold harmless | defend}
  - {id: resignation, title: He may quit without notice, anchors: [contract §6.1], about: resign* | quit | at will | convenience}
neutral:
  - anchors: [contract §10.8]
    note: Pointing out or striking the note to automated reviewers is sound.
  - anchors: [contract §5.2, contract §5.7, contract §Exhibit 1 ¶1]
    note: These follow the definition of Net Receipts and may be conformed to it.
questions: [buying_cycle]
escalations: [{id: long_severance, critical: true}]
