from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="ip_indemnity",
    roles=("customer", "provider"),
    terms={
        "indemnitor": TermSpec("choice", ("customer", "neither", "both", "provider"), "customer"),
    },
)
