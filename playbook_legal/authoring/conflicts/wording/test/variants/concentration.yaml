- id: blow_molding_time
  article: plant
  scope: site
  severity: high
  unit: hours
  size: [200, 560]
  step: 10
  heading: Blow-Molding Time
  text: >-
    The Supplier will sell, and the Customer will buy, $figure of contract time on the blow-molding
    press at $site in each {calendar year|calendar year of the Term}.
  facts:
    rule:
      host: grant
      heading: Broad Access
      text: >-
        No one customer may take more than $share of all the contract time sold on the blow-molding
        press at $site in a calendar year, that customer's own time being {included in|part of} the
        total.
    others:
      host: site_report
      heading: Press Utilization
      text: >-
        Contract time sold on the blow-molding press at $site stands at $others a year, spread over
        many small accounts. {No growth is planned|We plan to add no accounts}, and the press has
        time to spare.
      proviso:
        figure: others
        effect: raises
        text: >-
          The tally omits the small accounts billed through our broker. They steadily book $total a year
          with us, $percent of it as contract time on this press and the rest as hand assembly.
    lost:
      host: email
      heading: Molding accounts leaving
      text: >-
        Several small accounts {have given notice|have confirmed} that they will stop using the blow-molding
        press at $site this December. Between them they take $lost of our yearly contract time. The
        rest stay as they are.
      proviso:
        figure: lost
        effect: lowers
        text: >-
          Since I added that up, one of them, with $ignored, has wavered but is still going, and
          another, with $counted, has torn up its notice and is staying on.
- id: bag_in_box
  article: orders
  scope: product
  severity: high
  unit: cartons
  size: [3000, 9000]
  step: 100
  heading: Bag-in-Box Volume
  text: >-
    In each calendar year the Supplier will sell and the Customer will {purchase|take} $figure of
    $product in the bag-in-box format.
  facts:
    rule:
      host: facility
      heading: Diversification
      text: >-
        $us will not permit any single customer to account for more than $share of all cartons of
        $product sold in the bag-in-box format in a calendar year, {counting|including} sales to
        that customer in the whole.
    others:
      host: product_report
      heading: Format Sales
      text: >-
        Our existing accounts, none of them large, together buy $others of $product a year in the
        bag-in-box format. The plan {holds that volume flat|assumes no increase}.
      proviso:
        figure: others
        effect: nothing
        text: >-
          They also take $total a year packed in jugs, a line that we expect to grow by $percent.
    lost:
      host: email
      heading: Lost bag-in-box business
      text: >-
        A {group|handful} of janitorial houses will drop $product in the bag-in-box format before
        New Year's Day. That takes $lost a year out of the volume last reported, with nothing to
        replace it.
      proviso:
        figure: lost
        effect: raises
        text: >-
          As I was typing, some hotel suppliers in that same reported volume called to cancel $gross a
          year from the same date, and we could save just $offset of it.
- id: surety_bond
  article: price
  scope: company
  severity: high
  unit: money
  size: [100000, 300000]
  step: 10000
  heading: Performance Bond
  text: >-
    The Supplier will {post|furnish} and maintain throughout the Term a surety bond for the Customer's
    benefit in the penal sum of $figure.
  facts:
    rule:
      host: services
      heading: Spread of Risk
      text: >-
        The penal sums of the surety bonds that $us maintains for any one customer will at no time
        exceed $share of the penal sums of all surety bonds that it maintains for customers, {that
        customer included|including that one}.
    others:
      host: minutes
      heading: Bonding Program
      text: >-
        The treasurer reported that the surety bonds maintained for customers, all of them small,
        have penal sums {totaling|adding up to} $others. They renew annually unless released, and
        no others are planned.
      proviso:
        figure: others
        effect: lowers
        text: >-
          It emerged in discussion that the total contains a batch of $total, and that $percent of the
          batch, by penal sum, expired long ago and was never renewed.
    lost:
      host: email
      heading: Bonds being released
      text: >-
        Several school districts will release their surety bonds this December. That {removes|takes}
        penal sums of $lost from the total reported to the board. Every other bond stays in place.
      proviso:
        figure: lost
        effect: nothing
        text: >-
          The county had also talked of releasing $gross and taking a new bond for $offset, but has
          dropped the idea.
