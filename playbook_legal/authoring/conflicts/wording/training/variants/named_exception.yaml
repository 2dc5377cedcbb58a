- id: till_data
  article: confidence
  scope: product
  severity: high
  unit: name
  heading: Till data
  text: >-
    The Customer shall send the Supplier its till data for $product each month. Despite any other clause, the Supplier
    shall not {disclose|pass} that data to anyone other than $figure.
  facts:
    duty:
      host: licence
      heading: "{Checking royalties|Verification}"
      text: >-
        $us shall pass all till data for $product that it receives from any customer, {unaltered|in full}, to the
        royalty auditor for the time being. At the date of this licence that is $former.
    change:
      host: email
      heading: "{New royalty auditor|Change of firm}"
      text: >-
        $name has replaced $former as royalty auditor for $product, so till data goes to the new firm {from now on|with
        immediate effect}. The two are unconnected.
- id: cage_keys
  article: storage
  scope: site
  severity: high
  unit: name
  heading: Secure cage
  text: >-
    The Supplier shall keep a locked cage at $site for the Customer's {printed tokens|prize vouchers}. Despite any other
    clause, it shall not give a key to anyone outside its own staff other than $figure.
  facts:
    duty:
      host: lease
      heading: "{Emergency access|Keyholding}"
      text: >-
        $us shall give a key to every locked cage or room at $site to whoever is the managing agent of $party {from time
        to time|for the time being}, at present $former.
    change:
      host: site_report
      heading: "{Estate management|Landlord's agent}"
      text: >-
        The landlord has appointed $name as managing agent for $site in place of $former, {an unrelated firm|which has
        no further part}. It is now the holder of keys to locked cages and rooms.
- id: retained_samples
  article: confidence
  scope: product
  severity: high
  unit: name
  heading: Retained samples
  text: >-
    The Supplier shall retain samples of each lot of $product made for the Customer. Despite any other clause, it shall
    not {release|hand over} any of them to a third party other than $figure.
  facts:
    duty:
      host: insurance
      heading: "{Independent testing|Contamination cover}"
      text: >-
        $us shall release one of the retained samples of every lot of $product, whoever it was made for, to the analyst
        nominated by $party {from time to time|for the time being}. The analyst is at present $former.
    change:
      host: minutes
      heading: "{Insurer's analyst|Testing arrangements}"
      text: >-
        The board {noted|was told} that the insurer had nominated $name in place of $former as the analyst for retained
        samples of $product.
