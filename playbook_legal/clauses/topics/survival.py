from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="survival",
    roles=("buyer", "seller"),
    terms={
        "period": TermSpec("duration", ("none", FIGURE), "buyer"),
    },
)
