format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: earlier_license
    examples:
      - Is any earlier license or option under these patents still in force?
      - Does anybody else hold rights in the coating patents?
      - Have we already licensed this docket to another company?
      - Do the old files show a prior grant to a third party?
      - Are there existing licensees of the technology?
      - Has the Institute given anyone else an option on the invention?
    ideas:
      - licens* | licence* | option | rights | grant* | encumb* | commitment | agreement | deal | permission | promised | interest
      - earlier | prior | existing | already | anybody else | anyone else | another company | other company | third party | previous* | in force | outstanding | other licensee
    answer: >-
      I found one in the old files. In 2023 we gave Nordvik Dairy Systems a non-exclusive license under
      the same patents for filtering milk and whey. It runs for the life of the patents, we cannot end
      it, and it falls squarely within Calloway's field.
  - id: affiliate_pricing
    examples:
      - Do we know what Calloway charges its distribution affiliates?
      - How does the transfer price compare with the customer price?
      - What share of Calloway's sales goes through related companies?
      - Have the inventors heard how intercompany prices are set?
      - How large is the markup on resale by the Singapore subsidiary?
      - Would affiliate sales reduce our income much?
    ideas:
      - affiliate | transfer price | related compan* | intercompany | subsidiary | distribution compan* | intra-group | singapore | dubai | rotterdam | sister compan* | resale
      - charge* | compare | share | set | markup | reduce | how much | margin | price | discount | proportion | volume
    answer: Their engineer told Dr. Marchetti-Oduya that elements go to the distribution companies at about half of what customers pay.
escalations:
  - id: conflicting_grant
    examples:
      - The draft promises exclusivity although Nordvik already holds a license.
      - An exclusive grant to Calloway would conflict with an earlier license.
      - The Provost must be told that Appendix 1 covers rights already granted.
      - We cannot give exclusive rights because of the 2023 dairy license.
      - Another company holds rights in the same patents and field.
      - A prior licensee makes the exclusive license impossible.
    ideas:
      - exclusiv* | appendix 1 | same patents | same field | sole | overlap* | conflict* | double grant | inconsistent | calloway's field | clash* | promis*
      - nordvik | earlier | prior | already | existing | another company | dairy | 2023 | previous* | other licensee | third party | in force
    answer: Grant nothing but a non-exclusive license. I will speak to Calloway's chief executive about what our associate may have told them; do not name Nordvik.
