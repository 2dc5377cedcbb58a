- id: tanker_washing
  article: delivery
  scope: site
  severity: high
  unit: tankers
  size: [14, 40]
  ratio: [52, 52]
  heading: Tanker washing
  text: The Supplier shall wash out $figure a week for the Customer at $site, {free of charge|at no charge}.
  echo:
    heading: Yearly washing
    text: Over a year of fifty-two weeks, the Supplier shall wash out $figure for the Customer at $site.
  facts:
    cap:
      host: permit
      heading: "{Vehicle effluent|Wash bay}"
      text: >-
        No more than $cap shall be washed out at $site in any week, {whoever operates them|whatever they have carried}.
      proviso:
        figure: cap
        effect: raises
        text: >-
          The reed bed having been commissioned, $us has a standing credit of $amount each week beyond that number.
    taken:
      host: supplier
      heading: "{Cleaning after discharge|Turnround}"
      text: Every week $us shall wash out $taken for $party at $site {before they leave|once they have discharged}.
      proviso:
        figure: taken
        effect: lowers
        text: >-
          Of those, $party has irrevocably chosen to send $one each week to its own depot for washing, and $other to a
          public wash, instead.
- id: multipacks
  article: orders
  scope: product
  severity: high
  unit: cases
  size: [2000, 8000]
  step: 100
  ratio: [12, 12]
  heading: Multipacks
  text: >-
    Each month the Supplier shall {pack|make up} and sell to the Customer $figure of $product in clip-top multipacks.
  echo:
    heading: Yearly multipack volume
    text: The Supplier shall sell the Customer $figure of $product in clip-top multipacks in each year.
  facts:
    cap:
      host: supplier
      heading: "{Patented carrier|Use of the clip}"
      text: >-
        $party owns the design of the clip. $us shall not make up more than $cap of $product in clip-top multipacks in
        any month, {from whatever source the clips come|for all its customers together}.
      proviso:
        figure: cap
        effect: nothing
        text: >-
          An option to buy $count additional monthly tranches of $each lapsed unexercised on the signing of this
          agreement.
    taken:
      host: customer
      heading: "{Standing order|Monthly call-off}"
      text: >-
        In every month $us shall make up and sell to $party $taken of $product in clip-top multipacks, {freshly
        packed|none of them from earlier stock}.
      proviso:
        figure: taken
        effect: raises
        text: >-
          The wholesale arm of $party is not served from that quantity, and shall be sold $amount of the same multipacks
          each month.
- id: loyalty_rebate
  article: price
  scope: product
  severity: medium
  unit: money
  size: [8000, 30000]
  step: 500
  ratio: [4, 4]
  heading: Fixed rebate
  text: The Supplier shall {pay|allow} the Customer a fixed rebate on $product of $figure for each quarter.
  echo:
    heading: Yearly rebate
    text: The fixed rebate on $product comes to $figure for each full year.
  facts:
    cap:
      host: minutes
      heading: "{Off-invoice payments|Net revenue}"
      text: >-
        The board {resolved|decided} that fixed rebates on $product, for all customers together, must not exceed $cap
        for any quarter.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          Before the meeting closed it moved $count slices of $each a quarter from that ceiling to the pension fund,
          permanently.
    taken:
      host: customer
      heading: "{Retrospective payment|Reward for ranging}"
      text: >-
        For each quarter $us shall pay $party a fixed rebate of $taken on $product, {whatever the volume
        bought|regardless of sales}.
      proviso:
        figure: taken
        effect: raises
        text: >-
          The quarterly payments of $one and $other that $party gave up under the old terms are revived, and shall be
          paid with that sum as fixed rebate on $product.
