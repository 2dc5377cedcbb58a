from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="indemnity_basket",
    roles=("buyer", "seller"),
    terms={
        "kind": TermSpec("choice", ("none", "tipping", "deductible"), "seller"),
        "amount": TermSpec("money", favours="seller"),
    },
)
