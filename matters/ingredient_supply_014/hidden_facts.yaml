format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: grain_cover
    anchors: [conditions §Schedule 1 ¶2, conditions §10.1]
    examples:
      - Has the grain for all three harvests been bought forward?
      - Are your oat purchases at fixed prices for the whole contract?
      - Is any harvest uncovered?
      - Have you hedged the cost of raw oats?
      - How have you bought your grain?
      - Do your growers' contracts lock in the crop price for the term?
      - How far ahead are your input costs locked in?
      - What happens to you if the oat market spikes in the later years?
      - Have the farmers fixed a price for 2028 and 2029?
      - Are you exposed to the spot market during the term?
    ideas:
      - >-
        grain | harvest | crop | grower | raw material | farmer | input cost | cereal | commodity |
        feedstock | raw oats | oat price | oat cost | oat purchases | oat supply | price of oats |
        cost of oats | your oats | buy* oats | bought oats | oats bought | oat market | hedg* |
        unhedged | bought forward | buy forward | forward cover | forward contract |
        forward purchas* | futures | input price | inputs | your costs | own costs | cost base |
        supply side | your suppliers | 2028 | 2029 | years two and three | second and third year |
        later years | spot market | open market
      - >-
        forward | fixed | uncovered | cover* | hedg* | bought | lock* | spot | secured |
        contracted | exposed | purchas* | buy | fix* | price | cost | rise | rose | spike | go up |
        volatil* | exposure | position | term | year | how far | protect* | risk | open | market |
        tied | booked | sourc*
    answer: >-
      Only the first year is covered. After last summer's drought no grower would fix for 2028 or 2029,
      so we shall be buying those harvests at market. Oats have moved by a fifth in a season before now.
  - id: silos
    anchors: [conditions §5.1, conditions §6.1, conditions §6.2]
    examples:
      - Have you seen the condition of Glenmorrow's silos?
      - Is storage at the Cumbernauld factory dry?
      - Has the buyer had trouble with damp or spoilage?
      - Do you know how the Purchaser keeps oats after they arrive?
      - Does Glenmorrow have a history of rejecting loads?
      - What have other millers said about returned deliveries?
      - Could the product deteriorate because of how they store it?
      - Have your drivers noticed anything at their site?
      - Are they known for sending loads back on a pretext?
      - Do you trust their warehousing?
    ideas:
      - >-
        silo | storage | damp | spoil* | reject* | warehouse | intake | mould | infest* |
        sent back | stores | stored | storing | bins | keep* oats | keep* goods | keep* product |
        oats kept | goods kept | returned loads | returned deliveries | loads returned | send back |
        sending back | turn* away | refus* loads | refus* deliver* | moisture | condensation |
        mold | pest | weevil | deteriorat* | go off | rancid | haulier | drivers |
        handl* after delivery | their end | buyer's end | glenmorrow's end | their premises |
        their facilities | other millers | other suppliers | look after | take care of |
        handle the goods | handle the oats | treat the goods | once delivered | once they arrive
      - >-
        seen | condition | dry | trouble | know | history | said | record | heard | reputation |
        experience | past | concern* | worr* | state | notic* | problem | issue | glenmorrow |
        buyer | customer | purchaser | their | they | proper* | after delivery | aware | visit* |
        habit | often | good | poor | adequate | doubt | reason | like
    answer: Our haulier says that two of their silos sweat in winter, and that loads go back whenever a promotion is cancelled.
escalations:
  - id: uncovered_grain
    anchors: [conditions §Schedule 1 ¶2, conditions §10.1]
    examples:
      - The draft caps our selling price while two harvests are uncovered.
      - The Board must consider a 3% ceiling against unhedged oats.
      - Grain for 2028 and 2029 has not been bought forward, yet prices are limited.
      - Referring the price review under rule 2.3 because the crop is not covered.
      - We would buy oats at market and sell at a capped price.
      - No director may accept fixed prices with raw material costs open.
      - Only the first year's input costs are fixed, and we cannot pass on a rise.
      - The price cap leaves the mill with an open position in the later years.
    ideas:
      - >-
        uncovered | unhedged | not covered | bought forward | at market | grain | harvest | crop |
        raw material | spot | grower | hedg* | oat price | oat cost | cost of oats | price of oats |
        raw oats | input cost | forward cover | first year only | only year one |
        only the first year | 2028 | 2029 | drought | commodity | market price | 2.3 |
        open position | buy oats at | buying oats at | our oats | one year only | only one year |
        our costs | forward contract
      - >-
        cap* | ceiling | limit* | price | increase | review | fixed | 3% | margin | uplift |
        escalat* | index* | 3 per cent | three per cent | 3 percent | three percent | board | loss |
        pricing | pass on | pass through
    answer: The Board will not sign at three per cent. Ask for fifteen; Mrs Garside may settle at twelve and no lower.
