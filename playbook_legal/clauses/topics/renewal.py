from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="renewal",
    roles=("customer", "provider"),
    terms={
        "automatic": TermSpec("choice", ("no", "yes"), "provider"),
        "renewal_term": TermSpec("duration", favours="provider"),
        "notice": TermSpec("duration", favours="provider"),
    },
)
