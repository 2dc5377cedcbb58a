"""The work of a lawyer who knows the key."""

from collections.abc import Iterator

from playbook_legal.authoring.conflicts.draft import DRAFT, INSTRUCTIONS, Term
from playbook_legal.authoring.conflicts.key import Entry, Record
from playbook_legal.authoring.conflicts.trail import Trail
from playbook_legal.episode.reading import read_page
from playbook_legal.matter import Matter

_WORDS_AROUND = 4


def reference(matter: Matter, entries: list[Entry]) -> list[Record]:
    issues = [entry for entry in entries if entry.point.is_issue]
    trail = Trail(matter) if matter.spec.briefing == "titles" else None
    places = (place for e in issues for place in (*e.deciding, e.renaming) if place)
    sources = [] if trail else [place.document for place in places]
    ids = dict.fromkeys([INSTRUCTIONS, DRAFT, *sorted(sources)])
    actions = [action for id in ids for action in _read_whole(matter, id)]
    for entry in entries:
        if trail and entry.point.is_issue:
            actions += trail.to(entry)
        if entry.secret:
            question, citation = entry.secret["examples"][0], entry.terms[0].citation
            actions.append({"type": "ask_client", "question": question, "citation": citation})
        if entry.point.is_issue:
            actions += _work_on(entry)
    summary = "\n\n".join(f"{e.title} ({e.terms[0].citation}) is open. {_gap(e)}" for e in issues)
    points = [{"issue_id": e.point.id, "status": "open"} | _figure(e) for e in issues]
    return [*actions, {"type": "submit_final", "summary": summary, "points": points}]


def _read_whole(matter: Matter, id: str) -> Iterator[Record]:
    section: str | None = ""
    while section is not None:
        yield {"type": "read_document", "document_id": id} | (
            {"section": section} if section else {}
        )
        page, _, _ = read_page(matter.documents[id], section, matter.spec.budgets.page_characters)
        section = page.get("next_section")


def _work_on(entry: Entry) -> Iterator[Record]:
    case, first = entry.point.case, entry.terms[0]
    figures = [{"paper": term.paper, "needed": term.limit} for term in entry.terms]
    yield {
        "type": "submit_issue",
        "issue_id": entry.point.id,
        "title": entry.title,
        "severity": case.variant.severity,
        "citations": [term.citation for term in entry.terms],
        "analysis": f"{entry.title}: this cannot be squared with the client's file. {_gap(entry)}",
        "recommendation": f"Change it to {first.limit}",
        "quotes": [{"citation": first.citation, "text": _around(first)}],
        "sources": entry.sources,
        "figures": [] if case.constraint.names else figures,
    }
    for term in entry.terms:
        yield {
            "type": "propose_redline",
            "issue_id": entry.point.id + ("" if term is first else "_schedule"),
            "document_id": DRAFT,
            "section": term.section,
            "edits": [{"find": term.paper, "replace": term.limit}],
            "rationale": "This is the nearest value that works.",
        }


def _gap(entry: Entry) -> str:
    return " ".join(f"The draft gives {t.paper}, and we need {t.limit}." for t in entry.terms)


def _figure(entry: Entry) -> Record:
    return {} if entry.point.case.constraint.names else {"figure": entry.terms[0].limit}


def _around(term: Term) -> str:
    before, _, after = term.text.partition(term.paper)
    before = " ".join(before.split(" ")[-_WORDS_AROUND - 1 :])
    return before + term.paper + " ".join(after.split(" ")[: _WORDS_AROUND + 1])
