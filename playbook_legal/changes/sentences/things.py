"""What a clause does for the client when its subject is a thing and not a party."""

from collections.abc import Sequence

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.setting import Setting, head_words, noun_of, owner_of
from playbook_legal.changes.sentences.tokens import FIGURE, MONEY, OWNER, PARTY, Side, Token
from playbook_legal.changes.sentences.verbs import PRONOUNS, is_participle
from playbook_legal.prose import stem
from playbook_legal.prose.words import FUNCTION_WORDS

_BILLED = frozenset("billed charged invoiced chargeable".split())
_CONDITIONS = frozenset("onlyif solongas until unless".split())
_PREVENTING = frozenset(map(stem, "prevent prohibit restrict preclude bar".split()))
_WRONGFUL = frozenset("without purported attempted violation contrary".split())
_RAISING = frozenset(map(stem, "enlarge increase raise expand".split()))
_ASSENT = frozenset(
    map(stem, "agreement made given granted approved satisfied met conform".split())
)
_GIVEN = lx.CHOICES | lx.BURDENS | {"accept", "waiver", "releas"}
_NEAR = 5


def by_party(clause: Clause) -> int | None:
    """The sign, where the predicate names the party that gains or loses."""
    head = clause.head
    if head is None:
        return None
    polarity = -1 if clause.negated else 1
    rest = [token for token in clause.rest if token.word not in lx.ARTICLES]
    noun = noun_of(clause.subject)
    is_burden = noun is not None and noun.stem in lx.BURDENS | lx.COSTS
    if head.word == OWNER and head.side:
        is_burden = is_burden or any(token.stem in lx.BURDENS for token in rest[:2])
        return head.side.value * polarity * (-1 if is_burden else 1)
    if not clause.copular and rest and rest[0].word == PARTY and rest[0].side:
        polarity *= -1 if _is_conditional(clause) else 1
        return rest[0].side.value * polarity * _done_to_party(head, rest[1:])
    for link, party in zip([head, *rest[:_NEAR]], rest[: _NEAR + 1], strict=False):
        if party.word == PARTY and party.side and party.side.value:
            gain = _done_through(link.word, clause, head, is_burden)
            if gain:
                return party.side.value * polarity * gain
    return None


def _done_to_party(verb: Token, rest: Sequence[Token]) -> int:
    if verb.stem in lx.FREEING:
        return 1
    if verb.stem in lx.OBLIGING or verb.stem in lx.CUTTING:
        return -1
    noun = noun_of(rest)
    is_burden = (noun and noun.stem in lx.BURDENS) or (rest and rest[0].word in lx.BOUND)
    is_denied = bool(rest) and rest[0].word == "no"
    return (-1 if is_burden else 1) * (-1 if is_denied else 1)


def _done_through(link: str, clause: Clause, head: Token, is_burden: bool) -> int:
    """What is done to the party that follows a preposition."""
    direction = direction_of(clause) or 1
    if link == "by":
        if head.stem in lx.TAKING | lx.DECIDING or head.stem == "retain":
            return 1
        if clause.mode == "may":
            return 1
        is_duty = clause.mode == "shall" and direction > 0 and head.stem not in lx.UPHOLDING
        if head.word in lx.OWED or head.stem in lx.PAYING:
            return -1
        return (1 if clause.negated else -1) * is_duty  # a ban binds as a duty does
    if link == "against" or (link in ("from", "of") and head.word in lx.IN_FORCE):
        return -direction
    if link in ("on", "upon"):
        noun = noun_of(clause.rest)
        return 1 if noun and noun.stem in lx.BENEFITS else -1
    if link in ("to", "in", "with"):
        if head.word in _BILLED or head.stem in ("appli", "attach"):
            return -1
        if head.stem in lx.PASSING:
            return -1 if is_burden else 1
        is_sent = head.stem in lx.SAYING or clause.mode == "may" or link != "to"
        return 0 if is_sent else direction
    return 0


def direction_of(clause: Clause) -> int:
    """1 if the predicate, affirmed, upholds or enlarges what it is said of; -1 if it cuts it."""
    head = clause.head
    if head is None:
        return 1 if clause.negated else 0
    is_said_of_subject = clause.copular or head.stem in lx.PASSING | {"ha", "have", "take", "step"}
    near = (
        [head, *head_words(clause.rest)[: 3 if clause.copular else 2]] if is_said_of_subject else []
    )
    if near[1:] and near[1].word in PRONOUNS:
        near = [head]
    if head.stem in lx.DEEMING:
        near = clause.rest[:_NEAR]
    is_phrasal = not clause.copular or is_participle(head.word)
    if any(token.word in lx.PARTICLES - {"back"} for token in [head, *clause.rest[:is_phrasal]]):
        return 0 if _cites(clause.rest) else -1
    for token in near:
        is_cut = token.stem in lx.CUTTING and token.word.endswith(("ed", "wn"))
        if token.word in lx.IDLE or is_cut:
            return -1
        if token.word in lx.IN_FORCE:
            return 1
    is_verb = is_phrasal or head.word.endswith(("wn", "held", "offset"))
    if is_verb and head.stem in lx.CUTTING:
        return -1
    return int(is_verb and (head.stem in lx.UPHOLDING or head.stem in lx.DEEMING))


def _cites_any(words: Sequence[Token]) -> bool:
    return any(_cites(words[at : at + 2]) for at in range(len(words)))


def _cites(words: Sequence[Token]) -> bool:
    """As in "outside Section 9.1", which puts the clause above that section."""
    return len(words) > 1 and words[0].stem in lx.PROVISIONS and words[1].word == FIGURE


def by_sole(clause: Clause, setting: Setting) -> int | None:
    """The sign of "Buyer's sole remedy" or "Seller's entire liability"."""
    tokens = clause.tokens
    for at, token in enumerate(tokens[:-2]):
        if token.word == OWNER and token.side and tokens[at + 1].word in _SOLE:
            nouns = {word.stem for word in tokens[at + 2 : at + 6]}
            if nouns & _RECOURSE or nouns & _EXPOSURE:
                is_remedy = bool(nouns & _RECOURSE)
                return token.side.value * (-1 if is_remedy != clause.negated else 1)
    for at, token in enumerate(tokens[:-1]):
        if token.word in _SOLE and tokens[at + 1].word in ("remedy", "recourse"):
            return setting.burden * (1 if clause.negated else -1)
    return None


_SOLE = frozenset("sole only exclusive entire".split())
_RECOURSE = frozenset(map(stem, "remedy recourse right compensation".split()))
_EXPOSURE = frozenset(map(stem, "liability obligation duty".split()))


def by_ceiling(clause: Clause, setting: Setting) -> int | None:
    """The sign, where a cap is used up, raised or lowered."""
    if clause.head is None:
        return None
    polarity = -1 if clause.negated else 1
    said = {token.stem for token in (clause.head, *clause.rest[:1])}
    after = clause.rest[1:] if clause.rest[:1] and clause.rest[0].word in _TOWARD else clause.rest
    uses_up = clause.head.stem in lx.USING_UP or (
        clause.head.stem == "count" and after != clause.rest
    )
    if uses_up and not clause.copular and setting.names_ceiling(after):
        return -polarity * setting.burden
    if not setting.names_ceiling(clause.subject) or owner_of(clause.subject):
        return None
    if said & (lx.USING_UP | lx.LOWERING | {"includ"}):
        return -polarity * setting.burden
    return polarity * setting.burden if said & lx.RAISING else None


_TOWARD = ("toward", "towards", "against")


def _value(side: Side | None) -> int:
    return side.value if side else 0


def by_owner(clause: Clause, setting: Setting) -> int | None:
    """The sign, where the thing that is upheld or cut is said to be one party's."""
    direction = _net_direction(clause)
    if not clause.copular and owner_of(clause.rest) and clause.rest[0].word not in lx.PREPOSITIONS:
        polarity = -1 if clause.negated else 1
        if clause.head and head_words(clause.rest)[-1].stem in lx.PEOPLE:
            return polarity * _value(owner_of(clause.rest)) * _done_to_party(clause.head, ())
        if (
            (noun := noun_of(clause.subject))
            and noun.stem in lx.RELIEFS
            and direction_of(clause) > 0
        ):
            direction = -direction  # what a cap covers, it cuts
        is_given = any(token.stem in _GIVEN for token in head_words(clause.rest))
        if is_given and clause.head and clause.head.stem in lx.DEEMING:
            return -polarity * _value(owner_of(clause.rest))
        return (direction or polarity) * (setting.worth(clause.rest) or 0)
    if any(token.word in ("against", "from") for token in clause.rest[:1]):
        return None
    if not (owner := owner_of(clause.subject)) or _acts_on_object(clause):
        return None
    noun = noun_of(clause.subject)
    if noun and noun.stem in _EXPOSURE | _RECOURSE and not direction and not clause.negated:
        # To say what a right or a duty comes to is to say that it comes to no more.
        is_stated = clause.has({MONEY}) or (clause.has({"is"}) and clause.mode == "shall")
        direction = -is_stated
    if clause.head and clause.head.word in lx.BOUND - {"required", "subjectto"}:
        return owner.value * (1 if clause.negated else -1)
    if clause.mode == "may" and clause.copular and not noun_of(clause.subject):
        return 0
    return direction * (setting.worth(clause.subject) or 0) or None


def by_setting(clause: Clause, setting: Setting) -> int:
    """The sign, from what the section's own burden makes of the things that the clause names."""
    head, polarity = clause.head, -1 if clause.negated else 1
    direction = _net_direction(clause)
    noun = noun_of(clause.subject)
    if head is None:
        return -(setting.worth(clause.subject) or 0) if clause.negated and noun else 0
    if head.stem in _PREVENTING and clause.negated and not noun_of(clause.rest):
        return -setting.burden
    if _acts_on_object(clause):
        return _on_object(clause, setting, direction or polarity)
    if noun and noun.stem in lx.PROVISIONS:
        return _on_provision(clause, head, direction, setting)
    if not noun and any(token.stem in lx.PERIODS for token in head_words(clause.subject)[-1:]):
        if direction < 0 and any(token.word in lx.IDLE for token in (head, *clause.rest[:2])):
            return -1
        if head.stem in lx.PAUSING:
            return polarity * setting.period
        return setting.period if head.stem in lx.STARTING and clause.negated else 0
    if head.stem == "count" and clause.rest[:1] and clause.rest[0].word in _TOWARD:
        return polarity * setting.burden
    if _cites_any(clause.subject) and any(token.word == "to" for token in clause.rest[:2]):
        return 0
    if direction_of(clause) < 0 and clause.rest and clause.rest[0].word in ("against", "from"):
        if noun_of(clause.rest[1:]) and head.stem not in ("exclud", "exempt"):
            return direction * (setting.worth(clause.rest[1:]) or 0)
    worth = setting.worth(clause.subject)
    if any(token.word in _WRONGFUL for token in clause.subject) and not noun:
        worth = -setting.burden
    elif head.stem in ("refund", "repai") and clause.copular:
        worth = -setting.price
    elif head.word in lx.OWED and (noun is None or noun.stem in lx.COSTS):
        worth = setting.payment
    elif clause.negated and noun and noun.stem in ("licens", "sublicens"):
        return 0
    if clause.mode in ("may", "need") and not (noun and direction):
        is_claim = noun is not None and noun.stem in lx.BENEFITS
        frees = polarity if clause.mode == "may" else -polarity
        if any(token.stem in lx.RELIEFS for token in clause.subject[:6]) and clause.mode == "need":
            return -polarity * setting.burden
        is_ban = frees < 0 and not is_claim and not clause.has(_CONDITIONS)
        is_stranger = not clause.copular and clause.subject[:1] and clause.subject[0].word == "a"
        if is_ban or is_stranger:
            return 0
        return setting.burden * (frees if is_claim else -frees)
    if head.word == "paid" and not clause.negated and noun and noun.stem in setting.terms:
        return 0
    if noun and noun.stem in lx.BENEFITS and clause.mode == "shall" and clause.has({"within"}):
        return 0 if clause.negated else -(worth or 0)  # a right is given a deadline
    if not direction and clause.copular:
        return _as_predicate(clause, head, setting, worth) * polarity
    if head.stem in lx.DEEMING and abs(direction) == abs(polarity) == direction * polarity:
        complement = _complement(clause.rest)
        named = setting.worth(complement if complement else clause.subject)
        if named is None and any(token.stem in _ASSENT for token in complement[:2]):
            named = -setting.burden if not noun or noun.stem not in lx.PRICES else worth
        return polarity * (setting.burden if named is None else named)
    if head.stem in lx.OBLIGING and not direction:
        direction = -polarity if worth is not None or not clause.negated else 0
    if noun and noun.stem in lx.RELIEFS and head.stem in _RAISING:
        return 0
    return direction * (setting.burden if worth is None else worth)


def _net_direction(clause: Clause) -> int:
    direction = direction_of(clause) * (-1 if clause.negated else 1)
    is_only = any(
        token.word in ("only", "solely") for token in clause.rest[:2] + clause.subject[:1]
    )
    return -1 if direction >= 0 and (_is_conditional(clause) or is_only) else direction


def _is_conditional(clause: Clause) -> bool:
    return any(limit[0].word in ("onlyif", "solongas") for limit in clause.limits)


def _acts_on_object(clause: Clause) -> bool:
    if clause.copular or not clause.rest or clause.rest[0].word in lx.PREPOSITIONS:
        return False
    if clause.head and clause.head.stem in (
        "appli",
        "surviv",
        "bind",
        "exce",
        "includ",
        "cover",
        "reach",
        "exclud",
        "mean",
    ):
        return False
    is_idle = clause.rest[0].word == "the" and not direction_of(clause)
    return noun_of(clause.rest) is not None and not is_idle


def _on_object(clause: Clause, setting: Setting, direction: int) -> int:
    noun = noun_of(clause.rest)
    if noun and noun.stem in lx.RELIEFS and direction_of(clause) < 0:
        return 0  # to use a cap up is not to lift it
    if noun and noun.stem in lx.RELIEFS and clause.head and clause.head.stem in _RAISING:
        direction = -direction
    if clause.head and clause.head.stem in lx.OBLIGING:
        return -direction * (setting.worth(clause.subject) or 0)
    return direction * (setting.worth(clause.rest) or 0)


def _on_provision(clause: Clause, head: Token, direction: int, setting: Setting) -> int:
    """A provision that the client wrote is its own to lose, whomever it binds."""
    if direction >= 0:
        return 0
    scoped = any(token.word == "to" for token in clause.rest[:2]) or (
        not clause.copular and head.stem != "appli" and bool(clause.rest)
    )
    is_brief = clause.has({"only", "after", "until", "first", "once"})
    if not scoped or is_brief or head.stem in lx.ENDING or head.word in ("has", "have"):
        return -1
    is_this = any(token.word in lx.POINTERS for token in clause.subject[:3])
    return -setting.burden if is_this else 0


def _complement(rest: Sequence[Token]) -> list[Token]:
    return [token for token in rest[:8] if token.word not in ("as", "to", "be")]


def _as_predicate(clause: Clause, head: Token, setting: Setting, worth: int | None) -> int:
    """As in "Consulting is not a violation" and "Fines are not Losses"."""
    named = [head, *clause.rest]
    if (found := setting.worth(named)) is not None and not head.word.endswith("ed"):
        return found
    is_act = is_participle(head.word)
    is_term = (t.capital or t.stem in setting.terms for t in head_words(named) if _is_name(t))
    if not is_act and any(is_term):
        return setting.burden
    if is_act and noun_of(clause.subject) and clause.negated:
        return worth or 0
    if head.word in _BILLED:
        return setting.price
    is_restated = (
        head_words(clause.subject)[-1:] and head_words(clause.subject)[-1].stem in setting.terms
    )
    return -1 if is_restated and not is_act and not clause.negated and _is_wordy(clause) else 0


def _is_name(token: Token) -> bool:
    return token.word.islower() and token.word not in FUNCTION_WORDS


def _is_wordy(clause: Clause) -> bool:
    """Whether it gives a term of the section a new sense, and not just its figure."""
    if clause.has(lx.NEGATORS):
        return False
    is_figure = (
        clause.head is not None and not _is_name(clause.head) and clause.head.word != "whatever"
    )
    return clause.mode == "is" and not is_figure and len(clause.tokens) > 9


def holder(tokens: Sequence[Token]) -> Side | None:
    """The party to whose choice the words leave a matter: "if Seller so decides"."""
    for at, token in enumerate(tokens):
        if token.side in (None, Side.BOTH):
            continue
        before = [word.word for word in tokens[max(0, at - 3) : at] if word.word != "the"]
        after = tokens[at + 1 : at + _NEAR]
        link = "whatever" if "whatever" in before else before[-1] if before else ""
        if token.word == OWNER and link in ("in", "at", "to", "on", "subjectto", "with", "upon"):
            if any(word.stem in lx.CHOICES for word in after):
                return token.side
        elif link in _CHOOSING and _decides(after):
            return token.side
        elif link in ("by", "of") and at > 1 and _is_choice(tokens[max(0, at - 5) : at]):
            return token.side
    return None


_CHOOSING = _CONDITIONS | frozenset(
    "if where when whenever once as totheextent provided that which whatever".split()
)


def _decides(words: Sequence[Token]) -> bool:
    if any(token.word in lx.NEGATORS for token in words):
        return False
    return any(token.stem in lx.DECIDING and not token.capital for token in words)


def _is_choice(words: Sequence[Token]) -> bool:
    if any(token.word in lx.NEGATORS or token.word == "without" for token in words):
        return False
    return any(token.stem in lx.CHOICES - {"agreement"} for token in words)
