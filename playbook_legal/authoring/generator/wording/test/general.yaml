# The test pool's routine provisions that several families share.
format_version: 1
routine:
  interpretation:
    headings: [Rules of Reading, Usage]
    wordings:
      - Captions are finding aids only. Lists introduced by "such as" or "including" are illustrative, mention of a law takes in its successors, and words of one number embrace the other.
      - Both sides had counsel, so ambiguities are not resolved against the author. "Or" is inclusive, "person" extends to organizations, and captions carry no weight.
  precedence:
    headings: [Hierarchy of Documents, Priority, Which Text Controls]
    wordings:
      - On any matter addressed in more than one place, an executed rider, supplement or modification controls to the exclusion of all else, and an appended exhibit, schedule or annex controls to the exclusion of this main text.
      - Everything appended hereto is incorporated. An appended term displaces a term of the main text on the same topic, and is itself displaced by an executed rider, supplement or modification.
  affiliates:
    headings: [Related Entities, Corporate Family]
    wordings:
      - Subsidiaries and parents of a party may enjoy its benefits hereunder. Their conduct is attributed to that party, which alone may sue on their behalf.
      - Where a sister company, parent or subsidiary acts for a party, that party stays fully accountable, and the entity acting does not become a contracting party.
  charges:
    headings: [Sums Due, Financial Commitment, What Is Owed]
    wordings:
      - The financial terms appear in @particulars, expressed in U.S. currency. Nothing further is chargeable except as expressly stated herein.
      - $customer undertakes to meet the $fees that @particulars sets out, in lawful money of the United States.
  taxes:
    headings: [Governmental Levies, Responsibility for Taxes]
    wordings:
      - Excise, value-added and like levies on the transaction are additional and fall on $customer, absent proof that it is exempt. Levies measured by $provider's earnings fall on $provider.
      - Stated amounts are net of transaction taxes. $provider $shall itemize and hand over to the government those it is bound to collect, and the parties $shall help each other claim available relief.
  billing_queries:
    headings: [Contested Charges, Billing Errors]
    wordings:
      - $customer may hold back an item that it honestly contests, on giving written reasons. Uncontested items remain owing, and a contest that the controllers cannot clear up proceeds under @disputes.
      - Overcharges are to be credited, and undercharges billed, as soon as they are established. Questioning a bill is not itself a default.
  records:
    headings: [Audit, Verification of Charges]
    wordings:
      - Ledgers underlying the amounts billed must be preserved and opened to the other side's outside auditor upon reasonable advance request. The auditor is to be bound as under @confidentiality, and any discrepancy found is to be made good.
      - $customer is entitled to see the working papers behind any bill. Inspection takes place at $provider's office during its regular hours, no oftener than annually.
  initial_term:
    headings: [Period, Length of Term]
    wordings:
      - Unless sooner ended, this $agreement remains in force for an original period of $years years, counted from the Effective Date.
      - The parties commit to an original period of $years years, the first day of which is the Effective Date.
  insolvency:
    headings: [Bankruptcy, Creditors' Proceedings]
    wordings:
      - Liquidation, receivership or an assignment for the benefit of creditors affecting one side entitles the other, bankruptcy law permitting, to declare this $agreement at an end.
      - If either side stops doing business or is adjudged bankrupt, the other is released from further performance upon so declaring in writing, except where a statute forbids.
  customer_default:
    headings: [Cancellation by $provider, Suspension for Delinquency]
    wordings:
      - When $customer remains delinquent in spite of a final written warning, $provider is entitled to halt performance and, should the delinquency persist, to cancel this $agreement.
      - $provider may cancel if $customer seriously and repeatedly disregards its duties hereunder, having first warned an officer of $customer in writing.
  accrued_rights:
    headings: [Effect of Expiration, After the End]
    wordings:
      - Expiration or cancellation leaves intact all debts and causes of action then existing. Duties of secrecy and indemnity outlast it.
      - Upon the close of the term, however brought about, outstanding accounts are to be squared, and @confidentiality and @disputes go on binding both sides.
  confidentiality:
    headings: [Nondisclosure, Duty of Secrecy]
    wordings:
      - Business, technical and financial information that one side learns from the other hereunder is to be held in strict confidence. It may be revealed solely to personnel, lenders and professionals who have undertaken to respect it, and applied solely to this transaction.
      - Neither side may divulge or exploit the other's proprietary information, save as carrying out this $agreement requires. The recipient must take sensible precautions against leaks and is accountable for anyone to whom it gives access.
  confidentiality_exceptions:
    headings: [Carve-Outs from Secrecy, Unprotected Information]
    wordings:
      - No secrecy attaches to matter in the public domain, matter previously in the recipient's files, matter obtained from a source free to share it, or the recipient's own unaided work.
      - The restrictions in @confidentiality lapse as to anything published by its owner, and never reach what the recipient devises alone or rightfully learns elsewhere.
  compelled_disclosure:
    headings: [Subpoenas, Disclosure Under Compulsion]
    wordings:
      - A recipient served with a subpoena may comply with it, after alerting the owner if it legally can so that the owner may seek a protective order.
      - Production demanded by a tribunal or agency is no violation of @confidentiality, provided it is confined to what was demanded. Whistleblowers' statutory rights are preserved.
  publicity:
    headings: [Use of Names, Press Relations]
    wordings:
      - Trademarks and trade names of one side may appear in the other's promotional material only by written permission, revocable at will.
      - Media inquiries about this transaction are to be answered with a jointly prepared statement or not at all. Filings mandated by securities law are excepted.
  authority:
    headings: [Mutual Representations, Due Authorization]
    wordings:
      - Both sides represent and warrant that they exist in good standing, have obtained every internal approval needed for this transaction, and violate no contract or order by concluding it.
      - Each signatory entity warrants its legal existence, its capacity to contract, and the due execution and enforceability of this instrument against it.
  insurance:
    headings: [Coverage, Policies to Be Maintained]
    wordings:
      - Both sides must maintain public liability coverage with limits of $cover or more per occurrence, written by carriers of sound rating, along with statutory workers' compensation.
      - For as long as this $agreement lasts, each side is to be insured against third-party injury and damage to a limit no lower than $cover, and is to furnish evidence of coverage on demand.
  mitigation:
    headings: [Duty to Minimize Loss, Avoidable Loss]
    wordings:
      - Damages that the claimant could sensibly have avoided are not recoverable, nor are those for which it has been compensated from another source.
      - Whoever intends to seek damages must alert the other side without undue delay and act prudently to keep the harm from growing.
  force_majeure:
    headings: [Excusable Delay, Acts of God]
    wordings:
      - Obligations other than money debts are suspended for so long as {hurricane, strike, embargo|natural disaster, civil unrest, government order} or a like cause makes them impossible. The side affected must give prompt word and strive to overcome the obstacle.
      - Neither side is in default by reason of a catastrophe that it did not bring about and could not guard against. Time is extended by the length of the interruption, though not for money owed.
  compliance:
    headings: [Observance of Laws, Lawful Conduct]
    wordings:
      - In all dealings hereunder, both sides must observe applicable statutes and regulations, anti-corruption and embargo rules among them.
      - Each side warrants that it appears on no government list of restricted persons, and covenants to conduct itself lawfully and to keep its licenses current.
  notices:
    headings: [Service of Notices, Communications]
    wordings:
      - To be effective, a legal notice has to be written, addressed to the other side's corporate secretary at its principal office, and carried by {messenger|registered mail}. It is deemed served upon signature for it.
      - Demands and other legal communications are to be served on paper at the addressee's registered office, with a courtesy copy by email. Service is complete on {the next business day|actual arrival}.
  disputes:
    headings: [Settlement of Controversies, Escalation of Disagreements]
    wordings:
      - Controversies go initially to an officer from each side, who must confer in earnest. Litigation may follow only if they reach an impasse, though emergency orders can be sought at any stage.
      - No suit may be filed until the complaining side has set out its grievance in writing and {a neutral mediator has|the chief financial officers have} attempted a settlement. Provisional remedies are excepted.
  law:
    headings: [Choice of Law, Applicable Law and Venue]
    wordings:
      - $state law controls the validity, meaning and enforcement hereof, without regard to conflicts principles. Venue lies in the state and federal courts located there.
      - All questions arising hereunder are to be decided under $state law by a court in that state, to whose authority both sides consent.
  entire_agreement:
    headings: [Integration, Complete Understanding]
    wordings:
      - This instrument and the documents described in @precedence embody the parties' complete understanding, superseding all prior negotiations. Oral modifications are void.
      - No promise or inducement exists beyond those written here and in the papers executed herewith. Any later change requires a writing executed on behalf of both sides.
  waiver:
    headings: [Forbearance, Non-Waiver]
    wordings:
      - Forbearance on one occasion does not bar strict enforcement on the next. Rights are surrendered only by an executed instrument saying so.
      - Accepting late or partial performance forfeits nothing, and silence is never to be taken as a release.
  severability:
    headings: [Partial Invalidity, Savings Clause]
    wordings:
      - Should any term be held void, it is to be severed and the balance enforced as though it had never been included.
      - Illegality of one stipulation does not taint the others, and a tribunal may reform the offending words to the least degree that cures them.
  relationship:
    headings: [No Joint Venture, Status of the Parties]
    wordings:
      - The two sides are separate enterprises, not joint venturers or principal and agent, and one cannot bind the other.
      - No fiduciary tie arises from this transaction. Each side hires, directs and compensates its own workforce.
  third_parties:
    headings: [No Outside Beneficiaries, Strangers to the Contract]
    wordings:
      - There are no intended beneficiaries hereof besides the signatories and their permitted successors.
      - Outsiders, including employees and creditors of either side, acquire nothing under this instrument and cannot sue upon it.
  counterparts:
    headings: [Execution, Duplicate Originals]
    wordings:
      - Execution in duplicate, or through an e-signature platform, is fully effective, and the signed pages may be assembled into a single instrument.
      - A scanned or digitally signed version is admissible to the same extent as a manually executed one.
  further_assurance:
    headings: [Additional Instruments, Completing Formalities]
    wordings:
      - Upon reasonable demand, either side must execute whatever additional instruments are needed to carry out this transaction.
      - Where a registration or certificate proves necessary to perfect a right given here, the other side is to lend its signature without extra charge.
  security_program:
    headings: [Protection of Data, Security Measures]
    wordings:
      - $provider must maintain industry-standard controls over Customer Data, among them multi-factor authentication, encryption, logging and background checks on personnel.
      - Customer Data is to be kept logically separate from that of others and defended by measures conforming to a recognized security framework.
  security_testing:
    headings: [Independent Assessment, Security Audits]
    wordings:
      - An outside assessor is to examine the measures under @security_program annually at $provider's expense. $customer may read the resulting opinion in confidence.
      - $provider must commission regular penetration tests, fix serious findings without delay, and attest to having done so when $customer inquires.
  individual_requests:
    headings: [Data Subjects, Consumer Inquiries]
    wordings:
      - Demands by consumers to see or correct their personal details are to be forwarded to $customer unanswered, and $provider must assist with the response.
      - As between the parties, privacy statutes' duties toward individuals rest on $customer, with such technical cooperation from $provider as is practicable.
  representatives:
    headings: [Liaison, Contract Managers]
    wordings:
      - Both sides are to designate a liaison for operational matters, replaceable on written word. Nothing a liaison says amends the contract.
      - Ordinary business hereunder is conducted between two designated coordinators, whose names are to be exchanged at signing. Their role is administrative only.
  review_meetings:
    headings: [Business Reviews, Steering Meetings]
    wordings:
      - At {quarterly|semiannual} intervals the persons designated under @representatives are to convene and assess results, open problems and upcoming needs. They take turns in chairing and in writing up what was decided, and travel is at the traveler's expense.
      - A steering group drawn equally from both sides is to sit at least annually. It looks at service quality and future requirements, and may put proposals to management, but it has no power to commit either side.
  continuity:
    headings: [Disaster Recovery, Resilience]
    wordings:
      - $provider must be prepared to operate from an alternate site if its main facility is disabled. Its preparations are to be documented, drilled {annually|periodically} and outlined to $customer upon inquiry, together with the outcome of the most recent drill.
      - Following any major outage or calamity, $provider is to activate its recovery procedures, issue regular bulletins until normal operation resumes, and treat $customer no less favorably than others whom it serves.
  conduct:
    headings: [Ethics, Code of Behavior]
    wordings:
      - Both sides subscribe to fair labor practices, including lawful wages, freedom from coercion and equal opportunity. Credible allegations to the contrary are to be investigated, and the findings shared with the other side's liaison.
      - Personnel visiting the other side's facilities must behave professionally and obey posted rules. The host may exclude anyone who does not, and is to explain its reasons to that person's employer.
  personal_contacts:
    headings: [Personnel Information, Contact Data]
    wordings:
      - Telephone numbers and email addresses of personnel, exchanged to run this relationship, may be stored for that end alone. They are to be secured, kept current, and never passed to advertisers or data brokers.
      - Each side is separately accountable under privacy legislation for the business-card information that it gathers about the other's workforce, and must honor any employee's lawful objection to its use.
  conflicts_of_interest:
    headings: [Improper Inducements, Personal Interests]
    wordings:
      - No commission, kickback or thing of more than token value has been or may be offered to an employee of the other side in order to win or keep this business. Anyone who asks for one is to be reported to his or her employer.
      - An officer or buyer who stands to gain privately from this transaction must be recused from administering it, and the circumstances made known to the other side as soon as they are discovered.
  regulators:
    headings: [Government Examinations, Supervisory Authorities]
    wordings:
      - Agencies that supervise one side may need information held by the other. Such information is to be furnished within reason, privileged material excepted, with out-of-pocket expense reimbursed by the side under examination.
      - A citation, consent order or formal probe that bears on this transaction must be brought to the other side's attention unless the agency forbids it. Neither side speaks for the other before any agency.
  legal_changes:
    headings: [Supervening Legislation, Future Enactments]
    wordings:
      - Should new legislation frustrate a term hereof, the two sides are to negotiate a substitute having the closest permissible economic effect. Pending agreement, whatever can still lawfully be done must be done.
      - The expense of conforming to future enactments lies where it falls. Either side may request a conference if an enactment materially alters the assumptions on which this transaction was priced.
  financial_information:
    headings: [Creditworthiness, Financial Reporting]
    wordings:
      - Upon annual request, a privately held party is to deliver its balance sheet and income statement for the last fiscal year. These are protected by @confidentiality and serve for credit evaluation alone.
      - Both sides represent that they are able to meet their debts as they mature, and undertake to disclose any event that casts serious doubt on that ability.
  sustainability:
    headings: [Environmental Goals, Resource Use]
    wordings:
      - Both sides aim to lessen waste and emissions arising from this transaction, and are to trade available consumption data for use in their disclosures. These aims are aspirations, and missing them is no default.
      - Recycling programs and efficiency measures proposed by one side are to receive the other's fair consideration, although neither is bound to spend money on them.
  return_of_papers:
    headings: [Surrender of Materials, Recovery of Documents]
    wordings:
      - The owner of proprietary documents may call for them back at any time. Copies that professional rules oblige the recipient to retain may be kept, still under secrecy.
      - Lending a document confers no title to it. When its purpose is served it goes back to the lender, along with any extracts made.
  injunctions:
    headings: [Specific Relief, Irreparable Harm]
    wordings:
      - Because a leak could injure the owner irreparably, @confidentiality is enforceable by restraining order, with no bond required.
      - Equity may intervene to stop an actual or imminent violation of @confidentiality, in addition to any award of damages.
  cumulative_remedies:
    headings: [Election of Remedies, Remedies Not Exclusive]
    wordings:
      - No remedy named here is exclusive unless so labeled, and choosing one is not an election against the rest.
      - Relief available at law, in equity and hereunder may be combined, within the bounds set by @exposure.
  legal_costs:
    headings: [Attorneys' Fees, Expenses of Suit]
    wordings:
      - The side that substantially prevails in litigation hereunder is to be reimbursed its attorneys' reasonable charges by the loser.
      - Win or lose, litigants pay their own attorneys, except where a statute or a sanction for frivolous conduct directs otherwise.
  supplier_indemnities:
    headings: [Third-Party Claims, Hold Harmless]
    wordings:
      - Should an outsider allege that anything furnished by $provider violates its intellectual property rights, $provider must hold $customer harmless from the resulting judgments, settlements and expenses. Alterations made by $customer are not covered.
      - $provider agrees to indemnify $customer and its officers against infringement suits over what $provider furnishes. $customer in turn agrees to indemnify $provider against suits over content that $customer had no right to hand over.
  defense_of_claims:
    headings: [Handling of Suits, Tender of Defense]
    wordings:
      - Indemnity is conditioned on timely tender of the suit, surrender of control over it, and reasonable cooperation. A compromise that binds the indemnitee to anything but money needs its approval.
      - Once a suit is tendered, the indemnitor must assume it with competent attorneys and report on its course. Failing that, the indemnitee may defend itself and recoup the expense.
  excluded_losses:
    headings: [Waiver of Consequential Damages, Remote Damages]
    wordings:
      - Lost profits, lost goodwill and other remote or exemplary damages are not recoverable by either side, except in cases of deliberate wrongdoing.
      - Recovery hereunder is confined to direct damages. Incidental and consequential harm is excluded however foreseeable, other than amounts owed to outsiders under an indemnity.
  no_implied_terms:
    headings: [Exclusion of Implied Terms, Express Warranties Only]
    wordings:
      - ALL WARRANTIES NOT SPELLED OUT HEREIN ARE EXCLUDED, WHETHER OF MERCHANTABILITY, SUITABILITY FOR ANY PURPOSE OR OTHERWISE.
      - Statute, trade usage and sales literature add nothing to the express warranties herein. IMPLIED TERMS AS TO MERCHANTABILITY OR FITNESS ARE EXCLUDED.
