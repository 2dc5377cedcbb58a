"""The audit as a table."""

from playbook_legal.bench.audit import ROWS, Audit

_GROUPS = ("reference", "blind", "blind in a room", "script", "worse", "same", "second solution")


def audit_table(audit: Audit) -> str:
    order = {name: index for index, name in enumerate(ROWS)}
    checks = sorted(
        audit.checks.values(),
        key=lambda c: (_GROUPS.index(c.name.partition(":")[0]), order.get(c.name, 0)),
    )
    rows = [["check", "rule", "matters", "plays", "lowest", "mean", "highest", "verdict"]]
    for check in checks:
        scores = check.scores.values()
        figures = (f"{figure:.3f}" for figure in (min(scores), check.mean, max(scores)))
        verdict = "HOLE" if check.holes else "ok"
        rows.append([check.name, check.rule, str(len(scores)), str(check.plays), *figures, verdict])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    lines += [f"hole: {check.name}: {hole}" for check in checks for hole in check.holes]
    return "\n".join([*lines, *(f"note: {note}" for note in audit.notes)])
