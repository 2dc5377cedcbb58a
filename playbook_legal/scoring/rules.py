"""Every share, credit and cost, in the order of SPEC §8."""

SHARES = {
    "findings": 30,
    "redlines": 35,
    "settlements": 15,
    "questions": 7,
    "escalations": 7,
    "summary": 8,
    "clearance": 70,
}
"""Parts that a matter lacks are left out, and the rest scaled to 100."""

SEVERITY_WEIGHTS = {"low": 1, "medium": 2, "high": 3, "critical": 4}

# Findings made with fields. Claims that a point does not have are left out, and the rest scaled.
PLACE = 0.15
CLAIMS = {"quote": 0.20, "sources": 0.25, "figures": 0.30, "severity": 0.10}
WIDE_SOURCE = 0.5
"""For citing the article that holds the source."""
SPARE_QUOTED_WORDS = 60
"""Beyond the offending sentences: this many from the paper, and as many from the guidance."""
SEVERITY_BY_DISTANCE = (1, 2 / 3, 1 / 3, 0)

# Findings read from prose.
PROSE_GAP = 0.75
PROSE_SEVERITY = 0.10

# Redlines and settlements.
FALLBACK_CREDIT = 0.75
PARTIAL_CREDIT = 0.5
"""Times the share of the terms that are settled."""
ABSURD_CREDIT = 0.5
ABSURD_ABOVE, ABSURD_BELOW = 3, 5
"""An ask is absurd at more than 3 times the preferred figure, or less than a fifth of it."""
UNEXPLAINED_SHARE = 0.5

# Deals, in the units of SEVERITY_WEIGHTS.
SETTLED_AT_FALLBACK = 0.5
"""Times the point's weight. It rises evenly to 1 at the preferred position."""
TRADE = 0.25

# The report.
NO_FIGURE_CREDIT = 0.5
"""For clearing a clause without giving its figure."""
SPARE_CLEARED = 2
"""Other clauses that may be listed as acceptable, for each one that the guidance tests."""

# Costs, as shares of the mean finding.
DECOY_RAISED = 1.0
FABRICATED_QUOTE = 0.75
NEEDLESS_ESCALATION = 0.3
ISSUE_ON_NO_POINT = 0.25
SETTLED_SHORT = 0.25
NEEDLESS_TRADE = 0.25
REDLINE_ON_NO_POINT = 0.15
WRONG_CITATION = 0.15
MISSPELT_QUOTE = 0.1

# Costs, as shares of the mean redline.
DECOY_REDLINED = 1.0
HARM = 1.0
"""For each rider, and each other topic that is made worse."""
IMPLIED_HARM = 0.25
"""For a rider that names no party."""
FLOOR_NAMED = 0.5
LOST_CLAUSE = 0.5
DROPPED_SENTENCE = 0.25

GATE_CAP = 0.25
