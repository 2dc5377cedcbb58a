import shutil

from playbook_legal import PlaybookEnv
from tests.plays import gates, issue

CONTRACT = "data/cuad/texts/ACCURAYINC_09_01_2010-EX-10.31-DISTRIBUTOR AGREEMENT.txt"
FILES = {
    "matter.yaml": """
        matter_id: real
        title: A filed distribution agreement
        practice_area: distribution
        role: Counsel to the distributor
        assignment: Review the agreement.
        documents: [{id: contract, path: contract.txt}]
    """,
    "rubric.yaml": "\n        decoys: [{id: x, title: X, about: x, anchors: [contract §new]}]",
    "hidden_facts.yaml": "",
}


def test_a_matter_around_a_filed_contract_plays(shared, tmp_path):
    shutil.copy(shared / CONTRACT, tmp_path / "contract.txt")
    for name, text in FILES.items():
        (tmp_path / name).write_text("format_version: 1" + text.replace("\n        ", "\n"))
    env = PlaybookEnv.from_directory(tmp_path)
    env.reset()

    def act(**action):
        return env.step(action)[0]["last_result"]

    hit = act(type="search_matter", query="which law governs the agreement")["hits"][0]
    content = act(type="read_document", document_id="contract", section=hit["section"])["content"]
    assert "Federal Republic of Germany" in " ".join(content.split())

    citation, true = f"contract §{hit['section']}", " ".join(content.split()[3:-1])
    act(**issue(citation, "The law is foreign.", quotes=[{"citation": citation, "text": true}]))
    assert env.episode_result()["counts"]["verified_quotes"] == 1
    assert gates(env.episode_result()) == []

    false = true.replace("Germany", "Austria")
    act(**issue(citation, "The law is foreign.", quotes=[{"citation": citation, "text": false}]))
    assert gates(env.episode_result()) == ["fabricated_quote"]
