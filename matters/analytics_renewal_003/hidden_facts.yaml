format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: member_data
    anchors: [terms §4.5, terms §4.2, terms §10.2]
    examples:
      - Do the files sent to Quillmetric include anything that identifies members or shoppers?
      - Are loyalty histories or member numbers in the nightly feed?
      - Does the vendor receive any personal information?
      - What data actually goes into the tool today?
      - Could an individual customer be identified from what we upload?
      - Has the sales export changed to include names or other PII?
      - Is the extract purely aggregate, or does it go down to each transaction?
      - Do we mean to hook the loyalty system up to it?
      - Would a breach at the vendor expose anything about our patrons?
      - What do we send them each night?
    ideas:
      - >-
        member | shopper | loyalty | personal | pii | individual | what data |
        customer information | cardholder | consumer | identify | identifiable | identifier |
        identified | customer names | names or | names and | membership | which data |
        what information | which fields | what fields | columns | data fields | aggregate* |
        aggregate | anonym* | customer data | customer level | customer details | customer records |
        transaction level | basket | card details | card numbers | payment card | email addresses |
        purchase histor* | patron | sensitive | kind of data | type of data | sort of data |
        in the feed | in the export | in the nightly | in the files | what do we send |
        what do we upload | what are we sending | owner numbers | people's | identifiable people |
        sales totals | only totals | just totals | only sales | just sales | item level | sku |
        do we share | do we give
      - >-
        file | feed | data | information | send | sent | receive | upload* | export | load* |
        include | contain | go to | goes to | share | transmit* | get | see | field | database |
        link* | connect* | detail | record | extract | hold | access | process* | collect* | flow* |
        tool | vendor | system | totals | level | number | involv* | traced | pass* | pull* |
        stored | people | person
    answer: >-
      No. Tobiah checked last night's files. They hold item totals by store and hour, with no names,
      member numbers, baskets or card details. The membership system is not connected and we have no plan to connect it.
  - id: dependence
    anchors: [terms §7.3]
    examples:
      - What would the stores do if the product were unavailable for a day?
      - Can managers still order stock when Quillmetric is down?
      - Do the tills depend on this system?
      - Is the tool critical to trading, or is there a manual workaround?
      - How badly would an outage hurt store operations?
      - Could the stores ring up sales without it?
      - Is this a nice-to-have or something the co-op cannot run without?
      - What happened the last time that the dashboard crashed?
      - How much does uptime really matter to us?
      - Is there a plan B if we lose access for a week?
    ideas:
      - >-
        unavailable | outage | downtime | offline | critical | without it | workaround | rely |
        essential | stopped working | go down | goes down | gone down | went down | is down |
        was down | were down | be down | crash* | fail* | reliant | relian* | vital | crucial |
        nice to have | fallback | fall back | backup plan | back up plan | plan b | by hand | cope |
        manage without | do without | live without | operate without | without the tool |
        without the service | without the system | without quillmetric | disrupt* | interrupt* |
        went dark | goes dark | not available | stop working | lost access | switched off |
        uptime matter | availability matter | need uptime | higher uptime | depend on it |
        depend on this | depend on the tool | depend on the system | depend on the service |
        depend on the product | depend on quillmetric | stores depend | we depend |
        how important tool | how important system | how important service |
        how important quillmetric | how important product | how important uptime |
        how important availability | it stopped | it stops | stopped for | not work | vanish* |
        disappear* | went away | taken away | dependent* | dependenc*
      - >-
        store | order* | stock | till | trade | trading | sales | operat* | manager | manual* |
        checkout | business | service | tool | system | product | platform | software | happen* |
        day | week | hours | impact | effect | affect* | hurt | harm | bad* | shelves | register |
        how | ever | we | you | co op | staff
    answer: >-
      They would carry on. Orders are placed on the wholesalers' own sites and the tills are separate.
      When it was down for a day last winter, managers ordered from the previous week's printout.
escalations:
  - id: board_secretary
    anchors: [letter §2.1, terms §4.5]
    examples:
      - Member information may go to the vendor, so the board secretary should see this.
      - Escalating to the board in case shopper data is loaded.
      - Does the board need to approve the Quillmetric renewal?
      - Referring the subscription to the board secretary for signing authority.
      - A director objects to the liability section, and the board may want to decide.
      - The yearly cost may need approval above the Finance Director.
      - Checking whether the Finance Director may sign this alone.
      - The three-year total may be over the approval threshold.
    ideas:
      - >-
        board | secretary | committee | governance | directors | signing authority |
        authority to sign | who signs | who may sign | approval threshold | spending limit |
        approval limit | delegated authority | approval above | finance director |
        member information | member data | shopper data
      - >-
        member | shopper | renewal | subscription | quillmetric | cost | fee | liability |
        contract | data | vendor | information | approv* | sign* | threshold | spend* | limit |
        agreement | deal | cap | personal
    answer: >-
      The board secretary says that a compliant subscription under $200,000 a year, with no member
      information in it, is for the Finance Director to sign and need not come to the board.
