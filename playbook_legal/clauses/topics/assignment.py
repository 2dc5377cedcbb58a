"""What the provider owes the customer on its merger, sale or change of control."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.consents import IS_GIVEN, UNTOLD, bars, is_owed
from playbook_legal.clauses.grammar import Hit, Statement, is_only
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.sides import NO, YES

_CORPORATE_DEAL = (
    "merge[sdr]?s?(?! (\\w+ ){0,2}(prior|previous|earlier|herein|clause)| (in|into) this"
    "| sub)|merging"
    "|chang* (of|in) ..2 (control|ownership)"
    "|(control|ownership) ..4 (changes|passes|pass)|changes? (its )?(hands|owners?|control)"
    "|new (owners?|ownership)|(its|PARTY 's) acquisition"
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
    "<consent>|(?<!otherwise )agreed|(written|prior|PARTY 's) agreement"
    "|(?<!duly )authoriz*(?! (signator*|representatives?|officers?))"
    "|agrees?(?!( in writing)? to (?!(it|any|<that>|assignment|merger|change|sale|transfer) )"
    "| that)"
    "|resolution|resolve*|vot(e|es|ed)|veto|asking|ask|(?<!to )say so|(no|any|nor) say|consulting"
    "|ratif*|block"
)
_BOARD = "board|directors|trustees|governors|governing body|regents"
_NOTICE = (
    "(?!notices )<notify>|communicate[ds]?|report(ed)?(?! to (?!PARTY))|announc*|email|write to"
    f"|disclose|word|alert|{UNTOLD}"
)
_ANOTHER_MATTER = (
    "subcontract*|receivables|affiliates?|subprocessors?|sublet*|sublease|premises|deliverables"
    "|collateral|inventions?|title|ip|budget*|press|publicity|personnel|staff|prices?|fees?|relocat*"
    "|change orders?|amend*|expenses|address|(right|entitlement) to ..2 (amounts|monies)"
)
_OWES = (
    "need|needs|needed|requir*|necessary|oblig*|owe*|entitled|right|subject|may not"
    "|duty|no|get|have|waives?|unnecessary|block|stop"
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
_EXEMPTS = "not (apply to|restrict|limit|be deemed|constitute)|(is|are) not assignment|exempt*"
_NOTHING_MORE = (
    "only|simply|merely|sole|all that|suffic*|alone|enough|one obligation|just|satisf(y|ies)"
)
_OWN_ACT = (
    "(<modal>( not)?|right)( , ..12 ,| \\w+ly)?( be| to)?"
    " (assign(ed)?|transfer(red)?|undergo|merge|novate|notify PARTY|(give|provide) ..2 notice to)"
)
_WHOSE_DEAL = f"({_DEAL}|assignment) (of|by|involving|affecting) PARTY( (or|and) PARTY)?"
_ANOTHERS_SAY = (
    "(withhold|delay|condition) ..2|(own|regulatory|shareholder|stockholder|governmental) ..5"
    "|except ..14 competitors? ..8"
)
_OF_ANOTHER = (
    "(required )?(of|from|by) (its |any |relevant )?(own |competition )?(shareholders|lenders?"
    "|stockholders|regulators?|authorities|court)"
)
_OF_THE_BOARD = f"(..3 (of|by|from|at)|..3 (given|granted) only by) ..14 ({_BOARD})"
_CONDITION = "if|unless|where|only|until|DURATION|writing|before|provided|must|by"
_LEFT_OPEN = (
    "(discuss|negotiate|consider|decide|determine|agree|settle) ..6 (whether|what|which)"
    "|(represents|warrants) (and \\w+ )?that (it|there) (is|has|are)|(control|merger) means"
    "|(is|are) silent|not (address|deal with|say)|(may|might) (need|require|have to)"
)
_BINDS = (
    "<modal>|needs?|requir*|subject|condition*|contingent|only|agrees?|owe*|:"
    "|undertakes?|covenants?|entitled|right|necessary|mandatory|suffic*|enough|means?|gets?|until"
    "|(has|have|is|are) ..2 to|obligation|duty|takes?|prerequisite|precondition|depends?|due|before"
    "|DURATION"
)
_PERMITS = "<may>|nothing|free|permitted|allowed|not (prohibited|barred|restricted)"
_INSIDERS = "affiliates?|subsidiar*|collateral*|as security|financing"
_TAKEOVER = (
    f"{_CORPORATE_DEAL}|successors?(?! (and|or))|succe(eds|eding)|acquir(es|ing)|acquisition"
    "|reorganiz*|sale|substantially all|purchaser of"
)
_NAMED_DEAL = (
    "change of control|(its|PARTY 's) (merger|sale|acquisition)|(merger|acquisition|sale) of PARTY"
    "|(not|may) merge|PARTY (merges|is acquired)"
)
_DUTY = "(consent|approv*|notif*|notice)"
_CORE = (
    "(<modal>|<not>|right) ..12 (assign|novate|transfer(?! agreement| restrictions))"
    " ..18 (this \\w+|hereunder|its rights|agreement)"
    "|(agreement|contract|hereunder) ..14 <be> (\\w+ |, ){0,5}(assigned|(non ?)?assignable|novated)"
    "|(no|any) assignment (or \\w+ )?(of this|by|shall)"
    f"|({_NAMED_DEAL}) ..24 {_DUTY}|{_DUTY} ..16 ({_NAMED_DEAL})"
    "|<not> ..4 (undergo|permit|effect) ..2 change of control"
    "|consent ..3 (assigning|assignment|to assign)"
)
_STRAYS = (
    "(control|transfer)( \\w+)? (shall )?means?"
    "|(may|can|shall) ..7 terminated? ..14 notice(?! ..40 assign)|transactions contemplated"
    "|conditions? to merger|conversion (date|notice|right)"
    "|no assignment ..4 (relieve|release)|may ..1 disclose|bill of sale|termination may"
    "|inures? to(?! ..60 consent)"
    "|assignment for benefit|control date|(acqui*|sale|sell*) ..4 receivables?"
)
_OF_SOMETHING_ELSE = (
    "..4 (of|about) (?!(any |such |each )?(it|<that>|them|same|change|event|closing|completion|new"
    "|its|one|PARTY|DURATION|atleast|kind) )\\w+"
)
_DISPENSES = "<may>|free*|permitted|allowed|assignable|transferable|nothing|not|is|are|:"
_NO_DUTY_TO_TELL = "may terminate|notice (alone )?(is|shall) not (enough|suffic*)"
_AFTERWARDS = (
    "(after|following|since)( any| such)? (merger|acquisition|change of control) (requires?|needs?)"
    "|(acquirer|successor) <modal> not (?!assign|transfer)\\w+"
)


def _read(statement: Statement) -> Iterator[Finding]:
    deal = statement.find(_DEAL)
    if statement.has(f"{_ASSIGNS_PEOPLE}|{_LEFT_OPEN}") or _is_another_matter(statement):
        return
    resumes = _resumes(statement)
    if not (deal or resumes or statement.has(_ASSIGN)):
        return
    # A rule for any assignment yields to one for the deal itself.
    rank = 0 if deal or (resumes and not statement.has("(may|shall) (not )?assign")) else -1
    if deal and _is_excepted(deal):
        yield Finding("consent", NO, deal, 1)
        notices = (hit for hit in statement.find_all(_NOTICE) if hit.first > deal.first - 8)
        if any(not hit.preceded_by("without ..5") for hit in notices):
            yield Finding("notice", YES, deal)
        return
    given = statement.find_main(IS_GIVEN)
    consents = [hit for hit in statement.find_all(_CONSENT) if _is_customers_say(hit)]
    if given and not given.negated and not statement.has(_CONDITION):
        yield Finding("consent", NO, given, rank + 1)
    else:
        for hit in consents:
            yield from _owed("board_consent" if _is_board(hit) else "consent", hit, rank)
    for hit in () if statement.has(_NO_DUTY_TO_TELL) else statement.find_all(_NOTICE):
        if hit.followed_by(_OF_SOMETHING_ELSE) and not (deal or statement.has(_ASSIGN)):
            continue
        for notice in _owed("notice", hit, rank):
            yield notice
            if notice.value == YES and not consents and statement.has(_NOTHING_MORE):
                yield Finding("consent", NO, hit, rank)
    act = statement.find_main(f"{_ASSIGN}|{_DEAL}")
    if act and not consents and not act.negated and not statement.has("terminat*"):
        if statement.has(_UNRESTRICTED) or (deal and statement.has(_PERMITS)):
            yield Finding("consent", NO, act, rank)
    elif deal and statement.has(_EXEMPTS):
        yield Finding("consent", NO, deal, 1)


def _owed(name: str, hit: Hit, rank: int) -> Iterator[Finding]:
    """Nothing, where the statement only mentions the consent or notice."""
    statement, owed = hit.statement, is_owed(hit)
    if hit.part == "aside" and not hit.preceded_by("sothat ..6|without ..14"):
        return
    if hit.part == "unless" and not bars(statement) and not hit.preceded_by("<refuse> ..1"):
        return
    if owed:
        binds = statement.overrides or statement.has(_BINDS) or bars(statement)
        supposed = hit.preceded_by("copy of ..3") or (hit.part == "if" and hit.negated)
        if binds and not supposed:
            yield Finding(name, YES, hit, rank)
    elif hit.negated and statement.has("until|unless"):
        return  # "no consent is valid until…"
    elif statement.has(_OWES if hit.negated else f"{_OWES}|{_DISPENSES}"):
        yield Finding(name, NO, hit, rank)


def _is_another_matter(statement: Statement) -> bool:
    """As a transfer to an affiliate is, or the customer's own deal."""
    if not statement.has(_DEAL) and statement.find_main(_ANOTHER_MATTER):
        return True
    earlier = statement.previous if statement.shares_sentence else None
    subject = earlier if earlier and earlier.overrides and statement.refers_back else statement
    inside = statement.has(_INSIDERS) or (subject.has(_INSIDERS) and not subject.has(_TAKEOVER))
    if statement.overrides and inside and not statement.has(_TAKEOVER):
        return True
    if statement.actor and statement.only_of("customer", "provider"):
        return statement.has(_OWN_ACT) or not statement.has(f"{_CONSENT}|{_NOTICE}|right|object")
    owner = statement.find(_WHOSE_DEAL)
    return bool(owner and is_only(owner.roles, "customer")) or statement.has(_AFTERWARDS)


def _is_excepted(deal: Hit) -> bool:
    """Whether the deal is carved out of a restriction on assignment."""
    statement = deal.statement
    restricts = statement.negated and statement.about(f"{_ASSIGN}|{_CONSENT}|transfer*")
    restricts = restricts or statement.has(f"(needs?|requires?|obtain) ..4 ({_CONSENT})")
    carved = deal.preceded_by("except(?! with) ..16|unless (assignment|it|transfer) is ..8")
    return restricts and bool(carved)


def _resumes(statement: Statement) -> bool:
    earlier = statement.previous
    if earlier is None:
        return statement.about(_DEAL)
    linked = statement.refers_back or statement.overrides or statement.shares_sentence
    return (linked or earlier.has(f"{_DEAL}|{_ASSIGN}")) and not _is_another_matter(earlier)


def _is_customers_say(hit: Hit) -> bool:
    withheld = hit.followed_by("..4 (unreasonably|withheld)") and not hit.preceded_by(
        "(without|with|requires?|obtain|subject to) ..5"
    )
    if withheld or hit.preceded_by(_ANOTHERS_SAY) or hit.followed_by(_OF_ANOTHER):
        return False
    if hit.has("agrees?") and hit.part == "main":
        return hit.statement.only_of("customer", "provider")
    owner = hit.preceded_by("PARTY 's( (?!needs |requires |<must> |is )\\w+){0,6}")
    owner = owner or hit.followed_by("of PARTY(?! (or|and) PARTY)")
    return not (owner and is_only(owner.roles, "provider"))


def _is_board(hit: Hit) -> bool:
    return bool(
        hit.preceded_by(f"({_BOARD})( , ..6 ,)?( (?!or |nor )[^ ,]+){{0,7}}")
        or hit.followed_by(_OF_THE_BOARD)
    )


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """The most that is owed."""
    if any(finding.value not in (YES, NO) for finding in found.values()):
        return {}
    waived = found["consent"] if "consent" in found and found["consent"].value == NO else None
    for value in _ORDER:
        owed = found.get(value)
        if owed is None or owed.value == NO:
            continue
        # A board's consent, or a notice that went with the consent, is waived with it.
        lifted = waived and (waived.rank > owed.rank or waived.hit.statement.overrides)
        attached = (
            waived and owed.hit.statement.has("consent") and not waived.hit.statement.has(_NOTICE)
        )
        if not (lifted and (value == "board_consent" or attached)):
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
