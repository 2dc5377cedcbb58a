"""Wording that a text names only to strike it: quoted, tracked, or "in place of" the new."""

from typing import NamedTuple

from playbook_legal.clauses.grammar.disclaimers import BE, NO_EFFECT, STRUCK
from playbook_legal.clauses.grammar.lexicon import MODALS
from playbook_legal.clauses.grammar.patterns import compiled, compiled_at_end, extent, line
from playbook_legal.clauses.grammar.retractions import OLD
from playbook_legal.clauses.grammar.verbs import finite_verbs
from playbook_legal.text.tokens import CLOSE_QUOTE, OPEN_QUOTE, Token

_STRIKES = (
    "(delet(e|es|ing)|strik(e|es|ing)( out)?|remov(e|es|ing)|omit|omitting|replac(e|es|ing)|swap*"
    "|(?<!is )(?<!are )(?<!be )(?<!and )(deleted|struck|removed|replaced|changed|dropped|cut"
    "|revised)|cross(ed)? out|took out|was|old|instead of|in (place|lieu) of|rather than|formerly"
    "|previously|originally|used to|reject*|disregard|ignore|which (read|said|stated|provided)"
    "|chang(e|ing)|(amended|changed) from|where ..3 (says|reads)|for words"
    "|(currently|presently) (reads?|says?|states?|provides?))( (?!with |by |and |for |; |now "
    "|new |added |insert\\w* |substitut\\w* |to |reads? )[^ ]+){0,7}"
)
_INSERTS = (
    "(with|by|insert*|substitut*|reads?|add|adding|following|follows|place|instead|to|becomes?"
    "|for|→|now|new|added)( words?| phrase| sentence| following| text| therefor)?( :| ,)?"
)
_IS_STRUCK = (
    f"([^ «]+ ){{0,14}}?({NO_EFFECT}|{BE} <changed> to"
    "|(shall )?(becomes?|now reads?)|gives? way|→"
    "|(was|is) (\\w+ )?(error|mistake|typo|wrong))"
)
_AMENDING = f"{STRUCK}|amended|changed|substitut*|insert*|becomes|is|are|{_STRIKES}"
_CHANGED_TO = (
    "<be> (\\w+ )?(<changed>( in \\w+ \\w+)? to|deleted and replaced (with|by)( \\w+){1,3} of)"
)
_PHRASE = "( (?!shall |will |may |must |is |are |but |within )[^ ,;]+){1,30}"
_OLD_TERMS = "|".join(
    (
        f"(in (place|lieu) of|instead of|rather than|as opposed to|contrary to|unlike){_PHRASE}",
        "(?<=^ )whereas( [^ ,;]+){1,40}(?= ,)",
        "(although|while|though|notwithstanding|regardless of"
        f"|whatever)(?! ..3 (sentence|paragraph|foregoing))(?= ([^ ,]+ ){{0,8}}({OLD}|allowed"
        "|said|says?|states?|gave|provided for) )( [^ ,;]+){1,30}(?= ,)",
        "(?<=, )(and )?not (within |after |on |for )?<figure>( [^ ,;]+){0,8}",
        "(and not|except) <figure>|, (and )?not (sold|[a-z]+ed) ,",
        "not (within |for )?<figure>( (?!<figure>)[^ ;]+){0,12}? but(?= ..1 <figure>)",
        "\\( (not(?! (to|be|being|exceed*|unreasonabl*) )|formerly|previously|was"
        "|(down|up|reduced|increased) from) [^)]{1,80}\\)",
        ", (previously|formerly|currently|originally|(up|down) from) <figure>( ,)?",
        f"(of )?<figure>(?= ((?!<figure>|shall|will|may)[^ ,;]+ ){{0,9}}{_CHANGED_TO} <figure>)",
        "<figure> →",
        "(?<=^ )(was|old|before|original|previously"
        "|formerly)( \\w+)? :( (?!now |new |after )[^ ;]+){1,40}",
        "(?<!down )(?<!declines )(?<!ranges )(?<!declining )from( :)?"
        " <figure>(?=( [^ ,;]+){0,4} to( :)? <figure>)",
        "by <figure>( ,)?(?= to <figure>)",
    )
)
_OLD_TERM_CUES = frozenset(
    """place lieu instead rather opposed contrary unlike whereas although while though
    notwithstanding regardless whatever not except was previously formerly currently
    originally from → : shortened reduced cut lowered extended lengthened increased
    raised changed amended replaced""".split()
)
_CHANGES = dict.fromkeys("deleted delete del struck strike removed old".split(), "out")
_CHANGES |= dict.fromkeys("inserted insert ins added add new".split(), "in")
_AMENDS = "(?<!as )amended|inserted|insert|reads?|replaced|added|substitute"
_WINDOW = 30


class Amended(NamedTuple):
    """A sentence's remaining runs of tokens, and the tokens that it strikes."""

    runs: list[list[Token]]
    struck: list[Token]


def apply_tracked_changes(tokens: list[Token]) -> list[Token]:
    """Read "~~15~~ 60" and "[deleted: 15] [inserted: 60]" as "60"."""
    marks = sum(token.text == "~~" for token in tokens) // 2 * 2
    kept: list[Token] = []
    change = ""
    for token in tokens:
        labelled = token.text == ":" and len(kept) > 1 and kept[-2].text == "["
        if token.text == "~~" and marks:
            change, marks = "" if change == "struck" else "struck", marks - 1
        elif labelled and not change and kept[-1].text in _CHANGES:
            change = _CHANGES[kept[-1].text]
            del kept[-2:]
        elif token.text == "]" and change in ("in", "out"):
            change = ""
        elif change in ("", "in"):
            kept.append(token)
    return kept


def apply_quoted_edits(tokens: list[Token]) -> Amended:
    """Drop each struck quotation, and let each inserted one stand by itself if it can."""
    runs: list[list[Token]] = [[]]
    struck: list[Token] = []
    done = 0
    for start, end in _quotations(tokens):
        inner = tokens[start + 1 : end]
        before = line(tokens[max(done, start - _WINDOW) : start])
        after = line(tokens[end + 1 : end + _WINDOW])
        lead, done = tokens[done:start], end + 1
        if _is_struck(before, after, bool(struck)):
            struck += inner
            runs[-1] += [*lead, Token("wording", tokens[start].start, tokens[end].end)]
        elif not struck and not compiled(_AMENDS).search(before):
            runs[-1] += lead + inner
        elif _is_clause(inner):
            runs[-1] += lead
            runs += [inner, []]
        else:  # a fragment needs the words around it, less those that speak of amending
            around = (runs[-1] + lead)[-2 * _WINDOW :]
            around = [t for t in around if not compiled(_AMENDING).match(f" {t.text} ")]
            pause = [Token(":", t.start, t.start) for t in inner[:1] if t.text not in MODALS]
            runs[-1] = around + pause + inner
            tail = compiled("(is|are) (substituted|inserted|added)").match(after)
            done += extent(tail)[1] if tail else 0
    runs[-1] += tokens[done:]
    return Amended([run for run in runs if run], struck)


def _is_clause(tokens: list[Token]) -> bool:
    words = [token.text for token in tokens]
    verbs = finite_verbs(words)
    return bool(verbs and verbs[0]) and words[0] not in ("within", "after", "on", "unless", "upon")


def _quotations(tokens: list[Token]) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for at, token in enumerate(tokens):
        if token.text == OPEN_QUOTE:
            opened.append(at)
        elif token.text == CLOSE_QUOTE and opened:
            start = opened.pop()
            if not opened:
                pairs.append((start, at))
    return pairs


def _is_struck(before: str, after: str, after_struck: bool) -> bool:
    if compiled("means|shall mean|\\)").match(after):
        return False
    if compiled_at_end(_STRIKES).search(before):
        return True
    if after_struck and compiled_at_end(_INSERTS).search(before):
        return False
    if compiled("(is |are )?(substituted |inserted )?for( words?)? «").match(after):
        return False  # 'Substitute "new" for "old"'
    if before == " for " or compiled_at_end("(substituted|inserted) for( words?)?").search(before):
        return True
    return compiled(_IS_STRUCK).match(after) is not None


def drop_old_terms(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The tokens less "in place of the old 30 days," and its like; and those that went."""
    if _OLD_TERM_CUES.isdisjoint(token.text for token in tokens):
        return tokens, []
    kept: list[Token] = []
    old: list[Token] = []
    text, done, offset, position = line(tokens), 0, 0, 0
    for found in compiled(_OLD_TERMS).finditer(text):
        position += text.count(" ", offset, found.start())
        offset, end = found.start(), position + found[0].count(" ")
        kept += tokens[done:position]
        old += tokens[position:end]
        done = end
    return kept + tokens[done:], old
