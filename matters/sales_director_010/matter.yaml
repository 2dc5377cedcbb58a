format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: sales_director_010
title: A sales director's own draft of his contract
practice_area: employment
role: Counsel to Brumfield Hydraulic Works Co., the employer
assignment: >-
  Mark up the contract that the candidate's lawyer sent, against Brumfield's hiring standards. Report
  and redline each departure, ask and escalate where the standards call for it, and summarize.
parties:
  client: {names: [Employer, Brumfield Hydraulic Works Co., Brumfield, Company], roles: [employer, customer]}
  counterparty: {names: [Employee, Teodor Lindqvist-Abara, Teo], roles: [employee, provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: "Email from the Vice President, People", kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Hiring Standards, kind: guidance}
  - {id: contract, path: documents/contract.docx, title: Contract of Employment}
public_facts: {position: Director of Municipal Sales, base_salary: "USD 188,000"}
budgets: {steps: 60, client_questions: 4, escalations: 2}
tags: {difficulty: medium, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
