"""For the audit: the finish as one story, and the count that decides it (RAV-8)."""

from collections.abc import Iterator

from domain.games.ravens.events.ending import RaceTied, RaceWon
from domain.games.ravens.race import Race
from domain.games.ravens.state import RAVENS
from domain.games.ravens.wording import Say
from domain.messages import Event
from domain.reckoning import Moment, Reckoning, Sum, Term


def story(game: Race, say: Say) -> str | None:
    home = any(player.finished for player in game.state.players)
    return "The finish" if home and game.state.winner is None else None


def reckon(event: Event, at: Moment[Race], say: Say) -> Iterator[Reckoning]:
    match event:
        case RaceWon(hands=None):
            outcome = f"{say.seat(event.seat)} alone is home, and wins."
            yield Reckoning("The finish", _spaces_left(at.game, say), outcome, event.rule)
        case RaceWon(hands=tuple(hands)):
            yield from _tie_break(at.game, say, hands, f"{say.seat(event.seat)} wins.", event.rule)
        case RaceTied():
            hands = (event.cards, event.cards)
            yield from _tie_break(at.game, say, hands, "They race again.", event.rule)


def _spaces_left(game: Race, say: Say) -> tuple[Sum, ...]:
    track, sums = game.state.track, []
    for seat, player in enumerate(game.state.players):
        path = len(track.paths[seat])
        flown = path if player.finished else track.flown(seat, player.at)
        terms = (Term(path, "Spaces on its path"), Term(-flown, "Spaces flown", "RAV-8.1"))
        sums.append(Sum.of(f"Left for {RAVENS[seat]} ({say.seat(seat)})", terms))
    return tuple(sums)


def _tie_break(
    game: Race, say: Say, hands: tuple[int, ...], result: str, rule: str
) -> Iterator[Reckoning]:
    yield Reckoning("The finish", _spaces_left(game, say), "Both ravens are home.", "RAV-8.4")
    sums = tuple(
        Sum.of(f"{RAVENS[seat]} ({say.seat(seat)})", [Term(cards, "Cards in hand", "RAV-8.4")])
        for seat, cards in enumerate(hands)
    )
    outcome = f"It is {max(hands)} to {min(hands)} on cards in hand. {result}"
    yield Reckoning("The tie-break", sums, outcome, rule)
