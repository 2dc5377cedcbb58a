format_version: 1
name: general
version: 1.0.0
tracked: figures
description: Terms that any commercial contract may have.
phrases:
  fault: gross negligence|grossly negligent|willful*|wilful*|fraud*|intentional*
  breach: breach|breaches|default|defaults
rules:
- id: general.unilateral-amendment
  title: Terms can be changed by one side
  severity: high
  topic: changes
  types: [commercial, nda, lease]
  harms: other
  reason: A party that can rewrite the terms alone is not bound by them, and the other cannot price what it has agreed to.
  match:
  - <may> .. (amend|modify|change|revise|update) .. (this agreement|these terms|the terms [and conditions] of this|the terms (at|from|by)) & (at any time|from time to time|<sole-discretion>|<without-notice>|by posting|unilateral*|notice)
  - <they-may> <alter> .. (<agreement>|terms|schedule*|exhibit*) & <freely> & !(<fees>|address)
  - <they-may> <alter> [or _] [the|any] (terms and conditions|terms of|<agreement>) & (notice|notif*|discretion) & !(<fees>|address|credit|payment terms)
  - (<agreement>|terms|schedule*|exhibit*) .. may be <altered> .. by <them> & <freely> & !(<fees>|address)
  - <they-may> <alter> .. (commission*|compensation|royalty|discount) (rate*|schedule*|plan*|structure) & (<freely>|notice) & !(mutual*|agree|agreed)
  unless: mutual*|parties|signed|consent|agreed|written agreement|board|committee|either party|address
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} obtain {our} written agreement before any such change takes effect.
    when: <they-may> <alter> .. (this agreement|these terms|the terms (at|from|by))
    unless: (or|and) <them> may
  fires:
  - Provider may amend this Agreement at any time by posting a new version.
  - We reserve the right to modify these Terms at any time, and your continued use constitutes acceptance.
  - Vendor may, in its sole discretion, update the terms of this Agreement by giving notice to Customer.
  quiet: The parties may amend this Agreement at any time in a signed writing.
- id: general.consent-at-discretion
  title: Consent may be refused for any reason
  severity: medium
  types: [commercial, lease, loan]
  reason: A consent that can be refused at will is a veto, and can be sold for a concession.
  match:
  - (consent|approval) ... (in|at) <them> s {<sole-discretion>}
  - (<them> s .. (consent|approval)|(consent|approval) (of|from|by) <them>) ... (in|at) (its|their) {<sole-discretion>}
  - <they-may> (withhold|refuse|deny) .. (consent|approval) .. (in|at) .. {<sole-discretion>}
  - (consent|approval) .. may be (withheld|refused|denied|granted or withheld) ... (<at-will>|<sole-discretion>) & <them> & !<both>
  unless:
  - not [be] unreasonably
  - may be waived
  redline:
    tracked: true
    replace: reasonable discretion
    when: (consent|approval|approve) ... discretion & !(or|and) withdraw & (withh*|den*|refus*|grant*|given|(consent|approval) .. (in|at) .. discretion)
    unless: any reason|no reason|arbitrar*|unreasonabl*
  fires:
  - Buyer needs Seller's consent, which may be withheld in Seller's sole and absolute discretion.
  - Any sublease is subject to Landlord's approval, in Landlord's sole discretion.
  quiet: Consent shall not be unreasonably withheld.
- id: general.conclusive-determination
  title: One side's determination is final
  severity: medium
  types: [commercial, lease, loan]
  reason: A party that judges its own case removes the other's right to dispute an error.
  match:
  - (<them> s [_] (determination*|decision*|calculation*|statement*|records|measurement*)|(determination*|decision*|calculation*|records) .. (of|by) <them>) .. .. (shall|will|is|are) [be] [deemed] (final|conclusive|binding)
  - <we-must> (accept|be bound by) <them> s [_] (measurement*|determination*|calculation*|records|count*)
  - <them> .. (right|power) (of|to) [the] final interpretation
  unless: arbitra*|expert|independent|manifest error
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {us} may dispute any such decision or determination that is mistaken or not made in good faith.
    when: determination*|decision*|calculation*
    unless: binding (upon|on) ~<us> _
  fires: Vendor's determination of the amount due shall be final and binding.
  quiet: The arbitrator's decision shall be final and binding.
- id: general.one-way-convenience
  title: One side may terminate at will
  severity: high
  topic: termination
  types: commercial
  one_way: true
  cuad: Termination For Convenience
  reason: The other party is bound for the term while this one is not, so its investment is at risk.
  match:
  - <they-may> (terminate|terminated|cancel|cancelled|canceled) ... (<at-will>|in its [sole] [and absolute] discretion) & <the-deal>
  - <they-may> (<end> [<the-deal>|agreement]|terminated by <them>) [in whole or in part] (at any time|(upon|on|by|with) .. [_] [_] <period> .. notice) & (<the-deal>|terminate agreement) & !(if|event|<slip>|cause|following|should|where|case|because|occur*|bankrupt*|insolven*|change*|increase*)
  - <they-may> at any time ... <end> <the-deal> & !(if|<slip>|cause|following|occur*)
  - <they-may> <end> <the-deal> & (at any time) & notice & !(if|event|<slip>|cause|following|should|where|case|because|occur*|unless|thereafter)
  - by <them> (at any time|for any reason|without cause|for convenience) (upon|on|with|by) .. <period> & terminated
  - <they-may> (terminate|cancel) ... (order|orders|statement of work|sow|project|program|services|work) ... (<at-will>) & !<slip>
  unless:
  - for cause & !without cause
  - (if|in the event) & !<at-will>
  - anniversary & !<at-will>
  unless_anywhere:
  - (either|each|any) party ... terminate ... <at-will>
  - terminated ... by either ... <at-will>
  redline:
    tracked: true
    sentence: "{us} may likewise terminate {agreement} without cause, on the same notice."
    when: <they-may> (terminate|terminated) & <agreement> & notice
    unless:
    - if|event|fee|pay*|without [any] [prior] notice
    - also
    - prior to|provided
    unless_near:
    - <we-may> (terminate|terminated) & notice & !(breach*|default*|bankrupt*|insolven*|if|event|fail*)
    - <we-may> resign
    - (if|event|case) <us> terminates & !(breach*|default*)
    unless_anywhere:
    - <we-may> (terminate|terminated) & (<at-will>|at any time|<sole-discretion>)
    - <us> ... terminate .... <at-will>
    - <we-may> (terminate|terminated) & notice & !(breach*|default*|bankrupt*|insolven*|if|event|fail*)
  fires:
  - Vendor may terminate this Agreement at any time without cause.
  - Company may terminate this Agreement for any reason upon thirty (30) days' notice.
  quiet: Either party may terminate this Agreement without cause.
- id: general.short-convenience-notice
  title: Short notice of termination at will
  severity: medium
  topic: termination
  types: commercial
  harms: other
  cuad: Termination For Convenience
  reason: Less than a month is too little time to replace a supplier or redeploy staff.
  match:
  - terminate ... (upon|on|with|giving|providing) [at least|not less than|no less than] {<period>} .. notice & (for [its] convenience|without cause|for any [or no] reason|at any time)
  - <they-may> <end> <the-deal> ... (upon|on|with|giving) .. {<period>} .. notice & (<at-will>|at any time)
  unless: <breach>|if|fail*|event|for cause
  threshold: {below: 30 days}
  redline:
    replace: thirty (30) days
    when: <they-may> (terminate|terminated|cancel)
  fires: Client may terminate this Agreement without cause upon five (5) days' notice.
  quiet: Client may terminate this Agreement without cause upon sixty (60) days' notice.
- id: general.termination-without-cure
  title: Termination for breach with no time to cure
  severity: high
  topic: termination
  types: commercial
  reason: A slip that could be put right in days can end the contract.
  match:
  - <they-may> terminate ... without [any|an|the] [notice (or|and)] [affording|giving|providing] [_] [any|an|the] (opportunity|right) to cure
  - <they-may> (immediately <end>|<end> ... (immediately|forthwith|with immediate effect|<without-notice>)) & (breach*|default*|violat* ... agreement|fail*) & <the-deal> & !(days|not (capable|curable)|incapable|uncured|remedied|cure|cured|remedy)
  - <they-may> <end> <the-deal> & <us> [shall] (breach*|fail* to|default*|is in (breach|default)|violat*|does not (pay|remit|comply|perform)) & !(days|cure*|uncured|remed*|period|notice)
  - <us> (breach*|violat*|fails to|defaults) ... <agreement> (shall|will) (terminate (immediately|automatically)|(immediately|automatically) terminate) & !(days|cure*)
  - <they-may> <end> <the-deal> & <us> .. any (breach|default|violation) & !(cure*|uncured|remed*)
  - <they-may> <end> & (immediately|forthwith|immediate effect) & (<us> s (failure|breach)|<us> (fails|breaches|violates)) & !(days|cure*|uncured|remed*|incapable)
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} give {us} written notice and at least thirty (30) days to cure before terminating for any breach or default that can be cured.
    when: <they-may> (terminate|terminated|cancel) & (breach*|default*|violat*|fails to (comply|pay|perform)|does not (pay|remit|comply))
    unless:
    - brib*|corrupt*
    - any other reason|any reason|in section
    unless_near: cure|cured|uncured|remedied
    unless_anywhere: (cure|cured|remedied|remedy) & days & (breach*|default*)
  fires:
  - Licensor may terminate this Agreement immediately if Licensee breaches any term.
  - Upon any breach by Licensee, Licensor may immediately terminate this Agreement.
  quiet: Licensor may terminate this Agreement immediately if Licensee breaches any term and fails to cure within 30 days.
- id: general.short-cure-period
  title: Short time to cure a breach
  severity: medium
  topic: termination
  types: [commercial, lease]
  reason: Most breaches cannot be investigated and cured in under two weeks.
  match:
  - "[not] [be|been] (cure|cured|remedy|remedied) .. within {<period>} & <breach> & terminat*"
  - fail* to cure .. within {<period>} & terminat*
  - <us> (shall|will) (have|be given) {<period>} [from _ of _|in which] to (cure|remedy|correct) & <breach>
  - <breach> ... (continues|remains uncured|unremedied) for [a period of|more than] {<period>} & terminat*
  - (rectif*|correct*) .. within {<period>} & (terminat*) & (fail*|<breach>) & <us> [has|does] (not|fails)
  - <us> fails to (perform|observe|comply) ... (within|for) {<period>} (after|of|following) .. notice & default
  unless: (pay|payment*|monetary|paid|nonpayment) & (seven|ten|7|10) .. days
  threshold: {below: 14 days}
  term: cure_period.period
  redline:
    replace: thirty (30) days
    when:
    - <they-may> (terminate|terminated|declare)
    - <us> (fails|does not|has not|shall have) .. (cure*|remed*|correct*|days) & !<them> (fails|does not)
  fires:
  - Vendor may terminate if a breach is not cured within five (5) days.
  - Licensee shall have five (5) days to cure any breach.
  quiet: Vendor may terminate if a breach is not cured within thirty (30) days.
- id: general.change-of-control-exit
  title: A change of control lets the other side terminate
  severity: medium
  topic: assignment
  types: commercial
  even_if_mutual: true
  cuad: Change Of Control
  reason: The counterparty gains a hold over any sale or financing of the business.
  match:
  - <they-may> (terminate|terminated) & (upon|following|if|event|undergoes|after|case) .... (<control-change>|<us> .. (merges|is acquired|sells .. substantially all)|change in [the] (management|ownership))
  - <they-may> (terminate|terminated) .... (control|ownership|management) of <us> .. (pass*|chang*|transferred|acquired)
  - ^ [_] (if|on|upon) .. control of <us> .. (pass*|chang*)
  - <control-change> ... (shall|will) (automatically|immediately) terminate & <us> s .. (rights|license*)
  - <they-may> terminate & (if|event|upon) ... <us> [s] .. (assets|stock|shares|business) .. (merged|acquired|sold)
  - by <them> .. (if|event) .. <us> (undergoes|has|experiences) .. <control-change> & terminat*
  - <they-may> (terminate|terminated) .... change (of|in) .. (ownership|control|management) ... <us>
  - <they-may> (terminate|terminated) & <us> [s] .. (merge*|consolidat*|acquired by|sells .. (substantially all|majority)) & !assign*
  - <control-change> of <us> & (terminat*|written notice to <us>) & (upon|if|event) & !(assign*|means|following change|notify)
  unless:
  - competitor* & !named
  - <control-change> (of|with respect to|involving) <them> & !<control-change> (of|with respect to|involving) <us>
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} not terminate {agreement} on account of a {Change of Control|Change in Control|change of control} in which control passes to a person that is not a direct competitor of {them}.
    when: <they-may> terminate & <control-change>
    unless:
    - competitor*|competing|<control-change> of <them>|<them> (undergoes|experiences)
    - management|assets|bankrupt*|insolven*
    mutual: true
  fires:
  - Licensor may terminate this Agreement upon a Change of Control of Licensee.
  - This Agreement may be terminated by Supplier in the event that Buyer undergoes a Change of Control.
  quiet: Licensor may terminate upon a Change of Control in favor of a competitor.
- id: general.merger-is-assignment
  title: A merger or share sale counts as an assignment
  severity: medium
  topic: assignment
  types: [commercial, lease, nda]
  harms: subject
  cuad: Change Of Control
  reason: An ordinary corporate transaction then needs the counterparty's consent.
  match:
  - (merger|<control-change>|(sale|transfer) of .. (stock|shares)) ... (shall|will|is) [be] (deemed|considered|constitute*) [to be|to constitute] (an|a) [prohibited] (assignment|transfer)
  - <we-must-not> (<control-change>|merge|change .. ownership) ... without .. (consent|approval)
  - (sale|transfer) of ... (stock|shares|interests) .. (shall|will) (constitute|be deemed) an assignment
  - <we-must-not> (assign|transfer) ... (whether|including) .. (merger|sale of (stock|shares|securities)|<control-change>) & (consent|approval) & !(except|provided that|successor in)
  unless: (shall|will) not (be deemed|constitute)|no (merger|change|sale|transfer)
  redline:
    sentence: Notwithstanding the foregoing, {us} may complete a merger, reorganization or sale of {our} business or equity without {their} consent, if the successor remains bound by {agreement}.
    when:
    - (merger|control|sale|transfer|stock|ownership) ... (of|in|by) <us> .... (deemed|constitute*|considered|treated) .. (assignment|transfer) & !(of|in|by) <them> .... (deemed|constitute*|considered|treated)
    - <we-must-not> assign* & (merger|<control-change>)
  fires:
  - A change of control of Licensee shall be deemed an assignment.
  - Vendor may not assign this Agreement, whether by merger or otherwise, without the consent of Customer.
  quiet: A change of control shall not be deemed an assignment.
- id: general.no-successor-assignment
  title: No assignment even to a successor
  severity: low
  topic: assignment
  types: commercial
  cuad: Anti-Assignment
  even_if_mutual: true
  reason: With no exception for a sale of the business, the counterparty can hold up that sale.
  unless: except|affiliate*|successor in|other than|save|unless|provided (however|that)
  unless_anywhere: (assign|assigned|assignment|assignable|transfer) & (merger|substantially all|affiliate*|successor in interest|acquir*|subsidiar*) & (may|except|without .. consent|not .. deemed) & (agreement|rights|hereunder) & !(indemni*|bankrupt*|operation of law)
  match:
  - <shall-not> .. (assign|be assigned) ... without .. (consent|approval) & (agreement|contract|rights|hereunder) & (<mutual>|the other)
  - <both-must-not> (assign|assigned|assignable) & (agreement|rights|hereunder) & !(employee*|personnel)
  redline:
    tracked: true
    proviso: except that {us} may assign {agreement} without consent to a successor to all or substantially all of {our} business or assets
    when:
    - <we-must-not> (assign|transfer) ... (<agreement>|hereunder)
    - <we-must-not> (assigned|assignable) & ^ .. <agreement>
    - <we-must-not> assign .. (rights|obligations) .. <agreement>
    - neither <us> .. assign ... <agreement>
    - <we-must-not> (assign|assigned) ... without .. (consent|approval) & (<agreement>|hereunder)
    unless_near:
    - substantially all|merger|<control-change>
    - personal
    mutual: true
    unless: waived|amended|his|her
    unless_anywhere:
    - <us> .. (his|her|himself|herself|likeness)|(death|likeness) of <us>|<us> s (death|endorsement)
    - assign* & (substantially all|successor in interest|merger) & <agreement>
    - standstill
  fires: Neither party shall assign this Agreement without the other party's consent.
  quiet: Licensee shall not assign this Agreement without consent, except to an affiliate.
- id: general.free-assignment
  title: One side may assign to anyone
  severity: medium
  topic: assignment
  types: [commercial, lease]
  one_way: true
  reason: The other party may end up bound to a competitor or to a company that cannot perform.
  match: <they-may> (assign|transfer|assigned|assignable) & (<agreement>|its rights) & (freely|free to|(assign|transfer) .... without .. (consent|approval|restriction|notice)|to any (person|third party|party|entity)|<its-choice>)
  unless:
  - (affiliate*|subsidiar*) & !including .. (affiliate*|subsidiar*)
  - substantially all|merger|successor*|with the .. consent|acquir*|collateral|common control|controlled by
  - merged|restructuring
  - (entity|company|corporation) .. which ... (owns|controls)
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} not assign {agreement} to a competitor of {us}, or to any assignee that has not agreed in writing to be bound by it.
    when: <they-may> (assign|transfer) ... (<agreement>|hereunder|obligations)
    unless:
    - (affiliate*|subsidiar*) & !including
    - lender|bank|note|loan
  fires:
  - Vendor may freely assign this Agreement.
  - Provider may assign this Agreement without Customer's consent.
  quiet: Vendor may assign this Agreement to any entity that acquires its business.
- id: general.indemnity-for-own-negligence
  title: Indemnity covers the indemnified party's own negligence
  severity: critical
  topic: indemnity
  types: [commercial, lease]
  harms: subject
  reason: The indemnitor pays for harm that the other side caused, which insurers often exclude and some states void.
  match:
  - <indemnify> & (even if|even though|regardless of|whether or not) .. [_] [_] [_] (caused|resulting|arising|due|contributed) ... negligen*
  - <indemnify> & (regardless of|notwithstanding) the .. (negligence|fault) of
  - <indemnify> .... including .. [_] [_] (arising|caused|resulting) .. negligence of [the] (landlord|owner|indemnitee*|indemnified)
  - <we-must> <indemnify> .... (whether or not|regardless of|even (if|though)) .... (negligen*|fault) of <them>
  - <we-must> <indemnify> .... (whether or not|regardless of|even (if|though)) ... <them> s .. (negligen*|fault)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to indemnify any person for a loss to the extent caused by that person's own negligence or misconduct.
    when: <we-must> <indemnify>
  fires:
  - Contractor shall indemnify Owner for all claims, even if caused by Owner's negligence.
  - Tenant shall defend and indemnify Landlord against all claims, including those arising from the negligence of Landlord.
  quiet: Contractor shall indemnify Owner for claims caused by Contractor's negligence.
- id: general.indemnity-for-any-breach
  title: Indemnity for any breach
  severity: medium
  topic: indemnity
  types: commercial
  reason: An indemnity for every breach adds legal fees and remote losses to ordinary damages, with no duty to mitigate.
  match:
  - <we-must> <indemnify> .... (breach|violation|default) ... (this agreement|hereunder|herein)
  - <we-must> <indemnify> .... (breach|inaccuracy|nonfulfillment) of (any|its|<us> s) .. (representation*|warrant*|covenant*|obligation*)
  unless: third party|third parties|material (breach|term*)|brought against
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to indemnify any person under this provision for a loss that does not arise from a third-party claim.
    when: <we-must> <indemnify>
    unless:
    - third part*
    - (claim|claims|proceeding|action) .. against <them>|control of the defense|injury
  fires: Distributor shall indemnify Supplier against all losses arising from any breach of this Agreement.
  quiet: Distributor shall indemnify Supplier against third-party claims arising from any breach of this Agreement.
- id: general.indemnity-without-fault
  title: Indemnity regardless of fault
  severity: high
  topic: indemnity
  types: [commercial, lease]
  reason: The indemnitor becomes an insurer of everything connected with its activity, whoever is to blame.
  match:
  - <we-must> <indemnify> .... (arising|arise|arises|resulting|relating|related|connection) .. [_] [_] (use|operation|possession|occupancy|sale|marketing|distribution|(performance|provision) of [the|its] (services|work)|<us> s (business|activities|operations))
  - <we-must> <indemnify> .... (arising|arise|arises|resulting|relating|related|caused) .. (acts|act|actions|activities|conduct|operations) [or omission*] (of|by) (<us>|third part*)
  - <we-must> <indemnify> .... (arising|arise|arises|resulting|result|relating|related|connection|based) .. (of|from|to|with|on|upon) [the|any|its] (<agreement>|work|services|products|product|<us> s (performance|products|services|work|content|conduct|acts)) & !(tax*|breach*)
  - <we-must> <indemnify> .... (arising|resulting|relating) .. any (claim|claims) by (a|any) third party & !(infring*|breach*)
  - <we-must> <indemnify> .... (any|every) (occurrence|accident|injury|damage) .. (in|on|about|at) .. premises
  unless: negligen*|except|<fault>|to the extent|infring*|unless|other than|excluding|authorized use
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to indemnify any person for a loss to the extent caused by {their} negligence, willful misconduct or breach of {agreement}.
    when: <we-must> <indemnify>
    unless_near: (except|unless|not apply|not be liable|excluding) .... (negligence|misconduct)
    unless: whereas|negligen*
  fires:
  - Customer shall indemnify Provider against all claims arising from use of the Service.
  - Customer agrees to indemnify and hold harmless Provider from any and all claims arising out of or relating to Customer's use of the Services.
  - Builder shall indemnify Owner against all claims arising out of the Work.
  quiet: Customer shall indemnify Provider against claims arising from its negligent use of the Service.
- id: general.settle-without-consent
  title: Claims may be settled without consent
  severity: low
  topic: indemnity
  types: commercial
  harms: other
  reason: A settlement can admit fault or bind the indemnified party to terms that it never saw.
  match:
  - (gives|give|giving|grants|allows|permits|tender*) <them> [the] (sole|exclusive|complete|full) control .. (defense|defence) .. settlement*
  - <they-may> (sole|exclusive|complete|full) control .. (defense|defence) .. settlement*
  - <them> (has|have|shall have|will have) (sole|exclusive|complete|full) control .. (defense|defence) .. settlement*
  unless_anywhere: (settle*|compromise) & (consent|approval|admit*|admission)
  redline:
    tracked: true
    sentence: "{them} {shall} not agree to any settlement that admits fault by {us}, or imposes any obligation on {us}, without {our} prior written consent."
    when: <them> .. (sole|exclusive|full) (control|authority|right)
    unless_near: settle* & (consent|approval)
  fires: Vendor has sole control of the defense and settlement of any claim.
  quiet: Vendor has sole control of the defense and settlement of any claim. No settlement is made without Customer's consent.
- id: general.total-exclusion
  title: All liability is excluded
  severity: critical
  topic: liability
  types: commercial
  one_way: true
  cuad: Cap On Liability
  reason: With no liability at all, the promises in the contract cannot be enforced by damages.
  match:
  - <they-need-not> (liable|liability|responsible) .. for any [and all] (direct|damages (whatsoever|of any kind))
  - <they-need-not> (liable|liability|responsible) .. for .. direct [or|and] (indirect|incidental|special|consequential)
  - <they-need-not> liability (whatsoever|of any kind) (under|arising out of|in connection with) <agreement>
  - <they-need-not> liability whatsoever to <us> ... any (injury|loss|damage*)
  unless: other than direct|exceed*|excess|force majeure|beyond|terminat*|indemnif*|delay*|result*|due to|caused|except|whether direct
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} be liable for direct damages caused by {their} breach of {agreement}.
    when:
    - <they-need-not> (liable|liability)
    - (direct|of any kind) & !injury
    unless: exceed*|in excess
  fires:
  - Vendor shall not be liable for any direct, indirect or consequential damages.
  - Provider shall have no liability whatsoever under this Agreement.
  - IN NO EVENT SHALL VENDOR BE LIABLE FOR ANY DAMAGES OF ANY KIND.
  quiet: Vendor shall not be liable for any indirect or consequential damages.
- id: general.one-way-consequential-waiver
  title: Only one side is spared consequential damages
  severity: medium
  topic: liability
  types: [commercial, lease]
  one_way: true
  cuad: Cap On Liability
  reason: The other party stays exposed to lost profits while it cannot recover its own.
  match:
  - <they-need-not> (liable|liability|responsible) .... (consequential|indirect|lost profits|loss of profit*) & (damage*|loss*|exemplary|incidental)
  - <we-must> (waive|waives) ... (consequential|punitive) ... damages
  unless_anywhere: (either party|neither|each party|no party|any party|each other|the parties|both parties) .. [_] [_] [_] [_] (liable|liability|waive*|recover*|responsible) .... (consequential|indirect) & !<them> nor any
  redline:
    tracked: true
    sentence: "{us} {shall} likewise not be liable to {them} for any indirect, incidental, special or consequential damages."
    when: <they-need-not> (liable|liability|responsible)
    unless_anywhere:
    - <we-need-not> (liable|liability|responsible) & <consequential>
    - (neither|either party|no party|other party) & (liable|liability) & <consequential>
    unless: liquidated|other party|neither|either party|terminat*|delay*|unless|except
  fires: In no event shall Vendor be liable for consequential damages.
  quiet: In no event shall either party be liable for consequential damages.
- id: general.cap-without-carve-outs
  title: The cap applies even to fraud and willful harm
  severity: high
  topic: liability
  types: commercial
  sides: customer
  harms: other
  cuad: Cap On Liability
  reason: A party can breach on purpose and pay no more than the cap.
  match: (neither .. total|total|aggregate|maximum|entire|cumulative) liability .... (not exceed|limited to|exceed the) & (paid|payable|fees|$|amount*|price)
  unless: except*|excluding|other than|subject to|save
  unless_anywhere:
  - <fault> & (liab*|limitation*|damages)
  - (limitation|limitations|cap|limit|limits) ... not apply
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} be liable without limit for {their} fraud, gross negligence or willful misconduct.
    when: (<them> s .. liability|liability of <them>) .... (exceed|limited to)
    unless_near: <grave-fault>|fraud*
  fires: Vendor's total liability shall not exceed the fees paid.
  quiet: Vendor's total liability shall not exceed the fees paid. Nothing limits liability for fraud.
- id: general.nominal-cap
  title: Liability is capped at a token sum
  severity: critical
  topic: liability
  types: [commercial, nda]
  harms: other
  cuad: Cap On Liability
  reason: A cap this low leaves no real remedy for any breach.
  match: (liability|neither .. liability) ... (exceed|limited to) [the sum of|a total of] [us|u s] {$ <digits> [<digits>] [<digits>] [million]|<count> [thousand] dollars [$ <digits> [<digits>] [<digits>]]}
  unless: greater|insurance|per
  threshold: {below: USD 10000}
  redline:
    sentence: Notwithstanding the foregoing, {us} may recover up to the amounts paid and payable under {agreement} in the twelve (12) months before the claim, where they exceed that limit.
    when: (<them> s .. liability|liability of <them>) .... (exceed|limited to)
    unless: greater|paid
  fires:
  - Vendor's liability shall not exceed $100.
  - In no event shall Provider's aggregate liability exceed one hundred dollars ($100).
  quiet: Vendor's liability shall not exceed $1,000,000.
- id: general.unlimited-liability
  title: Liability is expressly unlimited
  severity: high
  topic: liability
  types: commercial
  harms: subject
  cuad: Uncapped Liability
  reason: One claim could exceed the whole value of the contract and the party's insurance.
  match:
  - liability .. (is|be) {unlimited|uncapped}
  - (have|has|bear|accepts) unlimited liability
  - there (is|shall be|will be) no (limit|cap) (on|to) .. liability
  unless: <fault>|death|partner*
  redline:
    replace: limited to the amounts paid and payable under this Agreement
  fires:
  - Supplier's liability under this Agreement is unlimited.
  - Supplier shall have unlimited liability for any breach of this Agreement.
  - There shall be no limit on Customer's liability under this Agreement.
  quiet: Liability for fraud is unlimited.
- id: general.short-limitation-period
  title: Claims expire early
  severity: medium
  topic: liability
  types: [commercial, lease]
  harms: subject
  cuad: Cap On Liability
  reason: A claim can be barred before the loss is even discovered; the usual statutory period is four to six years.
  match:
  - (no|any|all|an) .. (action*|claim*|suit|proceeding) .... (brought|commenced|bring|instituted|filed) ... (more than|within|later than) {<period>} (after|from|of) ... (cause of action|accru*|arose|arisen|arises|giving rise|gave rise|occurr*|discover*)
  - (<shall-not>) .. (bring|commence) .. (action|claim|suit) .... more than {<period>} after ... (cause of action|accru*|arose|arisen|arises|giving rise|gave rise)
  threshold: {below: 24 months}
  redline:
    replace: three (3) years
    when:
    - (brought|commenced|instituted|made) by <us>
    - against <them>
    - <we-must-not> (bring|commence|institute)
  fires:
  - No action may be brought more than one (1) year after the cause of action arose.
  - Any claim by Customer must be brought within six (6) months after the event giving rise to it.
  quiet: No action may be brought more than four (4) years after the cause of action arose.
- id: general.as-is
  title: Supplied as is, or with no warranty
  severity: medium
  topic: warranty
  types: commercial
  sides: customer
  harms: other
  even_if_mutual: true
  reason: The customer has no remedy if what it pays for does not work.
  match:
  - (provided|licensed|sold|delivered|furnished|supplied|offered) [to _] [hereunder] [strictly] [on an|on a] as is ~(necessary|required|reasonabl*|customary) & (service*|software|product*|goods|technology|content|equipment|materials|site)
  - <they-must-not> (warranty|warranties|representation*) ... (whatsoever|of any kind|express or implied|expressed or implied) & (service*|software|product*|goods|technology|content|equipment) & !(other|further|additional)
  - <they-must-not> (give|make|makes|provide|extend*) (any|no) [other] [representation* or] (warranty|warranties) .. (with respect to|regarding|as to|concerning) & (software|product*|technology|service*)
  - <they-must-not> (warranty|warranties) ... (performance|quality|operation|condition|merchantability|fitness) & (makes|make|gives|provides) no
  - (provided|licensed|furnished|supplied|made available|delivered) ... without [any] [representation* or] (warranty|warranties) of any kind
  - <they-must-not> (disclaims|makes no) (any and all|all|any) [representations (and|or)] warranties & !(other|implied warranties of)
  - <both-must-not> (makes|make|disclaims) .. (warranty|warranties) ... (services|software|products|technology|site|tools) & !other
  unless:
  - confidential information|beta|trial|evaluation|as is (necessary|required|reasonabl*|customary)|third party (product*|software|material*)
  - except .. (set forth|stated|provided|warranties) .. (above|section|herein|this agreement) & as is
  - uninterrupted & !as is
  unless_anywhere:
  - <they-must> warrants .... (conform*|defect*|workmanlike|specification*|documentation|industry standard*|operating condition) & !media
  - (warranty|warranties) .. (set forth|contained|stated|provided) in section
  - except that .. (product*|goods) .. (shall|will) (conform|meet) .. specification*
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} promptly correct any material failure of the {Licensed Technology|Licensed Software|Software|Products|Product|Services|Service|Goods|Deliverables} to conform to the applicable specifications and documentation.
    when: (product*|service*|software|technology|goods|deliverables) ... (provided|sold|licensed|furnished|delivered) .. as is
    unless:
    - confidential|<mutual>|except|third party|beta|trial|data
    - (<us> (shall|will|may|warrants|disclaims|makes|does|is)|by <us>) & !<them>
  fires:
  - The Software is provided "as is" without warranty of any kind.
  - THE SERVICES ARE PROVIDED "AS IS."
  - The Content is provided to Licensee without warranty of any kind.
  quiet: Except for the warranties above, the Software is provided "as is".
- id: general.jury-waiver
  title: Jury trial waived
  severity: low
  topic: disputes
  types: [employment, loan, lease]
  sides: [employee, borrower, tenant, customer]
  reason: The right to a jury is given up before any dispute exists, and some states will not enforce the waiver.
  match:
  - (waive|waives) ... (trial by jury|jury trial)
  - (submitted|tried|heard) without [a] jury
  unless:
  - certif*|acknowledges that|represent*
  - copy|arbitrat*
  - each party|each of the parties|the parties|both parties
  fires: Borrower waives any right to trial by jury.
  quiet: No waiver is effective unless it is written.
- id: general.class-waiver
  title: Class actions waived
  severity: medium
  topic: disputes
  reason: Claims too small to bring alone cannot be brought at all.
  match:
  - (waive|waives|<shall-not> .. (bring|participate|join|file)) ... (class action*|class or (collective|representative)|class wide|class arbitration|class collective)
  - (arbitration|claim*|dispute*) .... individual basis .... (class|collective) .. (action*|proceeding*)
  unless: securities|stockholder*|shareholder*
  fires: You waive any right to take part in a class action.
  quiet: Vendor shall tell Customer of any class action against it.
- id: general.one-way-legal-fees
  title: Only one side recovers legal fees
  severity: medium
  topic: disputes
  types: [commercial, lease, loan, nda, employment]
  one_way: true
  reason: The paying party funds both sides of a dispute, and recovers nothing if it wins.
  match:
  - <we-must> (pay|reimburse|liable for|responsible for|bear) .... (attorney*|legal|counsel) [s] (fees|costs|expenses) & (enforc*|collect*)
  - <they-may> (recover|reimbursement) ... (attorney*|legal) [s] (fees|costs|expenses)
  - <we-must> pay ... (costs|expenses) of (collection|enforcement)
  - <they-may> entitled to ... <legal-fees> & (enforc*|collect*|breach*)
  - <we-must> (pay|reimburse|liable for|responsible for|bear) .... <legal-fees> .... (breach*|default*|violat*) & !(defend|third party)
  unless: prevailing party|losing|successful party|indemnif*
  unless_anywhere: prevailing party|successful party
  redline:
    sentence: "{them} {shall} likewise pay {our} reasonable attorneys' fees and costs in any dispute under {agreement} that is decided in {our} favor."
    when: <we-must> (pay|reimburse)
    unless:
    - indemnif*
    - defend|harmless
    unless_anywhere: prevailing party
  fires:
  - Customer shall pay all attorneys' fees that Vendor incurs in enforcing this Agreement.
  - Tenant shall reimburse Landlord for all costs of collection, including attorneys' fees.
  - Vendor shall be entitled to its costs, including attorneys' fees, in any action to collect from Customer.
  quiet: The losing party shall pay the attorneys' fees incurred in enforcing this Agreement.
- id: general.injunction-without-bond
  title: Injunction without bond
  severity: low
  topic: remedies
  types: [commercial, nda, employment]
  one_way: true
  reason: A party wrongly enjoined has no security for the loss that the order causes.
  match:
  - <they-may> (injunct*|equitable relief|restraining order|specific performance) ... without ... (bond|security)
  - <we-must> (waives|waive) ... (bond|security) & (injunct*|equitable)
  - <we-must> (consents|consent) .. injunct* .. without .. bond
  redline:
    sentence: Notwithstanding the foregoing, {us} may ask the court to require a bond or other security.
    when: <they-may> (seek|obtain|injunct*|equitable|an injunction|specific)
    unless: <mutual>
  fires: Discloser is entitled to an injunction without posting a bond.
  quiet: Discloser may seek an injunction from any court.
- id: general.forum-of-choice
  title: One side picks the forum or arbitrator
  severity: medium
  topic: disputes
  types: [commercial, lease, nda]
  harms: other
  reason: The other party cannot know where it will be sued, or trust the tribunal.
  match:
  - (arbitrator|court|forum|venue) (selected|chosen|designated) by .. in its (sole|absolute)
  - (any|a) (court|jurisdiction|forum) of (its|our|_ s) (choice|choosing)
  redline:
    sentence: "{us} may make the same choice of forum in any proceeding against {them}."
    when: <they-may> (sue|bring|commence|institute)
  fires: Vendor may sue in any court of its choosing.
  quiet: Either party may sue in the courts of Ohio.
- id: general.high-late-interest
  title: High interest on late payment
  severity: medium
  topic: price
  types: [commercial, lease]
  sides: customer
  reason: More than 1% a month is well above the cost of money and works as a penalty.
  match:
  - "{<percent>} (per month|a month|monthly|for each month) & (interest|late|late payments|overdue|past due|finance charge|unpaid)"
  - monthly (late|interest|finance|service) (fee|charge|rate) of {<percent>}
  - interest ... (daily|weekly) rate .. {<percent>}
  threshold: {above: 1%}
  term: late_interest.rate
  redline:
    replace: one percent (1%)
    when: month|monthly
    unless:
    - <they-must> pay
    - <we-may> charge
    - (due|owed|owing|payable|paid) to <us> & !(due|owed|owing|payable|paid) to <them>
  fires:
  - Late payments bear interest at 1.5% per month.
  - Overdue amounts accrue a monthly late fee of two percent (2%).
  quiet: Late payments bear interest at 1% per month.
- id: general.high-default-interest
  title: High yearly default interest
  severity: medium
  topic: price
  types: [commercial, lease, loan]
  sides: customer
  reason: A default rate above 12% a year exceeds the creditor's loss and may breach usury limits.
  match:
  - "{<percent>} (per annum|per year|a year|annually) & interest & (late|overdue|date due|past due|not paid|default|delinquent|when due)"
  - (default interest|default rate|event of default) ... (rate of|lesser of|equal to) [_] {<percent>} & interest & !(plus|above|excess|per month|over)
  unless: per month
  threshold: {above: 12%}
  term: late_interest.rate
  redline:
    replace: twelve percent (12%)
    unless:
    - <they-must> pay
    - <we-may> charge
    - (due|owed|owing|payable|paid) to <us> & !(due|owed|owing|payable|paid) to <them>
  fires: Overdue sums bear interest at eighteen percent (18%) per annum.
  quiet: Overdue sums bear interest at 8% per annum.
- id: general.set-off-waived
  title: No set-off
  severity: low
  topic: price
  types: commercial
  sides: customer
  harms: subject
  reason: The payer must pay in full even while the other party owes it money for a breach.
  match:
  - (pay|paid|payable|payments|made) ... without [any] [right of] [deduction|withholding|abatement|counterclaim] [or] (set off|setoff|offset)
  - <shall-not> [be entitled to|have the right to] (set off|setoff|offset) .. (amount*|payment*|sum*|fee*)
  - waives .. right (of|to) (set off|setoff|offset)
  - <we-must> (waives|waive) .. right* (of|to) (set off|setoff|offset)
  - <we-must-not> right* (of|to) (set off|setoff|offset)
  unless: <mutual>
  redline:
    sentence: Notwithstanding the foregoing, {us} may withhold any amount disputed in good faith, and may set off any undisputed amount owed by {them}.
    when:
    - <we-must> (pay|paid|make|made|waives)
    - <we-must-not> (set off|setoff|offset|deduct|withhold)
    unless: tax*
  fires:
  - Customer shall pay all fees without set-off.
  - Customer waives any right of set-off.
  quiet: Customer may set off any credit.
- id: general.broad-set-off
  title: Set-off of any amount claimed
  severity: medium
  topic: price
  types: [commercial, loan]
  one_way: true
  reason: Payment can be withheld for unproven claims, including ones under other contracts.
  match:
  - <they-may> (set off|setoff|offset|deduct) ... (any|all) ... (amount*|sum*|claim*|deposits|indebtedness|monies|obligations) & (owed|owing|due|claimed|deposits|payable)
  - <they-may> (set off|setoff|offset|deduct|withhold|charge back) ... (from|against|out of) .. (payment*|amount*|sums|fees|royalt*|commission*|monies|compensation) & !tax*
  - <they-may> (set off|setoff) and apply
  - (may|shall|will) be (set off|offset|charged back) [by <them>] against .. (compensation|commission*|payment*|amount*|sums|fees|royalt*) .. (due|owed|owing|payable) [to] <us> & !(advance*|credit*|prepa*)
  - (authorized|right|entitled|may) .... (set off|setoff) [appropriate] and (apply|appropriate) ... deposits
  - (may|right to) [apply or] (set off|setoff) & (deposit|deposits) & (lender|bank) & (indebtedness|obligations|liabilities) & !(shar*|pro rata|ratabl*)
  unless: undisputed|withholding tax*|taxes|disputed|(shall|may|will) only
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} not set off any amount that is disputed by {us} in good faith.
    when: <they-may> (set off|setoff|offset|deduct)
    unless:
    - undisputed|tax*
    - only|offset account
    - lien|liens|<us> fails
    - deposit*|default
  fires:
  - Buyer may at any time set off any amount claimed against sums due to Seller.
  - Each Lender is authorized, without notice, to set off and apply any and all deposits.
  quiet: Buyer may set off any undisputed amount at any time.
- id: general.non-refundable
  title: Payments are non-refundable
  severity: low
  topic: price
  types: commercial
  sides: customer
  reason: Money paid in advance is lost even if the other party fails to perform.
  match:
  - (fees|payments|amounts|sums) .. (are|be|is) [non cancel* and] (non refundable|nonrefundable|not refundable)
  - (pay|pays) .. (non refundable|nonrefundable) .. (fee|advance|payment|deposit)
  - <we-must> pay ... (non refundable|nonrefundable)
  - (fee|deposit|payment) ... (is|be|are) [fully earned and|due and] (non refundable|nonrefundable)
  - (no refund*|not be refunded|not be entitled to (a|any) refund) & (fee|fees|payment*|paid|deposit) & !(breach|tax*)
  - (non refundable|nonrefundable) .. (fee|advance|payment|deposit|retainer) & ($|pay|payable|paid)
  - $ .. (non refundable|nonrefundable)
  - <they-must-not> (refund|return|reimburse) .. (fee|fees|payment*|prepaid|deposit|amounts)
  - <they-need-not> (refund|return) .. (fee|fees|payment*|prepaid|deposit|amounts)
  unless: except|unless|other than
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} refund any amount prepaid for performance not yet rendered if {agreement} is terminated for {their} breach.
    when:
    - (fees|payments|amounts) .. (are|be) .. (non refundable|nonrefundable)
    - <we-must> pay ... (non refundable|nonrefundable) .. fee
    unless:
    - to <us>|fail*|by <them>
    - <them> (shall|will|must) & !<us>
  fires:
  - All fees are non-refundable.
  - Fees paid are non-refundable.
  quiet: Except as stated in Section 9, all fees are non-refundable.
- id: general.tax-gross-up
  title: Payments are grossed up for tax
  severity: low
  topic: price
  types: commercial
  sides: customer
  harms: subject
  reason: The payer bears the payee's withholding tax on top of the price.
  match: (gross up|grossed up|(pay|increased by) .. additional amount*|(shall|will) be increased) & withh* & (receive*|net)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to pay any additional amount for tax on {their} net income, or for tax that {them} can credit or recover.
    when: <we-must> (pay|increase|gross)
    unless_near: net income|excluded taxes
  fires:
  - If tax is withheld, Licensee shall pay such additional amounts that Licensor receives the full sum.
  - If any withholding is required, Customer shall gross up the payment so that Provider receives the full amount.
  quiet: Licensee may withhold tax as the law requires.
- id: general.long-renewal-notice
  title: Long notice to stop a renewal
  severity: medium
  topic: renewal
  types: [commercial, lease]
  sides: customer
  cuad: Notice Period To Terminate Renewal
  reason: The decision to leave falls due long before the term ends, and is easily missed.
  match: (automatic*|successive) & (renew*|extend*) & (unless|notice)
  threshold: {topic: renewal, term: notice, role: customer, limit: 90 days}
  redline:
    replace: sixty (60) days
  fires: This Agreement renews automatically for one-year terms unless either party gives notice at least 180 days before the term ends.
  quiet: This Agreement renews automatically for one-year terms unless either party gives notice at least 30 days before the term ends.
- id: general.long-renewal-term
  title: Automatic renewal for more than a year
  severity: medium
  topic: renewal
  types: commercial
  sides: customer
  cuad: Renewal Term
  reason: One missed notice locks the parties in for years.
  match: automatic* & (renew*|extend*) & (years|year|months)
  threshold: {topic: renewal, term: renewal_term, role: customer, limit: 12 months}
  redline:
    replace: twelve (12) months
    unless: provided that|mutual agreement|achieves
    unless_anywhere:
    - (appoints|grants) [to] <us> ... ~non _ exclusive .. (distributor|right*|license)
    - appoints <us> .. exclusive
  fires: This Agreement renews automatically for successive terms of three (3) years.
  quiet: This Agreement renews automatically for successive terms of one (1) year.
- id: general.long-initial-term
  title: Term of more than ten years
  severity: low
  topic: renewal
  types: [services, supply, distribution, marketing]
  reason: Prices, technology and needs will change long before the parties are free to.
  match: (term of <agreement>|initial term|<agreement> (shall|will)) ... (for|be|of) [a (period|term) of] {<period>} & (continue|remain|term)
  unless: after .. (terminat*|expir*)|surviv*|thereafter
  threshold: {above: 84 months}
  fires: This Agreement shall continue for a term of twenty (20) years.
  quiet: This Agreement shall continue for a term of three (3) years.
- id: general.exclusive-dealing
  title: No dealing in competing products
  severity: high
  topic: restrictions
  types: commercial
  cuad: Non-Compete
  even_if_mutual: true
  reason: The party gives up other lines of business, usually with no promise of volume in return.
  match:
  - <we-must-not> <deal-in> ... .. .. <competing>
  - <we-must-not> compete with
  - <we-must-not> <deal-in> ... (similar (product*|service*|business*|goods)|(product*|service*|business*|goods) .. similar to)
  - <we-must> (prohibit*|prevent*|refrain*) ... (endors*|advertis*|sponsor*|promot*|sale|selling) .... <competing>
  unless:
  - (reverse engineer*|derogate|confidential information|use the|using the) & !compete with
  - "<afterwards> & (year|years|months) "
  - competitive (bid*|pric*|rate*)|^ .. nothing|<shall-not> .. (assign|solicit)
  - <both> & (derogate|joint works|registration*)
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {us} may continue to offer any product or service that {us} offered before the date of {agreement}.
    when: <we-must-not> (sell|market|promote|distribute|manufacture|develop|offer|represent|handle|engage) ... <competing> & !provided however
    unless:
    - confidential|solicit*
    - (years|year|months) (after|following|thereafter)
    - ^ no
    unless_near: (currently|already|existing|prior to the) .. (sell*|sold|product*|offer*|effective)
  fires: Distributor shall not sell any products that compete with the Products.
  quiet: Distributor may sell products that compete with the Products.
- id: general.post-term-non-compete
  title: Non-compete outlasts the contract
  severity: high
  topic: restrictions
  types: [commercial, nda, acquisition]
  even_if_mutual: true
  cuad: Non-Compete
  reason: The party stays out of its market after the revenue from this contract has stopped.
  match: <we-must-not> (compete|<deal-in> .... (<competing>|similar)) & (year|years|months) ... <afterwards>
  unless:
  - (confidential information|reverse engineer*) & !compete with
  - any .. contract
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be bound by this restriction after {agreement} ends.
    when: <we-must-not> (compete|<deal-in>) & terminat*
  fires: For two years after termination, Distributor shall not engage in a competing business.
  quiet: During the Term, Distributor shall not engage in a competing business.
- id: general.no-hire
  title: Hiring or approaching the other side's people is barred, with no exception
  severity: low
  topic: restrictions
  types: [commercial, nda]
  harms: subject
  cuad: No-Solicit Of Employees
  reason: A ban on hiring is breached even when the employee applies unprompted, and draws antitrust scrutiny.
  match:
  - <shall-not> ... (hire|employ|offer employment) ... (employee|employees|personnel) of & (solicit*|other party|other s)
  - <both> .... (not|neither) .... (hire|employ) ... employee* & (year|years|months) & !(general|advertis*|respon*)
  - <both-must-not> (solicit|recruit|induce|entice|hire) .... (employee*|personnel|staff) & (year|years|months) ... <afterwards> & !general advertis*
  unless_anywhere: general (solicitation*|advertis*)|advertisement* ... (employ*|job|position)|job (posting*|fair*)
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {us} may hire any person who answers a general advertisement or applies without being solicited.
    when: <we-must-not> (hire|employ)
    unless_near:
    - advertis*|general solicitation
    - liquidated|fee
    mutual: true
  fires: Neither party shall solicit or hire any employee of the other party.
  quiet: Neither party shall solicit or hire any employee of the other party. A general advertisement is allowed.
- id: general.most-favored-pricing
  title: Best price must be matched
  severity: medium
  topic: price
  types: commercial
  sides: provider
  harms: subject
  cuad: Most Favored Nation
  reason: Every later discount to anyone reprices this contract, and compliance is hard to prove.
  match:
  - (price|prices|pricing|fees|rates) ... (no|not) [be] (less favorabl*|less favourabl*|higher|greater) ... than ... (any other|other (customer*|client*|distributor*|purchaser*))
  - (price|prices) .. exceed the lowest price
  - most (favored|favoured) (customer|nation) & (price*|pricing|basis) & <shall>
  - (if|event) .. (offers|sells|grants|provides) ... (lower|better|more favorable) (price*|pricing|terms|rate*) ... (other|another|third) ... <shall>
  - <we-must> (offer|extend|provide|give|reduce|charge) & (more favo*|most favo*|lower|lowest|better|no less favo*) .. (price*|pricing|terms|rates) & (other|third|another) [_] (customer*|part*|client*|purchaser*|distributor*|licensee*)
  - <they-may> (incorporate|substitute|receive|benefit|elect) & (more|most) favo* & (third party|another|other customer*)
  - (price*|pricing|rates|fees) ... ((no|not) [be] (higher|greater|less favo*) than|not exceed) ... (any other|other) (customer*|party|client*|purchaser*|distributor*) & !(by <them>|<them> s)
  - price* .. exceed the lowest price & <us> (sells|charges|offers)
  - <them> (shall|will) not be charged .. (higher|more) ... other
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to match terms that were given for materially different volumes or commitments.
    unless: similar|comparable|like quantit*
  fires:
  - Prices will be no higher than those charged to any other customer.
  - If Supplier offers a lower price to any other customer, Supplier shall offer the same price to Buyer.
  quiet: Prices will be no higher than those in Exhibit A.
- id: general.audit-without-notice
  title: Audit without notice
  severity: medium
  types: commercial
  harms: other
  cuad: Audit Rights
  reason: Unannounced audits disrupt the business and expose other customers' information.
  match:
  - (audit|inspect|examine) ... {(with or without|without) [any] [prior|advance] [written] notice} & (books|records|premises|facilit*|operations) & <may>
  - <may> ... {[with or] without [any] [prior|advance] [written] notice} .. (audit|inspect|examine) & (books|records|premises|facilit*|operations)
  - <they-may> (audit|inspect|examine) ... (books|records|premises|facilit*|location*) & at any time & !(notice|business hours)
  redline:
    replace: on at least ten (10) business days' written notice
    when: <they-may> (inspect|audit|examine|enter)
    unless: with or without
  fires:
  - Franchisor may inspect the books at any time without prior notice.
  - We have the right at any time, and without advance notice to you, to inspect and audit your business records.
  quiet: Franchisor may inspect the books on ten days' notice.
- id: general.publicity-without-consent
  title: The customer's name may be used in marketing
  severity: low
  types: [services, supply]
  sides: customer
  reason: The customer appears to endorse the supplier and loses control of its brand.
  match: <may> (use|display|identify|list|include) .. (customer|client|your|subscriber) ... (name|logo*|as a customer) & (marketing|promotional|customer list*|website|publicity)
  unless: consent|approv*|permission
  redline:
    tracked: true
    proviso: in each case only with {our} prior written consent
    when: <they-may> (use|identify|list|name|include|display)
    unless_near: (grants|grant) .. (license|right) & (do so|logo*|name|marks)
  fires: Provider may use Customer's name and logo in its marketing.
  quiet: Provider may use Customer's name in marketing with its consent.
- id: general.personal-guarantee
  title: Personal guarantee
  severity: high
  types: [commercial, lease]
  sides: [customer, tenant]
  reason: An individual's own assets stand behind the company's debts.
  match:
  - (personally [and unconditionally] guarantee*|(execute|sign|deliver|provide) .. personal guarant*|<shall> be personally (liable|bound))
  - (serve as|constitutes) a personal guarant*
  unless: no .. (officer|director|member|partner|trustee|shareholder)
  fires:
  - Each owner shall personally guarantee Franchisee's obligations.
  - The undersigned personally guarantees all obligations of Tenant.
  quiet: No officer shall be personally liable.
- id: general.power-of-attorney
  title: Power of attorney
  severity: medium
  types: [commercial, lease, loan]
  harms: subject
  reason: The other party can sign documents in this party's name without asking.
  match: (irrevocabl*|hereby) ... (appoint*|designate*|constitute*) ... attorney in fact
  unless:
  - process|patent*|copyright*|assignor
  - limited purpose
  redline:
    sentence: "{them} {shall} give {us} a written request and ten (10) business days to act before exercising that power."
    when: <we-must> (appoints|appoint|constitutes|designates) .. <them> & (execute|sign)
    unless: process|prox*|vote|unable|fail*|default|refus*
  fires: Licensee irrevocably appoints Licensor as its attorney-in-fact.
  quiet: Licensee shall sign the documents that Licensor reasonably requests.
- id: general.linked-terms
  title: Outside terms can change without agreement
  severity: medium
  topic: changes
  types: commercial
  sides: customer
  reason: Policies that one side can rewrite become part of the contract unread.
  match:
  - (comply|subject to|bound by|incorporated|abide) ... (policy|policies|manual|manuals|terms of (use|service)|guidelines) ... (amended|modified|updated|revised|changed) .. (from time to time|at any time) & (www|http*|website|web site|posted|<sole-discretion>)
  - (comply|conformity|accordance|abide) ... (manual|manuals|policy|policies) .. may (revise|amend|modify|change|update) .. (from time to time|at any time)
  redline:
    sentence: "{them} {shall} obtain {our} written agreement before making any such change that materially reduces {our} rights or increases {our} obligations."
    when: <we-must> (comply|abide|adhere) & (<alter>|<altered>) & !<us> s .. discretion
  fires:
  - Customer shall comply with the policy on Provider's website, as updated from time to time.
  - You shall operate in conformity with the Manuals, which we may revise from time to time.
  quiet: Customer shall comply with the policy attached as Exhibit C.
- id: general.silence-is-consent
  title: Silence counts as approval
  severity: info
  types: commercial
  reason: A missed message binds the party to something that it never considered.
  match: (fail*|does not) .. (respond|object|reply|disapprove) .... deemed .. (approved|consented|consent|approval|agreed)
  unless: deemed .. (not|disapprov*|reject*|withh*|denied)
  fires: If Licensor fails to respond in five days, the request is deemed approved.
  quiet: If Licensor fails to respond in five days, the request is deemed not approved.
- id: general.force-majeure-excuses-suppliers
  title: Force majeure covers ordinary supply problems
  severity: low
  topic: force-majeure
  types: [supply, distribution]
  sides: customer
  reason: Shortages and failures of subcontractors are risks that the supplier is paid to manage.
  match: (force majeure|acts of god|act of god) & (shortage* of [_] [_] (labor|materials|supplies|raw)|(failure*|default*|delay*) (of|by) [its] (supplier*|subcontractor*|vendor*)|inability to (obtain|procure|secure) .. (materials|supplies|labor))
  unless: not (include|constitute|be considered)|exclud*
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} remain liable for any delay caused by a shortage, or by the failure of a supplier or subcontractor, that reasonable planning or another source could have avoided.
    unless: (<us> (shall|will|may|warrants|disclaims|makes|does|is)|by <us>) & !<them>
  fires: Seller is excused by acts of God, shortages of materials or failure of suppliers.
  quiet: Seller is excused by acts of God, war or flood.
- id: general.general-release
  title: Unknown claims are released
  severity: high
  types: [commercial, lease]
  harms: subject
  reason: Claims that the party has not yet discovered are given up for nothing.
  match:
  - (release|releases|discharge|discharges) ... (claims|causes of action) ... known (or|and) unknown
  - <we-must> (releases|release) ... <them> .... (known or unknown|known and unknown)
  - <we-must> (releases|release|waives and releases) ... (any|all) .. (claims|causes of action) & <them> & !(lien*|subrogation|insur*|guarant*|assign*)
  redline:
    sentence: Notwithstanding the foregoing, {us} may bring any claim for fraud or for breach of {agreement}.
    when: <we-must> (releases|release|discharges)
  fires: Franchisee releases Franchisor from all claims, known or unknown.
  quiet: Franchisee releases the claims listed in Exhibit A.
- id: general.automatic-renewal
  title: Renews unless cancelled
  severity: low
  topic: renewal
  types: [commercial, lease]
  sides: customer
  cuad: Renewal Term
  reason: The contract rolls into a new term with no reminder, so a missed date is a new commitment.
  match:
  - (automatically [be] (renew*|extend*)|(renew|renews|renewed) automatically) ... (year*|month*|term|terms|period*) & (term|agreement|contract|lease) & (unless|successive|additional)
  - (shall|will) [thereafter|then] [be] (renew|renewed|extended|continue) .. (successive|additional|consecutive) .. (year*|annual) & unless & notice
  - (automatically renew*|renew* automatically) .. (annually|yearly|each year)
  unless:
  - force majeure
  - (120|180) .. days
  - (two|three|four|five|2|3|4|5) [<digits>] (year|years) & !(one|1|twelve|12) [<digits>] (year|month*)
  - (four|five|six|nine|twelve|4|5|6|9|12) [<digits>] months [s] (before|prior)
  unless_anywhere: remind*
  term: renewal.automatic
  redline:
    tracked: true
    sentence: "{us} may terminate {agreement} at any time during a {Renewal Term|renewal term} on sixty (60) days' written notice to {them}."
    when: <agreement>|the [initial] term
    unless:
    - month to month|monthly
    - (order|attachment|statement of work) .. (shall|will) [automatically] renew
    unless_anywhere:
    - <we-may> (terminate|terminated) & (<at-will>|at any time) & !(breach*|default*)
    - <we-may> (terminate|terminated) & notice & !(breach*|default*|bankrupt*|insolven*|if|event|fail*|cause)
  fires: This Agreement shall automatically renew for successive one-year terms.
  quiet: This Agreement shall not automatically renew for any additional term.
- id: general.liquidated-damages
  title: A set sum is owed on breach
  severity: medium
  topic: liability
  types: [commercial, lease]
  harms: subject
  cuad: Liquidated Damages
  reason: The sum is due however small the real loss, and may come on top of other remedies.
  match:
  - (pay|pays|paid|payable) ... as liquidated damages
  - <shall> pay .. liquidated damages
  - <we-must> (pay|liable) ... (liquidated damages|a penalty|penalty of)
  - <they-may> entitled to .. (liquidated damage*|contractual penalty|a penalty)
  unless:
  - party with whom
  - <mutual>
  - (per|each|every) [_] (day|week) & (deliver*|complet*)
  - sole|exclusive|in lieu
  redline:
    sentence: Those liquidated damages {shall} be {their} sole monetary remedy for the event for which they are paid.
    when: <we-must> pay & liquidated damages
    unless_near:
    - (sole|exclusive|only) .. remed*|in addition to|in lieu
    - may terminate
  fires: Licensee shall pay $50,000 as liquidated damages.
  quiet: Licensee shall pay $50,000 as liquidated damages, which are Licensor's sole remedy.
- id: general.uncapped-indemnity
  title: Indemnities are outside the limits of liability
  severity: medium
  topic: indemnity
  types: commercial
  sides: provider
  cuad: Uncapped Liability
  reason: The limit gives little protection if the largest claims are excepted from it.
  match:
  - (except|excepting|excluding|other than) .. .. indemni* & (<not-liable> .... <consequential>|liability ... exceed) & (liable|liability)
  - (limitation|limitations|exclusion|exclusions|cap) ... not (apply to|limit) ... indemni* & (liability|damages)
  unless: <them> s indemni*
  fires: Except for its indemnification obligations, neither party is liable for consequential damages.
  quiet: Except for fraud, neither party is liable for consequential damages.
- id: general.best-efforts
  title: Unqualified best efforts
  severity: low
  types: commercial
  one_way: true
  reason: Some courts read best efforts as requiring a party to act against its own commercial interest.
  match:
  - <we-must> (use|exert|devote|make|exercise) [its|their|his|her|your] {best (efforts|endeavours|endeavors)} to .. (promote|sell|market|develop|distribute|commerciali*|maximi*|exploit|achieve|perform|deliver|meet)
  - <we-must> (use|make|give) [its|all] {best (efforts|endeavours|endeavors)} to (establish|create)
  redline:
    tracked: true
    replace: commercially reasonable {efforts|endeavours|endeavors}
    when: <we-must> (use|uses|exert|make|devote|exercise) .. best
    unless: reasonable best
    unless_anywhere: best (efforts|endeavours|endeavors) & <us>
  fires: Distributor shall use its best efforts to sell the Products.
  quiet: Distributor shall use reasonable best efforts to sell the Products.
- id: general.exclusive-grant
  title: Exclusive rights with no performance condition
  severity: medium
  topic: restrictions
  types: commercial
  sides: provider
  cuad: Exclusivity
  reason: The grantor is locked out of the market even if the other party does nothing with it.
  match:
  - <we-must> (appoints|appoint|grants|grant) ... (as (its|the|an|<us> s) [sole and] exclusive .. (distributor|reseller|agent|dealer|representative)|(an|the) [sole and] exclusive .. (right|rights|license|licence))
  - <we-must> (grants|grant|gives) ... ~non _ exclusive .. (right|rights|license|licence) to & !(non exclusive|nonexclusive)
  unless: marks|trademark*
  unless_anywhere: minimum .. (purchas*|royalt*|sales|order*|quantit*|guarantee*)|quota*|(sales|performance) (target*|milestone*)
  fires: Supplier appoints Buyer as its exclusive distributor.
  quiet: Supplier appoints Buyer as its exclusive distributor. Buyer must meet the minimum sales.
- id: general.audit-unlimited
  title: Audits at any time, with no limit on their number
  severity: low
  types: commercial
  harms: other
  cuad: Audit Rights
  topic: price
  one_way: true
  reason: Repeated audits are costly and can be used as pressure.
  match:
  - <may> .. (audit|inspect|examine) ... (books|records) & (at any [reasonable] time|at all [reasonable] times|from time to time)
  - <they-may> (audit|inspect|examine|examined|audited) ... (books|records) & <us> & !(per (year|annum|calendar)|annual*|not more|no more)
  unless: <without-notice>
  unless_anywhere: (once|twice|one time|two times|one audit|more than one) & (audit*|inspect*|examin*)
  redline:
    tracked: true
    sentence: "{them} {shall} not exercise this right more than once in any twelve (12) months."
    when: <they-may> (audit|inspect|examine)
    unless_near:
    - once|per year
    - for cause|reveal*|disclos* .. (underpa*|discrepanc*)
    unless:
    - <them> (and|or) ~its ~their
    - provided
  fires: Licensor may audit Licensee's books at any time.
  quiet: Licensor may audit Licensee's books at any time, but only once a year.
- id: general.no-governing-law
  title: No governing law
  severity: low
  topic: disputes
  types: [commercial, nda, lease]
  cuad: Governing Law
  reason: With no chosen law, a dispute starts with an argument over whose law applies.
  missing:
  - (govern*|construed|interpreted|construction|enforced) & (law|laws)
  - (applicable law|choice of law|laws of|jurisdiction of|arbitration) & (apply|applies|subject|dispute*|court*)
  - (subject to|under|pursuant to|incorporat*|part of|governed by) .. the .. (master|standard|base|framework|original) [_] (agreement|terms)
  - law of|laws of|jurisdiction of the courts
  proposal: This Agreement is governed by the laws of [jurisdiction], without regard to its rules on conflicts of law.
  fires: Provider shall supply the Services.
  quiet: This Agreement is governed by the laws of Ohio.
- id: general.no-liability-limit
  title: No cap on liability
  severity: medium
  topic: liability
  types: [services, supply, license, distribution, marketing, collaboration, construction]
  cuad: Cap On Liability
  reason: Without a cap or an exclusion, one claim can exceed everything earned under the contract.
  match:
  - <we-must> (<indemnify>|be liable for (any|all))
  - <we-must> (provide|perform|develop|render) ... (services|software|project|work)
  - <we-must> (supply|manufacture|sell) ... (product*|goods)
  - <we-must> [solely] responsible for .. (any and all|all) .. (liability|claims|losses)
  missing:
  - (liability|liable|damages) .... (exceed|exceeds|exceeding|in excess of|capped) & !(insurance|insurer*|umbrella|occurrence|coverage)
  - (liability|damages) .... (be|is|are) [strictly] limited [_] [_] [_] to|(maximum|aggregate|total) liability & !(insurance|coverage|repair*)
  - (liable|liability) ... (no more than|not more than|up to|greater of|lesser of) & !(insurance|coverage)
  - liability cap
  - <them> s (remedy|remedies) .. limited to
  - (limitation|limitations) (of|on) liability & (incorporated|mutatis mutandis|(shall|will) apply) & (license|master|main|base|original|framework) [_] agreement
  proposal: Neither party is liable for indirect or consequential loss, and each party's total liability is limited to the amounts paid and payable in the twelve (12) months before the claim.
  fires:
  - Supplier shall indemnify Buyer against all claims.
  - Provider shall perform the services. Provider shall carry liability insurance in excess of $1,000,000.
  quiet: Supplier shall indemnify Buyer. Its liability shall not exceed the fees.
- id: general.no-termination-for-breach
  title: No right to terminate for breach
  severity: medium
  topic: termination
  types: [services, supply, distribution, license, marketing, collaboration]
  reason: The injured party must rely on the general law to leave, and risks being in breach itself if it is wrong.
  missing: (terminat*|cancel*|rescind*) & (breach*|default*|fail*|cause|violat*|any time|any reason|notice) & !^ the representations
  proposal: Either party may terminate {agreement} if the other commits a material breach and does not cure it within thirty (30) days after written notice.
  fires: The initial term is five years.
  quiet: The initial term is five years. Either party may terminate for material breach.
- id: general.no-force-majeure
  title: No force majeure clause
  severity: low
  topic: force-majeure
  types: [supply, construction]
  sides: provider
  reason: The supplier is liable for delay even when a disaster makes delivery impossible.
  match: <shall> .. (deliver|supply|manufacture)
  missing: force majeure|(act|acts) of god|(beyond|outside) .. control|excusable delay*|unavoidable
  proposal: Neither party is liable for a delay caused by events beyond its reasonable control, if it gives prompt notice and works to resume performance.
  fires: Seller shall deliver the Goods by 1 May.
  quiet: Seller shall deliver the Goods by 1 May, subject to force majeure.
- id: general.absolute-non-infringement
  title: Non-infringement is warranted without any limit
  severity: medium
  topic: warranty
  types: commercial
  sides: provider
  reason: No one can know every patent, and the promise has no exception for knowledge, territory or the other side's changes.
  match:
  - <we-must> (warrants|represents) .... (not|nor) [_] [_] [_] (infringe|infringes|misappropriate)
  - (products|services|software|deliverables|materials|content|work|works|application|marks|technology) ... (not|nor) [violate or|and will not|and shall not] (infringe|infringes) & (any|third) & (patent*|copyright*|intellectual property|proprietary) & <us> & !(<them> .. (warrants|represents)|indemnif*|if|opinion|modif*|replac*|<mutual>)
  unless:
  - knowledge|aware|knowingly
  - (does|do|makes) (not|no) (warrant|represent*|warrant*)
  - (execution|entering into) .. (agreement|delivery) & !(products|services|software|materials|content)
  one_way: true
  fires: Supplier warrants that the Products do not infringe any patent of Customer or of others.
  quiet: Supplier warrants to Customer that, to its knowledge, the Products do not infringe any patent.
- id: general.flawless-work
  title: Work is warranted to be free of all errors
  severity: medium
  topic: warranty
  types: commercial
  sides: provider
  reason: Any fault, however small, is a breach. The usual promise is of material conformity for a set time.
  match: <we-must> (warrants|represents|guarantees|ensure) .... (error free|bug free|defect free|free (of|from) [any|all] [_] (errors|bugs)|without (error|errors|interruption)|uninterrupted)
  unless: (not|no) (warrant*|guarant*|represent*)|material errors|substantially|reasonable efforts|disclaim*
  fires: Developer warrants to Client that the Software will be error-free.
  quiet: Developer does not warrant to Client that the Software will be error-free.
- id: general.fitness-warranted
  title: Fitness for the other side's purpose is warranted
  severity: medium
  topic: warranty
  types: commercial
  sides: provider
  reason: The supplier answers for uses that it does not control, even where it met the specification.
  match: <we-must> (warrants|represents|guarantees) .... (fit|suitable|sufficient) [and _] for [the|its|their|<them> s] [intended|particular] (purpose|purposes|use)
  unless: (not|no) (warrant*|guarant*|represent*)|disclaim*
  fires: Supplier warrants to Buyer that the goods are fit for their intended purpose.
  quiet: Supplier warrants to Buyer that the goods meet the specification.
- id: general.answers-for-others
  title: One side answers for all that its resellers or customers do
  severity: medium
  topic: indemnity
  types: commercial
  sides: customer
  reason: It guarantees businesses that it does not control, with no exception where it took care.
  match: <we-must> (responsible|liable) ... (acts|actions|omissions|breach*|performance|compliance|conduct) ... (sub distributor*|subdistributor*|sublicensee*|sub licensee*|resellers|dealers|end users|sub agents|subagents)
  one_way: true
  fires: Distributor shall be liable to Supplier for all acts of its sub-distributors.
  quiet: Distributor shall tell Supplier the names of its sub-distributors.
- id: general.third-party-royalties
  title: One side pays every third party whose rights are used
  severity: medium
  topic: price
  types: commercial
  sides: any
  reason: The cost has no cap, and grows with the other side's use.
  match: <we-must> (responsible|pay|bear) ... (all|any) ... (royalties|residuals|license fees|clearances) ... (third (party|parties)|guild*|union*|owners|artists|performers)
  one_way: true
  fires: Licensor shall pay all royalties owed to third parties for use by Licensee.
  quiet: Licensee shall pay all royalties owed to Licensor.
- id: general.tax-status-indemnity
  title: The contractor covers the cost of being found an employee
  severity: medium
  topic: indemnity
  types: [services, marketing, other]
  sides: provider
  reason: The client shapes the relationship, and the contractor pays the taxes and penalties if it is reclassified.
  match: <we-must> <indemnify> .... (withholding*|payroll tax*|employment tax*|social security|self employment|national insurance|income tax*) & !(withholding tax* on|gross up)
  fires: Consultant shall indemnify Client against any withholding or payroll taxes.
  quiet: Consultant shall pay its own taxes on what Client pays.
- id: general.terms-imported
  title: Key terms are taken from another contract
  severity: low
  types: commercial
  sides: any
  reason: Limits and indemnities written for another deal may not fit this one, and cannot be checked here.
  match: (indemni*|liability) & (mutatis mutandis|incorporated [herein] (by reference|into this)) & (license|master|main|purchase|separation|distribution|collaboration|framework) [_] agreement
  fires: The indemnities of the License Agreement are incorporated by reference.
  quiet: The exhibits are incorporated by reference.
- id: general.no-suspension
  title: Work must go on even without payment
  severity: medium
  topic: termination
  types: commercial
  sides: provider
  reason: The provider loses its main lever, and funds the service for as long as a dispute lasts.
  match: <we-must-not> (suspend|interrupt|withhold|discontinue|deny) ... (services|service|performance|supply|deliveries) & (dispute*|non payment|nonpayment|any reason|any circumstances)
  one_way: true
  fires: Provider shall not suspend the Services to Customer during any dispute.
  quiet: Provider may suspend the Services to Customer during any dispute.
- id: general.source-code-released
  title: The source code can pass to the customer
  severity: medium
  topic: ip
  types: [services, license, distribution, collaboration]
  sides: provider
  reason: A dispute over support, or money trouble, can hand over the core of the business.
  match:
  - <we-must> (deposit|place) ... source code ... escrow
  - (source code|deposit materials|escrow materials) & (release|released) & escrow & (bankrupt*|insolven*|ceases|fails|release (condition*|event*)) & !(none|infring*)
  fires: The escrow agent shall release the source code if Licensor fails to give support.
  quiet: Licensor keeps the source code.
- id: general.approvals-at-our-cost
  title: The reseller must win the product's approvals
  severity: medium
  types: [distribution, license, supply]
  sides: customer
  reason: It bears the cost, delay and risk of approving the other side's product, and is not repaid if the contract ends.
  match: <we-must> (obtain|obtaining|secure|securing|procure|procuring) ... (approval|approvals|registration|registrations|clearances) ... (product|products) & (expense|cost|costs) & (regulatory|government*|laws|authorit*)
  one_way: true
  unless: reimburs*|assist*|<them> s [sole] (cost|expense)
  fires: Distributor shall obtain, at its own cost, all regulatory approvals for Supplier's Products.
  quiet: Distributor shall help Supplier with regulatory approvals for the Products.
