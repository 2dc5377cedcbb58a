"""The closed classes of words on which the grammar turns."""

from playbook_legal.text import negation


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("the a an hereby")
MODALS = _words("shall will must may can should would could need might")
AUXILIARIES = _words("is are has have does do was were am")
PRESENT_TENSE = _words(
    """absorbs attracts buys controls
    accepts accrues acknowledges acquires agrees aims allows applies approves assigns
    assumes attaches repeats authorizes bears becomes begins belongs binds carries ceases comes
    commences commits compensates confirms constitutes continues conveys covenants covers
    creates defends disclaims endeavors ends engages entitles equals exceeds excludes expects
    expires extends extinguishes falls forbids gets gives goes governs grants guarantees holds
    hopes imposes includes indemnifies intends keeps kicks lapses lasts lies makes means
    notifies obliges obtains occurs operates outlasts outlives overrides owes owns passes pays
    permits precludes prevails prevents prohibits promises provides reads receives recovers
    reimburses rejects relinquishes remains renews renounces represents requires reserves
    restrains restricts rests retains rises rolls runs seeks sits stands starts stays stops
    strives supersedes survives takes terminates trains tries triggers undertakes unlocks
    vests waives wants warrants"""
)
# These are verbs only straight after a subject: "Customer consents", but "all consents".
VERBS_AFTER_SUBJECT = _words(
    """earns licenses forgives
    affects bars bills cancels caps charges chooses confirms consents decides delivers detects
    determines discovers elects fails hands helps increases informs invoices learns lets limits
    merges needs notifies objects offers opts releases reports sends serves suspects targets
    tells transfers undergoes uses wishes"""
)
PLAIN_VERBS = _words(
    """choose substitute
    absorb accept accrue acknowledge add agree aim allow apply arise assign attach authorize
    bear become begin belong bill cancel carry cease charge commit comprise confirm consent
    constitute continue control count cover defend die disclaim discover email end exceed
    expect expire fall find follow get give go govern grant guarantee have help hold include
    increase indemnify intend keep kick lapse last learn let like make mean merge move need
    notify offer outlast outlive owe own pass pay permit plan prevail promise provide raise
    reach recover reject relate remain renew repay require reserve retain rise roll run sell
    send share shoot stand start stay store strive survive take target tell terminate think
    top total track train travel try undertake use vest waive want warrant work"""
)
ADVERBS = _words(
    """accordingly affirmatively all alone also always automatically both each either exclusively
    expressly freely fully further immediately instead irrevocably itself jointly mutually
    never nevertheless not now only otherwise permanently perpetually promptly severally
    simply solely specifically still themselves then thereafter therefore unconditionally
    wholly"""
)
PREPOSITIONS = _words(
    """of to in on at by for from with under within after before upon during into against than
    between over through about as per following beyond without"""
)
DETERMINERS = _words("any all each every no such this that these those its their 's other said")
PRONOUNS = _words("it he she they")
COORDINATORS = _words("and or nor")
NEGATORS = negation.NEGATORS
# Each of these reverses what follows it: "Nothing prevents Provider from training".
REVERSERS = _words(
    """abstain abstains bar barred bars decline declines disallowed disclaim disclaimed disclaims
    excuse excused exempt fail fails forbid forbidden forbids forgoes ineligible preclude precluded
    precludes prevent prevented prevents prohibit prohibited prohibits refrain refrains refuse
    refuses relieved relinquishes renounces restrain restrained restrains restrict restricts
    stop stops unable waive waived waives"""
)
# The kind of part that each word opens.
OPENERS = {
    word: kind
    for kind, words in {
        "if": "if where when once whenever provided",
        "unless": "unless until",
        "except": "except",
        "aside": "whether because although whereas notwithstanding sothat regardless while",
        "relative": "which who whom whose that",
    }.items()
    for word in words.split()
}
FUNCTION_WORDS = (
    ARTICLES | PREPOSITIONS | DETERMINERS | AUXILIARIES | COORDINATORS | PRONOUNS | OPENERS.keys()
) | _words("be we you our your us either neither shall will must")
LITTLE_WORDS = FUNCTION_WORDS | MODALS | NEGATORS | {"PARTY", ","}
