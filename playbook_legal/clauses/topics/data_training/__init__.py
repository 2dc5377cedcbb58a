"""Whether the provider may train models on the customer's data."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.topics.data_training import wording as w

_CORE = f"{w.MODEL}|fine tun*"


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.withdraws and statement.previous and statement.previous.has(w.TRAIN):
        yield Finding(
            "training", "permitted" if statement.previous.negated else "prohibited", statement.whole
        )
        return
    if statement.previous and (deemed := statement.find(w.DEEMED)):
        if not deemed.negated:
            yield Finding("training", "permitted", deemed, 1)
        return
    act = _act(statement)
    if act is None or statement.has(f"{w.BESIDE_THE_POINT}|efforts ..8 to ({w.STRIPPED})"):
        return
    if (
        statement.actor
        and statement.only_of("customer", "provider")
        and not statement.has(w.GRANTS)
    ):
        return
    if value := _judge(statement, act):
        refines = (
            value.endswith("_only")
            and statement.previous
            and (
                statement.previous.sentence == statement.sentence
                or statement.has(f"{w.LIFTED}|may opt in")
            )
        )
        partial = (
            value == "prohibited"
            and statement.has("(identifiable|raw|identified) (\\w+ )?(form|data|content|PARTY)")
            and not statement.has(w.STRIPPED)
        )
        yield Finding(
            "training",
            value,
            statement.whole,
            -1 if partial else int(bool(refines) and not statement.overrides),
        )


def _act(statement: Statement) -> Hit | None:
    """The words for training on the customer's data, or for doing "so"."""
    hits = [hit for hit in statement.find_all(w.TRAIN) if hit.part != "aside"]
    teaches = statement.has(w.PEOPLE) and not statement.has(w.TRAINS_A_MODEL)
    if hits and not teaches and not statement.has("train trainer|instructor"):
        act = next((hit for hit in hits if hit.part == "main"), hits[0])
        if _names_customer_data(statement):
            return act
        if statement.has(w.STATISTICS) or _resumes_statistics(statement):
            return None
        earlier = statement.previous
        if earlier and statement.has(w.THOSE_THINGS) and _names_customer_data(earlier):
            return act
        general = act.negated or statement.has(w.GENERAL_RULE)
        return (
            act if general and (statement.passage.has(w.DATA) or statement.has(w.MODEL)) else None
        )
    earlier = statement.previous
    if (
        earlier is None
        or (statement.has(w.STATISTICS) and not _names_customer_data(statement))
        or not any(s.has(w.TRAIN) for s in (earlier, *earlier.antecedents()))
    ):
        return None
    if statement.has(w.ANOTHER_USE) and not statement.has(
        "(do|does|doing) so|(that|such|this) purpose"
    ):
        return None
    resumes = statement.has(f"{w.RESUMES}|may opt in") or (
        statement.overrides and statement.has(f"may (use|process)|{w.CONSENT}|{w.STRIPPED}")
    )
    about_statistics = earlier.has(w.STATISTICS) and not _names_customer_data(earlier)
    return (
        statement.verb
        if resumes and (not about_statistics or _names_customer_data(statement))
        else None
    )


def _resumes_statistics(statement: Statement) -> bool:
    earlier = statement.previous
    if earlier is None or not statement.has("(that|such|those|these) (data|information)|it|them"):
        return False
    return earlier.has(w.STATISTICS) and not _names_customer_data(earlier)


def _names_customer_data(statement: Statement) -> bool:
    excluded = w.NOT_THE_CUSTOMERS
    return any(
        not hit.has(w.STATISTICS) and not hit.preceded_by(excluded)
        for hit in statement.find_all(w.DATA)
    )


def _judge(statement: Statement, act: Hit) -> str:
    denied = _is_denied(statement, act)
    if any(_is_condition(hit, denied) for hit in statement.find_all(w.CONSENT)):
        return "consent_only"
    if any(_is_limit(hit, denied) for hit in statement.find_all(w.STRIPPED)) or _resumes_stripped(
        statement, denied
    ):
        return "deidentified_only"
    if not denied:
        conditional = statement.has(w.CONDITIONAL)
        return "permitted" if statement.has(w.ALLOWS) and not conditional else ""
    if statement.has(f"(if|once|where|when|after) ..5 ({w.OPT_OUT})"):
        return "permitted"
    others_only = statement.opens_with(
        "..4 (thirdparty|subprocessors?|subcontractors?)"
    ) and not statement.has("PARTY (or|nor|and)")
    unexplained = (statement.has(w.OPT_OUT) and not statement.has("exclude ..5 from")) or (
        statement.negated and statement.has(w.GAPING_EXCEPTION)
    )
    return (
        ""
        if unexplained or (others_only and statement.previous) or statement.has("suspended")
        else "prohibited"
    )


def _resumes_stripped(statement: Statement, denied: bool) -> bool:
    """Whether "those datasets" are what an earlier statement has stripped of identifiers."""
    if denied:
        return statement.has(
            "(that|which) ..2 not been ..4 (way|so|manner)"
        ) and statement.passage.has(w.STRIPPED)
    earlier = statement.previous
    return bool(earlier and earlier.has(w.STRIPPED) and statement.has(w.THAT_DATA))


def _is_denied(statement: Statement, act: Hit) -> bool:
    if (share := statement.find("PERCENT")) and share.value == "0%":
        return True
    if statement.has(f"{w.LIFTED}|not (object|challenge|oppose)") or statement.has(
        f"need not ..5 ({w.CONSENT}|{w.STRIPPED})"
    ):
        return False
    if statement.has(w.NEEDS_NO_CONSENT):
        return False
    if statement.has(w.NEVER_ON_DATA):
        return True
    if not statement.negated and (
        act.part == "except" or statement.has("except PARTY (data|content)")
    ):
        return True
    if statement.has(
        "(no|never|not) such use|withholds ..2 (permission|consent)|not extend to (train*|model)"
    ):
        return True
    if statement.has(w.BANNED):
        return not statement.negated or statement.has("suspended|dormant|: no|: none|: never")
    return act.negated if act.in_main else statement.negated


def _is_condition(consent: Hit, denied: bool) -> bool:
    """Whether training waits for this consent."""
    if consent.preceded_by("(whether|regardless|even|including|with or without) ..5") or (
        consent.followed_by("otherwise(?! in writing)") and not denied
    ):
        return False
    if consent.preceded_by("need (not|neither|never) ..8"):
        return False
    if consent.preceded_by("this|that|such|foregoing") and consent.followed_by(w.REACHES):
        return False  # "this permission extends only to…" speaks of the grant itself
    if _is_for_another_act(consent) or consent.followed_by(w.GIVEN_HERE):
        return False
    if consent.statement.has(w.LIFTED) and consent.preceded_by(w.CHOSEN_DATA):
        return True
    if denied:
        return bool(
            consent.preceded_by("(without|unless|until|except|absent|before|only|if) ..12")
        ) and not consent.followed_by("..2 not")
    if consent.preceded_by("(without|no|nor|not|unless|until) ..7") or consent.followed_by(
        "..5 (not|never) (be )?(required|needed)"
    ):
        return False
    if (
        consent.part == "main"
        and consent.statement.by("customer")
        and consent.preceded_by("PARTY( \\w+ly)?( gives| grants)?( its)?")
    ):
        return False  # "Customer consents to…" gives it there and then
    if consent.has("opt* in") and consent.preceded_by("may|can"):
        return True
    if consent.statement.overrides and consent.preceded_by("(has|have) ..5"):
        return True  # "provided that Customer has consented"
    leads = w.BEFORE_CONDITION
    return bool(
        consent.followed_by("..12 before")
        or consent.preceded_by(leads)
        or consent.followed_by("..4 (required|needed|basis|only|first)")
    )


def _is_for_another_act(consent: Hit) -> bool:
    """As in "…to train models or, without consent, transfer it"."""
    if not consent.preceded_by(f"({w.TRAIN}) ..20"):
        return False
    if consent.preceded_by("(or|nor) , without ..4"):
        return bool(consent.followed_by(", \\w+"))
    new_duty = consent.preceded_by("and (needs?|requires?) ..4")
    return bool(new_duty and consent.followed_by(w.TO_DO_ELSE))


def _is_limit(stripped: Hit, denied: bool) -> bool:
    """Whether only data that is stripped in this way may be used."""
    if stripped.preceded_by(w.STRIPPED_OR_NOT):
        return False
    if stripped.followed_by(f"..3 ({w.STATISTICS}|or (not|otherwise|identifiable))"):
        return False
    if denied:
        return bool(stripped.preceded_by(w.BEFORE_EXCEPTION))
    if stripped.followed_by(w.AND_THE_REST):
        return False
    return not stripped.preceded_by("(without|no|not|nor) ..4|need (not|neither|never) ..8")


TOPIC = Topic(
    name="data_training",
    roles=("customer", "provider"),
    terms={
        "training": TermSpec(
            "choice", ("prohibited", "consent_only", "deidentified_only", "permitted"), "provider"
        )
    },
    cues=(
        "train",
        "retrain",
        "fine tun",
        "finetun",
        "model",
        "machine learning",
        "algorithm",
        "ai ",
        "ml ",
        "artificial",
    ),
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
