format_version: 1
families:
  supply:
    practice_area: supply of goods
    customer: {labels: [Buyer, Purchaser], roles: [customer]}
    provider: {labels: [Supplier, Manufacturer, Seller], roles: [provider]}
    words:
      fees: [prices, unit prices]
      paid: [charges]
      work: [Goods]
    articles:
      opening:
        provisions: [supply_definitions, interpretation, precedence, affiliates]
      ordering:
        provisions: [orders, forecasts, subcontracting, shortages, tooling]
      logistics:
        provisions: [shipping, risk_of_loss, title_to_goods, packing, late_delivery]
      quality:
        provisions: [inspection, warranty, process_changes, recalls, plant_visits]
      money:
        provisions: [charges, payment, late_interest, price_increase, taxes, billing_queries, records]
      duration:
        provisions: [initial_term, renewal, cure_period, insolvency, customer_default, accrued_rights]
      governance:
        provisions: [representatives, review_meetings, continuity, conduct, personal_contacts,
          conflicts_of_interest, regulators, legal_changes, financial_information, sustainability]
      secrecy:
        provisions: [confidentiality, confidentiality_exceptions, compelled_disclosure, return_of_papers,
          injunctions, publicity]
      exposure:
        provisions: [authority, no_implied_terms, product_indemnities, defense_of_claims,
          liability_cap, excluded_losses, insurance, mitigation, force_majeure, compliance]
      general:
        provisions: [notices, change_of_control, disputes, law, entire_agreement, waiver, severability, relationship,
          third_parties, counterparts, further_assurance, cumulative_remedies, legal_costs]
routine:
  supply_definitions: {required: true}
  orders: {required: true}
  shipping: {required: true}
  inspection: {required: true}
  title_to_goods: {required: true}
  recalls: {required: true}
  product_indemnities: {required: true, gives_way_to: ip_indemnity}
