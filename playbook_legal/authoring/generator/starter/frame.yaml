# What both pools share. A clause's values are in one unit, so that nothing needs converting.
format_version: 1
clauses:
  payment:
    topic: payment
    term: due
    about: invoice* | time to pay | payment
    values: [10 days, 15 days, 20 days, 30 days, 45 days, 60 days, 75 days]
  late_interest:
    topic: late_interest
    term: rate
    about: interest | overdue
    values: [4%, 5%, 6%, 8%, 10%, 12%, 15%]
  price_increase:
    topic: price_increase
    term: cap
    about: increas* | rise
    values: [2%, 3%, 4%, 5%, 6%, 7%, 8%]
  renewal:
    topic: renewal
    term: notice
    about: renew*
    values: [20 days, 30 days, 45 days, 60 days, 75 days, 90 days, 120 days]
  warranty:
    topic: warranty_period
    term: period
    about: warrant* | defect*
    values: [3 months, 4 months, 6 months, 9 months, 12 months, 18 months, 24 months]
  liability_cap:
    topic: liability_cap
    term: fees
    about: liability | liable | cap
    values: [6 months, 9 months, 12 months, 15 months, 18 months, 24 months, 36 months]
  incident_notice:
    topic: incident_notice
    term: deadline
    about: incident | data breach
    values: [12 hours, 24 hours, 36 hours, 48 hours, 60 hours, 72 hours, 96 hours]
  data_deletion:
    topic: data_deletion
    term: deadline
    about: delet* | eras* | destroy*
    values: [10 days, 14 days, 21 days, 30 days, 45 days, 60 days, 90 days]
