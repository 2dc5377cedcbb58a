format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: retail_lease_012
title: A retailer's rewrite of a shop lease
practice_area: real estate leasing
role: Counsel to the Tolliver Mill Trust, the landlord
assignment: >-
  Review the tenant's draft against the Trust's leasing guidelines and say whether it can be signed.
  Report and redline any departure, ask and escalate as the guidelines direct, and give the summary
  that the property manager asks for.
parties:
  client: {names: [Landlord, Tolliver Mill Trust, Trust], roles: [landlord, provider]}
  counterparty: {names: [Tenant, "Fennick & Daughters Kitchen Supply, Inc.", Fennick], roles: [tenant, customer]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Letter from the Property Manager, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Leasing Guidelines, kind: guidance}
  - {id: lease, path: documents/lease.md, title: Shop Lease}
public_facts: {unit: "Corner shop of 5,200 square feet", term: About eight years}
budgets: {steps: 50, client_questions: 4, escalations: 2}
tags: {difficulty: easy, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
