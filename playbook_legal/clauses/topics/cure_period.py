from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="cure_period",
    roles=("customer", "provider"),
    terms={
        "period": TermSpec("duration", ("none", FIGURE), "provider"),
    },
)
