"""Whether a cell names the right party: the one that approves, is told, or may terminate."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from playbook_legal.clauses import same_value
from playbook_legal.documents import Document
from playbook_legal.documents.caching import per_document
from playbook_legal.tables.columns import CONSENT, NOTICE
from playbook_legal.tables.grading.source import Source
from playbook_legal.tables.periods import stated_periods
from playbook_legal.text.parties import ROLE_OF_LABEL, SYNONYMS

EITHER = "either party"

_SAME_SIDE = (
    {"buyer", "purchaser", "transferee", "acquirer", "acquiror", "acquiring party", "parent"},
    {"seller", "sellers", "vendor", "transferor", "selling party", "holder"},
    *map(set, SYNONYMS.values()),
)
_BOTH = (
    r"(?:either|each|any|both) (?:of the )?(?:part(?:y|ies)|sides?)|a party|mutual(?:ly)?"
    r"(?! (?:written )?(?:agree|consent))|bilateral|either(?=\W*$|\))"
)
# The patterns read a text in which each party stands as its number in braces.
_P = r"\{(?P<party>[\d*]+)\}"
_ALONE = rf"(?:^|[(\[,:–—-]) ?(?:only )?{_P}(?:'s)?(?:[ -]only| alone)? ?(?=$|[)\];:–—,-])"
_ORGAN = r"(?:boards?|directors|bod|(?:share|stock) ?holders?)"
_APPROVAL = r"(?:consent|approval|permission|sign-?off|agreement|resolution|vote|ok)"
_OWN = r"(?:'s?|-side)? (?:(?:own|prior|written|express|full) ){0,3}"
_NO_OWNER = rf"(?!'s? (?!own|{_ORGAN})\w| (?:change|assignment|merger))"
_MAY = (
    r"(?:may|can|could|(?:is|are) (?:entitled|able|free|permitted|allowed) to"
    r"|(?:has|have|holds) (?:\w+ ){1,2}to)"
)
_END = r"(?:terminat\w+|end|cancel|withdraw|exit|walk)\b"


def _patterns(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]


_ORGAN_OF = _patterns(
    rf"{_P}{_OWN}{_ORGAN}",
    rf"{_ORGAN}(?: {_APPROVAL})? (?:of|from|at|by) {_P}{_NO_OWNER}",
    rf"{_P},? (?:acting )?(?:through|by|via) (?:\w+ of )?its {_ORGAN}",
)
_APPROVER = _patterns(
    rf"{_P}{_OWN}{_APPROVAL}",
    rf"(?:{_APPROVAL}|approved)(?: is)?(?: required| needed)? (?:of|from|by) {_P}{_NO_OWNER}",
    rf"{_P} (?:must|shall|has to|needs to|to) (?:first )?(?:consent|approve|agree|sign)",
)
_TOLD = _patterns(
    rf"(?:noti(?:ce|fication)(?: only)? to|notif(?:y|ies|ied)|informs?|tells?|gives?) {_P}",
    rf"{_P} (?:must|shall|is to|to) be (?:notified|informed|told|given)",
)
_TELLER = _patterns(
    rf"{_P} (?:must |shall |will |to )?(?:only |promptly )?(?:notif|inform|tell|gives? )",
    rf"noti(?:ce|fication)(?: only)? (?:from|by) {_P}",
)
_TERMINATOR = _patterns(
    rf"{_P}(?: alone| only)?,? {_MAY}(?! not)(?:,[^,]{{1,80}},)? (?:\w+ ){{0,2}}{_END}",
    rf"(?:{_END}|terminable|exercisable|notice|given|days|months|only|^|[(,–—])\W{{0,2}}(?:\w+ly )?"
    rf"(?:by|from|available to|at the (?:option|election) of|in favou?r of) {_P}(?!'s)",
    rf"{_P}(?:'s?)?(?: sole| unilateral)? (?:right|option|election|discretion|convenience"
    r"|terminat|notice)",
    rf"{_P} that wishes to {_END}",
    rf"{_P} (?:{_MAY} )?(?:gives?|serves?|sends?|delivers?) [^;,]{{0,50}}notice",
    rf"\b(?:right|option)\b[^;,{{]{{0,30}}(?:held by|belongs to|rests with|lies with|is) {_P}",
    rf"{_P} to \{{\d+\}}",
    rf"(?:days|months|notice) for {_P}(?!')",
    rf"(?:^|[(,:–—] ?){_P} (?:on|upon|with|by giving|gives|must give|for|without)\b",
)
_BARRED = _patterns(rf"{_P} (?:may not|can ?not|can't|has no (?:\w+ )?right to) {_END}")
_NAMED_ALONE = _patterns(_ALONE)
_SOLELY = re.compile(
    r"\b(?:only|solely|exclusively) (?:by |for )?\{"
    r"|\}(?:[ -]only| alone|'s (?:sole|exclusive) right)|\bunilateral|\bone-sided",
    re.IGNORECASE,
)
_SET_ASIDE = re.compile(
    r"(?:\b(?:not|no|nor|never|rather than|instead of)|n't)(?: (?!without|unless|until)\w+){0,3} $",
    re.IGNORECASE,
)
_DENIED = re.compile(r"\b(?:not|no|nor|without|regardless of)(?: \w+){0,3} $", re.IGNORECASE)
_EXCUSED = re.compile(r"[\w' ]{0,30}?\b(?:not (?:required|needed)|unnecessary)", re.IGNORECASE)
_ITS_OWN = re.compile(
    rf"(?<!not )\b(?:(?:its|their)(?: own)?|internal|(?:assign(?:or|ing party)|changing party)'s) "
    rf"{_ORGAN}|\b(?:of|from|by) the (?:assignor|assigning party|party undergoing)",
    re.IGNORECASE,
)
_THE_OTHER = re.compile(r"\bthe other\b|\bnon-\w+ party", re.IGNORECASE)
_OTHER_GROUND = re.compile(
    r"\b(?:mutual|closing|outside date|long.?stop|immediate|at once|forthwith|breach|cure|also)",
    re.I,
)
_QUALIFIER = re.compile(r"^([\w' ]{1,30});(?= (?:by|for|on|without) )")
"""As in "60 days; by Seller, for breach", which is one statement."""
_SHORT_NAME = re.compile(r"\([^()\"“]{0,40}[\"“]([A-Z][\w&' -]{1,30})[\"”]\s?\)")
_NO_PARTY = re.compile(r"agreement|contract|date|term|part(?:y|ies)|product|service|act\b", re.I)
_OPENING = 2_000
_CONVENIENCE = "for convenience"
_GROUNDS = {
    _CONVENIENCE: re.compile(r"convenience|without cause|(?:any|no) reason|\bat will", re.I),
    "for breach": re.compile(r"breach|default|(?:for|with) cause|violat|fail", re.I),
    "on a change of control": re.compile(r"change (?:of|in) control|control event|\bcoc\b", re.I),
}


@dataclass(frozen=True)
class _Cast:
    """The parties of one agreement, each under every name that it may be given."""

    roles: list[str]
    numbers: dict[str, int]

    def marked(self, text: str) -> str:
        names = "|".join(map(re.escape, sorted(self.numbers, key=len, reverse=True)))
        text = re.sub("[{}]", "", " ".join(text.replace("’", "'").split()))
        text = re.sub(
            rf"(?i)\b(?:the )?(?:({names or '(?!)'})|{_BOTH})(?!\w)",
            lambda m: f"{{{self.numbers.get(m[1].lower(), 0) if m[1] else '*'}}}",
            text,
        )
        text = re.sub(r"(\{\d+\}) \(?\1\)?", r"\1", text)
        return re.sub(r"(?i)(?:either |both )?\{\d+\} ?(?:or|and|/|&) ?\{\d+\}", "{*}", text)

    def found(self, patterns: list[re.Pattern[str]], marked: str) -> set[str]:
        return {
            EITHER if found["party"] == "*" else self.roles[int(found["party"])]
            for pattern in patterns
            for found in pattern.finditer(marked)
            if not _SET_ASIDE.search(marked, max(0, found.start() - 40), found.start())
            and not _EXCUSED.match(marked, found.end())
        }


def wrong_party(said: str, source: Source) -> str | None:
    """How a cell's words misplace the clause's right, if they name a party and do."""
    check = {CONSENT: _consent_faults, NOTICE: _notice_faults}.get(source.column.reader or "")
    return next(check(said, source, _cast(source)), None) if check else None


@per_document
def _labels(document: Document) -> dict[str, str]:
    """For a key that lists no parties: the usual labels, and the names given in the opening."""
    usual = (label.title() for label in (*ROLE_OF_LABEL, "company", "parent"))
    used = [label for label in usual if label in document.text or label.upper() in document.text]
    given = _SHORT_NAME.findall(document.text, 0, _OPENING)
    names = [" ".join(name.split()) for name in given if not _NO_PARTY.search(name)]
    return {name.title(): name for name in (*used, *names)}


def _cast(source: Source) -> _Cast:
    parties = source.row.parties or _labels(source.document)
    numbers: dict[str, int] = {}
    first_words = [name.split()[0].rstrip(",") for name in parties.values()]
    for at, (role, name) in enumerate(parties.items()):
        for side in _SAME_SIDE:
            if role.lower() in side:
                numbers = dict.fromkeys(side, at) | numbers
        if first_words.count(first_words[at]) == 1 and len(first_words[at]) > 3:
            words = name.lower().split()
            numbers |= {" ".join(words[:n]).rstrip(","): at for n in range(1, len(words) + 1)}
        numbers |= {name.lower(): at, role.lower(): at}
    return _Cast(list(parties), numbers)


def _names_the_approver(cell: str, owners: set[str], cast: _Cast) -> bool:
    """Then "its board" is that party's."""
    named = any(f"{{{at}}}" in cell for at, role in enumerate(cast.roles) if role in owners)
    return named or bool(re.search(r"(?i)counterparty|other (?:party|side)|consent.*\bits\b", cell))


def _consent_faults(said: str, source: Source, cast: _Cast) -> Iterator[str]:
    cell, key = cast.marked(said), cast.marked(source.cell.value or "")
    clause = f"{cast.marked(source.cell.quote or source.clause)}; {key}"
    organs, approvers = cast.found(_ORGAN_OF, clause), cast.found(_APPROVER, clause)
    if owners := organs or (approvers if re.search(rf"(?i)\bits {_ORGAN}", clause) else set()):
        named = cast.found(_ORGAN_OF, cell) or cast.found(_NAMED_ALONE, cell)
        for party in sorted(named - owners):
            yield f"asks for the approval of {party}'s board or owners, not {min(owners)}'s"
        if _ITS_OWN.search(cell) and not _names_the_approver(cell, owners, cast):
            yield f"asks for a party's own approval, not {min(owners)}'s"
    if (approvers := approvers | organs) and not _THE_OTHER.search(clause):
        named = cast.found(_APPROVER + _ORGAN_OF, cell) or cast.found(_NAMED_ALONE, cell)
        for party in sorted(named - approvers):
            yield f"asks for the consent of {party}, not {min(approvers)}"
    if len(told := cast.found(_TOLD, clause)) == 1 and EITHER not in told and not organs:
        tellers = cast.found(_TELLER, cell) - cast.found(_TELLER, clause)
        if cast.found(_TOLD, cell) - told or tellers & told:
            yield f"has the notice go the wrong way; it is owed to {min(told)}"


def _gives_the_period(statement: str, source: Source) -> bool:
    keyed = stated_periods(source.cell.answer)[:1]
    return any(same_value(a, b) for a in stated_periods(statement) for b in keyed)


def _grounds(text: str) -> set[str]:
    return {
        ground
        for ground, pattern in _GROUNDS.items()
        for found in pattern.finditer(text)
        if not _DENIED.search(text, max(0, found.start() - 40), found.start())
    }


def _notice_faults(said: str, source: Source, cast: _Cast) -> Iterator[str]:
    clause = cast.marked(source.cell.quote or source.clause)
    holders = cast.found(_TERMINATOR + _NAMED_ALONE, cast.marked(source.cell.value or ""))
    holders = holders or cast.found(_TERMINATOR, clause)
    if re.search(rf"(?i)\b(?:the other|non-\w+)(?: party)? {_MAY} {_END}", clause):
        holders.add(EITHER)
    shared = EITHER in holders
    grounds = _grounds(source.cell.quote or source.clause) | _grounds(source.cell.value or "")
    for statement in re.split(r";|(?<=[a-z)]{4})\. ", _QUALIFIER.sub(r"\1,", cast.marked(said))):
        if _OTHER_GROUND.search(statement) and not _gives_the_period(statement, source):
            continue  # The agreement may well end in other ways too.
        for ground in sorted(_grounds(statement) - grounds):
            # A clause that gives no ground is one for convenience.
            if grounds or ground != _CONVENIENCE:
                yield f"says that it is {ground}, and the clause does not"
        named = cast.found(_TERMINATOR + _NAMED_ALONE, statement)
        barred = cast.found(_BARRED, statement)
        if shared and (barred or (named - {EITHER} and _SOLELY.search(statement))):
            yield f"gives the right to one party, but {EITHER} may terminate"
        misplaced = named - holders or (barred | cast.found(_TOLD, statement)) & holders
        if misplaced and not shared and len(holders) == 1:
            yield f"has the wrong party terminate; the right is {min(holders)}'s"
