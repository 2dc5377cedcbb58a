- id: consignment_stock
  article: storage
  scope: company
  severity: high
  unit: money
  size: [100000, 400000]
  step: 5000
  heading: Consignment stock
  text: >-
    Throughout the Term the Supplier shall keep consignment stock worth $figure, at cost, {on the Customer's premises|in
    the Customer's depots}.
  facts:
    rule:
      host: facility
      heading: "{Goods held by others|Spread of security}"
      text: >-
        No one customer shall at any time hold more than $share, at cost, of all the consignment stock of $us, {that
        customer's own holding included|counting that customer's holding in the whole}.
    others:
      host: minutes
      heading: "{Inventory with stockists|Working capital}"
      text: >-
        Consignment stock with existing customers is kept at a {constant|fixed} $others in all, at cost. It is spread
        thinly over many small accounts.
      proviso:
        figure: others
        effect: lowers
        text: >-
          The auditors then showed that the stock of $count shops, worth $each apiece, had been added into that total
          twice.
    lost:
      host: email
      heading: "{Stock coming home|Accounts moving to firm sale}"
      text: >-
        Several accounts give up consignment stock {this November|in early December}, which takes $lost at cost off the
        total for good. The rest stays as it is, and nothing replaces it.
      proviso:
        figure: lost
        effect: nothing
        text: >-
          Don't be misled by the credit notes for $one and $other: they belong to last year's accounts and move no
          stock.
- id: contract_packing
  article: packaging
  scope: site
  severity: high
  unit: tonnes
  size: [300, 1200]
  step: 10
  heading: Contract packing
  text: >-
    In each calendar year the Supplier shall carry out contract packing of $figure of the Customer's own {dry
    goods|loose goods} at $site.
  facts:
    rule:
      host: grant
      heading: "{Breadth of benefit|Dependence on one firm}"
      text: >-
        No one customer shall account for more than $share, by weight, of all contract packing done at $site in a
        calendar year, its own {being included in the whole|share forming part of the total}.
    others:
      host: site_report
      heading: "{Work for others|Third-party tonnage}"
      text: >-
        Contract packing at $site for existing customers runs at $others a year in all. They are {numerous and all
        small|many, and none is large}.
      proviso:
        figure: others
        effect: raises
        text: >-
          That is the day shift's record; the night shift, which keeps its own book, packs $amount a year for the same
          firms.
    lost:
      host: email
      heading: "{Small accounts leaving|Notices received}"
      text: >-
        A group of small firms will stop using $site for contract packing before this year is out. That is $lost a year
        gone, {with nothing to replace it|and we shall not replace it}; the others carry on unchanged.
      proviso:
        figure: lost
        effect: lowers
        text: >-
          Since I wrote that, $count of the group, at $each a year apiece, have torn up their notices and are staying
          for good.
- id: kosher_volume
  article: orders
  scope: product
  severity: medium
  unit: cases
  size: [3000, 12000]
  step: 100
  heading: Kosher range
  text: >-
    The Supplier shall sell, and the Customer shall buy, $figure of kosher-certified $product in {each|every} calendar
    year.
  facts:
    rule:
      host: minutes
      heading: "{Balance of specialist sales|Customer spread}"
      text: >-
        The board resolved that no one customer may take more than $share of all the kosher-certified $product sold in a
        calendar year, {its own purchases included|counting its own cases in the total}.
    others:
      host: product_report
      heading: "{Specialist trade|Certified lines}"
      text: >-
        Existing customers, {all of them small|mostly single shops}, buy a steady $others of kosher-certified $product a
        year between them.
      proviso:
        figure: others
        effect: nothing
        text: >-
          Mail order, at $one a year, and market stalls, at $other, were once left out of that figure but are now inside
          it.
    lost:
      host: email
      heading: "{Delicatessens delisting|Lost business}"
      text: >-
        Several shops stop buying kosher-certified $product {in November|in mid-December}, permanently. Together they
        took $lost a year. No other account will change.
      proviso:
        figure: lost
        effect: raises
        text: >-
          That only covers their counter sales; they took $amount of it a year for hampers too, and that goes with them.
