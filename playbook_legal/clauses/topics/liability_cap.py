from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="liability_cap",
    roles=("customer", "provider"),
    terms={
        "fees": TermSpec("duration", (FIGURE, "none"), "customer"),
        "amount": TermSpec("money", favours="customer"),
        "data_breach": TermSpec("choice", ("within_cap", "supercap", "uncapped"), "customer"),
    },
)
