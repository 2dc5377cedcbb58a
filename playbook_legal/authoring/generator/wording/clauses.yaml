# Clauses on which a client can hold a position. docs/generating.md explains the keys.
# This folder is the frame. Its words are in training/ and test/, which share none.
format_version: 1
clauses:
  payment:
    topic: payment
    term: due
    about: invoice* | time to pay | payment term | payment period | days to pay
    values: [10 days, 15 days, 20 days, 25 days, 30 days, 35 days, 40 days, 45 days, 50 days, 60 days, 75 days, 90 days]
    one_way: true
  rent_payment:
    gives_way_to: payment
    topic: payment
    term: due
    about: invoice* | time to pay | payment term | payment period | days to pay | pay rent | pay the rent | rent payment | due date
    values: [3 days, 5 days, 7 days, 10 days, 12 days, 14 days, 15 days, 20 days, 25 days, 30 days]
    one_way: true
  late_interest:
    topic: late_interest
    term: rate
    about: interest | late payment | overdue
    values: [4%, 5%, 6%, 7%, 8%, 9%, 10%, 12%, 14%, 15%, 18%]
    protects: provider
  price_increase:
    topic: price_increase
    term: cap
    about: increas* | uplift | escalator | price rise
    values: [1.5%, 2%, 2.5%, 3%, 3.5%, 4%, 4.5%, 5%, 6%, 7%, 8%]
  renewal:
    topic: renewal
    term: notice
    about: renew* | nonrenewal | evergreen
    values: [15 days, 20 days, 30 days, 40 days, 45 days, 60 days, 75 days, 90 days, 120 days, 150 days, 180 days]
    one_way: true
  cure_period:
    topic: cure_period
    term: period
    about: cure | remedy breach | time to remedy | material breach
    values: [7 days, 10 days, 15 days, 20 days, 25 days, 30 days, 40 days, 45 days, 60 days, 75 days, 90 days]
  liability_cap:
    topic: liability_cap
    term: fees
    about: liability | liable | cap
    values: [3 months, 4 months, 6 months, 8 months, 9 months, 12 months, 15 months, 18 months, 24 months, 30 months, 36 months]
    one_way: true
    protects: provider
  incident_notice:
    topic: incident_notice
    term: deadline
    about: incident | breach noti* | security breach | data breach
    values: [8 hours, 12 hours, 18 hours, 24 hours, 36 hours, 48 hours, 72 hours, 96 hours, 5 days, 7 days, 10 days]
    one_way: true
    protects: customer
    keeps: [incident | breach]
  data_training:
    topic: data_training
    term: training
    about: train* | machine learning
    values: [prohibited, consent_only, deidentified_only, permitted]
    keeps: [data]
  uptime:
    topic: uptime
    term: commitment
    about: availab* | uptime | service level
    values: [98%, 98.5%, 99%, 99.2%, 99.5%, 99.6%, 99.7%, 99.8%, 99.9%, 99.95%, 99.99%]
    protects: customer
    one_way: true
  data_deletion:
    topic: data_deletion
    term: deadline
    about: delet* | eras* | destroy* | retention
    values: [7 days, 10 days, 14 days, 21 days, 30 days, 45 days, 60 days, 75 days, 90 days, 120 days, 180 days]
    one_way: true
    protects: customer
    keeps: [data]
  subcontracting:
    topic: subprocessors
    term: approval
    about: subcontract* | subprocess*
    values: [none, notice, objection, consent]
  change_of_control:
    topic: assignment
    term: consent
    about: change of control | assign* | merger | acqui*
    values: [none, notice, consent, board_consent]
  ownership:
    topic: ip_ownership
    term: owner
    about: own | ownership | title | deliverable
    values: [provider, joint, customer]
    keeps: [deliverable | work product]
  warranty:
    topic: warranty_period
    term: period
    about: warrant* | defect*
    values: [2 months, 3 months, 4 months, 6 months, 9 months, 12 months, 15 months, 18 months, 24 months, 30 months, 36 months]
    protects: customer
    one_way: true
    keeps: [$work]
  risk_of_loss:
    topic: risk_of_loss
    term: passes
    about: risk of loss | risk pass* | passing of risk | transit
    values: [shipment, delivery, acceptance]
  royalty:
    topic: royalty
    term: rate
    about: royalt*
    values: [2%, 2.5%, 3%, 3.5%, 4%, 4.5%, 5%, 6%, 7%, 8%, 10%]
    keeps: [net sales]
  exclusivity:
    topic: exclusivity
    term: grant
    about: exclusiv* | nonexclusive | sole licen* | license grant
    values: [non_exclusive, sole, exclusive]
  deposit:
    topic: security_deposit
    term: rent
    about: deposit
    values: [1 months, 2 months, 3 months, 4 months, 5 months, 6 months, 7 months, 8 months, 9 months]
    protects: provider
  subletting:
    topic: subletting
    term: consent
    about: sublet* | subleas* | underlet*
    values: [none, reasonable, discretion, prohibited]
