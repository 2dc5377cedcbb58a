- id: reduced_sugar
  article: production
  scope: product
  severity: medium
  unit: days
  size: [60, 150]
  heading: Reduced-sugar version
  text: >-
    If the Customer asks for a reduced-sugar version of $product, the Supplier shall have it ready for sale within
    $figure after the request.
  facts:
    first:
      host: product_report
      heading: "{Reformulation|Development times}"
      text: >-
        Working up the recipe for a reduced-sugar version of $product takes $first from the day of a request. {None of
        it can be done in advance|It cannot be begun beforehand}, as it depends on the brief.
      proviso:
        figure: first
        effect: lowers
        text: >-
          That is the old timetable, which had $count rounds of panel work of $each; we have abolished them and put
          nothing in their place.
    second:
      host: services
      heading: "{Nutritional analysis|Laboratory work}"
      text: >-
        Any reduced-sugar version of $product must be analysed by $party. The analysis can start only when the recipe is
        finished, and takes $second. {There is no express service.|It cannot be shortened.}
      proviso:
        figure: second
        effect: raises
        text: >-
          That period does not cover the settling of the sample for $amount, with which every such analysis must begin.
    third:
      host: email
      heading: "{Last step for lighter recipes|Question on timings}"
      text: >-
        For a reduced-sugar version of $product, the first production takes $third and can only start once the analysis
        is complete. At the end of that it is ready for sale. {We have never found a short cut.|Please don't assume any
        overlap.}
      proviso:
        figure: third
        effect: nothing
        text: >-
          Cleaning down afterwards takes $one and the paperwork $other, but the goods can be on sale by then.
- id: gift_box_price
  article: price
  scope: product
  severity: medium
  unit: price
  size: [600, 1800]
  step: 5
  heading: Gift boxes
  text: >-
    The Supplier shall sell gift boxes of $product to the Customer at a {fixed|firm} price of $figure each throughout
    the Term.
  facts:
    first:
      host: product_report
      heading: "{Presentation range|Seasonal costings}"
      text: >-
        The contents of a gift box of $product, with royalty and carriage, cost us $first. The only other cost is the
        {outside packer's|contractor's} charge for each box, and neither is going to change.
      proviso:
        figure: first
        effect: raises
        text: >-
          That costing was drawn up without the $count recipe cards, at $each apiece, that are now a permanent part of
          the contents.
    second:
      host: services
      heading: "{Hand assembly|Presentation work}"
      text: >-
        $party shall supply, fill and {ribbon|seal} every gift box of $product, for a fixed and all-inclusive price of
        $second a box.
      proviso:
        figure: second
        effect: lowers
        text: >-
          That price is the tariff of $party, which shall always invoice each box without the tariff's elements of $one
          for rush work and $other for hand lettering.
    third:
      host: minutes
      heading: "{Return on presentation lines|Margins}"
      text: >-
        The board {resolved|confirmed} that each gift box of $product must be sold at a price at least $third above the
        cost of its contents and packing. Rebates and promotional spending are left out of that sum.
      proviso:
        figure: third
        effect: nothing
        text: >-
          The figure had been $amount higher in the draft resolution, which was amended before the vote.
- id: nut_free_changeover
  article: production
  scope: site
  severity: medium
  unit: hours
  size: [30, 90]
  heading: Nut-free changeover
  text: >-
    The Supplier shall have a line at $site cleared for nut-free production within $figure after {each request from the
    Customer|the Customer asks}, counting day and night.
  facts:
    first:
      host: site_report
      heading: "{Strip-down times|Deep cleaning}"
      text: >-
        Before a line at $site can be cleared for nut-free production the hygiene team strips and cleans it, which takes
        $first, working round the clock from the request. No line {is|can be} kept clean in readiness.
      proviso:
        figure: first
        effect: raises
        text: >-
          The team's clock stops too soon: the cleaning is not finished until the line has then had $one of rinsing,
          followed by $other of drying.
    second:
      host: services
      heading: "{Swabbing|Protein tests}"
      text: >-
        When the cleaning for nut-free production at $site has finished, and not before, $party shall swab the line. The
        test takes $second, {at any time of day or week|nights and weekends included}, and the line is cleared when it
        ends.
      proviso:
        figure: second
        effect: lowers
        text: >-
          That is the standard time; $us has bought the rapid method for every test, which brings the result forward by
          $amount.
