from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="assignment",
    roles=("customer", "provider"),
    terms={
        "consent": TermSpec("choice", ("none", "notice", "consent", "board_consent"), "customer"),
    },
)
