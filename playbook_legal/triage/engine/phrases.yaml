# Named phrases that any pack may use as <name>.
format_version: 1
phrases:
  # Duties, rights and prohibitions
  shall: (shall|will|must) ~not ~never|(agrees|agree) [at its [own|sole] (expense|cost)] to|undertakes to|hereby
  may: >-
    ((may|can) ~not|(have|has|retains|reserves|reserve) the [_] [_] [_] (right|option)
    |(is|be|are) (entitled|free|permitted|allowed)) [<aside>] [<aside>] [<aside>] [to]
  aside: >-
    [and|or] ((in|at) _ [sole] [and] [absolute] (discretion|option|election|expense)|at any time
    |from time to time|[with or] <without-notice>|(upon|on|by|with) [_] [_] [_] [_] [_] [_] notice [to _]
    |but not the obligation)
  shall-not: >-
    shall not|will not|may not|must not|cannot|(agree*|covenant*|undertak*) (not to|to not|to never|never to)|refrain from
    |(is|are|be) prohibited from|(neither|nor) .. (shall|will|may)|no (party|member|participant|partner) [hereto|to this agreement] (shall|will|may)
    |(shall|will) (neither|at no time|in no way|never)|at no time .. (shall|will|may)
    |(in no event|under no circumstances) (shall|will|may)
  not-liable: >-
    (shall|will) not [in any event|under any circumstances] be [held] (liable|responsible)
    |(is|are) not (liable|responsible)|disclaims (all|any) (liability|responsibility)
    |(have|has|bear|incur|assumes|accepts) no (liability|responsibility)
    |not have any liability|(in no event|(in|under) no circumstance*|neither|no party|none of) ... (liable|liability|be responsible)
  at-will: >-
    for (any|no) reason|for any or no reason|with or without (cause|reason)|without (cause|reason)
    |for [its] convenience|without [giving|assigning|stating|providing] any (cause|reason)|at will
  sole-discretion: (sole|absolute|unfettered) [(and|or) (absolute|exclusive|unfettered|complete)] discretion
  without-notice: without [any] [prior|advance|further] [written] notice
  mutual: either party|each party|neither party|both parties|the parties|mutual*|no party|any party|a party|either of the parties

  # Figures, which the clause reader then reads
  number: >-
    <digits>|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fourteen|fifteen|eighteen
    |twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred
  count: <number> [<number>] [and] [<number>] [<number>] [<number>]
  period: <count> [calendar|business|working|consecutive|full|additional] (hour*|day|days|week*|month|months|year|years)
  percent: <count> [and [one|a] half] [percent|per cent] [<digits>] [<digits>] [<digits>] (%|percent|per cent)

  # Parties
  customer: customer|client|subscriber|licensee|buyer|purchaser|distributor|reseller|franchisee|you
  provider: provider|vendor|supplier|contractor|consultant|manufacturer|licensor|seller|franchisor|developer|we
  employee: employee|executive|you|participant|optionee|grantee|awardee
  employer: company|employer|corporation|bank|board|committee
  tenant: tenant|lessee|subtenant|sublessee
  landlord: landlord|lessor|sublandlord|sublessor
  lender: lender|lenders|bank|agent|holder|secured party

  # Things
  agreement: (this|the) [_] [_] (agreement|contract)|this (lease|addendum|attachment)|these terms
  ip: >-
    intellectual property|invention*|copyright*|patent*|work product|deliverable*|improvement*|developments
    |trademark*|trade mark*|marks|know how|derivative work*|ip|works|domain name*|proprietary rights|discoveries
  fees: fee|fees|price|prices|pricing|charges|rates
  consequential: consequential|indirect|incidental|punitive|exemplary|special damages|lost profits|loss of profit*
  control-change: change (of|in) [the] [effective|majority|voting] (control|ownership)
  security-incident: (security|data|privacy) (incident*|breach*)|breach of security|unauthori* (access|disclosure)
  customer-data: (customer|client|subscriber|your|personal|user) (data|content)
  after-the-end: (after|following|from|upon|on) [the] [date of] [the|any|such] [_] (terminat*|expir*|end of|cessation)|thereafter

  # Acts and their objects, for patterns that say who is bound or freed
  indemnify: indemnify|indemnifies|hold .. harmless
  competing: compete|competes|competing|competitive|competitor|competitors|competition with|in competition
  deal-in: >-
    engage|sell|market|promote|distribute|develop|manufacture|own|operate|represent|endorse|handle|enter into|carry|stock
    |be (associated|employed|engaged|concerned|interested|involved|connected)|become|have any|invest|display|assist|participate
    |provide|commerciali*|offer|render|perform|advertise|work|deal|conduct|manage|serve|accept|act as|license|purchase|supply|sponsor|produce
    |permit|allow|enable|appoint|grant|contract|establish|acquire|buy|place|run|host
  its-choice: >-
    (sole|absolute|unfettered|exclusive|own) [and|or] [absolute|exclusive|unfettered|complete] (discretion|judgment|judgement|opinion|option)
    |(in|at) (its|<them> s) discretion
  freely: <its-choice>|at any time|from time to time|<without-notice>|unilateral*
  alter: change|modify|amend|revise|alter|adjust|update|vary
  altered: changed|modified|amended|revised|altered|adjusted|updated|varied
  end: terminate|cancel
  the-deal: <agreement>|the (term|engagement|appointment|license|licence|lease)|this (license|licence|sublease)
  afterwards: (after|following|from) [the] [effective] [date of] [the|any|such] [_] [_] (terminat*|expir*|end of|cessation|separation)|thereafter
  grave-fault: gross negligence|grossly negligent|willful*|wilful*|bad faith|intentional misconduct|reckless*
  beyond-control: force majeure|(act|acts) of god|(beyond|outside) .. control
  slip: breach*|default*|violat*|fail*|does not (pay|remit|comply|perform)
  debt: indebtedness|debt|borrowed money
  irreparable: irreparabl*|not be an adequate remedy|(be|are|is) inadequate|not (be|constitute) [a] sufficient
  legal-fees: (attorney*|legal|counsel|solicitor*) [s] (fees|fee|costs|expenses)
  helpers: representative*|advis*|affiliate*|agents|employees|contractor*|consultants|directors
  repay: repay|pay back|reimburse|refund
