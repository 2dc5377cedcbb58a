"""The string that marks every matter file, so that training corpora can leave them out."""

CANARY = "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
