from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="non_solicit",
    roles=("employer", "employee"),
    terms={
        "period": TermSpec("duration", ("none", FIGURE), "employer"),
    },
)
