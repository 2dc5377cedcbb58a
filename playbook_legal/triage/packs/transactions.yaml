format_version: 1
name: transactions
version: 1.0.0
description: Loans and acquisitions.
rules:
- id: transactions.demand-loan
  title: Repayable on demand
  severity: high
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
  types: loan
  sides: borrower
  reason: The loan can be called although every payment and covenant has been met.
  match: (deems|believes|considers) itself insecure
  redline:
    sentence: That ground applies only if the lender reasonably and in good faith believes that repayment is materially impaired.
  fires:
  - It is a default if Lender deems itself insecure.
  - Lender in good faith believes itself insecure.
  quiet: It is a default if Borrower misses a payment.
- id: transactions.cross-default-any-debt
  title: Cross-default with no threshold
  severity: high
  types: loan
  sides: borrower
  reason: A dispute over a trivial debt can accelerate the whole loan.
  match: (default*|fail* to pay) .. (under|on|in) .. any other (indebtedness|debt|loan|agreement for borrowed) ~(document*|part*)
  unless: $|excess|exceed*|threshold|material*|aggregate|financial statements|certif*
  redline:
    sentence: A default under other debt counts only if that debt is material in amount and has been accelerated.
  fires: It is an Event of Default if Borrower defaults under any other indebtedness.
  quiet:
  - It is an Event of Default if Borrower defaults under any other indebtedness above $500,000.
  - Until a default under any other Loan Document, Borrower may use the Property.
- id: transactions.prepayment-barred
  title: Prepayment is barred or charged for
  severity: medium
  types: loan
  sides: borrower
  reason: The borrower cannot refinance when rates fall or the business is sold.
  match:
  - (may not|shall not|no right to) (prepay|be prepaid) & (note|loan|principal)
  - <shall> pay .. prepayment (premium|fee|penalty)
  unless: any (other|subordinated)|indebtedness
  redline:
    sentence: Despite the foregoing, the loan may be prepaid without premium after its first anniversary.
  fires: Borrower may not prepay the Loan.
  quiet: Borrower may prepay the Loan without penalty.
- id: transactions.blanket-lien
  title: Lien on all assets
  severity: medium
  types: loan
  sides: borrower
  reason: Nothing is left to secure other financing.
  match: (grants|grant|pledges) ... (security interest|lien) (in|on) .. all .. (assets|personal property)
  fires: Borrower grants Lender a security interest in all of its assets.
  quiet: Borrower grants Lender a security interest in the Equipment.
- id: transactions.guarantor-defenses-waived
  title: The guarantor waives its defenses
  severity: medium
  types: loan
  sides: borrower
  reason: The guarantor can be made to pay first, and on terms changed without its consent.
  match: guarantor* .. waives ... (defense*|right to require)
  redline:
    proviso: other than the defense that the guaranteed obligations have been paid or performed
  fires: Guarantor waives all defenses of a surety.
  quiet: Guarantor keeps every defense of the Borrower.
- id: transactions.short-survival
  title: Representations expire within a year
  severity: high
  types: acquisition
  sides: buyer
  reason: Many breaches surface only in the first audit after closing.
  match: representations .... survive ... (for|until|period of) .. {<period>}
  unless: fundamental|tax*|statute*
  threshold: {below: 12 months}
  redline:
    replace: eighteen (18) months
  fires: The representations survive the Closing for six (6) months.
  quiet: The representations survive the Closing for eighteen (18) months.
- id: transactions.no-survival
  title: Representations end at closing
  severity: medium
  types: acquisition
  sides: buyer
  reason: The buyer has no claim for a false statement found after closing; that is usual only for a public target.
  match:
  - (none of the|no) representations ... survive
  - representations ... (shall|will|do) not survive
  fires: None of the representations in this Agreement shall survive the Closing.
  quiet: The representations shall survive the Closing.
- id: transactions.deductible-basket
  title: Losses below the basket are never recovered
  severity: medium
  types: acquisition
  sides: buyer
  reason: With a deductible, the buyer absorbs the first losses even once the threshold is passed.
  match: (losses|damages) & (exceed*|excess) & (indemn*|liable) & (deductible|basket|only|threshold)
  threshold: {topic: indemnity_basket, term: kind, role: buyer, limit: tipping}
  redline:
    sentence: Once that threshold is passed, all losses are recoverable from the first dollar.
  fires: Seller shall be liable only for Losses in excess of a deductible of $500,000.
  quiet: Seller is not liable until Losses exceed $500,000, and then is liable for all Losses from the first dollar.
- id: transactions.anti-sandbagging
  title: The buyer's knowledge defeats its claim
  severity: medium
  types: acquisition
  sides: buyer
  reason: Anything buried in the data room can be raised as a defense.
  match: (<not-liable>|not be entitled) ... (breach|inaccuracy) ... (buyer|purchaser) .. (knew|had knowledge|had actual knowledge|was aware)
  redline:
    sentence: Only the actual knowledge of the buyer's named deal team counts for this purpose, and the seller must prove it.
  fires: Seller shall not be liable for any breach of which Buyer had knowledge before Closing.
  quiet: Buyer's rights are not affected by its knowledge of any breach.
- id: transactions.break-fee
  title: Break-up fee
  severity: medium
  types: acquisition
  sides: seller
  cuad: Liquidated Damages
  reason: The fee deters better offers and falls due when the deal has already failed.
  match: (company|seller) <shall> .. pay .. (parent|buyer|purchaser) ... (termination fee|break up fee|breakup fee)
  redline:
    sentence: The fee is payable only once and, when paid, is the only remedy for the termination, except for fraud.
  fires: The Company shall pay Parent the Termination Fee.
  quiet: No termination fee is payable by the Company.
- id: transactions.financing-condition
  title: The buyer may walk away if it cannot raise the money
  severity: high
  types: acquisition
  sides: seller
  reason: The seller is bound while the buyer holds what amounts to an option.
  match: (obligation*|closing) ... (subject to|conditioned (on|upon)|contingent (on|upon)) .. (obtaining|receipt of|obtained) .. financing
  unless: not|no|nor
  redline:
    sentence: If the buyer does not close for lack of financing, it shall reimburse the seller's costs of the transaction.
  fires: Buyer's obligation to close is conditioned on obtaining financing.
  quiet: Buyer's obligation to close is not conditioned on obtaining financing.
