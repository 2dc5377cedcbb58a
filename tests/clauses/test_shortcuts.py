"""The lexer and the search for quantities skip work, and must find what a full pass finds."""

import random

from playbook_legal.clauses import find_quantities
from playbook_legal.text.quantities import UNCLEAR, fold_quantities
from playbook_legal.text.tokens import lex

PLAIN = "the of cap fee shall pay to is".split()
TRICKY = """a an another US C $ $5 5 (30) ( ) thirty half quarter's ' " “ ’ days days' year business
    full dozen million and , . - — -> % per cent once times net 1,000 .5 can't w/o 1/2""".split()


def texts():
    rng = random.Random(7)
    for _ in range(2000):
        words = [rng.choice(rng.choice([PLAIN, TRICKY])) for _ in range(rng.randint(1, 24))]
        yield "".join(word + rng.choice([" ", " ", " ", "", "\n"]) for word in words).strip()


def test_lexing_word_by_word_agrees_with_one_pass():
    for text in texts():
        # A lone "<" gives no token, and has the text read in one pass.
        assert lex(text) == lex(text + "<"), text


def test_skipping_the_lead_in_loses_no_quantity():
    for text in texts():
        tokens = [t for t in fold_quantities(lex(text)) if t.value not in ("", UNCLEAR)]
        whole = [(t.value, t.start, t.end) for t in tokens if t.text != "MULTIPLE"]
        assert [(q.value, q.start, q.end) for q in find_quantities(text)] == whole, text
