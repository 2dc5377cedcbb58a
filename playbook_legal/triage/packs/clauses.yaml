# Informational findings: each says that a kind of clause is present, and names its CUAD category.
format_version: 1
name: clauses
version: 1.0.0
description: Which clauses a contract has, whoever they favour.
phrases:
  rival: >-
    compete|competes|competing|competitive|competitor|competitors|competition with|in competition
  trade: >-
    engage*|sell|market|promote|distribute|develop|manufacture|own|operate|represent|endorse|handle|enter into
    |be associated|have any interest|invest|place|display|use|assist|participate|carry on|provide|commerciali*|offer|render|perform|acquire|advertis*|solicit|work|deal|conduct
  licence: license|licence|licenses|licences|sublicense
  grants: grant|grants|granted
  records: books|records|documentation|accounts|facility|facilities|premises|plant|site|sites|operations
  for-cause: >-
    breach*|default*|fail*|bankrupt*|insolven*|force majeure|for cause|with cause|violat*|cure*|<control-change>|receiver
  ends: terminate|cancel
  on-notice: >-
    (upon|on|by|with|after|giving|providing) .. [_] [_] [_] (days|day|months|month|weeks|year|years) .. notice
    |notice .. [_] [_] [_] (days|months|weeks)|(upon|by|with|giving) [_] [_] [_] [written] notice
  the-deal: <agreement>|agreement|(your|s|the) employment|the [_] services
  conditional: if|in the event|event of|occurrence|following events|in case|should|where|mutual*|by written agreement
  big-sale: >-
    merge|merges|merged|merger|consolidat*|is acquired|be acquired|acquired by|sells all|substantially all
    |controlling (interest|stock)|voting (stock|securities|shares|power)
  carve-out: >-
    except (for|with (respect|regard) to|in|as|under|to the extent|where|pursuant)|excepting|excluding|other than
    |with the exception of|save (for|in)
  grave: >-
    indemni*|confidential*|gross negligence|grossly negligent|willful*|wilful*|fraud*|death|infring*
    |misappropriat*|intentional*|personal injury|bodily injury
rules:
- id: clause.governing-law
  title: Governing law
  severity: info
  cuad: Governing Law
  reason: The chosen law decides how every other clause is read and enforced.
  match:
  - (governed|construed|interpreted|governs) ... (law|laws) (of|in force|applicable|in effect) & (agreement|contract|lease|terms|hereof|note|plan|letter|amendment|it)
  - (governed|construed|interpreted) .. (by|under|with|to) .. (law|laws) & !(applicable|any) (law|laws)
  - (law|laws) of ... (shall|will) [exclusively] (govern|apply|control)
  - (law|laws) (governs|shall govern|will govern)
  - <agreement> .. subject to the laws of
  - (governing|applicable) law .. (is|shall be|will be) .. (law|laws) of
  - laws of .. [_] [_] ... govern (all|this|the|any)
  - (application of|apply) the laws of
  fires:
  - This Agreement is governed by the laws of Ohio.
  - English law governs these terms.
  quiet: Each party shall obey the laws of every country in which it trades.
- id: clause.renewal-term
  title: Renewal term
  severity: info
  cuad: Renewal Term
  reason: The contract can run past its first term, so the renewal date belongs in the diary.
  match:
  - (automatically|automatic) [be|successive] (renew*|extend*|extension|continue) & (term|terms|agreement|contract|lease) & (year*|month*|period*|term|terms|annual*)
  - (renew|renews|renewed|extend|extends|extended|continue|continues) automatically & (term|terms|agreement|contract|lease) & (year*|month*|period*|annual*)
  - (renew|renews|renewed|renewable|extend|extended|continue) ... for .. (successive|additional|further|another|consecutive|subsequent) .. (year*|month*|term|terms|period|periods) & (term|agreement|contract|lease)
  - (option|right|may) [to] (renew|extend) (<agreement>|the [initial] term)
  - (continue*|renew*|remain*) ... (year to year|month to month|for successive)
  - (agreement|term|contract) .. (renewable|be renewed) .. (year*|annual*|month*)
  - (thereafter .. continue|continue .. [_] [_] thereafter) .. until .. (terminat*|notice) & (term|agreement)
  - renewable .. (term|terms|period|periods)
  - (renewal|extension) (term|terms|period|periods) of <period>
  - (term|agreement) ... (shall|will) [be] (renew|renewed|extended) .. for .. <period> & (unless|each|thereafter)
  - (option|options|right) to (renew|extend) ... (additional|successive|further) .. (year*|term|terms|period*)
  unless:
  - (mutual*|parties) .. (agree|agreement|consent) & !automatic* & !successive & !unless 
  - force majeure
  fires: This Agreement renews automatically for successive one-year terms.
  quiet: This Agreement does not automatically renew at the end of its term.
- id: clause.renewal-notice
  title: Notice to stop a renewal
  severity: info
  cuad: Notice Period To Terminate Renewal
  reason: Missing this notice commits the party to another term.
  match:
  - (renew*|extend*|extension|successive|year to year) & (unless|until) .... (notice|notif*) & (days|months) .. (prior|before|advance|notice) & (automatic*|successive|additional|year to year)
  - (notice|notif*) ... (non renewal|nonrenewal|not to (renew|extend)) & (days|months)
  fires: The term renews automatically unless a party gives notice 60 days before it ends.
  quiet: The term may be extended by a signed amendment.
- id: clause.most-favored-nation
  title: Most favored nation
  severity: info
  cuad: Most Favored Nation
  reason: Better terms given to anyone else must be passed on, which ties every later deal to this one.
  match:
  - most (favored|favoured) (nation*|customer*|licensee|pric*)
  - (no|not) [be] less (favorabl*|favourabl*) ... than ... (any other|other (customer*|client*|distributor*|licensee*|purchaser*|reseller*|buyer*)|third part*)
  - (<fees>|terms) ... (no|not) less (favorabl*|favourabl*) ... than .. (<fees>|those) ... (sells|offered|offers|charged|charges)
  - (more|most|at least as) (favorabl*|favourabl*) & (<fees>|terms) & (any other|another|any third|its other|to other) & (offer*|grant*|enter* into|provide*|sell*) & (customer*|distributor*|licensee*|purchaser*|reseller*|client*|third party) & !(first refusal|first offer|first negotiation|proposal)
  - (lowest|best) (price*|rate*|fee*) ... (any|other) (third|other|customer*|client*)
  - (higher|lower|better) (<fees>|rate) ... than ... (other|another) (customer*|client*|distributor*|purchaser*|licensee*)
  - (pricing|price*|terms) ... better than .. (provided|offered|given) & <shall-not>
  - (<fees>|terms|discount*) ... as (favorable|favourable|low|good) as ... (any other|other (customer*|client*|distributor*|licensee*))
  - (if|event|should) ... (lower (price*|rate*|fee*|royalt*)|more (favorable|favourable) (terms|price*|pricing|rate*)) ... (same|such (lower|more)|benefit of) & (third party|another|other (customer*|licensee*|distributor*)) & !(first refusal|first offer|proposal)
  unless: employee benefit*|continuing employee*|initially offered
  fires: Prices will be no less favorable than those that Supplier gives any other customer.
  quiet: Benefits will be no less favorable than those in force at closing.
- id: clause.non-compete
  title: Non-compete
  severity: info
  cuad: Non-Compete
  reason: A party gives up some freedom to compete, in a field, a place or a period.
  match:
  - <shall-not> ... <trade> .... <rival>
  - <shall-not> .. [directly or indirectly] compete
  - <shall-not> .... directly or indirectly .... <rival>
  - <shall-not> ... <trade> ... (similar|same or similar) (product*|business*|service*|to)
  - <shall-not> ... (engage|conduct|carry on) .. any other business
  - <shall-not> ... directly or indirectly ... (engage in|own|develop|market|sell|manufacture|promote|commerciali*) ... (any (business|product*|enterprise)|in the territory)
  - <shall-not> ... (develop|market|sell|distribute|commerciali*) ... (product|products) containing
  - (<trade>) no .. <rival>
  - (non compete|noncompete|non competition|noncompetition) (period|obligation*|covenant*|restriction*) & <shall>
  - <shall-not> ... (endorse|sponsor|promote|advertise) ... any other ... (brand*|manufacturer*|product*) & (endors*|sponsor*)
  - (covenant*|agree*) not to compete
  unless:
  - reverse engineer*|decompile|disassemble
  - <shall-not> ... (assign|disclose) .. (agreement|information|rights) & !compete
  - competitive (bid*|pric*|basis|rate*)
  - (confusingly|deceptively|trademark*|name|mark|marks|logo) similar
  - may or may not|may not compete with .. provided
  fires: Distributor shall not sell any product that competes with the Products.
  quiet: Nothing in this Agreement means that Distributor shall not sell competing goods.
- id: clause.exclusivity
  title: Exclusivity
  severity: info
  cuad: Exclusivity
  reason: An exclusive dealing shuts out other customers, suppliers or licensees.
  match:
  - <grants> ... (an|the|a) [sole and] exclusive ... (right|rights|<licence>)
  - exclusive [_] [_] [_] (distributor|supplier|provider|reseller|agent|sponsor|manufacturer|partner|dealer|licensee) & (appoint*|shall be|will be|as (its|the)) & !(non exclusive|nonexclusive)
  - (purchase|buy|obtain|sell|supply) ... exclusively (from|to|through)
  - (purchase|buy|obtain) .. (all|100 %) .. requirements
  - (have|has) the [sole and] exclusive right to (sell|market|distribute|promote|use|manufacture|supply|provide|commerciali*)
  - <shall-not> .. (appoint|grant|authorize|license) ... (any other|another|any third) ... (territory|field)
  - (is|be|as) the [_] exclusive .. (sponsor|partner|provider|supplier|distributor)
  - (<licence>|rights|appointment) .. (is|are|shall be|will be) exclusive
  - (<grants>|have|has) [the|an] exclusive (right|rights) (to|of) & !(control|defen*|prosecut*|enforce*|terminate)
  - on an exclusive basis
  fires: Supplier appoints Buyer as its exclusive distributor in Chile.
  quiet: Supplier grants Buyer a non-exclusive license.
- id: clause.restriction-exception
  title: Exception to a competitive restriction
  severity: info
  cuad: Competitive Restriction Exception
  reason: The carve-out decides how much of a non-compete, exclusivity or non-solicit really binds.
  match:
  - (nothing|notwithstanding|provided however|foregoing) & (prohibit*|restrict*|prevent*|preclude*|not apply) & (<rival>|exclusivity|non compet*)
  - (own|owning|ownership|holding|acquiring|invest*) ... (%|percent) ... (stock|securities|shares) & (publicly|exchange|passive) & (not|nothing|less)
  - notwithstanding .. (foregoing|section|above) & (<rival>|exclusivity) & <may>
  - (foregoing|restrictions|restriction|this section) .. not (prevent|prohibit|apply to|preclude) & (sale|sell*|market*|promot*|<rival>) & (product|products|business) & (third party|other|any)
  - (become|convert*) .. (non exclusive|nonexclusive)
  fires: Nothing in this Section prevents Buyer from selling competing goods that it already stocks.
  quiet: Buyer shall not sell competing goods.
- id: clause.no-solicit-customers
  title: No solicitation of customers
  severity: info
  cuad: No-Solicit Of Customers
  reason: A party may not approach the other's customers, which can close off a market.
  match:
  - <shall-not> .... (solicit|divert|entice|induce|canvass) ... (customer|customers|client|clients) (of|to|from|for|or|with|who) & !(employment|hire) .. (employee*|personnel)
  - <shall-not> .... (solicit|divert|entice) .. (any|s|its) [_] [_] (customer|customers|clients)
  fires: Reseller shall not solicit any customer of Vendor.
  quiet: Reseller shall solicit customers in the Territory.
- id: clause.no-solicit-employees
  title: No solicitation of employees
  severity: info
  cuad: No-Solicit Of Employees
  reason: A party may not recruit the other's staff.
  match:
  - <shall-not> .... (solicit*|recruit|entice|induce|hire) ... (employee|employees|personnel|employed by|staff|employment) & (solicit*|recruit*|entice|induce|hire) & (other party|other s|employment|employ|hire|leave|recruit*|s employees)
  - <shall-not> ... (employ|seek to employ|offer employment) ... (employed by|employee of|employees of|other party s (employee*|personnel))
  - <shall-not> ... solicit .. (employee|employees|personnel)
  - (solicit|entice|induce|encourage|persuade) ... to (leave|terminate) .. (employ|employment) & !nothing
  - (employ or solicit|solicit or (employ|hire)|solicit for (hire|employment)|hire or solicit|entice away|employ or seek to employ)
  - <shall-not> ... (induce|persuade) ... employee .. to terminate
  - <shall-not> ... (solicit|recruit|hire|employ) ... any (person|individual) who .. (employee|employed)
  unless: debarred|child labor|discriminat*|acquisition proposal|convicted|government official|training
  fires: Neither party shall solicit for employment any employee of the other party.
  quiet: Vendor shall hire enough employees to perform the Services.
- id: clause.non-disparagement
  title: Non-disparagement
  severity: info
  cuad: Non-Disparagement
  reason: A party may not speak or act against the other's reputation.
  match:
  - (<shall-not>|avoid|not) .... (disparag*|derogatory|denigrat*|tarnish*|disrepute)
  - (statement*|remark*|comment*|criticize) ... (disparag*|derogatory)
  - disparages
  - <shall-not> .... (harm*|injur*|damag*|detrimental|adverse*|reflect* (unfavorably|negatively)|impair*|jeopardi*) ... (reputation|good name) & !(gross misconduct|indemnif*)
  - <shall-not> ... (harmful|injurious|detrimental|adverse impact) ... goodwill
  fires: Neither party shall disparage the other.
  quiet: Vendor enjoys a good reputation.
- id: clause.termination-for-convenience
  title: Termination for convenience
  severity: info
  cuad: Termination For Convenience
  reason: A party can leave without fault, so the stated term is only as long as the notice.
  match:
  - <may> ... <ends> .... <at-will> & (agreement|contract|lease|employment|services|order|engagement) & !(terminat*|expir*|ceases|unable|fails) .. for any reason & !for cause if
  - <may> ... <ends> <the-deal> ... for (any|no) reason*
  - <at-will> .. <ends> <agreement>
  - be (terminated|cancelled|canceled) .... <at-will> & (may|can) & (agreement|contract)
  - <may> ... <ends> <the-deal> ... (<on-notice>|at any time) & !<for-cause> & !<conditional> & !(expiration|end) of .. term
  - <may> .. <ends> <the-deal> .. at any time .. <on-notice> & !<conditional> & !terminate ... <for-cause>
  - <the-deal> .. (may|can|shall) be [earlier] (terminated|cancelled|canceled) ... (<on-notice>|at any time) & !<for-cause> & !<conditional> & !(expiration|end) of .. term
  - by (either|any) .. <on-notice> & terminat* & !<for-cause> & !(if|in the event|renew*)
  - (a|b|c|d|e|f|j|y|i|ii|iii|or) (by either party [hereto]|at any time) (upon|on|with|by giving) .. <period> .. notice & terminat* & !notice .. (if|in the event|of .. breach)
  - without cause (on|upon|by|with) ... notice & !(severance|good reason)
  - termination for convenience & (fee|notice|<may>)
  - (is|be) terminable ... (<on-notice>|at any time|<at-will>) & !<for-cause>
  - (terminate|terminated) ... at any time ... without [the] [payment of] [any] penalty
  - <may> .. <ends> <the-deal> ... <sole-discretion> & notice & !<for-cause> & !<conditional>
  - (either|any) party <may> .. <ends> ... <on-notice> & !<for-cause> & !<conditional> & !(expiration|end) of .. term
  fires:
  - Either party may terminate this Agreement on 30 days' written notice.
  - Customer may terminate this Agreement for convenience.
  quiet:
  - Either party may terminate this Agreement on 30 days' notice if the other is in breach.
  - Neither party may terminate this Agreement for convenience.
- id: clause.first-refusal
  title: Right of first refusal, offer or negotiation
  severity: info
  cuad: Rofr/Rofo/Rofn
  reason: A deal must be offered to one party first, which slows and chills offers from others.
  match:
  - (right|rights|option) of first (refusal|offer|negotiation) & (have|has|grant*|exercis*|shall|will) & !(free and clear|lien*|encumbrance*)
  - first (right|option|opportunity) (to|of) (purchase|negotiate|refusal|acquire|license|buy|provide|supply|negotiation)
  - exclusive (option|right) to (negotiate|purchase|acquire)
  - (shall|will|must) first offer
  - (have|has|grants .. an|grants .. the) [the|an] option to (purchase|acquire|buy)
  - first right to
  - (bona fide|third party) .. offer ... (notify|notice) .... (match|same terms|to purchase)
  fires: Buyer shall have a right of first refusal over any new product.
  quiet: The shares are free and clear of any lien or right of first refusal.
- id: clause.change-of-control
  title: Change of control
  severity: info
  cuad: Change Of Control
  reason: A sale or merger of a party needs consent or notice, or lets the other leave.
  match:
  - <control-change> & (terminat*|consent|notif*|notice|approval|deemed) & !(may .. (assign|be assigned)|without [the] [_] [_] [_] consent) ... (in connection with|to (a|an|any) (successor|affiliate)|in the event) & !(means|severance|control period)
  - (undergoes|undergo|experiences|upon) a [merger or] <control-change> & (party|licensee|licensor|distributor|supplier) & !may assign
  - change in .. (ownership|management|control) ... terminat*
  - (ownership|control|shareholder*|equity structure) .. (changes|changed|shall pass|passes) & terminat*
  - (merger|merges|consolidation|sale of .. (stock|shares)) ... (deemed|considered|constitute*) .. (assignment|transfer)
  - (transfer|assignment) .. (deemed to include|includes|shall include) ... (merger|change of|change in|sale of .. (stock|shares))
  - (<may> .. terminate|be terminated|right of termination) .... <big-sale> & !(bankrupt*|insolven*|receiver|creditors|end users|may assign)
  - (<may> .. terminate|be terminated|right of termination) .... (merges|is acquired|acquired by|controlling interest|substantially all .. assets .. (sold|transferred))
  - (if|in the event|in the case) ... <big-sale> .... (<may> .. terminate|notify) & !(bankrupt*|insolven*|receiver|creditors)
  - <shall-not> ... (assign*|transfer*) ... (by|through|including) .. (merger|sale of stock) & consent & !(except|provided)
  - <big-sale> ... competitor & (consent|terminat*)
  - (sale|transfer|acquisition) of .. (%|percent|majority) .. (voting|stock|shares|equity) & (terminat*|consent) & (assign*|this agreement) & !(means|proposal)
  fires: Licensor may terminate this Agreement upon a change of control of Licensee.
  quiet: Changes to the Services follow the change control procedure.
- id: clause.anti-assignment
  title: Assignment restricted
  severity: info
  cuad: Anti-Assignment
  reason: The contract cannot be passed on freely, which matters in any sale or reorganisation.
  match:
  - (<shall-not>|not have the right|no right to) ... (assign|assigned|assignable) & (agreement|rights|obligations|contract|lease|hereunder)
  - (not|non) (assignable|be assigned) & (agreement|contract|hereunder)
  - (neither|no) ... (be assigned|assignment) ... without .. (consent|approval)
  - (attempted|purported) (assignment|transfer) ... void
  - assign* ... (only with|requires|subject to) .. (consent|approval) & agreement
  - neither <agreement> nor ... (assigned|transferred)
  - no (assignment|transfer) ... (without|unless) .. (consent|approval)
  - <shall-not> .. transfer ... (agreement|rights granted) ... without .. consent
  - no party .. right to assign
  - terminate* .. event of its assignment
  fires: Neither party may assign this Agreement without the other's consent.
  quiet: Either party may assign this Agreement freely.
- id: clause.revenue-sharing
  title: Revenue or profit sharing
  severity: info
  cuad: Revenue/Profit Sharing
  reason: Payment follows revenue or profit, so the definition of the base decides its size.
  match:
  - (%|percent|percentage|per cent) .. of .. (revenue*|profit*|net sales|gross sales|receipts|net income|gross margin|sales price|selling price) & (pay*|paid|royalt*|receive|share*|commission*|fee|entitled|retain)
  - (share|split|divide*) .. (revenue*|profits) & <shall>
  - (pay|paid) ... royalt* ... (net sales|net revenue*|per unit|each unit|sold)
  - (profits|revenues) ... (shared|split|divided|allocated) (equally|between|among|as follows)
  - (revenue|profit) (share|sharing|split) & (pay*|fee*|receive|entitled) & !(pension|401|retirement|benefit*)
  - (pay|paid) ... royalty .. equal to
  - (%|percent) .. of .. (net|gross) .. (sales|volume|proceeds) & (pay*|paid|royalt*)
  fires: Licensee shall pay 5% of Net Sales.
  quiet: Licensee shall report its revenue each year.
- id: clause.price-restriction
  title: Price changes restricted
  severity: info
  cuad: Price Restrictions
  reason: A party cannot raise or lower its prices freely.
  match:
  - <fees> .. (shall|will|may) not [be] (increase*|raised)
  - <shall-not> (increase|raise) .. <fees>
  - (increase|increases) ... (not exceed|no more than|not be more than|limited to) .. (%|percent) & <fees>
  fires: Fees will not increase by more than 3% a year.
  quiet: Fees are stated in the Order.
- id: clause.minimum-commitment
  title: Minimum commitment
  severity: info
  cuad: Minimum Commitment
  reason: A minimum must be bought, paid or delivered whatever the real demand.
  match:
  - minimum [_] [_] (purchas*|order|orders|quantit*|volume*|royalt*|commitment*|sales|revenue*|guarantee*|payment*|quota*|units|performance|expenditure*|spend*) & (shall|will|must|agree*|fail*|meet)
  - minimum (order|purchase) (of|quantity)
  - (purchase|order|buy|deliver|sell|spend|guarantee*|produce|pay|generate|achieve|share|open|set up) .. (a minimum|the minimum|minimum of|at least|no less than|not less than) & !(days|day|notice|hours|shelf life|months prior|means|specify|once|quarterly)
  - guaranteed (minimum|[_] (fee|payment*|royalt*|amount|impressions))|minimum guarantee*|take or pay
  - (annual|monthly|quarterly|yearly) minimum* & <shall>
  - minimum (annual|monthly|quarterly|yearly)
  - (meet|meets|achieve|satisfy|attain) .. (quota*|sales target*|sale targets|minimum*) & (sales|purchas*|quota*|performance)
  - (minimum|at least|no less than|not less than) .. (impressions|sales representatives|page views|clicks|episodes|events|appearances)
  - (minimum of|at least|no less than|not less than) <count> .. (per|each|every) [calendar|contract] (year|month|quarter) & <shall> & !(meet|meeting*|time|times|once|report*)
  - forecast* & (binding (commitment|obligation|order*)|firm (order*|commitment)) & !(non binding|not binding|not constitute)
  - (purchase|volume|sales|revenue|order) (commitment*|minimum*) & (shall|will|fail*) & (year|annual*|quarter*|shortfall)
  unless: insurance|no minimum
  fires: Buyer shall purchase at least 10,000 units each year.
  quiet: There is no minimum purchase, and Buyer shall order as it needs.
- id: clause.volume-restriction
  title: Volume restriction
  severity: info
  cuad: Volume Restriction
  reason: Use past a set amount costs more or needs consent.
  match:
  - (maximum of|up to|no more than|not more than|not exceed|not to exceed|limited to) .. (hours|appearances|users|copies|units|sessions|impressions|emails|seats) & (per|each|during|additional)
  - (exceed*|in excess of) .. (usage|volume|bandwidth|storage|capacity|users) & (additional|excess|overage) .. (fee*|charge*)
  - (no more than|not more than|maximum of|up to) .. (personal appearance*|production days|service days|photo)
  - <shall> .. (provide|make available) ... up to <count> (hours|days|fte*|persons|employees|technicians|sessions)
  fires: Support is limited to 20 hours per month.
  quiet: Support is available at all hours.
- id: clause.ip-assignment
  title: Intellectual property assigned
  severity: info
  cuad: Ip Ownership Assignment
  reason: What one party creates becomes the other's property.
  match:
  - (<shall>|assigns) .. (assign|assigns|convey*|transfer|transfers) ... (right title|rights title|all rights|all right|ownership|all of its right*|such rights|<ip>) & (<ip>|materials|data|software|brand) & !(assign|assigns) (this|the) agreement & !(shall|will|may) not .. (assign|transfer|convey)
  - assigns to ... (right title|rights title|all rights) & (<ip>|materials)
  - (work|works) [made] for hire
  - (created|developed|made|conceived|prepared|produced|generated|invented) .... (shall|will) [_] (be|become|vest|belong) .. (property of|owned [_] by) & <ip> & !(such party|that party|respective part*|jointly own*|owned jointly|remain)
  - (created|developed|conceived|prepared) ... (shall|will) [_] (vest in|belong to) & <ip> & !(such party|that party|jointly|remain)
  - (shall|will) [automatically] become (our|the) .. property & (<ip>|idea*|concept*) & !joint*
  - (execute|sign) ... (assign|vest|transfer|perfect) ... (title|ownership|intellectual property) & (<ip>|right title)
  - (is|are) hereby assigned & <ip>
  fires: Developer hereby assigns to Client all right, title and interest in the Deliverables.
  quiet: Each party keeps its own intellectual property.
- id: clause.joint-ip
  title: Joint ownership of intellectual property
  severity: info
  cuad: Joint Ip Ownership
  reason: Co-owners' rights to license and enforce differ by country unless the contract settles them.
  match:
  - (jointly own*|owned jointly|own jointly|joint owner*|co own*|joint property) & (<ip>|data|technology|content|results)
  - undivided .. interest & <ip>
  fires: The parties shall jointly own all inventions made together.
  quiet: The parties are jointly liable for the rent.
- id: clause.license-grant
  title: License grant
  severity: info
  cuad: License Grant
  reason: The grant sets what may be done with the other party's intellectual property.
  match:
  - (grants|hereby grant|shall grant|will grant|agrees to grant|(is|are) [hereby] granted|we grant) .... <licence>
  - (grants|hereby grant) ... right* ... to (use|reproduce|display|distribute)
  - (shall|will) have a ... <licence> to
  fires: Licensor grants Licensee a license to use the Software.
  quiet: Nothing in this Agreement grants either party a license.
- id: clause.non-transferable-license
  title: Non-transferable license
  severity: info
  cuad: Non-Transferable License
  reason: The license cannot follow the business to a buyer or pass to a contractor.
  match:
  - (non transferable|nontransferable|non transferrable|non assignable|nonassignable|non sublicens*|nonsublicens*) & (<licence>|right to use|right)
  - <shall-not> ... (sublicense|sub license) ... (<licence>|rights granted|software|marks)
  fires: Licensor grants a non-transferable license to use the Software.
  quiet: Licensor grants a transferable license to use the Software.
- id: clause.affiliate-licensor
  title: License from affiliates
  severity: info
  cuad: Affiliate License-Licensor
  reason: The grant reaches rights held by the licensor's affiliates, including later ones.
  match:
  - (on behalf of [itself and] its|and its|cause its) (affiliates|subsidiaries) [to] [hereby] <grants> ... <licence>
  fires: Licensor, on behalf of itself and its Affiliates, hereby grants Licensee a license.
  quiet: Licensor grants Licensee and its Affiliates a license.
- id: clause.affiliate-licensee
  title: License to affiliates
  severity: info
  cuad: Affiliate License-Licensee
  reason: The licensee's affiliates may use the rights too, so the grant grows with its group.
  match:
  - (grants|grant) [to] .. (and|together with) [to] [each of] (its|their) (affiliate*|subsidiar*) ... (<licence>|right)
  - (<may>|right to) .. (sublicens*|sub licens*|sub license) ... to ... (affiliate*|subsidiar*)
  - sublicensable .. (affiliate*|subsidiar*)
  fires: Licensor grants to Licensee and its Affiliates a license to use the Software.
  quiet: Licensor grants to Licensee a license to use the Software.
- id: clause.unlimited-license
  title: Unlimited license
  severity: info
  cuad: Unlimited/All-You-Can-Eat-License
  reason: Use is not metered, so the fee will not grow with it.
  match:
  - unlimited (number of|right*|use|usage|copies|users|access|calls) & (<licence>|right|rights|allow*|may)
  - (an unlimited|enterprise wide) ... (<licence>|right to use)
  fires: Customer has a license for an unlimited number of users.
  quiet: Liability for fraud is unlimited.
- id: clause.perpetual-license
  title: Irrevocable or perpetual license
  severity: info
  cuad: Irrevocable Or Perpetual License
  reason: The license outlives the contract or cannot be withdrawn.
  match:
  - (perpetual|irrevocable|in perpetuity) ... (<licence>|right to use) & !(proxy|power of attorney|letter of credit)
  - <licence> ... (perpetual|irrevocable|in perpetuity) & (<grants>|become)
  fires: Vendor grants a perpetual, worldwide license.
  quiet: Vendor grants a license for the Term.
- id: clause.source-code-escrow
  title: Source code escrow
  severity: info
  cuad: Source Code Escrow
  reason: Source code is held by a third party and released if the supplier fails.
  match:
  - escrow* & (source code*|source material*|deposit material*)
  - (deposit*|place) ... (software|technology) .. (in|into) escrow
  - source code (access|release) (condition*|event*)
  unless: none of|has not|have not
  fires: Vendor shall deposit the source code with an escrow agent.
  quiet: The price is held in escrow until closing.
- id: clause.post-termination
  title: Duties after termination
  severity: info
  cuad: Post-Termination Services
  reason: Work, supply or payment continues after the contract ends.
  match:
  - (after|following|upon|on|event of) .. (termination|expiration|expiry) & (continue to (provide|sell|supply|pay|perform|support|distribute|use|honor)|transition*|wind down|sell off|repurchase|remaining inventory|orderly)
  - (transition|termination) (assistance|services|period) & <shall> & (terminat*|expir*)
  - (sell off|wind down) period
  - (obligation*|support|services) ... (shall|will) continue (after|following|beyond) .. (termination|expiration)
  - (after|following|upon|on) .. (termination|expiration) ... (may|shall|will) .. (dispose of|sell|purchase|complete|fulfill|fill) ... (on hand|inventory|stock|outstanding orders|in process)
  - (terminated|termination) ... (assist*|cooperate) ... (transfer|transition|migration)
  fires: After termination, Vendor shall continue to provide the Services for 90 days.
  quiet: Upon termination all rights end.
- id: clause.audit-rights
  title: Audit rights
  severity: info
  cuad: Audit Rights
  reason: A party may inspect the other's books or premises to check compliance.
  match:
  - (<may>|right|permit*|allow*|entitled|opportunity) ... (audit|inspect|examine|examining|inspecting|auditing) ... <records>
  - <records> ... (open|available|subject) .. (for|to) .. (inspection|audit|examination|review)
  - (make|made) .. available ... for .. (inspection|audit|examination) & (<records>|request|notice)
  - available for [reasonable] inspection
  - (<may>|right to|permit*) .. (audit|(conduct|perform|carry out) .. (audit|audits))
  - (access|inspection of|audit of|examination of|examine|inspect|review) ... (books|records) & (business hours|reasonable [prior|advance] (notice|times)|verify*|auditors)
  - (such|the|any) (audit|audits) ... (business hours|underpay*|discloses|reveals|once|per year)
  - (permit|allow) ... (examination|inspection|inspecting) & (<records>|representative*)
  - right .. to (inspect|audit) & (notice|representative*|compliance|time to time|business hours)
  - cooperate with .. audits
  - (books|records) ... (audited|inspected|examined) by .. (independent|other party|representative*|accountant*) & (may|right|request)
  - (independent|certified public) .. (accountant*|auditor*|accounting firm) ... (access to|examine|inspect|audit) .. (books|records)
  fires: Licensor may audit Licensee's books once a year.
  quiet: The accounts were audited last year.
- id: clause.uncapped-liability
  title: Liability outside the cap
  severity: info
  cuad: Uncapped Liability
  reason: Some claims escape the limits of liability, so exposure to them has no ceiling.
  match:
  - <carve-out> .... (<not-liable>) .... (<consequential>|possibility of such) & (<grave>|section*|article*|except for)
  - (<not-liable>|(neither party|not) .. be entitled to) .... <consequential> .... (<carve-out>|provided) ... (<grave>|not apply)
  - <carve-out> .... liability ... (exceed|limited to) & (<grave>|section*|article*)
  - liability ... (exceed|limited) .... <carve-out> ... <grave>
  - (limitation|limitations|exclusion|exclusions|cap|foregoing|limits) ... not [however] (apply|limit) & (liability|damages|indemnif*) & (<grave>|section*) & (limitation*|liability|damages)
  - not apply to limit ... <grave>
  - nothing ... (limit|limits|exclude*|restrict*) ... (liability|indemnification|damages) & <grave>
  - liability .. (is|be) (unlimited|uncapped)|(have|has|bear) unlimited liability
  unless: means|partnership
  fires: Except for breach of confidentiality, neither party is liable for consequential damages.
  quiet: Neither party is liable for consequential damages.
- id: clause.liability-cap
  title: Cap on liability
  severity: info
  cuad: Cap On Liability
  reason: Recovery is limited in amount, kind or time.
  match:
  - <not-liable> .... <consequential>
  - liability .... (not exceed|[be] limited to|is limited|capped at) & (aggregate|total|maximum|entire|cumulative|damages|amount*|paid)
  - (in no event|under no circumstances|neither) ... liability .... exceed*
  - sole and exclusive remedy & (breach|warrant*|liability|defect*)
  - (no|any) (action|claim|suit) ... (brought|commenced) ... (more than|within) .. (year|years) after
  - (waive*|neither party .. entitled to recover) ... (consequential|punitive) ... (damages|losses)
  fires: Vendor's total liability shall not exceed the fees paid.
  quiet: Vendor shall carry liability insurance.
- id: clause.liquidated-damages
  title: Liquidated damages
  severity: info
  cuad: Liquidated Damages
  reason: A set sum falls due on breach or termination, whatever the real loss.
  match:
  - liquidated damages & (pay*|paid|amount|equal|retain|sum|due|receive)
  - (termination|cancellation|break up|breakup|buyout|exit) (fee|payment|charge|penalty) & (pay|pays|paid|payable|equal) & !without .. (termination|cancellation)
  - (pay|pays|charged) .. (a|as a) penalty|a penalty of
  - penalties shall apply
  - as liquidated damages
  - early termination (fee*|charge*) & (shall|will) & !(no|without) .. early termination
  fires: Buyer shall pay $10,000 as liquidated damages.
  quiet: Buyer may leave without paying any termination fee.
- id: clause.warranty-duration
  title: Warranty period
  severity: info
  cuad: Warranty Duration
  reason: Defects found after this period are at the buyer's cost.
  match:
  - warrant* .... (for|period of|within) .. (days|months|month|year|years) (from|after|following) & (defect*|conform*|perform|specification*|workmanship)
  - warranty period & (days|months|year|years)
  - (month|year|day) [limited] warranty
  - (days|months) ... (delivery|receipt) & (defect*|nonconform*|non conform*) & (reject*|notif*|notice)
  - warranty for a period of <period>
  - (not (conform|meet)|defective|not in conformity) & within <period> .. (delivery|receipt|arrival) & (notif*|notice|claim|reject*)
  fires: Seller warrants that for 12 months from delivery the Goods will be free of defects.
  quiet: Seller warrants that it owns the Goods.
- id: clause.insurance
  title: Insurance
  severity: info
  cuad: Insurance
  reason: A party must carry insurance, which has a cost and backs its indemnities.
  match:
  - (maintain|carry|obtain|procure|keep|purchase|secure) ... insurance & (liability|coverage|policy|policies|insured*|amounts|adequate|risk*) & <shall>
  - additional [named] insured*
  fires: Vendor shall maintain general liability insurance.
  quiet: Customer is an insurance company.
- id: clause.covenant-not-to-sue
  title: Covenant not to sue or challenge
  severity: info
  cuad: Covenant Not To Sue
  reason: A party gives up claims against the other, or challenges to its rights.
  match:
  - (<shall-not>|not to) .... (contest|challenge|attack|dispute|impugn|oppose|contesting|challenging|questioning) ... (validity|ownership|title|<ip>|rights in)
  - (covenant*|agree*) not to (sue|assert|bring|institute)
  - <shall-not> .. (institute|commence|join) ... (bankruptcy|insolvency) .. proceeding*
  - (if|event) ... (challenges|contests) ... (validity|patent*)
  - <shall-not> ... do .. any (act|thing|action) ... impair* ... (rights|title)
  fires: Licensee shall not contest the validity of the Marks.
  quiet: Customer may dispute an invoice in good faith.
- id: clause.third-party-beneficiary
  title: Third-party beneficiary
  severity: info
  cuad: Third Party Beneficiary
  reason: Someone who did not sign can enforce the contract.
  match:
  - (is|are|be|as) [an|a] [express|intended|expressly] [and] [intended] third party beneficiar* & !(no|not|nothing|neither) ... third party beneficiar*
  - (except|other than) ... (indemni*|section) ... (no|not) ... third party beneficiar*
  fires: The Lenders are intended third-party beneficiaries of this Agreement.
  quiet: There are no third-party beneficiaries.
