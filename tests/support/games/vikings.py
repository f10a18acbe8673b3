"""Vikings Gone Wild with every clan arranged by hand. Cards are ids with spaces between."""

from functools import partial
from typing import NamedTuple

from domain.games import TITLES
from domain.games.vikings import commands as c
from domain.games.vikings.components import Goods
from domain.games.vikings.events.rounds import BoardLaid, RoundBegan, TurnBegan
from domain.games.vikings.state import Building, Posting, Turn
from domain.piles import Pile
from services.catalogue import shipped_pack
from tests.support import packs
from tests.support.scenario import Scenario

VIKINGS = TITLES["vikings"]
PACK = shipped_pack(VIKINGS).components
A, B, C, D = range(4)
WARRIOR = "viking_warrior"
corrected = partial(packs.corrected, VIKINGS)


class Clan(NamedTuple):
    """How a clan stands. It holds a card unless told otherwise, so that its turn is asked."""

    hand: str = WARRIOR
    deck: str | None = None
    """The whole deck, from the top. If it is not given, it is the starter cards that are left."""
    discard: str = ""
    in_play: str = ""
    village: str = ""
    """Numbered from 1. `brewery:1` holds a token, and `brewery?` is under construction."""
    level: int = 1
    pool: tuple[int, int] = (0, 0)
    """Beer, then gold."""
    loose: tuple[int, int] = (0, 0)
    vp: int = 0
    missions: str = ""
    completed: str = ""


def postings(stacks):
    return tuple(Posting(n, card) for n, cards in stacks.items() for card in cards.split())


def attack(defender, stacks):
    """`stacks` gives the cards for each building's number. The Town Hall is 0."""
    return c.Attack(defender, postings(stacks))


def defend(stacks):
    return c.Defend(postings(stacks))


class Saga(Scenario):
    """Round 1, with A first and active. Three clans play unless `seats` says otherwise.

    `row` and `favours` are filled up from what is left. `path` lies on top of the Path deck.
    """

    def __init__(self, *clans, seats=3, row="", path="", favours="", bonuses="", pack=None):
        super().__init__(VIKINGS, seats=seats, pack=pack)
        with self.given() as state:
            self.events(BoardLaid)[0].apply(state)
            RoundBegan(1, tuple(range(seats)), rule="").apply(state)
            TurnBegan(A, rule="").apply(state)
            for clan, wanted in zip(state.clans, (*clans, *[Clan()] * seats), strict=False):
                self._arrange(clan, wanted)
            state.row, top = self._fetch(row), self._fetch(path)
            while len(state.row) < self.game.pack.constants.path_row.value:
                state.row += self._fetch(state.path.loose[-1])
            state.path.top = top
            state.favours_shown = self._fetch(favours)
            while len(state.favours_shown) < 2:
                state.favours_shown += self._fetch(state.favours.loose[0])
            state.bonuses_shown = bonuses.split()
            state.bonuses = Pile.of(set(state.bonuses) - set(state.bonuses_shown))

    @property
    def a(self):
        return self.state.clans[A]

    @property
    def b(self):
        return self.state.clans[B]

    @property
    def vp(self):
        return [clan.vp for clan in self.state.clans]

    def tokens(self, seat=A):
        """On each building but the Town Hall."""
        return [building.tokens for building in self.state.clans[seat].village[1:]]

    def labels(self, seat=A):
        return [option.label for option in self.table.options(seat)]

    def end_turns(self):
        """Until the round is over, or something else is asked."""
        round = self.state.round
        while self.state.round == round and any(type(s) is Turn for s in self.state.steps[-1:]):
            self.play(c.EndTurn())

    def take_favour(self, seat=None):
        self.play(c.TakeFavour(self.state.favours_shown[0]), seat=seat)

    def _arrange(self, clan, wanted):
        fetch = partial(self._fetch, clan=clan)
        clan.hand, clan.discard = sorted(fetch(wanted.hand)), fetch(wanted.discard)
        clan.in_play = fetch(wanted.in_play)
        if wanted.deck is not None:
            top = fetch(wanted.deck)
            clan.trashed, clan.deck = list(clan.deck), Pile(top=top)
        for word in wanted.village.split():
            kind, _, tokens = word.rstrip("?").partition(":")
            self.state.market[kind] -= 1
            clan.village.append(Building(kind, not word.endswith("?"), tokens=int(tokens or 0)))
        clan.hall_level, clan.points = wanted.level, {"Cards": wanted.vp}
        clan.pool, clan.loose = Goods(*wanted.pool), Goods(*wanted.loose)
        clan.missions, clan.completed = fetch(wanted.missions), fetch(wanted.completed)

    def _fetch(self, ids, clan=None):
        """Take these from wherever the set-up put them."""
        state = self.state
        piles = [state.path, state.favours, state.easy_missions, state.hard_missions]
        for id in ids.split():
            if id in state.market:
                state.market[id] -= 1
                continue
            pile = next(each for each in (*piles, clan.deck if clan else ()) if id in each)
            pile.loose.remove(id)
            state.favours_left -= pile is state.favours
        return ids.split()


def _use(card):
    """Play it with the last answer to each choice, or else attack or defend with it."""
    if card.kind == "undead":
        saga = Saga(Clan("walrus_ram"), row=card.id)
        saga.play(c.Fight(1, ("walrus_ram",)))
    elif card.play:
        store = Clan(village="beer_container:1 gold_container:1")
        saga = Saga(Clan(f"{card.id} {WARRIOR}", discard="gold"), store, store)
        saga.play(c.Play(card.id))
        while not isinstance(saga.state.steps[-1], Turn):
            option = saga.table.options(A)[-1]
            saga.play(option.command)
    elif card.attack:
        saga = Saga(Clan(f"{card.id} {WARRIOR}"))
        saga.play(c.Fight("draco", (card.id, WARRIOR)), c.ChooseResource("gold"))
    else:
        saga = Saga(Clan("door_kicker"), Clan(card.id))
        saga.play(attack(B, {0: "door_kicker"}), defend({0: card.id}))
    return saga


def _complete(mission):
    village = "brewery gold_factory " * 3 + "tavern drakkar"
    saga = Saga(Clan(village=village, level=3, missions=mission.id))
    if mission.stat.startswith("turn."):
        with saga.given():
            setattr(saga.a.deeds, mission.stat.removeprefix("turn."), mission.at_least)
    saga.play(c.Claim(mission.id))
    return saga


def _build(building):
    saga = Saga(Clan(pool=(9, 9)))
    saga.play(c.Buy(building.id))
    return saga


def _tie_at_the_end(bonus):
    saga = Saga(seats=2, bonuses=bonus.id)
    with saga.given() as state:
        state.last_round = True
    saga.end_turns()
    return saga


def _a_busy_round():
    """It ends with a spent Path deck, a favour that the gods cannot give, and a card kept."""
    village = "brewery:1 beer_container:3 drakkar"
    saga = Saga(Clan("beer door_kicker gold walrus_ram", village=village, pool=(9, 9), vp=1))
    with saga.given() as state:
        state.path, state.path_discard = Pile(), list(state.path)
    saga.play(c.PlayResources(), c.Upgrade(), c.Exchange("gold"), c.Buy(1))
    saga.play(attack(B, {0: "door_kicker"}), c.Defend())
    with saga.given() as state:
        state.favours.shuffle_in(state.favours_shown[1:])
        state.favours_shown, state.favours_left = state.favours_shown[:1], 0
        saga.b.favours_due = 1
    saga.take_favour()
    saga.end_turns()
    saga.play(c.Keep(("walrus_ram",)))
    return saga


SCENARIOS = (
    *(partial(_use, card) for card in PACK.cards),
    *(partial(_complete, mission) for mission in PACK.missions),
    *(partial(_build, building) for building in PACK.buildings),
    *(partial(_tie_at_the_end, bonus) for bonus in PACK.bonuses),
    _a_busy_round,
)
"""For the conformance suite: what self-play is not sure to reach."""
