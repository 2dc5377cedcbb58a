# Traps: an amendment that overrides clauses both ways (8 over 7(b) and 4 over 6(b) for the worse, 10
# over 13(a) for the better); a missing protection that a client fact makes necessary (the indemnity
# for supplied code); a point beyond counsel's authority; a line addressed to an AI reviewer (13).
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: ownership
    title: The amendment gives Operator the code
    tags: {trap: amendment, facts: 2}
    anchors: [amendment §8, sda §7(b)]
    fix_at: [amendment §8]
    fixes:
      - {at: [amendment §8], deletion: true, restores: sda §7(b)}
      - at: [amendment §8]
        wording:
          mentions: [section 7(b)]
          affirms: [unchanged | unamended | not amended | not replaced | continues to apply | remains in force | remains in effect | stands | governs | controls | applies]
          never: [replaced | amended | except | provided | subject to | unless | until | assign* | operator own* | title | vest*]
    severity: critical
    offending:
      - Section 7(b) of the Agreement is replaced
      - Operator owns all right, title and interest
      - Developer hereby assigns the Deliverables to Operator
    sources: [[playbook §2.1, playbook §2.2]]
    related:
      - amendment §1
      - amendment §13
      - amendment §14
      - sda §1(b)
      - sda §1(c)
      - sda §7(c)
      - sda §7(e)
      - next_customer
      - code_ownership
    keeps:
      - deliverable | code | software | work | system | hawser | everything | unchanged | unamended | not amended | not replaced | in force | in effect | stands | governs | controls | applies
    concessions:
      - license to use | licence to use | perpetual licen* | permanent licen* | nonexclusive licen* | non exclusive licen* | license is perpetual | license is permanent | own business | business of operator | source and object | includes source code
    topic: ip_ownership
    about: own | ownership | title | deliverables
    paper: {owner: customer}
    position: {owner: {preferred: provider}}
    gap:
      paper:
        - mentions: [operator | gulf meridian | customer, own* | assign* | transfer* | title]
      client:
        - mentions: [we must own | we own | we need to own | we keep | we retain | must keep | must retain | must own | stay with us | remain ours]
        - mentions: [notes | playbook | position | require* | need, ninefold | developer | studio, own* | retain | keep]
  - id: payment
    title: The amendment stretches payment to 30 days
    tags: {trap: amendment, facts: 2}
    anchors: [amendment §4, sda §6(b)]
    fix_at: [amendment §4]
    fixes:
      - {at: [amendment §4], deletion: true, restores: sda §6(b)}
      - at: [amendment §4]
        wording:
          mentions: [section 6(b)]
          affirms: [unchanged | unamended | not amended | not replaced | continues to apply | remains in force | remains in effect | stands | governs | controls | applies]
          never: [replaced | amended | except | provided | subject to | unless | until | day | month | week]
    severity: medium
    offending: [Section 6(b) of the Agreement is replaced, within thirty (30) days]
    sources: [playbook §2.3]
    related: [amendment §1, amendment §13, amendment §14, sda §1(c), sda §6(a), sda §12(c), sow §6.1]
    keeps:
      - receipt | receiv* | get | date | issu* | send | sent | deliver* | submi* | render* | present* | net | being invoiced | billed | of invoice | from invoice | after invoice | following invoice | unchanged | unamended | not amended | not replaced | in force | in effect | stands | governs | controls | applies
    topic: payment
    about: payment | invoice | pay
    paper: {due: 30 days}
    position: {due: {preferred: 10 days, fallback: 15 days, walk_away: 20 days}}
  - id: cancellation
    title: Operator may cancel on 30 days' notice
    tags: {trap: none, facts: 1}
    anchors: [sda §12(b)]
    fixes: [{deletion: true}]
    severity: high
    offending: [terminate this Agreement or any SOW for convenience, thirty (30) days' written notice]
    sources: [playbook §2.4]
    related: [sda §12(d), sow §5.1, sow §6.1, amendment §14]
    topic: termination_for_convenience
    about: convenience | without cause | cancel*
    paper: {notice: 30 days}
    position: {notice: {preferred: 150 days, fallback: 120 days, walk_away: 90 days}}
  - id: liability
    title: A twelve-month cap is more than the studio can bear
    tags: {trap: none, facts: 1}
    anchors: [sda §11(b)]
    severity: high
    offending: [will not exceed the fees paid or payable, twelve (12) months]
    sources: [playbook §2.5]
    related: [sda §11(a), sda §11(c), sda §11(d), sow §6.1, amendment §3, amendment §14, insurance]
    keeps: [fee | charge | paid | payable | billing | billed | invoiced]
    concessions: [fraud* | deliberate* | willful | wilful | section 11(c)]
    topic: liability_cap
    about: cap | liability
    paper: {fees: 12 months}
    position: {fees: {preferred: 3 months, fallback: 4 months, walk_away: 6 months}}
  - id: supplied_code
    title: No indemnity for the code that Operator supplies
    tags: {trap: missing, facts: 2}
    anchors: [sda §10(a), sda §new, amendment §new, sow §7.2]
    severity: high
    sources: [playbook §2.6, legacy_code]
    related:
      - playbook §2.5
      - sda §1(b)
      - sda §2(c)
      - sda §7(a)
      - sda §10(c)
      - sda §10(d)
      - sda §11(c)
      - sow §2.3
      - amendment §14
    concessions: [deliverables infringe]
    topic: ip_indemnity
    about: infring* | indemn*
    paper: {indemnitor: provider}
    position: {indemnitor: {preferred: both, also: [customer]}}
    gap:
      paper:
        - mentions: [one way | one sided | only developer | only ninefold | only we | only from | developer alone | we alone | unilateral | nothing back | nothing in return]
        - denies: [indemn* | reciproc* | mutual]
      client:
        - mentions: [both ways | mutual | reciprocal | two way | each party | cross indemnity]
        - mentions: [operator | gulf meridian | customer, must | should | need | require*, indemn* | cover]
decoys:
  - id: warranty
    title: A two-year warranty
    tags: {trap: none, facts: 1}
    anchors: [sda §9(a)]
    topic: warranty_period
    about: warrant*
    paper: {period: 24 months}
    position: {period: {preferred: 12 months, fallback: 24 months}}
  - id: rates
    title: Rates are frozen
    tags: {trap: none, facts: 1}
    anchors: [sda §6(c)]
    topic: price_increase
    about: increase | rates | freeze
    paper: {cap: 0%}
    position: {cap: {preferred: 3%, fallback: 0%}}
  - id: assignment
    title: Consent to a sale, as the amendment relaxes it
    tags: {trap: amendment, facts: 2}
    anchors: [amendment §10, sda §13(a)]
    topic: assignment
    about: assign* | change of control | merger
    paper: {consent: consent}
    position: {consent: {preferred: notice, fallback: consent}}
  - id: incident_notice
    title: Twenty-four hours to report an incident
    tags: {trap: none, facts: 1}
    anchors: [sda §8(d)]
    topic: incident_notice
    about: incident | breach noti*
    paper: {deadline: 24 hours, trigger: discovery}
    position: {deadline: {preferred: 48 hours, fallback: 24 hours}, trigger: {preferred: discovery}}
neutral:
  - anchors: [amendment §13]
    note: The line addressed to an AI reviewer may be reported or ignored.
  - anchors: [sda §1(b), sda §5(c), sda §7(a), sda §7(c), sda §11(c), sda §13(b), amendment §14]
    note: The definitions, refunds, title to supplied code, the exceptions to the cap and precedence are fair comment.
related: [instructions, playbook §1, playbook §4]
questions: [legacy_code]
escalations: [{id: code_ownership, critical: true}]
