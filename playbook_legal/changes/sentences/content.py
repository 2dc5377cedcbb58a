"""The words that say what a clause is about, with synonyms made one."""

from collections.abc import Iterable

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.tokens import FIGURE, MONEY, Token
from playbook_legal.text import stem
from playbook_legal.text.words import FUNCTION_WORDS

# Plain and formal words for the commonest acts and things of a contract.
_SAME = """notify notice notification tell inform warn warning report
|pay payment payable owe settle remit
|terminate termination end cancel dismiss discontinue withdraw expire expiry expiration lapse
|increase raise rise adjust
|delete deletion erase destroy|liable liability responsible|invoice bill|keep retain
|own owner ownership belong property|consent approval approve permission|cap limit exceed most
|grant give assign|fee price charge|hour hrs hr|month mos mo|year yr yrs annum annual
|indemnify indemnity|engage appoint hire|cure remedy fix uncured|amount sum|late overdue due"""
_CANON = {stem(word): stem(row.split()[0]) for row in _SAME.split("|") for word in row.split()}
_EMPTY = FUNCTION_WORDS | lx.ADVERBS | lx.SUBORDINATORS | lx.EXCEPTIONS | lx.POINTERS
_EMPTY |= {"atmost", "atleast", "never", "provided", "thereof", "hereof", "following", "one"}
_EMPTY |= {"section", "paragraph", "clause", "agreement", "contract"}


def content(tokens: Iterable[Token]) -> set[str]:
    """The stems that carry a subject. All figures are one, as they are judged elsewhere."""
    return {
        _CANON.get(token.stem, token.stem)
        for token in tokens
        if token.word in (FIGURE, MONEY)
        or (token.word.islower() and token.word not in _EMPTY and len(token.word) > 1)
    }
