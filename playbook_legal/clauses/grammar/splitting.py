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
    "(PARTY|it|(?!(no|neither|unless|until|when|where|<if>) )[a-z]+( [a-z]+)?(?= agrees))"
    " (\\w+ly |further |also |now |therefore )?(agrees?|acknowledges?|confirms?"
    "|covenants?|understands?|undertakes?|accepts?|is agreed"
    "|is understood)( and \\w+)?( with PARTY| to PARTY)?( that|(?= PARTY (shall|will|may) ))"
)
_EXCEPTION_WITH_CLAUSE = (
    "except(?! with | on | upon | as (?!to)| by | after )( for| in case of| as to"
    "| with respect to)?(?P<case>( [^ ;]+){1,30}?) ,"
    " (?P<link>(for|as to|to|of|in respect of) which|where|which|whose)"
)
_OPEN_PHRASE = frozenset({"whatever", "what", "anything", "after", "before"})


class Piece(NamedTuple):
    tokens: list[Token]
    contrasts: bool


class _Joint(NamedTuple):
    """A conjunction or mark, with the words from there to the next finite verb."""

    word: str
    comma: bool  # before it
    subject: Sequence[str]
    modal: bool  # whether that verb is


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
    if verb is None:
        return False
    if words[at] == "provided":
        return bool(opener(words, at, verbs)) and _is_proviso(words[at + 1 : verb], words[verb:])
    joint = _Joint(words[at], words[at - 1] == ",", words[at + 1 : verb], words[verb] in lx.MODALS)
    if _joins_phrases(joint, words[:at]):
        return False
    if lx.ADVERBS.issuperset(joint.subject):  # "…and shall notify"
        return joint.word not in (":", "-") and (joint.modal or joint.comma or not subordinate)
    if joint.subject[0] in _CONDITIONS or joint.subject[0] == ",":
        return joint.comma or joint.word != "or"
    if any(opener(words, i, verbs) not in ("", "except") for i in range(at + 1, verb)):
        clean = joint.comma and joint.word != "or" and "," not in joint.subject
        return (clean or joint.word in _CONTRASTS) and max(verbs) > verb
    if joint.word not in lx.COORDINATORS:
        return True
    one_condition = subordinate and not joint.modal and "unless" in words[:at]
    return not one_condition and _has_own_subject(joint, subordinate)


def _is_proviso(subject: Sequence[str], rest: Sequence[str]) -> bool:
    """With no modal it is a mere condition: "provided that it pays"."""
    if not subject or subject[0] not in (PARTY, "it"):
        return True
    denies = not lx.NEGATORS.isdisjoint(rest[1:2]) and rest[0] not in lx.AUXILIARIES
    binds = rest[0] in lx.MODALS | _RELEASES or (rest[0] == "is" and "to" in rest[2:4])
    return len(subject) < 4 and (binds or denies or "'s" in subject)


def _joins_phrases(joint: _Joint, before: Sequence[str]) -> bool:
    """Whether what follows only goes on with the clause so far, though it has a verb."""
    word, comma, subject, modal = joint
    if ";" in subject or (word in ("so", "though", "although") and not comma):
        return True
    if word not in lx.COORDINATORS:
        bounds = word == "but" and subject[:1] in (["within"], ["atmost"])
        lasts = word == "while" and before[-1] in ("lasts", "runs", "continues")
        return lasts or (bounds and not modal and _ends_in_relative(subject))
    if _shares_object(before[-1 - comma]) and not (comma and subject):
        return True
    # "To the extent that it arises from X or is based on Y."
    return not modal and (_ends_in_relative(subject) or (word == "or" and "extent" in before))


def _has_own_subject(joint: _Joint, subordinate: bool) -> bool:
    """Whether the words after "and" are a subject, and not one more item of a list."""
    word, comma, subject, modal = joint
    if word == "or":
        return False
    if comma:
        return "," not in subject or subject[0] in lx.PREPOSITIONS | _STARTS_SUBJECT
    if word == "nor" or "," in subject or (subordinate and (not modal or subject[0] == "all")):
        return False
    short = len(subject) <= (9 if subject[0] in _STARTS_SUBJECT else 3)
    return short and (modal or _OPEN_PHRASE.isdisjoint(subject))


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
    at = words.index("however") if "however" in words else None
    if at is None or _DEGREES.intersection(words[at + 1 : at + 2]):
        return tokens, False
    start = at - (words[at - 1 : at] == [","])
    opens = (
        words[0] in _CONDITIONS | lx.PREPOSITIONS and "," not in words[:start]
    )  # keeps its comma
    end = at + 1 + (words[at + 1 : at + 2] == [","] and not opens)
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
    if pronoun is None or compiled("it (binds|applies|runs|lasts)").match(line(said[:2])):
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
