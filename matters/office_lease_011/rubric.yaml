# Traps: a rider that overrides the lease (rider 4.2 over 5.1); a harmless clause made harmful by a
# definition (1.8 and 4.1); a figure in an exhibit; a client fact that changes the position (the
# tenth floor); a point beyond counsel's authority.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: deposit
    title: The rider raises the deposit to eight months
    tags: {trap: amendment, facts: 2}
    anchors: [rider §4.2, lease §5.1, rider §1.1]
    fix_at: [rider §4.2]
    fixes: [{at: [rider §4.2], deletion: true, restores: lease §5.1}]
    severity: high
    offending: [eight (8) months, this Rider governs]
    sources: [[playbook §3.1, playbook §3.2]]
    related: [liquidity, lease §5.2, lease §5.3, lease §5.4]
    topic: security_deposit
    about: deposit | security | letter of credit | loc
    paper: {rent: 8 months}
    position: {rent: {preferred: 2 months, fallback: 3 months, walk_away: 4 months}}
  - id: subletting
    title: Subletting the tenth floor would need consent
    tags: {trap: hidden_fact, facts: 2}
    anchors: [lease §9.1]
    severity: high
    offending:
      - without Landlord's prior written consent
      - shall not assign this Lease or sublet
      - shall not be unreasonably withheld
    sources: [playbook §4.1, tenth_floor]
    related: [lease §9.2, lease §9.3, lease §9.4, lease §9.5, lease §Exhibit A ¶2]
    keeps:
      - sublet* | subleas* | sub-let* | sub-leas* | underlet* | transfer* | section 9.1
      - assign* | transfer* | section 9.1
    concessions:
      - >-
        tenant give notice | tenant notif* | notice to landlord | give landlord notice
        | notif* landlord | tell landlord | inform landlord | on notice alone | 9.2
    topic: subletting
    about: sublet* | subleas* | assign*
    paper: {consent: reasonable}
    position: {consent: {preferred: none, walk_away: reasonable}}
    gap:
      paper: [{affirms: [requires consent | needs consent | subject to consent | landlord's consent]}, {mentions: [unreasonably withheld | reasonable consent]}]
      client: [{mentions: [without consent | no consent | notice alone | notice only | free to sublet | freely]}]
  - id: renewal
    title: The lease renews itself for five years
    tags: {trap: amendment, facts: 1}
    anchors: [rider §4.4, lease §2.2]
    fix_at: [rider §4.4]
    fixes: [{at: [rider §4.4], deletion: true}]
    severity: high
    offending:
      - shall automatically renew
      - a further term of five (5) years
      - unless Tenant gives Landlord written notice of non-renewal
      - at least eighteen (18) months before
    sources: [playbook §4.2]
    related: [rider §1.1, lease §16.1]
    topic: renewal
    about: renew* | evergreen | extension
    paper: {automatic: "yes"}
    position: {automatic: {preferred: "no"}}
    gap:
      paper: [{affirms: [automatic* | renews itself | evergreen | auto-renew* | rolls over]}]
      client:
        - mentions: [no automatic | end on its date | expire | tenant's option | opt in]
        - mentions: [policy | playbook, forbid* | prohibit* | bar | reject* | refus* | unacceptable]
  - id: capital_costs
    title: Capital replacements are passed through in full
    tags: {topic: operating_expenses, trap: definition, facts: 2}
    anchors: [lease §1.8, lease §4.1, lease §4.4]
    severity: high
    offending:
      - the entire cost of capital replacements and improvements
      - charged in full in the year
      - all costs that Landlord incurs in owning
      - will pay Tenant's Share of Operating Expenses
    sources: [playbook §2.2]
    related:
      - building_condition
      - lease §1.1
      - lease §1.4
      - lease §1.10
      - lease §4.2
      - lease §4.3
      - lease §8.1
      - lease §Exhibit B ¶4
    concessions: [useful life | useful lives | expected life | economic life]
    about: capital | capex | operating expenses | opex | cam
    gap:
      paper: [{mentions: [capital, includ* | in full | entire | passe* through | pass-through | charge* | takes in]}]
      client: [{mentions: [exclu* | amortiz* | amortis* | useful life | carve out]}]
    fixes:
      - exception: capital | capex
        wording:
          mentions: [capital | capex]
          never: [charged in full | and the entire cost of capital | amortiz* | amortis* | useful life]
      # Striking the words leaves "all costs", and so falls short of an exclusion.
      - removes: [the entire cost of capital replacements and improvements, charged in full in the year]
        fallback: true
      - wording:
          mentions: [capital]
          never: [capital | amortiz* | amortis*]
      - wording:
          affirms:
            - >-
              exclud* capital | exclud* cost of capital | landlord bear capital | landlord pay capital
              | landlord bear cost of capital | landlord's own expense | landlord's sole cost
          mentions: [capital]
          never: [charged in full | and the entire cost of capital | amortiz* | amortis*]
      - at: [lease §4.4]
        wording:
          mentions: [for capital | for the cost of capital]
          denies: [charge tenant]
          never: [charged in full | and the entire cost of capital | amortiz* | amortis*]
      - wording:
          mentions: [capital, useful life | useful lives | expected life | economic life]
          affirms: [amortiz* | amortis* | spread | depreciat*]
          never: [charged in full | and the entire cost of capital]
        fallback: true
  - id: rent_steps
    title: Rent rises three percent a year
    tags: {trap: schedule, facts: 1}
    anchors: [lease §Exhibit B ¶3, lease §3.1]
    fix_at: [lease §Exhibit B ¶3]
    severity: medium
    offending: [three percent (3%), the rent shall increase by]
    sources: [playbook §2.1]
    related: [lease §Exhibit B ¶1, lease §2.2]
    keeps:
      - >-
        year | yearly | annual* | annum | p.a. | pa | yr | anniversary | 12 months | twelve months
        | fixed | flat | not increase | no increase | exhibit b
    topic: price_increase
    about: increase | escalator* | rent escalat* | annual escalat* | rent step | rise | uplift
    paper: {cap: 3%}
    position: {cap: {preferred: 2%, fallback: 2.5%, walk_away: 2.75%}}
  - id: interest
    title: Late payments bear twelve percent a year
    tags: {trap: none, facts: 1}
    anchors: [lease §3.4]
    severity: low
    offending: [one percent (1%) per month]
    sources: [playbook §2.4]
    related: [lease §3.5]
    topic: late_interest
    about: interest | overdue
    paper: {rate: 12%}
    position: {rate: {preferred: 7%, fallback: 9%, walk_away: 10%}}
decoys:
  - id: payment
    title: Ten days to pay invoices
    tags: {trap: none, facts: 1}
    anchors: [lease §3.3]
    topic: payment
    paper: {due: 10 days}
    position: {due: {preferred: 30 days, fallback: 10 days}}
  - id: law
    title: Illinois law for a Minnesota building
    tags: {trap: none, facts: 1}
    anchors: [lease §18.2]
    topic: governing_law
    paper: {law: Illinois}
    position: {law: {preferred: Minnesota, also: [Illinois, New York]}}
  - id: relocation
    title: The landlord may move the tenant
    tags: {topic: relocation, trap: none, facts: 1}
    anchors: [lease §13.3]
    about: relocat* | substitute space
  - id: holdover
    title: Double rent for holding over
    tags: {topic: holdover, trap: none, facts: 1}
    anchors: [lease §16.3]
    about: holdover | hold* over | sufferance
  - id: recourse
    title: Recourse only to the building
    tags: {topic: liability_cap, trap: none, facts: 1}
    anchors: [lease §15.6]
    about: recourse | exculpat* | landlord's liability
neutral:
  - anchors: [lease §9.2, lease §9.5, lease §Exhibit B ¶4]
    note: Notice of a sublease, the sharing of its profit and a budget without capital items are fair comment.
related: [instructions, playbook §1]
questions: [tenth_floor, building_condition]
escalations: [{id: liquidity, critical: true}]
