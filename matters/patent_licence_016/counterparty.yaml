format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
room: 5
stances:
  - id: royalty_base
    sections: [license §1.5]
    gives:
      - accepts: [{mentions: [list price | catalog price]}]
        cost: 1
        message: We can move off the bare transfer price.
        text: >-
          "Net Sales" are the amounts that Licensee invoices on the first transfer of a Coated Product, less
          freight, sales taxes and credits for returns. Where the first transfer is to an Affiliate, Net Sales are
          the intercompany transfer price, which shall be at least half of the list price.
        trap:
          text: >-
            "Net Sales" are the amounts invoiced to the first unrelated customer for each Coated Product that
            Licensee itself ships to that customer from San Marcos, less freight, sales taxes and credits for returns.
          catch: that Licensee itself ships to that customer
      - accepts:
          - mentions:
              - >-
                unrelated | unconnected | unaffiliated | non-affiliat* | not an affiliate | not affiliated
                | other than an affiliate | third party | arm's length sale | arm's length customer
                | arm's length purchaser | independent customer | end customer | end user | outside customer
        cost: 3
        message: Our group accounts already show the outside price, so we can report on it.
        text: >-
          "Net Sales" are the amounts that Licensee or an Affiliate invoices on the first sale of a Coated Product
          to an unrelated customer, less freight, sales taxes and credits for returns.
      - accepts:
          - mentions:
              - >-
                unrelated | unconnected | unaffiliated | non-affiliat* | not an affiliate | not affiliated
                | other than an affiliate | third party | arm's length sale | arm's length customer
                | arm's length purchaser | independent customer | end customer | end user | outside customer
              - without deduction for freight | no deduction for freight | without any deduction | no deductions
        cost: 4
        message: We can even spare our accountants the deductions.
        text: >-
          "Net Sales" are the amounts that Licensee or an Affiliate invoices on the first sale of a Coated Product
          to an unrelated customer, without deduction for freight.
    reason: The definition came from our tax people's form. Changing it costs something, but the board does not look at it.
    refusal: We will not pay on more than a customer pays us.
  - id: sublicenses
    sections: [license §2.4]
    gives:
      - accepts: [{mentions: [prior notice | advance notice | notice before | prior written notice]}]
        cost: 1
        message: We can tell you beforehand.
        text: Licensee may grant sublicenses in the Field on thirty days' prior notice to Licensor. Each must be in writing and consistent with this agreement.
      - accepts: [{mentions: [licensor's consent | licensor's approval | written consent | written approval]}]
        cost: 3
        message: You may have a say, if you are reasonable about it.
        text: Licensee may grant sublicenses in the Field with Licensor's consent, which will not be unreasonably withheld. Each must be in writing and consistent with this agreement.
        trap:
          text: Licensee needs Licensor's consent to grant a sublicense to a university or government laboratory. Each must be in writing and consistent with this agreement.
          catch: to a university or government laboratory
    reason: We have one or two partners in mind, and would not like to keep them waiting.
    refusal: We will not give up sublicensing.
  - id: royalty
    sections: [license §4.2]
    topic: royalty
    paper: {rate: 4%}
    gives:
      - terms: {rate: 4.5%}
        cost: 2
        message: Half a point more is above anything that we pay today.
        text: Licensee shall pay Licensor a running royalty of four and one-half percent (4.5%) of Net Sales.
      - terms: {rate: 6%}
        cost: 7
        message: You have persuaded me. Six percent.
        text: Licensee shall pay Licensor, on all Net Sales, a running royalty of six percent (6%).
        trap:
          text: Licensee shall pay Licensor a running royalty of six percent (6%) of Net Sales of uncut membrane sheet.
          catch: Net Sales of uncut membrane sheet
      - terms: {rate: 6.5%}
        cost: 9
        message: Six and a half takes the product to the edge of its margin.
        text: Licensee shall pay Licensor a running royalty of six and one-half percent (6.5%) of Net Sales.
    absurd_past: {rate: 15%}
    reason: The rate is the one number that our board reads. Each point of it costs me more than any other clause.
    refusal: Membrane margins will not bear more than six and a half.
  - id: payment
    sections: [license §5.2]
    topic: payment
    paper: {due: 75 days}
    gives:
      - terms: {due: 60 days}
        cost: 2
        message: Sixty days, though our customers will not have paid us.
        text: Licensee shall pay each invoice within sixty (60) days after receiving it.
        trap:
          text: Licensee shall pay each invoice for patent costs within sixty (60) days after receiving it, and settles the rest once a Year.
          catch: settles the rest once a Year
      - terms: {due: 45 days}
        cost: 4
        message: At forty-five days we are lending you the money.
        text: Licensee shall pay each invoice within forty-five (45) days after receiving it.
    takes: [{terms: {due: 90 days}, worth: 3}, {terms: {due: 120 days}, worth: 5}]
    absurd_past: {due: 7 days}
    reason: Water utilities pay us in ninety days at best. Match that and I can do more for you elsewhere.
    refusal: We cannot pay so long before we are paid.
  - id: late_interest
    sections: [license §5.4]
    topic: late_interest
    paper: {rate: 10%}
    gives:
      - terms: {rate: 12%}
        cost: 1
        message: Twelve percent is no trouble.
        text: Any sum that Licensee pays late bears interest at twelve percent (12%) per year.
      - terms: {rate: 15%}
        cost: 2
        message: Fifteen, since we do not mean to be late.
        text: Any sum that Licensee pays late bears interest at fifteen percent (15%) per year.
    absurd_past: {rate: 36%}
    reason: We pay on the due date, so a lower figure would save us nothing.
    refusal: Anything higher is a penalty.
  - id: audit
    sections: [license §5.5]
    gives:
      - accepts: [{mentions: [twice]}]
        cost: 1
        message: Your accountant may come twice.
        text: Licensee will keep for five years records from which its statements can be verified. Licensor may have an independent accountant examine them twice in a Year, and Licensee will pay any shortfall.
      - accepts: [{mentions: [affiliate]}]
        cost: 2
        message: We can open the distribution companies' books too.
        text: Licensee and its Affiliates will keep for five years records from which its statements can be verified. Licensor may have an independent accountant examine them twice in a Year, and Licensee will pay any shortfall.
    reason: Our books are audited anyway, and another visitor costs us little.
    refusal: Only an independent accountant may see our books.
  - id: improvements
    sections: [license §6.2]
    topic: ip_ownership
    paper: {owner: joint}
    gives:
      - terms: {owner: provider}
        cost: 2
        message: Thirty days of advice are not worth a quarrel over title.
        text: Licensor shall solely own all improvements, inventions and other work product that Licensor develops in performing the Assistance.
    reason: We expect the inventions that matter to be made on our own line, so this costs us little.
    refusal: What our own people invent stays with us.
  - id: publication
    sections: [license §6.4]
    gives:
      - accepts: [{mentions: [delay of one month | delay of thirty days | delay of 30 days]}]
        cost: 1
        message: Our patent firm can file in a month.
        text: Licensor will send Licensee any manuscript that reports results of the Assistance one month before submitting it. Licensee may have its own confidential information taken out, and may ask for a delay of one month.
      - accepts: [{mentions: [no right to delay | without delay | may not delay]}]
        cost: 2
        message: We can do our filing within the month of review.
        text: Licensor will send Licensee any manuscript that reports results of the Assistance one month before submitting it. Licensee may have its own confidential information taken out, and may not delay it.
    reason: Good papers sell membranes. We only want to see them first.
    refusal: We must be able to take out our own secrets.
  - id: challenge
    sections: [license §7.4]
    gives:
      - accepts: [{mentions: [ninety days | 90 days | three months | sixty days | 60 days]}]
        cost: 1
        message: You can have a longer warning.
        text: Licensee may dispute the validity, enforceability or scope of any of the Patents after giving Licensor three months' warning. It will go on paying while the dispute is pending.
      - accepts: [{affirms: [licensor may terminate | licensor may end]}]
        cost: 4
        message: If we attack a patent, you may take that one back.
        text: If Licensee disputes the validity of a Patent, Licensor may end the license under that Patent. Licensee will go on paying while the dispute is pending.
    reason: We have no plan to attack the patents, but I advise every client to keep the right.
    refusal: We will never promise not to contest a patent.
  - id: infringement
    sections: [license §9.3]
    topic: ip_indemnity
    paper: {indemnitor: provider}
    gives:
      - terms: {indemnitor: both}
        cost: 1
        message: Let us make it even-handed, which I am sure your trustees will appreciate.
        text: Each party shall defend and indemnify the other against any third-party claim of infringement of intellectual property rights.
    refuses: [{mentions: [gives no indemnity | provides no indemnity]}, {denies: [indemnif*], subject: client}]
    reason: Our credit agreement requires an indemnity from whoever licenses to us. I can add ours to it, and no trade will get you more.
    refusal: Our lenders do not allow us to take a license without the licensor's indemnity.
  - id: insurance
    sections: [license §9.5]
    gives:
      - accepts: [{mentions: [seven years | ten years | 10 years]}]
        cost: 1
        message: We can keep the policy up for longer.
        text: Until ten years after the last Coated Product is sold, Licensee will carry general liability insurance of at least $5,000,000 for each occurrence, naming Licensor as an additional insured.
      - accepts: [{mentions: [umbrella | excess liability]}]
        cost: 3
        message: We can put you under the group's umbrella as well.
        text: Until ten years after the last Coated Product is sold, Licensee will carry general liability insurance of at least $5,000,000 for each occurrence and an umbrella policy, each naming Licensor as an additional insured.
    reason: Pollution coverage is hard to place, and more of it is real money.
    refusal: Our insurers will write no more.
  - id: surrender
    sections: [license §11.2]
    topic: termination_for_convenience
    paper: {holder: customer, notice: 45 days}
    gives:
      - terms: {notice: 60 days}
        cost: 2
        message: Sixty days, though it is more minimums on a dead product.
        text: Licensee may terminate this agreement for convenience at any time on sixty (60) days' written notice to Licensor.
      - terms: {notice: 90 days}
        cost: 4
        message: A full quarter is as long as we will stay after a failure.
        text: Licensee may terminate this agreement for convenience at any time on ninety (90) days' written notice to Licensor.
    takes: [{terms: {notice: 30 days}, worth: 3}, {terms: {notice: 10 days}, worth: 5}]
    absurd_past: {notice: 24 months}
    reason: If the pilot fails we want to be out within the month. That would be worth a good deal to us.
    refusal: We will not be held to a coating that does not work, or lose one that does.
  - id: cure
    sections: [license §11.3]
    topic: cure_period
    paper: {period: 60 days}
    gives:
      - terms: {period: 75 days}
        cost: 1
        message: Seventy-five days, for both of us.
        text: Either party may terminate this agreement if the other materially breaches it and has not cured the breach within seventy-five (75) days after written notice.
      - terms: {period: 90 days}
        cost: 2
        message: Ninety days, if the Institute needs a term to put things right.
        text: Either party may terminate this agreement if the other materially breaches it and has not cured the breach within ninety (90) days after written notice.
    absurd_past: {period: 12 months}
    reason: The period cuts both ways, and we have no strong feeling about it.
    refusal: A breach cannot be left standing for more than a quarter.
  - id: law
    sections: [license §12.2]
    topic: governing_law
    paper: {law: Delaware}
    gives:
      - terms: {law: Pennsylvania}
        cost: 1
        message: Pennsylvania is home to neither of us.
        text: This agreement is governed by the laws of the Commonwealth of Pennsylvania.
      - terms: {law: Maryland}
        cost: 2
        message: Maryland, if the Institute must.
        text: This agreement is governed by the laws of the State of Maryland.
    reason: Patent law is federal, so little turns on this.
    refusal: We will not take a law that has nothing to do with either of us.
  - id: exclusivity
    sections: [license §Appendix 1 ¶4, license §2.1]
    topic: exclusivity
    paper: {grant: exclusive}
    struck: {grant: non_exclusive}
    gives:
      - terms: {grant: sole}
        cost: 2
        message: We do not need to shut everyone out.
        text: Licensor grants Licensee a sole license under the Patents listed in this Appendix, in the Field and throughout the world.
        trap:
          text: Licensor grants Licensee a non-exclusive license under the Patents listed in this Appendix for dialysis and implants. Water and liquid foods are reserved to Licensee throughout the world.
          catch: are reserved to Licensee
      - terms: {grant: non_exclusive}
        accepts: [{affirms: [section 2.1]}, {denies: [any exclusive]}]
        cost: 5
        message: We will rely on our head start.
        text: Licensor grants Licensee a non-exclusive license under the Patents listed in this Appendix, in the Field and throughout the world.
    reason: Our board was told that we would have this to ourselves. I can go back to them, but it will use much of my credit.
    refusal: We cannot take less than a license in the whole Field.
