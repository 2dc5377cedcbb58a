- id: pouch_line
  article: production
  scope: site
  severity: high
  unit: date
  heading: Pouch line
  text: The Supplier shall {start|begin} operating the new pouch line at $site no later than $figure.
  facts:
    notice:
      host: permit
      heading: "{New plant|Changes to the installation}"
      text: >-
        Before operating any pouch line at $site, $us shall give the permitting office of $party notice of at least
        $notice. A notice is {valid only if it encloses|of no effect without} the installer's certificate.
    given:
      host: site_report
      heading: "{Capital works|Installation progress}"
      text: >-
        The installer's certificate for the new pouch line at $site will be issued on $given, and {no sooner|cannot be
        brought forward}. Notice enclosing it can be given that same day.
    closed:
      host: email
      heading: "{Regulator's diary|Office closures}"
      text: >-
        The permitting office that takes notices about the pouch line at $site will be closed on $closed. Those {do not
        count as|are not} business days for such a notice.
- id: organic_launch
  article: promotions
  scope: product
  severity: high
  unit: date
  heading: Organic edition
  text: >-
    The Supplier shall launch an organic edition of $product, {in the Customer's stores|through the Customer}, on or
    before $figure.
  facts:
    notice:
      host: licence
      heading: "{Brand committee|New editions}"
      text: >-
        $us shall not launch an organic edition of $product without giving the brand committee of $party notice of at
        least $notice. The notice may not be given before the edition has been certified.
    given:
      host: email
      heading: "{Certification date|Heard from the certifier}"
      text: >-
        The organic edition of $product will be certified on $given. {They won't do it earlier|That is the earliest
        possible}, but we can give notice of the launch on the day itself.
    closed:
      host: product_report
      heading: "{Licensor's calendar|Dates to note}"
      text: >-
        The licensor's brand committee {is|will be} closed on $closed, which are therefore not business days for notice
        of an organic edition of $product.
- id: picking_mezzanine
  article: storage
  scope: site
  severity: high
  unit: date
  heading: Picking mezzanine
  text: >-
    The Supplier shall bring the mezzanine at $site into use for picking the Customer's {online|home-delivery} orders by
    $figure.
  facts:
    notice:
      host: insurance
      heading: "{Raised floors|Alteration of risk}"
      text: >-
        $us shall not use a mezzanine at $site for picking until it has given the survey office of $party notice of at
        least $notice. Notice {cannot|may not} be given before the floor has completed its load test.
    given:
      host: minutes
      heading: "{Building programme|Upper floor}"
      text: >-
        The board {noted|was told} that the picking mezzanine at $site will complete its load test on $given, a date
        that cannot be advanced, and that notice of its use can be given on that day.
    closed:
      host: email
      heading: "{From the broker|Surveyors away}"
      text: >-
        {The broker says|I'm told} that the insurer's survey office is closed on $closed. None of those is a business
        day for notice about the picking mezzanine at $site.
