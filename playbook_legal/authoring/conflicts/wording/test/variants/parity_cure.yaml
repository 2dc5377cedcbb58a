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
      proviso:
        figure: margin
        effect: raises
        text: >-
          Over and above that margin, each drum must earn $percent of a notional capital charge of
          $total, which is not part of its cost.
    cost:
      host: product_report
      heading: Bulk Costing
      text: >-
        A lined steel drum of $product costs us $cost, filled and delivered. That is the whole cost
        {before|apart from} any price-linked increase in the drum maker's charge, and it is expected
        to hold.
      proviso:
        figure: cost
        effect: lowers
        text: >-
          We have yet to net off the liner rebate, a permanent $gross per drum, out of which the rebate
          agent keeps $offset.
    parity:
      host: supplier
      heading: Price Participation
      text: >-
        Where $us sells a lined steel drum of $product at a price above $trigger, the charge of $party
        for that drum {increases|goes up} by one-half of the excess.
      proviso:
        figure: trigger
        effect: nothing
        text: >-
          $party asked for that threshold to be reduced by $counted, and $us for it to be increased by
          $ignored. Each has withdrawn its request.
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
      proviso:
        figure: margin
        effect: lowers
        text: >-
          On a second vote, an amendment forgiving $ignored of that floor was lost, and one forgiving
          $counted of it was carried.
    cost:
      host: email
      heading: Kit cost
      text: >-
        {I have finished|Finance has completed} the costing on the contractor starter kit of $product.
        It comes to $cost per kit for the foreseeable future, with everything in it except any extra
        royalty that a higher price would trigger.
      proviso:
        figure: cost
        effect: nothing
        text: >-
          Before you ask, we do pay extra for the sprayer, $percent of its $total list price, and I
          allowed for that.
    parity:
      host: licence
      heading: Additional Royalty
      text: >-
        On each contractor starter kit of $product that is sold for more than $trigger, the royalty
        due to $party {is increased|rises} by half of the part of the price lying above that figure.
      proviso:
        figure: trigger
        effect: raises
        text: >-
          Wherever this clause refers to that figure, it means the figure together with a packaging
          allowance, being what remains of $gross once a recycling credit of $offset has been taken from it.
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
      proviso:
        figure: margin
        effect: nothing
        text: >-
          The chair recalled that the discontinued floor stand had been required to earn an additional
          $gross, less $offset for early payment.
    cost:
      host: product_report
      heading: Display Economics
      text: >-
        Before any surcharge tied to the selling price, the {complete|all-in} cost of a prepacked
        countertop display of $product is $cost. No change in that cost is foreseen.
      proviso:
        figure: cost
        effect: raises
        text: >-
          The auditors queried two items in that costing. The tray, at $ignored a display, was there all
          along; the header card, at $counted, had never been entered.
    parity:
      host: services
      heading: Packer's Surcharge
      text: >-
        $party assembles every countertop display of $product. Its fee per display carries a surcharge
        {equal to|of} fifty cents on each dollar, pro rata, that the price charged by $us for the
        display stands above $trigger.
      proviso:
        figure: trigger
        effect: lowers
        text: >-
          That threshold was built up with a freight element of $total, and $percent of that element is
          hereby struck out of it.
