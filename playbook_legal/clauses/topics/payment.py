"""How long the customer has to pay an invoice."""

from collections.abc import Iterator

from playbook_legal.clauses import FigureTerm, Finding, Miscast, Statement, TermSpec, Topic
from playbook_legal.clauses.relevance import is_short
from playbook_legal.clauses.subjects import concerns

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
    "|delivery of ..2 invoice|receiving|arrival)"
    "|(on|upon|at) ((date|day|time) (of|it is) |being )?invoic*(?! price| amount)"
    "|immediately(?! available)"
    "|(same )?day ..4 (receiv*|issued|arrives|gets?|sent|receipt)"
    "|as soon as ..4 (receiv*|gets?|sent|send|issued|presented|arrives|lands)|moment"
    "|(past|beyond) ..2 receipt|no credit (period|terms)"
    "|when ..3 (received|issued|presented|rendered|receives?|gets?|arrives?)|on sight"
)
_NOT_A_BILL = (
    "liab*|indemn*|recover*|loss|salary|severance|refund*|credits|subcontractors?|royalt*|deposit"
    "|rent|losses|damages|termination|bonus|loans?|prepay*|commissions?|taxes|underpa*|arbitrat*"
    "|net (sales|income)|rebates?|cure period"
)
_NOT_A_TERM = (
    "(remedied|cured|made good) within #|# ..5 non ?payment|(last|(?<=^ )after) #"
    "|# (\\w+ ){0,2}(overdue|past|late|fees)|# of (\\w+ )?charges"
    "|# (after|of|from|following) (\\w+ ){0,2}due|# ..14 , (submit|notify|give|provide|deliver)"
    "|(first|maximum of|last day of|(?<!unpaid )(?<!outstanding )for( atleast| atmost)?) #"
    "|# (after \\w+ )?to (dispute|object|raise|query|contest|review|cure)"
    "|(discount|PERCENT off|deduct PERCENT)( (?!otherwise|net|full)\\S+){0,24} #"
    "|(?<!net )# ((?!otherwise|net|full|DURATION)\\S+ ){0,20}(?<!without )(discount|PERCENT off)"
    "|(unpaid|outstanding|overdue) for ..2 # ..12 (suspend*|terminat*|interest)"
    "|(invoiced|billed|submitted|issued|sent) (more|later) than #"
    "|<must> ((invoice|bill)( (?!pay |payable |due |and |, )\\S+){1,14}"
    "|notify( (?!and )\\S+){1,14}) #|in any #|# (anniversary|of accrued)"
    "|(interest|late ..2 (charges?|fees?)) ..16 (commenc*|begin*|start*|accru*|run*) ..2 #"
    "|(filed|used|unremedied) ..6 #|# (after|of|from|following) (agreement|closing) date"
)
_TIME_TO_PAY = (
    "net #|# (net|(payment |credit )?terms|(of )?credit|payment period)"
    "|# ((?!and |DURATION )\\S+ ){0,7}to (pay|settle|remit|make payment)"
    "|(late|overdue|due|payable) (until|before) #|(late|overdue|timely|on time) (only )?if ..12 #"
    "|(not|never|no) ..3 (permit|allow|let|leave|remain|suffer|go) ..12 #|not (late|overdue) ..9 #"
    "|<must> (pay|settle|remit)( (?!(and|or) ..1 (dispute|notify|raise|object)|DURATION)\\S+){0,20}"
    " within #"
)
_IS_PAID = "PARTY (<must> be|is) (paid|reimbursed|refunded)"
_PAYS_OUT = "(<must>( \\w+ly)?|has DURATION to) (pay|remit|refund|reimburse|settle)"
_CORE = (
    "(invoic*|bills?|billing|billed) ..30 (pay|paid|payable|due|remit*|settle*)"
    "|(pay|pays|paid|payments?|payable|due|remit*|settle*) ..30 (invoic*|bills?|billing)"
    "|net DURATION|payment terms"
    "|(fees?|charges|payments?|amounts) ..8 (is|are|be) (due|payable|paid) ..6 within DURATION"
)


def _is_on_a_bill(statement: Statement) -> bool:
    resumes = statement.overrides and statement.refers_back and statement.about(_PAY)
    pays = resumes or statement.has(f"{_PAY}|unpaid|outstanding|late|overdue")
    if statement.by("customer") or not statement.verb:
        pays = pays or statement.has("DURATION (of|after|from|following) ..4 invoic*")
    if statement.only_of("customer", "provider") and statement.opens_with(_IS_PAID):
        return False
    billed = statement.about(_BILL) or statement.passage.has("invoic*|bills?|due ..3 receipt")
    return pays and billed and (not statement.find_main(_NOT_A_BILL) or statement.has("invoic*"))


def _on_receipt(statement: Statement) -> Iterator[Finding]:
    hit = statement.find(_AT_ONCE)
    if hit is None or statement.has("DURATION|if|terminat*|default|declare|expenses|overdue|late"):
        return
    bounded = not statement.negated or statement.has("beyond|later than|after|past|no credit|whose")
    of_a_bill = not hit.followed_by("..2 of ..2 (notice|payment|funds)")
    paid_then = is_short(statement) or hit.preceded_by(f"({_PAY}) ..5")
    if bounded and of_a_bill and paid_then and concerns(hit, _PAY, _OTHER_ACT):
        yield Finding("due", "0 days", hit)


_DUE = FigureTerm(
    "due",
    "duration",
    _PAY,
    _OTHER_ACT,
    needs=_is_on_a_bill,
    prefers="invoic*|net|bills?",
    ignores=_NOT_A_TERM,
    counts=_TIME_TO_PAY,
    assumed=True,
    outside_conditions=True,
    otherwise=(_on_receipt,),
)
TOPIC = Topic(
    name="payment",
    roles=("customer", "provider"),
    terms={"due": TermSpec("duration", favours="customer")},
    cues=("pay", "paid", "unpaid", "invoic", "due ", "net ", "bill", "remit", "settle"),
    core=_CORE,
    rules=(_DUE,),
    asides="disput*|withh*|interest|suspend*|tax*|set off|later than|expenses|by then",
    miscasts=(Miscast("provider", after=_PAYS_OUT),),
    about=(
        "invoice* | payment term | payment period | payment due | payment window | days to pay"
        " | pay within | payable within | net 10 | net 15 | net 30 | net 45 | net 60 | net 90"
        " | credit terms | payment days"
    ),
    says={"0 days": ["on receipt | upon receipt | immediate* | on demand"]},
)
