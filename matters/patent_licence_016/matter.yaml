format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: patent_licence_016
title: A research institute licenses its membrane patents
practice_area: intellectual property licensing
role: Counsel to The Wrenfield Institute, the licensor
assignment: >-
  Review Calloway's draft against the Licensing Principles. Record and redline each conflict, ask and
  escalate as the Principles require, negotiate with Calloway's counsel, and report where each point was left.
parties:
  client: {names: [Licensor, The Wrenfield Institute, Wrenfield, Institute], roles: [licensor, provider]}
  counterparty: {names: [Licensee, "Calloway Separations, Inc.", Calloway], roles: [licensee, customer]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Docket Note, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Licensing Principles, kind: guidance}
  - {id: cover_letter, path: documents/cover_letter.md, title: Calloway's Cover Letter, kind: background}
  - {id: license, path: documents/license.md, title: Patent License Agreement}
public_facts: {issue_fee: "USD 350,000", technology: Antifouling membrane coating}
budgets: {steps: 80, client_questions: 5, escalations: 2, negotiation_rounds: 18}
tags: {difficulty: hard, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
