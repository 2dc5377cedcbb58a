format_version: 1
families:
  license:
    practice_area: IP licensing
    customer: {labels: [Licensee], roles: [customer, licensee]}
    provider: {labels: [Licensor], roles: [provider, licensor]}
    words:
      fees: [annual fees, maintenance fees]
    articles:
      opening:
        provisions: [license_definitions, interpretation, precedence, affiliates]
      rights:
        provisions: [exclusivity, transfer_of_know_how, reserved_rights, diligence, marking]
      patents:
        provisions: [prosecution, enforcement, improvements, product_responsibility]
      money:
        provisions: [charges, royalty, payment, late_interest, price_increase, sales_reports, taxes, billing_queries, records]
      duration:
        provisions: [initial_term, renewal, cure_period, insolvency, customer_default, accrued_rights]
      governance:
        provisions: [representatives, review_meetings, continuity, conduct, personal_contacts,
          conflicts_of_interest, regulators, legal_changes, financial_information, sustainability]
      secrecy:
        provisions: [confidentiality, confidentiality_exceptions, compelled_disclosure, return_of_papers,
          injunctions, publicity]
      exposure:
        provisions: [authority, licensor_assurances, no_implied_terms, license_indemnities, defense_of_claims,
          liability_cap, excluded_losses, insurance, mitigation, force_majeure, compliance]
      general:
        provisions: [notices, change_of_control, disputes, law, entire_agreement, waiver, severability, relationship,
          third_parties, counterparts, further_assurance, cumulative_remedies, legal_costs]
routine:
  license_definitions: {required: true}
  transfer_of_know_how: {required: true}
  prosecution: {required: true}
  sales_reports: {required: true}
  reserved_rights: {required: true}
  diligence: {required: true}
  enforcement: {required: true}
  improvements: {required: true}
  licensor_assurances: {required: true}
  license_indemnities: {required: true, gives_way_to: ip_indemnity}
