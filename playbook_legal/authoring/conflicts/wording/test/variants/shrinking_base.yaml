- id: single_wall_tanks
  article: plant
  scope: site
  severity: medium
  unit: percent
  size: [12, 40]
  other_unit: gallons
  ratio: [800, 2500]
  heading: Single-Wall Tanks
  text: >-
    The Supplier {covenants|undertakes} that single-wall tanks will at no time during the Term make
    up more than $figure of the bulk tank capacity at $site.
  facts:
    part:
      host: site_report
      heading: Tank Farm
      text: >-
        Single-wall tanks account for $part of bulk capacity at $site. All of them passed inspection
        and will {remain in service|be kept in use} unchanged for the long term.
      proviso:
        figure: part
        effect: raises
        text: >-
          The inspector also opened two tanks that we carry as double-wall, which are not in that figure
          and are staying too. The one of $counted proved to have a single wall; the one of $ignored is
          as described.
    whole:
      host: insurance
      heading: Declared Storage
      text: >-
        $us declares that bulk tank capacity at $site, single-wall and double-wall together, is $whole
        {as of the date of this policy|at inception}.
      proviso:
        figure: whole
        effect: lowers
        text: >-
          The declared figure reckons on $total for the north row, but $percent of that is extra
          double-wall capacity that was ordered and will never be built.
    leaving:
      host: minutes
      heading: Tank Removal
      text: >-
        The directors {voted|resolved} to remove double-wall tanks with a bulk capacity of $leaving
        from $site two years from this meeting. They will not be replaced, and capacity there is
        otherwise unchanged since it was declared to the insurer.
      proviso:
        figure: leaving
        effect: nothing
        text: >-
          An amendment to spare $gross of that capacity and scrap a different $offset instead was
          defeated.
- id: rented_kegs
  article: delivery
  scope: product
  severity: medium
  unit: percent
  size: [12, 40]
  other_unit: kegs
  ratio: [20, 60]
  heading: Keg Fleet
  text: >-
    Rented kegs will never during the Term {exceed|be more than} $figure of the Supplier's fleet
    of returnable kegs for $product.
  facts:
    part:
      host: supplier
      heading: Rental Quantity
      text: >-
        $us will rent $part from $party for its returnable fleet for $product, and will keep that
        number in service {until this agreement expires|throughout this agreement}. It will rent
        none elsewhere.
      proviso:
        figure: part
        effect: lowers
        text: >-
          Before the first delivery $us cancelled $gross of that order and then reordered $offset, and
          the number to be rented and kept in service is what results.
    whole:
      host: product_report
      heading: Container Fleet
      text: >-
        The fleet of returnable kegs for $product now numbers $whole, owned and rented {together|combined}.
        No purchases are budgeted.
      proviso:
        figure: whole
        effect: raises
        text: >-
          The count missed a trailer holding $total that we own. Of those, $percent are sound and have
          rejoined the fleet; the others were written off.
    leaving:
      host: email
      heading: Kegs aging out
      text: >-
        Next summer we must scrap $leaving from the returnable fleet for $product. All are ones that
        we own, {not rentals|none of them rented}, and they will not be replaced.
      proviso:
        figure: leaving
        effect: lowers
        text: >-
          The shop has just told me that rewelding has saved $counted on that list, which will now
          outlast any contract we sign. It tried the same on another $ignored from the list and failed.
- id: diesel_standby
  article: plant
  scope: site
  severity: medium
  unit: percent
  size: [12, 40]
  other_unit: kilowatts
  ratio: [20, 60]
  heading: Standby Generation
  text: >-
    The Supplier will {ensure|see to it} that diesel units at no time during the Term represent more
    than $figure of the standby generating capacity at $site.
  facts:
    part:
      host: services
      heading: Generator Maintenance
      text: >-
        $party will maintain the diesel units at $site, which have a standby generating capacity
        of $part in all and will {stay installed|remain in place} at that rating for the life of
        this agreement.
      proviso:
        figure: part
        effect: nothing
        text: >-
          $party keeps portable sets totaling $total at its own depot, $percent of that being diesel,
          and has not reserved any of them for $site.
    whole:
      host: site_report
      heading: Emergency Power
      text: >-
        Standby generating capacity at $site, diesel and gas together, is {currently|at present}
        $whole. Nothing is to be added.
      proviso:
        figure: whole
        effect: raises
        text: >-
          The figure comes from the old register, which still shows a gas engine of $offset that was
          scrapped, and not the gas engine of $gross that has stood in its place since spring.
    leaving:
      host: email
      heading: Gas turbine going
      text: >-
        The gas turbine at $site {will be sold|is being taken out} next fall, with no replacement.
        We will lose $leaving of standby generating capacity; the diesel units are not affected.
      proviso:
        figure: leaving
        effect: raises
        text: >-
          That is the big machine alone. The gas microturbines, rated at $total, share its fuel line,
          and $percent of their capacity goes for good when it does.
