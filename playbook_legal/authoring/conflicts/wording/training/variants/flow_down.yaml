- id: export_shelf_life
  article: quality
  scope: product
  severity: high
  unit: days
  size: [90, 300]
  step: 5
  bound: ceiling
  heading: Shelf life for export
  text: >-
    The Supplier guarantees that each export consignment of $product {will have|shall have}, on delivery, a remaining
    shelf life of at least $figure.
  facts:
    limit:
      host: licence
      heading: "{Keeping qualities|Claims about durability}"
      text: >-
        {Because the recipe is not proved for long sea journeys|To protect the good name of the recipe abroad}, $us
        shall not guarantee to any buyer that $product meant for export will have a remaining life of more than $limit
        when it is delivered, whatever date is printed on the pack.
      proviso:
        figure: limit
        effect: raises
        text: >-
          In recognition of the foil seal, which all export packs shall carry, a guarantee may run $amount past that
          period.
- id: audit_notice
  article: quality
  scope: site
  severity: high
  unit: days
  size: [14, 45]
  bound: floor
  heading: Hygiene audits
  text: >-
    The Customer may enter $site to carry out a hygiene audit on giving notice of $figure, and the Supplier shall {admit
    its auditors|let its auditors in} when that notice runs out.
  facts:
    limit:
      host: lease
      heading: "{Rights given to others|Outside inspectors}"
      text: >-
        $us shall not {grant|give} any customer a right to enter $site for an audit, of whatever kind, unless the
        customer must first give notice of at least $limit. {This allows $party to arrange an escort.|The purpose is to
        let $party warn its other tenants.}
      proviso:
        figure: limit
        effect: raises
        text: >-
          That period starts to run only after $count successive vetting stages of $each, and the customer's notice must
          be long enough to cover them too.
- id: recall_costs
  article: risk
  scope: company
  severity: high
  unit: money
  size: [200000, 900000]
  step: 10000
  bound: ceiling
  heading: Costs of a recall
  text: >-
    If any Products are recalled, the Supplier shall {reimburse|repay} the Customer's costs of the recall, up to $figure
    for each recall.
  facts:
    limit:
      host: insurance
      heading: "{Liability assumed by contract|Promises to the trade}"
      text: >-
        It is a condition of this policy that $us does not agree with any customer to bear more than $limit of that
        customer's costs of any one recall. The condition applies {whether or not a claim is made|even if $us would pay
        the excess itself}.
      proviso:
        figure: limit
        effect: lowers
        text: >-
          In return for the premium saved, $us surrenders two layers of that sum, of $one and $other, and may promise a
          customer only what remains.
