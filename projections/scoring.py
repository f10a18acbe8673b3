"""The scoring read model: points by category, at each commit that changed them."""

from msgspec import Struct

from domain.game import Scores
from domain.table.aggregate import Table


class Standing(Struct, frozen=True):
    seq: int
    totals: list[int]
    categories: Scores
    """For each seat, its points by category."""


class ScoreSheet(Struct, frozen=True):
    seq: int
    totals: list[int]
    categories: Scores
    history: list[Standing]


def standing_of(table: Table) -> Standing:
    scores = table.scores()
    return Standing(table.state.seq, [sum(points.values()) for points in scores], scores)


def sheet_of(seq: int, history: list[Standing]) -> ScoreSheet:
    return ScoreSheet(seq, history[-1].totals, history[-1].categories, history)
