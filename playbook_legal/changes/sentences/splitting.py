"""A sentence cut into clauses, each with one main verb."""

from collections.abc import Iterator, Sequence

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.tokens import FIGURE, PARTY, Token
from playbook_legal.changes.sentences.verbs import OBJECT_STARTS, is_adverb, main_verb

_BREAKS = frozenset({";", ":", "—", "provided"})
_OPENERS = lx.COORDINATORS | {"which", ",", "provided"}
_DEPENDENT = lx.SUBORDINATORS | {"after", "before"}
_STRONG = frozenset("shall will must may can".split())
_LONGEST_ASIDE = 60
_LONGEST_SUBJECT = 25


def without_brackets(tokens: Sequence[Token]) -> tuple[list[Token], list[list[Token]]]:
    """The sentence without its numbering, and the bracketed remarks taken out of it."""
    kept: list[Token] = []
    remarks: list[list[Token]] = []
    depth = 0
    for token in tokens:
        if token.word == "(":
            depth += 1
            remarks += [[]] * (depth == 1)
        elif token.word == ")":
            depth = max(0, depth - 1)
        elif depth and len(remarks[-1]) < _LONGEST_ASIDE:
            remarks[-1].append(token)
        elif token.word != '"' and (kept or not _is_number(token)):
            kept.append(token)
    return kept, [remark for remark in remarks if len(remark) > 2]


def _is_number(token: Token) -> bool:
    return token.word in ("—", ",") or token.word == FIGURE


def split_clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each clause keeps the word that joins it to the one before."""
    start, verb, dependent = 0, main_verb(tokens, 0, _next_break(tokens, 0)), False
    for at, token in enumerate(tokens):
        if at == start:
            continue
        is_past_verb = verb is not None and at > verb
        if token.word == ":" and is_past_verb and dependent:
            break  # the items of a list of conditions
        if _is_break(tokens, at, start, verb) or (
            verb is not None and is_past_verb and _is_joint(tokens, at, verb, dependent)
        ):
            yield list(tokens[start:at])
            start, dependent = at, False
            verb = _verb_after(tokens, at)
        elif is_past_verb and token.word in _DEPENDENT:
            dependent = True
    yield list(tokens[start:])


def _next_break(tokens: Sequence[Token], at: int) -> int:
    last = min(len(tokens), at + 120)
    return next((i for i in range(at + 1, last) if _is_mark(tokens, i)), last)


def _is_mark(tokens: Sequence[Token], at: int) -> bool:
    """Unlike the "provided" of "services provided by"."""
    token = tokens[at]
    is_participle = token.word == "provided" and token.end - token.start == len(token.word)
    return token.word in _BREAKS and not (is_participle and tokens[at - 1].word not in (",", ";"))


def _verb_after(tokens: Sequence[Token], joint: int) -> int | None:
    start = joint + 1
    while start < min(len(tokens), joint + 4) and tokens[start].word in _OPENERS:
        start += 1
    return main_verb(tokens, start, _next_break(tokens, start))


def _is_break(tokens: Sequence[Token], at: int, start: int, verb: int | None) -> bool:
    if not _is_mark(tokens, at) or all(t.word in _OPENERS | _BREAKS for t in tokens[start:at][:4]):
        return False
    if verb is None:
        return not (at - start == 1 and tokens[start].word == PARTY)
    following = tokens[at + 1].word if at + 1 < len(tokens) else ""
    is_terse = tokens[at].word == ";" and following in ("no", PARTY)
    return tokens[at].word == "provided" or is_terse or _verb_after(tokens, at) is not None


def _is_joint(tokens: Sequence[Token], at: int, verb: int, dependent: bool) -> bool:
    word, paused = tokens[at].word, tokens[at - 1].word == ","
    if word not in lx.COORDINATORS and not (paused and word in ("which", "while", "although")):
        return False
    if word in ("however", "then", "so", "yet") and not (paused and at > verb + 3):
        return False
    ahead = at + 1
    while ahead < min(len(tokens) - 1, at + 4) and is_adverb(tokens[ahead].word):
        ahead += 1
    if ahead >= len(tokens) - 1 or at - verb < 3:
        return False
    first = tokens[ahead]
    if word == "which" and not (first.finite or first.word in OBJECT_STARTS | lx.PRONOUNS):
        return False  # an item of a list: "what happened, which records were lost"
    if first.finite:
        return not dependent or first.word in _STRONG or paused or first.stem in lx.GIVING_UP
    if first.stem in lx.VERBS and tokens[ahead + 1].word in OBJECT_STARTS and not first.capital:
        is_bare = not first.word.endswith(("ing", "ed")) and word == "and"
        is_bare &= not tokens[verb].word.endswith("s")  # only a modal governs a bare verb
        return is_bare and at - verb > 5 and (not dependent or first.stem in lx.COSTLY)
    own = _verb_after(tokens, at)
    if own is None or own - at > _LONGEST_SUBJECT:
        return False
    is_sure = tokens[own].word in _STRONG
    if paused or word == "but":
        return word != "or" or is_sure
    is_plain = not any(t.word in lx.COORDINATORS or t.word == "," for t in tokens[ahead:own])
    names_party = first.word in lx.PRONOUNS or first.word == PARTY
    return is_plain and (
        not dependent or is_sure or (names_party and tokens[own].stem in lx.COSTLY)
    )
