"""What a buyer pays for a company, its shares or its assets."""

import re

from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.own_words import clause_from, qualified
from playbook_legal.tables.building.finders.sentences import Sentence, sentences_with
from playbook_legal.tables.building.finders.subject import Candidates, Subject
from playbook_legal.tables.building.model import FoundAnswer

_CONVERTS = (
    r"(?:converted|exchanged|convert)\b[^;]{0,160}?\b(?:right to receive|into(?= (?:\d|\$|\()))"
)
_PER_SHARE_TERM = (
    r"[\"“](?:offer price|(?:per share )?merger consideration|per share (?:\w+ ){0,2}"
    r"(?:price|amount|consideration)|exchange ratio|cash amount)[,.]?[\"”]"
)
_WHOLE_TERM = (
    r"[\"“](?:(?:\w+ )?purchase )?price[,.]?[\"”]|(?:aggregate|total) "
    r"(?:purchase price|consideration)"
    r"|purchase price (?:for|of|is|shall)"
)
_ACQUISITION = re.compile(
    r"(?i)(?:plan|agreement)\s+of\s+merger|merger\s+agreement"
    r"|(?:purchase|sale|acquisition|subscription"
    r"|exchange)\s+(?:and\s+\w+\s+)?agreement"
    r"|plan\s+of\s+reorgani|agreement\s+(?:of|for)\s+(?:the\s+)?(?:purchase|sale)"
)
_PAID_IN_KIND = r"\b(?:paid|payable|satisfied)\b[^;]{0,140}\b(?:shares|stock|notes?)\b"
_OTHER_SECURITIES = r"\b(?:options?|warrants?|rsus?|psus?|awards?|preferred|restricted|espp)\b"
_RATIO = re.compile(
    r"(?<![\d$.])(?<!section )(?<!sections )(?<!\$ )(\d*\.\d+|\d+)\)?(?: \([^()]{0,200}\))?"
    r"(?: (?:of an?|of one|validly issued|fully paid|and|non ?assessable|newly issued"
    r"|duly authorized),?)*"
    r"(?:(?: \w+ (?:common|ordinary))? shares?|(?: \w+)? adss?)\b"
)
_RATIO_DEFINED = re.compile(
    r"[\"“]exchange ratio[\"”] (?:shall )?(?:means?|be|equals?) (\d*\.\d+)(?! (?:mul|div|times))"
)
_NOT_THE_PRICE = r"par value(?: of| per share)?,?|without par|less than|excess of"
_EXTRAS = {
    "plus a contingent value right": r"\bcvrs?\b|contingent value",
    "at the holder's election": r"\belect(?:ion|s|ed)?\b|^\W*either",
}
_BESIDE = r"(?:price|consideration)[^;]{0,200}(?<![a-z])"
_OF_THE_SURVIVOR = r"(?!.{0,80}exchange ratio).*surviving (?:corporation|company|entity)[.,]?$"
_TITLE = 1500


def _prices(sentence: Sentence) -> Candidates:
    # Each class of shares may have an item of its own; one price may also be a list of parts.
    items = [limb for limb in sentence.limbs if limb.has(_CONVERTS)]
    is_apart = len(items) > 1 or any(item.has(r"\$.*;(?: and)?$") for item in items)
    for words in items if is_apart else [sentence]:
        yield from _price(words)


def _price(sentence: Sentence) -> Candidates:
    converts = sentence.find(_CONVERTS)
    lead = sentence.words[: converts.start()] if converts else ""
    if re.search(r"\bnot be \Z", lead):
        return
    subject = re.sub(r"\([^()]*\)|(?:other than|except|excluding).*", "", lead)
    if converts and re.search(r"\bshares?\b", lead) and not re.search(_OTHER_SECURITIES, subject):
        is_shell = re.search(
            r"(?:stock|shares?)[^;]{0,50} of (?:\w+ )?(?:sub|purchaser)\b", subject
        )
        if not is_shell and not re.match(_OF_THE_SURVIVOR, sentence.words[converts.end() :]):
            yield from _per_share(sentence, sentence.part(converts.end(), len(sentence.text)), 5)
    if (term := sentence.find(_PER_SHARE_TERM)) and _is_a_deal(sentence):
        is_defined_after = re.match(r" (?:shall )?(?:mean|be|equal)", sentence.words[term.end() :])
        # Recitals run on as one sentence, and an earlier one may give an earlier price.
        recital = max(term.start() - 700, sentence.words.rfind("whereas", 0, term.start()))
        words = (
            sentence.part(term.start(), len(sentence.text))
            if is_defined_after
            else sentence.part(recital, term.end() + 150)
        )
        if recital and sentence.words.startswith("whereas", recital):
            ending = sentence.words.find("whereas", term.end())
            sentence = sentence.part(recital, ending if ending > 0 else len(sentence.text))
        if not (converts and converts.start() < term.start()) and not words.has("equity award"):
            yield from _per_share(sentence, words, 4)
    elif (
        sentence.has(_WHOLE_TERM) and not sentence.has("deferred purchase") and _is_a_deal(sentence)
    ):
        sums = [each for each in sentence.sums if not each.follows(_NOT_THE_PRICE)]
        sums = [s for s in sums if s.follows(_BESIDE) or s.precedes(r"[^;]{0,120}price")]
        score = 1 + sentence.is_under("price|consideration")
        is_plain = len({s.value for s in sums}) == 1 or (
            sums and sums[0].precedes(r"[^$]{0,30}price")
        )
        if is_plain and not sentence.has(r"whereas|\b(?!us)[a-z]\$"):
            qualifiers = {
                "per share": sums[0].precedes(r"per (?:share|unit)")
                or sums[0].follows(r"per share[^$]{0,30}"),
                "before adjustments": sentence.has(r"adjust|\bplus\b|\bminus\b|\bless\b(?! than)"),
            }
            answer = sentence.giving(sums[0], ", ".join(q for q, on in qualifiers.items() if on))
            in_kind = sentence.find(_PAID_IN_KIND)
            yield (
                score,
                qualified(answer, [clause_from(sentence, in_kind.start())] if in_kind else []),
            )
        else:
            yield 0, sentence.unread()


def _is_a_deal(sentence: Sentence) -> bool:
    opening = re.split(
        r"(?i)whereas|recitals|\bbetween\b|\bamong\b", sentence.document.text[:_TITLE]
    )
    return _ACQUISITION.search(opening[0]) is not None


def _per_share(sentence: Sentence, words: Sentence, score: int) -> Candidates:
    sums = [
        s
        for s in words.sums
        if not (s.follows(_NOT_THE_PRICE) or s.precedes("(?:per share )?par value"))
    ]
    # "Nineteen dollars and thirty cents ($19.30)" is one sum.
    sums = [each for each in sums if not each.precedes(r"and [\w /]{1,30}(?:cents|100) \(")]
    cash = list(dict.fromkeys(each.shown for each in sums))
    ratios = list(dict.fromkeys(_RATIO.findall(words.words) + _RATIO_DEFINED.findall(words.words)))
    extras = [extra for extra, signs in _EXTRAS.items() if words.has(signs)]
    if not ratios and words.has("exchange ratio"):
        ratios = _exchange_ratios(sentence.document)
    lacks_ratio = not ratios and words.has(r"exchange ratio|stock consideration")
    lacks_cash = not cash and words.has(r"cash (?:consideration|amount)|offer price")
    if (
        len(cash) > 1
        or len(ratios) > 1
        or not all(cash)
        or ((cash or ratios) and (lacks_ratio or lacks_cash))
    ):
        yield score, sentence.finding("", doubt="the price has several parts")
    elif cash or ratios:
        joiner = " or " if "at the holder's election" in extras else " and "
        unit = "ADSs" if words.has(r"\d\)?(?: \([^()]*\))?(?: \w+)? adss?\b") else "shares"
        value = joiner.join(
            [*(f"{each} in cash" for each in cash), *(f"{r} {unit}" for r in ratios)]
        )
        yield score, sentence.finding(value, ", ".join(["per share", *extras]))
    elif words.has("election|either|cash consideration") and words.has(
        "stock consideration|exchange ratio"
    ):
        yield score, sentence.finding("", doubt="the price has several parts")
    elif score > 4 or not words.has("meaning"):
        yield 0, sentence.unread()


def _exchange_ratios(document: Document) -> list[str]:
    """Each figure that the file defines the term as, amendments included."""
    defining = sentences_with(document, r"[\"“]exchange\s+ratio[\"”]")
    return list({ratio: None for each in defining for ratio in _RATIO_DEFINED.findall(each.words)})


def _whole(ranked: list[tuple[int, FoundAnswer]]) -> FoundAnswer:
    """Cash and shares that are given apart are only parts of the price."""
    score, best = ranked[0]
    kinds = {
        answer.value[0].isdigit() or answer.value[0] == "."
        for s, answer in ranked
        if s == score and answer.value
    }
    is_part = len(kinds) > 1 and not re.search(" (?:and|or) ", best.value)
    return best._replace(doubt="the price has several parts") if is_part else best


PRICE = Subject(
    r"convert|price|consideration|exchange\s+ratio|cash\s+amount|per\s+share",
    _prices,
    combine=_whole,
)
