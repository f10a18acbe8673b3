"""A Feast for Odin with every home arranged by hand.

Things are written as ids with spaces between, and `wood:2` is two of one.
"""

from collections import Counter
from functools import partial
from itertools import count
from typing import NamedTuple

from domain.chance import chance_key, draw_value
from domain.games import TITLES
from domain.games.odin import commands as c
from domain.games.odin.events.actions import TurnBegan
from domain.games.odin.events.rounds import RoundBegan
from domain.games.odin.puzzle import GAP, Dish, Laid, Layout
from domain.games.odin.state import Crew, Island, OpenStrip, Ship
from domain.piles import Pile
from services.catalogue import shipped_pack
from tests.support import packs
from tests.support.games.odin_puzzle import box
from tests.support.scenario import Scenario

ODIN = TITLES["odin"]
PACK = shipped_pack(ODIN).components
A, B, C, D = range(4)
corrected = partial(packs.corrected, ODIN)
_WEAPONS = PACK.weapon_ids
_AFTER_ACTIONS = ("start_player", "income", "breeding", "feast")


class Home(NamedTuple):
    """How a player stands. They have nothing that is not given here, but for their Vikings."""

    stock: str = ""
    pregnant: str = ""
    """Which of the animals in stock."""
    ships: str = ""
    """`longship:2` is one longship with two ore."""
    emigrated: str = ""
    boards: tuple[str | Layout, ...] | str = ()
    """Numbered from 1: ids, or what `odin_puzzle.laid` gives. A `home` layout replaces board 0."""
    hand: str = ""
    played: str = ""
    """What playing them would have given is left out."""
    crews: str = ""
    """The spaces that their Vikings stand on."""
    artisan_tile: str | None = None
    passed: bool = False


def things(words):
    """`wood:2 ore` is `{"wood": 2, "ore": 1}`."""
    found = Counter()
    for word in words.split():
        item, _, number = word.partition(":")
        found[item] += int(number or 1)
    return dict(found)


def pieces(words):
    return tuple(Counter(things(words)).elements())


def pick(words):
    return c.Pick(pieces(words))


def succeed(pay="", loot=""):
    return c.Succeed(pieces(pay), pieces(loot))


def upgrade(words):
    """`peas>mead peas>mead`."""
    return c.Upgrade(tuple(c.Change(*word.split(">")) for word in words.split()))


def place(*plan, board=0):
    """Each piece is (item, corner, corner), or (item, cell)."""
    return c.Place(tuple(c.Placement(board, item, box(*corners)) for item, *corners in plan))


def serve(words=""):
    """`flax:3 _ silver`: each dish with the cells that it covers, and `_` for a gap."""
    dishes = (word.partition(":") for word in words.split())
    return c.Serve(tuple(Dish(GAP if id == "_" else id, int(n or 1)) for id, _, n in dishes))


def silvered(board, bare=0, marks="12"):
    """A board with a coin on every cell with one of the marks, but for bonuses and `bare` more."""
    rows = enumerate(reversed(PACK.board[board].grid))
    cells = [(x, y) for y, row in rows for x, mark in enumerate(row) if mark in marks]
    bonuses = [cell for bonus in PACK.board[board].bonuses for cell in bonus.cells]
    cells = [cell for cell in cells if cell not in bonuses]
    coins = (Laid("silver", "silver", (cell,)) for cell in cells[: len(cells) - bare])
    return Layout(board, tuple(coins))


def table_with(id):
    """The variant and the most seats of a game that has this space."""
    space = PACK.space[id]
    if space.norwegians_players:
        return {"seats": max(space.norwegians_players)}
    return {"seats": max(space.base_players), "variant": "base"}


class Voyage(Scenario):
    """The action phase of a round, with A first and to move. All three decks are in play.

    `strips` are full unless written like `strip_1:2`, which leaves the last two items. `islands`
    are boards, `iceland:4` with its silver. `draws` lies on top of the occupations, and `weapons`
    on top of the weapons. Other keywords are settings.
    """

    def __init__(
        self,
        *homes,
        seats=3,
        variant="norwegians",
        round=1,
        strips="strip_1 strip_3",
        islands=None,
        draws="",
        weapons="",
        pack=None,
        **settings,
    ):
        settings = {"occupation_decks": "abc"} | settings
        super().__init__(ODIN, seats=seats, variant=variant, pack=pack, settings=settings)
        with self.given() as state:
            self._go_to(round)
            self._lay_out(strips, islands)
            for player in state.players:
                self._clear(player)
            for seat, home in zip(range(seats), (*homes, *[Home()] * seats), strict=False):
                self._arrange(seat, home)
            state.occupations.top = self._fetch(draws.split())
            state.weapons.top = self._fetch(pieces(weapons))

    @property
    def a(self):
        return self.state.players[A]

    @property
    def b(self):
        return self.state.players[B]

    def score(self, seat=A):
        return self.table.scores()[seat]

    def total(self, seat=A):
        return self.table.totals()[seat]

    def view(self, viewer=A):
        return self.table.view(viewer)

    def labels(self, seat=A):
        return [option.label for option in self.table.options(seat)]

    def ships(self, seat=A):
        """As `Home.ships` writes them."""
        ships = self.state.players[seat].ships
        return " ".join(f"{ship.kind}:{ship.ore}" if ship.ore else ship.kind for ship in ships)

    def boards(self, seat=A):
        """All but the home board."""
        return " ".join(layout.board for layout in self.state.players[seat].boards[1:])

    def will_roll(self, *faces, die=8):
        """Skip ahead in the die's own draws, to where it gives these faces."""
        table, source = self.table, f"d{die}"
        key, run = chance_key(table.seed, table.state.nonces), ()
        for index in count(table.state.draws.get(source, 0)):
            run = (*run, draw_value(key, source, index, die) + 1)[-len(faces) :]
            if run == faces:
                break
        with self.given():
            table.state.draws[source] = index + 1 - len(faces)

    def use(self, space, *answers, seat=None, **how):
        """Occupy a space, and answer what it asks."""
        seat = self._mover(seat)
        self.play(c.Occupy(space, **how), *answers, seat=seat)

    def until(self, phase):
        """Pass, confirm and serve nothing until a phase waits, or something else is asked.

        The phases that wait are `actions`, `income`, `feast`, `bonus` and `final_placing`. The
        first two stops come before their payment. `end` is the end of the game.
        """
        while self.winners is None:
            offered = [option.command for option in self.table.options(self.waiting_on[0])]
            idle = [each for each in (c.Pass(), c.Ready(), c.Serve()) if each in offered]
            if not idle:
                return
            before = self.state.round, self.state.phase
            self.play(idle[0])
            if self.state.phase == phase and (self.state.round, phase) != before:
                return

    def imitation(self, space):
        """Put this imitation space in play, in place of those that chance chose."""
        with self.given() as state:
            state.spaces = (*(id for id in state.spaces if not PACK.space[id].imitation), space)

    def _go_to(self, round):
        state, length = self.state, self.game.setup.settings.rounds
        last = ("final_placing", "scoring") if round == length else ("bonus", "mountains", "return")
        RoundBegan(round, _AFTER_ACTIONS + last, rule="").apply(state)
        TurnBegan(A, rule="").apply(state)
        state.first = A
        for player in state.players:
            player.thing = PACK.schedule[length, round].vikings
            if len(state.players) == 1 and round > 1:
                player.resting = player.thing - 1

    def _lay_out(self, strips, islands):
        state, items = self.state, {strip.id: strip.items for strip in PACK.strips}
        pile = {*state.strip_pile, *(strip.id for strip in state.strips)}
        words = [word.partition(":") for word in strips.split()]
        state.strips = [OpenStrip(id, items[id][-int(left or 0) :]) for id, _, left in words]
        state.strip_pile = Pile.of(pile - {strip.id for strip in state.strips})
        if islands is not None:
            words = [word.partition(":") for word in islands.split()]
            state.islands = [Island(_tile_of(id), id, int(n or 0)) for id, _, n in words]

    def _clear(self, player):
        state = self.state
        state.weapons.shuffle_in(w for w in Counter(player.stock).elements() if w in _WEAPONS)
        state.starting_cards.shuffle_in(player.hand)
        player.stock, player.hand = {}, []

    def _arrange(self, seat, home):
        state, player = self.state, self.state.players[seat]
        player.stock, player.pregnant = things(home.stock), things(home.pregnant)
        self._fetch(pieces(home.stock))
        ships = (word.partition(":") for word in home.ships.split())
        player.ships = [Ship(kind, int(ore or 0)) for kind, _, ore in ships]
        player.emigrated = home.emigrated.split()
        player.hand = sorted(self._fetch(home.hand.split()))
        player.played = tuple(self._fetch(home.played.split()))
        player.artisan_tile, player.passed = home.artisan_tile, home.passed
        for each in home.boards.split() if isinstance(home.boards, str) else home.boards:
            self._own(player, Layout(each) if isinstance(each, str) else each)
        for id in home.crews.split():
            column = PACK.space[id].column
            state.occupied[id] = Crew(seat, 1 if column == 5 else column, state.round)
            player.thing -= state.occupied[id].vikings
            player.columns.append(column)

    def _own(self, player, layout):
        state, board = self.state, layout.board
        self._fetch([piece.item for piece in layout.pieces])
        if board == "home":
            player.boards[0] = layout
            return
        player.boards.append(layout)
        if board in state.buildings:
            state.buildings[board] -= 1
        state.islands = [each for each in state.islands if each.tile != _tile_of(board)]

    def _fetch(self, ids):
        """Take those that are limited from wherever the set-up put them."""
        state = self.state
        for id in ids:
            if id in _WEAPONS:
                state.weapons.loose.remove(id)
            elif id in PACK.special_tile:
                state.special_tiles.remove(id)
            elif id in PACK.occupation:
                starting = PACK.occupation[id].starting
                (state.starting_cards if starting else state.occupations).loose.remove(id)
        return list(ids)


def _tile_of(board):
    return next((t.id for t in PACK.exploration_tiles if board in (t.front, t.back)), None)


def _use(space):
    """With plenty of everything, and the first answer to each question."""
    stock = "wood:8 stone:2 ore silver:9 beans grain flax hide linen sheep cattle"
    ships = "whaling_boat knarr longship" + " longship" * (space.id == "plunder")
    terms = table_with(space.id)
    stock += "" if "variant" in terms else " horse pig"
    copied = next(each.id for each in PACK.spaces if each.column == space.column)
    rival = Home(crews=copied if space.imitation else "")
    home = Home(stock, ships=ships, hand="tanner")
    voyage = Voyage(home, rival, islands="shetland iceland baffin_island", **terms)
    if space.imitation:
        voyage.imitation(space.id)
    voyage.use(space.id, imitate=copied if space.imitation else None)
    while voyage.a.agendas:
        option = voyage.table.options(A)[0]
        while option.draft:
            option = voyage.table.narrow(A, option.command)[0]
        voyage.play(option.command)
    return voyage


def _a_busy_last_round():
    """The weapons run out, ships are bought and armed, and a shed is filled at scoring."""
    home = Home("silver:9 ore wood bow sheep:2 pig:2 oil", boards="shed", hand="tanner")
    voyage = Voyage(home, seats=2, round=7)
    with voyage.given() as state:
        state.weapons, state.weapon_discards = Pile(), list(state.weapons)
    voyage.play(c.BuyShip("longship"), c.Arm(0), place(("oil", (0, 0), (1, 0))))
    voyage.use("mountain_3_weapons_2", c.Decline())
    voyage.play(c.Pass())
    voyage.will_roll(8, 7)
    voyage.use("lay_snare", c.Reroll(), c.Fail())
    voyage.will_roll(8)
    voyage.use("raid", succeed(loot="helmet"))
    voyage.use("market_products_5", c.DiscardCard("tanner"), second_viking=True)
    voyage.until("end")
    return voyage


def _a_space_that_lapses():
    """The card that is played first spends what the space would have cost."""
    voyage = Voyage(Home("silver:3 grain", hand="cowherd"))
    voyage.use("buy_two_animals", c.UseCard("cowherd"), card_first=True, card="cowherd")
    return voyage


SCENARIOS = (
    *(partial(_use, space) for space in PACK.spaces),
    _a_busy_last_round,
    _a_space_that_lapses,
)
"""For the conformance suite: what self-play is not sure to reach."""
