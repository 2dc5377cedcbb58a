- id: stock_destruction
  article: storage
  scope: site
  severity: high
  unit: tonnes
  size: [60, 240]
  step: 5
  heading: Destruction of expired goods
  text: >-
    In each calendar year the Supplier shall accept from the Customer, and destroy at $site, up to $figure of {its
    expired goods|expired goods from its stores}.
  facts:
    cap:
      host: permit
      heading: "{Waste from elsewhere|Depackaging}"
      text: >-
        $us shall accept no more than $cap of expired goods at $site for destruction in a calendar year, from all
        sources {together|combined}.
      proviso:
        figure: cap
        effect: raises
        text: >-
          Once that quantity is reached, $us may in the same year still take in $count loads of $each, from any source.
    hint:
      host: minutes
      heading: "{Favour to a neighbour|Matters arising}"
      text: >-
        The Managing Director has given a firm spoken promise to accept a yearly quantity of a
        {wholesaler's|neighbour's} expired goods at $site. Nothing is in writing, and only the Managing Director knows
        how much.
  question:
    examples:
      - How many tonnes of expired goods have you promised to accept at $site?
      - What quantity of waste did you agree by word of mouth to destroy at $site?
      - How much of the destruction allowance at $site is already spoken for?
    ideas:
      - expired | destroy* | destruction | waste | out of date | depackag* | dispos*
      - >-
        promis* | pledg* | agree* | commit* | spoken | word of mouth | verbal* | oral* | handshake | shook | already |
        how much | how many | quantity | number | amount | allocat* | reserved | existing
    answer: >-
      I promised to take $hidden of expired goods at $site in every calendar year, for good, and we shall keep to it. We
      take none from anyone else.
- id: food_bank_gifts
  article: promotions
  scope: product
  severity: high
  unit: cases
  size: [500, 2000]
  step: 25
  heading: Food bank donations
  text: The Supplier shall donate $figure of $product to the Customer's food bank {appeal|scheme} in each calendar year.
  facts:
    cap:
      host: licence
      heading: "{Charitable gifts|Goods free of royalty}"
      text: >-
        $us may donate to food banks no more than $cap of $product in a calendar year, {all such gifts being added
        together|whether directly or through customers}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          The gifts that $party itself makes, fixed at $one each spring and $other each autumn, are charged against that
          allowance first.
    hint:
      host: product_report
      heading: "{Good causes|Community}"
      text: >-
        At a {charity dinner|civic lunch} the Managing Director pledged, by word of mouth, to donate some $product to a
        food bank every year. The pledge stands, but nobody else knows the quantity.
  question:
    examples:
      - How many cases of $product have you pledged to a food bank?
      - What quantity of $product did you promise by word of mouth to donate each year?
      - How much $product is already committed to charity?
    ideas:
      - food bank | foodbank | donat* | charit* | give away | pledg* | good cause
      - >-
        promis* | pledg* | agree* | commit* | spoken | word of mouth | verbal* | oral* | handshake | shook | already |
        how much | how many | quantity | number | amount | allocat* | reserved | existing
    answer: >-
      I pledged $hidden of $product for every calendar year, with no end date, and I will not go back on it. It is our
      only such gift.
- id: trainee_placements
  article: quality
  scope: site
  severity: high
  unit: placements
  size: [16, 48]
  heading: Trainee placements
  text: The Supplier shall {host|provide} $figure at $site for the Customer's trainees in each calendar year.
  facts:
    cap:
      host: workforce
      heading: "{Supervising outsiders|Load on mentors}"
      text: >-
        Because members must {supervise|look after} them, $us shall offer outside trainees no more than $cap at $site in
        a calendar year, in total.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          In return for keeping the mentors' allowance, $us gives up $amount of that yearly number for the life of this
          agreement.
    hint:
      host: site_report
      heading: "{Links with education|Handshake with the academy}"
      text: >-
        The Managing Director has shaken hands on a yearly number of placements at $site for trainees from {an academy|a
        technical school}. We are bound by it, but have not been told the number, and it is not written down.
  question:
    examples:
      - How many trainee placements at $site have you already promised?
      - What number of trainees did you agree by handshake to host at $site?
      - How many of the placements at $site are spoken for each year?
    ideas:
      - placement | trainee | academy | school | student | work experience | apprentice
      - >-
        promis* | pledg* | agree* | commit* | spoken | word of mouth | verbal* | oral* | handshake | shook | already |
        how much | how many | quantity | number | amount | allocat* | reserved | existing
    answer: >-
      I agreed to $hidden at $site in every calendar year from now on, and that is a firm commitment. There are no
      others.
