format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
facts:
- id: osier_solvent_allowance
  anchors: [draft §7.3]
  examples: ['How much flammable solvent has Dov Harkness allowed Osier to keep?', 'What figure
      for solvent did your facilities director give Osier''s manager?', 'How many litres of flammables
      may Osier store in its suite?']
  ideas: [solvent* | flammable*, Osier | Dov | Harkness | notebook | corridor | oral* | verbal*
      | allowance | how much | how many | quantity | other occupiers | other subtenants]
  answer: Dov has checked his notebook. He allowed Osier 450 litres of flammable solvent for the
    rest of its sublease, and Osier will not give any of it up. Nobody else has an unwritten allowance.
