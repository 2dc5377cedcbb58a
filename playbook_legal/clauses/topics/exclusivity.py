from playbook_legal.clauses.model import TermSpec, Topic

TOPIC = Topic(
    name="exclusivity",
    roles=("licensor", "licensee"),
    terms={
        "grant": TermSpec("choice", ("non_exclusive", "sole", "exclusive"), "licensee"),
    },
)
