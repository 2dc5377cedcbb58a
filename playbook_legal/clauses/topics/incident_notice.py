from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="incident_notice",
    roles=("customer", "provider"),
    terms={
        "deadline": TermSpec("duration", (FIGURE, "none"), "provider"),
        "trigger": TermSpec("choice", ("occurrence", "discovery", "confirmation"), "provider"),
    },
)
