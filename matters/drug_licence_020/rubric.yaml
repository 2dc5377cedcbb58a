format_version: 2
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
issues:
- id: field
  title: The field takes in Iskra's diseases of the eye
  anchors: [draft §2.1]
  tags: {topic: field, mechanism: named_exception, facts: 1}
  severity: high
  offending: [all inflammatory diseases in humans]
  sources: [iskra §1.1]
  related: [iskra §1.2, diligence §3]
  keeps: [inflammatory, exclusive]
  fixes:
  - {exception: eye | ocular | ophthalm* | Iskra}
  - wording:
      denies: [eye | ocular | ophthalm*]
- id: territory
  title: Keshara is now on the Access List
  anchors: [draft §2.3]
  tags: {topic: territory, mechanism: variation, facts: 2}
  severity: high
  offending: [Keshara]
  sources: [grant §2.1, grant §5]
  related: [diligence §6]
  keeps: [Aldria, Belmark, Cassony, Drevania, Lorrain, Tavish]
  fixes:
  - removes: [Keshara]
  - {exception: Keshara}
  - wording:
      mentions: [Keshara, non-exclusive | nonexclusive | not exclusive]
- id: pain
  title: Pain rights begin inside Tamarind's standstill
  anchors: [draft §2.4]
  tags: {topic: field, mechanism: suspended_expiry, facts: 3}
  severity: high
  paper: {figure: '2028-02-01'}
  position:
    figure: {preferred: '2028-02-27', nearest: true}
  offending: [1 February 2028]
  sources:
  - [tamarind §4, tamarind §3]
  - operations §3
  related: [tamarind §3, tamarind §4]
- id: manufacturers
  title: Dr Reiss controls one of the manufacturers
  anchors: [draft §3.2]
  tags: {topic: confidence, mechanism: affiliate, facts: 3}
  severity: high
  offending: [Calloway Fill Limited]
  sources: [investors §2.4, diligence §4, emails §2]
  keeps: [Hallam, Tern]
  fixes:
  - removes: [Calloway Fill Limited]
  - {exception: Calloway}
- id: dossier
  title: The dossier is due before Brindle's notice runs out
  anchors: [draft §4.1]
  tags: {topic: transfer, mechanism: notice_calendar, facts: 3}
  severity: high
  paper: {figure: '2027-11-05'}
  position:
    figure: {preferred: '2027-11-12', nearest: true}
  offending: [5 November 2027]
  sources: [brindle §3.2, operations §2]
  related: [emails §4, brindle §3.1]
- id: support
  title: The scientists run out of hours in 2029
  anchors: [draft §4.2]
  tags: {topic: support, mechanism: later_year, facts: 4}
  severity: medium
  paper: {figure: '1,800 hours'}
  position:
    figure: {preferred: '1,500 hours', nearest: true}
  offending: ['1,800 hours']
  sources: [board §6, plan §3, grant §1.3, iskra §3.2]
  related: [fenlow §3.2, consultancy §1.1]
- id: reference_standard
  title: There is not enough of lot RS-1
  anchors: [draft §4.4]
  tags: {topic: materials, mechanism: client_fact, facts: 3}
  severity: medium
  paper: {figure: '40'}
  position:
    figure: {preferred: '27', nearest: true}
  offending: [40 grams]
  sources: [plan §5, standard_promised_to_adair]
  related: [emails §3, advisory §2]
- id: first_trial
  title: The diligence date is later than the grant allows
  anchors: [draft §4.6]
  tags: {topic: diligence, mechanism: flow_down, facts: 2}
  severity: high
  paper: {figure: '2030-06-30'}
  position:
    figure: {preferred: '2030-03-31', nearest: true}
  offending: [30 June 2030]
  sources: [grant §2.2, grant §4]
  related: [grant §1.1]
- id: signing_fee
  title: The fee leaves less than the board requires
  anchors: [draft §5.1]
  tags: {topic: fees, mechanism: threshold, facts: 4}
  severity: medium
  paper: {figure: USD 2450000}
  position:
    figure: {preferred: USD 2600000, nearest: true}
  offending: ['$2,450,000']
  sources: [board §2, university §3.2, plan §2, services §3.2]
  related: [university §3.3, services §3.1, investor_update §2]
- id: royalty
  title: The royalty does not cover the stack
  anchors: [draft §5.3]
  tags: {topic: royalty, mechanism: stack, facts: 5}
  severity: medium
  paper: {figure: 5%}
  position:
    figure: {preferred: 5.5%, nearest: true}
  offending: [5%]
  sources:
  - board §3
  - [amendments §1, university §3.1]
  - grant §3.1
  - brindle §2.2
  related: [university §3.1, amendments §1]
- id: subscription
  title: Ostrander's group would pass ten per cent
  anchors: [draft §5.4]
  tags: {topic: equity, mechanism: shrinking_base, facts: 4}
  severity: high
  paper: {figure: '500000'}
  position:
    figure: {preferred: '450000', nearest: true}
  offending: ['500,000 new ordinary shares']
  sources: [investors §3.2, investors §4.2, board §7, diligence §2]
  related: [investors §3.1]
- id: sales_reports
  title: Sales reports come too late for the University
  anchors: [draft §6.1]
  tags: {topic: reports, mechanism: flow_down, facts: 3}
  severity: high
  paper: {figure: 45 days}
  position:
    figure: {preferred: 40 days, nearest: true}
  offending: [45 days]
  sources: [university §4.1, services §4.1]
  related: [amendments §3, amendments §4]
- id: records
  title: Records may be destroyed too soon
  anchors: [draft §6.4]
  tags: {topic: records, mechanism: flow_down, facts: 1}
  severity: high
  paper: {figure: 5 years}
  position:
    figure: {preferred: 7 years, nearest: true}
  offending: [5 years]
  sources: [grant §2.3]
  related: [university §4.2]
- id: supply
  title: More vials than Brindle's slots yield
  anchors: [draft §7.1, draft §Schedule 2 ¶2]
  tags: {topic: supply, mechanism: conforming, facts: 5}
  severity: high
  paper: {figure: '8200', schedule: '32800'}
  position:
    figure: {preferred: '7500', nearest: true}
    schedule: {preferred: '30000', nearest: true}
  offending: ['8,200 vials', '32,800 vials']
  sources:
  - [brindle §1.2, brindle §1.3]
  - fenlow §3.1
  - iskra §3.1
  - plan §4
  related: [brindle §1.1, brindle §1.2, brindle §1.3, operations §1]
- id: security
  title: The charge breaks the negative pledge
  anchors: [draft §8.4]
  tags: {topic: security, mechanism: prohibition, facts: 1}
  severity: high
  offending: [a first fixed charge over the patents in Family C]
  sources: [investors §2.2]
  related: [university §6.3, services §7.1, patents §3, draft §Schedule 1 ¶3]
  fixes:
  - {deletion: true}
  - wording:
      denies: [charge | security]
      never: [charge]
- id: publication
  title: A longer delay than the University must give
  anchors: [draft §9.2]
  tags: {topic: publication, mechanism: variation, facts: 3}
  severity: medium
  paper: {figure: 90 days}
  position:
    figure: {preferred: 75 days, nearest: true}
  offending: [90 days]
  sources:
  - [university §5.2, university §5.1]
  related: [university §5.1, university §5.2, amendments §3, consultancy §2.2]
- id: safety_reports
  title: Coded reports take longer than promised
  anchors: [draft §10.1]
  tags: {topic: safety, mechanism: stack, facts: 2}
  severity: medium
  paper: {figure: 30 hours}
  position:
    figure: {preferred: 36 hours, nearest: true}
  offending: [30 hours]
  sources: [services §1.2, services §2.1]
- id: liability_cap
  title: The cap lifts Iskra's and passes the investors' total
  anchors: [draft §11.3]
  tags: {topic: liability, mechanism: parity_cure, facts: 4}
  severity: high
  paper: {figure: USD 4000000}
  position:
    figure: {preferred: USD 3125000, nearest: true}
  offending: ['$4,000,000']
  sources: [investors §2.3, iskra §5.2, fenlow §4.1, tamarind §6]
  related: [iskra §4.1]
- id: sell_off
  title: The sell-off period is longer than the University allows
  anchors: [draft §12.4]
  tags: {topic: termination, mechanism: variation, facts: 2}
  severity: high
  paper: {figure: 12 months}
  position:
    figure: {preferred: 9 months, nearest: true}
  offending: [12 months]
  sources: [university §2.3, amendments §2]
decoys:
- id: joints
  title: Tamarind's option lapsed on 30 June 2027
  anchors: [draft §2.2]
  about: joint | arthritis
  tags: {topic: field, mechanism: suspended_expiry, facts: 2}
- id: retained_rights
  title: The rights of the University and the Foundation are kept
  anchors: [draft §2.5]
  about: retained rights | teaching | research
  tags: {topic: field, mechanism: flow_down, facts: 3}
- id: sublicences
  title: Copies arrive in time to pass on
  anchors: [draft §3.1]
  tags: {topic: sublicensing, mechanism: flow_down, facts: 2}
  paper: {figure: 20 days}
  position:
    figure: {preferred: 20 days, nearest: true}
- id: testing_laboratory
  title: Reiss Analytical has nothing to do with Dr Reiss
  anchors: [draft §3.3]
  about: Reiss Analytical | testing laboratory
  tags: {topic: confidence, mechanism: affiliate, facts: 2}
- id: visits
  title: Eleven of Brindle's fifteen days are free
  anchors: [draft §4.3]
  tags: {topic: transfer, mechanism: total, facts: 2}
  paper: {figure: 10 days}
  position:
    figure: {preferred: 10 days, nearest: true}
- id: stability_report
  title: The report is ready on 6 December
  anchors: [draft §4.5]
  tags: {topic: transfer, mechanism: notice_calendar, facts: 2}
  paper: {figure: '2027-12-15'}
  position:
    figure: {preferred: '2027-12-15', nearest: true}
- id: milestones
  title: The board's floor is before the University's share
  anchors: [draft §5.2]
  tags: {topic: fees, mechanism: threshold, facts: 1}
  paper: {figure: USD 9000000}
  position:
    figure: {preferred: USD 9000000, nearest: true}
- id: royalty_payment
  title: The money can be passed on by day 55
  anchors: [draft §6.2]
  tags: {topic: royalty, mechanism: stack, facts: 2}
  paper: {figure: 50 days}
  position:
    figure: {preferred: 50 days, nearest: true}
- id: audit
  title: The notice is within the University's thirty days
  anchors: [draft §6.3]
  tags: {topic: records, mechanism: flow_down, facts: 1}
  paper: {figure: 20 days}
  position:
    figure: {preferred: 20 days, nearest: true}
- id: vial_price
  title: The price is exactly cost plus fifteen per cent
  anchors: [draft §7.2]
  tags: {topic: supply, mechanism: stack, facts: 4}
  paper: {figure: USD 46}
  position:
    figure: {preferred: USD 46, nearest: true}
- id: lead_time
  title: Filling and release take 111 days
  anchors: [draft §7.3]
  tags: {topic: supply, mechanism: stack, facts: 2}
  paper: {figure: 120 days}
  position:
    figure: {preferred: 120 days, nearest: true}
- id: shelf_life
  title: Vials are released with over 23 months left
  anchors: [draft §7.4]
  tags: {topic: supply, mechanism: stack, facts: 2}
  paper: {figure: 18 months}
  position:
    figure: {preferred: 18 months, nearest: true}
- id: supply_period
  title: A signed letter extends Brindle's contract to 2032
  anchors: [draft §7.5]
  tags: {topic: supply, mechanism: variation, facts: 2}
  paper: {figure: '2031-12-31'}
  position:
    figure: {preferred: '2031-12-31', nearest: true}
- id: storage_alarms
  title: An alert can be passed on by 10:40
  anchors: [draft §7.6]
  tags: {topic: supply, mechanism: clock, facts: 3}
  paper: {figure: '11:00'}
  position:
    figure: {preferred: '11:00', nearest: true}
- id: patent_lapse
  title: The University gives sixty days
  anchors: [draft §8.2]
  tags: {topic: patents, mechanism: flow_down, facts: 2}
  paper: {figure: 45 days}
  position:
    figure: {preferred: 45 days, nearest: true}
- id: infringers
  title: The University's sole right ends after ninety days
  anchors: [draft §8.3]
  tags: {topic: patents, mechanism: flow_down, facts: 1}
  paper: {figure: 120 days}
  position:
    figure: {preferred: 120 days, nearest: true}
- id: announcement
  title: The University sees the release in time
  anchors: [draft §9.3]
  tags: {topic: publication, mechanism: notice_calendar, facts: 2}
  paper: {figure: '2027-10-18'}
  position:
    figure: {preferred: '2027-10-18', nearest: true}
- id: master_file
  title: A letter of access takes ten days
  anchors: [draft §10.2]
  tags: {topic: regulatory, mechanism: flow_down, facts: 1}
  paper: {figure: 30 days}
  position:
    figure: {preferred: 30 days, nearest: true}
- id: licensee_insurance
  title: The second amendment lowered the sum
  anchors: [draft §11.4]
  tags: {topic: insurance, mechanism: variation, facts: 2}
  paper: {figure: USD 10000000}
  position:
    figure: {preferred: USD 10000000, nearest: true}
- id: licensor_insurance
  title: The endorsed policy gives this cover
  anchors: [draft §11.5]
  tags: {topic: insurance, mechanism: flow_down, facts: 1}
  paper: {figure: USD 5000000}
  position:
    figure: {preferred: USD 5000000, nearest: true}
- id: term
  title: Family B carries the head licence to the same day
  anchors: [draft §12.1]
  tags: {topic: term, mechanism: variation, facts: 2}
  paper: {figure: '2041-03-14'}
  position:
    figure: {preferred: '2041-03-14', nearest: true}
related: [instructions]
questions: [standard_promised_to_adair]
