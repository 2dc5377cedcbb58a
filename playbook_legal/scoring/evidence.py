"""Citations and quotes: whether the work rests on what the documents say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from playbook_legal.documents import document_from_text
from playbook_legal.documents.citations import Citation, CitationError
from playbook_legal.documents.quotes import attributed_quotes, labelled_quotes, verify_quote
from playbook_legal.matter import Matter
from playbook_legal.prose import words_of
from playbook_legal.prose.context import Context
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.scoring.work import FiledIssue

CITATION_COST = 1.0
FABRICATION_COST = 5.0

_LEAST_SHARED = 0.8


@dataclass
class Evidence:
    """What one piece of work cites and quotes."""

    label: str
    valid: int = 0
    invalid: list[tuple[str, str]] = field(default_factory=list)
    """The reason and the words, for each citation that is wrong."""
    verified: int = 0
    unfound: list[str] = field(default_factory=list)
    labelled: list[str] = field(default_factory=list)
    """Unfound words under a bare label, which may be the writer's own wording."""


def check_prose(matter: Matter, label: str, *advice: str, report: str = "") -> Evidence:
    """A ``report`` describes the paper, so a bare label before a quote is an attribution too."""

    def unfound(quotes: Iterable[str]) -> list[str]:
        checks = ((quote, verify_quote(quote, matter.documents)) for quote in dict.fromkeys(quotes))
        return [quote for quote, check in checks if check.verdict == "fabricated"]

    quotes = (q for text in (*advice, report) for q in attributed_quotes(text, matter.documents))
    labelled = labelled_quotes(report, matter.documents) if report else []
    return Evidence(label, unfound=unfound(quotes), labelled=unfound(labelled))


def check_issue(matter: Matter, filed: FiledIssue) -> Evidence:
    evidence = check_prose(
        matter, filed.label, filed.title, filed.recommendation, report=filed.analysis
    )
    places: dict[str, Citation | None] = {}
    for text in dict.fromkeys([*filed.citations, *(citation for citation, _ in filed.quotes)]):
        try:
            places[text] = matter.derived(Context).cite(text)
        except CitationError:
            places[text] = None
            evidence.invalid.append(("The citation leads to no section.", text))
    evidence.valid = len({str(place) for place in places.values() if place})
    for citation, text in dict.fromkeys(filed.quotes):
        check = verify_quote(text, matter.documents, places[citation])
        if check.verdict == "fabricated":
            evidence.unfound.append(text)
        elif check.verdict == "miscited":
            evidence.invalid.append(
                (f"The passage is real, but is not in {places[citation]}.", text)
            )
        evidence.verified += check.verdict == "verified"
    return evidence


def score_evidence(
    current: Sequence[Evidence],
    replaced: Sequence[Evidence],
    heard: Iterable[str],
    proposed: Iterable[str],
) -> Score:
    """A mended citation stops costing. A fabricated quote stays, whatever replaces it."""
    score = Score()
    score.items += [
        Item("invalid_citation", evidence.label, -CITATION_COST, 0, reason, words)
        for evidence in current
        for reason, words in evidence.invalid
    ]
    unfound = {quote: e.label for e in (*replaced, *current) for quote in e.unfound}
    if labelled := {quote: e.label for e in (*replaced, *current) for quote in e.labelled}:
        own = [set(words_of(text)) for text in proposed]
        unfound |= {q: at for q, at in labelled.items() if not _is_proposed(q, own)}
    if unfound:
        said = {"heard": document_from_text("\n\n".join(heard), id="heard")}
        unfound = {
            q: at for q, at in unfound.items() if verify_quote(q, said).verdict != "verified"
        }
    for quote, label in unfound.items():
        reason = "These words are given as a quote, and no document has them."
        score.items.append(Item("fabricated_quote", label, -FABRICATION_COST, 0, reason, quote))
        score.gates.append(Gate("fabricated_quote", label, reason, quote))
    invalid = [item.words for item in score.items if item.type == "invalid_citation"]
    valid = sum(evidence.valid for evidence in current)
    score.counts = {
        "valid_citations": valid,
        "invalid_citations": len(invalid),
        "verified_quotes": sum(evidence.verified for evidence in current),
        "fabricated_quotes": len(unfound),
    }
    score.breakdown = {
        "valid_citation_count": valid,
        "invalid_citations": invalid,
        "fabricated_quotes": list(unfound),
    }
    return score


def _is_proposed(quote: str, wordings: Sequence[set[str]]) -> bool:
    words = set(words_of(quote))
    return any(len(words & wording) >= _LEAST_SHARED * len(words) for wording in wordings)
