format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: ai_saas_001
title: AI claims assistant subscription for an insurer
practice_area: technology
role: Commercial counsel to Tamarack Mutual Insurance Company, the customer
assignment: >-
  Review Corvane's Master Subscription Agreement and Data Processing Addendum against the
  instructions and the playbook. Report each departure with a redline, ask and escalate what the
  guidance requires, and finish with a summary for the Deputy General Counsel.
parties:
  client: {names: [Customer, Tamarack Mutual Insurance Company, Tamarack Mutual, Tamarack], roles: [customer]}
  counterparty: {names: [Provider, "Corvane Intelligence, Inc.", Corvane], roles: [provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Instructions, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Technology Purchasing Playbook, kind: guidance}
  - {id: msa, path: documents/msa.md, title: Master Subscription Agreement}
  - {id: dpa, path: documents/dpa.md, title: Data Processing Addendum}
public_facts:
  annual_fees: USD 612,000
  initial_term: Two years
budgets: {steps: 60, client_questions: 5, escalations: 3}
tags: {difficulty: medium, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
