"""One spelling for each word, whatever the typography or the side of the Atlantic."""

import re

INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"

_CONTRACTION = re.compile(r"\b(?:can['’ʼ]?t|cannot|won['’ʼ]t|shan['’ʼ]t)\b|n['’ʼ]t\b")
_SPELT_OUT = {"c": "can not", "w": "will not", "s": "shall not", "n": " not"}
_BRITISH = re.compile(
    r"(?<=\w{3})(?:(?:(?<=[mrnlt])|(?<=ard|sid|tic|lic|has))is(?=(?:e[sd]?|ing|ations?|ational)$)"
    r"|our(?=s?$))"
)
_NOT_BRITISH = re.compile("(?:ap|com|enter|sur)pris|(?:com)?promis|premis|advertis|expertis")
_AMERICAN = {"licence": "license", "licences": "licenses", "defence": "defense", "centre": "center"}
_AMERICAN |= {"programme": "program", "programmes": "programs", "wilful": "willful"}


def uncontracted(text: str) -> str:
    """Lower-case text with each "cannot" and "-n't" written as two words."""
    return _CONTRACTION.sub(lambda found: _SPELT_OUT[found[0][0]], text)


def american(word: str) -> str:
    if _NOT_BRITISH.match(word):
        return word
    return _AMERICAN.get(word) or _BRITISH.sub(lambda f: "iz" if f[0] == "is" else "or", word)
