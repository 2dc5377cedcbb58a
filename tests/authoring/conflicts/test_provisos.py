"""A fact and its proviso come to the figure that the solver used."""

import re

import pytest

from playbook_legal.authoring.conflicts.pools import Proviso, load_pool
from playbook_legal.authoring.conflicts.provisos import words_for
from playbook_legal.authoring.conflicts.units import Figure
from playbook_legal.authoring.draws import Draws

PALLETS = load_pool(False).variants[0][1].model_copy(update={"unit": "pallets", "step": 10})
SUMS = {
    "$amount": lambda amount: amount,
    "$count $each": lambda count, each: count * each,
    "$one $other": lambda one, other: one + other,
    "$gross $offset": lambda gross, offset: gross - offset,
    "$percent $total": lambda percent, total: total * percent / 100,
    "$counted $ignored": lambda counted, ignored: counted,
}


def number(spelt):
    return {"two": 2, "three": 3, "four": 4}.get(spelt) or int(re.sub(r"\D", "", spelt))


@pytest.mark.parametrize("text", SUMS)
@pytest.mark.parametrize(("effect", "sign"), [("raises", 1), ("lowers", -1), ("nothing", 0)])
def test_a_reader_gets_back_the_true_figure(text, effect, sign):
    proviso, draws = Proviso(figure="cap", effect=effect, text=text), Draws(b"key", text)
    for true in range(40, 2000, 70):
        words = words_for(proviso, Figure(true, "pallets"), PALLETS, draws)
        parts = {name: number(spelt) for name, spelt in words.items()}
        assert min(parts.values()) > 0
        stated = parts.pop("cap")
        assert stated + sign * SUMS[text](**parts) == true


def test_a_time_moves_by_minutes():
    proviso = Proviso(figure="opens", effect="raises", text="$amount")
    words = words_for(proviso, Figure(7 * 60, "time"), PALLETS, Draws(b"key", "time"))
    assert words["opens"] == f"06:{60 - int(words['amount'].removesuffix(' minutes'))}"


def test_a_small_figure_is_left_alone():
    proviso = Proviso(figure="cap", effect="raises", text="$amount")
    assert words_for(proviso, Figure(30, "pallets"), PALLETS, Draws(b"key", "small")) is None
