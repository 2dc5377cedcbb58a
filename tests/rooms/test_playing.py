"""A room as an episode: what earns, what the agent sees, and the commands that follow."""

import json
import shutil

import pytest

from benchmarks.rooms import memorised
from playbook_legal.agents.driver import drive
from playbook_legal.agents.loading import load_agent
from playbook_legal.episode import open_episode, play_actions, reference_actions
from playbook_legal.matter import load_matter
from playbook_legal.matter.room import KEY_FILE, load_room_key
from playbook_legal.schema import dump_yaml


@pytest.fixture(scope="module")
def key(room):
    return load_room_key(room.directory)


@pytest.fixture(scope="module")
def unamended(room):
    later = " ".join(d.text for d in room.documents.values() if d.id not in room.paper)
    return [id for id in room.paper if id not in later]


def final(*entries):
    fields = ("document_id", "column", "citation")
    provisions = [dict(zip(fields, entry, strict=True)) for entry in entries]
    return {"type": "submit_final", "provisions": provisions}


def result_of(room, *entries):
    return play_actions(room, [final(*entries)]).episode_result()


def with_key(room, folder, change):
    shutil.copytree(room.directory, folder)
    key = load_room_key(folder).model_dump(mode="json")
    change(key)
    (folder / KEY_FILE).write_text(dump_yaml(key), "utf-8")
    return folder


@pytest.mark.parametrize(
    ("citation", "verdict", "reason"),
    [
        ("2.2(a)", "right", ""),
        ("{id} §2.2(a)", "right", ""),
        ("Section 2.2(a) of {id}", "right", ""),
        ("§2.2", "right", ""),
        ("2.2(b)", "wrong", "The passage is in"),
        ("Article 2", "wrong", "too wide"),
        ("{id}", "wrong", "names no section"),
        ("9.9", "wrong", "names no section"),
        ("2.1, 2.2", "wrong", "The passage is in"),
        ("{other} §2.2(a)", "wrong", "The passage is in"),
    ],
)
def test_a_citation_must_land_on_the_passage(room, unamended, citation, verdict, reason):
    id, other = unamended[:2]
    entry = (id, "Liability cap", citation.format(id=id, other=other))
    ruling = result_of(room, entry)["room"]["entries"][0]
    assert ruling["verdict"] == verdict and reason in ruling["reason"]


def test_each_further_guess_costs_and_a_repeat_does_not(room, key, unamended):
    id, cells = unamended[0], len(key.provisions)
    guesses = [(id, "liability_cap", c) for c in ("2.2(a)", "2.2", "1.1", "§1.1", "3.3")]
    result = result_of(room, *guesses, (id, "price", "1.1"), ("doc_0", "liability_cap", "1.1"))
    assert list(result["counts"].values()) == [1, 4, cells - 1]
    assert result["normalized_score"] == round(2 / (2 + 4 + cells - 1), 4)
    column = result["room"]["columns"]["liability_cap"]
    wanted = sum(each.column == "liability_cap" for each in key.provisions)
    assert (column["precision"], column["recall"]) == (0.25, round(1 / wanted, 4))


def test_memorised_labels_lose_to_the_later_papers(room):
    result = drive(open_episode(room), memorised(room))
    assert 0.5 < result["normalized_score"] < 1
    assert any("ended by" in each["reason"] for each in result["room"]["entries"])


def test_no_observation_depends_on_the_key(room, tmp_path):
    other = with_key(room, tmp_path / "m", lambda k: k.update(provisions=k["provisions"][:1]))
    actions = [
        {"type": "search_matter", "query": "liability"},
        {"type": "read_document", "document_id": next(iter(room.paper))},
        {"type": "submit_final", "summary": "| a table |"},
        *reference_actions(room),
    ]
    ours, theirs = (play_actions(m, actions).trace for m in (room, load_matter(other)))
    assert ours["result"]["normalized_score"] == 1 > theirs["result"]["normalized_score"]
    assert ours["initial_observation"] == theirs["initial_observation"]
    seen = [[event["observation"] for event in trace["events"]] for trace in (ours, theirs)]
    assert seen[0] == seen[1] and seen[0][2]["last_result"]["missing"] == ["provisions"]


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [("quote", "other words", "the quote is not in"), ("citation", "x §1", "no section x §1")],
)
def test_lint_finds_a_key_that_the_paper_does_not_bear_out(
    cli, room, tmp_path, field, value, message
):
    def spoil(key):
        key["provisions"][0]["passages"][0][field] = value

    done = cli("lint", with_key(room, tmp_path / room.id, spoil))
    assert done.code == 1 and message in done.out + done.err


def test_a_run_is_scored_by_column_verified_and_drawn(cli, room, key, tmp_path):
    run, page = tmp_path / "run", tmp_path / "page.html"
    cli("bench", "--matters", room.directory, "--runner", "rules", "--save-traces", "--out", run)
    [row] = json.loads((run / "scorecard.json").read_text("utf-8"))["episodes"]
    assert row["terminated"] and row["precision"] > 0.9
    assert all(row[f"{column}_recall"] is not None for column in key.columns)
    assert cli("verify", run, "--matters", room.directory).code == 0
    assert cli("render", run, page).code == 0
    assert "<td>liability_cap</td>" in page.read_text("utf-8")


def test_the_page_keeps_an_entry_as_text(cli, room, tmp_path):
    play_actions(room, [final(("<i>a", "<i>b", "<i>c"))]).save_trace(trace := tmp_path / "t.json")
    assert cli("render", trace, tmp_path / "page.html").code == 0
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;i&gt;c" in page and not any(f"<i>{letter}" in page for letter in "abc")


def test_the_audit_tries_the_policies_of_a_room(cli, room):
    rows = cli("audit", "--matters", room.directory).out.splitlines()
    verdicts = {row.split("  ")[0]: row.split()[-1] for row in rows}
    assert verdicts["reference"] == verdicts["blind in a room: whole_document"] == "ok"
    # These contracts are so short that listing all their sections pays, which is a hole.
    assert verdicts["blind in a room: every_hit"] == "HOLE"


def test_a_policy_of_another_track_hands_in_nothing(room):
    result = drive(open_episode(room), load_agent("blind:boilerplate"))
    assert result["terminated"] and result["counts"]["provisions_wrong"] == 0
