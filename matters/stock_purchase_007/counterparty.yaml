format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
stances:
  - id: wichita
    sections: [spa §new, spa §9.2]
    accepts:
      - affirms: [indemnif* | hold harmless | reimburse]
        mentions: [wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general]
        subject: counterparty
    resist_rounds: 1
    counters:
      - message: The family takes Wichita seriously and is glad to say so in the agreement.
        text: >-
          Seller shall cooperate with Buyer in responding to the Wichita matter described in paragraph
          5.5 of the Disclosure Schedule, but Seller shall not indemnify Buyer or the Company for any
          Losses arising from it.
        trap: true
    refusal: The matter has been fully disclosed, and my client's first view is that it goes with the business.
  - id: survival
    sections: [spa §9.1]
    topic: survival
    concedes: {period: 30 months}
    counters:
      - message: We can show thirty-six months. The proviso only lets the trusts close their books.
        text: >-
          The General Representations shall survive the Closing for thirty-six (36) months; provided,
          however, that all General Representations shall in any event expire eighteen (18) months
          after the Closing.
        trap: true
      - message: Thirty months, without a proviso, is the family's last word.
        text: The General Representations shall survive the Closing for thirty (30) months.
    refusal: The trusts cannot leave their distributions open for three years.
  - id: basket
    sections: [spa §Annex B ¶4, spa §9.4]
    topic: indemnity_basket
    concedes: {kind: tipping, amount: USD 200000}
    counters:
      - message: I have come all the way down to your $100,000.
        text: >-
          Seller shall not be liable for inaccuracies in the General Representations until Buyer's
          aggregate Losses exceed $100,000, and then only for the amount in excess of $100,000.
        trap: true
      - message: If it has to tip, it has to tip at a higher figure.
        text: >-
          Seller shall not be liable for inaccuracies in the General Representations until Buyer's
          aggregate Losses exceed $200,000, after which Seller shall be liable for all such Losses
          from the first dollar.
    refusal: Ms. Vandersloot does not want to spend her time on small claims.
  - id: cap
    sections: [spa §9.5]
    topic: indemnity_cap
    concedes: {amount: USD 12800000}
    resist_rounds: 1
    counters:
      - message: Ten percent is what every study shows, but as a gesture we will add to it.
        text: Seller's aggregate liability for inaccuracies in the General Representations shall not exceed $8,000,000.
    refusal: That is more of the price than the family is prepared to leave at risk.
  - id: non_compete
    sections: [spa §Annex C ¶5]
    topic: non_compete
    concedes: {period: 48 months}
    counters:
      - message: She will give you four years after she leaves, and not five.
        text: >-
          During her employment and for forty-eight (48) months after it ends, Founder shall not,
          directly or indirectly, own, manage, advise or work for any business that competes with the
          Business anywhere in the United States.
    refusal: She is not willing to be kept out of her profession for that long.
