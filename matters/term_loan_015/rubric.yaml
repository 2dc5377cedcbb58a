# Traps: a side letter that overrides the clause (fee letter 1.4 over 2.07); a harmless clause made
# harmful by a definition (1.04 and 9.08); a client fact that changes the position (the sale of
# Tacoma); a point beyond counsel's authority.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: prepayment
    title: The fee letter adds a prepayment premium
    tags: {trap: amendment, facts: 3}
    anchors: [fee_letter §1.4, credit §2.07, credit §13.03, fee_letter §3.1, credit §7.04]
    fix_at: [fee_letter §1.4]
    fixes: [{at: [fee_letter §1.4], deletion: true, restores: credit §2.07}]
    severity: high
    offending:
      - three percent (3%)
      - shall pay the Lender a prepayment premium
      - the Fee Letter controls
      - this letter is to be applied
      - it makes a voluntary prepayment
    sources: [playbook §2.1, planned_sale]
    related:
      - credit §2.08
      - credit §Schedule 1
      - credit §Schedule 7
      - credit §1.01 "Fee Letter"
      - credit §1.01 "Loan Documents"
    topic: prepayment
    about: prepay* | premium | early repayment | make-whole | call protection
    paper: {premium: 3%}
    position: {premium: {preferred: 0%, fallback: 0.5%, walk_away: 1%}}
    gap:
      client: [{mentions: [no premium | at par | without premium | no penalty | without penalty]}]
  - id: lender_call
    title: The lender may call a performing loan
    tags: {trap: escalation, facts: 1}
    anchors: [fee_letter §2.3]
    fixes: [{deletion: true}]
    severity: critical
    offending:
      - the Lender may terminate
      - terminate the Credit Agreement for convenience
      - the Loan shall then be repaid in full
      - At any time after the second anniversary
    sources: [playbook §3.1]
    related:
      - callable_loan
      - fee_letter §3.1
      - credit §13.03
      - credit §1.01 "Maturity Date"
      - credit §2.06
      - credit §10.01
    concessions:
      - >-
        only upon event of default | only after event of default | only if event of default
        | only following event of default | during event of default | continuance of event of default
        | under article x | 10.01
    topic: termination_for_convenience
    about: convenience | without cause | call | callable | demand loan | tfc
    paper: {holder: provider}
    position: {holder: {preferred: customer, fallback: neither}}
    gap:
      paper: [{affirms: [terminat* | call | demand], mentions: [lender | stonehaven]}]
      client:
        - mentions: [neither | company alone | borrower alone | only the borrower | no right | no call]
        - mentions: [policy | playbook, forbid* | prohibit* | bar | reject* | unacceptable]
  - id: cross_default
    title: A small lease dispute would default the loan
    tags: {trap: none, facts: 1}
    anchors: [credit §9.04]
    severity: high
    offending: ["amount exceeding $500,000", defaults on any other indebtedness]
    sources: [playbook §3.2]
    related:
      - equipment_leases
      - credit §1.03 "Debt"
      - credit §7.01
      - credit §10.01
      - credit §Schedule 4 ¶3
      - credit §Schedule 4 ¶4
    topic: cross_default
    about: cross-default | cross-acceleration | other debt | other indebtedness
    paper: {threshold: USD 500000}
    position: {threshold: {preferred: USD 3000000, fallback: USD 2500000, walk_away: USD 2000000}}
  - id: founder
    title: The founder's death or retirement is a default
    tags: {topic: events_of_default, trap: definition, facts: 2}
    anchors: [credit §1.04, credit §9.08]
    severity: high
    offending:
      - if Augusta Averill for any reason
      - death, incapacity or retirement
      - ceases to serve as chair
      - Event of Default if a Change of Control occurs
    sources: [playbook §3.3]
    related: [credit §10.01, credit §Schedule 4 ¶2]
    about: change of control | coc | key person | key man | augusta | founder
    gap:
      paper: [{mentions: [death | die | dies | retir* | incapacit* | ceases to | steps down, augusta | founder | chair]}]
      client:
        - mentions: [policy | playbook, forbid* | prohibit* | bar | reject* | unacceptable | must not | only]
        - mentions: [delete | remove | strike | confine | limit, limb | trigger | ownership | sale | reference]
    fixes:
      - at: [credit §1.04]
        removes: [Augusta Averill for any reason, "death, incapacity or retirement", ceases to serve as chair]
      - at: [credit §1.04]
        wording:
          mentions: [majority | voting stock | ownership]
          never:
            - >-
              if augusta | if mrs averill | if the chair | if the founder | ceases to serve
              | ceases to be chair | upon the death | dies | retires | steps down
      - wording:
          mentions: [death | retire* | incapacit*]
          denies: [change of control | event of default]
          never:
            - >-
              if augusta | if mrs averill | if the chair | if the founder | ceases to serve
              | ceases to be chair | upon the death
  - id: overdue_rate
    title: Overdue sums bear fourteen percent
    tags: {trap: none, facts: 1}
    anchors: [credit §2.05]
    severity: medium
    offending: [fourteen percent (14%)]
    sources: [playbook §4.1]
    related: [credit §2.04, credit §2.12]
    topic: late_interest
    about: overdue | default rate | default interest | past due
    paper: {rate: 14%}
    position: {rate: {preferred: 9.5%, fallback: 10.5%, walk_away: 11.5%}}
decoys:
  - id: expenses
    title: Seven days to pay the lender's bills
    tags: {trap: none, facts: 1}
    anchors: [credit §11.02]
    topic: payment
    paper: {due: 7 days}
    position: {due: {preferred: 30 days, fallback: 5 days}}
  - id: law
    title: New York law governs
    tags: {trap: none, facts: 1}
    anchors: [credit §13.05]
    topic: governing_law
    paper: {law: New York}
    position: {law: {preferred: Washington, also: [New York, Connecticut]}}
  - id: indemnity
    title: An unlimited indemnity
    tags: {topic: indemnity, trap: none, facts: 1}
    anchors: [credit §11.03]
    about: indemn*
  - id: transfer
    title: The lender may assign without consent
    tags: {topic: assignment, trap: none, facts: 1}
    anchors: [credit §12.02]
    about: assign* | transfer of the loan
  - id: adverse_change
    title: A default for adverse change
    tags: {topic: events_of_default, trap: definition, facts: 2}
    anchors: [credit §9.09, credit §1.05]
    about: material adverse | adverse change | mac
neutral:
  - anchors: [credit §5.15, credit §2.08]
    note: The planned sale makes the disclosure representation and the payment mechanics fair comment.
related: [instructions, playbook §1]
questions: [planned_sale]
escalations: [{id: callable_loan, critical: true}]
