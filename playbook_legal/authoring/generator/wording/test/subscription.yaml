format_version: 1
families:
  subscription:
    titles: [Software as a Service Agreement, Hosted Application Agreement, Online Platform Agreement]
    recitals:
      - WHEREAS $provider markets a web application for $purpose, and $customer desires access to it, the parties covenant as set out below.
      - Following a competitive selection, $customer is subscribing to the platform that $provider offers for $purpose.
    customer: {trades: [Hospitality, Transit, Insurance Services, Markets, Pharmacies]}
    provider: {trades: [Platforms, Networks, Applications, Computing]}
    words:
      purpose: [payroll processing, fleet tracking, contract storage, managing sales leads]
    particulars:
      - "**Application.** {Core|Plus|Premier} tier, for $purpose."
      - "**Seats.** A maximum of {300|600|1,200} Users."
      - "**Subscription price.** Year one costs $price, invoiced in {four|twelve} equal parts."
      - "**Data location.** Facilities within {the continental United States|North America}."
    articles:
      service: {headings: [Subscription, Provision of the Platform]}
      money: {headings: [Compensation, Pricing and Billing]}
      data: {headings: [Privacy and Protection, Handling of Customer Data]}
      governance: {headings: [Administration, Oversight]}
      opening: {headings: [Meanings and Reading, Introductory Provisions]}
      duration: {headings: [Life of the Contract, Commencement and Ending]}
      secrecy: {headings: [Secrecy, Proprietary Information]}
      exposure: {headings: ["Warranties, Indemnity and Liability", Assurances and Recourse]}
      general: {headings: [Standard Provisions, Final Clauses, Legal Matters]}
routine:
  subscription_definitions:
    headings: [Glossary, Meaning of Terms]
    wordings:
      - '"Customer Data" refers to content submitted by or for $customer. "Security Incident" refers to its theft, exposure or corruption. "Service" refers to the application identified in @particulars, and "Users" to individuals holding seats on it.'
      - 'Four terms recur below: the "Service" ($provider''s platform for $purpose), "Users" (personnel whom $customer enrolls), "Customer Data" (records stored there on $customer''s behalf) and "Security Incident" (an intrusion affecting those records).'
  access:
    headings: [Subscription Rights, Permission to Use]
    wordings:
      - $provider authorizes $customer to operate the Service over the internet in support of its own operations, within the seat count of @particulars.
      - For as long as the subscription lasts, Users are entitled to log on to the Service and employ every feature of the tier that @particulars names.
  acceptable_use:
    headings: [Prohibited Conduct, Usage Rules]
    wordings:
      - Reverse engineering, scraping, renting out seats and storing illegal content are forbidden. $provider can disable an offending seat after warning $customer.
      - $customer must ensure that nobody employs the Service to send spam, spread viruses or attack other systems, or copies its design.
  credentials:
    headings: [Passwords, Login Security]
    wordings:
      - Logins are personal and not to be pooled. A login suspected of being stolen must be reset at once.
      - An administrator chosen by $customer enrolls and removes Users, and $provider may rely on that administrator's directions.
  support:
    headings: [Technical Assistance, Customer Care]
    wordings:
      - Users may open tickets through the support portal at no added cost. Outages are worked on continuously, and lesser problems during office hours.
      - $provider must make trained technicians reachable by chat and phone, and is to acknowledge and track every problem raised with them.
  maintenance:
    headings: [Scheduled Downtime, Upkeep Windows]
    wordings:
      - Routine servicing is to be confined to off-peak windows of which administrators have been forewarned.
      - $provider may take components offline briefly for servicing, choosing {Sunday mornings|late evenings} whenever practicable.
  service_changes:
    headings: [Enhancements, New Releases]
    wordings:
      - The Service will evolve, but no release may strip out a capability on which the purchased tier depends.
      - Enhancements offered to the subscriber base at large come free. Separately priced modules are $customer's to take or leave.
  platform_rights:
    headings: [Ownership of Technology, Retained Property]
    wordings:
      - The Service and its underlying code remain $provider's property, just as Customer Data remains $customer's.
      - Nothing is sold hereunder, and every copyright and patent stays with its present holder. Feedback may be adopted without compensation.
  data_export:
    headings: [Portability, Retrieval of Records]
    wordings:
      - Administrators can extract Customer Data in bulk, through the interface or an API, for as long as the subscription is live.
      - Upon written demand during the subscription, $provider must hand over a full extract of Customer Data as delimited text files.
  service_assurance:
    headings: [Functional Warranty, Assurance of Quality]
    wordings:
      - $provider warrants substantial conformity of the Service to its published user guide, and must repair any reported nonconformity without charge.
      - The Service is warranted to be operated in a professional manner and to be free of harmful code. Where a shortfall cannot be fixed, unused prepayments are to be returned.
