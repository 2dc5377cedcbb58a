"""One engine for the terms that are a figure: which figure is the term's, or what stands for it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal

from playbook_legal.clauses.claim_scope import is_former
from playbook_legal.clauses.grammar import Hit, Statement, is_only
from playbook_legal.clauses.grammar.disclaimers import is_hoped_for
from playbook_legal.clauses.guards import AGREES
from playbook_legal.clauses.model import Declared, Finding, Reader
from playbook_legal.clauses.shares import find_shares
from playbook_legal.clauses.subjects import concerns, continues, is_denied, mentions
from playbook_legal.clauses.takebacks import SYMBOLS

_OF_NO_TERM = (
    "(further|additional|extra|another)( period of| atmost)? #|references? to #"
    "|# (means|shall be read|to (day|week))|(extended|shortened|reduced|delayed|deferred"
    "|postponed|less|minus)( ..5 by)?( atmost)? #"
)
_PAST_OR_RECURRING = (
    "(every|each|(in|during|of|within|over|for)( PARTY 's| his| her| their)? (last|final|past)"
    "|preceding|prior|previous|any (consecutive|rolling)|part of) #"
)
_OTHER_TIME = (
    "# ((?!after|from|following|of)\\S+ ){0,2}(notice|warning|before(?! \\w+ing)|prior|preceding"
    "|in advance|in arrears)|# (of )?(continuous )?(service|employment|tenure|experience|age)"
)
_NEXT_DUTY = (
    "DURATION ..6 and (?!then |of |in |for |if   |no |not |never |thereafter |all |any |other )"
    "((?!({subject}) )\\S+ ){{2,8}}within #"
)
_INSERTED = (
    "wording ..12 : (within |atmost |for )?#"
    "|# (is|are|shall be) substituted(?= $| therefor| for it| in its place)"
)
_BENEFITS = (
    f"PARTY {AGREES}((be|is|are) (notified|informed|told|alerted|given|advised|left|kept)|receives?"
    "|gets?|hears?|learns?|notice|PERCENT|request*|requir*|asks?|instruct*|directs?|elects?|that"
    "|acknowledges?|waives?|(has|have) no|recover*|claim|bring|collect|seek|come after|expect"
    "|(count|rely) on|access|use)|recourse|(sole|only|exclusive) remed*"
)
_CHARGES = (
    "pay|owe|charge|incur|bear|attract|carry|impose|levy|collect|requir|demand|ask|take|need|hold"
    "|add|come|includ|provid|give|post|deliver|lodge|furnish|put down|receive|get|offer|liable"
    "|subject|entitled|accru|earn|claim|assess|seek|bill|trigger|giv|hav|oblig|penali|contain"
    "|appl(?!y to)"
    "|eligible|qualif|grant|afford|mak|enjoy|attach|levied|paid|responsib"
)
_ABSENT = (
    "(no|zero|nothing|neither|without|free (of|from)|<waive>|may not|(not|never|nor)(?= ..3 (any"
    "|{verb})))( (?!DURATION|until|unless|before)\\S+){{0,6}}? ({thing})|({thing}) free"
    "|({thing}) ..6 (not|never) (be )?(apply|accrue|run|payable|paid|due|owed|charged|required"
    "|needed|provided|offered)|({thing}) ..4 (waived|(is|be|to|:) (nil|zero|none))"
)


@dataclass(frozen=True)
class FigureTerm(Declared):
    """A rule for a term that is a figure. ``docs/clauses.md`` explains each field."""

    term: str
    kind: Literal["duration", "money", "percent"]
    about: str
    not_about: str = ""
    _: KW_ONLY
    # Which statements are read
    needs: str | Callable[[Statement], object] = ""
    never: tuple[str | tuple[str, str], ...] = ()
    not_by: str = ""
    prefers: str = ""
    # Which of their figures are the term's
    figures: Callable[[Statement], Iterable[tuple[Hit, str]]] | None = None
    ignores: str = ""
    counts: str = ""
    special: str = ""
    general: str = ""
    assumed: bool = False
    notice: bool = False
    outside_conditions: bool = False
    negated: Literal[False] | None = False
    combine: Callable[[list[Finding]], Iterable[Finding]] = list
    # What a statement with no such figure says
    none_when: str = ""
    none_unless: str = ""
    none: str = "none"
    otherwise: tuple[Reader, ...] = ()
    # What becomes of the findings of either kind
    finish: Callable[[list[Finding]], Iterable[Finding]] = list

    def __call__(self, statement: Statement) -> list[Finding]:
        if self._skips(statement):
            return []
        figures = [(hit, value) for hit, value in self._figures(statement) if not self._bars(hit)]
        found = [Finding(self.term, value, hit) for hit, value in figures]
        found = (
            _from_main_on(list(self.combine(found))) if found else self._without_figure(statement)
        )
        if found and self.prefers and not (statement.overrides or statement.about(self.prefers)):
            found = [replace(finding, rank=finding.rank - 1) for finding in found]
        return list(self.finish(found)) if found else []

    def passed_over(self, statement: Statement) -> Iterator[tuple[Hit, str]]:
        """Each figure that is not read as the term, with the field or check that bars it."""
        for hit, _ in self._figures(statement):
            if reason := self._skips(statement) or self._bars(hit):
                yield hit, reason

    def _skips(self, statement: Statement) -> str:
        needs = self.needs or self.about
        if not (continues(statement, needs) if isinstance(needs, str) else needs(statement)):
            return "`needs`" if self.needs else "`about`"
        for entry in self.never:
            pattern, unless = (entry, "") if isinstance(entry, str) else entry
            if statement.has(pattern) and not (unless and statement.has(unless)):
                return "`never`"
        anothers = is_only(statement.actor, self.not_by) and not statement.has(_BENEFITS)
        return "`not_by`" if anothers else ""

    def _figures(self, statement: Statement) -> Iterable[tuple[Hit, str]]:
        if self.figures:
            return self.figures(statement)
        if self.kind == "percent":
            return [(share.hit, share.value) for share in find_shares(statement)]
        return [(hit, hit.value) for hit in statement.find_all(SYMBOLS[self.kind])]

    def _bars(self, figure: Hit) -> str:
        if self.ignores and figure.stands_in(self.ignores):
            return "`ignores`"
        if is_former(figure) or (self.negated is False and is_denied(figure)):
            return "it is denied, or used to apply"
        if self.kind == "duration" and is_hoped_for(figure) and not figure.negated:
            return "it is only hoped for"
        if self.kind == "duration" and figure.stands_in(_PAST_OR_RECURRING):
            return "it is an interval, or a time past"
        if self._is_special(figure):
            return "`special`"
        if self.counts and figure.stands_in(self.counts):
            return ""
        conditional = figure.part in ("if", "unless") and not figure.statement.negated
        if self.outside_conditions and conditional:
            return "`outside_conditions`"
        if figure.stands_in(_OF_NO_TERM):
            return "it is added to another figure, or taken from one"
        if self.kind == "duration" and not self.notice and figure.stands_in(_OTHER_TIME):
            return "it is a notice period, or a length of service"
        if self.kind == "duration" and figure.stands_in(_NEXT_DUTY.format(subject=self.about)):
            return "it is the time for another duty"
        if concerns(
            figure, self.about, self.not_about, self.assumed or figure.stands_in(_INSERTED)
        ):
            return ""
        return "it is no nearer to `about` than to `not_about`"

    def _is_special(self, hit: Hit) -> bool:
        """Whether these words are for a special case, named here or in what they continue."""
        statement, earlier = hit.statement, hit.statement.previous
        if not self.special:
            return False
        if statement.has(self.special) or (self.general and statement.has(self.general)):
            return concerns(hit, self.special, self.general)
        if earlier is None or not (statement.shares_sentence or statement.refers_back):
            return False
        return concerns(earlier.whole.last, self.special, self.general)

    def _without_figure(self, statement: Statement) -> list[Finding]:
        for rule in (self._absence, *self.otherwise):
            if found := [f for f in rule(statement) if not self._is_special(f.hit)]:
                # What gives way to a figure elsewhere does not do so in a proviso.
                lifts = statement.overrides
                return [replace(f, rank=0) if lifts and f.rank == -1 else f for f in found]
        return []

    def _absence(self, statement: Statement) -> Iterator[Finding]:
        """ "No fee", "without a fee", "the fee is waived", "shall not charge a fee"."""
        if not self.none_when or not statement.has(self.none_when):
            return
        hits = statement.find_all(_ABSENT.format(thing=self.none_when, verb=f"({_CHARGES})\\w*"))
        hit = next((h for h in hits if h.in_main or h.part == "aside" or h.preceded_by(",")), None)
        if hit is None or (self.none_unless and mentions(statement, self.none_unless)):
            return
        partial = hit.has("(?<!or )other|further|additional|more|higher")
        undone = (
            hit.has("not (be )?free")
            or hit.preceded_by("with or|(ceases?|stops?|not|never) ..2")
            or (statement.negated and hit.has("without|free") and not hit.has("no|not|never"))
        )
        if not (partial or undone or statement.has("unless|until")):
            yield Finding(self.term, self.none, hit)


def _from_main_on(found: list[Finding]) -> list[Finding]:
    """Drop what only leads up to the figure: "Except where the law requires 7 years, 35 days"."""
    main = {f.term: f.hit.first for f in reversed(found) if f.hit.part == "main"}
    return [f for f in found if f.hit.first >= main.get(f.term, 0)]
