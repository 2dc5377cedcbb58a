- id: loaned_dispensers
  article: support
  scope: product
  severity: high
  unit: dispensers
  size: [60, 200]
  step: 5
  heading: Dispenser Loans
  text: >-
    The Supplier will {lend|keep on loan to} the Customer $figure for in-store dosing of $product
    throughout the Term.
  facts:
    cap:
      host: supplier
      heading: Placement of Equipment
      text: >-
        $us will not have more than $cap for in-store dosing of $product on loan at any time to any
        one customer, taken together with every company a majority of whose {shares|outstanding shares}
        that customer owns.
      proviso:
        figure: cap
        effect: raises
        text: >-
          Each such customer group is also allotted a reserve of $total, of which $percent may be out on
          loan at all times on top of that number; the rest must stay in their crates.
    first:
      host: product_report
      heading: Equipment in the Field
      text: >-
        We have placed $first for in-store dosing of $product on loan with $first_name, under an
        arrangement that {has no end date|will continue indefinitely}.
      proviso:
        figure: first
        effect: lowers
        text: >-
          That is the number first shipped. The account has since sent back $gross and had $offset in
          exchange, and it wants no more.
    second:
      host: email
      heading: Loaner count
      text: >-
        {To answer your question|As requested}, we have $second on loan to $second_name for dosing
        $product, and they are staying there for good.
      proviso:
        figure: second
        effect: nothing
        text: >-
          They asked for an extra $counted in the spring and for $ignored in the summer, and I turned
          them down both times.
- id: field_technicians
  article: support
  scope: site
  severity: high
  unit: hours
  size: [400, 1200]
  step: 20
  heading: Field Technicians
  text: >-
    In each calendar year the Supplier will {assign|send} field technicians from $site to work at
    the Customer's premises for a total of $figure.
  facts:
    cap:
      host: workforce
      heading: Outside Assignments
      text: >-
        Field technicians based at $site will not be assigned for more than $cap in total per calendar
        year to any single customer. A customer and the companies in which it owns over half of the
        shares {are treated as one|count as a single customer}.
      proviso:
        figure: cap
        effect: lowers
        text: >-
          In exchange for the new shift schedule, $us has surrendered $counted of that yearly maximum
          outright. An earlier draft, never signed, put the concession at $ignored.
    first:
      host: site_report
      heading: Technical Service
      text: >-
        Our field technicians at $site are {committed|pledged} to spend $first every calendar year
        at the premises of $first_name on a continuing basis.
      proviso:
        figure: first
        effect: raises
        text: >-
          The account has since brought a new store into the same arrangement. It needs $gross a year
          besides, of which its own mechanics will cover $offset and our technicians the rest.
    second:
      host: minutes
      heading: Service Commitments
      text: >-
        The directors {ratified|confirmed} a standing commitment to give $second_name the services
        of field technicians from $site for $second in each calendar year.
      proviso:
        figure: second
        effect: nothing
        text: >-
          The same account had been buying an additional $total a year from an outside consultant and
          has cancelled $percent of that, but none of the work passes to us.
- id: radio_advertising
  article: support
  scope: product
  severity: medium
  unit: money
  size: [30000, 90000]
  step: 1000
  heading: Radio Advertising
  text: >-
    The Supplier will pay the Customer an allowance of $figure in each calendar year toward {local|regional}
    radio advertising of $product.
  facts:
    cap:
      host: minutes
      heading: Promotional Spending
      text: >-
        RESOLVED, that allowances for radio advertising of $product will not exceed $cap per calendar
        year for any one customer, {aggregated|combined} with each company whose shares are over
        50% owned by that customer.
      proviso:
        figure: cap
        effect: nothing
        text: >-
          A motion to top up that ceiling with $gross from the print budget, less $offset in agency
          fees, failed for want of a second.
    first:
      host: email
      heading: Radio money
      text: >-
        {A reminder|Please note} that $first_name gets an allowance of $first every year for radio
        advertising of $product. That commitment is open-ended.
      proviso:
        figure: first
        effect: raises
        text: >-
          It does not cover the holiday commercials for $product, which cost them a fixed $total a year.
          We pay $percent of that as a radio allowance too, and just as permanently.
    second:
      host: product_report
      heading: Media Support
      text: >-
        We {fund|pay for} radio advertising of $product by $second_name through an allowance of $second
        per calendar year, which will continue at that level.
      proviso:
        figure: second
        effect: lowers
        text: >-
          That is the ledger's figure, and the ledger wrongly sweeps in $counted a year that we pay
          toward billboards. The $ignored for drive-time spots is properly there.
