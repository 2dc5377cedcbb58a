format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
facts:
  - id: lindell_retirement
    anchors: [draft §15.6]
    examples: ['On what date will Dr Lindell retire?', 'What leaving date did the chair agree with
        Tobiah?', 'How long will Dr Lindell remain a full-time employee?']
    ideas: [Lindell | Tobiah | founder*, retir* | leav* | last day | step down | stay* | remain* |
        depart* | succession | full-time | employ* | stop work*]
    answer: The chair says that Dr Lindell's last day as an employee is Friday 28 June 2030. He works
      full time until then, and the date will not be moved.
