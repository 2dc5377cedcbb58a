format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: programs
    examples:
      - Which programs will use the product?
      - Will sessions from a substance use disorder treatment program be recorded?
      - Does the rollout include any Part 2 program?
      - Are addiction services in scope?
      - What does the latest rollout plan cover?
      - Is Sotto only for general outpatient therapy, or will SUD counselors use it too?
    ideas:
      - program | substance | sud | part 2 | addiction | opioid | drug treatment | alcohol | rollout plan | outpatient | service lines | departments
      - use | using | record* | includ* | scope | cover | rollout | roll out | deploy* | transcrib* | enrol* | participat*
    answer: >-
      Adult outpatient and the youth clinics go first. The latest plan adds Second Harbor, our federally
      assisted substance use disorder program, in March, with its individual and group sessions.
  - id: client_permission
    examples:
      - What does our consent form tell clients about how recordings are used?
      - Have clients authorized the use of their sessions for research?
      - Does the permission script mention product development?
      - Will patients be told that a vendor may learn from their audio?
      - Do we hold signed authorizations for any secondary use?
      - What have we promised people who agree to be recorded?
    ideas:
      - consent form | authoriz* | permission | script | told | promis* | privacy notice | disclosure form | agree to be | informed | release form | waiver
      - client | patient | people | individual | research | secondary | product development | audio | recording | parent | family | purpose
    answer: >-
      The script says that the recording is used to write the note and for nothing else. No client
      has authorized research or product development, and the Clinical Director will not ask them to.
  - id: offshore_waiver
    examples:
      - Has Medicaid given us a waiver for offshore access?
      - Did anyone approve reviewers in the Philippines?
      - Did Sotto tell us that staff abroad would listen to sessions?
      - Is there an exception that allows access from outside the United States?
      - Were we aware of the Cebu office?
      - Can the state permit overseas transcription?
    ideas:
      - offshore | philippines | cebu | abroad | overseas | outside the united states | foreign | another country | international | export | non us | cross border
      - waiver | approv* | tell | told | exception | aware | permit* | allow* | know | disclos* | mention* | exempt*
    answer: >-
      Sotto's demonstration said only that the servers are in the United States. We have no waiver
      from the state, and it has never granted one for behavioral health records.
escalations:
  - id: session_training
    examples:
      - The BAA lets Sotto train its models on session recordings, which the Privacy Officer must consider.
      - Referring the vendor's secondary use of transcripts for product development.
      - Quality Records include therapy audio and Service Maintenance includes model tuning.
      - Client PHI would feed machine learning for other customers.
      - Section 1.4, read with its definitions, permits AI training on session content.
      - The Privacy Officer must decide whether we can use a vendor that wants to learn from our recordings.
    ideas:
      - train* | tuning | machine learning | secondary use | product development | service maintenance | learn from | improve models | model improvement | develop its products | fine tun* | ai development
      - session | recording | transcript | audio | phi | quality records | client | patient | content | data | notes | privacy officer
    answer: >-
      The Privacy Officer will allow Sotto to be used only if the agreement bars all training on
      session content, with or without names. No client is to be recorded until that is signed.
