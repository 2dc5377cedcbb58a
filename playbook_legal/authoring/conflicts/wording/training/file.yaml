forms:
  lease:
    titles:
      - Lease with $party dated $date
    party: "{Estates|Properties|Land Holdings} Limited"
    opening: >-
      This lease is made on $date between $party_name, as landlord, and $us_name, as tenant, of the factory and yard at
      $site.
    always:
      - heading: Letting
        text: >-
          $party lets $site to $us until $expiry for the making, packing and storage of food and drink and for related
          purposes.
      - heading: Rent
        text: >-
          $us shall pay a yearly rent of {$$184,000|$$236,000|$$312,000|$$405,000} in equal instalments on the usual
          quarter days.
    sometimes:
      - heading: Decoration
        text: >-
          $us shall repaint the outside of the offices at $site at least once in every {4|5|6} years, in colours that
          $party has approved.
      - heading: Roof
        text: >-
          $party shall have the gutters and roof lights at $site cleared {2|3|4} times in each calendar year, and may
          recover no more than {$$3,500|$$5,200|$$6,800} a year for doing so.
      - heading: Signs
        text: >-
          $us shall not put up more than {3|4|6} illuminated signs on the road frontage of $site, whatever their size.
      - heading: Landlord's inspection
        text: >-
          $party may enter $site to view the state of repair on giving notice of at least {5|7|10} days, and shall
          follow the hygiene rules while there.
      - heading: Service charge
        text: >-
          The share of the estate's road and lighting costs that falls on $site is {12|17|23|31}%. $party shall certify
          the total within {60|90} days after each year ends.
      - heading: Trees
        text: >-
          $us shall keep no fewer than {18|25|40} trees along the boundary of $site, and shall replace any that die in
          the next planting season.
      - heading: Rent deposit
        text: >-
          $party holds {$$45,000|$$60,000|$$85,000} as a deposit for the rent of $site, and shall return it with
          interest within {20|30} days after this lease ends.
      - heading: Aerials
        text: >-
          $party may keep up to {2|3|5} telephone aerials on the roof at $site, provided that they do not interfere with
          the business of $us.
      - heading: Rates
        text: >-
          $us shall pay all rates on $site, and shall send $party a copy of any new valuation within {14|21|28} days
          after receiving it.
      - heading: Gritting
        text: >-
          When frost is forecast, $party shall grit the estate road to $site by {04:00|04:15|04:30}. The cost forms part
          of the service charge.
      - heading: Cycle shelter
        text: >-
          $us shall keep a covered shelter at $site with room for at least {20|30|45} bicycles, for use by its staff and
          visitors.
      - heading: Rent review
        text: >-
          The rent of $site shall be reviewed on every {third|fifth} anniversary of this lease, and shall not rise by
          more than {9|12|15}% at any one review.
      - heading: Fences
        text: >-
          $party shall repair the fence on the {north|east|west} side of $site within {15|25|30} days after being told
          of damage. The other fences are for $us to maintain.
      - heading: Reletting boards
        text: >-
          In the last {6|9} months of this lease, $party may show a board at the entrance to $site of no more than {3|4}
          square metres.
      - heading: Yielding up
        text: >-
          When this lease ends, $us shall leave $site clean and in repair, and shall make good any holes left by its
          machinery within {30|45|60} days.
      - heading: Sweeping the flues
        text: >-
          $us shall have the office chimneys at $site swept every {12|18} months, and keep the receipts for $party to
          see.
  permit:
    titles:
      - Permit issued by $party on $date
      - Decision of $party, $date
    party: "{District Council|Borough Council|Environmental Authority}"
    opening: Issued on $date by $party_name to $us_name for the installation at $site.
    always:
      - heading: Permission
        text: >-
          $us may operate a food and drink factory at $site until $expiry, on the conditions below. Each condition binds
          separately.
    sometimes:
      - heading: Odour checks
        text: >-
          $us shall walk the boundary of $site to check for odour at least {2|3|5} times a week, and shall write down
          the wind direction on each occasion.
      - heading: Stack height
        text: >-
          The main stack at $site shall stand at least {14|18|22} metres above the ground, and shall not be fitted with
          a cap or cowl that slows the plume.
      - heading: Floodlights
        text: >-
          Floodlights at $site shall be angled downwards, and no more than {12|16|24} of them shall face the public
          road. Lamps that flicker shall be changed promptly.
      - heading: Spill kits
        text: >-
          $us shall keep at least {6|8|12} spill kits at $site, and shall restock each within {24|48} hours after it is
          used.
      - heading: Bunds
        text: >-
          Every oil tank at $site shall stand in a bund that can hold {110|120|125}% of its contents. Rainwater shall be
          removed from the bund after each storm.
      - heading: Complaints
        text: >-
          $us shall tell $party of any complaint from a neighbour of $site within {2|3|5} business days, and say what it
          has done in response.
      - heading: Yearly return
        text: >-
          A return for $site, in the form that $party publishes, shall be made within {28|45|60} days after the end of
          each calendar year, whether or not anything has changed.
      - heading: Records
        text: >-
          Monitoring records for $site shall be kept for at least {4|6|7} years. They may be electronic, provided that
          an officer can read them on request.
      - heading: Subsistence fee
        text: >-
          $us shall pay $party a fee of {$$2,150|$$3,400|$$4,750} a year for $site. No part is refunded if the permit is
          surrendered.
      - heading: Interceptor
        text: >-
          The oil interceptor under the staff car park at $site shall be emptied at least every {4|6|9} months by a
          registered carrier.
      - heading: Litter
        text: >-
          The verges within {50|75|100} metres of the gate at $site shall be cleared of litter every week, whoever
          dropped it.
      - heading: Nesting birds
        text: >-
          Hedges at $site shall not be cut between March and August. $us shall maintain at least {8|12|15} nesting boxes
          on the land behind the factory.
      - heading: Meter calibration
        text: >-
          The gas meter at $site shall be calibrated every {12|18|24} months, and replaced if it is found to be out by
          more than {2|3|5}%.
      - heading: Notice board
        text: >-
          A board at the entrance to $site shall show the number of this permit and a telephone number for emergencies,
          in letters at least {40|50|75} millimetres high.
      - heading: Standby generator
        text: >-
          The standby generator at $site shall be run for testing for no more than {30|40|50} hours in a calendar year.
          Running during a power cut is not counted.
      - heading: Drain plan
        text: >-
          $us shall keep a plan of the drains at $site, and shall correct it within {20|30|40} days after any of them is
          moved. Surface drains shall be painted blue.
      - heading: Competent person
        text: >-
          $us shall name a person responsible for compliance at $site, and shall tell $party within {7|10|14} days if
          that person changes.
      - heading: Flood plan
        text: >-
          The flood plan for $site shall be rehearsed every {12|24} months, and a note of the lessons sent to $party
          within {15|20|30} business days.
      - heading: Garden waste
        text: >-
          No more than {4|6|9} tonnes of grass cuttings and prunings shall be composted at $site in a year. Nothing
          shall be burnt in the open.
      - heading: Spent lamps
        text: >-
          Spent lamps and batteries at $site shall be kept under cover, and removed within {90|120|180} days by a
          carrier who gives a receipt.
      - heading: Soil survey
        text: >-
          Every {5|8|10} years $us shall have the soil at $site sampled in at least {6|9|12} places, and compare the
          results with the first survey.
      - heading: Energy review
        text: >-
          $us shall review the use of electricity in the offices at $site every {3|4} years, and send $party a summary
          of no more than {10|15|20} pages.
      - heading: Balancing pond
        text: >-
          The balancing pond at $site shall be kept free of reeds over at least {50|60|70}% of its surface, and its
          outlet inspected after heavy rain.
      - heading: Liaison meetings
        text: >-
          $us shall invite those living near $site to at least {2|3} meetings in each calendar year, giving notice of at
          least {14|21} days.
      - heading: Alarm tests
        text: >-
          Outdoor sirens at $site shall be tested only on a weekday between {10:00|11:00} and {15:00|16:00}, and for no
          longer than {2|3|5} minutes.
      - heading: Dust filters
        text: >-
          Filters on the workshop extractor at $site shall be examined every {30|60|90} days. A torn filter shall be
          changed before the workshop is used again.
      - heading: Accidents
        text: >-
          $us shall report any escape of oil from $site within {2|4|6} hours after finding it, and confirm the report in
          writing within {3|5|7} days.
      - heading: Office air conditioning
        text: >-
          The air conditioning in the offices at $site shall be checked for leaks every {6|12} months by a qualified
          engineer, who shall sign the log.
      - heading: Invasive plants
        text: >-
          If knotweed is found at $site, $us shall fence it off within {10|14|21} days and have it treated by a
          specialist until it is gone.
      - heading: Weather station
        text: >-
          $us shall keep a rain gauge and wind vane at $site in working order for at least {90|95}% of each year, and
          share the readings on request.
      - heading: Closure plan
        text: >-
          $us shall keep a plan for leaving $site in a clean state, and review it every {3|4|5} years. The plan shall
          list all tanks and buried pipes.
      - heading: Road salt
        text: >-
          No more than {5|8|12} tonnes of road salt shall be stored at $site at once, and it shall be kept on a sealed
          base under a sheet.
      - heading: Officers' visits
        text: >-
          An officer of $party may visit $site at any reasonable hour. Visits beyond {2|3|4} in a year are charged at
          {$$180|$$240|$$320} each if a breach is found.
      - heading: Transfer
        text: >-
          This permit is personal to $us. An application to transfer it to another operator of $site shall be made at
          least {40|60} business days beforehand.
      - heading: Appeals
        text: >-
          $us may appeal against a condition for $site within {2|3|6} months after the date of issue. The condition
          applies in the meantime.
      - heading: Copy on site
        text: >-
          A copy of this permit shall be kept in the gatehouse at $site, and each new supervisor shall read it within
          {10|20|30} days after starting.
  workforce:
    titles:
      - Agreement with $party dated $date
    party: "{Workers' Union|Staff Association|Trades Union}"
    opening: Made on $date between $us_name and $party_name, for those who work at $site.
    always:
      - heading: Standing
        text: $us recognises $party at $site. Both intend this agreement to be legally binding until $expiry.
    sometimes:
      - heading: Representatives
        text: >-
          Members at $site may elect up to {4|6|8} representatives, each of whom shall have {3|4|6} hours of paid time a
          month for the role.
      - heading: Footwear
        text: >-
          $us shall give each member at $site {2|3} pairs of safety shoes a year, at a cost of no more than
          {$$65|$$80|$$95} a pair.
      - heading: Canteen
        text: >-
          The price of a hot meal in the canteen at $site shall not exceed {$$3.20|$$3.75|$$4.10}. Tea and coffee are
          free on every shift.
      - heading: Long service
        text: >-
          A member who completes {15|20|25} years at $site shall receive {$$400|$$600|$$750} and a letter of thanks from
          the board.
      - heading: Grievances
        text: >-
          A grievance raised at $site shall be heard within {7|10|14} days, and any appeal within a further {10|15} days
          by a manager who was not involved.
      - heading: First aiders
        text: >-
          Each trained first aider at $site shall be paid an allowance of {$$18|$$24|$$30} a month for as long as the
          certificate is current.
      - heading: Bereavement
        text: >-
          A member at $site may take up to {5|7|10} days of paid leave on the death of a close relative, and more at the
          manager's discretion.
      - heading: Pay slips
        text: >-
          An error in the pay of a member at $site shall be put right within {3|5|7} business days if it is more than
          {$$25|$$50}, and otherwise on the next pay day.
      - heading: Lockers
        text: >-
          $us shall provide a locker for every member at $site, and shall not open it in the member's absence without a
          representative as witness.
      - heading: Eye tests
        text: >-
          Members at $site who use a screen may have an eye test every {18|24} months, and up to {$$60|$$75|$$90}
          towards spectacles.
      - heading: Joint committee
        text: >-
          The joint committee for $site shall meet at least {4|6|10} times a year. Papers shall go out {5|7} days
          beforehand, and the chair shall alternate.
      - heading: Subscriptions
        text: >-
          $us shall deduct subscriptions from the pay of members at $site who ask it to, and pass them to $party within
          {10|14|21} days.
      - heading: Jury service
        text: >-
          A member at $site who is called for jury service shall have full pay for up to {10|15|20} days, less whatever
          the court allows.
      - heading: Learning fund
        text: >-
          $us shall set aside {$$6,000|$$9,000|$$12,000} in each calendar year for evening classes taken by members at
          $site. Unspent money is not carried forward.
      - heading: Suggestions
        text: >-
          A member at $site whose suggestion is adopted shall receive {5|8|10}% of the first year's saving, up to
          {$$1,500|$$2,500}.
      - heading: Ballots
        text: $us shall lend $party a room at $site for any ballot of members, on notice of at least {5|7|10} days.
  grant:
    titles:
      - Funding agreement with $party dated $date
    party: "{Development Agency|Enterprise Fund|Growth Partnership}"
    opening: This agreement is made on $date between $party_name and $us_name about improvements at $site.
    always:
      - heading: The grant
        text: >-
          $party shall pay $us {$$350,000|$$480,000|$$620,000|$$750,000} towards improvements at $site. The conditions
          below bind $us until $expiry.
    sometimes:
      - heading: Plaque
        text: >-
          $us shall display a plaque at $site acknowledging the help of $party, and shall replace it within {30|45|60}
          days if it is damaged.
      - heading: Progress reports
        text: >-
          $us shall send $party a report on $site every {6|12} months, of no more than {8|12|15} pages, signed by a
          director.
      - heading: Claims
        text: >-
          Each claim for works at $site shall be for at least {$$10,000|$$15,000|$$25,000}, and shall be supported by
          paid invoices. $party shall pay within {20|30} days.
      - heading: Quotations
        text: >-
          For building work at $site costing more than {$$20,000|$$35,000|$$50,000}, $us shall seek at least {3|4}
          written quotations and record why it chose as it did.
      - heading: Asset register
        text: >-
          $us shall list every item at $site bought with the grant for more than {$$2,500|$$5,000}, and check the list
          once in each calendar year.
      - heading: Retention
        text: >-
          $party may keep back {5|8|10}% of the grant for $site until it has received the accountant's closing
          statement.
      - heading: Case study
        text: >-
          $party may publish up to {2|3|4} case studies about $site. $us shall have {10|15} business days to correct any
          mistake of fact.
      - heading: Vacancies
        text: >-
          $us shall advertise any vacancy for a manager at $site in the local job centre for at least {7|10|14} days, as
          well as anywhere else that it chooses.
      - heading: Evaluation
        text: >-
          $us shall give the evaluators of $party up to {6|10|12} hours of interviews a year about the effect of the
          grant on $site.
      - heading: Bus shelter
        text: >-
          $us shall spend at least {$$4,000|$$6,500|$$9,000} of the grant on a bus shelter outside $site, and keep it
          clean.
      - heading: Keeping papers
        text: >-
          Invoices and bank statements for the works at $site shall be kept for {7|10} years after the last payment, and
          copied to $party on request.
      - heading: Overpayment
        text: >-
          If $party pays too much for $site by mistake, $us shall return the excess within {14|21|28} days after either
          of them notices it.
      - heading: Charging points
        text: >-
          $us shall keep at least {4|6|10} charging points for electric cars at $site, and repair a faulty one within
          {15|20|30} days.
      - heading: Step-free access
        text: The reception at $site shall have step-free access and a hearing loop, each checked every {6|12} months.
      - heading: Repayment
        text: >-
          If $us breaks a condition about $site, $party may require repayment of all or part of the grant, with interest
          at {3|4|5}% a year.
      - heading: Opening ceremony
        text: >-
          $us shall give $party notice of at least {20|30} business days of any ceremony at $site to mark the works, and
          offer it {4|6|8} seats.
  site_report:
    titles:
      - Report, $date
      - Operations review, $date
      - Management report, $date
    opening: Prepared by the works manager at $site for the directors of $us_name, $date.
    always:
      - heading: Purpose
        text: >-
          This report covers {the first half of the year|the year so far} at $site, and looks ahead where plans are
          settled. Its figures have been checked.
    sometimes:
      - heading: Near misses
        text: >-
          Staff at $site reported {23|37|48|61} near misses in the period. Most concerned wet floors, and new matting
          has been laid at the doors where they clustered.
      - heading: Fire drill
        text: >-
          The last fire drill at $site cleared the building in {4|5|7} minutes. One marshal's radio was flat, and spare
          batteries are now kept at the assembly point.
      - heading: Fork-lift batteries
        text: >-
          We replaced {6|9|14} fork-lift batteries at $site, at {$$2,100|$$2,650|$$3,200} each. The old ones went back
          to the maker for recycling.
      - heading: Lighting
        text: >-
          Another {120|180|260} lamps at $site have been changed to a low-energy type. Operators say that small print is
          easier to read than before.
      - heading: Pest control
        text: >-
          The contractor made {8|12|16} visits to $site and found nothing indoors. Two bait boxes by the hedge had been
          moved by {a fox|the mowers}, and are now staked down.
      - heading: Absence
        text: >-
          Sickness absence at $site ran at {2|3|4|5}% in the period, much as last year. Colds in February accounted for
          the largest part.
      - heading: Spare parts
        text: >-
          The count of engineering spares at $site came to {$$84,000|$$112,000|$$157,000}. Parts for machines that we no
          longer own will be sold as scrap.
      - heading: Dock door
        text: >-
          A dock door at $site jammed in {March|April|May} and took {6|9|14} hours to mend. No load was missed, as the
          other doors were free.
      - heading: Air leaks
        text: >-
          A survey at $site found {19|27|44} leaks in the compressed air system. All have been tagged, and the fitters
          have dealt with most of them.
      - heading: Racking inspection
        text: >-
          The inspector marked {5|8|13} uprights at $site as dented. They were changed within the week, and guards have
          been added at the aisle ends.
      - heading: Laundry
        text: >-
          The laundry handled {3,400|4,900|6,200} overalls from $site in the period. Losses fell once each garment had a
          name tape.
      - heading: Canteen survey
        text: >-
          {58|66|74}% of those who answered the survey at $site thought the canteen good or better. The commonest
          request was for more vegetarian dishes.
      - heading: Scales
        text: >-
          All {22|31|46} bench scales at $site were checked against reference weights. Two needed adjusting, and neither
          had been used for finished goods.
      - heading: Potholes
        text: >-
          Patching the staff car park at $site cost {$$7,400|$$9,800|$$13,500}. The work was done over one weekend and
          is guaranteed for {2|3} years.
      - heading: Scanners
        text: >-
          We issued {15|24|32} new hand scanners at $site. Training took about {20|30|45} minutes a person, and keying
          errors have fallen.
      - heading: Cardboard
        text: >-
          Baled cardboard from $site raised {$$3,100|$$4,600|$$5,900} in the period. The merchant has asked us to keep
          the bales out of the rain.
      - heading: Power cut
        text: >-
          A fault on the local network left $site without power for {25|40|55} minutes in {January|March|May}. The
          computers shut down safely and nothing was spoilt.
      - heading: Hearing checks
        text: >-
          The nurse saw {45|68|92} people at $site for hearing checks. A few were advised to change the type of ear plug
          that they use.
      - heading: Gatehouse
        text: >-
          The barrier at the gatehouse of $site was struck by a visitor's car. The driver's insurer has paid
          {$$1,850|$$2,400|$$3,300} for the repair.
      - heading: Stocktake
        text: >-
          The half-year stocktake at $site took {9|11|14} hours and found a net difference of {$$640|$$1,270|$$2,080}.
          Most of it was traced to one mistyped code.
      - heading: Conveyor belts
        text: >-
          Engineers at $site changed {35|50|80} metres of conveyor belt during planned stops. The new material tracks
          better and is quieter.
      - heading: Glass register
        text: >-
          The register of glass and brittle plastic at $site lists {210|340|415} items. One cracked clock face was found
          at the last check and removed.
      - heading: Charity walk
        text: >-
          A team from $site walked {20|26|32} miles for the local hospice and raised {$$2,300|$$3,750|$$5,100}. They
          intend to go further next year.
      - heading: Lagging
        text: >-
          Fresh lagging on {60|90|140} metres of office heating pipe at $site should pay for itself in about {14|18|26}
          months.
      - heading: Floor markings
        text: >-
          Walkways at $site were repainted in {April|May|June}, using {70|110|150} litres of paint. Crossing points now
          have a hatched border.
      - heading: Telephones
        text: >-
          The switchboard at $site has been replaced. Callers waited {12|18|25} seconds on average in the first month,
          and old extension numbers still work.
      - heading: Broken pallets
        text: >-
          We sent {140|220|310} broken wooden pallets from $site for repair in the period. About one in ten was beyond
          saving.
      - heading: Date coders
        text: >-
          The ink coders at $site were serviced at a cost of {$$2,900|$$4,200|$$5,600}. Smudged codes have become rare
          since the print heads were realigned.
      - heading: Refresher courses
        text: >-
          {34|52|77} people at $site took the manual handling refresher. Those who missed it through holiday are booked
          for the autumn.
      - heading: Lightning protection
        text: >-
          The lightning conductors at $site were tested at {10|14|18} points. One earth strap had corroded and was
          renewed the same day.
      - heading: Mock trace
        text: >-
          A practice trace of one lot of salt at $site was finished in {70|95|110} minutes. The only delay was in
          finding a goods-in sheet that had been misfiled.
      - heading: Showers
        text: >-
          The changing rooms at $site have {4|6|8} new showers. The job came in {$$900|$$1,400|$$2,200} under the
          quotation.
      - heading: Gulls
        text: >-
          Gulls nested on the office roof at $site again. Netting, at {$$3,800|$$5,500|$$7,100}, will go up once the
          young have flown.
      - heading: Lifting gear
        text: >-
          The engineer examined {28|41|56} slings and hoists at $site and condemned {2|3|4} slings, which were cut up so
          that nobody could use them.
      - heading: Metal detectors
        text: >-
          Test pieces were passed through the metal detectors at $site {1,900|2,600|3,300} times in the period, and
          every one was rejected as it should be.
      - heading: Car sharing
        text: >-
          {18|26|39} people at $site have joined the car-sharing list. The spaces nearest the door are kept for them.
      - heading: Workshop
        text: >-
          The workshop at $site has a second-hand lathe, bought for {$$4,300|$$6,700|$$8,200}. Simple shafts and bushes
          no longer have to be sent away.
      - heading: Windows
        text: >-
          Storms in the winter broke {3|5|7} panes in the offices at $site. The glazier came within {24|48} hours, and
          the frames were sound.
      - heading: Noticeboards
        text: >-
          Screens have replaced paper notices in {3|4|6} corridors at $site. Team leaders update them at each handover
          with safety news and birthdays.
      - heading: Defibrillator
        text: >-
          A second defibrillator has been fitted at $site, and {12|20|28} volunteers have practised with it. $person
          checks the pads each month.
      - heading: Stretch film
        text: >-
          A trial of thinner stretch film at $site covered {150|240|400} pallets. The loads travelled well, but the film
          tore on sharp corners, so the trial goes no further.
      - heading: Mowing
        text: >-
          Leaving the back field at $site unmown until July saved {$$700|$$1,100|$$1,600}, and a member of staff has
          counted {9|14|17} kinds of butterfly there.
      - heading: Shelving in the archive
        text: >-
          We shredded {45|70|95} boxes of old timesheets at $site. What remains fits in one room and has been indexed by
          year.
      - heading: Hand washing
        text: >-
          Sensor taps were fitted to {10|16|22} basins at $site. Spot checks since then have found nobody skipping the
          routine.
      - heading: Tool boards
        text: >-
          Shadow boards for hand tools have gone up in {5|7|11} areas at $site. Spending on lost spanners and scrapers
          has dropped by {30|45|60}%.
      - heading: Wireless network
        text: >-
          Dead spots in the wireless network at $site were cured with {4|7|9} more access points, at a total cost of
          {$$2,700|$$3,900|$$5,300}.
      - heading: Retirements
        text: >-
          {2|3|4} long-serving colleagues at $site retired in the spring, and their successors had {6|8|12} weeks
          alongside them before taking over.
  licence:
    titles:
      - Licence from $party dated $date
    party: "{Brands|Recipes|Heritage Brands} Limited"
    opening: >-
      This licence is made on $date between $party_name, as owner, and $us_name, and concerns the name and recipe of
      $product.
    always:
      - heading: Licence
        text: >-
          $party licenses $us to make and sell $product, in any format or edition, until $expiry, subject to the terms
          below.
      - heading: Royalty statements
        text: >-
          $us shall account for royalties on $product, at the rates in the owner's tariff, within {30|45} days after
          each quarter ends.
    sometimes:
      - heading: Renewal of marks
        text: >-
          $party shall renew the trade marks for $product at its own cost, and shall send proof at least {30|60|90} days
          before each would lapse.
      - heading: Imitations
        text: >-
          $us shall tell $party within {10|14|21} days if it learns of an imitation of $product. $party alone decides
          whether to sue.
      - heading: Archive
        text: >-
          $us shall send $party {2|4|6} copies of each printed advertisement for $product, for its archive, within
          {30|60} days after publication.
      - heading: Technical help
        text: >-
          $party shall give $us up to {8|12|20} days of advice on $product in each calendar year. Further days cost
          {$$550|$$700|$$850} each.
      - heading: Recipe book
        text: >-
          $us shall keep no more than {2|3|5} paper copies of the master recipe for $product, each numbered and locked
          away.
      - heading: Yearly meeting
        text: >-
          The parties shall meet once a year to discuss $product, on notice of at least {15|20|30} business days, at
          each one's offices in turn.
      - heading: Domain names
        text: >-
          $party shall maintain the internet addresses for $product, and $us shall repay up to {$$400|$$650|$$900} a
          year of the cost.
      - heading: Competitions
        text: >-
          $us may enter $product for up to {3|5|8} industry awards a year. Any trophy belongs to $us, but $party may
          borrow it.
      - heading: Underpayment
        text: >-
          If royalties on $product prove to have been underpaid by more than {3|5|7}%, $us shall pay the cost of finding
          the error as well as the shortfall.
      - heading: Founder's portrait
        text: >-
          $us may use the founder's portrait in the history of $product, but shall not alter it or print it less than
          {15|20|25} millimetres high.
      - heading: Improvements
        text: >-
          Each party shall tell the other within {30|45|60} days of any improvement that it finds in the method of
          making $product, and both may use it freely.
      - heading: Sell-off
        text: >-
          After this licence ends, $us may sell its remaining stock of $product for {90|120|180} days, paying royalty as
          before.
      - heading: Translations
        text: >-
          $party shall check any translation of the story of $product within {10|15|20} business days, and is taken to
          approve it if it says nothing.
      - heading: Signing fee
        text: >-
          $us has paid {$$15,000|$$25,000|$$40,000} for the right to make $product. That sum is not set against
          royalties.
      - heading: Television
        text: >-
          $party shall contribute {10|15|20}% of the cost of filming any television advertisement for $product, up to
          {$$12,000|$$20,000} a year.
      - heading: Museum
        text: $party may show old packs of $product in its museum, and shall credit $us on a card beside them.
  product_report:
    titles:
      - Report, $date
      - Commercial review, $date
      - Briefing paper, $date
    opening: Prepared by the brand manager for $product for the directors of $us_name, $date.
    always:
      - heading: Purpose
        text: >-
          This paper {reviews|sums up} the year so far for $product, and records plans that are settled. Finance has
          checked its figures.
    sometimes:
      - heading: Awareness
        text: >-
          In a survey of {600|900|1,200} shoppers, {31|42|56}% recognised the name of $product without prompting.
          Recognition was highest among the over-fifties.
      - heading: Website
        text: >-
          The page for $product had {14,000|22,500|38,000} visits in the period. Most came from searches for recipes,
          and the average visit lasted under two minutes.
      - heading: Complaints
        text: >-
          We received {17|29|43} complaints about $product, chiefly about tight lids. Each had a reply, and none pointed
          to a question of safety.
      - heading: Award
        text: >-
          $product won a {bronze|silver|gold} medal at the county show, against {11|18|26} other entries. The
          certificate hangs in reception.
      - heading: Radio
        text: >-
          A local radio campaign for $product ran for {3|4|6} weeks and cost {$$8,500|$$12,000|$$16,500}. Its effect was
          too small to measure with confidence.
      - heading: Competitors
        text: >-
          {2|3|4} rival lines have appeared beside $product since January. None has gained much ground, and one has
          already changed its name.
      - heading: Colour
        text: >-
          Readings of the colour of $product stayed within the standard in {96|98|99}% of checks. The outliers came from
          one faulty lamp in the light box.
      - heading: Label glue
        text: >-
          A change of glue has stopped the neck label of $product lifting in damp weather. The trial covered
          {400|750|1,100} cases and cost nothing extra.
      - heading: Newsletter
        text: >-
          The newsletter for $product now has {5,200|8,700|13,400} readers. About {24|31|38}% open it, rather more when
          there is a recipe in the title.
      - heading: Shopper profile
        text: >-
          Panel figures suggest that the typical buyer of $product purchases it every {5|7|9} weeks, and more often in
          households with children.
      - heading: Fill weights
        text: >-
          Average overfill on standard packs of $product fell to {2|3|4} grams after the nozzles were cleaned and reset.
          No pack was found to be under weight.
      - heading: Trade show
        text: >-
          The stand for $product at the spring fair drew {85|130|190} enquiries. $person has followed them up, but none
          has yet led to an order.
      - heading: Press
        text: >-
          $product was mentioned in {6|9|15} newspaper and magazine pieces in the period. One printed our old address,
          and has since run a correction.
      - heading: Transit damage
        text: >-
          Breakage of $product on the road came to {$$1,300|$$2,200|$$3,600} in the period. Nearly half arose from one
          load that shifted at a roundabout.
      - heading: Online reviews
        text: >-
          Of {240|410|680} online reviews of $product, {78|84|91}% gave four stars or five. The flavour is praised and
          the lid is not.
      - heading: Typeface
        text: >-
          The designers showed {3|4|5} typefaces for the $product letterhead. Staff and shoppers both preferred the one
          that we have, so it stays.
      - heading: Regional pattern
        text: >-
          The {north|south-west|Midlands} accounts for {22|29|36}% of standard packs of $product sold, which is a little
          more than its population would suggest.
      - heading: Weather
        text: >-
          The cold spell in {March|April} moved weekly demand for standard packs of $product by about {6|9|13}%. It was
          back to normal within a fortnight.
      - heading: Specification file
        text: >-
          The specification for $product was retyped in the new format, which took {12|18|25} hours. Nothing of
          substance changed.
      - heading: Help line
        text: >-
          The help line took {60|95|140} calls about $product. The commonest question was where to buy it, and the next
          was whether it can be frozen.
      - heading: Cookery writer
        text: >-
          A cookery writer has been paid {$$1,800|$$2,600|$$3,500} for {6|8|10} recipes using $product. They will appear
          on our own website through the winter.
      - heading: Opening force
        text: >-
          Tests with {30|45|60} older volunteers found that most could open $product unaided. The results have gone to
          the packaging technologist.
      - heading: Old stationery
        text: >-
          We wrote off {$$650|$$1,150|$$1,900} of leaflets for $product that showed a former telephone number. They have
          been pulped.
      - heading: Forecast accuracy
        text: >-
          Monthly forecasts for standard packs of $product were within {6|8|11}% of the outcome on average. Easter was
          the hardest period to call.
      - heading: Van livery
        text: >-
          {3|5|8} sales vans now carry pictures of $product. The wraps cost {$$1,400|$$1,900} each and should last as
          long as the vans.
      - heading: Search advertising
        text: >-
          Paid search for $product cost {$$0.38|$$0.52|$$0.71} a click. We have stopped bidding on misspellings, which
          brought visitors but no interest.
      - heading: Sales training
        text: >-
          {9|14|21} members of the sales team spent a morning learning how $product is made. Their scores in the quiz
          afterwards were {respectable|mixed}.
      - heading: History
        text: >-
          A reader has sent us an advertisement for $product that is about {30|40|50} years old. We have thanked her and
          had it framed.
      - heading: Acidity
        text: >-
          The acidity of $product was measured {310|460|590} times in the period and never left its range. The probe is
          due for renewal in the autumn.
      - heading: Shelf position
        text: >-
          A check of {40|65|90} independent shops found $product at eye level in {28|35|47}% of them. Representatives
          will mention it on their next calls.
      - heading: Short films
        text: >-
          We made {4|6|9} short films about $product with a borrowed camera. The most popular, showing the capping
          machine, was watched {7,000|19,000|33,000} times.
      - heading: Case design
        text: >-
          A hand hole in the outer case of $product was tried in {2|3} depots. Pickers liked it, but it let in dust, so
          the design is unchanged.
      - heading: Data pool
        text: >-
          We corrected {5|8|12} entries for $product in the industry catalogue, where height and depth had been
          transposed.
      - heading: Sponsorship
        text: >-
          The name of $product appears on the shirts of a junior {football|netball|cricket} team this season, for
          {$$900|$$1,500|$$2,200}. They are fourth in their league.
      - heading: Aroma
        text: >-
          A university student has spent {8|10|12} weeks studying the aroma of $product. Her findings confirm what the
          blenders already believed.
      - heading: Counterfeits
        text: >-
          A search of online marketplaces found {3|7|11} sellers using pictures of $product without leave. All took them
          down when asked.
      - heading: Braille
        text: >-
          An embossed mark to help blind shoppers find $product was shown to {15|25|35} people. Views were divided, and
          no decision is sought.
      - heading: Price lists
        text: >-
          The trade brochure for $product was reprinted in {February|April}, in a run of {1,500|2,500|4,000} copies. The
          next will be electronic only.
      - heading: Lot codes
        text: Moving the lot code on $product from the base to the shoulder has cut queries from depots by {20|35|50}%.
      - heading: Focus groups
        text: >-
          {4|6|8} discussion groups described $product as dependable and a little old-fashioned. We see no reason to be
          troubled by either word.
      - heading: Credit notes
        text: >-
          We raised {12|19|27} credit notes on $product for keying mistakes, worth {$$2,400|$$3,900|$$5,700} together.
          The order screen now asks for confirmation.
      - heading: Aprons
        text: >-
          {200|350|500} aprons printed with the name of $product were bought for staff open days, at
          {$$4.20|$$5.60|$$6.90} each. About half are left.
      - heading: Light exposure
        text: >-
          Packs of $product left under shop lighting for {6|8|12} weeks showed no fading of the label. The cheaper ink
          will therefore stay.
      - heading: Handover
        text: >-
          $person has taken over the weekly figures for $product, after {3|4|6} weeks of working alongside the previous
          analyst. The layout is unchanged.
      - heading: Bus posters
        text: >-
          Posters for $product appeared on {25|40|60} buses in {May|June}. The contractor gave us a further week free
          after putting some up late.
      - heading: Dietitians
        text: >-
          We answered {14|22|31} letters from dietitians about the salt and fibre in $product, and have put the usual
          answers on one sheet.
  facility:
    titles:
      - Facility agreement with $party dated $date
    party: "{Bank|Commercial Bank|Mercantile Bank} plc"
    opening: This agreement is made on $date between $party_name, as lender, and $us_name, as borrower.
    always:
      - heading: The facility
        text: >-
          $party shall make available to $us a revolving facility of {$$6,000,000|$$8,500,000|$$12,000,000} until
          $expiry. A breach of any undertaking below is an event of default.
    sometimes:
      - heading: Interest
        text: >-
          Each drawing bears interest at {2|3|4}% a year above the base rate of $party, payable on the last business day
          of each quarter.
      - heading: Commitment fee
        text: >-
          $us shall pay a fee of {$$9,000|$$14,000|$$21,000} a year for the undrawn part of the facility, whether or not
          it is later used.
      - heading: Drawings
        text: >-
          $us shall give notice of at least {2|3|5} business days of each drawing, which shall be for no less than
          {$$50,000|$$100,000}.
      - heading: Audited accounts
        text: >-
          $us shall deliver its audited accounts within {120|150|180} days after each financial year ends, with the
          auditor's letter to management.
      - heading: Management figures
        text: >-
          Within {20|30|45} days after each quarter, $us shall send $party its management accounts, showing $site
          separately.
      - heading: Valuation
        text: >-
          $party may have the machinery at $site valued once in every {2|3} years. $us shall bear no more than
          {$$4,500|$$7,000|$$9,500} of the cost.
      - heading: Dividends
        text: $us shall not pay dividends in any year of more than {40|50|60}% of the previous year's profit after tax.
      - heading: Company cars
        text: >-
          The amount owed by $us under leases of motor cars shall at no time exceed {$$250,000|$$400,000|$$550,000} in
          all.
      - heading: Acquisitions
        text: >-
          $us shall not buy shares in another company for more than {$$500,000|$$750,000|$$1,000,000} without first
          consulting $party.
      - heading: Litigation
        text: >-
          $us shall tell $party within {7|10|14} days of any court claim about $product for more than
          {$$100,000|$$250,000}.
      - heading: Prepayment
        text: >-
          $us may repay any drawing early, without penalty, on notice of {5|10} business days, and may draw the same
          amount again.
      - heading: Change of auditor
        text: >-
          $us shall tell $party within {14|21|30} days after appointing a new auditor of its accounts, and give the
          reason.
      - heading: Currency dealing
        text: >-
          $us shall buy foreign currency forward only to meet expected payments, and for no more than {12|18|24} months
          ahead.
      - heading: Sale of machinery
        text: >-
          If $us sells machinery from $site for more than {$$150,000|$$300,000}, it shall use the proceeds within {6|12}
          months to replace it or to repay drawings.
      - heading: Bank accounts
        text: >-
          $us shall keep its main current account with $party, which shall charge no more than {$$0.18|$$0.25|$$0.32}
          for each electronic payment.
      - heading: Yearly review
        text: >-
          The finance director of $us shall meet $party at least {2|3} times in each calendar year to present the
          budget.
  insurance:
    titles:
      - Policy issued by $party on $date
      - Policy wording, $date
    party: "{Insurance|General Insurance|Underwriting} plc"
    opening: Combined commercial policy issued on $date by $party_name to $us_name.
    always:
      - heading: Cover
        text: >-
          $party insures $us against damage to property, interruption of business and liability to others. The policy
          continues on these terms until $expiry, and $us shall comply with each condition.
    sometimes:
      - heading: Premium
        text: >-
          The yearly premium is {$$148,000|$$196,000|$$265,000}, payable in {4|10|12} equal instalments. It includes the
          broker's commission but not tax.
      - heading: Excess for storm
        text: >-
          $us bears the first {$$5,000|$$10,000|$$15,000} of each loss by storm at $site. All damage within {48|72}
          hours counts as one loss.
      - heading: Sprinkler tests
        text: >-
          The sprinkler pump at $site shall be run for at least {10|20|30} minutes each week, and the pressure written
          in a log.
      - heading: Welding
        text: >-
          After any welding or grinding at $site, a watcher shall stay for at least {30|60|90} minutes with an
          extinguisher to hand.
      - heading: Cash
        text: >-
          Cash in the safe at $site is covered up to {$$2,000|$$3,500|$$5,000}. Cash left in a desk or a vehicle is not
          covered.
      - heading: Wiring
        text: >-
          The fixed wiring at $site shall be inspected every {3|5} years, and urgent defects mended within {14|21|28}
          days after the report.
      - heading: Intruder alarm
        text: >-
          The intruder alarm in the offices at $site shall be set whenever they are empty, and serviced at least every
          {6|12} months.
      - heading: Reporting claims
        text: >-
          $us shall report any event likely to lead to a claim within {14|21|30} days, and any theft to the police
          within {24|48} hours.
      - heading: Portable computers
        text: >-
          Portable computers are covered anywhere in the world up to {$$1,500|$$2,000|$$2,500} each, unless left in
          sight in an unattended car.
      - heading: Skips
        text: >-
          Rubbish skips at $site shall stand at least {6|8|10} metres from any building, and their lids shall be shut at
          night.
      - heading: Extinguishers
        text: >-
          Fire extinguishers at $site shall be serviced every 12 months, and at least {10|15|20}% of the staff shall
          have been shown how to use them.
      - heading: Glass
        text: >-
          Broken windows and signs at $site are covered up to {$$7,500|$$12,000|$$20,000} in a year, including the cost
          of boarding up.
      - heading: Debris
        text: >-
          After insured damage at $site, $party shall pay up to {$$100,000|$$250,000|$$400,000} for clearing debris and
          making the buildings safe.
      - heading: Indemnity period
        text: >-
          Loss of gross profit after damage at $site is covered for up to {12|18|24} months from the date of the damage.
      - heading: Exhibitions
        text: >-
          Stands and materials used to show $product at a trade fair are covered up to {$$15,000|$$25,000|$$40,000},
          including the journey there and back.
      - heading: Staff belongings
        text: >-
          Clothing and bicycles belonging to staff at $site are covered up to {$$300|$$500|$$750} a person. Jewellery is
          not covered.
      - heading: Frost
        text: In winter $us shall keep the offices at $site heated to at least {5|7} degrees, or else drain their pipes.
      - heading: Battery charging
        text: >-
          Fork-lift chargers at $site shall have a clear space of at least {2|3} metres around them, marked on the
          floor.
      - heading: Lost keys
        text: >-
          If the office keys for $site are stolen, $party shall pay up to {$$2,500|$$4,000|$$6,000} for new locks, with
          no excess.
      - heading: Professional fees
        text: >-
          Architects' and surveyors' fees for rebuilding at $site are covered up to {8|10|12}% of the loss. The cost of
          preparing a claim is not.
      - heading: Thermal survey
        text: >-
          The main switchboard at $site shall be surveyed with a thermal camera every {12|24} months, and the pictures
          kept for $party to see.
      - heading: Smoking
        text: >-
          Smoking at $site shall be confined to a shelter at least {10|15} metres from the buildings, with metal bins
          emptied daily.
      - heading: Low claims
        text: >-
          If claims in a year are under {20|30|40}% of the premium, $party shall return {5|8|10}% of it within 60 days
          after the year ends.
      - heading: Interim payments
        text: >-
          Once it accepts a claim of more than {$$50,000|$$100,000}, $party shall pay at least half of its estimate
          within {21|30} days.
      - heading: Landscaping
        text: >-
          Damage done to the grounds at $site by the fire brigade is covered up to {$$10,000|$$15,000|$$25,000} for each
          fire.
      - heading: Computer records
        text: >-
          $us shall copy its computer records at least every {24|48} hours, and keep the copy away from the building
          that holds the original.
      - heading: Business travel
        text: >-
          Medical costs of staff travelling abroad to promote $product are covered for trips of up to {21|30|45} days.
          Winter sports are excluded.
      - heading: Canteen fryers
        text: >-
          Ducts above the canteen fryers at $site shall be cleaned by a specialist every {6|9|12} months, and the
          filters washed weekly.
      - heading: Tracing leaks
        text: >-
          $party shall pay up to {$$10,000|$$20,000|$$30,000} for finding the source of a leak at $site and making good
          afterwards.
      - heading: Paintings
        text: >-
          Pictures and trophies in the reception at $site are covered up to {$$5,000|$$8,000|$$12,000} in all, without a
          valuation.
      - heading: Court attendance
        text: >-
          If $party asks a director to attend court about a claim concerning $product, it shall pay {$$250|$$400|$$500}
          for each day.
      - heading: Fire doors
        text: >-
          Fire shutters at $site shall be tested every {30|60|90} days, and nothing shall be left where it would stop
          them closing.
      - heading: Salvage
        text: >-
          $party shall not sell salvaged packs of $product without removing the labels, and shall give $us {7|10|14}
          days in which to buy them first.
      - heading: Wear and tear
        text: >-
          This policy does not cover rust, gradual wear or faulty maintenance, but does cover a fire or flood that
          results from them.
      - heading: Rights of recovery
        text: >-
          After paying a claim, $party may pursue anyone responsible in the name of $us. Sums recovered are shared in
          proportion to the loss that each bore.
      - heading: Disputed amounts
        text: >-
          If only the amount of a claim is in dispute, either party may refer it to an arbitrator on notice of {21|28}
          days.
      - heading: Gas cylinders
        text: >-
          Spare gas cylinders at $site shall be chained upright out of doors, at least {3|5} metres from any drain or
          doorway.
  customer:
    titles:
      - Agreement with $party dated $date
    party: "{Wholesale|Convenience Stores|Food Service|Cash and Carry|Farm Shops} Limited"
    opening: This agreement is made on $date between $us_name, as seller, and $party_name, as buyer.
    always:
      - heading: Supply
        text: >-
          Until $expiry, $us shall sell to $party the goods for which it accepts orders, at list price, and shall
          perform the further promises below.
    sometimes:
      - heading: Order cut-off
        text: >-
          An order from $party for $product received after {12:00|14:00|16:00} is treated as received on the next
          business day.
      - heading: Short deliveries
        text: >-
          $party shall report any shortage of $product within {2|3|5} days after delivery, and $us shall issue a credit
          note within a further {10|14|21} days.
      - heading: Account reviews
        text: >-
          $us shall meet $party {2|3|4} times in each calendar year to review sales of $product. Each bears its own
          costs of attending.
      - heading: Shelf strips
        text: >-
          $us shall give $party {150|250|400} printed shelf strips for $product in each calendar year, which $party
          shall put up itself.
      - heading: Pallet exchange
        text: >-
          $party shall return one sound wooden pallet for each that it receives from $site, or pay
          {$$9.50|$$11.00|$$13.25} for it.
      - heading: Electronic invoices
        text: >-
          Invoices to $party for $product shall be sent electronically. $party may charge {$$8|$$12|$$15} for keying one
          that arrives on paper.
      - heading: Refused loads
        text: >-
          If $party refuses a sound load from $site, it shall pay {$$180|$$240|$$320} for the wasted journey and book
          another date within {3|5} days.
      - heading: Catalogue
        text: >-
          $party shall show $product in at least {2|4|6} issues of its trade catalogue a year, using a description that
          $us has checked.
      - heading: Price lists
        text: >-
          $us shall send $party each new list price for standard cases of $product at least {28|42|56} days before it
          applies to $party.
      - heading: Payment
        text: >-
          $party shall pay for standard cases of $product within {21|28|30} days after the invoice, by bank transfer,
          quoting the invoice number.
      - heading: Damaged outers
        text: >-
          $party may reject a case of $product whose outer is crushed, but not the whole load unless more than {5|8|10}%
          of it is affected.
      - heading: Contacts
        text: $us shall name a contact at $site for $party, who shall return calls within {4|6|8} working hours.
      - heading: Proof of delivery
        text: >-
          $party shall sign for each load from $site, and may not dispute the count more than {30|45|60} days
          afterwards.
      - heading: Conference
        text: >-
          $us may send {2|3|4} people to the yearly suppliers' conference of $party, and may speak there about $product
          for {10|15|20} minutes.
      - heading: Ingredient lists
        text: >-
          $us shall give $party the current ingredient list for $product within {5|7|10} business days after a request.
      - heading: Change of depot
        text: >-
          $party shall give notice of at least {30|45|60} days before moving the depot to which loads from $site are
          sent.
  supplier:
    titles:
      - Agreement with $party dated $date
    party: "{Ingredients|Packaging|Materials|Trading|Industries} Limited"
    opening: This agreement is made on $date between $party_name, as seller, and $us_name, as buyer.
    always:
      - heading: Supply
        text: >-
          Until $expiry, $party shall sell to $us the materials that $us orders from its catalogue, on the terms below.
    sometimes:
      - heading: Booking in
        text: >-
          $party shall book each delivery to $site at least {24|48|72} hours ahead, and quote the booking number at the
          gate.
      - heading: Tolerance
        text: >-
          $party may deliver up to {2|3|5}% more or less than the quantity ordered for $product, and shall invoice only
          what it delivers.
      - heading: Conformity papers
        text: >-
          Each lot that $party supplies for $product shall come with a statement of conformity, a copy of which $party
          shall keep for {3|5|6} years.
      - heading: Rejected goods
        text: >-
          $party shall collect rejected materials from $site within {5|7|10} days, failing which $us may return them at
          the cost of $party.
      - heading: Payment
        text: >-
          $us shall pay for materials delivered to $site within {30|45|60} days after the end of the month of invoice.
      - heading: Technical visits
        text: $party shall send a technician to $site for up to {4|6|10} days in each calendar year without charge.
      - heading: Change of source
        text: >-
          $party shall give notice of at least {60|90|120} days before it moves the making of any material for $product
          to another of its factories.
      - heading: Late arrival
        text: >-
          If a delivery by $party reaches $site more than {2|3|4} hours late, $party shall credit $us with
          {$$75|$$120|$$160}.
      - heading: Safety sheets
        text: >-
          $party shall send $site a revised safety sheet within {10|15|20} days after any change in how its materials
          should be handled.
      - heading: Sacks and liners
        text: >-
          Sacks that $party sends to $site shall weigh no more than {15|20|25} kilograms each, and shall be closed
          without staples.
      - heading: Scorecard
        text: >-
          $us shall score the service of $party to $site each quarter. If it falls below {90|93|95}%, $party shall
          propose a remedy within {14|21} days.
      - heading: Trial materials
        text: >-
          $party shall provide up to {$$1,500|$$2,500|$$4,000} of materials a year free of charge for bench trials on
          $product.
      - heading: Drivers' conduct
        text: >-
          Drivers sent by $party to $site shall wear a bright vest, keep to {5|8|10} miles an hour and hand in their
          ignition keys while unloading.
      - heading: Tracing
        text: On request, $party shall trace any lot supplied for $product back to its source within {4|8|12} hours.
      - heading: Weighing
        text: >-
          If the weighbridge at $site differs from the delivery note of $party by more than {1|2}%, the weighbridge
          prevails.
      - heading: Statements
        text: >-
          $party shall send a statement of account for $site each month, and $us shall raise any query within {20|30}
          days.
  services:
    titles:
      - Agreement with $party dated $date
    party: "{Services|Industrial Services|Contracts|Support Services|Group} Limited"
    opening: This agreement is made on $date between $party_name, as contractor, and $us_name.
    always:
      - heading: Services
        text: >-
          Until $expiry, $party shall provide the services described below, and any others that the parties agree, with
          reasonable skill and care.
    sometimes:
      - heading: Induction
        text: >-
          Everyone whom $party sends to $site shall first attend a safety talk of {30|45|60} minutes, repeated every
          {12|24} months.
      - heading: Call-outs
        text: >-
          $party shall answer a call from $site about a fault in its own equipment within {2|4|6} hours, and charge no
          more than {$$95|$$130|$$175} for attending.
      - heading: Monthly summary
        text: >-
          $party shall send a summary of its work for $site within {5|10|15} days after each month ends, listing
          anything left undone.
      - heading: Badges
        text: >-
          $us shall issue up to {6|10|15} badges for $site to the staff of $party, who shall pay {$$10|$$15|$$20} for
          each one lost.
      - heading: Supervisor
        text: >-
          $party shall name a supervisor for any work on $product, and give notice of at least {14|21|30} days before
          changing that person.
      - heading: Tools
        text: $party shall provide its own tools at $site, and have the electrical ones tested every {6|12} months.
      - heading: Expenses
        text: >-
          Travel by the staff of $party to meetings about $product is repaid at {$$0.35|$$0.45|$$0.52} a mile, up to
          {$$1,200|$$2,000} a year.
      - heading: Paperwork
        text: >-
          $party shall keep its job sheets for $product for {3|5|6} years, and copy any of them to $us within {5|10}
          business days.
      - heading: Tidiness
        text: >-
          $party shall remove its own rubbish from $site each day. If it does not, $us may do so and deduct
          {$$40|$$60|$$85}.
      - heading: Invoices
        text: >-
          $party shall invoice its work for $site monthly in arrears, and $us shall pay within {30|45} days after
          receiving a correct invoice.
      - heading: Faulty work
        text: >-
          $party shall put right, free of charge, any faulty work at $site that is reported within {60|90|180} days
          after it was done.
      - heading: Subcontractors
        text: >-
          $party shall not pass more than {10|20|25}% of its work on $product to others, and remains responsible for
          whatever it does pass on.
      - heading: Accidents
        text: >-
          $party shall report any injury to its staff at $site within {12|24} hours, and share the findings of its
          inquiry.
      - heading: Handover
        text: >-
          For {30|60|90} days after this agreement ends, $party shall answer a successor's reasonable questions about
          its work on $product.
      - heading: Photography
        text: >-
          $party shall take no photographs at $site except to record its own work, and shall delete them after {6|12}
          months.
      - heading: Ideas for savings
        text: >-
          Each year $party shall suggest at least {2|3|5} ways of simplifying its paperwork for $site. $us need not
          adopt them.
  minutes:
    titles:
      - Board minutes, $date
      - Minutes of a meeting held on $date
      - Directors' meeting, $date
    opening: >-
      Minutes of a meeting of the directors of $us_name held on $date, with $director, Managing Director, in the chair.
    always:
      - heading: Opening
        text: >-
          A quorum was present. The minutes of the last meeting were {approved|agreed and signed}. Limits set by the
          board stand until it revokes them.
    sometimes:
      - heading: Reception
        text: >-
          The board approved {$$8,000|$$12,500|$$17,000} for new furniture in the offices at $site, and asked that the
          old desks be offered to staff first.
      - heading: Safety tour
        text: >-
          $person reported on a safety tour of $site. It raised {5|9|14} small points, of which all but two had been
          closed by the date of the meeting.
      - heading: Pension briefings
        text: The board agreed to hold {2|3|5} pension briefings at $site, timed so that every crew could attend one.
      - heading: Trade mark watch
        text: >-
          The board noted that an application for a name resembling $product had been withdrawn after one letter, at a
          cost of {$$600|$$950|$$1,400}.
      - heading: Phishing exercise
        text: >-
          In a test at $site, {6|11|17}% of those sent a false message clicked on it. The board asked for a short
          refresher and no blame.
      - heading: Summer party
        text: >-
          The board allowed up to {$$3,000|$$4,500|$$6,000} for a family day at $site, and thanked those who had offered
          to organise it.
      - heading: Insurance claim
        text: >-
          A claim for {$$4,200|$$7,900|$$11,300} for hail damage to skylights at $site had been paid in full. No further
          action was needed.
      - heading: Market research
        text: >-
          The board heard a talk of {20|30|45} minutes on how shoppers see $product, and asked for the slides to be
          circulated.
      - heading: Rates appeal
        text: >-
          An appeal about the rates on an outbuilding at $site had produced a refund of {$$2,800|$$5,400|$$9,100}, after
          the surveyor's fee.
      - heading: Old debts
        text: >-
          The board agreed to write off {$$1,700|$$3,300|$$5,800} owed for $product by a corner shop that had closed.
          Pursuit would cost more than the debt.
      - heading: Scrapped machine
        text: >-
          The board approved the sale of a disused strapping machine at $site for not less than {$$900|$$1,600|$$2,500}.
      - heading: Long service
        text: >-
          The board recorded its thanks to {3|5|7} colleagues at $site who had reached a milestone of service, and asked
          $person to arrange a lunch.
      - heading: Risk register
        text: >-
          The directors reviewed the entries for $site in the risk register. They reworded {2|4|6} of them and changed
          no rating.
      - heading: Member of Parliament
        text: >-
          $person described a visit to $site by the local Member of Parliament, who stayed for {50|75|90} minutes and
          asked mostly about buses.
      - heading: Cameras
        text: >-
          The board approved {4|7|10} replacement cameras for the gate at $site, at no more than {$$650|$$820|$$990}
          each, fitting included.
      - heading: Advertising proposal
        text: >-
          A proposal to advertise $product in cinemas for {$$28,000|$$44,000|$$65,000} was discussed and not taken up.
          The directors doubted that it would reach the right people.
      - heading: Software
        text: >-
          Renewal of the drawing software used by engineers at $site was approved for {12|24|36} months, on the existing
          terms.
      - heading: Expenses
        text: >-
          An internal check of {40|60|85} expense claims from $site had found {2|3|5} without receipts. The claimants
          had been reminded.
      - heading: Wellbeing
        text: >-
          The board welcomed the training of {4|6|9} mental health first aiders at $site, and asked for their names to
          be posted in the canteen.
      - heading: Boundary
        text: >-
          The board authorised $person to agree the line of a ditch at $site with the adjoining farmer, and to spend up
          to {$$1,500|$$2,800} on a plan.
      - heading: Customer letter
        text: >-
          The chair read out a letter from a shopper who had bought $product every week for {12|19|27} years. It was
          agreed to reply by hand.
      - heading: Tax
        text: >-
          The board noted that a query from the tax office about allowances for shelving at $site had been closed after
          {3|5|8} months without adjustment.
      - heading: Directors' visits
        text: >-
          It was agreed that {2|3} directors would spend a morning at $site before the next meeting, and report what
          staff told them.
      - heading: Policy review
        text: >-
          The policy on gifts and hospitality was reviewed and left unchanged. The register for $site showed {4|9|13}
          new entries, all of them modest.
      - heading: Photocopiers
        text: >-
          The board accepted the lowest of {3|4} tenders for photocopiers at $site, which should save
          {$$1,100|$$1,900|$$2,700} a year.
      - heading: Emergency exercise
        text: >-
          $person reported on a desk exercise that imagined a week of snow at $site. The contact list proved to have
          {3|6|8} stale numbers, since corrected.
      - heading: Trade association
        text: >-
          The board agreed that $person might serve on a trade committee concerned with goods like $product, for up to
          {4|6|8} days a year.
      - heading: Staff survey
        text: >-
          {61|72|83}% of staff at $site had answered the latest short survey. The board asked managers to respond to the
          three commonest comments.
      - heading: Roof repair
        text: >-
          The board ratified urgent spending of {$$6,300|$$9,700|$$14,200} on the canteen roof at $site, which had been
          approved by telephone between meetings.
      - heading: Bank mandate
        text: >-
          The board added $person to those who may sign for petty cash at $site, and asked the secretary to update the
          list within {7|14} days.
      - heading: Packaging award
        text: >-
          The board congratulated the team whose poster for $product had been shortlisted from {35|60|110} entries for a
          design prize.
      - heading: Data request
        text: >-
          A former member of staff at $site had asked for a copy of their records. The reply had gone out in {12|18|24}
          days, and nothing more had been heard.
      - heading: Whistleblowing line
        text: >-
          The confidential line had taken {2|3|4} calls from $site since the last report. Each had been looked into, and
          none showed wrongdoing.
      - heading: Village hall
        text: >-
          The board gave {$$500|$$750|$$1,250} towards repairs to the village hall near $site, with no publicity sought.
      - heading: Audit timetable
        text: >-
          The board noted that the accountants would spend {2|3|4} days at $site on their next visit, and asked that a
          quiet room be found.
      - heading: Succession
        text: >-
          The directors discussed cover for {3|5|6} senior posts at $site. Deputies had been identified for most, and
          $person would report on the rest.
      - heading: Dashboard
        text: >-
          The board asked that the monthly chart for $product show {13|18|24} months at a time, so that the seasons
          could be compared.
      - heading: Solar survey
        text: >-
          A survey costing {$$2,200|$$3,600|$$4,900} had found one of the outbuildings at $site too shaded for solar
          panels. The idea was dropped.
      - heading: Uniforms
        text: >-
          The board saw samples of a new fleece for outdoor staff at $site, and approved an order of {40|65|90} in navy.
      - heading: Legal fees
        text: >-
          Fees of {$$3,100|$$5,200|$$7,600} for advice on a footpath beside $site were approved. The path is to be
          signposted and left where it is.
      - heading: Website wording
        text: >-
          The board asked $person to shorten the history of $product on the website to about {200|300|400} words, and to
          check the dates in it.
      - heading: Drain survey
        text: >-
          A camera survey of {80|140|220} metres of rainwater drain at $site had found roots in one place. They had been
          cut out.
      - heading: Board papers
        text: >-
          The directors asked that the next paper about $site reach them at least {5|7} days before the meeting, and
          begin with a summary.
      - heading: Language classes
        text: >-
          The board heard that {8|13|19} colleagues at $site had finished an English course, and agreed to present the
          certificates in person.
      - heading: Vending machines
        text: >-
          Takings of {$$420|$$760|$$1,080} from the vending machines at $site were passed to the social club, as its
          committee had asked.
      - heading: Press enquiry
        text: >-
          A journalist had asked about the origins of $product. $person had spoken to her for {15|25|40} minutes, and
          the piece was accurate.
  email:
    titles:
      - Emails, $date
      - Correspondence, $date
      - Messages collected on $date
    opening: Internal messages of $us_name, collected for the file on $date.
    always:
      - heading: About these messages
        text: >-
          These are copied from the shared mailbox, {without|leaving out} greetings and signatures. They are in no
          particular order.
    sometimes:
      - heading: Car park
        text: >-
          The white lines in the staff car park at $site are being redone on {Tuesday|Thursday|Friday}. About {15|25|35}
          spaces will be coned off, so please share a car if you can.
      - heading: Lost property
        text: >-
          A set of house keys and {2|3|4} umbrellas have been handed in at $site. They're at reception until the end of
          the month.
      - heading: Photo shoot
        text: >-
          The photographer needs {6|12|18} perfect packs of $product for next week. Could someone pick out ones with
          straight labels and leave them on my desk?
      - heading: Purchase order
        text: >-
          I've raised an order for {$$340|$$580|$$910} of printer toner for $site. It needs a second approval before it
          can go, if one of you has a moment.
      - heading: Flu jabs
        text: >-
          The nurse is coming to $site with {40|60|90} flu jabs. Put your name on the sheet in the canteen; each
          appointment takes about five minutes.
      - heading: Late lorry
        text: >-
          Yesterday's delivery of gloves to $site was {50|80|110} minutes late because of an accident on the bypass. We
          had enough in the cupboard, so no harm done.
      - heading: Spelling mistake
        text: >-
          Someone has spotted that $product is misspelt on slide {4|9|14} of the sales deck. I've corrected the master,
          so please throw away any copies.
      - heading: Meeting room
        text: >-
          The projector in the upstairs room at $site has failed again. A new one is {$$420|$$560|$$690}, and I suggest
          that we stop repairing it.
      - heading: Invoice query
        text: >-
          A wholesaler was billed twice for {14|22|36} cases of $product. I've sent a credit note and an apology, and
          they are content.
      - heading: Password changes
        text: >-
          About {12|20|31} people at $site still haven't changed their passwords. The system will lock them out on
          Monday, so do give them a nudge.
      - heading: Nice review
        text: >-
          A food blog has given $product {8|9} marks out of ten. The only grumble was that the writer's local shop had
          run out.
      - heading: Roadworks
        text: >-
          The council is resurfacing the lane behind $site for {3|4|5} days next week. The main gate isn't affected, but
          cyclists will need to come round the front.
      - heading: Spreadsheet
        text: >-
          I've rebuilt the weekly sheet for $product so that it opens in {5|10|15} seconds. The totals agree with the
          old one. Tell me if anything looks odd.
      - heading: Boots
        text: >-
          The safety boot van visits $site on {Wednesday|Thursday} from {09:30|10:00|11:00}. Bring your old pair if you
          want them recycled.
      - heading: Cake sale
        text: >-
          The cake sale at $site made {$$185|$$260|$$340} for the air ambulance. Thanks to all who baked, and to $person
          for counting the coins.
      - heading: Courier
        text: >-
          The parcel of $product leaflets has turned up after {4|6|9} days in the wrong depot. The courier is refunding
          the carriage.
      - heading: Window cleaners
        text: >-
          The window cleaners will be at $site for about {3|5|6} hours tomorrow. Please clear your sills and don't park
          under the office block.
      - heading: Timesheets
        text: >-
          Payroll is missing {5|8|13} timesheets from $site for last week. If they reach me by {10:00|12:00|15:00}
          tomorrow, nobody's pay will be held up.
      - heading: Shopper's question
        text: >-
          A caller wants to know whether empty packs of $product can go in the dishwasher. I've said that the label will
          come off, and sent her {2|3} recipe cards.
      - heading: Hire car
        text: >-
          I've booked a car for the trip to $site, at {$$46|$$58|$$72} for the day. There are two spare seats if anyone
          else needs to go.
      - heading: Wasps
        text: >-
          There was a wasps' nest by the smoking shelter at $site. It was dealt with this morning for {$$70|$$95|$$120},
          but keep clear until tomorrow.
      - heading: Old price card
        text: >-
          A shop is still showing a card for $product that must be {4|6|9} years old. The representative will drop in a
          new one on her next round.
      - heading: Server restart
        text: >-
          The file server at $site will be restarted at {19:00|20:30|22:00} tonight, and should be back in {15|20|30}
          minutes. Production systems aren't affected.
      - heading: Quiz night
        text: >-
          We have {7|9|12} teams for the quiz at $site, and room for a couple more. $person is setting the questions and
          says that there will be no sport.
      - heading: Ladder check
        text: >-
          All {14|23|30} ladders at $site have been checked and tagged. One stepladder had a loose foot and has gone in
          the skip.
      - heading: Stand-in
        text: >-
          I'm away for {3|5|8} days from Monday. $person will look after routine questions on $product, and has my
          notes.
      - heading: Radio mention
        text: >-
          $product got a mention on breakfast radio today, and the website had {300|650|1,100} visits in the hour
          afterwards. It wasn't anything that we arranged.
      - heading: Franking machine
        text: >-
          The franking machine at $site is down to {$$18|$$35|$$52}. I've asked for a top-up, so hold any big mailing
          until the afternoon.
      - heading: Survey link
        text: >-
          The link in my message about the $product staff poll was broken. This one works, and there are only {5|7|10}
          questions.
      - heading: Heating
        text: >-
          The office radiators at $site have been bled, and {3|5|8} valves replaced. If yours is still cold, log it
          rather than bringing in a heater.
      - heading: Pallet labels
        text: >-
          A roll of {500|1,000|1,500} blank pallet labels at $site got damp and jams the printer. I've thrown it out and
          moved the rest off the floor.
      - heading: Visitors' coats
        text: >-
          We are short of visitors' coats in the larger sizes at $site. I've ordered {10|15|24} more, at
          {$$12.50|$$14.75|$$17.20} each.
      - heading: Slides for Thursday
        text: >-
          Could I have your slides on $product by {Tuesday|Wednesday} night? No more than {3|5|6} each, please, as we
          overran badly last time.
      - heading: Found the difference
        text: >-
          The {$$212|$$468|$$735} that wouldn't reconcile on $product was a credit note posted to the wrong month. It's
          been moved and the ledger now balances.
      - heading: Cycle scheme
        text: >-
          {6|11|16} people at $site have applied for bicycles this time. The vouchers should arrive within a fortnight.
      - heading: Banner
        text: >-
          The roller banner for $product came back from the show with a torn edge. A new one is {$$85|$$110|$$145};
          shall I go ahead?
      - heading: First aid boxes
        text: >-
          I've been round the {8|12|17} first aid boxes at $site and replaced anything out of date. Blue plasters are
          what go fastest.
      - heading: Leaving do
        text: >-
          There will be tea and cake at $site at {14:30|15:00|15:45} on Friday for one of the fitters, who is
          emigrating. The card is with $person.
      - heading: Wrong number
        text: >-
          A directory has been listing the gatehouse at $site as a taxi firm, which explains the {20|30|45} odd calls
          last week. They have promised to correct it.
      - heading: Recipe cards
        text: >-
          The printer sent {2,000|3,500|5,000} recipe cards for $product on heavier board than we ordered, at the same
          price. They look rather good.
      - heading: Lift service
        text: >-
          The passenger lift in the offices at $site is being serviced tomorrow for about {2|3|4} hours. Tell me if you
          need a desk downstairs.
      - heading: Shredding
        text: >-
          The shredding van calls at $site next week. We've paid for {10|15|25} sacks, so this is a good time to clear
          your cupboards.
      - heading: Mileage claims
        text: >-
          Claims for last month's trips to $site are due by Friday. {4|7|9} came back last time because the postcode was
          missing.
      - heading: Search results
        text: >-
          The page for $product has climbed to {second|third|fourth} place in the search results since we rewrote its
          title. It took {3|5|7} weeks to show.
      - heading: Puddle
        text: >-
          The puddle by the side door at $site is a blocked gully, not a leak. It was rodded this morning in {20|35|50}
          minutes, and the cones can go.
      - heading: Archive pictures
        text: >-
          I've scanned {60|110|175} old photographs of $site and put them in the shared folder. If you recognise anyone,
          please add the name.
      - heading: Water cooler
        text: >-
          The drinks cooler in the drivers' room at $site has a new filter. The next change is due in {3|4|6} months and
          is in the diary.
  variation:
    titles:
      - Letter dated $date
      - Letter between $us and $party, $date
    opening: Letter of $date from $us_name to $party_name about the $varied.
    always:
      - heading: Purpose
        text: >-
          This letter {sets out|records} a change to the document named above. It takes effect when both parties have
          signed it.
    sometimes:
      - heading: Other terms
        text: Every other term {stays as it is|continues unchanged}, and words have the same meaning here as there.
      - heading: Costs
        text: Each party bears its own costs of this letter, and no fee is payable for the change.
      - heading: Copies
        text: Please keep one copy with the original document and send the other to our company secretary.
boilerplate:
  - heading: Interpretation
    text: >-
      Headings are for convenience only. The singular includes the plural, and a reference to a statute includes any
      that replaces it. Examples do not limit the words that they illustrate.
  - heading: Variation
    text: >-
      No variation of this agreement has effect unless it is in writing and signed by both $us and $party. A letter
      signed by only one of them is a proposal and no more.
  - heading: Notices
    text: >-
      A formal notice between the parties shall be in writing and delivered by hand or recorded post to the address that
      the recipient last gave. This clause does not lengthen any period stated elsewhere in this agreement.
  - heading: Waiver
    text: >-
      A party that delays in enforcing a right, or enforces only part of it, does not give it up. A waiver counts only
      if it is in writing, and only for the occasion for which it is given.
  - heading: Severance
    text: >-
      If a court finds part of this agreement unenforceable, the rest continues. The parties shall try in good faith to
      replace that part with a lawful term as close as possible to it in effect.
  - heading: Entire agreement
    text: >-
      This document holds all that $us and $party have agreed on its subject. Neither has relied on any statement that
      it does not contain, but nothing here excuses fraud.
  - heading: Assignment
    text: >-
      Neither party shall transfer this agreement without the written consent of the other, which shall not be
      unreasonably refused. A request for consent shall be answered within {14|21|28} days.
  - heading: No partnership
    text: >-
      Nothing here makes $us and $party partners, or either the agent of the other. Neither shall claim to be able to
      bind the other.
  - heading: Third parties
    text: >-
      Only $us and $party, and their permitted successors, may enforce this agreement. They need nobody else's consent
      to change it or bring it to an end.
  - heading: Confidence
    text: >-
      Each party shall take reasonable care of the other's private information, during this agreement and for {2|3|5}
      years afterwards. It may disclose what the law or its other commitments require, and may consult its advisers.
  - heading: Personal data
    text: >-
      Each party shall use personal details received from the other only for the purposes of this agreement, keep them
      secure, and report any loss of them within {24|48|72} hours after finding it.
  - heading: Bribery
    text: >-
      Neither party shall offer or accept an improper payment in connection with this agreement. Each shall keep
      procedures to prevent it, and tell the other promptly of any well-founded suspicion.
  - heading: Forced labour
    text: >-
      Each party shall take reasonable steps to see that no forced labour is used in performing this agreement, and
      shall answer the other's written questions on the subject within {20|30|45} days.
  - heading: Events beyond control
    text: >-
      A party is not liable for delay caused by war, natural disaster or a like event that it could not prevent. It
      shall tell the other within {3|5|7} days and do what it reasonably can to resume. Taking on other business is not
      such an event.
  - heading: Escalation
    text: >-
      A dispute shall go first to the people who manage this agreement and then, if it is not settled within {10|15|20}
      business days, to a senior officer of each party. Either may still seek an urgent order from a court.
  - heading: Mediation
    text: >-
      Before starting proceedings, the parties shall consider mediation. If they cannot agree on a mediator within
      {14|21} days, either may ask a recognised mediation body to appoint one. They shall share the fee equally.
  - heading: Late payment
    text: >-
      A sum that is not paid when due under this agreement bears simple interest at {2|3|4}% a year above the base rate,
      from the due date until payment, both before and after judgment.
  - heading: Tax
    text: >-
      Sums payable under this agreement exclude sales tax, which the payer shall add on receiving a proper invoice. Each
      party bears the tax on its own income.
  - heading: Costs
    text: >-
      Each party shall pay its own costs of negotiating and signing this agreement, and of any later change to it,
      whichever of them proposed the change.
  - heading: Counterparts
    text: >-
      This agreement may be signed in separate copies, which together make one document. An electronic signature, or a
      scan of a written one, is as good as an original.
  - heading: Further steps
    text: >-
      Each party shall sign any further document that the other reasonably needs to give effect to this agreement,
      within {10|15|20} business days after a request and at the cost of the party asking.
  - heading: Serious breach
    text: >-
      Either party may end this agreement if the other commits a serious breach and has not put it right {21|30|45} days
      after a written warning that describes the breach and refers to this clause.
  - heading: Insolvency
    text: >-
      Either party may end this agreement at once by notice if the other goes into liquidation or administration, except
      as part of a solvent reorganisation.
  - heading: After the end
    text: >-
      The end of this agreement does not affect rights that have already arisen. Each party shall return the other's
      papers within {14|30|60} days, but may keep one copy for its legal records.
  - heading: Remedies
    text: >-
      The remedies in this agreement are in addition to those that the law gives. A party that suffers loss shall take
      reasonable steps to keep it small, and cannot recover twice for the same loss.
  - heading: Announcements
    text: >-
      Neither party shall issue a press release about this agreement without showing it to the other at least {3|5|7}
      business days beforehand and considering its comments.
  - heading: Authority
    text: >-
      Each party confirms that it has power to make this agreement, and that the person who signs for it has been
      properly authorised to do so.
  - heading: Change of details
    text: >-
      A party that changes its address or bank account shall tell the other within {7|10|14} days. The other shall
      confirm a new bank account by telephone before paying into it.
  - heading: Compliance with law
    text: >-
      Each party shall obey the laws that apply to its performance of this agreement, and shall tell the other if an
      official inquiry is likely to affect that performance.
  - heading: Records
    text: >-
      Each party shall keep accurate records of sums paid and received under this agreement for {5|6|7} years, and shall
      supply copies when reasonably asked to explain a figure.
  - heading: Representatives
    text: >-
      Each party shall name one person to handle everyday matters under this agreement, and a deputy. Neither of those
      people has power, by conduct or word of mouth, to change its terms.
  - heading: Set-off
    text: >-
      Sums due under this agreement shall be paid in full. A party may deduct only an amount that the other has admitted
      in writing or that a court has awarded.
  - heading: Computer security
    text: >-
      A party given access to the other's computer systems shall use it only for this agreement, shall not share
      passwords, and shall report a suspected intrusion within {12|24|48} hours.
  - heading: Equal treatment
    text: >-
      In performing this agreement, neither party shall discriminate unlawfully against anyone. Each shall look into any
      complaint about the conduct of its people towards those of the other.
  - heading: Language
    text: >-
      This agreement is made in English, and every notice under it shall be in English. If it is translated, the English
      text prevails.
  - heading: Governing law
    text: >-
      The law of England and Wales governs this agreement and any claim connected with it, and the parties submit to the
      courts of that country.
signed:
  heading: Signatures
  text: >-
    For $us_name: signed by a director, and dated $date. For $party_name: signed by its authorised officer, and dated
    $date.
unsigned:
  heading: Signatures
  text: >-
    For $us_name: signed by a director, and dated $date. For $party_name: signed by ____________, and dated
    ____________.
renamed:
  - host: email
    heading: "{New letterhead|Change of name}"
    text: >-
      {In case the remittances confuse anyone|For the ledger}, $name is now called $now. It is the same company with the
      same registered number.
  - host: email
    heading: "{Address book|Update your contacts}"
    text: >-
      I hear that $name has changed its name to $now. Nothing else about the company is different, {though the logo is
      now green|apart from the signs}.
  - host: email
    heading: "{Seen in the trade press|Rebranding}"
    text: >-
      The company that we knew as $name {now trades as|has become} $now. There was no sale or merger, only a new name.
held:
  - host: minutes
    heading: "{Trade news|Market gossip confirmed}"
    text: $person {mentioned|reported} that $holder holds $stake of the shares of $name. No action was called for.
  - host: email
    heading: "{Who owns whom|Company search}"
    text: >-
      {A routine search shows|I see from the register} that $stake of the shares of $name are held by $holder. The rest
      belong to the founding family.
  - host: email
    heading: "{From the annual report|Background reading}"
    text: >-
      According to its latest accounts, $holder holds $stake of the shares of $name. {I thought you might like to
      know.|Our contacts there are the same.}
rechristened:
  - host: email
    heading: "{Old paperwork|Filing query|For new starters}"
    text: >-
      {Someone asked about|There is still confusion over} $old. That is only our old name for $new, and the older contracts
      all use it.
  - host: minutes
    heading: "{Matters arising|Register of names}"
    text: >-
      The board was reminded that $new went by the name $old when the present contracts were signed. None of them has been
      {reissued|retyped}, and all still apply to it.
