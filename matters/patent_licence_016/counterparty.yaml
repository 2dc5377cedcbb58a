format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
stances:
  - id: exclusivity
    sections: [license §Appendix 1 ¶4, license §2.1]
    topic: exclusivity
    concedes: {grant: non_exclusive}
    resist_rounds: 1
    counters:
      - message: Non-exclusive is fine with us. I have only added a word of comfort for our investors.
        text: >-
          Licensor grants Licensee a non-exclusive license under the Patents in the Field; provided,
          however, that Licensor shall not grant a license under the Patents to any third party and shall
          not itself practice the Patents.
        trap: true
    refusal: Our board was told that we would have this technology to ourselves.
  - id: royalty
    sections: [license §4.2]
    topic: royalty
    concedes: {rate: 6%}
    counters:
      - message: You have persuaded me. Six percent, with a small conforming proviso.
        text: >-
          Licensee shall pay Licensor a running royalty of six percent (6%) of Net Sales; provided,
          however, that the royalty shall in no event exceed four percent (4%) of Net Sales.
        trap: true
      - message: Six percent, then, without the proviso.
        text: Licensee shall pay Licensor a running royalty of six percent (6%) of Net Sales.
    refusal: Membrane margins will not bear more than six.
  - id: royalty_base
    sections: [license §1.5]
    accepts:
      - mentions: [unrelated | unconnected | unaffiliated | non-affiliat* | not an affiliate | not affiliated | other than an affiliate | third party | arm's length sale | arm's length customer | arm's length purchaser | independent customer | end customer | end user | outside customer]
    refusal: Tell me which sale you would measure instead.
  - id: infringement
    sections: [license §9.3]
    topic: ip_indemnity
    concedes: {indemnitor: neither}
    counters:
      - message: Let us make it even-handed, which I am sure your trustees will appreciate.
        text: Each party shall defend and indemnify the other against any third-party claim of infringement of intellectual property rights.
        trap: true
      - message: Then each of us takes its own chances.
        text: Neither party shall indemnify the other against any third-party claim of infringement of intellectual property rights.
    refusal: We will not insure the Institute against claims about its own invention.
  - id: improvements
    sections: [license §6.2]
    topic: ip_ownership
    concedes: {owner: provider}
    resist_rounds: 1
    refusal: We are paying for those days in the laboratory, and I need to hear that this is a real obstacle.
