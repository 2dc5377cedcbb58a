# Routine provisions that several families share.
format_version: 1
routine:
  precedence: {required: true}
  charges: {required: true}
  initial_term: {required: true}
  confidentiality: {required: true}
  authority: {required: true}
  notices: {required: true}
  disputes: {required: true}
  law: {required: true}
  entire_agreement: {required: true}
  security_program: {required: true}
  representatives: {required: true}
  taxes: {required: true}
  insolvency: {required: true}
  customer_default: {required: true}
  accrued_rights: {required: true}
  confidentiality_exceptions: {required: true}
  insurance: {required: true}
  excluded_losses: {required: true}
  no_implied_terms: {required: true}
  force_majeure: {required: true}
  supplier_indemnities: {required: true, gives_way_to: ip_indemnity}
