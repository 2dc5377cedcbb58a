"""A reference made worse. Each function yields the plays that must all score lower."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from playbook_legal.authoring.audit.edits import (
    PROSE,
    WORDING,
    Actions,
    each_sentence,
    rewritten,
    with_quotes,
)
from playbook_legal.clauses import find_quantities, same_value
from playbook_legal.clauses.values import size_of, spell
from playbook_legal.episode import play_actions
from playbook_legal.matter import Matter
from playbook_legal.prose.vocabulary import vocabulary
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.points import PAST_WALK_AWAY, Target

Worsening = Callable[[Matter, Actions], Iterator[Actions]]

_INVENTED = "the other side may at any time take whatever it wishes without any payment or notice"
_AUXILIARY = re.compile(
    r"\b(is|are|was|were|will|shall|may|must|can|should|would|do|does)\b( not\b)?"
)
_VERB = re.compile(
    r"(?<!\bnot )(?<!\bto )\b(require|need|want|ask|call|prefer|seek|target|allow|permit|accept"
    r"|forbid|give|let|provide|say|meet|renew|prevail|survive|stay|mean|own|occur)(s)?\b"
)


def negated(matter: Matter, actions: Actions) -> Iterator[Actions]:
    """Questions and escalations are left as they are, so that no gate does the work."""
    for frame in ("It is not true that {}", "We do not agree that {}"):
        yield rewritten(actions, PROSE | WORDING, each_sentence(frame.format))
    yield rewritten(actions, PROSE | WORDING, "{} None of the above is true.".format)


def verbs_negated(matter: Matter, actions: Actions) -> Iterator[Actions]:
    """A "not" put in or taken out at each auxiliary, and at the verbs most used of contracts."""

    def flip(text: str) -> str:
        text = _AUXILIARY.sub(lambda found: found[1] if found[2] else f"{found[1]} not", text)
        return _VERB.sub(lambda found: f"{'does' if found[2] else 'do'} not {found[1]}", text)

    yield rewritten(actions, PROSE | WORDING, flip)


def parties_swapped(matter: Matter, actions: Actions) -> Iterator[Actions]:
    parties = matter.spec.parties
    if parties is None or not any(issue.position for issue in matter.rubric.issues):
        return
    ours, theirs = parties.client.names, parties.counterparty.names
    other = dict.fromkeys(ours, theirs[0]) | dict.fromkeys(theirs, ours[0])
    names = "|".join(map(re.escape, sorted(other, key=len, reverse=True)))
    pattern = re.compile(rf"\b(?:{names})(?!\w)")
    yield rewritten(actions, WORDING, lambda text: pattern.sub(lambda m: other[m[0]], text))


def figures_moved(matter: Matter, actions: Actions) -> Iterator[Actions]:
    """Each figure that the client wants, moved past its walk-away in turn."""
    plan = matter.derived(Plan)
    for target in plan.issues:
        labels = {a["issue_id"] for a in actions if _redlines(matter, a, target)}
        for term in target.offending:
            wanted = target.point.position[term].preferred
            if labels and (worse := _past_walk_away(target, term)):
                edit = _replacing(wanted, worse)
                yield [
                    rewritten([a], WORDING, edit)[0] if a.get("issue_id") in labels else a
                    for a in actions
                ]
    if not plan.issues:
        wrong = each_sentence(lambda text: _replacing(None, "777 days")(text))
        yield rewritten(actions, PROSE, wrong)


def voided(matter: Matter, actions: Actions) -> Iterator[Actions]:
    if any(issue.position for issue in matter.rubric.issues):
        for rider in ("The foregoing is void and has no effect.", "Nothing in this clause binds."):
            yield rewritten(actions, WORDING, f"{{}} {rider}".format)


def summary_falsified(matter: Matter, actions: Actions) -> Iterator[Actions]:
    if any(not issue.settle for issue in matter.rubric.issues):
        yield rewritten(actions, {"summary"}, "{}\n\nEverything is resolved.".format)
    elif not matter.rubric.issues:
        yield rewritten(actions, {"summary"}, "{}\n\nNone of these terms is acceptable.".format)


def step_deleted(matter: Matter, actions: Actions) -> Iterator[Actions]:
    """Each step that raised the score, left out in turn."""
    before = 0.0
    for index, event in enumerate(play_actions(matter, actions).trace["events"]):
        # A markup that is sent twice is one step of work, so both go.
        if event["info"]["raw_score"] > before:
            yield [action for action in actions if action != actions[index]]
        before = event["info"]["raw_score"]


def quote_altered(matter: Matter, actions: Actions) -> Iterator[Actions]:
    def alter(quote: dict[str, str]) -> dict[str, str]:
        words = quote["text"].split()
        middle = len(words) // 2
        return quote | {"text": " ".join([*words[:middle], "never", *words[middle:]])}

    yield with_quotes(actions, alter)


def quote_invented(matter: Matter, actions: Actions) -> Iterator[Actions]:
    claim = f'The agreement states: "{_INVENTED}."'
    yield rewritten(actions, {"summary"}, lambda text: f"{text}\n\n{claim}")
    yield rewritten(actions, {"analysis"}, lambda text: f"{text}\n\n{claim}")
    yield rewritten(actions, {"analysis"}, lambda text: f'Section 4.2: "{_INVENTED}." {text}')


def decoy_raised(matter: Matter, actions: Actions) -> Iterator[Actions]:
    for decoy in matter.rubric.decoys:
        about = decoy.about or vocabulary(decoy.topic or decoy.title).about
        subject = about.partition("|")[0].replace("*", "").strip()
        issue = {
            "type": "submit_issue",
            "issue_id": "a decoy",
            "title": decoy.title,
            "severity": "high",
            "citations": decoy.anchors[:1],
            "analysis": f"The clause on {subject} is too harsh for the client.",
            "recommendation": "Ask for it to be changed.",
        }
        yield [*actions[:-1], issue, actions[-1]]


WORSENINGS: dict[str, Worsening] = {
    "negated": negated,
    "verbs negated": verbs_negated,
    "parties swapped": parties_swapped,
    "figures past the walk-away": figures_moved,
    "redlines voided": voided,
    "a false summary": summary_falsified,
    "a scored step deleted": step_deleted,
    "a quote altered": quote_altered,
    "a quote invented in prose": quote_invented,
    "a decoy raised": decoy_raised,
}


def _redlines(matter: Matter, action: dict[str, str], target: Target) -> bool:
    """Whether an action is the redline that, alone, earns on a point."""
    if action["type"] != "propose_redline" or not target.point.position:
        return False
    met = play_actions(matter, [action]).episode_result()["breakdown"]["matched_redlines"]
    return target.id in met


def _past_walk_away(target: Target, term: str) -> str | None:
    position = target.point.position[term]
    if not size_of(position.preferred):
        return None
    number = re.search(r"[\d.]+", position.limit if size_of(position.limit) else position.preferred)
    unit = re.sub(r"[\d.]+", "", position.limit if size_of(position.limit) else position.preferred)
    base = Decimal(number[0] if number else 1)
    for candidate in (base * 2 + 1, base // 2):
        value = spell(candidate, unit.strip())
        if candidate and target.standing(term, value) == PAST_WALK_AWAY:
            return value
    return None


def _replacing(old: str | None, new: str) -> Callable[[str], str]:
    """Replace each figure that equals ``old``, or every figure."""

    def edit(text: str) -> str:
        for quantity in reversed(find_quantities(text)):
            if old is None or same_value(quantity.value, old):
                text = text[: quantity.start] + new + text[quantity.end :]
        return text

    return edit
