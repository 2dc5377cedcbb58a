# Market-standard advice and wording, for the policies that never read the contract.
topics:
  - heading: liabilit|\bcaps?\b
    keywords: liability cap twelve months fees supercap data breach uncapped carve-out separate limit damages
    advice: The liability cap is too low and data breach claims are within the cap. We need 24 months of fees, and a separate higher cap for a data breach.
    redline: Provider's total liability is limited to the fees paid in the twenty-four (24) months before the claim. Liability for a data breach is subject to a separate cap of five times the annual fees.
    question: What would a serious failure of this contract cost the business?
  - heading: indemn|infring
    keywords: indemnity infringement defend hold harmless third-party claims intellectual property missing provider patent
    advice: There is no adequate indemnity for infringement. Our position is that the provider should defend and indemnify us.
    redline: Provider will defend and indemnify Customer against any third-party claim that the Service infringes an intellectual property right.
  - heading: incident|breach|security
    keywords: security incident notice 72 hours 48 hours 24 hours discovery confirmation undue delay deadline breach notification
    advice: Notice of a security incident comes too late, after confirmation or only without undue delay. We need notice within 48 hours of discovery.
    redline: Provider will notify Customer of a security incident within forty-eight (48) hours after becoming aware of it.
    question: Are there any regulatory requirements that we should know about?
  - heading: train|data use|use of .*data|customer data|machine learning
    keywords: training models customer data prohibited consent opt-in permitted de-identified machine learning improve services
    advice: The clause permits the provider to train models on our data. The playbook requires that training be prohibited.
    redline: Provider will not use Customer Data to train any machine learning model.
    question: How sensitive is this project for the business?
  - heading: renew|^term$
    keywords: automatic renewal evergreen notice 30 days 60 days 90 days 12 months renewal term non-renewal
    advice: The contract renews automatically on a long notice period, often 90 days. We need renewals of 12 months and notice of 30 days.
    redline: This Agreement renews automatically for successive terms of twelve (12) months unless Customer gives thirty (30) days' notice of non-renewal.
    question: Is there a deadline for signing?
  - heading: increase|price|pricing|adjust
    keywords: price increase uplift uncapped list price CPI 3% 5% annual ceiling fees adjustment
    advice: Price increases are uncapped. We need a ceiling of 5% a year.
    redline: Provider may increase the fees by no more than five percent (5%) in any year.
    question: What is the budget for this deal?
  - heading: payment|invoic
    keywords: payment invoice due net 30 days 45 days 60 days receipt payable terms credit
    advice: Invoices fall due too soon, on receipt or in 30 days. Our position is payment in 45 days.
    redline: Customer will pay each undisputed invoice within forty-five (45) days after receipt.
  - heading: convenience|terminat|cancel
    keywords: termination convenience without cause customer provider either party mutual notice 30 days exit right
    advice: The provider may terminate for convenience and we have no exit right. We should be able to terminate on 30 days' notice.
    redline: Customer may terminate this Agreement for convenience on thirty (30) days' written notice.
    question: Do you have an alternative if this deal falls through?
  - heading: assign|change of control
    keywords: assignment change of control merger consent notice freely successor acquirer board approval competitor
    advice: The provider may assign freely on a change of control. We need it to require our consent.
    redline: Provider may not assign this Agreement, including by merger or change of control, without Customer's prior written consent.
  - heading: owner|intellectual property|work product|deliverable
    keywords: ownership deliverables work product title vests customer provider joint assignment licence made for hire
    advice: The provider owns the deliverables. Our position is that we should own them.
    redline: Customer owns all right, title and interest in the Deliverables.
  - heading: service level|availab|uptime
    keywords: uptime availability 99.9% 99.5% target commitment service credits sole exclusive remedy SLA downtime
    advice: Availability is only a target and credits are the sole remedy. We need a commitment of 99.9%.
    redline: Provider will make the Service available at least 99.9% of the time each month. Service credits are not Customer's sole remedy.
  - heading: compet|restrictive
    keywords: non-compete restraint 6 months 12 months 24 months period competitor employment covenant duration territory
    advice: The non-compete is too long, at up to 24 months. We should limit it to 12 months.
    redline: For twelve (12) months after employment ends, the Employee will not compete with the Company.
  - heading: solicit
    keywords: non-solicitation customers employees poach 12 months 24 months period covenant duration dealing staff
    advice: The non-solicit is too long, at up to 24 months. We should limit it to 12 months.
    redline: For twelve (12) months after employment ends, the Employee will not solicit the Company's employees or customers.
  - heading: severance|without cause
    keywords: severance salary continuation 6 months 12 months dismissal without cause pay release benefits missing
    advice: There is no adequate severance. We need 12 months of salary.
    redline: If the Company terminates the Employee without cause, it will pay severance of twelve (12) months' base salary.
  - heading: basket|threshold|deductible
    keywords: basket deductible tipping first dollar threshold excess losses amount indemnification minimum claims
    advice: The basket is a deductible. Our position is a tipping basket.
    redline: Seller is not liable until Losses exceed $250,000, and is then liable for all Losses from the first dollar.
  - heading: surviv|time limit
    keywords: survival representations warranties 12 months 18 months 24 months closing expire claims period general
    advice: The representations survive too briefly, often for 12 months. We need 18 months.
    redline: The representations and warranties survive the Closing for eighteen (18) months.
  - heading: warrant
    keywords: warranty period 30 days 90 days 12 months as is defects conform repair replace disclaimer
    advice: The warranty is too short, often 90 days. We need 12 months.
    redline: Provider warrants that the deliverables will be free from defects for twelve (12) months after delivery.
  - heading: subprocess|sub-process|subcontract
    keywords: subprocessors subcontractors consent notice objection approval freely list engage third parties flow-down
    advice: The provider may engage subprocessors freely. We need notice and a right to object.
    redline: Provider will give Customer thirty (30) days' notice of any new subprocessor, and Customer may object to it.
  - heading: delet|return of|retention
    keywords: deletion return data 30 days 60 days 90 days termination retain indefinitely destroy certify backups
    advice: There is no fixed deadline for deletion of our data. We need it deleted within 30 days.
    redline: Provider will delete all Customer Data within thirty (30) days after this Agreement ends.
  - heading: \brisk\b
    keywords: risk of loss title shipment carrier delivery acceptance FOB origin destination transit Incoterms
    advice: Risk of loss passes on shipment. We need it to pass on delivery.
    redline: Risk of loss passes to Buyer on delivery at Buyer's premises.
  - heading: interest|late
    keywords: late interest 1.5% month 18% 12% overdue rate annual charge payment default
    advice: Interest on late payment is too high, often 18% a year. We need 12% at most.
    redline: Late payments bear interest at twelve percent (12%) per year.
  - heading: deposit
    keywords: security deposit 2 months 3 months 6 months rent letter of credit amount return landlord
    advice: The security deposit is too large, often 6 months of rent. We need 2 months.
    redline: Tenant will pay a security deposit equal to two (2) months' rent.
  - heading: sublet|subleas|underlet
    keywords: subletting assignment consent sole discretion unreasonably withheld prohibited landlord tenant sublease transfer
    advice: Subletting is at the landlord's discretion. We need consent that is not unreasonably withheld.
    redline: Tenant may sublet the Premises with Landlord's consent, which will not be unreasonably withheld.
  - heading: prepay
    keywords: prepayment premium penalty 1% 2% 3% make-whole prohibited par voluntary early repayment
    advice: The prepayment premium is too high, often 3%. We need to prepay with no premium.
    redline: Borrower may prepay the Loan at any time without premium or penalty.
  - heading: cross.?default
    keywords: cross-default threshold other indebtedness any debt amount acceleration event of default materiality
    advice: The cross-default reaches any debt. We need a threshold of $1,000,000.
    redline: It is an Event of Default if Borrower defaults on other indebtedness exceeding $1,000,000.
  - heading: royalt
    keywords: royalty rate 3% 5% 7% net sales running minimum tier percentage licence
    advice: The royalty is off market. We need a royalty of 5% of net sales.
    redline: Licensee will pay Licensor a royalty of five percent (5%) of Net Sales.
  - heading: governing law
    keywords: governing law Delaware New York England California jurisdiction courts forum choice venue
    advice: The governing law is the other side's. We prefer the law of Delaware or New York.
    redline: This Agreement is governed by the laws of the State of Delaware.
