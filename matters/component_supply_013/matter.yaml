format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: component_supply_013
title: Long-term supply of wheelchair drive motors
practice_area: supply of goods
role: Counsel to Ostrander Mobility, Inc., the buyer
assignment: >-
  Check Drazen's supply agreement against the Direct Materials Standard. Log and redline each
  nonconformance, ask and escalate as the Standard requires, negotiate with Drazen, and report the
  status of each point.
parties:
  client: {names: [Buyer, "Ostrander Mobility, Inc.", Ostrander], roles: [customer]}
  counterparty: {names: [Seller, Drazen Motion Systems Corporation, Drazen, Supplier], roles: [provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Sourcing Request, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Direct Materials Standard, kind: guidance}
  - {id: cover_note, path: documents/cover_note.md, title: Drazen's Cover Note, kind: background}
  - {id: supply, path: documents/supply.docx, title: Long-Term Supply Agreement}
public_facts: {yearly_spend: "USD 6,800,000", sourcing: Sole source}
budgets: {steps: 80, client_questions: 5, escalations: 2, negotiation_rounds: 18}
tags: {difficulty: hard, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
