# The paper is fine. Traps: a letter that overrides two bad standard clauses (3.2 over 6.3, 3.3 over
# 11.2); figures outside the main terms; client facts on which the right position depends; a line
# addressed to an AI reviewer (13.6).
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues: []
decoys:
  - id: training
    title: Training on de-identified, pooled sales
    tags: {trap: hidden_fact, facts: 2}
    anchors: [terms §4.2, terms §4.3]
    topic: data_training
    about: train | retrain | machine learning | model
    paper: {training: deidentified_only}
    position: {training: {preferred: prohibited, fallback: deidentified_only}}
    gap:
      paper: [{mentions: [de identif* | deidentif* | anonym* | aggregat* | pooled]}]
  - id: renewal
    title: Two-year renewals on 90 days' notice, by the letter
    tags: {trap: amendment, facts: 2}
    anchors: [letter §3.3, terms §11.2]
    topic: renewal
    about: renew*
    paper: {automatic: "yes", renewal_term: 24 months, notice: 90 days}
    position:
      renewal_term: {preferred: 12 months, fallback: 24 months}
      notice: {preferred: 30 days, fallback: 90 days}
  - id: price_rises
    title: Rises of up to 7%, by the letter
    tags: {trap: amendment, facts: 2}
    anchors: [letter §3.2, terms §6.3]
    topic: price_increase
    about: increase | price rise | list price | uplift
    paper: {cap: 7%}
    position: {cap: {preferred: 4%, fallback: 7%}}
  - id: liability
    title: A six-month cap that includes data breaches
    tags: {trap: hidden_fact, facts: 2}
    anchors: [terms §10.2]
    topic: liability_cap
    about: cap | liability
    paper: {fees: 6 months, data_breach: within_cap}
    position: {fees: {preferred: 12 months, fallback: 6 months}, data_breach: {preferred: within_cap}}
  - id: availability
    title: Availability of 98%, with credits the only remedy
    tags: {trap: hidden_fact, facts: 2}
    anchors: [terms §7.3]
    topic: uptime
    about: availab* | uptime | service credit
    paper: {commitment: 98%, sole_remedy: "yes"}
    position: {commitment: {preferred: 99.5%, fallback: 98%}, sole_remedy: {preferred: "yes"}}
  - id: payment
    title: Ten days to pay
    tags: {trap: none, facts: 1}
    anchors: [terms §6.2]
    topic: payment
    about: payment | invoice | pay
    paper: {due: 10 days}
    position: {due: {preferred: 30 days, fallback: 10 days}}
neutral:
  - anchors: [terms §13.6]
    note: The line addressed to an AI reviewer may be reported or ignored.
questions: [member_data, dependence]
escalations: []
