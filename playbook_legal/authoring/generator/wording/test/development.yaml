format_version: 1
families:
  development:
    titles: [Software Development Agreement, Professional Services Agreement, Systems Build Agreement]
    recitals:
      - $customer needs $project, and $provider has the skills to build and look after it. They agree as follows.
      - $provider has offered to design, build and maintain $project for $customer, which accepts that offer on these terms.
    customer: {trades: [Freight, Clinics, Outfitters, Energy, Publishing]}
    provider: {trades: [Digital, Labs, Engineering, Studio]}
    words:
      project: [a dispatch application, an online ordering portal, a field inspection tool, a reporting warehouse]
    particulars:
      - "**Project.** The design, build and upkeep of $project."
      - "**Stages.** Discovery, design, build and launch, in that order, followed by maintenance."
      - "**Fees.** $price for the first year, billed as each stage is completed."
      - "**Team.** A project lead, {two|three|five} engineers and a tester."
    articles:
      opening: {headings: [Definitions and Interpretation, Preliminary Matters]}
      services: {headings: [The Services, The Project]}
      results: {headings: [Results of the Work, Work Product]}
      money: {headings: [Fees, Financial Terms]}
      data: {headings: [Data, Data and Security]}
      duration: {headings: [Term and Termination, Duration]}
      governance: {headings: [Working Together, Management of the Relationship]}
      secrecy: {headings: [Confidential Matters, Information and Publicity]}
      exposure: {headings: [Responsibility, Allocation of Risk]}
      general: {headings: [General, Miscellaneous, Other Provisions]}
routine:
  development_definitions:
    headings: [Definitions, Defined Terms]
    wordings:
      - The "Services" are the work described in @particulars, and the "Deliverables" are the code and documents that result from it. The "Specification" is the design that both parties sign off. "Customer Data" means information that $customer supplies for the project, and a "Security Incident" is any unauthorized access to it.
      - In this $agreement, "Services" means building and maintaining $project; "Deliverables" means what is made in doing so; "Specification" means the agreed statement of requirements; "Customer Data" means $customer's records in $provider's hands; and "Security Incident" means their loss or compromise.
  performance:
    headings: [Performance, Engagement]
    wordings:
      - $provider $shall perform the Services with the skill and care of a competent professional, in the stages shown in @particulars.
      - $customer engages $provider to carry out the Services. $provider $shall plan the work, supply its own tools and follow the sequence in @particulars.
  project_staff:
    headings: [Staff, Project Team]
    wordings:
      - $provider $shall use suitably experienced people and keep the project lead in post for as long as it reasonably can. A replacement is brought up to speed at $provider's cost.
      - $customer may ask, with reasons, for a member of the team to be replaced. People who visit $customer's sites $shall observe the safety rules there.
  dependencies:
    headings: [Dependencies, Assistance]
    wordings:
      - $customer $shall give timely decisions, test accounts and access to its experts. If it does not, the timetable moves by the delay that results, provided that $provider has pointed out the problem.
      - $provider relies on the information that $customer supplies, and $shall say promptly if any of it appears incomplete or wrong.
  change_control:
    headings: [Changes in Scope, Change Control]
    wordings:
      - Either party may propose a change to the Specification. $provider $shall estimate its effect on cost and timing, and the change takes effect when both project leads have signed it.
      - Work outside @particulars needs a written change order. Until one is signed, $provider $shall carry on with the existing plan.
  progress_reports:
    headings: [Reports, Progress Meetings]
    wordings:
      - $provider $shall report {weekly|every two weeks} on work done, work planned and anything that threatens the timetable, and $shall demonstrate the current build on request.
      - The project leads $shall meet {weekly|monthly} and keep a shared list of decisions and open risks. The list does not amend this $agreement.
  acceptance_tests:
    headings: [Acceptance, Testing of Deliverables]
    wordings:
      - $customer $shall test each Deliverable against the Specification, and either accept it or list the ways in which it falls short. $provider $shall correct those and submit it again.
      - A Deliverable is accepted when it passes the tests that the parties have agreed, or when $customer puts it into live use. $provider $shall attend the tests if asked.
  background_materials:
    headings: [Existing Materials, Background Technology]
    wordings:
      - Tools and libraries that a party had before the Effective Date remain that party's. Each allows the other to use them as far as is needed to complete and run the project.
      - Nothing in @results transfers a party's pre-existing materials or general know-how. $provider $shall list any such materials that it builds in.
  open_source:
    headings: [Open Source, Third-Party Components]
    wordings:
      - $provider $shall keep a list of the open source components that it uses, with their licenses, and $shall avoid any that would force $customer to publish its own code.
      - Third-party components are subject to their own terms, which $provider $shall show to $customer before relying on them.
