"""The manual's commands run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from playbook_legal.cli import build_app

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "SPEC.md", *sorted(ROOT.glob("[!.]*/README.md"))]
PAGES += sorted((ROOT / "docs").glob("*.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def name(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "bash")], ids=name)
def test_the_commands_run_in_order(page, tmp_path):
    for folder in ("matters", "baselines", "scorecards"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-ec", "\n".join(blocks(page, "bash"))],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]


def test_the_readmes_python_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec("\n".join(blocks(ROOT / "README.md", "python")), {})
    assert "'document_id'" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_commands_that_need_a_server_name_real_flags(page):
    """They cannot run here, so each is at least held to the command line as it is."""
    script = "\n".join(blocks(page, "console")).replace("\\\n", " ")
    for line in re.findall(r"\bplaybook[ -](?!legal)([a-z].*)", script):
        command, words = typer.main.get_command(build_app()), line.partition("#")[0].split()
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {flag for param in command.params for flag in (*param.opts, *param.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= known, line


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_help_imports_nothing_heavy():
    probe = (
        "import sys; from playbook_legal.cli import build_app; build_app();"
        "print(*{'openai', 'numpy', 'lxml', 'gymnasium', 'pydantic'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == ""
