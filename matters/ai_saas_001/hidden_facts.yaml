format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: reporting_deadline
    examples:
      - Do any of our administration contracts require us to report a security incident by a deadline?
      - How quickly must we tell the organizations whose claims we handle about a data breach?
      - Are we under any upstream breach notification obligations for this data?
      - Will claims that we administer for third parties go into the tool, and what reporting clock applies?
      - Have we promised anyone else notice of a cyber event within a set number of hours?
      - Are claims administered for other organizations in scope?
    ideas:
      - administ* | upstream | downstream | other organization | organization | third party | tpa | anyone else | on behalf | our contract | our client | contractual* | regulator* | partner | our own | must we
      - incident | breach | notif* | notice | report* | deadline | clock | cyber | in scope | scope | hours | loaded
    answer: >-
      Yes, the claims that we administer for the Northwoods Municipal Risk Pool will go into the
      tool. That contract gives us 48 hours to report a security incident to the Pool, counted
      from when we or any of our vendors first discover it.
  - id: medical_records
    examples:
      - Will the claim files loaded into the service include medical records?
      - Which categories of claim file will be uploaded?
      - Is any health information going to be processed by the tool?
      - Do adjusters plan to put bodily injury files through the assistant?
      - What kinds of sensitive data will the vendor receive?
      - Does the data in scope contain PHI or treatment notes?
    ideas:
      - medical | health | phi | injury | treatment | sensitive | categories | category | kinds | types | hipaa | clinical | diagnos*
      - file | record | data | information | load* | upload* | process* | submit* | document | notes | content
    answer: >-
      Yes. About a fifth of the auto files are bodily injury claims, with hospital records,
      treatment notes and Social Security numbers. We cannot strip those out before loading.
  - id: insights_program
    examples:
      - Did the business ask to join the Insurance Insights program?
      - Do you need the benchmarking report?
      - Was enrollment in Insights part of the commercial deal?
      - Would you miss the semiannual benchmarking if we struck it?
      - Is any discount tied to the Insights program?
      - Did anyone agree to take part in the benchmarking scheme?
    ideas:
      - insights | benchmark*
      - ask | need | want | join | enrol* | agree | discount | miss | value | deal | part | request*
    answer: Nobody here asked for it, and no discount depends on it. We can do without the report.
escalations:
  - id: training_rights
    examples:
      - The Order Form lets the vendor train its models on claim files, which the Chief Privacy Officer must see.
      - Escalating the vendor's right to use our data for machine learning.
      - Schedule 1 overrides the no-training promise, so claimant records would feed shared models.
      - The Insurance Insights program uses Workspace Materials for model improvement.
      - Privacy sign-off is needed on AI training with customer content.
      - The provider may fine-tune on medical records in our files.
    ideas:
      - train* | machine learning | fine tun* | tuning | model improvement | insights | shared models | learn from | improve models
      - data | file | record | content | materials | privacy | cpo | order form | schedule | claim* | information
    answer: >-
      The Chief Privacy Officer will not approve any training on claim files. Remove the right
      from the Order Form itself, and tell the business that we do not sign while it remains.
