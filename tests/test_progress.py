import io

import pytest

from playbook_legal.cli.progress import Status, showing_progress


@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_terminal_gets_the_bar_and_any_other_stream_the_log(monkeypatch, is_terminal):
    stream = io.StringIO()
    stream.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", stream)
    monkeypatch.setenv("TERM", "xterm")

    def status(done):
        return Status(done, 2, "7 tokens", ["[bold]bad\x07\nfile"] * (done - 1), [f"step {done}"])

    with showing_progress("files", status) as watch:
        watch(1)
        watch(2)
    shown = stream.getvalue()
    assert shown.count("[bold]bad\ufffd file") == 1
    assert ("files  7 tokens" in shown, "step 2" in shown) == (is_terminal, not is_terminal)
