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
