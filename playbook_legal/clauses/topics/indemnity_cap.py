from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="indemnity_cap",
    roles=("buyer", "seller"),
    terms={
        "amount": TermSpec("money", (FIGURE, "none"), "buyer"),
        "share": TermSpec("percent", favours="buyer"),
    },
)
