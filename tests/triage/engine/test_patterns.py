import pytest

from playbook_legal.triage.engine.passages import MAX_PASSAGE, passages, words_of
from playbook_legal.triage.engine.patterns import Compiler, PatternError
from playbook_legal.triage.engine.prefilter import Prefilter


def compiled(source):
    return Compiler({"pet": "dog|cat", "loop": "a <loop>"}).compile(source)


@pytest.mark.parametrize(
    ("source", "matches", "misses"),
    [
        ("non-compete", "A NON COMPETE.", "A noncompete."),
        ("pay", "We pay.", "We repay the payment."),
        ("pay*", "The payment.", "We repay."),
        ("keep [a] <pet>", "Keep cat.", "Keep a big dog."),
        ("keep _ dog", "Keep one dog.", "Keep dog."),
        ("keep .. dog", "Keep a b c d e f dog.", "Keep a b c d e f g dog."),
        ("keep ... dog", "Keep a, b and a dog.", "Keep a; b and a dog."),
        ("keep .... dog", "Keep a; b and a dog.", "A dog to keep."),
        ("keep & dog & !cat", "A dog to keep.", "Keep a dog and a cat."),
        ("may ~not .. keep", "He may now keep.", "He may not keep."),
        ("^ if", "If so.", "Only if so."),
        ("$ <digits>", "Pay $5.", "Pay $X."),
    ],
)
def test_the_pattern_language(source, matches, misses):
    pattern = compiled(source)
    assert pattern.search(words_of(matches))
    assert not pattern.search(words_of(misses))
    assert list(Prefilter([pattern]).candidates(words_of(matches), 1)) == [0]


@pytest.mark.parametrize(
    ("text", "affirmed"),
    [
        ("Neither party may terminate.", False),
        ("Buyer shall not have the right to terminate.", False),
        ("Nothing in this Agreement lets Buyer terminate.", False),
        ("If Buyer does not pay, Seller may terminate.", True),
        ("Buyer may not terminate, but Seller may terminate.", True),
    ],
)
def test_a_denied_match_is_passed_over(text, affirmed):
    assert bool(compiled("terminate").search(words_of(text), affirmed=True)) is affirmed


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("(dog", "never closed"),
        ("dog)", "nothing opened"),
        ("[dog]", "not optional"),
        ("dog|", "empty part"),
        ("dog, cat", "punctuation"),
        ("<pets>", "unknown phrase"),
        ("<loop>", "uses itself"),
        ("dog ~", "after '~'"),
        ("{dog} {cat}", "more than one"),
        ("a .. b .. c .. d .. e .. f .. g", "gaps"),
    ],
)
def test_a_faulty_pattern_is_refused(source, cause):
    with pytest.raises(PatternError, match=cause):
        compiled(source)


def test_the_prefilter_loses_no_match(rules):
    patterns = [pattern for _, pattern in rules._matcher._slots]
    prefilter, everything = Prefilter(patterns), (1 << len(patterns)) - 1
    for words in (words_of(example) for rule in rules.rules for example in rule.fires):
        matching = {index for index, pattern in enumerate(patterns) if pattern.search(words)}
        assert matching <= set(prefilter.candidates(words, everything))


@pytest.mark.parametrize(
    "sentences",
    [
        ["Acme, Inc. Holdings shall pay $1.50 under Sec. 4.2.", "Buyer agrees."],
        ["Buyer shall not:\n\n(a) sell; or\n\n(b) lease.", "Seller agrees."],
        ['It is sold "as is."', "Buyer agrees."],
    ],
)
def test_sentences_keep_abbreviations_and_lists_whole(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end, _ in passages(text)] == sentences


def test_an_endless_sentence_is_cut():
    assert max(end - start for start, end, _ in passages("word " * 5000)) <= MAX_PASSAGE
