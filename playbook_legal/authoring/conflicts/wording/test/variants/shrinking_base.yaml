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
    whole:
      host: insurance
      heading: Declared Storage
      text: >-
        $us declares that bulk tank capacity at $site, single-wall and double-wall together, is $whole
        {as of the date of this policy|at inception}.
    leaving:
      host: minutes
      heading: Tank Removal
      text: >-
        The directors {voted|resolved} to remove double-wall tanks with a bulk capacity of $leaving
        from $site two years from this meeting. They will not be replaced, and capacity there is
        otherwise unchanged since it was declared to the insurer.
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
    whole:
      host: product_report
      heading: Container Fleet
      text: >-
        The fleet of returnable kegs for $product now numbers $whole, owned and rented {together|combined}.
        No purchases are budgeted.
    leaving:
      host: email
      heading: Kegs aging out
      text: >-
        Next summer we must scrap $leaving from the returnable fleet for $product. All are ones that
        we own, {not rentals|none of them rented}, and they will not be replaced.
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
    whole:
      host: site_report
      heading: Emergency Power
      text: >-
        Standby generating capacity at $site, diesel and gas together, is {currently|at present}
        $whole. Nothing is to be added.
    leaving:
      host: email
      heading: Gas turbine going
      text: >-
        The gas turbine at $site {will be sold|is being taken out} next fall, with no replacement.
        We will lose $leaving of standby generating capacity; the diesel units are not affected.
