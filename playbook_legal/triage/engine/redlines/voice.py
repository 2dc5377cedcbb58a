"""Authored wording in the contract's own names, defined terms and word for a duty."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property

from playbook_legal.triage.engine.passages import words_of
from playbook_legal.triage.engine.redlines.fitting import is_shouted
from playbook_legal.triage.engine.redlines.recipes import Withheld

_SLOT = re.compile(r"\{([A-Za-z][A-Za-z |-]*)\}")
_POSSESSIVE = {"our": "us", "their": "them"}
_OPENS = re.compile(r"(?:\A|\. )\Z")
_ITSELF = re.compile(
    r"\b[Tt]his\s((?:letter\s)?agreement|contract|lease|letter|(?!AGREE)[A-Z]{3,5}|(?:[A-Z][\w-]+\s){0,2}?"
    r"(?:Agreement|Contract|Lease|Sublease|Note|License|Guarant(?:y|ee)|Warrant|Plan|Addendum|Letter"
    r"|Amendment|Debenture|Deed\sof\sTrust|Mortgage|Indenture|Memorandum)(?:\sAgreement)?)\b"
)
_QUOTED = re.compile(r"""["“](?:the )?([A-Z][\w\s&.-]{1,40}?)[,.]?["”]""")
# Wording means these in their everyday sense, whatever the contract defines.
_GENERAL = ("business", "party", "person", "product", "service", "term", "notice", "law", "day")
_READ = 200_000


class Voice:
    def __init__(self, text: str) -> None:
        self._text = text[:_READ]

    def fill(
        self, wording: str, name_of: Callable[[str], str], beside: str = "", *, opens: bool = True
    ) -> str:
        """``name_of`` gives the label for ``us`` or ``them``. A sentence ``opens`` in capitals.

        Of several defined terms, one that the sentence ``beside`` the wording uses comes first.
        """

        def word(slot: re.Match[str]) -> str:
            said = self._word(slot[1], name_of, beside)
            is_first = (opens or slot.start()) and _OPENS.search(wording, 0, slot.start())
            is_name = not said.split()[0].islower()  # "eBay" keeps its small letter
            return said[0].upper() + said[1:] if is_first and not is_name else said

        return _SLOT.sub(word, wording).replace("'", self._apostrophe).replace("..", ".")

    def _word(self, slot: str, name_of: Callable[[str], str], beside: str) -> str:
        if slot in ("us", "them"):
            return name_of(slot)
        if slot in _POSSESSIVE:
            name = name_of(_POSSESSIVE[slot])
            return name + ("r" if name.lower() == "you" else "'" if name[-1] in "sS" else "'s")
        if slot == "shall":
            return next((word for word in ("shall", "will") if f" {word} " in beside), self._duty)
        if slot == "agreement":
            # An exhibit may be a paper of its own, with its own name.
            names = _ITSELF.findall(beside) or self._own_names
            name = max(names, key=self._own_names.__getitem__, default="Agreement")
            if name.endswith("Amendment"):
                raise Withheld("the wording belongs in the contract that this one amends")
            is_shouted_term = name.islower() and _uses(self._text, name.upper()) > 2
            return f"this {name.upper() if is_shouted_term else name}"
        terms = slot.split("|")
        if slot.islower():  # plain words that mean the same
            return next((term for term in terms if term in beside.lower()), terms[0])
        used = [term for term in terms if _uses(beside, term) or term.upper() in beside]
        defined = [term for term in (*used, *terms) if self._defines(term)]
        if term := next(iter([term for term in used if term in beside] or defined), None):
            return term
        if not terms[-1].islower():
            raise Withheld(f"the contract has no term such as {terms[0]}")
        return terms[-1]

    def check_terms(self, wording: str, clause: str) -> None:
        """Refuse plain words for what the clause calls by a defined term: "a loss" for "Losses"."""
        plain = _singular(_SLOT.sub("", wording))
        for term in self._quoted:
            stem = _singular(term)
            if stem in plain and stem.strip() not in _GENERAL and _uses(clause, term):
                raise Withheld(f"the wording should be fitted to the defined term {term}")

    def is_a_name(self, label: str) -> bool:
        """It is defined, or mostly stands alone: "Alder" is no name for "Alder Capital Parties"."""
        name = label.removeprefix("the ")
        words = r"\s+".join(map(re.escape, name.split()))
        longer = re.findall(rf"\b{words}\b( (?!Inc|Corp|Ltd|Limited)[A-Z][a-z])?", self._text)
        return name in self._quoted or 2 * sum(map(bool, longer)) < len(longer) or not longer

    @cached_property
    def _quoted(self) -> list[str]:
        return list(dict.fromkeys(" ".join(x.split()) for x in _QUOTED.findall(self._text)))

    def _defines(self, term: str) -> bool:
        """It stands in quotation marks, or with its capitals in the middle of three sentences."""
        is_quoted = any(mark + term + close in self._text for mark, close in ('""', "“”"))
        return not term.islower() and (is_quoted or _uses(self._text, term) > 2)

    @cached_property
    def _duty(self) -> str:
        return "will" if self._text.count(" will ") > self._text.count(" shall ") else "shall"

    @cached_property
    def _own_names(self) -> Counter[str]:
        return Counter(" ".join(name.split()) for name in _ITSELF.findall(self._text))

    @cached_property
    def _apostrophe(self) -> str:
        return "’" if self._text.count("’") > self._text.count("'") else "'"


def label_beside(label: str, sentence: str) -> str:
    """With the article and the capitals that the sentence gives the party, if it names it."""
    name = r"\s+".join(map(re.escape, label.removeprefix("the ").split()))
    spelt = Counter(
        ("the " if found[1] else "") + " ".join(found[2].split())
        for found in re.finditer(
            rf"\b(the\s+)?({name}(?(1)s?))\b(?!\s(?-i:[A-Z][a-z]|\[))", sentence, re.IGNORECASE
        )
        if not (found[2].islower() or is_shouted(sentence))
        and (label.removeprefix("the ").isupper() or not found[2].isupper())  # as in a heading
    )
    return spelt.most_common(1)[0][0] if spelt and label != "you" else label


def _singular(words: str) -> str:
    return re.sub(r"(?<=ss)es |(?<!s)s ", " ", words_of(words))


def _uses(text: str, term: str) -> int:
    """In mid-sentence, and as a whole term: "Products" is not found in "Products Schedule"."""
    words = r"\s".join(map(re.escape, term.split()))
    return len(re.findall(rf"{words}(?<=[a-z]\s{words})\b(?!:|\s[A-Z][a-z])", text))
