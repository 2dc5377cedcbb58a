format_version: 1
clauses:
  payment:
    subject: the credit period for invoices
    headings: [Billing, Settlement]
    wordings:
      figure:
        - Customer must settle every invoice no later than $value after its date.
        - Within $value of an invoice, Customer $shall pay it in full.
  late_interest:
    subject: the annual rate on overdue sums
    headings: [Arrears, Overdue Sums]
    wordings:
      figure:
        - Sums that Customer pays late {carry|accrue} interest at $value per annum.
  price_increase:
    subject: the ceiling on annual price rises
    headings: [Prices, Price Review]
    wordings:
      figure:
        - In any year Provider may raise its {prices|charges} by at most $value.
  renewal:
    subject: the non-renewal notice period
    headings: [Duration, Extension]
    wordings:
      figure:
        - Unless Customer {cancels|opts out} on $value of prior notice, the term renews automatically.
  warranty:
    subject: the length of the warranty
    headings: [Quality, Conformity]
    wordings:
      figure:
        - For $value after {delivery|launch}, Provider warrants that the platform meets its specification.
  liability_cap:
    subject: the most that Provider can be liable for
    headings: [Damages, Exposure]
    wordings:
      figure:
        - The {aggregate|maximum} liability of Provider is capped at the fees for $value.
  incident_notice:
    subject: the deadline for news of a data breach
    headings: [Data Breach, Alerts]
    wordings:
      figure:
        - Within $value of {discovering|detecting} a data breach, Provider $shall inform Customer.
  data_deletion:
    subject: the deadline for erasing data
    headings: [Erasure, Exit]
    wordings:
      figure:
        - Within $value of termination, Provider $shall {erase|destroy} all Customer data.
phrases:
  title: [Hosting Contract, Subscription Terms]
  preamble:
    - $customer (Customer) subscribes to the platform of $provider (Provider).
  playbook_title: [House Rules, Our Positions]
  assignment:
    - Find where the contract breaks a rule of the playbook.
  floor:
    - $subject cannot be under $value.
    - For $subject, our minimum is $value.
  ceiling:
    - $subject cannot be over $value.
    - For $subject, our maximum is $value.
  severity: [Rated $severity.]
  analysis: ["The draft sets $subject at $paper. The client needs $needed."]
  recommendation: [Amend it.]
  rationale: [Client policy.]
  summary: ["$subject remains open, and our redline has $needed."]
