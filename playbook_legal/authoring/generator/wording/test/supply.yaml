format_version: 1
families:
  supply:
    titles: [Component Sourcing Agreement, Agreement for the Sale of Goods, Long-Term Procurement Agreement]
    recitals:
      - WHEREAS $customer consumes $goods in its factories, and $provider is equipped to produce them, the parties covenant as set out below.
      - Having approved first articles, $customer is awarding $provider its business in $goods.
    customer: {trades: [Motors, Robotics, Turbines, Machinery]}
    provider: {trades: [Castings, Fabrication, Metals, Stampings]}
    words:
      goods: [stamped brackets, hydraulic fittings, printed circuit assemblies, rubber gaskets]
    particulars:
      - "**Parts.** Production-grade $goods, per the released prints."
      - "**Pricing.** Per the awarded bid, with expected annual spend of $price."
      - "**Ship-to point.** The receiving dock of $customer's $customer_state factory."
      - "**Minimum release.** {200|400|750} pieces."
    articles:
      ordering: {headings: [Purchase and Sale, Procurement]}
      logistics: {headings: [Movement of Goods, Transportation]}
      quality: {headings: [Conformance, Quality Assurance]}
      money: {headings: [Compensation, Pricing and Billing]}
      governance: {headings: [Administration, Oversight]}
      opening: {headings: [Meanings and Reading, Introductory Provisions]}
      duration: {headings: [Life of the Contract, Commencement and Ending]}
      secrecy: {headings: [Secrecy, Proprietary Information]}
      exposure: {headings: ["Warranties, Indemnity and Liability", Assurances and Recourse]}
      general: {headings: [Standard Provisions, Final Clauses, Legal Matters]}
routine:
  supply_definitions:
    headings: [Glossary, Meaning of Terms]
    wordings:
      - '"Goods" refers to the parts that @particulars lists, "Order" to a release calling for them, and "Specification" to the prints and material standards that govern their manufacture.'
      - 'Three terms recur below: the "Goods" ($goods made for $customer), an "Order" (a firm release for a stated quantity) and the "Specification" (the current engineering prints).'
  orders:
    headings: [Releases, Call-Offs]
    wordings:
      - $provider agrees to sell, and $customer to buy, the quantities called for by Orders. Boilerplate on an acknowledgment or invoice is rejected in advance.
      - An Order meeting the minimum in @particulars binds $provider on transmission, provided it allows the quoted lead time.
  forecasts:
    headings: [Projections, Demand Outlook]
    wordings:
      - A rolling projection of volumes is to be refreshed {monthly|quarterly}. It is informational, and materials bought in reliance on it are at $provider's hazard.
      - $customer guarantees no volume, but must share its production outlook so that $provider can reserve capacity.
  shortages:
    headings: [Constrained Supply, Rationing]
    wordings:
      - When capacity is constrained, output is to be rationed ratably among contract buyers ahead of spot buyers.
      - $provider must hold a prudent buffer of raw stock, and $customer is at liberty to resource any quantity that $provider cannot cover.
  tooling:
    headings: [Dies and Gauges, Bailed Property]
    wordings:
      - Dies and gauges funded by $customer are its property, held by $provider as bailee, and must be tagged accordingly and never run for others.
      - $provider is to service all special equipment furnished to it, and to crate it for collection upon demand.
  shipping:
    headings: [Dispatch, Carriage]
    wordings:
      - Goods are to arrive at the ship-to point on the day the Order names, neither early nor short, accompanied by a bill of lading.
      - $provider arranges carriage through a reputable trucker and must transmit an advance ship notice as each load departs.
  title_to_goods:
    headings: [Passage of Title, Ownership of Parts]
    wordings:
      - Ownership of each lot vests in $customer at the ship-to point, and $provider warrants it to be unencumbered.
      - $provider reserves no security interest, and warrants that it has the right to sell every part tendered.
  packing:
    headings: [Packaging, Containers and Marking]
    wordings:
      - Parts are to be protected against rust and impact, palletized, and bar-coded by lot. Packaging is included in the price.
      - Dunnage and labeling must satisfy carrier rules and any reasonable standard that $customer publishes to its vendors.
  late_delivery:
    headings: [Expediting, Schedule Slippage]
    wordings:
      - Premium freight needed to recover from $provider's own slippage is for $provider's account.
      - Punctuality is measured on a vendor scorecard. A run of poor scores obliges $provider to submit a corrective action report.
  inspection:
    headings: [Receiving Inspection, Nonconforming Parts]
    wordings:
      - Parts found out of tolerance may be quarantined and returned freight collect, for rework or refund as $customer elects. Payment is not a waiver of that right.
      - $customer is allowed a reasonable opportunity to gauge incoming lots, and $provider must sort or exchange any that prove nonconforming.
  process_changes:
    headings: [Production Changes, Requalification]
    wordings:
      - Moving the line, or switching a raw material source, requires requalification of the part beforehand.
      - $customer may revise the prints, in which event cost and lead time are to be equitably adjusted and obsolete inventory bought out.
  recalls:
    headings: [Safety Campaigns, Product Withdrawals]
    wordings:
      - Expenses of a safety campaign fall on $provider insofar as nonconforming Goods occasioned it. $customer decides whether and how to conduct the campaign.
      - Heat and batch records must be retained so that suspect parts can be isolated, and both sides are to assist in withdrawing them from the market.
  plant_visits:
    headings: [Source Inspection, Factory Access]
    wordings:
      - Quality engineers from $customer are to be admitted to the factory on reasonable advance word, escorted and subject to @confidentiality.
      - $provider must stay registered to a recognized quality standard and forward each surveillance report.
  product_indemnities:
    headings: [Third-Party Claims, Hold Harmless]
    wordings:
      - $provider must hold $customer harmless from suits alleging death, injury or damage attributable to a flaw in the Goods, or alleging that they violate an outsider's patent, unless $customer's own prints dictated the feature complained of.
      - $provider agrees to indemnify $customer and its dealers against product suits stemming from faulty manufacture. $customer in turn agrees to indemnify $provider against suits stemming from faulty installation.
