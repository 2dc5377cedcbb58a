- id: aerosol_start
  article: plant
  scope: site
  severity: high
  unit: date
  heading: Aerosol Filling
  text: >-
    The Supplier will {begin|commence} filling aerosol cans for the Customer at $site no later than
    $figure.
  facts:
    notice:
      host: permit
      heading: New Processes
      text: >-
        Filling of aerosol cans may not take place at $site until $us has given $party $notice of
        notice, accompanied by the certified stack test. Days on which its permit office is closed
        are not {counted|business days for that notice}.
    given:
      host: email
      heading: Stack test date
      text: >-
        The certified stack test for aerosol filling at $site will reach us on $given and {no earlier|not
        a day sooner}. We can file our notice with it that same day.
    closed:
      host: site_report
      heading: Agency Calendar
      text: >-
        The permit office that must receive our notice of aerosol filling at $site has {announced|posted}
        that it will be closed on $closed. It is open on every other weekday that year.
- id: dual_brand_launch
  article: rights
  scope: product
  severity: high
  unit: date
  heading: Dual-Brand Edition
  text: >-
    The Supplier will release a dual-brand edition of $product, bearing the Customer's mark {beside|alongside}
    the existing one, on or before $figure.
  facts:
    notice:
      host: licence
      heading: Composite Marks
      text: >-
        Before it releases any dual-brand edition of $product, $us will give $party $notice of notice,
        enclosing the final press proofs. A day on which the trademark office of $party is closed
        {does not count|is not a business day}.
    given:
      host: product_report
      heading: Artwork Schedule
      text: >-
        Final press proofs for any dual-brand edition of $product cannot be ready until $given. Notice
        to the licensor can {go out|be given} with them on that day.
    closed:
      host: email
      heading: Licensor's closures
      text: >-
        For anyone timing a notice of a dual-brand edition of $product: the trademark office of $notice_party
        {tells me|has written to say} that it will be closed on $closed, and on no other weekday
        that year.
- id: truck_scale
  article: delivery
  scope: site
  severity: high
  unit: date
  heading: Truck Scale
  text: >-
    The Supplier will break ground at $site by $figure for a certified truck scale on which the Customer's
    {loads|shipments} can be weighed.
  facts:
    notice:
      host: lease
      heading: Excavation
      text: >-
        $us will not break ground for a truck scale at $site without first giving $party $notice
        of notice together with a soil boring report. Days when the management office of $party is
        closed are {excluded from the count|not business days}.
    given:
      host: minutes
      heading: Capital Projects
      text: >-
        The directors {heard|were told} that the soil boring report for a truck scale at $site will
        not be issued until $given, which is the first day on which notice can be given to the landlord.
    closed:
      host: email
      heading: Landlord's office schedule
      text: >-
        This {matters for|will affect} any notice about the truck scale at $site. The management
        office of $notice_party will be closed on $closed; otherwise it works every weekday that
        year.
