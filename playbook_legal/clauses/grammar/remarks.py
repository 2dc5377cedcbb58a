"""Text that states no term: comments about a clause, heaps of keywords and lists of values."""

from collections.abc import Sequence
from itertools import pairwise

from playbook_legal.clauses.grammar.lexicon import FUNCTION_WORDS
from playbook_legal.clauses.grammar.patterns import compiled, line, occurs
from playbook_legal.clauses.grammar.stems import Stems
from playbook_legal.clauses.grammar.verbs import finite_verbs
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.tokens import Token

_LABEL = (
    "(\\[ |\\( )?((\\w+ )?(\\w+ )?('s )?(notes?|comments?|query|question|reminder|todo"
    "|memo)( (to|from|for|by|on|re) ..4 [^ ]+)? [:-]|ntd|fyi|nb|note to draft\\w*)"
)
_OPEN_POINT = (
    "\\?|tbd|tbc|●|\\[ (x|n|xx|number|amount|insert \\w+|date)? ?\\]|\\] (/ |or )?\\["
    "|delete as applicable|to be (agreed \\]|discussed|confirmed|negotiated|decided|drafted)"
    "|\\[ ((?!and )[a-z]+ ){1,4}/ ([a-z/]+ ){1,12}\\]|\\[ ..3 (prefers|wants|proposes|suggests)"
    "|(we|i) (recommend|suggest|propose|prefer|would (like|prefer|want|accept))"
)
_COMMENT = (
    f"{_OPEN_POINT}"
    "|let 's|(to|under) discuss\\w*|(language|wording|drafting) to (follow|come)"
    "|leave ..3 blank|(has|have) not (\\w+ ){0,2}discussed"
    "|open (point|issue|item)|still open|placeholder"
    "|i (think|believe|would|suggest|recommend|have not|am|wonder|do not|suspect|can not"
    "|will check)|(?<!if )(we|PARTY) (should|ought|might want)(?! (it|insure|\\w+ fail))"
    "|(ask|asks|asked|wondering|unclear|unsure) ..4 whether|query (whether|if)"
    "|(point|issue|item|question) (remains|is) open"
    "|(?<!right )(?<!discretion )to (advise|confirm|check) whether"
    "|please (advise|confirm|review|revise|check|consider|resend|clarify|see)"
    "|(clause|section|provision|draft|language|wording|this|cap|it) (should|ought to|needs to"
    "|could) (be (revised|amended|changed|negotiated|rewritten|tightened|reviewed|redrafted)|say"
    "|state|provide|require|read)|(is|are|seems?|looks?) (\\w+ )?(off market|market|unacceptable"
    "|too \\w+|aggressive|unusual|one sided)(?= $| ,| and| for)"
    "|(typically|usually|commonly|often|normally|ordinarily)|push (back|for)|pushback"
    "|(playbook|market standard|market practice)"
    "|(their|counterparty 's) (draft|paper|markup|counsel|lawyers?|proposal)"
    "|(has|have) (asked|proposed|requested|suggested) (for|that)"
    "|(clause|section|draft) (currently )?says"
)
_FIGURES = frozenset({"DURATION", "MONEY", "PERCENT"})
_CHOOSES = (
    "greater|lesser|higher|lower|earlier|later|longer|shorter|whichever|larger|smaller|respectively"
)
_SEPARATORS = (",", ";", "/")
_BETWEEN_CHOICES = frozenset({",", "/", "or", "[", "]", "within", "net", "alternatively"})
_SHORTEST_HEAP = 9
_LONGEST_COMMENT = 35  # tokens


def opens_comment(text: str) -> bool:
    """Whether a sentence starts with "Note to draft:" or its like."""
    return compiled(_LABEL).match(text) is not None and not text.startswith(" please note")


def is_comment(text: str, stems: Stems) -> bool:
    """A long sentence with "shall" or "will" is contract wording, unless it leaves a point open."""
    formal = text.count(" ") > _LONGEST_COMMENT and (" shall " in text or " will " in text)
    return occurs(_OPEN_POINT if formal else _COMMENT, text, stems)


def fold_redactions(tokens: list[Token], text: str) -> list[Token]:
    """Make "[***]" one word: it hides part of a settled term, where "[ ]" marks an open one."""
    folded: list[Token] = []
    for token in tokens:
        last = folded[-1] if folded and token.text == "]" else None
        if last and last.text == "[" and "*" in text[last.end : token.start]:
            folded[-1] = Token("redacted", last.start, token.end)
        else:
            folded.append(token)
    return folded


def is_heap(words: Sequence[str]) -> bool:
    """Whether a sentence, articles included, has too little grammar to be one."""
    cells = words.count(":")  # a table's bars are read as colons
    if cells > 3 and cells * 4 > len(words) and _FIGURES.isdisjoint(words):
        return True
    separators = sum(map(words.count, _SEPARATORS))
    plain = len(words) - separators
    if plain < _SHORTEST_HEAP:
        return False
    glue = sum(word in FUNCTION_WORDS for word in words)
    if separators > 3 and separators * 3.5 > plain and glue * 5 < plain:
        return True
    if words[0] == "PARTY" and plain < 13 and 1 in finite_verbs(words):
        return False
    return (
        glue * (12 if separators else 9) < plain
        and ":" not in words
        and not _has_figure_phrase(words)
    )


def _has_figure_phrase(words: Sequence[str]) -> bool:
    """Whether a terse line is built around a figure or two, unlike a list of subjects."""
    return 0 < sum(word in _FIGURES for word in words) < 3 and len(words) < 14 and words[-1] == "."


def is_shorthand(words: Sequence[str]) -> bool:
    """Whether words with no verb still give a term, as "Payment: net 30" does."""
    figures = sum(word in _FIGURES or word == "MULTIPLE" for word in words)
    if sum(map(words.count, _SEPARATORS)) > 3 + 2 * (":" in words):
        return False
    return 0 < figures <= 4 or ":" in words[1:-1] or "no" in words[:1]


def blur_alternatives(tokens: list[Token]) -> None:
    """Mark each figure of "24 hours, 48 hours or 72 hours" as unclear."""
    places = [at for at, token in enumerate(tokens) if token.text in _FIGURES]
    pairs = [
        (tokens[a], tokens[b])
        for a, b in pairwise(places)
        if tokens[a].text == tokens[b].text
        and tokens[a].value != tokens[b].value
        and all(t.text in _BETWEEN_CHOICES for t in tokens[a + 1 : b])
    ]
    if pairs and not compiled(_CHOOSES).search(line(tokens)):
        for first, second in pairs:
            first.value = second.value = UNCLEAR
