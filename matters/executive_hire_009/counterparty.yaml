format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
stances:
  - id: severance
    sections: [agreement §Attachment B ¶4, agreement §5.2]
    topic: severance
    concedes: {pay: 18 months}
    counters:
      - message: The band was an oversight. Here is eighteen months, conformed to the Committee's usual wording.
        text: >-
          If the Company terminates Executive's employment without Cause, the Company will pay severance
          equal to eighteen (18) months of base salary; provided, however, that severance will in no event
          exceed twelve (12) months of base salary.
        trap: true
      - message: Very well. Eighteen, and the sentence stops there.
        text: If the Company terminates Executive's employment without Cause, the Company will pay severance equal to eighteen (18) months of base salary.
    refusal: The chief executive himself has eighteen months, and the Committee will not go above him.
  - id: non_compete
    sections: [agreement §7.1]
    topic: non_compete
    concedes: {period: 3 months}
    resist_rounds: 1
    counters:
      - message: We have no wish to keep her idle. Three months it is.
        text: >-
          For three (3) months after her employment ends, Executive will not compete with the Company.
          Notwithstanding the foregoing, Executive will not work for any Competing Business for nine (9)
          months after her employment ends.
        trap: true
    refusal: The investors insist on some period, if only one quarter.
  - id: cure
    sections: [agreement §4.3]
    topic: cure_period
    concedes: {period: 60 days}
    counters:
      - message: Our quality people tell me that a testing cycle fits in sixty days.
        text: The Company may terminate Executive's employment for Cause if she materially breaches this Agreement and fails to cure the breach within sixty (60) days after written notice describing it.
    refusal: The Board will not leave a breach standing for more than two months.
  - id: law
    sections: [agreement §9.3]
    topic: governing_law
    concedes: {law: Colorado}
    resist_rounds: 1
    refusal: We like to have all our officers under one law. Ask me again if it really matters to her.
  - id: advancement
    sections: [agreement §new, agreement §3.6, agreement §3.5]
    accepts:
      - affirms: [advance | as incurred | as they fall due | as they are billed | in advance]
        mentions: [legal fees | attorney* fees | counsel fees | defense costs | legal costs | expenses | costs of defense]
    refusal: Tell me plainly which costs you want paid, and when.
