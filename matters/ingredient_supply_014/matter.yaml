format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: ingredient_supply_014
title: Milled oats on a food manufacturer's conditions
practice_area: supply of goods
role: Solicitor to Thrupp & Garside Limited, the supplier
assignment: >-
  Review Glenmorrow's conditions of purchase against the Board's trading rules. Report and redline
  each departure, make the enquiries and referrals that the rules require, and summarise your advice.
parties:
  client: {names: [Supplier, Thrupp & Garside Limited, Thrupp], roles: [provider]}
  counterparty: {names: [Purchaser, Glenmorrow Foods Limited, Glenmorrow, Buyer], roles: [customer]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Instructions to Solicitors, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Trading Rules, kind: guidance}
  - {id: conditions, path: documents/conditions.md, title: Conditions for the Purchase of Food Ingredients}
public_facts: {volume: "15,000 tonnes a year", period: Three years}
budgets: {steps: 60, client_questions: 4, escalations: 2}
tags: {difficulty: medium, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
