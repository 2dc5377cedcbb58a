"""Fixed phrases folded into one spelling, above all those whose "not" negates nothing."""

from functools import cache
from itertools import chain, product

from playbook_legal.clauses.grammar.lexicon import ARTICLES
from playbook_legal.clauses.grammar.synonyms import SYNONYMS
from playbook_legal.text.tokens import Token

_NEVER = "in|under|at|on no event|case|circumstances|circumstance|time|point|account|way|instance"

# In a phrase, "|" separates the choices for one word and "?" makes the word optional.
_IDIOMS = {
    "within": [
        "no|not later than",
        f"{_NEVER} later than",
        "never later than",
        "on or before",
        "at latest within?",
        "inside of?",
    ],
    "atleast": [
        "at least",
        "no|not less|fewer|lower|shorter than",
        f"{_NEVER} less|fewer than",
        "at? minimum of",
    ],
    "atmost": [
        "at most",
        "at very most",
        "as much|many as",
        "no|not more|greater|higher|longer than",
        f"{_NEVER} more|longer than",
        "up to",
        "not exceeding",
        "not DURATION more than",
        "not to exceed",
        "no|not exceeding",
    ],
    "never": [_NEVER, "by no means"],
    "not": ["no longer"],
    "all": ["any and all", "each and every"],
    "whether": ["whether or not", "even if|though|where|when", "no matter"],
    "regardless": ["irrespective"],
    "including": [
        "including|include|includes ,? but are|is? not limited to ,?",
        "including ,? without limitation ,?",
        "not even",
        "not least",
    ],
    "notonly": ["not only|merely|just|simply"],
    "and also": ["but also"],
    "": [
        ", not even for DURATION",
        ", and|but no|not longer|more|less|later|further|sooner|earlier ,",
        "( and|but no|not longer|more|less|later|further|sooner|earlier )",
        "for avoidance of doubt ,?",
        "for clarity|certainty ,?",
        ", like all|any other claims|claim ,",
        "to be clear ,?",
        ",? directly or indirectly ,?",
        ",? either|whether directly or indirectly ,?",
        "from time to time",
        "to fullest|maximum|greatest? extent permitted|allowed by|under applicable? law ,?",
        ",? as between PARTY ,?",
        ",? as between PARTY and PARTY ,?",
        ",? by contrast ,?",
        ", on other hand ,",
        ", if any ,?",
        "( if any )",
        "in addition ,",
        ",? in whole or in? part ,?",
        "without limiting generality? of? foregoing ,?",
    ],
    "forconvenience": [
        "for its|their|your|our? own|sole? convenience",
        "with or without cause|reason",
        "without cause|reason|fault|default|grounds|justification",
        "without any|good|just|showing cause|reason",
        "without giving|stating|providing|assigning|specifying|needing any? reason|reasons|cause",
        "without having|needing|need to give|state|show|provide any? reason|reasons|cause",
        "for any or no reason|cause",
        "for any reason ,? or for? no reason?",
        "for any reason or for? none",
        "for any|no|whatever reason|reasons",
        "at will",
        "t 4 c",
        "no fault|cause",
    ],
    "except": [
        "other|otherwise than",
        "save",
        "apart|aside from",
        "excluding",
        "excepting",
        "with exception of",
        "but not",
    ],
    "but": ["except|save only? that", "except ,? however ,? that", "yet"],
    "while": ["for so|as long as"],
    "only": [
        "nothing short of",
        "no one but|except",
        "nobody but|except",
        "none but",
        "nothing more than",
        "nothing but",
    ],
    "provided": [
        "provided in each case that",
        "provided|providing that",
        "so|as long as",
        "on condition that",
    ],
    "; however except": [";|,? saving and excepting", "; except|save"],
    "; however that period": [", which period|deadline|time"],
    "; however provided": [
        ",|;? it being understood|agreed|acknowledged and? agreed|understood? ,? however? ,? that",
        ", subject to proviso that",
        ", with proviso|caveat that",
        ",|;? provided ,? however|always|further|nevertheless|nonetheless ,? that?",
    ],
    "if": [
        "in event that?",
        "if ,? and only if ,?",
        "if ,? and only? for? so|as long as ,?",
        "if ,? and only? to extent that? ,?",
    ],
    "in event of": ["in event of"],
    "subsidiary": ["merger sub|subs|subsidiary"],
    "successors": ["successors and|or permitted? assigns|assignees"],
    "only if": ["only for? so|as long as"],
    "only when": ["when ,? and only when ,?"],
    "unless": ["unless and|or until", "until and unless"],
    "until": ["till"],
    "sothat": ["so that", "in order that|for"],
    "; then": [
        ",? in which case|event ,?",
        ",? at which point|time ,?",
        ",? whereupon",
        ", after which time|point? ,?",
    ],
    "; then only": [",? and|but then only|solely", ",? and even then only"],
    "PARTY alone": [
        "PARTY ,|( and|but? not PARTY ,|)",
        "PARTY and not PARTY",
        "PARTY rather than PARTY",
    ],
    "; otherwise": [",? failing which ,?"],
    "however": [
        "nevertheless",
        "nonetheless",
        "that said ,",
        "even so ,",
        "actually",
        ", though ,",
        "all same ,",
        "be that as it may ,?",
        "in fact|reality",
    ],
    ", however ,": [", though ,"],
    "however :": [", though :"],
    "notwithstanding": ["despite", "in spite of"],
    "may": [
        "is|are entitled|permitted|allowed|free|authorized to",
        "shall|will be|remain entitled|permitted|allowed|free|authorized|able to",
        "remains|remain free|entitled to",
        "is|are|remains|remain at liberty to",
        "shall|will be entitled , at its option|discretion , to",
        "shall|will be at liberty to",
        "has|have|reserves|reserve|retains|retain right|option to",
        "shall|will have|retain right|option|power|liberty to",
        "shall|will have|retain sole|exclusive|unilateral|absolute|unrestricted"
        "|unconditional right to",
        "has|have sole|exclusive|unilateral|absolute|unrestricted|unconditional right to",
    ],
    "may not": [
        "is|are not entitled|permitted|allowed|free|authorized to",
        "shall|will not be entitled|permitted|allowed|free|authorized|able to",
        "has|have no right|option to",
        "shall|will have no right|option to",
        "shall|will|does|do not have any? right|option to",
    ],
    "shall": [
        "is|are required|obliged|obligated to",
        "shall|will be required|obliged|obligated to",
    ],
    "need not": [
        "is|are not required|obliged|obligated|bound to",
        "shall|will not be required|obliged|obligated|bound to",
        "has|have no obligation|duty to",
        "shall|will have no obligation|duty to",
        "is|are under no obligation|duty to",
        "shall|will be under no obligation|duty to",
        "does|do|will|shall not have|need to",
    ],
    "PARTY is not liable": ["PARTY not liable"],
    "PARTY may not": ["PARTY not permitted|allowed|entitled to"],
    "PARTY has no": ["PARTY : no"],
    "that is": ["that 's"],
    "it is": ["it 's"],
    "there is": ["there 's"],
    "ip": ["intellectual property rights|right?", "ipr|iprs"],
    "thirdparty": ["third|3rd party|parties"],
    "noncompete": ["non compete|competition|competes", "noncompetition", "covenant not to compete"],
    "nonrenewal": ["non renewal|extension"],
    "not renewable": ["non renewable", "nonrenewable"],
    "nonbinding": ["non binding"],
    "deidentified": ["de identified"],
    "automatically": ["auto", "of its own accord", "tacitly", "by itself"],
}


@cache
def _table() -> dict[str, dict[tuple[str, ...], list[str]]]:
    """Each phrase's replacement, under the phrase's first word."""
    table: dict[str, dict[tuple[str, ...], list[str]]] = {}
    for replacement, phrases in chain(_IDIOMS.items(), SYNONYMS.items()):
        for phrase in phrases:
            slots = [
                slot.rstrip("?").split("|") + [""] * (slot[-1] == "?") for slot in phrase.split()
            ]
            for choice in product(*slots):
                words = tuple(filter(None, choice))
                table.setdefault(words[0], {})[words] = replacement.split()
    return table


@cache
def _prefixes() -> frozenset[tuple[str, ...]]:
    phrases = [phrase for group in _table().values() for phrase in group]
    return frozenset(phrase[:size] for phrase in phrases for size in range(1, len(phrase) + 1))


def fold_idioms(tokens: list[Token]) -> list[Token]:
    """Drop the articles, and replace each phrase, the longest first."""
    tokens = [token for token in tokens if token.text not in ARTICLES]
    words = tuple([token.text for token in tokens])
    table, prefixes = _table(), _prefixes()
    folded: list[Token] = []
    done = 0
    for at in [i for i, word in enumerate(words) if word in table]:
        if at < done:
            continue
        phrases, end, longest = table[words[at]], at + 1, 0
        while end <= len(words) and words[at:end] in prefixes:
            longest = end if words[at:end] in phrases else longest
            end += 1
        if longest:
            folded += tokens[done:at]
            span = tokens[at].start, tokens[longest - 1].end
            kept = tokens[at]  # a party keeps its roles
            folded += [
                kept if word == kept.text else Token(word, *span)
                for word in phrases[words[at:longest]]
            ]
            done = longest
    return folded + tokens[done:]
