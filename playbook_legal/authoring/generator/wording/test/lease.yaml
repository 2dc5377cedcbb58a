format_version: 1
families:
  lease:
    titles: [Office Lease, Lease Agreement, Indenture of Lease]
    recitals:
      - WHEREAS $provider has a suite available at its $state property, and $customer desires it for $use, the parties covenant as set out below.
      - Pursuant to a letter of intent, $customer is renting a suite in $state from $provider to serve as $use.
    customer: {trades: [Architects, Staffing, Partners, Marketing]}
    provider: {trades: [Land, Towers, Plaza, Investments]}
    words:
      use: [a regional headquarters, a call center, a sales office, professional offices]
    particulars:
      - "**Suite.** Suite {400|610|900}, measuring {10,200|12,000|13,500} rentable square feet."
      - "**Purpose.** Occupancy as $use."
      - "**Base rent.** Year one costs {$$372,000|$$420,000|$$468,000}, invoiced in twelve equal parts."
      - "**Garage.** {Fifteen|Twenty-five|Thirty} passes."
    articles:
      letting: {headings: [Demise and Occupancy, The Tenancy]}
      upkeep: {headings: [Condition and Upkeep, Physical Matters]}
      money: {headings: [Rent and Other Sums, Monetary Obligations]}
      governance: {headings: [Administration and Title, Ownership Matters]}
      opening: {headings: [Meanings and Reading, Introductory Provisions]}
      duration: {headings: [Life of the Contract, Commencement and Ending]}
      secrecy: {headings: [Secrecy, Proprietary Information]}
      exposure: {headings: ["Warranties, Indemnity and Liability", Assurances and Recourse]}
      general: {headings: [Standard Provisions, Final Clauses, Legal Matters]}
routine:
  lease_definitions:
    headings: [Glossary, Meaning of Terms]
    wordings:
      - '"Premises" refers to the suite that @particulars identifies, "Building" to the $state office tower housing it, and "Common Areas" to lobbies, stairs, restrooms and other shared facilities.'
      - 'Three terms recur below: the "Building" ($provider''s $state property), the "Premises" (the suite per @particulars) and the "Common Areas" (whatever is open to tenants generally).'
  demise:
    headings: [Demise, Leasing Clause]
    wordings:
      - $provider hereby demises, and $customer hereby rents, the Premises, with a right of passage over the Common Areas.
      - The Premises are hereby let to $customer, with enjoyment of the Common Areas alongside other tenants. Possession is to be tendered broom-clean on the Effective Date.
  state_of_premises:
    headings: [Delivery Condition, As-Is Acceptance]
    wordings:
      - The suite is accepted as is, except that $provider warrants the roof to be watertight and a certificate of occupancy to be in effect.
      - $provider warrants that it has received no citation against the Building that remains uncorrected. No other warranty of condition or suitability is made.
  permitted_use:
    headings: [Purpose of Occupancy, Allowed Activities]
    wordings:
      - Occupancy is limited to $use and activities incidental to it. Noise, odors and anything that would void the Building's insurance are forbidden.
      - No business but that named in @particulars may be conducted in the suite, and it must be conducted in keeping with zoning and fire codes.
  quiet_enjoyment:
    headings: [Covenant of Quiet Possession, Undisturbed Tenancy]
    wordings:
      - $provider covenants that $customer, not being in default, is to have and hold the suite peaceably for the whole term.
      - So long as rent is current, nobody deriving title from $provider may hinder or evict $customer.
  signs:
    headings: [Signage, Identification]
    wordings:
      - Suite and elevator-lobby plaques are furnished by $provider. Window displays and exterior lettering are not allowed.
      - $customer's trade name may be shown on the monument sign, in a size and typeface matching those of its neighbors.
  entry:
    headings: [Right of Access, Visits by $provider]
    wordings:
      - After a day's warning, or none when life or property is threatened, $provider's agents can come into the suite to examine, service or exhibit it.
      - $provider retains a passkey, to be used for janitorial work, emergencies and prearranged inspections only.
  parking_spaces:
    headings: [Garage, Parking Passes]
    wordings:
      - Garage passes admit one passenger vehicle each, first come, first served, and cannot be sold to outsiders.
      - Cars are left in the garage at their owners' hazard. The operator's posted regulations must be obeyed.
  building_rules:
    headings: [House Rules, Regulations]
    wordings:
      - The tenant handbook, as revised from time to time without discrimination, governs deliveries, smoking, animals and after-hours entry.
      - $customer must cause its employees to carry access cards, join in fire drills and keep the corridors clear.
  repairs:
    headings: [Upkeep, Division of Repair Duties]
    wordings:
      - Foundations, exterior walls, elevators and central plant are $provider's to mend. Carpets, partitions and lighting within the suite are $customer's.
      - $customer must keep the suite tidy and sound, and report leaks or failures promptly. Structural and mechanical repairs are performed by $provider.
  alterations:
    headings: [Improvements by $customer, Construction Work]
    wordings:
      - Anything beyond paint and carpet requires drawings approved by $provider and an insured contractor. Mechanics' liens must be bonded off at once.
      - No wall may be moved or system tapped until $provider has reviewed the design. Fixtures once installed become part of the realty.
  utilities:
    headings: [Services Furnished, Power and Climate]
    wordings:
      - Air conditioning, running water and nightly janitorial service are furnished on weekdays. Overtime cooling is billed at cost.
      - Electric current is submetered to $customer. $provider furnishes the other customary office services, and must act promptly when one fails.
  casualty:
    headings: [Destruction, Fire and Other Damage]
    wordings:
      - Rent is suspended for any portion rendered untenantable by fire or storm. $provider must restore it unless the insurance adjuster declares a total loss, whereupon the tenancy ceases.
      - Insured damage is to be repaired by $provider with dispatch, rent being equitably reduced until the suite is fit for business again.
  surrender:
    headings: [Vacating, Move-Out]
    wordings:
      - On the last day $customer must deliver up the suite empty and in good order, ordinary use and casualty aside. Items left behind are deemed abandoned.
      - Before moving out, $customer is to take away its trade fixtures and wiring and patch the resulting holes.
  hazardous_substances:
    headings: [Environmental Matters, Toxic Substances]
    wordings:
      - Toxic or flammable substances, office consumables aside, are barred from the suite. Whoever introduces one pays for its abatement.
      - $provider knows of no asbestos or mold in the Building and must abate any found, unless $customer caused it.
  compulsory_taking:
    headings: [Expropriation, Taking for Public Use]
    wordings:
      - Condemnation of a substantial portion of the suite ends the tenancy when title vests. Compensation for the realty goes to $provider, and relocation benefits to $customer.
      - After a partial expropriation, $provider is to make the remainder a usable whole, and rent is recomputed on the reduced footage.
  operating_costs:
    headings: [Expense Pass-Throughs, Additional Rent]
    wordings:
      - As additional rent, $customer contributes its ratable portion of real estate taxes, insurance premiums and upkeep, estimated monthly and trued up after year end.
      - Building expenses above those of the first calendar year are passed through by rentable footage. Debt service and depreciation are not expenses.
  tenant_arrears:
    headings: [Events of Default, Remedies of $provider]
    wordings:
      - Delinquency that outlasts a written warning is an event of default, upon which $provider can dispossess $customer by summary proceedings and relet for $customer's account.
      - Upon $customer's continued failure to honor its covenants after warning, $provider is entitled to cancel the tenancy and collect the deficiency in rent, net of reletting proceeds.
  staying_on:
    headings: [Holdover, Failure to Vacate]
    wordings:
      - A holdover is a month-to-month occupant only, at a quarter more than the rent last in effect.
      - Should $customer fail to vacate on time, it can be evicted forthwith and owes the fair value of its continued occupancy.
  mortgagees:
    headings: [Rights of Lenders, Attornment]
    wordings:
      - The tenancy is subordinate to present and future deeds of trust, on condition that each lender signs a customary non-disturbance agreement.
      - $customer agrees to attorn to any lender that succeeds to the Building, provided its possession is respected.
  status_certificates:
    headings: [Estoppel Letters, Statements for Lenders]
    wordings:
      - Whenever a refinancing or sale is pending, $customer must promptly return an estoppel letter, noting any respect in which it is inaccurate.
      - Either side can require from the other a signed acknowledgment of the tenancy's dates, current rent and known defaults.
  leasing_brokers:
    headings: [Real Estate Agents, Brokerage]
    wordings:
      - Only the listing agency took part in this transaction, and its compensation comes from $provider.
      - Whichever side engaged a real estate agent must compensate that agent and shield the other side from the agent's demands.
  sale_of_building:
    headings: [Conveyance by $provider, Transfer of the Reversion]
    wordings:
      - $provider can convey the Building at will, and the grantee then steps into its shoes for all that falls due afterward.
      - These covenants run with the land. A former owner answers only for the period of its ownership.
  lease_indemnities:
    headings: [Third-Party Claims, Hold Harmless]
    wordings:
      - $customer must hold $provider harmless from suits over accidents inside the suite. $provider must do likewise for accidents elsewhere on the property. Fault of the protected side reduces its protection.
      - If an outsider is hurt on the property through the carelessness of one side or its invitees, that side must indemnify the other against the ensuing suit.
  building_insurance:
    headings: [Hazard Coverage, Mutual Release]
    wordings:
      - All-risk coverage on the structure is carried by $provider, and on furnishings by $customer. The two release one another from insured losses and must have their carriers endorse the release.
      - $provider must maintain hazard coverage sufficient to rebuild. No carrier of either side may be subrogated against the other side.
