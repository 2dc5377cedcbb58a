"""Statements about other wording: those that deny it, void it, withdraw it or hedge it."""

from typing import Literal

from playbook_legal.clauses.grammar.disclaimers import BE, NO_EFFECT, STRUCK, disclaims
from playbook_legal.clauses.grammar.patterns import compiled, compiled_at_end, join, occurs
from playbook_legal.clauses.grammar.statements import Statement
from playbook_legal.clauses.grammar.stems import Stems
from playbook_legal.text.tokens import Token

Effect = Literal["voids", "withdraws", "strikes", ""]

OLD = (
    "former|previous|prior|earlier|original|old|existing|proposed|standard|printed|preprinted"
    "|draft|proposal|term sheet|letter of intent|heads of terms|offer letter|purchase order"
    "|previously|formerly|originally|contemplated|appeared|reference|statement|wording|words"
    "|language|legend|click through"
)
_WORDING = (
    "requirement|provision|sentence|clause|section|paragraph|language|phrase|cap|limit|ceiling"
    "|deadline|period|right|obligation|covenant|noncompete|restriction|guarantee|commitment"
    "|basket|deductible|threshold|indemnity|terms?|prohibition|ban|freeze|renewal|arrangement"
    "|window|exception|lock|carve out|DURATION|PERCENT|MONEY"
)
_FOREGOING = (
    "foregoing|(preceding|previous|prior|last|first|above) (sentences?|paragraph|provisions?"
    "|words)|preceding \\w+|(this|that) (entire |whole )?(section|clause|paragraph|sentence"
    "|provision|wording|text)|(everything|all|anything|nothing|none) ..2 (above|before this)"
)
_NAMES_FOREGOING = (
    "((?<=^ )|(?<=, ))((all|each|whole|entirety|terms|provisions|obligations|promises) (of"
    f"|in) )?({_FOREGOING})|(this|that|above)( shall| does| will)?(?= $)"
)
_THAT_THING = "(<that>|aforesaid) (?!agreement|contract|order|lease)\\w+"
_WITHOUT_LIMIT = (
    "in (full|its entirety)|(for|to) (all )?\\w+ of (every|any|whatever) (kind|type|sort)"
    "|sothat [^;]+|(to|in|for|under|on|at|with respect to) (any|all|every|either|its entirety"
    "|full|whole|PARTY|this \\w+|signature|law|anyone"
    "|anything)( (claims?|renewals?|invoices?|incidents?|increases?|year|cases?|circumstances?"
    "|purposes?|times?|events?|respects?|way|loss*|kind|of|any|all|whatsoever|whatever"
    "|at))*(?= (,|and|$))|with (immediate )?effect( from \\w+)?"
)
_LIMITS = (
    "to|for|if|unless|until|where|when|in|with|except|as|during|after|before|on(?! PARTY 's part)"
    "|against|only"
)
_DENIAL = (
    "(is|are) not ((?!limited|capped|restricted)\\w+ed|cut"
    "|struck)( in all cases)? ((to|from|by) <figure>|sothat)"
    "|it (is|shall|will) <not> (be )?(true|case|so|correct|agreed|accurate)(?= that|,|:| $)"
    "|it is (false|untrue|denied|incorrect|wrong)( to \\w+)? that"
    "|(PARTY|we) (do|does) not (agree|accept) that|(PARTY|we) (rejects?|den(y|ies)) ..3 that"
)
_INTERPRETS = (
    "(be|is|are|as) (read|construed|interpreted|understood|taken|treated|regarded) (as|to)"
    "|<not> (intend|intended|mean|imply)|nothing ..6 (means|implies|intended)"
    "|(shall|will|does|do)( not)? (relieve|release|excuse) (PARTY|OTHER) (of|from)"
)
_STRIKES_WHAT_FOLLOWS = (
    "(following( (text|wording|words|language|sentences?|paragraphs?|clauses?|provisions?"
    "|sections?))?|what follows|(text|wording|sentences?|clauses?|everything) below)"
    f" ((shall|will|does|do) )?({NO_EFFECT})( out| this \\w+| in (its entirety|full))?"
    f"( (and|or) (\\w+ )?(?!is replaced)({NO_EFFECT}|effect|void))*(?= :| $)"
)
_AN_ATTEMPT = "(any|every)( such)? (attempt|attempted|purported)"
_RIDER = "|".join(
    (
        "(unless|except (<if>|as)|until) (PARTY|it|he|she|they) (otherwise <choose>|..6 (<choose>"
        "|deems?|considers?|says?|thinks?|sees?|finds?|feels?|wants?) ..5 (otherwise|contrary|fit"
        "|not to(?! renew| extend)|differently|inconvenient|impractic*|unnecessary|burdensome))"
        "(?! ..12 DURATION)",
        "(if|where|when|whenever|to extent( that)?|(so|as) far as|insofar as"
        "|provided)( and \\w+)?( it is| it deems it| doing so is| this is| that is"
        "| PARTY (deems|considers|finds|thinks)( it| this| that)?)?( \\w+ly)? (practicable"
        "|practical|feasible|convenient|possible|commercially reasonable)"
        "(?! (, )?(but|and) ..4 (within|atmost) DURATION)",
        "unless( it is| doing so is| doing so would be| that is)?( \\w+ly)? (impractic*"
        "|inconvenient|infeasible|unreasonable|burdensome)",
        "or ,? ?(if|at) (PARTY|it|its) ..4 (prefers|option|election|discretion|chooses"
        "|elects) ,? ?..2 (any|such) (later|other|higher|longer)",
        "(<if>|to extent( that)?) (PARTY|it) ..4 (so <choose>|<choose> to)(?= $)",
        "(except (as|if|where|when|to extent)|unless) PARTY ..8 discretion",
        "subject( always| only)? to (PARTY 's|its) (\\w+ ){0,3}discretion",
        "subject to change ..6 (discretion|any time|without notice)",
    )
)
_ESCAPE = (
    "may ..8 (disregard|ignore|override|waive|suspend|disapply|depart from|deviate from|revoke"
    f"|vary|change|modify|amend|withdraw|opt out of|decline to \\w+( with)?) ..2 ({_FOREGOING}"
    "|this(?= $| at| in)|(that|this|these|those) (obligations?|commitments?|restrictions?"
    f"|requirements?))|need not (comply with|honor|observe|follow|perform) ..2 ({_FOREGOING}|this)"
    f"|not (be )?bound by ..2 ({_FOREGOING})"
)
_STRIKING = (
    "((PARTY|i|we) (have |has )?)?(struck|deleted|removed|rejected|dropped|strike"
    "|(?<!PARTY )delete|reject|scratch|forget|ignore|disregard|took out"
    "|crossed out)(?! (all |any )?(PARTY ('s )?)?(data|content|files))"
)
_REJECTS = f"(rejects?|deletes?|strikes?|withdraws?|drops?|abandons?|rescinds?) ..4 ({OLD})"
_SOFTENS = (
    "(that|this|it|foregoing) ..2 (is"
    "|are) (not ..2 (promise|commitment|guarantee|binding|obligation)"
    "|(goal|target|guideline|aspiration*|estimate) only"
    "|(just|only|merely|purely) ..3 (goal|target|aim|aspiration*|guideline|estimate|objective"
    "|shoot|hope))|(that|this|such) ..2 (is|are) (nonbinding|aspirational|indicative) ..2 (goal"
    "|target|aim|estimate|only)|<not> (be )?(\\w+ or )?(charge|collect|invoke|claim) (that"
    "|this|it)(?= $)|not (\\w+ly )?bound (to|by) ..2 (it|that|this)"
    "|(waiv*|dropp*|lift*|scrap*) (that|this|it)(?= $| \\w+ly| in| for)"
    "|<not> (to )?(be )?(enforc*|exercise|use|rely on|invoke) (that|this|it|such)( right"
    "| option)?(?= $| at| in| against)"
)
_PAST = (
    "previously|formerly|originally|used to (be|let|allow|say|give|require|permit|provide|read"
    "|have|run|apply|cap|limit|renew|own|bar|promise|offer|charge)|until now|hitherto"
    "|historically|in past|last year(?! 's)"
)
_OLD_TEXT_SAID = (
    "(under |in )?(PARTY 's )?(earlier|prior|previous|former|original|old|first|initial|last"
    "|superseded) ..2 (drafts?|versions?|agreement|clause|wording|order|form|text|section|terms"
    "|paper|proposal|contract|markup)( ,)? ..2 (\\w+ed|said|gave|let|put|set|had|made|read|could"
    "|would)(?! (is|are|shall))"
)
_ENDS_STRUCK = (
    f"(is|are)( now)? ({STRUCK}|cancell?ed|void|waived|lifted|terminated)( in (its entirety|full)"
    "| entirely)?(?= $)"
)
_WAIVES = (
    "((has|have) (\\w+ly )?waived|waives?|releases?|relinquishes|gives up) ..12"
    f" (<that>|foregoing) (\\w+ )?({_WORDING}|rights|option|increases?|fee|premium"
    "|consent|notice|promise|undertaking|restraint|protection|benefit|entitlement|interest"
    "|deposit|warranty|royalty|charge|payment|amount|sum)"
    "|waives? (deductible|basket|threshold|cap|noncompete|restriction|covenant)"
)
_NONE_OF_IT = f"(none|nothing) ..4 ({_FOREGOING}) ..3 (apply|applies|binding|binds|effect|force)"
_BEYOND_A_LIMIT = "exceed*|excess|above|(more|less|fewer) than|unless|or less|below|atmost"
_REPLACED_BY = (
    "(replaced|superseded) (by|with)( following)?|in favor of|sothat|leaving|and agrees? that"
    "|which now (provides|states|says|reads) that"
)
_BEFORE_EXCEPTION = "(unless|until|except|without|which|that|limited) ..24"
_FORGOES = (
    "(forgo*|<not> to (invoke|collect|charge|claim|enforce)) (it|them|<that> \\w+)"
    "(?= $| in (all|full|every)| entirely| altogether)"
)
_MISSTATES = (
    "(wrongly|mistakenly|incorrectly|erroneously) (show|state|say|give|list|refer|promis"
    "|describ)\\w*"
)
_IS_CHANGED = "(is|are) (\\w+ly |now )?(<changed>|relaxed|tightened)( as follows)?(?= $)"
_STRIKES_QUOTATION = (
    "(?<=^ )PARTY (delete|strike|remove|withdraw)s? ..2 wording"
    "|amended by (striking|deleting|removing) wording( ,)? sothat"
)
_A_NOTICE = "consent|notice(?! period)"
_RECORDS = "(data|content|information|records|copies) ..3"
_FOREGOING_TERM = "foregoing (<cap>|restriction|threshold)"
_ONE_TERM = (
    f"{_FOREGOING_TERM}|{_THAT_THING}|(<cap>|restriction|deadline)( does| shall| will)?(?= $)"
)


def denies(text: str, stems: Stems) -> bool:
    """Whether a sentence says that what it holds is not so."""
    return occurs(_DENIAL, text, stems)


def strikes_what_follows(text: str, stems: Stems) -> bool:
    """As "The following is deleted:" does."""
    return occurs(_STRIKES_WHAT_FOLLOWS, text, stems)


def has_rider(text: str, stems: Stems) -> bool:
    """Whether a sentence leaves its own force to one side's choice or convenience."""
    return occurs(_RIDER, text, stems)


def is_muddled(statement: Statement) -> bool:
    """Whether a denial clashes with the rest of its clause, as in "may not train only if…"."""
    verb = statement.verb
    if verb is None or not statement.negated or not verb.followed_by("not|never"):
        return False
    only = statement.find(
        "(?<!'s )(?<!its )(?<!not )only(?! PARTY)|not only(?= after| if| with)"
        "|provided (it|PARTY) (has|first)"
    )
    return bool(only and only.first > verb.first and not only.preceded_by(_BEFORE_EXCEPTION))


def interprets(statement: Statement) -> bool:
    """Whether a statement only says how the text is not to be read, or what a breach of it is."""
    if statement.opens_with(_AN_ATTEMPT):
        return True
    return any(statement.negations) and statement.has(_INTERPRETS) and statement.negated


def effect(statement: Statement) -> Effect:
    """A statement *voids* all before it, *withdraws* one provision, or *strikes* older wording."""
    if _is_corrected(statement):
        return "strikes"
    if disclaims(statement):
        return "voids"
    if statement.opens_with(_AN_ATTEMPT):
        return ""
    if not statement.negated and statement.has(_ESCAPE):
        return "voids"
    if _recites(statement):
        return "strikes"
    if statement.previous and (statement.has(_SOFTENS) or _waives(statement)):
        return "withdraws"
    voiding = _voiding(statement)
    return _effect_of_voiding(statement, *voiding) if voiding else ""


def _is_corrected(statement: Statement) -> bool:
    """As in "The ten-day period is lengthened" and "Item 9 wrongly shows four months"."""
    if statement.has(_MISSTATES):
        return True
    changed = statement.has(_IS_CHANGED) and statement.has("DURATION|MONEY|PERCENT")
    return changed and not (statement.negated or statement.has("if|unless|when|where|which|that"))


def _recites(statement: Statement) -> bool:
    if statement.has(_STRIKES_QUOTATION):
        return True
    if statement.opens_with(_STRIKING):
        return not statement.has("(to|with|for|into) ..3 <figure>")
    if statement.opens_with(_OLD_TEXT_SAID) or (
        statement.has(_ENDS_STRUCK)
        and not statement.has(f"PARTY 's ..3 under ({_FOREGOING})")
        and statement.opens_with(f"..4 ({_WORDING}|{OLD}|carve out|exclusion|exception)")
        and statement.has("which|(?<!^ )that|under|whereby|allowing|requiring|giving|permitting")
    ):
        return True
    if statement.has("now|shall|will|must|may|is|are"):
        return False
    verb = statement.verb
    past = (verb and verb.text in ("was", "were")) or statement.find_main(_PAST)
    return bool(past) or (not statement.negated and statement.has(_REJECTS))


def _waives(statement: Statement) -> bool:
    if statement.has(_FORGOES) and not statement.has("if|unless|where"):
        return True
    waiver = statement.find_main(_WAIVES)
    if waiver is None or waiver.preceded_by("not|never|or|may|(no|neither) ..6"):
        return False
    return not (
        waiver.has("except|but|DURATION")
        or statement.has("if|unless|only|where")
        or waiver.followed_by("(for|as to|in) (?!all |any |every |full|its |whole)\\S+")
    )


def _voiding(statement: Statement) -> tuple[str, str] | None:
    """The subject of a statement which says that something has no effect, and what follows."""
    hit = statement.find_main(NO_EFFECT)
    if hit is None or hit.part != "main":
        hit = statement.find_main(_NONE_OF_IT)
        return (f" {hit.text} ", join(statement.words[hit.end :])) if hit else None
    if hit.preceded_by("not|never|may|(no|nothing|neither) ..8"):
        return None
    subject = compiled("notwithstanding [^,]{0,80},|[^:]{0,60} :").sub(
        "", join(statement.words[: hit.first])
    )
    return subject, join(statement.words[hit.end :])


def _effect_of_voiding(statement: Statement, subject: str, rest: str) -> Effect:
    def names(pattern: str) -> bool:
        return compiled(pattern).search(subject) is not None

    if compiled(OLD).search(compiled(_FOREGOING).sub("", subject)) and not names(_A_NOTICE):
        return "strikes"
    # "Shall not apply" may go on to name the cases that it covers, and then it voids nothing.
    limited = compiled(_LIMITS).search(compiled(_WITHOUT_LIMIT).sub("", rest))
    one_term = statement.previous and compiled(_ONE_TERM).match(subject)
    if names(_NAMES_FOREGOING) and not (one_term and names(_FOREGOING_TERM)):
        return "" if limited else "voids"
    if one_term:
        return "" if limited else "withdraws"
    if statement.has(f"{BE} ({STRUCK})") and names(_WORDING):
        return "" if compiled_at_end(_RECORDS).search(subject) else "strikes"
    every = names("(any|all|every) ..2 (provisions?|terms?|clauses?)") and not names(
        "foregoing|other"
    )
    figure = names("<figure>|lock|freeze") and not names(_BEYOND_A_LIMIT)
    return "strikes" if (every or figure) and not limited else ""


def replacement(statement: Statement) -> list[Token]:
    """The new term in "The 30-day period is replaced by one of 60 days"."""
    hit = statement.find(_REPLACED_BY)
    return statement.tokens[hit.end :] if hit else []
