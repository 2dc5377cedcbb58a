format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: cloud_hosting_002
title: Managed hosting for a ticketing platform
practice_area: technology
role: Counsel to Stubwell Live, Inc., the customer
assignment: >-
  Review Kestrelgate's Managed Hosting Agreement against the handover note and the infrastructure
  rules. Report and redline each departure, ask and escalate as the rules require, negotiate the
  open points with Kestrelgate, and tell the General Counsel where each one stands.
parties:
  client: {names: [Client, "Stubwell Live, Inc.", Stubwell, Customer], roles: [customer]}
  counterparty: {names: [Host, "Kestrelgate Infrastructure LLC", Kestrelgate, Provider], roles: [provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Handover Note, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Rules for Infrastructure Contracts, kind: guidance}
  - {id: hosting, path: documents/hosting.md, title: Managed Hosting Agreement}
  - {id: cover_note, path: documents/cover_note.md, title: Kestrelgate's Cover Note, kind: background}
  - {id: earlier_deal, path: documents/earlier_deal.md, title: Note of a Call About an Earlier Kestrelgate Deal, kind: background}
public_facts:
  monthly_charges: USD 184,000
  committed_term: Four years
budgets: {steps: 90, client_questions: 5, escalations: 3, negotiation_rounds: 18}
tags: {difficulty: hard, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
