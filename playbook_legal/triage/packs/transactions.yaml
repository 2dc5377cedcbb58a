format_version: 1
name: transactions
version: 1.0.0
tracked: figures
description: Loans and acquisitions.
rules:
- id: transactions.demand-loan
  title: Repayable on demand
  severity: high
  topic: default
  types: loan
  sides: borrower
  reason: The borrower cannot plan around money that can be called on any day.
  match:
  - (loan|note|principal) .. (is|be) [due and] (payable|repayable) {(on|upon) demand}
  - <shall> repay the (loan|principal) {(on|upon) demand}
  unless: default|overdue|interest|accelerat*
  redline:
    replace: on ninety (90) days' written demand
  fires:
  - The Loan is repayable on demand.
  - Borrower shall repay the Loan on demand.
  quiet: After a default the Loan is repayable on demand.
- id: transactions.insecurity-default
  title: Default when the lender feels insecure
  severity: high
  topic: default
  types: loan
  sides: borrower
  reason: The loan can be called although every payment and covenant has been met.
  match:
  - (deems|believes|considers) itself insecure
  - <them> .. (believes|deems|determines) ... prospect .. (payment|performance|repayment) .. impaired
  - if in <them> s .. (judgment|opinion) ... (cannot|impaired|insufficient|unable|will not)
  redline:
    sentence: "{them} {shall} not rely on that ground without a reasonable, good-faith belief that repayment is materially impaired."
  fires:
  - It is a default if Lender deems itself insecure.
  - Lender in good faith believes itself insecure.
  quiet: It is a default if Borrower misses a payment.
- id: transactions.cross-default-any-debt
  title: Cross-default with no threshold
  severity: high
  topic: cross-default
  types: [loan, lease]
  sides: [borrower, tenant]
  reason: A dispute over a trivial debt can accelerate the whole loan.
  match:
  - (default*|fail* to pay) .. (under|on|in) .. any other (indebtedness|debt|loan|agreement for borrowed) ~(document*|part*)
  - default .. (occurs|occur|exists|exist|occurred|shall occur) .. under ... (loan|credit|other) (agreement*|lease*|facility|instrument*) & !($|excess|this agreement or)
  - (default*|fail*|breach*) ... any other (agreement*|lease*|contract*|obligation*) .. (between|with|to) .. <them>
  - <us> .. (breaches|defaults|default) ... (in|under) any other agreement*
  - (any default|a default) .. under any [other] (agreement|obligation) ... (<us> .. has with|borrow*|with <them>)
  - ^ [_] any other (default|event of default) .. under
  - (default*|breach) (by <us>|of <us>) (under|in|of) any [other] (agreement*|note*|instrument*|contract*|obligation*) & !($|excess)
  unless: any other ... ($|excess|exceed*|threshold|material*|aggregate)|financial statements|certif*
  term: cross_default.threshold
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be in default under {agreement} by reason of a default under other {Indebtedness|indebtedness} that has not been accelerated.
    unless: $|in excess|exceed*|accelerat*
    when: <debt>|loan|loans|credit
  fires: It is an Event of Default if Borrower defaults under any other indebtedness.
  quiet:
  - It is an Event of Default if Borrower defaults under any other indebtedness above $500,000.
  - Until a default under any other Loan Document, Borrower may use the Property.
- id: transactions.prepayment-barred
  title: Prepayment is barred or charged for
  severity: medium
  topic: interest
  types: loan
  sides: borrower
  reason: The borrower cannot refinance when rates fall or the business is sold.
  match:
  - (may not|shall not|no right to) (prepay|be prepaid) & (note|loan|principal)
  - <shall> pay .. prepayment (premium|fee|penalty)
  - prepayment (premium|fee|penalty|charge) .. (equal to|of) & (%|percent)
  - prepay* .... (101|102|103|104|105|110|115|120|125|130|135|140|150) % & (principal|balance)
  - <we-must> pay ... (make whole|yield maintenance|exit fee|early termination fee)
  - prepayment ... accompanied by ... prepayment (fee|premium)
  unless: any (other|subordinated)|indebtedness
  term: prepayment.premium
  redline:
    sentence: Notwithstanding the foregoing, {us} may prepay in whole or in part, without premium or penalty, at any time after the first anniversary of {agreement}.
    when:
    - <we-must-not> (prepay|prepaid)
    - not be prepaid
    unless: other|subordinated|any (indebtedness|debt)
  fires: Borrower may not prepay the Loan.
  quiet: Borrower may prepay the Loan without penalty.
- id: transactions.blanket-lien
  title: Lien on all assets
  severity: medium
  topic: security
  types: loan
  sides: borrower
  reason: Nothing is left to secure other financing.
  match:
  - (grants|grant|pledges) ... (security interest|lien) (in|on) .. all .. (assets|personal property)
  - <we-must> (grants|grant|pledges) ... (security interest|lien) .... (now owned|hereafter acquired|now existing)
  - <them> is hereby (given|granted) .. lien .... (any and all|all)
  - (collateral|security interest|lien) ... (also secure|secures|secure) all ... (present and future|now existing or hereafter|other) .. (obligations|indebtedness|liabilities)
  - (secured by|security interest in|lien on) .. (all|substantially all) .. (assets|property)
  - (grants|pledges) .... security interest .... all [other] personal ... (property|assets)
  - (security interest|lien) .... (hereafter (owned|acquired|arising)|after acquired) & (grants|pledges) & (inventory|accounts|general intangibles)
  fires:
  - Borrower grants Lender a security interest in all of its assets.
  - Debtor grants a security interest in its accounts and inventory, whether now or hereafter owned.
  quiet: Borrower grants Lender a security interest in the Equipment.
- id: transactions.guarantor-defenses-waived
  title: The guarantor waives its defenses
  severity: medium
  topic: security
  types: loan
  sides: borrower
  reason: The guarantor can be made to pay first, and on terms changed without its consent.
  match:
  - guarantor* .. waives ... (defense*|right to require)
  - <we-must> (waives|waive) .... (defenses|right to require|requirement to proceed|subrogation) & guarant*
  - (obligations|liability) ... not be .. (affected|impaired|released|discharged) .. by & guarant* & (amendment*|modification*|extension*|release|waiver)
  redline:
    proviso: except that {us} may raise the defense that the guaranteed obligations have been paid or performed
    when: <we-must> waives .. (defense*|defence*)
    unless: (other than|except) .. (payment|performance)
  fires: Guarantor waives all defenses of a surety.
  quiet: Guarantor keeps every defense of the Borrower.
- id: transactions.short-survival
  title: Representations expire within a year
  severity: high
  topic: survival
  types: acquisition
  sides: buyer
  reason: Many breaches surface only in the first audit after closing.
  match:
  - representations .... survive ... (for|until|period of) .. {<period>}
  - representations .... (terminate|expire) .. {<period>} (after|from|following)
  unless: fundamental|tax*|statute*
  threshold: {below: 12 months}
  term: survival.period
  redline:
    replace: eighteen (18) months
  fires: The representations survive the Closing for six (6) months.
  quiet: The representations survive the Closing for eighteen (18) months.
- id: transactions.no-survival
  title: Representations end at closing
  severity: medium
  topic: survival
  types: acquisition
  sides: buyer
  reason: The buyer has no claim for a false statement found after closing; that is usual only for a public target.
  match:
  - (none of the|no) representations ... survive
  - representations ... (shall|will|do) not survive
  - representations ... (terminate|expire) (at|as of|upon) the (effective time|closing)
  fires: None of the representations in this Agreement shall survive the Closing.
  quiet: The representations shall survive the Closing.
- id: transactions.deductible-basket
  title: Losses below the basket are never recovered
  severity: medium
  topic: indemnity
  types: acquisition
  sides: buyer
  reason: With a deductible, the buyer absorbs the first losses even once the threshold is passed.
  match: (losses|damages) & (exceed*|excess) & (indemn*|liable) & (deductible|basket|only|threshold)
  threshold: {topic: indemnity_basket, term: kind, role: buyer, limit: tipping}
  redline:
    sentence: Notwithstanding the foregoing, once that threshold is exceeded, {us} may recover all {Losses|Damages|losses} from the first dollar.
  fires: Seller shall be liable only for Losses in excess of a deductible of $500,000.
  quiet: Seller is not liable until Losses exceed $500,000, and then is liable for all Losses from the first dollar.
- id: transactions.anti-sandbagging
  title: The buyer's knowledge defeats its claim
  severity: medium
  topic: indemnity
  types: acquisition
  sides: buyer
  reason: Anything buried in the data room can be raised as a defense.
  match:
  - (<not-liable>|not be entitled) ... (breach|inaccuracy) ... (buyer|purchaser) .. (knew|had knowledge|had actual knowledge|was aware)
  - (deemed to have waived|no liability|not be entitled) ... (breach|misrepresentation|inaccuracy) ... (had knowledge|knew|was aware) ... closing
  redline:
    sentence: For this purpose, {them} {shall} bear the burden of proving the actual knowledge of {our} deal team.
    when: (buyer|purchaser) .. (knew|had knowledge|had actual knowledge|was aware)
  fires: Seller shall not be liable for any breach of which Buyer had knowledge before Closing.
  quiet: Buyer's rights are not affected by its knowledge of any breach.
- id: transactions.break-fee
  title: Break-up fee
  severity: medium
  topic: termination
  types: acquisition
  sides: seller
  cuad: Liquidated Damages
  reason: The fee deters better offers and falls due when the deal has already failed.
  match:
  - (company|seller) <shall> .. pay .. (parent|buyer|purchaser) ... (termination fee|break up fee|breakup fee)
  - (<shall> [_] [_] [_] pay|be paid) ... (termination fee|break up fee|breakup fee) & terminated & !(parent termination fee|reverse termination fee|(parent|buyer|purchaser) (shall|will) [promptly] pay)
  unless: fail* to [promptly|timely] pay|fails .. pay
  redline:
    sentence: Once that fee is paid, {us} {shall} have no further liability to {them} for the termination.
    when: <we-must> pay .. <them> ... fee
    unless: interest
    unless_anywhere:
    - (sole|exclusive) .. remed*|no (further|other) liability|liquidated damages
    - (sole|exclusive) .. remed*|no further liability
  fires: The Company shall pay Parent the Termination Fee.
  quiet: No termination fee is payable by the Company.
- id: transactions.financing-condition
  title: The buyer may walk away if it cannot raise the money
  severity: high
  topic: termination
  types: acquisition
  sides: seller
  reason: The seller is bound while the buyer holds what amounts to an option.
  match: (obligation*|closing) ... (subject to|conditioned (on|upon)|contingent (on|upon)) .. (obtaining|receipt of|obtained) .. financing
  unless: not|no|nor
  redline:
    sentence: If the closing does not occur for lack of financing, {them} {shall} reimburse {our} costs of the transaction.
    unless: not
  fires: Buyer's obligation to close is conditioned on obtaining financing.
  quiet: Buyer's obligation to close is not conditioned on obtaining financing.
- id: transactions.cross-default
  title: A default on other debt is a default here
  severity: medium
  topic: cross-default
  types: loan
  sides: borrower
  reason: A dispute with another creditor brings this loan down too, even if that creditor has not acted.
  match:
  - (default*|fail*) .... (other <debt>|material <debt>|any <debt>) & (accelerat*|become due|declared .. due|when due) & ($|material <debt>|threshold amount) & !(notice of|certif*)
  - (fail* to (pay|make any payment)|default*) ... <debt> .... ($|threshold amount) & (accelerat*|become due|when due|maturity) & !(notice of|certif*|means)
  term: cross_default.threshold
  fires: Borrower fails to pay when due any other Indebtedness of over $100,000.
  quiet: Borrower fails to pay the Loan when due.
- id: transactions.adverse-change-default
  title: A material adverse change is a default
  severity: high
  topic: default
  types: [loan, lease]
  sides: [borrower, tenant]
  reason: The lender can call the loan on its own view of the business, though every payment is made.
  match:
  - (occur*|there (is|shall be|has been)|suffer*) .. material adverse (change|effect) & !(no material|not|since|notify|notice of|except)
  - (a|any) material adverse (change|effect) ... (occurs|shall occur|shall have occurred|has occurred) & !(no material|not|since|notify|notice of|except)
  fires: It is an Event of Default if a material adverse change occurs.
  quiet: No material adverse change has occurred.
- id: transactions.control-default
  title: A change of control is a default
  severity: medium
  topic: assignment
  types: loan
  sides: borrower
  reason: The owners cannot sell or bring in investors without the lender's leave or repaying in full.
  match:
  - <control-change> .. (occurs|shall occur|shall have occurred)|(occur|occurs|occurrence of) (a|any) <control-change>
  - <we-must-not> (<control-change>|change of ownership)
  - occurrence of (a|any) (fundamental transaction|change of control transaction)
  - <we-must-not> (cause|permit|suffer) .. change in .. (ownership|control|management)
  - <shall-not> .. (cause|permit|suffer) .. change in .. (ownership|control|management)
  - not to (cause|permit|suffer) .. change in .. (ownership|control|management)
  unless: means|no change
  fires: It is an Event of Default if a Change of Control occurs.
  quiet: No Change of Control shall have occurred.
- id: transactions.no-grace
  title: A missed payment is a default at once
  severity: medium
  topic: default
  types: [loan, lease]
  sides: [borrower, tenant]
  reason: A bank error or a day's delay allows acceleration, with no notice or grace.
  match:
  - (fail*|default) .. (pay|payment) ... (interest|installment|rent|any (amount|sum|payment)) ... (when|as) .. due & !(days|day|grace|cure*|<debt> (of|in)|other <debt>|late|bear|tax*)
  - <us> (fails|shall fail) to (pay|make) ... (when|as) .. due & !(days|day|grace|cure*|<debt>|late|bear|tax*)
  - failure to (pay|make) .. (principal|payment) ... when due & !(days|day|grace|cure*|<debt>|late|bear|tax*)
  - <us> fails to pay any .. (rent|installment) when due ;
  fires: Borrower fails to pay any interest when due.
  quiet: Borrower fails to pay any interest within ten days of when due.
- id: transactions.financial-covenant
  title: Financial tests must be met
  severity: medium
  topic: covenants
  types: loan
  sides: borrower
  reason: A bad quarter is a default, so the levels need headroom and a right to cure.
  match:
  - (maintain|permit) ... ((leverage|coverage|current|debt service|liquidity) ratio|ratio of|net worth|minimum liquidity|ebitda) & (less than|greater than|exceed|at least|more than|minimum)
  - <we-must-not> permit ... ratio & (less than|greater than|exceed)
  - (maintain|have) .. (liquid assets|liquidity|unrestricted cash|cash balance*|working capital) ... (not less than|at least)
  fires: Borrower shall maintain a net worth of at least $5,000,000.
  quiet: Borrower shall report its net worth each year.
- id: transactions.negative-covenants
  title: Borrowing, liens and disposals are barred
  severity: medium
  topic: covenants
  types: loan
  sides: borrower
  reason: Ordinary financing, sales and distributions need the lender's consent unless the exceptions are wide enough.
  match:
  - <we-must-not> (incur|create|assume) ... (<debt>|lien|liens|encumbrance*|liabilities)
  - <we-must-not> (declare|pay|make) .. (dividend*|distribution*|restricted payment*)
  - <we-must-not> (sell|transfer|convey|dispose|encumber) ... (assets|property|collateral)
  - (<shall-not>|^ [_] not to) ... (incur|create|assume|permit to exist|suffer to exist) ... (<debt>|lien|liens|security interest|encumbrance*) & !(lender|bank) (shall|will)
  fires: Borrower shall not incur any other Indebtedness.
  quiet: Borrower may incur other Indebtedness.
- id: transactions.discretionary-advances
  title: The lender need not lend
  severity: high
  topic: covenants
  types: loan
  sides: borrower
  reason: The borrower pays for, and relies on, money that may be refused.
  match:
  - <they-may> (make|refuse|decline|withhold|suspend) .. (advance*|loans|disbursement*) & <its-choice> & !(default|protect*)
  - (advance*|disbursement*) .. (made|be|are) .. (at|in) <them> s .. discretion
  fires: Lender may refuse any advance in its sole discretion.
  quiet: Lender shall make each advance on request.
- id: transactions.default-rate
  title: Interest rises steeply on default
  severity: medium
  topic: interest
  types: loan
  sides: borrower
  reason: A margin of more than two points is above the market's, and falls due when it can least be paid.
  match:
  - "{<percent>} [per annum] (above|over|in excess of|plus|higher than|greater than) & (default|overdue|past due) & interest"
  - (plus|increased by|increase by|additional) {<percent>} & (default|overdue|past due) & interest
  - default rate .. (means|be|equal) ... {<percent>}
  threshold: {above: 2%}
  fires: After a default, interest accrues at five percent (5%) above the usual rate.
  quiet: After a default, interest accrues at two percent (2%) above the usual rate.
- id: transactions.lender-costs
  title: The lender's costs are paid without limit
  severity: low
  topic: interest
  types: loan
  sides: borrower
  reason: The borrower funds the lender's lawyers and advisers, with no cap and no say.
  match:
  - <we-must> (pay|reimburse) ... (all|any) ... (costs|expenses) .... (preparation [negotiation|execution|administration] (of|and)|negotiation|administration) & !(not exceed|up to|cap)
  - <we-must> (pay|reimburse|repay) .... (costs|expenses|fees) .... (preparation|negotiation|appraisal*|field exam*) & !(not exceed|up to|cap)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to pay any cost or expense that is not reasonable and documented.
    unless: documented|reasonable
  fires: Borrower shall pay all costs of the preparation of this Agreement.
  quiet: Borrower shall pay all costs of the preparation of this Agreement, up to $5,000.
- id: transactions.lender-assigns
  title: The loan may be sold to anyone
  severity: low
  topic: assignment
  types: loan
  sides: borrower
  reason: The borrower may end up owing a competitor or a buyer of distressed debt.
  match:
  - <they-may> (assign|sell|transfer|assigned|sold|transferred) & (loan*|note|rights|participation*) & (without .. (consent|notice)|freely) & !(federal reserve|collateral|default|with the .. consent|eligible assignee|property|disclos*)
  - <they-may> (assign|sell|transfer) .. (participation*|this loan|the loan|this note|the note) & !(consent|federal reserve|collateral|default|eligible assignee)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not assign to a competitor of {us} while no {Event of Default|default} is continuing.
    when: <they-may> (assign|transfer|sell)
    unless_anywhere: disqualified|competitor*
  fires: Lender may assign the Loan without Borrower's consent.
  quiet: Lender may assign the Loan with the prior consent of Borrower.
- id: transactions.no-cure
  title: Any breach is a default, with no time to cure
  severity: high
  topic: default
  types: [loan, lease]
  sides: [borrower, tenant]
  reason: The smallest slip lets the other side call in everything, with no notice.
  match:
  - <us> .. (fail*|breach*|default*) .. (perform*|observ*|comply) ... (covenant*|term|terms|agreement*|obligation*|provision*) & !(damages|days|cure*|grace|remedied|unremedied|section*)
  - <us> fails to (perform or observe|observe or perform) any .. (term|covenant*) & !(days|cure*|grace|remedied|unremedied)
  unless_anywhere: (fail*|default*|breach*) & (perform*|observ*|comply) & days & (cure*|remedied|unremedied|continu*)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} give {us} written notice and thirty (30) days to cure before treating any such failure as a default.
    unless_near: days
  fires: If Borrower fails to perform any covenant, it is in default.
  quiet: If Borrower fails to perform any covenant for thirty days after notice, it is in default.
- id: transactions.judgment-default
  title: Any judgment is a default
  severity: low
  topic: default
  types: loan
  sides: borrower
  reason: A small or insured judgment, or one under appeal, puts the whole loan at risk.
  match: (entry of (a|any) .. judgment|judgment* .. (entered|rendered|filed) against <us>) & !($|excess|exceed*|threshold|material*|days|confess*)
  fires: It is a default if a judgment is entered against Borrower.
  quiet: It is a default if a judgment in excess of $500,000 is entered against Borrower.
- id: transactions.default-premium
  title: The debt itself grows on default
  severity: high
  topic: default
  types: loan
  sides: borrower
  reason: A premium on the whole balance, on top of default interest, works as a penalty.
  match:
  - <they-may> increase the .. (balance|principal) & (default|trigger)
  - (110|115|120|125|130|135|140|150|200) % .. (principal|balance) & default
  fires: After a default, Lender may increase the Outstanding Balance by ten percent.
  quiet: After a default, Lender may demand the Outstanding Balance.
- id: transactions.conversion-resets
  title: The conversion price falls with later issues or the market
  severity: high
  types: [loan, securities]
  sides: [borrower, seller]
  reason: The number of shares owed has no ceiling, and grows just when the price is weakest.
  match:
  - (conversion|exercise) price .. [automatically] (reduced|adjusted|lowered) ... (equal|to) ... (lower|base|such) .. price & (less than|lower than|dilutive)
  - (conversion|market) price .. (means|equal|be) ... (50|55|60|65|70|75|80|85|90) % .. (multiplied|of) ... (price|vwap)
  fires: The Conversion Price shall be reduced to equal such lower price if shares are sold for less than it.
  quiet: The Conversion Price shall be adjusted for any stock split.
- id: transactions.mandatory-prepayment
  title: Proceeds must go to repay the loan
  severity: medium
  topic: interest
  types: loan
  sides: borrower
  reason: Cash from sales, new capital or a good year cannot be kept in the business.
  match:
  - <we-must> (prepay|repay|apply) ... (net [cash] proceeds|excess cash flow)
  - proceeds .... (issuance|sale|financing|offering) ... (be|are) (used|applied) to (repay|prepay)
  fires: Borrower shall prepay the Loans with the Net Cash Proceeds of any sale.
  quiet: Borrower may prepay the Loans with the Net Cash Proceeds of any sale.
- id: transactions.increased-costs
  title: The lender's regulatory costs are passed on
  severity: low
  topic: interest
  types: loan
  sides: borrower
  reason: The price of the loan can rise by whatever the lender certifies, with no limit on back claims.
  match:
  - <we-must> (pay|reimburse|compensate) & (increased cost*|capital adequacy|capital requirements|increase the cost) & (change in law|regulat*|law)
  - <we-must> pay ... additional amount* & (taxes|compensate) & (withh*|deduct*|after tax|increased|reduction)
  unless_anywhere: compensat* ... more than .. (days|months) (prior|before)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to pay any such amount incurred more than one hundred eighty (180) days before {them} gave notice of it.
    when: <we-must> pay .. <them>
    unless_anywhere: (days|months) prior & (compensat*|increased)
    unless: tax*
  fires: Borrower shall pay Lender any increased costs that a change in law causes.
  quiet: Lender bears any increased costs that a change in law causes.
- id: transactions.claims-released
  title: The borrower releases its claims against the lender
  severity: high
  types: loan
  sides: borrower
  reason: Any claim for the lender's past conduct is lost, including those not yet known.
  match: <we-must> (releases|release|discharges) ... <them> .... (claims|causes of action)
  redline:
    sentence: Notwithstanding the foregoing, {us} may bring any claim for {their} fraud, gross negligence or willful misconduct.
    unless: negligence|misconduct
  fires: Borrower hereby releases Lender from all claims.
  quiet: Lender shall release the Collateral on payment.
- id: transactions.open-indemnity
  title: The lender is indemnified even for its own misconduct
  severity: medium
  topic: indemnity
  types: loan
  sides: borrower
  reason: The usual exception for the lender's gross negligence or willful misconduct is absent.
  match:
  - <we-must> <indemnify> .... (any and all|any|all) .. (claim*|loss*|liabilit*)
  - <we-must> <indemnify> .... (any and all|any|all) .. (damages|costs)
  unless: tax*
  unless_anywhere: gross negligence|willful misconduct|wilful misconduct
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to indemnify any person for a loss to the extent caused by that person's gross negligence or willful misconduct.
    unless: guaranteed
    unless_near: negligence|misconduct
    unless_anywhere: indemni* & (gross negligence|misconduct)
  fires: Borrower shall indemnify Lender against all claims.
  quiet: Borrower shall indemnify Lender against all claims, except for Lender's gross negligence.
- id: transactions.unlimited-guarantee
  title: The guarantee has no limit
  severity: high
  topic: security
  types: [loan, other]
  sides: [borrower, customer]
  reason: The guarantor can be called on first, for the whole of a debt that may grow without its consent.
  match: <we-must> (guarantees|guaranties|guarantee) ... (payment|performance) ... (all|any) & (unconditional*|absolute*|irrevocabl*)
  unless_anywhere: liability .. guarantor* ... (not exceed|limited to) .. ($|%)
  fires: Guarantor hereby unconditionally guarantees the payment of all obligations of the Issuer.
  quiet: Guarantor does not guarantee the payment of any obligation.
- id: transactions.acceleration-without-notice
  title: The whole debt can be called without notice
  severity: medium
  topic: default
  types: loan
  sides: borrower
  reason: The borrower may first hear of a default when everything is already due.
  match:
  - (declare|require|accelerate) ... (due|payable|repay) & (immediately|forthwith) & without [any|prior|further] (notice|demand|presentment) & default*
  - <they-may> without [any|prior|further] (notice|demand) ... (declare|accelerate)
  unless: by [written] notice|upon [written] notice
  fires: On a default, Lender may declare the Loan immediately due, without notice.
  quiet: On a default, Lender may by notice declare the Loan due.
- id: transactions.default-margin
  title: A default adds points to the rate of the whole loan
  severity: medium
  topic: interest
  types: loan
  sides: borrower
  reason: Any default, however small, makes the whole balance dearer for as long as it lasts.
  match:
  - (three|four|five|six|3|4|5|6) [<digits>] percentage point* & default* & interest
  - (upon|during|after|following) ... default ... (bear interest|interest .. accrue) .. at the default rate
  fires: After a default the loan bears interest at 5 percentage points above the usual rate.
  quiet: The loan bears interest at 5 percentage points above the prime rate.
- id: transactions.breakage
  title: The lender's funding losses are charged on early payment
  severity: low
  topic: interest
  types: loan
  sides: borrower
  reason: The sum is the lender's own calculation, and makes a free prepayment cost money.
  match: (compensate|reimburse|indemnify|pay) .... (loss|losses) & (other than|prior to|before) .. last day of .. interest period
  fires: Borrower shall compensate Lender for any loss from a payment before the last day of an Interest Period.
  quiet: Borrower may prepay on the last day of an Interest Period.
- id: transactions.no-merger-or-sale
  title: The borrower may not merge or sell its business
  severity: medium
  topic: covenants
  types: loan
  sides: borrower
  reason: The lender has a veto over any deal, and can charge for lifting it.
  match: (<shall-not>|^ [_] not to) ... (merge|consolidate|enter into any (merger|consolidation)) & !(lender|bank|agent) (shall|will|may)
  fires: Borrower shall not merge with any other person.
  quiet: Borrower may merge with any other person.
- id: transactions.no-shop
  title: The seller may not look for a better offer
  severity: high
  topic: restrictions
  types: acquisition
  sides: seller
  reason: Once it is signed, the price cannot be tested, and an unsolicited bid can be pursued only on the buyer's terms.
  match: (not|neither|nor) .... (solicit|initiate) .. (initiate|solicit|encourage|facilitate|induce) .... (proposal*|offer*|inquir*)
  unless: (has|have|had) not|right to .. solicit
  fires: The Company shall not solicit, initiate or encourage any Acquisition Proposal.
  quiet: The Company may solicit any Acquisition Proposal.
- id: transactions.match-right
  title: The buyer may match any better offer
  severity: medium
  topic: restrictions
  types: acquisition
  sides: seller
  reason: A rival who knows that each bid will be shown to the buyer, and can be matched, is less likely to make one.
  match:
  - (negotiate*|negotiations) ... good faith & superior (proposal|offer) & (business day*|notice period|adjust*|revis*|amend*)
  - (negotiate*|negotiations) ... good faith .... (adjustments|revisions|amendments|changes) & recommendation
  - superior (proposal|offer) & business days .. (prior|advance) .. notice
  fires: Before accepting a Superior Proposal, the Company shall negotiate in good faith with Parent for four Business Days.
  quiet: The Company may accept a Superior Proposal.
- id: transactions.tail-fee
  title: The break fee is owed on a later deal
  severity: medium
  topic: termination
  types: acquisition
  sides: seller
  reason: A sale to anyone in the following months costs the fee, even if that buyer played no part in the failure.
  match: (within|prior to) .. (months|month|year|anniversary) .. terminat* .... (enter*|consummat*) & (acquisition|takeover|competing|alternative) (proposal|transaction)
  fires: The fee is due if within 12 months after termination the Company enters into an Acquisition Proposal.
  quiet: The Company shall report any Acquisition Proposal within one day.
- id: transactions.board-tied
  title: The board may change its advice only on narrow grounds
  severity: medium
  topic: restrictions
  types: acquisition
  sides: seller
  reason: The directors are held to their recommendation, or to a vote, after they have ceased to believe in the deal.
  match:
  - (not|neither|nor) ... (withdraw|withhold) .. (modify|qualify|amend) ... recommendation
  - (meeting|submit*) & (notwithstanding|regardless of|not be (affected|limited)) ... (change (in|of) recommendation|recommendation change)
  fires: The Board shall not withdraw or modify its recommendation.
  quiet: The Board may withdraw its recommendation.
- id: transactions.interim-covenants
  title: The business needs the buyer's consent until closing
  severity: medium
  topic: restrictions
  types: acquisition
  sides: seller
  reason: Hiring, borrowing and spending are frozen for months, and a slip can let the buyer walk away.
  match: (shall|will) not .... (amend|declare|issue|incur|split) & (consent|consented|approved|approval) .. (parent|buyer|purchaser|writing) & (effective time|closing|interim period|disclosure (schedule|letter)) & !(parent|buyer|purchaser) (shall|will) not
  fires: Until the Closing, without the consent of Parent, the Company shall not incur any debt.
  quiet: Until the Closing, the Company may incur debt.
- id: transactions.adverse-change-out
  title: The buyer need not close after an adverse change
  severity: medium
  topic: termination
  types: acquisition
  sides: seller
  reason: The seller carries the risk of the business until closing, and the buyer can use a claim of one to reopen the price.
  match:
  - (shall|will) not have (occurred|been|arisen) ... material adverse (effect|change) & !parent material adverse
  - no [company] material adverse (effect|change) .. (shall|will) have occurred
  - since the .. date ... a [company] material adverse effect shall have occurred
  fires: There shall not have occurred any Material Adverse Effect.
  quiet: The Company is in good standing, except as would not have a Material Adverse Effect.
- id: transactions.no-duty-to-divest
  title: The buyer need concede nothing to a regulator
  severity: high
  topic: termination
  types: acquisition
  sides: seller
  reason: If clearance needs a sale or an undertaking, the buyer can let the deal fail at no cost.
  match:
  - (nothing|not be (required|obligated)|no obligation|no event|neither|none of) .... (divest*|hold separate) & (require*|obligat*) & (parent|buyer|purchaser) & !company .. shall not be required
  - (materially burdensome|burdensome) [regulatory] condition & (nothing|not|no|without)
  fires: Nothing shall require Parent to divest any business.
  quiet: Parent shall divest any business that the regulator names.
- id: transactions.buyer-can-pay-to-leave
  title: The buyer's liability stops at a fee
  severity: high
  topic: termination
  types: acquisition
  sides: seller
  reason: The deal becomes an option, which the buyer can drop for the fee if its financing or its appetite fails.
  match:
  - (parent|reverse|buyer) termination fee & (sole and exclusive remed*|maximum aggregate liability)
  - (specific performance|specifically enforce) .... only (if|in the event) .... financing
  fires: The Parent Termination Fee is the Company's sole and exclusive remedy.
  quiet: The Parent Termination Fee does not limit the Company's remedies.
- id: transactions.expenses-on-failure
  title: The seller pays the buyer's expenses if the deal fails
  severity: medium
  topic: termination
  types: acquisition
  sides: seller
  reason: The seller pays even where its holders simply vote no, and no other deal is in sight.
  match: (company|seller) (shall|will) .. (reimburse|pay) .. (parent|buyer|purchaser) ... (expenses|expense (reimbursement|payment|amount)) & terminated & !(suit|judgment|fail* to pay)
  fires: If this Agreement is terminated, the Company shall reimburse Parent for its expenses.
  quiet: If this Agreement is terminated, each party bears its own expenses.
- id: transactions.adverse-change-hollow
  title: Most bad news does not count as an adverse change
  severity: medium
  topic: termination
  types: acquisition
  sides: buyer
  reason: The buyer must close through a slump, a pandemic or a missed forecast.
  match: material adverse effect .. (means|mean) .... (none of|not include|excluding|not be deemed|no event|other than|provided) & (econom*|industry|industries|pandemic*|markets)
  fires: Material Adverse Effect means a harm to the Company, excluding changes in the economy.
  quiet: Material Adverse Effect means a harm to the Company.
- id: transactions.fiduciary-out
  title: The seller may leave for a better offer
  severity: medium
  topic: termination
  types: acquisition
  sides: buyer
  reason: The buyer's signed price becomes a floor for other bidders, and the break fee is all that it gets.
  match:
  - (terminat*|by the company) .... (enter into|entering into|accept) ... superior (proposal|offer)
  - (may|right to) ... (furnish|engage in|participate in) .... superior (proposal|offer)
  - superior (proposal|offer) & (may terminate|terminated .. by the company)
  fires: The Company may terminate this Agreement to enter into a Superior Proposal.
  quiet: The Company shall report any Superior Proposal.
- id: transactions.fee-is-sole-remedy
  title: The break fee is the buyer's only remedy
  severity: medium
  topic: termination
  types: acquisition
  sides: buyer
  reason: Once the fee is paid, the seller answers for nothing else, however the deal was lost.
  match: termination fee & (sole and exclusive|exclusive) remed* & !(parent|reverse|buyer) termination fee
  fires: The Termination Fee is Parent's sole and exclusive remedy.
  quiet: The Termination Fee does not limit Parent's remedies.
- id: transactions.must-divest
  title: The buyer must sell assets to win clearance
  severity: high
  types: acquisition
  sides: buyer
  reason: The regulator's price, however high, falls on the buyer.
  match: (shall|agrees to|including) .... (proposing|committing to|effecting|agreeing to|agree to) ... (divest*|hold separate) & !(nothing|not be (required|obligated)|no obligation|shall not|no event|none of|neither)
  topic: commitment
  fires: Parent shall take all steps, including agreeing to divest any business.
  quiet: Parent shall not be required to agree to divest any business.
- id: transactions.no-financing-out
  title: The buyer must close even if its financing fails
  severity: medium
  topic: termination
  types: acquisition
  sides: buyer
  reason: The buyer can be ordered to pay a price that its lenders have declined to fund.
  match: financing ... (is|be|are) not a condition|not ... (conditioned|contingent|subject) .. (obtain*|availability|receipt) .. financing|(neither|no) .... financing is a condition
  fires: Obtaining the financing is not a condition to the Closing.
  quiet: Obtaining the financing is a condition to the Closing.
- id: transactions.reverse-fee
  title: The buyer pays a fee if the deal fails
  severity: medium
  topic: termination
  types: acquisition
  sides: buyer
  reason: The fee can fall due for a lender's or a regulator's refusal, which the buyer does not control.
  match: (parent|buyer|purchaser) (shall|will) .. pay ... (parent|reverse|buyer|regulatory) termination fee
  unless: fail* to [promptly|timely] pay
  fires: Parent shall pay the Company the Reverse Termination Fee.
  quiet: The Company shall pay Parent the Termination Fee.
- id: transactions.pay-held-after-closing
  title: The buyer must keep up pay and benefits
  severity: low
  topic: commitment
  types: acquisition
  sides: buyer
  reason: Savings that the price assumes cannot be made until the period ends.
  match: (salary|wage*) ... (no|not) less (favorable|than) & (continuing|company) employee* & (effective time|closing)
  fires: After the Closing each Continuing Employee shall have a salary no less favorable than before.
  quiet: After the Closing, Parent may set the salary of each Continuing Employee.
- id: transactions.no-reliance
  title: The buyer gives up reliance on what it was told
  severity: low
  topic: survival
  types: acquisition
  sides: buyer
  reason: Forecasts and the data room give no claim, even if they were misleading.
  match: (parent|buyer|purchaser) ... (not relied|not relying|disclaims .. reliance) & (representation*|projection*) & !company (has|is) not
  fires: Buyer has not relied on any other representation.
  quiet: Buyer has relied on each representation.
- id: transactions.indemnity-uncapped
  title: The seller's indemnity has no cap
  severity: high
  topic: indemnity
  types: acquisition
  sides: seller
  reason: Claims after closing can take back more than the price.
  match: <we-must> <indemnify> .... (breach|inaccuracy) .. representation*
  missing: (liability|indemni*|losses|damages) .... (not exceed|in excess of|limited to .. (escrow|price|$)|cap|maximum)
  proposal: "{our} total liability for indemnification {shall} not exceed ten percent (10%) of the price."
  fires: Seller shall indemnify Buyer for any breach of a representation.
  quiet: Seller shall indemnify Buyer for any breach of a representation. That liability shall not exceed $1,000.
- id: transactions.subrogation-deferred
  title: The guarantor cannot recover what it pays
  severity: medium
  topic: security
  types: loan
  sides: borrower
  reason: It has no recourse to the debtor or other guarantors until the lender has been paid everything, if then.
  match: (subrogation|subrogated) & (not .. (exercise|enforce|entitled|assert)|waives|waive|no right|postpone*|subordinat*) & guarant*
  fires: The Guarantor shall not exercise any right of subrogation until the debt is paid.
  quiet: The Guarantor is subrogated to the rights of the Lender.
- id: transactions.guaranteed-debt-may-grow
  title: The guaranteed debt can be changed without the guarantor
  severity: medium
  topic: security
  types: loan
  sides: borrower
  reason: The lender and the debtor can extend or increase the debt, or release security, and the guarantor stays bound.
  match: without .. (notice|consent|assent) .... (renew*|extend*|increase*|amend*|modif*) & guarantor* & (obligations|indebtedness) & (affect*|impair*|releas*|remain bound) & !(may not|no amendment)
  fires: The Lender may, without notice to the Guarantor, extend the obligations without affecting this guarantee.
  quiet: The Lender may extend the obligations if the Guarantor consents.
- id: transactions.solvency-warranted
  title: Solvency is warranted without qualification
  severity: low
  topic: default
  types: loan
  sides: borrower
  reason: If the statement is untrue when it is made or repeated, the loan is in default at once.
  match: (is|are|be) [and will (be|remain)] solvent & !(knowledge|means|if|certif*|consolidated|taken as a whole)
  fires: The Borrower is solvent.
  quiet: To its knowledge the Borrower is solvent.
- id: transactions.misstatement-default
  title: Any misstatement is a default, however small
  severity: medium
  topic: default
  types: loan
  sides: borrower
  reason: An innocent and trivial error lets the lender call the loan, with no chance to correct it.
  match: (representation*|warranty|statement|information) .... (prove*|is|be|was|been) .. (false|untrue|incorrect|misleading) & (made|furnished|given) & !(material*|knowledge|no|not|none)
  fires: Any representation made by Borrower proves to be false.
  quiet: Any representation made by Borrower proves to be false in a material respect.
- id: transactions.confession-of-judgment
  title: Judgment can be entered without a hearing
  severity: critical
  topic: disputes
  types: loan
  sides: borrower
  reason: The lender can seize assets before the borrower has been told of any claim.
  match: (confess|confesses|confession of) [a] judgment* & (authoriz*|empower*|irrevocabl*|hereby)
  fires: Borrower authorizes any attorney to confess judgment against it.
  quiet: Lender may sue for judgment.
- id: transactions.extra-fees
  title: Fees are owed on top of interest
  severity: low
  topic: interest
  types: loan
  sides: borrower
  reason: They raise the true cost of the loan, and are owed even on money that is never drawn.
  match:
  - (pay|payable) ... (commitment|unused|facility|origination|non use|standby|closing|exit|loan|upfront) [line|commitment] fee & (%|percent|$|rate|per annum) & !means
  - (carries|includes|with) an (original issue discount|oid) & ($|%)
  - <we-must> pay a fee on ... (unused|difference between) & %
  fires: Borrower shall pay an unused commitment fee of 0.5% a year.
  quiet: No commitment fee is charged.
- id: transactions.late-charge
  title: A late payment carries a charge of five percent or more
  severity: low
  topic: interest
  types: loan
  sides: borrower
  reason: It comes on top of default interest, and may apply to the whole balance at maturity.
  match: late (charge|fee|payment (charge|fee)) & (five|six|ten|5|6|10) [percent] [<digits>] (%|percent)
  fires: Borrower shall pay a late charge of 5% of the amount due.
  quiet: Borrower shall pay a late charge of 2% of the amount due.
- id: transactions.interest-compounds
  title: Unpaid interest itself bears interest
  severity: low
  topic: interest
  types: loan
  sides: borrower
  reason: The debt grows faster than the stated rate suggests.
  match: interest ... (compounded|compound|compounding) (daily|monthly) & !(sofr|means|benchmark)
  fires: Interest is compounded monthly.
  quiet: Interest is simple.
- id: transactions.inspections-charged
  title: The lender inspects at the borrower's cost
  severity: low
  topic: covenants
  types: loan
  sides: borrower
  reason: Nothing limits how often it may send auditors or appraisers, or what they charge.
  match: (inspect*|audit*|apprais*|examin*) ... at [the] <us> s [sole] [own] (cost|expense) & !(once|per (year|annum)|any (calendar|fiscal) year|default)
  fires: Lender may inspect the books of Borrower at Borrower's expense.
  quiet: Lender may inspect the books of Borrower once a year at Borrower's expense.
- id: transactions.lender-not-liable
  title: Only the borrower waives damages
  severity: low
  topic: indemnity
  types: loan
  sides: borrower
  reason: A wrongful refusal to fund, or a wrongful enforcement, leaves the borrower with no claim for its real loss.
  match:
  - <we-must> (waives|waive) .... (consequential|punitive) .. damages
  - <they-need-not> (liable|liability) .... (consequential|punitive) .. damages
  - <we-must-not> assert .... (consequential|punitive) .. damages
  one_way: true
  fires: Borrower waives any claim against Lender for consequential damages.
  quiet: Each party waives any claim for consequential damages.
- id: transactions.other-documents-prevail
  title: Another document overrides this one
  severity: low
  types: loan
  sides: borrower
  reason: Its terms bind without being set out here, so it must be read before signing.
  match: (conflict|inconsisten*) .... (intercreditor|subordination) agreement .. (govern|control|prevail)
  fires: In any conflict, the Intercreditor Agreement shall govern.
  quiet: In any conflict, this Agreement shall govern.
- id: transactions.key-person-default
  title: A death or departure is a default
  severity: medium
  topic: default
  types: loan
  sides: borrower
  reason: The loan can be called on an event that the borrower cannot prevent, though every payment is made.
  match:
  - (borrower|guarantor) ... (dies|becomes [legally] incompetent)
  - ceases to be .. (chief executive officer|president|actively (involved|engaged))
  - death [or [legal] (incapacity|incompetency|disability|dissolution)] of .. (borrower|guarantor) & !(not|notwithstanding|regardless|affect*|impair*)
  fires: Any guarantor dies.
  quiet: Any guarantor pays.
- id: transactions.lender-picks-forum
  title: Only the borrower is tied to one court
  severity: low
  topic: disputes
  types: loan
  sides: borrower
  reason: The lender may sue wherever it likes, while the borrower must go to the chosen court.
  match: nothing ... (affect|limit|preclude) ... right ... (lender|bank|agent|holder) & bring .. (action|proceeding*|suit) ... (any|other) jurisdiction
  fires: Nothing shall affect any right of the Lender to bring an action in any other jurisdiction.
  quiet: Each party shall sue only in New York.
- id: transactions.accounts-tied
  title: Bank accounts must be kept with the lender
  severity: low
  topic: covenants
  types: loan
  sides: borrower
  reason: The borrower cannot shop for banking, and its cash sits where the lender can set it off.
  match:
  - (maintain|keep) ... (deposit|depository|operating|banking) (account|accounts|relationship) .. (with|at) <them>
  - maintain <them> as .. principal depository
  fires: Borrower shall maintain its operating accounts with Lender.
  quiet: Borrower shall send its accounts to Lender.
- id: transactions.indemnity-for-the-loan
  title: The borrower covers any claim that touches the loan
  severity: low
  topic: indemnity
  types: loan
  sides: borrower
  reason: The indemnity has no cap and needs no fault, and it covers the lender's ordinary negligence.
  match: <we-must> <indemnify> .... (claims|losses|liabilities) & gross negligence
  fires: Borrower shall indemnify Lender against all claims, except for gross negligence.
  quiet: Borrower shall indemnify Lender against claims caused by its own breach.
- id: transactions.proceeds-taken
  title: Insurance money can be taken to repay the loan
  severity: medium
  topic: security
  types: loan
  sides: borrower
  reason: After a fire or a taking, the borrower may be left with no money to rebuild.
  match: (insurance|condemnation|award*) & proceeds & (apply|applied) ... (indebtedness|obligations|debt|loan|sums secured) & (option|discretion|election|elect)
  fires: Insurance proceeds may, at Lender's option, be applied to the debt.
  quiet: Insurance proceeds shall be used to rebuild.
- id: transactions.loan-kept-in-balance
  title: The lender can demand more cash from the borrower
  severity: medium
  topic: covenants
  types: loan
  sides: borrower
  reason: If the loan falls short of the cost, funding stops until the borrower makes it up.
  match: (deposit|deposited) ... (deficiency|shortfall|difference|additional funds|sufficient to) & (insufficient|not sufficient|in balance|exceed*) & (complet*|construction|undisbursed)
  fires: If Lender determines that the loan is insufficient to complete the work, Borrower shall deposit the deficiency.
  quiet: Borrower shall deposit its rents monthly.
- id: transactions.converts-at-will
  title: The lender may turn the debt into shares
  severity: medium
  types: loan
  sides: borrower
  reason: The owners are diluted at a time of the lender's choosing, and the borrower cannot pay cash instead.
  match: <them> (may|has the right|shall have the right|is entitled) .... convert ... (principal|balance|note) .... (shares|stock) & (at any time|option|election)
  fires: Lender may at any time convert the principal into shares of Borrower.
  quiet: Borrower may at any time convert the principal into shares for Lender.
