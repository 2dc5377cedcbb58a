format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
facts:
  - id: chiller_award
    anchors: [draft §9.5]
    examples: ['How much is the efficiency award for the Line 4 chiller?', 'What sum did Coastal Power
        Networks agree to pay?', 'Has any other funding been received or promised towards the cost
        of Line 4?']
    ideas: [chiller | efficiency award | Coastal Power | Line 4 | filling line | chilled line | other
        funding | Saltmarsh project, how much | amount | sum | figure | value | worth | size | fund*
        | award* | contribut* | receiv* | pay*]
    answer: Tobias agreed $60,000 with Coastal Power Networks towards the chiller. It is binding and
      will be paid on 15 March. Apart from that and the grant, nobody has paid or promised anything
      towards Line 4.
