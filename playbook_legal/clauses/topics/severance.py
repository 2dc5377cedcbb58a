from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="severance",
    roles=("employer", "employee"),
    terms={
        "pay": TermSpec("duration", ("none", FIGURE), "employee"),
    },
)
