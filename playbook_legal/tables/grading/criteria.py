"""Which criteria to grade by: the matter's, a user's own, or some of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import Field, model_validator

from playbook_legal.errors import PlaybookError
from playbook_legal.matter.table import AnswerKey, Criterion
from playbook_legal.schema import FormatVersion, StrictModel, load_yaml


class _CriteriaFile(StrictModel):
    format_version: FormatVersion = 1
    criteria: tuple[Criterion, ...] = Field(min_length=1, max_length=200)

    @model_validator(mode="before")
    @classmethod
    def _any_nesting(cls, data: Any) -> Any:
        if isinstance(data, dict) and set(data) == {"expected"}:
            return data["expected"]
        return {"criteria": data} if isinstance(data, list) else data


def choose_criteria(
    key: AnswerKey, extra: Path | None = None, only: Sequence[str] = ()
) -> list[Criterion]:
    """The key's criteria and then those of the file ``extra``, narrowed to the ids in ``only``."""
    criteria = list(key.expected.criteria)
    for criterion in load_yaml(extra, _CriteriaFile).criteria if extra else ():
        if any(criterion.id == other.id for other in criteria):
            raise PlaybookError(f"{extra}: the id {criterion.id!r} is already in use")
        criteria.append(criterion)
    ids = [criterion.id for criterion in criteria]
    if unknown := [id for id in only if id not in ids]:
        raise PlaybookError(f"there is no criterion {unknown[0]!r}. The ids are: {', '.join(ids)}")
    return [criterion for criterion in criteria if not only or criterion.id in only]
