"""Tokens in a whole reference episode: system prompt, tools, briefing, calls and results.

Takes a model's ``tokenizer.json`` and a chat template that renders tools, and needs the
``tokenizers`` package. Fails if a ``starter`` episode is over its limit.
"""

import argparse
import json
import sys
from pathlib import Path
from statistics import fmean

from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from playbook_legal.agents.conversation import Results
from playbook_legal.authoring.generator import Generator, Package
from playbook_legal.authoring.generator.package import RUNGS
from playbook_legal.episode import play_actions
from playbook_legal.export import convert

STARTER_LIMIT = 3_000


def conversation(package: Package) -> dict:
    trace = play_actions(package.load(), package.reference).trace
    example = convert(trace | {"held_out": False})  # It is counted, and not trained on.
    last = Results(trace["initial_observation"]).text(trace["events"][-1]["observation"])
    example["messages"].append({"role": "tool", "content": last})
    return example


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tokenizer", type=Path)
    parser.add_argument("template", type=Path)
    parser.add_argument("--difficulty", nargs="+", choices=RUNGS, default=["starter"])
    parser.add_argument("--count", type=int, default=100, help="matters of each pool")
    options = parser.parse_args()
    if options.count < 1:
        parser.error("--count must be at least 1")
    tokenizer, jinja = Tokenizer.from_file(str(options.tokenizer)), ImmutableSandboxedEnvironment()
    # As model servers have it. Jinja's own filter escapes for HTML.
    jinja.filters["tojson"] = lambda value: json.dumps(value, ensure_ascii=False)
    template, fits = jinja.from_string(options.template.read_text(encoding="utf-8")), True
    for difficulty in options.difficulty:
        for pool in ("training", "test"):
            generator = Generator("tokens", difficulty=difficulty, held_out=pool == "test")
            episodes = (conversation(generator.package(n)) for n in range(options.count))
            sizes = [len(tokenizer.encode(template.render(each)).ids) for each in episodes]
            spread = f"{min(sizes):,} to {max(sizes):,}"
            print(f"{difficulty}, {pool} pool: mean {fmean(sizes):,.0f} tokens, {spread}")
            fits &= difficulty != "starter" or max(sizes) <= STARTER_LIMIT
    sys.exit(0 if fits else 1)


if __name__ == "__main__":
    main()
