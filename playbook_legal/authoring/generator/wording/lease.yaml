format_version: 1
families:
  lease:
    practice_area: leases
    customer: {labels: [Tenant, Lessee], roles: [customer, tenant]}
    provider: {labels: [Landlord, Lessor], roles: [provider, landlord]}
    words:
      agreement: [Lease]
      fees: [rental charges]
    articles:
      opening:
        provisions: [lease_definitions, interpretation, precedence, affiliates]
      letting:
        provisions: [demise, subletting, permitted_use, quiet_enjoyment, signs, entry]
      upkeep:
        provisions: [repairs, alterations, utilities, casualty, surrender]
      money:
        provisions: [charges, payment, late_interest, price_increase, deposit, operating_costs, billing_queries, records]
      duration:
        provisions: [initial_term, renewal, cure_period, insolvency, customer_default, accrued_rights]
      governance:
        provisions: [representatives, review_meetings, continuity, conduct, personal_contacts,
          conflicts_of_interest, regulators, legal_changes, financial_information, sustainability]
      secrecy:
        provisions: [confidentiality, confidentiality_exceptions, compelled_disclosure, return_of_papers,
          injunctions, publicity]
      exposure:
        provisions: [authority, liability_cap, insurance, mitigation, force_majeure, compliance]
      general:
        provisions: [notices, disputes, law, entire_agreement, waiver, severability, relationship,
          third_parties, counterparts, further_assurance, cumulative_remedies, legal_costs]
routine:
  lease_definitions: {required: true}
  demise: {required: true}
  repairs: {required: true}
