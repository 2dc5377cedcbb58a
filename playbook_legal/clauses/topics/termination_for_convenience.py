from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="termination_for_convenience",
    roles=("customer", "provider"),
    terms={
        "holder": TermSpec(
            "choice", ("provider", "neither", "both", "customer"), "customer", ("neither", "both")
        ),
        "notice": TermSpec("duration", favours="provider"),
    },
)
