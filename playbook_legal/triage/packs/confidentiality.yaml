format_version: 1
name: confidentiality
version: 1.0.0
tracked: figures
description: What a confidentiality agreement asks beyond secrecy, and what it leaves unguarded.
phrases:
  secrets: (confidential|proprietary) information|evaluation material*
  deal-talks: >-
    (possible|potential|proposed|contemplated|prospective) [_] [_] (acquisition|merger|investment|sale of the|purchase of)
    |(acquisition|purchase) of .. (equity|shares|stock|the business)|due diligence
rules:
- id: confidentiality.losses-made-good
  title: Every loss from a leak must be reimbursed
  severity: medium
  topic: remedies
  types: nda
  sides: recipient
  reason: The sum has no cap, and takes in costs and indirect losses that a court might not award.
  match:
  - (reimburse|compensate|make good) .. (any and all|all|any) .. (loss|losses|damages) & (breach*|disclos*|violat*)
  - (indemnified|indemnity) ... against .. (loss|losses|liabilities|damages|claims) & (breach*|disclos*)
  unless_anywhere: <we-must> <indemnify>
  fires: The Recipient shall keep the Discloser indemnified against all losses from a breach.
  quiet: The Discloser may claim damages for a breach.
- id: confidentiality.results-taken
  title: What the recipient develops goes to the other side
  severity: high
  topic: scope
  types: nda
  sides: recipient
  reason: An agreement to keep secrets also takes the recipient's own analysis, ideas or improvements, without payment.
  match:
  - (invention*|improvement*|derivative*|feedback|suggestions|intellectual property|modifications|discoveries) ... (developed|generated|made|created|conceived|derived|resulting|arising|based) ... (vest in|belong to|property of|owned by|assigned to) & !(nothing|remain|remains|each party s)
  - (feedback|suggestions) & (free to|may|right to|license to) .. (use|exploit) & (without|royalty free|any purpose)
  - (reports|analys*|notes|results|information) .. (developed|prepared|generated|derived|created) ... (vest in|belong to|be [the] [_] [_] [_] property of|owned by) & !(nothing|each party s)
  - (right title|rights title) ... (subsequently developed|derivative*|improvements) & !(nothing|no)
  unless_anywhere: <we-must> (assign|assigns) ... (right|rights|<ip>)
  fires: Any improvement derived from the information shall be the property of the Company.
  quiet: The information shall remain the property of the Company.
- id: confidentiality.inspection
  title: The discloser may look into the recipient's business
  severity: medium
  topic: remedies
  types: nda
  sides: recipient
  reason: The recipient's own premises, systems or projects are opened up on a suspicion, or on none.
  match:
  - (may|right to|entitled to|permit|allow) ... (audit|inspect) ... (premises|facilities|records|systems|compliance|books|offices)
  - (subject to|submit to) .. (audit|audits|inspection*) & (premises|facilities|records|compliance)
  - (supply|provide|furnish) ... (evidence|information) .. (establish|demonstrate|verify) & (compliance|not been used) & request
  fires: The Company may inspect the Recipient's premises at any time.
  quiet: The Recipient may inspect the samples.
- id: confidentiality.records-kept
  title: Copies and readers must be logged or kept apart
  severity: low
  topic: scope
  types: nda
  sides: recipient
  reason: Few businesses track each copy and each reader, so the recipient is soon in breach.
  match:
  - (keep|keeps|maintain|maintains) (a|an) [_] [_] [_] (record|log|list|register) of & (copy|copies|persons|individuals|representatives|employees|location|<secrets>)
  - (keep separate|segregate|commingle|co mingle) & information
  fires: Recipient shall keep a written record of each copy.
  quiet: Recipient shall keep each copy safe.
- id: confidentiality.exceptions-need-proof
  title: An exception applies only on documentary proof
  severity: low
  topic: scope
  types: nda
  sides: recipient
  reason: What the recipient already knew or worked out for itself is caught, unless it kept records that show so.
  match:
  - (prove*|demonstrate*|show|shown|establish*|evidenced|documented|substantiated) .. (written (record*|evidence|documentation)|documentary|clear and convincing|contemporaneous|competent (evidence|proof)) & (known|possession|independent*|public*|not apply|exception*)
  - (burden|onus) of (proof|proving|establishing|showing) & (recipient|receiving|exception*|exclusion*)
  fires: This does not apply to what Recipient can prove by written records that it already knew.
  quiet: This does not apply to what Recipient already knew.
- id: confidentiality.must-resist-orders
  title: The recipient must itself fight an order to disclose
  severity: low
  topic: disclosure
  types: nda
  sides: recipient
  reason: It bears the cost of protecting the other side's secrets in court, with no reimbursement.
  match: (shall|will|must|agrees to) [first] [promptly] [(use|make|exercise|take) .. (efforts|endeavours|steps) to] (oppose|resist|contest|quash|(obtain|seek) .. protective order) & (requir*|compel*|order*|subpoena*)
  unless_anywhere: (expense|cost) & (protective order|confidential treatment|resist*) & !own
  fires: If compelled to disclose, Recipient shall use its best efforts to obtain a protective order.
  quiet: If Recipient is compelled to disclose, the Company may seek a protective order.
- id: confidentiality.certified-purge
  title: Destruction must be sworn to, or done within days
  severity: low
  topic: return
  types: nda
  sides: recipient
  reason: No one can truthfully swear that every trace has gone from mail and backups, least of all at once.
  match:
  - (destroy*|destruction|erase*) & (affidavit|under oath|sworn|penalty of perjury|(certif*|statement|confirm*) ... (officer|officers|director|directors))
  - (return|destroy) & within (two|three|five|seven|2|3|5|7|24|48) [_] [business|working|calendar] (days|hours) & (information|material*|copies)
  unless_anywhere: backup*|back up|archiv*
  fires: Recipient shall destroy it, and have that certified by an officer.
  quiet: Recipient shall destroy it within thirty days.
- id: confidentiality.no-competing
  title: A confidentiality agreement bars competition
  severity: high
  topic: restrictions
  types: nda
  sides: recipient
  reason: The recipient gives up a line of business, whether or not it uses anything that it was told.
  match: <shall-not> ... (compete (with|against|in)|(engage|carry on|participate|own|operate|develop) ... (competes|competing|competitive|in competition))
  unless:
  - (use|using|utiliz*|exploit|disclose) .. (information|material*|it)
  - nothing|construed|prohibit*|restrict|preclude|prevent
  - (year|years|months) ... <afterwards>
  fires: Recipient shall not compete with the Company.
  quiet: Recipient shall not use the information to compete with the Company.
- id: confidentiality.introductions-barred
  title: Anyone who was introduced is out of reach
  severity: medium
  topic: restrictions
  types: nda
  sides: any
  reason: A later deal with a contact or a target needs consent or earns a commission, however it came about.
  match:
  - (not|neither) .... (contact|deal with|do business|transact*) .... introduced
  - <both-must-not> (circumvent|bypass) & !(security|technolog*|protection)
  - (liable for|pay) .. (commission|broker s fee|brokerage fee) & (violat*|breach*|circumvent*|interfer*|purchas*) & !(no|not be)
  fires: The parties will not deal with any person introduced by the other.
  quiet: The parties may deal with any person introduced by the other.
- id: confidentiality.signer-liable
  title: Whoever signs is personally liable
  severity: medium
  topic: remedies
  types: nda
  sides: recipient
  reason: An individual's own assets stand behind the company's promises.
  match: (personally (liable|responsible|bound|guarantee*)|(liable|responsible) ... personal capacity) & !(no|not|nothing)
  fires: The signatory is personally liable for any breach.
  quiet: The signatory is not personally liable.
- id: confidentiality.no-prior-knowledge
  title: No exception for what was already known
  severity: medium
  topic: scope
  types: nda
  sides: recipient
  reason: What the recipient knew before the talks becomes restricted once the other side repeats it.
  match: (public domain|publicly (known|available)|generally (known|available)) & (not (apply|include)|exclud*|except*|no obligation)
  missing:
  - (already|previously|prior|before|time of) & (known|knew|knows|knowledge|possess*|available|had|obtained|acquired|developed)
  - (rightfully|lawfully|independently) .. (known|possess*)
  proposal: These duties do not apply to information that was already known to the recipient.
  fires: Confidential Information excludes what is publicly known.
  quiet: Confidential Information excludes what is publicly known, and what Recipient already knew.
- id: confidentiality.arbitration
  title: Disputes under the NDA go to arbitration
  severity: low
  topic: disputes
  types: nda
  sides: any
  reason: Arbitration is slow and costly for stopping a leak or clearing a name. Check that the seat is one that this party can use.
  match:
  - (dispute*|controvers*|claim*) .... (settled|resolved|submitted|referred|determined|decided) ... arbitration
  - (dispute*|controvers*|claim*) .... be arbitrated
  fires: Any dispute shall be settled by arbitration in Geneva.
  quiet: Any dispute shall be settled by the courts of Geneva.
- id: confidentiality.leak-damages-limited
  title: The usual loss from a leak cannot be recovered
  severity: high
  topic: remedies
  types: nda
  sides: discloser
  reason: A leak costs profits and goodwill, which is just what the clause excludes.
  match: <not-liable> ... <consequential> & (either party|neither party|the parties|no party|recipient|receiving party) & !(except*|other than|disclosing party (shall|will)|accura*)
  fires: Neither party is liable for consequential damages.
  quiet: Except for a breach of confidence, neither party is liable for consequential damages.
- id: confidentiality.reverse-engineering-allowed
  title: Nothing forbids reverse engineering
  severity: medium
  topic: scope
  types: nda
  sides: discloser
  reason: Samples, prototypes or software may be taken apart, and what is learned claimed as independent work.
  match: (samples|prototype*|source code|object code) & (information|disclos*)
  missing: reverse*|decompil*|disassembl*|(analyze|analyse|analyzed|analysed)
  proposal: The recipient shall not reverse engineer, disassemble or analyze any sample, prototype or software.
  fires: Information includes samples.
  quiet: Information includes samples. Recipient shall not reverse engineer them.
- id: confidentiality.staff-unprotected
  title: Nothing stops a bidder from hiring the discloser's staff
  severity: medium
  topic: restrictions
  types: nda
  sides: discloser
  reason: A buyer or investor meets the key people, and can hire them in place of doing the deal.
  match:
  - <deal-talks>
  - acquiring .. (equity|shares|stock|the business)
  missing: (solicit*|hire|entice|recruit|induce|employ) & (employee*|staff|personnel|officer*|employment)
  proposal: For twelve (12) months the recipient shall not solicit the discloser's employees.
  fires: The Company will give Buyer information for a possible acquisition.
  quiet: The Company will give Buyer information for a possible acquisition. Buyer shall not solicit its employees.
- id: confidentiality.no-standstill
  title: Nothing stops the recipient from buying shares or bidding
  severity: medium
  topic: restrictions
  types: nda
  sides: discloser
  reason: A bidder that has seen inside information can go round the board.
  match: (securities laws|publicly traded|material non public|material nonpublic|insider trading) & (information|securities)
  missing:
  - standstill|tender offer|proxies
  - (acquire|purchase) ... securities & (month*|year*)
  proposal: For twelve (12) months the recipient shall not acquire the discloser's securities without its consent.
  fires: Buyer knows that the securities laws apply to the information.
  quiet: Buyer knows that the securities laws apply to the information. Buyer agrees to a standstill.
- id: confidentiality.free-to-compete
  title: The recipient stays free to build or back a rival
  severity: medium
  topic: restrictions
  types: nda
  sides: discloser
  reason: With no wall between those who saw the information and those who compete, misuse is hard to prove.
  match:
  - (nothing|not|no way) ... (prohibit*|restrict*|preclud*|prevent*|limit*|impair*) ... (develop*|invest*|acquir*|market*|engag*) & (compete|competes|competing|competitive|similar to)
  - (may|free to|right to) ... (develop*|engag*|pursu*|produc*) ... (compete|competes|competing|competitive) & (acknowledg*|understand*|agree*) & !(may not|shall not (use|develop|engage))
  fires: Nothing prevents Recipient from developing competing products.
  quiet: Recipient shall not develop competing products.
- id: confidentiality.term-from-signing
  title: Protection ends on a date counted from signing
  severity: medium
  topic: duration
  types: nda
  sides: discloser
  reason: What is disclosed late in the talks is protected only briefly.
  match: (obligations|held in confidence|keep .. confidential|agreement) ... (one|two|three|1|2|3|twelve|eighteen|12|18|24) [_] [_] (year|years|months) (from|after|following) the (effective date|date (hereof|of this agreement|first)) & (terminat*|expir*|continu*|remain|confiden*) & !solicit*
  unless_anywhere:
  - surviv*|thereafter & (year|years|obligation*)
  - (year|years) (from|after|following) .. (disclosure|receipt|terminat*|expir*)
  fires: The obligations expire two years from the date of this Agreement.
  quiet: The obligations expire two years from each disclosure.
- id: confidentiality.no-warning-of-orders
  title: Disclosure under compulsion needs no warning
  severity: medium
  topic: disclosure
  types: nda
  sides: discloser
  reason: The discloser loses its chance to object or to seek a protective order.
  match: (required|compelled|obliged) .. (law|court|order|subpoena) & disclos*
  missing: (notice|notif*|inform|informs|informed|advise*|consult*) & (law|laws|court|order|subpoena*|legal*|compel*|requirement*|such disclosure|so required)
  proposal: Before a disclosure that the law requires, the recipient shall give the discloser prompt notice.
  fires: Recipient may disclose what is required by law.
  quiet: Recipient may disclose what is required by law, after notice to the Company.
- id: confidentiality.use-unrestricted
  title: Only disclosure is barred, not use
  severity: high
  topic: scope
  types: nda
  sides: discloser
  reason: The recipient may exploit the information itself, so long as it tells no one.
  match: <secrets>
  missing: (use|used|using|utili*|exploit*) & (not|only|solely|no|neither|exclusively|never|limit*|restrict*|refrain)
  proposal: The recipient shall use the information only to evaluate the proposed dealings between the parties.
  fires: Recipient shall not disclose the Confidential Information.
  quiet: Recipient shall use the Confidential Information only for the Purpose.
