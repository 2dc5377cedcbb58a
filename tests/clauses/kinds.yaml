# Kinds of drafting, each with cases in model-written wording.
wording that is struck in advance:
- topic: incident_notice
  text: 'The following is deleted and has no effect: Provider shall notify Customer of a Security
    Incident within 24 hours.'
  terms: {}
- topic: payment
  text: 'The following sentence is struck out:


    Customer shall pay each invoice within 30 days. Overdue amounts bear interest at 8% a year.'
  terms: {}
- topic: late_interest
  text: 'The following is deleted and has no effect: Customer shall pay each invoice within 30 days.
    Overdue amounts bear interest at 8% a year.'
  terms: {}
- topic: payment
  text: The text below is of no force. "Customer shall pay each invoice within 30 days."
  terms: {}
- topic: payment
  text: 'The following is deleted: "Invoices are due net 10." Customer shall pay each invoice within
    30 days.'
  terms: {due: 30 days}
- topic: payment
  text: 'Section 4 is deleted and replaced by the following: Customer shall pay each invoice within
    30 days.'
  terms: {due: 30 days}
an exception is outside its rule:
- topic: liability_cap
  text: Provider's total liability is limited to $500,000. This cap applies to all claims except data
    security claims.
  terms: {amount: USD 500000, data_breach: uncapped}
- topic: liability_cap
  text: Provider's total liability is limited to $500,000. The cap covers every claim other than one
    for a data breach.
  terms: {amount: USD 500000, data_breach: uncapped}
a saving clause:
- topic: prepayment
  text: Nothing in this paragraph limits the right to prepay the Loan.
  terms: {}
- topic: prepayment
  text: Borrower may prepay the Loan at any time without premium. This Section does not affect Borrower's
    right to prepay.
  terms: {premium: 0%}
- topic: subletting
  text: Nothing in this Lease impairs Tenant's right to sublet.
  terms: {consent: none}
- topic: subprocessors
  text: Provider shall not engage a subcontractor without Customer's consent; provided that no such
    consent shall relieve Provider of its duties.
  terms: {approval: consent}
- topic: payment
  text: Customer shall pay each invoice within 30 days; provided that nothing herein shall prohibit
    early payment.
  terms: {due: 30 days}
- topic: incident_notice
  text: Provider shall notify Customer of a Security Incident within 24 hours; provided that nothing
    herein shall require Provider to waive privilege.
  terms: {deadline: 24 hours}
a proviso that protects or elaborates:
- topic: payment
  text: Customer shall pay each invoice within 30 days; provided that such payment shall be made in
    full, without offset.
  terms: {due: 30 days}
- topic: payment
  text: Customer shall pay each invoice within 30 days; provided that Customer shall have five days
    after notice to cure a missed payment.
  terms: {due: 30 days}
- topic: liability_cap
  text: Provider's total liability is limited to $500,000; provided that this limit shall not apply
    to Fraud.
  terms: {amount: USD 500000}
- topic: indemnity_cap
  text: Seller's liability for its representations is capped at $900,000; provided that the foregoing
    shall not apply to Fraud.
  terms: {amount: USD 900000}
- topic: survival
  text: The representations survive Closing for 18 months; provided that such limitation shall not
    apply in the case of Fraud.
  terms: {period: 18 months}
- topic: late_interest
  text: Overdue amounts bear interest at 8% a year; provided that no interest shall accrue during
    any cure period.
  terms: {rate: 8%}
one case does not contradict the rule:
- topic: late_interest
  text: Overdue amounts bear interest at 8% a year. No interest accrues on a sum that Provider billed
    in error.
  terms: {rate: 8%}
- topic: renewal
  text: This Agreement renews automatically for one-year terms. If Provider gives notice, this Agreement
    expires without renewal.
  terms: {automatic: 'yes', renewal_term: 12 months}
- topic: termination_for_convenience
  text: Neither party may terminate for convenience. Any attempt by Provider to do so is void.
  terms: {holder: neither}
a figure in the next sentence:
- topic: data_deletion
  text: On termination Provider must delete all PHI. It has 5 days to do this.
  terms: {deadline: 5 days}
- topic: payment
  text: Customer must pay each invoice. It must do so within 20 days.
  terms: {due: 20 days}
- topic: payment
  text: Customer must pay each invoice. It gets 20 days for that.
  terms: {due: 20 days}
- topic: late_interest
  text: Customer owes interest on late invoices. The rate is 6% a year.
  terms: {rate: 6%}
- topic: warranty_period
  text: Provider warrants the Goods against defects. That promise is in writing. It lasts two years.
  terms: {period: 24 months}
- topic: non_solicit
  text: Employee must not solicit clients. She must not solicit staff. Both promises last 9 months
    after she leaves.
  terms: {period: 9 months}
- topic: liability_cap
  text: Provider's liability is capped. The cap is $2m.
  terms: {amount: USD 2000000}
- topic: data_deletion
  text: On termination Provider must delete all PHI. Customer must return the badges. It has 5 days
    to do this.
  terms: {deadline: none}
- topic: incident_notice
  text: Provider shall notify Customer of a Security Incident within 24 hours. The clock starts when
    it first discovers the incident.
  terms: {deadline: 24 hours, trigger: discovery}
- topic: incident_notice
  text: Provider must report each Security Incident to Customer. It has 24 hours to do this. The clock
    starts when it first discovers one.
  terms: {deadline: 24 hours, trigger: discovery}
a condition in the sentence before:
- topic: ip_indemnity
  text: A third party may claim that the Service infringes its patent. In that case, Provider will
    defend Customer.
  terms: {indemnitor: provider}
- topic: risk_of_loss
  text: Provider gives the Goods to the carrier. From then on they are at Customer's risk.
  terms: {passes: shipment}
going ahead:
- topic: subprocessors
  text: Provider must ask Customer before it uses a subcontractor. It may go ahead only if Customer
    agrees in writing first.
  terms: {approval: consent}
- topic: subprocessors
  text: Provider must tell Customer of a new subprocessor. It cannot go ahead until Customer agrees.
  terms: {approval: consent}
- topic: subprocessors
  text: Provider needs Customer's go-ahead to hire a subcontractor.
  terms: {approval: consent}
- topic: assignment
  text: Provider must ask before it merges. It may go ahead only if Customer agrees in writing first.
  terms: {consent: consent}
- topic: subletting
  text: Tenant must ask before it sublets. It may go ahead only if Landlord agrees in writing first.
  terms: {consent: discretion}
- topic: data_training
  text: Provider must ask before it trains a model on Customer Data. It may go ahead only if Customer
    agrees in writing first.
  terms: {training: consent_only}
terse drafting:
- topic: warranty_period
  text: 'Warranty: 72 mos. from delivery.'
  terms: {period: 72 months}
- topic: warranty_period
  text: Goods warranted 5yr from delivery.
  terms: {period: 60 months}
- topic: payment
  text: Invoices payable w/in 180d.
  terms: {due: 180 days}
- topic: non_compete
  text: 'Non-compete: 2y post-termination.'
  terms: {period: 24 months}
- topic: non_compete
  text: 'Non-compete: 18m post-termination.'
  terms: {}
- topic: incident_notice
  text: 'Security Incident: notice to Customer ≤24h.'
  terms: {deadline: 24 hours}
- topic: liability_cap
  text: Provider liability capped at $3m.
  terms: {amount: USD 3000000}
- topic: subprocessors
  text: No new subcontractors w/o Customer consent.
  terms: {approval: consent}
- topic: subletting
  text: Tenant may sublet w/ Landlord consent, not to be unreasonably withheld.
  terms: {consent: reasonable}
- topic: termination_for_convenience
  text: 'Customer may terminate for convenience on 30d notice. Provider: no such right.'
  terms: {holder: customer, notice: 30 days}
- topic: termination_for_convenience
  text: 'Provider: no termination for convenience right. Customer: no termination for convenience
    right.'
  terms: {holder: neither}
- topic: price_increase
  text: 'Provider: no price increase right.'
  terms: {cap: 0%}
- topic: indemnity_basket
  text: Seller not liable until Losses exceed $50k; then liable for excess only.
  terms: {kind: deductible, amount: USD 50000}
- topic: data_training
  text: Provider not permitted to train models on Customer Data.
  terms: {training: prohibited}
cue words in a long sentence on another subject:
- topic: royalty
  text: If an audit of the books on which royalties are based shows that Licensee has understated
    its Net Sales for any quarter by five percent (5%) or more, then Licensee shall bear the cost
    of that audit, together with the travel and lodging expenses of the accountants whom Licensor
    engaged to carry it out.
  terms: {}
- topic: payment
  text: For two years after the Closing Date, the Seller shall not own, manage or lend money to any
    business that makes garden tools, whether it is paid for doing so or not, and shall account to
    the Buyer for all sums that it or any member of its family receives in breach of this Section.
  terms: {}
- topic: assignment
  text: The Company shall use its best efforts to obtain, before the meeting of its stockholders is
    called, every approval of any bank regulator that is needed for the merger, and shall give the
    Buyer copies of all letters that it sends to or receives from any such regulator about the matter.
  terms: {}
- topic: exclusivity
  text: The Committee shall have the full and exclusive right to decide which of the employees of
    the Company receive an award under the Plan in any year, how large each award is to be, and on
    what dates and conditions it vests, and its decisions shall be final and bind every person.
  terms: {}
- topic: late_interest
  text: Each share that is outstanding at the Effective Time shall be converted into the right to
    receive twelve dollars in cash, without interest.
  terms: {}
- topic: renewal
  text: '"Fiscal Year" means each period of twelve months that ends on June 30, and the last Fiscal
    Year shall end on the last day of the Term.'
  terms: {}
- topic: exclusivity
  text: WHEREAS, Licensor wishes to grant Licensee an exclusive license.
  terms: {}
- topic: payment
  text: Invoices are payable to Unit 4, Ottawa K2P 1N7.
  terms: {}
a neighbour leaves the term standing:
- topic: assignment
  text: Neither party may assign this Agreement without the other party's consent. Any attempt to
    assign it except as allowed above is void.
  terms: {consent: consent}
- topic: assignment
  text: Neither party may assign this Agreement without the other party's consent; provided that Merger
    Sub may assign it to an affiliate without consent.
  terms: {consent: consent}
- topic: assignment
  text: Neither party may assign this Agreement without the other party's consent except each party
    may assign it without consent to the buyer of all of its business.
  terms: {consent: none}
- topic: cure_period
  text: Either party may terminate for a material breach that is not cured within 30 days (or 60 days
    if more time is needed).
  terms: {period: 30 days}
- topic: cure_period
  text: Either party may terminate for a material breach that is not cured within 30 days; provided
    that if the cure is diligently pursued it may be completed within 90 days.
  terms: {period: 30 days}
- topic: renewal
  text: The term shall commence on the Effective Date and shall continue for ten years thereafter.
  terms: {}
- topic: renewal
  text: This Agreement shall continue for three years. It shall renew automatically for six-month
    terms.
  terms: {automatic: 'yes', renewal_term: 6 months}
- topic: survival
  text: None of the representations (other than those in the Guaranty, which shall survive) shall
    survive the Closing or the termination of this Agreement.
  terms: {period: none}
- topic: royalty
  text: Licensor grants Licensee and its Affiliates a royalty-free license to make copies of the Software.
  terms: {rate: 0%}
- topic: incident_notice
  text: Provider shall report a Security Incident to Customer at once where feasible, but no later
    than 24 hours after it occurs.
  terms: {deadline: 24 hours, trigger: occurrence}
- topic: incident_notice
  text: Provider shall notify Customer of a Security Incident within 24 hours, regardless of force
    majeure.
  terms: {deadline: 24 hours}
the typography of filed contracts:
- topic: ip_indemnity
  text: INDEMNITY AND LIABILITY 9.1 Provider shall defend Customer against any patent infringement
    claim.
  terms: {indemnitor: provider}
- topic: ip_indemnity
  text: 'Provider shall defend Customer against claims arising from: i) its negligence; or ii) the
    infringement of a patent.'
  terms: {indemnitor: provider}
- topic: payment
  text: 'Customer shall pay each invoice within

    ---------------

    30 days.'
  terms: {due: 30 days}
- topic: payment
  text: Customer shall pay each invoice under the Order, as amended (the "Order"), within 30 days.
  terms: {due: 30 days}
- topic: late_interest
  text: In the event Customer fails to pay on time, the sum shall bear interest at 1% per month.
  terms: {rate: 12%}
a denial or an exception that belongs to another phrase:
- topic: ip_ownership
  text: Deliverables are licensed, not sold, and belong to Provider.
  terms: {owner: provider}
- topic: ip_ownership
  text: All Work Product other than Provider's tools is the exclusive property of Customer.
  terms: {owner: customer}
- topic: assignment
  text: A change of control of Provider is subject to Customer's consent, not to be unreasonably
    withheld.
  terms: {consent: consent}
a second party that is given some other right or duty:
- topic: termination_for_convenience
  text: Customer may terminate at any time on 30 days' notice. Provider may on request provide
    transition help for 90 days.
  terms: {holder: customer, notice: 30 days}
- topic: assignment
  text: Provider can be acquired without asking Customer. Provider shall notify Customer of any
    planned downtime.
  terms: {consent: none}
- topic: exclusivity
  text: Licensor grants Licensee a non-exclusive license. Licensee may not permit any third party to
    use the Software, and Licensor may use it freely.
  terms: {grant: non_exclusive}
- topic: ip_ownership
  text: Provider shall deliver the Deliverables to Customer, which shall own them.
  terms: {owner: customer}
- topic: renewal
  text: The Agreement automatically renews for one year unless notice is given by Provider at least
    90 days before expiry.
  terms: {automatic: 'yes', renewal_term: 12 months}
a unit of time that is redefined:
- topic: incident_notice
  text: Provider shall notify Customer of a Security Incident within 24 hours. An hour means one day.
  terms: {}
a figure in a leading exception or relative clause:
- topic: data_deletion
  text: Except where the law requires retention for 7 years, Provider shall delete Customer Data within
    35 days after the Term ends.
  terms: {deadline: 35 days}
- topic: non_compete
  text: Employee, who has served five years, undertakes not to join a rival for three months after departure.
  terms: {period: 3 months}
a second subject with a figure of its own:
- topic: warranty_period
  text: The Goods are warranted for 24 months, and batteries for 6 months.
  terms: {period: 24 months}
- topic: incident_notice
  text: Provider shall notify regulators within 72 hours and Customer within three days of learning of
    a data breach.
  terms: {deadline: 3 days}
a power to change the term that is denied:
- topic: data_training
  text: Provider shall not train models on Customer Data. No click-through term may override this paragraph.
  terms: {training: prohibited}
- topic: late_interest
  text: Overdue amounts bear interest at 8% a year. No invoice may change that rate.
  terms: {rate: 8%}
the other party's duty, in words that could name a benefit:
- topic: incident_notice
  text: Customer shall notify Provider of any unauthorized access to the Service within 24 hours.
  terms: {}
- topic: incident_notice
  text: After a Security Incident, Customer shall notify Provider of any claim within 90 days.
  terms: {}
a threshold that is no cap:
- topic: indemnity_cap
  text: When Losses exceed $250,000, Seller is liable for all Losses.
  terms: {}
- topic: indemnity_cap
  text: Seller shall indemnify Buyer for the amount by which Damages exceed $275,000.
  terms: {}
the customer's own assignment:
- topic: assignment
  text: This Agreement shall not be assigned by Customer without the written consent of Provider.
  terms: {}
- topic: assignment
  text: Neither party may assign this Agreement without the other party's consent; provided, however,
    that Customer may, without consent, assign it to a buyer of its business.
  terms: {consent: consent}
words beside a bar on assignment that leave it standing:
- topic: assignment
  text: Provider may not assign this Agreement without Customer's consent (any such assignment is void).
  terms: {consent: consent}
- topic: assignment
  text: Provider may not assign this Agreement without Customer's consent. This Agreement shall inure to
    the benefit of successors (by merger or otherwise) and permitted assigns.
  terms: {consent: consent}
- topic: assignment
  text: Except as stated in this Agreement neither party may assign this Agreement without the other
    party's consent.
  terms: {consent: consent}
a condition on the licensee keeps nothing for the licensor:
- topic: exclusivity
  text: Subject to Licensee's compliance with this Agreement, Licensor grants Licensee an exclusive license
    to the Patents.
  terms: {grant: exclusive}
- topic: exclusivity
  text: Subject to Licensor's receipt of the fee, Licensor grants Licensee an exclusive license to the
    Patents.
  terms: {grant: exclusive}
a ground for termination:
- topic: termination_for_convenience
  text: Customer may terminate this Agreement for safety reasons upon 90 days' written notice.
  terms: {}
- topic: termination_for_convenience
  text: Provider may terminate this Agreement for cause if its carrier stops serving Customer for any reason.
  terms: {}
a list item that is a clause of its own:
- topic: termination_for_convenience
  text: 'This Agreement shall be terminable as follows: (a) upon insolvency; or (b) either party may
    terminate this Agreement upon 60 days'' written notice.'
  terms: {holder: both, notice: 60 days}
an act from a list of things not to be done:
- topic: renewal
  text: (f) enter into any material lease, or exercise any right to renew any such lease;
  terms: {}
- topic: prepayment
  text: (g) incur any indebtedness, other than loans that permit prepayment at any time without penalty;
  terms: {}
the topic's words, said of another thing:
- topic: warranty_period
  text: No Warranty. All Confidential Information is provided "as is".
  terms: {}
- topic: security_deposit
  text: Recipient waives any requirement for the deposit of security or the posting of any bond.
  terms: {}
- topic: renewal
  text: Each policy of insurance shall require 30 days' notice to Customer before any non-renewal.
  terms: {}
- topic: incident_notice
  text: Either party may terminate on 30 days' notice of a breach by the other party.
  terms: {}
- topic: subprocessors
  text: Provider will alert any subcontractors that it retains of their duty to obey bribery laws.
  terms: {}
- topic: subletting
  text: Tenant will not execute a lease or sublease which its lender has disapproved.
  terms: {}
a figure that is hidden:
- topic: price_increase
  text: Provider may in its discretion increase the fees by up to [***]% a year.
  terms: {}
a numbered section that does not name the topic:
- topic: renewal
  text: 14.2 Titles. The titles of the sections of this Agreement are there for the convenience of the
    reader only and shall not be used to define, limit, extend or explain the terms of this Agreement
    or what the parties intend by them.
  terms: {}
- topic: subletting
  text: 3.2 Visitor Records. Customer shall keep the records of visitors to the site in confidence and use
    them only for its own purposes, but those records may not be disclosed, sold, assigned, leased or given
    to third parties by Customer.
  terms: {}
a numbered section that mentions neither the topic nor its sides:
- topic: assignment
  text: (c) Any member of the Group may acquire and hold deposits with a bank, if made in the ordinary
    course of its business and repayable on customary terms, and may acquire and hold bills of exchange
    that mature within the same financial year.
  terms: {}
- topic: payment
  text: 6.4 The Venture shall within 75 days after the end of each fiscal year pay out an amount equal to
    a fifth of its profit for that year to the Members in proportion to their capital accounts at that time.
  terms: {}
a section on share awards:
- topic: termination_for_convenience
  text: Either party may terminate the Optionee's stock option at any time on 15 days' notice.
  terms: {}
- topic: assignment
  text: On a change of control, the Administrator shall notify each Awardee that the award has vested.
  terms: {}
a promise made by a party whose name is not given:
- topic: subprocessors
  text: Alder Labs agrees that it shall not subcontract the work without the prior written consent of the
    other party.
  terms: {approval: consent}
- topic: assignment
  text: Birch agrees that it shall not assign this Agreement without the consent of the other party.
  terms: {consent: consent}
a duration that is no time to pay:
- topic: payment
  text: A claim for an overcharge on a bill shall not be paid unless it is filed within nine months.
  terms: {}
- topic: payment
  text: Customer shall pay the monthly fees for each month or part of a month.
  terms: {}
words that only look like a limit or a denial:
- topic: liability_cap
  text: Debts include but are not limited to any liability that results from a reversed commission.
  terms: {}
- topic: cure_period
  text: Termination for breach is without prejudice to any other right or remedy.
  terms: {}
- topic: subletting
  text: Licensee shall not sell, lease, sublease or assign the programs without Licensor's consent.
  terms: {}
- topic: renewal
  text: Unless terminated earlier, this Agreement shall extend until the fourth anniversary of its date.
  terms: {}
a late charge's start is no due date:
- topic: payment
  text: All amounts owed to Brill are due within forty-five (45) days of the invoice date. Delinquent
    payments are subject to a late payment charge of 1% per month commencing sixty (60) days from the
    invoice date.
  terms: {due: 45 days}
- topic: payment
  text: Customer shall pay each invoice within 30 days. Unpaid amounts bear interest beginning 40 days
    after the invoice date.
  terms: {due: 30 days}
