"""What a run is asked to do, and what it tells its workers."""

import hashlib
import pkgutil
import tempfile
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated

from playbook_legal.clauses.registry import topic_files_digest
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_bytes
from playbook_legal.schema import LEFT_OUT_IF_NONE, StrictModel
from playbook_legal.triage.engine import RuleSet, check_side, load_rules
from playbook_legal.triage.engine.loading import pack_files
from playbook_legal.triage.pipeline import STAGES, Stage
from playbook_legal.triage.records import StageName
from playbook_legal.versions import __version__

MAX_TIMEOUT = 86_400


@dataclass(frozen=True)
class Settings:
    side: str | None = None
    rules: tuple[Path, ...] = ()
    """A user's own packs, or folders of them."""
    workers: int | None = None
    """One for each core, if not given."""
    scheduler: str | None = None
    timeout: float = 300
    """Seconds that one stage of one contract may take."""
    save_docx: bool = False
    stages: str | None = None
    """``module:name`` of a mapping from stage names to functions that replace them."""
    playbook: Path | None = None


class Provenance(StrictModel):
    """All that decides a contract's row, other than its bytes."""

    playbook_version: str
    code_sha256: str
    rules: int
    rules_sha256: str
    packs: dict[str, str]
    side: str | None
    replaced_stages: str | None
    save_docx: bool
    topic_files: Annotated[str | None, LEFT_OUT_IF_NONE] = None
    """A digest of the files in ``PLAYBOOK_TOPICS``, which a rule's threshold may read by."""


@dataclass(frozen=True)
class Setup:
    """A worker's orders. Packs travel as bytes, for a worker on another machine."""

    provenance: Provenance
    packs: tuple[bytes, ...]
    timeout: float
    playbook: bytes | None = None
    run_id: str = field(default_factory=lambda: uuid.uuid4().hex)

    @classmethod
    def of(cls, settings: Settings) -> "Setup":
        if not 0 < settings.timeout <= MAX_TIMEOUT:
            raise PlaybookError(f"--timeout: should be above 0 and at most {MAX_TIMEOUT} seconds")
        side = None if settings.side is None else check_side(settings.side)
        load_stages(settings.stages)
        rules = load_rules(settings.rules, settings.playbook)
        side = rules.playbook.side_for(side) if rules.playbook else side
        provenance = Provenance(
            playbook_version=__version__,
            code_sha256=_code_digest(),
            rules=len(rules.rules),
            rules_sha256=rules.fingerprint,
            packs=rules.packs,
            side=side,
            replaced_stages=settings.stages,
            save_docx=settings.save_docx,
            topic_files=topic_files_digest(),
        )
        own = dict.fromkeys(file for path in settings.rules for file in pack_files(path))
        playbook = read_bytes(settings.playbook) if settings.playbook else None
        return cls(provenance, tuple(map(read_bytes, own)), settings.timeout, playbook)

    def load_rules(self) -> RuleSet:
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, f"{number}.yaml") for number in range(len(self.packs))]
            for path, pack in zip(paths, self.packs, strict=True):
                path.write_bytes(pack)
            playbook = Path(folder, "playbook.yaml")
            playbook.write_bytes(self.playbook or b"")
            rules = load_rules(paths, playbook if self.playbook else None)
        wanted = self.provenance
        if (__version__, rules.fingerprint) != (wanted.playbook_version, wanted.rules_sha256):
            raise PlaybookError(
                f"it has other built-in rules or another release ({__version__}) than this command"
            )
        return rules


def load_stages(name: str | None) -> Mapping[StageName, Stage]:
    if name is None:
        return STAGES
    try:
        replaced = dict(pkgutil.resolve_name(name))
    except Exception as error:  # importing a user's module can raise anything
        raise PlaybookError(f"--stages: cannot load a mapping from {name!r}: {error}") from None
    for stage, function in replaced.items():
        if stage not in STAGES or not callable(function):
            known = ", ".join(STAGES)
            raise PlaybookError(f"--stages: {stage!r} should be one of {known}, with a function")
    return {**STAGES, **replaced}


@cache
def _code_digest() -> str:
    """So that a run is never resumed over rows which other code made."""
    package, digest = Path(__file__).parents[2], hashlib.sha256()
    for layer in ("documents", "clauses", "changes", "triage"):
        for path in sorted((package / layer).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()
