"""Review against a client's own playbook."""
