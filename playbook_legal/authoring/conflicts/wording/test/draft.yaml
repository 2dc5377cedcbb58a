title: Master {Supply|Purchase and Supply} Agreement
opening:
  - >-
    This Agreement is entered into, effective $start, by and between $us_name (the "Supplier") and
    $them_name (the "Customer").
  - >-
    WHEREAS, the Supplier manufactures packaged goods at several plants; and WHEREAS, the Customer
    {wishes|desires} to purchase those goods for resale, together with certain related services;
  - >-
    NOW, THEREFORE, in consideration of their mutual covenants, the parties agree as follows.
articles:
  definitions:
    heading: Definitions and Term
    always:
      - heading: Defined Terms
        text: >-
          "Products" means the goods listed in Schedule 1. "Plants" means the Supplier's facilities
          listed there, each of which is referred to by its location. "Specifications" means the
          Supplier's published description of a Product on the date of shipment.
      - heading: Term
        text: >-
          This Agreement takes effect on $start and, unless sooner terminated, continues through
          $end (the "Term"). It does not renew automatically.
      - heading: Construction
        text: >-
          A provision that names a Plant or a Product applies to that Plant or Product alone. "Days"
          are calendar days unless called business days, and times are local to the Plant concerned.
    sometimes:
      - heading: Nonexclusive Dealing
        text: >-
          Each party remains free to {do business|deal} with others, including competitors of the
          other party.
      - heading: Relationship Managers
        text: >-
          Each party will {designate|appoint} a manager as its regular point of contact, and may
          replace that person by notice.
  orders:
    heading: Orders and Special Formats
    always:
      - heading: Purchase Orders
        text: >-
          The Customer will order by written purchase order. Except where this Agreement states a
          quantity or requires acceptance, an order binds the Supplier only when the Supplier accepts
          it, which it may decline to do. A special format, version or service for which a quantity
          is stated will be furnished in that quantity only.
    sometimes:
      - heading: Forecasts
        text: >-
          The Customer will {send|provide} a rolling forecast each {month|quarter}. Forecasts are
          for planning and bind neither party.
      - heading: Hang Tags
        text: >-
          The Supplier will attach a hang tag of the Customer's design to {2,000|3,500|5,000} bottles
          of $product in each calendar year.
      - heading: Twin Packs
        text: >-
          In each calendar year the Supplier will band {1,200|1,800|2,600} cases of $product as twin
          packs for the Customer's anniversary sale.
      - heading: Order Acknowledgments
        text: >-
          The order desk at $site will tell the Customer within {3|4|5} business days whether an
          order is accepted.
  delivery:
    heading: Delivery, Rail and Export
    always:
      - heading: Delivery
        text: >-
          Unless this Agreement provides otherwise, the Supplier will deliver each accepted order
          by truck, on the date given in its acceptance, to the Customer's distribution center in
          the continental United States.
      - heading: Title and Risk
        text: >-
          Risk of loss passes to the Customer on delivery. So does title, except as to goods that
          are expressly consigned or lent.
    sometimes:
      - heading: Shipping Papers
        text: >-
          Every shipment will be accompanied by a bill of lading and a packing list showing the order
          number and {lot codes|the lot code of each item}.
      - heading: Corner Boards
        text: >-
          The Supplier will fit corner boards to as many as {150|250|400} outbound loads a year from
          $site, as the Customer selects.
      - heading: Drivers' Lounge
        text: >-
          The Customer's drivers may use the lounge at $site until {17:30|18:00|19:15} on any business
          day.
      - heading: Advance Ship Notices
        text: >-
          The Supplier will transmit an electronic ship notice within {45|60|90} minutes after a
          truck carrying $product departs.
  price:
    heading: Prices, Payment and Credit Support
    always:
      - heading: Prices
        text: >-
          Where this Agreement states no price, the price is the one quoted in the Supplier's acceptance
          of the order. Prices exclude sales and use taxes, which the Customer will pay.
      - heading: Payment
        text: >-
          The Customer will pay each invoice by electronic transfer within {30|35|45} days after
          its date, without setoff. It may withhold an amount disputed in good faith if it gives
          its reasons before the due date.
    sometimes:
      - heading: Late Charges
        text: >-
          Overdue amounts bear interest at {1%|1.25%|1.5%} per month or, if less, the highest lawful
          rate.
      - heading: Catalog Listing Fee
        text: >-
          The Supplier will pay the Customer {$$2,500|$$4,000|$$6,500} in each calendar year for
          listing $product in its printed catalog.
      - heading: Measuring Cup Price
        text: >-
          The Supplier will sell the graduated measuring cup for $product at a price of {$$0.85|$$1.10|$$1.45}
          per cup.
  testing:
    heading: Quality and Laboratory Services
    always:
      - heading: Inspection
        text: >-
          The Customer will inspect each delivery promptly and will report any shortage or visible
          damage in writing. Payment is not acceptance of goods that fail to meet the Specifications.
    sometimes:
      - heading: Safety Data Sheets
        text: >-
          The Supplier will make the current safety data sheet for each Product available {online|in
          electronic form}.
      - heading: Barcode Grading
        text: >-
          The Supplier will grade the printed barcode on {24|36|48} labels of $product in each calendar
          quarter and report the grades to the Customer.
      - heading: Quality Reviews
        text: >-
          The Supplier will host the first quality review meeting at $site within {60|75|90} days
          after the Term begins.
  plant:
    heading: Storage, Utilities and Tooling
    always:
      - heading: Operation of the Plants
        text: >-
          The Supplier controls the operation of the Plants and, except as this Agreement provides,
          may decide where each Product is made. Its tooling remains its property.
    sometimes:
      - heading: Printing Plates
        text: >-
          The Supplier will keep the Customer's carton printing plates at $site for {18|24|30} months
          after their last use.
      - heading: Spare Signage
        text: >-
          The Supplier will set aside {120|180|260} square feet of the office mezzanine at $site
          for the Customer's spare aisle banners.
      - heading: Customer's Property
        text: >-
          Property of the Customer in the Supplier's hands will be {marked|identified} as such and
          returned at the Customer's expense when this Agreement ends.
  support:
    heading: Field Support and Promotion
    always:
      - heading: Resale
        text: >-
          The Customer sets its own resale prices. It will make no claim for a Product beyond those
          on the label or approved by the Supplier in writing.
    sometimes:
      - heading: Instructional Webinars
        text: >-
          The Supplier will present {6|8|12} webinars on the label directions for $product to the
          Customer's sales associates in each calendar year.
      - heading: Brochures
        text: >-
          The Supplier will print {8,000|12,000|15,000} brochures describing $product for the Customer
          in each calendar year.
      - heading: Buyer Luncheons
        text: >-
          The Supplier will spend up to {$$1,500|$$2,400|$$3,000} a year on luncheons for the Customer's
          buyers when they visit $site.
  warranty:
    heading: Warranties and Returns
    always:
      - heading: Limited Warranty
        text: >-
          The Supplier warrants that each Product will meet the Specifications when delivered. It
          will, at its option, replace or refund the price of any that does not. EXCEPT AS THIS AGREEMENT
          EXPRESSLY PROVIDES, THE SUPPLIER DISCLAIMS ALL WARRANTIES, INCLUDING MERCHANTABILITY AND
          FITNESS FOR A PARTICULAR PURPOSE.
    sometimes:
      - heading: Recalls
        text: >-
          The parties will cooperate in any recall. Its {reasonable|documented} costs will be borne
          by the party whose fault made it necessary.
      - heading: Scuffed Labels
        text: >-
          The Supplier will send replacement labels for scuffed containers of $product within {15|20|25}
          days after the Customer asks for them.
      - heading: Credit Memos
        text: >-
          The accounting office at $site will issue any credit memo that is due within {14|21|28}
          days after its amount is agreed.
  rights:
    heading: Marks, Data and Confidentiality
    always:
      - heading: Ownership
        text: >-
          Each party and its licensors keep their own formulas, marks and data. No license is granted
          except as this Agreement states.
      - heading: Confidentiality
        text: >-
          Each party will protect the other's nonpublic information and use it only for this Agreement.
          Unless a provision specifically says otherwise, a party may make any disclosure that the
          law or its other commitments require.
    sometimes:
      - heading: No Reverse Engineering
        text: >-
          The Customer will not {attempt to derive|try to determine} the formula of any Product,
          or help another to do so.
      - heading: Catalog Images
        text: >-
          The Supplier will furnish {12|16|20} studio images of the packaging of $product in each
          calendar year for the Customer's website.
  risk:
    heading: Indemnity, Liability and Insurance
    always:
      - heading: Indemnification
        text: >-
          Each party will defend and indemnify the other against third-party claims for bodily injury
          or property damage, to the extent caused by its negligence or its breach of this Agreement.
          The party seeking indemnity will give prompt notice and allow the other to conduct the
          defense.
      - heading: Limitation of Liability
        text: >-
          Neither party is liable for lost profits or for consequential or punitive damages. Apart
          from indemnities and the price of goods, neither party's liability will exceed the amounts
          paid and payable under this Agreement in the year before the claim arose.
      - heading: Insurance
        text: >-
          Each party will carry the liability insurance that it reasonably considers adequate for
          its business, and will furnish a certificate on request.
    sometimes:
      - heading: Mitigation
        text: >-
          A party that suffers a loss will take {reasonable|commercially reasonable} steps to reduce
          it.
  termination:
    heading: Termination and Excuse
    always:
      - heading: Termination for Cause
        text: >-
          Either party may terminate this Agreement by notice if the other becomes the subject of
          a bankruptcy case, or fails to cure a material breach within {30|45|60} days after being
          notified of it. Accrued rights survive.
      - heading: Force Majeure
        text: >-
          A party is excused while fire, flood, war or a like event beyond its control prevents performance.
          A party's own contracts, permits, policies and operating limits are not such events.
    sometimes:
      - heading: Open Orders
        text: >-
          Orders accepted before this Agreement ends will be {filled|completed} and paid for on its
          terms.
  general:
    heading: General Provisions
    always:
      - heading: Notices
        text: >-
          Notices must be in writing and sent by hand or overnight courier to the recipient's principal
          office. They are effective on receipt.
      - heading: Governing Law
        text: >-
          The law of the State of {Delaware|Ohio|Illinois} governs this Agreement, and the courts
          sitting in that state have exclusive jurisdiction.
      - heading: Entire Agreement
        text: >-
          This Agreement, with Schedule 1, is the parties' complete understanding on its subject.
          It may be amended only by an instrument that both have signed.
    sometimes:
      - heading: Assignment
        text: >-
          Neither party may assign this Agreement without the other's consent, except to a {lender
          as security|lender as collateral} or to a successor to its whole business.
      - heading: Severability
        text: >-
          If a court {strikes down|refuses to enforce} any provision, the remainder stays in effect.
      - heading: Counterparts
        text: This Agreement may be executed in counterparts and by {electronic|digital} signature.
closing:
  - >-
    IN WITNESS WHEREOF, the parties have caused their authorized officers to execute this Agreement.
  - 'For $us_name: ____________. For $them_name: ____________.'
schedule:
  heading: Products, Plants and Annual Quantities
  always:
    - heading: Products
      text: The Products are $products.
    - heading: Plants
      text: The Plants are located at $sites.
  sometimes:
    - heading: Packaging
      text: >-
        Unless a special format is stated, each Product will be packed in the Supplier's {standard|regular}
        retail container.
instructions_title: Memorandum to Counsel
instructions:
  - heading: The Transaction
    text: >-
      This memorandum is from $director, President of $us_name, and is dated $today. $them has tendered
      its final form of a master supply agreement, to run from $start through $end. We are the Supplier.
      With it you have our company records: contracts, permits, insurance, board minutes, operating
      reports and email.
  - heading: What We Must Protect
    text: >-
      First, we must remain in compliance with every other contract, permit and insurance policy
      of ours. Second, we must observe each target and limit adopted by our directors. Third, we
      must not undertake anything that our operations, as they are now arranged, are unable to accomplish.
  - heading: Your Engagement
    text: >-
      Identify every provision that would offend one of those three aims if we executed the draft
      and carried it out to the last day. For each, cite the records that show the problem, and mark
      up the draft with the workable value lying closest to the one proposed. Express it in the measure
      that the provision uses, to the whole unit, cent, day, minute or percentage point. Alter that
      value alone, but conform it wherever the draft repeats it, in whatever measure. If the trouble
      is an exception that names the wrong company, supply the right name.
  - heading: What Is Not Open
    text: >-
      We will seek no consent or waiver from any third party. The parties, the Products, the Plants
      and the Term have been agreed. Our credit with $them is limited, so an objection to a provision
      that proves acceptable will be held against the review. Please omit general commentary.
  - heading: Severity
    text: >-
      Rate a problem high when performing would violate another contract, a permit or an insurance
      policy. Rate it medium when the sole consequence is a missed board target or an undertaking
      that we are unable to fulfill.
  - heading: Use of the Records
    text: >-
      Rely on our records exclusively, and bring in no law from elsewhere. Treat them as accurate
      and as showing every existing use of anything limited. If they impose no limit on a matter,
      there is none. A number given for one plant or product tells you nothing about any other. Assume
      that current contracts, plans and practices continue for the full Term, except where a record
      indicates a change. An amendment letter is effective only when it bears the signatures of both
      sides. If the records indicate that a fact is known only to one of us, put the question to
      us rather than guess. Be aware that a number of plants and products appear in the earlier
      instruments under designations that we have since retired.
  - heading: Counting Time
    text: >-
      Periods in days are calendar days. A business day is any weekday, holidays included, other
      than one on which our records show the recipient of the notice to be closed. In counting a
      notice period, begin with the first business day after notice goes out; the act may take place
      on the day that completes the count.
assignment: >-
  Examine the proposed agreement with $them against the records of $us, as the memorandum from $director
  directs. Report and mark up each provision that $us could not safely perform, giving its sources
  and the closest workable value.
