from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="cross_default",
    roles=("lender", "borrower"),
    terms={
        "threshold": TermSpec("money", (FIGURE, "none"), "borrower"),
    },
)
