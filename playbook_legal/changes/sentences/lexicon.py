"""The closed classes of words from which a clause's effect is worked out.

Verbs and nouns are held as stems, so that any form of them is found.
"""

from playbook_legal.text import negation, stem


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


PERMISSIVE = words("may can could might")
MODALS = PERMISSIVE | words("shall will must should would need")
BE = words("is are was were be been being")
AUXILIARIES = words("is are was were has have had does do did")
HELPERS = MODALS | AUXILIARIES
NEGATORS = negation.NEGATORS
ARTICLES = words("the a an")
POINTERS = words("this that these those such said foregoing above preceding")
DETERMINERS = ARTICLES | words(
    "any all each every no such another this these those either neither both"
)
PREPOSITIONS = words(
    """of to in on at by for from with under within after before upon during into against than
    between over through about as per following beyond without throughout among via despite
    notwithstanding regardless including outside toward towards below beneath across absent"""
)
PRONOUNS = words("it he she they")
COORDINATORS = words("and or but nor yet so then however")
ADVERBS = words(
    """hereby also always then still only further first now itself herself himself alone instead
    thereafter therefore however otherwise ever forever just even each both all already again
    nevertheless nonetheless likewise thereupon sometimes later meanwhile afterwards thus"""
)
# What follows one of these is a clause that holds the next verb.
SUBORDINATORS = words(
    """if when where whenever once unless until while whether because although since which who whom
    whose that what whatever howsoever wherever onlyif solongas totheextent evenif"""
)
EXCEPTIONS = words("unless except subjectto")
CONDITIONS = words("onlyif solongas totheextent provided")
PARTICIPLES = words(
    """made paid sent given held kept lost sold told built brought taken borne chosen struck known
    left read set put cut spent met withheld withdrawn overridden written done drawn shown found
    bought sought won run begun undertaken forgiven understood dealt"""
)
CONTRASTS = words("however nevertheless nonetheless")

# Verbs, by what they do for their subject.
GIVING_UP = stems(
    """waive release forfeit relinquish renounce forgo forgoes surrender lose abandon discharge
    grant cede assume accept incur forgive give make guarantee warrant represent admit"""
)
PAYING = stems("pay bear borne owe indemnify reimburse compensate refund repay cover absorb fund")
COSTLY = (GIVING_UP | PAYING) - {"give", "make"}
ADMITTING = stems("acknowledge admit agree accept confirm concede understand stipulate recognize")
PROMISING = stems("agree undertake covenant promise commit continue")
HAVING = stems("own retain reserve keep get receive enjoy earn acquire disclaim recover take")
DECIDING = stems(
    """determine decide choose chose chosen pick select elect control judge deem consider approve
    consent agree certify see think find wish say believe direct authorize countersign designate set
    calculate specify regard prefer assert declare demand insist allege"""
)
TAKING = stems("determine decide choose control charge bill deduct withhold withheld own pick")
TRYING = stems("try endeavor aim strive attempt intend hope expect effort seek")
SAYING = stems(
    """notify send email mail deliver give serve address request ask inform tell meet confer discuss
    consult agree confirm sign communicate contact cooperate submit designate refer escalate
    propose"""
)
# Verbs, by what they do to a right, a duty or a provision.
ENDING = stems("expire lapse end cease terminate sunset stop")
STRIKING = stems("delete strike struck remove void omit cancel revoke disapply repeal rescind")
CUTTING = (ENDING | STRIKING) | stems(
    """limit cap reduce exclude waive suspend extinguish bar forfeit release discharge excuse
    relieve restrict prevent preclude prohibit prejudice impair affect disregard supersede override
    overridden withdraw withdrawn lose diminish narrow halve disclaim exempt decrease abate defer
    ignore confine lower drop shorten subtract deduct offset withhold withheld satisfy suffice
    invalidate nullify negate postpone delay yield credit curtail defeat displace dilute lessen lift
    relax forgive prorate shrink discontinue disallow disqualify deny refuse reject decline
    interrupt eliminate disable retract reverse condone skip bypass escape avoid except depend
    hinge"""
)
UPHOLDING = stems(
    """apply survive continue remain extend include cover bind count accrue arise exceed increase
    attach enforce recover prevail govern renew double compound rise add added give grant confer
    entitle permit allow create impose reach enlarge trigger carry bear attract generate produce
    earn charge owe pay refund reimburse expand raise bring brought assess levy accelerate encompass
    embrace capture catch comprise jump climb escalate grow lie exist subsist restore revive
    reinstate preserve outlive outlast"""
)
OBLIGING = stems("require oblige obligate bind bound compel commit cost expose subject")
FREEING = stems("relieve excuse release exempt discharge free")
PASSING = stems(
    "belong vest pass revert transfer assign rest remain stay go goes shift lie fall accrue inure"
)
DEEMING = stems(
    """constitute deem treat consider presume regard class classify count amount read construe
    qualify interpret assume equal rank reckon account understood"""
)
PAUSING = stems(
    "extend toll pause suspend stop restart reset lengthen double slip defer postpone delay"
)
RAISING = stems(
    """enlarge increase raise rise expand double reinstate reset afresh anew separately refresh
    renew replenish atleast per"""
)
LOWERING = stems("reduce lower decrease drop halve down share shorten shrink")
USING_UP = stems("erode exhaust reduce inclusive")
STARTING = stems("start begin run commence")
_OTHER_VERBS = stems(
    """use occur happen become hold come offer sell buy work fail breach defend store need want
    replace amend operate last describe fill complete mean refer construe move erode top step stand
    state return follow result suspect discover conform meet infringe prepay default imply allocate
    appoint audit carry cause close collect comply contain convert deposit disclose dispute draw
    exercise exist furnish hire inspect install insure keep lead leave maintain manage measure
    modify obtain perform place post prepare procure produce protect prove provide publish purchase
    reside resign respond review secure settle share ship show sit solicit submit supply support
    turn vary wait warn"""
)
VERBS = frozenset().union(
    *(GIVING_UP, PAYING, ADMITTING, PROMISING, HAVING, DECIDING, TAKING, SAYING, CUTTING),
    *(UPHOLDING, OBLIGING, FREEING, PASSING, DEEMING, PAUSING, STARTING, _OTHER_VERBS),
)

# States, after "is".
BOUND = words(
    """liable responsible required obliged obligated bound subjectto answerable accountable
    prohibited barred restricted precluded forbidden estopped charged deemed expected considered
    presumed treated taken regarded"""
)
FREE = words(
    """entitled free permitted allowed authorized excused relieved released exempt
    discharged eligible able owner welcome paid given granted reimbursed indemnified"""
)
IDLE = words(
    """void null optional voluntary aspirational nonbinding unenforceable inoperative ineffective
    target targets goal goals estimate estimates objective indicative illustrative advisory
    guideline guidelines aspiration discretionary conditional conditioned contingent subjectto
    dependent inapplicable unavailable exempt free sufficient enough adequate irrecoverable
    unrecoverable nonrecoverable creditable deductible invalid immaterial irrelevant unnecessary
    ineligible revocable terminable cancellable cancelable waivable provisional temporary
    approximate informational nonexclusive personal excusable condition precondition prerequisite
    efforts endeavors"""
)
FORBIDDEN = words("prohibited forbidden barred restricted void")
PARTICLES = words("outside out away down off")
BILLED = words("billed charged invoiced chargeable")
OWED = words("payable repayable due owed owing chargeable")
IN_FORCE = OWED | words(
    """binding final conclusive enforceable unlimited uncapped effective available applicable
    cumulative recoverable required valid addition additional effect force application nonrefundable
    noncancellable noncancelable unaffected preserved irrevocable perpetual mandatory absolute
    unconditional exercisable extra"""
)

# Nouns, by what they are to the party that has them.
BURDENS = stems(
    """liability obligation duty responsibility risk warranty indemnity indemnification covenant
    restriction prohibition commitment undertaking guarantee requirement breach default violation
    representation ban promise restraint burden noncompete admission fault compliance job task
    problem"""
)
# A burden to whoever bears one, and a claim to whoever has run it up.
COSTS = stems("cost expense expenditure loss interest tax fine")
WEIGHTS = BURDENS | COSTS
BENEFITS = stems(
    """right remedy claim entitlement option discretion ownership title recourse recovery action
    ability freedom power protection objection benefit veto damages defense lien privilege
    property"""
)
CHOICES = stems(
    """discretion satisfaction determination opinion judgment option election decision consent
    approval permission agreement authorization demand choice convenience"""
)
# What eases a burden: a ceiling on it, or leave to be rid of it.
RELIEFS = stems(
    """cap limit limitation ceiling exclusion basket threshold consent approval permission waiver
    authorization exception exemption cure grace deduction reduction setoff offset allowance
    qualifier qualification excuse justification carveout deductible disclaimer extension"""
)
# What weighs on whoever pays under the contract, and what comes back to that party.
PRICES = stems(
    """fee charge price rent premium penalty royalty surcharge invoice deposit commission severance
    salary bonus acceptance uplift markup retainer levy tariff"""
)
CHARGES = PRICES - stems("invoice acceptance")
RETURNS = stems("refund repayment credit rebate discount abatement license sublicense")
PROVISIONS = stems(
    """section sec clause paragraph provision sentence article schedule exhibit annex appendix
    attachment foregoing amendment subsection definition wording"""
)
CEILINGS = stems("cap limit ceiling")
LARGER = words("higher greater larger enhanced super")
SUMS = stems("amount sum figure total")
PEOPLE = stems(
    """board officer director employee partner member affiliate personnel staff workforce counsel
    agent researcher engineer subcontractor successor insurer auditor representative shareholder
    team parent subsidiary group management manager committee contractor adviser advisor accountant
    lender owner estate designee nominee department consultant"""
)
PERIODS = stems("period day hour month year week clock time deadline window")
FORMS = words(
    """email emailed mail mailed writing heading headings captions wire electronically courier
    singular plural counterparts address rounded evidence"""
)
# These speak of form only in a predicate: "Days are calendar days".
FORMAL = words("written calendar electronic timely business")
