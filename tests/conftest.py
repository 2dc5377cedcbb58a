import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from playbook_legal.cli import main

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def _absent(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared():
    """The folder of shared material, read in place."""
    folder = Path(os.environ.get("PLAYBOOK_DATA", ROOT.parent / "shared")).resolve()
    if not (folder / "data").is_dir():
        _absent(f"no shared data in {folder}; set PLAYBOOK_DATA")
    return folder


@pytest.fixture(scope="session")
def program():
    """Find an outside program on PATH, or skip."""
    return lambda name: shutil.which(name) or _absent(f"{name} is not installed")


@pytest.fixture(autouse=True)
def _no_real_server(monkeypatch):
    """A test that forgets its base URL reaches a closed loopback port, never a provider."""
    monkeypatch.setenv("PLAYBOOK_BASE_URL", "http://127.0.0.1:9/v1")
    for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY", "PLAYBOOK_MODEL"):
        monkeypatch.delenv(name, raising=False)


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Run ``playbook`` in this process."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def browser(program):
    """It ends with its module, since no other event loop can run while it is open."""
    from playwright.sync_api import sync_playwright

    quiet = ["background-networking", "component-update", "sync", "quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program("chromium"),
            args=["--no-first-run", *(f"--disable-{feature}" for feature in quiet)],
        )
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A page of a real, offline browser."""
    with browser.new_page() as page:
        yield page
