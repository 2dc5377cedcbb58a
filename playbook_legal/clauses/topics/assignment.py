"""What the provider owes the customer on its merger, sale or change of control."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.sides import NO, YES

_CORPORATE_DEAL = (
    "merge[sdr]?s?(?! (\\w+ ){0,2}(prior|previous|earlier|herein|clause)| (in|into) this)|merging"
    "|chang* (of|in) ..2 (control|ownership)"
    "|(control|ownership) ..4 (changes|passes|pass)|changes? (its )?(hands|owners?|control)"
    "|new (owners?|ownership)|change in (its|PARTY 's) control|(its|PARTY 's) acquisition"
    "|acquiring PERCENT|acquired|acquirer|acquires ..8 (stock|shares|equity|control|PARTY)"
    "|(sale|sell*|sold|disposal|dispos*|acquisition"
    "|buys?)( (of|all|or|substantially|its|PARTY|'s|any|more|than|half|one|most|majority|PERCENT"
    "|whole|part|voting|outstanding|share|transfer|other|disposition|material|portion|controlling"
    "|entire|relevant|related|that|this)){0,10} (assets|business|shares|stock|equity|capital"
    "|company|itself)|(PARTY|it|merge or|merged or|acquired or|business)( may| can| shall"
    "| will)?( not)? (be|is|are|being|gets?) (sold|bought)|taken over"
    "|takes? (over PARTY|PARTY over)|takeover"
    "|amalgamat*|(sale|acquisition|purchase) of PARTY(?! data| 's (data|goods|products))"
    "|PARTY 's (sale|acquisition)|buys? PARTY|PERCENT ..6 (stock|equity|shares|voting)"
    "|voting (stock|shares|securities|power|rights|interests)"
    "|(majority|controlling) (stake|interest)|business combination|m and a|buyout"
)
_DEAL = (
    f"{_CORPORATE_DEAL}|acqui*|successor|consolidat*|reorganiz*|transaction|buyer of|purchaser of"
    "|control of PARTY|sale|(?<!or )deal|transfer* ..8 (assets|business|shares|stock|equity)"
)
_ASSIGN = (
    "assign|assigns|assigned|assigning|assignment|assignable|novat*"
    "|(transfer*|hand*) ..4 (agreement|contract|terms)|transfer ..3 (rights|obligations)"
)
_CONSENT = (
    "consent*|approv*|permission|(?<!otherwise )agreed"
    "|(?<!duly )authoriz*(?! (signator*|representatives?|officers?))"
    "|agrees?(?! to (be|give|notify)| in writing to (be|assume)| that)|signs? off|signed off"
    "|(written|prior|PARTY 's) agreement|resolution|resolve*|vot(e|es|ed)|veto|asking|ask"
    "|(?<!to )say so|(no|any|nor) say|consulting|ratif*|block"
    "|stop(?= (deal|it|sale|merger))"
)
_BOARD = "board|directors|trustees|governors|governing body|regents"
_UNTOLD = "unreported|unannounced|conceal*|hide|keep ..2 (secret|from PARTY)"
_NOTICE = (
    "notice|notif*|inform|informs|informed|informing|tell*|told|advis(e|es|ed|ing)"
    "|let* PARTY know|communicate[ds]?|report(ed)?|announc*|email|write to|disclose|word|alert"
    f"|{_UNTOLD}"
)
_ANOTHER_MATTER = (
    "subcontract*|receivables|affiliates?|subprocessors?|sublet*|sublease|premises|deliverables"
    "|inventions?|title|ip|budget*|press|publicity|personnel|staff|prices?|fees?|relocat*"
    "|change orders?|amend*|expenses|address"
)
_OWES = (
    "need|needs|needed|requir*|necessary|obligation|obliged|owe*|entitled|right|subject|may not"
    "|duty|no|get|have|waives?"
)
_ORDER = ("board_consent", "consent", "notice")
_ASIDES = (
    "stop|affiliates?|subcontract*|competitors?|assum*|bound|terminat*|withh*|liable|responsible"
    "|binding (on|upon)"
)
_ASSIGNS_PEOPLE = (
    "assigns? ..2 (engineers?|staff|personnel|managers?|employees|team|resources|consultants?)"
)
_UNRESTRICTED = "freely|without restriction|any (person|thirdparty)|anyone|unrestricted|no action"
_EXEMPTS = (
    "not (apply to|restrict|limit|be deemed|constitute)|(is|are) not (assignment|restricted)"
    "|(requires?|needs?) neither(?= $)"
    "|exempt*"
)
_NOTHING_MORE = (
    "only|simply|merely|sole|all that|suffic*|alone|enough|one obligation|just|satisf(y|ies)"
)
_OWN_ACT = (
    "(may|shall|will|must|can)( not)?( \\w+ly)? (assign|transfer|undergo|merge|novate)"
    "|its (own )?(merger|change)"
)
_WHOSE_DEAL = (
    f"({_DEAL}|assignment) (of|by|involving|affecting) PARTY( (or|and) PARTY)?"
    "|PARTY (undergoes|merges|is (acquired|sold))|PARTY 's (own )?(merger|change of)"
)
_ANOTHERS_SAY = (
    "(withhold|delay|condition) ..2"
    "|(own|regulatory|shareholder|stockholder|governmental|antitrust) ..5"
)
_OF_ANOTHER = (
    "(of|from|by) (its |any |relevant )?(own |competition )?(shareholders|stockholders|lenders?"
    "|regulators?|authorities|court)"
)
_OF_THE_BOARD = (
    f"(..3 (of|by|from|at)|..3 (given|granted) only by) ..14 ({_BOARD})"
    "|..4 board (resolution|vote|level)"
)
_GIVEN_IN_ADVANCE = (
    "(, which ..2 |is )(\\w+ly )?(gives|given|grants|granted|waived) ..1 (in advance|now)"
)
_IS_GIVEN = (
    "(?<=^ )PARTY (\\w+ly |now )?(consents|(pre )?approves|(gives|grants) ..3 (consent|approval))"
    "|(consent|approval) ..3 (is|be|been) (\\w+ ){0,2}(given|granted)"
    "|PARTY (is|be|shall be|will be) deemed to (have )?(consent*|approv*)"
)
_CONDITION = "if|unless|where|only|until|DURATION|writing|before|provided|must|by"
_LEFT_OPEN = (
    "(discuss|negotiate|consider|decide|determine|agree|settle) ..6 (whether|what|which)"
    "|(represents|warrants) (and \\w+ )?that (it|there) (is|has|are)|(control|merger) means"
    "|(is|are) silent|not (address|deal with|say)|(addressed|dealt with|governed) (in|by|under)"
)
_OF_SOMETHING_ELSE = (
    "..4 (of|about) (?!(any |such |each )?(it|that|this|them|such|same|change|event|closing"
    "|completion|new|its|one|PARTY|DURATION|atleast|kind) )\\w+"
)
_OTHER_ACT = "(may|shall|will) not \\w+"
_HISTORY = f"({_DEAL}) ..4 (closed|occurred|took place|was \\w+ed) (in|on|last) \\S+"
_BINDS = (
    "shall|must|will|may|can|needs?|requir*|subject|condition*|contingent|only|agrees?|owe*|:"
    "|undertakes?|covenants?|entitled|right|necessary|mandatory|suffic*|enough|means?|gets?|until"
    "|(has|have|is|are) ..2 to|obligation|duty|takes?|prerequisite|precondition|depends?|due|before"
    "|DURATION"
)
_PERMITS = "may|can|free|freely|permitted|allowed|right|assignable|transferable|nothing|not|:"
_PERHAPS = "(may|might) (need|require|have to)|depending on|copy of|(first|last) \\w+ of assignment"
_INSIDERS = "affiliates?|subsidiar*|collateral*|as security|financing"
_TAKEOVER = (
    f"{_CORPORATE_DEAL}|successors?(?! (and|or))|succe(eds|eding)|acquir(es|ing)|acquisition"
    "|reorganiz*|sale|substantially all|purchaser of"
)
_NO_DEAL = f"(ensure|procure|agrees?|covenants?|undertakes?) that no ..2 ({_DEAL})"
_CORE = (
    "(may|shall|will|can|not|never|right) ..12 (assign|novate|transfer) ..18 (this \\w+|hereunder"
    "|its rights|agreement)|(agreement|contract|hereunder) ..14 (be|is|are) (\\w+ "
    "|, ){0,5}(assigned|(non ?)?assignable|novated)"
    "|(no|any) assignment (or \\w+ )?(of this|by|shall)|(change of control|(its|PARTY 's) (merger"
    "|sale|acquisition)|(merger|acquisition|sale) of PARTY|(not|may) merge|PARTY (merges"
    "|is acquired)) ..24 (consent|approv*|notif*|notice)|(consent|approv*|notif*"
    "|notice) ..16 (change of control|(its|PARTY 's) (merger|sale|acquisition)|(merger"
    "|acquisition|sale) of PARTY)|(not|never) ..4 (undergo|permit|effect) ..2 change of control"
    "|consent ..3 (assigning|assignment|to assign)"
)
_STRAYS = (
    "(control|transfer)( \\w+)? (shall )?means?"
    "|(may|can|shall) ..7 terminated? ..14 notice(?! ..40 assign)|transactions contemplated"
    "|conditions? to merger|conversion (date|notice|right)"
    "|no assignment ..4 (relieve|release)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    deal = statement.find(_DEAL)
    if statement.has(f"{_ASSIGNS_PEOPLE}|{_LEFT_OPEN}"):
        return
    if (deal is None and statement.find_main(_ANOTHER_MATTER)) or _is_customers_own(statement):
        return
    if statement.overrides and statement.has(_INSIDERS) and not statement.has(_TAKEOVER):
        return
    if _is_aftermath(statement) or statement.has(_HISTORY):
        return
    resumes = _resumes(statement)
    if not (deal or resumes or statement.has(_ASSIGN)):
        return
    if statement.has("binds?|binding (on|upon)|inures?|enures?") and not statement.has(_CONSENT):
        return
    # A rule for any assignment yields to one for the deal itself.
    on_deal = deal or (
        resumes and statement.passage.has(_DEAL) and not statement.has("(may|shall) (not )?assign")
    )
    rank = 0 if on_deal else -1
    if deal and _is_excepted(deal):
        yield Finding("consent", NO, deal, 1)
        notices = (hit for hit in statement.find_all(_NOTICE) if hit.first > deal.first - 8)
        if any(not hit.preceded_by("without ..5") for hit in notices):
            yield Finding("notice", YES, deal)
        return
    given = statement.find_main(_IS_GIVEN)
    if given and not given.negated and not statement.has(_CONDITION):
        yield Finding("consent", NO, given, rank + 1)
        yield from _notices(statement, True, rank)
        return
    consents = [hit for hit in statement.find_all(_CONSENT) if _is_customers_say(hit)]
    consents = [hit for hit in consents if not hit.preceded_by("except ..14 competitors? ..8")]
    yield from _consents(statement, consents, rank)
    yield from _notices(statement, bool(consents), rank)
    act = statement.find_main(f"{_ASSIGN}|{_DEAL}")
    if act and not consents and not act.negated and not statement.has("terminat*"):
        unrestricted = statement.has(_UNRESTRICTED)
        if unrestricted or (
            deal
            and statement.has(
                "may|can|nothing|free|permitted|allowed|not (prohibited|barred|restricted)"
            )
        ):
            yield Finding("consent", NO, act, rank)
    elif deal and statement.has(_EXEMPTS):
        yield Finding("consent", NO, deal, 1)


def _is_excepted(deal: Hit) -> bool:
    """Whether the deal is carved out of a restriction on assignment."""
    statement = deal.statement
    bars = statement.negated and statement.about(f"{_ASSIGN}|{_CONSENT}|transfer*")
    if not (bars or statement.has(f"(needs?|requires?|obtain) ..4 ({_CONSENT})")):
        return False
    carved = deal.preceded_by("except ..16|unless (assignment|it|transfer) is ..8")
    return bool(carved) and not deal.preceded_by("except with ..16")


def _is_aftermath(statement: Statement) -> bool:
    """Whether the deal only dates some other act that needs consent, or names who does it."""
    if not statement.has(_CONSENT) or statement.has(_ASSIGN):
        return False
    deals = statement.find_all(_DEAL)
    return bool(deals) and all(
        hit.preceded_by("(after|following|since)( any| such)?")
        or (hit.has("acquirer|successor") and hit.followed_by(_OTHER_ACT))
        for hit in deals
    )


def _resumes(statement: Statement) -> bool:
    earlier = statement.previous
    if earlier is None:
        return statement.about(_DEAL)
    if (earlier.find_main(_ANOTHER_MATTER) and not earlier.has(_DEAL)) or _is_customers_own(
        earlier
    ):
        return False
    linked = statement.refers_back or statement.overrides or earlier.sentence == statement.sentence
    return (
        linked
        or earlier.has(f"{_DEAL}|{_ASSIGN}")
        or statement.has(f"(no|such|that|any) (\\w+ )?({_CONSENT}|{_NOTICE})")
    )


def _consents(statement: Statement, consents: list[Hit], rank: int) -> Iterator[Finding]:
    for hit in consents:
        needed, board = _is_needed(hit), _is_board(hit)
        if needed is not None and (
            board or needed or not statement.has("officer|manager|suffic*|enough")
        ):
            yield Finding("board_consent" if board else "consent", YES if needed else NO, hit, rank)


def _notices(statement: Statement, names_consent: bool, rank: int) -> Iterator[Finding]:
    for hit in statement.find_all(_NOTICE):
        if hit.followed_by(_OF_SOMETHING_ELSE) and not statement.has(f"{_DEAL}|{_ASSIGN}"):
            continue
        if (needed := _is_needed(hit)) is None or statement.has(
            "may terminate|notice (alone )?(is|shall) not (enough|suffic*)"
        ):
            continue
        yield Finding("notice", YES if needed else NO, hit, rank)
        if needed and not names_consent and statement.has(_NOTHING_MORE):
            yield Finding("consent", NO, hit, rank)


def _is_customers_own(statement: Statement) -> bool:
    """Whether the assignment or deal is the customer's."""
    if statement.has("PARTY (must|shall|will) notify PARTY") and statement.only_of(
        "customer", "provider"
    ):
        return True
    if statement.actor and statement.only_of("customer", "provider"):
        acts = statement.has(_OWN_ACT)
        return acts or not statement.has(f"{_CONSENT}|{_NOTICE}|right|object")
    owner = statement.find(_WHOSE_DEAL)
    return bool(owner and "customer" in owner.roles and not owner.roles & {"provider", EACH})


def _is_customers_say(hit: Hit) -> bool:
    withheld = hit.followed_by("..4 (unreasonably|withheld)") and not hit.preceded_by(
        "(without|with|requires?|obtain) ..5"
    )
    if withheld or hit.preceded_by(_ANOTHERS_SAY) or hit.followed_by(_OF_ANOTHER):
        return False
    if hit.has("agrees?") and (
        hit.part == "main" or hit.preceded_by("assignee|successor|acquirer|buyer")
    ):
        return hit.statement.only_of("customer", "provider") and bool(hit.preceded_by("must|shall"))
    owner = hit.preceded_by(
        "PARTY 's( (?!needs |requires |shall |must |is )\\w+){0,6}"
    ) or hit.followed_by(f"(of|from|by) (({_BOARD}) of )?PARTY")
    if (
        hit.part == "main"
        and not (owner and "customer" in owner.roles)
        and hit.preceded_by("board|directors ..2|board ..2")
        and hit.statement.only_of("provider", "customer")
        and not hit.statement.actor
    ):
        return False
    return not (owner and "provider" in owner.roles and "customer" not in owner.roles)


def _is_board(hit: Hit) -> bool:
    return bool(
        hit.preceded_by(f"({_BOARD})( , ..6 ,)?( (?!or |nor )[^ ,]+){{0,7}}")
        or hit.followed_by(_OF_THE_BOARD)
    )


def _is_needed(hit: Hit) -> bool | None:
    """Whether the consent or notice is owed: "not … without consent" is, "may … without" is not."""
    statement = hit.statement
    barred = statement.negated != statement.has(
        f"void|voidable|ineffective|invalid|breach|default|null|{_NO_DEAL}"
    )
    if hit.followed_by(_GIVEN_IN_ADVANCE) or hit.preceded_by("with no ..3|zero ..1"):
        return False
    if hit.preceded_by("(without|absent) ..14") and not hit.preceded_by(
        "without ..10 (provided|but|if|on|upon|by|subject to|with) ..8"
    ):
        return barred or (False if statement.has(_PERMITS) else None)
    if hit.part == "unless" and hit.preceded_by("(withholds|refuses) ..1"):
        return True
    if hit.part == "unless" or hit.preceded_by("(except|before) (with|on|upon|after) ..6"):
        return True if barred else None
    if hit.has(_UNTOLD):
        return barred
    if hit.preceded_by("nothing less than"):
        return True
    if hit.preceded_by("(no|neither|nor|except) ..4|, not") and not statement.has("until|unless"):
        return False
    if (hit.part == "aside" and not hit.preceded_by("sothat ..6")) or (
        hit.negated and statement.has("until|unless")
    ):
        return None
    if hit.preceded_by("(and|but) \\w+ only ..3"):
        return True
    if hit.followed_by("is (optional|voluntary)"):
        return False
    if hit.preceded_by("(omit|neglect|forget) to"):
        return hit.negated
    if hit.negated and hit.followed_by("..6 (later|less|fewer) than DURATION"):
        return True
    if hit.followed_by("is automatic"):
        return False
    if hit.negated or hit.followed_by("(is |are )?(not|unnecessary)"):
        return False if statement.has(f"{_OWES}|unnecessary|block|stop") else None
    binds = statement.overrides or statement.has(_BINDS)
    return True if binds and not statement.has(_PERHAPS) else None


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """The most that is owed."""
    if any(finding.value not in (YES, NO) for finding in found.values()):
        return {}
    waived = found["consent"] if "consent" in found and found["consent"].value == NO else None
    for value in _ORDER:
        owed = found.get(value)
        if owed is None or owed.value == NO:
            continue
        if (
            value == "board_consent"
            and waived
            and (waived.rank > owed.rank or waived.hit.statement.overrides)
        ):
            continue
        if (
            value == "notice"
            and waived
            and waived.rank > owed.rank
            and not waived.hit.statement.has(_NOTICE)
            and "consent" in owed.hit.statement.words
        ):
            continue  # the notice went with the consent that the deal is excused from
        return {"consent": replace(owed, value=value)}
    return {"consent": replace(waived, value="none")} if waived else {}


TOPIC = Topic(
    name="assignment",
    roles=("customer", "provider"),
    terms={
        "consent": TermSpec("choice", ("none", "notice", "consent", "board_consent"), "customer")
    },
    cues=tuple(
        """assign successor voting equity shares hands merg control acqui novat takeover
        taken sold sale sell bought buy transfer amalgamat owner""".split()
    ),
    needs=f"{_ASSIGN}|{_CORPORATE_DEAL}|successor ..3 (business|PARTY)",
    asides=_ASIDES,
    core=_CORE,
    strays=_STRAYS,
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"consent": NO},
    silence={"consent": "none"},
    about=(
        "change of control | change in control | assign* agreement | assign* contract"
        " | assign* consent | assignment | merger | acquirer | successor | novat*"
        " | freely assign* | assign* without | may assign | can assign"
    ),
    says={
        "none": [
            "freely | free to | unrestricted | unilateral*",
            "!consent | notice | approval | say | restrict*",
        ],
        "notice": ["notice | notif* | tell | inform*"],
        "consent": ["consent* | approv* | veto | permission"],
        "board_consent": ["board | directors"],
    },
)
