format_version: 1
families:
  development:
    titles: [Custom Software Agreement, Application Development Contract, Technology Services Agreement]
    recitals:
      - WHEREAS $customer has solicited proposals for $project, and $provider's proposal was selected, the parties covenant as set out below.
      - $customer is commissioning $project from $provider, together with ongoing support once it is live.
    customer: {trades: [Airways, Grocers, Power, Mutual, Laboratories]}
    provider: {trades: [Interactive, Solutions, Codeworks, Consulting]}
    words:
      project: [a warehouse picking app, a claims intake system, a customer loyalty platform, a scheduling engine]
    particulars:
      - "**Scope.** Creating and then supporting $project."
      - "**Milestones.** Requirements, prototype, pilot and rollout, with support thereafter."
      - "**Contract price.** Year one costs $price, invoiced by milestone."
      - "**Staffing.** One architect, {three|four|six} programmers and a quality analyst."
    articles:
      services: {headings: [Scope of Engagement, Conduct of the Work]}
      results: {headings: [Output, Delivery and Rights]}
      money: {headings: [Compensation, Pricing and Billing]}
      data: {headings: [Privacy and Protection, Handling of Customer Data]}
      governance: {headings: [Administration, Oversight]}
      opening: {headings: [Meanings and Reading, Introductory Provisions]}
      duration: {headings: [Life of the Contract, Commencement and Ending]}
      secrecy: {headings: [Secrecy, Proprietary Information]}
      exposure: {headings: ["Warranties, Indemnity and Liability", Assurances and Recourse]}
      general: {headings: [Standard Provisions, Final Clauses, Legal Matters]}
routine:
  development_definitions:
    headings: [Glossary, Meaning of Terms]
    wordings:
      - '"Customer Data" refers to files and databases entrusted to $provider, and "Security Incident" to their theft, exposure or corruption. "Deliverables" refers to software and manuals produced hereunder, "Services" to the tasks in @particulars, and "Specification" to the approved requirements document.'
      - 'Five terms recur below: the "Services" (creating and supporting $project), the "Deliverables" (their output), the "Specification" (the functional description both sides initial), "Customer Data" (records entrusted to $provider) and "Security Incident" (an intrusion affecting those records).'
  performance:
    headings: [Standard of Work, Undertaking]
    wordings:
      - $provider undertakes the Services and warrants that they will be rendered in a workmanlike manner, milestone by milestone as @particulars lays out.
      - The Services are to be rendered diligently and to prevailing industry standards, with $provider furnishing all labor and equipment.
  project_staff:
    headings: [Key Personnel, Resourcing]
    wordings:
      - The architect is key to the engagement and is not to be reassigned while still in $provider's employ. Time spent training a successor is not billable.
      - Everyone assigned must be qualified for the role. $provider is to withdraw an individual about whom $customer has a well-founded complaint.
  dependencies:
    headings: [Inputs from $customer, Cooperation by $customer]
    wordings:
      - Progress depends on $customer furnishing sample data, system access and prompt feedback. Milestones slip day for day while a requested input is outstanding.
      - $customer must assign a product owner able to answer questions and set priorities, and $provider may proceed on that person's answers.
  change_control:
    headings: [Variations, Change Requests]
    wordings:
      - Additions to scope begin with a written request, to which $provider responds with a quote. No added work is billable until $customer countersigns the quote.
      - The Specification is frozen once approved. Departures from it must be priced, scheduled and authorized on a variation form.
  progress_reports:
    headings: [Status Updates, Tracking]
    wordings:
      - A dashboard showing completed tasks, defects outstanding and budget consumed is to be kept current and open to $customer.
      - At the close of every {sprint|month}, $provider must present working software and flag any milestone in jeopardy.
  acceptance_tests:
    headings: [Sign-Off, User Testing]
    wordings:
      - Upon each handover $customer runs its test scripts and issues either a sign-off or a defect list. Listed defects are to be fixed free and the scripts rerun.
      - No milestone is complete until $customer certifies that its Deliverables behave as specified. Certification cannot be refused over cosmetic flaws.
  background_materials:
    headings: [Prior Works, Pre-Owned Tools]
    wordings:
      - Frameworks and utilities developed outside this engagement are not Deliverables. Where they are embedded, $customer may run them perpetually as part of the finished system.
      - Whatever either side brings to the engagement stays with it, subject to the other's permission to employ it in building and operating the system.
  open_source:
    headings: [Public Code, Outside Libraries]
    wordings:
      - Copyleft code may be incorporated only if $customer agrees beforehand. A bill of materials must accompany every release.
      - $provider is answerable for observing the conditions attached to any community software that it selects, including attribution.
