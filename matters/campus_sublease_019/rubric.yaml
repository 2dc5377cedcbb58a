format_version: 2
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
issues:
- id: term_end
  title: The term outlasts the head lease break
  anchors: [draft §2.1]
  tags: {topic: term, mechanism: variation, facts: 3}
  severity: medium
  paper: {figure: '2033-09-30'}
  position:
    figure: {preferred: '2033-06-10', nearest: true}
  offending: [30 September 2033]
  sources: [head_lease §6.2, variations §3, board §2]
  related: [head_lease §6.1, bank §1.2]
- id: early_access
  title: Access is promised before Tessel leaves
  anchors: [draft §2.3]
  tags: {topic: possession, mechanism: suspended_expiry, facts: 3}
  severity: high
  paper: {figure: '2027-05-03'}
  position:
    figure: {preferred: '2027-05-17', nearest: true}
  offending: [3 May 2027]
  sources:
  - [tessel §5, tessel §2]
  - facilities §1
  related: [tessel §1, tessel §2, tessel §5, facilities §6]
- id: parking
  title: More cars than the head lease allows
  anchors: [draft §3.2]
  tags: {topic: parking, mechanism: total, facts: 5}
  severity: high
  paper: {figure: '22'}
  position:
    figure: {preferred: '16', nearest: true}
  offending: [22 cars]
  sources:
  - [variations §2, head_lease §1.3]
  - pipit §2.1
  - osier §2.1
  - board §3
  related: [head_lease §1.3, variations §2]
- id: nitrogen
  title: Dewars cannot be back in time
  anchors: [draft §3.4]
  tags: {topic: services, mechanism: clock, facts: 4}
  severity: high
  paper: {figure: '08:15'}
  position:
    figure: {preferred: '08:35', nearest: true}
  offending: ['08:15']
  sources:
  - permits §1.2
  - [contracts §3.2, contracts §3.3]
  - facilities §5
  related: [contracts §3.1, contracts §3.2, contracts §3.3, head_lease §3.5, safety §3]
- id: rent
  title: The rent is below the head lease floor
  anchors: [draft §4.1, draft §Schedule 1 ¶2]
  tags: {topic: rent, mechanism: conforming, facts: 3}
  severity: high
  paper: {figure: USD 400, schedule: USD 460000}
  position:
    figure: {preferred: USD 410, nearest: true}
    schedule: {preferred: USD 471500, nearest: true}
  offending: [$400, '$460,000']
  sources: [head_lease §5.2, variations §5, variations §6]
  related: [head_lease §1.2, head_lease §2.1, head_lease §5.1, board §1, draft §1.3]
- id: rent_free
  title: The rent-free period sets off a credit to Osier
  anchors: [draft §4.3]
  tags: {topic: rent, mechanism: parity, facts: 4}
  severity: medium
  paper: {figure: 7 months}
  position:
    figure: {preferred: 6 months, nearest: true}
  offending: [7 months]
  sources: [osier §4.2, board §8, facilities §6]
  related: [osier §1.2, head_lease §5.2]
- id: contribution
  title: The contribution passes the bank's group limit
  anchors: [draft §4.5]
  tags: {topic: incentives, mechanism: affiliate, facts: 3}
  severity: high
  paper: {figure: USD 180000}
  position:
    figure: {preferred: USD 155000, nearest: true}
  offending: ['$180,000']
  sources: [bank §2.3, facilities §7, quillon §3]
  related: [bank §1.3, quillon §2]
- id: deposit
  title: The deposit is too small for this subtenant
  anchors: [draft §4.6]
  tags: {topic: deposit, mechanism: threshold, facts: 2}
  severity: high
  paper: {figure: 3 months}
  position:
    figure: {preferred: 6 months, nearest: true}
  offending: [3 months]
  sources: [bank §2.4, quillon §4]
  related: [bank §1.3]
- id: zebrafish
  title: Fish may not be kept on the site
  anchors: [draft §5.2]
  tags: {topic: use, mechanism: prohibition, facts: 1}
  severity: high
  offending: [keep and breed live zebrafish]
  sources: [permits §1.4]
  related: [head_lease §3.5, quillon §1, fitout §2]
  fixes:
  - {deletion: true}
  - wording:
      denies: [keep | breed]
      mentions: [zebrafish | fish | vertebrate*]
      never: [keep | breed]
- id: electricity
  title: The supply runs short in 2029
  anchors: [draft §6.1]
  tags: {topic: services, mechanism: later_year, facts: 4}
  severity: high
  paper: {figure: '240'}
  position:
    figure: {preferred: '200', nearest: true}
  offending: [240 kVA]
  sources: [contracts §1.1, board §4, pipit §2.2, osier §2.2]
- id: shutdown_notice
  title: More notice than the network gives
  anchors: [draft §6.5]
  tags: {topic: services, mechanism: flow_down, facts: 2}
  severity: medium
  paper: {figure: 21 days}
  position:
    figure: {preferred: 14 days, nearest: true}
  offending: [21 days]
  sources: [contracts §1.2]
  related: [contracts §2]
- id: autoclave
  title: The autoclave charge is under cost plus ten per cent
  anchors: [draft §6.7]
  tags: {topic: charges, mechanism: stack, facts: 4}
  severity: medium
  paper: {figure: USD 41}
  position:
    figure: {preferred: USD 44, nearest: true}
  offending: [$41]
  sources: [board §7, contracts §6.1, contracts §5.2, facilities §4]
- id: headcount
  title: Too many people for two stairs
  anchors: [draft §7.2]
  tags: {topic: fire safety, mechanism: threshold, facts: 3}
  severity: high
  paper: {figure: '75'}
  position:
    figure: {preferred: '62', nearest: true}
  offending: [75 people]
  sources: [permits §2.3, facilities §2, board §3]
  related: [head_lease §3.5]
- id: solvents
  title: Solvent above the insurer's limit
  anchors: [draft §7.3]
  tags: {topic: insurance, mechanism: client_fact, facts: 4}
  severity: high
  paper: {figure: '600'}
  position:
    figure: {preferred: '400', nearest: true}
  offending: [600 litres]
  sources: [contracts §7.2, board §5, pipit §2.3, osier_solvent_allowance]
  related: [osier §2.4, emails §4, estate §3.2]
- id: effluent
  title: Effluent above the discharge consent
  anchors: [draft §7.5]
  tags: {topic: drainage, mechanism: conversion, facts: 4}
  severity: high
  paper: {figure: '9000'}
  position:
    figure: {preferred: '7000', nearest: true}
  offending: ['9,000 litres']
  sources: [permits §3.1, board §5, pipit §2.4, osier §2.3]
  related: [head_lease §3.5]
- id: flue_works
  title: The roof cannot be cut so soon
  anchors: [draft §8.3]
  tags: {topic: works, mechanism: notice_calendar, facts: 3}
  severity: high
  paper: {figure: '2027-06-21'}
  position:
    figure: {preferred: '2027-06-23', nearest: true}
  offending: [21 June 2027]
  sources: [head_lease §4.2, emails §2, facilities §8]
  related: [head_lease §7.1]
- id: outside_sign
  title: An outside sign is forbidden
  anchors: [draft §8.5]
  tags: {topic: signs, mechanism: variation, facts: 2}
  severity: high
  offending: [on the north elevation of the Building]
  sources: [head_lease §3.4]
  related: [variations §4]
  keeps: [directory board, lobby]
  fixes:
  - removes: [on the north elevation of the Building]
  - {exception: north elevation | outside | exterior}
  - wording:
      denies: [outside | exterior | external]
      never: [north elevation]
- id: assignment_time
  title: Consent is deemed before the bank need answer
  anchors: [draft §9.2]
  tags: {topic: dealings, mechanism: stack, facts: 2}
  severity: high
  paper: {figure: 25 business days}
  position:
    figure: {preferred: 30 business days, nearest: true}
  offending: [25 business days]
  sources: [head_lease §5.4, bank §2.5]
  related: [bank §1.3]
- id: group_sharing
  title: Sharing would admit a company that Pipit has barred
  anchors: [draft §9.3]
  tags: {topic: dealings, mechanism: former_name, facts: 3}
  severity: high
  offending: [any company that is in its Group]
  sources: [pipit §3.3, quillon §3]
  related: [emails §3, quillon §2, head_lease §5.5, draft §1.1]
  keeps: [Group]
  fixes:
  - {exception: Brightmere | Harlow Assay | 408812}
  - wording:
      denies: [Brightmere | Harlow Assay]
- id: first_offer
  title: Osier has first call on the Annexe
  anchors: [draft §10.3]
  tags: {topic: options, mechanism: named_exception, facts: 2}
  severity: high
  offending: [any other part of the Building]
  sources: [osier §3.1]
  related: [board §6, emails §5, draft §1.1]
  keeps: [offer]
  fixes:
  - {exception: Annexe | Annex | Osier}
  - wording:
      mentions: [subject to, Osier]
decoys:
- id: sublet_area
  title: Four sublettings come to 2,350 of the 2,500 square metres allowed
  anchors: [draft §1.3]
  tags: {topic: area, mechanism: total, facts: 5}
  paper: {figure: '1150'}
  position:
    figure: {preferred: '1150', nearest: true}
- id: subtenant_break
  title: The break falls just after the bank's 48 months
  anchors: [draft §2.2]
  tags: {topic: term, mechanism: flow_down, facts: 1}
  paper: {figure: '2031-07-01'}
  position:
    figure: {preferred: '2031-07-01', nearest: true}
- id: cycles
  title: Exactly 18 of the 60 stands are free
  anchors: [draft §3.1]
  tags: {topic: parking, mechanism: total, facts: 4}
  paper: {figure: '18'}
  position:
    figure: {preferred: '18', nearest: true}
- id: access_hours
  title: The planning hours bind vehicles, not staff
  anchors: [draft §3.3]
  about: all hours | hours of access | night
  tags: {topic: use, mechanism: prohibition, facts: 2}
- id: seminar_room
  title: Pipit's parity starts only above five days
  anchors: [draft §3.5]
  tags: {topic: services, mechanism: parity, facts: 1}
  paper: {figure: 4 days}
  position:
    figure: {preferred: 4 days, nearest: true}
- id: post
  title: The post reaches the floor at 10:20
  anchors: [draft §3.6]
  tags: {topic: services, mechanism: clock, facts: 3}
  paper: {figure: '10:30'}
  position:
    figure: {preferred: '10:30', nearest: true}
- id: rent_review
  title: The 2023 deed allows reviews up to five years apart
  anchors: [draft §4.2]
  tags: {topic: rent, mechanism: variation, facts: 2}
  paper: {figure: 3 years}
  position:
    figure: {preferred: 3 years, nearest: true}
- id: fruit_flies
  title: Flies are not vertebrates
  anchors: [draft §5.3]
  about: flies | insectary
  tags: {topic: use, mechanism: prohibition, facts: 1}
- id: standby_power
  title: The generator has 50 kW to spare
  anchors: [draft §6.2]
  tags: {topic: services, mechanism: total, facts: 3}
  paper: {figure: '45'}
  position:
    figure: {preferred: '45', nearest: true}
- id: fume_cupboards
  title: Eight connections remain even from 2029
  anchors: [draft §6.3]
  tags: {topic: services, mechanism: later_year, facts: 4}
  paper: {figure: '8'}
  position:
    figure: {preferred: '8', nearest: true}
- id: goods_lift
  title: A signed letter halved the response to four hours
  anchors: [draft §6.4]
  tags: {topic: services, mechanism: variation, facts: 2}
  paper: {figure: 6 hours}
  position:
    figure: {preferred: 6 hours, nearest: true}
- id: clinical_waste
  title: The round has 140 kilograms to spare
  anchors: [draft §6.6]
  tags: {topic: services, mechanism: later_year, facts: 3}
  paper: {figure: '120'}
  position:
    figure: {preferred: '120', nearest: true}
- id: purified_water
  title: The charge is exactly cost plus ten per cent
  anchors: [draft §6.8]
  tags: {topic: charges, mechanism: stack, facts: 3}
  paper: {figure: USD 0.55}
  position:
    figure: {preferred: USD 0.55, nearest: true}
- id: containment
  title: The 2023 deed permits level 2
  anchors: [draft §7.1]
  about: containment | biological agents
  tags: {topic: use, mechanism: variation, facts: 2}
- id: floor_loading
  title: The second floor is the stronger one
  anchors: [draft §7.4]
  tags: {topic: use, mechanism: flow_down, facts: 1}
  paper: {figure: '4.5'}
  position:
    figure: {preferred: '4.5', nearest: true}
- id: cylinders
  title: Exactly 12 places in the cage are free
  anchors: [draft §7.6]
  tags: {topic: fire safety, mechanism: total, facts: 4}
  paper: {figure: '12'}
  position:
    figure: {preferred: '12', nearest: true}
- id: lobby_works
  title: Notice runs out on 18 May and Tessel has gone
  anchors: [draft §8.2]
  tags: {topic: works, mechanism: notice_calendar, facts: 3}
  paper: {figure: '2027-05-24'}
  position:
    figure: {preferred: '2027-05-24', nearest: true}
- id: crane
  title: Cranes may work on Saturday morning
  anchors: [draft §8.4]
  about: crane
  tags: {topic: works, mechanism: clock, facts: 2}
- id: collaborator
  title: Harlow Analytics is not Harlow Assay
  anchors: [draft §9.4]
  about: Harlow Analytics | collaborator
  tags: {topic: dealings, mechanism: former_name, facts: 2}
- id: liability_cover
  title: Two policies together give the sum
  anchors: [draft §10.2]
  tags: {topic: insurance, mechanism: total, facts: 2}
  paper: {figure: USD 10000000}
  position:
    figure: {preferred: USD 10000000, nearest: true}
related: [instructions]
questions: [osier_solvent_allowance]
