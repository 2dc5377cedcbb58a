format_version: 1
families:
  license:
    titles: [Technology License Agreement, Patent and Know-How License Agreement]
    recitals:
      - $provider has developed $invention, and $customer wishes to bring it to market. The parties agree as follows.
      - $customer has evaluated $provider's work on $invention and has asked for the right to exploit it, which $provider gives on these terms.
    customer: {trades: [Products, Devices, Materials, Brands]}
    provider: {trades: [Research, Innovations, Sciences, Technologies]}
    words:
      invention: [a low-friction coating, a water filtration membrane, a battery cooling method, a compostable film]
    particulars:
      - "**Technology.** $provider's patents, applications and laboratory records concerning $invention."
      - "**Field.** {Industrial|Consumer|Agricultural|Marine} applications."
      - "**Territory.** {The United States|The United States and Canada|North America and Europe}."
      - "**Fees.** $price for the first year, in addition to sums that depend on sales."
    articles:
      opening: {headings: [Definitions and Interpretation, Preliminary Matters]}
      rights: {headings: [The License, Rights]}
      patents: {headings: [Patents, Protection of the Technology]}
      money: {headings: [Payments, Financial Terms]}
      duration: {headings: [Term and Termination, Duration]}
      governance: {headings: [Working Together, Management of the Relationship]}
      secrecy: {headings: [Confidential Matters, Information and Publicity]}
      exposure: {headings: [Responsibility, Allocation of Risk]}
      general: {headings: [General, Miscellaneous, Other Provisions]}
routine:
  license_definitions:
    headings: [Definitions, Defined Terms]
    wordings:
      - The "Licensed Technology", the "Field" and the "Territory" are described in @particulars. A "Licensed Product" is a product in the Field that uses the Licensed Technology. "Net Sales" are the amounts billed for Licensed Products, less returns, freight and sales taxes.
      - In this $agreement, "Licensed Technology" means $provider's rights in $invention; "Field" and "Territory" have the meanings in @particulars; "Licensed Products" are goods made with that technology; and "Net Sales" means receipts from them after refunds and duties.
  transfer_of_know_how:
    headings: [Know-How, Technical Transfer]
    wordings:
      - Promptly after the Effective Date, $provider $shall give $customer copies of the records listed in @particulars and make its scientists available to explain them.
      - $provider $shall disclose the know-how that a skilled team would need to practice the Licensed Technology. $customer $shall hold it under @confidentiality.
  reserved_rights:
    headings: [Other Rights, Limits]
    wordings:
      - $customer $shall not exploit the Licensed Technology outside the Field or the Territory. No right in $provider's other inventions or its trademarks arises by implication.
      - The rights under @rights are confined to the Field and the Territory, and $customer $shall pass to $provider any inquiry that falls outside them.
  diligence:
    headings: [Diligence, Commercialization]
    wordings:
      - $customer $shall use commercially reasonable efforts to develop and launch Licensed Products, and $shall describe its progress in a yearly report.
      - $customer $shall prepare a development plan and review it with $provider twice a year. Its dates are estimates made in good faith.
  marking:
    headings: [Marking, Patent Notices]
    wordings:
      - $customer $shall mark Licensed Products or their packaging with the relevant patent numbers in the way that local law provides.
      - $provider $shall keep $customer informed of the patents that have issued, and $customer $shall list them on its product literature.
  prosecution:
    headings: [Filing and Upkeep, Prosecution]
    wordings:
      - $provider $shall pursue and maintain the patents within the Licensed Technology. Before it lets one lapse, it $shall offer $customer the chance to take over the expense.
      - $provider controls dealings with patent offices. It $shall send $customer significant correspondence and consider $customer's comments in good faith.
  enforcement:
    headings: [Enforcement, Action Against Copyists]
    wordings:
      - Each party $shall tell the other if it learns that a stranger is using the Licensed Technology in the Field. $provider has the first right to sue, and any recovery goes first to the costs of the action.
      - The parties $shall consult before either takes action against an unauthorized user. The one that does not lead $shall lend its name and records where they are needed.
  improvements:
    headings: [Improvements, Later Inventions]
    wordings:
      - An improvement belongs to the party whose people invent it. Each party $shall tell the other of improvements in the Field and discuss terms for their use.
      - The parties' technical staff $shall meet yearly to exchange news of later developments. No right in those developments passes without a separate document.
  product_responsibility:
    headings: [Product Safety, Regulatory Matters]
    wordings:
      - $customer is responsible for the design, testing and labeling of Licensed Products and for the regulatory clearances that their sale requires.
      - $customer $shall make Licensed Products in accordance with applicable safety standards, and $shall not suggest that $provider endorses them.
  sales_reports:
    headings: [Sales Reports, Statements]
    wordings:
      - After each quarter $customer $shall send a statement of Net Sales by product and country, and $provider $shall bill on the basis of it.
      - $customer $shall report its Net Sales quarterly, showing each deduction. $provider then issues its bill for the quarter.
  licensor_assurances:
    headings: [Warranties of Title, Warranties as to the Technology]
    wordings:
      - $provider warrants that it owns the Licensed Technology and has made no grant that conflicts with this $agreement. It does not warrant that any application will issue as a patent.
      - $provider warrants that it is entitled to license the Licensed Technology and that, at the Effective Date, it knows of no challenge to its patents.
  license_indemnities:
    headings: [Indemnities, Indemnification]
    wordings:
      - $customer $shall defend and indemnify $provider against third-party claims for injury or damage caused by Licensed Products. $provider $shall do the same for $customer against a claim that the know-how was taken unlawfully from another.
      - $customer $shall indemnify $provider for product claims that arise from its making or selling Licensed Products, and $provider $shall indemnify $customer for third-party claims that arise from a breach of @licensor_assurances.
