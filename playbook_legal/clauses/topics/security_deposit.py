from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="security_deposit",
    roles=("landlord", "tenant"),
    terms={
        "rent": TermSpec("duration", ("none", FIGURE), "landlord"),
        "amount": TermSpec("money", favours="landlord"),
    },
)
