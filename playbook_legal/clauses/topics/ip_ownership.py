"""Who ends up owning the deliverables."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.relevance import is_plain
from playbook_legal.clauses.sides import other_side, sides_among

_MADE = (
    "creat*|develop(s|ed)?|produc(e|es|ed)|prepar*|mak(e|es)|made(?! for hire)|build*|built"
    "|deliver(s|ed)?|writ(e|es|ten)|design(s|ed)|commissioned|generated|authored|conceived"
)
_WORK = (
    "deliverables?|work products?|foreground|joint (improvements|ip)|developments|customizations?"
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
    "|templates|libraries|feedback|platform|data|skills|experience|improvements(?= ..5 its)"
    "|copies|confidential information"
    "|PARTY (materials?|technology|ip|content|property|software|marks)|before|prior to"
    "|independently|trademarks?|logos?|press|outside|equipment|hardware|goods|generic|underlying"
)
_JOINT = (
    "(jointly|co) own*|joint (and \\w+ )?(owner*|property|title|proprietor*)|coown*"
    "|(owns?|owned|belong*|held|hold|vest*) ..14 (jointly(?! \\w+ed)|in common|together|equally"
    "|50 / 50|half each)|equal (\\w+ )?shares?|undivided|jointly (hold|held)|common property"
    "|shar(e|es|ed) (\\w+ ){0,2}(ownership|title|copyright|ip|rights)|each ..3 (half|PERCENT)"
    "|(title|ownership|ip|rights) ..6 (shared|joint|split|divided)"
    "|(belongs? to|(held|owned) by|vests? in) both"
    "|PERCENT( PARTY)? (and|,) ..3 PERCENT"
)
_MOVES = "assign*|convey*|transfer*|pass|passes|hands? over|sells?|signs? over"
_TO_OWNER = (
    f"({_MOVES}|go|goes|vests?|vested|vesting|belongs?|remains?|stays?|rests?|resides?|reverts?"
    "|lies|sits|accrues?|reserved|proprietary(?= to))( (?!license"
    "|sublicense)\\S+){0,24}? (to|in|with"
    f"|unto) PARTY(?! (data|materials|'s))( and PARTY)?|({_MOVES}) (unto )?PARTY(?! 's)|→ PARTY"
    "|(gives?|grants?) PARTY(?= (all |full |sole |exclusive |of |its |and )*(ownership|title"
    "|its rights in))"
)
_OF_OWNER = (
    "(property|assets?|ip|copyright) of PARTY( and PARTY)?"
    "|(owned|held|retained|kept|reserved) ..3 by PARTY( and PARTY)?"
    "|PARTY 's( (?!<be> )[^ ]+){0,3} (property|ip(?= $))|PARTY(?= , (which|who) (<must> )?owns? )"
    "|(anyone|anybody|person|one) except PARTY|(?<!employee )for hire ..8 (for|of) PARTY"
    "|(<be>|becomes?|remains?|stays?|:)( \\w+ly| all)? PARTY (property|owned|'s ..1 ip|'s(?= $"
    "| (,|alone|to|once|from|upon|on|and|when|as|outright|after|in) ))"
    "|(owner|ownership|title|ip|deliverables)( (of|to|in) \\w+)? (:|is|shall be) PARTY(?! 's)"
    "|(?<=favor of )PARTY(?= $)|(?<=contest |dispute )PARTY 's (\\w+ )?(ownership|title)"
)
_OWNS = (
    "(?<!its )(?<!'s )(?<!their )(?<!on )(?<!at )owns?"
    "|(is|be|become*|remains?|are) ..4 (owners?|author|proprietor)"
    "|(buys|purchas*) ..2 outright"
    "|(retains?|keeps?|holds?|has|have|acquires?|takes?|gets?|receives?|obtains?|reserves?"
    "|claims?)( (?!license|right to|non )\\S+){0,6}? (ownership|title|ip|copyrights?"
    "|all rights(?! needed| necessary| to use)"
    "|interest|rights (in|to(?= deliverables| work| them)))"
    "|(retains?|keeps?) (all )?(deliverables|them)(?= $| ,| and)"
    "|(retains?|keeps?)(?= $)"
)
_THEY = (
    "they|them|their|it|therein|thereto|such|those|that|foregoing|same|its ..2 (share|interest)"
    "|(title|ownership)(?! of (?!all|each|every))"
)
_ASIDES = (
    "licens*|background|pre existing|tools|know how|data|feedback|portfolio|use|materials|moral"
    "|confidential|copies"
)
_PERHAPS_THE_WORK = (
    "copyrights?|ip|for hire|title|materials|drawings|designs|reports?|code|website|photographs"
    "|artwork"
)
_NO_OWNERSHIP = (
    "infring*|indemni*|liab*|risk|injury|(?<!of )(?<!all )liens?|may (request|ask)"
    "|would like|wants?|wishes|hopes?"
    "|shall have meaning"
    "|(personnel|employees|staff|subcontractors?) ((?!to )\\w+ ){0,4}(assigns?|assigned|waive)"
)
_NAMED_OWNER = (
    "(that|sothat|which) PARTY( shall| will| alone)? (owns?"
    "|(is|be) (\\w+ ){0,3}owner)(?! ..3 (before|prior))"
)
_CONCEDES = "(dispute|contest|challenge|deny|question) ..2"
_GIVES_UP_SHARE = (
    f"({_MOVES}) (all of )?its (\\w+ ){{0,2}}(share|half|(half|joint) interest) ..5 to PARTY"
)
_IN_TERMS = (
    "ip|copyright*|inventions?|patents?|deliverables?|work products?|for hire|works|improvements?"
    "|developments|results|innovations|customizations?|foreground|created|developed|conceived"
    "|prepared|authored|generated|title (, )?and interest"
)
_HANDOVER = "by|via|through|using|format|electronically|within|delivery"
_TITLE = "title|own*|rights?|ip|copyrights?|interest|property|assign*|belong*|vest*|convey*"
_SUPPOSED = "(if|where|whether)( [^ ,]+){1,12}"
_ONLY_MENTIONED = "(in|on|with) which|where|about|using"
_A_PLACE = "(at|from) ..3 \\w\\w+(?<!time)s"  # "at the stores owned by Customer"
_GOES_BACK = "back|reassign*|re assign*|reverts?"
_CORE = (
    "deliverables?|work products?|for hire|foreground|(inventions?|works?|materials|developments"
    "|improvements|results|ip|software|content|application|designs?) ..14 (created|developed"
    "|conceived|produced|prepared|made|generated|authored|arising|arise) ..14 (PARTY|hereunder"
    "|agreement|services|project|course)|(title|interest|owns?|ownership) ..10 (inventions"
    "|(derivative|such) works?)"
    "|(inventions|improvements|developments) ..20 (property of|owned|belong)"
)
_STRAYS = (
    "name : ..8 title :|substantially all ..3 assets|warrants that it owns|inventory|assignable"
    "|(?<=^ )PARTY (grants|accepts) ..30 license(?! ..60 (owns?|assigns?|retains?))"
)
_TOGETHER = (
    "PARTY and PARTY|both|together|PERCENT|half|equal|own (all )?(deliverables|work product)(?= $)"
)
_DESPITE_DENIAL = (
    f"(cease|except) ..6|{_CONCEDES}|,( (all|each) of)? which ..1|relinquishes ..12 favor of"
)


def _read(statement: Statement) -> Iterator[Finding]:
    # Files may change hands while title does not.
    handover = statement.has(_HANDOVER) and not statement.has(f"{_TITLE}|for hire|PARTY 's")
    if handover or statement.has(_NO_OWNERSHIP) or (rank := _relevance(statement)) is None:
        return
    share, joint = statement.find(_GIVES_UP_SHARE), statement.find(_JOINT)
    claims = [(hit, sides) for hit, roles in _owners(statement) if (sides := sides_among(roles))]
    granted = [claim for claim in claims if _is_affirmed(claim[0])]
    if share and not share.negated and not statement.has("may|if|unless"):
        yield from (
            Finding("owner", side, share, rank + 2) for side in sides_among(share.last.roles)
        )
    elif joint and (
        not joint.negated or joint.has("except|but") or joint.preceded_by("but|except ..8")
    ):
        yield Finding("owner", "joint", joint, rank + statement.overrides)
    elif granted:
        hit, sides = next((claim for claim in granted if claim[0].has(_GOES_BACK)), granted[0])
        if len(sides) == 1:
            yield Finding("owner", sides[0], hit, rank + _finality(statement, hit))
        elif statement.has(_TOGETHER):
            yield Finding("owner", "joint", hit, rank)
    elif claims and not statement.has("until|unless|before|sole|solely|alone|may not"):
        hit, sides = claims[0]  # what one side is denied stays with the other
        if len(sides) == 1:
            yield Finding("owner", other_side(sides[0]), hit, rank - 2)


def _relevance(statement: Statement) -> int | None:
    """0 where the statement is about the deliverables, less where it may be, else None."""
    if not is_plain(statement.passage) and not statement.about(_IN_TERMS):
        return None  # goods and equipment have owners too
    work = statement.find(_WORK)
    others = (hit for hit in statement.find_all(_BACKGROUND) if hit.in_main)
    other = next((hit for hit in others if not hit.preceded_by("(subject to|including) ..5")), None)
    if work:
        leads = other and other.first <= work.first + (other.text == "data")
        listed = work.preceded_by("(and|,|other|including) ..2") and not work.has("data")
        return None if (leads and not listed) or work.preceded_by(_ONLY_MENTIONED) else 0
    if other:
        return None
    if statement.has(_THEY) and (statement.about(_WORK) or statement.after(_WORK)):
        return 0
    return -3 if statement.has(_PERHAPS_THE_WORK) else None


def _is_affirmed(hit: Hit) -> bool:
    return not hit.negated or hit.has("except") or bool(hit.preceded_by(_DESPITE_DENIAL))


def _finality(statement: Statement, hit: Hit) -> int:
    """Title "until payment" yields to title that moves "upon payment"."""
    moves = hit.has(_MOVES)
    if statement.has("initially|until|pending|first instance|only ..1 copies") and not moves:
        return -1
    later = statement.has(f"upon|on|once|when|after|then|{_GOES_BACK}")
    return int(statement.overrides or (later and (moves or statement.has("payment|paid"))))


def _owners(statement: Statement) -> Iterator[tuple[Hit, frozenset[str]]]:
    """Each phrase that names an owner, with its roles."""
    parties = statement.find_all("PARTY( and PARTY)?")
    for hit in statement.find_all(_TO_OWNER):
        if hit.in_main and not hit.has("right to use|in connection|delivered|provided"):
            yield hit, next(party.roles for party in reversed(parties) if party.first < hit.end)
    for hit in statement.find_all(_OF_OWNER):
        if hit.in_main and not hit.preceded_by(_A_PLACE):
            yield hit, hit.roles
    named, verb = statement.find(_NAMED_OWNER), statement.find_main(_OWNS)
    if named and (named.preceded_by(f",|{_CONCEDES}") or not statement.actor):
        yield named, named.roles
    elif statement.actor and verb and not verb.preceded_by(_SUPPOSED):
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
        "prop",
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
    core=_CORE,
    strays=_STRAYS,
    rules=(_read,),
    silence={"owner": "provider"},
    about=(
        "ownership | owner | owns | owned | own deliverable | own work | own code | title"
        " | work product | deliverable | made for hire | foreground | vest*"
    ),
    says={"joint": ["joint* | co own* | shared | in common"]},
    party="own | owner* | vest* | title | belong* | assign* | retain* | keep | transfer*"
    " | property",
)
