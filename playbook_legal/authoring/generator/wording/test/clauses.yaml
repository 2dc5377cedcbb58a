# The test pool's words for the scored clauses.
format_version: 1
clauses:
  payment:
    subject: the deadline for settling invoices
    headings: [Settlement of Bills, Remittance, Due Date]
    narrow_scopes: [Where an invoice covers courier costs, In the case of a reissued invoice]
    whole_scopes: [Whatever an invoice covers, In the case of any invoice at all]
    says: {figure: invoices payable in $value}
    wordings:
      figure:
        - Within $value following the day an invoice reaches it, $customer $shall pay the amount shown.
        - $customer must pay the full amount of an invoice within $value following its issue.
        - $customer $shall pay all invoices not more than $value after presentation, by check or bank transfer.
  rent_payment:
    subject: the deadline for settling rent invoices
    headings: [Remittance of Rent, Rent Due Date, Settlement of Rent]
    narrow_scopes: [Where an invoice covers access cards, In the case of a reissued invoice]
    whole_scopes: [Whatever an invoice covers, In the case of any invoice at all]
    says: {figure: invoices payable in $value}
    wordings:
      figure:
        - Within $value following the day a rent invoice reaches it, $customer $shall pay the amount shown.
        - $customer must pay the monthly invoice for rent within $value following its issue.
        - $customer $shall pay all rent invoices not more than $value after presentation, at the management office.
  late_interest:
    subject: the interest charged on arrears
    headings: [Finance Charge, Delinquent Sums, Interest on Arrears]
    narrow_scopes: [Where the arrears consist of bank charges, In the case of a reissued invoice]
    whole_scopes: [Whatever the arrears consist of, In the case of any invoice at all]
    says: {figure: annual interest of $value}
    wordings:
      figure:
        - Interest accrues at $value per annum on whatever is left unpaid after its due date.
        - Any sum not paid when due carries simple interest of $value a year, running until settlement.
        - A delinquent balance $shall accrue interest from its due date at an annual rate of $value.
  price_increase:
    subject: the yearly uplift in the $fees
    headings: [Escalation, Indexation, Uplift]
    narrow_scopes: [In respect of photocopying charges, Where a charge is for returned checks]
    whole_scopes: [In respect of all charges alike, Across all contract years]
    says: {figure: annual increases limited to $value}
    wordings:
      figure:
        - $provider is entitled to increase the $fees annually by a maximum of $value.
        - Yearly increases in the $fees are capped at $value.
        - $provider $shall not raise the $fees by more than $value in any contract year.
  renewal:
    subject: the lead time for opting out of renewal
    headings: [Extension of the Term, Rollover, Automatic Extension]
    narrow_scopes: [In the case of the twelfth extension, Once $provider has ceased trading]
    whole_scopes: [In the case of any extension at all, Across all contract years]
    says: {figure: notice of non-renewal due $value ahead}
    wordings:
      figure:
        - The term $shall renew automatically from year to year unless $customer delivers a non-renewal notice no later than $value prior to its expiration.
        - Upon expiration the term is automatically extended for additional one-year periods, unless $customer has sent notice of non-renewal $value or more in advance.
        - The term renews automatically for one year at a time, unless $customer opts out by notice a minimum of $value prior to the renewal date.
  cure_period:
    subject: the time allowed $provider to remedy a breach
    headings: [Default by $provider, Uncured Default, Right to Terminate]
    narrow_scopes: [Where the default lies in a misprinted statement, In respect of a missed meeting]
    whole_scopes: [Wherever the default lies, In respect of any obligation at all]
    says: {figure: $value to cure}
    wordings:
      figure:
        - Should $provider fail to cure a material breach within $value following $customer's written demand, $customer is entitled to terminate.
        - $provider has $value from notice of its material breach in which to cure it, failing which $customer may terminate.
        - Where a material breach on $provider's part is not remedied within $value from written notice, $customer has the right to terminate.
  liability_cap:
    subject: the ceiling on what $provider can be liable for
    headings: [Liability Ceiling, Cap on Damages, Extent of Liability]
    narrow_scopes: [In respect of claims for lost correspondence, Where a claim concerns a missed meeting]
    whole_scopes: [In respect of any claim at all, Whatever a claim concerns]
    says: {figure: liability capped at $value of $paid}
    wordings:
      figure:
        - The cumulative liability of $provider, on any legal theory, is capped at $value of $paid.
        - $provider $shall not be liable for more than the $paid paid during the $value leading up to the claim.
        - Taking all claims together, $provider's maximum liability is a sum equal to the $paid payable over $value.
  incident_notice:
    subject: how soon a data breach is reported
    headings: [Breach Notification, Reporting a Compromise, Security Alerts]
    narrow_scopes: [Where a demonstration account is involved, In respect of archived marketing files]
    whole_scopes: [Across all accounts, In respect of all files alike]
    says: {figure: notification of incidents inside $value}
    wordings:
      figure:
        - Upon learning of any Security Incident, $provider must inform $customer within $value.
        - If a Security Incident occurs, $provider $shall give $customer written notice not more than $value from discovery.
        - $provider agrees to notify $customer within $value of discovering that a Security Incident has taken place.
  data_training:
    subject: whether $provider can train AI on the data
    headings: [Artificial Intelligence, Model Development, Secondary Uses]
    narrow_scopes: [Where a demonstration account is involved, In respect of support tickets]
    whole_scopes: [Across all accounts, In respect of all files alike]
    says:
      prohibited: a prohibition on training
      consent_only: training subject to consent
      deidentified_only: training limited to anonymized data
      permitted: training permitted without restriction
    decisive:
      prohibited: [is prohibited from, never]
      consent_only: [unless $customer first consents, express written permission]
      deidentified_only: [only once it has been anonymized, only de-identified]
      permitted: [has the right to use, is free to train]
    wordings:
      prohibited:
        - $provider is prohibited from using Customer Data for training AI models.
        - Customer Data $shall never be used by $provider to train a model.
      consent_only:
        - Unless $customer first consents in writing, $provider must not use Customer Data for training AI models.
        - $provider may use Customer Data for model training only with $customer's express written permission.
      deidentified_only:
        - $provider is permitted to train AI models with Customer Data only once it has been anonymized.
        - For training its models, $provider may use only de-identified Customer Data.
      permitted:
        - $provider has the right to use Customer Data for training AI models.
        - $provider is free to train its algorithms and models using Customer Data.
  uptime:
    subject: guaranteed uptime
    headings: [Uptime Guarantee, Service Availability, Reliability]
    narrow_scopes: [In respect of the sandbox, Where the tutorial module is concerned]
    whole_scopes: [In respect of all modules alike, Across all features]
    says: {figure: uptime of $value}
    wordings:
      figure:
        - $provider guarantees $value uptime for the Service, calculated month by month.
        - Over any calendar month, $provider must achieve Service availability of $value or better.
        - $provider $shall ensure that monthly uptime is no lower than $value.
  data_deletion:
    subject: how soon data is erased on exit
    headings: [Erasure, Purging of Data, Destruction on Exit]
    narrow_scopes: [In respect of archived marketing files, Where a demonstration account is involved]
    whole_scopes: [In respect of all files alike, Across all accounts]
    says: {figure: erasure inside $value}
    wordings:
      figure:
        - Once this $agreement has terminated, $provider must permanently delete Customer Data within $value.
        - $provider agrees to erase every copy of Customer Data within $value following termination.
        - Not more than $value after expiration or termination, $provider $shall delete whatever Customer Data it still holds.
  subcontracting:
    subject: control over subcontracting
    headings: [Delegation, Outside Firms, Subcontracted Work]
    narrow_scopes: [In respect of translation work, Where the task is shredding paper]
    whole_scopes: [In respect of all tasks alike, Whatever the task]
    says:
      none: freedom to subcontract without consent
      notice: subcontracting on notice
      objection: subcontracting open to objection
      consent: subcontracting only with consent
    decisive:
      none: [without the consent, without notifying]
      notice: [must inform $customer, advance written notice]
      objection: [is entitled to object, opportunity to object]
      consent: [only with the advance written consent, has approved]
    wordings:
      none:
        - $provider is free to subcontract without the consent of $customer.
        - $provider may use subcontractors without notifying $customer.
      notice:
        - Before retaining a subcontractor, $provider must inform $customer.
        - $provider may use a subcontractor upon advance written notice to $customer.
      objection:
        - $provider must inform $customer before using a subcontractor, and $customer is entitled to object.
        - $provider may use a subcontractor after giving $customer notice and an opportunity to object.
      consent:
        - $provider may subcontract only with the advance written consent of $customer.
        - $provider must not retain a subcontractor unless $customer has approved it in writing.
  change_of_control:
    subject: assignment or acquisition on $provider's side
    headings: [Successors, Transfer of this $agreement, Change in Ownership]
    narrow_scopes: [Where the buyer is a university, In the case of a nationalization]
    whole_scopes: [For deals of all sizes, In the case of any deal at all]
    says:
      none: assignment with no restriction
      notice: assignment on notice
      consent: assignment only with $customer's consent
      board_consent: assignment only with the consent of $customer's board
    decisive:
      none: [is free to assign, needs no consent]
      notice: [must inform $customer, upon written notice]
      consent: [advance written consent, has consented]
      board_consent: [board of directors]
    wordings:
      none:
        - $provider is free to assign this $agreement to any successor, whether through a change of control or otherwise.
        - $provider needs no consent from $customer to assign this $agreement or to undergo a change of control.
      notice:
        - If it assigns this $agreement or undergoes a change of control, $provider must inform $customer in writing.
        - Upon written notice to $customer, $provider may transfer this $agreement to a successor following a change of control.
      consent:
        - $provider may transfer this $agreement or undergo a change of control only with $customer's advance written consent.
        - $provider must not assign its rights, whether through a change of control or otherwise, unless $customer has consented in writing.
      board_consent:
        - $provider may transfer this $agreement or undergo a change of control only with the consent of $customer's board of directors.
        - $provider must not assign its rights, whether through a change of control or otherwise, unless $customer's board of directors has consented in writing.
  ownership:
    subject: who owns the Deliverables
    headings: [Ownership, Intellectual Property, Proprietary Rights]
    narrow_scopes: [In respect of slide presentations, Where a draft has been discarded]
    whole_scopes: [In respect of all output alike, Across all milestones]
    says:
      provider: Deliverables owned by $provider
      joint: Deliverables owned jointly
      customer: Deliverables owned by $customer
    decisive:
      provider: [property of $provider, $provider retains]
      joint: [joint property, joint owners]
      customer: [property of $customer, belong to $customer]
    wordings:
      provider:
        - The Deliverables are the sole property of $provider.
        - $provider retains ownership of each Deliverable, including its copyright.
      joint:
        - The Deliverables are the joint property of both parties.
        - $customer and $provider $shall be joint owners of each Deliverable, including its copyright.
      customer:
        - The Deliverables are the sole property of $customer.
        - The Deliverables, including their copyright, $shall belong to $customer from the moment they are made.
  warranty:
    subject: how long defects are covered
    headings: [Warranty Period, Guarantee of Quality, Warranty Coverage]
    narrow_scopes: [In respect of prototypes, Where the flaw is in a printed leaflet]
    whole_scopes: [In respect of all output alike, Wherever the flaw is]
    says: {figure: a warranty lasting $value}
    wordings:
      figure:
        - During the $value following delivery, $provider warrants that the $work $shall meet the Specification and contain no defect.
        - $provider warrants to $customer that the $work $shall have no material defect for $value following their receipt.
        - $provider warrants, for a term of $value beginning on delivery, that the $work comply with the Specification.
  risk_of_loss:
    subject: who bears risk of loss in transit
    headings: [Transfer of Risk, Casualty to Goods, Goods in Transit]
    narrow_scopes: [In respect of prototypes, Where a parcel holds only literature]
    whole_scopes: [In respect of all lots alike, Whatever a parcel holds]
    says:
      shipment: transfer of risk at shipment
      delivery: transfer of risk at delivery
      acceptance: transfer of risk at acceptance
    decisive:
      shipment: [upon shipment, tendered to the carrier]
      delivery: [upon delivery, are delivered]
      acceptance: [upon acceptance, has accepted]
    wordings:
      shipment:
        - $customer assumes the risk of loss upon shipment of the Goods.
        - Once the Goods are tendered to the carrier, risk of loss transfers to $customer.
      delivery:
        - $customer assumes the risk of loss upon delivery at its receiving dock.
        - Once the Goods are delivered to $customer's site, risk of loss transfers to $customer.
      acceptance:
        - $customer assumes the risk of loss upon acceptance of the Goods.
        - Once $customer has accepted the Goods, risk of loss transfers to $customer.
  royalty:
    subject: royalties on sales
    headings: [Royalties, Share of Sales, Percentage Payments]
    narrow_scopes: [In respect of refurbished units, Where the purchaser is a school]
    whole_scopes: [In respect of all units alike, Whoever the purchaser is]
    says: {figure: royalties at $value}
    wordings:
      figure:
        - Royalties accrue to $provider at $value of $customer's Net Sales.
        - In consideration of the license, $customer agrees to pay royalties at a rate of $value on Net Sales.
        - On all Net Sales, $customer owes $provider a $value royalty.
  exclusivity:
    subject: how exclusive the license is
    headings: [Grant of License, Licensed Rights, Nature of the License]
    narrow_scopes: [In respect of refurbished units, Where the purchaser is a school]
    whole_scopes: [In respect of all units alike, Whoever the purchaser is]
    says:
      non_exclusive: non-exclusive rights
      sole: rights under a sole license
      exclusive: exclusive rights
    decisive:
      non_exclusive: [non-exclusive]
      sole: [sole license]
      exclusive: [exclusive license]
    wordings:
      non_exclusive:
        - $customer is hereby granted a non-exclusive license to practice the Licensed Technology throughout the Territory, within the Field.
        - For the Field and the Territory, $provider grants a non-exclusive license permitting $customer to manufacture and market Licensed Products.
      sole:
        - $customer is hereby granted a sole license to practice the Licensed Technology throughout the Territory, within the Field.
        - For the Field and the Territory, $provider grants a sole license permitting $customer to manufacture and market Licensed Products.
      exclusive:
        - $customer is hereby granted an exclusive license to practice the Licensed Technology throughout the Territory, within the Field.
        - For the Field and the Territory, $provider grants an exclusive license permitting $customer to manufacture and market Licensed Products.
  deposit:
    subject: the size of the deposit
    headings: [Cash Security, Rent Deposit, Security for Performance]
    narrow_scopes: [In respect of the bicycle store, Where the mail room is concerned]
    whole_scopes: [In respect of the entire Premises, Across the whole suite]
    says: {figure: $value of rent on deposit}
    wordings:
      figure:
        - Upon execution, $customer must lodge a security deposit amounting to $value of rent.
        - $provider $shall hold throughout the term a security deposit, funded by $customer, of $value of rent.
        - The security deposit due from $customer is the equivalent of $value of rent, refundable after it vacates.
  subletting:
    subject: subleases of the Premises
    headings: [Subleases, Sharing the Premises, Alienation]
    narrow_scopes: [In respect of the bicycle store, Where the mail room is concerned]
    whole_scopes: [In respect of the entire Premises, Across the whole suite]
    says:
      none: subleasing allowed without consent
      reasonable: subleasing subject to reasonable consent
      discretion: subleasing at $provider's sole discretion
      prohibited: subleasing prohibited outright
    decisive:
      none: [is free to sublease, without seeking approval]
      reasonable: [unreasonably withhold, unreasonably refused]
      discretion: [absolute discretion]
      prohibited: [is prohibited]
    wordings:
      none:
        - $customer is free to sublease any of its space.
        - $customer is entitled to sublease its space without seeking approval from $provider.
      reasonable:
        - Subleasing is subject to $provider's approval, which $provider must not unreasonably withhold.
        - $customer may sublease its space only with the consent of $provider, which cannot be unreasonably refused.
      discretion:
        - Subleasing is subject to $provider's approval, to be given or refused in its absolute discretion.
        - $customer may sublease its space only with the consent of $provider, who has absolute discretion to refuse.
      prohibited:
        - Subleasing of the Premises by $customer is prohibited.
        - $customer is prohibited from subleasing all or any of its space.
