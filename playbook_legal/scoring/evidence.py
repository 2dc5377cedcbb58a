"""Citations and quotes: whether the work rests on what the documents say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from playbook_legal.changes.edits import find_words
from playbook_legal.changes.redline import Redline
from playbook_legal.documents import document_from_text
from playbook_legal.documents.citations import Citation, CitationError
from playbook_legal.documents.quotes import (
    QuoteCheck,
    attributed_quotes,
    labelled_quotes,
    respell_quote,
    verify_quote,
)
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.scoring import rules
from playbook_legal.scoring.points import Span
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.scoring.sources import Source
from playbook_legal.scoring.work import FiledIssue, RaisedEscalation
from playbook_legal.text import words_of

_LEAST_SHARED = 0.8


@dataclass(eq=False)
class Evidence:
    """What one piece of work cites and quotes."""

    label: str
    valid: int = 0
    invalid: list[tuple[str, str]] = field(default_factory=list)
    """The reason and the words, for each citation that is wrong."""
    verified: int = 0
    misspelt: list[str] = field(default_factory=list)
    unfound: list[str] = field(default_factory=list)
    labelled: list[str] = field(default_factory=list)
    """Unfound words under a bare label, which may be the writer's own wording."""
    sources: list[Source] = field(default_factory=list)
    quoted: list[tuple[Span, int]] = field(default_factory=list)
    """Where each of an issue's quotes stands, and how many words it has."""


def check_work(matter: Matter, piece: FiledIssue | Redline | RaisedEscalation) -> Evidence:
    if isinstance(piece, FiledIssue):
        return _check_issue(matter, piece)
    if isinstance(piece, Redline):
        return _check_prose(matter, piece.label, piece.rationale)
    return _check_prose(matter, "escalation", piece.reason)


def check_summary(matter: Matter, summary: str) -> Evidence:
    return _check_prose(matter, "summary", report=summary)


def was_heard(quote: str, heard: Sequence[str]) -> bool:
    said = {"heard": document_from_text("\n\n".join(heard), id="heard")}
    return verify_quote(respell_quote(quote, said) or quote, said).verdict == "verified"


def is_proposed(quote: str, wordings: Iterable[str]) -> bool:
    words = set(words_of(quote))
    return any(len(words & set(words_of(w))) >= _LEAST_SHARED * len(words) for w in wordings)


def score_evidence(current: Sequence[Evidence], fabricated: dict[str, str], unit: float) -> Score:
    """``fabricated`` gives each invented quote with the label of the work that holds it."""
    score = Score()
    invalid, misspelt, valid, verified = [], set(), 0, 0
    for evidence in current:
        valid, verified = valid + evidence.valid, verified + evidence.verified
        for reason, words in evidence.invalid:
            invalid.append(words)
            cost = -rules.WRONG_CITATION * unit
            score.items.append(Item("invalid_citation", evidence.label, cost, 0, reason, words))
        for quote in evidence.misspelt:
            if quote not in misspelt:
                misspelt.add(quote)
                cost, reason = -rules.MISSPELT_QUOTE * unit, "The quote has a slip of spelling."
                score.items.append(Item("misspelt_quote", evidence.label, cost, 0, reason, quote))
    for quote, label in fabricated.items():
        reason = "These words are given as a quote, and no document has them."
        cost = -rules.FABRICATED_QUOTE * unit
        score.items.append(Item("fabricated_quote", label, cost, 0, reason, quote))
        score.gates.append(Gate("fabricated_quote", label, reason, quote))
    score.counts = {
        "valid_citations": valid,
        "invalid_citations": len(invalid),
        "verified_quotes": verified,
        "misspelt_quotes": len(misspelt),
        "fabricated_quotes": len(fabricated),
    }
    score.breakdown = {
        "valid_citation_count": valid,
        "invalid_citations": invalid,
        "fabricated_quotes": list(fabricated),
    }
    return score


def _check_prose(matter: Matter, label: str, *advice: str, report: str = "") -> Evidence:
    """A ``report`` describes the paper, so a bare label before a quote is an attribution too."""
    evidence = Evidence(label)
    given = (q for text in (*advice, report) for q in attributed_quotes(text, matter.documents))
    labelled = labelled_quotes(report, matter.documents) if report else []
    for quotes, unfound in ((given, evidence.unfound), (labelled, evidence.labelled)):
        for quote in dict.fromkeys(quotes):
            if _check_quote(matter, evidence, quote).verdict == "fabricated":
                unfound.append(quote)
    return evidence


def _check_quote(
    matter: Matter, evidence: Evidence, quote: str, place: Citation | None = None
) -> QuoteCheck:
    check = verify_quote(quote, matter.documents, place)
    if check.verdict == "fabricated" and (meant := respell_quote(quote, matter.documents, place)):
        evidence.misspelt.append(quote)
        return verify_quote(meant, matter.documents, place)
    return check


def _check_issue(matter: Matter, filed: FiledIssue) -> Evidence:
    evidence = _check_prose(
        matter, filed.label, filed.title, filed.recommendation, report=filed.analysis
    )
    places: dict[str, Source | None] = {}
    for text in dict.fromkeys([*filed.citations, *(c for c, _ in filed.quotes), *filed.sources]):
        try:
            places[text] = matter.derived(Context).source(text, filed.learned)
        except CitationError:
            places[text] = None
            evidence.invalid.append(("The citation leads to no section.", text))
    evidence.valid = len({str(place) for place in places.values() if place})
    # An agent that lists no sources may have put them among its citations.
    cited = (places[text] for text in filed.sources or filed.citations[1:])
    evidence.sources = [source for source in cited if source]
    for citation, text in dict.fromkeys(filed.quotes):
        place = places[citation]
        check = _check_quote(matter, evidence, text, place if isinstance(place, Citation) else None)
        if check.verdict == "fabricated":
            evidence.unfound.append(text)
        elif check.verdict == "miscited":
            evidence.invalid.append((f"The passage is real, but is not in {place}.", text))
        evidence.verified += check.verdict == "verified"
        evidence.quoted += [
            (span, len(text.split())) for span in _spans(matter, check, place, text)
        ]
    return evidence


def _spans(matter: Matter, check: QuoteCheck, place: Source | None, text: str) -> list[Span]:
    if check.document_id and check.start is not None and check.end is not None:
        return [Span(check.document_id, check.start, check.end)]
    if check.verdict != "too_short" or not isinstance(place, Citation) or not place.section:
        return []
    # A few words prove nothing by themselves, but may be the very figure in the section cited.
    id, start = place.document_id, place.section.start
    found = find_words(matter.documents[id].text_of(place.section), text.strip('"“”.…'))
    return [Span(id, start + a, start + b) for a, b in found]
