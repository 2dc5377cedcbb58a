"""Whether the provider may train models on the customer's data."""

from collections.abc import Iterator

from playbook_legal.clauses.consents import IS_GIVEN, is_owed
from playbook_legal.clauses.grammar import Hit, Statement, is_only
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.topics.data_training import wording as w

_CORE = f"{w.MODEL}|fine tun*"


def _read(statement: Statement) -> Iterator[Finding]:
    whole = statement.whole
    if statement.withdraws and statement.previous and statement.previous.has(w.TRAIN):
        yield Finding(
            "training", "permitted" if statement.previous.negated else "prohibited", whole
        )
    elif statement.previous and (deemed := statement.find(w.DEEMED)):
        if not deemed.negated:
            yield Finding("training", "permitted", deemed, 1)
    elif (act := _act(statement)) and (value := _judge(statement, act)):
        refines = statement.shares_sentence or statement.has(f"{w.LIFTED}|may opt in")
        rank = int(value.endswith("_only") and refines and not statement.overrides)
        partial = value == "prohibited" and statement.has(w.IDENTIFIABLE)
        yield Finding("training", value, whole, rank - partial)


def _act(statement: Statement) -> Hit | None:
    """The words for training on the customer's data, or for doing "so"."""
    own = is_only(statement.actor, "customer") and not statement.has(w.GRANTS)
    named = any(not hit.preceded_by(w.NOT_THE_CUSTOMERS) for hit in statement.find_all(w.DATA))
    if own or statement.has(w.BESIDE_THE_POINT) or (statement.has(w.STATISTICS) and not named):
        return None
    named = named or (statement.has(w.THOSE_THINGS) and statement.after(w.DATA))
    hits = [hit for hit in statement.find_all(w.TRAIN) if hit.part != "aside"]
    if hits and (statement.has(w.TRAINS_A_MODEL) or not statement.has(w.PEOPLE)):
        act = next((hit for hit in hits if hit.part == "main"), hits[0])
        general = act.negated or statement.has(w.GENERAL_RULE)
        return act if named or (general and statement.passage.has(f"{w.DATA}|{w.MODEL}")) else None
    earlier = statement.previous
    if earlier is None or not any(s.has(w.TRAIN) for s in (earlier, *earlier.antecedents())):
        return None
    if statement.has(w.ANOTHER_USE) and not statement.has("(do|does|doing) so|<that> purpose"):
        return None
    proviso = statement.overrides and statement.has(f"may (use|process)|{w.CONSENT}|{w.STRIPPED}")
    return statement.verb if proviso or statement.has(f"{w.RESUMES}|may opt in") else None


def _judge(statement: Statement, act: Hit) -> str:
    denied = _is_denied(statement, act)
    if any(_is_condition(hit, denied) for hit in statement.find_all(w.CONSENT)):
        return "consent_only"
    resumed = statement.after(w.STRIPPED) and statement.has(
        w.NOT_SO_TREATED if denied else w.THAT_DATA
    )
    if resumed or any(_is_limit(hit, denied) for hit in statement.find_all(w.STRIPPED)):
        return "deidentified_only"
    if not denied:
        return "permitted" if statement.has(w.ALLOWS) and not statement.has(w.CONDITIONAL) else ""
    if statement.has(f"(<if>|once|after) ..5 ({w.OPT_OUT})"):
        return "permitted"
    others_only = statement.previous and statement.opens_with(w.OTHERS_ONLY)
    gaping = statement.negated and statement.has(w.GAPING_EXCEPTION)
    return "" if others_only or gaping or statement.has("suspended") else "prohibited"


def _is_denied(statement: Statement, act: Hit) -> bool:
    if statement.has(f"{w.LIFTED}|{w.UNHINDERED}"):
        return False
    excepted = not statement.negated and act.part == "except"
    share = statement.find("PERCENT")
    if excepted or statement.has(w.WITHHELD) or (share and share.value == "0%"):
        return True
    if statement.has(w.BANNED):
        return not statement.negated or statement.has(": (no|none|never)")
    return act.negated if act.in_main else statement.negated


def _is_condition(consent: Hit, denied: bool) -> bool:
    """Whether training waits for this consent."""
    if consent.preceded_by(
        "(whether|regardless|even|including|with or without) ..5"
    ) or consent.followed_by(w.TO_DO_ELSE):
        return False
    if denied:
        return bool(consent.preceded_by("(without|unless|until|except|absent|before|only|if) ..12"))
    if consent.part in ("relative", "if") and consent.statement.has(w.LIFTED):
        return True
    if consent.part == "unless" or consent.statement.opens_with(IS_GIVEN) or not is_owed(consent):
        return False
    return bool(consent.preceded_by(w.BEFORE_CONDITION) or consent.followed_by(w.AFTER_CONDITION))


def _is_limit(stripped: Hit, denied: bool) -> bool:
    """Whether only data that is stripped in this way may be used."""
    if stripped.preceded_by(w.STRIPPED_OR_NOT) or stripped.followed_by(w.AND_THE_REST):
        return False
    if denied:
        return bool(stripped.preceded_by(w.BEFORE_EXCEPTION))
    return not stripped.preceded_by("(without|no|not|nor) ..4|need (not|neither|never) ..8")


TOPIC = Topic(
    name="data_training",
    roles=("customer", "provider"),
    terms={
        "training": TermSpec(
            "choice", ("prohibited", "consent_only", "deidentified_only", "permitted"), "provider"
        )
    },
    cues=("train", "retrain", "fine tun", "finetun", "model", "machine", "algorithm", "ai ", "ml "),
    needs=f"{w.MODEL}|fine tun*|train* (\\w+ )?(on|sets?|data*|corpus|purposes)|(for|to|in) train*",
    asides=w.ASIDES,
    core=_CORE,
    rules=(_read,),
    at_will={"training": "permitted"},
    silence={"training": "permitted"},
    about=(
        "train* | machine learning | fine tun* | model improvement | improve models"
        " | develop models"
    ),
    says={
        "prohibited": [
            "prohibit* | forbid* | ban | bar | barred | rule out | off limits",
            "!train* | use",
        ],
        "consent_only": ["consent* | opt in | permission | approval | authori*"],
        "deidentified_only": ["de identif* | deidentif* | anonym* | aggregat* | pseudonym*"],
        "permitted": [
            "permit* | allow* | let | may use | may train | can use | can train | right | licen*"
            " | entitle* | free to | opt out | authori* | enable*"
        ],
    },
)
