format_version: 1
families:
  subscription:
    titles: [Software Subscription Agreement, Cloud Services Agreement, Master Subscription Agreement]
    recitals:
      - $provider operates a hosted system for $purpose, and $customer wishes to use it in its business. The parties therefore agree as follows.
      - $customer has chosen $provider's online service for $purpose after a trial. The terms on which it is supplied are set out below.
    customer: {trades: [Logistics, Health, Retail Group, Foods, Credit]}
    provider: {trades: [Software, Systems, Cloud, Analytics]}
    words:
      purpose: [workforce scheduling, expense management, inventory planning, handling support tickets]
    particulars:
      - "**Service.** The {standard|professional|enterprise} edition of $provider's system for $purpose."
      - "**Users.** Up to {250|400|900|1,500} named Users."
      - "**Fees.** $price for the first year, billed {quarterly|monthly}."
      - "**Hosting region.** Data centers in the {eastern|western|central} United States."
    articles:
      opening: {headings: [Definitions and Interpretation, Preliminary Matters]}
      service: {headings: [The Service, Access and Use]}
      money: {headings: [Fees, Financial Terms]}
      data: {headings: [Data, Data and Security]}
      duration: {headings: [Term and Termination, Duration]}
      governance: {headings: [Working Together, Management of the Relationship]}
      secrecy: {headings: [Confidential Matters, Information and Publicity]}
      exposure: {headings: [Responsibility, Allocation of Risk]}
      general: {headings: [General, Miscellaneous, Other Provisions]}
routine:
  subscription_definitions:
    headings: [Definitions, Defined Terms]
    wordings:
      - The "Service" is the hosted system described in @particulars. A "User" is a person whom $customer allows to log in. "Customer Data" means the information that Users put into the Service. A "Security Incident" is any unauthorized access to, or loss of, Customer Data.
      - In this $agreement, "Service" means $provider's online system for $purpose; "Users" are the people to whom $customer issues accounts; "Customer Data" is everything that they upload; and "Security Incident" means a compromise of the confidentiality or integrity of Customer Data.
  access:
    headings: [Access, Right of Use]
    wordings:
      - During the term, $customer and its Users may use the Service for $customer's internal business, up to the quantities in @particulars.
      - $provider $shall set up an account for $customer and let the number of Users shown in @particulars work in the Service for $customer's own purposes.
  acceptable_use:
    headings: [Acceptable Use, Restrictions]
    wordings:
      - $customer $shall not resell the Service, probe its defenses, upload malicious code or try to derive its source code. $provider may block an account that endangers other customers, for no longer than the danger lasts.
      - The right in @access does not extend to unlawful activity, to building a competing product or to circumventing technical limits. $customer $shall stop any such use as soon as it learns of it.
  credentials:
    headings: [Accounts, Credentials]
    wordings:
      - Each account is for one person. $customer $shall see that Users keep their passwords private, and $shall close the account of anyone who leaves its business.
      - $customer decides what each User may see and do, and is responsible for activity under the credentials that it issues.
  support:
    headings: [Support, Help Desk]
    wordings:
      - $provider $shall staff a help desk on business days and deal with reported faults in order of seriousness. $customer $shall give the information that is needed to reproduce a fault.
      - Support by email and telephone is included in the $fees. $provider $shall log each request, give it a priority and keep $customer informed until it is closed.
  maintenance:
    headings: [Maintenance, Planned Work]
    wordings:
      - $provider $shall carry out planned maintenance {at weekends|overnight} where it can, and announce it beforehand on its status page.
      - $provider $shall publish a calendar of planned work. It may apply an urgent patch outside that calendar, and $shall explain afterwards why it was needed.
  service_changes:
    headings: [Updates, Changes to the Service]
    wordings:
      - $provider may update the Service so long as its main functions are not materially reduced. It $shall publish release notes for each significant change.
      - New versions are supplied to $customer when they are released to customers generally. Features that are labeled as previews are optional and may be withdrawn.
  platform_rights:
    headings: [Reserved Rights, The Platform]
    wordings:
      - $provider keeps all rights in the software behind the Service, and $customer keeps all rights in Customer Data. Neither gains any right by implication.
      - Apart from the right in @access, $customer acquires no interest in the Service. $provider may act on suggestions that Users volunteer.
  data_export:
    headings: [Export, Copies of Data]
    wordings:
      - $customer may download Customer Data in a common machine-readable format whenever it wishes during the term, at no extra charge.
      - The Service includes an export function. If it fails, $provider $shall produce a complete copy of Customer Data on request.
  service_assurance:
    headings: [Service Warranty, Performance Warranty]
    wordings:
      - $provider warrants that the Service will perform in all material respects as its documentation describes. If it does not, $provider $shall correct it or refund the prepaid $fees for the part affected.
      - $provider warrants that it will run the Service with reasonable skill and care, and that it screens the Service for malicious code. It $shall put right at its own cost any failure that $customer reports.
