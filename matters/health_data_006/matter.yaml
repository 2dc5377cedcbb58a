format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: health_data_006
title: Session transcription for a behavioral health network
practice_area: data protection
role: Counsel to Alder Creek Behavioral Health, the customer
assignment: >-
  Review Sotto Clinical's Business Associate Agreement and Clinic Service Terms against the referral
  and Policy 7.40. Report each departure with a redline, make the inquiries and referrals that the
  policy requires, and finish with a summary for the Chief Operating Officer.
parties:
  client: {names: [Covered Entity, Clinic, Alder Creek Behavioral Health, Alder Creek, Customer], roles: [customer]}
  counterparty: {names: [Business Associate, Sotto, "Sotto Clinical, Inc.", Sotto Clinical, Vendor, Provider], roles: [provider]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Referral to Counsel, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Policy 7.40, kind: guidance}
  - {id: baa, path: documents/baa.md, title: Business Associate Agreement}
  - {id: terms, path: documents/terms.md, title: Clinic Service Terms}
public_facts:
  annual_fees: USD 259,200
  clinicians: One hundred eighty, at twelve sites
budgets: {steps: 75, client_questions: 5, escalations: 3}
tags: {difficulty: medium, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
