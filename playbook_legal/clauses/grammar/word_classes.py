"""The classes of words that a pattern may name, as in ``without ..3 <consent>``.

A class holds only words that mean the same in every topic. A topic adds its own beside the name.
"""

import re
from functools import cache

from playbook_legal.errors import PlaybookError, suggestion

WORD_CLASSES = {
    "figure": "DURATION|MONEY|PERCENT",
    "must": "shall|will|must",
    "may": "may|can",
    "modal": "shall|will|must|may|can",
    "be": "is|are|be",
    "not": "not|never",
    "if": "if|where|when",
    "that": "that|this|such|those|these|said",
    "contract": "agreements?|contracts?|subscriptions?|orders?|leases?|engagement|msa|sows?",
    "pay": "pay|pays|paid|paying|payable|remit*",
    "fees": "fees?|charges?|prices?",
    "terminate": "terminat*|cancel*|rescind*",
    "expire": "expires?|ends?|lapses?|ceases?|terminates?|falls? away",
    "breach": "breach*|default*|violat*|non ?performance|non ?compliance",
    "notify": "notices?|notif*|inform(s|ed|ing)?|tell*|told|advis(e|es|ed|ing)|let* ..2 know",
    "consent": "consent*|approv*|permission|sign(s|ed)? off|signoff|PARTY 's (leave|yes)",
    "refuse": "withh*|refus*|den(y|ies|ied)|declin*|reject*|say no|turn ..2 down",
    "choose": "decides?|determines?|elects?|chooses?|selects?|prefers?|wishes",
    "waive": "waiv*|relinquish*|renounc*|forgo*|surrenders?|(gives?|given) up",
    "prevent": "prevents?|restricts?|prohibits?|precludes?|stops?|bars?|forbids?",
    "changed": (
        "amended|changed|revised|increased|raised|extended|lengthened|reduced|lowered|shortened|cut"
    ),
    "exceed": "exceed*|surpass*|(more|greater|higher) than|in excess of|above|beyond",
    "cap": "caps?|limits?|limitations?|ceilings?",
    "losses": "loss|losses|damages|claims?",
}
_NAME = re.compile(r"(?<!\\)(?<!\?P)<(\w+)>")


@cache
def spelled_out(pattern: str) -> str:
    """The pattern with the words of each class in place of its name."""
    return _NAME.sub(_words, pattern)


def _words(name: re.Match[str]) -> str:
    if name[1] not in WORD_CLASSES:
        hint = suggestion(name[1], WORD_CLASSES) or f" The classes are: {', '.join(WORD_CLASSES)}."
        raise PlaybookError(
            f"unknown word class {name[0]} in the pattern {name.string[:80]!r}.{hint}"
        )
    return f"({WORD_CLASSES[name[1]]})"
