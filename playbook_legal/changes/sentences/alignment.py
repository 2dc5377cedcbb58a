"""Which of a redline's clauses restate the paper's, in whatever words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.clause import Clause
from playbook_legal.changes.sentences.tokens import FIGURE, MONEY, Token
from playbook_legal.prose import stem
from playbook_legal.prose.words import FUNCTION_WORDS

# Plain and formal words for the commonest acts and things of a contract.
_SAME = """notify notice notification tell inform warn warning report|pay payment payable owe settle remit
|terminate termination end cancel expire expiry expiration lapse|increase raise rise adjust
|delete deletion erase destroy|liable liability responsible|invoice bill|keep retain
|own owner ownership belong property|consent approval approve permission|cap limit exceed most
|grant give assign|fee price charge|hour hrs hr|month mos mo|year yr yrs annum annual
|indemnify indemnity|engage appoint hire|cure remedy fix uncured|amount sum|late overdue due"""
_CANON = {stem(word): stem(row.split()[0]) for row in _SAME.split("|") for word in row.split()}
_EMPTY = FUNCTION_WORDS | lx.ADVERBS | lx.SUBORDINATORS | lx.EXCEPTIONS | lx.POINTERS
_EMPTY |= {"atmost", "atleast", "never", "provided", "thereof", "hereof", "following", "one"}
_MOST_HOLDERS = 40  # a word in more clauses than this tells none of them apart


def content(tokens: Iterable[Token]) -> set[str]:
    """The stems that carry a subject. All figures are one, as they are judged elsewhere."""
    return {
        _CANON.get(token.stem, token.stem)
        for token in tokens
        if token.word in (FIGURE, MONEY)
        or (token.word.islower() and token.word not in _EMPTY and len(token.word) > 1)
    }


def restatements(old: Sequence[Clause], new: Sequence[Clause]) -> dict[Clause, list[Clause]]:
    """For each new clause, the old clauses of which it is the best restatement."""
    found: dict[Clause, list[Clause]] = defaultdict(list)
    words = [content(clause.tokens) for clause in new]
    holders: dict[str, list[int]] = defaultdict(list)
    verbatim: dict[frozenset[str], int] = {}
    for at, own in enumerate(words):
        if new[at].head:
            verbatim.setdefault(frozenset(own), at)
            for word in own:
                holders[word].append(at)
    for clause in old:
        own = content(clause.tokens)
        shared = Counter(at for word in own for at in holders[word][:_MOST_HOLDERS])
        best = verbatim.get(frozenset(own))
        if best is None and shared:
            best = max(shared, key=lambda at: (_likeness(shared[at], own, words[at]), -at))
            if shared[best] < min(2, len(own)) and new[best].sentence != new[0].sentence:
                best = None
        if best is not None and clause.head:
            found[new[best]].append(clause)
    return found


def _likeness(shared: int, old: set[str], new: set[str]) -> float:
    return shared / (2 * len(old) + len(new))
