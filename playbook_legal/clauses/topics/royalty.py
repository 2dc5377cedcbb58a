from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="royalty",
    roles=("licensor", "licensee"),
    terms={
        "rate": TermSpec("percent", favours="licensor"),
    },
)
