"""The ten stages. Each advances the work, and returns its fields of the contract's row.

A stage that finds something wrong records a defect. Only one that raises fails the contract.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from playbook_legal import documents
from playbook_legal.clauses import forget_parses
from playbook_legal.documents.word import write_redline
from playbook_legal.documents.word.comments import without_comments
from playbook_legal.errors import PlaybookError
from playbook_legal.files import to_json
from playbook_legal.triage.engine import SEVERITIES, RuleFinding, Scan, passages
from playbook_legal.triage.pipeline.audit import cross_check, holds_only_pictures, running_heads
from playbook_legal.triage.pipeline.export import export_faults
from playbook_legal.triage.pipeline.package import audit_trail, cover_memo
from playbook_legal.triage.pipeline.policy import decide, edits_for
from playbook_legal.triage.pipeline.quality import quality_notes, quality_score
from playbook_legal.triage.pipeline.structure import structure_notes
from playbook_legal.triage.pipeline.work import Work
from playbook_legal.triage.records import StageName, defect

Facts = dict[str, Any]
Stage = Callable[[Work], Facts]


class OnlyPictures(PlaybookError):
    """Both extractors find page images and no text."""


def upload(work: Work) -> Facts:
    job = work.job
    if job.unreadable:
        raise PlaybookError(job.unreadable)
    try:
        work.extraction = found = documents.extract(job.data, name=job.name, ocr=work.ocr)
    except documents.ExtractionError as error:
        if error.kind in ("image_only", "empty") and holds_only_pictures(job.data):
            raise OnlyPictures(str(error)) from None
        raise
    return {"format": found.format, "characters": len(found.text), "warnings": found.warnings}


def analysis(work: Work) -> Facts:
    work.document = document = documents.document_from_extraction(work.extraction, id="contract")
    work.scan = scan = _scan_afresh(work)
    sentences = passages(document.text)
    quality = list(quality_notes(document.text, sentences))
    work.notes = sorted([*quality, *structure_notes(document, scan.metadata)])
    return {
        "metadata": scan.metadata,
        "risk": scan.risk,
        "chunks": scan.chunks,
        "clause_quality": quality_score(sentences, quality),
        "drafting_notes": Counter(note.kind for note in work.notes),
    }


def rule_engine(work: Work) -> Facts:
    return _counts(work.scan) | {"findings_sha256": _digest(_serialised(work.scan))}


def evidence(work: Work) -> Facts:
    text = work.extraction.text
    checks = [(each.rule_id, _is_anchored(each, text)) for each in work.scan.findings]
    checks += [(note.kind, text[note.start : note.end] == note.words) for note in work.notes]
    if loose := [name for name, anchored in checks if not anchored]:
        message = f"{len(loose)} of {len(checks)} spans differ from the text, first {loose[0]}"
        work.defects.append(defect("A0", "evidence", message))
    return {"spans_checked": len(checks), "spans_anchored": len(checks) - len(loose)}


def review(work: Work) -> Facts:
    work.decided = [decide(finding, work.document) for finding in work.scan.findings]
    return {"decisions": Counter(each.decision for each in work.decided)}


def verify(work: Work) -> Facts:
    work.second_scan = _scan_afresh(work)
    first, second = (
        Counter((each.rule_id, each.start, each.snippet) for each in scan.findings)
        for scan in (work.scan, work.second_scan)
    )
    if lost := first - second:
        rule_id, start, _ = next(iter(lost))
        message = f"{lost.total()} findings did not recur, first {rule_id} at {start}"
        work.defects.append(defect("D0", "verify", message))
    return {"verified": not lost}


def negotiation_package(work: Work) -> Facts:
    adverse = (each.finding for each in work.decided if each.decision != "noted")
    work.edits = [edit for finding in adverse for edit in edits_for(finding)]
    trail = f"{to_json(audit_trail(work), indent=2)}\n".encode()
    work.files |= {"memo.docx": cover_memo(work), "audit.json": trail}
    return {"audit_trail_sha256": _digest(trail)}


def docx_export(work: Work) -> Facts:
    redline = write_redline(work.document, work.edits, work.author, source=work.job.data)
    work.files["redline.docx"] = redline.data
    with suppress(documents.ExtractionError):  # an unsound redline is graded below
        work.files["to-send.docx"] = without_comments(redline.data)
    faults = dict.fromkeys(export_faults(work, redline))
    work.defects += [defect(grade, "docx_export", message) for grade, message in faults]
    comments = sum(bool(edit.comment) for edit in work.edits)
    return {"tracked_changes": redline.applied, "comments": comments}


def replay(work: Work) -> Facts:
    same = _serialised(work.scan) == _serialised(work.second_scan)
    if not same:
        message = "the second run's findings, counts or risk differ from the first's"
        work.defects.append(defect("D1", "replay", message))
    return {"replayed": same}


def audit(work: Work) -> Facts:
    heads = running_heads(words for _, words in work.extraction.furniture)
    text = f"{work.typed_text()}\n{heads}\n{work.extraction.left_out}"
    record, defects = cross_check(work.job.data, text)
    work.defects += defects
    return {"independent_parsing": record}


STAGES: Mapping[StageName, Stage] = {
    "upload": upload,
    "analysis": analysis,
    "rule_engine": rule_engine,
    "evidence": evidence,
    "review": review,
    "verify": verify,
    "negotiation_package": negotiation_package,
    "docx_export": docx_export,
    "replay": replay,
    "audit": audit,
}


def _scan_afresh(work: Work) -> Scan:
    forget_parses()  # the engine keeps nothing, but the clause reader under it does
    return work.rules.scan(work.extraction.text, side=work.side)


def _counts(scan: Scan) -> Facts:
    occurrences = Counter(sorted(finding.rule_id for finding in scan.findings))
    severities = Counter(finding.severity for finding in scan.findings)
    return {
        "severities": {severity: severities[severity] for severity in SEVERITIES},
        "rules_executed": scan.rules_executed,
        "rules_triggered": len(occurrences),
        "occurrences": occurrences,
        "adverse_rules": sorted({each.rule_id for each in scan.findings if each.kind != "info"}),
    }


def _is_anchored(finding: RuleFinding, text: str) -> bool:
    start, end, redline = finding.start, finding.end, finding.redline
    if redline and not start <= redline.start <= redline.end <= len(text):
        return False
    if redline and redline.start < redline.end > end:  # only new words may stand further on
        return False
    if not all(0 <= each.start <= each.end <= len(text) for each in finding.echoes):
        return False
    return 0 <= start < end <= len(text) and text[start:end] == finding.snippet


def _serialised(scan: Scan) -> bytes:
    return to_json([asdict(scan), _counts(scan)]).encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
