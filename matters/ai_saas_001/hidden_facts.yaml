format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: reporting_deadline
    anchors: [dpa §6.1]
    examples:
      - Do any of our administration contracts require us to report a security incident by a deadline?
      - How quickly must we tell the organizations whose claims we handle about a data breach?
      - Are we under any upstream breach notification obligations for this data?
      - Will claims that we administer for third parties go into the tool, and what reporting clock applies?
      - Have we promised anyone else notice of a cyber event within a set number of hours?
      - Are claims administered for other organizations in scope?
      - Do we handle claims for anybody else who would have to hear from us after a hack?
      - What is the tightest breach clock that we are bound by?
      - Would the vendor's incident notice period make us miss a deadline of our own?
      - Whose claims besides ours will be loaded?
    ideas:
      - >-
        upstream | downstream | other organization | third party | tpa | anyone else | on behalf |
        our contract | our client | contractual* | regulator* | other organizations | someone else |
        somebody else | anybody else | for others | other insurers | other carriers |
        other entities | outside entities | self insured | risk pool | reinsur* | principals |
        flow down | back to back | our customer | our agreement | our obligation | our duty |
        our duties | our commitment | our deadline | our notification | our reporting | we owe |
        we promised | must we notify | must we report | must we tell | we have to notify |
        we have to report | we have to tell | we must notify | we must report | required to notify |
        required to report | obliged to | obligated to | you owe | you have to report |
        you have to notify | your contract | your obligation | your own deadline | other contract |
        service contract | shortest | tightest | strictest | commissioner | other people's claims |
        with others | to others | own breach | own notification | own reporting | own deadline |
        own obligation | own duty | own duties | customer contract | client contract |
        reporting deadline | reporting obligation | reporting duty | reporting requirement |
        notification duties | notification obligation | act for | other part* | counterparties |
        we signed | we agreed | administer | administration | administrator contract |
        third party administrator | other entity | another entity | another organization |
        another insurer | other compan* | other business* | handle* claims for
      - >-
        incident | breach | notif* | notice | deadline | clock | cyber | in scope | hours | loaded |
        report | hack* | compromis* | leak* | alert | inform | window | timeline | time limit |
        how quickly | how fast | how soon | security event | exposed | handle claims |
        claims we handle | claim files | whose claims | go into | for anyone | for others |
        other insurers | other carriers | as a tpa | third party administrator | reporting |
        these claims | any claims | service provider | process claims | manage claims
    answer: >-
      Yes, the claims that we administer for the Northwoods Municipal Risk Pool will go into the
      tool. That contract gives us 48 hours to report a security incident to the Pool, counted
      from when we or any of our vendors first discover it.
  - id: medical_records
    anchors: [msa §Schedule 1 ¶7, msa §11.2, msa §11.3]
    examples:
      - Will the claim files loaded into the service include medical records?
      - Which categories of claim file will be uploaded?
      - Is any health information going to be processed by the tool?
      - Do adjusters plan to put bodily injury files through the assistant?
      - What kinds of sensitive data will the vendor receive?
      - Does the data in scope contain PHI or treatment notes?
      - What exactly is in the files that adjusters will feed it?
      - Could doctors' reports or Social Security numbers end up on the platform?
      - Which lines of business are going in, and do they involve injured people?
      - Can we strip out personal details before uploading?
    ideas:
      - >-
        medical | phi | injury | treatment | sensitive | hipaa | clinical | diagnos* |
        kind of data | kind of information | kind of file | kind of claim | kind of document |
        type of data | type of information | type of claim | type of file | type of document |
        type of record | sort of data | sort of information | sort of file | sort of material |
        categories of | what data | which data | what information | which files | what documents |
        lines of business | hospital | doctor | physician | patient | social security | ssn | pii |
        personal data | personal information | special category | regulated data | workers comp* |
        injured | bi claims | what is in the files | what goes into | redact* | strip out |
        health data | health information | health record | health detail | health related |
        health condition | mental health | protected health | adjusters upload* | be uploading |
        we upload | we load | will go into | going into
      - >-
        file | record | data | information | load* | upload* | process* | submit* | document |
        notes | content | claim | includ* | contain* | tool | vendor | service | platform | system |
        assistant | feed | go in | put | send | see | scope | involv* | bills | report | number |
        detail | material
    answer: >-
      Yes. About a fifth of the auto files are bodily injury claims, with hospital records,
      treatment notes and Social Security numbers. We cannot strip those out before loading.
  - id: insights_program
    anchors: [msa §Schedule 1 ¶7]
    examples:
      - Did the business ask to join the Insurance Insights program?
      - Do you need the benchmarking report?
      - Was enrollment in Insights part of the commercial deal?
      - Would you miss the semiannual benchmarking if we struck it?
      - Is any discount tied to the Insights program?
      - Did anyone agree to take part in the benchmarking scheme?
      - Does anyone here care about the peer comparison reports?
      - Will our price go up if we opt out of the data pooling?
      - Who signed us up for Insights?
      - Can the claims team live without the industry benchmarks?
    ideas:
      - >-
        insights | benchmark* | data sharing | sharing program | industry program |
        industry report | industry data | peer comparison | peer report | comparison report |
        pooling | pooled data | consortium | contribut* data | semiannual report |
        analytics program | opt in program | schedule 1 | program in the order form |
        program on the order form
      - >-
        ask | need | want | join | enrol* | agree | discount | miss | value | deal | part |
        request* | strike | struck | delet* | remov* | drop* | count on | rely | care | matter |
        important | sign* up | opt* | business | price | pricing | cost | lose | give up | without |
        use | benefit | know | aware | who | why | chose | intend* | plan* | keep | interest* |
        report | program | participat* | negotiat*
    answer: Nobody here asked for it, and no discount depends on it. We can do without the report.
escalations:
  - id: training_rights
    anchors: [msa §Schedule 1 ¶7, msa §5.3, msa §1.1 "Workspace Materials"]
    examples:
      - The Order Form lets the vendor train its models on claim files, which the Chief Privacy Officer must see.
      - Escalating the vendor's right to use our data for machine learning.
      - Schedule 1 overrides the no-training promise, so claimant records would feed shared models.
      - The Insurance Insights program uses Workspace Materials for model improvement.
      - Privacy sign-off is needed on AI training with customer content.
      - The provider may fine-tune on medical records in our files.
      - The vendor can reuse what adjusters upload to improve its products, contrary to the playbook.
      - Secondary use of claimant information survives through the order of precedence.
    ideas:
      - >-
        machine learning | fine tun* | tuning | model improvement | insights | shared models |
        learn from | improve models | retrain* | improv* its models | improv* its ai |
        improv* the model | develop* models | build* models | model development | feed* models |
        teach* | secondary use | own purposes | product improvement | improv* its products |
        improv* algorithm | ml | develop* its ai | enhanc* models | refin* models | learning |
        corpus | train model* | train its | train their | train the model | train on | train ai |
        train an | train a | train any | train shared | train algorithm | trained on |
        trained with | training on | model training | ai training | training right | training data |
        training use | training purposes | training clause | no training | for training purposes |
        data for training | files for training | content for training | materials for training |
        used for training | used to train | data to train | files to train | use for training |
        permits training | allows training | training ban | training prohibit* |
        training restriction | vendor training | its ai | its models | their models |
        improv* its service | improv* the service | ai use
      - >-
        data | file | record | content | materials | order form | schedule | claim* | information |
        model | vendor | provider | right | document | prompt | input | ai | medical | overrid*
    answer: >-
      The Chief Privacy Officer will not approve any training on claim files. Remove the right
      from the Order Form itself, and tell the business that we do not sign while it remains.
