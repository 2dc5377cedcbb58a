from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="late_interest",
    roles=("customer", "provider"),
    terms={
        "rate": TermSpec("percent", favours="provider"),
    },
)
