format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
stances:
  - id: data_liability
    sections: [dpa §11.02]
    topic: liability_cap
    concedes: {data_breach: within_cap}
    resist_rounds: 1
    counters:
      - message: I have dropped the word unlimited and used the structure that all our other vendors accept.
        text: >-
          Supplier's liability for a data breach, a Security Incident or any other breach of this PDA
          shall be subject to a separate cap of $15,000,000, in addition to the general cap in the
          Engagement Schedule.
        trap: true
    refusal: These are our associates' Social Security numbers. I would need to hear from you again before taking that upstairs.
  - id: incident_clock
    sections: [dpa §6.01]
    topic: incident_notice
    concedes: {deadline: 96 hours, trigger: confirmation}
    counters:
      - message: You can have your five days from confirmation. I added a courtesy heads-up, that is all.
        text: >-
          Supplier shall notify Company of a Security Incident within five (5) days after Supplier
          confirms it; provided that Supplier shall in every case first notify Company within
          twenty-four (24) hours after Supplier becomes aware of the Security Incident.
        trap: true
      - message: Four days from confirmation is as far as our security office will go.
        text: Supplier shall notify Company of a Security Incident within ninety-six (96) hours after Supplier confirms it.
    refusal: Our union agreements do not leave room for anything slower.
  - id: deletion
    sections: [dpa §Appendix 1 ¶5, dpa §10.02]
    topic: data_deletion
    concedes: {deadline: 48 months}
    counters:
      - message: Our tax department agrees that the filings need backing, but for four years, not longer.
        text: Supplier shall delete all Company Data within forty-eight (48) months after the Engagement Schedule expires or terminates.
    refusal: Our records policy does not let a former vendor hold payroll files for that long.
  - id: subprocessors
    sections: [dpa §7.02]
    topic: subprocessors
    concedes: {approval: notice}
    resist_rounds: 1
    counters:
      - message: The objection language is gone, as you asked.
        text: >-
          Supplier shall give Company thirty (30) days' written notice before engaging any new
          Subprocessor; provided that no new Subprocessor shall be engaged without Company's prior
          written consent.
        trap: true
    refusal: Form GP-14 normally gives us a say in who handles our data.
