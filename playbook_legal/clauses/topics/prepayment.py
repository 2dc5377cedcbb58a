from playbook_legal.clauses.model import FIGURE, TermSpec, Topic

TOPIC = Topic(
    name="prepayment",
    roles=("lender", "borrower"),
    terms={
        "premium": TermSpec("percent", (FIGURE, "prohibited"), "lender"),
    },
)
