"""What the conformance suite and the benchmarks need to know about this game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from domain.chance import Chance
from domain.games.feudum.components import FeudumPack
from domain.games.feudum.events import combat, guilds, rounds, supplies, writs
from domain.games.feudum.setup import writs_in_play
from domain.games.feudum.standing import claims, feudums_left, holder, rightful
from domain.games.feudum.state import Player, Realm, Selection, Site, Wild
from domain.games.feudum.steps import Choosing, Inspecting, Turn
from domain.games.feudum.vocabulary import CARDS, GOODS, GUILDS, Pouch
from domain.messages import Event
from domain.secrecy import Viewer, may_see


def broken_invariants(game: Realm) -> Iterator[str]:
    yield from _unconserved(game)
    yield from _overfull(game)
    yield from _misranked(game)
    for id, site in game.state.sites.items():
        yield from (f"{id}: {fault}" for fault in _broken_site(site))
    for seat, player in enumerate(game.state.players):
        yield from (f"seat {seat}: {fault}" for fault in _broken_player(game, player))


def _unconserved(game: Realm) -> Iterator[str]:
    pack, state, players, sites = game.pack, game.state, game.state.players, game.state.sites
    pawns = [pawn for player in players for pawn in player.pawns if pawn]
    stocks = [state.bag, state.barn, state.market, state.workshop]
    stocks += [each.goods for each in players] + [site.goods for site in sites.values()]
    found = Counter[str]({good: sum(stock[good] for stock in stocks) for good in GOODS})
    found["sulfur"] += sum(n.barrel + n.new_sulfur for n in players) + sum(n.drunk for n in pawns)
    found.update(good for n in state.steps if isinstance(n, Inspecting) for good in n.goods)
    for site in sites.values():
        if site.landscape:
            found[pack.landscape[site.landscape].resource] += site.produce
    yield from (f"{n.id} is not conserved" for n in pack.goods if found[n.id] != n.count)
    if min(min(stock.values()) for stock in stocks) < 0:
        yield "a stock of goods is negative"
    if found["target"] + state.spare_targets != pack.numbers.targets:
        yield "targets are not conserved"

    placed = Counter(
        n for site in sites.values() for n in (site.ruler, site.serf, site.owner("subject"))
    )
    placed.update(seat for members in state.ranks.values() for seat in members)
    placed.update(beast.owner for beast in state.beasts.values())
    placed.update({seat: player.markers for seat, player in enumerate(players)})
    for colour, (row, spare) in enumerate(zip(state.rows, state.spare_markers, strict=True)):
        if placed[colour] + row + spare != pack.numbers.markers or min(row, spare) < 0:
            yield f"the markers of colour {colour} are not conserved"

    discs = [*_hidden_discs(game), *state.rosary, *state.chickens]
    discs += [bead for player in players for bead in player.beads]
    if Counter(discs) != {each.value: each.count for each in pack.beads}:
        yield "seals and beads are not conserved"

    vessels = [*state.spare_vessels, *state.for_sale, *(n.vessel for n in pawns if n.vessel)]
    vessels += [vessel for player in players for vessel in player.vessels]
    vessels += [vessel for site in sites.values() for vessel in site.vessels]
    if Counter(vessels) != {each.id: each.count for each in pack.vessels}:
        yield "vessels are not conserved"

    held = [writ for player in players for writ in (*player.writs, *player.drawn)]
    if sorted([*state.writs, *held]) != sorted(writs_in_play(game)):
        yield "writs are not conserved"

    tiles = Counter(tile for unseen in state.unseen_tiles.values() for tile in unseen)
    tiles.update(tile for player in players for tile in player.tiles)
    tiles.update(site.landscape for site in sites.values() if site.landscape)
    if tiles - Counter(tile for each in pack.tiles for tile in each.landscapes):
        yield "there are too many tiles"


def _overfull(game: Realm) -> Iterator[str]:
    pack, state, numbers = game.pack, game.state, game.pack.numbers
    limits = {
        "the barn": sum(state.barn.values()) <= numbers.barn,
        "a shelf": all(state.market[each.id] <= len(each.prices) for each in pack.goods),
        "a pile of the workshop": max(state.workshop.values()) <= numbers.workshop_pile,
        "a knight row": max(state.rows) <= sum(numbers.row_sections),
        "the rosary": len(state.rosary) <= numbers.rosary,
        "the chickens": len(state.chickens) <= numbers.chickens,
        "a guild's feudums": all(feudums_left(game, guild) >= 0 for guild in GUILDS),
        "a stack's epoch": max(state.stacks.values()) <= state.epoch + 1,
        "a charity": min(state.charities.values()) >= 0,
    }
    return (f"{what} is out of bounds" for what, kept in limits.items() if not kept)


def _misranked(game: Realm) -> Iterator[str]:
    state, seats = game.state, list(range(len(game.state.players)))
    for seat in seats:
        for guild in state.players[seat].reeves:
            if seat not in (holder(game, guild, "push"), holder(game, guild, "pull")):
                yield f"seat {seat} has a reeve in the {guild} guild without the rank for it"
    if not state.steps or isinstance(state.steps[-1], Turn | Choosing):
        held = [claims(game, seat) for seat in seats]
        for guild in GUILDS:
            if state.ranks[guild] != rightful(game, guild, held, seats):
                yield f"the ranks of the {guild} guild do not follow the stars"


def _broken_site(site: Site) -> Iterator[str]:
    if site.ruler is None and (site.serf is not None or site.subject or site.kind == "feudum"):
        yield "it needs a ruler"
    if site.ruler is not None and site.ruler == site.serf:
        yield "its ruler is its serf"
    if (site.kind == "feudum") != (site.guild is not None):
        yield "exactly a feudum belongs to a guild"
    if any(site.owner(marker) is None for marker in site.immunity):
        yield "a seal lies under no marker"
    if site.produce < 0 or (site.produce and not site.landscape):
        yield "its produce is wrong"


def _broken_player(game: Realm, player: Player) -> Iterator[str]:
    numbers = game.pack.numbers
    if player.discs + len(player.reeves) + player.military + bool(player.voyage) != numbers.discs:
        yield "its discs are not conserved"
    if min(player.discs, player.markers, player.shillings, player.barrel, player.new_sulfur) < 0:
        yield "a count is negative"
    if player.barrel > numbers.barrel or len(player.reeves) > numbers.reeves:
        yield "it has too much wine or too many reeves"
    if len(player.writs) > numbers.writ_limit + 1:
        yield "it holds too many writs"
    if len({*player.hand, *player.played}) < len(player.hand) + len(player.played):
        yield "it has a card twice"
    if any(vp < 0 for category, vp in player.points.items() if category != "Disloyalty"):
        yield "it has lost points other than for disloyalty"


def _hidden_discs(game: Realm) -> list[int]:
    state = game.state
    return [
        *state.pile,
        *state.scrolls.values(),
        *(disc for player in state.players for disc in player.seals),
        *(disc for site in state.sites.values() for disc in site.immunity.values()),
    ]


def scramble(game: Realm, viewer: Viewer, chance: Chance) -> None:
    """Change others' cards and pouches, the writs out of sight, and the back of every seal.

    The bag and the stacks of tiles have no order to change: the state holds only their counts.
    """
    others = [each for seat, each in enumerate(game.state.players) if not may_see(viewer, seat)]
    for player in others:
        unplayed = [card for card in CARDS if card not in player.played]
        player.hand = sorted(chance.sample("scramble", unplayed, len(player.hand)))
        if player.selection:
            player.selection = _any_selection(game, player, chance)
    _scramble_writs(game, others, chance)
    _scramble_seals(game, chance)


def _any_selection(game: Realm, player: Player, chance: Chance) -> Selection:
    goods: tuple[Pouch, ...] = ("saltpeter", "sulfur")
    ways = [Selection(()), *(Selection((), good) for good in goods if player.goods[good])]
    ways += [Selection((), good, (Wild(tile, good),)) for good in goods for tile in player.tiles]
    way = chance.pick("scramble", ways)
    cards = chance.sample("scramble", CARDS, game.pack.numbers.hand + (way.pouch == "saltpeter"))
    return Selection(tuple(sorted(cards)), way.pouch, way.tiles)


def _scramble_writs(game: Realm, others: list[Player], chance: Chance) -> None:
    deck = game.state.writs
    places = [deck.loose, deck.bottom, *(n for each in others for n in (each.writs, each.drawn))]
    hidden = [writ for place in places for writ in place]
    shuffled = iter(chance.sample("scramble", hidden, len(hidden)))
    for place in places:
        place[:] = sorted(next(shuffled) for _ in place)


def _scramble_seals(game: Realm, chance: Chance) -> None:
    state, hidden = game.state, _hidden_discs(game)
    shuffled = iter(chance.sample("scramble", hidden, len(hidden)))
    state.pile = sorted(next(shuffled) for _ in state.pile)
    state.scrolls = {space: next(shuffled) for space in state.scrolls}
    for player in state.players:
        player.seals = [next(shuffled) for _ in player.seals]
    for site in state.sites.values():
        site.immunity = {marker: next(shuffled) for marker in site.immunity}


def card_ids(pack: FeudumPack) -> list[str]:
    parts = (pack.cards, pack.abilities, pack.functions, pack.mandates, pack.charters)
    return [each.id for part in parts for each in part]


def cards_used(event: Event) -> Iterable[str]:
    match event:
        case rounds.CardPlayed() if event.action:
            return (event.card,)
        case combat.DefendShown():
            return ("defend",)
        case supplies.AbilityUsed():
            return (event.ability,)
        case guilds.GuildVisited():
            return (event.function,)
        case writs.MandatePlayed():
            return (event.writ,)
        case supplies.PointsScored(category="Charters") if event.cause:
            return (event.cause,)
    return ()
