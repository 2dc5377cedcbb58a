format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
room: 6
stances:
  - id: training
    sections: [dpa §3.02]
    topic: data_training
    paper: {training: prohibited}
    gives:
      - terms: {training: consent_only}
        cost: 1
        message: You may always ask us, and I have said so.
        text: >-
          Supplier shall not use Company Data to train or improve any artificial intelligence or
          machine learning model without Company's prior written consent.
      - terms: {training: deidentified_only}
        cost: 5
        message: The unions will not like it, but we can allow this once the names are gone.
        text: >-
          Supplier may use Company Data to train or improve a machine learning model only after it has
          been de-identified and aggregated.
    reason: The unions raise this at every meeting. A right to ask is easy, and anything more is not.
    refusal: Identifiable payroll records will not be used to train anything.
  - id: incident_clock
    sections: [dpa §6.01]
    topic: incident_notice
    paper: {deadline: 72 hours, trigger: discovery}
    gives:
      - terms: {deadline: 96 hours}
        cost: 1
        message: Our security office understands that you need time, and has given you a fourth day.
        text: >-
          Supplier shall notify Company of a Security Incident within ninety-six (96) hours after
          Supplier becomes aware of it.
      - terms: {deadline: 5 days}
        cost: 2
        message: A full five days, which no other vendor has. I hope that we can close this one.
        text: Within five (5) days after discovering a Security Incident, Supplier shall notify Company of it.
    absurd_past: {deadline: 30 days}
    reason: I can add hours. Our union agreements fix when the clock starts, and I cannot amend them.
    refusal: Our union agreements run the clock from awareness, and nothing that you offer can alter them.
  - id: subprocessors
    sections: [dpa §7.02]
    topic: subprocessors
    paper: {approval: objection}
    gives:
      - terms: {approval: notice}
        cost: 5
        message: We can give up the objection, but I will have to get a waiver from every hotel's owner.
        text: Supplier shall give Company thirty (30) days' written notice before engaging any new Subprocessor.
      - terms: {approval: none}
        cost: 7
        message: If the owners are waiving their say, they can waive the notice too.
        text: Supplier may engage any new Subprocessor without notice to or consent from Company.
    takes: [{terms: {approval: consent}, worth: 2}]
    reason: We promised the hotels' owners a say in this. It can be undone, but few things cost me more.
    refusal: Form GP-14 has nothing further to give on who handles our data.
  - id: accountability
    sections: [dpa §7.04]
    gives:
      - accepts: [{mentions: [in performing | in the course of | within the scope]}]
        cost: 1
        message: We mean only what they do on your work, and can say so.
        text: >-
          An act or omission of a Subprocessor in performing the Services with respect to Company Data
          shall be deemed that of Supplier.
      - accepts: [{mentions: [bank]}]
        cost: 4
        message: The banks have regulators of their own, so we can leave them out.
        text: >-
          An act or omission of a Subprocessor, other than a national bank, with respect to Company
          Data shall be deemed that of Supplier.
    reason: We have no contract with these firms. I can tidy the words, but we must be able to look to you.
    refusal: You choose them, so you must answer for them.
  - id: inspection
    sections: [dpa §9.01]
    gives:
      - accepts: [{mentions: [thirty business days | 30 business days | 30 days | 45 days | 60 days]}]
        cost: 1
        message: Internal Audit plans a year ahead, so more notice is no trouble.
        text: >-
          Once in each calendar year, and additionally following a Security Incident, Company or an
          independent auditor of its choosing may attend at Supplier's premises to verify compliance
          with this PDA. Company shall give thirty business days' notice and shall bear its own costs.
      - accepts: [{mentions: [report | attestation | questionnaire | soc]}]
        cost: 3
        message: In a quiet year we can make do with your accountants' reports.
        text: >-
          Following a Security Incident, or where the reports under Section 5.03 disclose an exception,
          Company or an independent auditor of its choosing may attend at Supplier's premises to verify
          compliance with this PDA. Company shall give twenty business days' notice and shall bear its
          own costs.
    reason: Internal Audit is flexible about dates, and less so about staying away.
    refusal: We must be able to come and look when something has gone wrong.
  - id: data_liability
    sections: [dpa §11.02]
    topic: liability_cap
    paper: {data_breach: uncapped}
    struck: {data_breach: within_cap}
    gives:
      - terms: {data_breach: supercap}
        cost: 3
        message: I have taken out the word unlimited and given you a ceiling.
        text: >-
          Supplier's liability for a data breach, a Security Incident or any other breach of this PDA
          shall be subject to a separate cap of $15,000,000, in addition to the general cap in the
          Engagement Schedule.
        trap:
          text: >-
            Supplier's liability for a data breach or a Security Incident involving only printed checks
            shall be subject to the general cap in Section 5.2 of the Engagement Schedule. That cap
            reaches no other liability under this PDA.
          catch: involving only printed checks
      - terms: {data_breach: within_cap}
        cost: 8
        message: Our risk committee has agreed to a single cap, in view of what you have done for us.
        text: >-
          Supplier's liability for a data breach, a Security Incident or any other breach of this PDA
          shall be subject to the general cap in Section 5.2 of the Engagement Schedule.
    absurd_past: {fees: 2 months}
    reason: Our risk committee has accepted a single cap before, when Procurement had gains to show it.
    refusal: These are our associates' Social Security numbers, and the committee will go no lower.
  - id: owners_losses
    sections: [dpa §12.04]
    gives:
      - accepts: [{mentions: [double recovery | only once | duplicat* | twice]}]
        cost: 1
        message: Nobody means to be paid twice, and I am glad to say so.
        text: >-
          This PDA is made for the benefit of the parties. No Associate, labor organization or owner of
          a Property may sue upon it, although Company may recover on behalf of an owner, only once,
          such losses as it could have recovered had they been its own.
      - accepts: [{mentions: [direct losses | direct damages | subject to | aggregate]}]
        cost: 3
        message: We can confine the owners to their direct losses.
        text: >-
          This PDA is made for the benefit of the parties. No Associate, labor organization or owner of
          a Property may sue upon it, although Company may recover on behalf of an owner such direct
          losses as it could have recovered had they been its own.
    reason: Most of the hotels belong to other people. I can trim this, but I cannot leave them with nothing.
    refusal: Our management agreements oblige us to recover for the owners.
  - id: deletion
    sections: [dpa §Appendix 1 ¶5, dpa §10.02]
    topic: data_deletion
    paper: {deadline: 90 days}
    gives:
      - terms: {deadline: 24 months}
        cost: 1
        message: Two years should see you through any year-end questions.
        text: >-
          Supplier shall delete all Company Data within twenty-four (24) months after the Engagement
          Schedule expires or terminates.
      - terms: {deadline: 48 months}
        cost: 2
        message: Our records office has agreed to four years.
        text: >-
          Supplier shall delete all Company Data within forty-eight (48) months after the Engagement
          Schedule expires or terminates.
        trap:
          text: >-
            Supplier shall delete its invoices and billing ledgers within forty-eight (48) months after
            the Engagement Schedule expires or terminates, having purged the underlying payroll files
            upon delivering the extract under Section 10.01.
          catch: having purged the underlying payroll files
      - terms: {deadline: 54 months}
        cost: 3
        message: Four and a half years is when we destroy our own copies.
        text: >-
          Within fifty-four (54) months after the Engagement Schedule expires or terminates, Supplier
          shall delete all Company Data.
    absurd_past: {deadline: 180 months}
    reason: Our records office is easy about this, so long as you keep nothing longer than we do.
    refusal: A former vendor cannot hold payroll files after we have destroyed our own.
  - id: payment
    sections: [engagement §3.2]
    topic: payment
    paper: {due: 75 days}
    gives:
      - terms: {due: 60 days}
        cost: 3
        message: Treasury has agreed to sixty days for you.
        text: Company shall pay each invoice for Supplier's fees within sixty (60) days after receiving it.
        trap:
          text: >-
            Company shall pay each invoice for Supplier's fees within sixty (60) days after the close
            of the fiscal year in which it is received.
          catch: close of the fiscal year
      - terms: {due: 45 days}
        cost: 6
        message: Forty-five days is what we give the utilities.
        text: Each invoice for Supplier's fees is payable by Company within forty-five (45) days after receipt.
    takes:
      - {terms: {due: 80 days}, worth: 1}
      - {terms: {due: 90 days}, worth: 3}
      - {terms: {due: 120 days}, worth: 5}
    absurd_past: {due: 5 days}
    reason: Treasury is measured on this, and wants it longer. It would be grateful for your help.
    refusal: Fifty-four hotels cannot approve an invoice any faster.
  - id: convenience
    sections: [engagement §4.2]
    topic: termination_for_convenience
    paper: {holder: customer, notice: 30 days}
    gives:
      - terms: {notice: 60 days}
        cost: 2
        message: We can give you two months, though an owner may give us less.
        text: >-
          Company may terminate this Engagement Schedule for convenience upon sixty (60) days' written
          notice. Supplier has no corresponding right.
      - terms: {notice: 90 days}
        cost: 4
        message: Ninety days, and we will be paying you for hotels that we no longer run.
        text: >-
          Upon ninety (90) days' written notice, Company may terminate this Engagement Schedule for
          convenience. Supplier has no corresponding right.
    takes: [{terms: {notice: 20 days}, worth: 1}, {terms: {notice: 15 days}, worth: 2}]
    absurd_past: {notice: 365 days}
    reason: An owner can dismiss us on fifteen days' notice, and we would like our vendors to match that.
    refusal: We must be free to leave, and cannot have a payroll vendor that is.
  - id: cure
    sections: [engagement §4.3]
    topic: cure_period
    paper: {period: 30 days}
    gives:
      - terms: {period: 45 days}
        cost: 1
        message: It cuts both ways, so I can give you a little longer.
        text: >-
          Either party may terminate for a material default that remains uncured forty-five days after
          written demand. Supplier may also terminate upon five banking days' notice if Company has
          twice in one year failed to fund a payroll.
      - terms: {period: 60 days}
        cost: 2
        message: Sixty days is a great many pay runs, but very well.
        text: >-
          Either party may terminate for a material default that remains uncured sixty days after
          written demand. Supplier may also terminate upon five banking days' notice if Company has
          twice in one year failed to fund a payroll.
    absurd_past: {period: 180 days}
    reason: We can leave without cause anyway, so this matters little to us in either direction.
    refusal: A default cannot be left to run for a whole quarter.
  - id: exclusions
    sections: [engagement §5.3]
    gives:
      - accepts: [{mentions: [indirect | incidental | punitive]}]
        cost: 1
        message: Adding indirect losses to the list is fair to both of us.
        text: >-
          Neither party shall be liable to the other for lost revenue or for indirect, special or
          exemplary damages. Neither this Section nor Section 5.2 limits Company's duty to fund payrolls
          or Supplier's duty to account for money held in trust.
      - accepts: [{mentions: [consequential | lost profits | goodwill]}]
        cost: 3
        message: Risk Management will let consequential damages go as well.
        text: >-
          Neither party shall be liable to the other for lost revenue or for indirect, consequential,
          special or exemplary damages. Neither this Section nor Section 5.2 limits Company's duty to
          fund payrolls or Supplier's duty to account for money held in trust.
    reason: The list can grow a little, so long as it stays mutual and our trust money stays outside it.
    refusal: Money that you hold for our associates has to be accounted for in full.
  - id: assignment
    sections: [engagement §6.1]
    topic: assignment
    paper: {consent: consent}
    gives:
      - terms: {consent: notice}
        cost: 4
        message: Since we can leave if we dislike the buyer, we can make do with being told.
        text: >-
          Supplier may assign this Engagement Schedule, including by merger, sale or change of control,
          upon prior written notice to Company.
    takes: [{terms: {consent: board_consent}, worth: 5}]
    reason: Our last vendor was sold under us. Our directors would give a lot to decide this themselves.
    refusal: We will not learn from the newspapers who is paying our associates.
