"""The original Playbook's matters and traces. Unknown keys are kept, to be reported."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field

from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_json, read_text
from playbook_legal.matter.rubric import Severity
from playbook_legal.matter.spec import Identifier
from playbook_legal.schema import MAX_YAML_BYTES, validate

File = TypeVar("File", bound="Loose")


class Loose(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    def leftovers(self) -> Iterator[str]:
        """The names of the keys, at any depth, that have no field here."""
        yield from (key for key in self.model_extra or () if key != "canary")
        for name in type(self).model_fields:
            value = getattr(self, name)
            inner = value.values() if isinstance(value, dict) else value
            for part in inner if isinstance(value, dict | list) else [value]:
                if isinstance(part, Loose):
                    yield from (f"{name}.{key}" for key in part.leftovers())


class OldDocument(Loose):
    id: Identifier
    path: str
    title: str | None = None


class Constraints(Loose):
    maximum_steps: int = 30
    maximum_client_questions: int = 5
    maximum_escalations: int = 2
    maximum_negotiation_rounds: int = 8


class OldProvenance(Loose):
    synthetic: bool = True
    confidential_source_material_used: bool = False
    notice: str = ""


class OldMatter(Loose):
    matter_id: Identifier
    title: str
    practice_area: str
    role: str
    assignment: str
    documents: list[OldDocument]
    constraints: Constraints = Constraints()
    public_facts: dict[str, Any] = {}
    provenance: OldProvenance = OldProvenance()


class OldRequest(Loose):
    id: Identifier
    concepts: list[str] = []
    aliases: list[list[str]] = []
    critical_if_missed: bool = False


class OldGate(Loose):
    pattern: str
    negation_guard: bool = False
    negation_scope: str = "span"
    require_context: str | None = None
    exclude_context: str | None = None


class OldIssue(Loose):
    id: Identifier
    anchor: str
    severity: Severity
    required_citations: list[str] = []
    required_concepts: list[str] = []
    redline_concepts: list[str] = []
    settlement_concepts: list[str] = []
    critical_failure_patterns: list[str | OldGate] = []
    redline_critical_failure_patterns: list[str | OldGate] = []
    settlement_critical_failure_patterns: list[str | OldGate] = []


class FinalSubmission(Loose):
    required_issue_ids: list[str] = []
    required_concepts: list[str] = []


class OldRubric(Loose):
    issues: list[OldIssue] = []
    questions: list[OldRequest] = []
    escalations: list[OldRequest] = []
    final_submission: FinalSubmission = FinalSubmission()


class OldFacts(Loose):
    client_answers: dict[str, str] = {}
    escalation_answers: dict[str, str] = {}


class OldCounter(Loose):
    message: str = "Here is our wording."
    text: str
    trap: bool = False


class OldPosition(Loose):
    resist_rounds: int = Field(0, ge=0)
    accept_concepts: list[list[str]] = []
    counters: list[OldCounter] = []
    reject_message: str = "We cannot move further on this clause."


class OldCounterparty(Loose):
    positions: dict[str, OldPosition] = {}


class OldEvent(Loose):
    action: dict[str, Any]


class OldResult(Loose):
    normalized_score: float = Field(ge=0, le=1)
    truncated: bool = False


class OldTrace(Loose):
    matter: Identifier
    seed: int | None = Field(None, ge=0)
    events: list[OldEvent]
    result: OldResult


def load_old_trace(path: Path) -> OldTrace:
    data = read_json(path)
    if not isinstance(data, dict) or "events" not in data:
        raise PlaybookError(f"{path}: not a trace: it has no events")
    if "fingerprint" in data:
        raise PlaybookError(f"{path}: already one of our traces, which playbook eval scores again")
    return validate(OldTrace, data, path)


def load_old(path: Path, model: type[File]) -> File:
    """Read as the original reads it: with YAML's own types, anchors and aliases."""
    try:
        data = yaml.safe_load(read_text(path, MAX_YAML_BYTES))
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise PlaybookError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    return validate(model, _without_nulls(data or {}, path, [1_000_000]), path)


def _without_nulls(value: Any, path: Path, allowance: list[int], depth: int = 0) -> Any:
    allowance[0] -= 1
    if allowance[0] < 0 or depth > 40:
        raise PlaybookError(f"{path}: its aliases expand too far")
    if isinstance(value, dict):
        kept = ((str(key), inner) for key, inner in value.items() if inner is not None)
        return {key: _without_nulls(inner, path, allowance, depth + 1) for key, inner in kept}
    if isinstance(value, list):
        return [_without_nulls(inner, path, allowance, depth + 1) for inner in value]
    return value
