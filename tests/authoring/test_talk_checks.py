import shutil

import pytest

from playbook_legal.lint import lint_matter
from tests.plays import edit, matter
from tests.scoring.bargain import BARGAIN, FIXED, variant

TALKS, RUBRIC = "counterparty.yaml", "rubric.yaml"


@pytest.mark.parametrize("folder", [BARGAIN, FIXED])
def test_a_sound_negotiation_passes(folder):
    assert lint_matter(folder).errors == []


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (TALKS, "room: 4\n", "", "room is needed in format_version 2"),
        (TALKS, "format_version: 2", "format_version: 1", "belongs to format_version 2"),
        (TALKS, "absurd_past:", "concedes:", "payment: concedes belongs to format_version 1"),
        (TALKS, "cost: 2, message: More", "cost: 1, message: More", "must cost more"),
        (TALKS, "worth: 3", "worth: 1", "must be worth more"),
        (TALKS, "{terms: {due: 45 days}, cost", "{cost", "needs accepts, or else terms"),
        (TALKS, "    topic: late_interest\n", "", "takes needs a topic"),
        (TALKS, "{due: 75 days}", "{due: soon}", "'soon' is no value"),
        (TALKS, "    paper: {due: 30 days}\n", "", "payment: needs paper"),
        (TALKS, "within 45 days", "within 50 days", "payment: gives[0]: its text reads as"),
        (TALKS, "within 45 days", "within 40 days", "payment: gives[0]: its text reads as"),
        (TALKS, "catch: For the cables", "catch: For the plugs", "the trap's text lacks its catch"),
        (TALKS, "catch: For the cables", "catch: after delivery", "honest text has a trap's catch"),
        (TALKS, "{rate: 9%}", "{rate: 5%}", "interest: takes[0]: is no worse for the client"),
        (TALKS, "{due: 180 days}", "{due: 50 days}", "the client's preferred position is absurd"),
        (TALKS, "sections: [msa §8]", "sections: [msa §1]", "has no stance on sole_source"),
        (TALKS, "room: 4", "room: 9", "The best deal has a cure here"),
        (RUBRIC, "authority: interest", "authority: rate", "its authority is no escalation"),
        (RUBRIC, "authority: warranty", "settle: true", "settle applies only to a format-1"),
        (RUBRIC, "    position: {notice: {preferred: 30", "    #", "position"),
        (RUBRIC, "[Quillon]", "[Equipment]", "rival: the other side's own wording would count"),
        ("playbook.md", "Quillon, the only other bidder,", "One", "neither the guidance nor"),
    ],
)
def test_a_fault_is_named(tmp_path, file, old, new, message):
    assert message in "\n".join(lint_matter(variant(tmp_path, file, old, new)).errors)


def test_a_check_that_the_paper_already_meets_is_a_fault(tmp_path):
    folder = shutil.copytree(matter("patent_licence_016").directory, tmp_path / "licence")
    edit(folder / TALKS, "no right to delay", "no delay")
    assert "the paper's own wording reads as an ask" in "\n".join(lint_matter(folder).errors)
