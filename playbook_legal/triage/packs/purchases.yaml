format_version: 1
name: purchases
version: 1.0.0
tracked: figures
description: Buying, supplying and distributing goods.
phrases:
  goods: goods|product|products|equipment|materials|units|shipment*|items
rules:
- id: purchases.take-or-pay
  title: Shortfall must be paid for
  severity: high
  topic: commitment
  types: commercial
  sides: buyer
  harms: subject
  cuad: Minimum Commitment
  reason: The buyer pays for goods that it neither needs nor receives.
  match:
  - take or pay & (basis|obligation*|shall|will)
  - (fail*|does not|less than) .. (purchase|order|minimum) .... (pay|invoice) ... (shortfall|difference|deficiency) & minimum
  - <shall> pay for .. minimum .. (whether or not|even if|regardless of)
  - <we-must> pay ... (shortfall|deficiency|difference between) & (minimum*|commit*|forecast*)
  redline:
    sentence: Notwithstanding the foregoing, {us} {shall} not be required to pay for any shortfall that results from {their} failure to supply or from force majeure.
    when: <we-must> pay
  fires:
  - If Buyer fails to purchase the minimum, it shall pay Seller the shortfall.
  - Buyer shall pay for the Minimum Quantity whether or not it takes delivery.
  quiet: Buyer shall pay for the Goods that it orders.
- id: purchases.minimum-purchase
  title: Binding minimum purchase
  severity: medium
  topic: commitment
  types: commercial
  sides: any
  harms: subject
  cuad: Minimum Commitment
  reason: The buyer carries the risk that demand falls.
  match:
  - (<shall>|guarantees to|commits to) (purchase|buy|order) .. (a minimum|the minimum|minimum of|at least|no less than|not less than)
  - <shall> (meet|satisfy|achieve|maintain|make) .. minimum [_] (purchase*|order*|volume*)
  - commits to (purchase|buy|order) .. minimum
  - <we-must> (purchase|buy|order|meet ~with|achieve|sell|spend) ... (minimum|at least|(no|not) less than|quota*) & (units|$|quantit*|volume*|purchase*|sales|quota*) & !(insurance|notice)
  - <we-must> (open|establish|set up|develop) ... (at least|a minimum of|not less than|no fewer than) <count> .. (stores|restaurants|centres|centers|units|outlets|locations)
  - <we-must> (purchase|buy|order|pay) ... minimum .. (order*|purchase*|volume*|quantit*|commitment*) & !(insurance|notice)
  - <we-must> (provide|place|submit|deliver|generate) ... (orders|impressions|leads) .. (minimum of|at least)
  - <we-must> (deliver|provide|generate) .. guaranteed minimum
  - <we-must> (spend|invest|expend|commit) .. (at least|a minimum of|(no|not) less than) & (advertis*|marketing|promot*|development)
  - <we-must> (satisfy|meet|achieve|attain|reach|fulfil*) ... ((sale|sales|purchase|revenue|performance) (target*|goal*|quota*)|quota|quotas) & !(efforts|endeavo*|if|rebate*|bonus)
  unless: ^ if|days|months (prior|before|in advance)
  redline:
    sentence: "{our} minimum commitment {shall} be reduced by any quantity that is ordered but not delivered on time and in conformity with {agreement}."
    when: <us> (shall|will|must|agrees|guarantees|commits|undertakes) [be required] [to] (purchase|order|buy) ... (minimum|at least|less than|fewer than)
    unless: efforts|(each|per) (order|purchase order|shipment)
  fires:
  - Buyer shall purchase at least 5,000 units a year.
  - Distributor agrees to meet the minimum annual purchase requirement in Schedule B.
  - Distributor agrees to satisfy the annual sales targets.
  quiet: Buyer may purchase as many units as it chooses.
- id: purchases.sole-source
  title: All requirements must come from one supplier
  severity: high
  topic: restrictions
  types: commercial
  sides: buyer
  harms: subject
  cuad: Exclusivity
  reason: The buyer has no second source if price, quality or delivery slips.
  match:
  - <shall> (purchase|buy|obtain) ... (exclusively from|solely from|only from|(all|100 %) of (its|their|your|_ s) [_] requirements)
  - <shall-not> (purchase|buy|obtain|source) ... from (any other|another|any third) (supplier|source|party|person|manufacturer|vendor)
  - <we-must> (purchase|buy|obtain|order|source|procure) ... ((exclusively|only|solely) from|from <them> exclusively|(all|100 %) [of] (its|<us> s|their) .. (requirements|needs))
  - <we-must> (purchase|buy|obtain|order) .. of (its|<us> s|their) .. (requirement*|needs) .. from <them>
  - <we-must> (purchase|buy|obtain|order|source) ... (entire|total|all [of]) [its|<us> s] (requirement*|needs)
  unless: nothing|not obligated|no obligation
  redline:
    sentence: Notwithstanding the foregoing, {us} may purchase from another source whenever {them} cannot supply {our} requirements on time and in conformity with {agreement}.
    when: <we-must> (purchase|buy|obtain) .... from <them>
    unless: approved|designated
    unless_near: unable|inability|cannot|fail* to (supply|deliver)
  fires:
  - Buyer shall purchase all of its requirements for the Products from Seller.
  - Buyer shall not purchase the Products from any other supplier.
  quiet: Buyer may purchase the Products from any source.
- id: purchases.long-binding-forecast
  title: Forecasts bind for more than three months
  severity: medium
  topic: commitment
  types: [supply, distribution]
  sides: buyer
  cuad: Minimum Commitment
  reason: The buyer is committed long before it knows its demand.
  match: first {<period>} ... (binding|firm) & forecast*
  unless: non binding & !(be|constitute*|considered|deemed) [a] (binding|firm)
  threshold: {above: 3 months}
  redline:
    replace: three (3) months
  fires: The first six (6) months of each forecast are binding.
  quiet: The first two (2) months of each forecast are binding.
- id: purchases.orders-not-cancellable
  title: Orders cannot be cancelled
  severity: low
  types: [supply, distribution]
  sides: buyer
  reason: The buyer must take goods even when they are late or no longer needed.
  match:
  - (order|orders) .. (are|is|be) [firm and] (non cancel*|noncancel*|irrevocable)
  - (order|orders) .. (may not|cannot|shall not) be (cancelled|canceled)
  - (may not|cannot|shall not) cancel .. (order|orders)
  redline:
    proviso: except that {us} may cancel any order without charge if delivery is more than thirty (30) days late
    unless: by <them>
  fires:
  - All orders are non-cancellable.
  - Buyer may not cancel any purchase order.
  quiet: Orders may be cancelled up to shipment.
- id: purchases.orders-may-be-refused
  title: The supplier may refuse any order
  severity: medium
  types: [supply, distribution]
  sides: buyer
  reason: The buyer has a supply contract with no assurance of supply.
  match:
  - <may> .. (reject|refuse|decline) .. (order|orders) & (<sole-discretion>|for any reason|its discretion)
  - (order|orders) .. subject to .. (acceptance|approval) & <sole-discretion>
  - <they-may> (reject|refuse|decline|cancel) .. (order|orders) & !(if|event|not conform*|exceed*|excess|only)
  - orders .. subject to .. (acceptance|approval) by <them>|orders .. subject to <them> s .. (acceptance|approval)
  - <them> .. (acceptance or rejection|accept or reject) .. (order|orders)
  - no [purchase] order* .. (binding|effective|accepted) ... (until|unless) .. (accepted|agreed|confirmed|acknowledged|approved)
  - (order|orders) .. not .. (binding|effective|bind) ... (until|unless) .. (accept*|agreed|confirm*|acknowledg*) & <them>
  - <they-need-not> (obligation|obligated|required|obliged|bound) to (accept|fill) .. (order|orders) & !(exce*|if|unless|after|terminat*)
  - (order|orders) .. subject to .. (acceptance|approval|confirmation) & <them> & !unreasonabl*
  topic: commitment
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} accept any order from {us} that complies with {agreement}.
    unless:
    - only|unless|inconsistent|not (comply|conform)|unreasonabl*
    - <we-may> (reject|refuse|decline)
    - (acceptance|approval) (of|by) <us>
  fires:
  - Seller may reject any order in its sole discretion.
  - Buyer shall pay. Seller shall ship. No order shall be binding until Seller has accepted it.
  quiet: Seller may reject an order that exceeds the forecast by 50%.
- id: purchases.delivery-dates-estimates
  title: Delivery dates do not bind
  severity: medium
  types: [supply, distribution]
  sides: buyer
  reason: The buyer has no remedy for late delivery, however costly.
  match:
  - (delivery|shipping|shipment) (date|dates|times|schedules) .. (estimate*|approximate*|not guaranteed)
  - <not-liable> for .. (delay|delays) in (delivery|shipment|shipping)
  - <they-need-not> (liable|liability|responsible) .. for .. (delay* in (deliver*|ship*)|late deliver*|failure to (deliver|ship|fill|supply)) & !<beyond-control>
  - <they-must-not> guarantee .. (delivery|shipment)
  unless: force majeure|beyond|caused by|due to
  redline:
    sentence: Notwithstanding the foregoing, {us} may cancel any order, and recover any amount paid for it, if delivery is more than fifteen (15) days late.
    unless: (<us> (shall|will|may|warrants|disclaims|makes|does|is)|by <us>) & !<them>
  fires: Delivery dates are estimates only.
  quiet: Seller shall meet each delivery date.
- id: purchases.risk-passes-at-shipment
  title: Risk passes before the goods arrive
  severity: low
  types: [supply, distribution]
  sides: buyer
  reason: The buyer pays for goods lost or damaged by a carrier.
  match:
  - risk of (loss|damage) ... (pass|passes|transfer*) ... (to (the|a) [common|first] carrier|(upon|on|at [[the] time of]) shipment|ex works|exw|fca|shipping point|point of shipment)
  - (fob|f o b|exw|ex works) [_] [_] (origin|shipping point|plant|factory|warehouse|facility) & (ship*|deliver*) & !(buyer s|customer s|destination|distributor s)
  - (risk|liability) (of|for) (loss|damage) ... (pass|passes|transfer*|borne) ... (carrier|shipping point|ex works|exw|fca) & !(destination|ddp|dap)
  - (sold|delivered|shipped|made|are|be) (ex works|exw|fca|f o b shipping point|fob shipping point|fob origin)
  - (ex works|exw) & (deliver*|ship*|sold)
  - (fob|f o b) <them> s (plant|facility|warehouse|factory|dock|premises)
  - (free carrier|fca|fob|f o b) (shipping point|origin)
  term: risk_of_loss.passes
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} bear the risk of loss of each shipment until it is delivered to the destination designated by {us}.
    when:
    - risk
    - f o b|fob|ex works|exw|fca
    unless:
    - terminat*|return*
    - pass* .. to <them>
  fires:
  - Risk of loss passes to Buyer upon delivery to the carrier.
  - All shipments are F.O.B. Seller's plant.
  - Title and risk of loss shall pass from Seller to Buyer at time of shipment.
  quiet: Risk of loss passes to Buyer on delivery at Buyer's plant.
- id: purchases.short-inspection
  title: Short time to inspect and reject
  severity: medium
  topic: warranty
  types: [supply, distribution]
  sides: buyer
  reason: Defects that take longer to find are treated as accepted.
  match: within {<period>} (of|after|from|following) .. (delivery|receipt|arrival) & (reject*|deemed .. accept*|nonconform*|non conform*|defect*|shortage*) & <goods> & (notif*|notice|inspect*|claim*|unless)
  unless: (receipt|delivery) of .. (notice|notification|request|rejection)|replace*
  threshold: {below: 14 days}
  redline:
    replace: thirty (30) days
    unless: <them> (shall|will|must) & !<us>
  fires:
  - Buyer must give notice of defective Goods within five (5) days of delivery.
  - Goods are deemed accepted unless Buyer rejects them within three (3) days after delivery.
  quiet: Buyer must give notice of defective Goods within thirty (30) days of delivery.
- id: purchases.deemed-acceptance
  title: Silence counts as acceptance, hidden defects included
  severity: low
  topic: warranty
  types: [supply, distribution, services, license]
  sides: buyer
  reason: The buyer loses its right to reject for defects that no inspection would have found.
  match:
  - deemed [to have] [been] [irrevocably] accepted & <goods> & (reject*|fail*|notice)
  - <us> .. deemed to have accepted & (days|fail*|not)
  - (failure|fails) .. to .. (notify|notice|reject|inspect) ... (waiver|waived|waive*|unqualified acceptance|conclusive*) & (<goods>|defect*|shortage*) & !(indemni*|force majeure)
  unless: (order|orders|forecast) .. deemed
  unless_anywhere: latent|hidden defect*
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {us} may make a claim at any time for a defect that a reasonable inspection would not have revealed.
    when: deemed .. accept* & (product*|goods|shipment|deliverable*)
    unless:
    - order*
    - <them> (shall|will|must) & !<us>
    unless_near: latent|hidden
    unless_anywhere: (latent|hidden) defect*
  fires: Goods not rejected in time are deemed accepted.
  quiet: Goods not rejected in time are deemed accepted. Latent defects may be claimed later.
- id: purchases.short-warranty
  title: Warranty shorter than a year
  severity: medium
  topic: warranty
  types: commercial
  sides: buyer
  cuad: Warranty Duration
  reason: Many defects appear only after months of use.
  match:
  - (warrants|warranty|warranted) ... (for|period of) [a period of] {<period>} & (defect*|conform*|workmanship|perform*|specification*)
  - warranty period (is|shall be|will be|of|means) {<period>}
  - "{<period>} [limited] warranty"
  unless: replace* .. (part*|product*) .. warrant*|repaired|remainder
  threshold: {below: 12 months}
  term: warranty_period.period
  redline:
    replace: twelve (12) months
    unless: (<us> (shall|will|may|warrants|disclaims|makes|does|is)|by <us>) & !<them>
  fires:
  - Seller warrants the Goods against defects for ninety (90) days.
  - The warranty period is thirty (30) days from delivery.
  quiet: Seller warrants the Goods against defects for two (2) years.
- id: purchases.repair-only-remedy
  title: Repair or replacement is the only remedy
  severity: medium
  topic: warranty
  types: commercial
  sides: buyer
  cuad: Cap On Liability
  reason: If repair keeps failing, the buyer cannot get its money back.
  match:
  - (sole|exclusive|only) .. (remedy|obligation|liability) ... (repair|replace*|re perform*|reperform*)
  - (remedy|remedies|liability|obligation) ... limited to ... (repair|replace*) & (warrant*|defect*|nonconform*|non conform*)
  unless: refund*|credit*|infring*|reimburs*|return of
  redline:
    sentence: If the defect is not remedied within thirty (30) days, {us} may instead recover the price paid.
    unless: <us> s .. (obligation|liability) & !<them> s .. (obligation|liability)
    unless_near: refund*|credit*
  fires: Buyer's sole remedy is repair or replacement of the Goods.
  quiet: Buyer's sole remedy is repair, replacement or a refund.
- id: purchases.fitness-disclaimed
  title: Implied warranties are disclaimed
  severity: low
  topic: warranty
  types: commercial
  sides: buyer
  harms: other
  reason: The buyer loses the statutory promise that goods are fit for ordinary use, and has only what is written.
  match:
  - (disclaim*|exclud*|in lieu of|makes no|no other warrant*) .... merchantability
  - implied warranties ... (merchantability|fitness) ... (are|is) [hereby] [expressly] (excluded|disclaimed)
  unless:
  - <mutual>|neither
  - makes no warranties
  - as is|of any kind
  unless_anywhere: <they-must> warrants .... (conform*|defect*|workmanlike|specification*|documentation|perform)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} supply only {Products|Goods} that are merchantable and conform to their specifications.
    when: <them> [_] [_] (disclaims|makes no)
    unless_anywhere: warrants .... (specification*|defect*)
  fires: Seller disclaims all implied warranties of merchantability.
  quiet: Seller warrants the merchantability of the Goods.
- id: purchases.specification-changes
  title: Products can be changed or dropped at will
  severity: medium
  topic: changes
  types: [supply, distribution]
  sides: buyer
  harms: other
  reason: The buyer may be left with customers, approvals or designs that depend on a product that no longer exists.
  match:
  - <may> ... (discontinue|modify|change|alter) .. [_] [_] [_] (product|products|specifications|design) & (at any time|<without-notice>|<sole-discretion>|without liability)
  - <they-may> (discontinue|delete|withdraw|remove|<alter>) ... (product|products|specification*|design) & (<freely>|without .. liability|notice) & !(<fees>|territor*|recall|infring*)
  - <they-may> (discontinue|cease) .. (manufactur*|production|sale|supply|product*) & !(<slip>|if|event|terminat*|infring*)
  unless: consent|approval|mutual*|days|months|price*|request*
  redline:
    sentence: "{them} {shall} give {us} at least ninety (90) days' prior written notice of any such change, and {shall} accept orders for the unchanged {Products|Product|products} during that time."
    when: <they-may> (<alter>|discontinue|add|delete)
    unless_near: days
  fires:
  - Supplier may discontinue any Product at any time.
  - Seller may at any time discontinue the production or sale of any of the Products.
  quiet: Supplier may discontinue a Product at any time on 12 months' notice.
- id: purchases.cost-pass-through
  title: Cost increases pass straight to the buyer
  severity: medium
  topic: price
  types: [supply, distribution]
  sides: buyer
  reason: The supplier has no reason to control its costs, and the price moves only upward.
  match:
  - (increase|increases) in .. (cost|costs|price|prices) of .. (raw material*|materials|components|labor) & (pass* (through|on)|(increase|adjust) the (price*|fee*)|borne by)
  - <they-may> (increase|adjust|pass) ... (price*|cost*) ... (reflect|to the extent|equal to|increase*) .. (cost|costs|raw material*) & !(cpi|index|%|percent)
  unless: decrease*|reduc*
  redline:
    sentence: "{them} {shall} document any such increase, and {shall} pass on decreases in the same costs in the same way."
    unless: (<us> (shall|will|may|warrants|disclaims|makes|does|is)|by <us>) & !<them>
    unless_near: decrease*
  fires: Seller may pass through any increase in the cost of raw materials.
  quiet: Seller shall pass through any increase or decrease in the cost of raw materials.
- id: purchases.price-at-shipment
  title: The price is set after the order
  severity: medium
  topic: price
  types: [supply, distribution]
  sides: buyer
  reason: The buyer commits to an order without knowing what it will cost.
  match: (price|prices) .. in effect (at|on) the {(time|date) of (shipment|delivery)}
  redline:
    replace: date of the order
  fires: Goods are invoiced at the prices in effect at the time of shipment.
  quiet: Goods are invoiced at the prices in effect on the date of the order.
- id: purchases.allocation-at-discretion
  title: Scarce supply is allocated at the supplier's discretion
  severity: medium
  types: [supply, distribution]
  sides: buyer
  reason: In a shortage the buyer can be put behind every other customer.
  match:
  - <may> allocate ... (supply|<goods>|inventory|production|capacity) & (discretion|as it (sees|deems|determines)|any manner|any basis)
  - (allocate|apportion|ration) ... (among|between) ... (customers|purchasers|distributors|buyers|dealers) & <them> & (supply|<goods>|inventory|production|shortage*)
  unless: pro rata|priority|proportion*
  topic: commitment
  redline:
    sentence: "{them} {shall} allocate to {us} no less than {our} share of {their} sales in the previous twelve (12) months."
    unless: (<us> (shall|will|may|warrants|disclaims|makes|does|is)|by <us>) & !<them>
  fires: In a shortage Seller may allocate supply in its sole discretion.
  quiet: In a shortage Seller may allocate supply pro rata.
- id: purchases.full-prepayment
  title: Payment in full before delivery
  severity: medium
  topic: price
  types: [supply, distribution, services, marketing]
  sides: customer
  reason: The buyer is an unsecured creditor if the supplier fails, and has no leverage over defects.
  match:
  - (paid in full|payment in full|full payment|100 %) .. (before|prior to|in advance of) (shipment|delivery|shipping)
  - (paid|pay|payable|payment|due) .. (prior to|before|in advance of) .. (shipment|shipping|delivery|dispatch|leaving) & (100|full|remaining|balance|entire) & !after
  - <we-must> (pay|remit) .. (upon|on|at) (execution|signing) & !(%|percent|deposit|initial)
  - (fee|fees|price) .. (payable|paid|due) .. (annually in advance|in full in advance|in advance in full|in full (upon|on|at) (execution|signing))
  - <we-must> (pay|issue|remit) ... (upon|on) [the] (execution|signing) of this & !(%|percent|deposit|initial|installment*|balance|first)
  - <we-must> (pay|remit) .... (prior to|before|in advance of) [the] (shipment|delivery|dispatch) & (price|invoice*|order) & !(%|percent|deposit|half|balance)
  - (pay|paid|payment*) ... (by|via|through) .. .. irrevocable .. letter of credit
  unless: if|fail*|credit
  redline:
    sentence: "{them} {shall} promptly refund any advance payment if conforming {Products|Goods|goods} are not delivered on time."
    unless: <them> (shall|will|must) & !<us>
    when: goods|product*|order*|shipment*
  fires: The price must be paid in full before shipment.
  quiet: The price must be paid within 30 days after delivery.
- id: purchases.security-interest
  title: The supplier takes a security interest
  severity: low
  types: [supply, distribution, franchise]
  sides: buyer
  harms: subject
  reason: A lien can breach the buyer's loan covenants and hinder resale.
  match: (grants|retains|reserves|grant) .. (a|an) [_] [_] [_] security interest in
  redline:
    sentence: "{them} {shall} release that security interest as soon as the amounts that it secures have been paid."
    when: <we-must> (grants|grant)
    unless_near: until|paid in full
  fires: Buyer grants Seller a purchase money security interest in the Goods.
  quiet: The Goods are delivered free of any security interest.
- id: purchases.restocking-fee
  title: Restocking fee on returns
  severity: low
  types: [supply, distribution]
  sides: buyer
  reason: The buyer pays to return goods, possibly even defective ones.
  match: (subject to|pay|charge*|less) .. restocking (fee|charge*)
  unless: no restocking|without
  redline:
    proviso: except that {us} {shall} not be required to pay any such fee for goods that are defective or were shipped in error
    unless: <them> (shall|will|must) & !<us>
  fires: Returns are subject to a 25% restocking fee.
  quiet: No restocking fee is charged.
- id: purchases.recall-costs-on-buyer
  title: The buyer bears recall costs
  severity: high
  topic: liability
  types: [supply, distribution]
  sides: buyer
  reason: The party that did not make the product pays for its defects.
  match:
  - (buyer|distributor|purchaser|customer|reseller) <shall> (bear|pay|be [solely] responsible for) .. (cost*|expense*) ... recall*
  - <we-must> (bear|pay|responsible for|reimburse) .. (all|the) .. (cost*|expense*) .. recall* & !(except|unless|extent|caused|result*|due to|if)
  - <we-must> (bear|pay|responsible for|reimburse) .. all (cost*|expense*) ... recall* & !(to the extent|caused by <us>|resulting from|if)
  unless: to the extent|caused|result*|attributable|if|otherwise|other cases
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} bear the costs of any recall that results from a defect in the {Products|Product|Goods|goods} as supplied.
    unless: to the extent|caused by|result* from
    unless_near: <they-must> (bear|pay|reimburse)
  fires: Distributor shall bear all costs of any recall.
  quiet: Distributor shall bear the costs of a recall caused by its own handling.
- id: purchases.resale-price-fixed
  title: Resale prices are dictated
  severity: high
  topic: price
  types: [distribution, supply, franchise]
  sides: buyer
  harms: subject
  cuad: Price Restrictions
  reason: Fixing a minimum resale price is unlawful in many countries and exposes both parties.
  match:
  - <shall-not> .. (sell|resell|advertise) ... (below|less than|lower than) .. (price|prices|msrp)
  - <shall> (sell|resell) .. at .. (price|prices) (set|established|fixed|determined|specified) by
  - (resale|retail|selling) (price|prices) .. (be|are|is) (set|established|determined|approved|fixed) by <them>
  - <we-must-not> (sell|resell|price|offer) ... (below|less than|lower than) .. (price|prices|msrp)
  redline:
    sentence: Notwithstanding the foregoing, {us} may set {our} own resale prices.
  fires: Distributor shall not sell the Products below the list price.
  quiet: Distributor is free to set its own resale prices.
- id: purchases.quota-termination
  title: Missing a target ends the contract or its exclusivity
  severity: medium
  topic: commitment
  types: commercial
  sides: buyer
  cuad: Minimum Commitment
  reason: One weak period can cost the distributor the market that it built.
  match:
  - (fail*|does not) .. (meet|achieve|purchase|attain|satisfy|reach) .. (minimum*|quota*|target*) & (<may> .. terminate|be terminated|non exclusive|nonexclusive) & (sales|purchas*|quota*|order*|royalt*|quantit*)
  - <they-may> (terminate|convert|revoke|reduce|cancel|appoint) & (fail*|not) .. (meet|achieve|purchase|reach|satisfy|attain|sell|order|maintain) ... (minimum*|quota*|target*|milestone*|goal*|schedule)
  - (failure|fails|fail|not) .. (meet|achieve|purchase|reach|satisfy|attain|sell|order) .. [_] [_] [_] (minimum*|quota*|target*|milestone*) ... <them> .... (terminat*|exclusivity|non exclusive|nonexclusive)
  - by <them> .. (if|event) .. <us> fails to (meet|satisfy|achieve|purchase|reach) .. (minimum*|quota*|target*|milestone*|performance|benchmark*) & terminat*
  - <us> fails to .... (minimum*|quota*|target*) ... (become|convert*) .. (non exclusive|nonexclusive)
  - (if|event|should) <us> .. (fail*|not) .. (meet|achieve|purchase|reach|satisfy|attain|sell|fulfil*) ... (minimum*|quota*|target*|milestone*) & (terminat*|cancel*|exclusiv*|revert*)
  - failure .. to (meet|achieve|purchase|reach|satisfy|attain) .. (minimum*|quota*|target*) ... (breach|default|terminat*|loss of exclusiv*) & (sales|purchas*|quota*|order*)
  - by <them> & (if|event) ... (milestone*|target*|quota*|minimum*) ... not [been] (achieved|met|reached|attained)
  unless: uptime|availability
  redline:
    sentence: "{them} {shall} give {us} written notice and ninety (90) days to make up the shortfall before exercising that right."
    when: <they-may> terminate
    unless_near: cure*
  fires: If Distributor fails to meet the minimum purchases, Supplier may terminate this Agreement.
  quiet: Distributor shall try to meet its sales targets.
- id: purchases.no-termination-compensation
  title: No compensation for goodwill on termination
  severity: low
  topic: termination
  types: distribution
  sides: buyer
  reason: The distributor's investment in the market passes to the supplier for nothing; some countries override this.
  match:
  - (<not-liable>|not be entitled|waives) ... (compensation|reimbursement|indemnity|damages) ... (goodwill|prospective profits|anticipated sales|investments) & (terminat*|expir*)
  - <they-need-not> (liable|liability|obligat*) ... terminat* ... (compensation|goodwill|expenditures|investments|prospective profits)
  redline:
    tracked: true
    sentence: Notwithstanding the foregoing, {us} may recover damages for {their} breach of {agreement}, and any compensation that the law makes mandatory.
    unless:
    - <mutual>
    - <we-need-not> (liable|liability)
  fires: On termination Distributor waives any compensation for loss of goodwill.
  quiet: On termination, Supplier shall pay compensation for goodwill.
- id: purchases.late-delivery-damages
  title: Uncapped damages for delay
  severity: medium
  topic: liability
  types: [supply, construction, services]
  sides: seller
  cuad: Liquidated Damages
  reason: A daily or weekly charge with no ceiling can pass the contract price.
  match:
  - (liquidated damages|penalty) & (per|each|every) [calendar|business|full] (day|week) & (delay*|late|complet*)
  - <we-must> (pay|credit|liable) ... penalt* & (late|delay*|fail* to (deliver|supply))
  - (reduction|discount|credit) .. (price|invoice*) ... (every|each|per) ... (delay*|late) & (ship*|deliver*)
  unless: exceed*|maximum|up to|cap|capped|limited to|payment
  redline:
    sentence: "{our} total liability for any such delay {shall} not exceed ten percent (10%) of the price of the delayed items."
    when: <we-must> pay & (delay*|late)
    unless_near: maximum|exceed|up to|cap*
  fires: Seller shall pay liquidated damages of $1,000 for each day of delay.
  quiet: Seller shall pay liquidated damages for each day of delay, up to 5% of the price.
- id: purchases.time-of-the-essence
  title: Time is of the essence
  severity: low
  types: [supply, construction, services]
  sides: seller
  reason: Any delay, however small, becomes a ground for termination.
  match: time (is|shall be) of the essence
  unless: payment*
  redline:
    tracked: true
    proviso: provided that {them} {shall} give {us} written notice and at least thirty (30) days to cure before terminating {agreement} for any delay
    when: time (is|shall be) of the essence
    unless: pay*
    unless_anywhere: (cure|cured|remedied|remedy) & days & (breach*|default*)
  fires: Time is of the essence in this Agreement.
  quiet: Time is not of the essence.
- id: purchases.buyer-cancels-free
  title: The buyer may cancel orders at no cost
  severity: medium
  types: supply
  sides: seller
  reason: The supplier is left with materials and work in progress that it cannot sell.
  match:
  - <may> .. cancel .. (order|orders) ... without [any] [further] (liability|charge|penalty|cost) & (at any time|for any reason|convenience)
  - <they-may> (cancel|reschedule|reduce|modify) .. (order|orders) & !(if|event|fail*|consent|agree*)
  - orders ... may be ... (canceled|cancelled) .. by <them> & !(if|event|fail*|consent|agree*)
  unless: if|fail*|days|breach
  redline:
    proviso: provided that {them} {shall} pay for finished goods and for materials that cannot be used elsewhere
    when: <they-may> cancel
    unless: if|event|fail*|late|delay*
  fires: Buyer may cancel any order at any time without liability.
  quiet: Buyer may cancel an order without liability if delivery is late.
- id: purchases.no-product-warranty
  title: No warranty of quality
  severity: high
  topic: warranty
  types: [supply, distribution]
  sides: buyer
  cuad: Warranty Duration
  reason: Nothing says that the goods must work or match a specification.
  match:
  - <shall> (sell|supply|deliver|manufacture) .. <goods>
  - <we-must> (purchase|buy|order|sell|promote) ... <goods>
  missing:
  - (warrant*|guarant*) & (defect*|conform*|specification*|quality|month*|year*|days|standard|accompan*|end user*|limited warranty) & !(no warranties|laws rules|conduct business)
  - (conform*|comply|meet) .. specification*|defective
  proposal: "{them} warrants that for twelve (12) months after delivery the goods will conform to their specifications and be free from defects."
  fires: Seller shall supply the Goods.
  quiet: Seller shall supply the Goods and warrants them against defects.
- id: purchases.no-supplier-insurance
  title: The supplier need not be insured
  severity: low
  types: [supply, construction]
  sides: buyer
  cuad: Insurance
  reason: An indemnity is worth only what the supplier can pay.
  match: <they-must> <indemnify>
  missing: insur*
  proposal: "{them} will maintain general and product liability insurance in amounts usual for its industry, and will give proof of it on request."
  fires: Supplier shall indemnify Buyer against product claims.
  quiet: Supplier shall indemnify Buyer and maintain insurance.
- id: purchases.efforts-to-supply
  title: The supplier need only try to supply
  severity: medium
  topic: commitment
  types: [supply, distribution, services, marketing]
  sides: customer
  reason: A shortfall is no breach, so the buyer has no remedy and no right to buy elsewhere.
  match:
  - <they-must> (use|make|exercise) .. (reasonable|best) [commercial] (efforts|endeavours|endeavors) to (supply|fill|fulfill|fulfil|deliver|ship|meet .. (orders|demand|requirements|deliver*)) & !(excess|exceed*|additional|but)
  - <they-must> (use|make|exercise) .. reasonable [commercial] (efforts|endeavours|endeavors) (to|in) (provide|providing|achieve|generate|correct|make .. available|maintain .. (availab*|uptime)|deliver) & (services|impressions|errors|uptime|site|results|leads) & !(notice|information|force majeure|but)
  - <they-must-not> guarantee .. (results|success|outcome|traffic|impressions|sales)
  - <they-must> (use|make) .. reasonable [commercial] (efforts|endeavours|endeavors) to (maintain|keep|make|ensure) ... (available|availability|operational|accessible)
  redline:
    sentence: Notwithstanding the foregoing, {them} {shall} fill every order from {us} that complies with {agreement}.
    when: <they-must> .. efforts to (fill|fulfill|supply|meet) .. order*
    unless: exce*|additional|above|over
  fires: Supplier shall use reasonable efforts to fill Buyer's orders.
  quiet: Supplier shall fill Buyer's orders.
- id: purchases.binding-forecast
  title: Forecasts are binding orders
  severity: medium
  topic: commitment
  types: [supply, distribution]
  sides: buyer
  reason: The buyer must take and pay for what it predicted, whatever demand turns out to be.
  match:
  - forecast* ... (be|are|is|constitute*) [considered|deemed] [a] (binding|firm) & !(not|non binding|nonbinding)
  - first .. (month*|quarter*) ... forecast* .. (be|are|is|constitute*) [considered|deemed] [a] (binding|firm)
  fires: Each forecast shall be binding on Buyer.
  quiet: No forecast shall be binding on Buyer.
- id: purchases.minimum-volumes
  title: Rights depend on minimum volumes
  severity: medium
  topic: commitment
  types: [supply, distribution, franchise]
  sides: buyer
  reason: The figures are fixed before the market is known, and missing them puts the appointment at risk.
  match:
  - (based on|subject to|conditioned (on|upon)|contingent (on|upon)|provided that|in order to (maintain|retain|keep)) ... minimum .. (purchase*|order*|sales|volume*) & !(not|no)
  - minimum [_] (annual|monthly|quarterly|yearly) .. (purchase*|order*|sales|volume*) .. (shall be|is|are|will be|of) .. (<count> .. units|$|as follows|set (forth|out)) & !(not|no)
  fires: The appointment is subject to minimum annual purchases by Distributor.
  quiet: The appointment is not subject to minimum annual purchases by Distributor.
- id: purchases.orders-must-be-filled
  title: Every order must be accepted
  severity: medium
  topic: commitment
  types: [supply, distribution]
  sides: seller
  one_way: true
  reason: Our side is in breach when demand outruns its capacity, although the buyer chooses the volume.
  match:
  - <we-must> (accept|fill|fulfill|fulfil|honor) [and _] (all|each|any|every) [_] [_] (order|orders)
  - <we-must> (supply|manufacture|sell|meet) ... all [of] <them> s .. (requirements|needs)
  - <we-must-not> (reject|refuse) .. (order|orders)
  unless: efforts|endeavo*|unreasonabl*|or reject|accepted|terminat*
  fires: Supplier shall accept all purchase orders from Buyer.
  quiet: Supplier shall use reasonable efforts to accept all purchase orders from Buyer.
- id: purchases.stock-at-our-risk
  title: Our side must hold stock or spare capacity
  severity: medium
  topic: commitment
  types: [supply, distribution]
  one_way: true
  reason: It ties up cash in goods or plant that may never be called for, and that may be worthless when the contract ends.
  match: <we-must> (maintain|keep|hold|carry|reserve) ... (safety stock|buffer stock|(inventory|inventories|stock|stocks) of .. (<goods>|parts|components)|(adequate|sufficient|minimum) [_] [_] (inventory|inventories|stock|capacity)|capacity (to|sufficient))
  unless: records|insurance|report*|efforts|<them> s (cost|expense)
  fires: Supplier shall maintain a safety stock of three months of Products.
  quiet: Supplier shall maintain records of its inventory of Products.
- id: purchases.recall-costs-on-seller
  title: The seller pays for recalls
  severity: medium
  topic: liability
  types: [supply, distribution]
  sides: seller
  reason: A recall can cost far more than the goods, and this sentence sets no limit.
  match: <we-must> (bear|pay|responsible for|reimburse|liable for) ... (cost*|expense*) & recall*
  unless:
  - up to|exceed|equally|indemnif*
  - subject to the limit*
  fires: Supplier shall bear all costs of any recall.
  quiet: Supplier shall bear the costs of any recall up to $100,000.
- id: purchases.leftovers-on-buyer
  title: The buyer pays for the seller's leftover stock
  severity: medium
  topic: termination
  types: [supply, distribution]
  sides: buyer
  one_way: true
  reason: On a cancellation or at the end, our side buys materials and unfinished goods that it may have no use for.
  match: <we-must> (purchase|pay|reimburse|buy|liable|responsible) ... (raw materials|work in (process|progress)|(remaining|unused|excess|obsolete) (inventory|materials|components|stock)|finished (goods|products)) & (terminat*|cancel*|expir*|obsole*|discontinu*)
  fires: On termination, Buyer shall purchase all raw materials held by Supplier.
  quiet: On termination, Buyer may purchase all raw materials held by Supplier.
- id: purchases.buy-back-owed
  title: The seller must take stock back or credit it
  severity: medium
  topic: price
  types: [supply, distribution]
  sides: seller
  one_way: true
  reason: "A sale is never final: our side bears the risk of stock that the buyer ordered and could not sell."
  match:
  - <we-must> (repurchase|buy back) ... (inventory|stock|<goods>) & !(option|elect*|defect*|infring*)
  - <they-may> return ... (<goods>|inventory) ... (credit|refund) & !(defect*|conform*|warrant*|damaged|reject*|recall*|only)
  - <we-must> (credit|refund) & (price (decrease*|reduction*)|(decrease*|reduc*) .. price*) & (inventory|unsold)
  fires: On termination, Supplier shall repurchase all inventory of Distributor.
  quiet: On termination, Supplier may repurchase all inventory of Distributor.
- id: purchases.manufacture-handed-over
  title: They can take over manufacture
  severity: medium
  topic: ip
  types: supply
  sides: seller
  one_way: true
  reason: Our side's know-how goes to the buyer or to a rival maker, and cannot be recovered.
  match:
  - <we-must> (transfer|provide|disclose|assist|cooperate|grant|grants) .... (second|alternat*|back up|backup|third party) (source|supplier|manufacturer) & (know how|technolog*|technical|license)
  - <we-must> (grant|grants) ... (license|right) ... (have made|have manufactured) & (fail*|unable|inability)
  fires: Supplier shall transfer its know-how to an alternate manufacturer, and Buyer shall pay.
  quiet: Supplier shall not transfer its know-how to an alternate manufacturer.
- id: purchases.no-minimum-order
  title: The buyer commits to no volume
  severity: medium
  topic: commitment
  types: supply
  sides: seller
  reason: Our side must stand ready to supply, and nothing obliges the buyer to take a minimum or all of its needs.
  match: <we-must> (supply|manufacture|sell) ... (<goods>|<them>)
  missing:
  - minimum* .. (purchas*|order*|volume*|quantit*|commitment*|amount*|requirement*|annual)|take or pay|(purchase|volume) commitment*
  - <they-must> (purchase|buy|order|obtain) ... (requirement*|needs|exclusively|at least|less than|quantit*|volume*|%)
  proposal: In each year, {them} {shall} make minimum purchases of [quantity] from {us}.
  fires: Supplier shall supply the Products to Buyer.
  quiet: Supplier shall supply the Products to Buyer. Buyer shall make minimum purchases of 100 units a year.
- id: purchases.no-remedy-for-short-supply
  title: No remedy for late or short supply
  severity: medium
  topic: commitment
  types: supply
  sides: buyer
  reason: Nothing lets our side cancel, buy elsewhere at the seller's cost or claim a credit when goods do not arrive.
  match: <they-must> (supply|manufacture|sell|deliver) ... (<goods>|<us>)
  missing:
  - (late|delay*|fail* to (supply|deliver|meet|ship|manufacture)|unable to|inability|shortage*|shortfall|supply (failure|interruption)|cannot (supply|meet)) & (cancel*|credit*|discount*|penalt*|liquidated|cover|alternat*|another (source|supplier)|other (source*|supplier*)|third party (supplier*|manufacturer*)|from (a|any) third|elsewhere|expedit*|reduction)
  - (second|secondary|alternat*|back up|backup) (source*|supplier*|manufacturer*)
  proposal: If a delivery is more than thirty (30) days late, {us} may cancel the order and buy elsewhere, and {them} {shall} pay any extra cost.
  fires: Supplier shall supply the Products to Buyer.
  quiet: Supplier shall supply the Products to Buyer. If delivery is late, Buyer may cancel the order.
- id: purchases.sales-force-owed
  title: Our side must fund the selling effort
  severity: low
  topic: commitment
  types: distribution
  sides: buyer
  one_way: true
  reason: Staff, premises and promotion are owed at our side's cost, whatever the products earn.
  match:
  - <we-must> (maintain|employ|establish|provide|hire|conduct|promote|advertise) ... (sales (force|staff|organization|personnel)|service (facilit*|organization|center*)|showroom*|advertising|trade shows|promotional activit*) & (its|<us> s) (own|sole) (cost|expense)
  - <we-must> (employ|hire|maintain|dedicate|assign) .. (minimum|at least|full time|dedicated) ... (sales*|representative*|manager*|personnel)
  fires: Distributor shall, at its own expense, maintain a trained sales force.
  quiet: Supplier shall reimburse the cost of the sales force of Distributor.
- id: purchases.no-recall-terms
  title: Nothing says who pays for a recall
  severity: low
  topic: liability
  types: [supply, distribution]
  sides: buyer
  reason: These goods are regulated, and our side may be left with the cost of withdrawing them.
  match: (fda|gmp|cgmp|good manufacturing practice*|food and drug) & <goods>
  missing: recall*|quality agreement
  proposal: "{them} {shall} bear the cost of any recall that results from a defect in the goods."
  fires: The Products shall be made in accordance with GMP.
  quiet: The Products shall be made in accordance with GMP. Supplier pays for any recall.
- id: purchases.orders-lapse-at-the-end
  title: Open orders fall away when the contract ends
  severity: medium
  topic: termination
  types: [supply, distribution]
  sides: buyer
  reason: Our side may be unable to deliver what it has already promised to its own customers.
  match:
  - <they-may> cancel ... (order|orders) & (upon|on|after|following|event of) .. (terminat*|expir*)
  - (order|orders) ... [automatically] (be|are) [automatically|deemed] (cancelled|canceled|void) & (terminat*|expir*)
  unless: <us> (may|s option)
  fires: On termination, Supplier may cancel all unfilled orders from Distributor.
  quiet: On termination, Supplier shall fill all orders from Distributor.
- id: purchases.warranty-work-on-reseller
  title: Our side supports the other side's products at its own cost
  severity: low
  topic: warranty
  types: distribution
  sides: buyer
  one_way: true
  reason: Installation, warranty work and support eat into the margin, even where the product is at fault.
  match: <we-must> (provide|maintain|perform|responsible for|handle) ... (warranty (service*|work|repair*|claims|support)|(first|1st) (line|level|tier) .. support|after sale* (service*|support))
  unless: reimburs*|<them> s (cost|expense)
  fires: Distributor shall provide all warranty service to its customers.
  quiet: Supplier shall reimburse Distributor for warranty service.
- id: purchases.changes-on-notice-only
  title: The product can change on notice alone
  severity: medium
  topic: changes
  types: supply
  sides: buyer
  reason: Our side is told of a change, but cannot refuse it or make a last purchase while it requalifies.
  match:
  - <they-must> (notify|inform|advise|give|provide) ... (change|changes|modification*) ... (specification*|manufacturing process*|composition|formulation|manufacturing (site|facility))
  - <us> (shall|will) be (informed|notified) ... (change|changes) ... (specification*|process*|composition|formulation)
  unless: approval|consent|agree*|request*|price*
  unless_anywhere: (change*|modif*) & (specification*|process*|formulation) & ((consent|approval) (of|from) <us>|<us> s .. (consent|approval)|(approved|agreed) [to] [in writing] by <us>|mutual*|last time buy)
  fires: Supplier shall notify Buyer of any change to the manufacturing process.
  quiet: Supplier shall notify Buyer of any change to the manufacturing process, which needs the approval of Buyer.
