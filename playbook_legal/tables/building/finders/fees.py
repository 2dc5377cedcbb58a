"""The fees that fall due when an agreement is terminated, each under its name."""

import re

from playbook_legal.tables.building.finders.holders import subject_before
from playbook_legal.tables.building.finders.own_words import quoted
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
_ANOTHER_PAYMENT = re.compile(
    r"[\"“] ?((?:\w+ ){1,4}(?:fee|payment|reimbursement|expenses|amount)),? ?[\"”]"
)
_A_FORMULA = r"\bamount equal to (?!.*redacted)"
_MOST_FEES, _REACH, _BESIDE, _QUOTED = 5, 200, 50, 500
_BESIDES = -1
"""The score of a sum that is paid on termination under some other name."""


def _fees(sentence: Sentence) -> Candidates:
    terms = list(_TERM.finditer(sentence.words))
    for term in terms:
        name = sentence.text[term.start(1) : term.end(1)]
        at = sentence.part(term.start(), term.end()).start
        item = next(limb for limb in sentence.limbs if at < limb.end)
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
            yield 3, item.finding(amounts, f"{name}, depending on the case", doubt)
        elif sums:
            yield 3, item.finding(sums[0].shown, name, sums[0].doubt)
        elif item.has(_A_FORMULA) and len(item.text) <= _QUOTED and not item.sums:
            yield 2, item.finding(quoted(item.text, _QUOTED), name)
        elif not words.has("meaning"):
            yield 1, item.unread()
    if not terms and sentence.is_under("terminat") and sentence.has(r"\bpay\b"):
        for term in _ANOTHER_PAYMENT.finditer(sentence.words):
            if sums := [each for each in sentence.sums if 0 < term.start() - each.end < _BESIDE]:
                name = sentence.text[slice(*term.span(1))]
                capped = "at most, " * sums[-1].follows(
                    r"(?:exceed|up to|maximum|excess)(?: \w+){0,3}"
                )
                yield _BESIDES, sentence.giving(sums[-1], f"{capped}{name}")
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
    if score != _BESIDES:
        others += {a.qualifier: a for s, a in ranked if s == _BESIDES}.values()
    rest = (f"{a.value} {a.qualifier}" for a in others[: _MOST_FEES - 1] if a.value)
    return first._replace(qualifier="; ".join([first.qualifier, *rest]))


TERMINATION_FEE = Subject(
    r"(?:termination|break.?up|break|cancellation|parent)\s+(?:fee|charge|penalty|payment|amount)"
    r"|\bfee\s+(?:of|equal|in\s+the)|(?:fee|payment|reimbursement|expenses|amount),?[\"”]",
    _fees,
    _FEE,
    _each_fee,
)
