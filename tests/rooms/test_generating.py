"""Making a room: from an invented corpus, a spoiled one, and CUAD itself."""

import re

import pytest

from benchmarks.rooms import LEAST, label_quality
from playbook_legal.agents import rules
from playbook_legal.agents.blind import ROOM_POLICIES
from playbook_legal.agents.driver import drive
from playbook_legal.authoring.lint import lint_matter
from playbook_legal.authoring.rooms import write_rooms
from playbook_legal.authoring.rooms.cuad import Contract, read_corpus
from playbook_legal.authoring.rooms.package import CATEGORIES
from playbook_legal.episode import open_episode
from playbook_legal.matter import discover_matter_dirs, load_matter
from playbook_legal.matter.room import QUESTIONS, load_room_key
from tests.rooms.conftest import CLAUSES, TEXT

LAW = CLAUSES["governing_law"]


@pytest.fixture
def generate(cli, corpus, tmp_path):
    def run(*words, out="out", secret="s"):
        place = ("--corpus", corpus, "--out", tmp_path / out)
        return cli("generate", "--room", "--secret", secret, *place, *words)

    return run


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_a_secret_fixes_every_byte(generate, tmp_path):
    assert "1 matter of 12 contracts" in generate(out="a").out
    generate(out="b")
    generate("--held-out", "--documents", 10, "--steps", 20, out="c")
    a, b, c = (contents(tmp_path / name) for name in "abc")
    assert a == b and not a.keys() & c.keys()
    held = load_matter(discover_matter_dirs(tmp_path / "c")[0])
    assert (len(held.paper), held.spec.budgets.steps) == (10, 20) and held.spec.provenance.held_out


def test_a_room_credits_its_source_and_hides_the_file_names(room):
    assert "The Atticus Project" in room.spec.provenance.notice
    assert "CC BY 4.0" in room.spec.assignment
    for path, data in contents(room.directory).items():
        assert b"zebra" not in (bytes(path) + data).lower()
    assert lint_matter(room.directory).errors == []


def test_the_key_follows_from_the_words_of_the_later_papers(room):
    key = load_room_key(room.directory)
    places = dict(zip(CLAUSES, ("1.2", "1.3", "2.1", "2.2(a)", "3.1", "3.2"), strict=True))
    expected = {(id, c, f"{id} §{places[c]}") for id in room.paper for c in key.columns}
    unchanged, seen = set(expected), set()
    for paper in (d for d in room.documents.values() if d.id not in room.paper):
        [id] = re.findall(r"doc_\d+", paper.text)
        seen.add(kind := paper.title if "/s/" in paper.text else "draft")
        struck = tuple(f"{id} §{number}" for number in re.findall(r"Section (\d\.\d)", paper.text))
        if kind != "draft":
            gone = struck if kind == "Amendment" else id
            expected = {cell for cell in expected if not cell[2].startswith(gone)}
        if kind == "Amendment":
            added = re.findall(r'^(\d)\. .*: "', paper.text, re.M)
            expected |= {(id, "added", f"{paper.id} §{number}") for number in added}
    keyed = {
        (p.document, p.column if at.citation.startswith(p.document) else "added", at.citation)
        for p in key.provisions
        for at in p.passages
    }
    assert seen == {"Amendment", "Termination Agreement", "draft"}
    assert keyed == expected != unchanged


@pytest.mark.parametrize(
    ("text", "span", "sections"),
    [
        (TEXT, LAW.upper().replace(" ", "\n "), ["3.2"]),
        (TEXT, LAW.replace("laws of", "laws 14 of"), ["3.2"]),
        (TEXT, f"{LAW}<omitted>{CLAUSES['liability_cap']}", ["2.2(a)", "3.2"]),
        (TEXT, f"{CLAUSES['anti_assignment']} 3.2 Law. {LAW}", ["3.1", "3.2"]),
        (TEXT + "\n3.4 Again. {governing_law}", LAW, ["3.2", "3.4"]),
        (TEXT, "The courts of some other place decide every dispute that may arise.", None),
        ("{governing_law} " + "It runs on and on. " * 400, LAW, None),
        ("", LAW, None),
    ],
    ids=["case", "page", "parts", "two", "repeated", "absent", "undivided", "empty"],
)
def test_a_label_is_placed_in_its_sections_or_the_contract_is_unused(
    tmp_path, text, span, sections
):
    (path := tmp_path / "a.txt").write_text(text.format(number=1, **CLAUSES), "utf-8")
    outlined = Contract(path, "", {"law": [span]}).outlined
    assert (outlined and sorted(each.section.id for each in outlined.labels["law"])) == sections


def test_names_match_across_punctuation_and_a_copy_is_drawn_once(generate, corpus):
    texts = (corpus / "full_contract_txt").rename(corpus / "texts")
    (texts / "ZEBRA0CORP_EX-10.txt").rename(texts / "ZÉBRA0CORP & EX 10.TXT")
    edit(texts / "ZEBRA1CORP_EX-10.txt", "Number 1", "Number  2")
    assert len(read_corpus(corpus, CATEGORIES)) == 12
    assert "of 11 contracts" in generate().out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Governing Law", "Law", "line 1: there is no column 'Governing Law'"),
        ("['Seller", "[Seller", "line 2: License Grant: should be a list of passages"),
        ("SUPPLY AGREEMENT,", "", "line 2: has 7 cells for 8 columns"),
    ],
)
def test_a_spoiled_table_is_refused_by_place(generate, corpus, tmp_path, old, new, message):
    edit(corpus / "master_clauses.csv", old, new)
    done = generate()
    assert done.code == 1 and f"master_clauses.csv: {message}" in done.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--documents", 13), "needs 13 contracts, and only 12"),
        (("--documents", 0), "takes from 10 to 500"),
        (("--steps", 1), "takes from 15 to 2000"),
        (("--table",), "do not apply with --room"),
    ],
)
def test_bad_options_are_refused(generate, tmp_path, words, message):
    done = generate(*words)
    assert done.code == 1 and message in done.err and not (tmp_path / "out").exists()


def test_a_missing_corpus_is_explained(cli, generate, corpus, tmp_path):
    assert "atticusproject" in cli("generate", "--room", "--secret", "s", "--out", tmp_path).err
    (corpus / "master_clauses.csv").unlink()
    assert "should hold CUAD's master_clauses.csv" in generate().err


def test_the_columns_are_those_whose_labels_hold():
    quality = label_quality()
    assert all(judged >= 20 for judged, _, _ in quality.values())
    holding = {column for column, (_, _, holds) in quality.items() if holds >= LEAST}
    assert holding == QUESTIONS.keys() == CATEGORIES.keys()


def test_on_real_contracts_search_earns_and_guessing_does_not(shared, tmp_path):
    write_rooms("test", 1, tmp_path, shared / "data" / "cuad", contracts=20)
    [folder] = discover_matter_dirs(tmp_path)
    assert lint_matter(folder).errors == []
    matter = load_matter(folder)
    searched = drive(open_episode(matter), rules.play)
    assert searched["terminated"] and searched["normalized_score"] > 0.6
    for name, policy in ROOM_POLICIES.items():
        assert drive(open_episode(matter), policy)["normalized_score"] <= 0.10, name
