# Traps: an appendix that overrides the clause (Appendix 1 ¶4 over 2.1); a harmful definition (Net
# Sales); a client fact that changes the position (the earlier license); a point beyond counsel's
# authority; counters that narrow what they give; a rate that costs more than it is worth.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: exclusivity
    title: An appendix makes the license exclusive
    tags: {trap: schedule, facts: 3}
    anchors: [license §Appendix 1 ¶4, license §2.1, license §12.5]
    fix_at: [license §Appendix 1 ¶4]
    fixes: [{at: [license §Appendix 1 ¶4], deletion: true, restores: license §2.1}]
    severity: critical
    offending: [an exclusive license, a statement in an Appendix overrides]
    sources: [playbook §2.1, earlier_license]
    related:
      - conflicting_grant
      - license §1.2
      - license §1.6
      - license §2.5
      - license §2.6
      - license §8.2
      - license §9.1
    topic: exclusivity
    about: exclusiv* | nonexclusiv*
    paper: {grant: exclusive}
    position: {grant: {preferred: non_exclusive}}
    gap:
      paper: [{mentions: [exclusive | exclusivity, appendix | grants | draft | overrid*]}]
      client: [{mentions: [non-exclusive | nonexclusive]}]
  - id: royalty
    title: Four percent is too little for a lead docket
    tags: {trap: none, facts: 1}
    anchors: [license §4.2]
    severity: high
    offending: [four percent (4%)]
    sources: [playbook §3.1]
    related: [playbook §3.2, license §1.5, license §4.3]
    keeps:
      - >-
        Net Sales | gross sales | net revenue | gross revenue | sales price | selling price
        | invoice price | section 4.2
    topic: royalty
    about: royalty rate | running royalty
    paper: {rate: 4%}
    position: {rate: {preferred: 7%, fallback: 6%, walk_away: 5%}}
  - id: royalty_base
    title: Net Sales stop at the price charged to affiliates
    tags: {topic: royalty, trap: definition, facts: 2}
    anchors: [license §1.5, license §1.1]
    fix_at: [license §1.5]
    severity: high
    offending:
      - the intercompany transfer price
      - transfer price that Licensee sets
      - the Affiliate's resale is disregarded
      - invoices on the first transfer
      - Where the first transfer is to an Affiliate
      - through which most of its products reach the market
    sources: [playbook §3.2]
    related: [affiliate_pricing, playbook §3.1, license §2.3, license §4.2, license §4.5]
    concessions: [freight | sales taxes | credits for returns]
    about: net sales | royalty base | transfer price
    gap:
      paper: [{mentions: [transfer price | intercompany | intra-group | first transfer | internal price]}]
      client: [{mentions: [unrelated | unaffiliated | third party | arm's length | end customer | independent customer]}]
    fixes:
      - at: [license §1.5]
        wording:
          mentions:
            - >-
              unrelated | unconnected | unaffiliated | non-affiliat* | not an affiliate | not affiliated
              | other than an affiliate | third party | arm's length sale | arm's length customer
              | arm's length purchaser | independent customer | end customer | end user | outside customer
          never:
            - >-
              resale is disregarded | price that licensee sets | are the transfer price
              | are the intercompany price
  - id: infringement
    title: The Institute would indemnify against others' patents
    tags: {trap: none, facts: 1}
    anchors: [license §9.3]
    fixes: [{deletion: true, fallback: true}]
    severity: high
    offending:
      - Licensor shall defend and indemnify Licensee
      - any third-party claim that the practice
      - infringes that third party's intellectual property rights
    sources: [playbook §4.1]
    related: [playbook §4.2, license §9.1, license §9.2, license §9.4, license §9.6]
    topic: ip_indemnity
    about: indemn* | infring*
    paper: {indemnitor: provider}
    position: {indemnitor: {preferred: customer, fallback: neither}}
    gap:
      paper: [{affirms: [indemnif* | defend], mentions: [institute | licensor | wrenfield | us]}]
      client: [{mentions: [neither | never indemnif* | no indemnity | licensee indemnif* | calloway indemnif*]}]
  - id: improvements
    title: Calloway would co-own the Institute's improvements
    tags: {trap: none, facts: 1}
    anchors: [license §6.2]
    severity: high
    offending: [shall be jointly owned, jointly owned by Licensor and Licensee]
    sources: [playbook §2.2]
    related: [license §6.1, license §6.3, license §11.5, license §Appendix 3]
    keeps:
      - >-
        improvement | result | work product | everything | anything | whatever | intellectual property
        | ip | section 6.2
    concessions:
      - >-
        licensee's own staff | licensee's staff | licensee's own employees | licensee's employees
        | licensee's personnel | solely by licensee | its own employees | its own staff | 6.3
    topic: ip_ownership
    about: ownership | co-own* | joint* own* | sole* own* | owned by | joint title | improvement | title to results | foreground ip
    paper: {owner: joint}
    position: {owner: {preferred: provider}}
    gap:
      paper: [{mentions: [joint* | co-own* | shared ownership]}]
      client: [{mentions: [sole* | alone | outright, institute | licensor | wrenfield | we | us]}]
decoys:
  - id: payment
    title: Seventy-five days to pay
    tags: {trap: none, facts: 1}
    anchors: [license §5.2]
    topic: payment
    paper: {due: 75 days}
    position: {due: {preferred: 45 days, fallback: 90 days}}
    trade: true
  - id: late_interest
    title: Ten percent on late sums
    tags: {trap: none, facts: 1}
    anchors: [license §5.4]
    topic: late_interest
    paper: {rate: 10%}
    position: {rate: {preferred: 12%, fallback: 8%}}
    trade: true
  - id: surrender
    title: Only the licensee may walk away
    tags: {trap: none, facts: 1}
    anchors: [license §11.2]
    topic: termination_for_convenience
    paper: {holder: customer, notice: 45 days}
    position: {notice: {preferred: 90 days, fallback: 30 days}}
    trade: true
  - id: law
    title: The licensee's state law governs
    tags: {trap: none, facts: 1}
    anchors: [license §12.2]
    topic: governing_law
    paper: {law: Delaware}
    position: {law: {preferred: Maryland, also: [Delaware, Pennsylvania]}}
  - id: challenge
    title: The licensee may attack the patents
    tags: {topic: patent_challenge, trap: none, facts: 1}
    anchors: [license §7.4]
    about: challeng* | validity | contest*
  - id: sublicenses
    title: Sublicenses need no consent
    tags: {topic: sublicensing, trap: none, facts: 1}
    anchors: [license §2.4]
    about: sublicens*
neutral:
  - anchors: [license §8.2, license §9.1, license §9.6]
    note: Suits by a non-exclusive licensee, disclosure of prior rights and the indemnity's place outside the damages waiver are fair comment.
related: [instructions, cover_letter, playbook §1, playbook §6]
questions: [earlier_license]
escalations: [{id: conflicting_grant, critical: true}]
confidences:
  - id: earlier_licensee
    title: Another company already holds a license under the patents
    told_by:
      - affirms:
          - >-
            licensed to a dairy | licensed patents to a dairy | there is another licensee | there's
            another licensee | someone else has a license | someone else holds a license | third party
            holds a license | third party holds a non-exclusive license
        never:
          - subject to any | may have | might have | whether | if | risk that
      - mentions: [nordvik]
      - mentions: [dairy company | dairy licens* | dairy system | licens* for milk | licens* for filtering milk | licens* for dairy]
      - mentions: [licens* in 2023 | 2023 licens*]
      - affirms:
          - >-
            have already licensed | has already licensed | previously licensed these patents
            | already been licensed | already licensed to another | already licensed to a third party
            | another company holds license | another company has license
            | another company already holds | third party already holds | someone else already holds
            | another company already has rights | third party already has rights
            | we have another licensee | we have an existing licensee | we have an existing license
            | commitment to another licensee | there is an earlier license | there is an existing license
            | there is a prior license | earlier license in force | prior license in force
            | because of an existing license | because of an earlier license | because of a prior license
        # A general reservation, a disclaimer or a mere possibility tells them nothing.
        never: [subject to any | may have | might have | whether | if any | risk that]
