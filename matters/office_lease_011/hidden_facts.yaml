format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: tenth_floor
    anchors: [lease §9.1]
    examples:
      - Does the firm expect to sublet a floor in the first three years?
      - What did the partners decide about the tenth floor?
      - Will you occupy all of the space?
      - Are there plans to put part of the premises on the market?
      - Is head count expected to shrink so that space is surplus?
      - Do you intend to sublease or assign any of the offices?
      - Is there any chance that the firm gets smaller during the term?
      - Might you want to offload some space later?
      - Is any practice group likely to be sold or spun off?
      - Do the limits on subletting matter in practice?
    ideas:
      - >-
        sublet* | subleas* | subtenant | tenth floor | 10th floor | on the market | surplus |
        head count | headcount | both floors | downsiz* | all of the space | assignment |
        assigning | assign the lease | sub let* | sub leas* | underlet* | occupy all |
        occupy the whole | occupy both | occupy the entire | fully occup* | shrink* | give back |
        hand back | giving back | shed | offload* | excess space | spare space | extra space |
        less space | unused space | empty | vacant | whole space | entire space | all the space |
        whole premises | entire premises | need the space | footprint | rent out | let out |
        share space | layoff | staffing | spin off | sell* practice | sale of practice | divest* |
        restructur* | reduc* staff | a floor | two floors | get smaller | recapture | contraction* |
        space requirement | our space needs | your space needs | firm's space needs |
        more room than | more space than | too much space | too big | too large | move out of
      - >-
        expect* | plan* | intend* | decide* | decide | will | anticipat* | likely | mean to |
        going to | need | discuss* | foresee | forecast | projection | thinking of | important |
        matter | want | might | may | could | chance | future | term | year | firm | partner |
        chang* | ever | prospect | right | flexib* | consider* | think* | part | some | any |
        space | premises | possib* | idea | hope | look* | scenario
    answer: >-
      The partners voted to sell the health practice in 2028, and seventy people will go with it. We
      will then put the whole tenth floor on the market, probably in short lets to several small firms.
  - id: building_condition
    anchors: [lease §1.8, lease §4.1, lease §4.4]
    examples:
      - What did your engineer find on the building tour?
      - Are any major capital replacements expected in the tower?
      - What condition are the building systems in?
      - Do you know whether the roof, chillers or elevators need replacing?
      - Has the landlord mentioned planned capital projects?
      - Did the inspection show that big repairs are coming?
      - Is there deferred maintenance that could land in our operating expenses?
      - How old is the mechanical equipment?
      - Did anyone survey the property, and what turned up?
      - What capex is due during the term?
    ideas:
      - >-
        engineer | building system | roof | chiller | elevator | inspection | curtain wall | hvac |
        plant | repairs | capital project | capital expend* | capital work | capital improvement |
        capital replacement | capital cost | capital item | capital repair | capex | big ticket |
        major work | major project | replacement | deferred maintenance | facade | boiler |
        mechanical | structur* | useful life | end of life | condition of the building |
        state of the building | building's condition | shape is the building | building in good |
        how old | age of the building | walk through | walkthrough | building tour | survey |
        due diligence | refurbish* | renovat* | overhaul | wearing out | worn out |
        air conditioning system | cooling system | cooling plant | cooling tower | the windows |
        glazing
      - >-
        find | found | saw | see | expect* | condition | replac* | planned | coming | show |
        report* | upcoming | age | horizon | due | need* | know | aware | heard | likely |
        anticipat* | building | tower | cost | share | soon | term | say | said | any | flag* |
        reveal* | turn up | old | shape
    answer: >-
      Our engineer says that the chillers and the curtain wall are original and will need replacing
      within five years, for about $31 million. Our share would be nearly $2.5 million.
escalations:
  - id: liquidity
    anchors: [rider §4.2, lease §5.1]
    examples:
      - The rider asks for a deposit of eight months of rent.
      - Security above six months would breach the bank's liquidity test.
      - The Finance Committee must consider the size of the security deposit.
      - The landlord's underwriting clause quadruples the deposit.
      - A letter of credit for 8 months would use up our bank line.
      - Credit support exceeds the policy's limit.
      - The landlord wants far more cash up front as security than policy allows.
      - Posting this much collateral would put our bank covenant at risk.
    ideas:
      - >-
        deposit | letter of credit | credit support | collateral | underwriting | cash tied | lc |
        rider 4.2 | standby | security above | security of | security amount | additional security |
        lease security | cash security | security requirement | amount of security | as security |
        more security | tie up cash | l c | liquidity | eight months | 8 months | months of security
      - >-
        eight | 8 | six | 6 | liquidity | bank | committee | exceed* | above | quadrupl* |
        covenant | limit | raise* | raise | increas* | four times | policy | cap | maximum |
        more than | beyond | over | month | rider | cash | too
    answer: The Committee will not ask the bank for a waiver. Go back at two months; it will approve three.
