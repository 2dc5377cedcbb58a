"""Whether a statement speaks of every claim, or of one kind only.

"The cap does not apply to any claim" removes the cap. "The cap does not apply to the Henderson
claim" leaves it standing. The kinds of claim are endless, so the general words are listed instead.
"""

from itertools import takewhile

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.grammar.lexicon import FUNCTION_WORDS, MODALS

__all__ = ["is_former", "is_narrowed"]

_OPENS_SCOPE = (
    "(appl(y|ies)|applicable|extends?) (to|in|where|if|when)"
    "|(liability|liable|claims?|loss|losses|damages?|indemnity|indemnification|obligations?)"
    "( PARTY| to PARTY)? (for|under|arising|resulting|relating|related|caused|based|from"
    "|in respect|with respect|in connection)|(?<=^ )(for|in (case|respect|event) of|as to)"
)
_GENERAL = (
    "(any|all|every|each|either|both|such|its|their|his|her|our|your|this|other|whatever"
    "|whatsoever|PARTY|OTHER|'s|s|claims?|loss|losses|damages?|liability|liabilities|direct"
    "|breach*|inaccurac*|representations?|warrant*|general|agreement|contract|appointment"
    "|engagement|services?|perform*|obligations?|indemn*|kind|nature|type|size|amounts?|arising"
    "|resulting|relating|related|caused?|causes|respect|connection|out|hereunder|herein|made"
    "|brought|suffer*|incur*|everything|anything|case|event|matters?|acts?|omissions?|terms"
    "|what|how|much|full|first|dollar|one|part|whole|entire|sum|total|aggregate|MONEY|there|them)"
)
_FORMERLY = (
    "(formerly|previously|originally|used to|(changed|converted) from|earlier agreed|said)"
    "( (?!now |is |to (tipping|deductible))\\S+){0,5}"
)
_ENDS_SCOPE = MODALS | {
    *(",", "(", ")", ":", "is", "are", "does", "do", "has", "have", "remains", "may", "that"),
    *("regardless", "without", "whether", "including", "however", "and", "until", "unless"),
    *("beginning", "starting", "with", "applies", "exceed", "exceeds", "above", "only", "no"),
}


def is_narrowed(statement: Statement) -> bool:
    """Whether the statement confines itself to claims with some particular source."""
    general = {hit.text for hit in statement.find_all(_GENERAL)} | FUNCTION_WORDS
    return any(
        not set(takewhile(_in_scope, statement.words[opener.end :])) <= general
        for opener in statement.find_all(_OPENS_SCOPE)
        if opener.part not in ("except", "aside")
    )


def is_former(hit: Hit) -> bool:
    """Whether these words tell what used to apply, in a statement that goes on to what does now."""
    return bool(hit.preceded_by(_FORMERLY)) and bool(hit.followed_by("..12 (now|to|instead|is)"))


def _in_scope(word: str) -> bool:
    return word not in _ENDS_SCOPE
