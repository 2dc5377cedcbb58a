"""Changes that cure an issue although no term can be read from them."""

import re
from collections.abc import Sequence

from playbook_legal.changes.change import Change
from playbook_legal.changes.edits import find_words
from playbook_legal.clauses import sentences
from playbook_legal.documents.diff import word_changes
from playbook_legal.matter.context import Context
from playbook_legal.matter.phrases import holds
from playbook_legal.matter.places import is_new, overlaps
from playbook_legal.matter.rubric import Fix
from playbook_legal.scoring.deferrals import restores
from playbook_legal.scoring.points import Target
from playbook_legal.text import Mention, Sentence, all_sentences, content_stems, idea, words_of
from playbook_legal.text.exclusions import is_excepted

_SMALL_EDIT = 0.3
_PART_OF = re.compile(r"\bthe ([a-z]+) (?:of|on|in)(?: (?:the|each|every|any|all|an?))?$")
_REGION = re.compile(r"(?:of [a-z]+ )?(?:in|within) (?:the )?([a-z]+)")
_NEXT_SENTENCE = re.compile(r"\.\s+(?=[A-Z])")
_NO_PART = ("date", "dai", "time", "end", "whole", "case", "event", "receipt")
"""Stems of the words that name the thing itself, as in "the date of delivery"."""


def cures(target: Target, fix: Fix, change: Change) -> bool:
    places = [target.matter.place(anchor) for anchor in fix.at] or target.anchors
    is_there = any(overlaps(change.place, place) for place in places)
    if is_there and fix.removes and all(_is_removed(words, change) for words in fix.removes):
        is_said = not (fix.wording or fix.exception) or says_the_cure(target, fix, change.sentences)
        return is_said and not lost_idea(target, change)
    if fix.removes and (fix.wording or fix.exception):
        return False
    if change.struck:
        struck = change.place.section
        covered = (p.section for p in places if overlaps(change.place, p))
        return fix.deletion and any(struck and s and struck.contains(s) for s in covered)
    if is_there and fix.restores and restores(change, target.matter.place(fix.restores)):
        return True
    is_added = is_new(change.place) and any(map(change.overridden.covers, places))
    if not (is_there or is_added or any(map(is_new, places))):
        return False
    is_echo = change.wording.split() == change.old_text.split()
    if is_echo or not says_the_cure(target, fix, change.sentences):
        return False
    if fix.exception and _excepts(fix.exception, all_sentences(change.old_text)):
        return False
    return change.is_operative and not lost_idea(target, change)


def says_the_cure(target: Target, fix: Fix, said: Sequence[Sentence]) -> bool:
    sides = target.matter.derived(Context).sides
    return bool(fix.wording or fix.exception) and (
        (fix.wording is None or holds(fix.wording, said, sides))
        and (fix.exception is None or _excepts(fix.exception, said))
    )


def lost_idea(target: Target, change: Change) -> str:
    """The first wording of an idea that must survive, and does not."""
    old = all_sentences(change.old_text) if target.issue and target.issue.keeps else []
    for source in target.issue.keeps if target.issue and not change.struck else ():
        was_there = idea(source).is_in(old) or not target.is_at(change.place)
        mentions = idea(source).mentions(change.sentences)
        if was_there and all(_is_narrowed(mention, change) for mention in mentions):
            return source.partition("|")[0].replace("*", "").strip()
    return ""


def _is_narrowed(mention: Mention, change: Change) -> bool:
    """Whether words put beside it leave a mere part: "the paint on each Product", "in Toledo"."""
    words = mention.sentence.words
    part = _PART_OF.search(" ".join(words[: mention.first]))
    region = _REGION.match(" ".join(words[mention.last + 1 :]))
    is_place = region and f" {region[1].capitalize()}" in mention.sentence.text
    beside = [found[1] for found in (part, region if is_place else None) if found]
    if not (beside and change.old_text):
        return False
    if {*content_stems(words_of(change.old_text)), *_NO_PART}.issuperset(content_stems(beside)):
        return False
    # In a rewrite, any word may stand anywhere.
    edits = word_changes(change.old_text, change.wording)
    return sum(edit.end - edit.start for edit in edits) <= _SMALL_EDIT * len(change.old_text)


def _excepts(name: str, said: Sequence[Sentence]) -> bool:
    return any(is_excepted(m.sentence, m.first) for m in idea(name).mentions(said))


def _is_removed(words: str, change: Change) -> bool:
    """Whether the words are gone, and their sentence has gained no new ones."""
    places = find_words(change.old_text, words)
    if change.struck or not places:
        return bool(places)
    if change.void or find_words(change.wording, words):
        return False
    gone = set(content_stems(words_of(words)))
    known = set(content_stems(words_of(change.old_text)))
    for start, end in places:
        known_elsewhere = content_stems(words_of(change.old_text[:start] + change.old_text[end:]))
        gone.difference_update(known_elsewhere)
    around = [
        (first, last)
        for first, last in sentences(change.old_text)
        if any(first < end and start < last for start, end in places)
    ]
    # A difference may start a sentence that is added after this one before its full stop.
    put = (
        _NEXT_SENTENCE.split(edit.text)[0]
        for edit in word_changes(change.old_text, change.wording)
        if any(edit.start < last and first <= edit.end for first, last in around)
    )
    is_replaced = not known.issuperset(content_stems(words_of(" ".join(put))))
    is_moved = 2 * len(gone.intersection(content_stems(words_of(change.wording)))) > len(gone)
    return not (is_replaced or is_moved)
