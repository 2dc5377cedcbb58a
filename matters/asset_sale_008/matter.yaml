format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: asset_sale_008
title: Selling a chilled soup business
practice_area: M&A
role: Solicitor to Strathallan Kitchens Limited, the seller
assignment: >-
  Review the buyer's Business Purchase Agreement against the attendance note and the group's disposal
  guidelines. Report each departure with a redline, take instructions and refer upwards where the
  guidelines require, and finish with a note of advice for the Group Finance Director.
parties:
  client: {names: [Seller, Strathallan Kitchens Limited, Strathallan Kitchens, Strathallan], roles: [seller, provider]}
  counterparty: {names: [Buyer, Marlbrook Chilled Foods Limited, Marlbrook, Purchaser], roles: [buyer, customer]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Attendance Note, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Group Disposal Guidelines, kind: guidance}
  - {id: bpa, path: documents/bpa.md, title: Business Purchase Agreement}
public_facts:
  price: GBP 11,500,000 plus stock
  site: Berwick-upon-Tweed, Northumberland
budgets: {steps: 70, client_questions: 5, escalations: 3}
tags: {difficulty: medium, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
