format_version: 1
clauses:
  payment:
    subject: the time to pay an invoice
    headings: [Payment, Invoices]
    wordings:
      figure:
        - Customer $shall pay each invoice within $value after {receipt|the invoice date}.
        - Customer $shall pay all invoices within $value of receiving them.
  late_interest:
    subject: yearly interest on late payments
    headings: [Interest, Late Payment]
    wordings:
      figure:
        - Customer $shall pay interest on late payments at $value per year.
        - Provider may charge interest on overdue amounts at $value per year.
  price_increase:
    subject: the limit on a yearly fee increase
    headings: [Fees, Fee Increases]
    wordings:
      figure:
        - Provider may increase the fees {once a|each} year by no more than $value.
        - Provider may increase the fees by up to $value each year.
  renewal:
    subject: the notice to stop a renewal
    headings: [Renewal, Term]
    wordings:
      figure:
        - This Agreement renews {yearly|each year} unless Customer gives notice at least $value before expiry.
  warranty:
    subject: the warranty period
    headings: [Warranty, Defects]
    wordings:
      figure:
        - Provider warrants that the {software|work} will be free from defects for $value.
  liability_cap:
    subject: the liability cap
    headings: [Liability, Liability Cap]
    wordings:
      figure:
        - Provider's total liability {is limited to|$shall not exceed} $value of fees.
  incident_notice:
    subject: the time to report a security incident
    headings: [Security, Incidents]
    wordings:
      figure:
        - Provider $shall notify Customer of {a|any} security incident within $value.
        - Provider $shall report each security incident to Customer within $value.
  data_deletion:
    subject: the time to delete data
    headings: [Data, Deletion]
    wordings:
      figure:
        - Provider $shall delete Customer's data within $value after {termination|this Agreement ends}.
phrases:
  title: [Services Agreement, Software Agreement]
  preamble:
    - $provider (Provider) $shall supply its service to $customer (Customer).
  playbook_title: [Client Playbook, Playbook]
  assignment:
    - Check each clause of the contract against the playbook.
  floor:
    - $subject must be at least $value.
    - $subject must be $value or more.
  ceiling:
    - $subject must be at most $value.
    - $subject must be $value or less.
  severity: ["Severity: $severity."]
  analysis: [$subject is $paper; we need $needed.]
  recommendation: [Change it.]
  rationale: [Playbook rule.]
  summary: ["$subject is open: we ask for $needed."]
