format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: tax_filing
    anchors: [dpa §Appendix 1 ¶5, dpa §10.02]
    examples:
      - Has Aurelian bought tax filing?
      - Will we file employment tax returns as their reporting agent?
      - Which optional modules are on the final quote?
      - Is this a payroll-only deal, or are we handling their filings with the agencies too?
      - What services did the customer actually order?
      - Does the scope include submitting quarterly returns to the IRS?
      - Are we only running payroll, or do we also remit their taxes?
      - What did Sales end up selling them besides core payroll?
      - Will we have to keep records for the tax authorities on their behalf?
      - Which add-ons are they taking?
    ideas:
      - >-
        reporting agent | module | irs | payroll only | which services | what services | 941 | w2 |
        add on | tax filing | tax service | tax returns | payroll tax | employment tax | file tax |
        their tax | remit* tax | tax deposit | tax records | tax data | tax form | tax authorit* |
        tax agenc* | withholding | w 2 | 8655 | quarterly returns | file returns | which products |
        what products | optional services | extra services | other services | additional services |
        scope of services | services in scope | garnishment | pay card | final quote |
        just payroll | only payroll | beyond payroll | besides payroll | core payroll |
        what buying | what bought | what did they buy | what did aurelian buy | aurelian purchas* |
        aurelian bought | aurelian order* | aurelian sign* up | they purchas* | customer purchas* |
        customer bought | did they order | did we sell | have we sold | are we selling |
        filings with | their filings | filing service | filing module | agency filings |
        file for them | file on behalf | which package | which bundle | their taxes
      - >-
        bought | buy | purchas* | order* | quot* | scope | include | will we | handl* | sign* up |
        select* | deal | tak* | subscrib* | add* | chose | choos* | get* | provid* | doing | do we |
        are we | sold | sell | aurelian | customer | they | their | behalf | contracted | act* |
        part of | what | which
    answer: >-
      Yes, they added Tax Filing in the last week. The final quote has it for every property, along
      with Garnishments and Pay Cards. We will be their reporting agent federally and in all nineteen states.
  - id: bank_change
    anchors: [dpa §7.02]
    examples:
      - Are we planning to add or replace any subprocessor?
      - Is a change of originating bank coming up?
      - Do we expect to switch print vendors during the term?
      - Is the subprocessor list in Appendix 3 still current?
      - Will Operations be bringing on new subcontractors next year?
      - Are any of our downstream suppliers about to change?
      - Is anything in the works that would alter our list of providers?
      - Could we keep one customer on an old vendor if it objected?
      - Are we swapping any banking partner soon?
      - Would a veto over subprocessors get in the way of anything planned?
    ideas:
      - >-
        subprocessor | sub processor | subcontractor | bank | print vendor | print house |
        downstream | appendix 3 | data center | card issuer | our vendors | our suppliers |
        sub process* | service provider | third party provider | third parties | banking partner |
        ach | odfi | hosting provider | cloud provider | payment processor | payment partner |
        partners | outsourc* | supply chain | printer | any vendor | our vendor | vendor change |
        vendor list | new vendor | any supplier | our supplier | new supplier | supplier change |
        switch* vendor | chang* vendors we | we chang* vendor | replac* vendor | replac* supplier |
        add vendor | old vendor | vendors we use | suppliers we use
      - >-
        plan* | replac* | chang* | switch* | upcoming | accurate | migrat* | move | add a | adding |
        add any | new bank | new vendor | new sub* | new supplier | new provider | still current |
        list current | up to date | roadmap | pipeline | horizon | swap* | onboard* | coming |
        anticipat* | foresee* | foresee | next year | stable | stay the same | transition* |
        bring* on | object* | veto | opt out | keep on the old | in the works | complete | same
    answer: >-
      The list is right today. One of the two originating banks will be replaced next summer, for all
      customers on the same night. No account can stay behind on the old one. This has not been
      announced, so do not tell Aurelian.
  - id: forensics
    anchors: [dpa §6.01]
    examples:
      - How long does Security need to confirm an incident?
      - Could our security team meet a 72-hour breach deadline?
      - How fast can forensics tell which employers were affected?
      - Can we operationally report within three days of an alert?
      - What was the investigation time on our last security event?
      - Is a shorter incident notification window feasible for us?
      - What is the fastest breach notice that we could honestly commit to?
      - How did the last tabletop exercise go for timing?
      - Is 24-hour notice doable for the team?
      - How soon after a hack would we know who was affected?
    ideas:
      - >-
        incident | breach | forensic* | alert | security event | investigat* | intrusion |
        compromise | security team | triage | notification | attack | notify | breach notice |
        infosec | ciso | security commit | can security | does security | tabletop | drill |
        exercise | hack* | cyber* | ransomware | data leak | detect* | who was affected |
        customers affected | 24 hour | 48 hour | 72 hour | twenty four hour | seventy two hour |
        alarm
      - >-
        how long | how fast | how quickly | meet | feasible | time | hours | days | window |
        operational* | realistic | able | how soon | fastest | quickest | shortest | earliest |
        minimum | deadline | timeline | turnaround | achiev* | commit* | capab* | manage |
        practic* | realistic* | take | took | speed | comply | deliver | workable | doable | clock |
        need
    answer: >-
      In last year's exercise it took two days to confirm the event and three more to list the
      employers affected. Security can commit to four days from confirmation and no less.
escalations:
  - id: unlimited_liability
    anchors: [dpa §11.02, engagement §5.2]
    examples:
      - Aurelian's data agreement makes our liability for a data breach unlimited.
      - Escalating uncapped exposure under Section 11.02 to the CFO.
      - The PDA overrides the twelve-month cap for security incidents.
      - The Chief Financial Officer needs to see a request for no limit on privacy damages.
      - Data claims fall outside the agreed cap, which our insurer must be told about.
      - The customer wants us to bear breach losses without any ceiling.
      - The customer's data terms lift the cap for privacy claims.
      - We would be liable without limit after a security incident.
    ideas:
      - >-
        unlimited | uncapped | no limit | no cap | overrid* | ceiling | carve out | not subject |
        open ended | disappl* | without limit* | without cap | without ceiling | outside the cap |
        outside the limit* | outside the liability | not capped | not limited | limitless |
        carved out | carves out | exclu* from the cap | exclu* from the limit* | remov* cap |
        lift* cap | bypass* | cap does not apply | cap would not apply | cap not apply | super cap |
        supercap | higher cap | separate cap | above the cap | beyond the cap | no maximum |
        unbounded | 11.02
      - >-
        liability | exposure | cap | damages | losses | indemn* | data breach | claims | cfo |
        chief financial officer | insurer | 11.02 | liable | breach | privacy | incident | hack |
        leak*
    answer: >-
      The Chief Financial Officer refuses unlimited liability and will not approve a separate higher
      cap either. Data claims go inside the general cap, and the change must be made in the Personal Data Agreement.
