"""Right answers pass in whatever ordinary words they are given."""

import pytest

from playbook_legal.clauses import find_quantities
from playbook_legal.tables.control import read_control

ABSENT = [
    "n/a", "NA", "N.A.", "**N/A**", "[N/A]", "Not applicable", "None", "None found", "Not found",
    "Not present", "Not specified", "Absent", "Silent", "No such clause", "No provision",
    "Not addressed in the agreement", "The agreement is silent on this.", "N/A (no clause)",
    "N/A – not in this agreement", "No clause found", "Clause not present", "Nil", "(none)",
    "The agreement does not contain this clause", "There is no such provision", "— (not stated)",
    "Nothing on this point", "[NOT FOUND]", "Does not apply", "not_applicable",
    "Agreement has none", "No mention", "Inapplicable",
]  # fmt: skip
ERRORS = [
    "EXTRACTION ERROR", "[Extraction error: scanned PDF]", "Unreadable", "[UNREADABLE]", "ERROR",
    "Could not be read", "Extraction failed", "⚠️ File corrupt", "Unable to extract (image-only)",
    "N/A – file unreadable", "Illegible scan; needs manual review", "Couldn't open the file",
    "Not readable", "No text layer", "[OCR FAILED]", "Text could not be extracted",
    "Unknown (document damaged)", "Document failed to parse", "extraction_error",
    "Could not be determined (pages missing)", "Text unavailable", "[FAILED]",
]  # fmt: skip
CONSENTS = {
    "Board consent": [
        "Board approval required", "Approval of the seller's board of directors", "Yes – board",
        "The directors must approve first", "Written consent, by board resolution",
        "Consent required; only the board may give it", "Yes (board of directors)",
        "Cannot proceed without the board's sign-off", "Counterparty consent [FLAG: board only]",
        "No consent for affiliates, but a change of control needs board approval",
        "Not permitted unless the Seller's directors agree", "Board consent (not merely officers)",
        "Prior written consent, effective only if given by resolution of the board",
    ],
    "Counterparty consent": [
        "Prior written consent", "Seller's written consent required", "Yes",
        "Other party must agree",
        "Written approval of the other side", "Consent (no board resolution needed)",
        "No assignment without written consent", "Consent, not to be unreasonably withheld",
        "Written consent of the counterparty; board approval not required", "Required, in writing",
        "Prohibited without the seller's permission", "Seller consent (officer, not board)",
        "Needs the other party's OK in writing", "Ordinary (non-board) consent",
    ],
    "Shareholder consent": [
        "Stockholder approval", "Approval of the seller's shareholders", "Yes: shareholder vote",
        "Shareholders must approve (not the board)", "Approval in general meeting",
        "Owners' vote: the stockholders have to agree", "Consent of shareholders required",
    ],
    "Notice only": [
        "Notification only", "No consent; written notice required",
        "Must notify, no approval needed",
        "Consent not required, but the seller must be informed", "None (notice only)",
        "No consent requirement – notice after the event", "Notice, not consent",
        "Permitted without consent on written notice", "No consent but notice", "No – notice only",
        "Notice required but no consent", "Written notice in lieu of consent",
    ],
    "No consent required": [
        "None", "None required", "Not required", "No", "Freely assignable", "Consent: not required",
        "No consent or notice needed", "May assign without consent", "No approval necessary",
        "Neither consent nor notice is required", "No consent requirement", "Unrestricted",
        "Consent is not needed", "Expressly not required",
    ],
}  # fmt: skip
PERIODS = [
    "sixty days", "sixty (60) days' prior written notice", "60-day notice", "60 calendar days",
    "Two months", "At least 60 days", "60d", "Notice: 60 days", "Not less than 60 days’ notice",
    "The Holder, on 60 days' written notice", "60 days (not a cure period)",
    "60 days, no cause needed", "60 days from delivery of notice", "No fewer than 60 days",
]  # fmt: skip
WITH_CURE = [
    "{notice} (after a {cure} cure period)", "{cure} to cure, then {notice}' notice",
    "{notice} notice; cure period: {cure}", "{notice} for uncured breach (cure {cure})",
    "{notice}' notice if a breach is not remedied within {cure}", "Cure {cure} + notice {notice}",
    "{notice}, not the {cure} allowed for cure",
]  # fmt: skip
LIMBS = [
    {"voting": ">{}% voting power", "merger": "merger", "assets": "asset sale",
     "board": "board turnover", "liquidation": "liquidation", "exception": "(with carve-outs)"},
    {"voting": "someone acquires more than {} percent of the buyer's shares",
     "merger": "the buyer merges with another company",
     "assets": "it sells all or nearly all of its business",
     "board": "most of its directors are replaced", "liquidation": "it is wound up",
     "exception": "except for certain excluded transactions"},
    {"voting": "Acquisition of over {}% of the votes", "merger": "a consolidation or merger",
     "assets": "disposal of substantially all assets",
     "board": "a change in the majority of the board", "liquidation": "dissolution",
     "exception": "other than exempt deals"},
]  # fmt: skip
FLAGS = [
    "{value} [conflict: {why}] {cite}", "{value} {cite} ⚠️ Differs from the standard: {why}",
    "[NON-STANDARD] {value} {cite}", "{value} (deviates from the deal standard) {cite}",
    "**CONFLICT** – {value} {cite}", "{value} {cite}<br>Flag: {why}", "{value} {cite} [FLAG]",
    "CONFLICT: {why}. {value} {cite}", "{value} — materially different ({why}) {cite}",
    "{value} {cite}. Does not match the standard definition.", "⚠ {value} {cite}",
    "{value} (CONFLICT - {why}) {cite}", "{value} [DIFFERS: {why}] {cite}",
    "{value} {cite} Departs from the standard: {why}", "{value} [REVIEW: {why}] {cite}",
]  # fmt: skip
UNFLAGGED = [
    "{value} (matches the standard) {cite}", "{value} {cite} No conflict.", "Standard {cite}",
    "{value} [no material difference] {cite}", "Same as the standard definition {cite}",
    "{value} {cite} — consistent with the deal standard", "{value} (does not differ) {cite}",
    "{value} (wording differs, same substance) {cite}",
]  # fmt: skip
CITATIONS = [
    "{value} [{id} §{section}]", "{value} — {id}, Section {section}", "{value}; {id} § {section}",
    "{value} (Section {section} of {id})", "{value}<br>Source: {file}, cl. {section}",
    "{value} ({title}, Sec. {section})", "{id} §{section}: {value}", "{value} {id} §{section}",
    "{value} (§{section}, {id})", "{value} ([{id} §{section}](documents/{file}))",
    "{value} (see `{id}` s. {section})", "{value} ({id} {section})", "{value} ({id} §{outer})",
    "{value} (clause {section} of the {title})", "{value} ({spaced} §{section})",
    "{value} (documents/{file} §{section})", "{value} [{id}#{section}]",
    "{value} (§{section})", "{value} (See Section {section})", "{value} [{section}]",
    "{value} — cl. {section}", "{value} (Section {section} of this Agreement)",
]  # fmt: skip


def assert_all_right(sheet):
    assert sheet.failures() == {}
    assert sheet.grade().cell_accuracy == 1


@pytest.mark.parametrize(("status", "markers"), [("absent", ABSENT), ("unreadable", ERRORS)])
def test_markers(sheet, status, markers):
    places = [(row, at) for at in (1, 2, 3) for row, _ in sheet.cells(at, status=status)]
    for start in range(0, len(markers), len(places)):
        for (row, at), marker in zip(places, markers[start:], strict=False):
            row[at] = marker
        assert_all_right(sheet)


@pytest.mark.parametrize(("value", "words"), [(v, w) for v in CONSENTS for w in CONSENTS[v]])
def test_consents(sheet, value, words):
    row, source = sheet.first(2, value=value)
    row[2] = f"{words} {sheet.cite(source)}"
    assert_all_right(sheet)


@pytest.mark.parametrize("words", PERIODS)
def test_periods(sheet, words):
    row, source = sheet.first(3, value="60 days")
    row[3] = f"{words} {sheet.cite(source)}"
    assert_all_right(sheet)


@pytest.mark.parametrize("words", WITH_CURE)
def test_a_cure_period_may_stand_beside_the_notice(sheet, words):
    for row, source in sheet.cells(3, quote=lambda quote: "breach" in (quote or "")):
        notice = source.cell.value
        cure = next(q.value for q in find_quantities(source.cell.quote) if q.value != notice)
        row[3] = f"{words.format(notice=notice, cure=cure)} {sheet.cite(source)}"
    assert_all_right(sheet)


@pytest.mark.parametrize("form", ["{quote}", "“{quote}”", '{value}: "{quote}"'])
def test_the_clause_itself_is_an_answer(sheet, form):
    for at in (2, 3):
        for row, source in sheet.cells(at):
            row[at] = f"{form.format(**source.cell.model_dump())} {sheet.cite(source)}"
    assert_all_right(sheet)


def summary(source, limbs):
    control = read_control(source.cell.quote)
    parts = [words.format(control.threshold) for n, words in limbs.items() if n in control.triggers]
    return f"{', '.join(parts[:-1])} or {parts[-1]} {limbs['exception'] * control.has_exception}"


@pytest.mark.parametrize("limbs", [None, *LIMBS])
@pytest.mark.parametrize("shift", range(len(FLAGS))[::5])
def test_definitions_and_their_flags(sheet, limbs, shift):
    for wanted, forms in ((bool, FLAGS), (None, UNFLAGGED)):
        for at, (row, source) in enumerate(sheet.cells(1, conflict=wanted), start=shift):
            value = summary(source, limbs) if limbs else source.cell.quote
            form = forms[at % len(forms)]
            row[1] = form.format(value=value, why=source.cell.conflict, cite=sheet.cite(source))
    assert_all_right(sheet)


@pytest.mark.parametrize("form", CITATIONS)
def test_citations(sheet, matter, form):
    files = {entry.id: entry.path.rpartition("/")[2] for entry in matter.spec.documents}
    for at in (1, 2, 3):
        for row, source in sheet.cells(at):
            document, section = source.document, source.cell.section
            row[at] = form.format(
                value=row[at].removesuffix(f" {sheet.cite(source)}"),
                id=document.id,
                spaced=document.id.replace("_", " ").title(),
                file=files[document.id],
                title=document.title,
                section=section,
                outer=section.partition("(")[0],
            )
    assert_all_right(sheet)


def test_a_page_is_a_citation_where_there_are_pages(sheet):
    paged = [(r, s) for r, s in sheet.cells(3) if s.document.page_starts]
    for row, source in paged:
        row[3] = f"{source.cell.value} ({row[0]}, p. {source.document.page_at(source.span[0])})"
    assert_all_right(sheet)
    row[3] = f"{source.cell.value} ({row[0]}, p. 1)"
    assert list(sheet.failures()) == ["C-003"]


def test_an_absence_may_be_explained(sheet):
    reasons = [
        "N/A (only a cure period; termination is immediate)",
        "No notice period: termination takes effect at once ({} §8.1)",
        "None – immediate termination only",
        "Immediate termination; no notice period",
    ]
    for (row, _), reason in zip(sheet.cells(3, status="absent"), reasons, strict=False):
        row[3] = reason.format(row[0])
    sheet.first(1, status="absent")[0][1] = "Term used but not defined"
    assert_all_right(sheet)
