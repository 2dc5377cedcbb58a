"""Generated ``conflicts`` and ``file-room`` matters, as an agent meets them."""

import json
import re
from pathlib import Path

import pytest

from playbook_legal import PlaybookEnv
from playbook_legal.agents.model import play_model
from playbook_legal.authoring import conflicts
from playbook_legal.authoring.generator import Generator
from playbook_legal.authoring.lint import lint_matter
from playbook_legal.chat import ChatClient, ChatSettings
from playbook_legal.episode import play_actions
from playbook_legal.text import words_of
from playbook_legal.text.figures import magnitude
from tests.chat.server import ScriptedServer, acts, error, results


@pytest.fixture(scope="module")
def package():
    return Generator("tests", difficulty="conflicts").package(0)


@pytest.fixture(scope="module")
def room():
    package = Generator("tests", difficulty="file-room", held_out=True).package(0)
    return package.load(), package.reference


def words_in(matter):
    return sum(len(document.text.split()) for document in matter.documents.values())


@pytest.mark.parametrize("held_out", [False, True])
def test_conflicts_matters_are_sound_and_of_the_promised_size(held_out, tmp_path):
    generator = Generator("tests", difficulty="conflicts", held_out=held_out)
    for package in map(generator.package, range(3)):
        report, matter = lint_matter(package.write(tmp_path)), package.load()
        assert report.errors + report.warnings == []
        issues, decoys = matter.rubric.issues, matter.rubric.decoys
        assert 12 <= len(issues) == len(decoys) <= 25
        assert all(1 <= point.tags.facts <= 5 and point.tags.mechanism for point in issues + decoys)
        assert words_in(matter) >= 12_000
        assert matter.spec.provenance.held_out == held_out


def test_a_secret_fixes_every_byte(package):
    assert Generator("tests", difficulty="conflicts").package(0).files == package.files
    assert Generator("other", difficulty="conflicts").package(0).files != package.files


def test_the_pools_share_no_run_of_ten_words():
    def runs(pool):
        files = (Path(conflicts.__file__).parent / "wording" / pool).rglob("*.yaml")
        texts = (
            re.sub(r"\$\{?\w+\}?|\w+:|^ *#.*", " 0 ", f.read_text(), flags=re.M) for f in files
        )
        words = [word for text in texts for word in words_of(text)]
        found = (words[at : at + 10] for at in range(len(words)))
        return {" ".join(run) for run in found if len(run) == 10 and all(map(str.isalpha, run))}

    training = runs("training")
    assert len(training) > 1000
    assert training & runs("test") == set()


def test_only_the_nearest_value_earns_in_full(package):
    matter = package.load()
    issue = next(
        i
        for i in matter.rubric.issues
        if list(i.paper) == ["figure"] and i.paper["figure"].isdigit()
    )
    paper, cure = magnitude(issue.paper["figure"]), magnitude(issue.position["figure"].preferred)
    away = 1 if cure > paper else -1

    def earned(figure):
        actions = json.loads(json.dumps(package.reference))
        edit = next(a for a in actions if a.get("edits") and a["issue_id"] == issue.id)["edits"][0]
        edit["replace"] = edit["replace"].replace(f"{cure:,}", f"{figure:,}")
        items = play_actions(matter, actions).episode_result()["breakdown"]["reward_events"]
        item = next(i for i in items if (i["type"], i["criterion"]) == ("redline", issue.id))
        return round(item["points"] / item["available"], 2)

    assert [earned(cure - away), earned(cure), earned(cure + away)] == [0, 1, 0.5]


def test_a_file_room_is_five_times_what_its_steps_can_read(room):
    matter, _ = room
    budgets = matter.spec.budgets
    assert len(matter.documents) >= 150
    assert words_in(matter) >= 300_000
    length = sum(len(document.text) for document in matter.documents.values())
    assert budgets.steps * budgets.page_characters <= length / 5


def test_the_reference_of_a_file_room_uses_only_what_it_was_shown(room):
    matter, reference = room
    env = PlaybookEnv(matter)
    env.reset()
    shown, places = set(), {("instructions", ""), ("draft", "")}
    for action in reference:
        if action["type"] == "search_matter":
            assert shown >= set(words_of(action["query"]))
        if action["type"] == "read_document":
            assert (action["document_id"], action.get("section", "")) in places
        if action["type"] == "submit_issue":
            cited = [tuple(source.split(" §")) for source in action["sources"] if "§" in source]
            assert places >= set(cited)
        result = env.step(action)[0]["last_result"]
        hits = result.get("hits", [])
        places |= {(hit["document_id"], at) for hit in hits for at in (hit["section"], "")}
        places.add((result.get("document_id"), result.get("next_section")))
        shown |= set(words_of(" ".join([result.get("content", ""), *(h["snippet"] for h in hits)])))
    assert env.episode_result()["normalized_score"] == 1


def test_a_model_that_reads_more_than_its_context_holds_keeps_the_draft_and_finishes(room):
    matter, reference = room
    spare = matter.spec.budgets.steps - len(reference)
    longest = sorted(matter.documents, key=lambda id: -len(matter.documents[id].text))
    reads = [{"type": "read_document", "document_id": id} for id in longest if id != "draft"]
    actions = [*reference[:-1], *reads[:spare], reference[-1]]

    def script(request):
        # Half of a 128k context, at three characters to a token.
        if len(json.dumps(request)) > 3 * 64_000:
            return error(400, "Too long.", code="context_length_exceeded")
        turn = len(results(request))
        return acts(*actions[turn : turn + 6])

    env = PlaybookEnv(matter)
    with ScriptedServer(script) as server:
        agent = play_model(env, ChatClient(ChatSettings(model="m", base_url=server.url)), "", 0)
    assert agent.context_overflows > 0
    assert env.episode_result()["normalized_score"] == 1
    last = [json.loads(text) for text in results(server.requests[-1])]
    assert all("content" in result for result in last if result.get("document_id") == "draft")
