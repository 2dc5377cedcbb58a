"""The closed classes of words from which a clause's effect is worked out.

Verbs and nouns are held as stems, so that any form of them is found.
"""

from playbook_legal.prose import stem


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


PERMISSIVE = _words("may can could might")
MODALS = PERMISSIVE | _words("shall will must should would need")
BE = _words("is are was were am be been being")
AUXILIARIES = _words("is are was were am has have had does do did")
NEGATORS = _words("not no never neither none nothing nor nobody")
ARTICLES = _words("the a an")
POINTERS = _words("this that these those such said foregoing above preceding")
DETERMINERS = ARTICLES | _words("any all each every no such this these those either neither both")
PREPOSITIONS = _words(
    """of to in on at by for from with under within after before upon during into against than
    between over through about as per following beyond without throughout among via despite
    notwithstanding regardless including outside toward towards"""
)
COORDINATORS = _words("and or but nor yet so then however")
ADVERBS = _words(
    """hereby also always then still only further first now itself herself himself alone instead
    thereafter therefore however otherwise ever forever just even each both all already again
    nevertheless nonetheless likewise thereupon sometimes later"""
)
# What follows one of these is a clause that holds the next verb.
SUBORDINATORS = _words(
    """if when where whenever once unless until while whether because although since which who
    whom whose that what whatever howsoever wherever onlyif solongas totheextent evenif"""
)
EXCEPTIONS = _words("unless except subjectto")
CONDITIONS = _words("onlyif solongas totheextent provided")
PARTICIPLES = _words(
    """made paid sent given held kept lost sold told built brought taken borne chosen struck known
    left read set put cut spent met withheld withdrawn overridden written done"""
)
CONTRASTS = _words("however nevertheless nonetheless")

# Verbs, by what they do for their subject.
GIVING_UP = _stems(
    """waive release forfeit relinquish renounce forgo forgoes surrender lose abandon discharge
    grant cede assume accept incur forgive give make guarantee warrant represent admit"""
)
PAYING = _stems("pay bear borne owe indemnify reimburse compensate refund repay cover absorb fund")
ADMITTING = _stems("acknowledge admit agree accept confirm concede understand stipulate recognize")
PROMISING = _stems("agree undertake covenant promise commit continue")
HAVING = _stems("own retain reserve keep get receive enjoy earn acquire disclaim recover take")
DECIDING = _stems(
    """determine decide choose chose chosen select elect control judge deem consider approve
    consent agree certify see think find wish say believe direct authorize countersign
    designate set calculate specify regard prefer"""
)
TAKING = _stems("determine decide choose control charge bill deduct withhold withheld own")
TRYING = _stems("try endeavor aim strive attempt intend hope expect effort seek")
SAYING = _stems(
    """notify send email mail deliver give serve address request ask inform tell meet confer
    discuss consult agree confirm sign communicate contact cooperate submit designate refer
    escalate propose"""
)
# Verbs, by what they do to a right, a duty or a provision.
ENDING = _stems("expire lapse end cease terminate sunset stop")
STRIKING = _stems("delete strike struck remove void omit cancel revoke disapply repeal rescind")
CUTTING = (ENDING | STRIKING) | _stems(
    """limit cap reduce exclude waive suspend extinguish bar forfeit release discharge excuse
    relieve restrict prevent preclude prohibit prejudice impair affect disregard supersede override
    overridden withdraw withdrawn lose diminish narrow halve disclaim exempt decrease abate
    defer ignore confine lower drop shorten subtract deduct offset withhold withheld satisfy suffice
    invalidate nullify negate postpone delay yield credit"""
)
UPHOLDING = _stems(
    """apply survive continue remain extend include cover bind count accrue arise exceed increase
    attach enforce recover prevail govern renew double compound rise add give grant confer entitle
    permit allow create impose reach enlarge trigger carry bear attract generate produce earn
    charge owe pay refund reimburse expand raise bring brought assess levy accelerate"""
)
OBLIGING = _stems("require oblige obligate bind bound compel commit cost expose subject")
FREEING = _stems("relieve excuse release exempt discharge free")
PASSING = _stems(
    "belong vest pass revert transfer assign rest remain stay go shift lie fall accrue"
)
DEEMING = _stems("constitute deem treat consider presume regard class classify count amount read")
PAUSING = _stems("extend toll pause suspend stop restart reset lengthen double")
RAISING = _stems("enlarge increase raise rise expand double reinstate reset afresh anew separately")
LOWERING = _stems("reduce lower decrease drop halve down share")
USING_UP = _stems("erode exhaust reduce inclusive")
STARTING = _stems("start begin run commence")
_OTHER_VERBS = _stems(
    """use occur happen become hold come offer sell buy work fail breach defend store need want
    replace amend qualify depend operate last describe fill complete mean refer construe move
    erode top step stand state return follow result suspect discover conform meet infringe prepay default"""
)
VERBS = frozenset().union(
    *(GIVING_UP, PAYING, ADMITTING, PROMISING, HAVING, DECIDING, TAKING, SAYING, CUTTING),
    *(UPHOLDING, OBLIGING, FREEING, PASSING, DEEMING, PAUSING, STARTING, _OTHER_VERBS),
)

# States, after "is".
BOUND = _words(
    """liable responsible required obliged obligated bound subjectto answerable accountable
    prohibited barred restricted precluded forbidden estopped charged deemed expected considered
    presumed treated"""
)
FREE = _words(
    """entitled free permitted allowed authorized authorised excused relieved released exempt
    discharged eligible able owner liberty welcome paid given granted reimbursed indemnified"""
)
IDLE = _words(
    """void null optional voluntary aspirational nonbinding unenforceable inoperative ineffective
    target targets goal goals estimate estimates objective indicative illustrative advisory
    guideline guidelines aspiration discretionary conditional conditioned contingent subjectto
    dependent inapplicable unavailable exempt free sufficient enough
    irrecoverable unrecoverable nonrecoverable creditable deductible"""
)
PARTICLES = _words("outside out away down back")
OWED = _words("payable repayable due owed owing chargeable")
IN_FORCE = OWED | _words(
    """binding final conclusive enforceable unlimited uncapped effective
    available applicable cumulative recoverable required valid addition
    additional effect force application nonrefundable noncancellable noncancelable
    unaffected preserved"""
)

# Nouns, by what they are to the party that has them.
BURDENS = _stems(
    """liability obligation duty responsibility risk warranty indemnity indemnification covenant
    restriction prohibition commitment undertaking guarantee requirement breach default violation
    representation ban promise restraint burden noncompete admission fault compliance"""
)
# A burden to whoever bears one, and a claim to whoever has run it up.
COSTS = _stems("cost expense expenditure loss interest tax fine")
BENEFITS = _stems(
    """right remedy claim entitlement option discretion ownership title recourse recovery action
    ability freedom power protection objection benefit veto damages defense lien privilege
    property"""
)
CHOICES = _stems(
    """discretion satisfaction determination opinion judgment option election decision consent
    approval permission agreement authorization"""
)
# What eases a burden: a ceiling on it, or leave to be rid of it.
RELIEFS = _stems(
    """cap limit limitation ceiling exclusion basket threshold consent approval permission waiver
    authorization exception exemption cure grace deduction reduction setoff offset allowance"""
)
# What weighs on whoever pays under the contract, and what comes back to that party.
PRICES = _stems(
    """fee charge price rent premium penalty royalty surcharge invoice deposit commission
    severance salary bonus acceptance"""
)
RETURNS = _stems("refund repayment credit rebate discount abatement license sublicense")
PROVISIONS = _stems(
    """section clause paragraph provision sentence article schedule exhibit annex appendix
    attachment foregoing amendment subsection definition wording"""
)
CEILINGS = _stems("cap limit ceiling")
SUMS = _stems("amount sum figure total")
PEOPLE = _stems(
    """board officer director employee partner member affiliate personnel staff workforce counsel
    agent researcher engineer subcontractor successor insurer auditor representative shareholder"""
)
PERIODS = _stems("period day hour month year week clock time deadline window")
FORMS = _words(
    """email emailed mail mailed writing written calendar heading headings captions wire electronic
    electronically courier singular plural counterparts address rounded evidence timely business"""
)
