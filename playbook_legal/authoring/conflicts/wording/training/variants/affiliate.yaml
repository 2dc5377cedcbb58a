- id: refit_loan
  article: price
  scope: company
  severity: high
  unit: money
  size: [120000, 500000]
  step: 5000
  heading: Store refit loan
  text: >-
    On the first day of the Term the Supplier shall make the Customer a cash loan of $figure for store refits,
    {repayable only when the Term ends|to remain outstanding throughout the Term}.
  facts:
    cap:
      host: facility
      heading: "{Lending by the borrower|Advances to the trade}"
      text: >-
        Cash loans outstanding from $us to any one customer, together with the companies in which that customer holds
        more than half of the shares, shall not exceed $cap. Trade credit {is not counted|does not count}.
      proviso:
        figure: cap
        effect: raises
        text: >-
          For every such group $party tolerates two overruns of that ceiling, one of $one and one of $other, which may
          run together for as long as this agreement lasts.
    first:
      host: minutes
      heading: "{Trade advance|Support for a stockist}"
      text: >-
        The board noted that a cash loan of $first had been made to $first_name for {shop fittings|new shelving}. No
        part of it can be repaid for ten years.
      proviso:
        figure: first
        effect: lowers
        text: >-
          That is the ledger balance, in which $amount of ordinary trade credit had been lumped with the cash.
    second:
      host: email
      heading: "{Advance paid out|Money has gone}"
      text: >-
        The cash loan of $second to $second_name {went out this morning|has been paid}. All of it stays outstanding for
        eight years, with no early repayment.
      proviso:
        figure: second
        effect: nothing
        text: >-
          They pressed for $count extra instalments of $each as well, and $director sent them away empty-handed.
- id: display_cabinets
  article: promotions
  scope: product
  severity: high
  unit: cabinets
  size: [60, 240]
  step: 5
  heading: Branded cabinets
  text: >-
    Throughout the Term the Supplier shall keep $figure, branded for $product, on {free|rent-free} display in the
    Customer's stores.
  facts:
    cap:
      host: licence
      heading: "{Shop equipment|Spread of displays}"
      text: >-
        $us shall have no more than $cap branded for $product on display with any one retailer. A retailer and all
        companies in which it holds more than half of the shares {count as one|are treated as one}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          Each retailer's allowance is shared with $party, which has permanently claimed $count blocks of $each in it
          for displays of its own.
    first:
      host: product_report
      heading: "{Equipment in the field|Point of sale}"
      text: >-
        We have $first branded for $product on display with $first_name, and are committed to {leave them there|keep
        them there} indefinitely.
      proviso:
        figure: first
        effect: raises
        text: >-
          The count was made before its northern branches took $amount of the same kind, on the same footing.
    second:
      host: email
      heading: "{Installations finished|Fitters' update}"
      text: >-
        The fitters have finished at $second_name, which now has $second branded for $product on display. {They are
        there for good.|We have agreed that they stay permanently.}
      proviso:
        figure: second
        effect: lowers
        text: >-
          That is the fitters' tally, and it takes in two additional lots, of $one and $other, that went to an unrelated
          grocer.
- id: blending_hall
  article: production
  scope: site
  severity: high
  unit: hours
  size: [300, 1200]
  step: 10
  heading: Blending hall
  text: >-
    The Supplier shall reserve $figure in the blending hall at $site for the Customer's {sole|own} use in each calendar
    year.
  facts:
    cap:
      host: grant
      heading: "{Open access|Fair use of the funded hall}"
      text: >-
        $us shall reserve no more than $cap a calendar year in the blending hall at $site for any one business, counted
        together with every company in which that business holds more than half of the shares.
      proviso:
        figure: cap
        effect: nothing
        text: >-
          The offer letter would have taken $amount a year off that ceiling, but this agreement prevails over it.
    first:
      host: site_report
      heading: "{Hall bookings|Standing bookings}"
      text: >-
        $first_name has $first reserved in the blending hall at $site in every calendar year, {under a standing
        arrangement|with no end date}.
      proviso:
        figure: first
        effect: lowers
        text: >-
          That figure still shows $count yearly slots of $each which it has handed back for good.
    second:
      host: minutes
      heading: "{Hire of facilities|Booking approved}"
      text: >-
        The board {approved|confirmed} a permanent booking, under which $second in the blending hall at $site are
        reserved for $second_name each calendar year.
      proviso:
        figure: second
        effect: raises
        text: >-
          Two yearly sessions that the same company had cancelled, of $one and $other, were reinstated for good
          alongside that booking.
