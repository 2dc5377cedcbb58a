"""How long the customer has to pay an invoice."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.grammar.disclaimers import is_hoped_for
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_PAY = (
    "pay|pays|paid|paying|payable|payments?|due(?! (to|regard|diligence|course|care))|settle*"
    "|remit*|net|credit (period|terms?)|clear|discharge|funds|money|wire|matures?|debit*"
    "|DURATION (credit|terms)|terms (are|of|:)"
)
_OTHER_ACT = (
    "disput(e|es|ing)|object*|quer(y|ies)|questions?|challeng*|reject*|approv*|contest*|refund*"
    "|reimburse|suspend*|suspension|terminat*|interest|(?<!without )discount|overdue|past due"
    "|late(?! than| if)|unpaid|outstanding|arrears for|notif*|audit*|return"
    "|credit (note|any|PARTY)|(shall|will|may|must|to|and) (\\w+ly )?(invoice|issue|submit|send"
    "|render|bill|deliver|raise|approve|review|resolve)"
    "|(be|is|are) (\\w+ly )?(issued|submitted|sent|raised|rendered|invoiced)|fails? to|reminder"
    "|overpay*|quotes?|lead time|valid for|good for"
)
_BILL = (
    "invoic*|bills?|billed|billing|fees?|charges?|amounts?|sums?|payments?|price|statements?|net"
    "|balances?|payable"
)
_AT_ONCE = (
    "(on|upon|at) ..3 ((?<!point of )receipt|presentation|presentment|demand|issue|issuance"
    "|delivery of ..2 invoice|receiving|arrival|invoic*(?! price| amount))"
    "|immediately(?! available)"
    "|(same )?day ..4 (receiv*|issued|arrives|gets?|sent|receipt)"
    "|as soon as ..4 (receiv*|gets?|sent|send|issued|presented|arrives|lands)|moment"
    "|(past|beyond) ..2 receipt|no credit (period|terms)"
    "|when ..3 (received|issued|presented|rendered|receives?|gets?|arrives?)|on sight"
)
_NOT_A_BILL = (
    "liab*|indemn*|recover*|loss|salary|severance|refund*|credits|subcontractors?|royalt*|deposit"
    "|rent|losses|damages|termination|bonus|loans?|prepay*|commissions?|taxes"
)
_NOT_A_TERM = (
    "(\\w+ ){0,2}(notice|overdue|past|late|warning|before|prior|in advance|of fees|fees"
    "|in arrears)|of (\\w+ )?charges|..14 , (submit|notify|give|provide|deliver|send)"
    "|(after|of|from|following) (\\w+ ){0,2}due"
)
_ASIDES = "disput*|withh*|interest|suspend*|tax*|set off|later than|expenses|by then"
_NOT_THE_WHOLE_TERM = (
    "maximum of|further|additional|extra|(extended|shortened|reduced) by|every|each|first|last"
    "|preceding|prior|last day of"
)
_LETS_LAPSE = "permit|allow|let|leave|remain|suffer|go|(is|be) (not )?(late|overdue)"
_AFTER_TERM = (
    "net|((?!and |DURATION )\\S+ ){0,7}to (pay|settle|remit|make payment)"
    "|(payment |credit )?terms|(of )?credit|payment period"
)
_BARE_TERM = "« due (within )?DURATION (after|of|from) receipt »"
_IS_PAID = "PARTY (shall be|will be|must be|is) (paid|reimbursed|refunded)"
_PAYS_OUT = (
    "((shall|will|must)( \\w+ly)?|(?<=^ )PARTY (has|shall have|will have) DURATION to)"
    " (pay|remit|refund|reimburse|settle)"
)
_NEXT_DUTY = (
    "DURATION ..6 (and|,) (deliver|supply|provide|furnish|give|sign|report|complete|disputing)"
    f"( (?!({_PAY}) )\\S+){{0,7}}"
)
_SENDS_BILL = "(shall|will) (invoice|bill) (PARTY )?for( (?!pay |payable |due |, )\\S+){1,12}"
_THEN_DISPUTES = "(and|or) (shall |will |must |may )?(dispute|notify|raise|object) ..12"
_CORE = (
    "(invoic*|bills?|billing|billed) ..30 (pay|paid|payable|due|remit*|settle*)"
    "|(pay|pays|paid|payments?|payable|due|remit*|settle*) ..30 (invoic*|bills?|billing)"
    "|net DURATION|payment terms"
    "|(fees?|charges|payments?|amounts) ..8 (is|are|be) (due|payable|paid) ..6 within DURATION"
)


def _read(statement: Statement) -> Iterator[Finding]:
    resumes = statement.overrides and statement.refers_back and statement.about(_PAY)
    if (
        statement.has("usual|standard|normal|customary")
        and statement.following
        and statement.following.overrides
    ):
        return
    from_invoice = (statement.by("customer") or not statement.verb) and statement.has(
        "DURATION (of|after|from|following) ..4 invoic*"
    )
    pays = resumes or from_invoice or statement.has(f"{_PAY}|unpaid|outstanding|late|overdue")
    billed = statement.about(_BILL) or statement.passage.has(f"invoic*|bills?|{_BARE_TERM}")
    if not (pays and billed):
        return
    if statement.find_main(_NOT_A_BILL) and not statement.has("invoic*"):
        return
    if statement.only_of("customer", "provider") and statement.opens_with(_IS_PAID):
        return
    providers = statement.actor and statement.only_of("provider", "customer")
    if (
        providers
        and statement.has(_PAYS_OUT)
        and not statement.has("PARTY (shall|will|must) ..20 PARTY (shall|will|must) pay")
    ):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_time_to_pay(hit)]
    rank = 0 if statement.overrides or statement.about("invoic*|net|bills?") else -1
    yield from (Finding("due", hit.value, hit, rank) for hit in periods)
    hit = None if statement.has("DURATION") else statement.find(_AT_ONCE)
    if hit and hit.followed_by("..2 of ..2 (notice|payment|funds)"):
        return
    if hit and hit.nearest({"pay": _PAY, "other": _OTHER_ACT}) == "pay":
        bounded = not statement.negated or statement.has(
            "beyond|later than|after|past|no credit|whose"
        )
        if bounded and not statement.has("if|terminat*|default|declare|expenses|overdue|late"):
            yield Finding("due", "0 days", hit, rank)


def _is_time_to_pay(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by(_NOT_A_TERM) or hit.preceded_by(_NOT_THE_WHOLE_TERM):
        return False
    if is_hoped_for(hit) or hit.preceded_by(_NEXT_DUTY):
        return False
    if statement.has("discount|PERCENT off|deduct PERCENT") and not hit.preceded_by(
        "(otherwise|net|full) ..6"
    ):
        return False
    if statement.negated and statement.has(_LETS_LAPSE):
        return not statement.has("suspend*|terminat*|interest")  # "shall not leave unpaid for…"
    if statement.negated and hit.preceded_by("(late|overdue|due|payable) (until|before)"):
        return True
    if hit.preceded_by(f"{_SENDS_BILL}|(shall|will|must) notify( (?!and )\\S+){{1,14}}"):
        return False
    if hit.preceded_by("(invoiced|billed|submitted|issued|sent) (more|later) than"):
        return False
    if hit.part == "if":
        return hit.is_alone and statement.has("(late|overdue|due|timely|on time) (only )?if")
    if (
        hit.negated
        and hit.part == "main"
        and not statement.has("than|until|beyond|before|exceed*|past|unless|fail*")
    ):
        return False
    if hit.preceded_by("net") or hit.followed_by(_AFTER_TERM):
        return True
    if hit.preceded_by("for( atleast| atmost)?") or hit.followed_by(
        "to (dispute|object|raise|query|contest|review|cure)"
    ):
        return False
    if hit.nearest({"pay": _PAY, "other": _OTHER_ACT}) != "other":
        return True
    owed = hit.preceded_by("(shall|will|must) (pay|settle|remit) ..20 within")
    return bool(owed) and not hit.preceded_by(_THEN_DISPUTES)


TOPIC = Topic(
    name="payment",
    roles=("customer", "provider"),
    terms={"due": TermSpec("duration", favours="customer")},
    cues=("pay", "paid", "unpaid", "invoic", "due ", "net ", "bill", "remit", "settle"),
    asides=_ASIDES,
    core=_CORE,
    rules=(_read,),
    about=(
        "invoice* | payment term | payment period | payment due | payment window | days to pay"
        " | pay within | payable within | net 10 | net 15 | net 30 | net 45 | net 60 | net 90"
        " | credit terms | payment days"
    ),
    says={"0 days": ["on receipt | upon receipt | immediate* | on demand"]},
)
