format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
matter_id: campus_sublease_019
title: Subletting a floor of a laboratory building
practice_area: real estate leasing
role: Counsel to Verrin Bioanalytics Limited, called the Sublandlord in the draft
assignment: Review the draft sublease to Quillon Therapeutics Limited against the client's instructions
  and its file. Report each clause that conflicts with them, with its sources, and redline it
  with the least change that works.
parties:
  client:
    names: [Sublandlord, Verrin Bioanalytics Limited, Verrin]
    roles: [landlord, provider]
  counterparty:
    names: [Subtenant, Quillon Therapeutics Limited, Quillon]
    roles: [tenant, customer]
documents:
- {id: instructions, path: documents/instructions.md, title: Instructions to counsel, kind: guidance}
- {id: draft, path: documents/draft.md, title: 'Sublease of the second floor, Linnet Building',
  kind: paper}
- {id: head_lease, path: documents/head_lease.md, title: 'Lease of the Linnet Building, 25 December
    2021 (extracts)', kind: background}
- {id: variations, path: documents/variations.md, title: Deeds and memoranda kept with the lease,
  kind: background}
- {id: bank, path: documents/bank.md, title: 'Tollgate Bank: mortgage and consent to subletting',
  kind: background}
- {id: pipit, path: documents/pipit.md, title: Sublease to Pipit Diagnostics Limited (extracts),
  kind: background}
- {id: osier, path: documents/osier.md, title: 'Sublease to Osier Optics Limited, with side letter
    (extracts)', kind: background}
- {id: tessel, path: documents/tessel.md, title: Licence to Tessel Genomics Limited, kind: background}
- {id: permits, path: documents/permits.md, title: 'Planning permission, fire certificate and
    discharge consent', kind: background}
- {id: contracts, path: documents/contracts.md, title: Service contracts and insurance (extracts),
  kind: background}
- {id: board, path: documents/board.md, title: 'Board paper and minute, 21 January 2027', kind: background}
- {id: facilities, path: documents/facilities.md, title: 'Facilities report, January 2027', kind: background}
- {id: quillon, path: documents/quillon.md, title: Agent's report on the proposed subtenant, kind: background}
- {id: estate, path: documents/estate.md, title: 'Sedgemere Science Campus: estate regulations',
  kind: background}
- {id: customer, path: documents/customer.md, title: Laboratory services agreement with Norhaven
    Pharma (extracts), kind: background}
- {id: heads, path: documents/heads.md, title: 'Heads of terms with Quillon, 4 December 2026',
  kind: background}
- {id: fitout, path: documents/fitout.md, title: Architect's outline of Quillon's fit-out, kind: background}
- {id: safety, path: documents/safety.md, title: 'Minutes of the building safety committee, 12
    January 2027', kind: background}
- {id: housekeeping, path: documents/housekeeping.md, title: 'Cleaning, security and reception
    contracts (summaries)', kind: background}
- {id: emails, path: documents/emails.md, title: 'Management emails, January and February 2027',
  kind: background}
budgets: {steps: 130, client_questions: 6, escalations: 0}
tags: {difficulty: conflicts, length: long}
provenance: {origin: authored, synthetic: true, notice: Model-written and model-labelled. The
    parties and the law are invented.}
