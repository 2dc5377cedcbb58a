from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="risk_of_loss",
    roles=("customer", "provider"),
    terms={
        "passes": TermSpec("choice", ("shipment", "delivery", "acceptance"), "customer"),
    },
)
