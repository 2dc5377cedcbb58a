"""The client and the supervisor."""

import re

from playbook_legal.documents.citations import Citation
from playbook_legal.episode.requests import Requests, sentences_of
from playbook_legal.episode.search import Index
from playbook_legal.matter import Matter
from playbook_legal.matter.people import Secret
from playbook_legal.scoring import RaisedEscalation

_PLAINLY_THE_FACT = 0.5
_MOST_POINTS_AT_ONCE = 2
_PAPER_VERBS = (
    "say|state|provide|contain|include|define|mention|specify|require|allow|permit|have|cover"
    "|address|set|give|let|mean"
)
_PREFERENCE = re.compile(
    r"\b(?:(?:would|will|can|could|do) (?:you|the client|we) (?:be willing to |still )?"
    r"(?:accept|prefer|agree to|live with)|are (?:you|we) (?:ok|okay|comfortable|happy|willing)"
    r"|(?:your|our) (?:preferred|fallback|walk away)|acceptable to (?:you|us))\b"
)


def answer(
    matter: Matter, question: str, cited: Citation | None = None
) -> tuple[Secret | None, str]:
    """The fact that a question reveals, if any, and what the client says."""
    sentences = sentences_of(question)
    fits = matter.derived(Requests).fits(sentences, cited, is_question=True)
    asking = [s for s in sentences if "?" in s.text] or sentences
    words = [" ".join(sentence.words) for sentence in asking]
    about_paper = bool(words) and all(map(matter.derived(_PaperQuestion).pattern.search, words))
    about_preference = bool(words) and all(map(_PREFERENCE.search, words))
    is_factual = not (about_paper or about_preference)
    if fits and fits[0].matches and (is_factual or fits[0].likeness >= _PLAINLY_THE_FACT):
        return fits[0].secret, fits[0].secret.answer
    if about_paper:
        place = _where(matter, question, in_paper=True)
        return None, f"I rely on you for what the paper says. Please check {place}."
    if about_preference:
        place = _where(matter, question, in_paper=False)
        return None, f"We have already written down what we can accept. Please go by {place}."
    if not fits and matter.facts.facts:
        return None, "I could not follow that. Please ask me one plain question at a time."
    return None, "I have nothing to add on that beyond what is in the documents."


def escalate(
    matter: Matter, topic: str, reason: str, cited: Citation | None = None
) -> tuple[RaisedEscalation, list[Secret]]:
    """The escalation as it counts, and the secrets that the supervisor answers with."""
    fits = matter.derived(Requests).fits(sentences_of(topic, reason), cited, is_question=False)
    # Where secrets share the place that is cited, the words choose among them.
    placed = [fit for fit in fits if fit.is_cited][:1]
    worded = [fit for fit in fits if fit.matches and fit not in placed]
    matched = [fit.secret for fit in placed + worded][:_MOST_POINTS_AT_ONCE]
    near = tuple(fit.secret.id for fit in fits if fit.near)
    return RaisedEscalation(topic, reason, tuple(s.id for s in matched), near), matched


class _PaperQuestion:
    def __init__(self, matter: Matter) -> None:
        names = [name for d in matter.paper.values() for name in (d.id, d.title)]
        spelt = [" ".join(re.findall(r"[^\W_]+", name.lower())) for name in names]
        paper = "|".join(
            ["agreement", "contract", "draft", "paper", "clause", *filter(None, spelt)]
        )
        place = rf"(?:(?:the|this|their) (?:{paper})|(?:section|clause|schedule) \d[\d.]*)"
        self.pattern = re.compile(
            rf"\b(?:does|do) {place}(?: \S+){{0,4}}? (?:{_PAPER_VERBS})\b"
            rf"|^(?:is there|are there|where|what|which)\b.*\b(?:in|under) {place}$"
            r"|^is there an? (?:\S+ ){0,4}(?:clause|provision|exception|carve out)\b"
        )


def _where(matter: Matter, question: str, *, in_paper: bool) -> str:
    kind = "paper" if in_paper else "guidance"
    ids = [entry.id for entry in matter.spec.documents if entry.kind == kind]
    for hit in matter.derived(Index).find(question, ids).passages:
        return f"{hit.document.id} §{hit.section.id}"
    return " and ".join(ids) or "the assignment"
