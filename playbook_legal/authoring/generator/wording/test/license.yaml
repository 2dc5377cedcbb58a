format_version: 1
families:
  license:
    titles: [Intellectual Property License, Commercialization and License Agreement]
    recitals:
      - WHEREAS $provider holds patents on $invention, and $customer desires to build a product line upon them, the parties covenant as set out below.
      - An option period having ended, $customer is taking a license to $invention originating in $provider's laboratories.
    customer: {trades: [Manufacturing, Medical, Polymers, Consumer Goods]}
    provider: {trades: [Discovery, Institute, Ventures, Inventions]}
    words:
      invention: [a flame-resistant fiber, an optical moisture sensor, a self-sealing valve, a fast-curing adhesive]
    particulars:
      - "**Licensed subject matter.** Issued and pending claims to $invention, with related notebooks and data."
      - "**Field of use.** Products for the {automotive|construction|aviation|packaging} sector."
      - "**Licensed countries.** {Worldwide|The Americas|The United States and Japan}."
      - "**Fixed payments.** Year one costs $price, over and above anything computed on sales."
    articles:
      rights: {headings: [Grant and Exploitation, Scope of Permission]}
      patents: {headings: [Patent Matters, Stewardship of the Invention]}
      money: {headings: [Compensation, Consideration and Accounting]}
      governance: {headings: [Administration, Oversight]}
      opening: {headings: [Meanings and Reading, Introductory Provisions]}
      duration: {headings: [Life of the Contract, Commencement and Ending]}
      secrecy: {headings: [Secrecy, Proprietary Information]}
      exposure: {headings: ["Warranties, Indemnity and Liability", Assurances and Recourse]}
      general: {headings: [Standard Provisions, Final Clauses, Legal Matters]}
routine:
  license_definitions:
    headings: [Glossary, Meaning of Terms]
    wordings:
      - '"Field", "Territory" and "Licensed Technology" refer to the sector, countries and subject matter that @particulars lists. "Licensed Products" refers to articles embodying that subject matter, and "Net Sales" to gross revenue on them minus rebates, shipping and excise.'
      - 'Five terms recur below: the "Licensed Technology" (patents and data covering $invention), the "Field" and the "Territory" (per @particulars), "Licensed Products" (articles within the patent claims) and "Net Sales" (their invoice value net of credits and tariffs).'
  transfer_of_know_how:
    headings: [Technology Handover, Teaching]
    wordings:
      - A complete technical dossier is to be handed over at signing, followed by on-site instruction for $customer's engineers.
      - $provider must teach $customer's personnel its formulas and methods until they can reproduce its laboratory results. Such teaching is protected by @confidentiality.
  reserved_rights:
    headings: [Retained Rights, Boundaries]
    wordings:
      - Everything not expressly licensed is withheld, including all uses beyond the Field and all countries beyond the Territory.
      - No license arises by estoppel. $customer must not knowingly ship Licensed Products for resale where it holds no rights.
  diligence:
    headings: [Efforts, Bringing Products to Market]
    wordings:
      - $customer must pursue a first commercial sale energetically, and thereafter keep the market reasonably supplied.
      - Resources comparable to those behind $customer's other lines are to be devoted to Licensed Products, with milestones reviewed annually.
  marking:
    headings: [Patent Legends, Labeling of Products]
    wordings:
      - Every unit sold must bear a patent legend, physical or virtual, sufficient to preserve the right to damages.
      - Legends citing the licensed patents are to appear on cartons and be updated as claims issue or expire.
  prosecution:
    headings: [Patent Office Matters, Maintaining the Portfolio]
    wordings:
      - Applications and annuities are handled by $provider's patent attorneys, who are to copy $customer on office actions. No case may be abandoned without forewarning.
      - Responsibility for obtaining and preserving the patents rests on $provider, which must file in any further licensed country at $customer's request and expense.
  enforcement:
    headings: [Infringement by Others, Policing]
    wordings:
      - Suspected infringers are to be reported to $provider. If it declines to act, $customer may proceed at its own expense and keep the proceeds.
      - Suits against infringers are brought jointly where standing requires. Awards reimburse litigation outlays and are then divided according to harm suffered.
  improvements:
    headings: [Enhancements, Follow-On Inventions]
    wordings:
      - Title to follow-on inventions tracks inventorship under patent law. The inventing side must offer the other a first chance to negotiate for them.
      - Refinements that either side devises are its own, and are to be described to the other in an annual technical letter.
  product_responsibility:
    headings: [Approvals, Responsibility for Products]
    wordings:
      - Obtaining government approval to market Licensed Products is $customer's task, at $customer's expense.
      - $provider takes no part in manufacture, and all consumer complaints and safety reporting are for $customer to handle.
  sales_reports:
    headings: [Accountings, Periodic Returns]
    wordings:
      - A certified accounting of units shipped and Net Sales is owed for every calendar quarter, even if nil, and $provider invoices from it.
      - $customer's controller must furnish quarterly returns reconciling gross revenue to Net Sales, whereupon $provider raises an invoice.
  licensor_assurances:
    headings: [Assurances by $provider, Title and Non-Conflict]
    wordings:
      - $provider represents and warrants that the inventors have conveyed their rights to it and that those rights are unencumbered. $customer has formed its own view of the patents' validity.
      - $provider warrants its good title to the patents, and represents that they are free of liens and adverse claims.
  license_indemnities:
    headings: [Third-Party Claims, Hold Harmless]
    wordings:
      - $customer must hold $provider and its inventors harmless from suits by anyone hurt by a Licensed Product. $provider must hold $customer harmless from suits by anyone asserting prior title to the patents.
      - $customer agrees to indemnify $provider against consumer and regulatory actions over Licensed Products, save those traceable to data that $provider falsified.
