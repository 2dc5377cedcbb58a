"""The salary paid on a dismissal without cause, as a length of time."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import concerns, mentions
from playbook_legal.clauses.values import spell

_SEVERANCE = "severance|(separation|termination|redundancy) (pay|payments?|benefits?)|continuation"
_SALARY = "salary|(base|basic|regular|PARTY 's|of|his|her) pay|wages|compensation|remuneration"
_NO_CAUSE = (
    "forconvenience|(except|not) (for )?(cause|misconduct|gross)|let ..1 go|la(y|id) ..1 off"
    "|redundan*|involuntar*|qualifying termination|good reason"
)
_OTHER_EXIT = (
    "(?<!except )(?<!not )for (cause|misconduct|gross misconduct)|resign*|quits?|death|dies"
    "|disabilit*|change of control|probation*|retire*"
)
_OTHER_BENEFIT = (
    "cobra|health|medical|insurance|premiums?|benefits|coverage|outplacement|vest*|options?"
    "|equity|bonus|release|compete|noncompete|solicit*|vacation|holiday|garden leave"
)
_NOTHING = (
    f"(no|not|never|nor|without|waives?|neither) ..9 ({_SEVERANCE})"
    f"|({_SEVERANCE}) ..5 (not|never) (be )?(paid|payable|due|owed|provided|offered)"
    "|severance( pay)? : none|only ..5 (accrued|earned)|(accrued|earned) ..12 (only|nothing)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.passage.has(f"{_SEVERANCE}|{_NO_CAUSE}|dismiss*|fire*|terminates"):
        return
    if _is_other_exit(statement):
        return
    found = [
        Finding("pay", value, hit)
        for hit in statement.find_all("DURATION|MULTIPLE|PERCENT")
        if (value := _length(hit))
    ]
    if found and statement.has("(per|each|every) (\\w+ ){0,2}year of (\\w+ )?(service|employment)"):
        found = [Finding("pay", UNCLEAR, found[0].hit)]
    yield from found
    hit = None if found else statement.find_main(_NOTHING)
    conditional = (
        "unless|until|if ..8 (sign*|breach*|revok*|fails?)|release|other|further|additional|more"
        "|before|except (as|for|under)|beyond|duplicat*|reduc*|offset|mitigat*|exceed*|DURATION"
    )
    if hit and not statement.has(conditional) and (hit.negated or not hit.has("not|never")):
        yield Finding("pay", "none", hit, -(not hit.has(_SEVERANCE)))


def _is_other_exit(statement: Statement) -> bool:
    for each in (statement, *statement.antecedents()):
        if each.has(_NO_CAUSE) and not each.has("without good reason"):
            return bool(mentions(each, "change of control")) and not each.has("whether")
        if mentions(each, _OTHER_EXIT):
            return not each.has("forconvenience")
    return False


def _length(hit: Hit) -> str:
    """The time for which salary is paid, if that is what the figure gives."""
    statement = hit.statement
    if hit.negated and not statement.has("exceed*|than|beyond"):
        return ""
    if hit.text != "DURATION":
        base = hit.followed_by("(of )?..5 (salary|base pay)")
        if not base or base.has("bonus") or not statement.about(f"{_SEVERANCE}|{_NO_CAUSE}"):
            return ""
        if statement.has("DURATION") and (hit.text == "PERCENT" or hit.preceded_by("bonus ..4")):
            return ""
        months = (
            hit.number * (1 if base.has("monthly") else 12) / (100 if hit.has("PERCENT") else 1)
        )
        return UNCLEAR if hit.value == UNCLEAR else spell(months, "months")
    if hit.followed_by("(\\w+ ){0,2}notice") or hit.preceded_by("within|first|last|every|after"):
        return ""
    if hit.followed_by(
        f"(worth )?(of )?(?:(?!and|,|after|following)\\S+ ){{0,5}}({_SALARY}|pay|severance)"
    ):
        return "" if hit.followed_by("..5 in lieu of notice") else hit.value
    if hit.followed_by(f"(of )?..2 ({_OTHER_BENEFIT})|of (\\w+ )?(service|employment)"):
        return ""
    if hit.preceded_by("over( period of)?") and statement.has(
        "MULTIPLE|PERCENT|MONEY|DURATION .. over"
    ):
        return ""
    pays = f"{_SALARY}|{_SEVERANCE}|(keep|continue)s? (to )?pay*"
    if hit.preceded_by("(for|over|during|is|be|of|to|at|:|until)( period of| further| atmost)?"):
        return hit.value if concerns(hit, pays, _OTHER_BENEFIT) else ""
    return ""


TOPIC = Topic(
    name="severance",
    roles=("employer", "employee"),
    terms={"pay": TermSpec("duration", ("none", FIGURE), "employee")},
    cues=("severance", "salary", "separation pay", "termination pay", "pay", "wages"),
    needs="severance|salary|wages|employment|dismiss*|separation|base pay|let ..1 go|la(y|id) ..1 off|fire",
    rules=(_read,),
    withdrawn={"pay": "none"},
)
