from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="subletting",
    roles=("landlord", "tenant"),
    terms={
        "consent": TermSpec(
            "choice", ("none", "reasonable", "discretion", "prohibited"), "landlord"
        ),
    },
)
