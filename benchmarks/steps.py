"""Reference steps a second on one core, and how long ``playbook --help`` takes."""

import itertools
import resource
import statistics
import subprocess
import sys
import time

from playbook_legal.authoring.audit.edits import PROSE, REQUESTS, WORDING, rewritten
from playbook_legal.clauses import forget_parses
from playbook_legal.episode import PlaybookEnv, reference_actions
from playbook_legal.files import bundled
from playbook_legal.matter import discover_matter_dirs, load_matter

ROUNDS = 15


def unseen(actions, serial):
    """The same work with other spacing, so that no cache keyed on the agent's text can help."""
    gaps = [" " * (1 + (serial >> bit & 1)) for bit in range(8)]

    def respace(text):
        spaced = zip(text.split(" "), itertools.cycle(gaps), strict=False)
        return "".join(word + gap for word, gap in spaced)

    return rewritten(actions, PROSE | WORDING | REQUESTS, respace)


def steps_per_second():
    matters = [load_matter(folder) for folder in discover_matter_dirs(bundled("matters"))]
    plays = [(PlaybookEnv(matter), reference_actions(matter)) for matter in matters]
    rates = []
    for serial in range(ROUNDS + 1):
        fresh = [(env, unseen(actions, serial)) for env, actions in plays]
        forget_parses()
        started = time.process_time()
        for env, actions in fresh:
            env.reset()
            for action in actions:
                info = env.step(action)[4]
            assert info["result"]["normalized_score"] == 1, env.matter.id
        rates.append(sum(len(actions) for _, actions in fresh) / (time.process_time() - started))
    return statistics.median(rates[1:])  # The first round indexes each matter's own documents.


def help_seconds():
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(9):
        before = spent()
        command = [sys.executable, "-m", "playbook_legal", "--help"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(spent() - before)
    return statistics.median(times)


if __name__ == "__main__":
    print(f"reference steps a second: {steps_per_second():.0f} (target 2200)")
    print(f"playbook --help: {help_seconds():.2f} s (target 0.25)")
