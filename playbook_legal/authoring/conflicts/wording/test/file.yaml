forms:
  lease:
    titles:
      - Lease with $party dated $date
    party: '{Realty|Industrial Properties|Land Holdings} LLC'
    opening: >-
      This Lease is made as of $date between $party_name ("$party"), as landlord, and $us_name ("$us"),
      as tenant, for the land and buildings at $site.
    always:
      - heading: Demise and Term
        text: >-
          $party leases the $site premises to $us for manufacturing, storage and related purposes
          through $expiry.
      - heading: Base Rent
        text: >-
          $us will pay base rent of {$$28,500|$$34,000|$$41,750|$$52,200} per month, in advance,
          on the first business day of the month.
    sometimes:
      - heading: Real Estate Taxes
        text: >-
          $us will reimburse $party for the real estate taxes on the $site premises within {20|30|45}
          days after receiving the bill. Special assessments may be paid in installments where the
          county allows.
      - heading: Roof
        text: >-
          $party will keep the roof at $site watertight, and will begin any repair within {5|7|10}
          business days after being told of a leak. $us will keep the gutters clear of leaves.
      - heading: Monument Sign
        text: >-
          $us may maintain one monument sign bearing its own name at the entrance to $site, no taller
          than {6|8|10} feet. It will remove the sign when this lease ends.
      - heading: Snow Removal
        text: >-
          Whenever more than {2|3|4} inches of snow falls at $site, $party will plow the employee
          lot. $us is responsible for salting the sidewalks and the steps to the front office.
      - heading: Estoppel Certificates
        text: >-
          Within {10|15|20} days after a request, $us will certify to any purchaser or mortgagee
          of the $site premises that this lease is in effect and state the date through which rent
          is paid.
      - heading: Security Deposit
        text: >-
          $party holds a cash deposit of {$$45,000|$$60,000|$$85,000} for the $site premises. It
          will be refunded, less the cost of any damage, after $us has vacated.
      - heading: Landlord's Entry
        text: >-
          $party may enter the $site premises on {24|48|72} hours of notice to show them to an appraiser.
          Its representatives will wear the protective equipment that $us issues to them.
      - heading: Shade Trees
        text: >-
          $us will not cut down any tree at $site with a trunk more than {8|10|12} inches across
          unless an arborist finds it unsafe, and will plant {two|three} saplings for each one removed.
      - heading: Mechanics' Liens
        text: >-
          If a contractor of $us files a lien against the $site premises, $us will have it discharged
          within {30|45|60} days after learning of it.
      - heading: Holding Over
        text: >-
          Should $us remain at $site after this lease expires, it will be a tenant from month to
          month at {125%|135%|150%} of the last base rent.
      - heading: Condemnation
        text: >-
          If more than {25%|30%|40%} of the floor area at $site is taken by eminent domain, the rent
          will abate in proportion. $us may claim separately for its moving expenses.
      - heading: Lobby Allowance
        text: >-
          $party will contribute up to {$$12,000|$$18,000|$$25,000} toward new carpet and paint in
          the lobby at $site, against receipted invoices from the contractor that $us selects.
      - heading: Quiet Enjoyment
        text: >-
          So long as it pays the rent and observes this lease, $us will hold the $site premises free
          from disturbance by $party or anyone claiming through it.
  permit:
    titles:
      - Permit dated $date
      - Operating Permit, $date
      - Authorization issued $date
    party: '{County Environmental Department|Regional Environmental Authority}'
    opening: >-
      Issued on $date by the $party_name ("$party") to $us_name ("$us") for the facility at $site.
    always:
      - heading: Authorization
        text: >-
          $us may operate the $site facility subject to the conditions below. This permit remains
          in force through $expiry.
    sometimes:
      - heading: Annual Fee
        text: >-
          $us will pay an annual fee of {$$3,200|$$4,750|$$6,100} for the $site facility within {30|45}
          days after billing. A fee paid late carries a penalty but does not suspend this permit.
      - heading: Posting
        text: >-
          A copy of this permit will be kept in the front office at $site and shown to any inspector
          who asks for it. A legible electronic copy {is sufficient|satisfies this condition}.
      - heading: Retention of Inspection Forms
        text: >-
          Completed inspection forms for $site will be retained for at least {3|4|5} years from the
          date of the last entry, and produced within {5|10} business days after a written request.
      - heading: Stormwater Sampling
        text: >-
          $us will take a grab sample of roof runoff at $site {once|twice} in each calendar year,
          during the first {30|45|60} minutes of a qualifying storm, and will note its color and
          odor.
      - heading: Retention Pond
        text: >-
          The banks of the retention pond at $site will be mowed at least {3|4|6} times each growing
          season. Sediment will be dredged when it reaches {12|18|24} inches in depth.
      - heading: Exterior Lighting
        text: >-
          Pole lights along the property line at $site will be shielded and mounted no higher than
          {20|24|28} feet, so that they cast no direct glare on neighboring homes.
      - heading: Perimeter Fence
        text: >-
          $us will maintain a fence at least {6|7|8} feet high around $site, and will mend any gap
          within {3|5|7} days after it is discovered.
      - heading: Emergency Contacts
        text: >-
          $us will give $party the names and telephone numbers of {two|three} people who can be reached
          about $site at any hour, and will report a change within {10|14|21} days.
      - heading: Spill Reporting
        text: >-
          Any accidental release that leaves the $site property will be reported by telephone within
          {2|4|6} hours after discovery. A written account of its cause will follow within {7|10|15}
          days.
      - heading: Backflow Prevention
        text: >-
          The backflow preventer on the drinking water line at $site will be tested every {12|18|24}
          months by a licensed plumber, whose tag will be left on the device.
      - heading: Fluorescent Lamps
        text: >-
          Spent fluorescent lamps from the offices at $site will be kept in closed, dated boxes and
          sent for recycling within {6|9|12} months after the first lamp is placed in the box.
      - heading: Monitoring Wells
        text: >-
          The {three|four|five} groundwater monitoring wells at $site will be kept capped and locked.
          $us will measure the depth to water each {spring|fall} and enter it in the facility log.
      - heading: Open Burning
        text: >-
          Brush, leaves and lumber may not be burned outdoors at $site. Yard trimmings may be composted
          in a pile of no more than {10|15|20} cubic yards.
      - heading: Office Refrigerant
        text: >-
          Office air conditioners at $site that hold more than {25|40|50} pounds of refrigerant will
          be checked for leaks annually by a certified mechanic, and any leak will be repaired promptly.
      - heading: Responsible Official
        text: >-
          Each report about $site must be certified by an officer of $us or by the plant manager.
          A new signatory will be identified to $party within {15|30|45} days after appointment.
      - heading: Right of Inspection
        text: >-
          On presenting credentials, employees of $party may enter $site at any reasonable time to
          inspect the facility and read its meters. $us may send an escort with them.
      - heading: Renewal
        text: >-
          An application to renew this permit for $site is due no later than {90|120|180} days before
          it expires. A timely application keeps these conditions in effect until it is decided.
      - heading: Neighbor Complaints
        text: >-
          $us will log each complaint from a neighbor of $site, noting the time and the direction
          of the wind, and will reply to the complainant within {3|5|10} business days.
      - heading: Windsock
        text: >-
          A windsock will be mounted at $site where it can be seen from the main gate, at least {15|20|25}
          feet above grade, and replaced when it fades or tears.
      - heading: Storm Drain Markers
        text: >-
          Every storm drain inlet at $site will carry a marker stating that it flows to a stream.
          Markers will be checked every {6|12} months and repainted when illegible.
      - heading: Sanitary Lift Station
        text: >-
          The lift station serving the restrooms at $site will have an audible high-level alarm,
          which $us will test every {30|60|90} days. Failures will be noted in the facility log.
      - heading: Fugitive Dust
        text: >-
          $us will sweep the paved entrance at $site at least every {14|21|30} days during dry weather,
          and will keep the gravel overflow lot from raising visible dust.
      - heading: Evacuation Map
        text: >-
          A current map of the exits and assembly points at $site will be filed with the fire marshal,
          and refiled within {30|60} days after any change to an exit.
      - heading: Wetland Buffer
        text: >-
          A strip of native vegetation at least {25|35|50} feet wide will be left along the creek
          behind $site. Invasive plants within the strip may be pulled by hand.
      - heading: Asbestos Survey
        text: >-
          The survey of floor tile in the original office wing at $site will be updated every {3|5}
          years, and shown to any contractor who is to work in that wing.
      - heading: Transfer of Permit
        text: >-
          If the $site facility is sold, the buyer may succeed to this permit by filing a transfer
          form and a fee of {$$250|$$400|$$750} with $party.
      - heading: Cafeteria Grease
        text: >-
          The grease trap under the cafeteria at $site will be pumped every {60|90|120} days, or
          sooner if it is one-quarter full. Receipts will be kept with the facility log.
      - heading: Annual Certification
        text: >-
          By the last day of {February|March|April} each year, $us will certify whether $site complied
          with this permit in the preceding year, identifying any deviation and what was done about
          it.
      - heading: Nesting Birds
        text: >-
          Hedges along the north boundary of $site will not be trimmed between {April|May} and {July|August},
          unless a survey made in the preceding week finds no active nest.
      - heading: Closure Plan
        text: >-
          At least {90|120|150} days before it permanently closes $site, $us will submit a plan for
          emptying and cleaning the buildings. No such plan is required while operations continue.
      - heading: Fire Lanes
        text: >-
          Fire lanes at $site will be striped in red and kept at least {20|22|26} feet wide. Each
          hydrant will be flushed annually in the presence of the water company.
      - heading: Appeals
        text: >-
          $us may appeal any later order concerning $site by filing a petition within {20|30} days
          after the order is served. The petition must state the grounds relied on.
      - heading: Other Approvals
        text: >-
          This permit conveys no property right in $site and does not authorize injury to any person.
          If one of its conditions is held invalid, the others are unaffected.
  workforce:
    titles:
      - Agreement with $party dated $date
    party: '{Workers Union|Employees Association|Allied Trades Council}'
    opening: >-
      This collective bargaining agreement is made on $date between $us_name ("$us") and the $party_name
      ("$party") for the employees at $site.
    always:
      - heading: Recognition
        text: >-
          $us recognizes $party as the bargaining representative of the hourly employees at $site.
          This agreement continues through $expiry.
    sometimes:
      - heading: Safety Shoes
        text: >-
          Each employee at $site will receive {$$125|$$150|$$185} per calendar year toward safety
          shoes. An unused allowance does not carry over and is not payable in cash.
      - heading: Shift Differential
        text: >-
          Employees on the night shift at $site will be paid an additional {$$0.90|$$1.25|$$1.60}
          for each hour worked. The differential is included in computing vacation pay.
      - heading: Grievances
        text: >-
          A grievance at $site must be presented to the supervisor within {7|10|14} days after the
          event. If it is not settled there, the steward may take it to the plant manager.
      - heading: Probation
        text: >-
          A new employee at $site is on probation for the first {60|75|90} days, after which seniority
          dates back to the day of hire.
      - heading: Bereavement Leave
        text: >-
          An employee at $site may take up to {3|4|5} days with pay on the death of a member of the
          immediate family, and one day for any other relative.
      - heading: Bulletin Boards
        text: >-
          $party may post notices of its meetings and elections on {two|three} bulletin boards at
          $site. Notices will be signed by an officer and will not be partisan.
      - heading: Tuition
        text: >-
          $us will reimburse an employee at $site up to {$$1,500|$$2,200|$$3,000} a year for community
          college courses completed, on the employee's own time, with a passing grade.
      - heading: Jury Duty
        text: >-
          An employee at $site who is called for jury duty will be paid the difference between the
          juror's fee and regular wages for up to {10|15|20} days.
      - heading: Dues
        text: >-
          On written authorization, $us will deduct dues from the pay of employees at $site and remit
          them to $party within {10|15} days after the end of the month.
      - heading: Job Postings
        text: >-
          Vacancies at $site will be posted for {5|7|10} days. Where ability is substantially equal,
          the bidder with the greatest seniority will be awarded the job.
      - heading: Lockers
        text: >-
          Every employee at $site will have a locker and {5|7|11} sets of work clothes, laundered
          at the expense of $us. A locker may be opened only with a steward present.
      - heading: Retirement Savings
        text: >-
          $us will match the contributions of each employee at $site to the savings plan, up to {3%|4%|5%}
          of wages. Matching contributions vest after {two|three} years of service.
      - heading: Prescription Eyewear
        text: >-
          $us will pay for one pair of prescription safety glasses every {12|18|24} months for any
          employee at $site who needs them, and for repairs after an accident at work.
      - heading: Payday
        text: >-
          Wages at $site are paid every other {Thursday|Friday} by direct deposit. An error of more
          than {$$50|$$75|$$100} will be corrected without waiting for the next payroll.
  grant:
    titles:
      - Agreement with $party dated $date
    party: '{Development Authority|Economic Development Corporation}'
    opening: >-
      This incentive agreement is dated $date and is between the $party_name ("$party") and $us_name
      ("$us"), concerning the plant at $site.
    always:
      - heading: Award
        text: >-
          $party awards $us {$$350,000|$$480,000|$$725,000} for improvements at $site. The covenants
          below bind $us through $expiry.
    sometimes:
      - heading: Progress Reports
        text: >-
          Within {45|60|90} days after each fiscal year, $us will send $party a short narrative of
          the improvements made at $site, signed by the plant manager.
      - heading: Commemorative Plaque
        text: >-
          $us will mount a plaque at least {12|18|24} inches wide in the lobby at $site acknowledging
          the assistance of $party, which will supply the wording.
      - heading: Summer Interns
        text: >-
          $us will offer at least {2|3|4} paid summer internships at $site each year to students
          from the county. It is not in default if too few students apply.
      - heading: Job Fairs
        text: >-
          $us will advertise openings at $site with the county employment office for at least {5|7|10}
          days, and will attend one local job fair in each calendar year.
      - heading: Disbursement
        text: >-
          $party will pay each installment for $site within {30|45} days after it receives a requisition
          with paid invoices. No requisition may be for less than {$$10,000|$$15,000|$$25,000}.
      - heading: Books of Account
        text: >-
          $us will keep the invoices for the funded work at $site for {5|6|7} years after the last
          disbursement, and will let the auditor of $party examine them.
      - heading: Competitive Quotes
        text: >-
          For any purchase above {$$20,000|$$35,000|$$50,000} that is paid for out of the award,
          $us will obtain three written quotes and keep them on file at $site.
      - heading: Bus Shelter
        text: >-
          $us will spend no less than {$$8,000|$$11,000|$$14,500} of the award on a bus shelter and
          sidewalk outside $site, and will keep them free of litter.
      - heading: No Lobbying
        text: >-
          No part of the award for $site may be used to influence legislation or to support a candidate.
          $us will so certify with each requisition.
      - heading: Ribbon Cutting
        text: >-
          $us will invite {two|three|four} representatives of $party to any ceremony marking the
          completion of the funded work at $site, and will let one of them speak.
      - heading: Interest Earned
        text: >-
          Interest of more than {$$250|$$500|$$1,000} a year earned on unspent advances for $site
          will be remitted to $party. Smaller sums may be kept for administrative costs.
      - heading: Recapture
        text: >-
          If $us materially breaches this agreement, $party may recover the award for $site, reduced
          by {5%|8%|10%} for each full year of compliance before the breach.
      - heading: Conflicts of Interest
        text: >-
          No officer of $party may have a financial interest in the funded work at $site. $us will
          report any such interest within {10|15|30} days after learning of it.
      - heading: Accessible Entrance
        text: >-
          The funded work includes a ramp and a power door at the main entrance to $site, which $us
          will keep in working order at its own expense.
  licence:
    titles:
      - License from $party dated $date
    party: '{Technologies|Brands|Research} LLC'
    opening: >-
      This License Agreement is made on $date between $party_name ("$party"), as licensor, and $us_name
      ("$us"), as licensee, and concerns $product.
    always:
      - heading: Grant
        text: >-
          $party licenses $us to use its formula and marks in making and selling $product through
          $expiry, subject to the terms below.
    sometimes:
      - heading: Royalty Statements
        text: >-
          Within {30|45|60} days after each calendar quarter, $us will send $party a statement of
          the total royalty due on $product. The statement need not identify any customer.
      - heading: Maintenance Fee
        text: >-
          $us will pay $party {$$7,500|$$10,000|$$15,000} on each anniversary of this license toward
          the upkeep of the registrations for $product. The fee is general overhead and does not
          vary with sales.
      - heading: Infringement
        text: >-
          $us will tell $party within {10|15|20} days after it learns of a counterfeit of $product.
          $party decides whether to sue, bears the expense and keeps any recovery.
      - heading: Audit
        text: >-
          Once a year, on {15|20|30} days of notice, an accountant chosen by $party may verify the
          royalty totals for $product. $us pays for the audit if it reveals an underpayment above
          {3%|5%}.
      - heading: Improvements
        text: >-
          $party will tell $us of any improvement that it makes to the formula of $product within
          {60|90} days after adopting it. $us may use the improvement but is not required to.
      - heading: Patent Upkeep
        text: >-
          $party will pay the maintenance fees on the patents covering $product, and will give $us
          {60|90|120} days of warning before allowing any of them to lapse.
      - heading: Goodwill
        text: >-
          All goodwill arising from the use of the marks on $product inures to $party. $us will not
          apply to register those marks in its own name.
      - heading: Technical Manual
        text: >-
          $party will lend $us {two|three|four} numbered copies of its technical manual for $product.
          They will be kept in a locked cabinet and returned when this license ends.
      - heading: Annual Conference
        text: >-
          The parties will confer about $product each {March|May|September}, by telephone unless
          they agree otherwise. Each bears its own expenses, and $party will prepare the agenda.
      - heading: Title to the Formula
        text: >-
          $party represents that it owns the formula of $product and will defend $us against any
          claim to the contrary, provided that it is notified within {20|30} days.
      - heading: Domain Names
        text: >-
          $us may register up to {3|5|8} internet domain names that include the name of $product.
          It will transfer them to $party at cost when this license expires.
      - heading: Withholding Taxes
        text: >-
          If $us must withhold tax from a royalty on $product, it will send $party the official receipt
          within {30|60} days. No gross-up is payable.
      - heading: Inventor Recognition
        text: >-
          $us will contribute {$$1,000|$$2,500|$$4,000} each year to the scholarship that $party
          maintains in honor of the inventor of $product.
      - heading: Recordation
        text: >-
          Either party may record a short form of this license for $product with the appropriate
          registry, omitting the financial terms, and the other will sign it on request.
  facility:
    titles:
      - Credit Agreement with $party dated $date
    party: '{National Bank|Bank and Trust Company}'
    opening: >-
      This Credit Agreement is dated $date and is between $party_name ("$party"), as lender, and
      $us_name ("$us"), as borrower.
    always:
      - heading: Commitment
        text: >-
          $party will make revolving loans to $us of up to {$$18,000,000|$$24,000,000|$$32,000,000}
          at any one time until $expiry. Breach of any covenant below is an event of default.
    sometimes:
      - heading: Interest
        text: >-
          Loans bear interest at the prime rate plus {0.75%|1.25%|1.75%}, computed on the actual
          days elapsed and payable monthly in arrears.
      - heading: Unused Line Fee
        text: >-
          $us will pay a fee of {0.20%|0.25%|0.35%} per year on the average undrawn amount of the
          commitment, due at the end of each calendar quarter.
      - heading: Financial Statements
        text: >-
          $us will deliver audited financial statements within {90|105|120} days after each fiscal
          year, with a certificate from its treasurer that no default exists.
      - heading: Dividends
        text: >-
          $us will not pay dividends to its stockholders of more than {$$900,000|$$1,400,000|$$2,000,000}
          in any fiscal year, or any dividend while a default continues.
      - heading: Appraisals
        text: >-
          $party may have the buildings and fixtures at $site appraised once every {18|24|36} months.
          $us will reimburse up to {$$6,000|$$9,000} of the cost of each appraisal.
      - heading: Borrowing Requests
        text: >-
          A request for a loan must reach $party by {10:30|11:00|13:00} on the day of funding, and
          must be for at least {$$50,000|$$100,000}.
      - heading: Loans to Officers
        text: >-
          Loans by $us to its officers and directors will not exceed {$$75,000|$$100,000|$$150,000}
          in total at any time, apart from ordinary advances for travel.
      - heading: Litigation
        text: >-
          $us will notify $party within {5|10} business days after it is served with a lawsuit claiming
          more than {$$250,000|$$500,000}, including any suit concerning $product.
      - heading: Prepayment
        text: >-
          $us may prepay any loan without premium on {one business day|two business days} of notice,
          and may borrow the amount again while the commitment lasts.
      - heading: Operating Account
        text: >-
          $us will keep its main payroll account with $party, which may debit that account for interest
          and fees on the day they fall due.
      - heading: Aircraft
        text: >-
          $us will not buy or charter an aircraft at a cost above {$$40,000|$$60,000|$$90,000} in
          any fiscal year. Tickets on scheduled airlines are not restricted.
      - heading: Flood Determination
        text: >-
          $party may order a flood zone determination for $site at the expense of $us, not more often
          than once every {3|5} years.
      - heading: Fiscal Year
        text: >-
          $us will not change its fiscal year, its state of organization or its auditors without
          giving $party {30|45|60} days of notice.
      - heading: Participations
        text: >-
          $party may sell participations in the loans in amounts of {$$1,000,000|$$2,500,000} or
          more, but will remain the only lender with which $us must deal.
  insurance:
    titles:
      - Policy dated $date
      - Commercial Policy, $date
    party: '{Mutual Insurance Company|Casualty Company|Fire and Marine Company}'
    opening: Issued on $date by $party_name ("$party") to $us_name ("$us") as named insured.
    always:
      - heading: Coverage
        text: >-
          $party insures $us against property loss and liability at all of its plants. The policy
          renews on the same terms through $expiry, and $us must comply with each of its conditions.
    sometimes:
      - heading: Premium
        text: >-
          The annual premium of {$$286,000|$$342,000|$$415,000} is payable in {four|ten|twelve} equal
          installments. $party will give written warning before canceling for nonpayment.
      - heading: Property Deductible
        text: >-
          $us bears the first {$$25,000|$$50,000|$$75,000} of each property loss. Where one event
          damages more than one plant, only one deductible applies.
      - heading: Windstorm
        text: >-
          For loss by wind or hail at $site, the deductible is {1%|2%|3%} of the value of the damaged
          building. Storms within a span of {48|72} hours count as one event.
      - heading: Proof of Loss
        text: >-
          $us will submit a sworn proof of loss within {60|90} days after $party asks for one, stating
          the time and origin of the loss as far as they are known.
      - heading: Fire Extinguishers
        text: >-
          Portable extinguishers at $site will be inspected every {30|45} days and serviced annually.
          The tag on each one will show the date of its last inspection.
      - heading: Vacancy
        text: >-
          If a building stands vacant for more than {60|90|120} consecutive days, $party will not
          pay for vandalism or broken glass there. A building under renovation is not vacant.
      - heading: Debris Removal
        text: >-
          $party will pay up to {$$150,000|$$250,000|$$400,000} to remove debris after a covered
          loss at $site, if the expense is reported within {120|180} days.
      - heading: Valuable Papers
        text: >-
          The cost of reconstructing deeds, drawings and ledgers destroyed at $site is covered up
          to {$$50,000|$$80,000|$$120,000} for each occurrence.
      - heading: Employee Dishonesty
        text: >-
          Theft by an employee is covered up to {$$100,000|$$200,000|$$300,000}. Coverage for that
          employee ends as soon as an officer of $us learns of the theft.
      - heading: Petty Cash
        text: >-
          It is a condition of coverage that no more than {$$1,500|$$2,500|$$4,000} in currency be
          left overnight at $site, and that it be locked in a safe.
      - heading: Landscaping
        text: >-
          Trees and shrubs at $site are covered against fire, lightning and vehicles, up to {$$750|$$1,000|$$1,500}
          for any one plant. Disease and drought are excluded.
      - heading: Fire Department Charges
        text: >-
          $party will reimburse up to {$$10,000|$$15,000|$$25,000} of the charges of a fire department
          called to $site. No deductible applies to this extension.
      - heading: Appraisal
        text: >-
          If the parties disagree on the amount of a loss, each will name an appraiser within {20|30}
          days, and the two will choose an umpire. Agreement by any two is binding.
      - heading: Suit Against Insurer
        text: >-
          No action may be brought on this policy more than {24|30|36} months after the loss, or
          before $us has furnished the information reasonably requested.
      - heading: Newly Acquired Buildings
        text: >-
          A building that $us acquires is covered automatically for {60|90|120} days, up to {$$1,000,000|$$2,000,000}.
          Additional premium runs from the date of acquisition.
      - heading: Smoking
        text: >-
          Smoking at $site will be confined to an outdoor shelter at least {50|75|100} feet from
          any building, and signs to that effect will be posted at every entrance.
      - heading: Lightning Protection
        text: >-
          The lightning rods and their ground connections at $site will be tested every {24|36} months.
          Defects will be corrected within {30|60} days after the test.
      - heading: Space Heaters
        text: >-
          Portable electric heaters may be used in the offices at $site only if rated at no more
          than {1,000|1,200|1,500} watts and fitted with a tip-over switch.
      - heading: Tampering Expense
        text: >-
          If $product is maliciously tampered with, $party will pay up to {$$75,000|$$125,000|$$200,000}
          for a public relations adviser during the {60|90} days after discovery.
      - heading: Defense of Suits
        text: >-
          $party will defend any suit alleging injury from $product, even if groundless. $us will
          forward the summons within {10|15} days and will not admit fault.
      - heading: Salvage
        text: >-
          After paying for damaged stock of $product, $party may take the salvage, but $us may first
          remove its brand from the containers at the expense of $party.
      - heading: Medical Payments
        text: >-
          Regardless of fault, $party will pay up to {$$5,000|$$10,000|$$15,000} of the medical expenses
          of a guest injured at $site, if incurred within a year after the accident.
      - heading: Computer Backups
        text: >-
          $us will back up its accounting system at least every {24|48|72} hours, and will test the
          restoration of a backup once in each policy year.
      - heading: Earth Movement
        text: >-
          Loss by earthquake or sinkhole at $site is covered up to {$$2,000,000|$$3,500,000|$$5,000,000}
          in any policy year. Fire that follows is covered without that sublimit.
      - heading: Lock Replacement
        text: >-
          If the keys to $site are stolen, $party will pay up to {$$2,500|$$5,000|$$7,500} to replace
          the locks, provided that the theft was reported to the police.
      - heading: Arson Reward
        text: >-
          $party will pay a reward of {$$5,000|$$10,000|$$20,000} for information leading to a conviction
          for arson at an insured plant, however many people supply it.
      - heading: Roof Inspections
        text: >-
          $us will have the roof drains at $site inspected {twice|three times} a year, and will clear
          snow from the office roof whenever it lies deeper than {18|24|30} inches.
      - heading: Fine Arts
        text: >-
          Paintings and sculpture belonging to $us in its offices are covered up to {$$20,000|$$35,000|$$50,000}
          in all. Breakage of fragile articles is excluded unless caused by fire.
      - heading: Payment of Claims
        text: >-
          $party will pay an agreed loss within {30|45} days after receiving the proof of loss. It
          may make advances before then without admitting coverage.
      - heading: Company Cars
        text: >-
          $us will check the driving record of each salesperson who has a company car every {12|18|24}
          months, and will withdraw the car from anyone whose license is revoked.
      - heading: Liberalization
        text: >-
          If $party broadens this form without additional premium during the policy period, the broader
          coverage applies to $us at once, with no need for an endorsement.
      - heading: Ordinance Upgrades
        text: >-
          Where a damaged building at $site must be rebuilt to a newer code, $party will pay the
          added cost up to {10%|15%|20%} of the insured value of that building.
      - heading: Concealment
        text: >-
          This policy is void as to any claim in which $us intentionally conceals or misrepresents
          a material fact. An innocent clerical error does not impair coverage.
  customer:
    titles:
      - Agreement with $party dated $date
    party: '{Markets|Distributors|Mercantile|Trading} {LLC|Company}'
    opening: >-
      This sales agreement is made on $date between $us_name ("$us"), as seller, and $party_name
      ("$party"), as buyer.
    always:
      - heading: Sale of Goods
        text: >-
          $us will sell to $party the goods in each order that $us accepts. This agreement continues
          through $expiry.
    sometimes:
      - heading: Prompt Payment Discount
        text: >-
          $party may deduct {1%|1.5%|2%} from any invoice for $product that it pays within {10|12|15}
          days. The discount does not apply to freight or taxes.
      - heading: Dock Appointments
        text: >-
          $us will book an appointment at least {24|36|48} hours before a truck from $site arrives
          at the warehouse of $party, which will unload it in turn.
      - heading: Shortage Claims
        text: >-
          $party will report any shortage in a shipment of $product within {5|7|10} days after receipt,
          enclosing the signed delivery ticket. Later claims are waived.
      - heading: Vendor Portal
        text: >-
          $us will keep the dimensions and weight of $product current on the vendor portal of $party,
          and will enter any change within {10|20|30} days.
      - heading: Shelf Position
        text: >-
          $party will show at least {2|3|4} facings of $product in each store that carries it, and
          will not place it on the bottom shelf without telling $us.
      - heading: Canceled Orders
        text: >-
          $party may cancel an order for $product without charge until {3|5|7} days before shipment.
          After that it will pay a restocking fee of {5%|8%|10%}.
      - heading: Scorecard
        text: >-
          Each {quarter|half-year} $party will rate the shipments that it received from $site for
          punctuality and accuracy. The rating is for discussion only and carries no penalty.
      - heading: Resale Certificates
        text: >-
          $party will give $us a valid resale certificate for each state to which goods are shipped,
          and will renew it within {30|45|60} days after a request.
      - heading: Detention
        text: >-
          If $party keeps a truck from $site waiting more than {90|120|150} minutes, it will pay
          {$$55|$$70|$$85} for each further hour or part of an hour.
      - heading: Stock Rotation
        text: >-
          $party will sell its stock of $product oldest first, and will keep it indoors and out of
          direct sunlight until it is sold.
      - heading: New Store Openings
        text: >-
          $party will tell $us at least {30|45|60} days before it opens a store that will carry $product,
          and will supply the delivery address and a contact.
      - heading: Post-Audit Claims
        text: >-
          $party will not raise a pricing claim on any invoice that is more than {12|18|24} months
          old. Each claim will be supported by a copy of the order.
      - heading: Gifts
        text: >-
          Neither party will give an employee of the other a gift worth more than {$$50|$$75|$$100}.
          Each will report any solicitation of such a gift.
      - heading: Loyalty Points
        text: >-
          $party may award up to {100|250|500} loyalty points on each purchase of $product by its
          shoppers. It will bear the whole cost of redeeming them.
      - heading: Credit Review
        text: >-
          $party will send $us its balance sheet within {90|120} days after each fiscal year, so
          that $us may review the credit extended to it.
  supplier:
    titles:
      - Agreement with $party dated $date
    party: '{Industries|Materials|Manufacturing|Supply} {LLC|Corporation}'
    opening: >-
      This purchase agreement is dated $date and is between $party_name ("$party"), as vendor, and
      $us_name ("$us"), as purchaser.
    always:
      - heading: Supply
        text: >-
          $party will furnish the goods and related items that $us orders from it, on these terms,
          through $expiry.
    sometimes:
      - heading: Invoices
        text: >-
          $us will pay each correct invoice of $party within {30|40|50} days. Invoices for deliveries
          to $site must show the order number and the name of the receiving clerk.
      - heading: Quantity Tolerance
        text: >-
          $party may deliver to $site up to {2%|3%|5%} more or less than the quantity ordered. $us
          will pay for the quantity actually received.
      - heading: Change of Source
        text: >-
          $party will give $us at least {60|90|120} days of notice before it moves the manufacture
          of anything used for $product to another of its factories.
      - heading: Rejected Deliveries
        text: >-
          $party will collect rejected goods from $site at its own expense within {7|10|14} days,
          failing which $us may ship them back freight collect.
      - heading: Vendor's Drivers
        text: >-
          Drivers for $party will sign in at the $site gate, observe a speed limit of {5|10|15} miles
          per hour, and chock their wheels before unloading.
      - heading: Country of Origin
        text: >-
          Once a year $party will certify the country of origin of what it furnishes for $product,
          and will report a change within {15|30} days.
      - heading: Account Visits
        text: >-
          A representative of $party will call at $site at least {twice|three times|four times} a
          year to review open orders and any complaints.
      - heading: Continuity Plan
        text: >-
          $party will keep a written plan for serving $site after a fire or storm at its own works,
          and will rehearse the plan every {12|18|24} months.
      - heading: Empty Crates
        text: >-
          The shipping crates of $party remain its property. $us will make empties available at $site
          for pickup, and will pay {$$18|$$24|$$35} for each one lost.
      - heading: Discontinued Items
        text: >-
          Before discontinuing an item used for $product, $party will give {6|9|12} months of warning
          and will offer an equivalent at the same price.
      - heading: Labor Standards
        text: >-
          $party represents that it uses no forced or child labor, and will complete the questionnaire
          of $us on that subject within {20|30|45} days after receiving it.
      - heading: Billing Errors
        text: >-
          If $party overbills a delivery to $site by more than {$$100|$$250|$$500}, it will refund
          the excess by check. Smaller errors will be netted on the next statement.
      - heading: Vendor's Warranty
        text: >-
          $party warrants to $us that its goods will be new and free of liens when they reach $site,
          and will match the description in the order.
      - heading: Holiday Schedule
        text: >-
          Each {November|December} $party will send the purchasing office at $site the telephone
          number at which it can be reached over the holidays.
      - heading: Recycled Wrapping
        text: >-
          The paper in which $party wraps its deliveries to $site will contain at least {30%|40%|50%}
          recycled fiber, unless that would expose the goods to damage.
  services:
    titles:
      - Agreement with $party dated $date
    party: '{Services|Solutions|Enterprises|Partners} LLC'
    opening: >-
      This services agreement is entered into on $date by $party_name ("$party"), as provider, and
      $us_name ("$us"), as client.
    always:
      - heading: Engagement
        text: >-
          $party will perform the services described here and in any work order, with professional
          care, through $expiry.
    sometimes:
      - heading: Badges
        text: >-
          Personnel of $party will wear a badge while at $site and return it on leaving. $party will
          pay {$$15|$$25|$$40} for each badge that is lost.
      - heading: Expenses
        text: >-
          $us will reimburse reasonable travel by $party to $site at cost. Any single expense above
          {$$250|$$500|$$750} must be approved in advance and supported by a receipt.
      - heading: Background Checks
        text: >-
          Before sending anyone to $site, $party will check that person's criminal record for the
          preceding {5|7} years, so far as the law allows.
      - heading: Replacement of Personnel
        text: >-
          If $us reasonably objects to an individual whom $party has sent to $site, $party will substitute
          another within {5|10|15} business days at no charge.
      - heading: Monthly Statements
        text: >-
          $party will bill monthly in arrears, showing work related to $product on a separate line.
          $us will pay within {30|35|45} days after receipt.
      - heading: Reperformance
        text: >-
          $party will redo without charge any service that $us shows, within {30|60|90} days after
          completion, to have been performed carelessly.
      - heading: Subcontractors
        text: >-
          $party may subcontract no more than {15%|20%|30%} of its work under this agreement, and
          answers for each subcontractor as for itself.
      - heading: Safety Orientation
        text: >-
          Each employee of $party will watch a safety video lasting {15|20|30} minutes before first
          entering $site, and again every year.
      - heading: Tools
        text: >-
          $party will bring its own hand tools to $site and remove them each day. $us is not responsible
          for any that are left behind.
      - heading: Provider's Coverage
        text: >-
          $party will carry automobile liability insurance of at least {$$1,000,000|$$2,000,000}
          on its own vehicles, and will furnish a certificate before its first visit to $site.
      - heading: Transition
        text: >-
          When this agreement ends, $party will assist its successor for up to {30|45|60} days and
          will hand back any keys and passwords issued for $site.
      - heading: Review Meetings
        text: >-
          The account manager of $party will meet $us every {3|4|6} months to go over open work orders,
          including any that concern $product.
      - heading: Network Access
        text: >-
          $party may use the guest wireless network at $site, and will report any suspected compromise
          of its devices within {24|48|72} hours.
      - heading: No Publicity
        text: >-
          $party will not name $us or $product in its advertising without written consent, which
          may be withdrawn on {30|60} days of notice.
      - heading: Injuries
        text: >-
          $party will report any injury to its personnel at $site to the shift supervisor before
          they leave, and will send a written account within {2|3|5} days.
  site_report:
    titles:
      - Report, $date
      - Quarterly Report, $date
      - Management Report of $date
    opening: Submitted to the officers of $us_name on $date by the plant manager at $site.
    always:
      - heading: Scope
        text: >-
          This report covers recent events and current arrangements at $site. Its figures have been
          checked against the plant's records.
    sometimes:
      - heading: Safety Record
        text: >-
          $site has gone {112|187|243|365} days without a lost-time injury. There were {two|three|five}
          first-aid cases in the quarter, all of them minor cuts or bruises.
      - heading: Evacuation Drill
        text: >-
          The unannounced drill at $site cleared the buildings in {4|5|7} minutes. One exit sign
          was found unlit and was replaced the same afternoon.
      - heading: Employee Parking
        text: >-
          The employee lot at $site was resealed and restriped for {$$14,200|$$18,900|$$23,400}.
          It now has {118|146|172} stalls, including those nearest the door for disabled drivers.
      - heading: Cycle Counts
        text: >-
          Cycle counts at $site agreed with the ledger for {97%|98%|99%} of the locations checked.
          Most of the differences were traced to transposed bin numbers.
      - heading: Forklifts
        text: >-
          {Two|Three|Four} forklifts at $site received new batteries this quarter. The dealer took
          the old ones in trade and credited {$$900|$$1,350|$$1,800} against the invoice.
      - heading: Pest Control
        text: >-
          The exterminator checked all {36|48|64} bait stations at $site and found no activity indoors.
          A door sweep at the rear of the cafeteria has been renewed.
      - heading: Hearing Tests
        text: >-
          Annual hearing tests were given to {58|74|91} employees at $site. No significant shift
          was found, and each person has been given a copy of the results.
      - heading: Office Lighting
        text: >-
          We replaced {140|210|320} fixtures in the offices at $site with dimmable ones. The clerical
          staff say that the glare on their screens is gone.
      - heading: Attendance
        text: >-
          Unplanned absence at $site averaged {2.1%|2.8%|3.4%} for the quarter, a little below last
          year. The improvement was greatest on the second shift.
      - heading: Cardboard Recycling
        text: >-
          $site baled {18|26|34} tons of scrap cardboard in the quarter, for which the recycler paid
          {$$1,450|$$2,100|$$2,900}. The baler's safety gate was adjusted.
      - heading: Suggestions
        text: >-
          Employees at $site submitted {23|37|52} suggestions, of which {six|nine|eleven} were adopted.
          The award went to a mechanic who proposed shadow boards for hand tools.
      - heading: Cafeteria
        text: >-
          The cafeteria at $site served about {3,800|5,200|6,400} meals in the quarter. A salad bar
          was added in response to the survey, and prices were left unchanged.
      - heading: Eyewash Stations
        text: >-
          All {14|19|27} eyewash stations at $site were flushed and tagged on schedule. One had weak
          flow, which proved to be a clogged strainer.
      - heading: Blood Drive
        text: >-
          The blood drive at $site collected {31|44|56} pints. The blood bank has asked to come back
          in the spring and to use the same conference room.
      - heading: Telephone System
        text: >-
          $site moved to the new telephone system over a weekend. All {62|85|104} extensions were
          working on Monday, although the paging speakers needed a further visit.
      - heading: Floor Markings
        text: >-
          Pedestrian walkways at $site were repainted over a length of {900|1,400|2,100} feet. Convex
          mirrors were hung at the two blind corners near the time clock.
      - heading: Service Awards
        text: >-
          {Four|Six|Nine} employees at $site reached {ten|fifteen|twenty} years of service this quarter.
          $person presented their awards at the shift meeting.
      - heading: Spare Parts
        text: >-
          The storeroom at $site wrote off {$$3,700|$$5,900|$$8,300} of belts and bearings for machines
          that we no longer own. The shelves have been relabeled.
      - heading: Storm Damage
        text: >-
          A thunderstorm brought down {40|60|90} feet of fence at $site. It was put back up within
          the week, and neither production nor shipping was affected.
      - heading: Ergonomics
        text: >-
          Lift tables were installed at {three|four|six} packing stations at $site, at a cost of
          {$$7,800|$$11,200|$$15,600}. Reports of back strain have since fallen.
      - heading: Preventive Maintenance
        text: >-
          Mechanics at $site closed {91%|94%|97%} of their preventive work orders on time. Those
          left over concerned office doors and plumbing, and have since been completed.
      - heading: First Aid
        text: >-
          {Eight|Twelve|Fifteen} volunteers at $site renewed their first-aid cards. The pads in the
          defibrillator were near their date and have been exchanged.
      - heading: Locker Rooms
        text: >-
          Retiling of the locker rooms at $site took {12|16|23} days and came in {$$1,100|$$2,300}
          under the quote. Temporary lockers have been sent back.
      - heading: Grounds
        text: >-
          The landscaper planted {18|24|40} shrubs along the front drive at $site and repaired the
          lawn sprinklers. Geese remain a nuisance around the pond.
      - heading: Compressed Air Leaks
        text: >-
          A weekend survey at $site found {17|29|41} small leaks in the shop air hoses. All were
          tagged and mended from parts already on hand.
      - heading: Time Clocks
        text: >-
          New time clocks at $site have cut payroll corrections to {5|8|12} per pay period. Supervisors
          now approve the cards on screen each Monday.
      - heading: Ladders
        text: >-
          We inspected {44|57|73} ladders and step stools at $site and destroyed {three|five|seven}
          that had bent rails. Replacements were bought locally.
      - heading: Scale Checks
        text: >-
          The county sealer checked the {9|13|16} bench scales in the mailroom and storeroom at $site.
          All were within tolerance and received new stickers.
      - heading: Housekeeping
        text: >-
          The monthly housekeeping walk at $site scored {86|90|94} points out of a hundred. Deductions
          were for cluttered desks and an unlabeled mop bucket.
      - heading: Hiring
        text: >-
          $site filled {three|five|seven} vacancies in the quarter, taking an average of {26|34|41}
          days for each. Two of the new people were referred by current employees.
      - heading: Ride Sharing
        text: >-
          {Fourteen|Twenty-two|Thirty} employees at $site now share rides to work. A rack for {10|16|20}
          bicycles has been bolted down beside the guardhouse.
      - heading: Vending Machines
        text: >-
          The vending company changed out {three|four} machines at $site for ones that take cards.
          Our commission of {$$420|$$610|$$780} went to the picnic fund.
      - heading: Two-Way Radios
        text: >-
          Supervisors at $site were issued {12|18|24} new radios. The dead spot behind the maintenance
          shop disappeared once the antenna had been moved.
      - heading: Stretch Wrap
        text: >-
          Resetting the tension on the wrapper at $site reduced film use by {6%|9%|13%}. There has
          been no increase in loads shifting in transit.
      - heading: Shredding
        text: >-
          $site sent {45|70|110} boxes of expired payroll and purchasing files for shredding. The
          certificate of destruction is on file with the office manager.
      - heading: Drinking Fountains
        text: >-
          Bottle fillers were fitted to {five|seven|nine} drinking fountains at $site before the
          hot weather. Purchases of bottled water have nearly stopped.
      - heading: Gate Repairs
        text: >-
          The motor on the employee gate at $site failed and was rebuilt for {$$2,150|$$3,400|$$4,250}.
          The guard worked the gate by hand for {two|three} days.
      - heading: Near Misses
        text: >-
          Employees at $site reported {11|16|24} near misses, chiefly wet floors and trailing cords.
          Each was reviewed at the next safety committee meeting and closed.
      - heading: Uniforms
        text: >-
          An audit of the uniform bill at $site found that we were still paying for {six|nine|twelve}
          people who had left. The laundry has refunded {$$640|$$980|$$1,270}.
      - heading: Community
        text: >-
          Volunteers from $site spent a Saturday painting the dugouts at the town ball field. The
          plant bought lunch for the {19|26|33} people who turned out.
      - heading: Conference Room
        text: >-
          The large conference room at $site has a new screen and ceiling microphones, installed
          for {$$4,600|$$6,800|$$9,100}. Remote participants can now hear the whole table.
      - heading: Flu Shots
        text: >-
          A pharmacy has agreed to give flu shots at $site this fall. So far {47|63|82} employees
          have signed up, and there is no charge to them.
      - heading: Window Repairs
        text: >-
          {Seven|Eleven|Sixteen} fogged panes in the office wing at $site were replaced under the
          glazier's guarantee. We paid only for the rental of the lift.
      - heading: Overhead Doors
        text: >-
          The springs on {two|three|five} overhead doors at $site were changed during the annual
          service. The technician found the tracks and cables in good condition.
      - heading: Supplies Budget
        text: >-
          Spending on office and janitorial supplies at $site was {$$8,400|$$11,700|$$13,900} for
          the quarter, about {3%|5%|8%} under budget, mainly because less paper was used.
  product_report:
    titles:
      - Report, $date
      - Quarterly Review, $date
      - Management Report of $date
    opening: Prepared for the officers of $us_name on $date by the brand manager for $product.
    always:
      - heading: Scope
        text: >-
          This review sets out recent results and current arrangements for $product. Finance has
          verified the numbers in it.
    sometimes:
      - heading: Online Ratings
        text: >-
          Shoppers gave $product an average of {4.2|4.4|4.6} stars across {380|640|1,150} new reviews.
          The most frequent compliment was that the directions are easy to follow.
      - heading: Brand Awareness
        text: >-
          In the latest telephone poll, {22%|31%|38%} of households recognized the name of $product
          when prompted. Recognition is strongest in the Midwest and weakest on the coasts.
      - heading: Website Traffic
        text: >-
          The web page for $product drew {18,000|27,500|41,000} visits in the quarter. About {half|two-thirds}
          of the visitors came by phone, and most went on to the store locator.
      - heading: Label Legibility
        text: >-
          The type on the back label of $product was enlarged by {one point|two points}. The change
          went in with a regular reprint, and no old stock was scrapped.
      - heading: Fill Weights
        text: >-
          Checks on {240|360|480} retail containers of $product found none below the declared contents.
          The average overfill was {0.4%|0.7%|1.1%}, about the same as last year.
      - heading: Competitor Activity
        text: >-
          A rival to $product introduced a new bottle shape and promoted it for {four|six|eight}
          weeks. We saw no lasting effect on our sales and propose no response.
      - heading: Forecast Accuracy
        text: >-
          Retail demand for $product came within {4%|6%|9%} of our forecast for the quarter. The
          difference arose mostly in one week of unusual weather.
      - heading: Trade Press
        text: >-
          $product was mentioned in {three|five|eight} magazine articles during the quarter, all
          favorably. Clippings have been circulated to the sales force.
      - heading: Cap Color
        text: >-
          In an office poll, {58%|64%|71%} preferred the present cap on $product to a darker one.
          The idea of changing it has been dropped.
      - heading: Case Markings
        text: >-
          The shipping case for $product now has its item number on {two|all four} sides. Warehouse
          staff report fewer picking errors as a result.
      - heading: Shopper Profile
        text: >-
          The typical buyer of $product is {34|41|48} years old and buys it {two|three|four} times
          a year. Those findings are close to the ones reported last year.
      - heading: Search Advertising
        text: >-
          We spent {$$6,200|$$9,800|$$14,500} on search keywords for $product in the quarter. The
          cost per click fell after misspellings of the name were added.
      - heading: Drop Tests
        text: >-
          {Twelve|Twenty|Thirty} retail cases of $product were dropped from waist height as part
          of the yearly packaging check. None leaked, although two had crushed corners.
      - heading: Trademark Watch
        text: >-
          The watch service flagged {two|three|four} applications resembling the name of $product.
          Counsel looked at each and found that they cover unrelated goods.
      - heading: Regional Mix
        text: >-
          The Southeast accounted for {19%|24%|29%} of retail sales of $product, up slightly. The
          Mountain states were flat, as they have been for some time.
      - heading: Newsletter
        text: >-
          The seasonal newsletter featuring $product was opened by {21%|26%|33%} of subscribers.
          The item on storage tips was read more than any other.
      - heading: Misdirected Mail
        text: >-
          We received {14|22|35} letters about $product that were meant for another manufacturer
          with a similar name. Each was forwarded with a courteous note.
      - heading: Design Award
        text: >-
          The bottle for $product was a finalist in a regional design competition with {60|85|120}
          entries. The certificate now hangs in the lobby.
      - heading: Ink Adhesion
        text: >-
          A rub test on the date code of $product showed it still legible after {50|75|100} strokes.
          The complaint that prompted the test has been closed.
      - heading: Item Records
        text: >-
          We corrected the listed height of $product in {three|five|six} retailers' databases. The
          old figure had led one chain to set its shelves too far apart.
      - heading: Employee Purchases
        text: >-
          Employees bought {130|210|340} retail units of $product at the company store during the
          quarter, with a peak just before the holiday weekend.
      - heading: Social Media
        text: >-
          Followers of the account for $product rose to {8,400|12,900|21,300}. A short clip of the
          bottling line drew more comments than anything else we posted.
      - heading: Out-of-Stocks
        text: >-
          Store checks found $product on the shelf on {93%|95%|98%} of visits. Where it was missing,
          stock was usually in the back room waiting to be put out.
      - heading: Seasonality
        text: >-
          The strongest month for $product was again {April|May|June}, at about {115%|125%|140%}
          of the monthly average. The pattern has hardly changed in five years.
      - heading: Recycling Symbol
        text: >-
          The recycling symbol on $product was moved from the base to the back panel after {17|28|45}
          shoppers said that they could not find it.
      - heading: Questions Page
        text: >-
          We added {six|nine|twelve} answers to the online questions page for $product. Inquiries
          about where to buy it have since dropped by about a {quarter|third}.
      - heading: Unauthorized Listings
        text: >-
          {Four|Seven|Ten} online listings were found using outdated descriptions of $product. The
          marketplace corrected them within {5|8|12} days after we wrote.
      - heading: Carton Glue
        text: >-
          A trial of a faster-setting glue on the retail carton of $product ran for {two|three} shifts
          without a jam. It costs the same as the old glue.
      - heading: Brand History
        text: >-
          A retiree donated {11|18|26} early advertisements for $product to the company archive.
          They have been scanned and may be used in the anniversary booklet.
      - heading: Transit Damage
        text: >-
          Carriers damaged {0.1%|0.2%|0.3%} of the retail cases of $product shipped in the quarter.
          All of the resulting freight claims have been paid.
      - heading: Name Pronunciation
        text: >-
          The recorded greeting on the order line mispronounced $product for about {two|three|five}
          weeks. It has been rerecorded, and the caller who noticed was thanked.
      - heading: Repeat Purchases
        text: >-
          Loyalty-card figures suggest that {37%|44%|52%} of first-time buyers of $product come back
          within a year, which is above the average for the category.
      - heading: Sales Meeting
        text: >-
          $person presented $product at the summer sales meeting. In the quiz that followed, the
          sales force averaged {78%|84%|91%}, with most errors on the history of the brand.
      - heading: Shelf Study
        text: >-
          In {20|30|45} stores where $product was moved to eye level, sales rose by {5%|8%|12%}.
          The account managers have been given the chart.
      - heading: Tamper Band
        text: >-
          The perforation on the tamper band of $product was deepened after {9|15|21} shoppers found
          it hard to tear. No complaint has come in since.
      - heading: Color Standard
        text: >-
          The printer's color standard for the front panel of $product had faded and was reissued.
          {Three|Four|Five} signed copies are now kept in light-proof envelopes.
      - heading: Slow-Moving Stock
        text: >-
          We hold no obsolete stock of $product. The last {80|140|220} retail cases in the previous
          carton design were sold through in the ordinary way.
      - heading: Agency Review
        text: >-
          The design agency billed {$$3,900|$$5,600|$$7,300} for work on $product this quarter, mainly
          for resizing banners on the website. That was within its estimate.
      - heading: Store Locator
        text: >-
          The store locator for $product was refreshed, and {26|43|68} closed stores were removed.
          The data will now be pulled automatically from the billing system.
      - heading: Mystery Shopping
        text: >-
          Mystery shoppers asked for advice in {24|40|55} stores, and clerks suggested $product in
          about a {quarter|third} of them. Independent dealers did better than the chains.
      - heading: Voice of the Shopper
        text: >-
          We received {12|19|27} unsolicited letters praising $product. With the writers' permission,
          two of them have been posted on the cafeteria wall.
      - heading: Bottle Weight
        text: >-
          The empty retail bottle for $product is {2|3|5} grams lighter since the base was redesigned.
          Stacking strength was unchanged in the warehouse trial.
      - heading: Order Size
        text: >-
          The average retail order for $product was {42|66|90} cases, slightly up on the previous
          quarter. Nearly all orders now arrive electronically.
      - heading: Team Changes
        text: >-
          $person has taken over the monthly sales summary for $product. It will be issued on the
          {fifth|seventh|tenth} of the month in the same form as before.
      - heading: Typographical Error
        text: >-
          A proofreader caught a misspelling in the proposed side panel for $product before it went
          to press. Correcting the file cost {$$120|$$185|$$260}.
  minutes:
    titles:
      - Minutes, $date
      - Minutes of the Meeting of $date
      - Board Minutes, $date
    opening: >-
      Minutes of a meeting of the board of directors of $us_name held on $date, with $director presiding.
    always:
      - heading: Call to Order
        text: >-
          A quorum being present, the meeting was called to order. The minutes of the preceding meeting
          were {approved as circulated|read and approved}.
    sometimes:
      - heading: Treasurer's Report
        text: >-
          The treasurer reviewed the month's results, noting that collections were {2|3|5} days faster
          than budgeted. After questions about travel expense, the report was accepted.
      - heading: Audit Committee
        text: >-
          The committee reported on a meeting with the outside auditors, who had raised {two|three|four}
          minor points about the approval of expense reports. Management has dealt with each.
      - heading: Charitable Gift
        text: >-
          RESOLVED, that the company give {$$2,500|$$5,000|$$7,500} to the {food bank|volunteer fire
          company|public library} near $site, and that $person be asked to present the check.
      - heading: Retirement Tribute
        text: >-
          The directors recorded their thanks to a supervisor at $site who is retiring after {24|29|35}
          years, and asked the secretary to prepare a suitable letter.
      - heading: Savings Plan
        text: >-
          The trustees of the savings plan reported that its funds had returned {4%|6%|9%} over the
          period reviewed. No change in the investment options was recommended.
      - heading: Computer Security
        text: >-
          $person described a simulated phishing exercise in which {4%|7%|11%} of recipients clicked
          the link. Those employees have been given a short refresher.
      - heading: Office Furniture
        text: >-
          The directors approved {$$16,000|$$22,000|$$31,000} for desks and chairs at $site. The
          old furniture is to be offered first to local schools.
      - heading: Property Tax Appeal
        text: >-
          A refund of {$$8,300|$$12,600|$$19,400} was reported from an appeal of an assessment at
          $site. The directors agreed that no further step was needed.
      - heading: Scholarships
        text: >-
          On the recommendation of the selection committee, the directors awarded {three|four|six}
          scholarships of {$$1,000|$$1,500|$$2,000} each to children of employees.
      - heading: Bank Signatories
        text: >-
          RESOLVED, that $person be added to the persons authorized to sign checks on the petty cash
          account at $site, and that the secretary certify this resolution.
      - heading: Safety Presentation
        text: >-
          The directors heard a presentation of {20|30|40} minutes on slips and falls at $site, and
          commended the plant for its new floor mats and handrails.
      - heading: Brand Presentation
        text: >-
          $person showed the directors {three|four|five} sketches for a refreshed web page for $product.
          They expressed a preference for the plainest, but took no formal action.
      - heading: Director Questionnaires
        text: >-
          The secretary reminded the directors to return their questionnaires on outside interests
          within {14|21|30} days. None declared an interest in the business of this meeting.
      - heading: Small Claim Settled
        text: >-
          Counsel advised that a claim for a dented fender in the employee lot at $site had been
          settled for {$$1,800|$$2,650|$$3,900}, with a full release.
      - heading: Employee Survey
        text: >-
          The directors reviewed a survey answered by {68%|74%|83%} of the employees at $site. Communication
          between shifts was the subject most often raised.
      - heading: Health Plan
        text: >-
          $person summarized {three|four} proposals for administering the dental plan. The directors
          asked for references on the two lowest before a choice is made.
      - heading: Surplus Vehicle
        text: >-
          RESOLVED, that a used pickup truck at $site be sold for not less than {$$4,500|$$6,000|$$8,500},
          employees being allowed to submit sealed bids.
      - heading: Succession Planning
        text: >-
          The directors met in executive session for {15|25|35} minutes to discuss the development
          of senior managers. No resolution was proposed.
      - heading: Unclaimed Property
        text: >-
          The controller reported that {$$1,240|$$2,780|$$4,310} in uncashed checks had been turned
          over to the state after the payees could not be traced.
      - heading: Picnic
        text: >-
          A budget of {$$5,500|$$7,000|$$9,500} was approved for a family picnic at $site. The directors
          were invited, and several said that they hoped to attend.
      - heading: Trade Association
        text: >-
          $person reported on a meeting of the trade association, at which {40|65|90} member companies
          heard a talk on the economy. Prices were not discussed.
      - heading: Records Project
        text: >-
          The secretary reported that {12|18|25} volumes of old minute books had been scanned. The
          originals have been returned to the fireproof cabinet.
      - heading: Accounting Software
        text: >-
          An upgrade of the accounts payable software was completed {one week|two weeks} ahead of
          schedule. The directors thanked $person and the others involved.
      - heading: Ethics Line
        text: >-
          The ethics line received {two|four|five} calls in the period. All concerned personnel matters,
          and each was investigated and closed without a finding of misconduct.
      - heading: Market Conditions
        text: >-
          $person gave an overview of the retail market for $product, observing that shoppers are
          making fewer but larger trips. A general discussion followed.
      - heading: Plant Visit
        text: >-
          {Two|Three|Four} directors described their recent walk through $site. They were impressed
          by the housekeeping, and suggested better signs in the visitor lot.
      - heading: Patent Award
        text: >-
          The directors voted a bonus of {$$750|$$1,200|$$2,000} to an engineer at $site whose design
          for a ladder bracket has been granted a patent.
      - heading: Sales Tax Examination
        text: >-
          A state examination of sales tax returns closed with an assessment of {$$960|$$2,140|$$3,580},
          relating to office supplies. It has been paid without protest.
      - heading: Stock Certificates
        text: >-
          RESOLVED, that a replacement certificate for {50|120|200} shares of this company be issued
          to a stockholder who has sworn that the original was lost in a move.
      - heading: Legal Fees
        text: >-
          The directors reviewed fees paid to outside counsel, which were {6%|9%|14%} below budget
          for the period, and asked that the summary be repeated next year.
      - heading: Wellness Program
        text: >-
          $person reported that {85|130|175} employees had joined the walking challenge. The team
          from $site logged the greatest distance and will receive a trophy.
      - heading: Board Materials
        text: >-
          Several directors asked that reports be shorter and begin with a summary. The secretary
          undertook to circulate a model of no more than {two|three|four} pages.
      - heading: Sidewalk Easement
        text: >-
          The directors were told that the town had finished a sidewalk near $site and reseeded {200|350|500}
          feet of the verge at its own expense.
      - heading: Recruiting
        text: >-
          $person reported on visits to {three|five|six} colleges to recruit accountants. Offers
          were made to two candidates, and one has accepted so far.
      - heading: Bad Debt
        text: >-
          The directors authorized the write-off of {$$3,100|$$5,700|$$8,900} owed by a corner store
          that has gone out of business. The amount had been fully reserved.
      - heading: Anniversary Booklet
        text: >-
          The directors saw a mock-up of a company history of {32|48|64} pages, with a chapter on
          the origins of $product. Corrections should go to the secretary.
      - heading: Postage Meter
        text: >-
          It was reported that canceling {two|three} little-used postage meters, including one at
          $site, had saved {$$1,100|$$1,700|$$2,300}. The report was received with thanks.
      - heading: Tabletop Exercise
        text: >-
          Managers rehearsed their response to an imaginary ice storm at $site. The exercise showed
          that {four|seven|ten} home telephone numbers were out of date.
      - heading: Youth Sports
        text: >-
          RESOLVED, that {$$600|$$900|$$1,400} be spent on jerseys for a youth softball team near
          $site, the jerseys to carry the company's name on the back.
      - heading: Internal Audit
        text: >-
          A review of {40|60|80} purchasing card transactions at $site found receipts for all but
          two. Both proved to be proper, and the cardholders have been reminded.
      - heading: Director Education
        text: >-
          The directors received a briefing of {30|45|60} minutes from counsel on their fiduciary
          duties. The slides will be filed with the records of the meeting.
      - heading: Mentoring
        text: >-
          $person said that {eight|twelve|sixteen} office employees had been paired with mentors.
          The directors asked to hear from some of them at a later meeting.
      - heading: Flagpole
        text: >-
          The directors accepted with thanks the gift of a flagpole, {25|30|35} feet tall, from a
          group of retirees at $site, and authorized the cost of lighting it.
      - heading: Payroll Audit
        text: >-
          The controller advised that a check of {50|75|100} payroll records had disclosed one underpayment,
          of {$$38|$$64|$$92}, which was made good in the next pay period.
      - heading: Committee Charters
        text: >-
          The governance committee presented {two|three} committee charters with clerical corrections.
          On motion duly made and seconded, they were adopted unanimously.
  email:
    titles:
      - Email, $date
      - Correspondence, $date
      - Messages of $date
    opening: Internal messages of $us_name, collected on $date.
    always:
      - heading: Note on this file
        text: >-
          These messages were saved from the {operations|management|administrative} mailbox. Signature
          blocks and quoted replies have been removed.
    sometimes:
      - heading: Expense reports
        text: >-
          Please get last month's expense reports to me by {Tuesday|Wednesday|Friday}. I am still
          missing {four|seven|nine} from $site, and accounting would like to close the books.
      - heading: Printer is back
        text: >-
          The upstairs printer at $site is working again. The repair came to {$$185|$$240|$$315},
          and the cause turned out to be a paper clip in the fuser.
      - heading: Lost and found
        text: >-
          Someone left {a set of car keys|a blue jacket|reading glasses} in the conference room at
          $site after the meeting on $product. Please see the receptionist.
      - heading: Slides for Monday
        text: >-
          I have cut the presentation on $product down to {10|14|18} slides. Let me know today if
          you want the regional chart put back, because I am sending it to be copied.
      - heading: Password reset
        text: >-
          About {20|35|50} people at $site were locked out this morning after the update. The help
          desk has reset them all, and no files were lost.
      - heading: Retirement cake
        text: >-
          We are having cake in the break room at $site at {14:00|14:30|15:15} on Thursday. A card
          is going around, so please sign it and keep it quiet.
      - heading: Duplicate invoice
        text: >-
          The florist billed us twice for the same {$$95|$$140|$$210} arrangement at $site. I caught
          it before the check run, and they have apologized and voided the second bill.
      - heading: Nice letter
        text: >-
          A shopper wrote to say that her family has used $product for {12|18|25} years. I have sent
          her a thank-you note and passed the letter to the brand team.
      - heading: Hotel rate
        text: >-
          The hotel near $site quoted me {$$109|$$124|$$139} a night for next week, breakfast included.
          Mention the company name when you call and they should match it.
      - heading: Road work
        text: >-
          The county was patching the road outside $site yesterday, and some of the office staff
          were {10|15|20} minutes late. The crew has finished and the cones are gone.
      - heading: Open enrollment
        text: >-
          Benefits packets went in the mail to {140|190|260} homes this week. If anyone at $site
          has not received one by Monday, tell me and I will print another.
      - heading: Spreadsheet fixed
        text: >-
          The sales summary for $product had a broken formula in row {18|27|43}. I have corrected
          it and saved a new copy. The totals sent to the officers were right.
      - heading: Interview schedule
        text: >-
          We have {three|four|five} candidates coming in for the clerk's job at $site. Could you
          take the second interview? It should need no more than {30|45} minutes.
      - heading: Suspicious message
        text: >-
          Several people at $site got a message asking them to buy gift cards for an officer. It
          is a fake. Please delete it; {nobody|no one} has lost any money.
      - heading: Coffee machine
        text: >-
          The new coffee machine for $site has been delivered, at {$$480|$$620|$$790}. It needs a
          filter that was left out of the box, which should be here tomorrow.
      - heading: Business cards
        text: >-
          I am placing an order for business cards on Friday. The minimum is {250|500} per name,
          so check your title and telephone number on the attached proof.
      - heading: Canned food drive
        text: >-
          $site has collected {420|675|910} cans so far, and the barrel in the lobby is overflowing.
          Thanks to all. I will run them over to the pantry myself.
      - heading: Org chart
        text: >-
          The organization chart for $site is updated on the shared drive. I fixed {three|five|eight}
          titles and took off two people who have retired.
      - heading: Magazine mention
        text: >-
          $product turns up on page {34|52|78} of a home magazine this month, in the background of
          a photograph. We did not pay for it. My copy is on the table by the mailboxes.
      - heading: Rental car
        text: >-
          I was overcharged {$$42|$$67|$$88} for fuel on the rental car from my trip to $site. The
          agency has reversed it, so please ignore the first receipt.
      - heading: Thermostat
        text: >-
          The front office at $site was down to {61|63|65} degrees this morning. Maintenance found
          a dead battery in the thermostat, and it is warming up now.
      - heading: Meeting moved
        text: >-
          The monthly call on $product is moving to {9:30|10:15|11:00} this once, because two of
          us have a conflict. The dial-in number is the same.
      - heading: Laptop returns
        text: >-
          I still need {three|six|eight} old laptops back from $site so that they can be wiped. Chargers
          too, please. Leave them with the office manager.
      - heading: Wrong number on the website
        text: >-
          The contact page for $product showed an old fax number for about {two|three|six} weeks.
          It is fixed, and as far as I can tell nobody tried to use it.
      - heading: Bowling league
        text: >-
          The $site team won by {14|37|62} pins last night and is now in second place. We could use
          a substitute next week if anyone is interested.
      - heading: Tax forms
        text: >-
          Accounts payable is missing taxpayer forms from {five|nine|thirteen} small vendors to $site.
          I have written to each and will follow up by telephone on Monday.
      - heading: Chair repair
        text: >-
          {Four|Six|Nine} of the conference chairs at $site sink when sat on. The dealer is sending
          new cylinders at no charge, and maintenance will put them in.
      - heading: Student project
        text: >-
          A business student asked for the history of $product for a term paper. I sent the {two|three}
          pages that are already on our website and wished him luck.
      - heading: Toner order
        text: >-
          We somehow ended up with {8|12|20} toner cartridges at $site for a copier that we no longer
          have. The office supply house has agreed to take them back.
      - heading: Performance reviews
        text: >-
          Review forms for the office staff at $site are {60%|75%|85%} complete. If yours are still
          open, please finish them before I send the list upstairs.
      - heading: Wasps
        text: >-
          There was a wasp nest over the side door at $site. The exterminator removed it this morning
          for {$$110|$$145|$$175}, and the door is back in use.
      - heading: Mileage log
        text: >-
          The log for the pool car at $site is short by {38|74|112} miles. If you borrowed it last
          week and forgot to write it down, please let me know.
      - heading: Holiday cards
        text: >-
          The proof of the holiday card is attached. The printer has quoted {$$310|$$455|$$590} for
          this design, so tell me by Friday if you would like any change.
      - heading: New hire
        text: >-
          Our new payroll clerk starts at $site on Monday. Her desk and login are ready. Please stop
          by and say hello; lunch is at {12:00|12:30} if you can join us.
      - heading: Shared drive cleanup
        text: >-
          The folder for $product held {900|1,600|2,400} duplicate files. I have moved them to an
          archive rather than deleting them, in case anyone misses something.
      - heading: Headlights on
        text: >-
          A {gray|red|white} sedan in the employee lot at $site has had its lights on since the shift
          began. The guard has jumper cables if they are needed.
      - heading: Notary
        text: >-
          My notary commission has been renewed, at a cost of {$$65|$$90|$$120}. I will be at $site
          on Thursday if anybody has papers that need a stamp.
      - heading: Survey reminder
        text: >-
          So far {41|58|77} people at $site have answered the cafeteria survey. It takes about five
          minutes, and soup is running well ahead of everything else.
      - heading: Package at the desk
        text: >-
          A box addressed only to the $product team has been at the front desk for {three|four|six}
          days. It seems to hold binders. Would the owner please claim it?
      - heading: Budget worksheets
        text: >-
          The worksheets for office expenses at $site are on the shared drive. Fill in the {yellow|green}
          cells only, and call me if last year's numbers look wrong.
      - heading: Fire alarm test
        text: >-
          The alarm company tested the horns in the offices at $site today, which took {20|35|45}
          minutes. Everything passed. My apologies to those who were on the telephone.
      - heading: Flight delay
        text: >-
          My flight home from $site was held {two|three|four} hours by fog, so I missed the staff
          meeting. Could someone send me the notes on $product?
      - heading: Subscription
        text: >-
          We have been paying {$$199|$$275|$$340} a year for a trade journal addressed to someone
          who left $site long ago. I have had the name changed to mine.
      - heading: Carpet cleaning
        text: >-
          The office carpets at $site were shampooed over the weekend for {$$520|$$740|$$960}. If
          your wastebasket is missing, try the hallway by the copier.
      - heading: Recognition
        text: >-
          Thanks to everyone at $site who stayed to help find the missing file boxes. All {six|nine|fourteen}
          turned up behind the holiday decorations, dry and in order.
      - heading: Calendar invitation
        text: >-
          Please disregard the invitation that I sent for a meeting of {9|12} hours on $product.
          I meant half an hour, and a corrected one is on its way.
  variation:
    titles:
      - Letter to $party dated $date
      - Letter of $date to $party
    opening: 'From $us_name ("$us") to $party_name ("$party"), $date. Re: the $varied.'
    always:
      - heading: Purpose
        text: >-
          This letter sets out an amendment to the $varied. Please countersign and return {one copy|the
          enclosed copy}.
      - heading: Other Terms
        text: >-
          Except as stated in this letter, that agreement {continues unchanged|remains in full force}.
    sometimes:
      - heading: Expenses
        text: Each party bears its own {legal fees|costs} in connection with this letter.
      - heading: Defined Terms
        text: >-
          Words used in this letter have the {meanings given to them|same meanings as} in that agreement.
boilerplate:
  - heading: Notices
    text: >-
      A formal notice between $us and $party must be written and delivered by hand, {certified mail|registered
      mail} or overnight courier to the address last given by the recipient. Either party may change
      its address by the same means.
  - heading: Amendments
    text: >-
      No amendment or variation of this agreement binds either party unless it is in writing and
      has been signed by both $us and $party. A proposal signed by only one of them has no effect.
  - heading: Governing Law
    text: >-
      This agreement is governed by the law of the State of {New York|Delaware|Indiana|Missouri|Georgia},
      without regard to any principle that would lead to the application of the law of another place.
  - heading: Waiver
    text: >-
      A party that overlooks a breach, or delays in enforcing a right, does not thereby give up that
      right or any other. A waiver is effective only for the occasion for which it was given in writing.
  - heading: Severability
    text: >-
      Should any part of this agreement be adjudged unenforceable, that part will be narrowed as
      little as is needed to save it, and all of the other parts will stand as written.
  - heading: Integration
    text: >-
      This instrument states everything that $us and $party have agreed on its subject as of its
      date, and supersedes their earlier proposals. Neither has relied on a statement that does not
      appear in it.
  - heading: Successors
    text: >-
      This agreement binds and benefits the successors of each party. Neither may assign it without
      the other's consent, which will not be unreasonably withheld or delayed for more than {15|20|30}
      days.
  - heading: Independent Parties
    text: >-
      $us and $party act each for its own account. Nothing here makes them partners or joint venturers,
      or gives either the power to incur an obligation in the name of the other.
  - heading: No Third-Party Rights
    text: >-
      Only $us and $party, and their permitted successors, may enforce this agreement. No other person
      acquires a right under it merely by being mentioned or by standing to benefit from it.
  - heading: Escalation
    text: >-
      Before suing, a party will refer the dispute to a senior officer of each side, and those officers
      will confer within {10|15|20} business days. Either may seek an urgent injunction in the meantime.
  - heading: Mediation
    text: >-
      A dispute that the parties cannot settle themselves will go to a mediator chosen by agreement
      within {20|30|45} days. They will share the mediator's fee equally and bear their own costs.
  - heading: Jury Waiver
    text: >-
      TO THE EXTENT THE LAW ALLOWS, EACH PARTY KNOWINGLY GIVES UP TRIAL BY JURY in any action between
      $us and $party that arises out of this agreement or its negotiation.
  - heading: Attorneys' Fees
    text: >-
      The party that prevails in an action to enforce this agreement may recover its reasonable attorneys'
      fees and court costs, including those on appeal, within {30|45|60} days after final judgment.
  - heading: Counterparts
    text: >-
      The parties may sign separate copies, which together form a single instrument. A signature
      sent as a scanned image or made through an electronic signing service is as good as one in
      ink.
  - heading: Headings
    text: >-
      Captions are inserted for ease of reference and do not affect meaning. The singular includes
      the plural, and a list introduced by "including" is illustrative rather than complete.
  - heading: Authority
    text: >-
      Each of $us and $party represents that it is validly organized, that it has taken all action
      needed to approve this agreement, and that the individual signing for it is authorized to do
      so.
  - heading: Further Assurances
    text: >-
      Each party will sign any additional document that the other reasonably requires to give effect
      to this agreement, within {10|15|20} days after it is presented and at the expense of the party
      asking.
  - heading: Survival
    text: >-
      The expiration of this agreement does not release either party from a debt or liability that
      has already accrued. Provisions on the resolution of disputes continue to apply afterward.
  - heading: Cumulative Remedies
    text: >-
      The remedies given here are in addition to those available at law or in equity. Choosing one
      does not bar another, but no party may recover twice for the same loss.
  - heading: Joint Drafting
    text: >-
      Both $us and $party have had the opportunity to consult counsel and to propose changes. No
      ambiguity will be construed against either on the ground that it prepared the text.
  - heading: Costs of Preparation
    text: >-
      Each party will pay its own lawyers, accountants and other advisers for their work in negotiating
      this agreement, whether the work was done before or after the date of signing.
  - heading: No Brokers
    text: >-
      Each party represents that it has engaged no broker or finder in connection with this agreement,
      and will hold the other harmless from any commission claimed through it.
  - heading: Improper Payments
    text: >-
      Neither $us nor $party will offer a bribe or kickback in connection with this agreement. A
      party that learns of one will inform the other within {5|10|15} business days.
  - heading: Overdue Sums
    text: >-
      A sum owed by one party to the other under this agreement bears interest from its due date
      at {6%|8%|9%|10%} per year, or at the highest lawful rate if that is lower.
  - heading: Currency
    text: >-
      Amounts under this agreement are stated and payable in United States dollars. A change in a
      party's bank details is effective only after the other has confirmed it by telephone.
  - heading: Notice of Default
    text: >-
      A party that believes the other to be in default will describe the default in writing. Doing
      so does not excuse the default or limit the damages that may be recovered for it.
  - heading: Change of Name
    text: >-
      A party that changes its legal name or the address of its principal office will tell the other
      within {20|30|45} days. The change does not affect its rights or obligations here.
  - heading: Terms Kept Private
    text: >-
      Neither party will publish the text of this agreement. Each may show it to its own lawyers,
      auditors, lenders and insurers, and may produce it when a court or agency so requires.
  - heading: Copies
    text: >-
      Either party may keep this agreement in electronic form and discard the paper. An accurate
      reproduction is admissible in any proceeding between them to the same extent as the original.
  - heading: Printed Forms
    text: >-
      Terms printed on an invoice, acknowledgment or similar form passing between $us and $party
      do not add to this agreement, even where the form has been accepted without objection.
  - heading: Representatives
    text: >-
      Each party will name an individual to receive routine communications under this agreement,
      and a deputy. Those individuals have no power to amend it or to waive any of its terms.
  - heading: Insolvency
    text: >-
      A party will notify the other within {3|5|10} business days if it files a petition in bankruptcy,
      makes an assignment for creditors, or has a receiver appointed over its business.
  - heading: No Personal Liability
    text: >-
      No director, officer, member or employee of $us or $party is personally answerable for the
      obligations of that party under this agreement, except for his or her own fraud.
  - heading: Clerical Errors
    text: >-
      If the parties discover an obvious mistake in an address or in the spelling of a name in this
      agreement, they will initial a corrected page within {15|30} days.
  - heading: Equal Opportunity
    text: >-
      In performing this agreement, neither party will discriminate unlawfully against any employee
      or applicant, and each will post the notices that apply to it as an employer.
  - heading: Taxpayer Information
    text: >-
      Each party will give the other its taxpayer identification number on the customary form before
      the first payment is due, and is responsible for the taxes on its own income.
  - heading: Service of Process
    text: >-
      Each party will maintain a registered agent in its state of organization, and agrees that papers
      in any action under this agreement may be served upon that agent.
signed:
  heading: Execution
  text: >-
    For $us_name: /s/ $director, signed $date. For $party_name: /s/ its authorized officer, signed
    $date.
unsigned:
  heading: Execution
  text: >-
    For $us_name: /s/ $director, signed $date. For $party_name: ____________, signed ____________.
renamed:
  - host: minutes
    heading: Account News
    text: >-
      The secretary noted that $name has amended its charter and now does business as $now with the
      same management. It remains the same legal entity.
  - host: email
    heading: Update your address books
    text: >-
      In case you missed the announcement, $name has taken the name $now as part of a rebranding.
      It is the same company; only the letterhead is different.
  - host: email
    heading: Same company, new name
    text: >-
      Accounting asked whether $now is a newcomer to the trade. It is not. It is simply $name under
      a new name, with the same taxpayer number.
held:
  - host: minutes
    heading: Industry Developments
    text: >-
      In the course of a market review it was mentioned that $holder is the owner of $stake of the
      stock of $name and intends to keep that holding as it is.
  - host: email
    heading: Who owns whom
    text: >-
      I came across this in a credit report: $stake of the shares of $name are held by $holder and
      the rest by unrelated investors. I thought sales might like to know.
  - host: email
    heading: From the trade press
    text: >-
      This week's newsletter has a profile of $name and confirms that $holder owns $stake of its
      shares. No change in ownership is expected.
rechristened:
  - host: minutes
    heading: "{Corporate Records|Nomenclature}"
    text: >-
      The secretary confirmed that every reference to $old in an earlier instrument is a reference to what the company
      {today calls|has since designated} $new.
  - host: email
    heading: "{Archive labels|Which one is which|Binder cleanup}"
    text: >-
      If you are {pulling|scanning} anything from before the name change, $new will be filed under $old. They are one and
      the same.
