"""Searching a file that is too large to read."""

import pytest

from playbook_legal import PlaybookEnv
from playbook_legal.documents import document_from_text
from playbook_legal.matter import Matter
from playbook_legal.matter.people import HiddenFacts
from playbook_legal.matter.rubric import Rubric
from playbook_legal.matter.spec import MatterSpec

TEXTS = {
    "draft": "## 1. Stock\n\nThe Supplier shall hold stock at the north gate.",
    "lease": "\n\n".join(
        f"## {n}. Rent\n\nRent for store {n} is due as rent." for n in range(1, 31)
    ),
    "note": "## 1. News\n\nWe spoke of the gate, which is north of the yard, and of the rent too.",
    "memo": "## 1. Gates\n\nThe NORTH\nGate, as painted, is to be or not to be locked.",
}


@pytest.fixture(scope="module")
def env():
    entries = [
        {"id": id, "path": f"{id}.md", "kind": "paper" if id == "draft" else "background"}
        for id in TEXTS
    ]
    words = dict.fromkeys(("matter_id", "title", "practice_area", "role", "assignment"), "x")
    budgets = {"steps": 99, "page_characters": 1000}
    spec = MatterSpec(
        format_version=1, documents=entries, briefing="titles", budgets=budgets, **words
    )
    documents = {id: document_from_text(text, id=id) for id, text in TEXTS.items()}
    empty = Rubric(format_version=2), HiddenFacts(format_version=1)
    env = PlaybookEnv(Matter(spec, documents, *empty, None, ""))
    env.reset()
    return env


def search(env, query, **more):
    return env.step({"type": "search_matter", "query": query, **more})[0]["last_result"]


def documents(result):
    return [hit["document_id"] for hit in result["hits"]]


@pytest.mark.parametrize("query", ['"north gate"', "“North  Gate”", 'painted "north-gate"'])
def test_a_phrase_must_stand_as_written(env, query):
    assert sorted(documents(search(env, query))) == ["draft", "memo"]


def test_every_phrase_must_be_there_even_one_of_small_words(env):
    assert documents(search(env, '"north gate" "not to be"')) == ["memo"]
    assert search(env, '"gate north"')["hit_count"] == 0
    assert search(env, '"orth gat"')["hit_count"] == 0


def test_a_stray_quotation_mark_is_no_phrase(env):
    assert len(documents(search(env, 'a 6" gate'))) >= 3


def test_a_long_document_does_not_crowd_out_a_short_one(env):
    assert "note" in documents(search(env, "rent"))[:6]


def test_pages_hold_every_hit_once(env):
    pages = [search(env, "rent", document_id="Lease", page=page) for page in (1, "2", 3)]
    assert [(result["page"], result["pages"]) for result in pages] == [(1, 3), (2, 3), (3, 3)]
    found = sorted(int(hit["section"]) for result in pages for hit in result["hits"])
    assert found == list(range(1, 31))


def test_a_bad_filter_or_page_says_how_to_mend_it(env):
    assert "this search has 4" in search(env, "rent", page=5)["error"]
    assert "page" in search(env, "rent", page=-1)["error"]
    assert "lease" in search(env, "rent", document_id="deed")["error"]
    assert search(env, "rent", page=None, document_id=None)["page"] == 1


def test_the_briefing_gives_titles_alone_and_reads_keep_to_the_page(env):
    first, _ = env.reset()
    assert [list(entry) for entry in first["documents"]] == [["id", "title", "kind", "words"]] * 4
    read = env.step({"type": "read_document", "document_id": "lease"})[0]["last_result"]
    assert len(read["content"]) <= 1000
    assert read["next_section"] == "+2"
