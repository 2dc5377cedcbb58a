from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="payment",
    roles=("customer", "provider"),
    terms={
        "due": TermSpec("duration", favours="customer"),
    },
)
