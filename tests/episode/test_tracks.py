"""A track is one entry, which every command follows."""

import json
import shutil
import subprocess
import sys

import pytest

from playbook_legal.files import bundled

WITH_A_THIRD_TRACK = """
import sys
from playbook_legal.episode import tracks
from playbook_legal.episode.metric import count
from playbook_legal.episode.table_env import TableEnv

class VaultEnv(TableEnv):
    track = "vault"

tracks.TRACKS["vault"] = tracks.Track(
    environment=VaultEnv,
    reference=tracks.TABLE.reference,
    lint=lambda matter: ["the room is locked"],
    metrics=(count("cells", "Cells seen", "cells_total", shown=True),),
)
from playbook_legal.cli import main
main()
"""


@pytest.fixture
def room(tmp_path):
    folder = shutil.copytree(bundled("matters") / "tables" / "ref_2041", tmp_path / "ref_2041")
    spec = folder / "matter.yaml"
    spec.write_text(spec.read_text("utf-8").replace("track: table", "track: vault"), "utf-8")
    return folder


def test_a_new_track_is_played_measured_drawn_and_linted(room, tmp_path):
    def playbook(*words):
        command = [sys.executable, "-c", WITH_A_THIRD_TRACK, *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.stdout + done.stderr

    run, page = tmp_path / "run", tmp_path / "page.html"
    said = playbook("bench", "--matters", room, "--save-traces", "--out", run)
    card = json.loads((run / "scorecard.json").read_text("utf-8"))
    [row] = card["episodes"]
    assert card["aggregate"]["cells"] == row["cells"] == row["counts"]["cells_total"] > 0, said
    assert "cell_accuracy" not in row
    markdown = (run / "scorecard.md").read_text("utf-8")
    assert "Cells seen" in markdown and "Issues found" not in markdown
    playbook("render", run, page)
    assert "Cells seen" in page.read_text("utf-8")
    assert "error: the room is locked" in playbook("lint", room)


@pytest.mark.parametrize(
    "command", [("lint",), ("play",), ("bench", "--matters"), ("audit", "--matters")]
)
def test_an_unknown_track_is_refused_by_name(cli, room, command):
    done = cli(*command, room)
    assert done.code == 1
    assert "matter.yaml: track: there is no track 'vault'" in done.out + done.err
