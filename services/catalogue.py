"""The files that ship with each game: its pack, its rules and its guide."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from domain.packs import Pack
from domain.title import Title

TABLE_PACKAGE = "domain.table"
RULE = re.compile(r"^- \*\*([A-Z]+-\d+\.\d+)\*\* (.+)$", re.MULTILINE)
"""A rule in a `rules.md`: one list item on one line, led by its id in bold."""

Corrected = Mapping[str, Pack]
"""The operator's own packs, by game."""


@cache
def shipped_pack(title: Title) -> Pack:
    """Each file in the game's `pack/` holds some of the pack's top-level keys."""
    parts: dict[str, Any] = {}
    for file in files(title.package).joinpath("pack").iterdir():
        if file.name.endswith(".json"):
            parts |= msgspec.json.decode(file.read_bytes())
    return Pack.of(msgspec.convert(parts, title.components))


def offered_pack(title: Title, corrected: Corrected) -> Pack:
    """The pack that a new table pins."""
    return corrected.get(title.id) or shipped_pack(title)


@cache
def rules_markdown(package: str) -> str:
    return files(package).joinpath("rules.md").read_text(encoding="utf-8")


@cache
def guide_markdown(package: str) -> str:
    """How to play, and a player aid."""
    return files(package).joinpath("guide.md").read_text(encoding="utf-8")


def rule_texts(package: str) -> dict[str, str]:
    """Each rule's text, in Markdown, by its id."""
    return dict(RULE.findall(rules_markdown(package)))
