"""Wording that a text names only to strike it, deny it or take it back."""

from typing import NamedTuple

from playbook_legal.clauses.grammar.lexicon import MODALS
from playbook_legal.clauses.grammar.patterns import compiled, compiled_at_end, extent, line
from playbook_legal.clauses.grammar.statements import Statement
from playbook_legal.clauses.grammar.verbs import finite_verbs
from playbook_legal.clauses.tokens import CLOSE_QUOTE, OPEN_QUOTE, Token

_STRUCK = (
    "deleted|struck|stricken|removed|withdrawn|rescinded|revoked|superseded|replaced|rejected"
    "|dropped|omitted|repealed|retracted|abandoned|disapplied|overridden|eliminated|excised"
    "|discarded|displaced|abolished|crossed out|taken out|set aside"
)
_BE = "(is|are|be|been|was|were|stands?)( \\w+ly| now| also| both| each| all| to be)?"
_NO_EFFECT = (
    f"{_BE} ({_STRUCK}|void|null|waived|cancell?ed|ineffective|inoperative|unenforceable|invalid"
    "|disregarded|ignored|nonbinding|inapplicable|illusory|released|nullified|negated|lifted"
    "|(of no|without)( \\w+)? (force|effect)|not (adopted|accepted|agreed|binding|enforceable"
    "|enforced|effective|applicable|operative|in force|true|carried (forward|over)|part of))"
    "|(not|never) (apply|applies|bind|binds|operate|govern|stand|form part|be (binding|enforce\\w+))"
    "|(not|never) (have|take) (any )?(\\w+ )?(effect|force)|(has|have) no (\\w+ )?(effect|force|application)"
    "|ceases? to (apply|have effect)|forms? no part|(creates?|imposes?) no (\\w+ )?obligations?"
    "|falls? away|(is|are) gone"
)
_STRIKES = (
    "(delet(e|es|ing)|strik(e|es|ing)( out)?|remov(e|es|ing)|omit|omitting|replac(e|es|ing)"
    "|instead of|in (place|lieu) of|rather than|formerly|previously|originally|used to|reject\\w*"
    "|disregard|ignore|which (read|said|stated|provided)|chang(e|ing)|(amended|changed) from)"
    "( (?!with |by |and |insert\\w* |substitut\\w* |to |reads? )[^ ]+){0,7}"
)
_INSERTS = (
    "(with|by|insert\\w*|substitut\\w*|reads?|add|adding|following|follows|place|instead|to|becomes?)"
    "( words?| phrase| sentence| following| text| therefor)?( :| ,)?"
)
_AMENDS = f"{_STRUCK}|amended|changed|substitut\\w*|insert\\w*|becomes|gives? way|not apply|no effect"
_OLD = (
    "(former|previous|prior|earlier|original|old|existing|proposed|standard|printed|preprinted)"
    "|draft|proposal|term sheet|letter of intent|heads of terms|offer letter|purchase order"
    "|previously|formerly|originally|contemplated|appeared|reference|statement|wording|words"
)
_WORDING = (
    "requirement|provision|sentence|clause|section|paragraph|language|phrase|cap|limit|ceiling"
    "|deadline|period|right|obligation|covenant|noncompete|restriction|guarantee|commitment|basket"
    "|deductible|threshold|indemnity|terms?|prohibition|ban|freeze|renewal|arrangement|window"
)
_FOREGOING = (
    "foregoing|(preceding|previous|prior|last|first) (sentences?|paragraph|provisions?|words)"
    "|(this|that) (entire |whole )?(section|clause|paragraph|sentence|provision|wording|text)"
    "|(everything|all|anything|nothing|none)( \\w+){0,2} (above|before this)"
)
_THAT_THING = "(that|such|this|those|these|said) (?!agreement|contract|order|lease)\\w+"
_WITHOUT_LIMIT = (
    "(to|in|for|under|on|at|with respect to) (any|all|every|either|its entirety|full|whole|PARTY"
    "|this agreement|signature|law|anyone|anything)( (claims?|cases?|circumstances?|purposes?|times?"
    "|events?|respects?|way|loss\\w*|kind|of|any|all|whatsoever|whatever|at))*(?= (,|and|$))"
    "|with (immediate )?effect( from \\w+)?"
)
_LIMITS = "to|for|if|unless|until|where|when|in|with|except|as|during|after|before|on|against|only"
_DENIAL = (
    "it (is|shall|will) (not|never) (be )?(true|case|so|correct|agreed|accurate)( that)?"
    "|it is (false|untrue|denied|incorrect|wrong)( to \\w+)? that"
    "|(PARTY|we) (do|does) not (agree|accept) that|(PARTY|we) (rejects?|den(y|ies)) ..3 that"
    "|following ..2 (is|are|shall|does|do|has) (not apply|void|false|not true|no effect)"
)
_INTERPRETS = (
    "(be|is|are|as) (read|construed|interpreted|understood|taken|treated|regarded) (as|to)"
    "|(not|never) (intend|intended|mean|imply)|nothing ..6 (means|implies|intended)"
)
_RIDER = (
    "(unless|except (if|where|when|as)|until) (PARTY|it|he|she|they) ..6 (decides?|determines?|elects?"
    "|chooses?|deems?|considers?|prefers?|wishes|says?|thinks?|sees?|finds?|feels?|wants?)"
    " ..5 (otherwise|not to(?! renew| extend)|contrary|differently|inconvenient|impractic\\w+"
    "|unnecessary|burdensome|fit)(?! ..12 DURATION)"
    "|(unless|except (if|where|when|as)) PARTY otherwise (decides|determines|elects|chooses)"
    "|(if|where|when|whenever|to extent|(so|as) far as|insofar as|provided)( and \\w+)?( it is| it deems"
    " it| doing so is| this is| that is| PARTY (deems|considers|finds|thinks)( it| this| that)?)?"
    "( \\w+ly)? (practicable|practical|feasible|convenient|possible|commercially reasonable)"
    "|unless( it is| doing so is| doing so would be| that is)?( \\w+ly)? (impractic\\w+|inconvenient"
    "|infeasible|unreasonable|burdensome)"
    "|only (if|when|where|to extent) (PARTY|it) ..4 (so (chooses|elects|decides|wishes)|sees fit"
    "|(chooses|elects|decides|wishes) to(?= $| do so| comply))"
    "|subject( always| only)? to (PARTY 's|its) (\\w+ ){0,3}discretion"
    "|subject to change ..6 (discretion|any time|without notice)"
)
_ESCAPE = (
    "may ..8 (disregard|ignore|override|waive|suspend|disapply|depart from|deviate from|revoke|vary"
    f"|change|modify|amend|withdraw|opt out of|decline to \\w+( with)?) ..2 ({_FOREGOING}|this"
    "(?= $| at| in)|(that|this|these|those) (obligations?|commitments?|restrictions?|requirements?))"
    f"|need not (comply with|honor|observe|follow|perform) ..2 ({_FOREGOING}|this)"
    f"|not (be )?bound by ..2 ({_FOREGOING})"
)
_WINDOW = 30


class Amended(NamedTuple):
    """A sentence's remaining runs of tokens, and the tokens that it strikes."""

    runs: list[list[Token]]
    struck: list[Token]


def denies(text: str) -> bool:
    """Whether a sentence says that what it holds is not so."""
    return compiled(_DENIAL).search(text) is not None


def has_rider(text: str) -> bool:
    return compiled(_RIDER).search(text) is not None


def interprets(statement: Statement) -> bool:
    hit = statement.find(_INTERPRETS)
    return hit is not None and (hit.negated or statement.negated)


def drop_struck_through(tokens: list[Token]) -> list[Token]:
    """Remove what stands between a pair of Markdown's ``~~``."""
    marks = [at for at, token in enumerate(tokens) if token.text == "~~"]
    kept: list[Token] = []
    done = 0
    for start, end in zip(marks[::2], marks[1::2], strict=False):
        kept += tokens[done:start]
        done = end + 1
    return kept + tokens[done:] if marks else tokens


def apply_quoted_edits(tokens: list[Token]) -> Amended:
    """Drop each struck quotation, and let each inserted one stand by itself if it can."""
    runs: list[list[Token]] = [[]]
    struck: list[Token] = []
    done = 0
    for start, end in _quotations(tokens):
        inner = tokens[start + 1 : end]
        before = line(tokens[max(done, start - _WINDOW) : start])
        after = line(tokens[end + 1 : end + _WINDOW])
        runs[-1] += tokens[done:start]
        done = end + 1
        if _is_struck(before, after, bool(struck)):
            struck += inner
            runs[-1].append(Token("wording", tokens[start].start, tokens[end].end))
        elif struck or compiled("amended|inserted|insert|reads?|replaced").search(before):
            words = [token.text for token in inner]
            verbs = finite_verbs(words)
            if verbs and verbs[0] > 0 and words[0] not in ("within", "if", "after", "on", "unless"):
                runs += [inner, []]
            else:  # a fragment needs the words around it, less those that speak of amending
                around = [t for t in runs[-1] if not compiled(f"{_AMENDS}|is|are|{_STRIKES}").match(f" {t.text} ")]
                runs[-1] = [*around, *([] if MODALS & {*words[:1]} else [Token(":", inner[0].start, inner[0].start)] if inner else []), *inner]
                tail = compiled(f"(is|are) (substituted|inserted|added)").match(after)
                done += extent(tail)[1] if tail else 0
        else:
            runs[-1] += inner
    runs[-1] += tokens[done:]
    return Amended([run for run in runs if run], struck)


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
    if compiled_at_end(_STRIKES).search(before):
        return True
    if after_struck and compiled_at_end(_INSERTS).search(before):
        return False
    if compiled_at_end("(substituted|inserted) for( words?)?").search(before):
        return True
    if compiled("means|shall mean|\\)").match(after):
        return False
    edit = f"({_NO_EFFECT}|{_BE} (amended|changed|revised) to|(shall )?(becomes?|now reads?)|gives? way)"
    return compiled(f"([^ «]+ ){{0,14}}?{edit}").match(after) is not None


def drop_old_terms(tokens: list[Token], text: str) -> Amended:
    """Remove "in place of the old 30 days," and its like."""
    found = compiled(
        "(in (place|lieu) of|instead of|rather than|as opposed to|contrary to|unlike"
        f"|(whereas|although|while|though|notwithstanding|regardless of|whatever) (?=..8 ({_OLD}|allowed|said|gave|provided for))"
        "[^ ,]+)( (?!shall |will |may |must |is |are |but |within )[^ ,;]+){1,30}"
        "|(?<=,) ?(and )?not (within |after |on |for )?(DURATION|MONEY|PERCENT)( [^ ,;]+){0,8}"
        "|(and|but) not (DURATION|MONEY|PERCENT)|except (DURATION|MONEY|PERCENT)"
        "|\\( (not|formerly|previously|was|(down|up|reduced|increased) from) [^)]{1,80}\\)"
        "|from (DURATION|MONEY|PERCENT)(?= to (DURATION|MONEY|PERCENT))".replace("(?=..8 ", "(?=(?:[^ ,]+ ){0,8}")
    ).search(text)
    if found is None:
        return Amended([tokens], [])
    first, end = extent(found)
    return Amended([tokens[:first] + tokens[end:]], tokens[first:end])


def _voiding(statement: Statement) -> tuple[str, str] | None:
    """The subject of a statement which says that something has no effect, and what follows."""
    hit = statement.find_main(_NO_EFFECT)
    if hit is None or hit.part != "main":
        hit = statement.find_main("(none|nothing) .. (apply|applies|binding|binds|effect|force)")
        if hit is None or not hit.has(_FOREGOING):
            return None
        return line(statement.tokens[: hit.end]), line(statement.tokens[hit.end :])
    if hit.preceded_by("not|never|(no|nothing|neither) ..8"):
        return None
    return line(statement.tokens[: hit.first]), line(statement.tokens[hit.end :])


def _limited(rest: str) -> bool:
    """Whether "shall not apply" goes on to name the cases that it covers."""
    return bool(compiled(_LIMITS).search(compiled(_WITHOUT_LIMIT).sub("", rest)))


def classify(statement: Statement) -> str:
    """``voids`` what precedes it, ``withdraws`` one thing, ``strikes`` older wording, or ``""``."""
    if statement.has(_ESCAPE) and not statement.negated:
        return "voids"
    waiver = statement.find_main(f"(waives?|releases?|relinquishes|gives up) ..12 ({_THAT_THING}|foregoing \\w+)")
    if waiver and not waiver.preceded_by("not|never"):
        return "" if _limited(line(statement.tokens[waiver.end :])) else "withdraws"
    voiding = _voiding(statement)
    if voiding is None:
        return ""
    subject, rest = voiding
    subject = compiled("notwithstanding [^,]{0,80},").sub("", subject)
    if compiled(_OLD).search(compiled(_FOREGOING).sub("", subject)):
        return "strikes"
    if compiled(_FOREGOING).search(subject) or compiled("(all of )?(this|that|above)( shall| does| will)? ?$").match(subject + " "):
        return "" if _limited(rest) else "voids"
    if compiled(_THAT_THING).match(subject) and statement.previous:
        return "" if _limited(rest) else "withdraws"
    if statement.has(f"{_BE} ({_STRUCK})") and compiled(f"{_WORDING}|DURATION|PERCENT|MONEY").search(subject):
        return "" if compiled("data|content|information|records|copies").search(subject[-24:]) else "strikes"
    quantified = compiled("DURATION|PERCENT|MONEY").search(subject)
    return "strikes" if quantified and not _limited(rest) else ""


def replacement(statement: Statement) -> list[Token]:
    """The new term in "The 30-day period is replaced by one of 60 days"."""
    hit = statement.find("(replaced|superseded) (by|with)( following)?|in favor of")
    return statement.tokens[hit.end :] if hit else []
