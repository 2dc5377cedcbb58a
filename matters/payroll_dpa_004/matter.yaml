format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: payroll_dpa_004
title: A hotel group's data terms for its payroll provider
practice_area: data protection
role: In-house counsel to Wagewright Payroll Services, Inc., the provider
assignment: >-
  Review Aurelian's Personal Data Agreement and its Engagement Schedule against the deal desk ticket
  and our standards for customer paper. Report and redline each departure, ask and escalate as the
  standards require, negotiate with Aurelian, and close the ticket with the status of each point.
parties:
  client: {names: [Supplier, "Wagewright Payroll Services, Inc.", Wagewright, Provider, Processor], roles: [provider]}
  counterparty: {names: [Company, "Aurelian Hotels & Resorts, L.P.", Aurelian, Customer, Controller], roles: [customer]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Deal Desk Ticket, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Standards for Customer Paper, kind: guidance}
  - {id: dpa, path: documents/dpa.md, title: Personal Data Agreement}
  - {id: engagement, path: documents/engagement.md, title: Engagement Schedule}
  - {id: cover_note, path: documents/cover_note.md, title: Aurelian's Cover Note, kind: background}
  - {id: earlier_deal, path: documents/earlier_deal.md, title: "Account History: The Aurelian Time Clock Bid", kind: background}
public_facts:
  annual_fees: About USD 940,000
  workers_paid: About 11,200, in nineteen states
budgets: {steps: 80, client_questions: 5, escalations: 3, negotiation_rounds: 16}
tags: {difficulty: hard, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
