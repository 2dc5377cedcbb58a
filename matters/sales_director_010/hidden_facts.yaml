format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: buying_cycle
    anchors: [contract §7.2]
    examples:
      - How do the accounts that Teo will hold buy?
      - Do his customers award multi-year supply contracts or purchase job by job?
      - How long is the buying cycle of the municipal accounts?
      - How often do the water districts rebid their contracts?
      - Do these cities order yearly?
      - What is the usual length of a supply contract with his customers?
      - When do the contracts in his territory next come up for bid?
      - How long is our sales cycle?
      - Are those customers locked in for years, or is each order up for grabs?
      - How long would we need to protect the accounts after he left?
    ideas:
      - >-
        account | district | cities | municipal* | utilities | client | public owner | buyer |
        counties | agencies | sales cycle | buying cycle | purchasing cycle | procurement |
        contract cycle | bid cycle | buying pattern | supply contract | supply agreement |
        book of business | towns | waterworks | water system | business he | relationships |
        goodwill | deals | customer contracts | their contracts | those contracts |
        these contracts | customers buy | customers purchas* | customers order | customers award |
        customers sign | customers commit | customers renew | customers rebid | customers locked |
        his customers | those customers | these customers | our customers | the customers |
        customers in | this territory | sales in
      - >-
        purchas* | cycle | multi-year | rebid* | tender* | award* | yearly | job by job |
        supply contract | procure* | procure | how often | renew* | buy | buying | bid | bids |
        bidding | re bid | out to bid | how long | length | duration | term of | last | run for |
        come up | expire | reorder | order | frequen* | locked in | long term | multiyear | spot |
        project by project | one off | sticky | switch* | standardiz* | turn over | up for grabs |
        years | annual contract | annual order | annual bid | annually* | re tender* | re procur*
    answer: >-
      Sales tells me that four fifths of the territory's revenue comes from districts that standardize on
      one maker under three-year supply contracts. Most were let this past fall.
  - id: promised_severance
    anchors: [contract §Exhibit 3 ¶3, contract §6.4]
    examples:
      - Did anyone promise Teo fourteen months of severance?
      - Has the President approved the exhibits?
      - Was the transition assurance ever agreed?
      - What separation pay did the offer letter give?
      - Did we discuss a longer severance with him?
      - Is it true that Exhibit 3 was signed off?
      - Where did the fourteen-month figure come from?
      - Was there a handshake deal on what he gets if he is let go?
      - His lawyer says that the exit package is settled. Is that true?
      - What was he told about severance during recruiting?
    ideas:
      - >-
        severance | transition assurance | separation pay | fourteen months | 14 months |
        personal arrangements | payout | exit pay | termination pay | note for reviewers |
        exhibits | exhibit 3 | separation | exit package | exit terms | parachute |
        salary continuation | fourteen month | 14 month | months of pay | months of salary |
        months pay | paid if let go | pay if fired | if he is let go | if he is fired |
        if terminated | if dismissed | side deal | side letter | side agreement | side promise |
        handshake | oral promise | verbal* | president agree* | president agree |
        president approv* | president sign* | president see | president seen | president promis* |
        president ok* | let him go
      - >-
        promis* | approv* | agree* | agree | offer* | discuss* | signed off | authoriz* | told |
        commit* | seen | accept* | mention* | come from | came from | where | who | said | say |
        tell | negotiat* | ok | okay* | bless* | sign* off | true | really | aware | know | assur* |
        president | anyone | deal | original* | review* | expect*
    answer: The offer letter said two months. The President has not seen the exhibits, let alone approved them.
escalations:
  - id: long_severance
    anchors: [contract §Exhibit 3 ¶3, contract §6.4]
    examples:
      - Exhibit 3 gives fourteen months of severance, which must go to the family council.
      - Severance in the draft exceeds six months.
      - The transition assurance overrides the two months of separation pay.
      - The council should know that his lawyer asks for 14 months of salary on dismissal.
      - Someone may have promised the candidate more than a year of severance.
      - Reporting an exit payment above the limit in the hiring standards.
      - His draft hides a fourteen-month exit package behind the two months offered.
      - The separation benefit is more than I have authority to agree.
    ideas:
      - >-
        severance | separation pay | transition assurance | exit pay* | salary on dismissal |
        termination pay | salary continuation | payout | months of salary | months of base |
        parachute | dismissal pay | exit package | separation benefit | separation payment |
        termination payment | fourteen month | 14 month | months of pay | months pay |
        pay on termination | pay after termination | exhibit 3 | continued salary
      - >-
        fourteen | 14 | exceed* | above | council | overrid* | exhibit | promis* | more than |
        limit | beyond | six months | 6 months | authority | standard | policy | approv* |
        offer letter | two months | cap | maximum | over | excess* | long* | year
    answer: The council has asked around and nobody promised it. Take it back to two months; four is the most we will pay.
