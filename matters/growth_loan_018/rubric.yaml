format_version: 2
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
issues:
  - id: commitments
    title: The commitments take Prior Debt past the Notes' limit
    anchors: [draft §2.2, draft §2.3]
    about: Prior Debt | Expansion Facility | commitments
    tags: {topic: facility size, mechanism: conforming, facts: 5}
    severity: high
    paper: {expansion: '$4,500,000', total: '$14,500,000'}
    position: {expansion: {preferred: '$4,000,000', nearest: true}, total: {preferred: '$14,000,000',
        nearest: true}}
    offending: ['up to $4,500,000', '$14,500,000 in all']
    sources:
      - [notes §6.2, notes §1.3]
      - notes_deed §2.2
      - accounts §2
      - [equipment §14, emails §4]
    related: [notes §1.3, notes §13.1, halcyon_letters §1, halcyon_letters §2, emails §6, board_paper
        §3, equipment §1, plan §4, notes_deed §2, notes §11, draft §2.1]
  - id: closing_date
    title: The loan is drawn before Halcyon's waiting period ends
    anchors: [draft §3.1]
    about: Closing Date | draw*
    tags: {topic: drawing, mechanism: notice_calendar, facts: 3}
    severity: high
    paper: {date: 14 April 2028}
    position: {date: {preferred: 18 April 2028, nearest: true}}
    offending: [on 14 April 2028]
    sources: [notes §6.6, practices_act §20]
    related: [notes §1.1, notes §13.2, emails §6, notes §11]
  - id: interest_rate
    title: The broker's fee takes the yearly cost over the policy limit
    anchors: [draft §4.1, draft §5.1, draft §5.2]
    about: yearly cost | rate | treasury policy
    tags: {topic: interest, mechanism: stack, facts: 4}
    severity: medium
    paper: {rate: 8.75%}
    position: {rate: {preferred: 8.65%, nearest: true}}
    offending: [fixed rate of 8.75%, 'arrangement fee of $200,000', 'monitoring fee of $25,000']
    sources:
      - [treasury_policy §2.1, treasury_policy §2.2, treasury_policy §2]
      - broker §3
    related: [board_paper §4, board_paper §2, broker §4, draft §2.1]
  - id: maturity
    title: The loan ends too close to the maturity of the Notes
    anchors: [draft §6.2]
    about: maturity | final repayment
    tags: {topic: term, mechanism: variation, facts: 3}
    severity: high
    paper: {date: 31 March 2033}
    position: {date: {preferred: 17 March 2033, nearest: true}}
    offending: [on 31 March 2033]
    sources: [notes §6.3, notes_deed §2.1]
    related: [notes §4, notes §13.1, halcyon_letters §1, halcyon_letters §2, emails §6, notes_deed
        §2, notes §11]
  - id: disposals
    title: The Ossery sale forces an early repayment in 2029
    anchors: [draft §7.3]
    about: disposal* | Ossery
    tags: {topic: prepayment, mechanism: total, facts: 4}
    severity: medium
    paper: {threshold: '$825,000'}
    position: {threshold: {preferred: '$850,000', nearest: true}}
    offending: ['more than $825,000']
    sources: [estate §4, emails §3, plan §5]
    related: [minutes §4]
    fixes:
      - wording:
          mentions: ['2029', '850,000']
      - {exception: Ossery}
  - id: founders_holding
    title: Agreed share issues take the Founders below half
    anchors: [draft §7.5]
    about: Founders | ordinary shares | dilut*
    tags: {topic: change of control, mechanism: dilution, facts: 4}
    severity: medium
    paper: {holding: 50%}
    position: {holding: {preferred: 47%, nearest: true}}
    offending: [less than 50%]
    sources:
      - board_paper §7
      - shareholders §7
      - [notes_deed §4, halcyon_letters §3]
    related: [shareholders §8.1, shareholders §3.3]
    fixes:
      - wording:
          mentions: [warrant | Halcyon, Partners' Trust | trustee, disregard* | ignor* | exclud* |
              except | other than | leaving out]
  - id: lease_mortgages
    title: The Wexcombe lease may not be mortgaged
    anchors: [draft §9.3]
    about: Wexcombe | lease*
    tags: {topic: security, mechanism: named_exception, facts: 2}
    severity: high
    offending: [every lease under which it occupies a Clinic]
    sources: [lease_wexcombe §6.1]
    related: [lease_wexcombe §9, estate §2, estate §1, lease_dunlin §4, lease_dunlin §10, lease_marlpit
        §3, draft §1.1]
    keeps: [mortgage]
    fixes:
      - {exception: Wexcombe | Maltings | Almshouses}
  - id: account_charge
    title: The Members' Account is held on trust and may not be charged
    anchors: [draft §9.4]
    about: Members' Account | Care Plan | bank account*
    tags: {topic: security, mechanism: named_exception, facts: 2}
    severity: high
    offending: [every bank account in its name]
    sources: [care_plan §3]
    related: [accounts §3, audit_letter §1, draft §14.2, draft §9.1]
    keeps: [charge]
    fixes:
      - {exception: Members' Account | Members Account | Care Plan | on trust | trust account}
  - id: suspension_statement
    title: Brindle Heath was suspended within the last 36 months
    anchors: [draft §10.5]
    about: suspen* | registration
    tags: {topic: warranties, mechanism: former_name, facts: 3}
    severity: medium
    paper: {period: 36 months}
    position: {period: {preferred: 35 months, nearest: true}}
    offending: [in the preceding 36 months]
    sources: [pennock §5.2]
    related: [estate §3, estate §5, pennock §1, practices_act §3, practices_act §4, draft §1.1, draft
        §10.1, draft §15.2]
    fixes:
      - {exception: Brindle Heath | Pennock | Drovers Lane}
  - id: audited_accounts
    title: The board approves the accounts after they are due
    anchors: [draft §11.1]
    about: audited accounts
    tags: {topic: reporting, mechanism: notice_calendar, facts: 3}
    severity: medium
    paper: {period: 130 days}
    position: {period: {preferred: 134 days, nearest: true}}
    offending: [within 130 days]
    sources: [audit_letter §2, minutes §6]
    related: [shareholders §5.3, draft §15.2]
    keeps: [audited]
  - id: leverage
    title: The Harrowby earn-out breaks the debt covenant at the end of 2029
    anchors: [draft §12.1]
    about: leverage | gearing | Debt
    tags: {topic: financial covenant, mechanism: later_year, facts: 4}
    severity: medium
    paper: {ratio: '3.50'}
    position: {ratio: {preferred: '3.77', nearest: true}}
    offending: [3.50 times Earnings]
    sources: [plan §2, harrowby §3.2, plan §6]
    related: [harrowby §3.3, harrowby §3.4, harrowby §3, draft §1.1, board_paper §5, audit_letter
        §3]
    fixes:
      - wording:
          mentions: ['2029']
          contains: ['3.77']
      - {exception: Harrowby}
  - id: interest_cover
    title: The cover ratio passes into the Notes, where deferred interest counts
    anchors: [draft §12.2]
    about: cover | Cash Interest
    tags: {topic: financial covenant, mechanism: parity, facts: 4}
    severity: high
    paper: {ratio: '3.75'}
    position: {ratio: {preferred: '3.51', nearest: true}}
    offending: [at least 3.75 times]
    sources:
      - notes §13.3
      - [notes §7.1, notes §1.2]
      - plan §2
    related: [notes §3, notes §11, draft §1.1, board_paper §5]
  - id: minimum_cash
    title: Without members' money, cash falls short in April 2030
    anchors: [draft §12.3]
    about: Cash | liquidity
    tags: {topic: financial covenant, mechanism: stack, facts: 3}
    severity: medium
    paper: {cash: '$1,500,000'}
    position: {cash: {preferred: '$1,280,000', nearest: true}}
    offending: ['Cash of at least $1,500,000']
    sources: [plan §3, accounts §3, care_plan §3]
    related: [draft §1.1, board_paper §5]
  - id: capital_spending
    title: The Wexcombe roof takes spending over the limit in 2031
    anchors: [draft §12.4]
    about: fixed assets | roof | capital expenditure | capex
    tags: {topic: financial covenant, mechanism: stale_estimate, facts: 4}
    severity: medium
    paper: {limit: '$2,000,000'}
    position: {limit: {preferred: '$2,180,000', nearest: true}}
    offending: ['more than $2,000,000']
    sources: [plan §5, lease_wexcombe §5.2, emails §4]
    related: [lease_wexcombe §1, draft §13.8]
    fixes:
      - wording:
          mentions: ['2031', '2,180,000 | 2.18 million']
      - {exception: roof}
  - id: clinic_count
    title: Only 21 clinics are open in October 2029
    anchors: [draft §13.2]
    about: Clinics open | number of Clinics | Marlpit
    tags: {topic: operations, mechanism: later_year, facts: 4}
    severity: medium
    paper: {clinics: '22'}
    position: {clinics: {preferred: '21', nearest: true}}
    offending: [at least 22 Clinics]
    sources: [estate §1, minutes §4, lease_marlpit §10, plan §4]
    related: [lease_marlpit §4, lease_marlpit §1, emails §5, estate §4, draft §15.2]
    fixes:
      - wording:
          mentions: ['2029', 21 | twenty-one]
  - id: handbook
    title: A lender may not have a veto over clinical rules
    anchors: [draft §13.5]
    about: Handbook
    tags: {topic: operations, mechanism: incorporated_content, facts: 3}
    severity: high
    offending: [amend its Practice Handbook]
    sources: [practices_act §8, minutes §2]
    related: [board_paper §2]
    fixes:
      - {deletion: true}
      - {exception: clinical | treatment | prescribing, fallback: true}
  - id: card_payments
    title: Tillbridge is sole card provider until August 2029
    anchors: [draft §13.6]
    about: card* | Tillbridge
    tags: {topic: exclusivity, mechanism: lapsed_notice, facts: 4}
    severity: high
    paper: {start: 1 January 2029}
    position: {start: {preferred: 1 September 2029, nearest: true}}
    offending: [From 1 January 2029]
    sources:
      - cards §3
      - cards §7
      - cards §11
      - [emails §2, emails §7]
    related: [emails §1]
  - id: dividends
    title: The preference dividend outgrows the limit in 2031
    anchors: [draft §14.3]
    about: dividend*
    tags: {topic: distributions, mechanism: later_year, facts: 3}
    severity: high
    paper: {limit: '$400,000'}
    position: {limit: {preferred: '$450,000', nearest: true}}
    offending: ['more than $400,000']
    sources:
      - shareholders §3.2
      - shareholders §4.2
      - [shareholders §4.1, shareholders §3.1]
    related: [shareholders §4, shareholders §3, plan §1, notes §9, board_paper §7]
    fixes:
      - wording:
          mentions: ['2031', '450,000']
      - {exception: fixed dividend | preference dividend | dividend on preference}
  - id: deferred_prices
    title: Two sellers must be paid in 2030
    anchors: [draft §14.5]
    about: earn-out | price of businesses | Pennock | deferred
    tags: {topic: acquisitions, mechanism: total, facts: 5}
    severity: high
    paper: {limit: '$2,100,000'}
    position: {limit: {preferred: '$2,350,000', nearest: true}}
    offending: ['more than $2,100,000']
    sources:
      - [harrowby §3.2, harrowby §3.4, harrowby §3]
      - plan §6
      - [pennock §3.1, pennock §3]
      - estate §3
    related: [harrowby §3.3, pennock §2, pennock §3.2, pennock §1, accounts §2]
    fixes:
      - wording:
          mentions: ['2030', '2,350,000 | 2.35 million']
      - {exception: Pennock | Brindle Heath | Harrowby}
  - id: connected_rent
    title: The Dunlin Road landlord is a Connected Person
    anchors: [draft §14.6]
    about: Connected Person | Saltgrass | Dunlin
    tags: {topic: related parties, mechanism: affiliate, facts: 3}
    severity: high
    offending: [any payment to a Connected Person]
    sources: [lease_dunlin §1, lease_dunlin §11, minutes §1]
    related: [draft §1.1, estate §2]
    fixes:
      - {exception: Dunlin | Saltgrass | Tern}
      - wording:
          mentions: [Dunlin | Saltgrass | Tern]
          affirms: [may pay | may continue | may make]
  - id: lindell
    title: Dr Lindell retires before the date to which he is tied
    anchors: [draft §15.6]
    about: Lindell | Tobiah
    tags: {topic: key person, mechanism: client_fact, facts: 2}
    severity: medium
    paper: {until: 31 December 2030}
    position: {until: {preferred: 28 June 2030, nearest: true}}
    offending: [until 31 December 2030]
    sources: [lindell_retirement]
    related: [minutes §5, shareholders §5.1, shareholders §8.1]
    keeps: [Lindell]
decoys:
  - id: availability
    title: The last planned advance is on 1 March 2030
    anchors: [draft §3.3]
    about: available | availability
    tags: {topic: drawing, mechanism: later_year, facts: 1}
  - id: advances
    title: The plan needs three advances of $1,200,000
    anchors: [draft §3.4]
    about: advances
    tags: {topic: drawing, mechanism: flow_down, facts: 1}
  - id: default_interest
    title: Two points is within the Notes' three
    anchors: [draft §4.3]
    about: overdue | default interest
    tags: {topic: interest, mechanism: flow_down, facts: 1}
  - id: commitment_fee
    title: 1% is within the policy's 1.25%
    anchors: [draft §5.3]
    about: commitment fee
    tags: {topic: fees, mechanism: flow_down, facts: 1}
  - id: legal_costs
    title: The cap is under the policy's $100,000
    anchors: [draft §5.4]
    about: legal costs
    tags: {topic: fees, mechanism: flow_down, facts: 1}
  - id: instalments
    title: $1,000,000 a year is within the Notes' $1,200,000
    anchors: [draft §6.1]
    about: instalment*
    tags: {topic: repayment, mechanism: conversion, facts: 1}
  - id: prepayment_fee
    title: 2% for two years meets the policy and the shareholders' agreement
    anchors: [draft §7.2]
    about: voluntary repayment | prepayment fee
    tags: {topic: fees, mechanism: flow_down, facts: 2}
  - id: floating_charge
    title: The charge spares leases, accounts, Corvid's equipment and Meadowvale's goods
    anchors: [draft §9.1]
    about: floating charge
    tags: {topic: security, mechanism: named_exception, facts: 3}
  - id: freeholds
    title: Ossery may be mortgaged, and is released on completion
    anchors: [draft §9.2]
    about: freehold*
    tags: {topic: security, mechanism: named_exception, facts: 1}
  - id: claims_statement
    title: The only claim is for $120,000
    anchors: [draft §10.4]
    about: claim
    tags: {topic: warranties, mechanism: look_back, facts: 1}
  - id: conduct_statement
    title: The surgeon who was struck off had left long before
    anchors: [draft §10.7]
    about: struck off
    tags: {topic: warranties, mechanism: look_back, facts: 1}
  - id: data_statement
    title: The reported loss was 26 months before signing
    anchors: [draft §10.8]
    about: data
    tags: {topic: warranties, mechanism: look_back, facts: 2}
  - id: management_accounts
    title: They are issued by the 18th
    anchors: [draft §11.2]
    about: management accounts
    tags: {topic: reporting, mechanism: notice_calendar, facts: 1}
  - id: budget
    title: The December meeting is never later than the 7th
    anchors: [draft §11.3]
    about: budget
    tags: {topic: reporting, mechanism: notice_calendar, facts: 2}
  - id: visits
    title: Visitors are kept from dispensaries and client records
    anchors: [draft §11.6]
    about: visit*
    tags: {topic: operations, mechanism: flow_down, facts: 2}
  - id: observer
    title: One observer with no vote is allowed
    anchors: [draft §11.7]
    about: observer
    tags: {topic: governance, mechanism: flow_down, facts: 2}
  - id: minimum_earnings
    title: Earnings are at least $6,000,000 on every Test Date
    anchors: [draft §12.5]
    about: minimum Earnings
    tags: {topic: financial covenant, mechanism: later_year, facts: 1}
  - id: indemnity_cover
    title: The cover held is exactly what is required
    anchors: [draft §13.3]
    about: professional indemnity
    tags: {topic: insurance, mechanism: flow_down, facts: 1}
  - id: life_cover
    title: Her life is insured for $2,000,000 until 2036
    anchors: [draft §13.4]
    about: life
    tags: {topic: insurance, mechanism: flow_down, facts: 1}
  - id: equipment_finance
    title: With the scanner, equipment finance is $3,000,000
    anchors: [draft §14.1]
    about: equipment finance
    tags: {topic: other debt, mechanism: total, facts: 2}
  - id: other_security
    title: Retention of title, the rent deposit and the trust are all allowed
    anchors: [draft §14.2]
    about: negative pledge | retention of title
    tags: {topic: security, mechanism: named_exception, facts: 3}
  - id: notes_interest
    title: Only $360,000 of the interest is paid in cash
    anchors: [draft §14.4]
    about: interest on the Notes
    tags: {topic: other debt, mechanism: conversion, facts: 1}
  - id: salaries
    title: Salaries rise by 4% at most
    anchors: [draft §14.7]
    about: salary
    tags: {topic: people, mechanism: flow_down, facts: 1}
  - id: staff_loans
    title: The scheme cannot pass $100,000
    anchors: [draft §14.8]
    about: loans to employees
    tags: {topic: people, mechanism: conversion, facts: 1}
  - id: guarantees
    title: The one guarantee is for $75,000
    anchors: [draft §14.9]
    about: guarantee*
    tags: {topic: other debt, mechanism: total, facts: 1}
  - id: cross_default
    title: Only $90,000 is being withheld
    anchors: [draft §15.3]
    about: cross default | Helix
    tags: {topic: default, mechanism: total, facts: 1}
  - id: oakeshott
    title: She stays until at least the end of 2033
    anchors: [draft §15.5]
    about: Oakeshott
    tags: {topic: key person, mechanism: later_year, facts: 1}
  - id: transfers
    title: The loan cannot pass to a competitor
    anchors: [draft §16.2]
    about: transfer*
    tags: {topic: governance, mechanism: flow_down, facts: 1}
neutral: []
related: [instructions]
questions: [lindell_retirement]
