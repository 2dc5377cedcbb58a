format_version: 1
name: services
version: 1.0.0
tracked: figures
description: Services, software subscriptions and the data that they handle.
phrases:
  service: service|services|platform|software|system|site|access
  training: train|trains|training|fine tune|machine learning
rules:
- id: services.suspension-at-will
  title: Service can be suspended without notice
  severity: high
  topic: termination
  types: commercial
  sides: customer
  harms: other
  reason: The customer's operations can be stopped with no warning and no chance to fix the cause.
  match:
  - <may> .. (suspend|disable|discontinue) ... <service> & (<without-notice>|for any reason|<sole-discretion>|at any time)
  - <they-may> (suspend|discontinue|disable|withhold|cease) .. (service*|access|performance|deliver*|shipment*|license*) & (<freely>|immediately) & !(force majeure|days|maintenance)
  - <they-may> (suspend|deactivate|disable) .. (service*|access|performance|deliver*|shipment*) & <slip> & !(force majeure|days|notice)
  unless:
  - (upon|on|with|after) .. (days|hours) .. notice|for cause
  - user|users
  - if .. following|fraud*|convicted|insolven*|bankrupt*
  redline:
    sentence: Except in an emergency, {them} {shall} give {us} at least ten (10) days' written notice and an opportunity to cure before any suspension.
    when: <they-may> suspend
    unless: days
  fires:
  - Provider may suspend the Service at any time without notice.
  - Provider may suspend Customer's access at any time.
  quiet:
  - Provider may suspend the Service after 30 days' written notice of non-payment.
  - Provider may suspend the Services immediately if Customer becomes insolvent.
- id: services.service-changes
  title: The service can be changed or withdrawn
  severity: medium
  topic: changes
  types: [services, license, marketing, other]
  sides: customer
  harms: other
  reason: Features that the customer relies on can be removed while the fee stays the same.
  match:
  - <may> .. (modify|change|discontinue|remove|alter) .. (the service|the services|any feature*|the platform|any service*|functionality) & (at any time|from time to time|<sole-discretion>|<without-notice>)
  - <they-may> (revise|change|modify|redesign|discontinue) .. (design|layout|features|functionality|services) & <freely> & !(<fees>|each party)
  unless: material* (reduc*|degrad*|decreas*|diminish*|adverse*)|mutual*|request*|consent|agree
  redline:
    proviso: provided that {them} {shall} not materially reduce the functionality, performance or security of the {Services|Service|services}
    when: <they-may> (<alter>|discontinue)
    unless_near: material*
  fires:
  - Provider may modify or discontinue the Service at any time.
  - We may change or discontinue any part of the Services without notice.
  quiet: Provider may modify the Service at any time if it does not materially reduce its functionality.
- id: services.uncapped-price-rise
  title: Prices can be raised without limit
  severity: high
  topic: price
  types: commercial
  sides: customer
  even_if_mutual: true
  reason: The customer is committed to the contract but not protected on its price.
  match:
  - <they-may> (increase|raise|<alter>) [or _] [the|its|our|any|such|these|<them> s] [_] [_] [_] (<fees>|cost of|discount*|commission*)
  - (<fees>|price list|discount*) ... (subject to (change|increase|adjustment|revision)|may be (increased|<altered>)) & (<freely>|by <them>|notice) & !(by <us>|<us> s discretion)
  - (price|prices|price list) .. (published|established|set|issued) by <them> .. from time to time
  - <they-may> (increase|raise|<alter>) ... (<fees>|price list) & (notice|<freely>) & !(resale|resell|customers|retail|end user*|if|event)
  - (<fees>|price) .. (be|are|is) .. <them> s (then current|current|standard|published|prevailing) .. (price*|rates|list) & (orders|purchase*)
  - <they-may> (adjust|raise|increase) the .. (price|prices) & !(if|event|resale|customers|retail)
  - <they-may> pass through .. increases
  - <they-may> adjust .. (price|prices) .... (cost|costs|fluctuation*) & !(resale|customers|retail)
  - (price|prices) .. (are|is) subject to change & !(resale|retail|suggested)
  unless: "%|percent|cpi|index|mutual*|agree|resale|resell|its customers|not more than|exceed|provided that any increase"
  term: price_increase.cap
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} not increase the {Fees|Prices|prices} by more than three percent (3%) in any twelve (12) months.
    when: <they-may> (<alter>|increase|raise) .. <fees>
    unless:
    - consent|mutual*|charges [to] [its] [_] customers
    - product*
    unless_near: "%|percent|cpi|index"
  fires:
  - Provider may increase the fees at any time on notice.
  - Prices are subject to change without notice.
  - Provider may increase the subscription fees upon thirty (30) days' written notice.
  quiet: Provider may increase the fees on notice by up to 3% a year.
- id: services.high-price-rise
  title: Price rises above 5% are allowed
  severity: medium
  topic: price
  types: commercial
  sides: customer
  cuad: Price Restrictions
  reason: Compounded over a few renewals, the rise far outruns inflation.
  match: <fees> & increas* & (%|percent) & (year|annual*|renewal)
  unless: royalt*|interest|late|if
  threshold: {topic: price_increase, term: cap, role: customer, limit: 5%}
  redline:
    replace: three percent (3%)
    unless: <we-may> (increase|raise|adjust|change)
  fires: Provider may increase the fees by up to 10% at each renewal.
  quiet: Provider may increase the fees by up to 3% at each renewal.
- id: services.renewal-at-list-price
  title: Renewal is at list price
  severity: medium
  topic: price
  types: [services, license]
  sides: customer
  reason: Any negotiated discount disappears at renewal, when switching is hardest.
  match: renew* ... then current [standard|list] (<fees>|rate|price list)
  unless: "%|percent|exceed"
  term: price_increase.cap
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not increase the {Fees|Prices|prices} for a {Renewal Term|renewal term} by more than three percent (3%) over the previous term.
    when: renew*
  fires:
  - Each renewal is charged at Provider's then-current list prices.
  - Fees for each renewal term will be Vendor's then-current rates.
  quiet: Each renewal is charged at the prices in the Order.
- id: services.short-payment-term
  title: Short time to pay
  severity: low
  topic: price
  types: commercial
  sides: customer
  reason: Under fifteen days is too short for most approval cycles, so late charges become routine.
  match:
  - (pay|paid|payable|due) ... within {<period>} (of|after|from|following) ... invoice*
  - (pay|paid|payable|due) ... within {<period>} (of|after|from|following) .. (delivery|shipment|statement|bill|billing)
  - payment terms .. net {<period>}
  unless: dispute*|refund*|credit*|audit*|late|overdue
  threshold: {below: 15 days}
  term: payment.due
  redline:
    replace: thirty (30) days
    unless:
    - <they-must> (pay|remit|reimburse|refund)
    - (paid|payable|payment*) .. to <us>
  fires: Customer shall pay within ten (10) days of the invoice date.
  quiet: Customer shall pay within thirty (30) days of the invoice date.
- id: services.long-payment-term
  title: Long wait for payment
  severity: medium
  topic: price
  types: commercial
  sides: provider
  reason: The supplier finances the customer for more than two months.
  match:
  - (pay|paid|payable|due) & invoice* & (days|net)
  - (payable|paid|pay) .. within {<period>} & (commission*|override|fee*|invoice*)
  unless:
  - dispute*|overdue|late|past due|terminat*|suspend*|unpaid|not paid|fail*
  - cure*
  threshold: {topic: payment, term: due, role: provider, limit: 60 days}
  redline:
    replace: thirty (30) days
    unless:
    - <we-must> (pay|remit|reimburse|refund)
    - (paid|payable|payment*) .. to <them>
  fires: Customer shall pay each invoice within ninety (90) days of receipt.
  quiet: Customer shall pay each invoice within thirty (30) days of receipt.
- id: services.fee-acceleration
  title: All remaining fees fall due on termination
  severity: high
  topic: termination
  types: commercial
  sides: customer
  cuad: Liquidated Damages
  reason: The customer pays for the whole term and receives nothing, while the supplier saves its costs.
  match:
  - terminat* & (pay|due|payable) .. (fees|charges|amounts|payments) ... (remainder|balance|rest|unexpired portion) of the [then current|initial|current] [_] term
  - terminat* & all (remaining|future) [_] (fees|payments|charges) .. (due|payable)
  - (fees|charges|amounts) .. (remaining|remainder of the|balance of the|rest of the) [_] [_] term .. (due|payable) & terminat*
  - <we-must> (pay|liable|responsible|obligated) ... (<fees>|payments|amounts) ... (remainder|balance|remaining|unexpired) .. (term|months) & terminat*
  - (remain* liable|be liable|pay) .. all (unpaid|remaining|future) (installments|instalments|fees|payments|charges) ... (term|period) & (terminat*|cancel*|default*)
  - (minimum*|guarantee*|installments) ... (accelerat*|immediately (due|payable)) & terminat* & (remaining|unpaid (balance|portion)|balance of the) & !accrued
  unless: refund*|no (further|obligation)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to pay that amount if {agreement} is terminated for {their} breach, and may deduct from it the costs that {them} will save.
    when: <we-must> pay
  fires:
  - On termination Customer shall pay the fees for the remainder of the Term.
  - If Customer terminates early, all fees for the remaining Term become immediately due and payable.
  quiet: On termination, Provider shall refund the fees paid for the remainder of the Term.
- id: services.termination-fee
  title: Fee for early termination
  severity: medium
  topic: termination
  types: commercial
  sides: customer
  harms: subject
  cuad: Liquidated Damages
  reason: The right to leave is worth little if it must be bought.
  match:
  - (pay|pays) ... (early termination|termination|cancellation) (fee|charge|charges|penalty)
  - <we-must> pay ... (termination|cancellation|early termination|termination for convenience) (fee|charge|payment|penalty)
  - (paying|payment of|subject to|liable for|charged) .. (early termination|termination|cancellation) (fee|fees|charge|charges|penalty) & <us>
  unless:
  - without .. (termination|cancellation)|no (early|termination|cancellation)|not be entitled
  - (payable|paid|caused) to <us>
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to pay that fee if {agreement} is terminated for {their} breach.
    when: <we-must> pay
    unless:
    - default|breach|convenience|without cause|preceding sentence
    - pursuant to|in accordance with|under section|by <them>
  fires: Customer shall pay an early termination fee of $50,000.
  quiet: Customer may leave without paying a termination fee.
- id: services.low-liability-cap
  title: Liability cap below a year's fees
  severity: high
  topic: liability
  types: [services, license, supply, other]
  sides: customer
  cuad: Cap On Liability
  reason: A few months of fees will not cover the cost of a serious failure.
  match: liability & (exceed|limited to) & (month|months|days)
  threshold: {topic: liability_cap, term: fees, role: customer, limit: 12 months}
  redline:
    replace: twelve (12) months
    when: liability .... (exceed|limited to)
    unless: <us> s .. liability & !<them> s .. liability
  fires: Provider's total liability shall not exceed the fees paid in the three (3) months before the claim.
  quiet: Provider's total liability shall not exceed the fees paid in the twelve (12) months before the claim.
- id: services.data-breach-within-cap
  title: Data breaches fall under the general cap
  severity: high
  topic: liability
  types: [services, license, other]
  sides: customer
  cuad: Cap On Liability
  reason: The cost of a breach follows the number of records, and can be many times the fees.
  match: (liability|cap|limit*) & (<security-incident>|data protection|data processing)
  threshold: {topic: liability_cap, term: data_breach, role: customer, limit: supercap}
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} be liable for a breach of data security or confidentiality up to a separate cap of three (3) times the annual fees.
  fires: Provider's total liability, including for any data breach, shall not exceed the fees paid in the prior 12 months.
  quiet: The cap on Provider's liability does not apply to a data breach.
- id: services.data-loss-excluded
  title: No liability for lost data
  severity: medium
  topic: liability
  types: [services, license]
  sides: customer
  harms: other
  reason: Keeping the data safe is the heart of a hosted service, and the exclusion leaves that promise empty.
  match:
  - <not-liable> ... (loss|corruption|destruction) [or _] of [any] [customer] data
  - <not-liable> ... lost data
  - <they-need-not> (liable|liability|responsible) ... ((loss|corruption) of [any] [<us> s] data|lost data) & !(consequential|indirect)
  - <they-need-not> (liable|liability|responsible) .. unauthori* access ... (data|content|information)
  unless: <mutual>|either
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} be liable for the cost of restoring data lost through {their} breach of {agreement}.
    when: <they-need-not> (liable|liability|responsible)
  fires: Provider is not liable for any loss of data.
  quiet: Provider shall restore any lost data.
- id: services.model-training
  title: Customer data may train the provider's models
  severity: critical
  types: [services, license, other]
  sides: customer
  reason: Data absorbed into a model cannot be recalled, and may surface in output for others.
  match: <training> & (model|models|algorithm*|artificial intelligence) & (data|content|materials|input*)
  threshold: {topic: data_training, term: training, role: customer, limit: deidentified_only}
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} not use {our} data to train or improve any model without {our} prior written consent.
  fires: Provider may use Customer Data to train its machine learning models.
  quiet: Provider shall not use Customer Data to train any machine learning model.
- id: services.data-for-own-purposes
  title: Customer data may be used for the provider's own ends
  severity: high
  types: [services, license, other]
  sides: customer
  reason: Use beyond delivering the service can breach the customer's own privacy promises.
  match:
  - <may> .. (use|sell|share|disclose|license) .. <customer-data> ... (any purpose|its own|marketing|advertising|commercial purposes|business purposes)
  - <may> sell .. <customer-data>
  unless: only|solely|consent|mutual*
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not use {our} data for any purpose other than providing the {Services|Service|services} to {us}.
  fires:
  - Provider may use Customer Data for its own business purposes.
  - Vendor may sell Customer Data to third parties.
  quiet: Provider may use Customer Data only to provide the Service.
- id: services.perpetual-data-license
  title: Perpetual license to customer data
  severity: high
  topic: ip
  types: [services, license, other]
  sides: customer
  cuad: Irrevocable Or Perpetual License
  reason: The provider keeps the right to the data after the customer has left.
  match: grant* ... (perpetual|irrevocable) ... (license|licence|right) ... <customer-data>
  unless: feedback|aggregat*|de identif*
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not use that license after {agreement} ends, or for any purpose other than providing the {Services|Service|services}.
  fires: Customer grants Provider a perpetual license to use Customer Data.
  quiet: Customer grants Provider a license to use Customer Data during the Term.
- id: services.provider-owns-data
  title: The provider owns the customer's data
  severity: critical
  topic: ip
  types: services
  sides: customer
  reason: The customer would need permission to use or move its own records.
  match:
  - <provider> [shall|will] (own|owns) .. [_] [_] [_] <customer-data>
  - <customer-data> .. (is|are|be|become*) the .. property of [the] <provider>
  - data .. by <customer> .. (is|are|be|become*) the .. property of [the] <provider>
  unless: (excluding|except|other than|not) .. <customer-data>|customer (owns|retains|shall own)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} own all data that {us} may supply and all results derived from that data.
  fires:
  - Provider owns all Customer Data stored in the Service.
  - All data submitted to the Service by Customer shall become the property of Provider.
  quiet: Provider owns the Service, excluding Customer Data.
- id: services.slow-incident-notice
  title: Slow or open-ended notice of a security incident
  severity: high
  types: [services, license, other]
  sides: customer
  reason: The customer may have only 72 hours to tell its own regulator.
  match: (notify|notice|inform|report) & (<security-incident>|incident)
  threshold: {topic: incident_notice, term: deadline, role: customer, limit: 72 hours}
  unless: confidential information|immediately
  redline:
    sentence: In any case, {them} {shall} notify {us} within forty-eight (48) hours after discovering the incident.
    replace: forty-eight (48) hours
  fires: Provider shall notify Customer of a Security Incident within ten (10) days of discovering it.
  quiet: Provider shall notify Customer of a Security Incident within 24 hours of discovering it.
- id: services.notice-after-confirmation
  title: Incident notice waits for the provider's confirmation
  severity: medium
  types: [services, license, other]
  sides: customer
  reason: The provider controls when the clock starts, and can stop it by investigating slowly.
  match: (notify|notice|inform|report) & (<security-incident>|incident) & (confirm*|determin*|investigation|conclu*)
  threshold: {topic: incident_notice, term: trigger, role: customer, limit: discovery}
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} give that notice within the same period after discovering the incident.
  fires: Provider shall notify Customer within 48 hours after it confirms a Security Incident.
  quiet: Provider shall notify Customer within 48 hours after it becomes aware of a Security Incident.
- id: services.data-deleted-at-once
  title: Data may be deleted as soon as the contract ends
  severity: high
  types: services
  sides: customer
  reason: The customer can lose its records before it has moved them.
  match:
  - (<may> .. (delete|destroy|erase)|no obligation to (retain|maintain|store)) .. (<customer-data>|data) & (terminat*|expir*)
  - <customer-data> (will|shall|may) be (immediately|permanently) [_] (deleted|destroyed|erased) & (terminat*|expir*)
  unless: days|months|request
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} first keep the data available for export by {us} for sixty (60) days.
    unless_near: days
  fires:
  - On termination Provider may delete all Customer Data.
  - Upon termination, all Customer Data will be immediately deleted.
  quiet: Provider may delete Customer Data 90 days after termination.
- id: services.slow-data-deletion
  title: Data is kept long after the contract ends
  severity: medium
  types: [services, other]
  sides: customer
  reason: Data that is no longer needed is still exposed to breach and subpoena.
  match: (delete|destroy|erase) ... <customer-data> ... within {<period>}
  threshold: {above: 90 days}
  term: data_deletion.deadline
  redline:
    replace: thirty (30) days
  fires: Provider shall delete Customer Data within 180 days after termination.
  quiet: Provider shall delete Customer Data within 30 days after termination.
- id: services.free-subcontracting
  title: Subcontracting without consent
  severity: medium
  types: [services, supply]
  sides: customer
  harms: other
  reason: Work and data can pass to companies that the customer has never vetted.
  match:
  - <may> .. (subcontract*|subprocessor*|sub processor*) ... (without .. (consent|notice|approval)|<sole-discretion>|its discretion)
  - <they-may> (subcontract|delegate) & (<freely>|without .. consent|any)
  unless: not|neither
  term: subprocessors.approval
  redline:
    sentence: "{them} {shall} give {us} prior written notice of each subcontractor, and {shall} be responsible for the subcontractor's work as for {their} own."
    when: <they-may> (subcontract|engage|use|delegate|retain)
    unless_near: (responsible|liable) for
  fires:
  - Provider may engage subcontractors without Customer's consent.
  - Supplier may subcontract any of its obligations without notice to Customer.
  quiet: Provider may not engage subcontractors without Customer's consent.
- id: services.not-liable-for-subcontractors
  title: No responsibility for subcontractors
  severity: high
  topic: liability
  types: [services, supply]
  sides: customer
  harms: other
  reason: The provider can shed any duty by delegating it, and the customer has no claim against the delegate.
  match: <not-liable> for .. (acts|omissions|performance|failure*) .. (its|our) (subcontractor*|subprocessor*|suppliers|hosting provider*)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} be responsible for the acts and omissions of {their} subcontractors.
  fires: Provider is not responsible for the acts of its subcontractors.
  quiet: Provider is responsible for the acts of its subcontractors.
- id: services.data-anywhere
  title: Data may be moved to any country
  severity: medium
  types: [services, other]
  sides: customer
  reason: Transfers abroad can be unlawful without safeguards, and expose data to foreign authorities.
  match: (transfer*|process*|store*) ... (any (country|location|jurisdiction)|anywhere in the world) & <customer-data> & may
  unless: safeguard*|standard contractual|consent|not
  redline:
    proviso: provided that {them} {shall} not process {our} data in another country without {our} prior written approval
  fires: Provider may process Customer Data in any country.
  quiet: Provider may process Customer Data only in Canada.
- id: services.low-uptime
  title: Low or no uptime commitment
  severity: medium
  types: [services, license, other]
  sides: customer
  reason: At 99% a service may be down for over seven hours a month with no breach.
  match: (uptime|availability|available) & (%|percent) & (uptime|service|time|month*)
  unless: credit*|less than|below|falls|^ target uptime
  threshold: {topic: uptime, term: commitment, role: customer, limit: 99.5%}
  redline:
    replace: 99.9%
    unless: <we-must> (make|ensure|maintain|provide|guarantee)
  fires: Provider will make the Service available 98% of the time in each month.
  quiet: Provider will make the Service available 99.9% of the time in each month.
- id: services.credits-sole-remedy
  title: Service credits are the only remedy
  severity: medium
  topic: liability
  types: [services, license, other]
  sides: customer
  reason: The customer cannot leave or recover its loss, however often the service fails.
  match:
  - (credit|credits) ... (sole|exclusive|only) .. remedy & (service level*|availability|uptime|downtime|sla|outage*|service credit*)
  - (sole|exclusive|only) .. remedy ... (service credit*|sla credit*)
  - credit* ... (sole|exclusive) [and exclusive] remed* & (service level*|availability|uptime|downtime)
  unless: terminat*|not .. (sole|exclusive)
  term: uptime.sole_remedy
  redline:
    proviso: except that {us} may terminate {agreement} without penalty if the service level is missed in any three (3) months out of twelve (12)
    unless_near: terminat*
  fires:
  - Service credits are Customer's sole remedy for downtime.
  - The credits in this SLA are Customer's sole and exclusive remedy for any unavailability.
  quiet: Service credits are not Customer's sole remedy for downtime.
- id: services.provider-owns-deliverables
  title: The provider owns what the customer pays to have built
  severity: high
  topic: ip
  types: services
  sides: customer
  reason: The customer cannot reuse, change or move the work without a further license.
  match: (deliverables|work product) & (own|owns|property|title)
  threshold: {topic: ip_ownership, term: owner, role: customer, limit: joint}
  unless: represents|warrants
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} own all {Deliverables|deliverables} made specifically for {us} once they are paid for.
    unless: except|excluding
  fires: Provider owns all right, title and interest in the Deliverables.
  quiet: Customer owns all right, title and interest in the Deliverables.
- id: services.background-ip-assigned
  title: Existing intellectual property is assigned
  severity: high
  topic: ip
  types: [services, supply, collaboration]
  sides: provider
  harms: subject
  cuad: Ip Ownership Assignment
  reason: The supplier loses the tools that it needs for every other customer.
  match: (assigns|assign) ... including ... (pre existing|preexisting|background) (materials|technology|intellectual|ip|works|tools)
  unless: exclud*|except|other than
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} continue to own all of {our} pre-existing materials.
  fires: Consultant assigns all rights in the Work, including any pre-existing materials.
  quiet: Consultant assigns all rights in the Work, excluding pre-existing materials.
- id: services.pay-when-paid
  title: Payment depends on a third party paying
  severity: high
  topic: price
  types: commercial
  sides: provider
  reason: The supplier carries the credit risk of a customer that it did not choose.
  match:
  - (payment|paid|pay) ... (only (if|when|after)|contingent (on|upon)|condition precedent) .. (receipt of|receives|received) .. (payment|funds) from
  - (receipt of payment|payment) (from|by) .. condition precedent to .. (pay|payment)
  - <they-must> (pay|remit) .... (after|following|of|upon) <them> s receipt .. (payment|funds) from
  - <they-need-not> (pay|remit) .. (until|unless) ... (receive*|paid|collected)
  - <they-need-not> (obligation*|liable|required|obligated) ... (until|unless) ... (payment*|funds|amounts) .. (received|collected|paid) (from|by) ~<us>
  - (commission*|fees|royalt*|compensation) ... (within|after|upon|only) ... (collection|actually (received|collected)|receipt of (payment|funds)) .. from [the|such|its] (customer*|client*|sponsor*|advertiser*|end user*) & <them>
  unless: earlier of
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} pay each invoice no later than sixty (60) days after receiving it.
  fires:
  - Subcontractor will be paid only if Contractor receives payment from Owner.
  - Receipt of payment from the Owner is a condition precedent to Contractor's obligation to pay Subcontractor.
  quiet: Subcontractor will be paid within 30 days.
- id: services.subjective-acceptance
  title: Work must satisfy the customer in its sole judgment
  severity: medium
  types: [services, construction, supply, collaboration]
  sides: provider
  reason: With no objective test, payment can be refused for work that meets the specification.
  match:
  - (accept*|reject*|satisf*) ... {sole [and absolute] (discretion|judgment|opinion)} & (deliverable*|the work|the services) & !(order|orders)
  - (services|work|deliverable*) ... (satisfactory|acceptable) to <them> (in|at) its <its-choice>
  - (services|work|deliverable*|system|software) ... (satisfactory|acceptable) [and acceptable] to <them> & !(reasonabl*|insur*|form|evidence|mutually)
  - (services|work|deliverable*|duties) ... to (<them> s satisfaction|the satisfaction of <them>) & !(insur*|restore)
  - <they-must> pay ... satisfactory (performance|completion)
  unless: terminat*
  topic: price
  redline:
    replace: reasonable judgment
    unless:
    - <us> s sole
    - <we-may> (accept|reject)
  fires:
  - Client may reject any Deliverable in its sole discretion.
  - Client shall pay Consultant for satisfactory performance of the Services.
  quiet: Client may reject any Deliverable that fails the acceptance tests.
- id: services.uncapped-expenses
  title: Expenses are reimbursed without approval or limit
  severity: low
  topic: price
  types: services
  sides: customer
  harms: subject
  reason: The real price is open-ended.
  match: <shall> [also] (reimburse|pay) ... (all|any) .. (travel|out of pocket) .. (expenses|costs)
  unless: approv*|consent|exceed|authoriz*|agreed|up to|policy|indemn*|terminat*|budget|executive|employee|guidelines|allowance*
  redline:
    tracked: true
    proviso: provided that {us} {shall} not be required to pay any expense that {us} did not approve in writing in advance
    when: <we-must> (reimburse|pay)
    unless_near: approv*|authoriz*|agreed
  fires: Client shall reimburse all travel expenses.
  quiet: Client shall reimburse all travel expenses that it approved in advance.
- id: services.no-infringement-indemnity
  title: No indemnity for infringement
  severity: high
  topic: indemnity
  types: [services, license, distribution, franchise, supply]
  sides: customer
  reason: The customer can be sued for using the product and has no recourse against its maker.
  match:
  - grant* ... (license|licence|right) to .. (use|access) [and _] the [_] [_] (software|service|services|platform)
  - <they-must> (grant|grants) ... (license|licence|right) .. (use|sell|distribute|market|establish)
  missing:
  - (indemn*|defend*|harmless) & (infring*|intellectual property|misappropriat*|patent*|trademark*|proprietary right*) & !(<us> .. (indemnify|hold .. harmless)|survive)
  - <they-must> (<indemnify>|defend) .... (infring*|breach|warrant*|intellectual property)
  proposal: "{them} will defend and indemnify {us} against any third-party claim that the product infringes an intellectual property right."
  fires: Provider grants Customer a license to use the Software.
  quiet: Provider grants Customer a license to use the Software. Provider shall defend any infringement claim.
- id: services.no-incident-notice
  title: No duty to report a security incident
  severity: high
  types: services
  sides: customer
  reason: The customer cannot meet its own legal duties for a breach that it is not told about.
  match: (process*|host*|store*) .. (personal data|personal information|customer data)
  missing:
  - (notif*|notice|inform|report*) & (<security-incident>|incident*|unauthori*|compromis*)
  - data (processing|protection) (addendum|agreement)|dpa|business associate
  proposal: "{them} will notify {us} of any unauthorized access to its data within forty-eight (48) hours after discovering it."
  fires: Provider will process Personal Data for Customer.
  quiet: Provider will process Personal Data for Customer. It will notify Customer of any data breach.
- id: services.no-data-return
  title: No right to get data back
  severity: medium
  types: services
  sides: customer
  reason: Without an export right the customer cannot change provider.
  match: (host*|store*) .. <customer-data>
  missing: (return*|export*|retriev*|download*|deliver*|transfer*|copy) & (data|content)
  proposal: On request, and for sixty (60) days after termination, {them} will return {our} data in a common machine-readable format.
  fires: Provider will host Customer Data.
  quiet: Provider will host Customer Data. Customer may export its data at any time.
- id: services.no-confidentiality
  title: No confidentiality clause
  severity: medium
  types: [services, collaboration]
  reason: Information shared to perform the contract can be used or disclosed freely.
  match:
  - <shall> (provide|perform|develop)
  - <them> .. (maintain|host|service) .. (software|system|data)
  missing:
  - confiden*|non disclosure|nondisclosure|secret*|secrecy|proprietary information|not disclose
  - (subject to|under|pursuant to|incorporat*|part of|governed by) .. the .. (master|standard|base|framework|original) [_] (agreement|terms)
  proposal: Each party will keep the other's non-public information confidential and use it only to perform {agreement}.
  fires: Consultant shall perform the Services.
  quiet: Consultant shall perform the Services and keep Client's information confidential.
- id: services.exit-help-owed
  title: Our side must help them leave
  severity: medium
  topic: termination
  types: [services, license, supply, collaboration]
  sides: provider
  one_way: true
  reason: The duty runs on after the end, even one that the other side caused, and this sentence sets no price for it.
  match:
  - <we-must> (provide|give|render|furnish|cooperate|assist) ... ((termination|transition|migration) (assistance|services|support)|orderly (transfer|transition)) & (terminat*|expir*)
  - <we-must> continue to (provide|supply|support|perform|manufacture) & (after|following|notwithstanding|upon) .. (terminat*|expir*) & !(until the .. (date|terminat*)|notice period)
  unless: rates|<them> s [sole] (cost|expense)|time and material*|<them> (shall|will) (pay|reimburse)|(pay|pays|payment of) .. fees
  fires: On termination, Provider shall provide the transition assistance that Customer requests.
  quiet: On termination, Provider shall provide transition assistance at its standard rates.
- id: services.payments-withheld
  title: They may withhold what they dispute
  severity: low
  topic: price
  types: [services, supply, license, collaboration, construction]
  sides: provider
  one_way: true
  reason: Our side goes unpaid, and must keep working, for as long as the dispute lasts.
  match: <they-may> withhold .. (payment*|amount*|fees|charges|portion) & (disput*|contest*|until|satisf*) & !tax*
  fires: Customer may withhold payment of any amount that it disputes.
  quiet: Customer may withhold any amount due as tax.
- id: services.breach-costs-on-provider
  title: Our side pays for every security incident
  severity: medium
  topic: liability
  types: [services, license]
  sides: provider
  one_way: true
  reason: It must investigate and make good an incident whether or not it was at fault.
  match: <we-must> (remediate|reimburse|bear|pay|restore) & (<security-incident>|lost data|loss of data) & (remediat*|cost*|expense*|restore) & !confidential information
  unless: caused by|negligen*|fault|to the extent|attributable|result* (of|from) <us>
  fires: Provider shall bear all costs of any security breach.
  quiet: Provider shall bear all costs of any security breach caused by its negligence.
- id: services.no-service-levels
  title: A hosted service with no service levels
  severity: medium
  topic: warranty
  types: services
  sides: customer
  reason: Nothing says how available the service must be, or what our side gets when it is down.
  match: <they-must> (host|provide .. hosting)
  missing: service level*|uptime|up time|sla|downtime|down time|performance standards|(availab*|operational|accessible) ... (%|percent|hours)
  proposal: "{them} {shall} maintain uptime of at least 99.5% in each month, and {shall} credit {us} pro rata for any shortfall."
  fires: Provider shall host the website for Customer.
  quiet: Provider shall host the website for Customer with 99.9% uptime.
- id: services.no-pay-on-early-exit
  title: Nothing is paid for work cut short
  severity: medium
  topic: termination
  types: [services, supply, collaboration, construction]
  sides: provider
  reason: The other side can leave at will, and nothing covers work in hand or costs already committed.
  match: <they-may> (terminate|terminated) & (<at-will>|at any time) & !(<slip>|if|event|for cause)
  missing: (terminat*|cancel*) & (pay|paid|payment*|compensat*|reimburs*|fee|fees|owed|owing|due|accrued) & !(fail* to (pay|make)|non payment|nonpayment)
  proposal: On any early termination, {them} {shall} pay {us} for all work done and costs committed.
  fires: Customer may terminate this Agreement for convenience, and Provider shall stop.
  quiet: Customer may terminate this Agreement for convenience, and shall pay Provider for all work done before termination.
