format_version: 1
name: licensing
version: 1.0.0
tracked: figures
description: Licenses of intellectual property, and confidentiality.
phrases:
  licence: license|licence
rules:
- id: licensing.improvements-assigned
  title: The licensee's improvements go to the licensor
  severity: high
  topic: ip
  types: commercial
  sides: licensee
  cuad: Ip Ownership Assignment
  reason: The licensee funds development that it will not own and may have to license back.
  match:
  - (licensee|distributor|reseller|franchisee) .. (assigns|shall assign|agrees to assign) ... (improvement*|modification*|enhancement*|derivative work*)
  - (improvement*|modification*|enhancement*|derivative work*) ... by (licensee|distributor|reseller|franchisee) ... (property of|owned by|belong to|vest in) & !(property of|owned by|belong to|vest in) (licensee|distributor|reseller|franchisee)
  redline:
    sentence: "{us} {shall} retain a perpetual, royalty-free license to use any improvement made by {us}."
    when:
    - <we-must> (assign|assigns) ... (improvement*|enhancement*|modification*)
    - (improvement*|enhancement*|modification*) ... by <us>
  fires:
  - Licensee hereby assigns to Licensor all improvements that it makes.
  - All improvements made by Licensee shall be owned by Licensor.
  quiet: Licensee owns all improvements that it makes.
- id: licensing.no-challenge
  title: The licensed rights may not be challenged
  severity: low
  types: license
  sides: licensee
  harms: subject
  cuad: Covenant Not To Sue
  reason: The party must go on honoring rights that may be invalid; for patents the promise is often unenforceable.
  match: <shall-not> ... (contest|challenge|attack|dispute) ... (validity|ownership) & (patent*|trademark*|mark|marks|intellectual property|copyright*)
  unless: provided|except
  redline:
    tracked: true
    proviso: except that {us} may do so in defense of a claim brought by {them}
    when: <we-must-not> (contest|challenge|attack|dispute)
  fires:
  - Licensee shall not challenge the validity of the Licensed Patents.
  - Distributor will not contest Supplier's ownership of the Trademarks.
  quiet: Licensee may challenge the validity of the Licensed Patents.
- id: licensing.revocable-license
  title: The license can be revoked at will
  severity: medium
  topic: termination
  types: commercial
  sides: licensee
  reason: A business built on the license can lose it on any day.
  match:
  - (<licence>) .. (may be revoked|is revocable) & (at any time|<sole-discretion>|for any reason)
  - <may> revoke .. <licence> & (at any time|<sole-discretion>|for any reason)
  - grants ... (a|limited|exclusive|transferable|nonexclusive|personal) revocable ... <licence>
  unless: trademark*|marks|marketing|demonstration
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not revoke this license while {agreement} remains in effect.
    when:
    - <they-must> (grants|grant)
    - <they-may> revoke
  fires: Licensor may revoke the license at any time.
  quiet: Licensor grants an irrevocable license.
- id: licensing.perpetual-free-exclusive
  title: Exclusive, perpetual and free license
  severity: high
  topic: ip
  types: commercial
  sides: licensor
  harms: subject
  cuad: Irrevocable Or Perpetual License
  reason: In substance this is a transfer of ownership, with no payment and no way back.
  match: grant* ... exclusive ... <licence> & (perpetual|irrevocable) & (royalty free|fully paid)
  unless: non exclusive|nonexclusive|co exclusive
  fires: Inventor grants Company an exclusive, perpetual, royalty-free license.
  quiet: Inventor grants Company a non-exclusive, perpetual, royalty-free license.
- id: licensing.free-sublicensing
  title: Sublicensing without control
  severity: low
  types: [license, collaboration, marketing]
  sides: provider
  harms: other
  topic: ip
  reason: The rights can reach competitors, through parties that the licensor cannot hold to account.
  match:
  - (<may> [grant] sublicens*|sublicensable) ... without .. (consent|approval) & third part*
  - <they-may> [assign or] sublicense & (third part*|any (person|party)) & !(consent|approval|affiliate*)
  - <we-must> (grants|grant) ... (sublicensable|with the right to (sublicense|grant sublicenses)) & !(non sublicensable|consent|approv*|only|solely|subject to|except)
  unless: not|no right
  redline:
    tracked: true
    sentence: "{them} {shall} ensure that each sublicense is in writing and consistent with {agreement}, and {shall} remain responsible for each sublicensee."
    unless_near: (responsible|liable) for|consistent with
  fires: Licensee may sublicense to any third party without Licensor's consent.
  quiet: Licensee may not sublicense to a third party without Licensor's consent.
- id: licensing.minimum-royalty
  title: Royalties are owed whatever the sales
  severity: medium
  topic: commitment
  types: [license, distribution, marketing, collaboration, franchise]
  sides: licensee
  one_way: true
  cuad: Minimum Commitment
  reason: The licensee pays even if the product fails or is delayed.
  match:
  - <shall> pay ... (minimum [annual|guaranteed|quarterly|monthly] royalt*|guaranteed [minimum] royalt*)
  - <we-must> (pay|guarantees) ... (minimum .. (royalt*|fee|fees|payment*|guarantee)|guaranteed .. (payment*|amount|minimum))
  - (minimum|guaranteed) [_] [_] (guarantee|royalty|royalties|monthly fee|annual fee) & <us> (shall|will|agrees to) pay
  fires: Licensee shall pay a minimum annual royalty of $100,000.
  quiet: Licensee shall pay a royalty of 4% of Net Sales.
- id: licensing.royalty-after-expiry
  title: Royalties continue after the patents expire
  severity: high
  types: [license, collaboration]
  sides: licensee
  reason: In the United States a royalty for use after expiry is unenforceable unless it steps down.
  match: royalt* ... (continue*|payable|due) ... (notwithstanding|regardless of|even (if|after)|despite) .. (expir*|invalid*) & patent*
  unless: reduc*
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to pay more than half of the royalty in any country in which no valid patent claim covers the product.
  fires: Royalties continue notwithstanding the expiration of the Patents.
  quiet: Royalties end on the expiration of the Patents.
- id: licensing.infringement-disclaimed
  title: No assurance that the licensed rights can be used
  severity: medium
  topic: warranty
  types: [license, collaboration]
  sides: licensee
  reason: The licensee pays for rights whose use may infringe someone else's.
  match: (disclaims|makes no) ... (warrant*|representation*) .... (non infringement|noninfringement|not infringe)
  unless_anywhere:
  - (indemn*|defend) & infring*
  - (warrants|represents) ... infring*
  redline:
    sentence: Notwithstanding the foregoing, {them} warrants that it knows of no claim that the licensed rights infringe the rights of any third party.
    when: <them> [_] [_] (disclaims|makes no|does not)
    unless_anywhere: knowledge ... infring*
  fires: Licensor disclaims any warranty of non-infringement.
  quiet: Licensor warrants that the Software does not infringe.
- id: licensing.first-refusal
  title: They must be offered a deal first
  severity: medium
  topic: restrictions
  types: commercial
  one_way: true
  cuad: Rofr/Rofo/Rofn
  reason: Our side must go to the holder before it deals with anyone else, which delays deals and deters other bidders.
  match:
  - (<them> [shall|will] (have|has)|grants [to] <them>|<them> (is|be) granted) [a|an|the] [exclusive] (right of first (refusal|offer|negotiation)|first (right|option) to (purchase|acquire|negotiate|license))
  - <we-must> (give|offer|grant) <them> .. (first right|right of first)
  - <them> (shall|will) have the right .. right of first refusal
  - (right of first (refusal|offer|negotiation)|first right (of refusal|to (purchase|acquire|negotiate))) & <them> (shall|will) (have|be (entitled|given|granted)) & !<us> (shall|will) have
  - <we-must> (first offer|offer .. first) ... <them>
  - <we-must> (grants|grant) ... (option|right) to (purchase|acquire|buy) ... (shares|stock|equity|business|assets|interest)
  - <they-may> (match|meet) .. (offer|terms|proposal|bid) & third part*
  - <we-must> first (notify|offer|present) <them> & (right of first|first refusal|elect*|negotiate)
  redline:
    sentence: "{their} right {shall} lapse for a transaction if it is not exercised within fifteen (15) days after notice of the terms."
    when:
    - <them> (shall have|has|will have) .. right of first
    - grants [to] <them> .. right of first
    unless_near: day|days
  fires: Distributor shall have a right of first refusal over new products.
  quiet: Distributor shall have no right of first refusal.
- id: licensing.residuals
  title: Remembered information may be used freely
  severity: medium
  topic: scope
  types: [commercial, nda]
  sides: discloser
  reason: Anything that the recipient's staff can recall escapes the duty of confidence.
  match: (unaided (memory|memories)|residuals|residual (information|knowledge)) & (free to use|may use|right to use|(not|nothing) ... (restrict*|prohibit*|prevent*|limit*) ... use)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not use any trade secret or personal data of {us}, or any information memorized on purpose.
  fires: Recipient is free to use information retained in the unaided memory of its staff.
  quiet: Recipient shall not use information retained in unaided memory.
- id: licensing.short-confidentiality
  title: Confidentiality ends within two years
  severity: medium
  topic: duration
  types: [commercial, nda]
  sides: discloser
  reason: Information that is still valuable becomes free to use, and trade secret status can be lost.
  match:
  - (obligation*|duty|duties) ... (for|expire*|terminate*) [a period of] {<period>} (after|from|following) & (confidential*|non disclosure)
  - agreement ... (last|continue|remain|bind) ... (for|duration of) [a period of] {<period>} & confidential* & !(surviv*|thereafter)
  unless: solicit*
  threshold: {below: 24 months}
  redline:
    replace: three (3) years
    unless: <mutual>|each other
  fires: The confidentiality obligations continue for one (1) year after disclosure.
  quiet: The confidentiality obligations continue for five (5) years after disclosure.
- id: licensing.endless-confidentiality
  title: Confidentiality never ends
  severity: low
  topic: duration
  types: [commercial, nda]
  sides: recipient
  reason: The recipient must track and guard stale information for ever.
  match:
  - (obligation*|duty|duties) ... (in perpetuity|indefinitely|perpetual|without limit* (in|of) time) & confidential*
  - (obligation*|agreement|undertaking*) .. (continue|survive|remain) ... (indefinitely|in perpetuity|perpetual*|without limit*) & (confidential*|hereunder)
  - (protect|keep|hold|maintain) ... information .... (indefinitely|in perpetuity)
  - (remain*|continue*|surviv*|binding|in force) ... (perpetual*|in perpetuity|indefinite*|forever|unlimited (period|time|duration)|no expir*) & (agreement|obligation*|undertaking*) & (confiden*|disclos*|information|materials) & !(license|licence)
  - (obligation*|protect) ... (as|so) long as ... (remains|is) .. confidential
  unless: trade secret*
  redline:
    proviso: except that, for information that is not a trade secret, those obligations end five (5) years after disclosure
    when: obligation*|duty|duties|protect|keep|hold
    unless: years|long as
  fires: The confidentiality obligations continue in perpetuity.
  quiet: The confidentiality obligations for trade secrets continue in perpetuity.
- id: licensing.marking-required
  title: Only marked information is protected
  severity: low
  topic: scope
  types: [commercial, nda]
  sides: discloser
  reason: Anything shared in a meeting or without a legend loses protection.
  match:
  - confidential information & (only if|must be|provided (that|it)) .. (marked|labeled|labelled|designated|reduced to writing)
  - (confidential|proprietary) information & (means|mean|defined) ... (marked|labeled|labelled|identified|designated) .. (confidential|proprietary) & !(or .. (that|which|should)|including)
  - oral* & (reduce*|confirm*|summari*) .. writing & within <period> & (confidential|proprietary)
  unless: reasonabl* ... (underst*|know*|consider*)|whether or not|nature
  unless_anywhere: whether or not .. (marked|designated|identified)|reasonabl* .. (understood|understand|be considered)
  redline:
    sentence: Information is also protected, marked or not, if a reasonable person would understand it to be confidential.
  fires: Information is Confidential Information only if it is marked as such.
  quiet: Information is Confidential Information whether or not it is marked.
- id: licensing.no-confidentiality-exceptions
  title: No exception for public information
  severity: medium
  topic: scope
  types: nda
  sides: recipient
  reason: The recipient is bound even for what everyone already knows.
  match: confidential information|proprietary information
  missing: public*|generally (known|available)|already known
  proposal: These obligations do not apply to information that is public, already known to the recipient, independently developed, or lawfully received from another.
  fires: Recipient shall protect all Confidential Information.
  quiet: Confidential Information excludes what is publicly known.
- id: licensing.no-compelled-disclosure
  title: No exception for disclosure required by law
  severity: medium
  topic: disclosure
  types: nda
  sides: recipient
  reason: The recipient must choose between a subpoena and a breach.
  match: confidential information|proprietary information
  missing:
  - (requir*|compel*|order*|oblig*|request*) & (law|laws|court|legal*|government*|regulat*|judicial) & disclos*
  - subpoena*|court order|legal process|(required|compelled) by .. law
  - court .. proceeding* & disclos*
  proposal: The recipient may disclose information as the law requires, after giving the discloser prompt notice where that is lawful.
  fires: Recipient shall protect all Confidential Information.
  quiet: Recipient may disclose Confidential Information as required by law.
- id: licensing.no-return-of-information
  title: No duty to return or destroy information
  severity: low
  topic: return
  types: nda
  sides: discloser
  reason: Copies stay with the recipient after the talks end.
  match: confidential information|proprietary information
  missing: return*|destroy*|destruction|deliver*|surrender*|eras*|delet*
  proposal: On request the recipient will return or destroy all confidential information and confirm that it has done so.
  fires: Recipient shall protect all Confidential Information.
  quiet: Recipient shall return all Confidential Information on request.
- id: licensing.no-independent-development
  title: No exception for what is developed independently
  severity: medium
  topic: scope
  types: nda
  sides: recipient
  reason: The recipient's own later work can be claimed as a misuse of the information.
  match: confidential information|proprietary information|evaluation material*
  missing:
  - independent* & (develop*|acquir*|creat*|conceiv*|deriv*)
  - develop* ... without .. (use|reference|access|reliance)
  proposal: These duties do not apply to information that the recipient develops independently.
  fires: Recipient shall protect the Confidential Information.
  quiet: Confidential Information excludes what Recipient develops independently.
- id: licensing.no-end-date
  title: The duties have no end date
  severity: medium
  topic: duration
  types: nda
  sides: recipient
  reason: The recipient must track and guard the information long after it has lost its value.
  match: confidential information|proprietary information|evaluation material*
  missing:
  - (<period>|anniversary) & (year|years|months|anniversary) & (terminat*|expir*|surviv*|continu*|remain*|term|period|force|effect) & !solicit*
  - in perpetuity|indefinitely|perpetual
  proposal: The recipient's duties expire three (3) years after the date of {agreement}.
  fires: Recipient shall protect the Confidential Information.
  quiet: Recipient shall protect the Confidential Information for a period of three years.
- id: licensing.no-retained-copies
  title: Every copy must go, backups included
  severity: low
  topic: return
  types: nda
  sides: recipient
  reason: Backups and records that the law requires cannot be purged, so the recipient is bound to be in breach.
  match:
  - (return|destroy|deliver) & (all|any) ... (copies|notes|reproductions) & (request|demand|terminat*)
  - (return|destroy) ... (material*|information|documents) & (request|demand|terminat*)
  - (returned|destroyed) & (copies|materials|documents|information) & (request|demand|terminat*|conclusion)
  missing:
  - (may|entitled to|permitted to|except|right to|allowed to) ... (retain|retained|keep .. (copy|copies)) & !not retained
  - archival|archiving|archive (copy|copies|purposes|systems)|backup*|back up|copies retained
  proposal: The recipient may keep backup copies, and copies that the law requires, which stay confidential.
  fires: On request, Recipient shall return all documents and copies.
  quiet: On request, Recipient shall return all documents and copies, except routine backups.
- id: licensing.liable-for-representatives
  title: The recipient answers for its advisers' breaches
  severity: low
  topic: remedies
  types: nda
  sides: recipient
  reason: It guarantees the conduct of people whom it does not control, even those bound directly.
  match:
  - (responsible|liable) .. for (any|all) ... (breach*|act*|disclosure*|violation*|failure|loss*) ... (representative*|advis*|affiliate*|agents)
  - (responsible|liable|accountable) .. for ... (breach*|violation*|failure|disclosure*|acts) ... (by|of) ... (<helpers>|such (persons|parties)|parties in) & !(not be|no|neither|nor)
  - (responsible|liable) for .. (compliance|act*|action*) ... (<helpers>|as if) & !(not be|no|neither|nor)
  - (breach*|violation*|disclosure*) .. by ... <helpers> ... (deemed|treated as|considered|constitute*) .. breach
  - (responsible|liable|responsibility) for (its|their|your) .. <helpers> .. (breach*|compliance|act*|disclosure*)
  fires:
  - Recipient shall be responsible for any breach by its Representatives.
  - The Buyer will be held accountable for any violation committed by its advisers.
  quiet: Recipient shall tell its Representatives of this Agreement.
- id: licensing.non-circumvention
  title: Dealings with the other side's contacts are barred
  severity: medium
  topic: restrictions
  types: [nda, commercial]
  one_way: true
  reason: Ordinary business with people whom this party may already know becomes a breach.
  match:
  - <we-must-not> (circumvent|bypass|(contact|approach|communicate with) ... (companies|persons|customers|suppliers|employees|tenants|lenders|landlords)) & !(security|technolog*|protection)
  - <we-must-not> (do business|solicit|contact|deal) .... circumvent*
  - <we-must-not> (contact|communicate|approach|initiate .. contact*) ... (owner*|staff|employee*|customer*|supplier*|officer*|landlord*) & (without|unless|except) & !(confidential information|disclose)
  fires: Buyer shall not contact the Company's customers or suppliers.
  quiet: Buyer may contact the Company's customers.
- id: licensing.no-duty-to-enforce
  title: The licensor need not stop infringers
  severity: medium
  topic: ip
  types: [license, franchise, distribution]
  sides: licensee
  reason: The licensee pays for rights that others may use for nothing, and may not sue them itself.
  match:
  - <they-need-not> (enforce|prosecute|initiate|bring|institute|take any) ... (action*|suit*|proceeding*|patent*|infring*) & (infring*|such action)
  - <they-may> but not the obligation to ... (action*|suit*|proceeding*|prosecute|enforce) & infring*
  - <they-may> (determine|decide) .. whether .. (action*|suit*|proceeding*|prosecute|enforce) & infring*
  - <they-may> (sole|exclusive) (right|discretion) ... (bring|institute|enforce|prosecute|determine|take) ... (action*|suit*|proceeding*|infring*) & !(defen*|indemni*)
  unless_anywhere: <we-may> (bring|institute|enforce|initiate|prosecute) ... (action*|suit*|infring*)
  fires: Licensor has no obligation to bring any action against an infringer.
  quiet: Licensor shall bring an action against any infringer.
- id: licensing.everything-confidential
  title: Everything disclosed is confidential, marked or not
  severity: low
  topic: scope
  types: nda
  sides: recipient
  reason: The recipient cannot tell what it must protect, so any use of what it heard is a risk.
  match:
  - (confidential|proprietary) information & (whether or not|regardless of whether) .. (marked|designated|identified|labeled|labelled) & !reasonabl*
  - (confidential|proprietary) information & (means|mean|include*|refers|encompass*) .. (any and all|all|any) [_] [_] information & (oral*|form|relating|concerning|regarding) & !(reasonabl*|marked|designated|identified|labeled|not include|confidential or proprietary nature|means all confidential)
  - all information ... (considered|deemed|treated as) .. confidential & !(reasonabl*|marked|designated)
  - (confidential|proprietary|evaluation) (information|material*) & (before or after|prior to or after|before on or after|prior to on or after) the (date|effective)
  fires:
  - Confidential Information means all information, whether or not marked as confidential.
  - "\"Confidential Information\" means all information concerning the Company, in any form."
  quiet: Confidential Information means information that is marked as confidential.
- id: licensing.standstill
  title: A standstill bars any bid or share purchase
  severity: medium
  topic: restrictions
  types: nda
  sides: recipient
  reason: The recipient is shut out of the company's shares and of any contest for it, even once others bid.
  match:
  - <shall-not> .... (acquire|offer to acquire|purchase) ... (securities|voting) & (month*|year*) & (tender|proxies|merger|standstill)
  - <we-must-not> (acquire|purchase|offer|propose) ... (securities|voting|equity) & (month*|year*|standstill)
  fires: For two years Recipient shall not acquire any securities of the Company or solicit proxies.
  quiet: Recipient may acquire securities of the Company.
- id: licensing.nda-non-solicit
  title: A confidentiality agreement restricts hiring
  severity: medium
  topic: restrictions
  types: nda
  even_if_mutual: true
  reason: A duty of secrecy comes with a restraint on recruiting that binds the whole business, long after talks end.
  match:
  - <both> .... (not|neither) .... (solicit|entice|induce|hire|recruit) ... (employee*|personnel|staff) & (month*|year*)
  - <we-must-not> (solicit|entice|induce|hire|recruit|employ) ... (employee*|personnel|staff|officer*) & !<them>
  unless_anywhere: general (solicitation*|advertis*)
  fires: Each party agrees that for 12 months it will not solicit any employee of the other.
  quiet: Each party agrees that it will tell its employees of this Agreement.
- id: licensing.long-confidentiality
  title: The duties last five years or more
  severity: low
  topic: duration
  types: nda
  sides: recipient
  reason: Business information is stale long before then, and the recipient must track it all the while.
  match:
  - (period of|for|until) (five|seven|ten|fifteen|twenty|5|7|10) [<digits>|five|seven|ten] years & (confiden*|obligation*|surviv*)
  - (five|six|seven|ten|fifteen|twenty|5|6|7|10) [<digits>|five|seven|ten] years (from|after|following|thereafter) & (confiden*|obligation*|surviv*|agreement)
  - (period of|for) (five|seven|ten|5|7|10) [<digits>] years & (in force|in effect|remain|term)
  fires: Recipient shall keep it confidential for five (5) years.
  quiet: Recipient shall keep it confidential for two (2) years.
- id: licensing.harm-conceded
  title: Irreparable harm is conceded in advance
  severity: low
  topic: remedies
  types: [nda, employment]
  sides: [recipient, employee]
  reason: The other side is entitled to an injunction without having to show harm, or that damages would not do.
  match:
  - (entitled to|right to|consent* to) [obtain|the entry of|have] [an|a] [_] [_] [_] (injunct*|specific performance|equitable relief) & !(seek*|apply|without .. (bond|security|posting))
  - (will|would|shall) (cause|result in|suffer) .. irreparabl*
  fires: Any breach will cause irreparable harm to the Company.
  quiet: A breach may cause irreparable harm, and the Company may seek an injunction.
- id: licensing.information-unwarranted
  title: The discloser answers for nothing that it discloses
  severity: low
  topic: remedies
  types: nda
  sides: recipient
  reason: The recipient relies on the information at its own risk, even if it is false or was not the discloser's to give.
  match:
  - (no|not|neither|nor|without) ... (representation*|warrant*) ... (accura*|complete*)
  - (information|material*) .. (provided|disclosed|furnished|supplied) [on an] as is
  - <not-liable> ... (use of|reliance (on|upon)) .. (information|material*)
  - (no|neither) .. warrant* ... information & !(authority|no license)
  fires: The Company makes no warranty as to the accuracy of the information.
  quiet: The Company warrants that it may disclose the information.
- id: licensing.one-way-nda
  title: Only one side's information is protected by the NDA
  severity: medium
  topic: scope
  types: nda
  sides: recipient
  reason: Whatever the recipient shares in the same talks, and its own interest in them, can be used or published.
  match: (<shall>|<shall-not>) ... (disclose|confidential|confidence)
  missing:
  - mutual [non] (disclosure|nondisclosure|confidential*)|bilateral|reciprocal|two way
  - (each party|either party|neither party|both parties|one party|each of the parties|a party|the party|the parties) ... (disclos*|receiv*|provide|exchang*) & (the other|each other|another|exchang*|as the case may be)
  - (other party s|each other s|each party s) .. (confidential|proprietary|information)
  - (each party|either party|neither party|both parties|a party|the party) .. (disclos*|receiv*) .. information
  proposal: The obligations in {agreement} protect each party's information alike.
  fires: Recipient shall not disclose the information.
  quiet: Each party shall not disclose the other party's information.
- id: licensing.no-sharing-with-advisers
  title: Advisers may not be told
  severity: medium
  topic: scope
  types: nda
  sides: recipient
  reason: Showing the information to its own lawyers, accountants or lenders would put the recipient in breach.
  match: <shall-not> ... (disclose|disclosed|divulge|reveal|communicate)
  missing: (advisor*|adviser*|consultant*|attorneys|lawyers|accountant*|auditor*|contractors|agents|authorized persons) & (disclos*|access|representatives|need) & !(fees|violat*|breach*|liable)
  proposal: The recipient may disclose the information to its professional advisers who need to know it.
  fires: Recipient shall not disclose the information to anyone.
  quiet: Recipient shall not disclose the information except to its advisers.
- id: licensing.signed-undertakings
  title: Each person who is told must first sign
  severity: low
  topic: scope
  types: nda
  sides: recipient
  reason: Collecting signatures from staff and advisers is slow, and each one missed is a breach.
  match:
  - (<helpers>|individuals|persons|recipients) ... (sign|signed|execute|executed|agree* in writing) ... (agreement|undertaking*|certificate|acknowledg*|bound) & (disclos*|access|communicat*) & !(duly authorized|witness)
  - (third part*|<helpers>) ... (required to (sign|execute)|obligated by written agreement)
  fires: It may be disclosed only to employees who have signed a like agreement.
  quiet: It may be disclosed only to employees who are told that it is confidential.
- id: licensing.highest-care
  title: More than reasonable care is promised
  severity: low
  topic: scope
  types: nda
  sides: recipient
  reason: Any leak shows that some precaution was not taken, so the duty is close to a guarantee.
  match: (use|take|exercise|using|employ) .. (best (efforts|endeavours|endeavors)|all necessary (precautions|measures|steps)|all (precautions|measures|steps) necessary|(highest|utmost) (degree|standard|care)) & (confidential*|disclos*|secre*) & !(reasonable best|protective order|confidential treatment)
  fires: Recipient shall take all necessary precautions to keep it confidential.
  quiet: Recipient shall take reasonable precautions to keep it confidential.
- id: licensing.mutual-leak-indemnity
  title: A leak is indemnified without limit
  severity: medium
  topic: remedies
  types: nda
  sides: recipient
  even_if_mutual: true
  reason: An indemnity covers losses and legal costs that damages would not, and it has no cap.
  match:
  - <both-must> <indemnify>
  - <we-must> (liable|responsible|compensate) .. (all|any) .. (damage*|loss*) & (breach*|disclos*|violat*)
  fires: Each party shall indemnify the other against any loss from a breach.
  quiet: Neither party shall indemnify the other.
- id: licensing.loser-pays
  title: The loser pays the costs of enforcing the NDA
  severity: low
  topic: remedies
  types: nda
  sides: recipient
  reason: It is the recipient that is sued under an NDA, so the clause adds to its exposure above all.
  match: (prevailing|successful) (party|parties) & (<legal-fees>|costs)
  fires: The prevailing party shall recover its attorneys' fees.
  quiet: Each party shall bear its own attorneys' fees.
- id: licensing.opinion-before-disclosure
  title: A legal opinion is needed before obeying the law
  severity: low
  topic: disclosure
  types: nda
  sides: recipient
  reason: A subpoena or a regulator's request may not leave time for a formal opinion.
  match: (written opinion|in writing an opinion|opinion of [its] [outside] [legal] counsel) & (compel*|requir*|must) & disclos*
  fires: It may disclose only what, in the written opinion of counsel, it is compelled to.
  quiet: It may disclose what it is compelled to.
- id: licensing.trade-secrets-expire
  title: Trade secrets lose protection when the term ends
  severity: medium
  topic: duration
  types: nda
  sides: discloser
  reason: A fixed end date, with no exception, can be read as consent to the use of a trade secret afterwards.
  match: (obligation*|agreement|term) ... (expire*|terminate*|continue|remain|survive|be) ... <period> & (year|years|months) & !solicit*
  missing:
  - trade secret* & (long as|until|indefinite*|perpetu*|surviv*|continu*)
  - in perpetuity|indefinitely
  proposal: A trade secret stays protected for as long as it remains a trade secret.
  fires: The obligations shall expire two years after disclosure.
  quiet: The obligations shall expire two years after disclosure. A trade secret is protected as long as it is one.
- id: licensing.no-injunction
  title: Nothing is said of an injunction
  severity: low
  topic: remedies
  types: nda
  sides: discloser
  reason: Damages seldom mend a leak, and a court is slower to stop one where the contract is silent.
  match: confidential information|proprietary information|evaluation material*
  missing: injunct*|equitable|specific performance|interdict
  proposal: The discloser may seek an injunction against any actual or threatened breach.
  fires: Recipient shall protect the Confidential Information.
  quiet: Recipient shall protect the Confidential Information. Discloser may seek an injunction.
- id: licensing.no-notice-of-leaks
  title: A leak need not be reported
  severity: low
  topic: remedies
  types: nda
  sides: discloser
  reason: The discloser cannot contain a loss that it does not hear of.
  match: confidential information|proprietary information|evaluation material*
  missing: (notif*|notice|inform|advise|report) & (unauthori*|breach*|loss|misuse|misappropriat*|violation) & (aware|discover*|learn*|promptly|immediately)
  proposal: The recipient shall promptly notify the discloser of any unauthorized use or disclosure.
  fires: Recipient shall protect the Confidential Information.
  quiet: Recipient shall protect the Confidential Information, and promptly report any unauthorized use.
- id: licensing.no-answer-for-representatives
  title: The recipient does not answer for those whom it tells
  severity: medium
  topic: remedies
  types: nda
  sides: discloser
  reason: The discloser has no contract with those people, and so no claim when one of them leaks.
  match: (disclos*|access) ... <helpers> & (need|may|except|only)
  missing:
  - (responsible|liable|accountable|responsibility) & (<helpers>|such persons|as if) & !(accura*|complete*|<not-liable>)
  - (ensure|cause|procure|assure) ... (<helpers>|such persons) ... (compl*|abide|observe|bound)
  proposal: The recipient is responsible for any breach by its representatives.
  fires: Recipient may disclose it to its advisers.
  quiet: Recipient may disclose it to its advisers, and is liable for their breaches.
- id: licensing.wide-circle
  title: The information may go to financiers and partners
  severity: medium
  topic: scope
  types: nda
  sides: discloser
  reason: Outsiders whom the discloser has not approved, and who may back its competitors, can be told.
  match: (financing sources|co investors|investors|lenders|joint venture partners|portfolio companies) & (may disclose|representatives) & !(without .. consent|not include|prior .. consent)
  fires: Buyer may disclose it to its advisers and financing sources.
  quiet: Buyer may disclose it to its advisers.
- id: licensing.copies-kept
  title: The recipient may keep copies
  severity: low
  topic: return
  types: nda
  sides: discloser
  reason: Copies that are kept can outlast the duty to protect them.
  match: (may|entitled to|permitted to) (retain|keep) .. (copy|copies|portion)
  unless_anywhere: (retain*|kept|copy|copies) ... (remain|continue*) .. (subject|bound|confidential*)
  fires: Recipient may retain one copy for its files.
  quiet: Recipient may retain one copy, and that copy shall remain subject to this Agreement.
- id: licensing.no-bond
  title: An injunction needs no bond or proof of loss
  severity: low
  topic: remedies
  types: nda
  sides: recipient
  reason: The recipient loses the usual checks on an injunction that is wrongly sought.
  match:
  - (injunct*|equitable relief|specific performance) .... without ... (bond|(prov*|proof|showing) .. damage*)
  - waive* .. (requirement|need) .. bond
  unless_anywhere: <they-may> (injunct*|equitable relief|specific performance) ... without ... (bond|security) & !<both>
  fires: Each party may seek an injunction without proof of actual damages.
  quiet: Each party may seek an injunction.
- id: licensing.penalty-for-a-leak
  title: A fixed sum is owed for each leak
  severity: high
  topic: remedies
  types: nda
  sides: recipient
  reason: The sum is due with no proof of loss, however slight the disclosure.
  match: liquidated damage*|contractual (penalty|fine)|(penalty|fine) (of|in the (amount|sum)) & (pay*|entitle*|liable|amount|sum)
  fires: Recipient shall pay liquidated damages of $50,000 for each breach.
  quiet: Recipient shall pay the damages that a court awards.
- id: licensing.source-code-on-demand
  title: They can call for our source code
  severity: medium
  topic: ip
  types: commercial
  sides: provider
  one_way: true
  reason: Once handed over, the code cannot be taken back, and no escrow agent tests the demand.
  match:
  - <we-must> (deliver|provide|release|furnish) ... source code & <them>
  - <they-may> (obtain|receive|access|request) ... source code
  unless:
  - not (include|entitle*)|exclud*|no right|other than|return
  - (after|upon) .. payment
  - escrow
  fires: Licensor shall deliver the source code to Licensee on request.
  quiet: Licensor shall not deliver the source code to Licensee.
- id: licensing.no-minimum-return
  title: Royalties with no minimum
  severity: medium
  topic: commitment
  types: [license, distribution, marketing, services]
  sides: provider
  reason: Our side earns only on what the other side chooses to sell, and nothing sets a floor.
  match: <they-must> (pay|remit) ... (royalt*|revenue shar*|(%|percent) of .. (net|gross) (sales|revenue*|receipts))
  missing: (minimum*|guarantee*) .. (royalt*|payment*|fee|fees|sales|purchase*|revenue*|amount*|quantit*|order*)|quota*|annual fee|monthly fee|advance against|upfront|up front
  proposal: For each year, {them} {shall} pay {us} a minimum royalty of [amount], against which earned royalties are credited.
  fires: Licensee shall pay Licensor a royalty of 5% of Net Sales.
  quiet: Licensee shall pay Licensor a royalty of 5% of Net Sales. The minimum royalty is $50,000 a year.
- id: licensing.use-stops-at-once
  title: Use must stop as soon as the license ends
  severity: low
  topic: termination
  types: [license, franchise]
  sides: licensee
  one_way: true
  reason: There is no time to sell stock, rebrand or move to something else.
  match: <we-must> (immediately|forthwith) .. .. (cease|discontinue|stop) .. (use|using|manufactur*|sell*) & (terminat*|expir*)
  unless: confidential*
  unless_anywhere: sell off|wind down|phase out|transition period|(dispose of|sell) ... (inventory|stock|on hand)
  fires: On termination, Licensee shall immediately cease all use of the Marks.
  quiet: On termination, Licensee shall immediately cease all use of the Marks, save in the sell-off period.
- id: licensing.rights-withdrawn
  title: They may withdraw what is licensed
  severity: medium
  topic: changes
  types: [license, distribution, marketing]
  sides: customer
  one_way: true
  reason: Our side may pay the same for less, and lose what it has spent on the withdrawn part.
  match: <they-may> (withdraw|remove|substitute|discontinue) .. (title*|program*|content|propert*|marks|trademark*|licensed) & !(<us> s content|<slip>|infring*|illegal|unlawful|offen*)
  fires: Licensor may withdraw any Title from Licensee on notice.
  quiet: Licensor may not withdraw any Title from Licensee.
