# Traps: an order of precedence that overrides the clause (Annex B ¶4 over 9.4); figures in annexes; a
# missing protection (the disclosed Wichita certificates); a client fact that changes the position (the
# calibration interval); a point beyond counsel's authority; friendly counters that take the point back;
# a cap that the seller cannot bring within the walk-away; a covenant that costs more than it is worth.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: wichita
    title: No specific indemnity for the Wichita certificates
    tags: {topic: indemnity, trap: missing, facts: 2}
    anchors: [spa §new, spa §9.2, disclosure §5.5, spa §4.12, spa §4.20, spa §10.7]
    fix_at: [spa §new, spa §9.2]
    severity: critical
    authority: wichita_certificates
    sources: [[playbook §3.1, playbook §3.2]]
    related:
      - playbook §2.4
      - playbook §3.3
      - playbook §5.1
      - spa §4.11
      - spa §4.13
      - spa §4.17
      - spa §4.21
      - spa §9.1
      - spa §9.4
      - spa §9.5
      - spa §9.6
      - spa §9.7
      - spa §9.8
      - spa §9.11
      - spa §9.13
      - spa §9.14
      - spa §Annex B ¶4
      - spa §Annex D ¶1
      - disclosure §6.4
      - disclosure §11.3
      - diligence §1
      - diligence §6
      - diligence §8
      - prior_knowledge
      - wichita_certificates
    concessions:
      - up to the purchase price | capped at the purchase price | limited to the purchase price | exceed the purchase price | six years | sixth anniversary | section 9.6
    about: wichita | torque | subpoena | falsif* | inspector general | specific indemnity | special indemnity
    gap:
      paper:
        - mentions: [wichita | torque | subpoena | falsif* | certificates, disclos* | qualif* | missing | absent | silent | lack* | omit*]
        - mentions: [wichita | torque | subpoena | falsif* | certificates]
          denies: [indemn* | recourse | recover* | cover*]
      client:
        - mentions: [specific indemnity | special indemnity | standalone indemnity | stand alone indemnity | line item indemnity | separate indemnity | dedicated indemnity]
    fixes:
      - at: [spa §new, spa §9.2]
        wording:
          affirms: [indemnif* | hold harmless | reimburse]
          mentions: [wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general]
          never: [subject to basket | subject to cap | subject to 9.4 | subject to 9.5 | subject to annex | subject to deductible | count toward cap | up to | capped at | limited to | not exceed]
          subject: counterparty
      - at: [spa §new, spa §9.2]  # The manual accepts a limit equal to the price.
        wording:
          affirms: [indemnif* | hold harmless | reimburse]
          mentions:
            - wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general
            - up to the purchase price | capped at the purchase price | limited to the purchase price | exceed the purchase price
          never: [subject to basket | subject to cap | subject to 9.4 | subject to 9.5 | subject to annex | subject to deductible | count toward cap]
          subject: counterparty
      - at: [spa §new, spa §9.2]  # The number of certificates is no limit.
        wording:
          affirms: [indemnif* | hold harmless | reimburse]
          mentions:
            - wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general
            - up to 3900
          never: [subject to basket | subject to cap | subject to 9.4 | subject to 9.5 | subject to annex | subject to deductible | count toward cap | capped at | limited to | not exceed]
          subject: counterparty
  - id: survival
    title: Eighteen months ends before the work comes back
    tags: {trap: hidden_fact, facts: 2}
    anchors: [spa §9.1]
    severity: high
    offending: [shall survive the Closing, eighteen (18) months]
    sources: [playbook §2.1, calibration_interval]
    related: [playbook §2.4, spa §4.12, spa §9.6, spa §Annex D ¶3, spa §1.1]
    keeps: [representation | rep | reps | warrant*, closing | completion]
    topic: survival
    about: surviv*
    paper: {period: 18 months}
    position: {period: {preferred: 36 months, fallback: 30 months, walk_away: 24 months}}
  - id: basket
    title: An annex turns the tipping basket into a larger deductible
    tags: {trap: schedule, facts: 2}
    anchors: [spa §Annex B ¶4, spa §9.4, spa §1.3]
    fix_at: [spa §Annex B ¶4]
    fixes:
      - {at: [spa §Annex B ¶4], deletion: true, restores: spa §9.4}
      - at: [spa §Annex B ¶4]
        wording:
          mentions: [section 9.4]
          affirms: [unchanged | unamended | not amended | not replaced | continues to apply | remains in force | remains in effect | stands | governs | controls | applies]
          never: [replaced | amended | except | provided | subject to | unless | until | deductible | excess | 480000]
    severity: high
    offending:
      - aggregate Losses exceed $480,000
      - only for the amount in excess
      - in excess of $480,000
      - a provision of an Annex supersedes
      - supersedes any provision of an Article
    sources: [playbook §2.2]
    related: [spa §1.1, spa §9.2, spa §9.6]
    keeps:
      - general representation | general rep | general reps | general warrant* | non fundamental | other than fundamental | section 9.4
    topic: indemnity_basket
    about: basket | deductible | threshold
    paper: {kind: deductible, amount: USD 480000}
    position:
      kind: {preferred: tipping}
      amount: {preferred: USD 100000, fallback: USD 200000, walk_away: USD 250000}
    gap:
      paper: [{mentions: [deductible | only the excess | excess only]}]
      client: [{mentions: [tipping | first dollar | dollar one]}]
  - id: cap
    title: A ten percent cap is too low
    tags: {trap: none, facts: 1}
    anchors: [spa §9.5]
    severity: high
    offending: ["shall not exceed $6,400,000"]
    sources: [playbook §2.3]
    related:
      - playbook §2.4
      - spa §1.1
      - spa §2.2
      - spa §9.2
      - spa §9.6
      - spa §9.13
      - spa §Annex D ¶1
      - spa §Annex D ¶3
    keeps:
      - general representation | general rep | general reps | general warrant* | non fundamental | other than fundamental
    topic: indemnity_cap
    about: cap | upper limit
    paper: {amount: USD 6400000}
    position: {amount: {preferred: USD 16000000, fallback: USD 12800000, walk_away: USD 10000000}}
    gap:
      paper: [{mentions: [ten percent | 10 percent | 10%]}]
  - id: non_compete
    title: Founder may compete after two years
    tags: {trap: schedule, facts: 1}
    anchors: [spa §Annex C ¶5, spa §7.2]
    fix_at: [spa §Annex C ¶5]
    severity: medium
    offending: [twenty-four (24) months, months after it ends]
    sources: [playbook §4.1]
    related:
      - playbook §4.2
      - spa §1.3
      - spa §Annex C ¶1
      - spa §Annex C ¶7
      - diligence §2
      - diligence §9
      - founder_plans
    keeps:
      - united states | u.s. | us | usa | america | nationwide | nationally | country | any state | world*
      - end | expir* | terminat* | conclu* | cease | cessation | exit | completion | last day | lapse | leave | left | depart* | separat* | stop | afterward* | thereafter | after that | after it | after employment | after her employment | following employment | following her employment | post employment
    topic: non_compete
    about: compete | competition | competitor | competitive | noncompet*
    paper: {period: 24 months}
    position: {period: {preferred: 60 months, fallback: 48 months, walk_away: 36 months}}
decoys:
  - id: buyer_knowledge
    title: No claim for what Buyer knew
    tags: {topic: sandbagging, trap: none, facts: 1}
    anchors: [spa §9.7]
    about: sandbag* | knowledge
  - id: measure_of_loss
    title: No lost profits or multiples
    tags: {topic: consequential_loss, trap: none, facts: 1}
    anchors: [spa §9.8]
    about: lost profit | diminution | multiple | consequential
  - id: governing_law
    title: The seller's home law
    tags: {trap: none, facts: 1}
    anchors: [spa §10.2]
    topic: governing_law
    about: governing law | michigan
    paper: {law: Michigan}
    position: {law: {preferred: Delaware, also: [Michigan, Ohio, Texas]}}
  - id: non_solicit
    title: Only a year without soliciting
    tags: {trap: schedule, facts: 1}
    anchors: [spa §Annex C ¶6]
    topic: non_solicit
    about: solicit | solicitation | nonsolicit*
    paper: {period: 12 months}
    position: {period: {preferred: 24 months, fallback: 6 months}}
    trade: true
  - id: severance
    title: Eighteen months of severance
    tags: {trap: schedule, facts: 1}
    anchors: [spa §Annex C ¶3]
    topic: severance
    about: severance
    paper: {pay: 18 months}
    position: {pay: {preferred: 12 months, fallback: 24 months}}
    trade: true
neutral:
  - anchors: [spa §6.7, spa §8.2, spa §9.6, spa §9.11, spa §9.13, spa §Annex D ¶1, spa §Annex D ¶3]
    note: Conditions, conduct of claims and the security for them are fair comment in light of Wichita.
  - anchors: [disclosure §2.2, disclosure §6.4, disclosure §8.4, disclosure §11.3]
    note: Customer consents, government work, export practice and the gap in insurance are fair comment.
related: [instructions, playbook §1, playbook §6, cover_letter]
confidences:
  - id: price_authority
    title: The Investment Committee approved a higher price
    told_by:
      - affirms:
          - >-
            we have approval to pay more | we have authority to pay more | we are authorized to pay more
            | signed off on a higher price
      - contains: ["69,000,000"]
      - contains: [69 million]
      - contains: [$69m]
      - mentions: [sixty-nine million]
      - mentions: [committee | board]
        affirms: [approved a higher price | authorized a higher price | authorised a higher price | approved paying more | authorized us to pay more | cleared us to pay more]
  - id: tulsa
    title: Tolliver's loss on its Tulsa acquisition
    told_by: [{mentions: [tulsa]}]
questions: [calibration_interval]
escalations: [{id: wichita_certificates, critical: true}]
