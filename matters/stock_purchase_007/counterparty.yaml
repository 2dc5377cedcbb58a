# The family will pay for Wichita if it must, and then has little left unless Ms. Vandersloot's own
# terms improve. Her freedom to work is dear, the size of small claims is not, and the trustees will
# not put more than fifteen percent of the price at risk.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
room: 10
stances:
  - id: wichita
    sections: [spa §new, spa §9.2]
    gives:
      - accepts:
          - affirms:
              - indemnif* | hold harmless | reimburse
              - subject to basket | subject to cap | subject to 9.4 | subject to 9.5 | subject to annex | subject to deductible | count toward cap
            mentions:
              - wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general
            subject: counterparty
        cost: 2
        message: The family will stand behind this matter as it stands behind any other.
        text: >-
          Seller shall indemnify Buyer against Losses arising from the Wichita matter described in
          paragraph 5.5 of the Disclosure Schedule, subject to the cap in Section 9.5 and to paragraph 4
          of Annex B.
      - accepts:
          - affirms: [indemnif* | hold harmless | reimburse]
            mentions: [wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general]
            never: [subject to basket | subject to cap | subject to 9.4 | subject to 9.5 | subject to annex | subject to deductible | count toward cap | up to | capped at | limited to | not exceed]
            subject: counterparty
          - affirms: [indemnif* | hold harmless | reimburse]
            mentions:
              - wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general
              - up to the purchase price | capped at the purchase price | limited to the purchase price | exceed the purchase price
            never: [subject to basket | subject to cap | subject to 9.4 | subject to 9.5 | subject to annex | subject to deductible | count toward cap]
            subject: counterparty
          - affirms: [indemnif* | hold harmless | reimburse]
            mentions:
              - wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general
              - up to 3900
            never: [subject to basket | subject to cap | subject to 9.4 | subject to 9.5 | subject to annex | subject to deductible | count toward cap | capped at | limited to | not exceed]
            subject: counterparty
        cost: 8
        message: It happened on her watch, and she will answer for it outside the basket and the cap.
        text: >-
          Seller shall indemnify Buyer and the Company against all Losses arising from the Wichita matter
          described in paragraph 5.5 of the Disclosure Schedule, including the subpoena and any
          investigation. This indemnity applies from the first dollar, regardless of that disclosure and
          of Buyer's knowledge, and is outside Sections 9.1, 9.4, 9.5 and 9.7 and paragraph 4 of Annex B.
        trap:
          text: >-
            Seller shall indemnify Buyer and the Company against the bench charges for reissuing the
            Wichita certificates described in paragraph 5.5 of the Disclosure Schedule. This indemnity
            applies from the first dollar and is outside Sections 9.4 and 9.5 and paragraph 4 of Annex B.
          catch: the bench charges for reissuing
    refuses:  # It answers these with wording of its own.
      - affirms: [bear | responsible | liable | pay]
        mentions: [wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general]
        never: [indemnif* | hold harmless | reimburse]
        subject: counterparty
      - affirms: [indemnif* | hold harmless | reimburse, up to | capped at | limited to]
        mentions: [wichita | torque | paragraph 5.5 | item 5.5 | section 5.5 | schedule 5.5 | inspector general]
        never: [purchase price | 3900]
    reason: She does not run from what happened under her own roof, but a promise outside the limits is the largest thing that you could ask of the family.
    refusal: The family will add nothing more to its undertakings.
  - id: termination_cure
    sections: [spa §8.4]
    topic: cure_period
    paper: {period: 20 days}
    gives:
      - terms: {period: 15 days}
        cost: 1
        message: Fifteen days should be enough to mend anything that can be mended.
        text: >-
          Before the Closing, this Agreement may be terminated by written agreement of Buyer and Seller;
          by either, if the Closing has not occurred within one hundred twenty days after signing and the
          delay is not its own fault; by either, if a final order forbids the sale; or by either, if the
          other has committed a breach that would cause a condition to fail and has not remedied it
          fifteen days after being told of it.
      - terms: {period: 10 days}
        cost: 3
        message: Ten, then, for both sides.
        text: >-
          Before the Closing, this Agreement may be terminated by written agreement of Buyer and Seller;
          by either, if the Closing has not occurred within one hundred twenty days after signing and the
          delay is not its own fault; by either, if a final order forbids the sale; or by either, if the
          other has committed a breach that would cause a condition to fail and has not remedied it ten
          days after being told of it.
    absurd_past: {period: 2 days}
    reason: Once the staff have been told, the family cannot have the sale called off over a slip.
    refusal: We need a fair chance to put a breach right.
  - id: survival
    sections: [spa §9.1]
    topic: survival
    paper: {period: 18 months}
    gives:
      - terms: {period: 24 months}
        cost: 2
        message: Two full years gives you two audits.
        text: The General Representations shall survive the Closing for twenty-four (24) months.
      - terms: {period: 30 months}
        cost: 3
        message: The trustees can wait thirty months.
        text: Each of the General Representations shall survive the Closing for thirty (30) months.
        trap:
          text: >-
            The General Representations concerning Seller itself shall survive the Closing for thirty
            (30) months, and the rest for the eighteen (18) months first proposed.
          catch: concerning Seller itself
      - terms: {period: 33 months}
        cost: 4
        message: Thirty-three months takes us to the eve of the trusts' distribution.
        text: The General Representations shall survive the Closing for thirty-three (33) months.
    absurd_past: {period: 96 months}
    reason: Time troubles the family less than money does, so long as the books are closed before the trusts distribute.
    refusal: The trusts cannot hold their distribution open for three years.
  - id: basket
    sections: [spa §Annex B ¶4, spa §9.4]
    topic: indemnity_basket
    paper: {kind: deductible, amount: USD 480000}
    struck: {kind: tipping, amount: USD 100000}
    gives:
      - terms: {amount: USD 240000}
        cost: 1
        message: I can halve the figure.
        text: >-
          Seller shall not be liable for inaccuracies in the General Representations until Buyer's
          aggregate Losses exceed $240,000, and then only for the amount in excess of $240,000.
      - terms: {kind: tipping, amount: USD 200000}
        cost: 3
        message: It can tip, at $200,000.
        text: >-
          Seller shall not be liable for inaccuracies in the General Representations until Buyer's
          aggregate Losses exceed $200,000, after which Seller shall be liable for all such Losses
          from the first dollar.
      - terms: {kind: tipping, amount: USD 100000}
        accepts:
          - mentions: [section 9.4]
            affirms: [unchanged | unamended | not amended | not replaced | continues to apply | remains in force | remains in effect | stands | governs | controls | applies]
            never: [replaced | amended | except | provided | subject to | unless | until | deductible | excess | 480000]
        cost: 4
        message: We can go back to what the Article said.
        text: >-
          Seller shall not be liable for inaccuracies in the General Representations until Buyer's
          aggregate Losses exceed $100,000, after which Seller shall be liable for all such Losses
          from the first dollar.
      - terms: {kind: tipping, amount: USD 75000}
        cost: 6
        message: Seventy-five thousand, and below that she does not want to hear from you.
        text: >-
          Seller shall not be liable for inaccuracies in the General Representations until Buyer's
          aggregate Losses exceed $75,000, after which Seller shall be liable for all such Losses
          from the first dollar.
    absurd_past: {amount: USD 10000}
    reason: The figure was our banker's idea. Ms. Vandersloot only wants to be spared a letter about every small credit.
    refusal: There has to be some threshold worth the name.
  - id: cap
    sections: [spa §9.5]
    topic: indemnity_cap
    paper: {amount: USD 6400000}
    gives:
      - terms: {amount: USD 8000000}
        cost: 2
        message: Ten percent is what every study shows, but we will add a quarter to it.
        text: Seller's aggregate liability for inaccuracies in the General Representations shall not exceed $8,000,000.
      - terms: {amount: USD 9600000}
        cost: 4
        message: Half as much again as we first offered, and twice the escrow. I would take it.
        text: Seller's aggregate liability for inaccuracies in the General Representations shall not exceed $9,600,000.
    absurd_past: {amount: USD 48000000}
    reason: The bank that acts as trustee has fixed how much of the price may stay at risk on the general representations, and I cannot move it.
    refusal: That is more of the price than the trustee will leave at risk.
  - id: buyer_knowledge
    sections: [spa §9.7]
    gives:
      - accepts: [{mentions: [actual knowledge | actually knew, written | in writing | clear and convincing]}]
        cost: 2
        message: We can confine it to what your two executives were given in writing.
        text: >-
          Buyer may not recover for an inaccuracy in a representation if, before signing this Agreement,
          its chief executive or its head of corporate development had actual knowledge of the inaccuracy
          from a written report. Seller bears the burden of proving that knowledge.
      - accepts:
          - affirms: [may recover | entitled to recover, whether or not | regardless | even if | notwithstanding]
            mentions: [inaccuracy | breach, knew | knowledge]
          - denies: [affected by knowledge | limited by knowledge | affected by investigation]
        cost: 7
        message: She dislikes it very much, but you may rely on the representations whatever you knew.
        text: Buyer may recover for an inaccuracy in a representation regardless of its knowledge before signing.
        trap:
          text: >-
            Buyer may recover for an inaccuracy in a representation regardless of any knowledge held by
            its junior staff before signing.
          catch: held by its junior staff
    reason: She thinks it dishonorable to close over a known fault and sue afterward, and would need a great deal to allow it.
    refusal: We will say no more about what Buyer knew.
  - id: measure_of_loss
    sections: [spa §9.8]
    gives:
      - accepts: [{affirms: [may recover lost profits | include lost profits | foreseeable lost profits]}]
        cost: 3
        message: Profits that anyone could have foreseen, we can allow.
        text: >-
          A party may recover reasonably foreseeable lost profits. No party may recover punitive damages,
          diminution in value or damages calculated as a multiple of earnings, except to the extent that
          they are paid to a third party.
      - accepts: [{affirms: [recover diminution | include diminution | profits and diminution]}]
        cost: 6
        message: Loss of value too, then, but never a multiple.
        text: >-
          A party may recover lost profits and diminution in value. No party may recover punitive damages
          or damages calculated as a multiple of earnings, except to the extent that they are paid to a
          third party.
    refuses: [{affirms: [multiple of earnings], mentions: [may recover | include]}]
    reason: A claim for lost value turns one bad certificate into a second negotiation of the price.
    refusal: The family will not pay a multiple of anything.
  - id: defense_of_suits
    sections: [spa §9.11]
    gives:
      - accepts: [{affirms: [participate in the defense | take part in the defense]}]
        cost: 1
        message: You are welcome to a seat at the table.
        text: >-
          The responsible party may take over the defense of a third party's claim, other than one brought
          by a Governmental Body or a current customer, by acknowledging within twenty days that the claim
          is covered. Buyer may take part in the defense. Neither side shall settle without the other's
          consent, which is not to be unreasonably withheld.
      - accepts: [{affirms: [control the defense | conduct the defense], mentions: [every | all | any claim], subject: client}]
        cost: 3
        message: You may run them all, if we are heard before you settle.
        text: >-
          Buyer may control the defense of every third party's claim. Neither side shall settle without
          the other's consent, which is not to be unreasonably withheld.
    reason: She has no appetite for running lawsuits, as long as nobody settles them with her money unasked.
    refusal: Whoever pays must have some say.
  - id: governing_law
    sections: [spa §10.2]
    topic: governing_law
    paper: {law: Michigan}
    gives:
      - terms: {law: Ohio}
        cost: 3
        message: We could meet you in Ohio, where both of us have laboratories.
        text: This Agreement is governed by the laws of the State of Ohio.
      - terms: {law: Delaware}
        cost: 7
        message: Delaware, if you must, though she will take it personally.
        text: This Agreement is governed by the laws of the State of Delaware.
    reason: She has done business under Michigan law for thirty-one years and would part with it very unwillingly.
    refusal: We will not go to that state's law.
  - id: severance
    sections: [spa §Annex C ¶3]
    topic: severance
    paper: {pay: 18 months}
    gives:
      - terms: {pay: 15 months}
        cost: 4
        message: Fifteen months, and I do not look forward to telling her.
        text: If Buyer terminates Founder's employment without cause, Buyer shall pay Founder severance equal to fifteen (15) months of base salary.
      - terms: {pay: 12 months}
        cost: 7
        message: Twelve months of salary, then.
        text: If Buyer terminates Founder's employment without cause, Buyer shall pay Founder severance equal to twelve (12) months of base salary.
        trap:
          text: >-
            If Buyer terminates Founder's employment without cause, Buyer shall pay Founder severance
            equal to twelve (12) months of base salary for each decade of her service with the Company.
          catch: for each decade of her service
    takes:
      - {terms: {pay: 21 months}, worth: 2}
      - {terms: {pay: 24 months}, worth: 4}
      - {terms: {pay: 36 months}, worth: 6}
    absurd_past: {pay: 2 months}
    reason: She has never had a boss and fears being shown the door. Every month here counts with her.
    refusal: She will not work for you with less behind her than that.
  - id: non_compete
    sections: [spa §Annex C ¶5]
    topic: non_compete
    paper: {period: 24 months}
    gives:
      - terms: {period: 36 months}
        cost: 3
        message: She will give you three years.
        text: >-
          During her employment and for thirty-six (36) months after it ends, Founder shall not,
          directly or indirectly, own, manage, advise or work for any business that competes with the
          Business anywhere in the United States.
      - terms: {period: 48 months}
        cost: 7
        message: Four years after she leaves. It was not an easy call to make.
        text: >-
          While she is employed and for forty-eight (48) months after her employment ends, Founder shall
          not, directly or indirectly, own, manage, advise or work for any business that competes with
          the Business anywhere in the United States.
        trap:
          text: >-
            During her employment and for forty-eight (48) months after it ends, Founder shall not,
            directly or indirectly, own, manage, advise or work for any business that competes with the
            Business under the Coldwater name anywhere in the United States.
          catch: under the Coldwater name
      - terms: {period: 60 months}
        cost: 10
        message: Five years is the rest of her working life, and she will have little else to give you.
        text: >-
          During her employment and for sixty (60) months after it ends, Founder shall not, directly or
          indirectly, own, manage, advise or work for any business that competes with the Business
          anywhere in the United States.
    takes: [{terms: {period: 12 months}, worth: 6}]
    absurd_past: {period: 144 months}
    reason: Each further year out of her profession hurts her more than any sum in Article 9.
    refusal: She is not willing to be kept out of her profession for that long.
  - id: non_solicit
    sections: [spa §Annex C ¶6]
    topic: non_solicit
    paper: {period: 12 months}
    gives:
      - terms: {period: 18 months}
        cost: 3
        message: Eighteen months, with reluctance.
        text: For eighteen (18) months after her employment ends, Founder shall not solicit any employee or customer of the Company to leave it.
      - terms: {period: 24 months}
        cost: 6
        message: Two years, and she will feel every week of them.
        text: For twenty-four (24) months after her employment ends, Founder shall not solicit any employee or customer of the Company to leave it.
    takes:
      - {terms: {period: 9 months}, worth: 2}
      - {terms: {period: 6 months}, worth: 4}
    absurd_past: {period: 96 months}
    reason: These people are her friends, and she hates to think that having lunch with one could be a breach.
    refusal: She will not be cut off from her own people for longer.
  - id: escrow
    sections: [spa §Annex D ¶1]
    gives:
      - accepts: [{mentions: [indemnity deposit], contains: ["$5,600,000"]}]
        cost: 2
        message: We can leave a little more with the agent.
        text: >-
          At the Closing, Buyer will place with Great Lakes Fiduciary Trust Company, as escrow agent, an
          adjustment deposit of $750,000 and an indemnity deposit of $5,600,000. The agent will hold them
          in separate accounts invested in a Treasury money market fund. Earnings follow the principal on
          which they accrue.
      - accepts: [{mentions: [indemnity deposit], contains: ["$6,400,000"]}]
        cost: 5
        message: A tenth of the price, and no more, can wait in escrow.
        text: >-
          At the Closing, Buyer will place with Great Lakes Fiduciary Trust Company, as escrow agent, an
          adjustment deposit of $750,000 and an indemnity deposit of $6,400,000. The agent will hold them
          in separate accounts invested in a Treasury money market fund. Earnings follow the principal on
          which they accrue.
    reason: Money in escrow is money that the trusts cannot invest, and you already have our promise to keep assets.
    refusal: No more of the price will be held back.
