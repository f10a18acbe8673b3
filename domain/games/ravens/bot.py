"""The `standard` bot: tries each move on the track that it sees, and takes the best outlook."""

from collections.abc import Iterator, Sequence
from typing import Final

from domain.bots import Sight
from domain.chance import Chance
from domain.games.ravens import commands as c
from domain.games.ravens.loki import TRICKS
from domain.games.ravens.outlook import Hand, Outlook, without
from domain.games.ravens.track import SIDES, LoopCard, Track
from domain.messages import Command
from domain.options import Option

_LOKI_IN_HAND: Final = 3
"""A trick gains more than a flight card does, but a hand full of them waits for its moment."""
_LOOP_GAIN: Final = 1.8
"""The runs that an unseen loop card costs the rival: two, unless it is a double."""


def standard_bot(sight: Sight, chance: Chance) -> Command:
    view = sight.view()
    outlook = Outlook(sight.pack, view, sight.seat)
    match sight.options[0].command:
        case c.Draw():
            return _draw(sight.options, outlook)
        case c.Discard():
            return _discard(sight, outlook)
        case c.PlaceLoop():
            return _place(sight, outlook, view.revealed)
        case _:
            return _play(sight, outlook)


def _play(sight: Sight, outlook: Outlook) -> Command:
    """The best trick if it improves on flying the hand as it is; else that flight's first move."""
    plan = outlook.plan(outlook.track, outlook.hand)
    offered = sight.offered(Command)
    if c.DrawExtra() in offered and (plan.gets_home or outlook.rival.finished):
        return c.DrawExtra()  # Two cards for one: for the last spaces, or the tie-break.
    best, most = plan.move, outlook.worth(outlook.track, outlook.hand)
    for trick in _moves(sight, sight.options):
        if type(trick) in TRICKS and (worth := _trick_worth(trick, outlook)) > most:
            best, most = trick, worth
    return best


def _trick_worth(trick: Command, outlook: Outlook) -> float:
    track = outlook.track
    hand = without(outlook.hand, outlook.pack.loki_card[TRICKS[type(trick)]])
    match trick:
        case c.Push():
            return outlook.worth(track, hand, pushed=True)
        case c.RevealLoop() if _has_a_place_behind(outlook):
            return outlook.worth(track, hand) + _LOOP_GAIN
        case c.Rotate(target=int(target) | str(target)):
            return outlook.worth(track.rotated(target), hand)
        case c.Remove(slot=int(slot)):
            return outlook.worth(track.without(slot), hand)
        case c.Swap(first=int(first), second=int(second)) if first < second:
            return outlook.worth(track.swapped(first, second), hand)
        case c.Slide(slot=int(slot), toward=toward) if toward:
            over_loop = track.loop_at(toward, slot) is not None
            return outlook.worth(track.slid(slot, toward, over_loop), hand)
        case _:
            return float("-inf")


def _has_a_place_behind(outlook: Outlook) -> bool:
    """Whether a loop at the home end would lie behind this raven and ahead of the other."""
    track, seat = outlook.track, outlook.seat
    side, west = SIDES[seat], track.slots[0].number
    if outlook.rival.finished or track.loop_at(side, west) != track.loop_at(
        side, track.slots[1].number
    ):
        return False
    looped = _looped(track, c.PlaceLoop(side, west), LoopCard("", ("ice", "ice")))
    behind_me = looped.flown(seat, outlook.me.at) > outlook.me.flown
    return behind_me and looped.flown(1 - seat, outlook.rival.at) == outlook.rival.flown


def _place(sight: Sight, outlook: Outlook, card: LoopCard) -> Command:
    places = (move for move in _moves(sight, sight.options) if isinstance(move, c.PlaceLoop))
    return max(
        places, key=lambda place: outlook.worth(_looped(outlook.track, place, card), outlook.hand)
    )


def _looped(track: Track, place: c.PlaceLoop, card: LoopCard) -> Track:
    side, west = place.side, place.west
    east = next(slot.number for slot in track.slots if slot.number > west)
    laid = LoopCard(card.card, (card.faces[1], card.faces[0])) if place.flip else card
    return track.looped(side, west, east, laid, track.under_loop(side, west, east))


def _draw(options: Sequence[Option], outlook: Outlook) -> Command:
    """All that is owed in one move. Only flight cards help a raven on its last few spaces."""
    sprint = outlook.rival.finished or outlook.plan(outlook.track, outlook.hand).gets_home
    wanted = 0 if sprint else _LOKI_IN_HAND - outlook.me.loki_in_hand
    draws = (option.command for option in options if isinstance(option.command, c.Draw))
    return max(draws, key=lambda draw: (len(draw.piles), -abs(draw.piles.count("loki") - wanted)))


def _discard(sight: Sight, outlook: Outlook) -> Command:
    """Card by card, whichever the next flight misses least."""

    def left_after(option: Option) -> tuple[float, int]:
        assert isinstance(option.command, c.Discard)
        hand: Hand = without(outlook.hand, *option.command.cards)
        return outlook.worth(outlook.track, hand), len(set(hand))

    option = max(sight.options, key=left_after)
    while option.draft:
        option = max(sight.narrow(option.command), key=left_after)
    return option.command


def _moves(sight: Sight, options: Sequence[Option]) -> Iterator[Command]:
    for option in options:
        if option.draft:
            yield from _moves(sight, sight.narrow(option.command))
        else:
            yield option.command
