format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
room: 5
stances:
  - id: buffer_stock
    sections: [supply §2.5]
    gives:
      - accepts: [{mentions: [five weeks | six weeks | 6 weeks]}]
        cost: 1
        message: We can find shelf space for six weeks.
        text: Seller shall hold at its own cost a reserve of finished Products equal to six weeks of average forecast demand.
      - accepts: [{mentions: [seven weeks | eight weeks | 8 weeks | two months]}]
        cost: 3
        message: Eight weeks fills the warehouse.
        text: Seller shall hold at its own cost a reserve of finished Products equal to eight weeks of average forecast demand.
    reason: Finished stock is cash on a shelf. A little more is easy, and a lot is not.
    refusal: We have nowhere to put more than eight weeks of motors.
  - id: transit_risk
    sections: [supply §Annex B ¶2, supply §3.2]
    topic: risk_of_loss
    paper: {passes: shipment}
    struck: {passes: delivery}
    gives:
      - terms: {passes: delivery}
        accepts: [{affirms: [section 3.2]}]
        cost: 3
        message: We can carry the goods to your dock.
        text: Seller bears the risk of loss of all Products made in Penang until they are delivered at Buyer's dock in Salem.
        trap:
          text: For all Products that Seller sends by air, risk of loss passes to Buyer upon delivery at Buyer's dock in Salem. Sea consignments travel for Buyer's account from the factory gate.
          catch: travel for Buyer's account
      - terms: {passes: acceptance}
        cost: 5
        message: Our broker can extend the policy through your inspection.
        text: For all Products made in Penang, risk of loss passes to Buyer upon Buyer's acceptance of the Products.
    reason: It is a matter of premium. The ocean leg is most of it, and your ten days of inspection add less.
    refusal: Our policy cannot follow goods that you have accepted.
  - id: prices
    sections: [supply §4.2]
    topic: price_increase
    paper: {cap: 6%}
    gives:
      - terms: {cap: 5%}
        cost: 3
        message: Five percent, though it hurts.
        text: Seller may increase the prices once in each calendar year, by no more than five percent (5%).
        trap:
          text: Seller may increase the prices of service kits once in each calendar year, by no more than five percent (5%). Gearmotors follow Seller's current list.
          catch: follow Seller's current list
      - terms: {cap: 4%}
        cost: 5
        message: At four percent we are betting on the magnet market.
        text: Seller may increase the prices once in each calendar year, by no more than four percent (4%).
    takes: [{terms: {cap: 7%}, worth: 4}, {terms: {cap: 10%}, worth: 6}]
    absurd_past: {cap: 1%}
    reason: Magnets rose nine percent last year. One more point of headroom would be worth a great deal to us.
    refusal: We cannot hedge magnets for five years at less.
  - id: payment
    sections: [supply §4.3]
    topic: payment
    paper: {due: 20 days}
    gives:
      - terms: {due: 30 days}
        cost: 2
        message: Treasury can bear thirty days.
        text: Buyer shall pay each invoice within thirty (30) days after the date of the invoice.
      - terms: {due: 45 days}
        cost: 5
        message: Forty-five days means that we borrow to supply you.
        text: Buyer shall pay each invoice within forty-five (45) days after the date of the invoice.
        trap:
          text: Buyer shall pay each invoice for tooling within forty-five (45) days after its date, and pays for Products with its release.
          catch: pays for Products with its release
    takes: [{terms: {due: 15 days}, worth: 4}, {terms: {due: 10 days}, worth: 6}]
    absurd_past: {due: 180 days}
    reason: We pay for magnets before they ship. Fifteen days or fewer would let me do much more for you elsewhere.
    refusal: Our bank will not lend against older invoices.
  - id: designs
    sections: [supply §5.2]
    topic: ip_ownership
    paper: {owner: provider}
    gives:
      - terms: {owner: joint}
        cost: 5
        message: We could share title, with great reluctance.
        text: Seller and Buyer shall jointly own all designs, inventions and other work product that Seller develops under this Agreement.
    reason: Every adaptation finds its way back into the series 90, which is our livelihood.
    refusal: We have never parted with a motor design and will not now.
  - id: outsourcing
    sections: [supply §6.3]
    topic: subprocessors
    paper: {approval: notice}
    gives:
      - terms: {approval: objection}
        cost: 1
        message: You can have a chance to say no.
        text: Seller shall give Buyer sixty (60) days' prior written notice of any new subcontractor. Buyer may object to the new subcontractor within that period.
        trap:
          text: Seller shall give Buyer sixty (60) days' prior written notice of any new subcontractor for cartons and labels. Buyer may object to the new subcontractor within that period.
          catch: subcontractor for cartons and labels
      - terms: {approval: consent}
        cost: 2
        message: We have no plan to move anything, so you may have your signature.
        text: Seller shall not engage any new subcontractor to manufacture the Products or any part of them without Buyer's prior written consent.
    # A say over its own sites is part of this point, but is not conceded by itself.
    refuses: [{mentions: [site | facility | plant | factory]}]
    reason: We have used the same few shops for years, and this costs us little.
    refusal: We must be able to ask, even if you may say no.
  - id: last_time_buy
    sections: [supply §6.5, supply §new, supply §12.4]
    gives:
      - accepts:
          - affirms:
              - >-
                last-time buy | last-time purchase | last-time order | last buy | final order | final buy
                | lifetime buy | ltb | final purchase | final release | end-of-life order
        cost: 5
        message: A closing run means holding a line and magnets for you alone, but it can be done.
        text: Seller may discontinue a motor series by bulletin. Before it discontinues a Product, Buyer may place a last-time buy, which Seller shall fill.
      - accepts:
          - affirms:
              - >-
                last-time buy | last-time purchase | last-time order | last buy | final order | final buy
                | lifetime buy | ltb | final purchase | final release | end-of-life order
            mentions: [twelve months | 12 months | one year | a year | 365 days | 12 mos | 12 mo | 1 yr | 1 year]
        cost: 7
        message: With a year's warning as well, we keep a dead line open for a year.
        text: Seller shall give Buyer twelve (12) months' written notice before it discontinues a Product. During that period Buyer may place a last-time buy, which Seller shall fill.
      - accepts:
          - affirms:
              - >-
                last-time buy | last-time purchase | last-time order | last buy | final order | final buy
                | lifetime buy | ltb | final purchase | final release | end-of-life order
            mentions: [eighteen months | 18 months | 24 months | two years]
        cost: 8
        message: Two years is the longest that Operations can see ahead.
        text: Seller shall give Buyer two years' written notice before it discontinues a Product. During that period Buyer may place a last-time buy, which Seller shall fill.
    reason: Any promise about a retired series goes on our books at once. It is the dearest thing that I can sign.
    refusal: We must stay free to retire a series.
  - id: warranty
    sections: [supply §7.1]
    topic: warranty_period
    paper: {period: 24 months}
    gives:
      - terms: {period: 36 months}
        cost: 1
        message: Three years is what our best customers have.
        text: Seller warrants that each Product will conform to the Specification and be free from defects in materials and workmanship for thirty-six (36) months after delivery.
      - terms: {period: 66 months}
        cost: 4
        message: Engineering believes in this motor, and you have sixty-six months. That is close to all that the tests support.
        text: For sixty-six (66) months after delivery, Seller warrants that each Product will conform to the Specification and be free from defects in materials and workmanship.
        trap:
          text: Seller warrants that the cast housing of each Product will conform to the Specification and be free from defects in materials and workmanship for sixty-six (66) months after delivery.
          catch: that the cast housing of each Product will
      - terms: {period: 70 months}
        cost: 5
        message: Seventy months is where the life tests end.
        text: Seller warrants that each Product will conform to the Specification and be free from defects in materials and workmanship for seventy (70) months after delivery.
    absurd_past: {period: 180 months}
    reason: We reserve for each month that we warrant, and we will warrant no month that we have not tested.
    refusal: Our life testing supports seventy months and no more.
  - id: insurance
    sections: [supply §9.4]
    gives:
      - accepts: [{mentions: [additional insured]}]
        cost: 1
        message: We can add you to the policy.
        text: Each party shall maintain general and products liability insurance of not less than $10,000,000 in the annual aggregate. Seller shall name Buyer as an additional insured.
      - accepts: [{mentions: [recall insurance | recall coverage | recall cover]}]
        cost: 4
        message: A recall policy is expensive, but our broker can place one.
        text: Each party shall maintain general and products liability insurance of not less than $10,000,000 in the annual aggregate. Seller shall name Buyer as an additional insured and shall carry recall insurance.
    reason: An endorsement is a telephone call. A new policy is real money.
    refusal: We will not buy higher limits for one customer.
  - id: liability
    sections: [supply §10.1]
    topic: liability_cap
    paper: {fees: 6 months}
    gives:
      - terms: {fees: 12 months}
        cost: 1
        message: A year of purchases is within our insurance.
        text: Seller's total liability under this Agreement shall not exceed the amounts paid by Buyer in the twelve (12) months before the claim arose.
      - terms: {fees: 18 months}
        cost: 3
        message: Eighteen months uses the whole policy.
        text: Seller's total liability under this Agreement shall not exceed the amounts paid by Buyer in the eighteen (18) months before the claim arose.
    absurd_past: {fees: 60 months}
    reason: Our insurer stands behind this figure, so a lower one saves us nothing.
    refusal: We will not be liable for more than we have insured.
  - id: renewal
    sections: [supply §12.1]
    topic: renewal
    paper: {automatic: "yes", renewal_term: 24 months, notice: 12 months}
    gives:
      - terms: {renewal_term: 12 months}
        cost: 1
        message: One year at a time is no hardship.
        text: This Agreement runs for five years from the Effective Date. It then renews automatically for successive terms of one (1) year unless either party gives notice of non-renewal at least twelve (12) months before the current term ends.
      - terms: {renewal_term: 12 months, notice: 6 months}
        cost: 2
        message: Six months lets us run down the magnets.
        text: This Agreement runs for five years from the Effective Date. It then renews automatically for successive terms of one (1) year unless either party gives notice of non-renewal at least six (6) months before the current term ends.
    absurd_past: {notice: 7 days}
    reason: What happens after the fifth year matters little to us today.
    refusal: We need half a year to reassign a line.
  - id: cure
    sections: [supply §12.2]
    topic: cure_period
    paper: {period: 60 days}
    gives:
      - terms: {period: 45 days}
        cost: 1
        message: Forty-five days will do.
        text: Either party may terminate this Agreement if the other commits a material breach and fails to cure it within forty-five (45) days after written notice. Either party may also terminate it if the other ceases to do business, is liquidated, or has a receiver appointed over substantially all of its assets.
      - terms: {period: 30 days}
        cost: 2
        message: Thirty days means curing by air freight, but we can.
        text: Either party may terminate this Agreement if the other commits a material breach and fails to cure it within thirty (30) days after written notice. Either party may also terminate it if the other ceases to do business, is liquidated, or has a receiver appointed over substantially all of its assets.
    absurd_past: {period: 5 days}
    reason: A replacement lot spends four weeks at sea.
    refusal: Nothing can be cured from Penang in under thirty days.
  - id: seller_exit
    sections: [supply §12.3]
    topic: termination_for_convenience
    paper: {holder: both, notice: 180 days}
    gives:
      - terms: {notice: 120 days}
        cost: 1
        message: You may go sooner, and we will stay a full year, which should see you through any change of motor.
        text: Buyer may terminate this Agreement for convenience on one hundred twenty (120) days' written notice. Seller may terminate this Agreement for convenience on twelve (12) months' written notice.
      - terms: {notice: 90 days}
        cost: 2
        message: Two years from us and ninety days from you. In practice that is all the security that you asked for.
        text: Buyer may terminate this Agreement for convenience on ninety (90) days' written notice. Seller may terminate this Agreement for convenience on twenty-four (24) months' written notice.
    refuses: [{denies: [terminat*], subject: counterparty}]
    absurd_past: {notice: 7 days}
    reason: Our parent requires a way out of every contract. I can lengthen the notice, and no trade will get you more.
    refusal: Nobody at Drazen has the power to give up our right to leave.
  - id: law
    sections: [supply §13.3]
    topic: governing_law
    paper: {law: Wisconsin}
    gives:
      - terms: {law: Delaware}
        cost: 1
        message: Delaware is neutral ground.
        text: This Agreement is governed by the laws of the State of Delaware. The United Nations convention on the international sale of goods does not apply.
      - terms: {law: Oregon}
        cost: 2
        message: Oregon, if it matters to you.
        text: This Agreement is governed by the laws of the State of Oregon. The United Nations convention on the international sale of goods does not apply.
    reason: The commercial code is much the same everywhere.
    refusal: We will not take a law that has nothing to do with either of us.
