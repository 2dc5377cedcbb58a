format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: stock_purchase_007
title: Buying a chain of calibration laboratories
practice_area: M&A
role: Deal counsel to Tolliver Measurement Group, Inc., the buyer
assignment: >-
  Review the seller's Stock Purchase Agreement and Disclosure Schedule against the deal memorandum
  and the acquisition manual. Report and redline each departure, ask and escalate as the manual
  requires, negotiate with the seller's counsel, and report the status of each point to the head of
  corporate development.
parties:
  client:
    names: [Buyer, "Tolliver Measurement Group, Inc.", Tolliver, Purchaser]
    roles: [buyer, employer, customer]
  counterparty:
    names: [Seller, Founder, "Vandersloot Family Holdings, LLC", Henrike Vandersloot, Vandersloot]
    roles: [seller, employee, provider]
documents:
  - {id: instructions, path: documents/instructions.md, title: Deal Memorandum, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Acquisition Manual, kind: guidance}
  - {id: diligence, path: documents/diligence.md, title: Site Visit Report, kind: guidance}
  - {id: spa, path: documents/spa.md, title: Stock Purchase Agreement}
  - {id: disclosure, path: documents/disclosure.md, title: Disclosure Schedule}
  - {id: cover_letter, path: documents/cover_letter.md, title: Letter from Seller's Counsel, kind: background}
public_facts:
  base_price: USD 64,000,000
  target: Coldwater Calibration Laboratories, Inc.
budgets: {steps: 110, client_questions: 6, escalations: 3, negotiation_rounds: 20}
tags: {difficulty: hard, length: long}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
