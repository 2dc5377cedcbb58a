"""A sentence split into its main clauses."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.lists import list_items
from playbook_legal.clauses.grammar.parties import PARTY
from playbook_legal.clauses.grammar.patterns import compiled, extent, line
from playbook_legal.clauses.grammar.verbs import finite_verbs, opener
from playbook_legal.text.tokens import Token

_LONGEST = 220  # tokens in a statement; the bound keeps every step linear
_LONGEST_SUBJECT = 40
_CONTRASTS = frozenset({"but", "provided", "though", "although"})
_PARALLELS = frozenset({":", "-", "while", "whereas", "so"})
_JOINTS = _CONTRASTS | _PARALLELS | lx.COORDINATORS | {";"}
_CONDITIONS = frozenset({"if", "where", "when", "once", "unless"})
_LEADING = _CONDITIONS | {"although", "which", "that", "who"}
_EDGES = frozenset({",", ";", ":", "-", "!", "and", "but"})
_STARTS_SUBJECT = (
    lx.DETERMINERS | lx.PRONOUNS | {PARTY, "neither", "nothing", "there", "never", "then", "none"}
)
_NEED_NO_OBJECT = frozenset("ends expires terminates lapses applies renews ceases over".split())
_RELEASES = frozenset({"waives", "releases", "relinquishes", "renounces", "disclaims"})
_BEFORE_SUBJECT = lx.ADVERBS | lx.NEGATORS | {",", "that"}
_SPEAKS = frozenset("agree agrees acknowledge acknowledges confirms understands accepts".split())
_AND_OTHERS = "(shall|will|must|may) not , (and|nor) (shall|will|must|may) ..24 (to|not) ,"
_GAPPED = "(?P<verb>(is|are|shall be|will be) (limited|capped)) ..16 and PARTY 's(?= (to|at) )"
_DEGREES = frozenset("small large minor caused arising described many much long".split())
_FRAME = (
    "(PARTY|it) (\\w+ly |further |also |now |therefore )?(agrees?|acknowledges?|confirms?"
    "|covenants?|understands?|undertakes?|accepts?|is agreed"
    "|is understood)( and \\w+)?( with PARTY| to PARTY)?( that|(?= PARTY (shall|will|may) ))"
)
_EXCEPTION_WITH_CLAUSE = (
    "except(?! with | on | upon | as (?!to)| by | after )( for| in case of| as to"
    "| with respect to)?(?P<case>( [^ ;]+){1,30}?) ,"
    " (?P<link>(for|as to|to|of|in respect of) which|where|which|whose)"
)


class Piece(NamedTuple):
    tokens: list[Token]
    contrasts: bool


def split(tokens: list[Token]) -> Iterator[Piece]:
    for item in list_items(tokens):
        for start in range(0, len(item), _LONGEST):
            yield from _main_clauses(
                _free_exception(_fill_gap(_without_others(item[start : start + _LONGEST])))
            )


def _without_others(tokens: list[Token]) -> list[Token]:
    """Read "shall not, and shall cause its vendors not to, use" as "shall not use"."""
    text = line(tokens)
    found = compiled(_AND_OTHERS).search(text) if " not , " in text else None
    if found is None:
        return tokens
    first, end = extent(found)
    return tokens[: first + 2] + tokens[end:]


def _fill_gap(tokens: list[Token]) -> list[Token]:
    """Read "A's liability is limited to X, and B's to Y" as "…, and B's is limited to Y"."""
    text = line(tokens)
    found = compiled(_GAPPED).search(text) if " 's to " in text or " 's at " in text else None
    if found is None:
        return tokens
    first, end = extent(found)
    verb = tokens[first : first + len(found["verb"].split())]
    gap = tokens[end - 1]
    return [*tokens[:end], *(Token(t.text, gap.start, gap.end) for t in verb), *tokens[end:]]


def _free_exception(tokens: list[Token]) -> list[Token]:
    """Rewrite "…, except for fraud, for which X" as "…; however for fraud, X"."""
    if not any(token.text == "except" for token in tokens):
        return tokens
    found = compiled(_EXCEPTION_WITH_CLAUSE).search(line(tokens))
    if found is None:
        return tokens
    first, end = extent(found)
    main = [token.text for token in tokens[:first]]
    if not finite_verbs(main) or main.count("(") > main.count(")"):
        return tokens
    comma = end - len(found["link"].split()) - 1
    case = tokens[comma - len(found["case"].split()) : comma]
    lead = [";", "however"] if found["link"] == "which" else [";", "however", "for"]
    pause = [] if found["link"] == "which" else [tokens[comma]]
    marks = [Token(word, tokens[first].start, tokens[first].end) for word in lead]
    return [*tokens[:first], *marks, *case, *pause, *tokens[end:]]


def _main_clauses(tokens: list[Token]) -> Iterator[Piece]:
    words = [token.text for token in tokens]
    verbs = frozenset(finite_verbs(words))
    start, depth, contrasts = 0, 0, False
    seen = 0  # finite verbs since the start, less one for each subordinate clause that leads
    subordinate = False
    for at, word in enumerate(words):
        if word in "()":
            depth = max(0, depth + (1 if word == "(" else -1))
        if depth:
            continue
        if at in verbs:
            seen += 1
        elif word == "that" and at - start < 8 and words[at - 1] in _SPEAKS:
            seen = 0  # "Customer agrees that its inputs and outputs will…"
        elif word == "except" and seen > 0 and words[at + 1 : at + 3] == [PARTY, "may"]:
            yield from _piece(tokens[start:at], contrasts, opens=not start)
            start, seen, subordinate, contrasts = at + 1, 0, False, True
        elif word == ";" or (
            word in _JOINTS and seen > 0 and _breaks(words, at, verbs, subordinate)
        ):
            yield from _piece(tokens[start:at], contrasts, opens=not start)
            contrasts = contrasts or word in _CONTRASTS
            start, seen, subordinate = at + (word != "nor"), 0, False
        elif word in lx.OPENERS and (kind := opener(words, at, verbs)):
            subordinate = subordinate or (seen > 0 and kind != "except")
            if seen <= 0 and word in _LEADING:
                comma = words.index(",", at) if "," in words[at:] else len(words)
                seen -= not verbs.isdisjoint(range(at, comma))
    yield from _piece(tokens[start:], contrasts, opens=not start)


def _breaks(words: Sequence[str], at: int, verbs: Set[int], subordinate: bool) -> bool:
    """Whether a new main clause starts after this conjunction or mark."""
    verb = next((i for i in range(at + 1, at + _LONGEST_SUBJECT) if i in verbs), None)
    if verb is None or (
        words[at] == "provided" and words[at + 1] in ("it", PARTY) and verb > at + 4
    ):
        return False
    word, between = words[at], words[at + 1 : verb]
    modal, after_comma = words[verb] in lx.MODALS, words[at - 1] == ","
    if word == "provided":  # with no modal it is a mere condition: "provided that it pays"
        proviso = modal or between[:1] not in ([PARTY], ["it"]) or "'s" in between
        proviso = proviso or (words[verb] == "is" and "to" in words[verb + 2 : verb + 4])
        return bool(opener(words, at, verbs)) and (
            proviso
            or words[verb] in _RELEASES
            or (
                bool(lx.NEGATORS.intersection(words[verb + 1 : verb + 2]))
                and words[verb] not in lx.AUXILIARIES
            )
        )
    if word == "while" and words[at - 1] in ("lasts", "runs", "continues"):
        return False
    if ";" in between or (word in ("so", "though", "although") and not after_comma):
        return False
    if (
        word in lx.COORDINATORS
        and _shares_object(words[at - 1 - after_comma])
        and not (after_comma and len(between) > 0)
        and between[:1] != ["then"]
    ):
        return False
    if word == "or" and not modal and "extent" in words[:at]:
        return False  # "to the extent that it arises from X or is based on Y"
    bounds = word == "but" and between[:1] in (["within"], ["atmost"])
    if not modal and (bounds or word in lx.COORDINATORS) and _ends_in_relative(between):
        return False
    if all(other in lx.ADVERBS for other in between):
        return word not in (":", "-") and (modal or after_comma or not subordinate)
    if between[0] in _CONDITIONS or between[0] == ",":
        return after_comma or (word != "or" and words[at - 1] not in ("whether", "if"))
    if any(opener(words, i, verbs) not in ("", "except") for i in range(at + 1, verb)):
        clean = word in _CONTRASTS or (after_comma and word != "or" and "," not in between)
        return clean and any(i > verb for i in verbs)
    if word in _CONTRASTS or word in _PARALLELS:
        return True
    if word == "or" or (subordinate and not modal and "unless" in words[:at]):
        return False
    if after_comma:
        return "," not in between or between[0] in lx.PREPOSITIONS | _STARTS_SUBJECT
    if word == "nor" or "," in between or (subordinate and (not modal or between[0] == "all")):
        return False
    if not modal and not {"whatever", "what", "anything", "after", "before"}.isdisjoint(between):
        return False
    return len(between) <= (9 if between[0] in _STARTS_SUBJECT else 3)


def _ends_in_relative(words: Sequence[str]) -> bool:
    """As in "and the logos you send us", or "and within 72 hours after it learns"."""
    return len(words) > 1 and words[-1] in (PARTY, "it") and words[-2] not in _BEFORE_SUBJECT


def _shares_object(last: str) -> bool:
    """Whether the clause so far waits for its object, as in "vests in and remains with"."""
    return (last in lx.PREPOSITIONS or last in lx.PRESENT_TENSE) and last not in _NEED_NO_OBJECT


def _piece(tokens: list[Token], contrasts: bool, *, opens: bool) -> Iterator[Piece]:
    kept, however = _without_however(tokens)
    first, end = 0, len(kept)
    # "Provided that it pays, Customer may…" is a condition, and not a proviso.
    provided = opens and bool(kept) and kept[0].text == "provided"
    condition = provided and len(finite_verbs([token.text for token in kept])) > 1
    while first < end and not condition and kept[first].text in _EDGES | {"provided"}:
        however = however or kept[first].text in _CONTRASTS
        first += 1
    while end > first and kept[end - 1].text in _EDGES:
        end -= 1
    if kept := _without_frame(_spell_out_duty(kept[first:end])):
        yield Piece(kept, contrasts or however)


def _without_however(tokens: list[Token]) -> tuple[list[Token], bool]:
    words = [token.text for token in tokens]
    if "however" not in words:
        return tokens, False
    at = words.index("however")
    if _DEGREES.intersection(words[at + 1 : at + 2]):
        return tokens, False
    start = at - (words[at - 1 : at] == [","])
    ends_opening = words[0] in _CONDITIONS or words[0] in lx.PREPOSITIONS  # it needs its comma
    end = (
        at
        + 1
        + (words[at + 1 : at + 2] == [","] and not (ends_opening and "," not in words[:start]))
    )
    return tokens[:start] + tokens[end:], True


def _without_frame(tokens: list[Token]) -> list[Token]:
    """Read "Provider agrees that it will…" as "Provider will…"."""
    if not any(token.text in ("that", "who", "which", "agrees") for token in tokens[:9]):
        return tokens
    text = line(tokens)
    if cleft := compiled("it is PARTY( alone)? (that|who|which)").match(text):
        return tokens[2 : extent(cleft)[1] - 1] + tokens[extent(cleft)[1] :]
    frame = compiled(_FRAME).match(text)
    if frame is None:
        return tokens
    said = tokens[extent(frame)[1] :]
    pronoun = next((at for at, t in enumerate(said[:14]) if t.text in ("it", "he", "she")), None)
    if (
        pronoun is None
        or (pronoun == 0 and said[1:2] and said[1].text in ("binds", "applies", "runs", "lasts"))
        or any(token.text in lx.MODALS for token in said[: max(0, pronoun - 1)])
    ):
        return said
    return [*said[:pronoun], tokens[0], *said[pronoun + 1 :]]


def _spell_out_duty(tokens: list[Token]) -> list[Token]:
    """Read a term sheet's "Vendor to defend" as "Vendor shall defend"."""
    words = [token.text for token in tokens]
    at = words.index(":") + 1 if ":" in words[:12] and words[:2] != [PARTY, "to"] else 0
    to = at + 1 + (words[at + 1 : at + 2] == ["not"])
    if words[at : at + 1] != [PARTY] or words[to : to + 1] != ["to"]:
        return tokens
    if not (lx.MODALS | lx.AUXILIARIES).isdisjoint(words[: to + 6]):
        return tokens
    shall = Token("shall", tokens[to].start, tokens[to].end)
    return [*tokens[: at + 1], shall, *tokens[at + 1 : to], *tokens[to + 1 :]]
