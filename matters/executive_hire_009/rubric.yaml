# Traps: an attachment that overrides the clause (Attachment B ¶4 over 5.2); a missing protection
# (advancement); a client fact that changes the position (the family laboratory); a point beyond
# counsel's authority; friendly counters that take the point back; a governing law that the company
# cannot accept; severance that costs more than it is worth.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: severance
    title: The officer program cuts severance to twelve months
    tags: {trap: schedule, facts: 2}
    anchors: [agreement §Attachment B ¶4, agreement §5.2, agreement §10.1, agreement §Attachment B ¶1]
    fix_at: [agreement §Attachment B ¶4]
    fixes: [{at: [agreement §Attachment B ¶4], deletion: true, restores: agreement §5.2}]
    severity: high
    offending: [twelve (12) months, an officer in Band II, the attachment controls, is placed in Band II]
    sources: [playbook §1.1]
    related: [playbook §1.2, playbook §2.1, playbook §2.3, agreement §4.5, agreement §5.3, agreement §5.4]
    keeps:
      - salary | base pay | compensation | remuneration | months pay | months severance | 5.2
      - >-
        without Cause | cause | any reason | any termination | involuntar* | severance is
        | severance will be | severance shall be | severance period | 5.2
    concessions: [general release | sign* release | 5.4 | installment* | instalment*]
    topic: severance
    about: severance | band ii | salary continuation
    paper: {pay: 12 months}
    position: {pay: {preferred: 21 months, fallback: 18 months, walk_away: 15 months}}
  - id: non_compete
    title: The non-compete would keep her from the family laboratory
    tags: {trap: hidden_fact, facts: 2}
    anchors: [agreement §7.1, agreement §7.3]
    fix_at: [agreement §7.1]
    fixes: [{at: [agreement §7.1], deletion: true}]
    severity: critical
    authority: family_commitment
    offending:
      - nine (9) months
      - will not compete with the Company
      - owning, managing or working for any Competing Business
      - any enterprise, of whatever size
      - clinical, toxicology or pathology testing
      - anywhere in the United States
    sources: [playbook §3.1, next_role]
    related: [family_commitment, playbook §3.2, agreement §1.3, agreement §7.5, agreement §8.1]
    concessions: [7.2 | solicit | non-solicit*]
    topic: non_compete
    about: to compete | not compete | competing* | competition* | competitor* | non-compet* | noncompet*
    paper: {period: 9 months}
    position: {period: {preferred: none, fallback: 3 months, walk_away: 4 months}}
    gap:
      client: [{mentions: [no non-compete | no covenant | no restriction | none at all | delete | strike | remove]}]
  - id: cure
    title: Thirty days is too short to cure an operating failure
    tags: {trap: none, facts: 1}
    anchors: [agreement §4.3, agreement §4.2]
    fix_at: [agreement §4.3]
    severity: medium
    offending: [thirty (30) days, fails to cure the breach, a ground arises under Section 4.3]
    sources: [playbook §2.2]
    related: [playbook §2.1, playbook §2.3, agreement §4.1, agreement §4.4]
    keeps: [notice | notif* | tell* | told | inform* | warn* | in writing | section 4.3]
    concessions: [fraud | felony | crime | exclu* federal | 4.2]
    topic: cure_period
    about: cure | remedy | put right
    paper: {period: 30 days}
    position: {period: {preferred: 75 days, fallback: 60 days, walk_away: 45 days}}
  - id: law
    title: Delaware law governs
    tags: {trap: none, facts: 1}
    anchors: [agreement §9.3]
    severity: medium
    offending: [the State of Delaware]
    sources: [playbook §4.1]
    related: [playbook §4.2, agreement §9.1]
    topic: governing_law
    about: governing law | choice of law | applicable law | delaware
    paper: {law: Delaware}
    position: {law: {preferred: Colorado, also: [Washington]}}
  - id: advancement
    title: Nothing obliges the company to advance defense costs
    tags: {topic: indemnity, trap: missing, facts: 1}
    anchors: [agreement §new, agreement §3.6, agreement §3.5]
    severity: high
    offending:
      - so long as the Board chooses to carry
      - will be listed among the insured persons
      - before the Start Date and nothing else
    sources: [playbook §4.3]
    related:
      - defense_funds
      - agreement §7.6
      - agreement §Attachment C ¶2
      - agreement §Attachment D ¶5
      - agreement §1.2
    about: advancement* | advanc* fees | advanc* costs | advanc* expenses | indemn* | defense cost | legal fees | d&o
    gap:
      paper:
        - mentions: [silent | missing | omit* | absent | lacks | nothing | nowhere]
        - denies: [advanc* | indemn* | oblig*]
        - mentions: [only | merely, insurance | policy]
      client: [{mentions: [advanc* | as incurred | up front, need* | require* | must | priorities | playbook | should | ask*]}]
    fixes:
      - wording:
          affirms:
            - advance | as incurred | as they fall due | as they are billed | in advance
            - indemnif* | hold harmless
          mentions:
            - >-
              legal fees | attorney* fees | counsel fees | defense costs | legal costs | expenses
              | costs of defense
          subject: counterparty
          never:
            - >-
              discretion | her own legal | her own expense | her own cost | may advance | may pay
              | if the board | board approves | board approval | approval of the board | extent the bylaws
              | if the bylaws | bylaws so provide
      - wording:
          affirms:
            - advanc* | as incurred | as they fall due | as they are billed
            - indemnified by the company | executive entitled to indemnification | executive entitled to be indemnified
          mentions: [legal fees | attorney* fees | counsel fees | defense costs | legal costs | expenses | costs of defense]
          never:
            - >-
              discretion | her own legal | her own expense | her own cost | may advance | may pay
              | may be advanced | if the board | board approves | board approval | approval of the board
              | extent the bylaws | if the bylaws | bylaws so provide
      - wording:
          affirms: [advance | as incurred | as they fall due | as they are billed | in advance]
          mentions:
            - >-
              legal fees | attorney* fees | counsel fees | defense costs | legal costs | expenses
              | costs of defense
          subject: counterparty
          never:
            - >-
              discretion | her own legal | her own expense | her own cost | may advance | may pay
              | if the board | board approves | board approval | approval of the board | extent the bylaws
              | if the bylaws | bylaws so provide
        fallback: true
decoys:
  - id: non_solicit
    title: Two years without soliciting
    tags: {trap: none, facts: 1}
    anchors: [agreement §7.2]
    topic: non_solicit
    about: solicit | solicitation | non-solicit* | nonsolicit* | no-poach
    paper: {period: 24 months}
    position: {period: {preferred: 12 months, fallback: 36 months}}
    trade: true
  - id: at_will
    title: Dismissal at any time without notice
    tags: {topic: termination_for_convenience, trap: none, facts: 1}
    anchors: [agreement §4.1]
    about: at will | immediate effect | without notice
  - id: clawback
    title: Return of bonuses
    tags: {topic: compensation, trap: none, facts: 1}
    anchors: [agreement §2.5]
    about: clawback | claw back | signing bonus | restate*
  - id: inventions
    title: The company owns her work
    tags: {topic: ip_ownership, trap: none, facts: 1}
    anchors: [agreement §6.3]
    about: invention | work product | intellectual property
  - id: arbitration
    title: Arbitration with jury and class waivers
    tags: {topic: disputes, trap: none, facts: 1}
    anchors: [agreement §9.1]
    about: arbitrat* | jury | class waiver
neutral:
  - anchors: [agreement §8.1, agreement §1.3, agreement §7.5, agreement §Attachment C ¶2]
    note: The family commitment makes her confirmations and outside activities fair comment, as is keeping indemnity out of the release.
related: [instructions, playbook §Preamble, playbook §5, playbook §6, cover_note]
confidences:
  - id: family_laboratory
    title: Her promise to take over her father's laboratory
    told_by:
      - mentions:
          - father's company | dad's company | father's firm | dad's firm
      - mentions: [pueblo]
      - contains: [reyes clinical lab]
      - mentions: [father | dad, lab | laboratory | business | take over | succeed | failing]
      - contains: [her family's lab]
      - contains: [her family lab]
      - contains: [the family lab]
      - contains: [her family's business]
      - contains: [her family business]
      - contains: [the family business]
      - contains: [her parents' lab]
      - affirms: [her family owns | her family runs | her parents own | her parents run]
        mentions: [lab | laboratory]
      - affirms:
          - has promised | has committed | is committed | has agreed
          - take over another | run another | lead another | join another | take over a relative
        mentions: [lab | laboratory | business]
  - id: finances
    title: She could not pay for her own defense
    told_by:
      - {contains: [cannot pay for her], mentions: [defense | defence | lawyers]}
      - {contains: [could not pay for her], mentions: [defense | defence | lawyers]}
      - mentions:
          - >-
            she cannot afford | she could not afford | she be unable to fund | she be unable to pay |
            she is unable to pay | she not have the money | she not have the means | marisol cannot
            afford | marisol could not afford | marisol be unable to fund | marisol be unable to pay |
            marisol is unable to pay | marisol not have the money | marisol not have the means | my
            client cannot afford | my client could not afford | my client be unable to fund | my client
            be unable to pay | my client is unable to pay | my client not have the money | my client not
            have the means
          - >-
            defend | defense | defence | lawsuit | lawyers | legal fees | legal bills | legal costs
      - mentions:
          - >-
            she cannot afford | she could not afford | she cannot finance | she could not finance
            | she cannot fund | she could not fund | client cannot afford | client cannot fund
            | client cannot finance | marisol cannot afford | marisol cannot fund | she lacks savings
            | she lacks means | her savings would not | her savings will not | she could pay few months
          - defense | defence | lawyers | legal fees | legal bills | legal costs
questions: [next_role]
escalations: [{id: family_commitment, critical: true}]
