title: "{Master Supply Agreement|Agreement for the Supply of Goods|Framework Supply Agreement}"
opening:
  - Draft of $today, for signature.
  - This agreement is between $us_name (the "Supplier") and $them_name (the "Customer").
  - >-
    The Supplier makes and packs food and drink. The Customer {runs a chain of stores|is a national retailer} and wishes
    to buy from the Supplier. The parties agree as follows.
articles:
  interpretation:
    heading: Definitions and term
    always:
      - heading: Definitions
        text: >-
          "Products" means the goods named in the Schedule, in any format or edition. "Sites" means the Supplier's
          premises named there. "Order" means a written order for Products. "Business day" means Monday to Friday, and
          any other reference to days is to calendar days.
      - heading: Term
        text: This agreement starts on $start and ends on $end (the "Term").
      - heading: Particular terms
        text: >-
          A clause about a named Product, Site or service applies to that alone, and prevails over any general clause.
          The Schedule is part of this agreement.
  orders:
    heading: "{Supply and orders|Orders}"
    always:
      - heading: Orders
        text: >-
          The Customer may place Orders at any time. Except where a clause states a quantity or otherwise obliges the
          Supplier to supply, an Order binds the Supplier only when it accepts the Order in writing.
      - heading: No exclusivity
        text: Each party is free to deal with anyone else.
    sometimes:
      - heading: Cancelling an Order
        text: >-
          The Customer may cancel an accepted Order for standard cases without charge until the Supplier has begun to
          pick it. After that it shall pay the costs that the Supplier has reasonably incurred.
      - heading: Standard terms
        text: >-
          Terms printed on an Order, a delivery note or an invoice have no effect, even if the other party signs the
          document or acts on it.
      - heading: Order acknowledgements
        text: >-
          The Supplier shall say whether it accepts an Order for standard cases of $product within {2|3|4} business
          days. Silence is not acceptance.
      - heading: Forecasts
        text: The Customer shall send a {monthly|quarterly} forecast of its needs. A forecast binds neither party.
      - heading: Order queries
        text: The Supplier shall answer any query about the product codes for $product within {3|4|5} business days.
      - heading: Withdrawal from the range
        text: The Customer shall give notice of {60|75|90} days before it stops stocking standard cases of $product.
  production:
    heading: "{Production|Manufacture}"
    always:
      - heading: Manufacture
        text: >-
          The Supplier shall make the Products with reasonable skill and care. Unless a clause names a Site, it may
          choose where to make them.
    sometimes:
      - heading: Changes to specification
        text: >-
          Either party may propose a change to a specification. No change takes effect until both have agreed it in
          writing, together with any effect on price.
      - heading: Production summary
        text: >-
          Within {15|20|25} days after each half-year ends, the Supplier shall send the Customer a short written summary
          of the work done for it at $site.
      - heading: Planning calls
        text: The planner at $site shall join {12|18|24} telephone calls with the Customer in each calendar year.
      - heading: Shutdown dates
        text: >-
          The Supplier shall tell the Customer of any planned shutdown of the whole of $site at least {14|21|28} days
          beforehand.
  packaging:
    heading: "{Packaging|Packing and labelling}"
    always:
      - heading: Packing
        text: >-
          The Supplier shall pack the Products so that they arrive in good condition if properly handled, and mark each
          case with its lot code.
    sometimes:
      - heading: Intellectual property
        text: >-
          Nothing in this agreement transfers a trade mark, recipe or design. The Customer may use the names of the
          Products to advertise and resell them, and shall not alter or obscure anything printed on a pack.
      - heading: Customer's materials
        text: >-
          The Customer is responsible for any words or pictures that it asks the Supplier to print, and shall indemnify
          the Supplier against any claim that they infringe another person's rights.
      - heading: Recycling information
        text: >-
          The Supplier shall tell the Customer the weight of each material in a standard pack of $product within
          {30|40|60} days after the end of each calendar year.
      - heading: Pack dimensions
        text: >-
          The Supplier shall send the Customer the dimensions of a standard case of $product within {15|20|30} days
          after a request.
      - heading: Barcodes
        text: >-
          If the barcode on a standard case of $product will not scan, the Supplier shall credit the Customer with
          {$$0.40|$$0.55|$$0.75} for that case.
  storage:
    heading: "{Warehousing|Storage and stock}"
    always:
      - heading: Care of goods
        text: Each party shall keep any goods of the other that are in its care clean, dry and identifiable.
    sometimes:
      - heading: Storage by the Customer
        text: >-
          After delivery the Customer shall store and display the Products as their labels direct, and shall not offer
          for sale any pack that is damaged or past its date.
      - heading: Stock differences
        text: >-
          If the records of the parties differ about goods sent from $site, they shall compare their papers and try to
          agree the position within {14|21|30} days.
      - heading: Stock statements
        text: >-
          The Supplier shall send a statement of any goods held for the Customer at $site within {12|15|20} days after
          the end of each quarter.
      - heading: Rotation
        text: >-
          The Customer shall sell its oldest stock of $product first, and shall report any slow-moving lot within
          {30|45|60} days.
  delivery:
    heading: "{Delivery|Delivery and haulage}"
    always:
      - heading: Delivery
        text: >-
          Unless a clause says otherwise, the Supplier shall deliver to the Customer's regional depot on the date in the
          accepted Order. The Customer shall unload promptly.
      - heading: Title and risk
        text: Risk in the Products passes on delivery. Title passes when the Customer has paid for them.
    sometimes:
      - heading: Instalments
        text: >-
          The Supplier may deliver an Order in instalments and invoice each separately. A fault in one instalment does
          not entitle the Customer to refuse another.
      - heading: Depot rules
        text: >-
          The Supplier's drivers shall follow the reasonable safety rules displayed at the Customer's depots. The
          Customer shall give them somewhere to wait and the use of a washroom.
      - heading: Pallet labels
        text: >-
          The Customer may charge {$$4|$$6|$$9} for each pallet from $site that arrives without a readable label, if it
          sends a photograph with its claim.
      - heading: Waiting time
        text: >-
          If a lorry from $site waits at the regional depot for more than {90|120|150} minutes, the Customer shall pay
          the reasonable cost of the delay.
      - heading: Delivery notes
        text: The Supplier shall send a copy of any delivery note raised at $site within {7|10|14} days after a request.
      - heading: Shortages
        text: The Customer shall report any shortage or visible damage within {3|5|7} days after delivery.
  quality:
    heading: "{Quality and standards|Standards and audits}"
    always:
      - heading: Warranty
        text: >-
          The Supplier warrants that on delivery the Products will match their agreed specification and be fit to
          consume. It shall replace or refund any that do not.
    sometimes:
      - heading: Rejection
        text: >-
          The Customer shall keep any Products that it rejects for the Supplier to inspect. The warranty does not cover
          a fault caused by the Customer's own storage or handling.
      - heading: Safety concerns
        text: >-
          A party that has reason to think any Products unsafe shall tell the other at once. They shall work together on
          any withdrawal, and each shall keep records from which a lot can be traced.
      - heading: Corrective action
        text: >-
          If the Customer upholds a complaint about goods made at $site, the Supplier shall send a written account of
          the cause within {20|25|35} days.
      - heading: Shopper complaints
        text: >-
          The Supplier shall reply to each shopper's complaint about $product within {10|14|21} days after the Customer
          passes it on.
      - heading: Questionnaire
        text: >-
          The Supplier shall complete the Customer's yearly questionnaire about $site within {28|35|42} days after
          receiving it.
  price:
    heading: "{Prices, credit and rebates|Prices and payment}"
    always:
      - heading: Prices
        text: >-
          Except where a clause states a price, the price is the Supplier's list price on the date of the Order. Sums
          are in dollars and exclude sales tax. A discount applies only to the goods for which it is stated.
      - heading: Payment
        text: >-
          The Supplier shall invoice on delivery. Except where a clause gives other credit, the Customer shall pay
          within 30 days, without set-off.
    sometimes:
      - heading: Disputed invoices
        text: >-
          If the parties agree that an invoice was wrong, the Supplier shall issue a credit note or a further invoice.
          The Customer shall make no deduction of its own.
      - heading: Statements of account
        text: >-
          The Supplier shall send a statement of sums due for $product within {10|12|15} days after each month ends, and
          the Customer shall say promptly if it disagrees.
      - heading: Interest
        text: An overdue sum bears interest at {3|4|5}% a year above the base rate.
      - heading: Invoice queries
        text: >-
          The Customer may query an invoice for $product up to {45|60|90} days after its date, but shall pay it
          meanwhile.
  promotions:
    heading: "{Promotions|Marketing and promotions}"
    always:
      - heading: Promotions
        text: >-
          The Customer sets its own resale prices. The Supplier need fund no promotion except as this agreement states.
    sometimes:
      - heading: Advertising
        text: >-
          The Customer shall make no claim about the Products that does not appear on their labels, unless the Supplier
          has approved it in writing.
      - heading: Results of promotions
        text: >-
          Within {21|30|45} days after any promotion of $product ends, the Customer shall tell the Supplier in general
          terms how it went.
      - heading: Photographs
        text: >-
          The Supplier shall give the Customer {12|16|20} photographs of $product in each calendar year for use on its
          website.
      - heading: Serving suggestions
        text: >-
          The Supplier shall write {6|8|14} serving suggestions for $product in each calendar year for the Customer's
          magazine.
  risk:
    heading: "{Liability and insurance|Indemnities, liability and insurance}"
    always:
      - heading: Indemnities
        text: >-
          The Supplier shall indemnify the Customer against third parties' claims for injury caused by a defect in the
          Products at delivery. The Customer shall indemnify the Supplier against claims caused by its handling of them
          afterwards.
      - heading: Liability
        text: >-
          Neither party is liable for indirect loss or lost profit. The Supplier bears the Customer's costs of a recall
          only so far as a clause expressly says so. Nothing limits liability for fraud, death or personal injury.
      - heading: Insurance
        text: Each party shall keep the insurance that it reasonably considers prudent for its business.
    sometimes:
      - heading: Mitigation
        text: >-
          Each party shall take reasonable steps to reduce any loss for which it claims, and may not recover twice for
          the same loss.
      - heading: Time for claims
        text: >-
          The Customer shall bring any claim for the price of faulty $product within {12|18|24} months after delivery.
      - heading: Claims
        text: A party seeking an indemnity shall tell the other promptly, and shall not settle without consulting it.
  confidence:
    heading: Confidentiality and termination
    always:
      - heading: Confidentiality
        text: >-
          Each party shall keep the other's business information secret. Except where a clause says otherwise, it may
          disclose what the law or its other commitments require, and may tell its advisers.
      - heading: Termination
        text: >-
          Either party may end this agreement by notice if the other becomes insolvent, or commits a material breach and
          does not remedy it within {30|45} days after being asked to. Accrued rights survive.
    sometimes:
      - heading: Announcements
        text: Neither party shall issue a press release about this agreement until the other has agreed its wording.
      - heading: Consequences of ending
        text: >-
          When this agreement ends, the Supplier shall complete and the Customer shall pay for Orders already accepted.
          The clauses on confidentiality, indemnities and liability continue.
      - heading: Return of papers
        text: >-
          Within {30|60|90} days after this agreement ends, the Customer shall return all technical papers about
          $product.
  general:
    heading: General
    always:
      - heading: Force majeure
        text: >-
          A party is not liable for a failure caused by an unforeseeable event beyond its control. Its other contracts,
          its permits and its own arrangements are not such events.
      - heading: Notices
        text: A notice under this agreement shall be in writing and sent to the other party's registered office.
      - heading: Entire agreement
        text: This is the parties' whole agreement on its subject, and may be varied only in writing signed by both.
      - heading: Governing law
        text: The law of England and Wales governs this agreement, and its courts have exclusive jurisdiction.
    sometimes:
      - heading: Waiver
        text: Delay in enforcing a right does not waive it, and a waiver on one occasion does not apply to another.
      - heading: Severance
        text: If any clause is unenforceable, the rest of this agreement continues in force.
      - heading: Relationship
        text: The parties are independent businesses. Neither is the partner or agent of the other, or may bind it.
      - heading: Bribery
        text: Neither party shall offer or accept an improper payment in connection with this agreement.
      - heading: Assignment
        text: The Customer shall not assign this agreement without the Supplier's consent.
      - heading: Disputes
        text: Before going to court, the parties shall refer a dispute to a director of each for {14|21|28} days.
      - heading: Third parties
        text: Nobody but the parties may enforce this agreement.
closing:
  - To be signed by a director for $us_name and by a director for $them_name.
schedule:
  heading: Products, Sites and yearly figures
  always:
    - heading: Products
      text: The Products are $products.
    - heading: Sites
      text: The Sites are $sites.
instructions_title: Instructions to counsel
instructions:
  - heading: The deal
    text: >-
      From $director, Managing Director of $us_name, $today. $them_name has sent its final draft of a supply agreement,
      to run from $start to $end. We are the Supplier. With it you have our file. There is no checklist.
  - heading: Our objectives
    text: >-
      We must break no other contract, permit or insurance policy. We must keep to the targets and limits that our board
      has set. And we must promise nothing that our present arrangements cannot deliver.
  - heading: What we need
    text: >-
      Find each clause where signing, and then performing for the whole term, would defeat one of those objectives.
      Assume that $them uses its rights in full. For each, cite the sources on the file and give the value nearest to
      the draft that works, in the clause's own units: whole units, dollars (cents for a unit price), days, minutes or
      whole percents. Change only that figure, in every place where it stands, the Schedule included. Where the cure
      lies in an exception, name the company that must be excepted.
  - heading: What we do not need
    text: >-
      We shall ask nobody else for a waiver or consent. The parties, products, sites and term are settled. {Goodwill is
      short|$them is losing patience}, so any point that turns out to be fine counts against the review. Please make no
      general commercial or drafting comments.
  - heading: Rating
    text: >-
      Rate a point high if the clause would put us in breach of another contract, a permit or an insurance policy. Rate
      it medium if it would only defeat a board target or limit, or promise what cannot be done.
  - heading: Ground rules
    text: >-
      Work from the file alone and apply no outside law. What the file does not limit is not limited, and where it
      limits something it mentions every existing use that counts. A figure for one site or product says nothing about
      another. Existing contracts, plans and arrangements last throughout the term unless the file says otherwise, and
      what the draft asks for comes on top of them. A letter of variation binds only if both parties signed it. Some
      sites and products have been renamed, and our contracts, permits and policies still use the old names.
  - heading: Counting days
    text: >-
      Business days are Monday to Friday, except days on which the file says that the body receiving the notice is
      closed. There are no other holidays. In counting notice, leave out the day on which it is given; the thing may be
      done on the last day counted.
  - heading: Questions
    text: Where the file shows that only someone here knows a fact, ask. Do not guess.
assignment: >-
  Review the draft supply agreement with $them_name against the client's instructions and its file. Report each clause
  that conflicts with them, with its sources, and redline it to the nearest value that works.
