format_version: 1
families:
  lease:
    titles: [Commercial Lease, Lease of Business Premises, Building Lease]
    recitals:
      - $provider owns a building in $state, and $customer wishes to occupy part of it as $use. The parties agree as follows.
      - $customer has inspected space in $provider's building in $state and has found it suitable as $use. It takes that space on these terms.
    customer: {trades: [Design, Dental, Outfitters, Advisory]}
    provider: {trades: [Properties, Estates, Realty, Holdings]}
    words:
      use: [offices, a showroom, a design studio, a training center]
    particulars:
      - "**Premises.** About {4,200|6,800|9,500|14,000} square feet on the {ground|second|third} floor of the Building."
      - "**Use.** The Premises are let as $use."
      - "**Rent.** $price for the first year, billed monthly. A reference to fees is to rent."
      - "**Parking.** {Eight|Twelve|Twenty} unreserved spaces."
    articles:
      opening: {headings: [Definitions and Interpretation, Preliminary Matters]}
      letting: {headings: [The Premises, Occupation]}
      upkeep: {headings: [Care of the Premises, Repairs and Services]}
      money: {headings: [Rent, Financial Terms]}
      duration: {headings: [Term and Termination, Duration]}
      governance: {headings: [Working Together, Management of the Relationship]}
      secrecy: {headings: [Confidential Matters, Information and Publicity]}
      exposure: {headings: [Responsibility, Allocation of Risk]}
      general: {headings: [General, Miscellaneous, Other Provisions]}
routine:
  lease_definitions:
    headings: [Definitions, Defined Terms]
    wordings:
      - The "Building" is $provider's property in $state. The "Premises" are the part of it described in @particulars. The "Common Areas" are the entrances, corridors, elevators and grounds that its occupants share.
      - In this $agreement, "Premises" means the space shown in @particulars; "Building" means the structure that contains it; and "Common Areas" means the parts that $provider sets aside for all occupants.
  demise:
    headings: [Letting, Grant of Possession]
    wordings:
      - $provider leases the Premises to $customer for the term stated in @initial_term, together with the shared use of the Common Areas.
      - $customer takes the Premises from $provider and may use the Common Areas and the parking in @particulars. $provider $shall hand over the Premises vacant and clean.
  permitted_use:
    headings: [Use, Conduct]
    wordings:
      - $customer $shall use the Premises only as $use. It $shall not cause a nuisance, overload the floors or keep hazardous substances other than ordinary cleaning supplies.
      - The Premises are for the use stated in @particulars. $customer $shall observe the reasonable rules that $provider applies evenly to all occupants of the Building.
  quiet_enjoyment:
    headings: [Quiet Enjoyment, Peaceful Possession]
    wordings:
      - While $customer performs its obligations, it may occupy the Premises without disturbance from $provider or anyone who claims through $provider.
      - $provider $shall not interfere with $customer's lawful occupation, and $shall ask any mortgagee of the Building to recognize this $agreement.
  signs:
    headings: [Signs, Directory]
    wordings:
      - $provider $shall list $customer in the lobby directory. $customer may put its name at the entrance to the Premises in the Building's standard style.
      - Any sign that can be seen from outside must follow the Building's design guide, and $customer $shall remove it on leaving.
  entry:
    headings: [Entry, Access for Inspection]
    wordings:
      - $provider may enter by appointment to inspect, to repair or to show the Premises to lenders, and at any hour in an emergency. It $shall cause as little disruption as it can.
      - $customer $shall admit $provider's workers at reasonable times for the purposes of @repairs, and may have someone accompany them.
  repairs:
    headings: [Repairs, Maintenance]
    wordings:
      - $provider $shall keep the roof, structure, main systems and Common Areas in good repair. $customer $shall look after the interior of the Premises, fair wear excepted.
      - $customer is responsible for the finishes and fittings inside the Premises and for damage that its visitors cause. The rest of the Building is for $provider to maintain.
  alterations:
    headings: [Alterations, Fitting Out]
    wordings:
      - $customer may decorate and install furniture and cabling. Structural work needs plans that $provider has passed, and $customer $shall keep the Building free of contractors' liens.
      - Work on the Premises must be done by licensed trades under the necessary permits. $provider $shall say, when it sees the plans, whether the work is to be removed at the end.
  utilities:
    headings: [Utilities, Building Services]
    wordings:
      - $provider $shall supply water, heating, cooling and elevator service during business hours. $customer arranges its own telecommunications and bears the cost of metered electricity.
      - $provider $shall clean and light the Common Areas and remove ordinary waste. It $shall work diligently to restore any service that is interrupted.
  casualty:
    headings: [Damage by Fire, Casualty]
    wordings:
      - If fire or another casualty makes the Premises unusable, rent abates in proportion until $provider has restored them. If the Building is destroyed, this $agreement ends.
      - After a casualty $provider $shall obtain an architect's estimate and rebuild with reasonable speed. $customer owes nothing for space that it cannot use in the meantime.
  surrender:
    headings: [Surrender, Leaving the Premises]
    wordings:
      - At the end of the term $customer $shall remove its belongings, return all keys and leave the Premises in the condition that @repairs requires.
      - The parties $shall walk through the Premises together before $customer leaves, and record any work that remains to be done under @upkeep.
  operating_costs:
    headings: [Operating Costs, Service Charge]
    wordings:
      - $customer bears a share of the Building's running costs and property taxes in proportion to its floor area. Capital works, financing costs and leasing commissions are left out.
      - $provider $shall give a yearly account of what it cost to run the Building, and $shall bill or credit $customer's share by floor area.
