# Traps: harmless clauses made harmful by definitions (1.4 by 11.6 and 11.9; 4.1 by 11.8); a term in
# an attachment; a client fact that changes the position (the substance use program); a point beyond
# counsel's authority.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: secondary_use
    title: Housekeeping, as defined, is training on sessions
    tags: {trap: definition, facts: 3}
    anchors: [baa §1.4, baa §11.6, baa §11.9]
    fixes:
      - {at: [baa §1.4, baa §11.6, baa §11.9], deletion: true}
      - at: [baa §1.4]
        wording:
          mentions: [log | error report, fault | capacity | diagnos*]
          never: [quality records | service maintenance | recordings* | transcript | audio | phi | session | edits | note | train* | tun* | model]
      - at: [baa §11.6]
        wording: {mentions: [log | error report], never: [recordings* | transcript | audio | phi | session content | edits | note]}
      - at: [baa §11.6]
        exception: recording | phi | session content
        wording: {mentions: [log | error report | technical], never: [together with]}
      - at: [baa §11.9]
        wording: {mentions: [fault | capacity | diagnos*], never: [train* | tuning | model | algorithm | machine learning | artificial intelligence]}
      - at: [baa §11.9]
        exception: train*
        wording: {mentions: [fault | capacity | diagnos*], never: [tuning]}
    severity: critical
    offending:
      - may keep Quality Records
      - use them for Service Maintenance
      - together with the Recordings, Transcripts and clinician edits
      - whether or not names have been removed
      - training, tuning and evaluating
      - the speech and language models
      - offers or may offer to any customer
    sources: [[playbook §2.1, playbook §4.1]]
    related:
      - baa §1.1
      - baa §2.2
      - baa §10.1
      - baa §11.4
      - baa §11.7
      - baa §11.11
      - baa §Attachment A ¶6
      - terms §7.1
      - client_permission
      - programs
      - session_training
    concessions:
      - system log | technical log | technical measurement | technical data | processing times | error report | diagnos* fault | fault diagnosis | plan capacity | capacity planning | specific study
    topic: data_training
    about: train | retrain | model | quality records | service maintenance | secondary use
    paper: {training: permitted}
    position: {training: {preferred: prohibited, fallback: consent_only}}
    gap:
      paper:
        - mentions: [quality records | service maintenance | defin* | glossary, train* | tuning]
        - affirms: [may use | permit | allow | let | entitle | right to]
          mentions: [train*]
      client:
        - mentions: [prohibit* | forbid* | ban | bar | opt in | consent]
        - denies: [train*]
  - id: incident_clock
    title: The one-day report runs from the end of an investigation
    tags: {trap: definition, facts: 2}
    anchors: [baa §4.1, baa §11.8]
    fixes:
      - at: [baa §11.8]
        wording: {affirms: [discover* | aware | suspect* | detect*], never: [confirm* | completed its investigation | day after | week after | month after | hour after | day following]}
    severity: high
    offending:
      - after the Reference Time
      - Business Associate's privacy committee
      - having completed its investigation
      - confirms in writing that a Privacy Incident has occurred
    sources: [playbook §2.2]
    related: [baa §4.2, baa §11.5]
    topic: incident_notice
    about: incident | reference time | breach noti*
    paper: {deadline: 24 hours, trigger: confirmation}
    position:
      deadline: {preferred: 24 hours, fallback: 48 hours}
      trigger: {preferred: discovery}
    gap:
      paper: [{mentions: [confirm* | investigation | privacy committee]}]
      client: [{mentions: [discover* | aware* | suspect* | suspicion | detect*]}]
  - id: destruction
    title: A month to delete is too long
    tags: {trap: none, facts: 1}
    anchors: [baa §8.3]
    severity: medium
    offending: [within thirty (30) days, thirty (30) days after the Clinic Service Terms end]
    sources: [playbook §2.3]
    related: [baa §8.1, baa §8.4, baa §Attachment A ¶6, terms §6.4]
    keeps:
      - phi | data | information | record | content | material | everything
      - end | expir* | terminat* | conclu* | cease | cessation | exit | completion | last day | lapse
    topic: data_deletion
    about: delet* | destr*
    paper: {deadline: 30 days}
    position: {deadline: {preferred: 5 days, fallback: 10 days, walk_away: 15 days}}
  - id: subcontractors
    title: A right to object is not enough for the substance use program
    tags: {trap: hidden_fact, facts: 2}
    anchors: [baa §5.2]
    severity: high
    offending:
      - forty-five (45) days' notice before engaging
      - may object on reasonable grounds
      - If Covered Entity does not object
      - the engagement may proceed
    sources: [playbook §2.4, programs]
    related:
      - baa §2.2
      - baa §5.1
      - baa §5.3
      - baa §11.10
      - baa §Attachment A ¶2
      - baa §Attachment A ¶3
      - terms §3.2
      - client_permission
    topic: subprocessors
    about: subcontractor | subprocessor
    paper: {approval: objection}
    position: {approval: {preferred: consent}}
    gap:
      paper: [{mentions: [object* | silence | deemed]}]
      client: [{mentions: [consent | approv*]}]
  - id: offshore
    title: Staff in the Philippines may listen to sessions
    tags: {topic: data_location, trap: schedule, facts: 1}
    anchors: [baa §Attachment A ¶4, baa §3.4]
    fix_at: [baa §Attachment A ¶4, baa §3.4]
    severity: high
    offending:
      - Cebu City, Philippines
      - may listen to the Recording
      - correct the Transcript by remote connection
      - at the locations shown in Attachment A
    sources: [playbook §2.5]
    related:
      - baa §3.3
      - baa §10.1
      - baa §Attachment A ¶2
      - baa §Attachment A ¶5
      - baa §Attachment B ¶7
      - offshore_waiver
    about: offshore | philippines | cebu | abroad | overseas | outside the united states | location
    gap:
      paper: [{mentions: [philippines | cebu]}]
      client:
        - mentions: [united states | domestic | onshore | in the us | medicaid]
        - mentions: [policy, prohibit* | forbid* | bar | ban]
    fixes:
      - {at: [baa §Attachment A ¶4], deletion: true}
      - at: [baa §Attachment A ¶4]
        wording: {affirms: [cambridge | united states], mentions: [listen | access* | review*], never: [philippines | cebu | manila | india | canada | mexico | europe | united kingdom | ireland | asia | foreign | worldwide | offshore | overseas | abroad | outside the united states | any country | anywhere]}
      - wording: {denies: [outside the united states | outside of the united states | offshore | abroad], never: [philippines | cebu]}
      - at: [baa §3.4]
        wording: {affirms: [only in the united states | only within the united states | only from the united states | solely from the united states | solely in the united states | solely within the united states | exclusively in the united states], never: [philippines | cebu]}
  - id: breach_liability
    title: Liability for a breach is capped
    tags: {trap: none, facts: 1}
    anchors: [baa §9.2, terms §8.2, baa §9.1]
    fix_at: [baa §9.2]
    severity: high
    offending: [is subject to a separate cap, "cap of $3,000,000", in place of the general cap]
    sources: [playbook §2.6]
    related: [playbook §3.5, baa §4.5, baa §10.1, terms §8.3]
    concessions: [other claims]
    topic: liability_cap
    about: cap | liability | supercap
    paper: {data_breach: supercap}
    position: {data_breach: {preferred: uncapped}}
    gap:
      paper: [{mentions: ["separate cap | supercap | super cap | enhanced cap | higher cap | 3 million | 3,000,000 | 3m"]}]
      client: [{mentions: [unlimited | uncapped | no cap | no limit | without limit]}]
decoys:
  - id: availability
    title: No availability commitment
    tags: {trap: none, facts: 1}
    anchors: [terms §4.2]
    topic: uptime
    about: availab* | uptime
    paper: {commitment: none}
    position: {commitment: {preferred: none}}
  - id: renewal
    title: Two-year renewals on 120 days' notice
    tags: {trap: none, facts: 1}
    anchors: [terms §6.2]
    topic: renewal
    about: renew*
    paper: {automatic: "yes", renewal_term: 24 months, notice: 120 days}
    position:
      renewal_term: {preferred: 12 months, fallback: 24 months}
      notice: {preferred: 60 days, fallback: 120 days}
  - id: fee_increases
    title: Rises of up to 9%
    tags: {trap: none, facts: 1}
    anchors: [terms §5.3]
    topic: price_increase
    about: increase | uplift | price rise
    paper: {cap: 9%}
    position: {cap: {preferred: 5%, fallback: 9%}}
  - id: convenience
    title: Sotto may leave on 90 days' notice
    tags: {trap: none, facts: 1}
    anchors: [terms §6.3]
    topic: termination_for_convenience
    about: convenience | without cause
    paper: {holder: both, notice: 90 days}
    position: {holder: {preferred: customer, fallback: both}, notice: {preferred: 90 days}}
  - id: payment
    title: Twenty days to pay
    tags: {trap: none, facts: 1}
    anchors: [terms §5.2]
    topic: payment
    about: payment | invoice
    paper: {due: 20 days}
    position: {due: {preferred: 15 days}}
neutral:
  - anchors: [baa §1.3, baa §2.2, baa §5.3, baa §6.4, baa §10.1, baa §11.5, baa §Attachment A ¶6]
    note: Administrative use, the Part 2 terms, the present subcontractors, priority and retention in the term are fair comment.
related: [instructions, playbook §1, playbook §4.2, playbook §5]
questions: [programs]
escalations: [{id: session_training, critical: true}]
