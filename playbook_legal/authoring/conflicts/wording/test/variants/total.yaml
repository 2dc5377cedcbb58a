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
      proviso:
        figure: cap
        effect: lowers
        text: >-
          That quantity presumes full use of the upper tier, which is rated for $total. The fire marshal
          has permanently closed $percent of the tier, and the quantity allowed follows drum for drum.
    first:
      host: customer
      heading: Buyer's Materials
      text: >-
        $us will at all times keep $first of liquid oxidizer belonging to $party in the bunker at
        $site, {separately tagged|tagged with its name} and apart from anyone else's.
      proviso:
        figure: first
        effect: raises
        text: >-
          $party is closing its own shed, and the $gross held there, other than $offset to be sold off,
          will join that stock for the life of this agreement.
    second:
      host: supplier
      heading: Forward Stock
      text: >-
        As a depot for its own trade, $party will continuously store $second of liquid oxidizer at
        $site. $us {may not draw on|has no right to use} that stock and will make room for it.
      proviso:
        figure: second
        effect: nothing
        text: >-
          $party keeps an additional $total at its own terminal, $percent of them earmarked for this
          region, and will ship those direct without their entering $site.
    third:
      host: site_report
      heading: Bunker Inventory
      text: >-
        For sanitizing its own lines $site holds a constant $third of liquid oxidizer in the bunker.
        That count {leaves out|does not include} anything stored for others.
      proviso:
        figure: third
        effect: lowers
        text: >-
          It was taken from the labels, though. Of those counted, $ignored awaiting assay are oxidizer like the
          rest, while $counted in fact hold only rinse water, as they always will.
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
      proviso:
        figure: cap
        effect: raises
        text: >-
          $us has pledged a deposit of $total until this agreement expires, and letters with a face
          amount equal to $percent of the deposit do not count toward that ceiling.
    first:
      host: supplier
      heading: Payment Security
      text: >-
        For as long as this agreement continues, $us will {maintain|keep outstanding} a standby letter
        of credit for $first naming $party as beneficiary.
      proviso:
        figure: first
        effect: lowers
        text: >-
          $us having prepaid $total on signing, $party permanently excuses it from a part of that face
          amount equal to $percent of the prepayment.
    second:
      host: services
      heading: Assurance of Fees
      text: >-
        $party will hold a standby letter of credit, procured by $us in the face amount of $second,
        which must be renewed {without reduction|in full} until this agreement expires.
      proviso:
        figure: second
        effect: nothing
        text: >-
          The letter replaces a cash deposit of $counted and a personal guaranty of $ignored, both of
          which are cancelled.
    third:
      host: minutes
      heading: Workers' Compensation
      text: >-
        The treasurer {reported|confirmed} that a standby letter of credit for $third has been posted
        with the state to back our self-insured claims, and that it must stay in place indefinitely.
      proviso:
        figure: third
        effect: raises
        text: >-
          The state has since called for $ignored in cash and for $counted more on the face of that
          letter, and both demands have been met on the same lasting terms.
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
      proviso:
        figure: cap
        effect: raises
        text: >-
          Every year $party will also make over to $us its own unused quota of $gross, holding back
          $offset, and $us may give the balance away too.
    first:
      host: customer
      heading: Sampling Support
      text: >-
        $party will receive $first of $product, free, in every calendar year, for use as trial samples
        at its {checkout counters|store openings}.
      proviso:
        figure: first
        effect: lowers
        text: >-
          $party has a standing paid order for $total a year, and in return for a discount on it gives
          up, from its free quantity, a number equal to $percent of that order.
    second:
      host: services
      heading: Mail Campaigns
      text: >-
        Every calendar year $us will hand $party $second of $product, which $party will mail to {households|new
        homeowners} as free trial samples.
      proviso:
        figure: second
        effect: raises
        text: >-
          A yearly mailing to renters takes $total besides. Of those, $percent will be $product, handed
          over by $us on the same footing, and the rest other makers' goods.
    third:
      host: minutes
      heading: Marketing Program
      text: >-
        The directors {approved|adopted} a permanent program under which our website sends out $third
        of $product a year as free trial samples, in addition to any furnished under contract.
      proviso:
        figure: third
        effect: nothing
        text: >-
          A pilot that sent out an extra $total, $percent of them to students, ended last year and will
          not be repeated.
