format_version: 1
families:
  subscription:
    practice_area: technology
    customer: {labels: [Customer, Subscriber], roles: [customer]}
    provider: {labels: [Provider, Vendor], roles: [provider]}
    words:
      fees: [fees, subscription fees]
    articles:
      opening:
        provisions: [subscription_definitions, interpretation, precedence, affiliates]
      service:
        provisions: [access, uptime, acceptable_use, credentials, support, maintenance, service_changes, platform_rights]
      money:
        provisions: [charges, payment, late_interest, price_increase, taxes, billing_queries, records]
      data:
        provisions: [security_program, incident_notice, data_training, data_deletion, subcontracting,
          security_testing, individual_requests, data_export]
      duration:
        provisions: [initial_term, renewal, cure_period, insolvency, customer_default, accrued_rights]
      governance:
        provisions: [representatives, review_meetings, continuity, conduct, personal_contacts,
          conflicts_of_interest, regulators, legal_changes, financial_information, sustainability]
      secrecy:
        provisions: [confidentiality, confidentiality_exceptions, compelled_disclosure, return_of_papers,
          injunctions, publicity]
      exposure:
        provisions: [authority, service_assurance, no_implied_terms, supplier_indemnities, defense_of_claims,
          liability_cap, excluded_losses, insurance, mitigation, force_majeure, compliance]
      general:
        provisions: [notices, change_of_control, disputes, law, entire_agreement, waiver, severability, relationship,
          third_parties, counterparts, further_assurance, cumulative_remedies, legal_costs]
routine:
  subscription_definitions: {required: true}
  access: {required: true}
  service_assurance: {required: true}
  acceptable_use: {required: true}
  support: {required: true}
  platform_rights: {required: true}
