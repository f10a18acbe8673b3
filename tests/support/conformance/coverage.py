"""Nothing in a game goes untried, and rule ids mean the same in rules, code and tests."""

import ast
import re
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from tests.support import games as support
from tests.support.conformance.playthroughs import playthroughs

RULE_ID = re.compile(r"\b[A-Z]+-\d+\.\d+\b")


def scenarios_of(title, name="SCENARIOS"):
    """`SCENARIOS` in the support modules `<id>` and `<id>_*`. Each gives a played `Scenario`."""
    names = [m.name for m in iter_modules(support.__path__) if m.name.split("_")[0] == title.id]
    modules = [import_module(f"{support.__name__}.{name}") for name in names]
    return [each for module in modules for each in getattr(module, name, ())]


def check_everything_is_reached(subjects, scenarios):
    title, pack, rules = subjects[0].title, subjects[0].pack, subjects[0].rules
    games = [game for subject in subjects for game in playthroughs(subject)]
    games += [scenario() for scenario in scenarios]
    commits = [entry.commit for game in games for entry in game.entries]
    events = [event for commit in commits for event in commit.events]
    kinds = {type(commit.command) for commit in commits} | {type(event) for event in events}
    used = {card for event in events for card in title.cards_used(event)}
    missed = [kind.__name__ for kind in (*title.commands, *title.events) if kind not in kinds]
    missed += [card for card in title.card_ids(pack.components) if card not in used]
    assert not missed, f"neither self-play nor a scenario reaches {missed}"
    unknown = {event.rule for event in events} - rules
    assert not unknown, f"events name unknown rules: {sorted(unknown)}"


def check_rules_are_cited(rules, tests):
    """By a `rules` marker on a test, under the folder `tests`, that is not skipped."""
    uncited = set(rules) - citations(tests)
    assert not uncited, f"no test cites {sorted(uncited)}"


def check_ids_exist(files, rules):
    """Of the ids in these files, those with the prefix of any known rule."""
    prefixes = {rule.partition("-")[0] for rule in rules}
    for file in files:
        ids = RULE_ID.findall(file.read_text(encoding="utf-8"))
        unknown = {each for each in ids if each.partition("-")[0] in prefixes} - set(rules)
        assert not unknown, f"{file.name} names unknown rules: {sorted(unknown)}"


@cache
def citations(tests):
    cited = set()
    for file in tests.rglob("test_*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                cited |= _cited_by(node)
    return frozenset(cited)


def _cited_by(function):
    markers = {}
    for decorator in function.decorator_list:
        name, _, arguments = ast.unparse(decorator).partition("(")
        markers.setdefault(name.rpartition(".")[2], []).extend(RULE_ID.findall(arguments))
    runs = function.name.startswith("test_") and not {"skip", "xfail"} & set(markers)
    return set(markers.get("rules", ())) if runs else set()
