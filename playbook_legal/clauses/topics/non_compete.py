"""How long after employment the employee may not compete."""

from playbook_legal.clauses import FIGURE, FigureTerm, TermSpec, Topic
from playbook_legal.clauses.covenants import NOT_THE_PERIOD, THE_PERIOD, Covenant

_SPORT = "run|races?|marathons?|tournaments?|contests?|games|championships?|quiz|olympics"
_COMPETE = (
    f"compet(e|es|ing)(?! (in|at) ..3 ({_SPORT})(?! (business|industry|market|sector)))"
    "|competition|competitors?"
    "|competitive(?! (salary|pay|compensation|benefits|rates?|damage|harm|advantage|allowance|bonus"
    "|bid\\w*|pric\\w+|position|disadvantage))|noncompete|rivals?"
    "|(same|similar) (\\w+ )?(business|line|services|products|field|industry|trade)"
    "|business (similar|identical) to|engage in business ..3 (territory|area)"
    "|restricted business|where PARTY (may |can )?works? after"
    "|(not|never) work for ..5 (business|company) that"
    "|within ..3 (miles?|kilometers|km|radius)"
)
_OTHER_COVENANT = (
    "solicit*|nonsolicit*|poach*|entic*|induc*|recruit*|hire|confiden*|secrets?|disparag*"
    "|severance|salary|garden leave|notice|notify|deal with|canvass*|disclos*|vest*|bonus"
    "|probation*"
)
_A_SMALL_CASE = (
    "PERCENT|passive*|shares|securities|consent|tournament|contest|award|prize|race|league|outside"
    "|division|unit|subsidiary|(that|which|if|provided) ..4 not ..2 compet*|unrelated|stock"
)
_ASIDES = (
    "solicit*|entic*|poach*|clients|customers|staff|confiden*|secrets?|shares|securities|PERCENT"
    "|salary|pay|severance|garden"
)
_OTHER_ACT = (
    "solicit*|entic*|induc*|poach*|hire|disparag*|(use|disclose|share) ..4 (confidential|secrets?)"
)
_WORKS_FOR = (
    "(?<!to )compet(e|ing with)|(not|agrees?) to compete|noncompete|work*|engag*|employed|join*"
    "|own|operate|carry on|(provide|render|perform|supply) ..3 services|interested"
)
_ELSEWHERE = (
    "(former|prior|previous) employer|PARTY may (elect to |choose to )?(waive|release|shorten)"
    "|(warrants|represents) that ..4 not (bound|subject)"
)
_LEADS = "(and|or|nor|not|,|:) (for|during|within)( period of)? #"
_LEADS_TO_ANOTHER = (
    f"{_LEADS}( (?!({_COMPETE}) )\\S+){{0,6}} (solicit|canvass|entice|offer|poach|hire)"
    f"(?! ..12 or ({_COMPETE}))"
)
_LEADS_TO_THIS = f"# ..2 noncompete|{_LEADS}(?! ..14 ({_OTHER_COVENANT})) ..24 ({_COMPETE})"
_CORE = (
    "(not|never|neither|nor|refrain|prohibited|may|free) ..70 (compete|competes|competing"
    "|competit(ion|ive|ors?)|(similar|same) (to )?business|restricted business)"
    "|noncompete (period|covenant|restriction)|restricted period|noncompete ..20 DURATION"
)

_COVENANT = Covenant(_COMPETE, _OTHER_COVENANT, _A_SMALL_CASE)
_PERIOD = FigureTerm(
    "period",
    "duration",
    _COMPETE,
    _OTHER_COVENANT,
    needs=_COVENANT.is_spoken_of,
    never=(_ELSEWHERE, (_OTHER_ACT, _WORKS_FOR)),
    ignores=f"{NOT_THE_PERIOD}|{_LEADS_TO_ANOTHER}",
    counts=f"{THE_PERIOD}|{_LEADS_TO_THIS}",
    assumed=True,
    negated=None,
    combine=_COVENANT.binding,
    otherwise=(_COVENANT.without_length,),
)
TOPIC = Topic(
    name="non_compete",
    roles=("employer", "employee"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "employer")},
    cues=(
        "compet",
        "work",
        "noncompete",
        "rival",
        "mile",
        "radius",
        "similar",
        "same ",
        "business",
    ),
    needs=_COMPETE,
    core=_CORE,
    rules=(_PERIOD,),
    asides=f"{_ASIDES}|breaches|tolled",
    withdrawn={"period": "none"},
    silence={"period": "none"},
    about="compet* | noncompet* | restraint | restrictive covenant",
    says={
        "none": [
            "delet* | remov* | strike | struck | missing | absent | silent | lack*",
            "!compet* | noncompet* | restraint | restrict*",
        ]
    },
)
