# Model-written and model-labelled: each cell as the table should show it.
agreements:
  t01_carveout_same_sentence:
    consent: Counterparty consent; except on a merger or on a sale of the business (§2)
  t02_carveout_next_sentence:
    consent: Counterparty consent; except on a merger or on a sale of the business (§2)
  t03_notice_only_from_termination:
    consent: Counterparty consent; for an assignment by Distributor (§Exhibit B ¶1)
  t04_flat_ban_missed:
    consent: Prohibited; except to an affiliate (§2)
  t05_audit_notice:
    termination_notice: N/A
  t06_interim_covenant:
    termination_notice: N/A
  t07_notice_as_renewal:
    termination_notice: 60 days; by either party, without cause (§1)
    renewal_notice: N/A
  t08_month_to_month:
    termination_notice: '60 days or 180 days; “Thereafter, this Agreement shall be effective month
      to month, until terminated by Carrier or Shipper upon the following written notice to the
      other: sixty (60) days for interruptible service and 180 days for firm service” (§1)'
  t09_initial_term_as_renewal:
    renewal_term: 12 months; if a party so elects; “Brill may, by written notice, extend the term
      for up to one (1) year” (§1)
  t10_payment_as_cap:
    liability_cap.fees: '6 months; of fees or payments; on “Developer''s maximum liability hereunder” (§2)'
    payment.due: 30 days; from the date of the invoice (§1)
  t11_bugfix_as_cure:
    cure_period.period: N/A
  t12_insurance_as_tfc:
    termination_for_convenience.holder: N/A
  t13_price_as_payment:
    payment.due: Redacted; from date of invoice; “Any payment to be made by Tavo shall be made
      within [***] from date of invoice” (§2)
  t14_exhibit_notice:
    termination_notice: N/A
  t15_truncated:
    consent: '[REVIEW: the contents list sections that the file lacks]'
    governing_law: '[REVIEW: the contents list sections that the file lacks]'
  t16_convenience_in_list:
    termination_notice: 45 days; by Distributor, without cause (§2)
    termination_for_convenience.holder: 'customer; Distributor; “provided Distributor gives Brill forty-five (45) days'' advance written notice and, within such period, Distributor pays to Brill half of the unpaid minimums” (§2)'
  t17_lesser_of_cap:
    liability_cap.fees: The lesser of $50,000 and 12 months; of fees or payments (§2)
provisions:
  parties:
  - text: No bonus is due on the merger agreement between Orla Inc. and Brill Corp.
    cell: '[REVIEW: no preamble that names the parties was read]'
  - text: This Agreement is made by and among Tavo Inc., an Ohio corporation (“Parent”), Brill
      Corp., an Iowa corporation (the “Company”), and, solely for purposes of Sections 4.2
      and 9.1, Orla Fund LP, a Delaware partnership (“Guarantor”).
    cell: Tavo Inc. (Parent); Brill Corp. (Company); Orla Fund LP (Guarantor)
  - text: Agreement among TAVO, INC., ORLA SUB, LLC and BRILL CORP. Dated as of May 4, 2027
    cell: TAVO, INC.; ORLA SUB, LLC; BRILL CORP.
  - text: This Agreement is made between (1) TAVO LIMITED (the Company) and (2) ANN
      ORLA (the Executive).
    cell: TAVO LIMITED (Company); ANN ORLA (Executive)
  - text: This Agreement is made by and among Tavo Holdings, Inc., a Delaware corporation (“Parent”),
      Tavo Sub LLC, a Delaware company and a subsidiary of Tavo Group Ltd. (“Merger Sub”), and
      Brill Bank of Ohio, N.A. (the “Company”).
    cell: Tavo Holdings, Inc. (Parent); Tavo Sub LLC (Merger Sub); Brill Bank of Ohio, N.A. (Company)
  - text: This Agreement is between Brill Corp. (the “Company”) and each of the investors who
      sign it (the “Holders”).
    cell: Brill Corp. (Company); and others that it does not name
  - text: Brill will host the storefront on the terms that follow.
    cell: '[REVIEW: no preamble that names the parties was read] (§Preamble)'
  price:
  - text: 'At the Effective Time: (a) each share of stock held by Merger Sub is cancelled; (b) each
      other share shall be converted into the right to receive $31 in cash; and (c) the books close.'
    cell: $31.00 in cash; per share
  - text: WHEREAS, Sub once offered $40 per share; WHEREAS, Sub will now pay $52 per share
      (the “Offer Price”).
    cell: $52.00 in cash; per share
  - text: Each share of Company Common Stock, par value $0.01, shall be converted into the right
      to receive nineteen dollars and thirty cents ($19.30) in cash.
    cell: $19.30 in cash; per share
  - text: Each share of Company Common Stock shall be converted into the right to receive $28
      in cash and a number of Parent shares equal to the Exchange Ratio. “Exchange Ratio” means
      0.0718.
    cell: $28.00 in cash and 0.0718 shares; per share
  - text: Each share of Company Common Stock shall be converted into the right to receive either
      0.48 shares of Parent stock or $37.18 in cash.
    cell: $37.18 in cash or 0.48 shares; per share, at the holder's election
  - text: Each share of Company Common Stock shall be converted into the right to receive $28
      in cash and the Stock Consideration.
    cell: '[REVIEW: the price has several parts]'
  - text: The purchase price for the Assets is $4,500,000, subject to adjustment under Section
      5.
    cell: $4,500,000; before adjustments
  - text: Each Option shall be converted into the right to receive $3 in cash for each share under
      it.
    cell: N/A
  outside_date:
  - text: Either party may terminate this Agreement if the Merger has not been consummated by
      June 30, 2027 (the “Outside Date”); provided that either party may extend the Outside Date
      by 90 days.
    cell: 2027-06-30; may be extended
  - text: Either party may terminate this Agreement if the Closing has not occurred by the date
      that is nine months after the date of this Agreement.
    cell: nine months after the date of this Agreement
  - text: The Closing shall take place on June 30, 2027.
    cell: N/A
  termination_fee:
  - text: In this Agreement, “Termination Fee” means $9,000,000, except that “Termination Fee” means $4,000,000
      during the go-shop period.
    cell: $9,000,000 or $4,000,000; Termination Fee, depending on the case
  - text: “Parent Termination Fee” means $9,000,000. “Company Termination Fee” means $4,500,000.
    cell: $4,500,000; Company Termination Fee; $9,000,000 Parent Termination Fee (§1 "Company
      Termination Fee")
  - text: If this Agreement is terminated under Section 8, the Company shall pay Parent a fee
      of $1,200,000.
    cell: $1,200,000; paid by the Company
  - text: Customer shall pay the early termination charges set out in the Order.
    cell: '[REVIEW: a likely clause was found and not read]'
  - text: Customer may leave without paying any termination fee.
    cell: N/A
  consent:
  - text: Neither party may assign this Agreement without consent; a sale of substantially
      all assets shall not be considered an assignment.
    cell: Counterparty consent; except on a sale of the business
  - text: Neither party may assign this Agreement without consent, but consent is not needed
      where the assignee takes over the product line.
    cell: 'Counterparty consent; “Neither party may assign this Agreement without consent, but consent is not needed where the assignee takes over the product line”'
  - text: No party may assign this Agreement unless the assignee assumes it in writing.
    cell: '[REVIEW: it is allowed on a condition]'
  - text: Brill shall be entitled to assign this Agreement without consent. Tavo may not assign
      this Agreement without the consent of Brill.
    cell: Counterparty consent; for an assignment by Tavo; except by Brill freely
  - text: Neither party may assign this Agreement without consent. Notwithstanding the foregoing,
      this Agreement may be assigned by Tavo to another carrier.
    cell: 'Counterparty consent; “this Agreement may be assigned by Tavo to another carrier”'
  - text: Any assignment of this Agreement without the written consent of Brill shall be void.
    cell: Counterparty consent
  - text: No assignment of this Agreement will release a party from its duties.
    cell: N/A
  - text: “Trigger Date” shall mean the day on which the Board approves a deal that will be
      a Change in Control.
    cell: N/A
  - text: Tavo shall not assign this Agreement. Brill’s consent to a transfer may be sought
      in writing.
    cell: '[REVIEW: it is forbidden, but the clause speaks of consent]'
  - text: This Option may not be transferred otherwise than by will or under an order as defined
      by the Code.
    cell: Prohibited; except on death; “otherwise than by will or under an order as defined by
      the Code”
  - text: Licensee may not assign this Agreement without the consent of Licensor. However, Licensee
      may assign this Agreement to an Affiliate.
    cell: Counterparty consent; for an assignment by Licensee; except by Licensee to an affiliate
  - text: No party may assign this Agreement without the consent of the others, except that Parent
      may assign it to its lenders as collateral for the Merger Consideration.
    cell: Counterparty consent; except by Parent to a lender
  - text: Neither party may assign this Agreement without consent. A merger or change of control
      shall be deemed an assignment.
    cell: Counterparty consent; a merger or change of control may count as an assignment
  - text: Nothing in this Agreement gives any party the right to assign its rights hereunder.
    cell: '[REVIEW: a likely clause was found and not read]'
  termination_notice:
  - text: The term is two years, subject to earlier termination by either party on 30 days’
      notice.
    cell: 30 days; by either party, without cause
  - text: If either party wishes to terminate this Agreement, it shall give three months’
      notice.
    cell: 3 months; by either party, without cause
  - text: If Brill raises its prices, Tavo may object. Tavo may then terminate this Agreement
      on 30 days’ notice.
    cell: 30 days; by Tavo, on a stated event
  - text: The Escrow Agent may resign by giving 45 days’ notice to Tavo.
    cell: '45 days; “The Escrow Agent may resign by giving 45 days’ notice to Tavo”'
  - text: Brill may voluntarily resign on three months’ notice.
    cell: '3 months; “Brill may voluntarily resign on three months’ notice”'
  - text: Either party may terminate the rights granted in this Agreement on 45 days’ notice
      if the other is in default.
    cell: 45 days; by either party, for breach
  - text: Tavo may terminate this Agreement for convenience on 30 days’ notice. Brill may terminate
      this Agreement without cause on 90 days’ notice.
    cell: 30 days; by Tavo, without cause; 90 days by Brill, without cause
  - text: Either party may terminate this Agreement after the Initial Term on six months’ notice.
    cell: '6 months; by either party, without cause; “after the Initial Term”'
  - text: Either party may terminate this Agreement if a breach is not cured by the earlier of
      the Termination Date and 45 days following written notice.
    cell: N/A
  - text: Tavo shall have the option of canceling this Agreement once ten days have passed since
      its notice.
    cell: '[REVIEW: a likely clause was found and not read]'
  - text: Either party may terminate this Agreement for convenience on ____ days’ notice.
    cell: '[REVIEW: the figure is blank or cannot be read]'
  termination_for_convenience.holder:
  - text: The parties may terminate this Agreement at any time by written agreement.
    cell: N/A
  - text: Brill may terminate this Agreement on ten days’ notice for non-payment.
    cell: N/A
  - text: Brill may terminate this Agreement on 60 days’ notice unless Tavo meets its quota.
    cell: N/A
  - text: Brill may terminate this Agreement on 30 days’ notice upon a sale of Tavo’s plant.
    cell: N/A
  - text: This Agreement may be terminated by Tavo on 90 days’ notice and by Brill on 180
      days’ notice.
    cell: both; Tavo or Brill
  - text: This Agreement may be terminated on 60 days’ notice by vote of the trustees or by
      the Adviser.
    cell: '[REVIEW: a likely clause was found and not read]'
  - text: Tavo has the right to terminate this Agreement by a notice that it sends to Brill
      at its head office in Dayton.
    cell: '[REVIEW: a likely clause was found and not read]'
  - text: Your employment with Tavo is at will.
    cell: both
  - text: Nothing here changes that your employment is at will.
    cell: N/A
  - text: Excite@Work may terminate this Agreement for any reason on 30 days’ notice.
    cell: Excite@Work
  - text: Tavo may terminate this Agreement on 30 days’ notice if its licence is lost for any
      reason.
    cell: N/A
  renewal_notice:
  - text: This Agreement renews for successive one-year terms unless Tavo gives 30 days’ notice
      or Brill gives 120 days’ notice.
    cell: 30 days; 120 days in some cases
  - text: This Agreement renews automatically for one year unless a party gives notice not less
      than 60 days nor more than 120 days before the end of the term.
    cell: '60 days; “This Agreement renews automatically for one year unless a party gives notice not less than 60 days nor more than 120 days before the end of the term”'
  renewal_term:
  - text: This Agreement shall renew for one additional term of two years, then for successive
      one-year terms.
    cell: 24 months; 12 months in some cases
  - text: If a suit is pending under this Agreement, the Closing Date shall automatically
      be extended by 15 days.
    cell: N/A
  - text: This Agreement shall automatically renew for successive [***] periods.
    cell: Redacted; “This Agreement shall automatically renew for successive [***] periods”
  - text: The Term ends on May 1, 2028, and this Agreement may be renewed by mutual agreement.
    cell: No set length; by agreement
  cure_period.period:
  - text: If a party defaults, the other shall give notice. If it is not cured within 60 days,
      this Agreement may be terminated.
    cell: '60 days; “If it is not cured within 60 days, this Agreement may be terminated”'
  - text: Either party may terminate this Agreement if a bankruptcy petition against the other
      is not dismissed within 90 days, or the other fails to cure a material breach within
      20 days.
    cell: 20 days
  - text: A breach by Tavo is not Good Reason unless it is not corrected within 12 days.
    cell: '12 days; “A breach by Tavo is not Good Reason unless it is not corrected within 12 days”'
  - text: Either party may terminate this Agreement if the other fails to pay and does not cure
      the failure within 5 days. Either party may terminate this Agreement for any other material
      breach that is not cured within 45 days.
    cell: 45 days
  liability_cap.fees:
  - text: Brill’s total liability shall not exceed the fees paid, and no suit may be brought
      after two years.
    cell: 'the fees paid; on “Brill’s total liability”'
  - text: Brill’s total liability shall not exceed the General Cap Amount.
    cell: '[REVIEW: the amount is defined elsewhere]'
  - text: Brill’s total liability shall not exceed the amounts paid to it under this Agreement.
    cell: 'the amounts paid to it under this Agreement; on “Brill’s total liability”'
  - text: Brill’s aggregate liability shall not exceed two times the fees paid in the preceding
      12 months.
    cell: 'two times the fees paid in the preceding 12 months; on “Brill’s aggregate liability”'
  - text: Brill’s total liability shall not exceed [***].
    cell: Redacted; on “Brill’s total liability”; “Brill’s total liability shall not exceed [***]”
  - text: Brill is not liable for damages including, but not limited to, lost fees.
    cell: N/A
  payment.due:
  - text: Tavo shall pay for the Products 45 days from date of shipment.
    cell: 45 days; from date of shipment; “Tavo shall pay for the Products 45 days from date of
      shipment”
  - text: Terms of payment are net forty-five (45) days.
    cell: 45 days
  - text: Tavo shall pay a royalty advance within 5 days of the Effective Date.
    cell: '[REVIEW: it is not the time to pay an invoice]'
  - text: Brill shall invoice Tavo within 10 days after each month, and Tavo shall pay within
      45 days of receipt of the invoice.
    cell: 45 days; from receipt of the invoice
  - text: Invoices are payable upon receipt.
    cell: 0 days; on receipt
