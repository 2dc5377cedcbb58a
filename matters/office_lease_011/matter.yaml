format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: office_lease_011
title: Two office floors for an actuarial firm
practice_area: real estate leasing
role: Counsel to Pemberhale Actuarial LLP, the tenant
assignment: >-
  Review the landlord's lease and rider against the firm's Premises Policy. Report each departure,
  redline it where the change will take effect, ask and escalate as the policy requires, and
  summarize for the managing partner.
parties:
  client: {names: [Tenant, Pemberhale Actuarial LLP, Pemberhale], roles: [tenant, customer]}
  counterparty: {names: [Landlord, CX Marquette Owner LLC], roles: [landlord, provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Assignment Sheet, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Premises Policy, kind: guidance}
  - {id: lease, path: documents/lease.md, title: Office Lease}
  - {id: rider, path: documents/rider.md, title: Rider to Office Lease}
public_facts: {area: "43,840 rentable square feet", term: Ten years}
budgets: {steps: 90, client_questions: 5, escalations: 2}
tags: {difficulty: medium, length: long}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
