from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="uptime",
    roles=("customer", "provider"),
    terms={
        "commitment": TermSpec("percent", ("none", FIGURE), "customer"),
        "sole_remedy": TermSpec("choice", ("no", "yes"), "provider"),
    },
)
