"""Who ends up owning the deliverables."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.sides import other_side, sides_among

_MADE = (
    "creat*|develop(s|ed)?|produc(e|es|ed)|prepar*|mak(e|es)|made(?! for hire)|build*|built"
    "|deliver(s|ed)?|writ(e|es|ten)|design(s|ed)|commissioned|generated|authored|conceived"
)
_WORK = (
    "deliverables?|work products?|foreground|developments|customizations?"
    "|(project|new|developed|custom|bespoke|commissioned|resulting|arising|delivered|final"
    "|finished|completed) (?!ly )(\\w+ )?(?!to |by |under |for |in |and |or |before |payment)\\w+"
    "|results|ownership of ..2 (reports|designs|drawings|plans)"
    "|works?(?! (made )?for hire| orders?| sites?| with| on| together)|inventions"
    "|(everything|anything|whatever|what|all|materials?|code|designs?|reports?|software|items|ip"
    f"|content|output|documents) ..5 ({_MADE})"
    f"|(PARTY|it|that|which) (\\w+ )?({_MADE}) (for PARTY|under)"
)
_BACKGROUND = (
    "background|pre existing|preexisting|existing|earlier|tools|know how|methodolog*|methods"
    "|templates|libraries|feedback|platform|data"
    "|PARTY (materials?|technology|ip|content|property|software|marks)|before|prior to"
    "|independently|trademarks?|logos?|press|outside|equipment|hardware|goods|generic|underlying"
)
_OWN = (
    "own|owns|owned|owners?|ownership|belongs?|vests?|vested|property|title|retains?|keeps?"
    "|assigns?|assigned|assignment|conveys?|conveyed|transfers?|transferred|for hire|ip"
    "|copyrights?|rights?|holds?|go|goes|proprietor|interest|PARTY 's"
)
_JOINT = (
    "(jointly|co) own*|joint (owner*|property|title|proprietor*)|coown*"
    "|(owns?|owned|belong*|held|hold|vest*) ..14 (jointly|in common|together|equally|50 / 50"
    "|half each)|equal (\\w+ )?shares?|undivided|jointly (hold|held)"
    "|shar(e|es|ed) (\\w+ )?(ownership|title|in title|copyright|ip|rights)"
    "|ownership ..6 (shared|joint)|common property|each ..3 (half|PERCENT)"
    "|belongs? to (both|PARTY both)"
)
_MOVES = "assign*|convey*|transfer*|pass|passes|hands? over|sells?|signs? over"
_TO_OWNER = (
    f"({_MOVES}|go|goes|vests?|vested|vesting|belongs?|remains?|stays?|rests?|resides?|reverts?"
    "|lies|sits|accrues?|reserved)( (?!license|sublicense)\\S+){0,24}? (to|in|with"
    f"|unto) PARTY(?! (data|materials|'s))( and PARTY)?|({_MOVES}) (unto )?PARTY(?! 's)|→ PARTY"
)
_OF_OWNER = (
    "(property|assets?|ip|copyright) of PARTY( and PARTY)?"
    "|(owned|held|retained|kept) ..3 by PARTY( and PARTY)?|PARTY 's ..3 property"
    "|(is|are|be|becomes?|remains?) ..6 PARTY 's (sole |exclusive )?ip"
    "|(anyone|anybody|person|one) except PARTY|(is|are|be|becomes?|remains?) PARTY property"
    "|for hire ..8 (for|of) PARTY"
    "|(is|are|be|becomes?|remains?|stays?)( \\w+ly| all)? PARTY 's(?= $| ,| alone| to| once| from"
    "| upon| on| and| when| as| outright| after| in)|except PARTY (shall|will|may) (hold|own)"
    "|(owner|ownership|title|ip)( (of|to|in) \\w+)? (:|is|shall be) PARTY|deliverables : PARTY"
    "|PARTY owned"
)
_OWNS = (
    "(?<!its )(?<!'s )(?<!their )owns?"
    "|(is|be|become*|remains?|are) ..4 (owners?|author|proprietor)"
    "|(retains?|keeps?|holds?|has|have|acquires?|takes?|gets?|receives?|obtains?|reserves?"
    "|claims?)( (?!license|right to|non )\\S+){0,6}? (ownership|title|ip|copyrights?|all rights"
    "|interest|rights in)|(retains?|keeps?) (all )?deliverables|(retains?|keeps?)(?= $)"
)
_THEY = "they|them|it|therein|thereto|such|those|that|title|ownership|foregoing|same"
_ASIDES = (
    "licens*|background|pre existing|tools|know how|data|feedback|portfolio|use|materials|moral"
)
_PERHAPS_THE_WORK = (
    "copyrights?|ip|for hire|title|materials|drawings|designs|reports?|code|website|photographs"
    "|artwork"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if (
        not statement.has(_OWN)
        or statement.has("infring*|indemni*|liab*|risk|injury|liens?|shall have meaning")
        or (rank := _relevance(statement)) is None
    ):
        return
    joint = statement.find(_JOINT)
    if joint and (not joint.negated or joint.has("except") or joint.preceded_by("except ..8")):
        yield Finding("owner", "joint", joint, rank + statement.overrides)
        return
    claims = [(hit, sides) for hit, roles in _owners(statement) if (sides := sides_among(roles))]
    granted = [(hit, sides) for hit, sides in claims if _is_affirmed(hit)]
    if granted:
        hit, sides = granted[0]
        if len(sides) == 1:
            yield Finding("owner", sides[0], hit, rank + _finality(statement, hit))
        elif statement.has("PARTY and PARTY|both|together"):
            yield Finding("owner", "joint", hit, rank)
    elif (
        claims
        and len(claims[0][1]) == 1
        and not statement.has("until|unless|before|sole|solely|alone|may not")
    ):
        hit, sides = claims[0]  # what one side is denied stays with the other
        yield Finding("owner", other_side(sides[0]), hit, rank - 2)


def _relevance(statement: Statement) -> int | None:
    """0 where the statement is about the deliverables, less where it may be, else None."""
    work = statement.find(_WORK)
    background = next(
        (
            hit
            for hit in statement.find_all(_BACKGROUND)
            if hit.in_main and not hit.preceded_by("(subject to|including|with) ..5")
        ),
        None,
    )
    if background and (
        work is None
        or (background.first <= work.first and not work.preceded_by("(and|,|other|including) ..2"))
        or background.end == work.first
    ):
        return None
    if work:
        return None if work.part == "except" else 0
    earlier = statement.previous
    if statement.has(_THEY) and (statement.about(_WORK) or (earlier and earlier.has(_WORK))):
        return None if earlier and earlier.has(_BACKGROUND) and not earlier.has(_WORK) else 0
    return (
        -3
        if statement.has(_PERHAPS_THE_WORK)
        or (earlier and earlier.sentence == statement.sentence and earlier.has("for hire"))
        else None
    )


def _is_affirmed(hit: Hit) -> bool:
    if hit.preceded_by("(cease|except) ..6") or hit.has("except"):
        return True
    return not hit.negated or bool(hit.preceded_by(",( all of)? which ..1"))


def _finality(statement: Statement, hit: Hit) -> int:
    """Title "until payment" yields to title that moves "upon payment"."""
    moves = hit.has(_MOVES)
    if statement.has("initially|until|pending|first instance") and not moves:
        return -1
    return int(
        statement.overrides
        or (
            statement.has("upon|on|once|when|after|then")
            and (moves or statement.has("payment|paid"))
        )
    )


def _owners(statement: Statement) -> Iterator[tuple[Hit, frozenset[str]]]:
    """Each phrase that names an owner, with its roles."""
    parties = statement.find_all("PARTY( and PARTY)?")
    for hit in statement.find_all(_TO_OWNER):
        if hit.in_main and not hit.has(
            "licens*|right to use|grants?|in connection|delivered|provided"
        ):
            yield hit, next(party.roles for party in reversed(parties) if party.first < hit.end)
    for hit in statement.find_all(_OF_OWNER):
        if hit.in_main or hit.has("except"):
            yield hit, hit.roles
    if statement.actor and (verb := statement.find_main(_OWNS)):
        yield verb, statement.actor
    elif (hire := statement.find_main("for hire")) and not hire.negated:
        yield hire, frozenset({"customer"})


TOPIC = Topic(
    name="ip_ownership",
    roles=("customer", "provider"),
    terms={"owner": TermSpec("choice", ("provider", "joint", "customer"), "customer")},
    cues=(
        "own",
        "belong",
        "title",
        "propert",
        "proprietor",
        "vest",
        "assign",
        "hire",
        "deliverable",
        "work",
        "ip ",
        "copyright",
        "PARTY 's",
    ),
    needs=(
        f"{_WORK}|copyright|for hire|(title|ownership|ip|owns?) ..4 (materials|designs|drawings"
        "|code|reports?|logo|website|photographs|artwork|content|documents)"
        "|(designs|drawings|code|reports?|logo|website|photographs|artwork) ..6 (belongs?"
        "|property)"
    ),
    asides=_ASIDES,
    rules=(_read,),
)
