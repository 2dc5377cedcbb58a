format_version: 1
families:
  supply:
    titles: [Supply Agreement, Master Purchase Agreement, Manufacturing and Supply Agreement]
    recitals:
      - $provider makes $goods, and $customer needs a dependable source of them for its own products. The parties agree as follows.
      - $customer has qualified $provider as a source of $goods. This $agreement applies to every order that $customer places for them.
    customer: {trades: [Appliances, Vehicles, Instruments, Equipment]}
    provider: {trades: [Components, Industries, Precision, Works]}
    words:
      goods: [machined valve bodies, molded housings, wiring harnesses, sealed bearings]
    particulars:
      - "**Goods.** The $goods shown in the drawings that both parties have initialed."
      - "**Prices.** Those in $provider's accepted quotation, which come to about $price a year at forecast volumes."
      - "**Destination.** $customer's plant in $customer_state."
      - "**Lot size.** Orders are placed in multiples of {100|250|500|1,000} units."
    articles:
      opening: {headings: [Definitions and Interpretation, Preliminary Matters]}
      ordering: {headings: [Orders, Supply]}
      logistics: {headings: [Delivery, Shipping]}
      quality: {headings: [Quality, Product Standards]}
      money: {headings: [Prices, Financial Terms]}
      duration: {headings: [Term and Termination, Duration]}
      governance: {headings: [Working Together, Management of the Relationship]}
      secrecy: {headings: [Confidential Matters, Information and Publicity]}
      exposure: {headings: [Responsibility, Allocation of Risk]}
      general: {headings: [General, Miscellaneous, Other Provisions]}
routine:
  supply_definitions:
    headings: [Definitions, Defined Terms]
    wordings:
      - The "Goods" are the $goods identified in @particulars. The "Specification" is the set of drawings and tolerances that the parties have approved for them. An "Order" is $customer's written request for a quantity of Goods.
      - In this $agreement, "Goods" means the items in @particulars; "Specification" means their approved technical description; and "Order" means a purchase order issued under @orders.
  orders:
    headings: [Placing Orders, Purchase Orders]
    wordings:
      - $provider $shall fill each Order that respects the lot size in @particulars. Printed terms on either party's forms have no effect.
      - $customer buys by issuing Orders that state quantities and dates. $provider $shall acknowledge each one, and may decline only an Order that exceeds its stated capacity.
  forecasts:
    headings: [Forecasts, Planning]
    wordings:
      - Each {month|quarter} $customer $shall give a good-faith estimate of its needs for the coming year. The estimate helps $provider to plan and is not a commitment to buy.
      - The parties' planners $shall exchange demand and capacity figures regularly. Only an Order obliges $customer to take Goods.
  shortages:
    headings: [Shortages, Allocation]
    wordings:
      - If materials are scarce, $provider $shall give $customer no smaller a share of its output than $customer took in the previous year, and $customer may buy the balance elsewhere.
      - $provider $shall warn $customer as soon as it foresees a shortage, and $shall propose substitutes or another source for as long as it lasts.
  tooling:
    headings: [Tooling, Molds and Fixtures]
    wordings:
      - $provider $shall mark and maintain the tools that $customer has paid for, use them only to fill Orders, and hand them over when asked.
      - Molds and fixtures that $customer lends are held for its account. $provider $shall keep them in working order, fair wear excepted, and free of liens.
  shipping:
    headings: [Shipments, Dates and Documents]
    wordings:
      - $provider $shall send the Goods to the destination in @particulars in time to meet the date in the Order, with a packing list that shows the Order and lot numbers.
      - Each consignment must match its Order and travel with a certificate of conformity. $provider $shall book the freight and send $customer the tracking details.
  packing:
    headings: [Packing, Labels]
    wordings:
      - Goods must be packed to withstand ordinary handling and storage, and each carton must be labeled with its part number, quantity and country of origin.
      - $provider $shall follow $customer's packing guide. Reusable containers are returned to $provider at its own expense.
  late_delivery:
    headings: [Delays, Missed Dates]
    wordings:
      - If a consignment will miss its date, $provider $shall say so at once and, where the cause is its own, use faster freight at its own cost.
      - $provider $shall report its on-time performance each quarter, with a recovery plan for any line on which it has fallen behind.
  inspection:
    headings: [Inspection, Incoming Checks]
    wordings:
      - $customer may check Goods against the Specification and reject those that fail. $provider $shall collect rejected Goods and either replace them or credit their price.
      - $provider $shall test each lot before release and keep the results. $customer may sample what it receives and send back any lot that does not meet the Specification.
  process_changes:
    headings: [Process Changes, Engineering Changes]
    wordings:
      - $provider $shall submit samples before it alters a material or method in a way that could affect form, fit or function, and $shall wait for $customer's engineers to pass them.
      - The Specification changes only by a revision that both parties sign. The revision states what is to happen to stock that was made under the earlier one.
  recalls:
    headings: [Recalls, Field Actions]
    wordings:
      - Each party $shall tell the other at once of a safety concern about the Goods. They $shall cooperate in any recall and share its cost according to their responsibility for the cause.
      - $provider $shall be able to trace every lot to its raw materials, and $shall give that information promptly if $customer or a regulator orders a field action.
  plant_visits:
    headings: [Plant Visits, Quality Audits]
    wordings:
      - $customer may visit the production line by appointment to review quality controls. Its visitors $shall follow site rules, and what they see is covered by @confidentiality.
      - $provider $shall keep a certified quality system and let $customer review it once a year, subject to @confidentiality.
  title_to_goods:
    headings: [Title to Goods, Clear Title]
    wordings:
      - $provider $shall convey good title to the Goods, free of liens, when they reach the destination in @particulars.
      - Title to the Goods moves to $customer once it has paid for them or built them into its products, and no third party will then have any interest in them.
  product_indemnities:
    headings: [Indemnities, Product Claims]
    wordings:
      - $provider $shall defend and indemnify $customer against third-party claims for injury or property damage caused by defective Goods, and against claims that its manufacturing process infringes a patent.
      - $provider $shall indemnify $customer for what it must pay a third party because Goods were badly made. $customer $shall indemnify $provider where the claim results from a design that $customer prescribed.
