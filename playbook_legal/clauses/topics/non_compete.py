"""How long after employment the employee may not compete."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic

_COMPETE = (
    "compete|competes|competing|competition|competitors?|competitive(?! (salary|pay|compensation|benefits|rates?))|noncompete"
    "|rivals?|(same|similar) (\\w+ )?(business|line|services|products)|restricted business|(practic*|work*|business|open*|join*|operat*) ..8 within ..2 (miles|kilometers|km|radius)"
)
_OTHER_COVENANT = (
    "solicit*|nonsolicit*|poach*|entic*|induc*|recruit*|hire|confiden*|secrets?|disparag*|severance|salary|garden leave"
    "|notice|notify|deal with|canvass*|disclos*"
)
_AFTER = (
    "after*|following|thereafter|post|terminat*|separation|leav*|ends?|ended|ceases?|cessation|last day|departure|once|upon|resign*"
)
_LOOKS_BACK = "(last|final|preceding|prior|previous|past)( \\w+)?"
_COVENANT = "noncompete|(covenant|restriction|restraint|restrictions|obligation|limit|bar|prohibition)s?"


def _read(statement: Statement) -> Iterator[Finding]:
    act = statement.find(_COMPETE)
    if act is None:
        yield from _resumed(statement)
        return
    if statement.only_of("employer", "employee") and statement.actor and not statement.has(f"{_COVENANT}|may PARTY|enforce|restrict*|prevent|waives?"):
        return
    named = statement.has("noncompete|(covenant|restriction|restraint|restricted period|ban|bar|prohibition)s?")
    barred = (act.negated if act.in_main else statement.negated) or statement.has("(stay|keep)s? (out|away)|avoid|agrees? not|prohibited|wait|sit out|not until|only (after|once|when)")
    if statement.has("solicit*|entic*|induc*|poach*") and not statement.has("compete|noncompete|work*|engag*|employed|join*|own|operate|carry on|services|interested"):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_period(hit)]
    lifted = statement.find(f"(no|not|without|free of|free from|released from|waives?|nothing) ..7 ({_COVENANT})|({_COVENANT}) ..8 (not apply|void|waived|unenforceable|not be enforced)")
    if periods and (barred or named or statement.has("only after|until|may ..12 after")) and not (lifted and not statement.has("beyond|than|exceed*|after DURATION")):
        for hit in periods:
            yield Finding("period", hit.value, hit)
    elif lifted or (not barred and statement.has("may|can|free|nothing|welcome|not ..4 (stop|prevent|restrict|prohibit|bar)") and (statement.has(f"{_AFTER}|nothing") or statement.about(_AFTER) or act.text == "compete") and not statement.has("tournament|contest|award|prize|race|league") and not statement.has("PERCENT|passive*|shares|securities|consent")):
        if not (lifted and statement.has("PERCENT|passive*|shares|securities|if|where|california")):
            yield Finding("period", "none", lifted or act, 0 if not periods else -1)
    elif statement.has("only (\\w+ )?(during|while)|(during|while) ..4 only|(ends?|ceases?|lapses?|expires?) (on|upon|when|with|at)"):
        yield Finding("period", "none", act, -1)
    elif barred and (earlier := statement.previous) and earlier.sentence == statement.sentence and not statement.has("during|while"):
        verb = earlier.verb  # "For 12 months, Employee shall not solicit, and shall not compete"
        for hit in earlier.find_all("DURATION"):
            if verb and hit.first < verb.first and not hit.preceded_by(_LOOKS_BACK):
                yield Finding("period", hit.value, hit)


def _resumed(statement: Statement) -> Iterator[Finding]:
    """The length or end of "this restriction", where the statement before it bars competition."""
    earlier = statement.previous
    if statement.has(_OTHER_COVENANT) or not statement.has(f"{_COVENANT}|period|it|this"):
        return
    if not (earlier and earlier.has(_COMPETE) or statement.about("noncompete")):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_period(hit)]
    if periods and statement.has("lasts?|appl(y|ies)|continues?|runs?|remains?|lapses?|ends?|expires?|ceases?|is|be|extends?|binds?|survives?") and not statement.has("if|by DURATION"):
        yield Finding("period", periods[-1].value, periods[-1])
    elif not periods and (hit := statement.find("(ends?|ceases?|lapses?|expires?|terminates?|falls? away)( \\w+){0,3} (on|upon|when|with|at) ..5 (employment|termination|last day|leav*)|not (apply|survive|continue|extend) ..2 (after|beyond|termination|once)|only (during|while)")):
        yield Finding("period", "none", hit, statement.overrides - 0)


def _is_period(hit: Hit) -> bool:
    if hit.preceded_by("wait( atleast| for)?"):
        return True
    if hit.preceded_by(_LOOKS_BACK) or hit.preceded_by("every") or hit.followed_by("(period )?(\\w+ )?(before|prior|preceding|notice|of (\\w+ )?(salary|pay|service))|salary|pay|base"):
        return False
    if hit.followed_by("noncompete"):
        return True
    statement = hit.statement
    if statement.verb and hit.first < statement.verb.first or len(statement.find_all("DURATION")) == 1 and not statement.has("severance|salary|notice"):
        return True
    if hit.preceded_by("(and|or|nor|,) (for|during|within)( period of)?") and (clause := hit.followed_by(f"..14 ({_COMPETE}|{_OTHER_COVENANT})")):
        return not clause.has(_OTHER_COVENANT)
    return hit.nearest({"compete": _COMPETE, "other": _OTHER_COVENANT}) == "compete"


TOPIC = Topic(
    name="non_compete",
    roles=("employer", "employee"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "employer")},
    cues=("compet", "noncompete", "rival", "miles", "radius", "similar business", "same business", "restricted business"),
    rules=(_read,),
    withdrawn={"period": "none"},
)
