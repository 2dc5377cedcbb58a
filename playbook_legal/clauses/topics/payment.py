"""How long the customer has to pay an invoice."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_PAY = (
    "pay|pays|paid|paying|payable|payments?|due(?! (to|regard|diligence|course|care))|settle*|remit*|net"
    "|credit (period|terms?)|clear|discharge|funds"
)
_OTHER_ACT = (
    "disput(e|es|ing)|object*|quer(y|ies)|contest*|refund*|reimburse|suspend*|suspension|terminat*|interest|discount"
    "|overdue|past due|late(?! than)|unpaid|outstanding|arrears for|notif*|audit*|return|credit (note|any|PARTY)"
    "|(shall|will|may|must|to|and) (\\w+ly )?(invoice|issue|submit|send|render|bill|deliver|raise|approve|review|resolve)"
    "|(be|is|are) (\\w+ly )?(issued|submitted|sent|raised|rendered|invoiced)|fails? to|reminder|overpay*"
)
_BILL = "invoic*|bills?|billed|billing|fees?|charges?|amounts?|sums?|payments?|price|statements?|net|balances?"
_AT_ONCE = (
    "(on|upon|at) (\\S+ ){0,3}(receipt|presentation|presentment|demand|issue|issuance|delivery of ..2 invoice|receiving)"
    "|immediately|(same )?day ..4 (receiv*|issued|arrives)|as soon as ..4 (receiv*|gets?|issued|arrives)|moment|when ..3 (received|issued|presented|rendered|receives?)|at once|on sight"
)
_NOT_A_BILL = "liab*|indemn*|salary|severance|refund*|credits|subcontractors?|royalt*|deposit|rent|losses|damages|termination"


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.has(_PAY) or not (statement.about(_BILL) or statement.passage.has("invoic*")):
        return
    if statement.find_main(_NOT_A_BILL) and not statement.has("invoic*"):
        return
    if statement.only_of("provider", "customer") and statement.actor and statement.has("(shall|will|must|to) (\\w+ly )?(pay|remit|refund|reimburse|settle)") and not statement.has("PARTY ..3 to pay|PARTY (shall|will|must) pay ..20 PARTY (shall|will|must)"):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_time_to_pay(hit)]
    for hit in periods:
        yield Finding("due", hit.value, hit, 0 if statement.about("invoic*|net|bills?") else -1)
    if not periods and (hit := statement.find_main(_AT_ONCE)) and hit.nearest({"pay": _PAY, "other": _OTHER_ACT}) == "pay":
        if (not hit.negated or statement.has("beyond|later than|after|past")) and not statement.has("if|terminat*|default|expenses|DURATION"):
            yield Finding("due", "0 days", hit)


def _is_time_to_pay(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by("(\\w+ ){0,2}(notice|overdue|past|late|warning|before|prior|in advance|of fees|fees)|(after|of|from) (\\w+ )?due") or hit.preceded_by("every|each|first|last|preceding|prior"):
        return False
    if hit.part == "if" or statement.has("discount") and not hit.preceded_by("(otherwise|net|full) ..6"):
        return False
    if hit.negated and hit.part == "main" and not statement.has("than|until|beyond|before|exceed*|past|unless"):
        return False
    if hit.preceded_by("net") or hit.followed_by("net|..7 to (pay|settle|remit|make payment)|(payment|credit) (terms?|period)"):
        return True
    if hit.preceded_by("for( atleast| atmost)?"):
        return False
    kind = hit.nearest({"pay": _PAY, "other": _OTHER_ACT})
    return kind == "pay" or bool(hit.preceded_by(f"(shall|will|must) (pay|settle|remit) ..20") and hit.preceded_by("within") and not hit.preceded_by("(and|or) (shall |will |must |may )?(dispute|notify|raise|object) ..12"))


TOPIC = Topic(
    name="payment",
    roles=("customer", "provider"),
    terms={"due": TermSpec("duration", favours="customer")},
    cues=("pay", "paid", "invoic", "due ", "net ", "bill", "remit", "settle"),
    rules=(_read,),
)
