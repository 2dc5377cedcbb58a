# Each term of the clause reader in English. `says` tells a value to a reader, and `wording` writes
# it into a contract that has no figure to change. `#` stands for any figure, and `{}` for its words.
format_version: 1
# A whole contract has many sentences that share a word with a topic. A reading counts only in a
# sentence that matches one of its topic's patterns. In them, "we" have the topic's first role.
sentences:
  assignment:
  - assign* & (<agreement>|hereunder|rights|obligations)
  - <control-change>|merger
  governing_law:
  - govern*|construed|interpreted|(shall|will) (apply|control)|(choice of|applicable) law
  incident_notice:
  - <security-incident> & (data|security|personal|protected)
  late_interest:
  - (interest|late|charge|fee) & !<them> (shall|will) pay
  liability_cap:
  - liab*|damages|cap .. (applies|apply)
  payment:
  - >-
    (invoice*|net|bill*|statement) & !(payment*|paid|payable) .. by <them> & !<them> (shall|will) pay
    & !past due & !(bear|accrue) interest
  price_increase:
  - (increase*|raise*|adjust*|chang*|revis*|modif*|fixed|firm) .. <fees>
  - <fees> ... (increase*|raised|adjust*|chang*|revis*|fixed|firm)
  - (increase|increases) & (%|percent|cap|cpi|index)
  termination_for_convenience:
  - (<end>|terminated|cancelled|terminable|cancelable|cancellable) & (<the-deal>|convenience)
  uptime:
  - (uptime|availab*|operational|credit*) & !means
terms:
  assignment.consent:
    name: Change of control
    core: assignment
    says:
      none: the provider may assign on a merger or sale without consent or notice
      notice: the provider must give notice of a merger or sale
      consent: the provider needs consent to assign on a merger or sale
      board_consent: the provider needs the consent of the customer's board to assign on a merger or sale
    wording:
      none: "{provider} may assign {agreement} in connection with a merger or a sale of all or substantially all of its assets without {customer's} consent"
      notice: "{provider} may assign {agreement} in connection with a merger or a sale of all or substantially all of its assets on written notice to {customer}"
      consent: "{provider} {shall} not assign {agreement}, including by merger or a sale of all or substantially all of its assets, without {customer's} prior written consent"
  cross_default.threshold:
    name: Cross-default
    core: cross-default
    says:
      "#": a default on other debt is a cross-default above a threshold of {}
      USD 0: a default on any other debt is a cross-default
      none: there is no cross-default
    wording:
      "#": a default under other {Indebtedness|indebtedness} is an {Event of Default|event of default} only if that {Indebtedness|indebtedness} exceeds {}
  cure_period.period:
    name: Time to cure a breach
    core: termination
    says: {"#": "the period to cure a breach is {}", none: there is no period to cure a breach}
    wording:
      "#": a party may terminate {agreement} for material breach only if the breach is not cured within {} after written notice
  data_deletion.deadline:
    name: Deletion of data
    says: {"#": "data must be deleted within {}", none: there is no deadline for the deletion of data}
    wording:
      "#": "{provider} {shall} delete all of {customer's} data within {} after {agreement} ends"
  data_training.training:
    name: Training on the customer's data
    core: ip
    says:
      prohibited: training on the customer's data is prohibited
      consent_only: training on the customer's data needs its consent
      deidentified_only: training is limited to de-identified data
      permitted: training on the customer's data is permitted
    wording:
      prohibited: "{provider} {shall} not use {customer's} data to train or improve any model"
      consent_only: "{provider} {shall} not use {customer's} data to train or improve any model without {customer's} prior written consent"
      deidentified_only: "{provider} may use only de-identified data to train or improve any model"
  exclusivity.grant:
    name: Exclusivity of the license
    core: restrictions
    says:
      non_exclusive: the license is non-exclusive
      sole: the license is a sole license
      exclusive: the license is exclusive
  governing_law.law:
    name: Governing law
    core: disputes
    says: {"#": "the governing law is that of {}"}
  incident_notice.deadline:
    name: Notice of a security incident
    says:
      "#": notice of a security incident is due within {}
      none: notice of a security incident has no fixed deadline
    wording:
      "#": "{provider} {shall} notify {customer} of any {Security Incident|security incident} within {} after discovering it"
  incident_notice.trigger:
    name: Start of the time for notice of an incident
    says:
      occurrence: the time for notice of an incident runs from its occurrence
      discovery: the time for notice of an incident runs from its discovery
      confirmation: the time for notice of an incident runs from its confirmation
    wording:
      discovery: the time for notice of a {Security Incident|security incident} runs from {provider's} discovery of it
  indemnity_basket.kind:
    name: Kind of indemnity basket
    core: indemnity
    says:
      none: there is no indemnity basket
      tipping: the indemnity basket is a tipping basket
      deductible: the indemnity basket is a deductible
  indemnity_basket.amount:
    name: Size of the indemnity basket
    core: indemnity
    says: {"#": "the indemnity basket is {}"}
  indemnity_cap.amount:
    name: Indemnity cap
    core: indemnity
    says: {"#": "the indemnity cap is {}", none: the indemnity is uncapped}
  indemnity_cap.share:
    name: Indemnity cap as a share of the price
    core: indemnity
    says: {"#": "the indemnity cap is {} of the price"}
  ip_indemnity.indemnitor:
    name: Indemnity for infringement
    core: indemnity
    says:
      customer: the customer alone indemnifies against infringement claims
      neither: neither party indemnifies against infringement claims
      both: each party indemnifies the other against infringement claims
      provider: the provider indemnifies against infringement claims
    wording:
      provider: "{provider} {shall} defend and indemnify {customer} against any third-party claim of infringement arising from the {Services|Products|Software|services}"
  ip_ownership.owner:
    name: Ownership of deliverables
    core: ip
    says:
      provider: the provider owns the deliverables
      joint: the deliverables are jointly owned
      customer: the customer owns the deliverables
    wording:
      customer: "{customer} {shall} own all {Deliverables|Work Product|deliverables} made under {agreement}"
      provider: "{provider} {shall} own all {Deliverables|Work Product|deliverables} made under {agreement}"
  late_interest.rate:
    name: Interest on late payment
    core: price
    says: {"#": "late payments bear interest at {} a year", 0%: late payments bear no interest}
  liability_cap.fees:
    name: Liability cap
    core: liability
    says: {"#": "liability is capped at {} of fees", none: liability is uncapped}
    wording:
      "#": "{provider's} total liability under {agreement} {shall} not exceed the fees paid in the {} before the claim"
  liability_cap.amount:
    name: Amount of the liability cap
    core: liability
    says: {"#": "liability is capped at {}"}
  liability_cap.data_breach:
    name: Liability for a data breach
    core: liability
    says:
      within_cap: liability for a data breach is within the general cap
      supercap: liability for a data breach has a separate, higher cap
      uncapped: liability for a data breach is uncapped
    wording:
      supercap: liability for a breach of data security is subject instead to a separate cap of three (3) times the annual fees
      uncapped: this limit does not apply to liability for a breach of data security
  non_compete.period:
    name: Non-compete
    core: restrictions
    says: {"#": "the non-compete lasts {}", none: there is no non-compete}
  non_solicit.period:
    name: Non-solicitation
    core: restrictions
    says: {"#": "the bar on soliciting lasts {}", none: there is no bar on soliciting}
  payment.due:
    name: Time to pay
    core: price
    says: {"#": "invoices are due in {}", 0 days: invoices are due on receipt}
    wording:
      "#": "{customer} {shall} pay each invoice within {} after receiving it"
  prepayment.premium:
    name: Prepayment
    core: interest
    says:
      "#": the prepayment premium is {}
      0%: prepayment is free of any premium
      prohibited: prepayment is prohibited
    wording:
      "#": "{borrower} may prepay at any time with a premium of {} of the amount prepaid"
      0%: "{borrower} may prepay at any time without premium or penalty"
  price_increase.cap:
    name: Price increases
    core: price
    says:
      "#": price increases are capped at {}
      0%: prices are fixed, with no increase
      none: price increases are uncapped
    wording:
      "#": "{provider} {shall} not increase the {Fees|Prices|prices} by more than {} in any year"
      0%: "{provider} {shall} not increase the {Fees|Prices|prices}"
  renewal.automatic:
    name: Automatic renewal
    core: renewal
    says: {"yes": the contract renews automatically, "no": the contract does not renew automatically}
    wording:
      "no": "{agreement} {shall} not renew automatically, and renews only by written agreement of the parties"
  renewal.renewal_term:
    name: Length of a renewal
    core: renewal
    says: {"#": "each renewal lasts {}"}
  renewal.notice:
    name: Notice to stop a renewal
    core: renewal
    says: {"#": "the notice period to stop a renewal is {}"}
  risk_of_loss.passes:
    name: Risk of loss
    says:
      shipment: the risk of loss passes on shipment
      delivery: the risk of loss passes on delivery
      acceptance: the risk of loss passes on acceptance
    wording:
      shipment: risk of loss {shall} pass to {customer} on delivery to the carrier
      delivery: risk of loss {shall} pass to {customer} only on delivery at {customer's} premises
      acceptance: risk of loss {shall} pass to {customer} only on acceptance
  royalty.rate:
    name: Royalty
    core: price
    says: {"#": "the royalty is {}", 0%: the license is royalty-free}
  security_deposit.rent:
    name: Security deposit
    core: rent
    says: {"#": "the deposit is {} of rent", none: there is no deposit}
  security_deposit.amount:
    name: Amount of the security deposit
    core: rent
    says: {"#": "the deposit is {}"}
  severance.pay:
    name: Severance
    core: severance
    says: {"#": "severance is {} of salary", none: there is no severance}
    wording:
      "#": on a termination without {Cause|cause}, {employer} {shall} pay {employee} severance equal to {} of {Base Salary|base salary}
  subletting.consent:
    name: Subletting
    core: assignment
    says:
      none: the tenant may sublet freely
      reasonable: subletting needs a consent that may not be unreasonably withheld
      discretion: subletting needs a consent that the landlord may refuse at its discretion
      prohibited: subletting is prohibited
    wording:
      none: "{tenant} may sublet the {Premises|premises} without {landlord's} consent"
      reasonable: "{tenant} may sublet the {Premises|premises} with {landlord's} consent, which {shall} not be unreasonably withheld, conditioned or delayed"
  subprocessors.approval:
    name: Subcontractors
    says:
      none: the provider may engage subcontractors freely
      notice: the provider must give notice of a new subcontractor
      objection: the customer may object to a new subcontractor
      consent: a new subcontractor needs the customer's consent
    wording:
      notice: "{provider} {shall} give {customer} prior written notice of each new subcontractor"
      objection: "{provider} {shall} give {customer} prior written notice of each new subcontractor, and {customer} may object to it"
      consent: "{provider} {shall} not engage any subcontractor without {customer's} prior written consent"
  survival.period:
    name: Survival of representations
    core: survival
    says:
      "#": the representations survive for {}
      none: the representations do not survive closing
    wording:
      "#": the representations and warranties {shall} survive the {Closing|closing} for {}
  termination_for_convenience.holder:
    name: Termination for convenience
    core: termination
    says:
      provider: the provider alone may terminate for convenience
      neither: neither party may terminate for convenience
      both: either party may terminate for convenience
      customer: the customer alone may terminate for convenience
    wording:
      both: "{us} may terminate {agreement} for convenience on thirty (30) days' written notice"
  termination_for_convenience.notice:
    name: Notice of termination for convenience
    core: termination
    says: {"#": "the notice period to terminate for convenience is {}"}
  uptime.commitment:
    name: Uptime
    core: warranty
    says: {"#": "the uptime commitment is {}", none: there is no uptime commitment}
    wording:
      "#": "{provider} {shall} make the {Services|Service|service} available at least {} of the time in each calendar month"
  uptime.sole_remedy:
    name: Remedies for downtime
    core: warranty
    says:
      "yes": service credits are the sole remedy for downtime
      "no": service credits are in addition to other remedies for downtime
    wording:
      "no": service credits are not {customer's} sole remedy, and are in addition to its other remedies
  warranty_period.period:
    name: Warranty period
    core: warranty
    says: {"#": "the warranty lasts {}", none: there is no warranty}
