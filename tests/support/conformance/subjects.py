"""What the suite is run on: a game, on one set of terms, with a share of the work to spend."""

from dataclasses import dataclass, replace

import msgspec
from msgspec import inspect

from domain.packs import Pack
from domain.table.state import Terms
from domain.title import Title
from services.catalogue import TABLE_PACKAGE, rule_texts, shipped_pack

COMMITS = 4000
"""For each title. Every subject plays at least one whole game, however long."""
POSITIONS = 160
"""For each title: how many of its positions get the costly checks."""


@dataclass(frozen=True, eq=False)
class Subject:
    title: Title
    pack: Pack
    rules: frozenset[str]
    terms: Terms
    bot: str = "random"
    commits: int = 0
    positions: int = 0

    def __str__(self):
        terms = self.terms
        settings = [f"{name}={value}" for name, value in terms.settings.items()]
        return "-".join([self.title.id, terms.variant, str(terms.seats), *settings, self.bot])


def subjects_of(title, pack=None, rules=None, commits=COMMITS, positions=POSITIONS):
    """Every variant at every seat count and with each other value of each setting.

    A boolean setting is crossed with every seat count; any other is tried at the fullest table.
    Random bots play those. One more has `standard` bots, who get further into a game.
    """
    pack = pack or shipped_pack(title)
    rules = frozenset({*(rules or rule_texts(title.package)), *rule_texts(TABLE_PACKAGE)})
    others = list(_other_settings(title.settings))
    switches = [each for each in others if all(isinstance(x, bool) for x in each.values())]
    tables = []
    for variant in title.variants:
        fullest = Terms(game=title.id, variant=variant.id, seats=variant.max_seats)
        for seats in range(variant.min_seats, variant.max_seats + 1):
            for settings in ({}, *switches):
                tables.append(msgspec.structs.replace(fullest, seats=seats, settings=settings))
        for settings in (each for each in others if each not in switches):
            tables.append(msgspec.structs.replace(fullest, settings=settings))
    share = {"commits": commits // len(tables), "positions": -(-positions // (len(tables) + 1))}
    subjects = [Subject(title, pack, rules, terms, **share) for terms in tables]
    return [*subjects, replace(subjects[0], bot="standard", commits=0)]


def _other_settings(kind):
    defaults = msgspec.to_builtins(kind())
    for field in inspect.type_info(kind).fields:
        name = field.encode_name
        yield from ({name: value} for value in _values(field.type) if value != defaults[name])


def _values(kind):
    match kind:
        case inspect.Metadata():
            return _values(kind.type)
        case inspect.UnionType():
            return [value for member in kind.types for value in _values(member)]
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.EnumType():
            return [member.value for member in kind.cls]
        case _:
            return []
