format_version: 1
name: leases
version: 1.0.0
tracked: figures
description: Leases of premises.
phrases:
  running-costs: operating (expenses|costs)|common area (maintenance|costs|expenses|charges)|direct expenses
rules:
- id: leases.high-holdover-rent
  title: Holdover rent above 150%
  severity: medium
  topic: rent
  types: lease
  sides: tenant
  reason: A short delay in moving out costs far more than the landlord loses.
  match:
  - "{<percent>} of & (hold* over|holdover|holds over|remain* in possession|at sufferance|fails to (vacate|surrender))"
  - "{<percent>} .. (rent|rental) & (hold* over|holdover|holding over)"
  threshold: {above: 150%}
  redline:
    replace: one hundred twenty-five percent (125%)
  fires:
  - If Tenant holds over, rent is 200% of the last Base Rent.
  - Should Tenant remain in possession after expiration, rent shall be two hundred percent (200%) of the Base Rent.
  quiet: If Tenant holds over, rent is 125% of the last Base Rent.
- id: leases.holdover-damages
  title: Consequential damages for holding over
  severity: medium
  topic: liability
  types: lease
  sides: tenant
  reason: The tenant can owe the whole value of a lost replacement lease.
  match:
  - (hold* over|holdover|fails to surrender) & (consequential|lost profits|succeeding tenant|prospective tenant)
  - (hold* over|holdover|remains in possession) & liable ... consequential
  - <we-must> (liable|indemnify|pay) ... (damages|loss*|claims) & (hold* over|holdover|fail* to (surrender|vacate))
  unless: days|not be liable
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be liable for any such damages arising in the first sixty (60) days of the holdover.
  fires: If Tenant holds over, it is liable for all consequential damages.
  quiet: If Tenant holds over, it becomes a tenant from month to month.
- id: leases.rent-acceleration
  title: All future rent falls due on default
  severity: high
  topic: default
  types: lease
  sides: tenant
  reason: The landlord collects the whole term at once and can still relet the space.
  match:
  - (accelerate|declare) ... (rent|rents|rental) ... (due|payable) & (balance|remainder|remaining|entire|all)
  - (rent|rents|rental) .. (balance|remainder|rest|unexpired portion) of .. (become|becomes|be) .. (due|payable) & default
  - <they-may> (declare|accelerate|recover) ... (all|entire|balance|remaining|unpaid) ... (rent|rental*|payments|sums|amounts) & (immediately due|remainder of the .. term|balance of the .. term|accelerat*) & !(rental value|mitigat*|avoided)
  - <they-may> (recover|declare|collect) ... (rent|rents) ... (balance|remainder|rest) of the .. term & !(rental value|avoided|mitigat*)
  unless: present value|rental value
  redline:
    sentence: "{them} {shall} discount any accelerated rent to present value, and {shall} credit {us} with the fair rental value of the {Leased Premises|Demised Premises|Premises|premises} for the same period."
    unless_near: present value|discount*|rental value
  fires:
  - Landlord may declare all rent for the remainder of the Term immediately due.
  - Upon default, all rent for the balance of the Term shall become immediately due and payable.
  quiet: Landlord may recover rent as it falls due.
- id: leases.no-mitigation
  title: The landlord need not mitigate
  severity: high
  topic: default
  types: lease
  sides: tenant
  reason: The landlord can leave the space empty and sue for all of the rent.
  match:
  - (no (duty|obligation)|not be (obligated|required|obliged)|under no obligation) to .. (mitigate|relet|re let)
  - waives .. (duty|obligation) .. to mitigate
  - <they-need-not> (mitigate|relet|re let)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} use reasonable efforts to relet the {Leased Premises|Demised Premises|Premises|premises} and mitigate damages.
  fires:
  - Landlord has no duty to mitigate its damages.
  - Tenant waives any duty of Landlord to mitigate damages.
  quiet: Landlord shall use reasonable efforts to mitigate its damages.
- id: leases.relocation
  title: The landlord may move the tenant
  severity: high
  types: lease
  sides: tenant
  reason: A forced move disrupts the business and can put it in worse space.
  match:
  - <may> ... (relocate|move) [the] (<tenant>|premises) & <landlord>
  - <may> .. substitute .. (other|another) (space|premises)
  - <may> require <tenant> to (move|relocate)
  - <they-may> (relocate|move) <us>
  - <they-may> (relocate|substitute|require <us> to (move|relocate)) & (space|premises|suite)
  redline:
    sentence: "{them} {shall} ensure that any new space is comparable in size, location and finish, {shall} not increase the rent, and {shall} pay all costs of the move."
    unless_near: comparable|landlord s (sole|cost|expense)
  fires:
  - Landlord may relocate Tenant to other space in the Building.
  - Landlord may require Tenant to move to other premises in the Center.
  quiet: Landlord may not relocate Tenant.
- id: leases.landlord-termination
  title: The landlord may end the lease early
  severity: high
  topic: termination
  types: lease
  sides: tenant
  reason: The tenant's fit-out and goodwill are at risk with no default on its part.
  match:
  - <landlord> .. <may> .. (terminate|cancel) this lease ... (at any time|for any reason|demolish|redevelop*|sell the|sale of|(on|upon|by giving) <period>)
  - <they-may> <end> <the-deal> & (<at-will>|demoli*|redevelop*|sale of) & !default
  unless: default|fail*|damage*|casualty|taking|condemn*|breach|bankrupt*
  redline:
    sentence: "{them} {shall} give {us} at least twelve (12) months' notice of any such termination, and {shall} pay {our} moving costs and the unamortized cost of {our} improvements."
    unless: default|casualty|damage*|destr*|condemn*|taking
  fires:
  - Landlord may terminate this Lease if it decides to redevelop the Building.
  - Landlord may terminate this Lease on sixty (60) days' notice.
  quiet: Landlord may terminate this Lease at any time after a default.
- id: leases.recapture
  title: Asking to sublet lets the landlord take the space back
  severity: medium
  topic: assignment
  types: lease
  sides: tenant
  reason: The tenant risks the lease merely by asking for consent.
  match:
  - <landlord> ... (recapture|(terminate|cancel) this lease) & (proposed|request*) .. (sublease|sublet*|assign*|transfer) & (may|right|option)
  - <they-may> (recapture|terminate) & (proposed|request*|intent*) ... (sublease|sublet*|assign*|transfer) & (space|premises|lease)
  unless: withdraw*|rescind*|without .. consent
  redline:
    sentence: "{us} may cancel any such election by withdrawing {our} request within ten (10) days after notice of it."
    unless_near: withdraw*|rescind*
  fires: On a proposed sublease, Landlord may recapture the space.
  quiet: On a proposed sublease, Landlord shall reply in ten days.
- id: leases.sublet-veto
  title: Subletting can be refused for any reason
  severity: medium
  topic: assignment
  types: lease
  sides: tenant
  cuad: Anti-Assignment
  reason: The tenant cannot shed space that it no longer needs.
  match:
  - <shall-not> ... (sublet|sublease) ... without .. (consent|approval)
  - <shall-not> .. (sublet|sublease) (the|all|any) & !(without|except|unless)
  - <we-must-not> (sublet|sublease) & (<sole-discretion>|without .. consent)
  unless: unreasonabl*
  unless_anywhere: unreasonabl* & (sublet*|sublease*|assign*|transfer*)
  term: subletting.consent
  redline:
    sentence: "{them} {shall} not unreasonably withhold, condition or delay consent to an assignment or sublease."
    when: consent
    unless_near: unreasonabl*|discretion
  fires:
  - Tenant shall not assign or sublet without Landlord's consent.
  - Tenant may not assign this Lease or sublet the Premises.
  quiet: Tenant shall not sublet without Landlord's consent, which shall not be unreasonably withheld.
- id: leases.sublet-profit
  title: The landlord takes all profit from a sublease
  severity: low
  topic: assignment
  types: lease
  sides: tenant
  cuad: Revenue/Profit Sharing
  reason: The tenant bears the costs and risk of subletting and keeps none of the gain.
  match:
  - pay .. <landlord> .. (all|100 %|the entire) .. (excess|profit*) & (sublease|sublet*|assign*|subtenant)
  - (excess|profit*|consideration) ... (sublease|sublet*|assignment|subtenant) ... (belong to|paid to|property of) <them>
  unless: 50|fifty|half
  redline:
    sentence: Notwithstanding the foregoing, {us} may first recover {our} costs of the transaction, and may retain half of the balance.
    unless: 50|fifty|half
  fires: Tenant shall pay to Landlord all excess rent from any sublease.
  quiet: Tenant shall pay to Landlord half of the excess rent from any sublease.
- id: leases.capital-costs-passed-on
  title: Capital costs are charged as operating expenses
  severity: medium
  topic: rent
  types: lease
  sides: tenant
  reason: The tenant pays at once for improvements that outlast its lease.
  match:
  - <running-costs> .... capital (improvements|expenditures|repairs|replacements) & (includ*|mean*)
  - (<running-costs>) .... (cost*|expense*) of .. capital & (includ*|mean*)
  unless: amortiz*|not include|exclud*
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not charge {us} for a capital cost except as amortized over its useful life.
    unless_near: amortiz*
  fires:
  - Operating Expenses include the cost of capital improvements.
  - Tenant shall pay its share of all Operating Expenses, including capital expenditures.
  quiet: Operating Expenses do not include capital improvements.
- id: leases.structural-repairs
  title: The tenant repairs the structure or replaces its systems
  severity: high
  topic: condition
  types: lease
  sides: tenant
  reason: Roof and structure are the owner's asset, and one repair can exceed a year's rent.
  match:
  - <tenant> (<shall>|is [solely] responsible) ... (repair*|maintain|replace*|keep) ... (including ... (roof|foundation*)|structural (and|or) (non structural|nonstructural))
  - <tenant> (<shall>|is [solely] responsible) .. [_] [_] all structural (repairs|and)
  - <we-must> (repair|maintain|keep|make) ... (roof|structural|foundation*) & !(except|excluding|other than|non structural|nonstructural|consent)
  - <we-must> (keep|maintain|repair) .... (hvac|plumbing|electrical) .... replacement*
  - <we-must> (repair|maintain|keep|replace|make) & (roof|structural|foundation*) & (sole|own) (cost|expense) & !(except|excluding|other than|non structural|nonstructural|consent|alteration*)
  unless: exclud*|except|other than|caused by
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} repair and replace the roof, foundation and structure at {their} own cost.
    when: <we-must> (maintain|repair|keep|make|replace)
    unless: (except*|excluding|other than|non) ... (roof|structur*)
  fires:
  - Tenant shall maintain the Premises, including the roof and foundation.
  - Tenant is responsible for all repairs to the Premises, including the roof, structure and HVAC.
  - Tenant shall, at its expense, make all structural repairs.
  quiet: Tenant shall maintain the Premises, except the roof and foundation.
- id: leases.premises-as-is
  title: What is leased is taken as is
  severity: medium
  topic: condition
  types: lease
  sides: tenant
  reason: The tenant inherits hidden defects and existing breaches of building codes.
  match:
  - (accept*|take*|lease*) ... (premises|space) ... as is & (condition|where is|basis)
  - premises (are|is) (leased|let|delivered|accepted) .. as is
  - (accept*|take*|lease*|rent*) ... as is ~(necessary|required|reasonabl*|customary|provided|set)
  - <they-must-not> (warranty|warranties|representation*) ... (condition|fitness|merchantability|suitability)
  unless: latent
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} be responsible for latent defects in the {Leased Premises|Demised Premises|Premises|Equipment|Property|premises} and for any violation of law that exists at delivery.
    unless_near: latent
  fires:
  - Tenant accepts the Premises in their "as is" condition.
  - The Premises are leased "AS IS".
  quiet: Tenant accepts the Premises when the Landlord's Work is complete.
- id: leases.entry-without-notice
  title: The landlord may enter without notice
  severity: medium
  types: lease
  sides: tenant
  reason: Unannounced entry disrupts the business and compromises its security.
  match:
  - <landlord> ... (<may> .. enter|have access) ... (at any time|at all times|<without-notice>)
  - <they-may> enter .. premises & (at any time|at all times|<without-notice>|at all reasonable times) & !notice
  unless: emergenc*|default|(reasonable|prior|hours) .. notice|re enter|reenter
  redline:
    proviso: provided that {them} {shall} give {us} at least twenty-four (24) hours' notice of any non-emergency entry
    unless: default|emergenc*
  fires:
  - Landlord may enter the Premises at any time.
  - Landlord and its agents shall have access to the Premises at any time without notice.
  quiet: Landlord may enter the Premises at any time in an emergency.
- id: leases.lockout
  title: The landlord may evict without a court
  severity: high
  topic: default
  types: lease
  sides: tenant
  reason: A lockout closes the business before any dispute is heard, and many states forbid it.
  match:
  - (re enter|reenter|take possession|repossess|expel) ... (without (legal|judicial) process|without process of law|by force|force if necessary)
  - <may> .. (change|alter) .. locks & default
  - <they-may> (repossess|take possession|re enter|reenter|enter) & without .. (court order|legal process|process of law|judicial process)
  - <they-may> (lock out|exclude|expel|remove) .. <us> & (without .. (liability|notice|process|liable)|by force)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not recover possession except through legal process.
  fires: Landlord may re-enter the Premises without legal process.
  quiet: Landlord may re-enter the Premises by lawful proceedings.
- id: leases.landlord-lien
  title: The landlord has a lien on the tenant's property
  severity: medium
  types: lease
  sides: tenant
  reason: The lien blocks equipment and inventory financing.
  match:
  - (<tenant> [hereby] grants|<landlord> (shall have|has)) ... (lien|security interest) ... (property|equipment|fixtures|inventory|goods)
  - <we-must> (grants|grant) .. <them> .. (lien|security interest)
  redline:
    sentence: "{them} {shall} on request subordinate that lien to the interest of any lender or equipment lessor of {us}."
    unless_near: subordinat*
  fires:
  - Tenant grants Landlord a lien on all of Tenant's equipment.
  - Landlord shall have a lien upon all property of Tenant in the Premises.
  quiet: Tenant shall keep the Premises free of any lien.
- id: leases.no-abatement
  title: Rent continues when what is leased cannot be used
  severity: medium
  topic: abatement
  types: lease
  sides: tenant
  reason: The tenant pays for space that it cannot use.
  match:
  - (no|not|without|nor) ... abate* & (interruption|stoppage|failure to (furnish|provide|supply)) & (utilit*|service*)
  - rent (shall|will) not (abate|be abated) & (damage*|unusable|untenantable|interrupt*) & !(caused by|fault|negligence)
  - no (abatement|reduction|diminution) (of|in) [the] (rent|rental*)
  - (obligation* to pay|rent|rental*) ... (absolute and unconditional|not be subject to any abatement|not abate|without [any] [_] [_] [_] [_] abatement)
  unless_anywhere: (consecutive|continuous) [business] days & abate*
  redline:
    sentence: Notwithstanding the foregoing, if the {Leased Premises|Demised Premises|Premises} cannot be used for more than three (3) consecutive business days through no fault of {us}, {us} {shall} not be required to pay {Rent|rent} until use is restored.
    unless_near: consecutive
  fires:
  - No interruption of utilities entitles Tenant to an abatement of rent.
  - Rent shall not abate if the Premises are damaged or unusable.
  quiet: Rent abates during any interruption of utilities.
- id: leases.landlord-exculpated
  title: The landlord is not liable even for its negligence
  severity: high
  topic: liability
  types: lease
  sides: tenant
  reason: The tenant bears losses that only the landlord could have prevented.
  match:
  - <landlord> .. <not-liable> ... (damage|injury|loss) ... (any cause|whatsoever|negligence of <landlord>)
  - <they-need-not> (liable|liability|responsible) ... (injury|damage|loss) & (any cause|any kind|whatsoever|regardless|however caused) & !(except|unless|consequential)
  - <we-must> (waives|waive|releases) .. (all|any) claims against <them> & (damage|injury|loss) & !(subrogation|insur*|except)
  unless: except|unless|other than|to the extent|consequential
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} be liable for any loss caused by {their} negligence or willful misconduct.
    unless_near: (except|unless) .... (negligen*|misconduct)
  fires: Landlord shall not be liable for any damage to Tenant's property from any cause.
  quiet: Landlord shall not be liable for damage from any cause, except its own negligence.
- id: leases.large-deposit
  title: Security deposit of more than three months' rent
  severity: medium
  topic: rent
  types: lease
  sides: tenant
  reason: Cash is tied up for the term and is at risk if the landlord fails.
  match:
  - (deposit|letter of credit) ... (equal|equivalent) to {<period>} .. rent
  - deposit (is|shall be|will be|of) {<period>} .. rent
  threshold: {above: 3 months}
  redline:
    replace: two (2) months
  fires:
  - Tenant shall pay a security deposit equal to six (6) months of Base Rent.
  - The Security Deposit shall be six (6) months' rent.
  quiet: Tenant shall pay a security deposit equal to one (1) month of Base Rent.
- id: leases.slow-deposit-return
  title: The deposit is returned slowly
  severity: low
  types: lease
  sides: tenant
  reason: The landlord holds the tenant's money long after it can assess any damage.
  match: (return*|refund*) ... within {<period>} & deposit
  threshold: {above: 45 days}
  redline:
    replace: thirty (30) days
  fires: The deposit will be returned within ninety (90) days after the Term ends.
  quiet: The deposit will be returned within thirty (30) days after the Term ends.
- id: leases.steep-escalation
  title: Rent rises by more than 4% a year
  severity: medium
  topic: rent
  types: lease
  sides: tenant
  reason: Compounding takes the rent above the market within a few years.
  match:
  - rent ... increase* ... (by|of) {<percent>} & (annual*|each .. (year|anniversary)|per year|per annum)
  - rent ... (increase*|adjusted|escalat*) ... {<percent>} (per annum|per year|annually|each year|over the)
  threshold: {above: 4%}
  redline:
    replace: three percent (3%)
  fires:
  - Base Rent increases each year by six percent (6%).
  - Base Rent is subject to an annual increase of seven percent (7%).
  quiet: Base Rent increases each year by 3%.
- id: leases.high-late-charge
  title: Late charge above 5%
  severity: low
  topic: rent
  types: [lease, loan]
  sides: [tenant, borrower]
  reason: A flat charge this large exceeds the landlord's cost and may be void as a penalty.
  match:
  - late (charge|fee) .. {<percent>}
  - "{<percent>} late (charge|fee)"
  unless: per annum
  threshold: {above: 5%}
  redline:
    replace: five percent (5%)
  fires:
  - Tenant shall pay a late charge of ten percent (10%) of the overdue rent.
  - Rent not paid on time incurs a 10% late fee.
  quiet: Tenant shall pay a late charge of 3% of the overdue rent.
- id: leases.restoration
  title: All alterations must be removed at the end
  severity: medium
  topic: condition
  types: lease
  sides: tenant
  reason: The tenant faces an unknown bill for undoing work that the landlord approved.
  match:
  - (<tenant> <shall>|require <tenant> to) ... remove .. (all|any) .. (alterations|improvements) & (expiration|termination|end of|surrender)
  - <tenant> <shall> .. restore the premises to .. (original|shell) condition & !(wear|casualty)
  - <they-may> require <us> to remove ... (alterations|improvements)
  - <we-must> restore .. premises ... (original|prior|condition existing) & !(casualty|wear)
  unless: at the time .. (consent|approv*)|without .. consent
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to remove any alteration that {them} did not designate for removal when approving it.
    when: remove .. (alteration*|improvement*|addition*)
  fires:
  - At the expiration of the Term, Tenant shall remove all alterations.
  - Upon expiration Tenant shall restore the Premises to their original condition.
  quiet: Tenant may leave approved alterations in place at expiration.
- id: leases.continuous-operation
  title: The tenant must stay open
  severity: medium
  types: lease
  sides: tenant
  reason: The tenant cannot close a loss-making site even while it pays the rent.
  match: <tenant> <shall> ... (continuously (operate|conduct|occupy|use)|operate .. continuously|remain open)
  redline:
    sentence: Notwithstanding the foregoing, {us} may close for repairs, for events beyond {our} control, or on ninety (90) days' notice while continuing to pay rent.
  fires: Tenant shall continuously operate its store in the Premises.
  quiet: Tenant may operate at the hours that it chooses.
- id: leases.confession-of-judgment
  title: Confession of judgment
  severity: critical
  topic: default
  types: [lease, loan, commercial]
  harms: subject
  reason: Judgment can be entered with no notice and no hearing.
  match:
  - (authoriz*|empower*) ... confess* judgment
  - (consents|agrees) to .. confession of judgment
  fires:
  - Tenant authorizes any attorney to appear and confess judgment against Tenant.
  - Borrower consents to a confession of judgment.
  quiet: Landlord may seek judgment in court.
- id: leases.counterclaims-waived
  title: The tenant waives counterclaims or redemption
  severity: low
  types: lease
  sides: tenant
  reason: The tenant cannot raise the landlord's own breach, or save the lease by paying.
  match: <tenant> .. (waives|<shall-not> (interpose|assert)) ... (counterclaim*|(right|rights) of redemption)
  unless: compulsory|mandatory
  redline:
    proviso: except that {us} may raise any claim that would be lost if it were not raised in the same proceeding
    when: counterclaim* & !without
    unless: compulsory|mandatory
  fires: Tenant waives any right to interpose a counterclaim.
  quiet: Tenant waives any counterclaim other than a compulsory one.
- id: leases.early-exit
  title: The tenant may leave early at no cost
  severity: medium
  topic: termination
  types: lease
  sides: landlord
  cuad: Termination For Convenience
  reason: The landlord cannot recover its fit-out and commissions, and lenders discount the lease.
  match: <tenant> .. <may> terminate this lease ... (at any time|for any reason|without cause)
  unless: fee|unamortized|if|event|pay*
  redline:
    sentence: As a condition of any such termination, {them} {shall} pay {us} the unamortized cost of improvements and commissions.
    unless: if|event|default
    unless_near: unamortized|termination fee
  fires: Tenant may terminate this Lease at any time on 30 days' notice.
  quiet: Tenant may terminate this Lease at any time by paying the termination fee.
- id: leases.multiple-holdover-rent
  title: Holdover rent is doubled or more
  severity: medium
  topic: rent
  types: lease
  sides: tenant
  reason: Twice the rent for a short delay is a penalty, not a measure of the landlord's loss.
  match: "{double|twice|triple|treble|(two|three) [<digits>] times} .. (rent|rental) & (hold* over|holdover|remain* in possession)"
  redline:
    replace: one hundred twenty-five percent (125%) of
  fires:
  - During any holdover, Tenant shall pay double the monthly rent.
  - During any holdover, Tenant shall pay double the monthly rent.
  quiet: During any holdover, Tenant shall pay the monthly rent.
- id: leases.no-non-disturbance
  title: Subordination with no non-disturbance
  severity: high
  types: lease
  sides: tenant
  reason: A foreclosure can end the lease although the tenant has paid its rent.
  match: lease ... subordinate ... (mortgage*|deed* of trust)
  missing: non disturbance|nondisturbance|not [be|to] disturb*|snda|recogniz* .. (lease|tenant)
  proposal: "{our} subordination is conditional on each mortgagee agreeing not to disturb its possession while it is not in default."
  fires: This Lease is subordinate to every mortgage.
  quiet: This Lease is subordinate to every mortgage whose holder gives a non-disturbance agreement.
- id: leases.no-expense-audit
  title: No right to check operating expenses
  severity: medium
  topic: rent
  types: lease
  sides: tenant
  cuad: Audit Rights
  reason: The tenant must pay whatever the landlord's statement says.
  match: <tenant> <shall> pay ... <running-costs>
  missing: (audit*|inspect*|examin*|review*) & (books|records|statement*)
  proposal: "{us} may audit {their} records of operating expenses once a year, and any overcharge will be refunded."
  fires: Tenant shall pay its share of Operating Expenses.
  quiet: Tenant shall pay its share of Operating Expenses. Tenant may audit Landlord's books.
- id: leases.no-quiet-enjoyment
  title: No covenant of quiet enjoyment
  severity: low
  types: lease
  sides: tenant
  reason: The tenant has no express promise that its possession will be undisturbed.
  match: <landlord> [hereby] (leases|demises|lets) .. (premises|<tenant>) & premises
  missing: quiet*|peaceabl*|peaceful*
  proposal: While {us} performs its obligations, it may quietly hold and enjoy the premises without interference from {them} or anyone claiming through it.
  fires: Landlord leases the Premises to Tenant.
  quiet: Landlord leases the Premises to Tenant, who shall have quiet enjoyment.
- id: leases.no-tenant-insurance
  title: The tenant need not be insured
  severity: medium
  types: lease
  sides: landlord
  cuad: Insurance
  reason: An injury on the premises falls on the landlord's policy.
  match: <landlord> [hereby] (leases|demises|lets) .. (premises|<tenant>)
  missing: insur*
  proposal: "{them} will maintain commercial general liability insurance that names {us} as an additional insured."
  fires: Landlord leases the Premises to Tenant.
  quiet: Landlord leases the Premises to Tenant. Tenant shall carry liability insurance.
- id: leases.short-default
  title: A payment a few days late is a default
  severity: high
  topic: default
  types: [lease, loan]
  sides: [tenant, borrower]
  reason: One slip, with no notice of it, can end the contract and bring every later payment forward.
  match:
  - <us> .. (fail*|default*|late|not paid|unpaid) ... (within|for|more than) [a period of] {<period>} & (pay|payment*|rent|rental|installment|interest) & (default*|due) & !(means|notice|late (charge|fee)|bear interest|covenant*)
  - failure (by|of) <us> to pay ... within {<period>} & !notice
  - failure (by|of) <us> to pay .. [_] [_] within {<period>} (after|of) the (date due|due date)
  threshold: {below: 6 days}
  redline:
    sentence: "{them} {shall} give {us} written notice and five (5) business days to cure before treating any late payment as a default."
    when: pay|payment|rent
    unless: notice
  fires: It is a default if any payment by Lessee is late for two (2) Business Days.
  quiet: It is a default if any payment by Lessee is late for ten (10) days.
- id: leases.lessee-bears-loss
  title: The lessee bears every loss, whatever its cause
  severity: medium
  topic: abatement
  types: lease
  sides: tenant
  reason: Rent, or the full value, is owed for something destroyed through no fault of the lessee.
  match:
  - <we-must> (bear|bears|assume|assumes) .. (entire|all) risk* of (loss|damage)
  - (entire|all) risk* of (loss|damage) ... (borne by|on|with) <us>
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} bear any loss caused by {their} negligence or willful misconduct.
    unless_near: negligen*
  fires: Lessee bears the entire risk of loss of the Equipment.
  quiet: Lessor insures the Equipment against loss.
- id: leases.cannot-be-ended
  title: The lease cannot be ended early
  severity: medium
  topic: termination
  types: lease
  sides: tenant
  reason: Every payment is owed for the whole term, even if what is leased fails or is no longer needed.
  match:
  - (lease|agreement|schedule) .. (is|be) .. (non cancel*|noncancel*)
  - <we-must-not> ((terminate|cancel) (<the-deal>|any schedule)|cancelled|canceled) & !(until|unless|except|if)
  - (lease|agreement) ... may not be (cancelled|canceled|terminated) .. by <us>
  fires: This Lease is non-cancelable.
  quiet: Lessee may cancel this Lease on notice.
- id: leases.all-costs-on-tenant
  title: Taxes and running costs are passed on with no cap
  severity: medium
  topic: rent
  types: lease
  sides: tenant
  reason: The true rent is unknown at signing, and rises with costs that the landlord controls.
  match:
  - <we-must> pay ... (share of .. (<running-costs>|taxes|expenses)|all .. (real estate|real property|property) taxes)
  - (triple|absolute|absolutely) net lease|is a net lease
  unless_anywhere: (controllable|<running-costs>) ... (not (exceed|increase)|cap|capped)
  fires: Tenant shall pay its share of Operating Expenses.
  quiet: Landlord shall pay all Operating Expenses.
- id: leases.recourse-limited
  title: The landlord answers only with its interest in the building
  severity: medium
  topic: liability
  types: lease
  sides: tenant
  reason: After the mortgage, that interest may be worth nothing, and the tenant's own liability has no such limit.
  match:
  - (look solely|look only|limited) to .. <them> s (interest|estate|equity)
  - (look solely|look only|limited) to the (interest|estate|equity) of <them>
  fires: Tenant shall look solely to Landlord's interest in the Building.
  quiet: Tenant shall look to Landlord for any loss.
- id: leases.compliance-on-tenant
  title: The tenant must bring the premises up to the law
  severity: medium
  topic: condition
  types: lease
  sides: tenant
  reason: Works that a code requires of the building, or that were overdue at the start, fall on the tenant.
  match: <we-must> comply with .. (laws|statutes|codes|ordinances) & (structural|alterations|improvements|disabilities|condition) & (cost|expense) & !(particular use|specific use|not be required)
  fires: Tenant shall at its own cost comply with all laws on the condition of the Premises.
  quiet: Tenant shall comply with all laws on its business.
- id: leases.rent-without-set-off
  title: Rent is due whatever the landlord fails to do
  severity: low
  topic: rent
  types: lease
  sides: tenant
  reason: A tenant that pays for the landlord's repairs cannot take the cost out of the rent, and must sue.
  match: rent & without [any] [prior] [notice] [demand] [or] [deduction] [or] (offset|setoff|set off)
  fires: Tenant shall pay rent without demand, deduction or offset.
  quiet: Tenant shall pay rent monthly.
- id: leases.landlord-leaves-on-casualty
  title: Only the landlord may end the lease after damage
  severity: medium
  topic: abatement
  types: lease
  sides: tenant
  one_way: true
  reason: The tenant must wait however long the repairs take, while the landlord can use the damage to be rid of it.
  match: <they-may> (terminate|cancel) & (casualty|damaged|destroyed|destruction)
  fires: If the Building is damaged, Landlord may terminate this Lease. Tenant shall pay rent.
  quiet: If the Building is damaged, either party may terminate this Lease.
