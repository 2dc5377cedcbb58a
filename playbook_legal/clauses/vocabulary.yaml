# How lawyers talk about each clause topic, as ideas (see docs/authoring.md).
#   about:   wordings that show a text to be on the topic
#   says:    for a term, the wordings of each named value; "!idea" is that idea under a negation
#   party:   for a term whose value is a party, the verbs that give it the right or duty
#   silence: for a term, the value that a contract has when it does not speak of the topic
#   unsaid:  for a term, its value in a clause on the topic that has none of these words
#   settles: the value that leaves the topic's other terms with nothing to govern
topics:
  incident_notice:
    about: incident | breach noti* | noti* breach | report* breach | security breach | data breach noti* | security event | noti* hours | noti* window | noti* deadline | reporting deadline
    says:
      deadline:
        none: ["undue delay | promptly | reasonable time | practicable | open ended | indefinite* | vague", "!deadline | fixed | time limit | timeframe | time frame | clock | hours | period"]
      trigger:
        discovery: [discover* | aware* | suspect* | suspicion | detect* | learn* | knowledge]
        confirmation: [confirm* | investigat* | determin* | verif* | conclude* | validat*]
        occurrence: [occur* | happen*]
    silence: {deadline: none}
  data_training:
    about: train* | machine learning | fine tun* | model improvement | improve models | develop models
    says:
      training:
        prohibited: ["prohibit* | forbid* | ban | bar | barred | rule out | off limits", "!train* | use"]
        consent_only: [consent* | opt in | permission | approval | authori*]
        deidentified_only: [de identif* | deidentif* | anonym* | aggregat* | pseudonym*]
        permitted: [permit* | allow* | let | may use | may train | can use | can train | right | licen* | entitle* | free to | opt out | authori* | enable*]
    silence: {training: permitted}
  liability_cap:
    about: liability | liable | supercap | super cap | general cap | damages cap | data breach cap | cap claims
    says:
      fees:
        none: ["uncapped | unlimited | unbounded | open ended", "!cap | limit* | ceiling"]
      data_breach:
        within_cap: ["within cap | inside cap | under cap | subject to cap | same cap | cap applies | cap covers | cap includes | capped | count* toward* | share* cap", "!carve* | supercap | super cap | separate | exception | exclu*"]
        supercap: [supercap | super cap | separate cap | higher cap | enhanced cap | separate limit | higher limit | own cap | dedicated cap | second cap | elevated cap | increased cap | special cap]
        uncapped: ["uncapped | unlimited | outside cap | carve* out | carveout | excluded from cap | exempt*", "!cap | limit*"]
    silence: {fees: none}
    unsaid: {data_breach: {value: within_cap, words: breach | incident | security | confidential* | privacy | data | dpa}}
    settles: {fees: none}
  renewal:
    about: renew* | evergreen | roll* over | rollover | autorenew* | extend* automatic* | automatic* exten*
    says:
      automatic:
        "yes": [automatic* | auto | autorenew* | evergreen | roll* | renews for | renews unless | renews each]
        "no": ["opt in | mutual agreement | written agreement | affirmative* | expire* | by agreement | elect* | option", "!automatic* | auto | evergreen | renew*"]
    silence: {automatic: "no"}
    settles: {automatic: "no"}
  price_increase:
    about: increase* price | increase* fee | increase* charge | price increase | fee increase | price rise | uplift | escalator | list price | indexation | cpi | rpi | pricing | raise price | raise fee | price adjust* | reprice* | annual increase | yearly increase | rent increase | rent review | increase* rent | price cap
    says:
      cap:
        none: ["uncapped | unlimited | unbounded | open ended | list price | any amount | at will | discretion | then current", "!cap | ceiling | limit* | maximum | bound*"]
        0%: ["freeze | frozen | fixed price | price fixed | fee fixed | firm | flat | lock*", "!increase | rise | uplift"]
  payment:
    about: invoice* | payment term | payment period | payment due | payment window | days to pay | pay within | payable within | net 10 | net 15 | net 30 | net 45 | net 60 | net 90 | credit terms | payment days
    says:
      due:
        0 days: [on receipt | upon receipt | immediate* | on demand]
  termination_for_convenience:
    about: convenience | without cause | no cause | terminat* any reason | terminat* at will | exit right | break clause | break right | walk away right | early terminat* | terminat* early | terminat* any time
    says:
      holder:
        both: [mutual* | either party | both | reciprocal* | each party | either side]
        neither: ["neither | locked in | lock in | non cancel* | noncancel* | delet* | remov* | strike", "!terminat* | exit | convenience | cancel*"]
    party: {holder: terminat* | exit | cancel* | walk | end | leave | right | break}
    silence: {holder: neither}
  assignment:
    about: change of control | change in control | assign* agreement | assign* contract | assign* consent | assignment | merger | acquirer | successor | novat* | freely assign* | assign* without | may assign | can assign
    says:
      consent:
        none: ["freely | free to | unrestricted | unilateral*", "!consent | notice | approval | say | restrict*"]
        notice: [notice | notif* | tell | inform*]
        consent: [consent* | approv* | veto | permission]
        board_consent: [board | directors]
    silence: {consent: none}
  ip_ownership:
    about: ownership | owner | owns | owned | own deliverable | own work | own code | title | work product | deliverable | made for hire | foreground | vest*
    says:
      owner:
        joint: [joint* | co own* | shared | in common]
    party: {owner: own | owner* | vest* | title | belong* | assign* | retain* | keep | transfer* | property}
    silence: {owner: provider}
  ip_indemnity:
    about: infring* | ip indemn* | intellectual property indemn* | indemn* intellectual | indemn* ip | ip claim | patent claim
    says:
      indemnitor:
        both: [mutual* | each party | both | reciprocal*]
        neither: ["disclaim* | missing | absent | silent | lack* | omit*", "!indemn* | defend*"]
    party: {indemnitor: indemn* | defend* | cover | bear | stand behind}
    silence: {indemnitor: neither}
  uptime:
    about: uptime | availability | sla | service level | service credit | downtime | outage
    says:
      commitment:
        none: ["target | aim | goal | efforts | endeavo* | aspiration* | non binding | disclaim* | objective", "!commit* | guarant* | binding | promise* | sla"]
      sole_remedy:
        "yes": [sole | exclusive | only remedy | only recourse | limited to credit]
        "no": ["other remedies | in addition | non exclusive | terminat* | cumulative | damages", "!sole | exclusive | only"]
    silence: {commitment: none}
    unsaid: {sole_remedy: {value: "no", words: sole* | exclusive* | only | full | entire | remed*}}
  non_compete:
    about: compet* | noncompet* | restraint | restrictive covenant
    says:
      period:
        none: ["delet* | remov* | strike | struck | missing | absent | silent | lack*", "!compet* | noncompet* | restraint | restrict*"]
    silence: {period: none}
  indemnity_basket:
    about: basket | deductible | tipping | first dollar | threshold
    says:
      kind:
        deductible: [deductible | excess | only above | only over | absorb*]
        tipping: [tipping | tip | first dollar | dollar one | first pound | whole amount | all losses | entire amount | full amount]
        none: ["delet* | remov* | missing | absent | silent | lack*", "!basket | threshold | deductible"]
    silence: {kind: none}
    settles: {kind: none}
  survival:
    about: surviv* | claims period | time limit claim | limitation period | time bar* | warranty claim | warranties expire | representations expire
    says:
      period:
        none: ["at closing | on closing | at completion | on completion", "!surviv*"]
  governing_law:
    about: governing law | governed by | choice of law | law govern* | laws of | applicable law
  cure_period:
    about: cure | remedy breach | remedy period | time to remedy | days to remedy | grace period | rectif*
    says:
      period:
        none: ["immediate* | forthwith | at once", "!cure | remedy | chance | opportunity | grace"]
    silence: {period: none}
  warranty_period:
    about: warranty | warrants | as is basis | defects period | defect*
    says:
      period:
        none: ["as is | disclaim*", "!warrant*"]
    silence: {period: none}
  late_interest:
    about: interest | late fee | late charge | late payment | overdue | finance charge
    says:
      rate:
        0%: ["interest free | delet* | remov*", "!interest"]
    silence: {rate: 0%}
  data_deletion:
    about: deletion | delete data | data deleted | erase* | erasure | destroy* | destruction | retention | retain* data | purge* | keep data
    says:
      deadline:
        none: ["indefinite* | forever | perpetu* | as long as | open ended | may retain | may keep | reasonable time", "!deadline | fixed | time limit | timeframe | delet* | date | period"]
    silence: {deadline: none}
  subprocessors:
    about: subprocessor | sub processor | subcontract* | sub contract* | subprocessing | sub processing
    says:
      approval:
        none: ["freely | free to | discretion | unrestricted | at will", "!notice | consent | approval | object* | notif* | tell*"]
        notice: [notice | notif* | inform* | tell | list]
        objection: [object*]
        consent: [consent* | approv* | authori* | veto | permission]
    silence: {approval: none}
  risk_of_loss:
    about: risk of loss | risk pass* | risk transfer* | transit | fob | ex works | exw | fca | ddp | dap | incoterm* | bear* risk
    says:
      passes:
        shipment: [ship* | carrier | ex works | exw | fca | origin | dispatch* | despatch* | transit | leave* | load*]
        delivery: [deliver* | ddp | dap | destination | arriv* | unload*]
        acceptance: [acceptance | accepted | accepts | inspect*]
  non_solicit:
    about: solicit* | nonsolicit* | poach* | no hire | non dealing
    says:
      period:
        none: ["delet* | remov* | strike | missing | absent | silent | lack*", "!solicit* | nonsolicit*"]
    silence: {period: none}
  severance:
    about: severance | separation pay* | salary continuation | termination pay* | continued salary | pay in lieu
    says:
      pay:
        none: ["nothing | missing | absent | silent | lack* | only accrued", "!severance | pay*"]
    silence: {pay: none}
  security_deposit:
    about: deposit | letter of credit
    says:
      rent:
        none: ["waive* | delet* | remov* | missing | absent | silent | lack*", "!deposit"]
    silence: {rent: none}
    settles: {rent: none}
  subletting:
    about: sublet* | subleas* | underlet* | sub let* | sub leas* | assign* lease | alienation | subtenant
    says:
      consent:
        none: ["freely | free to | unrestricted", "!consent | approval | restrict*"]
        reasonable: [reasonabl* | unreasonabl*]
        discretion: ["discretion | any reason | veto | absolute* | unfettered | arbitrar* | unqualified", "!reasonabl*"]
        prohibited: ["prohibit* | ban | bar | forbid*", "!sublet* | subleas* | underlet*"]
    silence: {consent: none}
  prepayment:
    about: prepay* | prepaid | pre pay* | early repay* | repay* early | make whole | call protection | pay off early
    says:
      premium:
        prohibited: ["prohibit* | lockout | lock out | locked | ban | bar | forbid*", "!prepay* | repay*"]
        0%: ["at par | free", "!premium | penalty | fee | charge"]
    silence: {premium: 0%}
  cross_default:
    about: cross default | cross accelerat* | other debt | other indebtedness | other borrowing
    says:
      threshold:
        none: ["delet* | remov* | missing | absent | silent | lack*", "!cross"]
        USD 0: ["any debt | any other | any indebtedness | any amount | any size | however small | zero | regardless", "!threshold | minimum | floor | minimis | materiality"]
    silence: {threshold: none}
  exclusivity:
    about: exclusivity | exclusive licen* | nonexclusive | non exclusive | sole licen* | exclusive right | exclusive grant | licen* exclusive | grant exclusive
    says:
      grant:
        non_exclusive: ["non exclusive | nonexclusive | license others | license competitor", "!exclusiv*"]
        sole: [sole | co exclusive | own use]
        exclusive: [exclusiv*]
  royalty:
    about: royalt*
    says:
      rate:
        0%: ["royalty free | paid up", "!royalt*"]
    silence: {rate: 0%}
  indemnity_cap:
    about: indemn* cap | cap indemn* | liability cap | aggregate liability | maximum liability | general cap | cap price | cap claim | capped | uncapped | ceiling | cap
    says:
      amount:
        none: ["uncapped | unlimited | unbounded", "!cap | limit* | ceiling"]
    silence: {amount: none}
    settles: {amount: none}
