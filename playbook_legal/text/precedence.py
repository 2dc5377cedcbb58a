"""How wording says that it prevails. These are patterns, over words in lower case."""

WINS = "(?:prevails?|controls?|governs?|takes? (?:precedence|priority)|wins?)"
OVERRIDES = "notwithstanding|overrid(?:es?|ing)|supersed(?:es?|ing)"
"""What follows gives way, whatever it is."""
