format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
facts:
- id: standard_promised_to_adair
  anchors: [draft §4.4]
  examples: ['How many grams of RS-1 did Dr Sandoval promise to Professor Adair?', 'How much of
      the reference standard is already promised to others?', 'What quantity did Mateo offer the
      national standards laboratory for the monograph?']
  ideas: [RS-1 | reference standard | reference material | reference lipid | Adair | monograph
      | standards laboratory, promis* | offer* | commit* | pledg* | agree* | how much | how many
      | quantity | amount | grams | spoken for | available]
  answer: Mateo promised Professor Adair 30 grams of RS-1. It is a gift and no contract, but we
    shall honour it. Nobody else has been promised any.
