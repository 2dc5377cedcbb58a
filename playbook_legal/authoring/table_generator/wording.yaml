# The wording of the generated agreements. {a|b} picks one; $name is filled from the deal.
# The clauses that the columns ask about are in planted.yaml. Several of these are near misses
# for them: a board's approval, a consent, a period of notice that ends something else.

preamble:
  - "This $title ({this|the} “Agreement”) is {made|entered into|dated} {as of|on} $date {between|by and between} $buyer_name, $buyer_form (“$buyer_role”), and $seller_name, $seller_form (“$seller_role”)."
  - "{Whereas |}$seller {owns|is the sole owner of} $subject, and the business of $target {consists of|is} $trade (the “Business”). $buyer wishes to acquire the Business, and $seller is willing to {part with|dispose of} it, on the terms {set out below|that follow|of this Agreement}."
  - "{The parties, intending to be legally bound, agree as follows.|In consideration of their mutual promises, the parties agree as follows.|It is agreed as follows.}"

terms:
  Affiliate: "$means, {in relation to|with respect to} any person, another person that {directly or indirectly |}controls it, is controlled by it or is under common control with it."
  Business Day: "$means a day, other than a Saturday or a Sunday, on which {commercial |}banks are open {for ordinary business |}in $city."
  Closing Date: "$means the day on which the Closing {takes place|occurs}."
  Earn-Out Period: "$means the {two|three|four} financial years that {follow|begin after} the Closing Date."
  Encumbrance: "$means any {mortgage, |}charge, pledge, lien, option or other {security interest|right of a third party}, however it arises."
  Losses: "$means losses, liabilities, {judgments, |}fines and reasonable costs, including {the fees of legal advisers|reasonable attorneys’ fees}, but not punitive damages."
  Material Contract: "$means a contract of the Business under which more than $small_sum was paid or received in the last {financial|fiscal} year."
  Working Capital: "$means the current assets of the Business less its current liabilities, {measured|calculated} in the same manner as in the Accounts."

articles:
  - heading: "{Definitions|Definitions and Interpretation|Interpretation}"
    slot: definitions
    sections:
      "{Construction|Rules of Construction|Reading This Agreement}": "Headings are for convenience and do not affect meaning. The singular includes the plural, and a reference to a statute includes that statute as amended from time to time. {Both parties took part in the drafting, and no provision is to be read against either as its author.|A list that is introduced by the word including is not exhaustive.}"
  - heading: "{The Transaction|Sale and Purchase|The Acquisition}"
    sections:
      "{The Acquisition|Agreement to Proceed|Principal Obligation}": "{Subject to the terms of this Agreement|On and subject to the conditions in this Agreement}, at the Closing $transaction, free of every Encumbrance and together with all rights that attach {to the Business |}on the Closing Date."
      "{Price|Purchase Price|Consideration}": "The {aggregate |}consideration is $price (the “Price”). $buyer $shall pay it at the Closing in immediately available funds to the account that $seller has {named|designated} in writing, less $escrow, which $shall be held in escrow as security for claims under this Agreement."
      "{Adjustment|Working Capital Adjustment|Completion Accounts}": "Within $long_period after the Closing Date, $buyer $shall deliver a statement of Working Capital. $seller may object by written notice given within $short_period after it receives the statement. Items that remain in dispute go to an independent accountant, whose decision binds both parties, and the Price $shall be {raised or lowered|adjusted} by the amount by which Working Capital differs from the agreed target."
      "{Earn-Out|Deferred Consideration|Contingent Payments}": "For each year of the Earn-Out Period, $buyer $shall pay $seller {four|five|six|eight} percent of the amount by which the revenue of the Business exceeds its revenue for the last full year before the Closing. $buyer $shall keep separate books for the Business, and $shall not divert revenue from it with the {purpose|intention} of reducing a payment."
      "{Closing|The Closing|Time and Place}": "The transaction $shall be completed (the “Closing”) {by electronic exchange of documents|at the offices of counsel in $city} on the {third|fifth} Business Day after the last condition has been satisfied or waived. Each party $shall then deliver the instruments, certificates and records that the other reasonably needs to give effect to it."
  - heading: "{Representations of|Warranties of|Statements by} $seller_role"
    sections:
      "{Organization|Standing|Corporate Existence}": "$seller is duly {organized|formed} and validly existing under the laws of the place of its formation, and has full power to own its property and to carry on the Business as it is now {conducted|carried on}."
      "{Authority|Due Authorization|Capacity}": "{The board of directors of $seller has approved the signing of this Agreement, and no other corporate action is needed for it.|$seller has taken all corporate action needed to sign and perform this Agreement, including a resolution of its board of directors.} This Agreement is a valid obligation of $seller, enforceable in accordance with its terms, subject to laws that affect the rights of creditors generally."
      "{Accounts|Financial Statements}": "The financial statements of the Business for the last {two|three} years (the “Accounts”) were prepared on a consistent basis and present fairly, in all material respects, its financial position and results. Since the date of the latest of them the Business has been {run|conducted} in the ordinary course and has suffered no material adverse change."
      "{Contracts|Material Contracts|Commercial Arrangements}": "Each Material Contract is in full force, and {neither $seller nor, to its knowledge, any counterparty is in default under it|no notice of default has been given or received under it}. {No customer may terminate a Material Contract on less than $other_period notice.|Except as disclosed, no Material Contract requires the consent of its counterparty to the transaction.|No supplier has stated in writing that it intends to terminate a Material Contract.}"
      "{Litigation|Proceedings|Disputes and Compliance}": "No action or investigation is pending or, to the knowledge of $seller, threatened against the Business. The Business holds every permit that it needs and has {for the past three years |}complied in all material respects with the laws that apply to it."
      "{Taxes|Tax Matters}": "All tax returns of the Business have been filed when due and were {complete and correct|accurate} in all material respects. All taxes shown on them have been paid, and no authority has {proposed|asserted} a deficiency that remains unresolved."
      "{Employees|Personnel|Workforce}": "$seller has given $buyer a true list of the employees of the Business with their pay and length of service. {Every contract of employment can be ended on $other_period notice or less.|No employee is entitled to a bonus by reason of the transaction.} There is no strike or organized dispute, and none is threatened."
      "{Intellectual Property|Proprietary Rights}": "The Business owns or has a valid right to use all the intellectual property that it uses. To the knowledge of $seller, its activities infringe no right of another person, and no other person is infringing its rights."
  - heading: "{Representations of|Warranties of|Statements by} $buyer_role"
    sections:
      "{Power and Authority|Status}": "$buyer is validly existing and has the power to sign and perform this Agreement. Doing so will not {violate|breach} its constitutional documents, any law that applies to it or any order by which it is bound."
      "{Funds|Financing|Sufficiency of Funds}": "$buyer has, and at the Closing will have, cash or committed facilities sufficient to pay the Price and its own expenses. Its obligations are not conditional on obtaining finance. No broker is entitled to a fee from $seller on account of anything done by $buyer."
  - heading: "{Covenants|Undertakings|Further Agreements}"
    slot: covenants
    sections:
      "{Conduct of the Business|Interim Operations|Period Before Closing}": "Until the Closing, $seller $shall {run|operate} the Business in the ordinary course and $shall not, without the {prior |}written consent of $buyer, borrow more than $small_sum, raise the pay of any senior employee, settle any lawsuit or change any accounting policy of the Business."
      "{Access|Information|Books and Records}": "On {reasonable|two Business Days’} notice, $seller $shall give $buyer and its advisers access during working hours to the premises, records and senior staff of the Business. After the Closing, $buyer $shall keep those records for {six|seven} years and let $seller consult them for its tax affairs."
      "{Transition Services|Transitional Support|Continuing Services}": "Throughout the Earn-Out Period, $seller $shall provide payroll, accounting and information technology services to the Business at cost, to the standard at which it provided them before. {$buyer may discontinue any single service on $other_period notice, and the rest of this Agreement continues unaffected.|The parties $shall meet each quarter to review those services and plan their migration.}"
      "{Confidentiality|Publicity and Confidence}": "Each party $shall keep the terms of this Agreement and the other’s {non-public|confidential} information in confidence, except as the law or a stock exchange requires. Neither $shall issue a press release about the transaction without the other’s approval of its text."
      "{Efforts|Regulatory Filings|Cooperation}": "Each party $shall use {commercially reasonable efforts|all reasonable endeavours} to satisfy the conditions to the Closing, $shall make every filing that competition law requires, and $shall promptly tell the other of any inquiry from an authority."
  - heading: "{Conditions|Conditions to Closing|Conditions Precedent}"
    sections:
      "{Mutual Conditions|Conditions for Both Parties}": "Neither party is bound to proceed to the Closing while an order of a court {prohibits|restrains} it, or before every waiting period under competition law has expired."
      "{Further Conditions|Conditions for Each Party}": "A party is not bound to proceed unless the representations of the other are true in all material respects on the Closing Date, the other has performed its covenants in all material respects, and an officer of the other has so certified."
  - heading: "{Indemnification|Indemnities|Remedies}"
    sections:
      "{Indemnity|Obligation to Indemnify}": "After the Closing, each party $shall indemnify the other against Losses that result from an inaccuracy in its representations or a failure to perform its covenants. The representations survive for {twelve|fifteen|eighteen} months after the Closing Date."
      "{Limits|Limitations|Basket and Cap}": "$seller is not liable for an inaccuracy until Losses together exceed $small_sum, and its total liability for inaccuracies $shall not exceed $escrow. These limits do not apply to fraud. A party that suffers Losses $shall take reasonable steps to mitigate them."
      "{Claims|Procedure|Third-Party Claims}": "A party that seeks indemnity $shall give written notice of the claim within $short_period after it learns of it. The indemnifying party may conduct the defense of a claim by a third party at its own cost, but $shall not settle it without the consent of the indemnified party."
  - heading: "{Termination|Term and Termination|Ending This Agreement}"
    slot: termination
    sections:
      "{Effect of Termination|Consequences|Survival}": "{On|Upon} termination the parties are released from further performance, except that rights already accrued, liability for {willful|deliberate} breach and the duty of confidence survive. Within $short_period afterwards each party $shall return or destroy the other’s documents."
  - heading: "{General|Miscellaneous|General Provisions}"
    slot: general
    sections:
      "{Notices|Communications}": "A notice under this Agreement must be in writing and sent by hand, courier or email to the registered office of the recipient. It takes effect on delivery. {A party may change its address on ten days’ notice to the other.|A notice that arrives after working hours takes effect on the next Business Day.}"
      "{Governing Law|Applicable Law|Law and Forum}": "{This Agreement is governed by|This Agreement $shall be governed by and construed in accordance with} the laws of $law, and the parties submit to the courts that sit in $city."
      "{Entire Agreement|Whole Agreement; Amendment}": "This Agreement is the whole agreement of the parties on its subject and replaces all earlier understandings on it. It may be amended only by a document that both have signed. A delay in exercising a right does not waive it."
      "{Severability|Invalid Provisions}": "If a provision is held to be unenforceable, the rest remain in force, and the parties $shall replace it with a valid provision that comes as close as possible to its purpose."
      "{Expenses; Counterparts|Costs and Counterparts}": "Each party bears its own costs of negotiating and performing this Agreement. It may be signed in counterparts, including by electronic signature, which together form one instrument."

signatures:
  - "{In witness whereof, the parties have signed this Agreement on the date first written above.|The parties have caused their authorized officers to sign this Agreement.}"
  - "Signed for $buyer_name by its {President|Chief Financial Officer|authorized signatory}."
  - "Signed for $seller_name by its {Secretary|Treasurer|authorized signatory}."
