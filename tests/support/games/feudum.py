"""Feudum with everything arranged by hand. Lists are words, and `wood*3` is three of them."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from domain.games import TITLES
from domain.games.feudum import commands as c
from domain.games.feudum.events.guilds import RanksChanged
from domain.games.feudum.events.rounds import RoundBegan, TurnBegan
from domain.games.feudum.events.setup import BoardLaid, GuildsStocked, PlayersEquipped
from domain.games.feudum.standing import reseat
from domain.games.feudum.state import Beast, Pawn, State, cubes, shift
from domain.games.feudum.vocabulary import GOODS, GUILDS
from domain.secrecy import Secret
from services.catalogue import shipped_pack
from tests.support.scenario import Scenario

FEUDUM = TITLES["feudum"]
PACK = shipped_pack(FEUDUM).components
A, B, C, D, E = range(5)
HERE = "forest_2"
"""Where a pawn stands unless it is told. Roads lead to forest_1, forest_3 and badlands_1."""


def words(text):
    parts = (word.partition("*") for word in text.split())
    return tuple(word for word, _, times in parts for _ in range(int(times or 1)))


def stock(text):
    return {good: words(text).count(good) for good in GOODS}


def counts(goods):
    """Of saltpeter, sulfur, iron, wood and food."""
    return tuple(goods[good] for good in GOODS)


def guild(name, goods="", inventions="", spaces="", **items):
    """`guild("farmer push", "wood*2")`."""
    lists = {"goods": words(goods), "inventions": words(inventions), "spaces": words(spaces)}
    return c.Guild(*name.split(), **lists, **items)


def walk(*places, piece=0, **rest):
    """A Move of one piece. `sea_1:ship` names the route, and `sea_1:ship+` launches the vessel."""
    return c.Move(tuple(stride(place, piece) for place in places), **rest)


def stride(place, piece=0):
    to, _, mode = place.rstrip("+").partition(":")
    return c.Stride(piece, to, mode or "road", place.endswith("+"))


class Exile(NamedTuple):
    """How a player stands. They hold a card unless told otherwise, so that the round goes on."""

    hand: str = "tax"
    pawns: str = ""
    """`monk`, `monk@sea_1`, `monk@sea_1:ship`, and `monk!` for one that is drunk."""
    rules: str = ""
    """`sea_1:farm`, `sea_1:monk` for a feudum, and `sea_1:farm+` with a subject."""
    serf: str = ""
    monsters: str = ""
    goods: str = ""
    barrel: int = 0
    shillings: int = 0
    markers: int = 5
    """In the supply, once the ranks are taken."""
    seals: int = 0
    beads: tuple[int, ...] = ()
    tiles: str = ""
    vessels: str = ""
    writs: str = ""
    played: str = ""
    pouch: str | None = None
    reeves: str = ""
    military: int = 0
    voyage: int = 0


class Lying(NamedTuple):
    """What lies at a location."""

    goods: str = ""
    landscape: str | None = None
    produce: int = 0
    vessels: str = ""


class Stocks(NamedTuple):
    """What the guilds hold: as at set-up, but with an empty barn and one vessel for sale."""

    barn: str = ""
    market: tuple[int, ...] = (3, 3, 4, 4, 4)
    workshop: tuple[int, ...] = (3, 1, 3, 3, 1)
    for_sale: str = "ship"
    rows: tuple[int, ...] = (2, 2, 2, 2)
    scrolls: str = "r1c1:2 r1c3:2 r2c2:3 r3c1:4"
    """Each space with the bead on the back of its seal."""
    rosary: tuple[int, ...] = (2, 2, 3, 3)
    chickens: tuple[int, ...] = (2,)
    purse: int = 0
    coffer: int = 0


class Kingdom(Scenario):
    """Round 1 for four, with A first and to play, and bare outposts wherever nobody rules.

    Ranks follow the stars. Of equals the earlier seat is higher, unless `ranks` says otherwise.
    Any field of `Stocks` may be given too.
    """

    def __init__(self, *exiles, lying=None, ranks=None, epoch=1, stacks=None, **options):
        stocks = Stocks(**{name: options.pop(name) for name in Stocks._fields if name in options})
        super().__init__(FEUDUM, **{"seats": 4} | options)
        seats, (board,) = self.game.setup.seats, self.events(BoardLaid)
        exiles = (*exiles, *[Exile()] * seats)[:seats]
        self.game.state = State()
        with self.given() as state:
            replace(board, sites=dict.fromkeys(board.sites, "outpost")).apply(state)
            PlayersEquipped(seats, 3, len(GUILDS), 0, 3, 0, rule="").apply(state)
            RoundBegan(1, A, rule="").apply(state)
            TurnBegan(A, rule="").apply(state)
            state.epoch = epoch
            state.stacks = dict(zip(state.stacks, stacks or (epoch,) * 6, strict=True))
            self._stock(stocks)
            for id, things in (lying or {}).items():
                self._lay(state.sites[id], things)
            for seat, exile in enumerate(exiles):
                self._place(seat, exile)
                self._supply(state.players[seat], exile)
            for id, members in (ranks or {}).items():
                RanksChanged(id, members, rule="").apply(state)
            reseat(self.game, A)
            for seat, (player, exile) in enumerate(zip(state.players, exiles, strict=True)):
                state.spare_markers[seat] += player.markers - exile.markers
                player.markers, player.reeves = exile.markers, exile.reeves.split()
                player.discs -= len(player.reeves) + player.military + bool(player.voyage)

    @property
    def a(self):
        return self.state.players[A]

    @property
    def b(self):
        return self.state.players[B]

    def each(self, field):
        """By seat."""
        return [getattr(player, field) for player in self.state.players]

    def markers_at(self, location=HERE):
        """The ruler, the serf, and whether there is a subject."""
        site = self.state.sites[location]
        return site.ruler, site.serf, site.subject

    def asked(self, seat=A):
        """The rule of the seat's question."""
        question = self.table.question(seat)
        return question and question.rule

    def turn_of(self, seat):
        """Skip the turns of the others."""
        with self.given() as state:
            TurnBegan(seat, rule="").apply(state)

    def forfeit_all(self):
        """Until the cards are played, or something else is asked."""
        while self.state.active is not None and self.asked(self.state.active) == "FEU-3.5":
            self.play(c.Forfeit(self.state.players[self.state.active].hand[0]))

    def _stock(self, stocks):
        market, workshop = (
            cubes(dict(zip(GOODS, each, strict=True))) for each in (stocks.market, stocks.workshop)
        )
        seals = {word[:4]: int(word[5:]) for word in stocks.scrolls.split()}
        GuildsStocked(
            market,
            workshop,
            words(stocks.for_sale),
            stocks.rows,
            Secret(seals),
            stocks.rosary,
            stocks.chickens,
            words(stocks.barn),
            rule="",
        ).apply(self.state)
        self.state.charities = {"farmers_purse": stocks.purse, "church_coffer": stocks.coffer}

    def _lay(self, site, things):
        state = self.state
        shift(words(things.goods), state.bag, site.goods)
        site.vessels = _taken(state.spare_vessels, words(things.vessels))
        if things.landscape:
            (site.landscape,), site.produce = self._tiles(things.landscape), things.produce
            resource = PACK.landscape[site.landscape].resource
            if resource == "target":
                state.spare_targets -= site.produce
            elif resource in GOODS:
                state.bag[resource] -= site.produce

    def _place(self, seat, exile):
        state = self.state
        for number, word in enumerate(words(exile.pawns)):
            who, _, vessel = word.rstrip("!").partition(":")
            character, _, location = who.partition("@")
            pawn = Pawn(character, location or HERE, vessel or None, word.endswith("!"))
            state.players[seat].pawns[number] = pawn
            state.bag["sulfur"] -= pawn.drunk
            _taken(state.spare_vessels, vessel.split())
        for word in exile.rules.split():
            id, _, kind = word.rstrip("+").partition(":")
            site = state.sites[id]
            site.kind, site.guild = (
                ("feudum", kind) if kind in GUILDS else (kind or "outpost", None)
            )
            site.ruler, site.subject = seat, word.endswith("+")
        for id in exile.serf.split():
            state.sites[id].serf = seat
        for word in exile.monsters.split():
            monster, _, location = word.partition("@")
            state.beasts[monster] = Beast(seat, location or HERE)
        placed = f"{exile.rules} {exile.serf} {exile.monsters}"
        state.spare_markers[seat] -= len(placed.split()) + placed.count("+")

    def _supply(self, player, exile):
        state = self.state
        player.hand, player.played = sorted(exile.hand.split()), exile.played.split()
        shift(words(exile.goods), state.bag, player.goods)
        state.bag["sulfur"] -= exile.barrel
        player.barrel, player.shillings, player.pouch = exile.barrel, exile.shillings, exile.pouch
        player.military, player.voyage = exile.military, exile.voyage
        player.beads = _taken(state.pile, exile.beads)
        player.seals = _taken(state.pile, state.pile[: exile.seals])
        player.tiles = self._tiles(exile.tiles)
        player.vessels = _taken(state.spare_vessels, words(exile.vessels))
        player.writs = _taken(state.writs.loose, words(exile.writs))

    def _tiles(self, text):
        for tile in words(text):
            next(each for each in self.state.unseen_tiles.values() if tile in each).remove(tile)
        return sorted(words(text))


def _taken(source, items):
    for item in items:
        source.remove(item)
    return sorted(items)


def at_dawn(epoch, *exiles, **options):
    """The last card before this dawn has been played. Nobody is fed who has no food."""
    exiles = [each._replace(hand="") for each in (*exiles, *[Exile()] * 5)]
    exiles[A] = exiles[A]._replace(hand="tax")
    kingdom = Kingdom(*exiles, epoch=epoch - 1, stacks=(epoch,) * 6, **options)
    kingdom.forfeit_all()
    return kingdom


def ended(*exiles, **options):
    """The game is over, and nobody took a last free action."""
    kingdom = at_dawn(5, *exiles, **options)
    while kingdom.waiting_on:
        kingdom.play(c.Pass())
    return kingdom


WAYS = {
    "farmer trade": {"location": "sea_1"},
    "farmer pull": {},
    "farmer push": {"goods": "saltpeter sulfur"},
    "merchant trade": {"goods": "wood"},
    "merchant pull": {"goods": "saltpeter sulfur"},
    "merchant push": {"goods": "sulfur*2 food*2"},
    "alchemist trade": {"vessel": "ship"},
    "alchemist pull": {"goods": "food*2"},
    "alchemist push": {"inventions": "ship krud"},
    "knight trade": {"monster": "behemoth", "location": HERE},
    "knight pull": {"inventions": "krud"},
    "knight push": {"rows": (B,), "spaces": "r1c2"},
    "noble trade": {"spaces": "r1c1"},
    "noble pull": {"rows": (B, C), "spaces": "r1c2 r2c1"},
    "noble push": {"spaces": "r1c1 r3c1"},
    "monk trade": {},
    "monk pull": {"spaces": "r1c1"},
    "monk push": {},
}
"""A legal way to do each function in the position that `entitled` gives."""


def entitled(name, **options):
    """A may do this function. B is the master if it is a pull, and else the journeyman."""
    id, kind = name.split()
    a = Exile("guild", id, rules="sea_1:farm", shillings=9)
    b = Exile(pawns=f"{id}*3" if kind == "pull" else id)
    stocks = {"barn": "saltpeter sulfur", "rows": (3, 2, 2, 2), "purse": 3, "coffer": 3}
    return Kingdom(a, b, lying={"sea_1": Lying("iron*3")}, **stocks | options)


def _played(commands, *exiles, **options):
    kingdom = Kingdom(*exiles, **options)
    kingdom.play(*commands)
    return kingdom


def _do(name):
    kingdom = entitled(name)
    kingdom.play(guild(name, **WAYS[name]))
    return kingdom


def _play_mandate(mandate):
    reward = mandate.options[-1]
    a = Exile("conquer tax", f"{reward.guild or 'monk'}*3", goods="sulfur iron wood food")
    exiles = (a._replace(writs=mandate.id), Exile("", "monk*2"), Exile())
    if mandate.weapon:
        strike = c.Strike(weapons=(c.Weapon(mandate.id, reward.id),))
        return _played([c.Attack(HERE, B, 0), strike, c.Accept()], *exiles)
    vessel = "ship" if reward.gain == "vessel" and not reward.vessel else None
    return _played([c.PlayMandate(mandate.id, reward.id, vessel)], *exiles)


def _seal(charter):
    a = Exile("tax", rules=" ".join(charter.locations[:1]), barrel=2, seals=1, writs=charter.id)
    kingdom = at_dawn(5, a)
    with kingdom.given():
        kingdom.a.monsters_defeated = 1
    kingdom.play(c.Pass())
    return kingdom


def _inspect():
    kingdom = _played([c.Harvest(HERE, True, True)], Exile("harvest", "farmer", **_FARMER))
    kingdom.play(c.TakeFavours(kingdom.state.steps[-1].goods[:2]))
    return kingdom


def _dig():
    kingdom = _played([c.Explore()], Exile("explore", rules=HERE, goods="iron"))
    kingdom.play(c.KeepWrit(kingdom.a.drawn[0]), c.Accept())
    return kingdom


_FARMER = {"rules": f"{HERE}:farm", "beads": (2,)}
_NOBLE = Exile("conquer tax", "noble")
_SERF = Exile("defend tax", serf=HERE, goods="food")
_RULER = Exile(rules=HERE)
_PLAYS = (
    ([c.Migrate("monk", "desert_3")], Exile("migrate", "alchemist", goods="food")),
    ([c.Withdraw(0)], Exile("migrate", "monk")),
    ([c.Move(godspeed=stride("forest_1"))], Exile("move", "monk")),
    ([walk("forest_1", piece="behemoth")], Exile("move", monsters="behemoth")),
    (
        [walk("forest_1"), walk(HERE, repeat=True), c.Accept()],
        Exile("move repeat", "monk", pouch="sulfur"),
    ),
    ([c.Influence((HERE,), HERE)], Exile("influence", "merchant", shillings=1), _RULER),
    ([c.Improve(HERE, "monk")], Exile("improve", rules=f"{HERE}:town", seals=1)),
    (
        [c.Tend(HERE, "orchard"), c.Collect((HERE,))],
        Exile("improve", serf=HERE, goods="wood", tiles="orchard"),
        _RULER,
    ),
    (
        [c.Tax(True, repeat=True)],
        Exile("repeat", "knight", f"{HERE}:town", goods="saltpeter", played="tax"),
    ),
    ([c.Starve(HERE, "serf"), c.Pass()], _NOBLE, _SERF, _RULER),
    ([c.Starve(HERE, "serf"), c.Defend(), c.TakeSeal(HERE, "serf")], _NOBLE, _SERF, _RULER),
    (
        [c.Attack(HERE, B, "feudum")],
        _NOBLE._replace(pawns="noble*3"),
        Exile("", rules=f"{HERE}:monk"),
    ),
    (
        [c.Attack(HERE, B, "behemoth")],
        _NOBLE._replace(pawns="noble*2"),
        Exile("", monsters="behemoth"),
    ),
    ([guild("monk push", feast=True)], Exile("guild", "noble", barrel=1), Exile(pawns="monk")),
    (
        [guild("monk push", reeve=True), c.Withdraw(0)],
        Exile("guild migrate", "monk", pouch="sulfur"),
    ),
    (
        [c.ExchangeTile("orchard", "iron"), c.PlayMandate("east_guilds", "noble")],
        Exile(pawns="noble*3", tiles="orchard", writs="east_guilds"),
    ),
    (
        [c.DiscardWrit("bow"), c.PlayMandate("west_guilds", "farmer")],
        Exile(pawns="farmer*3", writs="bow west_guilds"),
    ),
)

ROUTINE_QUESTIONS = (
    partial(
        _played,
        [c.Tend(HERE, "orchard")],
        Exile("improve", serf=HERE, goods="wood", tiles="orchard"),
        _RULER,
    ),
)

SCENARIOS = (
    *(partial(_do, name) for name in WAYS),
    *(partial(_play_mandate, mandate) for mandate in PACK.mandates),
    *(partial(_seal, charter) for charter in PACK.charters),
    *(partial(_played, *play) for play in _PLAYS),
    _inspect,
    _dig,
)
"""For the conformance suite: what self-play is not sure to reach."""
