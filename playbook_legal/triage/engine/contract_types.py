"""What type of contract a text is: by its title, or failing that by what it talks about."""

import re
from collections.abc import Iterable, Sequence

from playbook_legal.triage.engine.passages import FoldedSentence, words_of

# In order: where a title names two types, the earlier entry wins.
_TITLE_WORDS = {
    "equity": "stock option|option (?:award|grant|plan)|restricted (?:stock|share)|incentive|award"
    "|stock (?:purchase )?plan|(?:compensation|pension|performance|participation|equity) plan",
    "employment": "employment|offer letter|severance|separation (?:and release|agreement and)"
    "|retention|change (?:in|of) control|employee",
    "securities": "warrant|subscription and|registration rights|securities purchase|voting"
    "|underwriting|investment|(?:stock|share)holders?|sponsor support|lock up|exchange agreement"
    "|company operating",
    "nda": "non ?disclosure|confidentiality|confidential disclosure|secrecy|nda",
    "loan": "credit|loan|promissory|guarant(?:y|ee)|security(?= agreement)|pledge|deed of trust"
    "|mortgage|indenture|note purchase|facility(?= agreement)",
    "lease": "(?:sub)?lease|tenancy",
    "acquisition": "merger|(?:asset|stock|share|interest|equity|unit|business) (?:purchase|sale)"
    "|acquisition|business combination",
    "franchise": "franchise",
    "construction": "construction",
    "distribution": "distribut(?:or|ion|orship)|reseller|dealer|remarketing",
    "supply": "supply|manufactur(?:e|ing)|purchase|sale of goods|equipment sale",
    "collaboration": "collaboration|alliance|joint venture|cooperation|partnership|research"
    "|(?<!software )(?<!site )(?<!app )development",
    "services": "services?|servicing|consult(?:ing|ancy|ant)|outsourcing|hosting|maintenance"
    "|support|subscription|saas|cloud|contractor|statement of work|transportation|processing"
    "|development",
    "license": "licen[cs](?:e|ing)|intellectual property|trademark",
    "marketing": "marketing|sponsorship|endorsement|promotion|co branding|advertising|affiliate"
    "|agency",
}
_BODY_WORDS = {
    "employment": (
        "base salary", "your employment", "executive s employment", "employee s employment",
        "his employment", "her employment", "offer of employment", "the employment",
    ),
    "equity": ("optionee", "participant", "vesting", "exercise price"),
    "securities": ("securities act", "common stock", "the holder"),
    "loan": ("borrower", "lender", "principal amount", "this note", "guaranteed obligations"),
    "lease": ("landlord", "tenant", "lessee", "lessor"),
    "acquisition": ("merger sub", "closing date", "purchased assets", "effective time"),
    "franchise": ("franchisee", "franchisor"),
    "distribution": ("distributor", "reseller"),
    "supply": ("purchase order", "goods", "shipment"),
    "services": ("the services", "the service", "statement of work", "deliverables"),
    "license": ("licensee", "licensor"),
    "nda": ("receiving party", "disclosing party", "evaluation material"),
}  # fmt: skip

CONTRACT_TYPES = (*_TITLE_WORDS, "other")
TYPE_GROUPS = {
    "commercial": (
        "services", "supply", "license", "distribution", "franchise", "collaboration",
        "marketing", "construction", "other",
    ),
}  # fmt: skip

_HEAD = 3000
_BODY_PASSAGES = 400
_MIN_BODY_HITS = 4
_NOUN = (
    "agreement|contract|terms|plan|letter|addendum|note|lease|sublease|guaranty|warrant|deed"
    "|undertaking"
)
_TITLE_END = re.compile(
    rf"\b(?:{_NOUN})\b(?:\s+and\s+(?:plan|general\s+release))?"
    r"(?:\s+(?:of|for)(?:\s+the)?\s+\w+)?",
    re.IGNORECASE,
)
_TITLE_START = re.compile(r"(?s).*(?:[.;:(]|\n\s*\n|\b(?i:this|exhibit)\b)")
_TITLES = {name: re.compile(f" (?:{words}) ") for name, words in _TITLE_WORDS.items()}
_NOTE = re.compile(" for value received (?:[^ ]+ ){0,40}?promises? to pay ")
_OFFER = re.compile(" offer (?:of|you) (?:employment|the position) ")
_AMENDS = re.compile(
    " (?:amendment|addendum|amending|joinder|order form|cover page|side letter|renewal letter|rider"
    "|statement of work|work order|business associate|data processing) "
)
_BORROWS = re.compile(
    " (?:indemni[a-z]+|limitations? of liability) (?:[^ ]+ ){0,60}?of the (?:[a-z]+ ){1,3}agreement"
    " (?:[^ ]+ ){0,8}?(?:incorporated|mutatis mutandis) "
    "| this (?:[a-z]+ ){0,2}agreement (?:is|shall be) (?:[a-z]+ ){0,3}"
    "(?:under|subject to|governed by|pursuant to) the (?:[a-z]+ ){0,6}master (?:[a-z]+ )?agreement "
)


def borrows_clauses(sentences: Sequence[FoldedSentence]) -> bool:
    """Whether it takes its indemnities or limits from another contract, so is not whole."""
    words = (each.words for each in sentences)
    likely = (x for x in words if " incorporated " in x or " mutatis " in x or " master " in x)
    return any(map(_BORROWS.search, likely))


def is_among(contract_type: str, types: Sequence[str]) -> bool:
    """Whether these types, or groups of types, take in this one."""
    return any(contract_type in TYPE_GROUPS.get(x, (x,)) or x == "any" for x in types)


def classify(text: str, sentences: Sequence[FoldedSentence]) -> tuple[str, bool]:
    """The type, and whether the text only amends or adds to another contract."""
    amendment = False
    for count, title in enumerate(_titles(text[:_HEAD])):
        amendment = amendment or bool(_AMENDS.search(title))
        named = next((name for name, words in _TITLES.items() if words.search(title)), None)
        # Past the first few, a title is that of some other contract that this one recites.
        if named and count < 3:
            # A director's contract of employment is called a service agreement.
            if named == "services" and _by_body(sentences, among=("employment",)) != "other":
                named = "employment"
            # A note's legend, and an offer's talk of plans, come before any title of their own.
            if named == "securities" and _NOTE.search(words_of(text[:_HEAD])):
                named = "loan"
            if named == "equity" and _OFFER.search(words_of(text[:_HEAD])):
                named = "employment"
            return named, amendment or bool(_AMENDS.search(words_of(text[:300])))
    return _by_body(sentences), bool(_AMENDS.search(words_of(text[:500])))


def _titles(head: str) -> list[str]:
    """The words before each capitalised "Agreement" or the like, up to its "of Merger"."""
    titles = []
    for noun in _TITLE_END.finditer(head):
        if noun[0][0].isupper():
            lead = head[max(0, noun.start() - 90) : noun.end()]
            cut = _TITLE_START.match(lead)
            titles.append(words_of(lead[cut.end() if cut else 0 :]))
    return [title for title in titles if title != " agreement "]


def _by_body(sentences: Sequence[FoldedSentence], among: Iterable[str] = _BODY_WORDS) -> str:
    body = "".join(sentence.words for sentence in sentences[:_BODY_PASSAGES])
    hits = {name: sum(body.count(f" {w} ") for w in _BODY_WORDS[name]) for name in among}
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] >= _MIN_BODY_HITS else "other"
