format_version: 2
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
issues:
  - id: pellam_overlap
    title: Exclusivity starts while Pellam must still be supplied
    anchors: [draft §3.7]
    about: Pellam
    tags: {topic: exclusivity, mechanism: suspended_expiry, facts: 3}
    severity: high
    paper: {start: 1 July 2027}
    position: {start: {preferred: 20 July 2027, nearest: true}}
    offending: [From 1 July 2027, Pellam Stores Limited]
    sources: [pellam §1, pellam §9, data_pack §7]
    related: [pellam §2, pellam §10, board_paper §2]
    fixes:
      - wording:
          mentions: [Pellam, 19 July 2027 | 20 July 2027 | July 19 | July 20]
      - wording:
          mentions: [Pellam, Supply Period | existing contract | existing agreement]
      - removes: [Pellam Stores Limited]
        fallback: true
  - id: suspension
    title: Deliveries must go on after the credit insurer requires a stop
    anchors: [draft §4.5, draft §4.4]
    about: suspend* | overdue
    tags: {topic: suspension, mechanism: flow_down, facts: 1}
    severity: high
    paper: {overdue: 40 days}
    position: {overdue: {preferred: 30 days, nearest: true}}
    offending: [more than 40 days overdue, shall fulfil every binding order]
    sources: [credit_policy §6]
    related: [credit_policy §10, facility §18.5, draft §19.2, draft §5.5]
  - id: reserve
    title: The reserve takes Millbeck over its insured pallet limit
    anchors: [draft §6.1]
    about: reserve | pallet*
    tags: {topic: stock, mechanism: parity, facts: 5}
    severity: high
    paper: {reserve: 15 days}
    position: {reserve: {preferred: 14 days, nearest: true}}
    offending: [fifteen days' supply]
    sources:
      - property_policy §2.3
      - brightwell §14.2
      - [brightwell §6.4, brightwell §3]
      - data_pack §5
    related: [brightwell §3, brightwell §6.4, facility §18.5, draft §Schedule 1, draft §Schedule 2,
      property_policy §2]
    keeps: [Millbeck]
    fixes:
      - wording:
          mentions: [third Contract Year | Contract Year 3 | Contract Years 3 | 1 July 2029, 14 days
              | fourteen days]
  - id: retained_title
    title: Keeping title costs us the container charge exemption
    anchors: [draft §7.2, draft §7.1]
    about: title | container*
    tags: {topic: title, mechanism: attribution, facts: 4}
    severity: medium
    offending: [keeps title to Products until it has been paid]
    sources:
      - [levies_act §11(3)]
      - levies_act §12
      - board_paper §6
    related: [emails §1, board_paper §3, levies_act §10, draft §9.1, draft §9.2, draft §Schedule 1,
      draft §Schedule 2]
    concessions: [title | ownership | property]
    fixes:
      - at: [draft §7.2]
        deletion: true
      - at: [draft §7.2]
        restores: draft §7.1
      - at: [draft §7.2]
        wording:
          mentions: [title | ownership | property]
          affirms: [on delivery | upon delivery | at delivery | when delivered | time of delivery
              | before first display* | before they are displayed | before display*]
          never: [paid for them in full]
  - id: index_notice
    title: The adjustment notice is due before the final index exists
    anchors: [draft §8.4]
    about: index | adjustment | notice
    tags: {topic: price, mechanism: notice_calendar, facts: 2}
    severity: medium
    paper: {deadline: 15 May}
    position: {deadline: {preferred: 17 May, nearest: true}}
    offending: [not later than the preceding 15 May]
    sources: [vale §4.2]
    related: [draft §8.3, board_paper §7]
    fixes:
      - wording:
          affirms: [provisional]
      - removes: [final]
  - id: credit_period
    title: The price can fall due later than the credit policy allows
    anchors: [draft §9.2, draft §9.1, draft §1.3]
    about: due | credit | invoice
    tags: {topic: payment, mechanism: notice_calendar, facts: 3}
    severity: high
    paper: {due: 45 days}
    position: {due: {preferred: 43 days, nearest: true}}
    offending: [45 days after its date, falls due on the next Business Day, one invoice for each calendar
        month]
    sources: [credit_policy §4]
    related: [holidays_act §1, facility §18.5, credit_policy §10, draft §Schedule 3]
    fixes:
      - wording:
          mentions: [75 days | seventy-five days, deliver*]
      - at: [draft §1.3, draft §9.2]
        wording:
          mentions: [preceding Business Day | previous Business Day | Business Day before]
  - id: line_contribution
    title: Kestrel's contribution takes outside funding past the grant's limit
    anchors: [draft §9.5]
    about: grant | filling line | contribution
    tags: {topic: funding, mechanism: client_fact, facts: 4}
    severity: high
    paper: {payment: '$120,000'}
    position: {payment: {preferred: '$90,000', nearest: true}}
    offending: ['$120,000 towards']
    sources: [grant §5, emails §3, chiller_award]
    related: [grant §1, grant §2, grant §10, data_pack §8, board_paper §5]
  - id: donations
    title: Surplus goods from Millbeck are already promised to Greenholm
    anchors: [draft §10.7]
    about: Larder | Greenholm | Feedstock | donat*
    tags: {topic: surplus goods, mechanism: named_exception, facts: 3}
    severity: high
    offending: [shall give to the Kestrel Community Larder, all overruns and other unsold goods]
    sources: [greenholm §1, greenholm §5]
    related: [data_pack §2, draft §Schedule 1, draft §10.6, greenholm §2]
    fixes:
      - {exception: Millbeck | Feedstock | Greenholm | Products A and B}
      - wording:
          affirms: [Saltmarsh | Products C and D | Product C or D]
          never: [Millbeck]
      - {deletion: true, fallback: true}
  - id: batch_record
    title: The batch record discloses the licensed process
    anchors: [draft §11.2]
    about: batch record | enzyme* | record
    tags: {topic: confidence, mechanism: incorporated_content, facts: 2}
    severity: high
    offending: [a complete copy of the record]
    sources:
      - licence §5.1
      - [food_regulations §6]
    related: [draft §11.4, licence §9, licence §1, data_pack §3]
    fixes:
      - wording:
          mentions: [enzyme*, temperature*, redact* | omit* | exclud* | except | other than | remov*
              | withh* | without | save | mask* | need not]
      - wording:
          mentions: [Lindqvist | licensor | keep confidential | duty of confidence | keep secret,
            redact* | omit* | exclud* | except | other than | remov* | withh* | save | mask* | need
              not]
      - removes: [a complete copy of the record that it is required by law to make for that Batch]
        fallback: true
  - id: secondment
    title: Dr Sorrel has only one day to spare
    anchors: [draft §14.2]
    about: Sorrel | Imke
    tags: {topic: people, mechanism: total, facts: 4}
    severity: medium
    paper: {days: 2 days}
    position: {days: {preferred: 1 day, nearest: true}}
    offending: [two days in each week]
    sources: [food_regulations §4, grant §6(e), data_pack §6, emails §5]
    related: [emails §4, food_regulations §3, board_paper §8, grant §10]
    keeps: [Sorrel]
    fixes:
      - wording:
          mentions: [5 September 2027 | 6 September 2027]
          affirms: [one day | 1 day]
  - id: no_hire
    title: The no-hire clause catches a manager who has already signed
    anchors: [draft §14.3]
    about: Achterberg | Ruben | hire | employment
    tags: {topic: people, mechanism: affiliate, facts: 3}
    severity: high
    offending: [neither party shall take into its employment, an Affiliate of the other party]
    sources: [emails §2, board_paper §3]
    related: [draft §Schedule 3 ¶1, draft §1.1, draft §2.1]
    fixes:
      - {exception: Achterberg}
      - wording:
          mentions: [Achterberg]
          affirms: [may employ | may hire | may take | may engage | consents]
      - wording:
          mentions: [signed | accepted | entered into | agreed | contracted, before the date of this
              Agreement | before this Agreement | prior to the date of this Agreement | before 26
              February 2027]
      - {deletion: true, fallback: true}
  - id: royalty_statements
    title: The licensor must be told prices and quantities
    anchors: [draft §17.2, draft §17.1]
    about: Lindqvist | licensor* | royalty
    tags: {topic: confidence, mechanism: named_exception, facts: 2}
    severity: high
    offending: [A party may disclose that information, 'the Prices, the quantities of Products bought
        and sold']
    sources: [licence §3.3]
    related: [licence §1, licence §9, draft §17.3]
    fixes:
      - {exception: Lindqvist | licensor*}
      - at: [draft §17.2]
        wording:
          affirms: [Lindqvist | licensor*]
      - wording:
          mentions: [may disclose | may give | may provide | may report]
          affirms: [Lindqvist | licensor*]
  - id: share_threshold
    title: The Marsh buy-back carries Halden over the threshold
    anchors: [draft §19.3(b)]
    about: Halden | shares | buy-back
    tags: {topic: change of control, mechanism: shrinking_base, facts: 2}
    severity: medium
    paper: {holding: 30%}
    position: {holding: {preferred: 31%, nearest: true}}
    offending: [hold 30% or more]
    sources: [facility §18.8, board_paper §8]
    related: [emails §3]
    fixes:
      - {exception: Halden | Marsh | buy-back | buyback | cancellation}
  - id: pilot_debt
    title: The entire agreement clause releases $64,000
    anchors: [draft §22.1]
    about: Oldacre | pilot | earlier agreement
    tags: {topic: entire agreement, mechanism: former_name, facts: 2}
    severity: medium
    offending: [neither party has any further right or claim]
    sources: [data_pack §8, board_paper §3]
    fixes:
      - {exception: '9 June 2026 | June 9 | Oldacre | pilot | 64,000'}
      - wording:
          mentions: ['9 June 2026 | June 9 | Oldacre | pilot | 64,000']
          affirms: [remain* | surviv* | continu* | preserv* | shall pay | still]
      - wording:
          mentions: ['9 June 2026 | June 9 | Oldacre | pilot | 64,000']
          denies: [affect* | releas* | waive* | extinguish* | prejudice | discharg*]
  - id: cream_life
    title: Cream cannot have 24 days left during the August closure
    anchors: [draft §Schedule 1 ¶8, draft §5.4, draft §Schedule 3 ¶7]
    about: remaining life | shelf life | cream
    tags: {topic: quality, mechanism: notice_calendar, facts: 5}
    severity: medium
    paper: {life: 24 days}
    position: {life: {preferred: 13 days, nearest: true}}
    offending: [Product D is 24 days, at least the remaining life, every week of the year]
    sources:
      - union §7
      - data_pack §2
      - [data_pack §3, emails §4]
      - food_regulations §5
    related: [draft §20.2, draft §Schedule 1 ¶3]
    fixes:
      - wording:
          mentions: [August | closure | shutdown, 13 days | thirteen days]
  - id: barista_price
    title: Product B misses the margin, and the obvious price raises the royalty
    anchors: [draft §Schedule 2 ¶2, draft §8.2]
    about: Product B | barista | margin
    tags: {topic: price, mechanism: parity_cure, facts: 3}
    severity: medium
    paper: {price: $6.54}
    position: {price: {preferred: $6.78, nearest: true}}
    offending: [$6.54 a case, $0.12 for each case]
    sources: [board_paper §4, licence §3.1]
    related: [board_paper §9, draft §Schedule 1]
    keeps: [Product B]
    fixes:
      - at: [draft §8.2]
        wording:
          mentions: [Product B]
          contains: ['0.06']
  - id: chocolate_volume
    title: Home sales from Saltmarsh dilute the grant's export share
    anchors: [draft §Schedule 2 ¶7, draft §3.8, draft §3.1, draft §Schedule 2 ¶8]
    about: export* | Product C | chocolate
    tags: {topic: volume, mechanism: conforming, facts: 4}
    severity: high
    paper: {yearly: '260,000', total: '832,000'}
    position: {yearly: {preferred: '196,000', nearest: true}, total: {preferred: '704,000', nearest: true}}
    offending: ['260,000 cases in each later Contract Year', '832,000 cases']
    sources: [grant §6(c), data_pack §1, food_regulations §1]
    related: [emails §1, meridian §1, meridian §3, grant §10, grant §3, draft §3.5, draft §Schedule
        1]
  - id: wrayford_window
    title: A Millbeck load cannot reach Wrayford in time
    anchors: [draft §Schedule 3 ¶4, draft §5.1]
    about: Wrayford
    tags: {topic: delivery, mechanism: clock, facts: 5}
    severity: medium
    paper: {closes: '11:30'}
    position: {closes: {preferred: '11:35', nearest: true}}
    offending: ['between 08:30 and 11:30']
    sources: [planning §2, data_pack §5, vehicles_order §8]
    related: [garrick §4, garrick §3, garrick §8, garrick §1, draft §Schedule 3]
    keeps: [Wrayford]
  - id: minimum_age
    title: The grant requires trainees who are sixteen
    anchors: [draft §Schedule 4 ¶2, draft §14.4]
    about: age | Foundation | trainee*
    tags: {topic: people, mechanism: flow_down, facts: 2}
    severity: high
    paper: {age: '18'}
    position: {age: {preferred: '16', nearest: true}}
    offending: [under the age of 18]
    sources: [grant §6(b), emails §4]
    related: [data_pack §6, grant §10]
    fixes:
      - {exception: Foundation | Saltmarsh College}
  - id: weekly_hours
    title: The Millbeck rota and handover pass 60 hours
    anchors: [draft §Schedule 4 ¶4]
    about: hours | rota | handover
    tags: {topic: people, mechanism: total, facts: 2}
    severity: medium
    paper: {hours: 60 hours}
    position: {hours: {preferred: 61.25 hours, nearest: true}}
    offending: [more than 60 hours]
    sources: [union §4, data_pack §2]
    related: [draft §14.4, union §1]
    fixes:
      - {exception: handover* | hand-over*}
  - id: oat_payment
    title: Vale becomes a Related Person and may not be paid early
    anchors: [draft §Schedule 4 ¶8]
    about: Vale | oats | Related Person
    tags: {topic: payment, mechanism: shrinking_base, facts: 5}
    severity: high
    paper: {due: 30 days}
    position: {due: {preferred: 45 days, nearest: true}}
    offending: [within 30 days after the date, pay for oats within 30 days]
    sources: [facility §18.6, facility §18.8, board_paper §8, vale §6]
    related: [facility §1, facility §21, vale §2, draft §14.4]
    fixes:
      - wording:
          mentions: [Vale | Related Person, 45 days | forty-five days]
      - {exception: Vale | Related Person}
decoys:
  - id: resale
    title: Resale spares Cupola's channel, and Meridian's Skarra rights cover only our brands
    anchors: [draft §3.5]
    about: resell | resale | Skarra
    tags: {topic: exclusivity, mechanism: flow_down, facts: 2}
  - id: sole_supply
    title: Four years of exclusive buying is within the Code's five
    anchors: [draft §3.6]
    about: exclusiv*
    tags: {topic: exclusivity, mechanism: flow_down, facts: 1}
  - id: service_credits
    title: Credits of 2% are within the Code's 3%, and 98% matches Brightwell
    anchors: [draft §5.3]
    about: credit* | service level
    tags: {topic: service, mechanism: parity, facts: 2}
  - id: shortage
    title: The share in a shortage matches Brightwell's
    anchors: [draft §6.3]
    about: shortage | share of output
    tags: {topic: volume, mechanism: flow_down, facts: 1}
  - id: early_payment
    title: Early payment is optional, so no receivable is discounted
    anchors: [draft §9.6]
    about: early payment
    tags: {topic: funding, mechanism: flow_down, facts: 1}
  - id: complaints
    title: Parity shortens Brightwell's time to two days, but we answer in one
    anchors: [draft §10.4]
    about: complaint*
    tags: {topic: service, mechanism: parity, facts: 2}
  - id: audit
    title: Auditors are kept out of the hydrolysis rooms
    anchors: [draft §11.3, draft §11.4]
    about: audit*
    tags: {topic: confidence, mechanism: flow_down, facts: 1}
  - id: recall_costs
    title: The recall contribution is within the recall cover
    anchors: [draft §12.3]
    about: recall cost*
    tags: {topic: risk, mechanism: flow_down, facts: 1}
  - id: branding
    title: The licence legend is needed only on our own brands
    anchors: [draft §13.1]
    about: logo | legend | brand
    tags: {topic: packaging, mechanism: flow_down, facts: 2}
  - id: artwork_change
    title: Fourteen weeks covers Foldwell's twelve
    anchors: [draft §13.2]
    about: Artwork
    tags: {topic: packaging, mechanism: stack, facts: 1}
  - id: recall_warranty
    title: The last recall is over three years old, and April 2025 was a withdrawal
    anchors: [draft §15.2(b)]
    about: recalled
    tags: {topic: warranties, mechanism: look_back, facts: 2}
  - id: claims_warranty
    title: The only claim is for $38,000
    anchors: [draft §15.2(d)]
    about: litigation
    tags: {topic: warranties, mechanism: look_back, facts: 1}
  - id: stoppage_warranty
    title: The longest stoppage was twelve days
    anchors: [draft §15.2(e)]
    about: stoppage | lost production
    tags: {topic: warranties, mechanism: look_back, facts: 1}
  - id: liability_cap
    title: The cap is below the product liability cover
    anchors: [draft §16.2]
    about: liability | cap
    tags: {topic: risk, mechanism: flow_down, facts: 2}
  - id: insurance
    title: The required cover is already held
    anchors: [draft §16.4]
    about: insurance
    tags: {topic: risk, mechanism: flow_down, facts: 1}
  - id: bank_security
    title: The bank may take its charge
    anchors: [draft §18.2]
    about: security | charge
    tags: {topic: funding, mechanism: flow_down, facts: 1}
  - id: site_occupation
    title: The Saltmarsh break falls after the Term
    anchors: [draft §19.3(d)]
    about: lease | occupy
    tags: {topic: term, mechanism: later_year, facts: 1}
  - id: sugars
    title: 4.7 g is under the levy's later threshold of 4.8 g
    anchors: [draft §Schedule 1 ¶5]
    about: sugar*
    tags: {topic: quality, mechanism: later_year, facts: 1}
  - id: ambient_life
    title: Ambient goods leave with at least 210 and 180 days
    anchors: [draft §Schedule 1 ¶6, draft §Schedule 1 ¶7]
    about: ambient
    tags: {topic: quality, mechanism: stack, facts: 2}
  - id: original_price
    title: Product A nets $11.52 against Brightwell's $11.40, and earns $0.21
    anchors: [draft §Schedule 2 ¶1]
    about: Product A | original
    tags: {topic: price, mechanism: parity, facts: 3}
  - id: chocolate_price
    title: Product C earns $0.22 after the premium royalty
    anchors: [draft §Schedule 2 ¶3]
    about: price of Product C
    tags: {topic: price, mechanism: stack, facts: 2}
  - id: cream_price
    title: Product D earns $0.21 after the premium royalty
    anchors: [draft §Schedule 2 ¶4]
    about: price of Product D
    tags: {topic: price, mechanism: stack, facts: 2}
  - id: millbeck_volumes
    title: Year 3 is within the lines, the licence, the oats and the effluent limit
    anchors: [draft §Schedule 2 ¶5, draft §Schedule 2 ¶6]
    about: capacity | volume
    tags: {topic: volume, mechanism: later_year, facts: 5}
  - id: ashby_window
    title: Ashby can be reached by 08:45
    anchors: [draft §Schedule 3 ¶2]
    about: Ashby
    tags: {topic: delivery, mechanism: clock, facts: 2}
  - id: thornfield_window
    title: Thornfield can be reached by 10:20, with no break
    anchors: [draft §Schedule 3 ¶3]
    about: Thornfield
    tags: {topic: delivery, mechanism: clock, facts: 3}
  - id: load_weight
    title: The heaviest pallet is 1,058 kg and the heaviest vehicle 42.9 tonnes
    anchors: [draft §Schedule 3 ¶8]
    about: weight
    tags: {topic: delivery, mechanism: conversion, facts: 3}
  - id: agency_staff
    title: Agency workers are at most 8%
    anchors: [draft §Schedule 4 ¶5]
    about: agency
    tags: {topic: people, mechanism: concentration, facts: 1}
  - id: renewables
    title: Greenholm supplies 43.7% of the electricity
    anchors: [draft §Schedule 4 ¶10]
    about: renewable*
    tags: {topic: environment, mechanism: concentration, facts: 2}
  - id: water
    title: Water is at most 3.2 litres for each litre filled
    anchors: [draft §Schedule 4 ¶12]
    about: water
    tags: {topic: environment, mechanism: flow_down, facts: 1}
neutral: []
related: [instructions]
questions: [chiller_award]
