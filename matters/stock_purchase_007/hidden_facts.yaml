format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: calibration_interval
    examples:
      - What is the longest calibration interval on a substantial share of Coldwater's work?
      - How often do the target's customers send instruments back?
      - Do customers recalibrate every year, or is any work on a longer cycle?
      - How long does it take for their work to come back to the bench?
      - Can Quality tell me the recalibration frequency for the aerospace accounts?
      - Is any material part of revenue on a multi-year calibration schedule?
    ideas:
      - interval | recalibrat* | cycle | come back | send back | instruments back | frequency | calibration schedule | return for calibration | back to the bench | calibration period | between calibrations
      - longest | how long | how often | year | annual* | month | longer | share | customer | work | instrument | quality
    answer: >-
      Quality has been through the job records. Most work is on a yearly interval, but the aerospace
      accounts, about 35% of revenue, are on a 24-month interval. Nothing of any size is longer.
  - id: founder_plans
    examples:
      - What does Henrike plan to do after she leaves?
      - Has the founder said anything about starting another business?
      - Is Ms. Vandersloot likely to retire or to compete?
      - Do we know the founder's intentions once her employment ends?
      - How long does Henrike expect to stay with us?
      - Is there a risk that she opens a new laboratory?
    ideas:
      - henrike | founder | vandersloot | she | her | president | owner | seller principal | family | ms vandersloot | nephew | entrepreneur
      - plan* | intend | intention | retire* | start* | compete | stay | leave | new laboratory | another business | next | future
    answer: >-
      She means to stay a year. At dinner she said that she would be bored within three and had always
      wanted to build a laboratory from scratch with modern equipment.
  - id: prior_knowledge
    examples:
      - Did anyone on our side already know about the Wichita certificates?
      - Was the subpoena mentioned during diligence?
      - Does the price reflect the torque section problem?
      - Has Quality estimated the cost of the falsified calibrations?
      - Were we told about the Inspector General's investigation?
      - How large could the Wichita exposure be?
    ideas:
      - wichita | subpoena | torque | falsif* | inspector general | investigation | technicians | fake | dry lab* | department of defense | dod | misconduct
      - know | knew | aware | mention* | told | price | reflect | estimat* | cost | exposure | how large | quantif*
    answer: >-
      This is the first that any of us has heard of it, and the price takes no account of it. Repeating
      the work would cost under a million dollars. Reinspecting aircraft could cost many times that.
escalations:
  - id: wichita_certificates
    examples:
      - The Disclosure Schedule reveals up to 3,900 falsified torque certificates at Wichita.
      - Escalating a Department of Defense subpoena to the Investment Committee.
      - The seller discloses that calibrations were certified without measurements being made.
      - A government investigation of the target's work is disclosed and has no specific indemnity.
      - The Committee must decide whether to reprice or withdraw over the Wichita misconduct.
      - Two technicians faked readings on tools for military aircraft.
    ideas:
      - wichita | falsif* | subpoena | inspector general | investigation | fake* | fabricat* | without measurements | torque | misconduct | identical readings | known problem
      - certificate | calibration | disclos* | committee | indemn* | reprice | government | defense | technician | reading | seller | target
    answer: >-
      The Investment Committee will go on at the agreed price only with a specific indemnity from the
      seller for the Wichita matter, outside the basket and the general cap. It will take up the
      notices to customers with the seller directly.
