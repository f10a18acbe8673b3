"""The ratings read model: each rated game's result, and the board that they fold into."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct, json
from openskill.models import PlackettLuce

from domain.table.state import TableState

RATINGS_REVISION = 1
"""Raise this when the fold changes, and no stored board is carried on from."""

_MODEL = PlackettLuce()
_FIRST, _LAST = 0, 2


class Result(Struct, frozen=True):
    at: int
    table: str
    ranks: dict[str, int]
    """By account, in seat order: how many of them did better."""
    winners: list[str]


class Skill(Struct):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate, scaled so that a newcomer has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class Board(Struct):
    results: int = 0
    digest: str = ""
    """Of the results that have been folded, in their order."""
    skills: dict[str, Skill] = {}


def result_of(table: str, state: TableState, entrants: Mapping[int, str]) -> Result | None:
    """`None` unless the game is rated. `entrants` are those who sat down as accounts, by `joined`.

    Only those who started the game count. Whoever left it comes last, however their seat did.
    """
    if not state.winners or state.terms.origin or any(each.bot for each in state.starters()):
        return None
    starters = [each for each in state.starters() if each.seq in entrants]
    finishes: dict[str, tuple[int, int]] = {}
    for seating in sorted(starters, key=lambda each: each.seat):
        seat, player = seating.seat, state.players[seating.seat]
        if player.forfeited or player.joined != seating.seq:
            finish = _LAST, 0
        elif seat in state.winners:
            finish = _FIRST, 0
        else:
            finish = _FIRST + 1, -sum(state.scores[seat].values())
        finishes[entrants[seating.seq]] = finish
    if len(finishes) < max(2, len(starters)):
        return None
    ranks = {who: sum(other < own for other in finishes.values()) for who, own in finishes.items()}
    winners = [who for who, (group, _) in finishes.items() if group == _FIRST]
    return Result(state.at, table, ranks, winners)


def board_of(results: Iterable[Result], earlier: Board | None = None) -> Board:
    """Results count in the order in which their games ended, whatever order they are given in.

    `earlier` is only a speed-up. It is used up, and ignored unless its results are still the first.
    """
    ordered = sorted(results, key=lambda result: (result.at, result.table))
    if earlier is None or earlier.digest != _digest(ordered[: earlier.results]):
        earlier = Board()
    for result in ordered[earlier.results :]:
        _rate(earlier.skills, result)
    return Board(len(ordered), _digest(ordered), earlier.skills)


def _rate(skills: dict[str, Skill], result: Result) -> None:
    before = [skills.get(account) or Skill() for account in result.ranks]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    after = _MODEL.rate(teams, ranks=[*result.ranks.values()])
    for account, old, (new,) in zip(result.ranks, before, after, strict=True):
        won = account in result.winners
        skills[account] = Skill(new.mu, new.sigma, old.games + 1, old.wins + won)


def _digest(results: Sequence[Result]) -> str:
    return hashlib.sha256(json.encode((RATINGS_REVISION, results))).hexdigest()
