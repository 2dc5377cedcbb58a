"""The cost of a ``conflicts`` matter and of a file room: ``python -m benchmarks.conflicts``."""

import resource
import sys
import time
from statistics import median

from playbook_legal import PlaybookEnv
from playbook_legal.authoring.generator import Generator

TARGETS = {
    "conflicts, generated (s)": 1,
    "file room, generated and indexed (s)": 10,
    "file room, a search (ms)": 50,
    "peak memory (MB)": 1000,
}
_BROAD = ["agreement party notice days", '"shall not" "of the"', "site product customer supplier"]


def measure() -> dict[str, list[float]]:
    small, rooms, searches, memory = figures = [[] for _ in TARGETS]
    generator = Generator("benchmark", difficulty="conflicts")
    for number in range(20):
        start = time.process_time()
        generator.package(number)
        small.append(time.process_time() - start)
    generator = Generator("benchmark", difficulty="file-room")
    for number in range(3):
        start = time.process_time()
        package = generator.package(number)
        env = PlaybookEnv(package.load())
        env.reset()
        env.step({"type": "search_matter", "query": '"first search"'})
        rooms.append(time.process_time() - start)
        for query in [
            *_BROAD,
            *(action["query"] for action in package.reference if "query" in action),
        ]:
            start = time.process_time()
            env.step({"type": "search_matter", "query": query})
            searches.append(1000 * (time.process_time() - start))
    memory.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    return dict(zip(TARGETS, figures, strict=True))


def main() -> None:
    figures = measure()
    for name, values in figures.items():
        print(
            f"{name}: median {median(values):.2f}, most {max(values):.2f}, target {TARGETS[name]}"
        )
    sys.exit(any(max(values) >= TARGETS[name] for name, values in figures.items()))


if __name__ == "__main__":
    main()
