- id: catering_drum
  article: price
  scope: product
  severity: medium
  unit: price
  size: [3000, 8000]
  step: 5
  heading: Catering drums
  text: The price of a catering drum of $product is $figure, {fixed for|and shall not change during} the Term.
  facts:
    margin:
      host: minutes
      heading: "{Food service returns|Bulk lines}"
      text: >-
        The board {ruled|resolved} that the price of each catering drum of $product must exceed its cost, including any
        uplift due to a supplier, by at least $margin. Rebates and promotional spending are ignored.
      proviso:
        figure: margin
        effect: raises
        text: >-
          The chair thought that too thin, and a cushion of $amount a drum was made part of the required margin, over
          and above that figure.
    cost:
      host: product_report
      heading: "{Bulk costing|Food service}"
      text: >-
        The whole cost of a catering drum of $product, delivered, is $cost before any uplift that depends on its selling
        price. That cost is {fixed|locked in} for the years ahead.
      proviso:
        figure: cost
        effect: lowers
        text: >-
          One correction: the lid, at $one, and the handle, at $other, were each added in twice.
    parity:
      host: supplier
      heading: "{Share of higher prices|Container charge}"
      text: >-
        Where $us sells a catering drum of $product at a price above $trigger, the charge of $party for that drum rises
        by half of the {excess|amount above that figure}, without rounding.
      proviso:
        figure: trigger
        effect: nothing
        text: >-
          The threshold stood $amount lower in the quotation of $party, which this agreement supersedes.
- id: portion_sachets
  article: price
  scope: product
  severity: high
  unit: price
  size: [900, 2400]
  step: 5
  heading: Portion sachets
  text: >-
    Throughout the Term the Customer may buy portion sachets of $product at a price of $figure {a carton|for each
    carton}.
  facts:
    margin:
      host: facility
      heading: "{Margin covenant|Profitable trading}"
      text: >-
        $us shall not sell a carton of portion sachets of $product unless its invoice price, less its whole cost (any
        uplift in royalty included), is at least $margin. Rebates and promotional spending {are disregarded|do not enter
        into this}.
      proviso:
        figure: margin
        effect: lowers
        text: >-
          As $us has given extra security, $party will always accept a margin that falls short of that figure by up to
          $amount.
    cost:
      host: email
      heading: "{Single-serve costing|Cost you wanted}"
      text: >-
        A carton of portion sachets of $product costs us $cost, {everything included|all in}, except for any uplift in
        royalty that the selling price sets off. It won't move.
      proviso:
        figure: cost
        effect: raises
        text: >-
          Sorry, one slip before I send this: my sum skipped the $count inner trays in each carton, which cost $each
          apiece.
    parity:
      host: licence
      heading: "{Royalty on single servings|Premium pricing}"
      text: >-
        The royalty on a carton of portion sachets of $product {increases|goes up} by half of any amount by which its
        selling price exceeds $trigger. Fractions of a cent are not rounded.
      proviso:
        figure: trigger
        effect: raises
        text: >-
          For the whole of this licence that threshold is to be read as though $one for film and $other for filling had
          been written into it on top.
- id: floor_stand
  article: price
  scope: product
  severity: medium
  unit: price
  size: [6000, 15000]
  step: 10
  heading: Pre-filled floor stands
  text: >-
    The Supplier shall {sell|supply} cardboard floor stands, pre-filled with $product, at a fixed price of $figure each.
  facts:
    margin:
      host: minutes
      heading: "{Merchandising units|Minimum return}"
      text: >-
        It was {resolved|agreed} that every pre-filled floor stand of $product must earn at least $margin, meaning its
        price less its cost and less any uplift in the assembler's fee. Nothing else is deducted.
      proviso:
        figure: margin
        effect: nothing
        text: >-
          Sales asked to be let off $amount of that on each stand, and the board, having once been minded to agree, said
          no.
    cost:
      host: product_report
      heading: "{Cardboard units|Merchandising costs}"
      text: >-
        Counting contents, board, carriage and the assembler's basic fee, a pre-filled floor stand of $product costs
        $cost. That is {the whole cost|everything} before any uplift, and it is fixed.
      proviso:
        figure: cost
        effect: lowers
        text: >-
          It was worked out with $count additional header cards at $each apiece, which have since been designed out for
          good.
    parity:
      host: services
      heading: "{Assembler's uplift|Fee linked to value}"
      text: >-
        For each pre-filled floor stand of $product that $us sells for more than $trigger, the fee of $party {is
        increased|rises} by exactly half of the difference.
      proviso:
        figure: trigger
        effect: lowers
        text: >-
          In exchange for holding its basic fee, $party is to have that price point treated throughout as $amount
          beneath the one stated.
