"""Loading the built-in packs and a user's own."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.schema import load_yaml
from playbook_legal.triage.engine.coverage import CompiledTopic
from playbook_legal.triage.engine.matching import Search
from playbook_legal.triage.engine.pack import CoreTopic, CoreTopics, Pack, PackRule, Vocabulary
from playbook_legal.triage.engine.patterns import Compiler, Pattern, PatternError
from playbook_legal.triage.engine.positions.playbook import load_playbook
from playbook_legal.triage.engine.positions.review import compile_playbook
from playbook_legal.triage.engine.redlines import compile_recipe
from playbook_legal.triage.engine.ruleset import CompiledRule, RuleSet
from playbook_legal.triage.engine.terms import check_term, check_threshold

BUILT_IN = Path(__file__).resolve().parent.parent / "packs"
_VOCABULARY = Path(__file__).with_name("phrases.yaml")
_TOPICS = Path(__file__).with_name("topics.yaml")


def load_rules(
    extra_packs: Iterable[Path | str] = (), playbook: Path | str | None = None
) -> RuleSet:
    """The built-in rules, then those of each pack file or folder of packs, under a playbook.

    The examples of a user's rules are run here, so that a rule which does not do what its
    author thinks is refused before it reviews anything.
    """
    phrases = load_yaml(_VOCABULARY, Vocabulary).phrases
    own = [file for path in extra_packs for file in pack_files(Path(path))]
    loaded: dict[str, tuple[Path, CompiledRule]] = {}
    versions: dict[str, str] = {}
    for path in dict.fromkeys([*pack_files(BUILT_IN), *own]):
        pack = load_yaml(path, Pack)
        if pack.name in versions:
            raise PlaybookError(f"{path}: name: another pack is already called {pack.name!r}")
        versions[pack.name] = pack.version
        _add_pack(loaded, path, pack, Compiler(phrases | pack.phrases))
    topics, compiler = load_yaml(_TOPICS, CoreTopics).topics, Compiler(phrases)
    core = [_compile_topic(name, topic, compiler) for name, topic in topics.items()]
    positions = None if playbook is None else compile_playbook(load_playbook(playbook), compiler)
    rules = RuleSet([each for _, each in loaded.values()], list(versions.items()), core, positions)
    for path, compiled in loaded.values():
        if (topic := compiled.rule.topic) and topic not in topics:
            hint = suggestion(topic, topics) or f" Choose from: {', '.join(topics)}"
            raise PlaybookError(f"{path}: rule {compiled.rule.id}: no topic is {topic!r}.{hint}")
        for fault in failed_examples(rules, compiled.rule) if path in own else ():
            raise PlaybookError(f"{path}: rule {compiled.rule.id}: {fault}")
    return rules


def failed_examples(rules: RuleSet, rule: PackRule) -> Iterator[str]:
    for example in rule.fires:
        if not rules.try_rule(rule.id, example):
            yield f"fires: the rule does not fire on {example!r}"
    for example in rule.quiet:
        if rules.try_rule(rule.id, example):
            yield f"quiet: the rule fires on {example!r}"


def pack_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(file for file in path.iterdir() if file.suffix.lower() in (".yaml", ".yml"))
    if not files:
        raise PlaybookError(f"{path}: holds no .yaml rule pack")
    return files


def _add_pack(
    loaded: dict[str, tuple[Path, CompiledRule]], path: Path, pack: Pack, compiler: Compiler
) -> None:
    for rule_id in dict.fromkeys(pack.disable):
        if loaded.pop(rule_id, None) is None:
            hint = suggestion(rule_id, loaded)
            raise PlaybookError(f"{path}: disable: there is no rule {rule_id!r}.{hint}")
    for rule in pack.rules:
        if rule.id in loaded:
            cause = f"the id is already used in {loaded[rule.id][0].name}"
            raise PlaybookError(f"{path}: rule {rule.id}: {cause}; disable that rule to replace it")
        try:
            loaded[rule.id] = path, _compile(rule, pack, compiler)
        except PlaybookError as error:
            raise PlaybookError(f"{path}: rule {rule.id}: {error}") from None


def _compile(rule: PackRule, pack: Pack, compiler: Compiler) -> CompiledRule:
    match = _patterns(rule.match, compiler)
    if rule.threshold:
        check_threshold(rule.threshold)
        if not rule.threshold.topic and not all(pattern.has_target for pattern in match):
            raise PlaybookError("above and below need a {target} in each pattern's first phrase")
    elif rule.redline and rule.redline.replace and not any(p.has_target for p in match):
        raise PlaybookError("redline.replace needs a {target} in a pattern's first phrase")
    if (rule.one_way or rule.even_if_mutual) and not any(pattern.is_sided for pattern in match):
        raise PlaybookError("one_way and even_if_mutual need a pattern that names a side")
    silencers = Search(_patterns(rule.unless_anywhere + rule.missing, compiler), once=True)
    if rule.term:
        check_term(rule.term)
    recipe = compile_recipe(rule, pack, match, lambda sources: _patterns(sources, compiler))
    return CompiledRule(rule, Search(match, _patterns(rule.unless, compiler)), silencers, recipe)


def _compile_topic(name: str, topic: CoreTopic, compiler: Compiler) -> CompiledTopic:
    found, acceptable = (_patterns(each, compiler) for each in (topic.found, topic.acceptable))
    return CompiledTopic(name, topic, Search(found, once=True), Search(acceptable, once=True))


def _patterns(sources: Sequence[str], compiler: Compiler) -> tuple[Pattern, ...]:
    patterns = []
    for source in sources:
        try:
            patterns.append(compiler.compile(source))
        except PatternError as error:
            raise PlaybookError(f"the pattern {source[:200]!r} {error}") from None
    return tuple(patterns)
