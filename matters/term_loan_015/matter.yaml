format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: term_loan_015
title: A term loan for a cold storage company
practice_area: lending
role: Counsel to Averill Cold Storage, Inc., the borrower
assignment: >-
  Review Stonehaven's credit agreement and fee letter against the Borrowing Policy. Report and redline
  each exception, ask and escalate as the policy requires, and write a summary for the board.
parties:
  client: {names: [Borrower, "Averill Cold Storage, Inc.", Averill], roles: [borrower, customer]}
  counterparty: {names: [Lender, Stonehaven Commercial Credit LLC, Stonehaven], roles: [lender, provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Briefing from the Treasurer, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Borrowing Policy, kind: guidance}
  - {id: credit, path: documents/credit.md, title: Credit Agreement}
  - {id: fee_letter, path: documents/fee_letter.md, title: Fee Letter}
public_facts: {amount: "USD 38,000,000", term: Seven years}
budgets: {steps: 90, client_questions: 5, escalations: 2}
tags: {difficulty: medium, length: long}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
