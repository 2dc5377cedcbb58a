"""The fees that fall due when an agreement is terminated, each under its name."""

import re

from playbook_legal.tables.building.finders.holders import subject_before
from playbook_legal.tables.building.finders.sentences import Sentence
from playbook_legal.tables.building.finders.subject import Candidates, Subject
from playbook_legal.tables.building.model import FoundAnswer

_FEE = r"(?:termination|break ?up|break|cancellation) (?:fee|charge|penalty)s?"
_TERM = re.compile(
    rf"[\"“] ?((?:\w+ ){{0,4}}(?:{_FEE}|termination (?:payment|amount)|parent fee)),? ?[\"”]"
)
_MEANS = r",? (?:shall |will )?(?:means?|be|equal|is)\b"
_PAYS = re.compile(r"\b(?:shall|will|agrees? to|must)\b[^;$]{0,80}?\bpay\b")
_NO_FEE = rf"\b(?:no|without|not)\b[^;]{{0,60}}{_FEE}"
_AMOUNTS_TO = r"(?:of|equal to|in the amount of)"
_UNNAMED_FEE = (
    rf"agreement (?:is|shall be|has been) terminated.*\bpay\b.*\ba (?:\w+ )?fee {_AMOUNTS_TO}"
)
_MOST_FEES, _REACH = 4, 200


def _fees(sentence: Sentence) -> Candidates:
    terms = list(_TERM.finditer(sentence.words))
    for term in terms:
        name = sentence.text[term.start(1) : term.end(1)]
        at = sentence.part(term.start(), term.end()).start
        quoted = next(limb for limb in sentence.limbs if at < limb.end)
        if re.match(_MEANS, sentence.words[term.end() :]):
            words = sentence.part(term.start(), term.end() + 3 * _REACH)
            words = words.part(
                0, next((t.start() for t in _TERM.finditer(words.words, 5)), len(words.text))
            )
            sums = words.sums
        else:
            words = sentence.part(term.start() - 2 * _REACH, term.end() + 1)
            sums = [each for each in words.sums if len(words.text) - each.end < _REACH + len(name)]
            sums = sums if len(sums) > 1 and words.has(r"\([a-z]\) \S*\$|either") else sums[-1:]
        if len({each.value for each in sums}) > 1:
            amounts = " or ".join(dict.fromkeys(each.shown for each in sums))
            doubt = next((each.doubt for each in sums if each.doubt), "")
            yield 3, quoted.finding(amounts, f"{name}, depending on the case", doubt)
        elif sums:
            yield 3, quoted.finding(sums[0].shown, name, sums[0].doubt)
        elif not words.has("meaning"):
            yield 1, quoted.unread()
    is_on_ending = sentence.has(_FEE) or sentence.has(_UNNAMED_FEE)
    if terms or not is_on_ending or sentence.has(_NO_FEE):
        return
    pays = _PAYS.search(sentence.words)
    named = [each for each in sentence.sums if each.follows(rf"(?:{_FEE}|\bfee) {_AMOUNTS_TO}")]
    if named:
        payer = subject_before(sentence.text[: pays.start()]) if pays else ""
        yield 2, sentence.giving(named[0], payer and f"paid by {payer}")
    elif sentence.has(r"\bpa(?:y|id)|liable|\bowe") and not sentence.is_under("erisa"):
        yield 0, sentence.unread()


def _each_fee(ranked: list[tuple[int, FoundAnswer]]) -> FoundAnswer:
    """The target's fee first, since "the termination fee" of a deal is that one."""
    score = ranked[0][0]
    fees = {a.qualifier: a for s, a in reversed(ranked) if s == score}
    for name, fee in fees.items():
        sums = dict.fromkeys(a.value for s, a in ranked if (s, a.qualifier) == (score, name))
        if name and len(sums) > 1 and all(sums) and "depending" not in name:
            cases = f"{name}, depending on the case"
            fees[name] = fee._replace(value=" or ".join(sums), qualifier=cases)
    first, *others = sorted(
        fees.values(),
        key=lambda a: (
            bool(re.search(r"(?i)parent|reverse|buyer|purchaser", a.qualifier)),
            a.start,
        ),
    )
    rest = (f"{a.value} {a.qualifier}" for a in others[: _MOST_FEES - 1] if a.value)
    return first._replace(qualifier="; ".join([first.qualifier, *rest]))


TERMINATION_FEE = Subject(
    r"(?:termination|break.?up|break|cancellation|parent)\s+(?:fee|charge|penalty|payment|amount)"
    r"|\bfee\s+(?:of|equal|in\s+the)",
    _fees,
    _FEE,
    _each_fee,
)
