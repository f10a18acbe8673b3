"""Odin's Ravens in the shorthand of its rules: M, F, P, W and I are the five terrains."""

from collections import Counter

from domain.games import TITLES
from domain.games.ravens.commands import Fly, FlyWithPair, PlaceLoop, RevealLoop
from domain.games.ravens.state import Player, Turn
from domain.games.ravens.track import START, LoopCard, Slot, Track
from domain.packs import copies
from domain.piles import Pile
from services.catalogue import shipped_pack
from tests.support.scenario import Scenario

RAVENS = TITLES["ravens"]
PACK = shipped_pack(RAVENS).components
HUGINN, MUNINN = 0, 1
TERRAINS = {"M": "mountain", "F": "forest", "P": "plains", "W": "water", "I": "ice"}
BASE = "MF FP WI FM PW IF"
"""Six slots, each as its side a and then its side b."""


def cards(words):
    """`M M push` is two Mountain cards and the Loki card that can push."""
    return sorted(
        PACK.flight_card[TERRAINS[word]] if word in TERRAINS else PACK.loki_card[word]
        for word in words.split()
    )


def faces(letters):
    return tuple(TERRAINS[letter] for letter in letters)


def land(letters):
    return next(card.id for card in PACK.land_cards if sorted(card.faces) == sorted(faces(letters)))


def spell(terrains):
    return "".join(terrain[0].upper() for terrain in terrains)


def fly(letter):
    return Fly(TERRAINS[letter])


def pair(letter):
    return FlyWithPair(TERRAINS[letter])


class Race(Scenario):
    """Turn 1 on the track `line`, with Huginn as first player and both hands as given.

    `loops` lie on the track already, each as `("a", west, "PM")`. A player who is given no hand
    holds one Ice card, so that the turn does not end by itself.
    """

    def __init__(
        self,
        line=BASE,
        *,
        hand="I",
        at=START,
        muninn_hand="I",
        muninn_at=START,
        active=HUGINN,
        without=(),
        slid=(),
        loops=(),
    ):
        super().__init__(RAVENS, settings={"first_player": "huginn"})
        with self.given() as state:
            state.deck = Pile.of(copies((card.id, card.count) for card in PACK.land_cards))
            slots = [Slot(n, land(two), faces(two)) for n, two in enumerate(line.split(), start=1)]
            for slot in slots:
                state.deck.take(slot.card)
            state.removed = [slot.card for slot in slots if slot.number in without]
            track = Track(tuple(slot for slot in slots if slot.number not in without))
            for number, toward in slid:
                track = track.slid(number, toward, over_loop=False)
            for side, west, two in loops:
                state.deck.take(land(two))
                card = LoopCard(land(two), faces(two))
                track = track.looped(side, west, track.east_of(west).number, card, covers=())
            state.track, state.turn, state.active, state.steps = track, 1, active, [Turn(active)]
            state.players = [_player(hand, at), _player(muninn_hand, muninn_at)]

    @property
    def huginn(self):
        return self.state.players[HUGINN]

    @property
    def muninn(self):
        return self.state.players[MUNINN]

    def path(self, seat=HUGINN):
        return spell(space.terrain for space in self.state.track.paths[seat])

    def addresses(self, seat=HUGINN):
        return " ".join(space.address for space in self.state.track.paths[seat])

    def terrains(self, addresses):
        return spell(self.state.track.space(address).terrain for address in addresses.split())

    def reveal(self, letters):
        """Play a loop card with this land card on top of the deck."""
        with self.given() as state:
            state.deck.take(land(letters))
            state.deck.top = [land(letters)]
        self.play(RevealLoop())

    def loop(self, letters, side, west):
        """Reveal that card, and lay it with its first letter at the west."""
        self.reveal(letters)
        self.play(PlaceLoop(side, west, flip=PACK.faces[land(letters)] != faces(letters)))


def _player(hand, at):
    def pile(kinds):
        everything = Counter({card.id: card.count for card in kinds})
        return Pile.of((everything - Counter(cards(hand))).elements())

    return Player(pile(PACK.flight_cards), pile(PACK.loki_cards), cards(hand), at=at)


def dead_heat():
    """Both ravens come home with one card in hand."""
    race = Race(at="b2", hand="F I", muninn_at="a2", muninn_hand="M I")
    race.play(fly("F"), fly("M"))
    return race


SCENARIOS = (dead_heat,)
"""For the conformance suite: what self-play is not sure to reach."""
