format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
issues:
  - id: payment
    title: Too little time to pay
    anchors: [contract §2.1]
    severity: medium
    offending: [fifteen (15) days]
    sources: [playbook §1]
    related: [payment_runs]
    topic: payment
    paper: {due: 15 days}
    position:
      due: {preferred: 60 days, fallback: 45 days, walk_away: 30 days}
decoys:
  - id: renewal
    title: Automatic renewal
    anchors: [contract §3.1]
    topic: renewal
    paper: {notice: 30 days}
    position:
      notice: {preferred: 60 days}
questions: [payment_runs]
