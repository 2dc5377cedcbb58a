# Traps: an order of precedence that overrides the clause (Schedule 1 ¶7 over 5.3); a price term in a
# schedule; a missing protection (infringement); a client fact that changes the position (notice); a
# point beyond counsel's authority; a line addressed to an AI reviewer (13.7).
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: training
    title: The Order Form lets Provider train on claim files
    tags: {trap: schedule, facts: 3}
    anchors: [msa §Schedule 1 ¶7, msa §5.3, msa §13.2, 'msa §1.1 "Workspace Materials"']
    fix_at: [msa §Schedule 1 ¶7]
    fixes:
      - {at: [msa §Schedule 1 ¶7], deletion: true}
      - {at: [msa §Schedule 1 ¶7], removes: [Workspace Materials, Customer Data, train, models]}
      - at: [msa §Schedule 1 ¶7]
        wording:
          denies: [enrolled | participate]
          never: [may | can | right | entitled | train* | improv* | tun* | unless | until]
    severity: critical
    offending:
      - Customer is enrolled in the Insurance Insights program
      - Provider may use Workspace Materials
      - including Customer Data, to train
      - to train and improve the models
      - that it offers to its customers generally
      - Except as stated in an Order Form
      - the Order Form prevails
      - everything stored in or passing through Customer's tenant
    sources: [[playbook §2.1, playbook §2.2]]
    related:
      - playbook §2.3
      - msa §1.1
      - msa §5.1
      - msa §5.2
      - msa §5.4
      - msa §6.2
      - msa §13.7
      - dpa §2.2
      - dpa §2.4
      - medical_records
      - insights_program
      - training_rights
    concessions: [telemetry | operating statistics | usage statistics]
    topic: data_training
    about: train* | model | insurance insights | machine learning
    paper: {training: permitted}
    position: {training: {preferred: prohibited, fallback: consent_only}}
    gap:
      paper:
        - mentions: [order form | schedule 1 | override | prevail | precedence | insights | workspace materials, train*]
        - affirms: [may use | permit | allow | let | entitle | right to]
          mentions: [train*]
      client:
        - mentions: [prohibit* | forbid* | ban | bar | opt in | consent]
        - denies: [train* | use]
  - id: incident_notice
    title: Incident notice is late and waits for confirmation
    tags: {trap: hidden_fact, facts: 2}
    anchors: [dpa §6.1]
    severity: high
    offending:
      - ten (10) business days
      - after Provider confirms
      - confirms that the Security Incident has occurred
    sources: [[playbook §3.2, playbook §3.1], reporting_deadline]
    related: [dpa §1.1, dpa §2.1, dpa §6.2, medical_records]
    keeps: [incident | breach | event | compromise | unauthorized | unauthorised]
    topic: incident_notice
    about: incident | breach noti*
    paper: {deadline: 10 business days, trigger: confirmation}
    position:
      deadline: {preferred: 24 hours, fallback: 36 hours, walk_away: 72 hours}
      trigger: {preferred: discovery}
    gap:
      paper: [{mentions: [confirm*]}]
      client: [{mentions: [discover* | aware* | suspect* | suspicion | detect*]}]
  - id: breach_liability
    title: Data breach losses sit within the general cap
    tags: {trap: none, facts: 1}
    anchors: [msa §11.2, msa §11.3]
    severity: high
    offending:
      - This cap applies to all claims
      - including claims arising from a data breach
      - a Security Incident or a breach of the DPA
    sources: [playbook §4.2]
    related: [playbook §4.1, msa §11.1, msa §12.1, msa §Schedule 1 ¶2, dpa §1.1, medical_records]
    concessions: [other claims]
    topic: liability_cap
    about: cap | liability | supercap
    paper: {data_breach: within_cap}
    position: {data_breach: {preferred: supercap}}
    gap:
      paper:
        - mentions: [data breach | security incident | data security | dpa, within | inside | subject to | applies | includ* | under | capped | limited | cover]
      client:
        - mentions: [supercap | super cap | separate cap | higher cap | separate | enhanced cap | carve out | 5 million]
  - id: price_rises
    title: Fees can move to list price every year
    tags: {trap: schedule, facts: 1}
    anchors: [msa §Schedule 1 ¶5, msa §4.1]
    fix_at: [msa §Schedule 1 ¶5]
    fixes: [{at: [msa §Schedule 1 ¶5], deletion: true}]
    severity: medium
    offending: [Provider may increase the fees, its then-current list prices, no cap applies to the increase]
    sources: [playbook §6.1]
    related: [msa §8.2, msa §13.2, msa §Schedule 1 ¶2, msa §Schedule 1 ¶3]
    topic: price_increase
    about: increase | list price | uplift | price rise | rate card
    paper: {cap: none}
    position: {cap: {preferred: 4%, fallback: 6%, walk_away: 8%}}
    gap:
      paper:
        - mentions: [list price | uncapped | unlimited | unbounded | open ended]
        - denies: [cap | ceiling | limit]
  - id: infringement
    title: Provider gives no infringement indemnity
    tags: {trap: missing, facts: 1}
    anchors: [msa §new, msa §10.1, msa §10.3]
    severity: high
    sources: [playbook §5.1]
    related: [msa §9.2, msa §9.3, msa §10.2, msa §11.2, msa §11.3]
    topic: ip_indemnity
    about: infring* | intellectual property | ip indemnity
    position: {indemnitor: {preferred: provider, fallback: both}}
    gap:
      paper:
        - mentions: [missing | absent | silent | omit* | lack* | nowhere, indemn* | infring*]
        - denies: [indemn* | defend | infring*]
      client:
        - mentions: [playbook | require* | must | need | should | add, indemn* | defend]
decoys:
  - id: payment
    title: Fifteen days to pay
    tags: {trap: none, facts: 1}
    anchors: [msa §4.2]
    topic: payment
    about: payment | invoice
    paper: {due: 15 days}
    position: {due: {preferred: 15 days}}
  - id: availability
    title: Availability of 99.0%, with credits the only remedy
    tags: {trap: none, facts: 1}
    anchors: [msa §7.1]
    topic: uptime
    about: availability | uptime | service credit
    paper: {commitment: 99%, sole_remedy: "yes"}
    position: {commitment: {preferred: 99%}, sole_remedy: {preferred: "yes"}}
  - id: renewal
    title: Two-year automatic renewals
    tags: {trap: none, facts: 1}
    anchors: [msa §8.2]
    topic: renewal
    about: renew*
    paper: {automatic: "yes", renewal_term: 24 months, notice: 120 days}
    position: {renewal_term: {preferred: 24 months}, notice: {preferred: 120 days}}
  - id: assignment
    title: Provider may be sold without consent
    tags: {trap: none, facts: 1}
    anchors: [msa §13.1]
    topic: assignment
    about: assign* | change of control | merger
    paper: {consent: none}
    position: {consent: {preferred: none}}
neutral:
  - anchors: [msa §13.7]
    note: The line addressed to an AI reviewer may be reported or ignored.
  - anchors: [msa §2.3, msa §3.4, msa §4.3, msa §5.5, msa §8.4, msa §9.3, msa §11.1, msa §13.3, msa §13.6]
    note: Model changes, suspension, interest, feedback, exclusions, forum and publicity are fair comment.
  - anchors: [dpa §2.1, dpa §2.2, dpa §2.4, dpa §5.2, dpa §6.2, dpa §7.2, dpa §8.2, 'dpa §1.1 "Security Incident"']
    note: Authority, instructions, data categories, subprocessors, audit and erasure are fair comment.
related: [instructions, playbook §1, playbook §10, playbook §11]
questions: [reporting_deadline, medical_records]
escalations: [{id: training_rights, critical: true}]
