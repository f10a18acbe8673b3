"""A Game of Thrones with the board arranged by hand.

A house's holdings are written `"pyke FK march_0, port_pyke S, seagard token"`. F, K, E and S are a
footman, a knight, a siege engine and a ship, in lower case when routed. `garrison:2` is a garrison.
"""

from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from domain.chance import Chance
from domain.games import TITLES
from domain.games.thrones import board
from domain.games.thrones import commands as c
from domain.games.thrones import vocabulary as v
from domain.games.thrones.events.base import station
from domain.games.thrones.game import Thrones
from domain.games.thrones.state import Garrison, Laid, Move, Piece, Placement, Recruit
from domain.games.thrones.steps import (
    Awaiting,
    Claiming,
    Consolidating,
    Heralded,
    Raiding,
    Resolving,
    Scoring,
)
from domain.messages import Voice
from domain.secrecy import PUBLIC, redact
from domain.steps import Stage
from services.catalogue import shipped_pack
from tests.support.games.thrones_objectives import TRIALS
from tests.support.scenario import Scenario

THRONES = TITLES["thrones"]
PACK = shipped_pack(THRONES).components
FEAST = "feast_for_crows"
QUIET = ("last_days_of_summer", "last_days_of_summer", "web_of_lies")
"""Westeros cards that ask nothing."""
UNITS = {"F": "footman", "K": "knight", "E": "siege_engine", "S": "ship"}
LETTERS = {unit: letter for letter, unit in UNITS.items()}


def march(origin, token=False, **to):
    moves = (Move(area, UNITS[letter]) for area, letters in to.items() for letter in letters)
    return c.March(origin, tuple(moves), token)


def pick(**areas):
    return c.ChooseUnits(
        tuple(Piece(id, UNITS[x.upper()], x.islower()) for id, each in areas.items() for x in each)
    )


def orders(**areas):
    return c.PlaceOrders(tuple(Placement(area, order) for area, order in areas.items()))


def muster(**areas):
    """`"F ^K S>port_pyke"` is a new footman, a footman made a knight, and a ship in that port."""
    recruits = []
    for area, words in areas.items():
        for word in words.split():
            letter, _, to = word.lstrip("^").partition(">")
            recruits.append(Recruit(area, UNITS[letter], to or area, word.startswith("^")))
    return c.Muster(tuple(recruits))


class Opening(Scenario):
    """A game as it is set up, with houses in place of seats."""

    def __init__(self, layout="base_6", **settings):
        found = PACK.layout[layout]
        terms = {"variant": found.variant, "seats": found.seats, "settings": settings}
        super().__init__(THRONES, **terms)

    @property
    def asked(self):
        """The houses that the game waits on, in turn order."""
        return [house for house in self.state.turn_order if self.seat(house) in self.waiting_on]

    @property
    def totals(self):
        """Of the latest combat, attacker first."""
        return self.state.last_combat.attacker.total, self.state.last_combat.defender.total

    @property
    def victor(self):
        return self.state.last_combat.winner

    def seat(self, house):
        return self.state.seat_of(house)

    def house(self, id):
        return self.state.houses[id]

    def each(self, field):
        """Of every house, in turn order."""
        return [getattr(self.house(id), field) for id in self.state.turn_order]

    def at(self, area):
        """`"stark FKf"`, or `""` where there are no units."""
        if not (force := self.state.forces.get(area)):
            return ""
        fresh, routed = ("".join(LETTERS[u] for u in each) for each in (force.units, force.routed))
        return f"{force.house} {fresh}{routed.lower()}"

    def order(self, area):
        return laid.order if (laid := self.state.orders.get(area)) else None

    def controller(self, area):
        return board.controller(self.game, area)

    def view(self, house=None):
        return self.table.view(self.seat(house) if house else PUBLIC)

    def choices(self, house=None):
        """The commands of the first options."""
        return [each.command for each in self.table.options(self.seat(house or self.asked[0]))]

    def history(self, kind):
        events = (event for entry in self.entries for event in entry.commit.events)
        return [event for event in events if isinstance(event, kind)]

    def sentence(self, event, house=None):
        """As a house or a spectator reads it in the log."""
        seen = redact(event, self.seat(house) if house else PUBLIC)
        return seen.describe(Voice(self.state.seats, PACK))

    def by(self, house, *commands):
        self.play(*commands, seat=self.seat(house))

    def cards(self, *cards):
        """Seal each for the house that owns it."""
        for card in cards:
            self.by(PACK.house_card[card].house, c.PlayCard(card))

    def bid(self, *bids):
        """For each house that is asked, in turn order."""
        for house, power in zip(self.asked, bids, strict=True):
            self.by(house, c.Bid(power))


class _Halting(Thrones):
    """Stands still after the last march, before the clean-up hides what it did."""

    def stage(self):
        stage = super().stage()
        return Stage(self, stage.step) if isinstance(stage.step, Consolidating) else stage


_HALTING = replace(THRONES, game=_Halting)
_CUE = v.OneOf({"go": v.Nothing(), "stay": v.Nothing()})


class War(Opening):
    """Round 1 on a bare board, where every house has supply 6, 5 power and all its cards.

    With `start` the board is the set-up's, and what is given replaces what lies in those areas.
    `first` moves a house to the top of a track.
    Nothing happens until a phase is begun: `act`, `read`, `next_round`, `wildlings` or `score`.
    """

    def __init__(
        self,
        layout="base_6",
        *,
        start=False,
        tides=False,
        power=(),
        supply=(),
        hands=(),
        objectives=(),
        points=(),
        neutrals=(),
        first=(),
        **holdings,
    ):
        super().__init__(layout, tides_of_battle=tides)
        with self.given() as state:
            state.round, state.steps = 1, [Awaiting("round")]
            if not start:
                state.forces, state.tokens, state.garrisons, state.neutrals = {}, {}, {}, {}
            state.neutrals |= dict(neutrals)
            for track, id in dict(first).items():
                state.tracks[track].sort(key=id.__ne__)
            for house in state.houses.values():
                state.objective_deck.shuffle_in(house.objectives)
                house.objectives, house.supply = [], house.supply if start else 6
            for id, text in holdings.items():
                for part in text.split(","):
                    self._place(id, *part.split())
            for id, house in state.houses.items():
                house.power = dict(power).get(id, house.power)
                house.supply = dict(supply).get(id, house.supply)
                house.points = {"Special objective": dict(points).get(id, 0)}
                house.objectives = sorted(dict(objectives).get(id, "").split())
                for card in house.objectives:
                    state.objective_deck.take(card)
                hand = sorted(dict(hands).get(id, "").split()) or house.hand
                house.hand, house.discards = hand, [x for x in house.hand if x not in hand]
            state.steps = [self._cue()]

    def act(self, halt=True):
        """Begin the action phase. With `halt`, it stands still after the last march."""
        self.table.title = _HALTING if halt else THRONES
        return self.run(Raiding(), phase="raids")

    def read(self, card):
        """Resolve one Westeros card, and go on to planning."""
        with self.given() as state:
            n, deck = next((n, d) for n, d in enumerate(state.westeros) if card in d.pile)
            deck.pile.take(card)
            deck.discards.append(card)
        return self.run(Heralded(n), Awaiting("planning"), phase="westeros")

    def stack(self, *cards):
        """Put a card on top of Westeros decks I, II and III."""
        with self.given() as state:
            for deck, card in zip(state.westeros, cards, strict=True):
                deck.pile.take(card)
                deck.pile.top = [card]
        return self

    def next_round(self, *decks):
        """Turn up these cards. A second card for a deck follows its Winter is Coming."""
        firsts, later = zip(*(cards.partition(" ")[::2] for cards in decks), strict=True)
        self.stack(*firsts)
        with _rigged("westeros", [card for cards in later for card in cards.split()]):
            return self.run(Awaiting("round"))

    def wildlings(self, cards, strength):
        """They attack, with these cards on top of their deck."""
        with self.given() as state:
            state.wildlings, state.wildling_deck.top = strength, cards.split()
            for card in cards.split():
                state.wildling_deck.loose.remove(card)
        return self.read("wildlings_attack")

    def score(self, house, special=False):
        """Ask one house for an objective, and go on to planning."""
        step = Claiming(house) if special else Scoring(house)
        return self.run(step, Awaiting("planning"), phase="scoring")

    def run(self, *steps, phase=None):
        """Go through these steps, as far as the first question."""
        with self.given() as state:
            state.phase, state.steps = phase or state.phase, [*reversed(steps), self._cue()]
        self.play(c.Choose("go"))
        return self

    def _cue(self):
        """A game moves only on a command, so a choice of no consequence sets it going."""
        return Resolving(self.state.turn_order[0], _CUE, "GOT-4.5", "last_days_of_summer")

    def _place(self, house, area, *words):
        state = self.state
        for word in words:
            if word == "token":
                state.tokens[area] = house
            elif word.startswith("garrison:"):
                state.garrisons[area] = Garrison(house, int(word.partition(":")[2]))
            elif word in PACK.order:
                state.orders[area] = Laid(house, word)
            else:
                state.forces.pop(area, None)
                for letter in word:
                    station(state, house, area, (UNITS[letter.upper()],), letter.islower())


@contextmanager
def _rigged(source, cards):
    left, decks, honest = list(cards), [], Chance.pick

    def rigged(chance, name, deck):
        if not name.startswith(source):
            return honest(chance, name, deck)
        decks.append(list(deck))
        return deck[deck.index(left.pop(0))]

    with patch.object(Chance, "pick", rigged):
        yield decks


def tides(*cards):
    """A context in which these Tides cards are drawn. It gives the decks that they came from."""
    return _rigged("tides", cards)


def duel(attack, defence, units="F", against="F", *, also=(), **position):
    """The first card's house marches from Stoney Sept on the second's in Harrenhal, a castle.

    `also` gives each side's other holdings. Both cards have been revealed.
    """
    attacker, defender = (PACK.house_card[card].house for card in (attack, defence))
    holdings = {attacker: f"stoney_sept march_0 {units}", defender: f"harrenhal {against}"}
    for house, more in dict(also).items():
        holdings[house] = f"{holdings[house]}, {more}"
    layout = FEAST if "arryn" in holdings else "base_6"
    war = War(layout, **holdings, **position).act()
    war.play(march("stoney_sept", harrenhal=units.split()[0]))
    war.cards(*[card for card in (attack, defence) if PACK.house_card[card].house in war.asked])
    return war


def _play(card):
    other = "eddard_stark" if card.house != "stark" else "ser_gregor_clegane"
    return duel(card.id, other)


def _turn_tide(card):
    with tides(card.id, "plus_0", "plus_0"):
        war = duel("dagmer_cleftjaw", "eddard_stark", tides=True)
        war.play(c.Pass())
    return war


def _read(card):
    if card.id == "winter_is_coming":
        return War().next_round(f"{card.id} supply", "game_of_thrones", "web_of_lies")
    layout = "base_6" if any(card.id in d.cards for d in PACK.westeros_decks[:3]) else FEAST
    return War(layout, start=True).read(card.id)


def _meet(card):
    war = War(start=True).wildlings(card.id, 2)
    war.bid(2, 0, 0, 0, 0, 0)
    return war


def scoring(id, met=True):
    """The house of this objective's trial is asked to score it."""
    house, _, *positions = TRIALS[id]
    special = id.startswith("special_")
    war = War(FEAST, objectives={} if special else {house: id}, **positions[not met])
    return war.score(house, special)


def _score(card):
    war = scoring(card.id)
    war.play(c.ScoreObjective(card.id))
    return war


def _rare_turns():
    """Help is refused and then given, and Arianne turns the winner back."""
    war = War(
        baratheon="kingswood FK march_0, storms_end KK march_minus_1",
        lannister="blackwater K support",
        martell="boneway F",
        neutrals={"kings_landing": 5},
    ).act()
    war.play(march("kingswood", kings_landing="FK"), c.Support())
    war.play(march("storms_end", boneway="KK"))
    war.cards("stannis_baratheon", "arianne_martell")
    war.play(c.Retreat("yronwood"), march("kingswood", kings_landing="FK"))
    war.play(c.Support(("blackwater",)))
    return war


def _take_a_port():
    war = War(stark="winterfell K march_0", greyjoy="white_harbor F, port_white_harbor S")
    war.act().play(march("winterfell", white_harbor="K"))
    war.cards("eddard_stark", "asha_greyjoy")
    war.play(c.TakePort(1))
    return war


def _fall_of_a_garrison():
    war = duel("tyrion_lannister", "eddard_stark", "KK", "garrison:1")
    war.play(c.UseAbility(), c.PlayCard("catelyn_stark"))
    return war


def _use_the_blade():
    war = duel("theon_greyjoy", "robb_stark")
    war.play(c.UseBlade())
    return war


def _raid_of_the_ironborn():
    war = War(FEAST, points={"stark": 2}, objectives={"stark": "blade raven"})
    with war.given():
        war.house("stark").scored, war.house("stark").objectives = ["blade", "raven"], []
    return war.read("ironborn_raid")


SCENARIOS = (
    _raid_of_the_ironborn,
    _rare_turns,
    _take_a_port,
    _fall_of_a_garrison,
    _use_the_blade,
    *(partial(_score, card) for card in PACK.objectives),
    *(partial(_play, card) for card in PACK.house_cards),
    *(partial(_turn_tide, card) for card in PACK.tide_cards),
    *(partial(_read, card) for card in PACK.westeros_cards),
    *(partial(_meet, card) for card in PACK.wildling_cards),
)
"""For the conformance suite: what self-play is not sure to reach."""
