from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="non_compete",
    roles=("employer", "employee"),
    terms={
        "period": TermSpec("duration", ("none", FIGURE), "employer"),
    },
)
