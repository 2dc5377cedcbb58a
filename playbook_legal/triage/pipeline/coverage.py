"""How a review words whom it was for, and what it found on each core topic."""

from playbook_legal.triage.pipeline.policy import section_label, section_of
from playbook_legal.triage.pipeline.work import Work


def reviewed_for(work: Work) -> str:
    sides = work.scan.sides
    if sides.ours:
        role = f" ({sides.role})" if sides.role else ""
        return sides.ours.label + role + (f", against {sides.theirs.label}" if sides.theirs else "")
    if sides.role is None:
        return "either side"
    if sides.theirs:
        return f"the {sides.role}, against {sides.theirs.label}"
    names = " or ".join(party.names[0] for party in sides.parties) or "a party's name"
    return (
        f"the {sides.role}. The contract does not show which party that is, so one-way terms were "
        f"not read: give --side {names}"
    )


def position_rows(work: Work) -> list[tuple[str, str, str]]:
    """Each term of the playbook, how the contract stands to it, and what it says where."""
    rows = []
    for each in work.scan.positions:
        at = each.start
        where = "" if at is None else section_label(section_of(at, at + 1, work.document))
        rows.append((each.title, each.status, f"{where}: {each.has}" if each.has else ""))
    return rows


def topic_rows(work: Work) -> list[tuple[str, str, str]]:
    """Each core topic, its status, and the sections that show it."""
    rows: list[tuple[str, str, str]] = []
    for topic in work.scan.coverage:
        sections = (section_label(section_of(*place, work.document)) for place in topic.places)
        where = ", ".join(dict.fromkeys(sections))
        is_missing = topic.status == "adverse" and not where
        rows.append((topic.title, topic.status, "missing" if is_missing else where))
    return rows
