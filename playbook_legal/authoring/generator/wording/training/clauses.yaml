# The training pool's words for the scored clauses.
format_version: 1
clauses:
  payment:
    subject: the time to pay invoices
    headings: [Payment, Invoices, Payment Terms]
    narrow_scopes: [On invoices for travel expenses, For the opening invoice]
    whole_scopes: [On invoices of every kind, For each invoice in turn]
    says: {figure: a payment term of $value}
    wordings:
      figure:
        - $customer $shall pay each invoice within $value after the invoice date.
        - $customer $shall pay every undisputed invoice no later than $value after receiving it, by electronic transfer to the account shown on it.
        - $customer $shall pay each correct invoice in United States dollars within $value after receipt.
        - $customer must pay all invoiced amounts within $value of the date of the invoice, quoting the invoice number.
  rent_payment:
    subject: the time to pay rent
    headings: [Payment of Rent, Monthly Installments, When Rent Is Paid]
    narrow_scopes: [On invoices for replacement keys, For the opening invoice]
    whole_scopes: [On invoices of every kind, For each month in turn]
    says: {figure: a payment term of $value}
    wordings:
      figure:
        - $customer $shall pay each monthly installment of rent within $value after the invoice date.
        - $customer $shall pay the rent for each month within $value after receiving $provider's invoice for it.
        - $customer must pay each rent invoice within $value of its date, by electronic transfer.
  late_interest:
    subject: interest on late payments
    headings: [Late Payment, Interest, Overdue Amounts]
    narrow_scopes: [For sums billed as postage, As to the opening invoice]
    whole_scopes: [For sums billed on any account, As to invoices of every kind]
    says: {figure: interest at $value a year}
    wordings:
      figure:
        - Overdue amounts bear interest at $value per year until they are paid.
        - $customer $shall pay interest on any late payment at the rate of $value per annum, calculated daily.
        - $provider may charge interest on past due amounts at $value per year, before and after judgment.
  price_increase:
    subject: increases in the $fees
    headings: [Adjustments, Annual Adjustment, Yearly Review]
    narrow_scopes: [As to charges for duplicate statements, For administrative charges]
    whole_scopes: [As to charges of every kind, For every year of the term]
    says: {figure: a ceiling of $value on each yearly increase}
    wordings:
      figure:
        - $provider may increase the $fees once a year by no more than $value.
        - On each anniversary of the Effective Date, $provider may raise the $fees by up to $value by written notice.
        - Any annual increase in the $fees $shall not exceed $value of the amount for the year before.
  renewal:
    subject: the notice needed to stop a renewal
    headings: [Renewal, Further Terms, Continuation]
    narrow_scopes: [For the tenth renewal, Where $provider is in liquidation]
    whole_scopes: [For every renewal alike, For the first renewal and every later one]
    says: {figure: a non-renewal notice period of $value}
    wordings:
      figure:
        - This $agreement renews automatically for successive one-year terms unless $customer gives notice of non-renewal at least $value before the current term ends.
        - At the end of each term this $agreement $shall automatically renew for a further twelve months, unless $customer notifies $provider in writing at least $value before that date.
        - Unless $customer gives written notice of non-renewal not less than $value before expiry, this $agreement renews automatically for another year.
  cure_period:
    subject: $provider's time to cure a breach
    headings: [Material Breach, Termination for Cause, Failure to Perform]
    narrow_scopes: [For a breach of the duty to name a representative, Where the breach concerns a change of address]
    whole_scopes: [For a breach of any of its terms, Whatever the breach concerns]
    says: {figure: a cure period of $value}
    wordings:
      figure:
        - $customer may terminate this $agreement if $provider commits a material breach and fails to cure it within $value after written notice.
        - If $provider materially breaches this $agreement and does not remedy the breach within $value of receiving notice of it, $customer may terminate this $agreement.
        - $customer may terminate this $agreement for a material breach by $provider that remains uncured $value after $customer gives notice describing the breach.
  liability_cap:
    subject: the cap on $provider's liability
    headings: [Limitation of Liability, Maximum Liability, Financial Limit]
    narrow_scopes: [For claims about misaddressed notices, As to claims over clerical errors in statements]
    whole_scopes: [For claims on any subject, As to claims of every kind]
    says: {figure: a liability cap of $value of $paid}
    wordings:
      figure:
        - $provider's total liability under this $agreement is limited to the $paid paid in the $value before the claim arose.
        - $provider's aggregate liability, whether in contract, tort or otherwise, $shall not exceed the $paid paid or payable for the $value preceding the event giving rise to the claim.
        - In no event $shall $provider's total liability for all claims exceed an amount equal to $value of $paid.
  incident_notice:
    subject: notice of a security incident
    headings: [Security Incidents, Incident Reporting, Incident Response]
    narrow_scopes: [For events in test systems, Where paper records are affected]
    whole_scopes: [For events in any system, For records of every kind]
    says: {figure: incident notice within $value}
    wordings:
      figure:
        - $provider $shall notify $customer of a Security Incident within $value after becoming aware of it.
        - Within $value after discovering a Security Incident, $provider $shall notify $customer in writing and describe what is then known.
        - $provider $shall report each Security Incident to $customer no later than $value after it detects the incident.
  data_training:
    subject: model training on $customer's data
    headings: [Use of Data, Product Development, Machine Learning]
    narrow_scopes: [As to billing records, For data held in test systems]
    whole_scopes: [As to records of every kind, For data held in any system]
    says:
      prohibited: a ban on training
      consent_only: training only with prior consent
      deidentified_only: training only on de-identified data
      permitted: an unrestricted right to train
    decisive:
      prohibited: [not use Customer Data, must not train]
      consent_only: [prior written consent, only if $customer has opted in]
      deidentified_only: [only after the data has been de-identified, aggregated and anonymized]
      permitted: [may use Customer Data to train, is entitled to train]
    wordings:
      prohibited:
        - $provider $shall not use Customer Data to train any machine learning model.
        - $provider must not train or fine-tune artificial intelligence models on Customer Data.
      consent_only:
        - $provider $shall not use Customer Data to train any model without $customer's prior written consent.
        - $provider may train machine learning models on Customer Data only if $customer has opted in.
      deidentified_only:
        - $provider may use Customer Data to train its models only after the data has been de-identified.
        - $provider may train machine learning models on Customer Data only in aggregated and anonymized form.
      permitted:
        - $provider may use Customer Data to train and improve its machine learning models.
        - $provider is entitled to train artificial intelligence models on Customer Data.
  uptime:
    subject: the availability commitment
    headings: [Availability, Service Level, Uptime]
    narrow_scopes: [For the test environment, As to the help pages]
    whole_scopes: [For every environment, As to all functions]
    says: {figure: monthly availability of $value}
    wordings:
      figure:
        - $provider $shall make the Service available at least $value of the time in each calendar month.
        - $provider commits to a monthly uptime of $value for the Service, measured at its network edge.
        - $provider $shall maintain availability of the Service of not less than $value in every month.
  data_deletion:
    subject: deletion of data after the contract ends
    headings: [Deletion, Data at the End of the Term, Disposal of Data]
    narrow_scopes: [For copies in test systems, As to printed records]
    whole_scopes: [For copies in any system, As to records of every kind]
    says: {figure: deletion within $value}
    wordings:
      figure:
        - $provider $shall delete all Customer Data within $value after this $agreement ends.
        - Within $value after termination or expiry, $provider $shall securely erase Customer Data from its systems.
        - $provider $shall destroy the Customer Data in its possession no later than $value after termination of this $agreement.
  subcontracting:
    subject: the use of subcontractors
    headings: [Subcontractors, Subcontracting, Use of Third Parties]
    narrow_scopes: [For cleaning and catering work, As to courier services]
    whole_scopes: [For work of every kind, As to all of the services]
    says:
      none: a right to subcontract freely
      notice: advance notice of each subcontractor
      objection: a right to object to each subcontractor
      consent: prior consent to each subcontractor
    decisive:
      none: [without notice to or consent, at its sole discretion]
      notice: [notify $customer in writing, prior written notice]
      objection: [may object, right to object]
      consent: [prior written consent, written approval]
    wordings:
      none:
        - $provider may engage subcontractors without notice to or consent from $customer.
        - $provider may appoint any subcontractor at its sole discretion.
      notice:
        - $provider $shall notify $customer in writing before it engages a new subcontractor.
        - $provider $shall give $customer prior written notice of each new subcontractor.
      objection:
        - $provider $shall give $customer prior notice of any new subcontractor, and $customer may object to the appointment.
        - $provider $shall notify $customer before engaging a subcontractor, and $customer has the right to object on reasonable grounds.
      consent:
        - $provider $shall not engage any subcontractor without $customer's prior written consent.
        - $provider must obtain $customer's written approval before it appoints a subcontractor.
  change_of_control:
    subject: a change of control of $provider
    headings: [Assignment, Change of Control, Corporate Transactions]
    narrow_scopes: [Where the acquirer is a public authority, For a transaction that a court has ordered]
    whole_scopes: [For a transaction of any kind, For a transaction with any person]
    says:
      none: a right to assign freely
      notice: a duty only to give notice
      consent: $customer's prior consent
      board_consent: approval by $customer's board
    decisive:
      none: [without notice to or consent, may freely assign]
      notice: [may assign, written notice, notify $customer in writing]
      consent: [prior written consent]
      board_consent: [board of directors]
    wordings:
      none:
        - $provider may assign this $agreement in connection with a merger, sale or change of control without notice to or consent from $customer.
        - $provider may freely assign this $agreement, including on a merger or change of control.
      notice:
        - $provider may assign this $agreement on a merger or change of control, and $shall give $customer written notice of the transaction.
        - $provider $shall notify $customer in writing of any merger, sale of its business or change of control.
      consent:
        - $provider $shall not assign this $agreement, including by merger or change of control, without $customer's prior written consent.
        - Any merger, sale or change of control of $provider requires the prior written consent of $customer.
      board_consent:
        - $provider $shall not assign this $agreement, or undergo a merger or change of control, without the prior approval of $customer's board of directors.
        - Any merger, sale or change of control of $provider requires the prior written approval of the board of directors of $customer.
  ownership:
    subject: title to the Deliverables
    headings: [Deliverables, Rights in the Work, Title]
    narrow_scopes: [As to printed training materials, For meeting minutes and status reports]
    whole_scopes: [As to materials of every kind, For work at every stage]
    says:
      provider: ownership vesting in $provider
      joint: joint ownership
      customer: ownership vesting in $customer
    decisive:
      provider: [$provider owns, vest in $provider]
      joint: [jointly own, owned jointly]
      customer: [$customer owns, assigns to $customer]
    wordings:
      provider:
        - $provider owns all right, title and interest in the Deliverables.
        - All intellectual property rights in the Deliverables vest in $provider on creation.
      joint:
        - The parties jointly own the Deliverables.
        - All intellectual property rights in the Deliverables are owned jointly by $provider and $customer.
      customer:
        - $customer owns all right, title and interest in the Deliverables.
        - $provider hereby assigns to $customer all intellectual property rights in the Deliverables.
  warranty:
    subject: the length of the warranty
    headings: [Warranty, Defects, Conformity]
    narrow_scopes: [As to printed manuals, For items supplied free of charge]
    whole_scopes: [As to every part and component, For items supplied at any stage]
    says: {figure: a warranty period of $value}
    wordings:
      figure:
        - $provider warrants that the $work will be free from defects for $value after delivery.
        - For $value after delivery, $provider warrants that the $work will conform to the Specification.
        - $provider warrants the $work against defects in materials and workmanship for a period of $value from delivery.
  risk_of_loss:
    subject: the passing of risk
    headings: [Risk, Risk of Loss, Loss and Damage]
    narrow_scopes: [For samples sent free of charge, As to empty pallets]
    whole_scopes: [For consignments of every size, As to each order]
    says:
      shipment: risk passing on shipment
      delivery: risk passing on delivery
      acceptance: risk passing on acceptance
    decisive:
      shipment: [hands the Goods to the carrier, on shipment]
      delivery: [on delivery, until the Goods are delivered]
      acceptance: [acceptance of the Goods, inspected and accepted]
    wordings:
      shipment:
        - Risk of loss passes to $customer when $provider hands the Goods to the carrier.
        - Risk of loss of or damage to the Goods passes to $customer on shipment from $provider's plant.
      delivery:
        - Risk of loss passes to $customer on delivery of the Goods at $customer's premises.
        - $provider bears the risk of loss until the Goods are delivered to $customer's facility.
      acceptance:
        - Risk of loss passes to $customer on $customer's acceptance of the Goods.
        - $provider bears the risk of loss until $customer has inspected and accepted the Goods.
  royalty:
    subject: the royalty rate
    headings: [Royalty, Running Royalty, Earned Royalties]
    narrow_scopes: [On sales to universities, For sales of spare parts]
    whole_scopes: [On sales to any buyer, For sales through every channel]
    says: {figure: a royalty of $value}
    wordings:
      figure:
        - $customer $shall pay $provider a royalty of $value of Net Sales.
        - $customer $shall pay a running royalty equal to $value of Net Sales of Licensed Products in each quarter.
        - A royalty of $value of Net Sales is payable by $customer to $provider.
  exclusivity:
    subject: the scope of the license grant
    headings: [Grant, License, Rights Granted]
    narrow_scopes: [As to demonstration units, For units given away as samples]
    whole_scopes: [As to units of every kind, For sales to any buyer]
    says:
      non_exclusive: a non-exclusive license
      sole: a sole license
      exclusive: an exclusive license
    decisive:
      non_exclusive: [non-exclusive]
      sole: [sole license]
      exclusive: [exclusive license]
    wordings:
      non_exclusive:
        - $provider grants $customer a non-exclusive license under the Licensed Technology to make and sell Licensed Products in the Territory.
        - $provider hereby grants to $customer a non-exclusive right to use the Licensed Technology in the Field.
      sole:
        - $provider grants $customer a sole license under the Licensed Technology to make and sell Licensed Products in the Territory.
        - $provider hereby grants to $customer a sole license to use the Licensed Technology in the Field.
      exclusive:
        - $provider grants $customer an exclusive license under the Licensed Technology to make and sell Licensed Products in the Territory.
        - $provider hereby grants to $customer an exclusive license to use the Licensed Technology in the Field.
  deposit:
    subject: the security deposit
    headings: [Security Deposit, Deposit, Security]
    narrow_scopes: [For the storage room, As to the parking spaces]
    whole_scopes: [For the whole of the Premises, As to every part of the space]
    says: {figure: a deposit of $value of rent}
    wordings:
      figure:
        - $customer $shall pay a security deposit equal to $value of rent on signing this $agreement.
        - Before taking possession, $customer $shall deliver to $provider a security deposit in an amount equal to $value of base rent.
        - $customer $shall maintain with $provider a deposit of $value of rent as security for its obligations.
  subletting:
    subject: the right to sublet
    headings: [Subletting, Dealings with the Premises, Transfers]
    narrow_scopes: [For the storage room, As to the parking spaces]
    whole_scopes: [For any part of the Premises, As to every part of the space]
    says:
      none: a right to sublet freely
      reasonable: consent that must be reasonably given
      discretion: consent at $provider's discretion
      prohibited: a ban on subletting
    decisive:
      none: [without $provider's consent, may freely assign, sublet all or part]
      reasonable: [unreasonably withheld]
      discretion: [in its sole discretion, withheld for any reason]
      prohibited: [not assign, sublet the Premises, must not sublet, in any circumstances]
    wordings:
      none:
        - $customer may sublet the Premises without $provider's consent.
        - $customer may freely assign this $agreement or sublet all or part of the Premises.
      reasonable:
        - $customer may sublet the Premises with $provider's consent, which $shall not be unreasonably withheld.
        - $customer $shall not sublet the Premises without $provider's prior consent, such consent not to be unreasonably withheld or delayed.
      discretion:
        - $customer $shall not sublet the Premises without $provider's consent, which $provider may withhold in its sole discretion.
        - Any sublease requires $provider's prior written consent, which may be withheld for any reason.
      prohibited:
        - $customer $shall not assign this $agreement or sublet the Premises.
        - $customer must not sublet any part of the Premises in any circumstances.
