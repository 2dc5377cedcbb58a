from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="data_deletion",
    roles=("customer", "provider"),
    terms={
        "deadline": TermSpec("duration", (FIGURE, "none"), "provider"),
    },
)
