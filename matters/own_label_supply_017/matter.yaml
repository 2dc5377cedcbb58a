format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
matter_id: own_label_supply_017
title: An own-label supply agreement against an oat drink maker's file
practice_area: commercial supply
role: Counsel to Tarnbrook Oat Company Limited, the Supplier
assignment: Review Kestrel's draft against the client's objectives and its file. Report each conflict
  with its sources, and redline it to the nearest value that works.
parties:
  client: {names: [Supplier, Tarnbrook Oat Company Limited, Tarnbrook], roles: [provider]}
  counterparty: {names: [Customer, Kestrel Markets Limited, Kestrel], roles: [customer]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Instructions to counsel, kind: guidance}
  - {id: draft, path: documents/draft.md, title: Own-Label Manufacturing and Supply Agreement, kind: paper}
  - {id: facility, path: documents/facility.md, title: 'Facility Agreement with Northern Counties
      Bank plc, dated 14 January 2025', kind: background}
  - {id: credit_policy, path: documents/credit_policy.md, title: Trade credit policy TC-88213 (Merchants
      Mutual), kind: background}
  - {id: property_policy, path: documents/property_policy.md, title: Combined commercial policy CC-40577
      (Aldermark General), kind: background}
  - {id: brightwell, path: documents/brightwell.md, title: 'Supply Agreement with Brightwell Grocers
      Limited, dated 20 May 2024', kind: background}
  - {id: pellam, path: documents/pellam.md, title: 'Own-Label Agreement with Pellam Stores Limited,
      dated 6 June 2024', kind: background}
  - {id: meridian, path: documents/meridian.md, title: 'Overseas Distribution Agreement with Meridian
      Trading Limited, dated 3 March 2025', kind: background}
  - {id: cupola, path: documents/cupola.md, title: 'Foodservice Agreement with Cupola Foodservice
      Limited, dated 11 September 2025', kind: background}
  - {id: licence, path: documents/licence.md, title: 'Process Licence from Lindqvist Bioprocess AB,
      dated 1 February 2022', kind: background}
  - {id: vale, path: documents/vale.md, title: 'Oat Supply Contract with Vale Growers Co-operative
      Limited, dated 8 August 2023', kind: background}
  - {id: foldwell, path: documents/foldwell.md, title: 'Carton Supply Agreement with Foldwell Packaging
      Limited, dated 17 April 2025', kind: background}
  - {id: garrick, path: documents/garrick.md, title: 'Haulage Agreement with Garrick Transport Limited,
      dated 2 October 2025', kind: background}
  - {id: greenholm, path: documents/greenholm.md, title: 'Energy Agreement with Greenholm Biogas Limited,
      dated 28 June 2023', kind: background}
  - {id: grant, path: documents/grant.md, title: 'Grant Agreement with the Coastal Development Agency,
      dated 12 November 2025', kind: background}
  - {id: lease, path: documents/lease.md, title: 'Lease of Unit 2, Harbour Estate, Saltmarsh, dated
      25 March 2021', kind: background}
  - {id: planning, path: documents/planning.md, title: 'Planning Agreement with Millbeck District
      Council, dated 9 September 2019', kind: background}
  - {id: union, path: documents/union.md, title: 'Collective Agreement with the Food and Allied Workers''
      Union, dated 1 April 2026', kind: background}
  - {id: food_regulations, path: documents/food_regulations.md, title: Food Processing Regulations
      2021, kind: background}
  - {id: levies_act, path: documents/levies_act.md, title: Drinks Containers and Levies Act 2024,
    kind: background}
  - {id: grocery_code, path: documents/grocery_code.md, title: Grocery Supply Code 2022, kind: background}
  - {id: vehicles_order, path: documents/vehicles_order.md, title: Goods Vehicles Order 2018, kind: background}
  - {id: holidays_act, path: documents/holidays_act.md, title: Public Holidays Act 1998, kind: background}
  - {id: board_paper, path: documents/board_paper.md, title: 'Board paper 27/03: the Kestrel contract',
    kind: background}
  - {id: data_pack, path: documents/data_pack.md, title: Operations and finance data pack, kind: background}
  - {id: emails, path: documents/emails.md, title: 'Management email thread, January and February
      2027', kind: background}
budgets: {steps: 150, client_questions: 6, escalations: 0}
tags: {difficulty: conflicts, length: long}
provenance: {origin: authored, synthetic: true, notice: Model-written and model-labelled. The parties
    and the law are invented.}
