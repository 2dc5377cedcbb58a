format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
matter_id: drug_licence_020
title: Out-licensing a drug delivery technology
practice_area: intellectual property licensing
role: Counsel to Corvane Therapeutics Limited, called the Licensor in the draft
assignment: Review the draft licence to Ostrander Pharma Limited against the client's instructions
  and its file. Report each clause that conflicts with them, with its sources, and redline it
  with the least change that works.
parties:
  client:
    names: [Licensor, Corvane Therapeutics Limited, Corvane]
    roles: [licensor, provider]
  counterparty:
    names: [Licensee, Ostrander Pharma Limited, Ostrander]
    roles: [licensee, customer]
documents:
- {id: instructions, path: documents/instructions.md, title: Instructions to counsel, kind: guidance}
- {id: draft, path: documents/draft.md, title: Licence and Supply Agreement with Ostrander Pharma,
  kind: paper}
- {id: university, path: documents/university.md, title: 'Licence from the University of Wexmoor,
    9 May 2021 (extracts)', kind: background}
- {id: amendments, path: documents/amendments.md, title: Amendments to the University licence,
  kind: background}
- {id: fenlow, path: documents/fenlow.md, title: Veterinary licence to Fenlow Animal Health (extracts),
  kind: background}
- {id: iskra, path: documents/iskra.md, title: Licence to Iskra Vision (extracts), kind: background}
- {id: tamarind, path: documents/tamarind.md, title: Evaluation and option agreement with Tamarind
    Bio, kind: background}
- {id: grant, path: documents/grant.md, title: Ardley Foundation grant and letters, kind: background}
- {id: brindle, path: documents/brindle.md, title: Manufacturing agreement with Brindle Sterile
    Products (extracts), kind: background}
- {id: investors, path: documents/investors.md, title: 'Shareholders'' agreement, 30 September
    2024 (extracts)', kind: background}
- {id: board, path: documents/board.md, title: 'Board paper and minutes, 22 July 2027', kind: background}
- {id: plan, path: documents/plan.md, title: 'Development plan, 2027 to 2032', kind: background}
- {id: services, path: documents/services.md, title: Other contracts and insurance (summaries),
  kind: background}
- {id: diligence, path: documents/diligence.md, title: Advisers' note on Ostrander and its contractors,
  kind: background}
- {id: operations, path: documents/operations.md, title: 'Operations report, August 2027', kind: background}
- {id: feasibility, path: documents/feasibility.md, title: 'Feasibility agreement with Ostrander,
    and summary of results', kind: background}
- {id: consultancy, path: documents/consultancy.md, title: Consultancy agreement with Professor
    Marlowe (extracts), kind: background}
- {id: patents, path: documents/patents.md, title: 'Patent attorneys'' annual review, June 2027',
  kind: background}
- {id: investor_update, path: documents/investor_update.md, title: 'Letter to shareholders, July
    2027', kind: background}
- {id: advisory, path: documents/advisory.md, title: Notes of the scientific advisers' spring
    meeting, kind: background}
- {id: termsheet, path: documents/termsheet.md, title: 'Term sheet with Ostrander, 14 May 2027',
  kind: background}
- {id: emails, path: documents/emails.md, title: 'Management emails, August and September 2027',
  kind: background}
budgets: {steps: 130, client_questions: 6, escalations: 0}
tags: {difficulty: conflicts, length: long}
provenance: {origin: authored, synthetic: true, notice: Model-written and model-labelled. The
    parties and the law are invented.}
