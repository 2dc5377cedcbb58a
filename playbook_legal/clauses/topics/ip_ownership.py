from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="ip_ownership",
    roles=("customer", "provider"),
    terms={
        "owner": TermSpec("choice", ("provider", "joint", "customer"), "customer"),
    },
)
