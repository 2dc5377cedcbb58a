format_version: 1
families:
  development:
    practice_area: technology
    customer: {labels: [Customer, Purchaser], roles: [customer]}
    provider: {labels: [Developer, Contractor, Consultant], roles: [provider]}
    words:
      fees: [fees]
      work: [Deliverables]
    articles:
      opening:
        provisions: [development_definitions, interpretation, precedence, affiliates]
      services:
        provisions: [performance, subcontracting, project_staff, dependencies, change_control, progress_reports]
      results:
        provisions: [acceptance_tests, ownership, warranty, background_materials, open_source]
      money:
        provisions: [charges, payment, late_interest, price_increase, taxes, billing_queries, records]
      data:
        provisions: [security_program, incident_notice, data_deletion, security_testing, individual_requests]
      duration:
        provisions: [initial_term, cure_period, insolvency, customer_default, accrued_rights]
      governance:
        provisions: [representatives, review_meetings, continuity, conduct, personal_contacts,
          conflicts_of_interest, regulators, legal_changes, financial_information, sustainability]
      secrecy:
        provisions: [confidentiality, confidentiality_exceptions, compelled_disclosure, return_of_papers,
          injunctions, publicity]
      exposure:
        provisions: [authority, no_implied_terms, supplier_indemnities, defense_of_claims,
          liability_cap, excluded_losses, insurance, mitigation, force_majeure, compliance]
      general:
        provisions: [notices, change_of_control, disputes, law, entire_agreement, waiver, severability, relationship,
          third_parties, counterparts, further_assurance, cumulative_remedies, legal_costs]
routine:
  development_definitions: {required: true}
  performance: {required: true}
  acceptance_tests: {required: true}
  change_control: {required: true}
  background_materials: {required: true}
