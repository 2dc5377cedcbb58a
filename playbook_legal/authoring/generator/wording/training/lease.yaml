format_version: 1
families:
  lease:
    titles: [Commercial Lease, Lease of Business Premises, Building Lease]
    recitals:
      - $provider owns a building in $state, and $customer wishes to occupy part of it as $use. The parties agree as follows.
      - $customer has inspected space in $provider's building in $state and has found it suitable as $use. It takes that space on these terms.
    customer: {trades: [Design, Media, Associates, Advisory]}
    provider: {trades: [Properties, Estates, Realty, Holdings]}
    words:
      use: [offices, a design studio, a training center]
    particulars:
      - "**Premises.** About {8,400|9,500|11,200} square feet on the {ground|second|third} floor of the Building."
      - "**Use.** The Premises are leased for use as $use."
      - "**Rent.** {$$288,000|$$336,000|$$396,000} for the first year, billed monthly in advance."
      - "**Parking.** {Eight|Twelve|Twenty} unreserved spaces."
    articles:
      opening: {headings: [Definitions and Interpretation, Preliminary Matters]}
      letting: {headings: [The Premises, Occupation]}
      upkeep: {headings: [Care of the Premises, Repairs and Services]}
      money: {headings: [Rent, Financial Terms]}
      duration: {headings: [Term and Termination, Duration]}
      governance: {headings: [Management and Financing, Dealings Between the Parties]}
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
    headings: [Lease of Premises, Grant of Possession]
    wordings:
      - $provider leases the Premises to $customer for the term stated in @initial_term, together with the shared use of the Common Areas.
      - $customer takes the Premises from $provider and may use the Common Areas and the parking in @particulars. $provider $shall hand over the Premises vacant and clean.
  permitted_use:
    headings: [Use, Permitted Use]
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
  state_of_premises:
    headings: [Condition of the Premises, Warranty of Condition]
    wordings:
      - $provider warrants that, on the Effective Date, the Premises comply with building codes and their systems are in working order. In other respects $customer takes them as they are.
      - $provider warrants that it holds title to the Building and that zoning allows the use in @particulars. $customer has inspected the Premises and relies on no other statement about them.
  lease_indemnities:
    headings: [Indemnities, Indemnification]
    wordings:
      - $customer $shall indemnify $provider against third-party claims for injury or damage in the Premises, and $provider $shall indemnify $customer against those that arise in the Common Areas. Neither answers for the other's negligence.
      - Each party $shall defend and indemnify the other against claims for bodily injury or property damage at the Building, to the extent that its own negligence or that of its contractors caused them.
  building_insurance:
    headings: [Property Insurance, Waiver of Subrogation]
    wordings:
      - $provider $shall insure the Building, and $customer its own contents, for replacement cost. Each waives its insurer's right of subrogation against the other.
      - $provider $shall keep the Building insured against fire and the usual perils. Neither party $shall claim from the other for damage that its own property policy covers.
  tenant_arrears:
    headings: [Default by $customer, Re-Entry]
    wordings:
      - If rent stays unpaid after a written demand, or $customer persists in another serious default, $provider may end this $agreement, retake the Premises by lawful process and recover its loss. It $shall try to find a new occupant.
      - $customer is in default if it abandons the Premises or ignores a written demand for arrears. $provider may then recover possession through the courts, together with the rent that it loses.
  mortgagees:
    headings: [Subordination, Mortgages]
    wordings:
      - This $agreement ranks behind any mortgage of the Building whose holder agrees not to disturb $customer while it performs. $customer $shall recognize a buyer at foreclosure as its landlord.
      - On request $customer $shall subordinate this $agreement to a lender's mortgage, in exchange for the lender's written promise to honor it after a foreclosure.
  status_certificates:
    headings: [Estoppel Certificates, Confirmation of Status]
    wordings:
      - On reasonable request, each party $shall certify to the other's lender or buyer that this $agreement is in force, the date up to which rent has been paid, and any default of which it knows. The recipient may rely on the certificate.
      - $customer $shall promptly sign an accurate statement of the rent, the term and any claims that it has, when $provider needs one to sell or finance the Building. $provider $shall give a like statement to $customer's lenders.
  leasing_brokers:
    headings: [Brokers, Commissions]
    wordings:
      - Each party confirms that it has dealt with no broker other than $provider's leasing agent, whose commission $provider bears. A party whose confirmation is untrue answers for any other commission that is claimed.
      - $provider $shall settle the commission of the agents who introduced the parties, under its separate contract with them. $customer has promised nothing to any other finder.
  sale_of_building:
    headings: [Sale of the Building, Successor Owners]
    wordings:
      - A buyer of the Building takes it subject to this $agreement. $provider is released from later obligations once the buyer has assumed them in writing and has received any security that $provider holds.
      - This $agreement binds each later owner of the Building. Until $customer is told in writing of a new owner, it may go on dealing with $provider.
  parking_spaces:
    headings: [Parking, Vehicles]
    wordings:
      - The spaces in @particulars are for the cars of $customer's staff and visitors. $provider may rearrange the lot, or close part of it for repair, so long as their number is not reduced.
      - $customer $shall not store vehicles overnight or obstruct the loading area. $provider may issue permits, and may tow a vehicle that blocks a fire lane.
  building_rules:
    headings: [Building Rules, Security and Hours]
    wordings:
      - $customer has access to the Premises at all hours, subject to the Building's security procedures. Furniture and freight must be moved by the service elevator at times booked with the manager.
      - $provider may make reasonable rules for the safety and good order of the Building. They bind $customer once it has a copy, and yield to this $agreement if the two differ.
  hazardous_substances:
    headings: [Hazardous Materials, Contamination]
    wordings:
      - $customer $shall clean up any hazardous material that it releases at the Building. Contamination that was there before the Effective Date is for $provider to remove at its own cost.
      - Neither party $shall bring a regulated substance into the Building except in ordinary quantities and as the law allows. Each $shall tell the other at once of a spill or an official inquiry.
  compulsory_taking:
    headings: [Condemnation, Eminent Domain]
    wordings:
      - If a public authority takes the whole of the Premises, this $agreement ends on the day of the taking. If it takes part, rent falls in proportion. The award is $provider's, but $customer may claim its moving costs.
      - A taking that leaves the Premises unfit for $customer's use brings this $agreement to an end. Each party may pursue its own claim against the authority.
  staying_on:
    headings: [Holding Over, Occupation After the Term]
    wordings:
      - If $customer stays after this $agreement has ended, it does so at sufferance and owes one and a half times the last rent for each day that it remains.
      - Occupation after the term has ended creates no new tenancy. $customer $shall make good what $provider loses because an incoming occupant is kept out.
