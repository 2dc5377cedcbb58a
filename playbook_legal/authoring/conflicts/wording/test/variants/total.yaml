- id: oxidizer_bunker
  article: plant
  scope: site
  severity: high
  unit: drums
  size: [60, 200]
  step: 5
  heading: Oxidizer Storage
  text: >-
    Throughout the Term the Supplier will {store|hold} $figure of the Customer's liquid oxidizer
    in the segregated bunker at $site.
  facts:
    cap:
      host: permit
      heading: Hazardous Materials
      text: >-
        No more than $cap of liquid oxidizer, regardless of who owns it, may be present at $site
        at any time, and all of it must be kept in the {segregated|detached} bunker.
    first:
      host: customer
      heading: Buyer's Materials
      text: >-
        $us will at all times keep $first of liquid oxidizer belonging to $party in the bunker at
        $site, {separately tagged|tagged with its name} and apart from anyone else's.
    second:
      host: supplier
      heading: Forward Stock
      text: >-
        As a depot for its own trade, $party will continuously store $second of liquid oxidizer at
        $site. $us {may not draw on|has no right to use} that stock and will make room for it.
    third:
      host: site_report
      heading: Bunker Inventory
      text: >-
        For sanitizing its own lines $site holds a constant $third of liquid oxidizer in the bunker.
        That count {leaves out|does not include} anything stored for others.
- id: standby_credit
  article: price
  scope: company
  severity: high
  unit: money
  size: [200000, 600000]
  step: 10000
  heading: Standby Letter of Credit
  text: >-
    As security for its performance, the Supplier will keep in force throughout the Term a standby
    letter of credit in the Customer's favor with a face amount of $figure, {issued by a domestic
    bank|payable at sight}.
  facts:
    cap:
      host: facility
      heading: Contingent Obligations
      text: >-
        The combined face amount of all standby letters of credit outstanding for the account of
        $us, from any issuer, will not exceed $cap at any time. Surety bonds are {not counted|disregarded}
        for this purpose.
    first:
      host: supplier
      heading: Payment Security
      text: >-
        For as long as this agreement continues, $us will {maintain|keep outstanding} a standby letter
        of credit for $first naming $party as beneficiary.
    second:
      host: services
      heading: Assurance of Fees
      text: >-
        $party will hold a standby letter of credit, procured by $us in the face amount of $second,
        which must be renewed {without reduction|in full} until this agreement expires.
    third:
      host: minutes
      heading: Workers' Compensation
      text: >-
        The treasurer {reported|confirmed} that a standby letter of credit for $third has been posted
        with the state to back our self-insured claims, and that it must stay in place indefinitely.
- id: free_sachets
  article: support
  scope: product
  severity: high
  unit: sachets
  size: [20000, 60000]
  step: 1000
  heading: Trial Sachets
  text: >-
    In each calendar year the Supplier will {furnish|provide} $figure of $product free of charge
    for the Customer to hand out to shoppers as trial samples.
  facts:
    cap:
      host: licence
      heading: Royalty-Free Distribution
      text: >-
        $us will not give away more than $cap of $product as free trial samples in a calendar year,
        counting {everything|all that is} distributed directly or through others.
    first:
      host: customer
      heading: Sampling Support
      text: >-
        $party will receive $first of $product, free, in every calendar year, for use as trial samples
        at its {checkout counters|store openings}.
    second:
      host: services
      heading: Mail Campaigns
      text: >-
        Every calendar year $us will hand $party $second of $product, which $party will mail to {households|new
        homeowners} as free trial samples.
    third:
      host: minutes
      heading: Marketing Program
      text: >-
        The directors {approved|adopted} a permanent program under which our website sends out $third
        of $product a year as free trial samples, in addition to any furnished under contract.
