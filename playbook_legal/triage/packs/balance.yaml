format_version: 1
name: balance
version: 1.0.0
tracked: figures
description: Terms that bind one party, or free the other, and do not run both ways.
rules:
- id: balance.one-way-indemnity
  title: Only one side gives an indemnity
  severity: high
  topic: indemnity
  types: [commercial, lease, nda, acquisition]
  one_way: true
  reason: This party pays for claims against the other, and has no like protection when the other is at fault.
  match:
  - <we-must> <indemnify>
  - <we-must> reimburse <them> for (any|all) .. (losses|damages|liabilities) .... breach
  - <we-must> (defend|save .. harmless) .. <them> .... (claim*|suit*|action*)
  - <them> ... (shall|will) be (indemnified|held harmless) .. by <us>
  unless_anywhere:
  - <they-must> (defend|reimburse .. <us>) ... (claim*|suit*|action*|loss*)
  - <us> .. (shall|will) be (indemnified|held harmless)|indemnified .. by <them>
  - (indemnify|hold) [defend] [and] [hold] [harmless] <us> & !(not|no)
  redline:
    tracked: true
    sentence: "{them} {shall} indemnify, defend and hold harmless {us} from and against all third-party claims, and all resulting losses and expenses, arising from {their} breach of {agreement}, negligence or willful misconduct."
    when: <we-must> <indemnify> ... <them>
    unless:
    - tax|taxes|withhold*|broker*|finder*
    - surviving|(present|current) (and|or) former|financing
    - guarant*
    - receiving party|recipient
    - for the same
    - in excess of|whereas
    unless_anywhere:
    - <they-must> (indemnif*|defend|hold .. harmless)
    - (indemnif*|harmless) .. <us> & !by <us> & !of <us>
    - indemnifying party|indemnitor|mutual indemni*
    - (each|either) party & (indemnif*|harmless)
  fires: Distributor agrees, at its own cost, to defend and indemnify Supplier against all claims.
  quiet:
  - Distributor shall indemnify Supplier. Supplier shall indemnify Distributor.
  - Each party shall indemnify the other party.
- id: balance.indemnity-for-ordinary-negligence
  title: Indemnity stops only at the other side's gross negligence
  severity: high
  topic: indemnity
  types: [commercial, lease]
  one_way: true
  reason: The indemnitor still pays for losses that the other side causes by ordinary negligence or breach.
  match:
  - <we-must> <indemnify> .... (except*|unless|other than|excluding|not apply|not .. available) .... (gross negligence|grossly negligent|willful misconduct|wilful misconduct)
  - <we-must> <indemnify> & (except*|unless|other than) ... <them> s .. (gross negligence|willful misconduct)
  unless: ~gross _ negligence (or|and|of|willful|bad)|(except*|unless|other than|excluding) .... breach
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to indemnify any person for a loss to the extent that it is caused by {their} negligence or breach of {agreement}.
    when:
    - <we-must> <indemnify> .... (except*|unless|other than|excluding) .... (<them> s|its own|their own) .. (gross negligence|willful|wilful)
    - <we-must> <indemnify> .... (except*|unless|other than|excluding) .... (gross negligence|willful|wilful) .. (of|by) <them>
    - <we-must> <indemnify> & (except*|unless|other than|excluding) ... (gross negligence|willful|wilful) .. (of|by) <them>
  fires: Client shall indemnify Agent against any loss, except to the extent that it results from Agent's gross negligence.
  quiet: Client shall indemnify Agent against any loss, except to the extent that it results from Agent's negligence or willful misconduct.
- id: balance.one-way-cap
  title: Only one side's liability is capped
  severity: high
  topic: liability
  types: [commercial, lease]
  one_way: true
  reason: Recovery from the other side is limited, while this party's own exposure is not.
  match:
  - (<them> [s] .. liability|liability .. (of|by) <them>) .... (exceed|exceeds|limited [in the aggregate] (to|in)|capped|be greater than) & !not limited to
  - (<them> s .. liability|liability of <them>) .... (exceed|(be|is) limited [in the aggregate] to)
  - <they-need-not> (liable|liability|responsible) .... (in excess of|exceed*|more than|greater than) ... (paid|payable|fee*|price|$|amount*|charges|received)
  - <them> s (aggregate|maximum|total) obligation* .. not exceed
  - (liability of <them>|<them> s [_] [_] liability) & (not|no event|no circumstance*) .. exceed & (paid|payable|price|$|fees) & !<us> s .. liability
  unless: insurance|<them> s .. liability .. (for|under) .. warrant*
  unless_anywhere: (<us> [s] .. liability|liability .. (of|by) [<them> and] <us>) .... (exceed|be limited to)
  redline:
    tracked: true
    sentence: "{us} {shall} have the benefit of the same limit on {our} total liability under {agreement}."
    when:
    - (<them> s .. liability|liability .. of <them>|<them> and its _ .. liability) .... (exceed|limited [in the aggregate] to ... (amount*|paid|payable|received|fee*|$|price|cost|charge*|value|sum))
    - <they-need-not> (liable|liability) .... (in excess of|exceed*|more than|greater than)
    unless:
    - (indirect|consequential|incidental) & !(total|aggregate|entire|maximum|cumulative)
    - liability .. (for|under) .. (warrant*|defect*|nonconform*)
    - sole .. remedy|limited to .. (repair*|replac*|correct*)
    - section|except|other than|provided|revenue*|other party|either party
    unless_anywhere:
    - (<us> s .. liability|liability of <us>) .... (exceed|limited)
    - (neither|either|each) party & (liable|liability) & (exceed|limited to|in excess)
  fires:
  - Any liability of Agent will be limited to the monthly fee.
  - In no event shall Vendor be liable for damages in excess of the fees paid.
  quiet: Neither party's liability shall exceed the fees paid.
- id: balance.exculpation
  title: One side answers only for gross negligence or misconduct
  severity: high
  topic: liability
  types: [commercial, lease]
  one_way: true
  reason: Ordinary negligence and breach, which cause most losses, go without a remedy.
  match:
  - <they-need-not> (liable|liability|responsible) & (except*|unless|absence of|absent|other than|save|provided) ... <grave-fault>
  - <they-need-not> (liable|liability) .. for any (error* (of|in) judgment|mistake*|action taken|act or omission)
  - <them> .. (liable|responsible) only (for|if|to the extent) ... <grave-fault>
  unless: consequential|indirect|exceed*
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} be liable for any loss caused by {their} negligence or breach of {agreement}.
    unless: risk of loss|force majeure
  fires: In the absence of gross negligence, Agent shall not be liable for any action that it takes.
  quiet: Agent shall be liable for its gross negligence.
- id: balance.sole-remedy
  title: A narrow remedy is the only one
  severity: medium
  topic: liability
  types: commercial
  one_way: true
  reason: Damages and termination are given up, however serious the failure or often it recurs.
  match:
  - <us> [s] (sole|exclusive|only) [and|or] [exclusive|sole] (remedy|remedies|recourse)|(sole|exclusive) (remedy|remedies) of <us>
  - <them> [s] (sole|entire|only|exclusive) [and exclusive] (liability|obligation|responsibility) ... (repair|replace*|refund|re perform*|correct*|credit*)
  - <we-must-not> have no (remedy|recourse) .... other than
  unless: infring*|indemn*
  redline:
    tracked: true
    sentence: If that remedy is not provided within thirty (30) days after {our} written request, {us} may pursue any other remedy available under {agreement} or at law.
    when: (<us> s (sole|exclusive|only) .. (remedy|remedies)|(sole|exclusive) (remedy|remedies) of <us>|<them> s (sole|entire|only|exclusive) .. (liability|obligation)) & (repair|replace*|refund|re perform*|reperform*|correct*|credit*)
    unless: terminat*|exceed|limited to .. (amount*|fees)
  fires: A credit is Customer's sole and exclusive remedy for any delay.
  quiet: Termination is not Customer's only recourse.
- id: balance.cap-at-fees
  title: A mutual cap is tied to the fees paid
  severity: medium
  topic: liability
  types: [services, license, supply, distribution, marketing, collaboration]
  sides: customer
  even_if_mutual: true
  reason: The customer's loss from a failure bears no relation to the fees, so an equal cap protects mainly the provider.
  match:
  - <us> s .. liability .... (exceed|limited to) ... (paid|payable|received) & <them> s .. liability
  - <both> .. (liable|responsible) .... (in excess of|exceed*) .. [_] [_] (fees|amounts|charges) (paid|payable)
  unless: greater|times|x
  fires: Customer shall pay Provider. Neither party's total liability shall exceed the fees paid.
  quiet: Customer shall pay Provider. Neither party's total liability shall exceed five times the fees paid.
- id: balance.one-way-termination
  title: Only one side may terminate for breach
  severity: high
  topic: termination
  types: commercial
  one_way: true
  reason: This party stays bound, and must go on performing, however badly the other defaults.
  match:
  - <they-may> (terminate|terminated|cancel) & <slip> & <end> <the-deal> & !(irrevocable|condition*)
  - <they-may> (terminate|terminated|cancel|canceling) & <us> [s] .. (breach*|default*|fails|failure) & (agreement|contract) & !(order|orders|license granted)
  - (breach*|default*|delay|fail*) ... <them> may terminate <the-deal>
  unless_anywhere:
  - <we-may> (terminate|terminated|cancel|cancelled|canceling) & (<slip>|cause|<at-will>|at any time|following) & !(end of the .. term|anniversary|force majeure|cancel .. order*)
  - (either|other|non defaulting|non breaching|nondefaulting|nonbreaching|aggrieved|notifying|injured) party & terminat* & (breach*|default*|fail*)
  - by <us> & terminat* & <them> .. (breach*|default*|fail*)
  - <we-may> terminate <the-deal> (by|upon|on|with) ... notice & !(if|event|end of|anniversary)
  redline:
    sentence: "{us} may terminate {agreement} by written notice for any material breach by {them} that is not cured within thirty (30) days after written notice of the breach."
    when: <they-may> (terminate|cancel) <agreement> & (breach*|default*|fail*)
    unless_anywhere:
    - <we-may> terminat*
    - terminat* .. by <us>
  fires: Licensor may terminate this Agreement if Licensee breaches it.
  quiet: Licensor may terminate this Agreement if Licensee breaches it. Licensee may terminate this Agreement if Licensor defaults.
- id: balance.subjective-termination
  title: One side may terminate on its own opinion
  severity: high
  topic: termination
  types: commercial
  one_way: true
  reason: The ground cannot be tested, so it works as a right to leave at will.
  match:
  - <they-may> <end> & (if|event) ... (<them> [reasonably] (determines|believes|deems|decides|considers|is not satisfied)|in (<them> s|its) [sole|reasonable|good faith] (opinion|judgment|judgement|determination)|disrepute)
  - <them> .. (deems|determines|considers) ... (grounds|cause) for terminat*
  - <they-may> <end> & (moral*|scandal|ridicule|disrepute|reflect* (adversely|unfavo*))
  - <they-may> terminate & (tarnish*|detrimental|harmful|injur*|damag*) .. (name|reputation|image|goodwill)
  - <they-may> (declare|deem|treat) ... (breach|default) & <its-choice>
  - <they-may> <end> <the-deal> & (if|event) ... (satisfactory|acceptable|satisfaction) (to|of) <them> & !reasonabl*
  unless: cure period|challeng*|change of control
  redline:
    sentence: "{them} {shall} act reasonably and in good faith in making any such determination, and {shall} give {us} written reasons before terminating."
    when: <they-may> <end> & (<them> (determines|believes|deems|decides|considers)|in (<them> s|its) [sole] (opinion|judgment|judgement|determination))
    unless: reasonabl*|good faith
  fires: Customer may terminate this Agreement if, in its opinion, the event harms its image.
  quiet: Sponsor may terminate this Agreement if the event is not held.
- id: balance.short-tenure
  title: Either side may leave on short notice
  severity: medium
  topic: termination
  types: [distribution, marketing, license, supply, collaboration, services]
  even_if_mutual: true
  reason: The stated term gives no security, and what is spent at the start may never be earned back.
  match:
  - <both> .. may terminate & (<at-will>|at any time) & (ten|fifteen|thirty|sixty|ninety|10|15|30|60|90) .. days & !(<slip>|if|event|for cause|renewal)
  - may be terminated ... by <both> & (<at-will>|at any time) & (ten|fifteen|thirty|sixty|ninety|10|15|30|60|90) .. days & !(<slip>|if|event|for cause|renewal)
  - <both> .. may terminate <the-deal> [for _ _] (upon|on|by|with) .. [_] [_] (five|seven|ten|fourteen|fifteen|thirty|sixty|ninety|5|7|10|14|15|30|60|90) .. days & !(<slip>|if|event|for cause|renewal)
  - <both> .. (may|right to) [also] terminate <the-deal> ... (for convenience|at any time (prior to|before|upon|on|by|with)) & !(<slip>|if|event|for cause|renewal|month*|120|180)
  - by <both> (upon|on|with) (thirty|sixty|ninety|30|60|90) [<digits>] days [prior] [written] notice [to <both>] (;|without cause) & terminat*
  - until terminated by <both> (upon|on|with) (thirty|30) .. days
  - <both-may> (terminate|terminated|cancel) & (<at-will>|at any time|non cause|no cause) & (five|seven|ten|fourteen|fifteen|thirty|sixty|ninety|5|7|10|14|15|30|45|60|90) .. (days|day|notice) & !(<slip>|if|event|for cause|renewal)
  - <both-may> (terminate|terminated|cancel) ... (upon|on|by|with|giving) .. (one|two|three|four|1|2|3|4) [<digits>] (week*|month*) .. notice & !(<slip>|if|event|for cause|renew*|end of)
  - <both-may> (terminate|terminated|cancel) ... (upon|on|by|with|giving) .. (ten|fifteen|thirty|sixty|ninety|10|15|30|45|60|90) [<digits>] (day|days) .. notice & !(<slip>|if|event|cause|renew*|end of|following|should|where|insolven*|bankrupt*|force majeure|such)
  - <both-may> (terminate|terminated) & (<at-will>) & (thirty|sixty|ninety|30|45|60|90) .. days & !(<slip>|if|event|for cause|renewal)
  unless:
  - mutual*
  - by [_] [_] (agreement|consent) & !notice
  - (agreement|consent) of (<both>|both)
  fires:
  - Either party may terminate this Agreement without cause on thirty (30) days' notice.
  - Either party may terminate this Agreement on two weeks' notice.
  quiet:
  - Either party may terminate this Agreement without cause on six months' notice.
  - The parties may terminate this Agreement at any time by written agreement.
- id: balance.no-exit
  title: A long term with no right to leave
  severity: medium
  topic: termination
  types: [services, supply, marketing]
  sides: customer
  reason: The customer is held for years even if its needs change or the price falls out of line.
  match:
  - (term|continue|remain in) ... (for|be|of) [a|a (period|term) of|an initial (period|term) of] (three|four|five|six|seven|eight|ten|fifteen|twenty|3|4|5|7|10) [<digits>] (year|years) & (initial term|term of this|this agreement (shall|will)) & !(surviv*|after|following|confiden*|records)
  - (term|continue|remain) ... (for|be|of) .. (three|four|five|six|seven|ten|3|4|5|7|10) [<digits>] (year|years) & (contract|agreement) & (effective|commenc*) & !(surviv*|after|following|confiden*|records|renew*)
  missing:
  - <we-may> (terminate|terminated|cancel) & (<at-will>|at any time|early|(upon|on|by|with) ... notice) & !(breach*|default*|fail*|bankrupt*|insolven*|force majeure|if|event)
  - terminat* .. (for convenience|without cause)
  proposal: After the first year, {us} may terminate {agreement} without cause on ninety (90) days' written notice.
  fires: This Agreement shall continue for five (5) years.
  quiet: This Agreement shall continue for five (5) years. Either party may terminate it without cause.
- id: balance.territory-change
  title: One side may change the territory or end the exclusivity
  severity: high
  topic: changes
  types: commercial
  reason: What was granted, and invested in, can be cut down without agreement.
  match:
  - <they-may> (<alter>|reduce|remove|limit|restrict|redefine) ... territor*
  - <they-may> (convert|make|render|change|revoke|terminate|withdraw) ... (non exclusive|nonexclusive|exclusivity|exclusive (right*|status|appointment))
  - (be|are) (removed|withdrawn|deleted) from the territory & (by <them>|<them> may)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not reduce the {Territory|territory} without {our} prior written consent.
    when: <they-may> (<alter>|reduce|limit|restrict|redefine) .. territor*
    unless: if|event|fail*
  fires: Brill may in its discretion amend the Products or the Territory.
  quiet: The parties may agree to amend the Territory.
- id: balance.changing-rules
  title: Rules that the other side may rewrite are binding
  severity: medium
  topic: changes
  types: [commercial, lease]
  reason: New duties and costs can be imposed through a manual or policy, with no amendment and no limit.
  match:
  - <we-must> (comply|abide|adhere|follow|conform|observe|operate) ... (policies|manual*|guidelines|standards|rules|procedures) ... ((<altered>|established|issued|prescribed|adopted|promulgated|in effect) .. from time to time|from time to time .. (<alter>|<altered>|prescribe*|establish*|issue*|adopt*)) & <them> & !(laws|law)
  - <they-may> (<alter>|add to|supplement) .. (manual*|system standards|policies|guidelines|rules and regulations) & <freely> & (comply|binding|bound|manual*|standards)
  - <they-may> <alter> .. (policy|policies|guidelines|manual*|standards|rules) & (notice|<freely>) & (<us>|acceptable use|comply) & !(insurance|return*|credit)
  - <we-must> (comply|abide|adhere|follow|conform|observe) ... (policies|policy|manual*|guidelines|standards|rules|procedures|instructions|specifications) ... (by <them>|<them> may|<them> shall) ... from time to time & !(laws|law)
  - <we-must> (comply|abide|adhere|follow|conform) .. <them> s then current .. (policies|guidelines|standards|procedures)
  redline:
    sentence: "{them} {shall} obtain {our} written agreement before making any such change that would materially increase {our} costs or obligations."
    when: (policies|guidelines|standards|rules|procedures|manuals) & (<alter>|<altered>) & <them>
    unless: (manual|specification*) & !(policies|guidelines|standards|rules|procedures)
  fires:
  - Franchisee shall comply with Franchisor's manual, as amended from time to time.
  - Licensor may modify its usage policy on notice to Licensee.
  quiet: Franchisee shall comply with the manual attached to this Agreement.
- id: balance.one-way-non-solicit
  title: Only one side is barred from soliciting
  severity: medium
  topic: restrictions
  types: [commercial, nda]
  one_way: true
  reason: This party cannot approach the other's staff or customers, while its own stay open to approach.
  match:
  - <we-must-not> (solicit|recruit|induce|entice|hire|employ) ... (employee*|personnel|staff|customer*|client*|employed|employment) & (<them> s .. (employee*|personnel|staff|customer*|client*)|(employee*|personnel|staff|customer*|client*|contractor*|employed|employment) .. (of|by|with) <them>|<them> (personnel|employees))
  - <we-must-not> solicit .. (for employment|for hire|the services of)
  - <we-must-not> solicit .. (current|potential|existing|prospective) .. (customer*|client*)
  - <we-must-not> (contact|approach|solicit|market to) <them> [s] (customers|clients|users|members)
  unless: outside .. territory
  redline:
    sentence: "{them} {shall} not, during the same period, solicit for employment any employee of {us}."
    when: <we-must-not> (solicit|hire|employ|recruit|induce|entice|offer) ... (employee*|employed|personnel|staff) & (during|period)
    unless_anywhere: <they-must-not> (solicit|hire|recruit|employ)
  fires: Consultant shall not solicit any employee of Client.
  quiet: Neither party shall solicit the other's employees.
- id: balance.exclusive-commitment
  title: One side may deal with no one else
  severity: high
  topic: restrictions
  types: commercial
  one_way: true
  reason: Other business is given up for the whole term, whatever this contract turns out to be worth.
  match:
  - <we-must-not> (grant|give|appoint|license|sell|supply|enter into|authorize|provide|endorse|sponsor|engage|manufacture|purchase) ... (any other|another|any third|other third|anyone other|any (person|party|entity) other) & (during the [_] (term|existence|period)|in the territory|within the territory|exclusivity) & !(confidential*|assign*|sublicens*|conflict*|inconsistent|<competing>|outside|disclose|lien*|data)
  - <them> (shall|will) be <us> s [sole and] (exclusive|sole) [_] [_] (supplier|provider|source|distributor|vendor|manufacturer|agent)
  - (appoints|engages|retains|designates) <them> [as|to be] (its|the|<us> s) [sole and] (exclusive|sole) [_] [_] (supplier|provider|source|vendor|manufacturer)
  - <we-must-not> enter into ... (similar|same) ... (with any other|with (a|any) third) & (agreement*|arrangement*|commitment*)
  - <we-must-not> enter into ... (agreement*|arrangement*) with (a|any) (third|other) ... similar
  - (granted|licensed|sold|supplied) to (anyone|any (person|party)) other than <them> & (nor|not|no)
  - <them> (is|be) the (exclusive|sole) [and exclusive] [_] (sponsor|supplier|provider|vendor)
  - <them> (shall|will) be (the|<us> s) [sole and] (exclusive|sole) .. (supplier|provider|source|vendor|manufacturer|sponsor|partner|advertiser|retailer|agent|carrier)
  - <we-must> (engage|engages|use|retain|retains|appoint|appoints) <them> (exclusively|on an exclusive basis)
  - <we-must-not> (engage|retain|use|appoint|contract with|obtain|procure|accept) ... (any other|another|any third) [party] (provider*|supplier*|vendor*|distributor*|agent*|sponsor*|party|person|company) & (similar|same|such services|the services|products) & !(confidential*|assign*|subcontract*|perform*)
  - <we-must-not> (supply|sell|manufacture|provide|license) .. (product*|services|goods|technology) ... (to|for) any (third party|other (person|party|customer)) & !(confidential*|outside|sublicens*|resell|reverse|software|lease|rent|internal)
  - <we-must> exclusively (use|promote|sell|market|purchase|distribute|offer|feature|recommend|work)
  - <we-must> (work|deal|cooperate|negotiate) exclusively with
  - <we-must> (provide|perform|render|supply|sell) .. exclusively & !(<them> s marks|purpose|under the)
  unless: (transfer|assign) .. (rights|obligations)
  fires:
  - During the Term, Manufacturer shall not sell the Products to any other person.
  - Retailer shall exclusively promote Brand's products.
  quiet:
  - Manufacturer may sell the Products to any other person during the Term.
  - Distributor shall not sell or transfer its rights to any third party within the Territory.
- id: balance.non-exclusive-appointment
  title: The appointment is not exclusive
  severity: medium
  topic: restrictions
  types: [distribution, franchise, marketing]
  sides: customer
  reason: The supplier may sell direct, or appoint others, in the market that this party pays to build.
  match:
  - <they-may> (appoint|sell|market|distribute|establish|operate|grant|license) ... (other (distributor*|reseller*|dealer*|franchis*|persons)|others|directly) & (territory|area|market|customers|products) & !(if|event|terminat*|outside|data|information)
  - (appoints|appoint) <us> .. (non exclusive|nonexclusive)|<us> .. appointed .. (non exclusive|nonexclusive)
  - <they-must> (grants|grant) ... (non exclusive|nonexclusive) ... (right|license) to .. (sell|resell|distribute|market) & !(trademark*|marks|content|royalty free)
  - <we-must-not> (have|acquire) [any] (exclusive (right*|territory)|exclusivity)
  - <us> s (appointment|rights|territory) .. (is|are|be) (non exclusive|nonexclusive)
  unless_anywhere: (appoints|appoint) <us> as (its|an|the|<them> s) [sole and] exclusive
  fires: Supplier appoints Distributor as a non-exclusive distributor.
  quiet: Supplier appoints Distributor as its exclusive distributor.
- id: balance.one-way-assignment
  title: Only one side needs consent to assign
  severity: medium
  topic: assignment
  types: commercial
  one_way: true
  reason: This party needs consent even to sell its business, while it may be handed to anyone.
  match: <we-must-not> (assign|assigned|assignable|transfer|transferred) & ((assign|transfer) .. .. (<agreement>|rights|obligations) ~granted|<agreement> ... (assigned|assignable)) & (assign|assigned|assignable) & !(grants|confidential*|employee*|personnel|patent*)
  unless_anywhere: (neither party|no party|neither of the parties) ... assign*|assign* .... (consent|approval) of the other|assign* ... by (either|any) party
  redline:
    tracked: true
    sentence: "{them} {shall} not assign {agreement} without {our} prior written consent."
    proviso: except that {us} may assign {agreement} without consent to a successor to all or substantially all of {our} business or assets
    when:
    - <we-must-not> (assign|transfer) ... (<agreement>|hereunder) & consent
    - <we-must-not> (assigned|assignable) & ^ .. <agreement> & consent
    unless:
    - competitor*
    - personal
    - <them> (and|or) ~its ~any|(and|or) <them>
    unless_near:
    - assign* .. by <them>
    - substantially all|merger|<control-change>|affiliate*|subsidiar*
    unless_anywhere:
    - <they-may> (assign|assigned|assignable|transfer|transferable)
    - <they-must-not> assign*
    - <them> .. may .. assign
    - <us> .. (his|her|himself|herself|likeness)|(death|likeness) of <us>|<us> s (death|endorsement)
  fires: Distributor may not assign this Agreement without Supplier's consent.
  quiet: Distributor may not assign this Agreement. Supplier may not assign this Agreement.
- id: balance.one-way-force-majeure
  title: Only one side is excused by force majeure
  severity: medium
  topic: force-majeure
  types: commercial
  one_way: true
  reason: The other side may stop performing while this party goes on paying, with no right to leave.
  match: <they-need-not> (liable|responsible|liability|excused|default) & <beyond-control>
  unless_anywhere:
  - (either party|each party|neither party|no party|a party|affected party|both parties|the parties|neither .. nor) .... <beyond-control>
  - <beyond-control> .... (either party|neither party|a party|affected party|such party|the parties)
  redline:
    tracked: true
    sentence: "{us} {shall} likewise be excused from any delay or failure to perform that results from causes beyond {our} reasonable control."
    when: (delay*|fail*) & (perform*|deliver*|obligation*)
    unless_anywhere: (neither|either|each|a) party & (force majeure|beyond .. control)
  fires: Agent shall not be liable for delays caused by conditions beyond its control.
  quiet: Neither party shall be liable for delays beyond its control.
- id: balance.ip-to-other-side
  title: What one side creates belongs to the other
  severity: high
  topic: ip
  types: [commercial, nda]
  one_way: true
  reason: Work and improvements are given up with no license back, and may take this party's own know-how with them.
  match:
  - <we-must> (assign|assigns) ... (right*|title|interest|all|any) ... (invention*|improvement*|work product|developments|derivative work*|modifications|enhancements|discoveries|deliverables|intellectual property) & !(goodwill|this agreement without|^ if .. (assigns|transfers)|jointly|moral rights|paternity) & (hereby|agrees to|shall assign|will assign)
  - (invention*|improvement*|work product|developments|derivative work*|modifications|enhancements|discoveries|ideas) .... by <us> .... ((property of|owned [solely|exclusively] by|belong [solely|exclusively] to|vest in) <them>|<them> s .. property) & !(property of|owned by) <us>
  - <they-must> own ... (improvement*|modifications|derivative work*|enhancements|invention*) ... by <us>
  - (improvement*|derivative work*|modifications|enhancements) .... (by|behalf of) <us> .... be [the] [sole] [and exclusive] property of <them>
  - (work* [made] for hire|work product|deliverables) & (property of <them>|(vest|belong) [solely|exclusively] (in|to) <them>|owned [solely|exclusively] by <them>) & !(property of|owned by|vest in) <us>
  - <they-must> (own|retain ownership|be the .. owner) .... (ip|intellectual property|invention*|improvement*|work product|results) ... (developed|created|conceived|arising|made) .. (during|under|in connection|in the course) & !(by <them>|<them> s|jointly|solely by)
  - (intellectual property|invention*|work product|deliverables|results|works|materials) ... (created|developed|made|produced|conceived|generated) (pursuant to|under|during|in connection with|in the (course|performance)) ... ((belong|vest) [solely|exclusively] (to|in) <them>|(property of|owned [solely|exclusively] by) <them>) & !(by <them>|<them> s|solely by|jointly)
  - <them> (shall|will) be the .. owner & work* made for hire
  - (inventions|improvements|works|results|deliverables|materials|programs|shows|content|data|designs) .... (created|developed|produced|prepared|generated|conceived) .... (are|is|be) [wholly|solely|exclusively] (owned by|the [sole] [and exclusive] property of) <them> & <us> & !(by <them> (shall|will|or|and|in)|jointly|(owned by|property of) <us>|remain)
  - (intellectual property|invention*|improvement*|results|work product|know how) & (created|developed|derived|arising|generated|resulting|conceived) & (be|is|are|become) .. (owned by|property of|vested in) <them> & (regardless|whether|by <us>|services|under this|hereunder) & !(jointly|(owned by|property of) <us>|remain|by <them> (shall|will|in|prior)|solely by|<them> s)
  - <we-must> (assign|execute) .... (improvement*|modification*|invention*) ... (vested|vest) in <them>
  unless: undivided|^ .. will cooperate
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} retain all intellectual property that {us} owned before {agreement} or may develop independently of it.
    when:
    - <we-must> (assign|assigns) .... (invention*|improvement*|work product|developments|discoveries|deliverables)
    - <we-must> (assign|assigns) .. <them> ... all right .... (intellectual property|patent*)
    unless_anywhere: pre existing|preexisting|background (ip|intellectual|technology)|prior invention*
  fires: Developer hereby assigns to Client all right and title in any inventions and improvements.
  quiet: Developer retains all right and title in its inventions.
- id: balance.perpetual-license-out
  title: One side's license outlasts the contract
  severity: medium
  topic: ip
  types: commercial
  one_way: true
  reason: The other side keeps using this party's material for ever, even after its own breach.
  match:
  - <we-must> (grants|grant) ... (perpetual|irrevocable) ... (license|licence|right) & (royalty free|fully paid|paid up|perpetual) & !(feedback|suggestion*)
  - <we-must> (grants|grant) ... (perpetual|irrevocable|in perpetuity) & (license|licence|right) to & (use|reproduce|exploit) & !(feedback|suggestion*|during the term|for the term)
  unless: only as necessary|a non perpetual
  fires: Partner grants Company a perpetual, royalty-free license to its content.
  quiet: Partner grants Company a license to its content for the Term.
- id: balance.audit-costs
  title: An audit's cost can be shifted for a small error
  severity: low
  topic: price
  types: commercial
  one_way: true
  reason: An innocent slip makes this party pay for the other side's accountants as well as the shortfall.
  match: <we-must> (pay|reimburse|bear) ... (cost*|expense*|fees) .. (audit|examination|inspection) & (one|two|three|1|2|3) [percent] [<digits>] (%|percent)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not bear the cost of an audit unless it shows an underpayment of more than five percent (5%).
    when: underpa*|understate*|deficien*|shortfall|under report*
  fires: If the shortfall is over 2%, Licensee shall pay the cost of the audit.
  quiet: If the shortfall is over 10%, Licensee shall pay the cost of the audit.
- id: balance.no-buy-back
  title: Stock need not be bought back at the end
  severity: medium
  topic: termination
  types: [distribution, franchise]
  sides: customer
  reason: The distributor is left with goods that it has paid for and may no longer sell.
  match:
  - <they-may> (repurchase|buy back|purchase) ... (inventory|stock|products) & (terminat*|expir*)
  - <they-need-not> (repurchase|buy back)
  redline:
    sentence: At {our} request on termination or expiration, {them} {shall} repurchase {our} unsold inventory of {Products|Product|products} in resalable condition at the price paid for it.
    when: repurchase|buy back
  fires: On termination, Supplier may, at its option, repurchase Distributor's inventory.
  quiet: On termination, Supplier shall repurchase Distributor's inventory.
- id: balance.no-volume-promised
  title: The other side need buy nothing
  severity: medium
  topic: commitment
  types: [supply, services, distribution, license, marketing]
  sides: provider
  reason: Capacity and prices are committed with no assurance of any revenue.
  match:
  - <they-need-not> (obligation|obligated|required|obliged) to (purchase|order|buy) & (any|minimum)
  - <they-must-not> (guarantee*|commitment*|representation*) ... (minimum|volume|quantity|amount of (work|business))
  - there (shall be|is|are|will be) no minimum .. (fee*|purchase*|order*|royalt*|volume*|commitment*)
  - <they-must-not> subject to any minimum
  - <they-need-not> (obligation|obligated|required|obliged) to (sell|market|promote|distribute|exhibit|exploit|commerciali*|issue|place|refer|use) any & !(after|terminat*|information)
  - forecast* ... (non binding|nonbinding|not [be] binding|planning purposes only) & !(firm|first|(be|are|is) binding)
  - nothing ... (obligat*|requir*) <them> to (purchase|order|buy|issue)
  - <they-may> (determine|decide) (whether|which) ... (distribute|sell|market|exhibit|promote|order) & <its-choice>
  - <they-may> decline to (distribute|sell|market|promote|exhibit)
  - nothing ... (obligat*|requir*) <them> to (distribute|exhibit|sell|market|promote|use|commerciali*)
  - <they-must-not> (representation*|warrant*|guarantee*) ... (level|amount|number) of (sales|revenue*|orders|referrals|business)
  unless: terminat*
  fires: Buyer has no obligation to purchase any minimum quantity.
  quiet: Buyer shall purchase the minimum quantity.
- id: balance.payments-forfeited
  title: What was earned is lost when the contract ends
  severity: high
  topic: termination
  types: commercial
  one_way: true
  reason: Money already earned or paid is taken away on top of any damages, whatever the size of the breach.
  match:
  - <we-must> (forfeit|repay) .. (all|any) ... (payments|fees|commission*|compensation|amounts) & (breach*|terminat*|default*)
  - <they-may> (retain|keep|reimbursement|recover|recoup) .. (all|any) [of the] (payments|fees|sums|amounts|monies) .. (paid|provided|made|received) & (breach*|terminat*|default*)
  - <we-must-not> entitled to .. (refund|commission*|compensation|reimbursement) & (terminat*|cancel*)
  - <we-must> <repay> <them> ... (compensation|fee|fees|period|amount*) & (upon|on|event of) [such] terminat* & !(expenses|costs|prepaid|unused|unearned|pro rat*)
  - (no|not) .. (commission*|royalt*|compensation) .. (payable|paid|due|owed) ... (after|following) .. (terminat*|expir*) & <us> & !<them> (shall|will) be entitled
  unless: goodwill|prospective profits|anticipated (profits|sales)
  redline:
    sentence: Notwithstanding the foregoing, {us} may keep any amount earned for performance properly rendered before termination.
    when: <we-must> (forfeit|repay) .. (all|any) .. (payments|fees|commission*|compensation) & terminat*
  fires: On any breach, Consultant shall repay all fees that it has received.
  quiet:
  - On termination, Client shall pay all fees earned.
  - On termination Distributor shall not be entitled to compensation for goodwill.
- id: balance.their-satisfaction
  title: One side alone judges what is due
  severity: medium
  topic: changes
  types: [commercial, loan]
  one_way: true
  reason: Payment or performance turns on an opinion that need not be reasonable and cannot be challenged.
  match:
  - (<fees>|amount*|commission*|compensation|quota*|royalt*|payment*) .. (be|are|is) (determined|established|set|calculated|decided|fixed) (by <them> (in|at) its <its-choice>|solely by <them>|(in|at) <them> s <its-choice>)
  - (disburs*|advance*|acceptance) ... (in|at) the <its-choice> of <them>
  - to <them> s (sole|complete|absolute|full) satisfaction
  redline:
    sentence: "{them} {shall} exercise that discretion reasonably and in good faith."
    when: (determined|determine|satisfactory|satisfaction|acceptable) ... (<them> s sole [and absolute] discretion|by <them> in its sole [and absolute] discretion)
    unless: reasonabl*|good faith|consent|approval
  fires: Commissions are determined by Company in its sole discretion.
  quiet: Commissions are determined by the table in Exhibit A.
- id: balance.rights-reserved
  title: The other side keeps the right to compete
  severity: medium
  topic: restrictions
  types: [distribution, franchise, license, marketing]
  sides: customer
  reason: The exclusivity that is paid for has a hole through which the grantor can take the same customers.
  match:
  - <they-may> (sell|market|distribute|establish|operate|compete|license) .... (within|inside|in) [or outside] [of] the [_] (territory|area) & (retain*|reserve*|notwithstanding) & !(if|terminat*)
  - <they-may> (sell|market|distribute|compete|contact) & (reserves|retains|retain|maintain) the right & (direct*|national*|house accounts|in the territory|within the territory) & !(if|event|terminat*|outside)
  - <they-may> (sell|market|distribute|provide|appoint|license) .... (directly|other (customers|distributors|resellers|dealers)|additional (distributors|resellers)) & (reserves|retains) the right & (territory|customers) & !(if|event|terminat*|outside)
  - nothing ... (prevent*|restrict*|limit*|preclude*|prohibit*) <them> .. (sell*|market*|distribut*) ... (territory|directly)
  fires: Supplier reserves the right to sell to national accounts within the Territory.
  quiet: Supplier reserves the right to sell outside the Territory.
- id: balance.data-licensed
  title: The other side may exploit our data
  severity: medium
  topic: ip
  types: [services, license, marketing]
  sides: customer
  reason: Data given for a service can be sold or reused, with the legal risk staying on its source.
  match:
  - <we-must> (grants|grant) .. <them> ... (resell|sell|exploit|distribute|commerciali*) ... data
  - <they-may> (sell|resell|exploit|commerciali*|share) .. (<us> s .. data|user data|customer (lists|information))
  fires: Client grants to Vendor a license to resell the credit data.
  quiet: Client grants to Vendor a license to store the data.
- id: balance.disputed-sums-paid
  title: Disputed charges must be paid first
  severity: low
  topic: price
  types: commercial
  sides: customer
  reason: The payer loses its only leverage, and must sue to get its money back.
  match: (pay|pays|paid) .. (all|any|the) [such] (contested|disputed) (amount*|charge*|sum*) & (provided|pending|notwithstanding|first) & !(resol*|withh*)
  redline:
    sentence: Notwithstanding the foregoing, {us} may withhold any amount disputed in good faith until the dispute is resolved.
    when:
    - <us> [_] (pay|pays)
    - <we-must> pay
  fires: Client may contest a charge, provided that it pays all contested amounts.
  quiet: Client may withhold any disputed amount.
- id: balance.no-performance-warranty
  title: Nothing is promised about quality
  severity: medium
  topic: warranty
  types: [services, license]
  sides: customer
  reason: With no warranty or service level, poor work is hard to call a breach.
  match:
  - <they-must> (provide|perform|deliver|develop|host|grants|grant) ... (services|software|system|platform)
  - <them> .. (maintain|service|support) .. (software|system)
  missing: (warrant*|guarantee*|<shall>) & (workmanlike|professional manner|(free (from|of)|without) .. (defect*|error*)|conform* ... (specification*|documentation|description)|(accordance|compliance) with .. (specification*|documentation|industry|professional|service level*|standards)|reasonable (care|skill)|due care|diligen*|uptime|service level*|performance standards)
  proposal: "{them} warrants that what it supplies will conform to its specifications and be performed in a professional and workmanlike manner."
  fires: Provider shall provide the Services to Customer.
  quiet: Provider shall provide the Services to Customer in a workmanlike manner.
- id: balance.no-product-indemnity
  title: No indemnity for defective products
  severity: high
  topic: indemnity
  types: [distribution, supply]
  sides: customer
  reason: The reseller is sued first when a product injures someone, and has no recourse to the maker for its costs.
  match:
  - <we-must> (purchase|buy|order|sell|market|promote|distribute) ... (products|product|goods)
  - <they-must> (sell|supply|manufacture|deliver|ship) ... (products|product|goods)
  missing:
  - <they-must> (<indemnify>|defend) & !(infring*|intellectual property)
  - <they-must> (<indemnify>|defend) .... (defect*|injur*|breach*|negligen*|product liability|manufactur*|use of)
  - <us> .. (shall|will) be (indemnified|held harmless)
  proposal: "{them} shall defend and indemnify {us} against claims that a product is defective or infringes another's rights."
  fires: Distributor shall purchase the Products from Supplier.
  quiet: Distributor shall purchase the Products from Supplier. Supplier shall indemnify Distributor against product claims.
- id: balance.no-sell-off
  title: Nothing is said of stock left at the end
  severity: medium
  topic: termination
  types: distribution
  sides: customer
  reason: On termination the distributor can neither sell nor return what it has paid for.
  match:
  - <we-must> (purchase|buy|stock|pay for|maintain an) ... (products|product|goods|inventory)
  - <we-must> order ... (products|product|goods) & (price|units)
  missing: (repurchase*|buy back|sell off|inventory|inventories|stock|unsold|on hand) & (terminat*|expir*)
  proposal: On termination {them} shall buy back {our} stock at cost, or allow six (6) months to sell it.
  fires: Distributor shall purchase the Products from Supplier.
  quiet: Distributor shall purchase the Products from Supplier. On termination, Supplier shall repurchase all inventory.
- id: balance.one-way-renewal
  title: Only one side decides whether to renew
  severity: medium
  topic: renewal
  types: [commercial, employment]
  one_way: true
  reason: This party can be held to old terms for another term, and cannot renew if it wants to.
  match:
  - <they-may> (renew|extend) (<the-deal>|the [_] term|the employment) & (year*|month*|term*|period*) & !(fail*|mutual*|agree* in writing|consent|day for day)
  - at <them> [s] [sole] option .. <agreement> .. (renew*|extend*)
  fires: Buyer may extend this Agreement for two more years.
  quiet: The parties may extend this Agreement for two more years.
- id: balance.one-way-confidentiality
  title: Only one side's information is protected
  severity: medium
  types: commercial
  one_way: true
  reason: This party's prices, customers and plans are shared with no duty on the other to keep them secret.
  match:
  - <we-must-not> (disclose|divulge|reveal) ... (confidential|proprietary)
  - <we-must> (keep|hold|maintain|treat) .. (confidential*|confidence) & <them>
  - <we-must> (protect|safeguard|use) ... (confidential|proprietary) information & (degree of care|only|solely)
  unless_anywhere:
  - <they-must-not> (disclose|divulge|reveal|use) & (confidential*|proprietary) & !(terms of this|existence)
  - <they-must> (keep|hold|maintain|treat|protect|preserve) ... (confidential*|confidence)
  - (each party|either party|neither party|both parties|receiving party|recipient|other party|each other|the other s) & (confidential information|proprietary information|confidence)
  redline:
    sentence: "{them} {shall} protect {our} confidential information in the same way and to the same extent."
    when:
    - <we-must-not> (disclose|divulge|reveal) ... (confidential|proprietary)
    - <we-must> (keep|hold|maintain|treat) ... (confidential|confidence)
    unless: terms of this|except|court|law
    unless_anywhere:
    - <us> s (confidential|proprietary) information
    - receiving party|disclosing party|recipient
  fires: Distributor shall not disclose any confidential information of Supplier.
  quiet: Neither party shall disclose any confidential information.
- id: balance.no-cure-period
  title: No breach can be cured before termination
  severity: medium
  topic: termination
  types: commercial
  even_if_mutual: true
  reason: Either side can seize on a slip to leave a bargain that it has come to regret.
  match: <both> may [immediately] terminate & (breach*|fails to perform|default*)
  missing:
  - (cure*|uncured|remedied|remedy|rectif*|correct*) & (days|period|month*|time)
  - (breach*|default*|fail*) ... (continu*|persist*) ... days
  proposal: A party may terminate for breach only if the breach is material and is not cured within thirty (30) days after written notice.
  fires: Either party may terminate this Agreement if the other breaches it.
  quiet: Either party may terminate this Agreement if the other breaches it and does not cure within 30 days.
- id: balance.paid-work-not-owned
  title: The provider owns work done at the customer's request
  severity: medium
  topic: ip
  types: [services, license]
  sides: customer
  reason: The customer pays for development that can be sold to its competitors, and loses the use of it on termination.
  match: (customi*|custom|deliverable*|work product|update*|enhancement*|modification*|development*) .... (property of|owned [solely|exclusively] by|belong to) <them> & (statement of work|request*|<us> s specification*|paid|payment|for <us>)
  redline:
    sentence: "{them} {shall} grant {us} a perpetual, royalty-free license to use any such work for which {us} paid."
    when: request|paid for|expense|custom*
  fires: Any enhancements made at Licensee's request shall be the property of Licensor.
  quiet: Any enhancements that Licensor makes at Licensee's request shall be the property of Licensee.
- id: balance.data-loss-unrecoverable
  title: A mutual exclusion takes in lost data
  severity: medium
  topic: liability
  types: [services, license]
  sides: customer
  even_if_mutual: true
  reason: Only the customer has data to lose, so the exclusion runs one way in practice.
  match: <we-need-not> (liable|responsible|liability) .... ((loss|corruption) [or _] [or _] of [_] [or] data|lost data) & <both>
  fires: Neither party shall be liable for loss of data.
  quiet: Neither party shall be liable for loss of goodwill.
- id: balance.discretionary-power
  title: One side may cancel or withhold at its discretion
  severity: medium
  topic: changes
  types: commercial
  one_way: true
  reason: What this party counts on can be taken away with no reason given and no remedy.
  match: <they-may> (cancel|withhold|retain|reduce|suspend|revoke|withdraw|discontinue|decline) ... (payment*|monies|fees|commission*|participation|event*|order*|program*|project*|work|license|rights) & (<its-choice>|it deems|for any reason)
  unless:
  - consent|approval|infring*|tax*
  - retain* all rights
  - (if|event) .... <slip> & !<its-choice>
  fires: Company may, in its sole discretion, cancel any event.
  quiet:
  - Company may cancel an event if the venue closes.
  - If Supplier has for any reason failed to deliver, Buyer may cancel that order.
- id: balance.paid-on-completion
  title: Nothing is paid until the work is complete or accepted
  severity: medium
  topic: price
  types: [services, collaboration, construction]
  sides: provider
  reason: The provider finances the whole job, and a dispute at the end puts all of its fee at risk.
  match: (payment|fee|fees|price) ... (due|paid|payable|days) (upon|after|following) [the] [final|satisfactory|successful] (completion|acceptance) ... (project|work|services|deliverables) & !(%|percent|milestone*|balance|remaining|installment*|retainage|each|final payment)
  fires: Payment is due upon completion of the Project.
  quiet: Payment of 20% is due upon completion of each milestone.
- id: balance.one-way-transfer-right
  title: Only one side may assign to an affiliate or a buyer
  severity: medium
  topic: assignment
  types: [commercial, employment]
  one_way: true
  reason: The other side can restructure or sell without asking, while this party's own sale needs consent.
  match:
  - <they-may> (assign|assigned) & (notwithstanding|except that|provided however|however) & (affiliate*|successor*|substantially all|merger|common control) & (<agreement>|rights)
  - <they-may> (assign|assigned) ... without .. consent & (affiliate*|successor*|substantially all|merger|restructuring) & (agreement|rights)
  unless_anywhere:
  - assign* .... (except|other than) .... (affiliate*|successor*|substantially all|merger) & !(<them> may|<them> shall)
  - <they-must-not> assign .. (<agreement>|rights) & !<both>
  - <both> s rights ... may be (assigned|transferred)
  fires: Notwithstanding the foregoing, Supplier may assign this Agreement to an affiliate.
  quiet: Notwithstanding the foregoing, either party may assign this Agreement to an affiliate.
- id: balance.rights-outlast-the-end
  title: The other side goes on using or selling after the end
  severity: medium
  topic: termination
  types: [commercial, employment]
  one_way: true
  reason: Ending the contract does not free this party's name, content or market, even after the other's breach.
  match:
  - <they-may> (continue to|to continue to) (use|distribute|sell|exhibit|exploit|display|market) & (terminat*|expir*) & !(infring*|pending|existing (customers|end users))
  - <we-must> (grants|grant) ... (name|likeness) .... (year|years|months) <afterwards>
  - <them> s (license*|licence*|rights) ... (survive|continue) ... (terminat*|expir*) & (use|license*|licence*) & !(accrued|obligations|audit)
  - <they-may> (advertise|promote|exploit|use) & (during|throughout) and after the term & !confidential*
  fires: After termination by Licensor, Licensee may continue to distribute the Programs for a year.
  quiet: After termination by Licensor, Licensee shall cease to distribute the Programs.
- id: balance.fees-after-the-end
  title: Fees go on after the contract ends
  severity: medium
  topic: price
  types: commercial
  one_way: true
  reason: This party goes on paying for business that it wins or serves without the other side.
  match:
  - <we-must> (pay|continue to pay) ... (commission*|fee|fees|royalt*) .... (year|years|months) <afterwards> & !(accrued|within|audit|records)
  - <they-may> entitled to ... (commission*|fee|fees|royalt*|compensation) .... (year|years|months) <afterwards> & !(accrued|audit)
  - <we-must> continue to (pay|provide .. funding) & (terminat*|expir*) & !(accrued|owing|notice period|pending|dispute*|until the .. (date|terminat*))
  fires: Client shall pay Agent a commission on all sales for two years after termination.
  quiet: Client shall pay Agent a commission on all sales during the Term.
- id: balance.linked-termination
  title: The contract falls when another one ends
  severity: medium
  topic: termination
  types: commercial
  sides: customer
  reason: Rights that are relied on can be lost for a reason that has nothing to do with performance here.
  match:
  - (this agreement|license|licence) ... (automatically|immediately) [be] terminat* & (termination|expiration|expiry) of the _ [_] [_] agreement & !(bankrupt*|insolven*)
  - (this agreement|license|licence) (shall|will) terminate (automatically|immediately|upon|on) & (termination|expiration|expiry) of the _ [_] [_] agreement
  - <they-may> terminate & (if|event|upon) ... (the|its|any) _ [_] agreement .. (is terminated|terminates|expires)
  - this agreement .. (automatically terminate|terminate automatically|terminate immediately) ... the _ [_] agreement .. (is terminated|terminates|expires)
  - this agreement (shall|will) (terminate automatically|automatically terminate) .... (no longer|ceases to be) .. (affiliate|subsidiary|adviser|manager)
  fires: This Agreement shall automatically terminate on the termination of the Agency Agreement.
  quiet: This Agreement shall survive the termination of the Agency Agreement.
- id: balance.shortfall-made-good
  title: A missed target must be paid for
  severity: medium
  topic: commitment
  types: commercial
  sides: provider
  one_way: true
  reason: Fees are handed back, or work is done free, even where the shortfall is not this party's fault.
  match:
  - <we-must> (<repay>|credit) & (if|event) .. <us> ... (fail*|less than|does not|unable) & (minimum|target*|impressions|service level*|uptime|availab*|deadline|timely|delivery date) & !(infring*|force majeure)
  - <they-may> entitled to .. (credit|credits|refund|reduction) & (fail*|less than|below|shortfall) & (minimum|target*|impressions|service level*|uptime|availab*)
  - <we-must> (reimburse|pay|liable for|responsible for) ... (cover|excess cost*|difference (in|between)|additional cost*) & (alternat*|substitute|replacement|another|third party) (supplier*|source*|manufacturer*|product*|goods)
  - <we-must> (guarantees|guarantee) ... (impressions|uptime|availability|leads|clicks|revenue*|savings)
  - (if|event) <us> fails to (perform|provide|deliver) .... (refund*|reduction of the .. fee)
  fires: If Host fails to meet the uptime target, Host shall credit Customer one month's fee.
  quiet: Host shall report its uptime to Customer each month.
- id: balance.prices-frozen
  title: Prices cannot follow costs
  severity: medium
  topic: price
  types: [supply, services, distribution, collaboration]
  sides: provider
  reason: Any rise in the cost of materials or labor comes out of the supplier's margin.
  match:
  - (price|prices|pricing|rates) ... (remain|be|are) (fixed|firm|unchanged|in effect without adjustment) ... (term|year*|months)
  - <we-must-not> (increase|raise) .. (price|prices|rates|fees) & !(more than|exceed*|notice|%|percent)
  - (price|prices) ... during the [initial] term .. (is|are|be) as (stated|set (forth|out)) & !(adjust*|subject to|increase*|change*)
  - (price|prices|rates|fees) .. (shall|will) not (increase|be increased|be raised) & !(more than|exceed*|notice|%|percent|unless)
  - no (price|fee|rate) increase* & (during|term|without|unless)
  fires: The prices shall remain fixed for the Term.
  quiet: The prices shall be adjusted each year for inflation.
- id: balance.costs-on-one-side
  title: One side bears costs that serve both
  severity: medium
  topic: price
  types: commercial
  one_way: true
  reason: These costs have no limit, and their benefit stays with the other side when the contract ends.
  match:
  - <we-must> (bear|pay|reimburse|responsible for) .. (all|any) .. (costs|expenses|fees) ... (regulatory approval*|registration*|patent*|prosecution|recall*|execution of this|preparation of this|clinical)
  - <we-must> (obtain|secure|maintain) ... (regulatory approval*|product registration*|marketing authori*) & (its|<us> s) [own|sole] (cost|expense)
  - <we-must> (bear|responsible for|pay) [and pay] (all|any and all) [of the] [_] (costs|expenses) ... (operat*|maint*|develop*|manufactur*|marketing|advertising|promot*|production|commerciali*) & !(its own|each|<both>|attorney*|audit*|escrow)
  - <we-must> (pay|bear) .. (costs|expenses) ... without reimbursement
  - <we-must> (develop|host|keep and maintain|install|operate|construct|upgrade) & at (its|<us> s) (sole|own) (cost|expense) & !(insurance|defen*|counsel|audit*|inspect*|replace*|records|materials|correct*|<both>|may)
  unless: to the extent|caused by|due to|except|unless|infring*|indemni*|result*
  fires: Licensee shall bear all costs of patent prosecution.
  quiet: Each party shall bear all costs of its own patent prosecution.
- id: balance.heavy-insurance
  title: Only one side must carry heavy insurance
  severity: low
  topic: indemnity
  types: commercial
  one_way: true
  reason: The cover is large, open-ended or outlasts the contract, and the other side carries none.
  match:
  - <we-must> (obtain|maintain|carry|procure|keep) .... insurance .... ((5|10|15|20|25|50) (000 000|million)|(five|ten) million)
  - <we-must> (obtain|maintain|carry|procure|keep) ... insurance ... (requested|required|specified|determined) by <them>
  - <we-must> (obtain|maintain|carry|procure|keep) & insurance & (year|years) <afterwards>
  unless_anywhere: <they-must> (obtain|maintain|carry|procure) ... insurance
  fires: Supplier shall maintain liability insurance of $10,000,000 for Buyer.
  quiet: Supplier shall maintain liability insurance of $1,000,000 for Buyer.
- id: balance.terms-left-open
  title: The price or a target is left to be agreed
  severity: medium
  topic: price
  types: commercial
  reason: An agreement to agree may not be enforced, and nothing says what happens if the parties do not.
  match:
  - (<fees>|royalt*|commission*|quota*|minimum*|profit*|revenue shar*) .. (shall|will|to) be [mutually] (agreed|negotiated|decided|determined|defined|established) ... (case by case|later date|separate*|in good faith|mutual*|(by|between|among) the parties)
  - (<fees>|royalt*|commission*|quota*) .. (shall|will|to) be (mutually agreed|negotiated)
  - (<fees>|royalt*|commission*|quota*) .. (yet to be determined|tbd)
  - (fee|price|royalty) ... percentage .. (as|to be) agreed
  - <both-must> (negotiate|agree on|agree upon) ... (price|prices|pricing|royalty|royalties|fees|supply agreement|commercial terms) & (good faith|separate*|later|prior to|within) & !dispute*
  - <both-must> negotiate .... enter into .. (definitive|separate|commercial) .. agreement
  unless: additional|change*|adjust*|increase*|renew*|if|event|arbitra*|attorney*|new|other|transition|reasonable fees
  fires: Prices shall be agreed between the parties at a later date.
  quiet: Prices shall be as stated in Exhibit A.
- id: balance.joint-ownership
  title: Results are jointly owned, with no rules for using them
  severity: medium
  topic: ip
  types: commercial
  reason: Depending on the country, either owner may license a competitor alone, or neither may license at all.
  match: (jointly (own|owned|registered)|owned jointly|joint (property|ownership|owners)|own jointly) & <ip>
  unless: means|nothing
  unless_anywhere: (joint*|co own*) & (account* to|duty (of|to) account*|exploit*|without .. consent)
  fires: All inventions made together shall be jointly owned.
  quiet: All inventions made together shall be jointly owned. Either joint owner may exploit them.
- id: balance.mutual-exclusion-without-exceptions
  title: Lost profits are excluded even for the worst breaches
  severity: medium
  topic: liability
  types: [services, license, supply, distribution, marketing, collaboration]
  sides: customer
  even_if_mutual: true
  reason: The exclusion has no exception for an indemnity, a leak or willful misconduct, where such losses are the main ones.
  match: <both-need-not> (liable|liability|responsible) .... <consequential>
  unless: except*|other than|excluding|save|provided|unless|subject to|terminat*|force majeure
  unless_anywhere: (limitation*|exclusion*|foregoing|section|nothing) ... (not apply|not limit|exclude or limit|limit or exclude|limits or excludes) & (liab*|damages|indemni*)
  fires: Customer shall pay Provider. Neither party shall be liable for consequential damages.
  quiet: Customer shall pay Provider. Except for an indemnity, neither party shall be liable for consequential damages.
- id: balance.long-evergreen
  title: The provider is renewed into old terms for years at a time
  severity: medium
  topic: renewal
  types: commercial
  sides: provider
  reason: One missed notice holds the price and any exclusivity for another long term.
  match: (automatically [be] (renew*|extend*)|(renew|renews|renewed) automatically) .. [_] [_] (two|three|four|five|ten|2|3|4|5|10) [<digits>] (year|years) & !(one|1) [<digits>] year
  fires: This Agreement shall automatically renew for successive five (5) year terms.
  quiet: This Agreement shall automatically renew for successive one (1) year terms.
- id: balance.approval-of-all-materials
  title: Every use or promotion needs approval, with no standard or deadline
  severity: low
  topic: restrictions
  types: [license, distribution, franchise]
  sides: customer
  one_way: true
  reason: The other side can hold up sales by saying no, or by saying nothing.
  match:
  - <we-must> (submit|obtain) & (advertising|promotional|marketing|packaging) & (prior [written] approval|for .. approval) & <them>
  - <we-must-not> (use|publish|distribute) .. (advertising|promotional|marketing) ... without ... (approval|consent)
  - (advertising|promotional|marketing) material* ... (subject to|require*) .. <them> s .. approval
  - <we-must-not> (use|publish|distribute|sell) ... (promotion*|advertis*|material*|packaging) & (approved|approval|unsuitable) & <them> & !(<both>|confidential*|press)
  - <we-must> submit .. (all|each|any) .. (uses|use|samples|products|designs|artwork) ... (prior [written] approval|for .. approval)
  unless: unreasonabl*
  unless_anywhere: deemed [to be|to have been] approved|approval* .. not be unreasonably & (advertis*|material*|sample*)
  fires: Licensee shall submit all advertising to Licensor for its approval.
  quiet: Licensee shall submit all advertising to Licensor for its approval, not to be unreasonably withheld.
- id: balance.no-exit-from-force-majeure
  title: Force majeure has no end
  severity: low
  topic: force-majeure
  types: [supply, services, marketing]
  sides: customer
  even_if_mutual: true
  reason: The customer stays bound while nothing is delivered, with no right to leave or to a refund.
  match: <both-need-not> (liable|responsible|liability|excused|default) & <beyond-control>
  missing:
  - (terminat*|cancel*|refund*) & (<beyond-control>|excus* (delay|event))
  - (delay*|event|condition*|cause*|suspension|nonperformance|inability) .. (continu*|exceed*|last*|persist*) .... terminat* & !(breach*|default*)
  - terminat* .. (for convenience|without cause|for any reason)
  proposal: If force majeure prevents performance for sixty (60) days, {us} may terminate {agreement} and recover any prepaid fees.
  fires: Customer shall pay Provider. Neither party is liable for delay caused by force majeure.
  quiet: Customer shall pay Provider. Neither party is liable for delay caused by force majeure. Either may terminate after 60 days of force majeure.
- id: balance.no-handover
  title: Nothing is handed over at the end
  severity: medium
  topic: termination
  types: services
  sides: customer
  reason: The customer cannot move to another provider without its data and some help, and must bargain for both.
  match: <they-must> (provide|perform|host|operate|manage) ... (hosting|outsourc*|processing|data center|platform)
  missing:
  - transition*|migrat*|deconver*|successor (provider|vendor)|wind down
  - (return*|deliver*|transfer*|export*) ... (data|content|files|records) & (terminat*|expir*)
  proposal: On termination {them} {shall} return {our} data in a usable form and give reasonable transition assistance for ninety (90) days.
  fires: Provider shall provide hosting to Customer.
  quiet: Provider shall provide hosting to Customer. On termination Provider shall return all data.
- id: balance.no-audit-of-revenue
  title: A share of revenue cannot be checked
  severity: medium
  topic: price
  types: [license, marketing, collaboration, distribution]
  reason: The payer alone counts what it owes, and there is no right to see its books.
  match: <they-must> (pay|share|remit) ... (%|percent|royalt*) .. (net|gross|revenue*|sales|profit*)
  missing: (audit*|inspect*|examin*|review|access) & (books|records|accounts)
  proposal: "{us} may audit {their} books and records once a year to verify the amounts due."
  fires: Licensee shall pay Licensor 10% of net revenue.
  quiet: Licensee shall pay Licensor 10% of net revenue. Licensor may audit Licensee's records.
- id: balance.no-indemnity-from-them
  title: The other side gives no indemnity at all
  severity: medium
  topic: indemnity
  types: [services, marketing, collaboration, construction]
  sides: customer
  reason: Claims caused by the other side's work or conduct are defended and paid by this party.
  match: <we-must> (pay|compensate) <them>
  missing:
  - indemni*|harmless
  - (subject to|under|pursuant to|incorporat*|part of|governed by) .. the .. (master|standard|base|framework|original) [_] (agreement|terms)
  proposal: "{them} {shall} defend and indemnify {us} against third-party claims arising from {their} negligence, misconduct or breach of {agreement}."
  fires: Client shall pay Consultant a monthly fee.
  quiet: Client shall pay Consultant a monthly fee. Consultant shall indemnify Client.
- id: balance.pay-only-on-results
  title: Pay depends on results that the other side controls
  severity: medium
  topic: price
  types: commercial
  reason: The work can be done in full and earn nothing.
  match:
  - (payable|paid|earned) only (if|when|upon|after) ... (ebitda|profit*|positive|collected|received|closing|success*)
  - no (payment*|commission*|royalt*|fee|fees) .. (made|paid|payable|due) to <us> & (if|until|unless) & !(terminat*|breach*)
  fires: No commission will be paid to Agent until Company is in profit. Agent shall sell.
  quiet: A commission will be paid to Agent by Company each month.
- id: balance.one-way-immediate-exit
  title: One side may end the contract at once on listed events
  severity: medium
  topic: termination
  types: commercial
  one_way: true
  reason: There is no time to put the matter right, and no like right the other way.
  match: <they-may> (terminate|terminated) & (immediately|forthwith|immediate effect) & (if|upon|event) & (agreement|contract) & !(<slip>|cure*|remed*|<control-change>|moral*|disrepute|bankrupt*|insolven*|force majeure|immediately preceding|such circumstance*|unless|agrees not)
  fires: Sponsor may terminate this Agreement immediately if Athlete retires. Athlete may appear.
  quiet: Either party may terminate this Agreement immediately if the event is not held.
- id: balance.long-license
  title: The grant runs for a decade or more
  severity: medium
  topic: renewal
  types: license
  sides: licensor
  reason: The price and the partner are fixed for longer than the value of the rights can be foreseen.
  match: (term|agreement) .... (continue|remain|be) .. for .. (ten|fifteen|twenty|thirty|10|15|20|25|30|50|99) [<digits>] years & !(surviv*|confiden*|records)
  fires: This Agreement shall continue for twenty (20) years.
  quiet: This Agreement shall continue for two (2) years.
- id: balance.their-last-word
  title: One side has the last word on joint matters
  severity: medium
  topic: changes
  types: commercial
  one_way: true
  reason: What looks like a shared decision is the other side's alone whenever they disagree.
  match: <them> (shall|will) have [the] .. (final (say|decision*|approval|authority)|ultimate (decision*|authority)|casting vote|deciding vote|tie breaking)
  fires: If the committee cannot agree, Licensor shall have the final decision.
  quiet: If the committee cannot agree, Licensor shall refer it to an expert.
- id: balance.territory-fenced
  title: Nothing may be sold outside the territory, even on request
  severity: low
  topic: restrictions
  types: [distribution, franchise]
  sides: customer
  reason: An unsolicited or online order can be a breach, and some competition laws forbid the ban.
  match: <we-must-not> (sell|distribute|export|ship|supply|resell) ... outside [of] the territory
  unless: unsolicited|passive*|actively
  fires: Distributor shall not sell the Products outside the Territory.
  quiet:
  - Distributor shall not advertise outside the Territory.
  - Distributor shall not actively sell the Products outside the Territory.
- id: balance.customers-handed-over
  title: Customers pass to the other side
  severity: medium
  topic: termination
  types: [distribution, franchise, marketing]
  one_way: true
  reason: The business that this party builds is given up, with no payment for it.
  match:
  - <we-must> (deliver|transfer|assign|furnish|give|turn over) ... (customer (list*|records|contracts|agreements)|list of .. customers) & (terminat*|expir*|cease) & !retain
  - (customer|user|subscriber) (data|information|lists) ... (owned by|property of|belong to) <them> & !(remain|jointly)
  - <we-must> (supply|provide|furnish|report|give|send|submit) ... (list*|names|name) .. (customers|prospects|end users|purchasers) & !(retain|recall*|complain*)
  fires: Distributor shall deliver all customer records on termination. Supplier may use them.
  quiet: On termination Distributor shall deliver to Supplier all samples.
- id: balance.ip-indemnity-without-exclusions
  title: Infringement indemnity with no exclusions
  severity: medium
  topic: indemnity
  types: [services, supply, license, distribution, collaboration, construction]
  sides: provider
  reason: Our side pays even where the claim comes from the other side's specifications, changes or combinations.
  match: <we-must> (<indemnify>|defend) .... infring* & !(<both> (shall|will|agrees))
  unless: except|excluding|unless|other than|unmodified|unaltered
  unless_anywhere: (combin*|modif*|alter*|<them> s (specification*|design*|instruction*)) & (infring*|indemni*|claim*) & (not apply|no (obligation*|liability)|not (be liable|extend|cover|have any)|except|exclud*|not be (responsible|obligated|required))
  fires: Supplier shall indemnify Buyer against any claim that the Products infringe a patent.
  quiet: Supplier shall indemnify Buyer against any claim that the Products infringe a patent, except one caused by a modification by Buyer.
- id: balance.change-of-control-needs-consent
  title: A sale of our business must be cleared with them
  severity: medium
  topic: assignment
  types: commercial
  one_way: true
  reason: The other side can hold up, or put a price on, any sale of our side or of the business.
  match:
  - <we-must-not> (enter into|consummate|effect|undergo|permit) ... <control-change> & (unless|without)
  - <control-change> (of|in) <us> ... (require*|subject to) ... (consent|approval)
  fires: Supplier shall not consummate any Change of Control without the consent of Buyer.
  quiet: Supplier shall notify Buyer of any Change of Control.
- id: balance.their-standard-terms
  title: Their standard terms apply as well
  severity: low
  topic: changes
  types: commercial
  reason: The other side wrote them and can change them, and this review has not seen them.
  match: (subject to|governed by) <them> s [then current|then] (standard|general|current) (terms|conditions) & !(attached|exhibit|not|end user*)
  fires: Distributor shall order, and orders are subject to Supplier's standard terms of sale.
  quiet: Distributor shall order, and orders are not subject to Supplier's standard terms of sale.
- id: balance.free-extras
  title: Support or upgrades must be given free
  severity: medium
  topic: price
  types: [services, license, supply, distribution, collaboration]
  sides: provider
  one_way: true
  reason: The work has no limit and earns nothing, so its cost comes out of the agreed price.
  match:
  - <we-must> (provide|furnish|supply|deliver|make available|perform) ... (updates|upgrades|enhancements|new (versions|releases)|support|maintenance|modifications) ... ((at no|without [any]) [additional|extra|further] (charge|cost|fee|compensation)|free of charge)
  - <we-must> (fix|correct) (any|all) (bugs|errors|defects) ... after ... warranty
  - <we-must> (provide|furnish|supply|deliver|perform|host|train) & ((at no|without [any]) (additional|extra|further) (charge|cost|fee|compensation)|free of charge|at no charge) & (support|updates|upgrades|assistance) & !(training|marketing|replace*|repair*|re perform*|defect*|conform*|cop*)
  unless: up to|not exceed|hours|warranty period|infring*
  fires: Licensor shall provide all upgrades to Licensee at no additional charge.
  quiet: Licensor shall provide all upgrades to Licensee at its standard rates.
- id: balance.open-ended-scope
  title: They decide how much work is owed
  severity: medium
  topic: price
  types: [services, collaboration, marketing, construction, other]
  sides: provider
  one_way: true
  reason: The duties grow with whatever the other side asks for, and nothing here says that the fee does.
  match:
  - <we-must> (provide|perform|render|undertake|furnish) ... (services|duties|tasks|work) ... (as <them> [may|shall] .. (request*|direct*|require*|assign*|determine*)|(requested|directed|assigned) [from time to time] by <them>) & (time to time|(such|any) other (services|duties|tasks|work)|additional (services|duties))
  - (services|functions|responsibilities|tasks) .. not [specifically|expressly] (described|set forth|listed) ... (inherent|necessary|required|customar*) & (included|deemed|implied)
  unless: agree|agreed|mutual*|rates|additional (fee*|charge*|compensation)|<them> s (cost|expense)|terminat*
  fires: Consultant shall perform such other services as the Company may request from time to time.
  quiet: Consultant shall perform such other services as the parties agree in writing.
- id: balance.fee-covers-all-costs
  title: Our side bears its expenses out of the fee
  severity: low
  topic: price
  types: [services, marketing, collaboration]
  sides: provider
  one_way: true
  reason: Travel and third-party costs are not repaid, however far they run.
  match:
  - <we-must> (bear|responsible for|pay) .. all .. (expenses|costs) ... (perform*|provid*|render*) .. (services|duties)
  - <they-need-not> (reimburse|responsible|liable) .. (any|<us> s) .. (expenses|costs) ... (incurred by <us>|services)
  - <we-must-not> entitled to .. reimburse* ... expenses
  unless: except|unless|other than|terminat*|approv*
  fires: Consultant shall bear all of its expenses in performing the Services.
  quiet: The Company shall bear all of the expenses of performing the Services, and Consultant shall account for them.
- id: balance.credit-terms-changed
  title: They may demand payment in advance
  severity: medium
  topic: price
  types: [supply, distribution]
  sides: customer
  one_way: true
  reason: The other side can withdraw credit on its own view of our finances, and hold back supply until it is paid.
  match:
  - <they-may> (require|demand|request|insist) ... (payment in advance|advance payment*|prepayment|cash (payment|in advance|on delivery)|c o d|letter of credit|payment (before|prior to))
  - <they-may> (<alter>|revoke|withdraw|reduce|limit|cancel) .. (credit (terms|limit*|line)|payment terms|terms of payment|line of credit)
  unless: (fails|failure) to (pay|make)|past due|overdue|delinquent & !<its-choice>
  fires: Seller may require payment in advance whenever it doubts the credit of Buyer.
  quiet: Seller may require a purchase order from Buyer.
- id: balance.no-right-to-renew
  title: The appointment lapses unless they agree to renew
  severity: low
  topic: renewal
  types: [distribution, franchise, license]
  sides: customer
  reason: Our side builds the market, and the other side can take it back or reprice it when the term ends.
  match:
  - (<agreement>|term) ... (renewed|extended|renewable) ... (mutual*|written agreement of|agreement of the parties|parties agree) & !(automatic*|force majeure|deadline*)
  - mutually agree .. to (renew|extend) (<agreement>|the term)
  - <they-need-not> (obligation|obligated|required) to (renew|extend) <the-deal>
  - <we-must-not> (right|expectation) (to|of) (renew|renewal)
  unless_anywhere:
  - automatic* .. (renew*|extend*)|(renew*|extend*) automatically
  - <we-may> (renew|extend) & !(mutual*|agree*)
  fires: This Agreement may be renewed only by mutual written agreement.
  quiet: This Agreement renews automatically each year.
- id: balance.covenant-not-to-sue
  title: Our side may not assert its own rights
  severity: medium
  topic: ip
  types: commercial
  reason: The promise works as a free license, and can reach later inventions and the other side's customers.
  match: <we-must-not> (sue|assert|enforce) ... (against <them>|<them>) & (patent*|intellectual property|infring*) & !(validity|ownership|marks|trademark*|settle*|consent)
  even_if_mutual: true
  fires: Licensor agrees not to assert any patent against Licensee.
  quiet: Licensor may assert any patent against Licensee.
- id: balance.staff-at-their-call
  title: They choose or remove our staff
  severity: low
  topic: changes
  types: [services, construction, collaboration]
  sides: provider
  one_way: true
  reason: Our side loses control of who does the work, and bears the cost of each replacement.
  match:
  - <they-may> (require|request|demand|direct) ... (remov*|replace*) .. (personnel|employee*|staff|individual*)
  - <we-must-not> (remove|replace|reassign|transfer) .. key (personnel|employee*|person*)
  unless: reasonabl*|good faith
  fires: Customer may require the removal of any personnel of Provider.
  quiet: Provider may replace any of its personnel.
- id: balance.exit-on-their-own-sale
  title: They may leave when their own business is sold
  severity: medium
  topic: termination
  types: commercial
  one_way: true
  reason: The contract can end through nothing that our side did, just as a buyer takes the benefit of its work.
  match:
  - <they-may> (terminate|terminated) & (<control-change> of <them>|<them> .. (sells|discontinues|ceases to (sell|manufacture|offer|market)) .. (business|product*)) & !<us> (may|shall have|will have)
  - by <them> .. (upon|on|by) .. notice .. <control-change> of <them>
  fires: Vendor may terminate this Agreement upon a change of control of Vendor, and Distributor shall stop selling.
  quiet: Distributor may continue this Agreement upon a change of control of Vendor.
- id: balance.their-home-forum
  title: Disputes go where they choose, or where they are based
  severity: low
  topic: disputes
  types: commercial
  one_way: true
  reason: Our side must sue and defend far from home, which makes small claims not worth bringing.
  match:
  - (venue|forum|place of arbitration|seat) ... (decided|selected|chosen|designated|determined) by <them>
  - (court|courts|arbitration|venue) ... (where|in which) <them> [s] .. (located|domiciled|registered|place of business|headquarter*|office*) & (dispute*|action*|suit*|proceeding*|jurisdiction)
  - (court|courts|arbitration|venue) ... (at|of|nearest [to]) <them> s (domicile|principal (place|office*)|headquarters|registered office|location)
  fires: Distributor shall bring any action in the courts where Supplier is located.
  quiet: Distributor shall bring any action in the courts of Delaware, and Supplier may too.
- id: balance.liable-for-everything
  title: Our side alone bears all resulting liability
  severity: medium
  topic: liability
  types: commercial
  one_way: true
  reason: The words work as an indemnity with no test of fault and no limit.
  match:
  - <we-must> (solely|fully|exclusively) (responsible|liable) .. for .... (all|any) [and all] [_] (claims|liability|liabilities|losses|damages)
  - <we-must> (assume|assumes|bear|bears) (all|full|the entire|sole) [_] (risk*|liability|responsibility) ... (loss*|damage*|injur*|result*|arising) & !(transit|deliver*|shipment|title)
  unless: its (employees|personnel|own)|tax*|negligen* of <us>|<us> s (negligen*|breach)
  fires: Licensor shall be solely responsible for any and all liability resulting from the Titles.
  quiet: Licensor shall be solely responsible for the pay of its staff.
- id: balance.claims-waived
  title: They answer for nothing in part of their own work
  severity: medium
  topic: liability
  types: [services, supply, license, distribution, marketing]
  sides: customer
  one_way: true
  reason: Our side has no remedy when this part of what it pays for goes wrong.
  match: <they-need-not> (liable|liability|responsible|responsibility) .. for .. (any|errors|failure*|interruption*|delay*|loss*) & (interruption*|errors|outage*|downtime|inaccura*|unavailab*|defect*) & !<beyond-control>
  unless: <consequential>|by <us>|<us> s .. (fail*|neglig*|use|act*|equipment)|misuse|modif*|force majeure|exceed*|scheduled
  fires: Provider shall have no liability for any interruption of the Services.
  quiet: Provider shall have no liability for any interruption caused by Customer.
- id: balance.confidential-without-exceptions
  title: Confidentiality has none of the usual exceptions
  severity: low
  types: [services, supply, distribution, license, marketing, collaboration]
  reason: It covers even what is public, already known or demanded by a court.
  match:
  - <we-must-not> (disclose|divulge|reveal|publish) ... (confidential|proprietary|secret*) .. (information|data|material*|knowledge)
  - <we-must> (keep|hold|maintain|treat) ... (confidential|confidence) & information
  missing:
  - public domain|publicly (available|known)|generally (known|available)|(available|known) to the [general] public|public knowledge|(is|becomes|become) public|(already|previously) (known|in)|independently
  - (required|compelled|requirement*|order) .. (law|laws|court|legal*|government*) & (disclos*|confiden*)
  - (confidentiality|disclosure|nondisclosure) agreement
  proposal: The duty of confidence does not apply to information that is in the public domain, already known or independently developed, or to a disclosure required by law.
  one_way: true
  fires: Consultant shall not disclose any confidential information.
  quiet: Consultant shall not disclose any confidential information unless it is in the public domain.
- id: balance.no-price-review
  title: A term of years with no price review
  severity: medium
  topic: price
  types: [supply, services]
  sides: provider
  reason: Nothing lets our side raise its prices as its costs rise.
  match: (term|continue|remain) ... (for|be|of) .. (three|four|five|six|seven|ten|3|4|5|7|10) [<digits>] (year|years) & (initial term|term of this|this agreement (shall|will)) & !(surviv*|after|following|confiden*|records)
  missing:
  - (<fees>|compensation|rate) ... (adjust*|increas*|escalat*|index|cpi|renegotiat*|revis*|review*|change*)
  - (adjust*|increas*|revis*|change|renegotiat*|then current) .. (<fees>|compensation)
  - (%|percent) of .. (net|gross|sales|revenue*)|cost plus|at cost|actual cost*|royalt*|time and material*
  proposal: On each anniversary, {us} may increase its prices by the change in the Consumer Price Index.
  fires: The initial term of this Agreement shall be five years.
  quiet: The initial term of this Agreement shall be five years. Prices are adjusted each year by the CPI.
- id: balance.no-remedy-for-late-payment
  title: Nothing happens when they pay late
  severity: low
  topic: price
  types: [supply, services]
  sides: provider
  reason: With no interest and no right to suspend, paying late costs the other side nothing.
  match: <they-must> pay ... (invoice*|within <period>) & !terminat*
  missing:
  - interest & (late|overdue|past due|unpaid|per (month|annum)|rate|accru*|when due)
  - late (fee*|charge*|payment*)|(finance|service) charge*
  - (suspend*|withhold*|stop) & (pay|payment*|overdue|unpaid) & !tax*
  proposal: Overdue amounts bear interest at one percent (1%) per month, and {us} may suspend performance until they are paid.
  fires: Customer shall pay each invoice within thirty days.
  quiet: Customer shall pay each invoice within thirty days. Late payments bear interest at 1% a month.
- id: balance.supplier-locked-in
  title: Our side is bound for five years or more with no way out
  severity: medium
  topic: termination
  types: [supply, distribution]
  sides: provider
  reason: It must go on supplying on today's terms, even when they no longer pay.
  match: (term|continue|remain) ... (for|be|of) .. (five|six|seven|eight|ten|fifteen|twenty|5|7|10|15|20) [<digits>] (year|years) & (initial term|term of this|this agreement (shall|will|is)) & !(surviv*|after|following|confiden*|records|renew*) & !<both> may
  missing:
  - <we-may> (terminate|terminated|cancel) & (<at-will>|at any time|early|(upon|on|by|with) ... notice) & !(breach*|default*|fail*|bankrupt*|insolven*|force majeure|if|event)
  - (either party|each party) ... terminat* ... (<at-will>|at any time) & !(<slip>|if|event)
  - terminat* .. (for convenience|without cause)
  proposal: "{us} may terminate {agreement} for convenience on twelve (12) months' written notice."
  fires: The initial term of this Agreement shall be ten years.
  quiet: The initial term of this Agreement shall be ten years. Either party may terminate for convenience.
- id: balance.paid-in-shares
  title: Our side is paid in shares
  severity: medium
  topic: price
  types: [services, license, marketing, collaboration]
  sides: provider
  one_way: true
  reason: The shares may be restricted, diluted or worthless, and nothing here protects their value.
  match:
  - <they-must> (issue|pay|deliver|grant) ... (shares|common stock|warrants to purchase) & (compensation|payment|fee|services|duties|license|licence|rights granted) & (consideration|compensation|payment|in exchange) & <us>
  - <we-must> (receive|be paid|be issued) ... (shares|common stock) & (consideration|compensation|payment|services)
  unless: option*|in addition|bonus
  fires: As compensation, the Company shall issue to Consultant 50,000 shares.
  quiet: As compensation, the Company shall pay Consultant $50,000.
