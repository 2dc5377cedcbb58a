"""What the provider owes the customer on its merger, sale or change of control."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_DEAL = (
    "merge*|merging|chang* (of|in) (\\w+ )?(control|ownership)|acquir*|acquisition|(sale|sell*|disposal|dispos*|transfer) ..8"
    " (assets|business|shares|stock|equity|capital|company|itself)|(be|is|are|being|gets?) (sold|bought)|taken over|takeover|successor"
    "|consolidat*|reorganiz*|amalgamat*|transaction|sale of PARTY|buys|buyer of|purchaser of|control of PARTY|business combination"
)
_ASSIGN = "assign|assigns|assigned|assigning|assignment|assignable|novat*|transfer* ..4 (agreement|contract|terms)"
_CONSENT = (
    "consent*|approv*|permission|authoriz*|agreed|agrees(?! to be| in writing to (be|assume))|sign* off|signs off"
    "|(written|prior|PARTY 's) agreement|resolution|vot(e|es|ed)|veto|asking|ask|say so|blessing|ratif*"
)
_BOARD = "board|directors|trustees|governors|governing body|regents"
_NOTICE = "notice|notif*|inform|informs|informed|informing|tell*|told|advis(e|es|ing)|let* PARTY know|heads up"
_ASIDE = "subcontract*|receivables|affiliates?|subprocessors?|sublet*|sublease|premises|deliverables|inventions?|title|ip"
_ORDER = ("board_consent", "consent", "notice")


def _read(statement: Statement) -> Iterator[Finding]:
    deal = statement.find(_DEAL)
    if deal is None and statement.find_main(_ASIDE):
        return
    resumed = statement.previous is not None and (statement.refers_back or statement.overrides or statement.previous.sentence == statement.sentence or statement.has(f"(no|such|that|any) (\\w+ )?({_CONSENT}|{_NOTICE}|assignment)|it|PARTY 's ..2 consent"))
    if not (deal or statement.has(_ASSIGN) or (resumed and statement.passage.has(f"{_DEAL}|{_ASSIGN}"))):
        return
    if _is_customers(statement, deal) or statement.has("binds?|binding (on|upon)|inures?|enures?") and not statement.has(_CONSENT):
        return
    about_deal = deal is not None or (not statement.has("may (not )?assign|shall not assign") and statement.about(_DEAL)) or (resumed and not statement.has(_ASSIGN) and statement.passage.has(_DEAL))
    rank = 0 if about_deal else -1
    exception = deal and statement.negated and deal.preceded_by("except ..16") and not deal.preceded_by("except with ..16")
    if exception and deal:
        yield Finding("consent", "no", deal, 1)
        if any(hit.first > deal.first - 8 and not hit.preceded_by("without ..5") for hit in statement.find_all(_NOTICE)):
            yield Finding("notice", "yes", deal)
        return
    consents = [hit for hit in statement.find_all(_CONSENT) if _is_customers_say(hit)]
    for hit in consents:
        needed = _is_needed(hit)
        board = _is_board(hit)
        if needed is not None and (board or needed or not statement.has("officer|manager|suffic*")):
            yield Finding("board_consent" if board else "consent", "yes" if needed else "no", hit, rank)
    for hit in statement.find_all(_NOTICE):
        if (needed := _is_needed(hit)) is not None and not statement.has("may terminate"):
            yield Finding("notice", "yes" if needed else "no", hit, rank)
            if needed and not consents and statement.has("only|simply|merely|sole|all that|suffic*"):
                yield Finding("consent", "no", hit, rank)
    act = statement.find_main(f"{_ASSIGN}|{_DEAL}")
    if act and not consents and not act.negated and statement.has("may|can|freely|nothing|free") and not statement.has("terminat*"):
        if deal or statement.has("freely|without restriction|any (person|thirdparty)|anyone"):
            yield Finding("consent", "no", act, rank if statement.overrides or statement.has("freely") else rank - 0)


def _is_customers(statement: Statement, deal: Hit | None) -> bool:
    """Whether the assignment or deal is the customer's own."""
    if statement.only_of("customer", "provider") and statement.actor:
        return not statement.has(f"({_CONSENT}|{_NOTICE}|right) ..14 (PARTY|such|any)|be (notified|informed|told)") or statement.has("(may|shall|will|must|can)( not)?( \\w+ly)? (assign|transfer|undergo|merge|novate)|its ..2 (merger|change)")
    owner = statement.find(f"({_DEAL}|assignment) (of|by|involving|affecting) PARTY( (or|and) PARTY)?|PARTY (undergoes|merges|is (acquired|sold))")
    return bool(owner and "customer" in owner.roles and not owner.roles & {"provider", EACH})


def _is_customers_say(hit: Hit) -> bool:
    if hit.followed_by("..4 (unreasonably|withheld)") and not hit.preceded_by("(without|with|requires?|obtain) ..5") or hit.preceded_by("(withhold|delay|condition) ..2"):
        return False
    owner = hit.preceded_by("PARTY 's( \\w+){0,6}") or hit.followed_by(f"(of|from|by) (({_BOARD}) of )*PARTY")
    if hit.preceded_by("(its own|regulatory|shareholder|stockholder|governmental|antitrust) ..5"):
        return False
    return not (owner and "provider" in owner.roles and "customer" not in owner.roles)


def _is_board(hit: Hit) -> bool:
    return bool(hit.preceded_by(f"({_BOARD})( (?!or |nor )[^ ,]+){{0,7}}") or hit.followed_by(f"(\\w+ ){{0,3}}(of|by|from) ..14 ({_BOARD})"))


def _is_needed(hit: Hit) -> bool | None:
    """Whether the consent or notice is owed: "not … without consent" is, "may … without" is not."""
    statement = hit.statement
    barred = statement.negated != statement.has("void|voidable|ineffective|invalid|breach|default|null")
    if hit.preceded_by("(without|absent) ..14") and not hit.preceded_by("without ..10 (provided|but|if|on|upon|by|subject to|with) ..8"):
        return barred
    if hit.part == "unless" or hit.preceded_by("(except|before) (with|on|upon|after) ..6"):
        return True if barred else None
    if hit.preceded_by("(no|neither|nor|except) ..4") and not statement.has("until|unless"):
        return False
    if hit.part == "aside":
        return None
    if hit.negated:
        if statement.has("until|unless"):
            return None
        return False if statement.has("need|needs|needed|requir*|necessary|obligation|owe*|entitled|right|subject|may not|duty|no") else None
    return True


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    if any(finding.value not in ("yes", "no") for finding in found.values()):
        return {}
    waived = found.get("consent")
    for value in _ORDER:
        finding = found.get(value)
        if finding is None or finding.value == "no":
            continue
        if value == "board_consent" and waived and waived.value == "no" and (waived.rank > finding.rank or waived.hit.statement.overrides):
            continue
        if value == "notice" and waived is None and finding.rank < 0 and not finding.hit.statement.has(_ASSIGN):
            return {}
        return {"consent": replace(finding, value=value)}
    return {"consent": replace(waived, value="none")} if waived else {}


TOPIC = Topic(
    name="assignment",
    roles=("customer", "provider"),
    terms={
        "consent": TermSpec("choice", ("none", "notice", "consent", "board_consent"), "customer"),
    },
    cues=("assign", "merg", "control", "acquir", "acquisition", "novat", "takeover", "taken over", "sold", "sale ", "sell", "bought", "ownership"),
    needs=f"{_ASSIGN}|merge*|merging|chang* (of|in) (\\w+ )?(control|ownership)|acquired|acquirer|acquires ..8 (stock|shares|equity|control|PARTY)|takeover|taken over|(sale|sell*|acquisition) ..8 (assets|business|shares|stock|equity)|(sale|acquisition) of PARTY(?! data| 's)|PARTY (is|are) (sold|bought)",
    rules=(_read,),
    conclude=_conclude,
)
