from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="price_increase",
    roles=("customer", "provider"),
    terms={
        "cap": TermSpec("percent", (FIGURE, "none"), "provider"),
    },
)
