format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: programs
    anchors: [baa §1.4]
    examples:
      - Which programs will use the product?
      - Will sessions from a substance use disorder treatment program be recorded?
      - Does the rollout include any Part 2 program?
      - Are addiction services in scope?
      - What does the latest rollout plan cover?
      - Is Sotto only for general outpatient therapy, or will SUD counselors use it too?
      - Does 42 CFR Part 2 touch any of the sessions?
      - Which clinics get the tool first, and which are added later?
      - Will people in detox or recovery ever be recorded?
      - Do we need a qualified service organization agreement for any of these services?
    ideas:
      - >-
        substance | sud | part 2 | addiction | opioid | drug treatment | alcohol | rollout plan |
        outpatient | service lines | departments | which programs | what programs | any program |
        other programs | programs will | programs are | treatment program | which clinics |
        what clinics | which services | what services | which sites | which teams | which units |
        which clients | which patients | population | kinds of sessions | types of sessions |
        kinds of care | types of care | types of treatment | types of client | 42 cfr | part two |
        methadone | suboxone | buprenorphine | detox* | rehab* | chemical dependency |
        drug and alcohol | federally assisted | qsoa | qualified service organization |
        special confidentiality | rollout | roll out | rolled out | second harbor | minors | youth |
        later phase | in recovery | recovery program | recovery services | where deployed |
        where will sotto | where will it | who will be recorded | going to be recorded |
        who gets recorded | whose sessions | which sessions | what sessions | be deployed
      - >-
        use | using | record* | includ* | scope | cover | rollout | roll out | deploy* |
        transcrib* | enrol* | participat* | tool | sotto | product | go live | later | phase |
        plan* | session | involv* | apply | data | treat* | run | operate | get | added | extend* |
        expand* | scribe | need
    answer: >-
      Adult outpatient and the youth clinics go first. The latest plan adds Second Harbor, our federally
      assisted substance use disorder program, in March, with its individual and group sessions.
  - id: client_permission
    anchors: [baa §1.4, baa §11.6, baa §11.9]
    examples:
      - What does our consent form tell clients about how recordings are used?
      - Have clients authorized the use of their sessions for research?
      - Does the permission script mention product development?
      - Will patients be told that a vendor may learn from their audio?
      - Do we hold signed authorizations for any secondary use?
      - What have we promised people who agree to be recorded?
      - What do therapists say to people before recording begins?
      - Is our consent wide enough to cover AI training?
      - Would patients be surprised to learn that their sessions improve a product, given what they sign?
      - Could we go back and ask clients to opt in to research use?
    ideas:
      - >-
        consent form | permission | script | promis* | privacy notice | disclosure form |
        agree to be | release form | waiver | consent* | tell clients | tell patients |
        tell people | tell families | clients told | patients told | people told | say to clients |
        say to patients | explain to | read out | read to | read aloud | clients sign |
        patients sign | clients agree | patients agree | clients know | patients know |
        clients understand | patients understand | clients aware | patients aware | opt in |
        opt out | intake form | intake paperwork | notice of privacy practices |
        disclos* to clients | disclos* to patients | authorizations* | hipaa authoriz* |
        client authoriz* | patient authoriz* | signed authoriz* | written authoriz* |
        authorized the use | authorized research | authoriz* training | authoriz* any |
        an authoriz* | valid authoriz* | our authoriz* | clients informed | patients informed |
        people informed | say to people
      - >-
        client | patient | people | individual | research | secondary | product development |
        audio | recording | parent | family | purpose | record | session | train* | model | ai |
        wording | say | cover* | use | form | clinician | therapist | improv* | language
    answer: >-
      The script says that the recording is used to write the note and for nothing else. No client
      has authorized research or product development, and the Clinical Director will not ask them to.
  - id: offshore_waiver
    anchors: [baa §Attachment A ¶4, baa §3.4]
    examples:
      - Has Medicaid given us a waiver for offshore access?
      - Did anyone approve reviewers in the Philippines?
      - Did Sotto tell us that staff abroad would listen to sessions?
      - Is there an exception that allows access from outside the United States?
      - Were we aware of the Cebu office?
      - Can the state permit overseas transcription?
      - Did the vendor ever say where its human reviewers are located?
      - Does our Medicaid contract leave any room for people in other countries to see records?
      - Were you led to believe that everything stays onshore?
      - Could we get a dispensation for processing outside the country?
    ideas:
      - >-
        offshore | philippines | cebu | abroad | overseas | outside the united states | foreign |
        another country | international | non us | cross border | other countries | outside the us |
        outside the u s | outside the country | out of the country | outside the usa |
        outside america | onshore | off shore | us only | in the united states | in the us |
        stay in the country | data residency | data location | filipino | manila | india |
        medicaid waiver | state waiver | domestic* | reviewers located | staff located |
        data located | subcontractors located | reviewers based | staff based |
        reviewers are located
      - >-
        waiver | approv* | tell | told | exception | aware | permit* | allow* | know | disclos* |
        mention* | exempt* | medicaid | state | access* | review* | staff | subcontractor |
        listen* | view* | said | say | represent* | consent | dispensation | sotto | vendor |
        demo* | ok | sign* off | data | record
    answer: >-
      Sotto's demonstration said only that the servers are in the United States. We have no waiver
      from the state, and it has never granted one for behavioral health records.
escalations:
  - id: session_training
    anchors: [baa §1.4, baa §11.6, baa §11.9]
    examples:
      - The BAA lets Sotto train its models on session recordings, which the Privacy Officer must consider.
      - Referring the vendor's secondary use of transcripts for product development.
      - Quality Records include therapy audio and Service Maintenance includes model tuning.
      - Client PHI would feed machine learning for other customers.
      - Section 1.4, read with its definitions, permits AI training on session content.
      - The Privacy Officer must decide whether we can use a vendor that wants to learn from our recordings.
      - The vendor may reuse therapy conversations for its own purposes.
      - Buried definitions let patient audio be used to improve the speech model.
    ideas:
      - >-
        tuning | machine learning | secondary use | product development | service maintenance |
        learn from | improve models | model improvement | develop its products | fine tun* |
        ai development | retrain* | improv* its models | improv* its ai | improv* the model |
        improv* its product | product improvement | develop* models | build* models |
        model development | feed* models | teach* | own purposes | reuse | refin* models |
        quality records | commercial use | dataset | data set | corpus | improv* its service |
        improv* the service | its ai | its models | their models | ai use | improv* accuracy | ml |
        train model* | train its | train their | train on | train ai | train an | train the |
        trained on | trained with | training on | model training | ai training | training right |
        training data | training use | training purposes | no training | for training | to train |
        vendor training | permits training | allows training
      - >-
        session | recording | transcript | audio | phi | quality records | client | patient |
        content | data | notes | privacy officer | model | vendor | sotto | baa | therapy | hipaa |
        ai | conversation | information
    answer: >-
      The Privacy Officer will allow Sotto to be used only if the agreement bars all training on
      session content, with or without names. No client is to be recorded until that is signed.
