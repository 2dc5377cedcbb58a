"""The closed classes of words on which the grammar turns."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("the a an hereby")
MODALS = _words("shall will must may can should would could need might")
AUXILIARIES = _words("is are has have does do was were am")
PRESENT_TENSE = _words(
    """accepts accrues acknowledges acquires agrees aims allows applies approves assigns assumes
    attaches authorizes bears becomes begins belongs binds carries ceases comes commences commits
    confirms constitutes continues conveys covenants covers creates defends disclaims endeavors
    ends engages entitles equals exceeds excludes expires extends falls gets gives goes governs
    grants guarantees holds imposes includes indemnifies intends keeps lapses lasts makes means
    notifies obliges obtains occurs operates overrides owes owns passes pays permits precludes
    prevails prevents prohibits promises provides reads receives recovers remains renews
    represents requires reserves restricts restrains retains rises rolls runs seeks stands stays
    strives supersedes survives takes terminates trains undertakes vests waives warrants absorbs
    forbids relinquishes renounces reimburses expects hopes tries wants starts stops
    outlives outlasts extinguishes rejects unlocks triggers compensates sits rests lies kicks"""
)
# These are verbs only straight after a subject: "Customer consents", but "all consents".
VERBS_AFTER_SUBJECT = _words(
    """bills invoices charges lets helps consents offers uses limits caps bars targets transfers releases needs increases affects
    delivers decides elects determines discovers confirms learns fails merges undergoes notifies
    objects opts cancels chooses wishes sends tells informs suspects detects reports serves"""
)
PLAIN_VERBS = _words(
    """accept acknowledge agree aim apply assign become belong cease commit continue cover defend
    disclaim end exceed expire fall get give go grant guarantee hold indemnify intend keep lapse
    last make merge own pass pay promise provide recover remain renew require reserve retain rise
    run stay strive survive take terminate train try undertake use vest waive warrant absorb repay
    constitute bear cancel tell notify owe offer target consent allow authorize permit expect
    increase raise share roll die outlive outlast work need want think learn find discover confirm store sell
    charge bill send email let reserve plan shoot like have stand carry count mean top reach total
    help track govern control prevail attach pass relate arise follow comprise include reject accrue start begin kick add"""
)
ADVERBS = _words(
    """not never also further only alone each both jointly severally expressly irrevocably then
    automatically immediately nevertheless thereafter itself themselves always still simply
    unconditionally specifically therefore now otherwise either freely solely promptly all
    mutually perpetually instead accordingly exclusively affirmatively fully wholly permanently"""
)
PREPOSITIONS = _words(
    """of to in on at by for from with under within after before upon during into against than
    between over through about as per following beyond without"""
)
DETERMINERS = _words("any all each every no such this that these those its their 's other said")
PRONOUNS = _words("it he she they")
COORDINATORS = _words("and or nor")
NEGATORS = _words("not no never neither none nothing nor nobody")
# Each of these reverses what follows it: "Nothing prevents Provider from training".
REVERSERS = _words(
    """prohibited prohibits prohibit forbidden forbids forbid barred bars precluded precludes
    preclude bar prevent prevents prevented refrain refrains abstain abstains refuse refuses fail
    fails restrict restricts restrained restrains restrain disclaim disclaims disclaimed waive
    waives waived relinquishes renounces forgoes unable ineligible disallowed excused relieved exempt decline declines stop stops"""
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
