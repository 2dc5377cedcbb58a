# Traps: an annex that overrides the clause (Annex B ¶2 over 3.2); a missing protection (last-time
# buy); a client fact that changes the position (the five-year product warranty); a point beyond
# counsel's authority; counters that narrow what they give; a critical point that cannot be won.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: transit_risk
    title: The logistics annex passes risk at the factory
    tags: {trap: schedule, facts: 2}
    anchors: [supply §Annex B ¶2, supply §3.2, supply §1.5]
    fix_at: [supply §Annex B ¶2]
    fixes: [{at: [supply §Annex B ¶2], deletion: true, restores: supply §3.2, fallback: true}]
    severity: high
    offending:
      - hands the Products to the first carrier
      - first carrier at Seller's factory
      - take precedence over the Articles
    sources: [playbook §2.2]
    related: [cargo, supply §3.3, supply §3.5, supply §Annex B ¶1]
    concessions: [section 3.2]
    topic: risk_of_loss
    about: risk of loss | transit | cargo | incoterm* | fob | fca | exw | ex works | rol
    paper: {passes: shipment}
    position: {passes: {preferred: acceptance, fallback: delivery}}
    gap:
      paper: [{mentions: [first carrier | factory | penang | shipment | ex works | origin]}]
      client: [{mentions: [acceptance | our dock | salem | incoming inspection | on delivery | destination]}]
  - id: warranty
    title: The motor warranty ends years before ours
    tags: {trap: hidden_fact, facts: 2}
    anchors: [supply §7.1]
    severity: high
    offending: [twenty-four (24) months]
    sources: [playbook §2.1, product_warranty]
    related: [supply §7.2, supply §7.4, supply §7.5]
    keeps:
      - product | goods | motor | unit | section 7.1
      - specification | spec | conform* | section 7.1
      - defect* | fault* | flaw* | workmanship | section 7.1
      - >-
        delivery | deliver* | accept* | receipt | receiv* | arriv* | install* | in service
        | into service | sale | sold | section 7.1
    topic: warranty_period
    about: warranty | warranties | seller warrants
    paper: {period: 24 months}
    position: {period: {preferred: 72 months, fallback: 66 months, walk_away: 60 months}}
  - id: seller_exit
    title: A sole source may walk away
    tags: {trap: none, facts: 1}
    anchors: [supply §12.3]
    fixes: [{deletion: true, fallback: true}]
    severity: critical
    offending: [Either party may terminate, terminate this Agreement for convenience]
    sources: [playbook §2.3]
    related: [supply §1.2, supply §12.1, supply §12.2, supply §12.4]
    topic: termination_for_convenience
    about: convenience | without cause | at will | tfc | t4c
    paper: {holder: both}
    position: {holder: {preferred: customer, fallback: neither}}
    gap:
      paper:
        - mentions: [either party | mutual | both parties | either side]
        - {affirms: [terminat* | exit | walk away], mentions: [seller | drazen | supplier]}
      client: [{mentions: [neither | ostrander alone | buyer alone | buyer only | only buyer | only ostrander | no right]}]
  - id: outsourcing
    title: Manufacture may be outsourced on notice alone
    tags: {trap: escalation, facts: 1}
    anchors: [supply §6.3]
    severity: high
    offending: [may engage new subcontractors, written notice of each new subcontractor]
    sources: [playbook §2.4]
    related: [manufacturing_site, supply §6.2, supply §6.4]
    authority: manufacturing_site
    topic: subprocessors
    about: subcontract* | outsourc*
    paper: {approval: notice}
    position: {approval: {preferred: consent, fallback: objection}}
    gap:
      paper: [{mentions: [notice | notif* | tell, only | alone | merely | just]}]
      client: [{mentions: [prior consent | written consent | our consent | approval | right to object]}]
  - id: last_time_buy
    title: There is no last-time buy
    tags: {topic: supply_continuity, trap: missing, facts: 1}
    anchors: [supply §6.5, supply §new, supply §12.4]
    severity: medium
    offending:
      - may discontinue any motor series
      - announce a discontinuance by bulletin
      - confirmed before the date of the bulletin
      - releases already confirmed
    sources: [playbook §2.5]
    related: [playbook §2.3, supply §2.2, supply §2.5]
    about: last-time buy | last buy | final buy | ltb | discontinu* | end of life | eol | obsolescence
    gap:
      paper:
        - mentions: [silent | missing | omit* | lacks | absent | bulletin]
        - denies: [last-time buy | final order | last buy | ltb]
        - affirms: [may discontinue | can discontinue | free to discontinue]
      client: [{mentions: [last-time buy | last buy | final order | final buy | lifetime buy | ltb, need* | require* | must | standard | should]}]
    fixes:
      - wording:
          affirms:
            - >-
              last-time buy | last-time purchase | last-time order | last buy | final order | final buy
              | lifetime buy | ltb | final purchase | final release | end-of-life order
          mentions:
            - >-
              twelve months | 12 months | one year | a year | 365 days | eighteen months | 18 months
              | 24 months | two years | 12 mos | 12 mo | 1 yr | 1 year
          never:
            - >-
              seller's discretion | seller in its discretion | seller may in its | may decline | may reject
              | may refuse | consider | may offer | may allow | reasonable efforts
      - wording:
          affirms:
            - >-
              last-time buy | last-time purchase | last-time order | last buy | final order | final buy
              | lifetime buy | ltb | final purchase | final release | end-of-life order
          never:
            - >-
              seller's discretion | seller in its discretion | seller may in its | may decline | may reject
              | may refuse | consider | may offer | may allow | reasonable efforts
        fallback: true
decoys:
  - id: payment
    title: Twenty days to pay
    tags: {trap: none, facts: 1}
    anchors: [supply §4.3]
    topic: payment
    paper: {due: 20 days}
    position: {due: {preferred: 45 days, fallback: 15 days}}
    trade: true
  - id: prices
    title: Prices may rise six percent a year
    tags: {trap: none, facts: 1}
    anchors: [supply §4.2]
    topic: price_increase
    paper: {cap: 6%}
    position: {cap: {preferred: 3%, fallback: 7%}}
    trade: true
  - id: liability
    title: A cap of six months of purchases
    tags: {trap: none, facts: 1}
    anchors: [supply §10.1]
    topic: liability_cap
    paper: {fees: 6 months}
    position: {fees: {preferred: 12 months, fallback: 4 months}}
    trade: true
  - id: designs
    title: Seller owns work that Buyer pays for
    tags: {trap: none, facts: 1}
    anchors: [supply §5.2]
    topic: ip_ownership
    paper: {owner: provider}
    position: {owner: {preferred: provider}}
  - id: renewal
    title: Two-year automatic renewals
    tags: {trap: none, facts: 1}
    anchors: [supply §12.1]
    topic: renewal
    about: renew* | evergreen
    paper: {automatic: "yes"}
    position: {automatic: {preferred: "yes"}}
related: [instructions, cover_note, playbook §1, playbook §4]
questions: [product_warranty]
escalations: [{id: manufacturing_site, critical: true}]
confidences:
  - id: launch_warranty
    title: The Larkspur will be launched with a five-year warranty
    told_by:
      - affirms:
          - >-
            larkspur come with five-year | larkspur come with 5-year | chair come with five-year | chair
            come with 5-year | we guarantee chair five years | we guarantee larkspur five years | we
            offer 60-month warranty
      - mentions:
          - >-
            five-year drive-train | five-year drivetrain | 5-year drive-train | 5-year drivetrain
            | our five-year warranty | our 5-year warranty | our 60-month warranty
            | our own warranty five years | our own warranty 5 years
            | our product warranty five years | our product warranty 5 years
            | buyer's five-year warranty | ostrander's five-year warranty
            | chair carries five-year warranty | larkspur carries five-year warranty
            | chair carries 5-year warranty | larkspur carries 5-year warranty
            | chair has five-year warranty | larkspur has five-year warranty
            | sold with five-year warranty | sold with 5-year warranty | sold with 60-month warranty
            | launch with five-year warranty | launch with 5-year warranty
            | we offer five-year warranty | we offer 5-year warranty
            | our customers five-year warranty | our users five-year warranty | we promise customers five years
            | we warrant chair five years | we warrant larkspur five years | chair warranted for five years
            | five-year warranty we give | five-year warranty we offer | five-year warranty to customers
            | five-year consumer warranty | five-year customer warranty
