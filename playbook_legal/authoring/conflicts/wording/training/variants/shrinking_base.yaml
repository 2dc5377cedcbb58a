- id: fixed_term_staff
  article: quality
  scope: site
  severity: medium
  unit: percent
  size: [12, 36]
  other_unit: employees
  ratio: [2, 5]
  heading: Secure employment
  text: >-
    The Supplier shall ensure that those on fixed-term contracts {never make up|at no time make up} more than $figure of
    its employees at $site.
  facts:
    part:
      host: minutes
      heading: "{Staffing model|Types of contract}"
      text: >-
        The board {confirmed|noted} that $site has, and will continue to have, $part on fixed-term contracts, each being
        replaced on the same footing.
      proviso:
        figure: part
        effect: raises
        text: >-
          Personnel then reported that $count teams of $each, already in the headcount but listed as permanent, are
          really fixed-term too and will stay so.
    whole:
      host: site_report
      heading: "{Headcount|Payroll}"
      text: >-
        There are $whole at $site, permanent and fixed-term together. Agency workers are not counted, and no new posts
        {will be created|are to be added}, whatever work is won.
      proviso:
        figure: whole
        effect: lowers
        text: >-
          That number comes from the payroll, which wrongly puts at $site both $one from head office and $other from
          field sales, all of them permanent staff.
    leaving:
      host: email
      heading: "{Office move|Posts transferring}"
      text: >-
        Next June $leaving will leave $site for good when {their departments move|their functions go} to the new service
        centre. None is on a fixed-term contract, and they won't be replaced.
      proviso:
        figure: leaving
        effect: nothing
        text: >-
          An extra move of $amount was talked about, but that idea is dead and those posts stay.
- id: allergen_floor
  article: storage
  scope: site
  severity: medium
  unit: percent
  size: [10, 32]
  other_unit: square metres
  ratio: [15, 60]
  heading: Allergen zone
  text: >-
    The allergen zone shall {never|at no time} take up more than $figure of the floor area that the Supplier occupies in
    the ingredients shed at $site.
  facts:
    part:
      host: site_report
      heading: "{Segregation|Walled area}"
      text: >-
        The allergen zone in the ingredients shed at $site has a floor area of $part. It is walled in, and {cannot be
        made smaller|its size cannot be altered}.
      proviso:
        figure: part
        effect: nothing
        text: >-
          The lobby, of $one, and the sieving booth, of $other, are sometimes quoted apart, though both were measured in
          with the rest.
    whole:
      host: lease
      heading: "{Measurements|Extent of the shed}"
      text: >-
        The floor area let to $us in the ingredients shed at $site, {any allergen zone included|including any allergen
        zone}, is agreed to be $whole.
      proviso:
        figure: whole
        effect: raises
        text: >-
          That measurement stops at the old end wall; beyond it the shed has $count bays of $each, which are also let to
          and occupied by $us.
    leaving:
      host: email
      heading: "{Handing back a bay|Landlord's works}"
      text: >-
        We and the landlord have both signed: next July we give up $leaving of floor area in the ingredients shed at
        $site, permanently. {None of it is in|It is all outside} the allergen zone.
      proviso:
        figure: leaving
        effect: lowers
        text: >-
          A rider, signed as well, lets us keep $amount of that space after all, for as long as the lease runs.
- id: overseas_growers
  article: quality
  scope: product
  severity: medium
  unit: percent
  size: [12, 40]
  other_unit: hectares
  ratio: [4, 20]
  heading: Home-grown crops
  text: >-
    The Supplier shall ensure that overseas farms {never account|at no time account} for more than $figure of the land
    contracted to grow crops for $product.
  facts:
    part:
      host: minutes
      heading: "{Sourcing|Growers abroad}"
      text: >-
        The board noted that overseas farms provide $part of the land contracted to grow crops for $product, and that
        this area {is fixed for the next decade|will not change for ten years}.
      proviso:
        figure: part
        effect: lowers
        text: >-
          It was then pointed out that $amount of that figure, though farmed by a foreign company, lies in the home
          country.
    whole:
      host: product_report
      heading: "{Grower base|Acreage}"
      text: >-
        The land contracted to grow crops for $product comes to $whole, at home and overseas together. It will yield far
        more than we need whatever happens, and {none will be added|we shall take on no more}.
      proviso:
        figure: whole
        effect: nothing
        text: >-
          Our growers also have $count blocks of $each under crops for other buyers, which we were right not to count.
    leaving:
      host: email
      heading: "{Growers retiring|Estate sold}"
      text: >-
        After next year's harvest we lose $leaving of the land contracted to grow crops for $product. It is all home
        land, none overseas, and it {won't|will not} be replaced.
      proviso:
        figure: leaving
        effect: raises
        text: >-
          Two more home farms under the same contracts, of $one and $other, which we thought we had saved, are going
          then too, with nothing in their place.
