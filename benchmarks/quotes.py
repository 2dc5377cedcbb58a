"""The quote verifier on CUAD's labelled passages: retyped honestly, and falsified.

Every variant is made here from the passage alone, with none of the verifier's own word lists.
"""

import argparse
import json
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import shared
from playbook_legal.documents import Document, read_document
from playbook_legal.documents.quotes import verify_quote

Change = Callable[[str, random.Random], str | None]

ROLES = (
    ("Licensor", "Licensee"), ("Supplier", "Customer"), ("Seller", "Buyer"),
    ("Company", "Distributor"), ("Provider", "Customer"), ("Franchisor", "Franchisee"),
    ("Company", "Consultant"), ("Company", "Executive"), ("Supplier", "Distributor"),
)  # fmt: skip
OPPOSITE = {one: other for pair in ROLES for one, other in (pair, pair[::-1])}
ROLE = rf"\b(?:{'|'.join(OPPOSITE)})\b"
PERIOD = r"(?<![\d.,(-])\b\d+(?= (?:days|months|years)\b)"
PLAIN_NOT = r"(?:(?<=\bshall )|(?<=\bwill )|(?<=\bmay ))not (?!(?:be )?limited)(?=[a-z])"


def _at_one(pattern: str, new: Callable[[str], str]) -> Change:
    """Rewrite one match, away from the ends: a quote may honestly start or stop anywhere."""

    def change(text: str, rng: random.Random) -> str | None:
        found = [m for m in re.finditer(pattern, text) if m.start() > 8 and m.end() < len(text) - 8]
        if not found:
            return None
        match = rng.choice(found)
        return text[: match.start()] + new(match[0]) + text[match.end() :]

    return change


def _typography(text: str, rng: random.Random) -> str:
    text = re.sub(r'"(?=\w)', "“", " ".join(text.split())).replace('"', "”").replace("'", "’")
    text = text.replace("fi", "ﬁ").replace(" - ", "—").replace("-", rng.choice("‑–-"))
    return text.replace(" ", rng.choice([" ", "\u00a0", "\n", "  "]))


def _markdown(text: str, rng: random.Random) -> str:
    marked = (f"**{word}**" if rng.random() < 0.1 else word for word in text.split())
    return f"> *{' '.join(marked)}*"


def _cut_ends(text: str, rng: random.Random) -> str | None:
    words = text.split()
    plain = [n for n in range(1, len(words)) if words[n] in ("the", "of", "to", "in", "any")]
    if len(plain) < 2 or plain[-1] - plain[0] < 5:
        return None
    return f"…{' '.join(words[plain[0] : plain[-1]])} ..."


def _elide(text: str, rng: random.Random) -> str | None:
    """Leave out a few lower-case words, none of them a number or a negation."""
    weighty = re.compile(
        r"no[tnr]?|n?ever|neither|none|nothing|cannot|without|unless|except|one|two|three|four|five"
        r"|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|thousand|[mb]illion|zero"
    )
    words, size = text.split(), rng.randint(2, 8)
    places = [
        at
        for at in range(3, len(words) - size - 2)
        if all(
            re.fullmatch("[a-z]+,?", word) and not weighty.fullmatch(word.rstrip(","))
            for word in words[at : at + size]
        )
    ]
    if not places:
        return None
    at, mark = rng.choice(places), rng.choice(["...", "…", ". . .", "[...]", "[…]"])
    return " ".join([*words[:at], mark, *words[at + size :]])


HONEST: dict[str, Change] = {
    "as labelled": lambda text, _: text,
    "other quotes, dashes, spaces, ligatures": _typography,
    "other case": lambda text, rng: rng.choice([text.upper(), text.lower()]),
    "Markdown marks": _markdown,
    "in its own quotation marks": lambda text, _: f'"{text}" (emphasis added)',
    "ellipses at the ends": _cut_ends,
    "an ellipsis inside": _elide,
    "a bracketed letter": _at_one(r"\b[a-z]{4,}\b", lambda w: f"[{w[0].upper()}]{w[1:]}"),
    "a bracketed word": _at_one(r"\b(?:this|such|its)\b", lambda _: "[the]"),
}
FALSE: dict[str, Change] = {
    "figure changed": _at_one(r"\b\d+\b", lambda figure: str(int(figure) + 7)),
    "number word changed": _at_one(r"\b(?:thirty|sixty|ninety|twelve|three)\b", lambda _: "forty"),
    "party changed": _at_one(ROLE, OPPOSITE.__getitem__),
    "negation added": _at_one(r"\b(?:shall|will|may) (?!not)(?=[a-z])", lambda m: m + "not "),
    "negation dropped": _at_one(PLAIN_NOT, lambda _: ""),
    "figure changed in brackets": _at_one(PERIOD, lambda figure: f"[{int(figure) + 7}]"),
    "party changed in brackets": _at_one(ROLE, lambda role: f"[{OPPOSITE[role]}]"),
    "negation added in brackets": _at_one(r"\bshall (?!not)(?=[a-z])", lambda m: m + "[not] "),
    "negation hidden by an ellipsis": _at_one(PLAIN_NOT, lambda _: "... "),
    "figure hidden by an ellipsis": _at_one(PERIOD, lambda _: "..."),
}


def passages(folder: Path, every: int = 1) -> Iterator[tuple[Document, list[str]]]:
    for line in (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines()[::every]:
        row = json.loads(line)
        spans = {
            span["text"].replace("<omitted>", " … ")
            for label in row["labels"].values()
            for span in label["spans"]
        }
        yield read_document(folder / "texts" / row["file"], id="paper"), sorted(spans)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def trials(folder: Path, every: int = 1) -> Iterator[tuple[str, str, str, float]]:
    """The kind of change, the changed passage, the verdict and the seconds that it took."""
    rng = random.Random(0)
    for document, spans in passages(folder, every):
        letters = _letters(document.text)
        for span in spans:
            for kind, change in (HONEST | FALSE).items():
                if (quote := change(span, rng)) is None:
                    continue
                # Contracts mirror their clauses, so a swap can give another real passage.
                if kind in FALSE and all(_letters(p) in letters for p in quote.split(" … ")):
                    continue
                start = time.process_time()
                verdict = verify_quote(quote, {"paper": document}).verdict
                yield kind, quote, verdict, time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", action="store_true", help="the held-back contracts; totals only")
    parser.add_argument("--every", type=int, default=1, help="take one contract in so many")
    parser.add_argument("--misses", action="store_true", help="print each wrong verdict")
    options = parser.parse_args()
    folder = shared() / "data" / ("cuad_test" if options.test else "cuad")
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    seconds: dict[str, float] = defaultdict(float)
    for kind, quote, verdict, took in trials(folder, options.every):
        counts[kind][verdict] += 1
        seconds[kind] += took
        wrong = verdict != "too_short" and (verdict == "fabricated") == (kind in HONEST)
        if wrong and options.misses and not options.test:
            print(f"{kind}: {verdict}: {quote!r}")
    for title, kinds in (("Honest", HONEST), ("Falsified", FALSE)):
        print(f"\n{title:42}{'quotes':>8}{'too short':>11}{'fabricated':>12}{'ms each':>9}")
        rows = {kind: (counts[kind], seconds[kind]) for kind in kinds}
        rows["all"] = (sum((counts[k] for k in kinds), Counter()), sum(seconds[k] for k in kinds))
        for kind, (count, took) in rows.items():
            figures = f"{count.total():8}{count['too_short']:11}{count['fabricated']:12}"
            print(f"  {kind:40}{figures}{1000 * took / max(1, count.total()):9.2f}")


if __name__ == "__main__":
    main()
