from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="subprocessors",
    roles=("customer", "provider"),
    terms={
        "approval": TermSpec("choice", ("none", "notice", "objection", "consent"), "customer"),
    },
)
