format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: payment_runs
    anchors: [contract §2.1]
    examples:
      - How often do you run payments?
      - When does accounts payable pay suppliers?
      - What is your payment cycle?
    ideas:
      - pay* | invoice | disburse*
      - often | cycle | run | schedule | frequen* | when | monthly | weekly
    answer: Once a month, so anything under 45 days would often be paid late.
