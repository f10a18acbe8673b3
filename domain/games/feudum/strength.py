"""What each side has on the board in an attack, term by term (FEU-11.3, FEU-11.4)."""

from collections.abc import Iterator

from domain.games.feudum import wording
from domain.games.feudum.components import MonsterSpec
from domain.games.feudum.state import Realm
from domain.games.feudum.vocabulary import Target
from domain.reckoning import Term
from domain.secrecy import Seat


def attack_terms(game: Realm, seat: Seat, location: str, target: Target) -> Iterator[Term]:
    numbers, rule = game.pack.numbers, "FEU-11.3"
    yield from _pawns(game, seat, location, numbers.pawn_attack, rule)
    for monster in _monsters(game, seat, location):
        yield Term(monster.attack, wording.plain(monster.id), rule, monster.id)
    if target == "feudum" and game.state.sites[location].serf == seat:
        yield Term(numbers.serf_attack, "The serf", rule)


def defence_terms(game: Realm, seat: Seat, location: str, target: Target) -> Iterator[Term]:
    numbers, rule = game.pack.numbers, "FEU-11.4"
    yield from _pawns(game, seat, location, numbers.pawn_defence, rule)
    for monster in _monsters(game, seat, location):
        yield Term(monster.defence, wording.plain(monster.id), rule, monster.id)
    if target == "feudum":
        yield Term(numbers.feudum_defence, "The feudum", rule)
        if game.state.sites[location].subject:
            yield Term(numbers.subject_defence, "Its subject", rule)


def _pawns(game: Realm, seat: Seat, location: str, each: int, rule: str) -> Iterator[Term]:
    for pawn in game.state.players[seat].on_map().values():
        if pawn.location == location and pawn.drunk:
            yield Term(0, f"{pawn.character}, who is drunk", "FEU-11.6")
        elif pawn.location == location:
            yield Term(each, pawn.character, rule)


def _monsters(game: Realm, seat: Seat, location: str) -> Iterator[MonsterSpec]:
    for id, beast in game.state.beasts.items():
        if (beast.owner, beast.location) == (seat, location):
            yield game.pack.monster[id]
