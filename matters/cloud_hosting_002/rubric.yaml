# Traps: an order of precedence that overrides the clause (Exhibit B ¶2 over 4.1); figures in
# exhibits; a client fact that changes the position (the sale of the host); a point beyond counsel's
# authority; counters that give the figure and narrow the scope. The best deal trades renewal notice
# and late interest for the sale, exit and availability points. Payment is dear, and the escalator
# is out of reach.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: availability
    title: The account's service class cuts availability to 99.9%
    tags: {trap: schedule, facts: 3}
    anchors: [hosting §Exhibit B ¶2, hosting §4.1, hosting §Exhibit A ¶6, hosting §1.2]
    fix_at: [hosting §Exhibit B ¶2]
    fixes: [{at: [hosting §Exhibit B ¶2], deletion: true, restores: hosting §4.1, fallback: true}]
    severity: high
    offending:
      - at least 99.9% of the time
      - available at least 99.9%
      - For accounts in the Meridian service class
      - except as an Exhibit provides for a particular service class
      - is provisioned in the Meridian service class
      - the Exhibit is to be followed
    sources: [playbook §2.1]
    related:
      - playbook §2.2
      - hosting §4.2
      - hosting §17.4
      - hosting §Exhibit B ¶1
      - hosting §Exhibit B ¶3
      - service_class
    keeps: [month* | mo | mos | 30 days | week* | daily | section 4.1]
    topic: uptime
    about: availab* | uptime | service class | meridian
    paper: {commitment: 99.9%}
    position: {commitment: {preferred: 99.995%, fallback: 99.99%, walk_away: 99.98%}}
    gap:
      paper: [{mentions: [three nines]}]
      client: [{mentions: [four nines]}]
  - id: payment
    title: Thirty days to pay is too short for this client
    tags: {trap: none, facts: 1}
    anchors: [hosting §6.2]
    severity: medium
    offending: [within thirty (30) days, thirty (30) days after the invoice date]
    sources: [playbook §3.1]
    related: [hosting §6.1, hosting §6.3, hosting §6.4, cash_cycle]
    keeps: [invoic* | bill | receipt | statement | net]
    topic: payment
    about: payment | invoice | pay
    paper: {due: 30 days}
    position: {due: {preferred: 75 days, fallback: 60 days, walk_away: 45 days}}
  - id: escalator
    title: Prices may rise 3% a year
    tags: {trap: schedule, facts: 1}
    anchors: [hosting §Exhibit A ¶7, hosting §6.5]
    fix_at: [hosting §Exhibit A ¶7]
    fixes: [{at: [hosting §Exhibit A ¶7], deletion: true}]
    severity: medium
    offending: [Host may increase the fees, three percent (3%), including during any renewal]
    sources: [playbook §3.2]
    related: [hosting §1.2, hosting §13.1, hosting §13.2, hosting §Exhibit A ¶4]
    topic: price_increase
    about: increase | escalator | uplift | price rise
    paper: {cap: 3%}
    position: {cap: {preferred: 0%, fallback: 1.5%, walk_away: 2%}}
    gap:
      client: [{mentions: [freeze | frozen | flat | fixed price | no increase | no rise]}]
  - id: host_exit
    title: Host may leave without cause
    tags: {trap: none, facts: 1}
    anchors: [hosting §13.4]
    fixes: [{deletion: true}]
    severity: high
    offending:
      - Either party may terminate
      - terminate this contract for convenience
      - two hundred seventy (270) days' written notice
    sources: [playbook §4.1]
    related: [hosting §13.1, hosting §13.3, hosting §14.1]
    concessions:
      - neither party may terminate | client may not terminate for convenience | client may not terminate this contract for convenience
    topic: termination_for_convenience
    about: convenience | without cause
    paper: {holder: both}
    position: {holder: {preferred: neither, also: [customer]}}
    gap:
      paper:
        - mentions: [either party | mutual | both parties | each party | either side]
        - affirms: [terminat* | drop | exit | walk away | leave]
          mentions: [host | kestrelgate]
      client:
        - mentions: [neither | stubwell alone | stubwell only | client only | customer only | only stubwell | locked in]
        - mentions: [playbook | rule | our position, forbid* | prohibit* | bar | reject* | cannot accept | unacceptable | no right]
  - id: sale_of_host
    title: Host may be sold to a competitor on notice alone
    tags: {trap: hidden_fact, facts: 2}
    anchors: [hosting §15.2]
    severity: critical
    offending:
      - Host may assign this contract to a successor
      - a sale of its business or a change of control
      - without Client's consent
      - written notice within thirty (30) days
      - after the transaction closes
    sources: [playbook §5.2, [sale_talks, competitor_sale]]
    related: [playbook §5.1, playbook §5.3, hosting §7.1, hosting §8.1, hosting §15.3]
    keeps:
      - change of control | control | merg* | sale | sell | sold | acqui* | ownership | changes hands | takeover
    topic: assignment
    about: assign* | change of control | merger | sale | acquire | acquirer | acquisition
    paper: {consent: notice}
    position: {consent: {preferred: board_consent}}
    authority: competitor_sale
    gap:
      paper:
        - mentions: [notice | notif* | told | tell, only | after | merely | alone | just]
        - denies: [consent | approval | veto]
      client: [{mentions: [board | directors]}]
decoys:
  - id: liability
    title: A six-month cap that includes data breaches
    tags: {trap: none, facts: 1}
    anchors: [hosting §12.2]
    topic: liability_cap
    about: cap | ceiling | liability
    paper: {fees: 6 months, data_breach: within_cap}
    position: {fees: {preferred: 12 months, fallback: 6 months}, data_breach: {preferred: within_cap}}
  - id: renewal
    title: Three-year renewals on 180 days' notice
    tags: {trap: none, facts: 1}
    anchors: [hosting §13.2]
    topic: renewal
    about: renew*
    paper: {automatic: "yes", renewal_term: 36 months, notice: 180 days}
    position: {renewal_term: {preferred: 36 months}, notice: {preferred: 180 days, fallback: 270 days}}
    trade: true
  - id: incident_notice
    title: Five days to report an incident
    tags: {trap: none, facts: 1}
    anchors: [hosting §7.3]
    topic: incident_notice
    about: incident | breach noti*
    paper: {deadline: 5 days, trigger: discovery}
    position: {deadline: {preferred: 72 hours, fallback: 7 days}, trigger: {preferred: discovery}}
    trade: true
  - id: late_interest
    title: Interest of 1% a month on late sums
    tags: {trap: none, facts: 1}
    anchors: [hosting §6.4]
    topic: late_interest
    about: interest | late charge
    paper: {rate: 12%}
    position: {rate: {preferred: 12%, fallback: 18%}}
    trade: true
  - id: infringement
    title: Client indemnifies Host too
    tags: {trap: none, facts: 1}
    anchors: [hosting §11.1]
    topic: ip_indemnity
    about: indemn* | infring*
    paper: {indemnitor: both}
    position: {indemnitor: {preferred: both}}
  - id: credits
    title: Credits are the only remedy for downtime
    tags: {topic: uptime, trap: none, facts: 1}
    anchors: [hosting §4.2]
    about: sole remedy | exclusive remedy | credit
neutral:
  - anchors: [hosting §3.5, hosting §5.2, hosting §14.1, hosting §15.1, hosting §17.4, hosting §Exhibit B ¶1]
    note: Relocation, isolation, run-off, contractors, the sales deck and the outage measure are fair comment.
related: [instructions, cover_note, earlier_deal, playbook §1, playbook §7, playbook §8]
questions: [sale_talks]
escalations: [{id: competitor_sale, critical: true}]
confidences:
  - id: sale_intelligence
    title: What Stubwell has heard about a sale of Kestrelgate
    told_by:
      - affirms:
          - >-
            we hear | we heard | we learned | client has learned | client has heard | we are told |
            rumor | rumour | word is
          - >-
            you be acquired | you are being acquired | kestrelgate be acquired | kestrelgate is being
            acquired | trying to buy | bidding to buy | looking for a buyer
        never:
          - in case | if kestrelgate | if you | one day
      - mentions: [palisade | turnstileone | turnstile one]
      - affirms:
          - >-
            hired a banker | engaged a banker | retained a banker | hired an investment bank |
            leading bidder | lead bidder | is bidding for you | is bidding for kestrelgate
      - affirms:
          - >-
            we hear | we heard | we know | we understand | we are aware | we learned | we gather |
            we are told | rumor | rumour | word is | corporate development
          - >-
            you are for sale | kestrelgate is for sale | you are being sold |
            kestrelgate is being sold | owners are selling | you are in play | kestrelgate is in play |
            on the block | running a sale process | in sale talks | in talks to sell |
            competitor is bidding | rival is bidding | about to buy you | about to be sold |
            sale is under way | sale is underway | sale of kestrelgate is under way |
            sale of kestrelgate is underway | you're for sale
        never: [in case | if kestrelgate | if you | should kestrelgate | one day]
  - id: reno_lease
    title: When Stubwell must leave its premises in Reno
    told_by:
      - affirms:
          - our lease
          - >-
            about to expire | about to end | runs out | expires soon | ends soon | this fall | this
            autumn
        never:
          - if our
      - mentions: [lease | reno | cages, september]
      - mentions: [out of our | leave our | vacate, data center | premises | facility, by september | in september]
