format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: earlier_license
    anchors: [license §Appendix 1 ¶4, license §2.1]
    examples:
      - Is any earlier license or option under these patents still in force?
      - Does anybody else hold rights in the coating patents?
      - Have we already licensed this docket to another company?
      - Do the old files show a prior grant to a third party?
      - Are there existing licensees of the technology?
      - Has the Institute given anyone else an option on the invention?
      - Are we free to give Calloway exclusivity?
      - Has this technology ever been licensed before?
      - Are the patents unencumbered, or does a sponsor have a claim on them?
      - Is there anything in the files that stands in the way of an exclusive grant?
    ideas:
      - >-
        licens* | licence* | licence | option | rights | grant* | encumb* | commitment | promised |
        earlier agreement | prior agreement | existing agreement | other agreement | prior deal |
        earlier deal | other deal | free to | able to grant | clear to | unencumbered |
        clean title | sponsor* | mta | material transfer | first refusal | claim on | claim to |
        permission to use | permission to practice | exclusiv* | right to use |
        interest in the patents | interest in the technology | do a deal | done a deal |
        did a deal | deal on | deal with | agreement with | dealings
      - >-
        earlier | prior | existing | anybody else | anyone else | another company | other company |
        third party | previous* | in force | outstanding | other licensee | anyone | anybody |
        someone else | somebody else | else | ever | before | past | old | other part* | others |
        other rights | other licens* | other grant | conflict* | in the way | overlap* | free |
        clear | clean | encumb* | nobody | no one | still | files | first licens* | historic* |
        legacy | already grant* | already hold | already given | already promised | already exist* |
        already got | already been | already in place | actually grant | really grant |
        can we grant | can we give | can we offer | already been licens* | already licensed to |
        we already | is already | are already | already has a | already have a | somebody
    answer: >-
      I found one in the old files. In 2023 we gave Nordvik Dairy Systems a non-exclusive license under
      the same patents for filtering milk and whey. It runs for the life of the patents, we cannot end
      it, and it falls squarely within Calloway's field.
  - id: affiliate_pricing
    anchors: [license §1.5, license §1.1]
    examples:
      - Do we know what Calloway charges its distribution affiliates?
      - How does the transfer price compare with the customer price?
      - What share of Calloway's sales goes through related companies?
      - Have the inventors heard how intercompany prices are set?
      - How large is the markup on resale by the Singapore subsidiary?
      - Would affiliate sales reduce our income much?
      - Does Calloway sell direct or through its own entities?
      - Are its internal sales at arm's length?
      - Could the royalty base be depressed by cheap sales to related parties?
      - What do its captive distributors pay?
    ideas:
      - >-
        affiliate | transfer price | related compan* | intercompany | subsidiary |
        distribution compan* | intra-group | singapore | dubai | rotterdam | sister compan* |
        resale | transfer pric* | distributor | distribution arm | distribution entit* |
        sales entit* | sales arm | sales compan* | related part* | related entit* | group compan* |
        own compan* | own entit* | inter company | intragroup | internal pric* | internal sales |
        internal transfer | sell* internally | arm's length | captive | reseller | middlem* |
        understat* | within its group | sales channel | route to market | sales structure |
        sell direct* | product to market | how does calloway sell | how calloway sells |
        how do they sell | supply chain
      - >-
        charge* | charge | compare | share | set | markup | reduce | how much | margin | price |
        discount | proportion | volume | pay | pric* | sell | sales | through | below | less |
        low* | cheap* | know | heard | royalt* | use | route* | route | mark up
    answer: Their engineer told Dr. Marchetti-Oduya that elements go to the distribution companies at about half of what customers pay.
escalations:
  - id: conflicting_grant
    anchors: [license §Appendix 1 ¶4, license §2.1]
    examples:
      - The draft promises exclusivity although Nordvik already holds a license.
      - An exclusive grant to Calloway would conflict with an earlier license.
      - The Provost must be told that Appendix 1 covers rights already granted.
      - We cannot give exclusive rights because of the 2023 dairy license.
      - Another company holds rights in the same patents and field.
      - A prior licensee makes the exclusive license impossible.
      - We have already licensed these patents in part of the field, so the warranty of no other grants would be false.
      - An old dairy filtration license encumbers the rights offered.
    ideas:
      - >-
        exclusiv* | appendix 1 | same patents | same field | sole | overlap* | conflict* |
        double grant | inconsistent | calloway's field | clash* | nordvik | already licensed |
        already granted | prior licens* | earlier licens* | existing licens* | prior grant |
        earlier grant | encumb* | no other licens* | has a license | holds a license |
        hold a license | holds rights | existing rights | prior rights | cannot grant
      - >-
        nordvik | earlier | prior | already | existing | another company | dairy | 2023 |
        previous* | other licensee | third party | in force | milk | whey | someone else |
        outstanding | old licens* | provost | cannot grant | non exclusive licens* |
        licens* to another
    answer: Grant nothing but a non-exclusive license. I will speak to Calloway's chief executive about what our associate may have told them; do not name Nordvik.
