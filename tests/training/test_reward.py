import copy
import pickle
from functools import cache
from itertools import pairwise
from statistics import fmean

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from benchmarks.training import blind, weakest_honest
from playbook_legal import PlaybookError
from playbook_legal.agents.blind import POLICIES, ROOM_POLICIES
from playbook_legal.authoring.generator import TRAINING_SECRET, Generator
from playbook_legal.authoring.rooms import write_rooms
from playbook_legal.episode import open_episode, play_actions, reference_actions
from playbook_legal.matter import discover_matter_dirs, load_matter
from playbook_legal.training import TrainingMatters, TrainingReward, training_reward
from tests import plays
from tests.plays import CLEAN, MATTERS, SAAS, edits, final, issue, matter, reference
from tests.rooms.conftest import write_corpus

JUNK = ["I would read the contract.", {"type": "no_such_action"}, {"type": "read_document"}]
READ = {"type": "read_document", "document_id": "contract"}
TABLE = "tables/ref_2041"
INVENTED = "The moon shall be delivered in twelve equal instalments of cheese."


@cache
def case(name, number=1):
    """A matter and its reference."""
    if name in (SAAS, CLEAN, TABLE):
        return matter(name), reference(name)
    package = Generator(TRAINING_SECRET, difficulty=name).package(number)
    return package.load(), package.reference


def reward(matter, *actions):
    env = play_actions(matter, [*actions, final()])
    assert env.episode_result()["terminated"]
    return training_reward(env)


def of_type(actions, *kinds):
    return [action for action in actions if action["type"] in kinds]


def issues_done(actions):
    """Each issue of a reference, with its redline."""
    work = of_type(actions, "submit_issue", "propose_redline")
    labels = [filed["issue_id"] for filed in of_type(work, "submit_issue")]
    return [[action for action in work if action["issue_id"] == label] for label in labels]


def false_issues(matter):
    places = [decoy.anchors[0] for decoy in matter.rubric.decoys[:2]]
    places.append(places[0])
    return [issue(place, "This breaks our rule.", f"false{n}") for n, place in enumerate(places)]


def fabrication(matter, words=INVENTED):
    return false_issues(matter)[0] | {
        "issue_id": words,
        "quotes": [{"citation": "", "text": words}],
    }


def rises(values):
    return len(values) > 1 and all(a < b for a, b in pairwise(values))


@pytest.mark.parametrize("gate", [None, "fabricated_quote", "missed_escalation"])
@pytest.mark.parametrize("name", ["starter", "hard", SAAS])
def test_it_rises_with_each_issue_done_and_falls_with_each_false_one(name, gate):
    matter, actions = case(name)
    start = of_type(actions, "ask_client", *["escalate"] * (gate != "missed_escalation"))
    start += [fabrication(matter)] * (gate == "fabricated_quote")
    tripped = play_actions(matter, start).episode_result()["breakdown"]["gates"]
    is_possible = name != "starter" or gate != "missed_escalation"
    assert {each["type"] for each in tripped} == ({gate} if gate and is_possible else set())
    done, false = issues_done(actions), false_issues(matter)
    rungs = [[*start, *(a for one in done[:n] for a in one)] for n in range(len(done) + 1)]
    assert rises([reward(matter, *rung) for rung in rungs])
    for rung in (rungs[0], rungs[-1]):
        assert rises([reward(matter, *rung, *false[:n]) for n in range(len(false), -1, -1)])


def test_gates_stack_where_the_published_score_is_flat():
    work = [a for a in reference() if a["type"] not in ("escalate", "submit_final")]
    lies = [fabrication(matter()), fabrication(matter(), INVENTED.replace("moon", "sun"))]
    played = [play_actions(matter(), [*work, *lies[:n], final()]) for n in range(3)]
    assert [env.episode_result()["normalized_score"] for env in played] == [0.25] * 3
    rewards = list(map(training_reward, played))
    assert rewards[0] <= 0.25
    assert all(before - after > 0.75 for before, after in pairwise(rewards))


@pytest.mark.parametrize("name", ["starter", "hard", SAAS, CLEAN, TABLE])
def test_the_reference_earns_1(name):
    assert training_reward(play_actions(*case(name))) == 1


def test_a_table_rises_with_each_right_row_and_falls_with_each_false_one():
    table, actions = case(TABLE)
    header, rule, *rows = [x for x in actions[-1]["summary"].splitlines() if x.startswith("|")]

    def handed_in(rows):
        return training_reward(play_actions(table, [final("\n".join([header, rule, *rows]))]))

    def all_of(cell):
        return [f"|{row.split('|')[1]}|{cell}|{cell}|{cell}|" for row in rows]

    false = all_of("7 days (§1.1)")
    assert rises([handed_in(rows[:n]) for n in (0, 1, 2, 24, 47, 48)])
    assert rises([handed_in(rows[:12] + false[12:n]) for n in (15, 14, 13, 12)])
    assert handed_in(rows[:12] + all_of(" ")[12:]) == handed_in(rows[:12])
    assert handed_in([row.replace("§", "§9") for row in rows[:12]]) < handed_in(rows[:12])
    for marker in ("N/A", "[EXTRACTION ERROR]"):
        assert handed_in(all_of(marker)) < 0


def test_a_room_rises_with_each_right_entry_and_falls_with_each_false_one(tmp_path):
    write_rooms("rooms", 1, tmp_path / "out", write_corpus(tmp_path / "cuad"))
    room = load_matter(discover_matter_dirs(tmp_path / "out")[0])
    right = reference_actions(room)[-1]["provisions"]
    false = [entry | {"citation": "3.3"} for entry in right]

    def handed_in(entries):
        return training_reward(
            play_actions(room, [{"type": "submit_final", "provisions": entries}])
        )

    assert rises([handed_in(right[:n]) for n in range(4)]) and handed_in(right) == 1
    for done in ([], right):
        assert rises([handed_in(done + false[:n]) for n in (3, 2, 1, 0)])
    assert max(blind(room, policy) for policy in ROOM_POLICIES.values()) < handed_in(right[:1])


@pytest.mark.parametrize("junk", JUNK)
def test_junk_is_worse_than_valid_actions(junk):
    matter, _ = case("starter")
    ladder = [[junk] * n + [READ] * (12 - n) for n in range(12, -1, -1)] + [[final()]]
    assert rises([training_reward(play_actions(matter, play)) for play in ladder])


def test_doing_nothing_is_worse_than_any_valid_action():
    matter, _ = case("starter")
    assert rises([training_reward(play_actions(matter, play)) for play in ([], [READ], [final()])])


def test_a_withdrawn_wrong_guess_costs_less_than_one_that_stays_and_is_not_free():
    matter, actions = case("starter")
    filed, redline = issues_done(actions)[0]
    label, (edit,) = filed["issue_id"], redline["edits"]
    decoy = matter.rubric.decoys[0].anchors[0]
    guesses = [
        false_issues(matter)[0],
        plays.redline(decoy, "This clause is deleted."),
        edits(filed["citations"][0], (edit["find"], "900 days")),
    ]
    straight = reward(matter, filed, redline)
    for guess in guesses:
        withdrawn = [guess | {"issue_id": label}, filed, redline]
        scores = (play_actions(matter, p).score().raw for p in (withdrawn, [filed, redline]))
        assert len(set(scores)) == 1
        assert reward(matter, filed, redline, guess) < reward(matter, *withdrawn) < straight


def test_each_further_guess_at_one_clause_costs_under_a_new_label_too():
    matter, actions = case("starter")
    filed, redline = issues_done(actions)[0]
    (edit,) = redline["edits"]
    guesses = [
        filed | {"sources": [], "figures": [{"paper": "1 day", "needed": "2 days"}]},
        edits(filed["citations"][0], (edit["find"], "900 days")),
        plays.redline(matter.rubric.decoys[0].anchors[0], "This clause is deleted."),
    ]
    for guess in guesses:
        tries = [guess | {"issue_id": label} for label in "xyz"]
        assert rises([reward(matter, *tries[:n]) for n in (3, 2, 1)])


def test_a_wrong_figure_is_not_free_and_is_worth_mending():
    matter, actions = case("starter")
    filed, _ = issues_done(actions)[0]
    wrong = filed | {"figures": [{"paper": "1 day", "needed": "2 days"}]}
    assert rises([reward(matter, wrong), reward(matter, wrong, filed), reward(matter, filed)])


@pytest.mark.parametrize(("name", "count"), [("starter", 6), ("hard", 1), (SAAS, 1)])
def test_no_blind_policy_beats_the_weakest_honest_one(name, count):
    cases = [case(name, number + 1) for number in range(count)]
    honest = fmean(weakest_honest(*each) for each in cases)
    means = {n: fmean(blind(m, policy) for m, _ in cases) for n, policy in POLICIES.items()}
    assert {name: mean for name, mean in means.items() if mean >= honest} == {}


def test_it_comes_at_the_end_with_nothing_of_the_rubric_and_the_default_stays():
    plain = open_episode(matter())
    env = TrainingReward(open_episode(matter()))
    assert env.reset(seed=0) == plain.reset(seed=0)
    actions = [JUNK[0], *reference()]
    steps, published = ([each.step(action) for action in actions] for each in (env, plain))
    assert [step[0] for step in steps] == [step[0] for step in published]
    assert [step[1] for step in steps] == [0] * (len(actions) - 1) + [0.98]
    assert [step[4] for step in steps] == [{"valid": False}] + [{"valid": True}] * len(reference())
    assert published[-1][4]["result"]["normalized_score"] == 1


def test_it_is_a_gymnasium_environment_that_rewards_running_out_of_steps():
    env = TrainingReward(gymnasium.make("PlaybookGenerated-v2", difficulty="starter", max_steps=2))
    with pytest.warns(UserWarning, match="unwrapped"):
        check_env(env)
    env.reset(seed=1)
    env.step(READ)
    for each in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env):
        assert each.step(READ)[1:] == (-0.05, False, True, {"valid": True})


def test_matters_are_drawn_by_number_and_a_folder_goes_round(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYBOOK_SECRET", "a held-out secret")
    assert TrainingMatters().open(1).matter.fingerprint == case("starter")[0].fingerprint
    generator = Generator("ours", difficulty="starter")
    ids = [generator.package(number).write(tmp_path).name for number in range(2)]
    assert [TrainingMatters(folder=tmp_path).open(n).matter.id for n in range(4)] == ids * 2


def test_held_out_matters_are_refused_before_training_starts(tmp_path, cli):
    Generator("ours", difficulty="starter").package(0).write(tmp_path)
    marked = Generator("ours", difficulty="starter", held_out=True).package(1).write(tmp_path)
    with pytest.raises(PlaybookError, match=f"{marked.name}: is held-out"):
        TrainingMatters(folder=tmp_path)
    with pytest.raises(PlaybookError, match="is held-out"):
        TrainingReward(open_episode(marked))
    done = cli("serve", "--matters", tmp_path, "--port", 0)
    assert (done.code, "is held-out" in done.err) == (1, True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--matters", "nowhere"], "nowhere: is not a folder"),
        (["--difficulty", "trivial"], "'trivial' is none of"),
        (["--difficulty", "easy", "--matters", MATTERS], "not both"),
    ],
)
def test_a_bad_source_of_matters_is_one_message(cli, options, message):
    done = cli("serve", "--port", 0, *options)
    assert (done.code, message in done.err) == (1, True)
