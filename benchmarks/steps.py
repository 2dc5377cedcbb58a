"""Reference steps a second on one core, and how long ``playbook --help`` takes."""

import itertools
import multiprocessing
import resource
import statistics
import subprocess
import sys
import time

from playbook_legal.authoring.audit.edits import PROSE, REQUESTS, WORDING, rewritten
from playbook_legal.changes.sentences import compare_wording, is_operative
from playbook_legal.clauses import forget_parses
from playbook_legal.episode import PlaybookEnv, reference_actions
from playbook_legal.files import bundled
from playbook_legal.matter import discover_matter_dirs, load_matter
from playbook_legal.text.figures import recent_figures

PROCESSES, ROUNDS = 5, 5


def unseen(actions, serial):
    """The same work with other spacing, so that no cache keyed on the agent's text can help."""
    gaps = [" " * (1 + (serial >> bit & 1)) for bit in range(8)]

    def respace(text):
        spaced = zip(text.split(" "), itertools.cycle(gaps), strict=False)
        return "".join(word + gap for word, gap in spaced)

    return rewritten(actions, PROSE | WORDING | REQUESTS, respace)


def rate_of(plays):
    started = time.process_time()
    for env, actions in plays:
        env.reset()
        for action in actions:
            info = env.step(action)[4]
        assert info["result"]["normalized_score"] == 1, env.matter.id
    return sum(len(actions) for _, actions in plays) / (time.process_time() - started)


def first_rates():
    """Cold, warm and unseen, in a process that has played nothing yet."""
    matters = [load_matter(folder) for folder in discover_matter_dirs(bundled("matters"))]
    plays = [(PlaybookEnv(matter), reference_actions(matter)) for matter in matters]
    cold = rate_of(plays)
    warm = [rate_of(plays) for _ in range(ROUNDS)]
    new = []
    for serial in range(1, ROUNDS + 1):
        forget_parses()
        for cached in (compare_wording, is_operative, recent_figures):
            cached.cache_clear()  # A short text has too few gaps to be new each time.
        new.append(rate_of([(env, unseen(actions, serial)) for env, actions in plays]))
    return cold, statistics.median(warm), statistics.median(new)


def steps_per_second():
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        rates = [pool.apply(first_rates) for _ in range(PROCESSES)]
    return map(statistics.median, zip(*rates, strict=True))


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
    cold, warm, new = steps_per_second()
    print(f"steps a second, cold: {cold:.0f} (target 1000)")
    print(f"steps a second, warm: {warm:.0f} (target 2950)")
    print(f"steps a second, with unseen text: {new:.0f} (target 2200)")
    print(f"playbook --help: {help_seconds():.2f} s (target 0.25)")
