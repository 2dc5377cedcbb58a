"""The manual's commands run, and its links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from playbook_legal.cli.app import build_app
from tests.chat.server import ScriptedServer, acts

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
PAGES = [README, ROOT / "SPEC.md", *sorted(ROOT.glob("[!.]*/README.md"))]
PAGES += sorted((ROOT / "docs").glob("*.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def name(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES[1:] if blocks(page, "bash")], ids=name)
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


@pytest.fixture
def clone(tmp_path, program):
    """The files that git would take, as they are now."""
    listing = [program("git"), "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for file in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / file).is_file():
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / file, tmp_path / file)
    return tmp_path


def test_the_readme_works_from_top_to_bottom_in_a_fresh_clone(clone, program):
    """It installs from the package index, and sees nothing of the install that runs the tests."""
    program("make")
    folders = [f for f in os.get_exec_path() if not shutil.which("playbook", path=f)]
    ours = ("MAKE", "MFLAGS", "PYTHONPATH", "VIRTUAL_ENV", "VENV", "MODEL", "ARGS")
    env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    env |= {"PATH": os.pathsep.join(folders), "PYTHON": sys.executable}
    [made] = re.findall(r"`(gymnasium.make\(.*?\))`", README.read_text("utf-8"))
    python = [*blocks(README, "python"), "import gymnasium; PATH = 'matters/ai_saas_001'", made]
    script = [*blocks(README, "bash"), f"python -W error -c {shlex.quote(chr(10).join(python))}"]
    script += ["make --dry-run test smoke", "playbook verify runs"]
    with ScriptedServer(lambda _: acts({"type": "submit_final", "summary": "Done."})) as server:
        done = subprocess.run(
            ["bash", "-ec", "\n".join(script)],
            cwd=clone,
            env=env | {"PLAYBOOK_BASE_URL": server.url},
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    assert "'document_id'" in done.stdout and (clone / "run.html").is_file()
    assert all(f"[OK] runs/{run}-dev" in done.stdout for run in ("replay", "rules", "x"))
    assert len(server.requests) == len(list(clone.glob("runs/x-dev/traces/*"))) > 0


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_commands_that_need_a_server_name_real_flags(page):
    """They cannot run here, so each is at least held to the command line as it is."""
    script = "\n".join(blocks(page, "console")).replace("\\\n", " ")
    for line in re.findall(r"\bplaybook[ -](?!legal|verifiers)([a-z].*)", script):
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
        "import sys; from playbook_legal.cli.app import build_app; build_app();"
        "print(*{'openai', 'numpy', 'lxml', 'gymnasium', 'pydantic'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == ""
