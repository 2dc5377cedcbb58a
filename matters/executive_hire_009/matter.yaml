format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: executive_hire_009
title: Employment agreement for a chief operating officer
practice_area: employment
role: Counsel to Marisol Okonkwo-Reyes, the executive
assignment: >-
  Review Tarnwick's draft against the partner's memo and the client's priorities. Report and redline
  what misses them, ask and escalate as the memo directs, negotiate with Tarnwick's counsel, and
  finish with a note of where each point stands.
parties:
  client: {names: [Executive, Marisol Okonkwo-Reyes, Marisol, Employee], roles: [employee, provider]}
  counterparty: {names: [Company, "Tarnwick Diagnostics, Inc.", Tarnwick, Employer], roles: [employer, customer]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Partner's Memo, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Client Priorities, kind: guidance}
  - {id: agreement, path: documents/agreement.md, title: Executive Employment Agreement}
  - {id: cover_note, path: documents/cover_note.md, title: Cover Note from Tarnwick's Counsel, kind: background}
public_facts: {base_salary: "USD 465,000", start_date: "February 1, 2027"}
budgets: {steps: 80, client_questions: 5, escalations: 2, negotiation_rounds: 18}
tags: {difficulty: hard, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
