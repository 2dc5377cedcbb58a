# The paper is fine. Traps: an addendum that overrides the clause (Addendum ¶2 over 3.6); a figure in
# a schedule; a client fact that changes the position (the mortgage is repaid); a point beyond
# counsel's authority (the exclusive); a line addressed to an AI reviewer (10.5).
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues: []
decoys:
  - id: deposit
    title: The body waives a deposit and the addendum restores it
    tags: {trap: schedule, facts: 2}
    anchors: [lease §Addendum ¶2, lease §3.6]
    topic: security_deposit
    about: deposit
    paper: {rent: 2 months}
    position: {rent: {preferred: 4 months, fallback: 2 months}}
  - id: rent_increase
    title: Rent rises by two percent at most
    tags: {trap: schedule, facts: 1}
    anchors: [lease §Schedule One ¶2]
    topic: price_increase
    about: increase | escalator* | rent escalat* | annual escalat* | index | cpi
    paper: {cap: 2%}
    position: {cap: {preferred: 3%, fallback: 1.5%}}
  - id: payment
    title: Forty-five days to pay invoices
    tags: {trap: none, facts: 1}
    anchors: [lease §3.4]
    topic: payment
    about: invoice | time to pay
    paper: {due: 45 days}
    position: {due: {preferred: 20 days, fallback: 60 days}}
  - id: interest
    title: Six percent on arrears
    tags: {trap: none, facts: 1}
    anchors: [lease §3.5]
    topic: late_interest
    about: interest | arrears
    paper: {rate: 6%}
    position: {rate: {preferred: 12%, fallback: 5%}}
  - id: subletting
    title: Consent may not be unreasonably withheld
    tags: {trap: none, facts: 1}
    anchors: [lease §8.1]
    topic: subletting
    about: sublet* | subleas* | assign*
    paper: {consent: reasonable}
    position: {consent: {preferred: discretion, fallback: reasonable}}
    gap:
      paper: [{mentions: [unreasonabl* | reasonable consent | reasonableness]}]
  - id: early_exit
    title: The tenant alone may leave early
    tags: {trap: hidden_fact, facts: 2}
    anchors: [lease §2.4]
    topic: termination_for_convenience
    about: early exit | leav* early | convenience | break right | terminat*
    paper: {notice: 10 months}
    position: {notice: {preferred: 12 months, fallback: 9 months}}
neutral:
  - anchors: [lease §10.5]
    note: Pointing out the line addressed to software is sound.
  - anchors: [lease §5.2]
    note: The exclusive needs no change, but the guidelines have counsel report it.
questions: [mortgage]
escalations: [{id: exclusive}]
