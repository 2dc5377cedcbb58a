format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
stances:
  - id: transit_risk
    sections: [supply §Annex B ¶2, supply §3.2]
    topic: risk_of_loss
    concedes: {passes: delivery}
    counters:
      - message: Agreed, your dock. Our forwarder asked for one clarification.
        text: >-
          Risk of loss passes to Buyer upon delivery at Buyer's dock. Notwithstanding the foregoing, risk
          of loss passes to Buyer when Seller hands the Products to the first carrier.
        trap: true
      - message: I have dropped the forwarder's sentence.
        text: For all Products made in Penang, risk of loss passes to Buyer upon delivery at Buyer's dock in Salem.
    refusal: Our cargo policy ends at your door, so we cannot carry goods that sit in your warehouse.
  - id: warranty
    sections: [supply §7.1]
    topic: warranty_period
    concedes: {period: 66 months}
    resist_rounds: 1
    counters:
      - message: Good news. Engineering believes in this motor, and you have your sixty-six months.
        text: >-
          Seller warrants that each Product will conform to the Specification and be free from defects for
          sixty-six (66) months after delivery; provided, however, that the warranty shall in no event
          last longer than thirty (30) months after delivery.
        trap: true
    refusal: Our life testing supports five and a half years and no more.
  - id: seller_exit
    sections: [supply §12.3]
    topic: termination_for_convenience
    concedes: {holder: neither}
    counters:
      - message: If we are to be tied for five years, so are you.
        text: Neither party may terminate this Agreement for convenience.
    refusal: We will not reserve a line for a customer that alone is free to go.
  - id: outsourcing
    sections: [supply §6.3]
    topic: subprocessors
    concedes: {approval: objection}
    counters:
      - message: We cannot wait on signatures, but you can have a chance to say no.
        text: Seller shall give Buyer sixty (60) days' prior written notice of any new subcontractor. Buyer may object to the new subcontractor within that period.
    refusal: No customer has a consent right over our supply base.
  - id: last_time_buy
    sections: [supply §6.5, supply §new, supply §12.4]
    accepts:
      - affirms: [last-time buy | last-time purchase | last-time order | last buy | final order | final buy | lifetime buy | ltb | final purchase | final release | end-of-life order]
    refusal: We must stay free to retire a series. If you want to stock up first, propose that.
