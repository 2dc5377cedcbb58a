format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: analytics_renewal_003
title: Shelf analytics renewal for a grocery cooperative
practice_area: technology
role: Outside counsel to Three Rivers Larder Cooperative, the customer
assignment: >-
  Review Quillmetric's Subscription Terms and the Renewal Letter against the cover email and the
  cooperative's guide. Report and redline any departure, ask and escalate what the guide requires,
  and finish with advice to the Finance Director on whether to sign, with your reasons.
parties:
  client: {names: [Subscriber, Three Rivers Larder Cooperative, Three Rivers Larder, Three Rivers, Co-op, Customer], roles: [customer]}
  counterparty: {names: [Quillmetric, Quillmetric Corporation, Provider, Vendor], roles: [provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Cover Email, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Guide to Software Subscriptions, kind: guidance}
  - {id: terms, path: documents/terms.md, title: Subscription Terms}
  - {id: letter, path: documents/letter.md, title: Renewal Letter}
public_facts:
  annual_fees: USD 146,400
  stores: Thirty-one
budgets: {steps: 50, client_questions: 4, escalations: 2}
tags: {difficulty: easy, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
