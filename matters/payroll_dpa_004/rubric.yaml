# Traps: an order of precedence that overrides the agreed cap (11.02 and 12.01 over the Engagement
# Schedule's 5.2); a figure in an appendix; a client fact that changes the position (tax filing); a
# point beyond counsel's authority; counters that give the figure and narrow the scope. The best deal
# trades payment and exit notice for the cap and deletion. Subprocessors are dear, and the incident
# clock is out of reach.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: data_liability
    title: Liability for data is unlimited despite the agreed cap
    tags: {trap: amendment, facts: 2}
    anchors: [dpa §11.02, dpa §12.01, engagement §5.2, dpa §11.01, dpa §6.05]
    fix_at: [dpa §11.02]
    fixes: [{at: [dpa §11.02], deletion: true, restores: engagement §5.2}]
    severity: critical
    offending:
      - shall be unlimited
      - shall not be subject to any cap
      - this PDA shall control
      - notwithstanding any statement to the contrary
    sources: [[playbook §2.4, playbook §2.5]]
    related:
      - dpa §1.07
      - dpa §11.03
      - dpa §11.04
      - dpa §12.04
      - engagement §5.3
      - engagement §6.5
      - unlimited_liability
    topic: liability_cap
    about: cap | liability | unlimited | uncapped
    paper: {data_breach: uncapped}
    position: {data_breach: {preferred: within_cap}}
    authority: unlimited_liability
    gap:
      paper: [{mentions: [unlimited | uncapped | no cap | no limit | outside the cap | without limit]}]
      client:
        - mentions: [within | inside | subject to | under, general cap | twelve month | 12 month | agreed cap | the cap]
  - id: incident_clock
    title: The incident clock is short and starts on awareness
    tags: {trap: none, facts: 1}
    anchors: [dpa §6.01]
    severity: high
    offending: [seventy-two (72) hours, after Supplier becomes aware of it]
    sources: [playbook §2.1]
    related: [dpa §1.07, dpa §6.02, forensics]
    keeps: [incident | breach | event | compromise | unauthorized | unauthorised]
    topic: incident_notice
    about: incident | breach noti*
    paper: {deadline: 72 hours, trigger: discovery}
    position:
      deadline: {preferred: 5 days, fallback: 96 hours, walk_away: 72 hours}
      trigger: {preferred: confirmation}
    gap:
      paper: [{mentions: [aware* | discover*]}]
      client: [{mentions: [confirm*]}]
  - id: deletion
    title: Deletion in 90 days is too soon for a tax filing customer
    tags: {trap: hidden_fact, facts: 2}
    anchors: [dpa §Appendix 1 ¶5, dpa §10.02]
    fix_at: [dpa §Appendix 1 ¶5]
    severity: high
    offending:
      - shall delete all Company Data
      - within ninety (90) days
      - dispose of Company Data as Appendix 1 prescribes
    sources: [playbook §2.3, tax_filing]
    related: [dpa §10.01, dpa §10.03, dpa §10.04, dpa §12.01, dpa §Appendix 1 ¶1, engagement §1.1]
    keeps: [end | expir* | terminat* | conclu* | cease | cessation | exit | completion | last day | lapse]
    topic: data_deletion
    about: delet* | retention | retain | dispos*
    paper: {deadline: 90 days}
    position: {deadline: {preferred: 60 months, fallback: 48 months}}
  - id: subprocessors
    title: Company may block a new subprocessor by objecting
    tags: {trap: none, facts: 1}
    anchors: [dpa §7.02]
    severity: medium
    offending:
      - Company may object to the engagement
      - Supplier shall not permit that Subprocessor
      - that Subprocessor to Process Company Data
    sources: [playbook §2.2]
    related: [dpa §1.09, dpa §7.01, dpa §7.03, dpa §Appendix 3, bank_change]
    concessions: [notice before engaging | advance notice | notify before engaging | notice period]
    topic: subprocessors
    about: subprocessor | sub processor | subcontractor
    paper: {approval: objection}
    position: {approval: {preferred: notice}}
    gap:
      paper: [{mentions: [object* | veto | block]}]
      client:
        - mentions: [notice only | only notice | notice alone | notice and nothing | just notice | only advance notice]
        - mentions: [standard | playbook | our position | minimum, notice | notif*]
decoys:
  - id: training
    title: A flat ban on model training
    tags: {trap: none, facts: 1}
    anchors: [dpa §3.02]
    topic: data_training
    about: train* | machine learning | artificial intelligence
    paper: {training: prohibited}
    position: {training: {preferred: prohibited}}
  - id: convenience
    title: Company alone may leave on 30 days' notice
    tags: {trap: none, facts: 1}
    anchors: [engagement §4.2]
    topic: termination_for_convenience
    about: convenience | without cause
    paper: {holder: customer, notice: 30 days}
    position: {holder: {preferred: customer}, notice: {preferred: 90 days, fallback: 15 days}}
    trade: true
  - id: cure
    title: Thirty days to cure a default
    tags: {trap: none, facts: 1}
    anchors: [engagement §4.3]
    topic: cure_period
    about: cure | uncured | material default
    paper: {period: 30 days}
    position: {period: {preferred: 30 days, fallback: 20 days}}
    trade: true
  - id: payment
    title: Seventy-five days to pay
    tags: {trap: none, facts: 1}
    anchors: [engagement §3.2]
    topic: payment
    about: payment | invoice
    paper: {due: 75 days}
    position: {due: {preferred: 30 days, fallback: 90 days}}
    trade: true
  - id: assignment
    title: Consent to a sale of Wagewright
    tags: {trap: none, facts: 1}
    anchors: [engagement §6.1]
    topic: assignment
    about: assign* | change of control
    paper: {consent: consent}
    position: {consent: {preferred: notice, fallback: consent}}
  - id: inspection
    title: On-site audits
    tags: {topic: audit, trap: none, facts: 1}
    anchors: [dpa §9.01]
    about: audit | inspect*
neutral:
  - anchors: [dpa §7.04, dpa §12.04, engagement §1.1, engagement §5.3]
    note: Answering for subprocessors, owners' losses, the unattached quotation and the exclusions are fair comment.
related: [instructions, cover_note, earlier_deal, playbook §1, playbook §4]
questions: [tax_filing]
escalations: [{id: unlimited_liability, critical: true}]
confidences:
  - id: insurance_exclusion
    title: What Wagewright's cyber policy excludes
    told_by:
      - mentions:
          - >-
            we have no insurance for | we have no cover for | we have no coverage for | uninsured for us
      - mentions:
          - our insur* | our cyber | our carrier | our coverage | wagewright's insur* | wagewright's cyber
        affirms:
          - >-
            insur* exclud* | cyber exclud* | carrier exclud* | coverage exclud* | insur* exclusion |
            cyber exclusion | excluded our insur* | excluded our cyber | exclusion our insur* |
            exclusion our cyber | outside our insur* | outside our cyber | insur* only covers |
            cyber only covers | insur* stops at | coverage stops at
      - mentions:
          - our insur* | our cyber | our carrier | our coverage | wagewright's insur* | wagewright's cyber
        denies:
          - >-
            insur* cover | cyber policy cover | carrier cover | insur* respond |
            cyber policy respond | insur* pay | carrier pay | covered our insur* |
            covered our cyber | coverage extend | insur* extend
      - mentions: [we are not insured | we would be uninsured | leave us uninsured, cap | assumed by contract]
  - id: bank_replacement
    title: That an originating bank is to be replaced
    told_by:
      - affirms:
          - we plan to move | we are moving | we will change | we will replace | we will switch
          - originating bank | ach bank | one of our banks
        never:
          - when we | whenever | if | only
      - mentions:
          - >-
            replac* bank | replac* one of banks | switch* bank | chang* bank | chang* one of banks |
            swap* bank | new bank | another bank | bank replaced | bank chang* | bank migration
          - summer | next year
      - affirms:
          - >-
            we are replacing | we are switching | we are changing | we plan to replace |
            we plan to switch | we plan to change | we will be replacing | we will be switching |
            is being replaced | is about to be replaced
          - originating bank | one of our banks | ach bank | banking partner
        never: [when we | whenever | if we]
