"""Stages that go wrong when a file's name tells them to: ``raise-verify.txt``."""

import os
import random
import re
import signal
from dataclasses import replace
from pathlib import Path

from playbook_legal.triage.pipeline import STAGES


def _faulty(name, stage):
    def run(work):
        fault, _, where = Path(work.job.name).stem.partition("-")
        if where == name:
            if fault == "raise":
                raise RuntimeError(f"planted in {name}")
            if fault == "die":
                os.kill(os.getpid(), signal.SIGKILL)
            if fault == "hang":
                re.match("(a+)+$", "a" * 99 + "b")  # no signal or thread can interrupt this
            if fault == "print":
                print("a stage may print", flush=True)
        return stage(work)

    return run


class _Unsteady:
    """Rules whose first finding has a random reason."""

    def __init__(self, rules):
        self._rules, self.packs, self.playbook = rules, rules.packs, rules.playbook

    def scan(self, text, side):
        scan = self._rules.scan(text, side=side)
        first, *rest = scan.findings
        chance = replace(first, reason=f"{first.reason} {random.SystemRandom().random()}")
        return replace(scan, findings=(chance, *rest))


def _unsteady_upload(work):
    work.rules = _Unsteady(work.rules)
    return STAGES["upload"](work)


BY_NAME = {name: _faulty(name, stage) for name, stage in STAGES.items()}
UNSTEADY = {"upload": _unsteady_upload}
