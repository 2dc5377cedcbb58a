from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="data_training",
    roles=("customer", "provider"),
    terms={
        "training": TermSpec(
            "choice", ("prohibited", "consent_only", "deidentified_only", "permitted"), "provider"
        ),
    },
)
