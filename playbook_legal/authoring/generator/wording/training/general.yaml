# Routine provisions that several families share.
format_version: 1
routine:
  interpretation:
    headings: [Interpretation, Construction]
    wordings:
      - Headings are for convenience and do not affect meaning. The word "including" introduces examples and does not narrow the words before it. A reference to a statute covers that statute as amended, and the singular includes the plural.
      - In this $agreement, examples do not limit general words, a reference to a person covers any legal entity, and "writing" includes email except under @notices. No provision is to be read against a party because that party drafted it.
  precedence:
    headings: [Order of Precedence, Conflicts, Attachments]
    wordings:
      - The attachments form part of this $agreement. Where an attachment and the body deal with the same matter, the attachment applies instead of the body, and a signed amendment or addendum applies instead of either.
      - If the documents that make up this $agreement treat a subject differently, only the highest applies. A signed amendment or addendum ranks first, the attachments second and the body last.
  affiliates:
    headings: [Affiliates, Group Companies]
    wordings:
      - An affiliate of a party is an entity that controls it, is controlled by it or shares a controller with it. Each party answers for what its affiliates do under this $agreement as it does for its own acts, and an affiliate brings any claim through that party.
      - A party may exercise its rights through an affiliate, meaning an entity under common ownership with it. Doing so gives the affiliate no claim of its own and relieves the party of nothing.
  charges:
    headings: [Amounts Payable, Charges, Consideration]
    wordings:
      - The amounts that $customer owes are stated in @particulars. All sums are in United States dollars.
      - $customer is responsible for the $fees shown in @particulars, and owes no other charge unless this $agreement provides for it.
  taxes:
    headings: [Taxes, Tax]
    wordings:
      - Amounts under @money exclude sales, use and similar taxes, which $customer bears unless it supplies a valid exemption certificate. Each party bears the taxes on its own income, property and payroll.
      - $provider $shall show separately any transaction tax that it must collect. If the law obliges $customer to withhold tax, $customer $shall remit it to the authority and send $provider the official receipt.
  billing_queries:
    headings: [Billing Queries, Disputed Amounts]
    wordings:
      - If $customer questions a charge in good faith, it $shall explain why in writing and settle the remainder. The finance teams $shall try to agree the correct amount, failing which @disputes applies.
      - A party that finds an error in a statement $shall point it out promptly. $provider $shall correct an agreed error by a credit note or a further statement, and any other is dealt with under @disputes.
  records:
    headings: [Records, Books and Records]
    wordings:
      - Each party $shall keep accurate records of the sums charged under @money. The other may have them examined by an independent accountant once a year, in business hours and at its own cost. What the accountant learns is subject to @confidentiality.
      - $provider $shall keep the records that support its charges and $shall supply copies on reasonable request. $customer may use them only to verify those charges, and must treat them as @confidentiality requires.
  initial_term:
    headings: [Initial Term, Commencement]
    wordings:
      - This $agreement starts on the Effective Date, and its initial term is $years years.
      - The initial term of this $agreement runs for $years years from the Effective Date, subject to the rest of @duration.
  insolvency:
    headings: [Insolvency, Financial Failure]
    wordings:
      - So far as the law allows, a party may end this $agreement by notice under @notices if the other is wound up, has a receiver appointed over its business or makes a general arrangement with its creditors.
      - A party $shall tell the other at once if it becomes the subject of bankruptcy or similar proceedings. If they are not dismissed, the other may end this $agreement on that ground to the extent that the law permits.
  customer_default:
    headings: [Non-Payment, Arrears]
    wordings:
      - If an undisputed sum stays unpaid after two written reminders, $provider may suspend its own performance where the law allows, and may end this $agreement if the arrears continue.
      - Persistent failure by $customer to meet its obligations under @money is a ground on which $provider may end this $agreement, once the steps in @disputes have been taken.
  accrued_rights:
    headings: [Accrued Rights, Consequences of Ending]
    wordings:
      - The end of this $agreement does not affect rights that have already arisen. The provisions of @confidentiality and @exposure continue afterwards, as does any other that by its nature is meant to.
      - When this $agreement ends, each party $shall return the other's property and settle what it owes. Both remain bound by @confidentiality and @disputes.
  confidentiality:
    headings: [Confidentiality, Confidential Information]
    wordings:
      - Each party $shall keep confidential the non-public information that it receives from the other, and use it only for the purposes of this $agreement. It may share that information with staff and advisers who need it and are bound by a similar duty.
      - A party that receives the other's confidential information $shall guard it as carefully as its own, and with no less than reasonable care. It $shall not disclose that information except to people who need it to perform this $agreement or to advise on it.
  confidentiality_exceptions:
    headings: [Exceptions, Information Not Covered]
    wordings:
      - The duty in @confidentiality does not cover information that is public through no fault of the recipient, that the recipient already held or developed independently, or that a third party lawfully supplied.
      - Information falls outside @confidentiality if the recipient can show that it was already known to it, has become generally available without breach, or was worked out without reference to the disclosure.
  compelled_disclosure:
    headings: [Required Disclosure, Legal Process]
    wordings:
      - A party may disclose what a court or regulator orders it to. Where lawful, it $shall first warn the other, disclose no more than is required, and cooperate in any application for protective treatment.
      - Nothing in @confidentiality prevents a disclosure that the law compels or a good-faith report to a public authority. The disclosing party $shall ask that the information be kept private.
  publicity:
    headings: [Publicity, Announcements]
    wordings:
      - Neither party $shall issue a press release about this $agreement, or use the other's name or logo in advertising, until the other has approved the text.
      - The parties $shall agree the timing and content of any public statement about their relationship. Either may mention its existence in confidence to investors and lenders.
  authority:
    headings: [Authority, Capacity]
    wordings:
      - Each party confirms that it is validly organized, that it has the power to enter into this $agreement, and that doing so breaches no other obligation of its own.
      - Each party represents that the person who signs for it is authorized to do so and that this $agreement binds it according to its terms.
  insurance:
    headings: [Insurance, Required Cover]
    wordings:
      - Each party $shall carry commercial general liability insurance of at least $cover with a reputable insurer, and $shall produce a certificate when asked.
      - Throughout the term each party $shall keep in force the insurance that the law requires and that a prudent business of its kind would hold, in an amount of not less than $cover.
  mitigation:
    headings: [Mitigation, Conduct of Claims]
    wordings:
      - A party that suffers loss $shall take reasonable steps to reduce it, and $shall give the other enough detail of any claim to let it investigate. Nobody may recover twice for the same loss.
      - Each party $shall tell the other promptly of circumstances that are likely to lead to a claim under @exposure, and $shall preserve the relevant evidence.
  force_majeure:
    headings: [Events Beyond Control, Force Majeure]
    wordings:
      - A party is excused from performing, other than from paying money, while it is prevented by {fire, flood, war|earthquake, epidemic, riot} or a similar event outside its reasonable control. It $shall tell the other what has happened and resume as soon as it can.
      - Delay caused by an event that a party could neither foresee nor avoid is not a breach, provided that the party reports it and works diligently to overcome it. A shortage of funds is not such an event.
  compliance:
    headings: [Compliance with Law, Legal Requirements]
    wordings:
      - Each party $shall comply with the laws that apply to its performance, including those on bribery, sanctions and export control, and $shall hold the permits that its business needs.
      - Neither party $shall offer or accept an improper payment in connection with this $agreement, or do anything that would put the other in breach of trade sanctions.
  notices:
    headings: [Notices, Formal Notices]
    wordings:
      - A formal notice must be in writing and sent by {courier|certified mail} to the recipient's head office, marked for its legal department. It takes effect when it is received.
      - Notices under this $agreement are given by hand or by {tracked delivery|overnight courier} at the address that the recipient last gave for the purpose. Email is enough for routine communications.
  disputes:
    headings: [Disputes, Dispute Resolution]
    wordings:
      - The parties $shall first refer a dispute to their senior managers. If the managers cannot resolve it, either party may go to court. This does not delay an application for urgent relief.
      - Before starting proceedings, a party $shall describe its complaint in a notice under @notices and offer to {mediate|meet at executive level}. Both parties $shall continue to perform in the meantime.
  law:
    headings: [Governing Law, Law and Courts]
    wordings:
      - This $agreement is governed by the laws of the State of $state, and the courts sitting there have jurisdiction.
      - The laws of the State of $state govern this $agreement and any claim connected with it. Subject to @disputes, each party submits to the courts of that State.
  entire_agreement:
    headings: [Entire Agreement, Whole Agreement]
    wordings:
      - This $agreement, with its attachments and amendments, is all that the parties have agreed on its subject and replaces earlier proposals. It can be changed only by a document that both sign.
      - Neither party relies on a statement that is not recorded in the documents ranked in @precedence. A variation binds the parties only when both have signed it.
  waiver:
    headings: [Waiver, No Implied Waiver]
    wordings:
      - A right is waived only in writing. Delay in using a right, or using part of it, does not prevent its later use, and excusing one breach does not excuse another.
      - No indulgence or course of dealing changes this $agreement. A waiver counts only for the occasion and purpose for which it is signed.
  severability:
    headings: [Severability, Invalid Provisions]
    wordings:
      - If a court finds part of this $agreement unenforceable, the rest continues, and the parties $shall replace that part with a lawful one that comes as near as possible to its purpose.
      - A provision that proves invalid is to be narrowed as far as is needed to save it, or else disregarded. The remaining provisions are unaffected.
  relationship:
    headings: [Relationship, Independent Parties]
    wordings:
      - The parties deal at arm's length. Nothing here creates a partnership, agency or employment relationship, and neither may make a commitment in the other's name.
      - Each party runs its own business and is responsible for its own people. Neither is the other's partner or fiduciary, and neither $shall suggest otherwise.
  third_parties:
    headings: [Third Parties, Who May Enforce]
    wordings:
      - Only the parties may enforce this $agreement. They need nobody else's agreement to vary it.
      - This $agreement is made for the benefit of the parties alone, and gives no right or remedy to any other person.
  counterparts:
    headings: [Counterparts, Signature]
    wordings:
      - This $agreement may be signed in separate copies, which together make one document. An electronic signature is as good as one in ink.
      - The parties may sign electronically and exchange signed copies by email. Each copy is an original.
  further_assurance:
    headings: [Further Assurance, Cooperation]
    wordings:
      - Each party $shall sign the documents and take the steps that the other reasonably asks for to give this $agreement its intended effect. The party that asks bears the reasonable cost.
      - The parties $shall cooperate in good faith on any filing or formality that this $agreement calls for, and each bears its own costs of negotiating it.
  security_program:
    headings: [Safeguards, Information Security]
    wordings:
      - $provider $shall protect Customer Data with written administrative, physical and technical safeguards, including encryption in storage and in transit and individual credentials for its staff.
      - $provider $shall run a documented security program suited to the sensitivity of Customer Data, and $shall limit access to the people who need it for their work.
  security_testing:
    headings: [Testing, Assurance Reports]
    wordings:
      - Once a year $provider $shall have the safeguards in @security_program tested by an independent firm. It $shall share a summary of the findings, and its plan for correcting them, under @confidentiality.
      - On request, $provider $shall answer a reasonable security questionnaire and supply its latest independent report on the controls described in @security_program.
  individual_requests:
    headings: [Requests from Individuals, Privacy Requests]
    wordings:
      - If an individual asks $provider about personal information within Customer Data, $provider $shall pass the request to $customer and give reasonable help in answering it.
      - $customer is responsible for answering people who exercise privacy rights. $provider $shall supply the tools or information that $customer reasonably needs for the purpose.
  representatives:
    headings: [Representatives, Points of Contact]
    wordings:
      - Each party $shall appoint a manager for this $agreement and may change that person by email. The managers may settle practical questions, but cannot vary this $agreement.
      - Day-to-day dealings pass through one representative on each side, who must be senior enough to make operational decisions. A representative has no power to give up a right.
  review_meetings:
    headings: [Review Meetings, Periodic Reviews]
    wordings:
      - The people named under @representatives $shall meet {each quarter|twice a year} to go over performance, complaints and plans for the period ahead. The host circulates an agenda beforehand and a note of actions afterwards. Either party may call an extra meeting if something cannot wait, and each bears its own costs of attending.
      - Once a year a senior executive of each party $shall join the people named under @representatives to consider how well this $agreement is serving its purpose. They may recommend changes, which bind nobody until they are made in the way that @entire_agreement requires. The meeting may be held by video.
  continuity:
    headings: [Business Continuity, Contingency Plans]
    wordings:
      - $provider $shall keep a written plan for carrying on its obligations through a power failure, severe weather or the loss of key people. It $shall rehearse the plan {yearly|every second year}, correct the weaknesses that the rehearsal shows, and give $customer a summary on request. The plan is confidential under @confidentiality.
      - Each party $shall give the other an emergency telephone number that is answered at all hours. When a serious disruption occurs, the party affected $shall put its contingency arrangements into effect, say what it is doing and when it expects to recover, and afterwards share what it has learned about the cause.
  conduct:
    headings: [Standards of Conduct, Workplace Standards]
    wordings:
      - Each party $shall see that its people treat the other's with courtesy, and $shall not tolerate harassment or discrimination in work connected with this $agreement. A complaint is made through the people named under @representatives, and the party that receives it $shall look into it fairly and report the outcome.
      - Neither party $shall use forced or child labor, and each $shall provide a safe place of work for its staff and visitors. Each $shall keep a channel through which concerns can be raised in confidence, and $shall not retaliate against a person who uses it honestly.
  personal_contacts:
    headings: [Business Contact Details, Staff Details]
    wordings:
      - Each party will receive the names and work addresses of the other's staff. It may use them to administer this $agreement and to meet its own legal duties, and $shall handle them as the applicable privacy law requires. It $shall not sell them or add them to a marketing list.
      - The parties act independently of each other when they handle the contact details of each other's employees. Each is responsible for telling its own people that their details will be shared for the purposes of this $agreement, and for keeping the details that it supplies accurate.
  conflicts_of_interest:
    headings: [Conflicts of Interest, Gifts and Interests]
    wordings:
      - Each party confirms that, so far as it knows, nobody who negotiated this $agreement for the other has a personal financial interest in it. If such an interest comes to light, the party that learns of it $shall tell the other, and the person concerned $shall take no further part in decisions under this $agreement.
      - Neither party $shall give the other's staff a gift or hospitality that goes beyond what is modest and customary. Each $shall disclose any family or business tie between its own decision makers and the other's, and the parties $shall agree how that tie is to be managed.
  regulators:
    headings: [Regulators, Official Inquiries]
    wordings:
      - If a public authority makes an inquiry of one party that concerns this $agreement, the other $shall supply the documents and explanations that are reasonably needed to answer it. The party that asks for help bears the reasonable outside costs of giving it, unless the inquiry results from the helper's own fault.
      - Each party deals with its own regulators. Where the law allows, it $shall tell the other of an investigation that is likely to affect performance of this $agreement, and $shall not make an admission in the other's name. Nothing here obliges a party to give up legal privilege.
  legal_changes:
    headings: [Changes in Law, New Legal Requirements]
    wordings:
      - If a change in the law would make some part of this $agreement unlawful to perform, the party that notices it $shall tell the other. The parties $shall then look in good faith for the smallest adjustment that makes performance lawful and preserves their bargain. If they cannot find one, @disputes applies.
      - Each party $shall keep itself informed of the rules that govern its own business and bears its own cost of adapting to new ones. A new rule that calls for different wording in this $agreement is to be discussed by the people named under @representatives.
  financial_information:
    headings: [Financial Information, Accounts and Standing]
    wordings:
      - Not more than once a year, a party whose accounts are not public $shall on request give the other its latest financial statements, certified by an officer. The recipient may use them only to assess credit risk, may show them to its lenders and insurers, and must otherwise treat them as @confidentiality requires.
      - Each party confirms that it is solvent on the Effective Date and that no proceedings are pending which would prevent it from performing. It $shall keep its corporate registrations in good standing, and $shall supply evidence of them when the other reasonably asks.
  sustainability:
    headings: [Environment, Sustainability Reporting]
    wordings:
      - The parties $shall look for practical ways to reduce the energy and materials that this $agreement consumes. Each $shall give the other such figures as it already collects and the other needs for its own environmental reports. The figures are estimates given in good faith, and neither party need commission a study.
      - Each party $shall dispose of its waste lawfully and $shall prefer electronic documents to paper ones. Neither $shall make a public claim about the other's environmental performance without first checking the facts with the person named under @representatives.
  return_of_papers:
    headings: [Return of Papers, Handing Back]
    wordings:
      - On request, a party $shall hand back the other's confidential business papers. Its legal department may hold one archive copy as evidence of its obligations, and that copy stays subject to @confidentiality.
      - Confidential papers remain the property of the party that supplied them, and are to be returned when they are no longer needed. Board minutes and advisers' files that refer to them need not be altered.
  injunctions:
    headings: [Urgent Relief, Equitable Remedies]
    wordings:
      - Money may not make up for a breach of @confidentiality. The injured party may therefore ask a court for an injunction without first completing the steps in @disputes.
      - Each party accepts that misuse of confidential information can do harm that is hard to measure, and that a court may restrain a threatened breach of @confidentiality.
  cumulative_remedies:
    headings: [Remedies, Rights Cumulative]
    wordings:
      - Unless this $agreement says otherwise, the rights that it gives are in addition to those that the law provides, and using one does not prevent the use of another.
      - A party may pursue its remedies together or one after another, subject always to @exposure and to the procedure in @disputes.
  legal_costs:
    headings: [Legal Costs, Costs of Proceedings]
    wordings:
      - In proceedings under this $agreement, the court may award the successful party its reasonable legal costs, taking account of any offer that was refused.
      - Each party bears its own legal costs of a dispute, including those of the steps in @disputes, unless a court finds that the other acted in bad faith.
  supplier_indemnities:
    headings: [Indemnities, Indemnification]
    wordings:
      - $provider $shall defend and indemnify $customer against any third-party claim that what $provider supplies infringes a patent, copyright or trade secret. $customer $shall do the same for $provider where a claim arises from material that $customer supplied unlawfully.
      - $provider $shall indemnify $customer for the damages and costs awarded on a third party's claim that $provider's work infringes its intellectual property. If such a claim is made, $provider $shall at its own cost obtain the right to continue or supply an equivalent that does not infringe.
  defense_of_claims:
    headings: [Indemnity Procedure, Defense of Claims]
    wordings:
      - A party that seeks an indemnity $shall pass on the claim promptly, let the other conduct the defense and help at the other's expense. No settlement may admit its fault without its agreement.
      - The indemnifying party chooses counsel and runs the defense. The protected party may take part at its own cost, and loses its protection only so far as its delay in reporting the claim has done harm.
  excluded_losses:
    headings: [Indirect Loss, Excluded Damages]
    wordings:
      - Neither party may recover indirect, consequential or punitive damages from the other. This exclusion does not protect a party that has committed fraud.
      - Each party waives any claim against the other for special or consequential damages, even if it had warned that they might arise. Sums awarded to a third party on an indemnified claim count as direct loss.
  no_implied_terms:
    headings: [Disclaimer, No Other Warranties]
    wordings:
      - The warranties written in this $agreement are the only ones given. So far as the law allows, THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE DISCLAIMED.
      - EXCEPT AS THIS DOCUMENT STATES, NEITHER PARTY GIVES ANY WARRANTY, EXPRESS OR IMPLIED, INCLUDING OF MERCHANTABILITY OR FITNESS FOR A PARTICULAR PURPOSE.
