"""Setting a race up (RAV-2) and ending it (RAV-8)."""

from domain.games.ravens.components import Faces, RavensPack
from domain.games.ravens.events.cards import DrawsOwed
from domain.games.ravens.events.ending import RaceTied, RaceWon, RavenFinished
from domain.games.ravens.events.setting_up import LandBuried, LandLaid, RaceBegan
from domain.games.ravens.events.turns import TurnBegan
from domain.games.ravens.state import State
from domain.packs import copies
from domain.secrecy import Seat, Secret
from domain.steps import SteppedGame

Race = SteppedGame[RavensPack, State]


def begin_race(game: Race, first: Seat) -> None:
    pack = game.pack
    game.emit(
        RaceBegan(
            game.state.race + 1,
            first,
            land=copies((card.id, card.count) for card in pack.land_cards),
            flight=copies((card.id, card.count) for card in pack.flight_cards),
            loki=copies((card.id, card.count) for card in pack.loki_cards),
            rule="RAV-2.6",
        )
    )
    for _ in range(pack.numbers.track_slots):
        deal_slot(game)
    game.emit(DrawsOwed((pack.numbers.starting_hand,) * 2, rule="RAV-2.5"))


def deal_slot(game: Race) -> None:
    """Lay the next card so that it matches its neighbour on neither side."""
    state = game.state
    slots = state.track.slots

    def clashes(faces: Faces) -> bool:
        return bool(slots) and (faces[0] == slots[-1].faces[0] or faces[1] == slots[-1].faces[1])

    # A corrected pack may run out of cards that fit. The last one tried is then laid as it is.
    for untried in reversed(range(len(state.deck))):
        card = state.deck.next_card(game.chance, "land")
        one, other = game.pack.faces[card]
        faces = game.chance.pick("orientation", ((one, other), (other, one)))
        if not clashes(faces) or not untried:
            game.emit(LandLaid(len(slots) + 1, card, faces, rule="RAV-2.1"))
            return
        if not clashes(rotated := (faces[1], faces[0])):
            game.emit(LandLaid(len(slots) + 1, card, rotated, rule="RAV-2.2"))
            return
        game.emit(LandBuried(Secret(card), rule="RAV-2.2"))


def note_arrivals(game: Race) -> None:
    """After every action: a raven on the last space of its path is finished for good."""
    track = game.state.track
    for seat, player in enumerate(game.state.players):
        if not player.finished and player.at == track.paths[seat][-1].address:
            game.emit(RavenFinished(seat, rule="RAV-8.1"))


def close_turn(game: Race, seat: Seat) -> None:
    """What follows a turn that ended with a raven home: the last turn, or the result."""
    state = game.state
    home = [n for n, player in enumerate(state.players) if player.finished]
    hands = tuple(len(player.hand) for player in state.players)
    if home == [seat] and seat == state.first:
        game.emit(TurnBegan(1 - seat, state.turn + 1, last=True, rule="RAV-8.3"))
    elif len(home) == 1:
        game.emit(RaceWon(home[0], rule="RAV-8.4"))
    elif hands[0] != hands[1]:
        game.emit(RaceWon(hands.index(max(hands)), hands, rule="RAV-8.4"))
    else:
        game.emit(RaceTied(hands[0], rule="RAV-8.5"))
        begin_race(game, first=1 - state.first)
