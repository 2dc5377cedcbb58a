format_version: 1
name: employment
version: 1.0.0
tracked: figures
description: Employment, separation and equity awards.
phrases:
  rival: compete|competes|competing|competitive|competitor*|in competition
  protected-report: whistleblow*|government* agenc*|securities and exchange commission|equal employment|eeoc|regulatory (agency|authority|body)|protected (disclosure*|activit*)|law enforcement|government* (entity|authority|official)
rules:
- id: employment.long-non-compete
  title: Non-compete of more than a year
  severity: high
  topic: restrictions
  types: [employment, equity]
  sides: employee
  cuad: Non-Compete
  reason: Courts seldom find more than twelve months necessary, and the employee cannot work in the field meanwhile.
  match: <shall-not> .... <rival> & (month|months|year|years)
  threshold: {topic: non_compete, term: period, role: employee, limit: 12 months}
  redline:
    replace: twelve (12) months
  fires: For two (2) years after employment ends, Employee shall not compete with the Company.
  quiet: For six (6) months after employment ends, Employee shall not compete with the Company.
- id: employment.non-compete
  title: Non-compete after employment
  severity: high
  topic: restrictions
  types: [employment, equity]
  sides: employee
  cuad: Non-Compete
  reason: The restriction applies even after a dismissal without cause, and several states will not enforce it.
  match:
  - <we-must-not> (compete|<deal-in>|join) .... <competing> & (<afterwards>|(after|following) .. (employment|leaving)|(restricted|restriction|non compet*|noncompet*|covenant) (period|term))
  - <we-must-not> compete & (thereafter|after|following|restricted period)
  - <we-must-not> (own|manage|engage|be employed|work) .... any [other] (business|entity|enterprise|company|person) & (year|years|month|months) .. <afterwards>
  - <we-must-not> (compete|be employed by|own|manage|work for) .... <competing> & !(during|while|shares|stock|%|percent)
  - <we-must-not> (compete|<deal-in>|accept|join) .... <competing> & (year|years|months|period) & !(while|during (the|his|her|your) (term|employment|period of employment))
  - <shall-not> .... (own|manage|operate|engage|be employed|work for|render) .... <competing> & (year|years|months) ... <afterwards>
  unless:
  - <shall-not> .. [directly or indirectly] (solicit|disclose|use)
  - ^ [_] [_] [_] (during|while) .. (employment|employed|term) & !(after|following|thereafter|and for|and during|restricted|post)
  redline:
    sentence: This restriction {shall} not apply after a termination of {our} employment by {them} without {Cause|cause}.
    unless_near: (not apply|only if|cease) & without cause
    unless: without cause|good reason
  fires:
  - For one year after termination, Executive shall not work for any competitor.
  - For a period of twelve (12) months following the termination of your employment, you will not directly or indirectly engage in any business that competes with the Company.
  - Employee agrees that for three years after leaving the Company she will not join a competing business.
  quiet:
  - During employment, Executive shall not work for any competitor.
  - During his employment, Executive shall not render services to others, but may for six months advise firms that are not in competition.
- id: employment.worldwide-restriction
  title: Worldwide non-compete
  severity: high
  topic: restrictions
  types: [employment, equity]
  sides: employee
  cuad: Non-Compete
  reason: A restriction with no territory bars work in places where the employee never had any influence.
  match:
  - "{anywhere in the world} & <rival> & <shall-not>"
  - <we-must-not> (compete|<deal-in>) .... <competing> & (anywhere in the world|worldwide|throughout the world)
  redline:
    replace: in any area in which {us} worked during the last twelve (12) months of employment
  fires: Employee shall not compete with the Company anywhere in the world.
  quiet: Employee assigns her inventions anywhere in the world.
- id: employment.long-non-solicit
  title: Non-solicit of more than a year
  severity: medium
  topic: restrictions
  types: [employment, equity]
  sides: employee
  reason: Relationships go stale within a year, so a longer ban protects nothing legitimate.
  match: (for|period of|the) {<period>} [period] [immediately] (after|following|thereafter|from) & <shall-not> .... (solicit|induce|entice|recruit)
  threshold: {above: 12 months}
  term: non_solicit.period
  redline:
    replace: twelve (12) months
  fires: For two (2) years after termination, Employee shall not solicit any customer.
  quiet: For one (1) year after termination, Employee shall not solicit any customer.
- id: employment.all-customers-barred
  title: Non-solicit covers customers the employee never met
  severity: medium
  topic: restrictions
  types: [employment, equity]
  sides: employee
  cuad: No-Solicit Of Customers
  reason: The employee cannot know who is off limits, and the employer has no relationship of theirs to protect.
  match:
  - <shall-not> ... solicit ... any [_] [_] [_] (customer|customers|client|clients)
  - <we-must-not> (solicit|call upon) ... any (customer|client) of <them>
  unless: contact*|dealt|dealings|served|serviced|worked|responsib*|(confidential|proprietary) information|trade secret*|whom|knowledge|known
  redline:
    sentence: This restriction {shall} apply only to customers with whom {us} dealt in the last twelve (12) months of employment.
    when: <we-must-not> (solicit|call|contact|induce|divert)
    unless: employees|dealt|contact with|material contact|with whom
  fires: Employee shall not solicit any customer of the Company.
  quiet: Employee shall not solicit any customer with whom she dealt.
- id: employment.restriction-tolled
  title: Restrictions are extended by any breach
  severity: low
  topic: restrictions
  types: [employment, equity]
  sides: employee
  reason: The end date becomes uncertain, and an allegation alone can keep the employee out of work.
  match: (period|periods|duration) ... (be|is) [automatically] (tolled|extended) ... (breach*|violat*) & (restrict*|covenant*|non compet*|noncompet*)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be bound by any such extension for more than six (6) months.
  fires: The Restricted Period shall be extended by any time during which Employee is in breach.
  quiet: The Restricted Period may be extended by written agreement.
- id: employment.all-inventions-assigned
  title: Inventions made on the employee's own time are assigned
  severity: high
  topic: ip
  types: employment
  sides: employee
  cuad: Ip Ownership Assignment
  reason: The employer takes work unrelated to the job, which several states forbid.
  match:
  - (invention*|ideas|discoveries) & (assign*|property of) & (whether or not|regardless of whether) .. [_] [_] (working hours|business hours|work hours|company time|premises)
  - assign* ... invention* ... including ... own time
  - (invention*|ideas|discoveries) & (assign*|property of|vest in|disclose) & whether or not ... (working (time|hours)|course of .. duties|business hours|related)
  unless_anywhere: 2870|not (apply|include|extend) ... own time
  redline:
    sentence: Notwithstanding the foregoing, {us} may keep any invention made entirely on {our} own time, without {their} resources, that does not relate to {their} business.
    unless_anywhere: own time
    unless: relat* ... (business|employment)
  fires:
  - Employee assigns all inventions, whether or not made during working hours.
  - Employee assigns to the Company all inventions conceived during employment, including those made on Employee's own time.
  quiet: Employee assigns all inventions made in the course of her duties.
- id: employment.invention-holdover
  title: Inventions made after leaving are claimed
  severity: medium
  topic: ip
  types: employment
  sides: employee
  cuad: Ip Ownership Assignment
  reason: The claim clouds the employee's work for the next employer.
  match:
  - (invention*|patent application*) ... within <period> (after|following) .. (terminat*|employment|leav*) & (assign*|presum*|property|belong)
  - invention* .... (within|during) .. (month*|year*) .. (after|following) .. (terminat*|employment) & (assign*|property|presum*|belong*)
  - disclose ... (invention*|innovation*) .... (and for|within) <period> (thereafter|after|following)
  redline:
    when: assign*|presum*|property|belong*
    sentence: This {shall} apply only to inventions that are based on {their} {Confidential Information|confidential information}.
  fires: Any invention made within one year after termination is presumed to belong to the Company.
  quiet: Any invention made during employment belongs to the Company.
- id: employment.moral-rights-waived
  title: Moral rights are waived
  severity: low
  topic: ip
  types: [services, employment]
  sides: [provider, employee]
  reason: The author gives up credit and any say over changes to the work.
  match:
  - (waive|waives) ... moral rights
  - (waive|waives|not to assert) .. moral rights
  fires: Employee waives all moral rights in the Works.
  quiet: Employee keeps her moral rights.
- id: employment.mandatory-arbitration
  title: Employment claims must be arbitrated
  severity: medium
  topic: disputes
  types: employment
  sides: employee
  reason: The employee loses the courts, a jury and most rights of appeal.
  match:
  - (dispute*|claim*|controvers*) .... (shall|will|must) be .. (resolved|settled|submitted|decided|determined) .. arbitration
  - <shall> submit ... (dispute*|claim*) .. arbitration
  - (dispute*|controvers*|claim*) .... (settled|resolved|submitted|determined|decided) .. arbitration
  - (dispute*|controvers*|claim*) .... (be|are|is) subject to .. arbitration
  redline:
    sentence: "{them} {shall} pay the arbitrator's fees and all other costs of the arbitration forum."
    when: (dispute*|controvers*|claim*) .... (settled|resolved|submitted|determined|decided) ... arbitration
    unless_anywhere: (fees|costs|expenses) & (arbitrator*|arbitration) & (pay|paid|bear|borne|shared|split|responsible)
  fires:
  - Any dispute about Employee's employment shall be resolved by binding arbitration.
  - The parties agree to submit all employment disputes to final and binding arbitration.
  quiet: The parties may agree to arbitration after a dispute arises.
- id: employment.shared-arbitration-costs
  title: The employee pays part of the arbitrator's fees
  severity: medium
  topic: disputes
  types: employment
  sides: employee
  reason: Fees far above a court's deter claims, and can make the clause unenforceable.
  match:
  - arbitrat* & (fees|cost|costs|expenses) ... (shared|borne|split|divided|paid|advanced) equally
  - arbitrat* & (each|equally) .. (pay|bear|share) .. (half|equal*) .. (fees|costs)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} pay any such cost that exceeds the fee for filing the claim in court.
  fires: The arbitrator's fees shall be shared equally by the parties.
  quiet: The Company shall pay the arbitrator's fees.
- id: employment.subjective-cause
  title: The employer alone decides what is cause
  severity: high
  topic: dismissal
  types: [employment, equity]
  sides: employee
  reason: Severance and equity can be forfeited on the employer's say-so.
  match:
  - (cause (means|shall mean)|for cause|cause exists|existence of cause) .... (determined|determination|judgment|opinion) ... {<sole-discretion>}
  - cause ... (determined|judgment|opinion) .. (by <them> in its <its-choice>|solely by)
  - cause & (as determined|determination|judgment|opinion) .. (by|of) the (board|company|committee|employer) & (means|mean|exist*|shall be made) & !(hearing|heard|opportunity|disabil*)
  - <they-may> terminate & in the [reasonable] (opinion|judgment) of <them> & (misconduct|breach|negligen*)
  redline:
    replace: reasonable, good-faith judgment
  fires: Cause means poor conduct, as determined by the Board in its sole discretion.
  quiet: Cause means conviction of a felony.
- id: employment.cause-without-cure
  title: Cause is wide, with no chance to cure
  severity: medium
  topic: dismissal
  types: employment
  sides: employee
  reason: A dismissal for performance can be labelled cause, which forfeits severance.
  match:
  - cause .. (means|mean|defined|include*|following) .... (fail*|neglect*|unsatisfactory|poor|violation|breach|refusal) ... (perform*|duties|polic*|agreement)
  - cause .. (exist*|if) .... (refuse*|fail*|violate*) ... (perform*|duties|directive*|polic*|code of)
  unless: cure*|remed*|correct*|days
  unless_anywhere: cause & (cure|cured|curable|uncured|remedy|remedied)
  redline:
    sentence: "{them} {shall} give {us} written notice and thirty (30) days to cure before terminating for {Cause|cause} on any ground that can be cured."
  fires: Cause means Employee's failure to perform her duties.
  quiet: Cause means Employee's failure to perform her duties, if not cured in 30 days.
- id: employment.pay-may-be-cut
  title: Salary may be reduced
  severity: high
  topic: pay
  types: employment
  sides: employee
  reason: The agreed pay is not a commitment.
  match:
  - salary .. (may be|subject to) .. (increased or decreased|decreased|reduced|increase or decrease|adjusted (upward or downward|up or down))
  - <may> .. (reduce|decrease) .. salary
  - <may> (change|modify|adjust) .. (salary|salaries) & (at any time|from time to time|discretion)
  - <they-may> (<alter>|reduce|decrease) .. (salary|compensation|salaries) & !(not|upward*)
  - salary ... (increased or decreased|increase or decrease|upward or downward|subject to (adjustment|change|modification)) & !(not|upward only)
  - (salary|compensation|payment) ... (adjusted (upward or downward|up or down)|increased or (decreased|reduced))
  - salary ... (may be|subject to) .. (adjusted|adjustment*) & (time to time|discretion) & !(not|upward*|increase*|award|bonus)
  unless: not .. (decreas*|reduc*)|good reason|consent
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} not reduce {our} {Base Salary|Salary|base salary} without {our} written consent.
    when: salary|salaries
    unless_near: not [be] (reduce*|decrease*|less than)
  fires:
  - Base Salary may be increased or decreased by the Board.
  - The Company may change your salary and benefits at any time.
  quiet: Base Salary may be increased but not decreased.
- id: employment.discretionary-bonus
  title: The bonus is wholly discretionary
  severity: low
  topic: pay
  types: employment
  sides: employee
  reason: The employee can meet every target and be owed nothing.
  match:
  - bonus* ... (in|at) .. {<sole-discretion>}
  - bonus* .. (is|are|be) (entirely|wholly|purely|fully|completely) discretionary
  - bonus* ... (<its-choice>|discretion of the (board|company|committee|compensation)) & !(additional|increase*)
  - (discretionary|no guarantee* of (a|any)) .. bonus*
  - (bonus*|incentive compensation) ... (determined|established|set|approved) .. by the (board|compensation committee|committee|company) & (discretion|if any|whether)
  unless: good reason|severance|additional
  redline:
    sentence: That discretion {shall} be exercised reasonably, against targets given to {us} in writing at the start of each year.
    replace: reasonable discretion
    when: discretion
  fires:
  - Any bonus is set by the Board in its sole discretion.
  - Any bonus is entirely discretionary.
  quiet: The bonus is 20% of salary if the targets are met.
- id: employment.bonus-needs-employment
  title: An earned bonus is lost on leaving before payday
  severity: medium
  topic: pay
  types: employment
  sides: employee
  reason: A dismissal just before the payment date takes away a whole year's bonus.
  match:
  - (must|subject to|provided|only if|contingent|conditioned) .. (employed|employment) ... (on|through|at) the .. (date|time) .. (paid|payment|payable) & bonus*
  - (must|subject to|provided|only if|contingent|conditioned) .. (employed|employment) ... (on|through) the .. payment date & bonus*
  - (bonus*|incentive) & (must|provided|subject to|only if|conditioned|contingent) ... (employed|employment) ... (date|time|day) .. (paid|payment|payable|payout)
  - <we-must> [be|remain] [continuously|actively] employed ... (payment date|date .. (paid|payment)) & (bonus*|incentive)
  - (employed|employment) .. (on|through|at) the .. (payment date|date .. paid) & bonus* & (must|only|eligible|subject to|provided)
  unless: involuntary|without cause
  redline:
    proviso: except that {them} {shall} pay any bonus earned for a completed period if {our} employment is terminated without {Cause|cause}
  fires: Employee must be employed on the date the bonus is paid.
  quiet: The bonus is paid by 15 March whether or not Employee is still employed.
- id: employment.repayment-on-leaving
  title: Bonus or costs must be repaid on leaving
  severity: medium
  topic: forfeiture
  types: employment
  sides: employee
  reason: A debt that falls due on resignation ties the employee to the job.
  match:
  - (repay|reimburse the company|pay back) & (signing|sign on|relocation|retention|training|tuition) & (resign*|terminat*|leave*)
  - <we-must> (repay|pay back|reimburse|refund|return) ... (bonus|relocation|signing|sign on) & (resign*|terminat*|leave*)
  - <we-must> <repay> & (resign*|leave|voluntar*|for cause) & (within|before|prior to|first) & !(expenses incurred|excise|409a)
  - (forgiven|repay*|pay back) & (signing|sign on|relocation|retention) & (if|should|event)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to repay any amount after a termination without {Cause|cause}.
    unless: pro rat*|prorat*|for cause
  fires:
  - If Employee resigns within two years, she shall repay the signing bonus.
  - If you leave within 24 months you must repay the relocation allowance in full.
  quiet: If Employee resigns, she may keep the signing bonus.
- id: employment.open-clawback
  title: Pay can be clawed back
  severity: low
  topic: forfeiture
  types: [employment, equity]
  sides: employee
  reason: The employer can later write a policy that takes back pay already earned.
  match:
  - subject to ... (clawback|claw back|recoupment|recovery) ... (policy|policies) & (from time to time|may adopt|hereafter|future|may be adopted|adopts)
  - subject to ... (clawback|claw back|recoupment|recovery) .. (polic*|provision*)
  - (reimburs*|repay*|recover*|recoup*) ... (bonus*|incentive) & restate*
  - (clawback|claw back|recoupment|recoup) & (polic*|subject to|required by)
  redline:
    sentence: A policy adopted or amended later {shall} not apply to compensation already granted to {us}, except as required by law or a listing standard.
    when: policy|policies
    unless: required (by|under)
  fires: All awards are subject to any clawback policy that the Company may adopt.
  quiet: Awards are subject to recovery as the law requires.
- id: employment.unvested-forfeited
  title: Unvested equity is lost on any termination
  severity: low
  topic: forfeiture
  types: [employment, equity]
  sides: employee
  reason: A dismissal without cause just before a vesting date costs the employee the whole instalment.
  match:
  - (unvested|not [yet|then] vested) ... (forfeit*|cancel*) & (if|event|upon) ... (terminat*|ceases) & (employment|service)
  - unvested ... (forfeit*|cancel*|terminate|lapse) & (terminat*|ceas*) & !(for cause|accelerat*|except|unless)
  unless: other than|for cause|unless|83 b|death|disability
  redline:
    sentence: Notwithstanding the foregoing, on a termination without {Cause|cause}, {them} {shall} immediately vest the portion that would have vested in the next twelve (12) months.
    when: (terminat*|cease*) & (employment|service) & (any reason|prior to|before)
    unless: for cause|other than|except|death|resign*
    unless_anywhere: without cause & vest*
  fires:
  - If employment terminates for any reason, all unvested units are forfeited.
  - If your employment terminates before the Vesting Date, any unvested RSUs shall be immediately forfeited.
  quiet: If employment terminates for any reason other than death, unvested units are forfeited.
- id: employment.vested-forfeited
  title: Vested equity can be forfeited
  severity: high
  topic: forfeiture
  types: [employment, equity]
  sides: employee
  reason: Compensation that has already been earned can be taken away.
  match:
  - (whether [or not] vested [or unvested]|vested (or|and) unvested) ... (forfeit*|cancel*|terminate) & (cause|breach*|violat*)
  - (forfeit*|cancel*) ... (whether [or not] vested|vested (or|and) unvested) & (cause|breach*|violat*)
  - <we-must> forfeit & (violat*|breach*|for cause) & (interest*|equity|shares|options|units|awards) & !unvested
  redline:
    sentence: Notwithstanding the foregoing, {us} may keep any vested award, except in the case of fraud or a felony that causes material harm to {them}.
    when: (whether|both) [or not] vested|vested (and|or) unvested
    unless: right to provide|may provide
  fires: On a termination for Cause, all options, whether vested or unvested, are forfeited.
  quiet: On a termination for Cause, unvested options are forfeited.
- id: employment.short-exercise-window
  title: Short time to exercise options after leaving
  severity: medium
  topic: forfeiture
  types: [employment, equity]
  sides: employee
  reason: The employee must find the price and the tax at once or lose vested options.
  match: exercis* ... (within|for|period of) {<period>} (after|following|from) ... (terminat*|cessation|ceases) & option* & !(merger|assum*|notify)
  threshold: {below: 60 days}
  redline:
    replace: ninety (90) days
  fires: Vested options may be exercised within thirty (30) days after termination.
  quiet: Vested options may be exercised within ninety (90) days after termination.
- id: employment.low-severance
  title: Severance of under six months
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: It is shorter than a usual search for a comparable job.
  match:
  - (equal to|for [a period of]|of) {<period>} [of] .. [base] salary & (severance|without cause)
  - salary .. for [a period of] {<period>} & (severance|without cause)
  - "{<period>} [s] [of] [_] [_] [base] (salary|pay) & severance"
  unless: notice|per year|each year
  threshold: {below: 6 months}
  term: severance.pay
  redline:
    replace: six (6) months
  fires: Employee will receive severance equal to two (2) months of base salary.
  quiet: Employee will receive severance equal to twelve (12) months of base salary.
- id: employment.severance-offset
  title: Severance is cut by later earnings
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: The employee gains nothing by finding work, and must report to the former employer.
  match:
  - (severance|salary continuation) ... (reduced|offset) by ... (earned|earnings|compensation|income) ... (other|another|new|subsequent) (employ*|source*)
  - (severance|payments) ... (reduced|offset|cease) ... (other|new|subsequent) (employment|employer) & !(not|no|cobra|health|insurance|coverage)
  unless: not .. (reduced|offset)|nor|no duty
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not reduce {our} severance by earnings from other work.
  fires: Severance will be reduced by any compensation earned from another employer.
  quiet: Severance will not be reduced by compensation earned from another employer.
- id: employment.release-required
  title: Severance depends on a release not yet written
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: The employer can add new restrictions to the release as the price of agreed severance.
  match:
  - release ... (form|substance) .. (satisfactory|acceptable|provided|prescribed|determined) (to|by) the (company|employer|bank)
  - (condition*|subject to|provided|contingent|only if|unless|in exchange for) ... (sign*|execut*|deliver*) ... release & (claims|general release|severance|form) & !(attached|exhibit|hereby)
  unless: attached|exhibit
  redline:
    tracked: true
    sentence: The release {shall} not impose any new restriction on {us}, or waive {our} vested benefits or rights to indemnification.
    when: (sign*|execut*|deliver*) ... release
    unless: this release|the release
    unless_anywhere: release & (attached|exhibit|annex|appendix)
  fires: Severance requires a release in a form satisfactory to the Company.
  quiet: Severance requires a release in the form attached as Exhibit A.
- id: employment.one-way-non-disparagement
  title: Only the employee is barred from disparaging
  severity: low
  types: employment
  sides: employee
  one_way: true
  cuad: Non-Disparagement
  reason: The employer remains free to harm the employee's reputation.
  match:
  - <we-must-not> (disparag*|denigrat*|defam*|derogatory)
  - <we-must-not> (make|publish|issue|say) ... (disparag*|negative|derogatory|defamatory|critical)
  unless: <mutual>|(company|employer) (shall|will|agrees)
  unless_anywhere:
  - (company|employer|bank) .. (shall|will|agrees) ... (disparag*|derogatory|instruct*)
  - (<mutual>|mutual) & disparag*
  redline:
    sentence: "{them} {shall} not, and {shall} instruct its directors and officers not to, disparage {us}."
    unless_anywhere:
    - <they-must-not> disparag*
    - (instruct|direct|cause) .... disparag*
  fires:
  - Employee shall not disparage the Company.
  - You agree not to make any negative or disparaging statement about the Company.
  quiet: Employee shall not disparage the Company. The Company shall not disparage Employee.
- id: employment.agency-reports-barred
  title: Reports to regulators are barred
  severity: critical
  types: employment
  sides: employee
  reason: Impeding a report to a government agency is unlawful in the United States and exposes the employer too.
  match:
  - <shall-not> .. (file|make|initiate|report|communicate) .. (complaint|charge|report|with) ... (agency|regulator*|governmental)
  - <shall-not> (disclose|provide) ... to .. (government* agenc*|regulator*) .. without .. consent
  unless_anywhere: (nothing|not (prohibit*|prevent*|limit*|restrict*|preclude*)) & (<protected-report>|agency)
  redline:
    sentence: Notwithstanding the foregoing, {us} may make a report to, or cooperate with, any government agency.
  fires:
  - Employee shall not file any complaint with a government agency.
  - Employee shall not disclose any information to any government agency without the Company's consent.
  quiet: Nothing here prevents Employee from filing a complaint with a government agency.
- id: employment.relocation-at-will
  title: The employee can be relocated
  severity: medium
  types: employment
  sides: employee
  reason: A forced move can be used to make the employee resign without severance.
  match:
  - (<may> .. (relocate|transfer|reassign) <employee> ... (location*|office*|place)|may be required to relocate|<may> require <employee> to relocate)
  - <may> change .. (place of work|work location|place of employment)
  - <they-may> (require <us> to (relocate|work at|move)|(change|relocate) .. (place of work|location))
  - (or|at) such other (place*|location*) ... (determine|require|designate|direct)
  unless: consent|miles
  redline:
    proviso: provided that {them} {shall} not require a move of more than thirty-five (35) miles without {our} consent
  fires:
  - The Company may require Employee to relocate.
  - The Company may change your place of work to any of its offices.
  quiet: The Company may require Employee to relocate within 20 miles.
- id: employment.wage-deductions
  title: Debts may be deducted from wages
  severity: medium
  topic: pay
  types: employment
  sides: employee
  reason: The employer can collect disputed sums from pay, which wage laws often forbid.
  match:
  - (deduct|offset|set off) ... (salary|wages|pay|paycheck|compensation|amounts) ... (owed|owes|owing|due) .. (company|employer) & (may|authoriz*|entitled|right)
  - <they-may> (deduct|offset|set off) ... (owed|owing|due|owes|overpayment*) & (salary|wages|remuneration|pay) & !tax*
  - <they-may> deduct .. (amount|sum*) from .. (salary|wages|pay|payments) & !(tax*|withh*)
  unless: tax*|409a
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not deduct any amount that is disputed or that wage laws do not allow to be deducted.
    unless: tax*|withholding*
  fires:
  - The Company may deduct from wages any sum that Employee owes the Company.
  - Employee authorizes the Company to deduct from her final paycheck any amounts owed to the Company.
  quiet: The Company may deduct taxes from wages.
- id: employment.long-resignation-notice
  title: Long notice to resign
  severity: low
  topic: dismissal
  types: employment
  sides: employee
  reason: A new employer may not wait more than two months.
  match:
  - <employee> may .. (resign|terminate) ... {<period>} .. notice
  - <we-may> (terminate|resign) ... {<period>} .. notice
  unless: good reason|company may|either
  threshold: {above: 60 days}
  redline:
    replace: thirty (30) days
    when:
    - <we-may> (resign|terminate)
    - <we-must> (give|provide)
  fires: Executive may resign on six (6) months' written notice.
  quiet: Executive may resign on thirty (30) days' written notice.
- id: employment.excise-gross-up
  title: The employer pays the executive's excise tax
  severity: high
  topic: excise-tax
  types: [employment, equity]
  sides: employer
  reason: A golden-parachute gross-up is costly, not deductible, and opposed by proxy advisers.
  match:
  - (pay|receive|entitled to) ... (gross up payment|additional (payment|amount)) & excise tax
  - (gross up|additional (payment|amount)) & (excise tax|4999) & (entitled|shall pay|will pay) & !(no|not)
  unless: no gross up|not .. gross up
  fires: The Company shall pay Executive a gross-up payment for any excise tax.
  quiet: Executive bears any excise tax.
- id: employment.single-trigger
  title: Equity vests on a sale alone
  severity: medium
  topic: forfeiture
  types: [employment, equity]
  sides: employer
  cuad: Change Of Control
  reason: Key people can leave on the day of closing, which lowers the price that a buyer will pay.
  match:
  - (upon|event of|on) [the (occurrence|consummation) of] a <control-change> ... (vest|vested|accelerate*|exercisable) & (fully|full|immediately|100 %|all)
  - (upon|if|event|at the time) ... <control-change> ... (fully|immediately|automatically) (vest*|exercisable) & !(terminat*|assum*|substitut*)
  unless: terminat*|assum*|may|discretion|substitut*|not
  redline:
    proviso: provided that such vesting {shall} occur only if employment is terminated without {Cause|cause} within twelve (12) months afterwards
    unless: terminat*
  fires: Upon a Change in Control, all options shall vest in full.
  quiet: Upon a Change in Control followed by termination, all options shall vest in full.
- id: employment.no-whistleblower-carve-out
  title: Confidentiality with no exception for regulators
  severity: medium
  types: employment
  reason: The SEC fines employers for such clauses, and the employee may believe that reports are forbidden.
  match: <shall-not> ... (disclose|divulge) ... (confidential|proprietary)
  missing: <protected-report>|defend trade secrets|1833|(government*|regulatory|state|federal) (agency|agencies)
  proposal: Nothing in {agreement} prevents the employee from reporting a possible violation of law to a government agency, or from receiving an award for doing so.
  fires: Employee shall not disclose Confidential Information.
  quiet: Employee shall not disclose Confidential Information, except to a government agency.
- id: employment.no-trade-secret-notice
  title: No notice of trade-secret immunity
  severity: low
  types: employment
  sides: employer
  reason: Without the notice in 18 U.S.C. § 1833(b), the employer cannot recover exemplary damages or legal fees under the federal act.
  match: <shall-not> ... (disclose|divulge|use) ... trade secret*
  missing: defend trade secrets|1833|dtsa|criminally or civilly|suspected violation of law|england|wales
  proposal: An individual is not liable under trade secret law for a disclosure made in confidence to a government official or attorney solely to report or investigate a suspected violation of law, or made in a filing under seal.
  fires: Employee shall not disclose any trade secrets.
  quiet: Employee shall not disclose any trade secrets, subject to the Defend Trade Secrets Act.
- id: employment.no-severance
  title: Dismissal at will with no severance
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: The employee can be dismissed on any day with nothing beyond accrued pay.
  match:
  - (employment .. (is|be) .. at will|an at will employee)
  - <they-may> terminate .. employment & (at any time|without cause|for any reason)
  - (is|be|constitutes) [on an] at will
  missing: severance|separation (pay*|benefit*)|salary continuation|continu* ... salary|lump sum|in lieu of notice|termination (payment*|benefit*)
  proposal: If the employer ends the employment without cause, it will continue base salary and health benefits for six (6) months.
  fires: Your employment is at will.
  quiet: Your employment is at will. You will receive six months of severance.
- id: employment.non-solicit
  title: Non-solicit after employment
  severity: medium
  topic: restrictions
  types: [employment, equity]
  sides: employee
  reason: Former colleagues and clients are out of reach after any dismissal, even those who make the first approach.
  match:
  - <we-must-not> (solicit|hire|recruit|induce|entice|canvass) .... (employee*|customer*|client*|employ|employment) & (<afterwards>|(restricted|restriction|non solicit*|nonsolicit*|non compet*|noncompet*) period)
  - <we-must-not> (solicit|hire|recruit|induce|entice|encourage|employ|interfere) ... (employee*|customer*|client*|employment|person who) & !(while|disclos*|during employment)
  - <shall-not> .... (solicit|induce|entice) ... (employee*|customer*|client*) & (year|years|months) ... <afterwards>
  redline:
    sentence: Notwithstanding the foregoing, {us} may place general advertisements that are not targeted at any such person, and may respond to anyone who approaches {us} without being solicited.
    unless: compet*
    unless_near: general .. (advertis*|solicitation*)
  fires: For one year after termination, Executive shall not solicit any customer of the Company.
  quiet: During employment, Executive shall not solicit gifts from any customer.
- id: employment.excise-cutback
  title: Payments are cut to avoid the excise tax
  severity: medium
  topic: excise-tax
  types: [employment, equity]
  sides: employee
  reason: The cut applies even where the employee would keep more by taking everything and paying the tax.
  match:
  - (reduced|reduce|cut back|reduction) & (280g|4999|parachute payment*)
  - (280g|4999|parachute payment*) & (be|is) limited to
  unless_anywhere: (280g|4999|parachute|excise tax|reduc*) & (after tax|net after|greater (amount|benefit|net)|greatest|best net|gross up)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} not make any such reduction unless it would leave {us} with a greater amount after all taxes.
    when: (shall|will) be (reduced|cut back)
  fires: Payments shall be reduced so that none is subject to the tax under Section 4999.
  quiet: Payments shall be reduced to avoid the tax under Section 4999 only if that gives a greater after-tax amount.
- id: employment.no-good-reason
  title: No right to resign for good reason
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: A pay cut, demotion or move can force a resignation that carries no severance.
  match:
  - (without|other than for) cause & (severance|salary|lump sum)
  - (terminat*|involuntar*) .. without cause & (pay|receive|entitled)
  missing:
  - good reason|constructive*|<employee> .. (terminate|resign) ... (breach|diminution|reduction)
  - by <employee> ... material breach
  proposal: The employee may resign for Good Reason, meaning a material cut in pay or duties or a move of over 35 miles, and is then treated as dismissed without cause.
  fires: If dismissed without cause, Executive receives six months' salary.
  quiet: If dismissed without cause, or on resigning for Good Reason, Executive receives six months' salary.
- id: employment.duties-may-change
  title: Title and duties can be changed at will
  severity: low
  topic: dismissal
  types: employment
  sides: employee
  reason: The employee can be demoted without any breach, and so without severance.
  match:
  - <they-may> (<alter>|reassign) .. (duties|title|position|responsibilities|job)
  - (such other|any other) (role|position|capacity) ... (determine|assign|require|designate)
  - (duties|title|position|responsibilities) .. (may be|subject to) (changed|modified|change|modification)
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {them} {shall} not materially reduce {our} title, duties or authority without {our} written consent.
    unless: consistent with|commensurate
  fires: The Company may change Executive's title and duties at any time.
  quiet: The Company may not change Executive's title or duties.
- id: employment.work-assigned
  title: Inventions are assigned whenever they are made
  severity: medium
  topic: ip
  types: employment
  sides: employee
  reason: Nothing is excepted for what is made in the employee's own time and has no bearing on the job.
  match:
  - <we-must> (assign|assigns) .... (invention*|discoveries|ideas|intellectual property|developments)
  - (invention*|discoveries) .... (property of <them>|belong to <them>|<them> s .. property)
  - <we-must> (assign|assigns) all right ... (ip|works|work product)
  - <they-must> own all .. (results|work product|inventions|works)
  unless_anywhere:
  - own time|2870|personal time
  - invention* ... (result|product|course|scope) of .. (employment|duties) & !whether or not
  redline:
    sentence: Notwithstanding the foregoing, {us} may keep any invention made before {our} employment began, or made entirely on {our} own time without {their} resources and unrelated to {their} business.
    unless: relat* to .. business
  fires: Employee hereby assigns to the Company all inventions made during employment.
  quiet:
  - Employee hereby assigns to the Company all inventions, except those made on her own time.
  - Employee hereby assigns to the Company all inventions made in the course of her employment.
- id: employment.claims-released
  title: Only the employee releases claims
  severity: medium
  topic: severance
  types: employment
  sides: employee
  one_way: true
  reason: The employee gives up known and unknown claims, and stays open to the employer's.
  match:
  - <we-must> (releases|release|discharges|discharge) ... <them> .... (claim|claims|causes of action) & !(form|condition*|execut* a|sign* a)
  - (release|releases) .. (discharge|discharges) .... (known or unknown|known and unknown) & !(form|condition*|execut* a|sign* a|each other)
  redline:
    sentence: "{them} likewise releases {us} from all claims, other than claims for fraud or under {agreement}."
    unless_near: said claims|this .. release (applies|includes|of claims)
  fires: Employee hereby releases the Company from all claims.
  quiet: Employee hereby releases the Company from all claims. The Company hereby releases Employee from all claims.
- id: employment.rich-severance
  title: Severance of two years' pay or more
  severity: medium
  topic: severance
  types: employment
  sides: employer
  reason: It makes a dismissal costly however short or poor the service was.
  match:
  - (two|three|2|3|2 99|2 5) [<digits>] (times|x) ... (salary|compensation) & (terminat*|severance|lump sum)
  - salary ... (remainder|balance|unexpired portion) of the .. (term|period) & terminat*
  - (200|250|299|300) % of .. (salary|compensation) & (terminat*|severance)
  - (24|30|36) months .. (salary|compensation) & (terminat*|severance)
  - (eighteen|twenty four|thirty six|18|24|36) [<digits>] months & severance & salary
  fires: On termination the Company shall pay three times Executive's base salary.
  quiet: On termination the Company shall pay six months of Executive's base salary.
- id: employment.no-release
  title: Severance is paid with no release
  severity: medium
  topic: severance
  types: employment
  sides: employer
  reason: The employee can take the severance and still sue.
  match: (without|other than for) cause & (severance|salary|lump sum)
  missing: release
  proposal: Severance is payable only if the employee signs, and does not revoke, a general release of claims.
  fires: If dismissed without cause, Executive receives a year's salary.
  quiet: If dismissed without cause, Executive receives a year's salary on signing a release.
- id: employment.no-mitigation
  title: Severance is not reduced by a new job
  severity: low
  topic: severance
  types: employment
  sides: employer
  reason: The employer keeps paying while the employee earns elsewhere.
  match: <they-need-not> (mitigate|seek other employment)
  fires: Executive shall not be required to mitigate any payment by the Company.
  quiet: Executive shall seek to mitigate any payment by the Company.
- id: employment.wide-cause
  title: A breach of policy can be cause
  severity: medium
  topic: dismissal
  types: employment
  sides: employee
  reason: Policies are the employer's to write and change, so severance can be lost for a small or new offense.
  match: cause .. (means|mean|defined|include*|following) .... (violation|breach|violates|failure to (comply|follow|abide)) ... (polic*|code of) & (cure*|remed*)
  redline:
    sentence: "{them} {shall} not treat a violation or breach that is not material as {Cause|cause}."
    unless: material*
  fires: Cause means a violation of any Company policy, or a breach that is not cured.
  quiet: Cause means conviction of a felony.
- id: employment.severance-conditional
  title: Severance stops on any breach of the covenants
  severity: low
  topic: severance
  types: employment
  sides: employee
  reason: The employer can stop paying on its own view of a breach, however small.
  match:
  - (severance|separation|payments|benefit*) .... (condition*|subject to|contingent) .... (continued|continuing) compliance
  - (breach*|violat*) .... (severance|payments) .. (cease|terminate|be forfeited)
  - <we-must> (return|<repay>) ... (payments|severance|benefits|amounts) & (breach*|violat*)
  - (breach*|violat*) .... (no further|no obligation|cease|forfeit*|discontinue) ... (severance|separation (pay*|benefit*))
  redline:
    sentence: "{them} {shall} give {us} written notice and thirty (30) days to cure before withholding any such payment for non-compliance."
    when: complian*|comply
    unless_near: cure*
  fires: Severance is conditioned on Executive's continued compliance with Section 8.
  quiet: Severance is paid monthly.
- id: employment.no-outside-work
  title: No other work or business is allowed
  severity: low
  topic: restrictions
  types: employment
  sides: employee
  reason: Board seats, teaching and side projects all need the employer's leave.
  match:
  - <we-must-not> (engage|engaged|undertake|accept|concerned) ... any other (business|employment|occupation|trade|work) & !(<competing>|except|provided|interfer*|conflict*)
  - <we-must-not> (employed|engaged|concerned|serve|render|accept) ... (any other|other) .. (business*|organi*|occupation|person|entity|company|board*) & (consent|approval) & !(<competing>|<afterwards>|interfer*)
  - <we-must> devote (all|<us> s (full|entire)|(his|her) (full|entire)) .. time & !(except|provided|however|substantially|charit*)
  unless_anywhere: (may|nothing|not (preclude|prevent|prohibit)) ... (charit*|civic|personal investments)
  redline:
    sentence: Notwithstanding the foregoing, {us} may manage personal investments and take part in charitable and civic activities that do not interfere with {our} duties.
    unless: compet*
    unless_near: charit*|civic|invest*
  fires: Executive shall not engage in any other business.
  quiet: Executive may engage in any other business.
- id: employment.garden-leave
  title: The employee can be kept from work during notice
  severity: medium
  topic: dismissal
  types: employment
  sides: employee
  reason: Months out of the market add to any non-compete, often with no bonus.
  match:
  - <they-may> (place|require|put) ... garden leave
  - <they-need-not> (provide|assign|give) <us> .. (work|duties)
  fires: The Company may place Executive on garden leave.
  quiet: Executive may take annual leave.
- id: employment.narrow-cause
  title: Poor performance is not cause
  severity: medium
  topic: dismissal
  types: employment
  sides: employer
  reason: An employee who simply does the job badly can be dismissed only with full severance.
  match: cause .. (means|mean|defined) .... (felony|fraud*) & !(perform*|duties|neglect*|negligen*|incompeten*) & (i|a|1) .... (ii|b|2) .... (iii|c|3)
  fires: Cause means (i) a felony, (ii) fraud or (iii) theft.
  quiet: Cause means (i) a felony, (ii) fraud or (iii) failure to perform his duties.
- id: employment.unpaid-cooperation
  title: Help after leaving is unpaid and open-ended
  severity: low
  topic: severance
  types: employment
  sides: employee
  reason: The former employee can be called on at any time, with nothing for time or legal costs.
  match: <we-must> (cooperate|assist) ... (litigation|investigation*|legal|proceeding*|matters) & !(invention*|patent*)
  unless_anywhere: (cooperat*|assist*) & (reimburs*|compensat*|expense*|hourly)
  fires: You agree to cooperate with the Company in any litigation.
  quiet: You agree to cooperate with the Company in any litigation, at the Company's expense.
- id: employment.dismissal-at-will
  title: The job can end at any time, with no notice
  severity: medium
  topic: dismissal
  types: employment
  sides: employee
  reason: The stated pay and any unvested awards can be cut off on any day and for any reason.
  match:
  - (employment|relationship) .. (is|be|remains|remain) .. at will|an at will employee|at will (nature|basis)
  - <they-may> terminate .. employment & (at any time|immediate*) & (<at-will>|<its-choice>) & !(days|months|weeks)
  unless: induce|solicit|days .. notice|months .. notice
  unless_anywhere: terminat* & (<at-will>) & <period> .. notice & (company|employer|either party) & !(good reason|cure*|resign*)
  fires: Your employment is at will.
  quiet:
  - Either party may terminate the employment on six months' notice.
  - Your employment is at will. The Company may terminate it without cause on fifteen days' notice.
- id: employment.benefits-may-change
  title: Benefits and plans can be withdrawn
  severity: low
  topic: pay
  types: employment
  sides: employee
  reason: Part of the package can be reduced or ended with nothing in its place.
  match:
  - <they-may> (<alter>|discontinue|terminate|cancel|suspend|eliminate) ... (benefit*|plan|plans|program*) & <freely> & !(employment|409a)
  - (benefit*|plan|plans) ... may be (<altered>|terminated|discontinued) ... (at any time|discretion) & !409a
  - (nothing|not) ... (preclude|prevent|limit|restrict) .. <them> .. (amend*|terminat*|modif*) ... (plan|plans|benefit*)
  fires: The Company may change its benefit plans for Employee at any time.
  quiet: The Company shall keep its benefit plans for Employee.
- id: employment.covenants-unseen
  title: A separate agreement of restrictions must be signed or kept
  severity: medium
  topic: restrictions
  types: employment
  sides: employee
  reason: The employee is held to covenants that this text does not show, and which may include a non-compete.
  match: (sign|execute|enter into|execution of|signing|comply with|bound by|reaffirm*|ratif*) ... (non compet*|noncompet*|non solicit*|nonsolicit*|restrictive covenant*|invention*|proprietary information|confidentiality) ... agreement & (required|condition*|must|will|shall|agree*) & !(former|prior employer|third party|any other|not)
  unless_anywhere: (non compet*|non solicit*|covenant*|invention*|confidentiality) .. agreement .. (attached|enclosed|as (exhibit|annex|appendix))
  fires: You will be required to sign the Company's Non-Solicitation Agreement.
  quiet:
  - You are not bound by any non-compete agreement.
  - You must sign the Non-Solicitation Agreement that is attached as Exhibit A.
- id: employment.award-not-yet-granted
  title: The equity is only to be recommended
  severity: medium
  topic: pay
  types: employment
  sides: employee
  reason: The board may refuse, delay or change the grant after the employee has started.
  match: (option*|shares|stock|rsu*|equity) & (subject to [the] approval (of|by)|pending .. approval|subject to .. (board|committee) [s] approval|(will|shall) recommend) & (grant*|award*)
  fires: Subject to approval by the Board, you will be granted 10,000 options.
  quiet: You are granted 10,000 options.
- id: employment.vesting-stops
  title: Nothing vests early on dismissal or a sale
  severity: medium
  topic: forfeiture
  types: employment
  sides: employee
  reason: The employer can take back the unvested equity by ending the job without cause.
  match: (vest|vests|vesting) ... (year|years|anniversary|monthly|quarterly) & (option*|shares|stock|rsu*|units)
  missing: accelerat*|(fully|immediately|automatically) (vest*|exercisable)|vest* (in full|immediately)|(change (of|in) control|severance) agreement
  proposal: Vesting accelerates in full on a dismissal without cause, or a resignation for good reason.
  fires: The options will vest over four years.
  quiet: The options will vest over four years, and accelerate on a sale.
- id: employment.good-reason-lapses
  title: Good reason is lost unless it is claimed quickly
  severity: low
  topic: severance
  types: employment
  sides: employee
  reason: An employee who waits to see whether things improve loses the right to severance.
  match: good reason & (notice|notif*) ... within (ten|fifteen|twenty|thirty|sixty|10|15|20|30|45|60) [<digits>] [business|calendar] days (of|after|following) .. (initial|first|occurrence|existence|becom*|event|knowledge)
  fires: Good Reason needs notice within 30 days after the first occurrence of the event.
  quiet: Good Reason needs notice within 90 days after the first occurrence of the event.
- id: employment.no-return
  title: The employee may never be hired again
  severity: low
  types: employment
  sides: employee
  reason: The bar reaches affiliates and buyers too, and is unlawful in some states.
  match: (<shall-not>|waive*) ... (seek|apply for|accept|right to) .. (reemployment|re employment|reinstate*|future employment)
  fires: Employee will not seek re-employment with the Company.
  quiet: Employee may seek re-employment with the Company.
- id: employment.employee-indemnifies
  title: The employee pays the employer's losses or legal fees
  severity: medium
  types: employment
  sides: employee
  reason: An individual takes on a company's costs, with no limit and no insurance.
  match:
  - <we-must> <indemnify> .. <them>
  - <we-must> (bear|pay) all (legal fees|attorney* fees)
  fires: Executive shall indemnify the Company for any loss from a breach.
  quiet: The Company shall indemnify Executive for any loss.
- id: employment.fees-of-a-dispute
  title: The employer funds the employee's claims
  severity: medium
  types: employment
  sides: employer
  reason: The employee can sue at no cost, and so has little reason to settle.
  match: <we-must> (pay|reimburse|advance) ... (<legal-fees>|legal and _ fees) & (dispute*|contest*|enforc*) & !(prevail*|indemni*)
  fires: The Company shall pay all legal fees of Executive in any dispute.
  quiet: The Company shall pay the legal fees of Executive if he prevails in a dispute.
- id: employment.wide-good-reason
  title: The employee can leave with severance after a change of role
  severity: medium
  topic: severance
  types: employment
  sides: employer
  reason: An ordinary reorganization, or a sale by itself, lets the employee resign and be paid as if dismissed.
  match: (good reason|involuntary termination|constructive termination) .. (means|mean|exist*|defined) .... (reporting|title|titles|status|any (reduction|diminution|change|breach)|assignment .. duties)
  fires: Good Reason means any change in the title of Executive.
  quiet: Good Reason means a material cut in salary.
- id: employment.no-covenants
  title: Nothing stops the employee from competing or soliciting
  severity: medium
  topic: restrictions
  types: employment
  sides: employer
  reason: The employee can take severance, and then the customers and staff.
  match: severance|base salary
  missing: compet*|solicit*|noncompet*|nonsolicit*|restrictive covenant*
  proposal: For twelve (12) months after the employment ends, the employee shall not solicit the employer's staff or customers.
  fires: Executive shall receive severance.
  quiet: Executive shall receive severance, and shall not solicit any customer.
- id: employment.no-officer-indemnity
  title: An officer is promised no indemnity or insurance
  severity: medium
  types: employment
  sides: employee
  reason: An officer can be sued in person, and bylaws and policies can be changed without consent.
  match: (serve|served|serves|employed|employ|employs|position|role|appointed) .. (as|of|be) .. (chief _ officer|president|general counsel|ceo|cfo|coo) & !vice president
  missing:
  - indemnif*|indemnity
  - d o|(director*) [s] (and|or) officer* [s] .. insurance
  proposal: The employer shall indemnify the employee as an officer, advance defense costs, and keep directors' and officers' insurance in force.
  fires: Executive shall serve as Chief Financial Officer.
  quiet: Executive shall serve as Chief Financial Officer. The Company shall indemnify Executive.
- id: employment.release-without-exceptions
  title: The release keeps neither indemnity nor vested rights
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: Claims known and unknown are given up, with nothing saved for indemnification or for what has already been earned.
  match: (release|releases|discharges|waives) .... (known or unknown|known and unknown|whether you know) & !(condition*|form)
  missing: indemnif* & (not|except*|exclud*|nothing|other than|retain*|continu*|remain*)
  proposal: The release does not apply to vested benefits, sums due under {agreement}, or rights to indemnification and insurance.
  fires: Employee releases all claims, known or unknown.
  quiet: Employee releases all claims, known or unknown, except claims for indemnification.
- id: employment.no-truthful-testimony
  title: The bar on disparagement has no exception for the truth
  severity: low
  types: employment
  sides: employee
  reason: It has no end, and reaches even sworn testimony or a report to a regulator.
  match:
  - <shall-not> .... (disparag*|derogatory)
  - refrain from .... (damage|harm|injure) the reputation
  missing:
  - truthful*
  - (disparag*|derogatory) & (law|legal process|testi*|subpoena)
  - (nothing|not (prohibit*|prevent*|limit*|restrict*)) & (testi*|whistleblow*|securities and exchange)
  - disparag* & (false|untrue)
  proposal: Nothing in {agreement} prevents truthful testimony or a report to a government agency.
  fires: Employee shall not disparage the Company.
  quiet: Employee shall not disparage the Company, but may testify truthfully.
- id: employment.prior-inventions
  title: Earlier inventions are lost or licensed unless they are listed
  severity: medium
  topic: ip
  types: employment
  sides: employee
  reason: The employer gains free rights in work that the employee made before the job began.
  match:
  - (prior|pre existing|preexisting) (invention*|innovation*|works|intellectual property) & (royalty free|irrevocabl*|perpetual) & licen*
  - if no .. (list|disclosure|schedule) ... no .. (invention*|innovation*)
  fires: If no list is attached, I have no prior inventions.
  quiet: Prior inventions remain mine.
- id: employment.general-pay-cut
  title: A cut in pay is not good reason if others share it
  severity: low
  topic: severance
  types: employment
  sides: employee
  reason: The employer can cut pay by any amount, with no severance, by cutting it for other executives too.
  match: (reduction|decrease|diminution) ... (salary|compensation) ... (other than|except|unless|excluding|not) ... (across the board|similarly situated|(all|other) .. (executives|officers|employees)|general*|proportion*) & !(%|percent)
  fires: Good Reason is a reduction in salary, other than one across the board.
  quiet: Good Reason is any reduction in salary.
- id: employment.no-bonus-on-dismissal
  title: Severance leaves out the bonus
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: A dismissal late in the year takes away the part of the bonus that has been worked for.
  match: (without|other than for) cause .... (severance|salary) & (pay|receive|entitled|eligible)
  missing:
  - (bonus*|incentive) & (pro rat*|prorat*|severance|without cause|(year|period) (of|in which) .. terminat*|lump sum|times|separation|change (of|in) control)
  proposal: On a dismissal without cause, the employer shall also pay a pro rata bonus for that year.
  fires: If dismissed without cause, Executive shall receive six months of salary.
  quiet: If dismissed without cause, Executive shall receive six months of salary and a pro rata bonus.
- id: employment.no-health-cover
  title: Severance comes with no health cover
  severity: low
  topic: severance
  types: employment
  sides: employee
  reason: The employee pays the whole premium just when income stops.
  match: (severance (pay|payment|payments)|as severance) & (salary|lump sum|$) & (shall|will)
  missing:
  - cobra|consolidated omnibus|england|wales
  - (health|medical|insurance|benefits|benefit|welfare) & (continu*|severance period|after .. terminat*|following .. terminat*)
  proposal: The employer shall continue the employee's health benefits during the severance period.
  fires: The Company shall pay a severance payment of six months of salary.
  quiet: The Company shall pay a severance payment of six months of salary, and COBRA premiums.
- id: employment.expiry-without-severance
  title: Letting the term run out avoids severance
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: The employer need only wait for the term to end, while any covenants go on.
  match:
  - (non renewal|nonrenewal|not to (renew|extend)|expiration of (the|any|this) [_] (term|agreement)) ... (not|no) .. (constitute|deemed|considered|treated|entitle*|severance) & (severance|without cause|good reason)
  fires: Non-renewal of the term shall not constitute a termination without cause.
  quiet: Non-renewal of the term is a termination without cause.
- id: employment.cause-on-accusation
  title: An accusation or bad publicity is cause
  severity: medium
  topic: dismissal
  types: employment
  sides: employee
  reason: Severance and equity can be lost with no finding that the employee did anything wrong.
  match:
  - (indictment|indicted|charged with|arrest|arrested) ... (felony|crime|criminal) & (cause|conviction|convicted)
  - (bring*|brought) ... into .. (disrepute|disgrace) & (cause|terminat*|misconduct|opinion)
  fires: Cause means indictment for a felony.
  quiet: Cause means conviction of a felony.
- id: employment.covenants-despite-breach
  title: The covenants bind even if the employer is in breach
  severity: low
  topic: restrictions
  types: employment
  sides: employee
  reason: An employer that stops paying can still keep the employee out of work.
  match: existence of any (claim|cause) .... not .. (defense|defence)
  fires: The existence of any claim against the Company shall not be a defense to these covenants.
  quiet: These covenants end if the Company fails to pay.
- id: employment.tax-risk
  title: The employee bears any penalty tax on deferred pay
  severity: low
  topic: pay
  types: employment
  sides: employee
  reason: The employer drafts and runs the plan, and the employee pays the 20% tax if it errs.
  match: 409a & (<not-liable>|solely (responsible|liable)|no obligation to (indemnify|reimburse)) & (tax|taxes|penalt*)
  fires: The Company is not liable for any tax under Section 409A.
  quiet: Payments are meant to comply with Section 409A.
- id: employment.offer-conditional
  title: The offer can still be withdrawn
  severity: low
  topic: dismissal
  types: employment
  sides: employee
  reason: The employee may give up a job before checks that the employer alone judges are done.
  match: (offer|employment) .. (contingent|conditional|conditioned|subject) (on|upon|to) ... (background|reference*|drug)
  fires: This offer is contingent upon a background check.
  quiet: This offer is open for ten days.
- id: employment.notice-pay-salary-only
  title: Pay in lieu of notice is salary alone
  severity: medium
  topic: severance
  types: employment
  sides: employee
  reason: The employer can end the job at once and save the bonus and benefits of the notice period.
  match: in lieu & (not include|exclud*|salary only) ... (bonus*|benefit*)
  fires: A payment in lieu of notice shall not include any bonus.
  quiet: A payment in lieu of notice includes the bonus.
- id: employment.earlier-rights-replaced
  title: Earlier rights to severance are given up
  severity: low
  topic: severance
  types: employment
  sides: employee
  reason: What an earlier agreement or plan promised may be worth more, and should be compared before signing.
  match:
  - (in lieu of|supersede*|replace*) .. (any|all) ... severance & (other|prior|previous*|plan|policy)
  - no (salary|other|further|additional) ... (bonus*|severance) .... (beyond|other than|except) .... (owing|owed|due|payable) & (paragraph|section|agreement) & !(terminat*|cause)
  fires: These payments are in lieu of any other severance.
  quiet: These payments are in addition to any other severance.
- id: employment.endless-secrecy
  title: The duty of confidence covers even what is public
  severity: low
  types: employment
  sides: employee
  reason: It has no exception for public information or general know-how, and follows the employee into every later job.
  match: <we-must-not> (disclose|divulge|use|communicate|reveal) ... (confidential|proprietary) & (at any time|thereafter|after)
  missing: public|publicly|generally (known|available)
  proposal: These duties do not apply to information that is public, or to the employee's general skills and knowledge.
  fires: Employee shall not at any time disclose confidential information.
  quiet: Employee shall not at any time disclose confidential information, unless it is public.
- id: employment.short-time-to-claim
  title: Claims against the employer expire early
  severity: medium
  topic: disputes
  types: employment
  sides: employee
  reason: The law allows years, and a claim that is a day late is lost.
  match: (arbitration|claim|claims|action|demand) .. (filed|brought|commenced|initiated|made) .. within (one|six|1|6|180|ninety|90) [_] (year|months|days) & (arose|arises|rise|accru*|occurr*|act or omission) & !(reimburs*|expense*|good reason)
  fires: A claim must be filed within one year after it arose.
  quiet: A claim must be filed within the time that the law allows.
- id: employment.cause-left-open
  title: The list of grounds for cause is not closed
  severity: high
  topic: dismissal
  types: employment
  sides: employee
  reason: The employer can call almost anything cause, and pay no severance.
  match:
  - cause (shall|will) include but not be limited to
  - cause (includes|shall include|means) (but is not limited to|without limitation)
  fires: Cause shall include, but not be limited to, theft.
  quiet: Cause means theft.
