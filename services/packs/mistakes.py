"""What is wrong with a pack's files, and where."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from domain.words import counted


class Mistake(NamedTuple):
    file: Path
    problem: str
    row: int | None = None
    """As a spreadsheet numbers it."""
    field: str | None = None

    def __str__(self) -> str:
        place = [str(self.file), f"row {self.row}" if self.row else None, self.field]
        line = f"{', '.join(filter(None, place))}: {self.problem}"
        return "".join(each if each.isprintable() else repr(each)[1:-1] for each in line)


class Unreadable(Exception):
    """A file or a value that makes no sense. The message says why, to a non-programmer."""

    def __init__(self, problem: str, row: int | None = None) -> None:
        super().__init__(problem)
        self.row = row


class FaultyPack(Exception):
    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = list(mistakes)
        heading = f"{counted(len(self.mistakes), 'mistake')} to correct:"
        super().__init__("\n  ".join([heading, *map(str, self.mistakes)]))
