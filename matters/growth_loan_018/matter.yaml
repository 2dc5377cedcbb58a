format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
matter_id: growth_loan_018
title: A secured loan against a veterinary group's file
practice_area: lending
role: Counsel to Fernhollow Veterinary Group Limited, the Borrower
assignment: Review Stannary's draft against the board's aims and the client's file. Report each conflict
  with its sources, and redline it to the nearest value that works.
parties:
  client: {names: [Borrower, Fernhollow Veterinary Group Limited, Fernhollow], roles: [borrower, customer]}
  counterparty: {names: [Lender, Stannary Credit Partners Limited, Stannary], roles: [lender, provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Instructions to counsel, kind: guidance}
  - {id: draft, path: documents/draft.md, title: Senior Secured Facilities Agreement, kind: paper}
  - {id: notes, path: documents/notes.md, title: Note Instrument dated 1 July 2025, kind: background}
  - {id: notes_deed, path: documents/notes_deed.md, title: Supplemental Deed dated 4 December 2026,
    kind: background}
  - {id: halcyon_letters, path: documents/halcyon_letters.md, title: Correspondence with Halcyon Mutual
      Assurance, kind: background}
  - {id: shareholders, path: documents/shareholders.md, title: Shareholders' Agreement dated 18 March
      2024, kind: background}
  - {id: harrowby, path: documents/harrowby.md, title: 'Agreement for the sale of the Harrowby Referral
      Centre, dated 2 November 2026', kind: background}
  - {id: pennock, path: documents/pennock.md, title: 'Agreement for the sale of the Pennock Animal
      Clinic, dated 20 November 2026', kind: background}
  - {id: lease_wexcombe, path: documents/lease_wexcombe.md, title: 'Lease of the Animal Hospital,
      The Maltings, Wexcombe, dated 17 December 2021', kind: background}
  - {id: lease_dunlin, path: documents/lease_dunlin.md, title: 'Lease of 61 Dunlin Road, Eastmere,
      dated 29 September 2020', kind: background}
  - {id: lease_marlpit, path: documents/lease_marlpit.md, title: 'Lease of Unit 5, Station Yard, Marlpit,
      dated 25 June 2020', kind: background}
  - {id: equipment, path: documents/equipment.md, title: 'Master Equipment Lease with Corvid Asset
      Finance, dated 8 April 2023', kind: background}
  - {id: cards, path: documents/cards.md, title: 'Merchant Agreement with Tillbridge Payments Limited,
      dated 12 August 2025', kind: background}
  - {id: wholesaler, path: documents/wholesaler.md, title: 'Supply Terms with Meadowvale Veterinary
      Wholesale, dated 1 February 2026', kind: background}
  - {id: care_plan, path: documents/care_plan.md, title: 'Fernhollow Care Plan: members'' terms, 2027
      edition', kind: background}
  - {id: practices_act, path: documents/practices_act.md, title: Veterinary Practices Act 2019, kind: background}
  - {id: broker, path: documents/broker.md, title: 'Engagement letter from Ashgrove Debt Advisory,
      4 October 2027', kind: background}
  - {id: treasury_policy, path: documents/treasury_policy.md, title: 'Treasury policy, adopted by
      the board on 9 September 2027', kind: background}
  - {id: board_paper, path: documents/board_paper.md, title: 'Board paper 28/02: refinancing', kind: background}
  - {id: minutes, path: documents/minutes.md, title: 'Minutes of the board, 20 January 2028', kind: background}
  - {id: audit_letter, path: documents/audit_letter.md, title: 'Letter from Pryor Whitlock, auditors,
      15 November 2027', kind: background}
  - {id: accounts, path: documents/accounts.md, title: Management accounts for February 2028, kind: background}
  - {id: plan, path: documents/plan.md, title: 'Five-year plan, 2028 to 2033', kind: background}
  - {id: estate, path: documents/estate.md, title: Estate and compliance register, kind: background}
  - {id: emails, path: documents/emails.md, title: 'Management emails, February and March 2028', kind: background}
  - {id: westmark, path: documents/westmark.md, title: 'Facility letter from Westmark Bank, dated
      11 May 2023', kind: background}
  - {id: laboratory, path: documents/laboratory.md, title: 'Laboratory Services Agreement with Helix
      Laboratories, dated 19 June 2026', kind: background}
budgets: {steps: 150, client_questions: 6, escalations: 0}
tags: {difficulty: conflicts, length: long}
provenance: {origin: authored, synthetic: true, notice: Model-written and model-labelled. The parties
    and the law are invented.}
