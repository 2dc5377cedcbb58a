- id: tank_car_dwell
  article: delivery
  scope: site
  severity: high
  unit: days
  size: [15, 40]
  bound: ceiling
  heading: Tank Cars
  text: >-
    The Customer may leave each of its tank cars standing on the siding at $site for up to $figure
    after arrival, {free of charge|without charge}.
  facts:
    limit:
      host: services
      heading: Private Equipment
      text: >-
        $party maintains the siding at $site. $us will not permit any tank car of a customer to stand
        on that siding for more than $limit after its arrival, {loaded or empty|whether or not it
        has been unloaded}.
      proviso:
        figure: limit
        effect: nothing
        text: >-
          The public tariff of $party allows a grace of $counted for winter weather and $ignored for
          holidays; this agreement is outside that tariff and allows neither.
    change:
      host: variation
      heading: Amendment
      text: >-
        The longest that a customer's tank car may stand on the siding at $site under the $varied
        {is changed to|becomes} $changed after arrival, for the remainder of that agreement.
      proviso:
        figure: changed
        effect: lowers
        text: >-
          The last $gross of that new period will be a clearance window, during which the car must
          already be off the siding, though $party waives $offset of the window in every case.
- id: custom_color_lot
  article: orders
  scope: product
  severity: high
  unit: gallons
  size: [300, 900]
  step: 10
  bound: floor
  heading: Custom Colors
  text: >-
    The Supplier will accept every order for a custom-color lot of $product that is for $figure or
    more, and will blend {that|each such} lot separately in the quantity ordered.
  facts:
    limit:
      host: supplier
      heading: Use of Colorants
      text: >-
        Because its dispersions {cannot be dosed accurately|are unreliable} in small vessels, $party
        requires, and $us agrees, that $us will neither blend nor offer a custom-color lot of $product
        smaller than $limit.
      proviso:
        figure: limit
        effect: nothing
        text: >-
          The vessel is rinsed between lots with $total of water, $percent of it recycled, which is no
          part of any lot.
    change:
      host: variation
      heading: Amendment
      text: >-
        For the rest of the term of the $varied, the smallest custom-color lot of $product that $us
        may blend or offer {will be|is restated as} $changed.
      proviso:
        figure: changed
        effect: raises
        text: >-
          That quantity is before line loss. No lot may be blended or offered unless it is larger still
          by at least $percent of the $total that the transfer line holds.
- id: overstock_returns
  article: warranty
  scope: product
  severity: high
  unit: percent
  size: [12, 30]
  bound: ceiling
  heading: Seasonal Overstock
  text: >-
    At the close of each calendar year the Customer may return unopened overstock of $product for
    {full credit|credit at the invoiced price}, up to $figure of the units of it that the Customer
    bought in that year.
  facts:
    limit:
      host: customer
      heading: Terms Given to the Trade
      text: >-
        $us will not grant any other buyer a right to return overstock of $product exceeding $limit
        of the units of it which that buyer bought in the calendar year. Defective goods are {not
        overstock|outside this covenant}.
    change:
      host: variation
      heading: Amendment
      text: >-
        The greatest share of its yearly units of $product that another buyer may be allowed to return
        as overstock, as {fixed|stated} in the $varied, is from now on $changed.
