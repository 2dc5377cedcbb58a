format_version: 1
families:
  lease:
    practice_area: leases
    customer: {labels: [Tenant, Lessee], roles: [customer, tenant]}
    provider: {labels: [Landlord, Lessor], roles: [provider, landlord]}
    words:
      agreement: [Lease]
      fees: [rent]
      paid: [rent]
      years: [five, seven, ten]
    articles:
      opening:
        provisions: [lease_definitions, interpretation, precedence]
      letting:
        provisions: [demise, state_of_premises, subletting, permitted_use, quiet_enjoyment, signs, entry,
          parking_spaces, building_rules]
      upkeep:
        provisions: [repairs, alterations, utilities, casualty, surrender, hazardous_substances, compulsory_taking]
      money:
        provisions: [charges, rent_payment, late_interest, price_increase, deposit, operating_costs, billing_queries, records]
      duration:
        provisions: [initial_term, renewal, cure_period, insolvency, tenant_arrears, accrued_rights, staying_on]
      governance:
        provisions: [representatives, mortgagees, status_certificates, leasing_brokers, sale_of_building,
          legal_changes, financial_information, sustainability]
      secrecy:
        provisions: [confidentiality, confidentiality_exceptions, compelled_disclosure, publicity]
      exposure:
        provisions: [authority, lease_indemnities, building_insurance, defense_of_claims,
          liability_cap, excluded_losses, insurance, mitigation, force_majeure, compliance]
      general:
        provisions: [notices, disputes, law, entire_agreement, waiver, severability, relationship,
          third_parties, counterparts, further_assurance, cumulative_remedies, legal_costs]
routine:
  lease_definitions: {required: true}
  demise: {required: true}
  repairs: {required: true}
  permitted_use: {required: true}
  quiet_enjoyment: {required: true}
  entry: {required: true}
  alterations: {required: true}
  utilities: {required: true}
  casualty: {required: true}
  surrender: {required: true}
  operating_costs: {required: true}
  state_of_premises: {required: true}
  building_insurance: {required: true}
  lease_indemnities: {required: true}
  tenant_arrears: {required: true}
  mortgagees: {required: true}
