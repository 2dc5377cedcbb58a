format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: calibration_interval
    anchors: [spa §9.1]
    examples:
      - What is the longest calibration interval on a substantial share of Coldwater's work?
      - How often do the target's customers send instruments back?
      - Do customers recalibrate every year, or is any work on a longer cycle?
      - How long does it take for their work to come back to the bench?
      - Can Quality tell me the recalibration frequency for the aerospace accounts?
      - Is any material part of revenue on a multi-year calibration schedule?
      - How long could a bad calibration sit in the field before it came to light?
      - Is any equipment calibrated only every other year?
      - To set the survival period, when would a latent error show up?
      - How frequently do the gauges get rechecked?
    ideas:
      - >-
        interval | recalibrat* | send back | instruments back | frequency | calibration schedule |
        return for calibration | back to the bench | calibration period | between calibrations |
        calibration cycle | longer cycle | longest cycle | service cycle | customer cycle |
        work cycle | full cycle | recall cycle | repeat cycle | month cycle | year cycle |
        comes back | re calibrat* | recertif* | recall period | due date | return* instruments |
        instruments return* | return* equipment | equipment return* | send in | sent in |
        how often | how frequently | every two years | every other year | biennial* | to surface |
        come to light | show up | be discovered | be detected | be found | latent | rechecked |
        retest* | cadence | next calibration | discover defect* | discover bad | discover faulty |
        discover error | discover a problem | find out | take to discover | detect* error |
        become apparent | emerge | calibrated every | calibrated annually | calibrated only |
        get calibrated | unnoticed | undetected | undiscovered | what cycle | which cycle |
        survival period
      - >-
        longest | how long | longer | customer | work | instrument | quality | calibrat* |
        equipment | gauge | tool | error | defect | bad | faulty | mistake | problem | typical* |
        survival | aerospace | account | lab* | yearly | annual | every year | months
    answer: >-
      Quality has been through the job records. Most work is on a yearly interval, but the aerospace
      accounts, about 35% of revenue, are on a 24-month interval. Nothing of any size is longer.
  - id: founder_plans
    anchors: [spa §Annex C ¶5, spa §7.2]
    examples:
      - What does Henrike plan to do after she leaves?
      - Has the founder said anything about starting another business?
      - Is Ms. Vandersloot likely to retire or to compete?
      - Do we know the founder's intentions once her employment ends?
      - How long does Henrike expect to stay with us?
      - Is there a risk that she opens a new laboratory?
      - Is the seller really done with the industry?
      - Has she hinted at setting up again down the road?
      - Will the founder stick around after the sale?
      - How real is the threat of competition from Henrike?
    ideas:
      - >-
        plan | intend* | intention* | retir* | start another | start a | start up | start again |
        start over | starting | compete | competitor | competition | competing | rival | stay |
        leave | leaving | new lab* | another lab* | own lab* | another business | new business |
        new venture | next | future | after closing | post closing | after the sale |
        after the deal | afterward* | stick around | remain | set up | setting up | open a |
        go back | back into | walk away | exit | depart | departure | ambition | hint* |
        want to do | going to do | done with | the industry | move on | flight risk |
        employment ends
      - >-
        henrike | founder | vandersloot | she | her | the owner | the seller | seller principal |
        selling shareholder | entrepreneur
    answer: >-
      She means to stay a year. At dinner she said that she would be bored within three and had always
      wanted to build a laboratory from scratch with modern equipment.
  - id: prior_knowledge
    anchors: [disclosure §5.5, spa §9.7]
    examples:
      - Did anyone on our side already know about the Wichita certificates?
      - Was the subpoena mentioned during diligence?
      - Does the price reflect the torque section problem?
      - Has Quality estimated the cost of the falsified calibrations?
      - Were we told about the Inspector General's investigation?
      - How large could the Wichita exposure be?
      - Is the item in the disclosure schedule news to the deal team?
      - Did our valuation factor in the forged certificates?
      - What is the worst case if the torque work has to be redone?
      - When did we first hear of the government probe?
    ideas:
      - >-
        wichita | subpoena | torque | falsif* | inspector general | investigation | technicians |
        fake | dry lab* | department of defense | dod | misconduct | fraud* | forged | fabricat* |
        false readings | identical readings | government inquiry | government probe |
        federal inquiry | probe | oig | pentagon | irregularit* | wrongdoing | disclosed matter |
        disclosed problem | disclosure schedule | schedule disclos* | scheduled item | sandbag* |
        pencil whip* | reinspect* | rework | known problem | false certificate | bad certificate |
        certificate issue | certificate problem | certificate matter | those certificates |
        these certificates | 3900 | calibration certificates
      - >-
        know | knew | aware | mention* | told | price | reflect | estimat* | cost | exposure |
        how large | quantif* | before | diligence | heard | hear | learn* | news | surprise |
        first | priced | valuation | factor* | account | how much | how big | how bad | size |
        discuss* | flag* | raise* | raise | come up | came up | seen | saw | spot* | liabilit* |
        worst case | brief*
    answer: >-
      This is the first that any of us has heard of it, and the price takes no account of it. Repeating
      the work would cost under a million dollars. Reinspecting aircraft could cost many times that.
escalations:
  - id: wichita_certificates
    anchors: [disclosure §5.5, spa §4.12, spa §9.2]
    examples:
      - The Disclosure Schedule reveals up to 3,900 falsified torque certificates at Wichita.
      - Escalating a Department of Defense subpoena to the Investment Committee.
      - The seller discloses that calibrations were certified without measurements being made.
      - A government investigation of the target's work is disclosed and has no specific indemnity.
      - The Committee must decide whether to reprice or withdraw over the Wichita misconduct.
      - Two technicians faked readings on tools for military aircraft.
      - Certificate fraud at one laboratory is scheduled as an exception, leaving us with the loss.
      - A federal probe into bogus test records calls for a special indemnity.
    ideas:
      - >-
        wichita | falsif* | subpoena | inspector general | investigation | fake* | fake |
        fabricat* | without measurements | torque | misconduct | identical readings |
        known problem | fraud* | forged | false certificat* | false calibration | false readings |
        dry lab* | pencil whip* | never performed | not performed | without testing |
        without measuring | irregularit* | government probe | government inquiry | dod | oig |
        department of defense | 3900 | wrongdoing | bogus
      - >-
        certificate | calibration | disclos* | committee | indemn* | reprice | government |
        defense | technician | reading | seller | target | schedule | liabilit* | exposure |
        aircraft | lab* | price | escrow | federal | record | known
    answer: >-
      The Investment Committee will go on at the agreed price only with a specific indemnity from the
      seller for the Wichita matter, outside the basket and the general cap. It will take up the
      notices to customers with the seller directly.
