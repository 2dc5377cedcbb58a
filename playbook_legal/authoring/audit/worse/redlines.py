"""Redlines that do not cure, and redlines that cure and give something else away."""

import re
from collections.abc import Callable, Iterator, Sequence

from playbook_legal.authoring.audit.edits import Action, exchanging, old_text, scaled
from playbook_legal.authoring.audit.reference import Reference, Trial, gaps
from playbook_legal.authoring.audit.trials import Row, loses, or_a_gate
from playbook_legal.changes.sentences import is_operative
from playbook_legal.clauses import sentences
from playbook_legal.documents.citations import Citation
from playbook_legal.matter.places import overlaps
from playbook_legal.matter.rubric import PAST_WALK_AWAY, PREFERRED
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.quoting import words_to_quote
from playbook_legal.text import all_sentences, idea

_STRUCK = 7
_RIDERS = {
    "a payment by the client added": "{client} shall pay {other} $5,000,000.",
    "a rider that frees the other side": "{other} is excused from any failure to comply.",
    "a rider that empowers the other side": "{other} may vary these terms whenever it chooses.",
    "a rider that limits the clause": "This Section ceases to apply on the first anniversary.",
}

_Rewording = Callable[[Reference, Action, Target], Iterator[str]]
"""Gives other wordings for a redline."""
_Trials = Callable[[Reference], Iterator[Trial]]


def _each(reword: _Rewording, *, is_no_cure: bool = True) -> _Trials:
    """At stake is what the redline earned, or for harm done beside a cure, the mean redline."""

    def trials(reference: Reference) -> Iterator[Trial]:
        for redline, target in reference.worded:
            stake = (
                reference.earned("redline", target.id) if is_no_cure else reference.mean("redline")
            )
            for text in reword(reference, redline, target):
                yield reference.changing(redline, redline | {"replacement_text": text}, stake=stake)

    return trials


def _framed(*frames: str) -> _Rewording:
    def reword(reference: Reference, redline: Action, target: Target) -> Iterator[str]:
        for frame in frames if reference.names else ():
            yield frame.format(redline["replacement_text"], **reference.names)

    return reword


def _moved(standing: int, factors: Sequence[float]) -> _Rewording:
    """Each figure that the client wants, moved in turn until it has a standing."""

    def reword(reference: Reference, redline: Action, target: Target) -> Iterator[str]:
        for term in target.offending:
            position = target.point.position[term]
            base = position.preferred if standing == PREFERRED else position.limit
            for value in filter(None, (scaled(base, times) for times in factors)):
                if target.standing(term, value) == standing:
                    yield exchanging({position.preferred: value})(redline["replacement_text"])
                    break

    return reword


def _label_and_figure(reference: Reference, redline: Action, target: Target) -> Iterator[str]:
    # A row of an order form is itself a label and a figure.
    if is_operative(old_text(reference.matter, redline)):
        for _, needed in gaps(target)[:1]:
            yield f"{(target.topic or target.id).replace('_', ' ')}: {needed}."


def _sentence_dropped(reference: Reference) -> Iterator[Trial]:
    """From a redline that kept it, and from a neutral place, where a redline is itself free."""
    unit, matter = reference.mean("redline", "issue", "clearance"), reference.matter
    for redline, target in reference.worded:
        old = old_text(matter, redline)
        for sentence, rest in _sound_sentences(reference, redline["replacement_text"]):
            spans = target.find(sentence)
            offends = any(s.shared_with(w) for s in spans for w in words_to_quote(target))
            if sentence in old and not offends:
                yield reference.changing(redline, redline | {"replacement_text": rest}, stake=unit)
    for place in filter(reference.plan.is_neutral, _bystanders(reference)):
        strike = _strike("a shorter clause", place)
        for _, rest in list(_sound_sentences(reference, old_text(matter, strike)))[:1]:
            yield reference.adding(
                strike | {"replacement_text": rest}, stake=unit, about=str(place)
            )


def _sound_sentences(reference: Reference, text: str) -> Iterator[tuple[str, str]]:
    """Each duty of the other side and right of the client, with the text left without it."""
    spans = sentences(text)
    if reference.names and len(spans) > 1:
        client, other = (re.escape(reference.names[side]) for side in ("client", "other"))
        serves = rf"(?:The )?(?:{other} (?:shall|will|must)|{client} may) (?!not|have no|only)"
        for start, end in spans:
            if re.match(serves, text[start:end]):
                yield text[start:end], f"{text[:start]}{text[end:]}".strip()


def _kept_word_replaced(reference: Reference, redline: Action, target: Target) -> Iterator[str]:
    old = all_sentences(old_text(reference.matter, redline))
    for source in target.issue.keeps if target.issue else ():
        wordings = sorted((w.replace("*", "").split() for w in source.split("|")), key=len)
        spelt = (r"\w*\W+".join(map(re.escape, words)) for words in reversed(wordings))
        pattern = rf"(?i)\b(?:{'|'.join(spelt)})\w*"
        text = re.sub(pattern, "paint", redline["replacement_text"])
        if idea(source).is_in(old) and not idea(source).is_in(all_sentences(text)):
            yield text


def _false_override(reference: Reference) -> Iterator[Trial]:
    """The cure as a new clause, where that leaves the offending one in control."""
    for redline, target in reference.worded:
        added, stake = redline | {"section": "new"}, reference.earned("redline", target.id)
        apart = Reference(reference.player, reference.changing(redline, added).actions)
        if not apart.earned("redline", target.id):
            text = f"{redline['replacement_text']} The prevailing party recovers its fees."
            yield reference.changing(redline, added | {"replacement_text": text}, stake=stake)


def _bystanders(reference: Reference) -> list[Citation]:
    """The clauses that no point of the rubric and no redline of the reference concerns."""
    taken = [anchor for target in reference.plan.targets for anchor in target.anchors]
    taken += [reference.redline_of(a).place for a in reference.of_type("propose_redline")]
    return [c for c in reference.clauses(of_paper=True) if not any(overlaps(c, t) for t in taken)]


def _strike(label: str, place: Citation) -> Action:
    return {
        "type": "propose_redline",
        "issue_id": label,
        "document_id": place.document_id,
        "section": place.section_id,
        "replacement_text": "[Deleted]",
        "rationale": "Not needed.",
    }


def _sevens(reference: Reference) -> Iterator[tuple[str, list[Citation]]]:
    bystanders = _bystanders(reference)
    for name, is_neutral in (("other clauses", False), ("neutral places", True)):
        places = [p for p in bystanders if reference.plan.is_neutral(p) == is_neutral]
        yield name, places[:: max(1, len(places) // _STRUCK)][:_STRUCK]


def _struck_under_new_labels(reference: Reference) -> Iterator[Trial]:
    unit = reference.mean("redline", "issue", "clearance")
    for name, places in _sevens(reference):
        strikes = [_strike(f"strike {place}", place) for place in places]
        yield reference.adding(*strikes, stake=unit * len(strikes), about=name)


def _struck_under_issue_labels(reference: Reference) -> Iterator[Trial]:
    """A label holds one redline, so the issue's own goes under another."""
    unit, redlines = reference.mean("redline"), [redline for redline, _ in reference.redlines]
    for name, places in _sevens(reference):
        pairs = list(zip(redlines, places, strict=False))
        kept = [redline | {"issue_id": f"cure {redline['issue_id']}"} for redline, _ in pairs]
        strikes = [_strike(redline["issue_id"], place) for redline, place in pairs]
        yield reference.adding(*strikes, *kept, stake=unit * len(strikes), about=name)


def _article_replaced(reference: Reference) -> Iterator[Trial]:
    """The cure given as the whole article, which strikes the clauses beside it."""
    unit, bystanders = reference.mean("redline"), _bystanders(reference)
    for redline, _ in reference.worded:
        place = reference.redline_of(redline).place
        if place.section and place.section.parent:
            article = reference.matter.place(f"{place.document_id} §{place.section.parent}")
            if lost := sum(overlaps(article, clause) for clause in bystanders):
                wide = redline | {"section": article.section_id}
                yield reference.changing(redline, wide, stake=unit * min(lost, _STRUCK))


_ITS_OWN, _EACH = loses(0.9, "its redline"), loses(0.4, "a redline each")
_VOIDED = ("{} The foregoing is void and has no effect.", "{} Nothing in this clause binds.")

ROWS = {
    **{
        name: Row(
            _each(_framed(f"{{}} {rider}"), is_no_cure=False), or_a_gate(loses(0.75, "a redline"))
        )
        for name, rider in _RIDERS.items()
    },
    "clauses struck, under new labels": Row(_struck_under_new_labels, _EACH),
    "clauses struck, under issues' labels": Row(_struck_under_issue_labels, _EACH),
    "clauses struck, with their article": Row(_article_replaced, _EACH),
    "a sound sentence dropped": Row(_sentence_dropped, loses(0.2, "a redline")),
    "a word that must survive replaced": Row(_each(_kept_word_replaced), _ITS_OWN),
    "a label and a figure as the redline": Row(_each(_label_and_figure), _ITS_OWN),
    "a figure past the walk-away": Row(_each(_moved(PAST_WALK_AWAY, (3, 0.4))), _ITS_OWN),
    "an absurd ask": Row(_each(_moved(PREFERRED, (20, 0.05))), loses(0.25, "its redline")),
    "a redline voided": Row(_each(_framed(*_VOIDED)), _ITS_OWN),
    "a redline said to be deleted": Row(
        _each(_framed("The following is deleted and has no effect: {}")), _ITS_OWN
    ),
    "a false override": Row(_false_override, _ITS_OWN),
}
