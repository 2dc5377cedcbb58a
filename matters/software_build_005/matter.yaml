format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
matter_id: software_build_005
title: Building a dispatch system for a tug operator
practice_area: intellectual property
role: Counsel to Ninefold Lantern Software LLC, the developer
assignment: >-
  Review Gulf Meridian's Software Development Agreement, Amendment No. 1 and Statement of Work
  against the founder's message and the studio's contracting notes. Report each departure with a
  redline, ask and escalate what the notes require, and finish with a summary for the founder.
parties:
  client: {names: [Developer, Ninefold Lantern Software LLC, Ninefold Lantern, Ninefold, Provider], roles: [provider]}
  counterparty: {names: [Operator, "Gulf Meridian Towing Co.", Gulf Meridian, Customer], roles: [customer]}
documents:
  - {id: instructions, path: documents/instructions.md, title: Message from the Founder, kind: guidance}
  - {id: playbook, path: documents/playbook.md, title: Studio Contracting Notes, kind: guidance}
  - {id: sda, path: documents/sda.md, title: Software Development Agreement}
  - {id: amendment, path: documents/amendment.md, title: Amendment No. 1}
  - {id: sow, path: documents/sow.md, title: Statement of Work}
public_facts:
  project_fees: USD 1,890,000 over eighteen months
  studio_size: Fourteen people
budgets: {steps: 65, client_questions: 5, escalations: 3}
tags: {difficulty: medium, length: medium}
provenance:
  origin: authored
  synthetic: true
  notice: Model-written and model-labelled. The parties are invented.
