"""verifiers finds a taskset only in a top-level package: ``vf-eval playbook-verifiers``."""

from playbook_legal.integrations.verifiers import PlaybookTaskset

__all__ = ["PlaybookTaskset"]
