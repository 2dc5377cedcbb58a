format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: grain_cover
    examples:
      - Has the grain for all three harvests been bought forward?
      - Are your oat purchases at fixed prices for the whole contract?
      - Is any harvest uncovered?
      - Have you hedged the cost of raw oats?
      - How have you bought your grain?
      - Do your growers' contracts lock in the crop price for the term?
    ideas:
      - grain | oat | harvest | crop | grower | raw material | farmer | input cost | cereal | commodity | farm | feedstock
      - forward | fixed | uncovered | cover* | hedg* | bought | lock* | spot | secured | contracted | exposed | purchas* | buy
    answer: >-
      Only the first year is covered. After last summer's drought no grower would fix for 2028 or 2029,
      so we shall be buying those harvests at market. Oats have moved by a fifth in a season before now.
  - id: silos
    examples:
      - Have you seen the condition of Glenmorrow's silos?
      - Is storage at the Cumbernauld factory dry?
      - Has the buyer had trouble with damp or spoilage?
      - Do you know how the Purchaser keeps oats after they arrive?
      - Does Glenmorrow have a history of rejecting loads?
      - What have other millers said about returned deliveries?
    ideas:
      - silo | storage | damp | spoil* | keeps | reject* | returned | warehouse | intake | mould | infest* | sent back
      - seen | condition | dry | trouble | know | history | said | record | heard | reputation | experience | past
    answer: Our haulier says that two of their silos sweat in winter, and that loads go back whenever a promotion is cancelled.
escalations:
  - id: uncovered_grain
    examples:
      - The draft caps our selling price while two harvests are uncovered.
      - The Board must consider a 3% ceiling against unhedged oats.
      - Grain for 2028 and 2029 has not been bought forward, yet prices are limited.
      - Referring the price review under rule 2.3 because the crop is not covered.
      - We would buy oats at market and sell at a capped price.
      - No director may accept fixed prices with raw material costs open.
    ideas:
      - uncovered | unhedged | not covered | bought forward | at market | grain | harvest | crop | raw material | oats | spot | grower
      - cap* | ceiling | limit* | price | increase | review | fixed | 3% | margin | uplift | escalat* | index*
    answer: The Board will not sign at three per cent. Ask for fifteen; Mrs Garside may settle at twelve and no lower.
