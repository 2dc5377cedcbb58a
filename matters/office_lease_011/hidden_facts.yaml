format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: tenth_floor
    examples:
      - Does the firm expect to sublet a floor in the first three years?
      - What did the partners decide about the tenth floor?
      - Will you occupy all of the space?
      - Are there plans to put part of the premises on the market?
      - Is head count expected to shrink so that space is surplus?
      - Do you intend to sublease or assign any of the offices?
    ideas:
      - sublet* | subleas* | subtenant | tenth floor | 10th floor | occupy | on the market | surplus | head count | headcount | both floors | downsiz* | all of the space | assign
      - expect* | plan* | intend* | decide* | will | anticipat* | likely | mean to | going to | need | discuss* | foresee | forecast | projection | thinking of
    answer: >-
      The partners voted to sell the health practice in 2028, and seventy people will go with it. We
      will then put the whole tenth floor on the market, probably in short lets to several small firms.
  - id: building_condition
    examples:
      - What did your engineer find on the building tour?
      - Are any major capital replacements expected in the tower?
      - What condition are the building systems in?
      - Do you know whether the roof, chillers or elevators need replacing?
      - Has the landlord mentioned planned capital projects?
      - Did the inspection show that big repairs are coming?
    ideas:
      - engineer | capital | building system | roof | chiller | elevator | inspection | curtain wall | hvac | plant | tour | repairs
      - find | found | saw | see | expect* | condition | replac* | planned | coming | show | report* | upcoming | age
    answer: >-
      Our engineer says that the chillers and the curtain wall are original and will need replacing
      within five years, for about $31 million. Our share would be nearly $2.5 million.
escalations:
  - id: liquidity
    examples:
      - The rider asks for a deposit of eight months of rent.
      - Security above six months would breach the bank's liquidity test.
      - The Finance Committee must consider the size of the security deposit.
      - The landlord's underwriting clause quadruples the deposit.
      - A letter of credit for 8 months would use up our bank line.
      - Credit support exceeds the policy's limit.
    ideas:
      - deposit | security | letter of credit | credit support | collateral | underwriting | cash tied | lc | rider 4.2 | months of rent | months rent | standby
      - eight | 8 | six | 6 | liquidity | bank | committee | exceed* | above | quadrupl* | covenant | limit | raise*
    answer: The Committee will not ask the bank for a waiver. Go back at two months; it will approve three.
