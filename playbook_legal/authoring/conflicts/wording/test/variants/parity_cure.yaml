- id: steel_drum_price
  article: price
  scope: product
  severity: medium
  unit: price
  size: [18000, 42000]
  step: 25
  heading: Steel Drum Price
  text: >-
    The Supplier will sell $product in the lined steel drum at a {firm|fixed} price of $figure per
    drum.
  facts:
    margin:
      host: minutes
      heading: Bulk Pricing
      text: >-
        RESOLVED, that the price of each lined steel drum of $product must exceed its cost by at
        least $margin, any charge that varies with the price being {treated as|counted as} cost.
    cost:
      host: product_report
      heading: Bulk Costing
      text: >-
        A lined steel drum of $product costs us $cost, filled and delivered. That is the whole cost
        {before|apart from} any price-linked increase in the drum maker's charge, and it is expected
        to hold.
    parity:
      host: supplier
      heading: Price Participation
      text: >-
        Where $us sells a lined steel drum of $product at a price above $trigger, the charge of $party
        for that drum {increases|goes up} by one-half of the excess.
- id: starter_kit_price
  article: price
  scope: product
  severity: medium
  unit: price
  size: [2400, 6000]
  step: 5
  heading: Starter Kit Price
  text: >-
    The price of the contractor starter kit of $product is $figure per kit, {and will not be increased
    during|fixed for} the Term.
  facts:
    margin:
      host: minutes
      heading: Kit Profitability
      text: >-
        The directors {set|adopted} a floor for the contractor starter kit of $product: its price,
        less all cost and all royalty, must leave no less than $margin per kit.
    cost:
      host: email
      heading: Kit cost
      text: >-
        {I have finished|Finance has completed} the costing on the contractor starter kit of $product.
        It comes to $cost per kit for the foreseeable future, with everything in it except any extra
        royalty that a higher price would trigger.
    parity:
      host: licence
      heading: Additional Royalty
      text: >-
        On each contractor starter kit of $product that is sold for more than $trigger, the royalty
        due to $party {is increased|rises} by half of the part of the price lying above that figure.
- id: counter_display_price
  article: price
  scope: product
  severity: medium
  unit: price
  size: [6000, 15000]
  step: 10
  heading: Countertop Display Price
  text: >-
    For each prepacked countertop display of $product the Customer will pay {an all-inclusive|a delivered}
    price of $figure.
  facts:
    margin:
      host: minutes
      heading: Merchandising Returns
      text: >-
        It was {agreed|decided} that no countertop display of $product may be sold unless its price
        is at least $margin more than its cost, including any surcharge from the packer.
    cost:
      host: product_report
      heading: Display Economics
      text: >-
        Before any surcharge tied to the selling price, the {complete|all-in} cost of a prepacked
        countertop display of $product is $cost. No change in that cost is foreseen.
    parity:
      host: services
      heading: Packer's Surcharge
      text: >-
        $party assembles every countertop display of $product. Its fee per display carries a surcharge
        {equal to|of} fifty cents on each dollar, pro rata, that the price charged by $us for the
        display stands above $trigger.
