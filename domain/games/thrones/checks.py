"""What the conformance suite and the benchmarks need to know about this game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from domain.chance import Chance
from domain.games.thrones import board
from domain.games.thrones.components import ThronesPack
from domain.games.thrones.events import combat, objectives, westeros
from domain.games.thrones.planning import Tray
from domain.games.thrones.state import Placement, Realm, Sealed
from domain.games.thrones.steps import Reconciling
from domain.games.thrones.viewing import knows, wildlings_known
from domain.messages import Event
from domain.packs import copies
from domain.secrecy import Viewer


def broken_invariants(game: Realm) -> Iterator[str]:
    pack, state, layout = game.pack, game.state, board.layout_of(game)
    for house in state.houses:
        yield from (f"{house}: {fault}" for fault in _broken_house(game, house))
    for area in state.forces:
        yield from (f"{area}: {fault}" for fault in _broken_area(game, area))
    if any(pack.area[id].type != "land" or id in state.neutrals for id in state.tokens):
        yield "a power token lies where none may"
    for area, laid in state.orders.items():
        embattled = state.combat and state.combat.area == area
        if not (embattled or state.force(laid.house, area).size):
            yield f"{area}: an order lies without its units"
    if any(n > pack.order[x.order].count for x, n in Counter(state.orders.values()).items()):
        yield "an order token is on the board twice"
    if state.phase == "westeros" and (state.orders or any(f.routed for f in state.forces.values())):
        yield "orders or routs outlast the round"
    if any(sorted(track) != sorted(state.houses) for track in state.tracks.values()):
        yield "a track does not hold each house once"
    decks = {deck.id: sorted(copies(deck.cards.items())) for deck in pack.westeros_decks}
    found = [sorted([*deck.pile, *deck.discards]) for deck in state.westeros]
    if found != [decks[id] for id in layout.westeros_decks]:
        yield "Westeros cards are not conserved"
    if sorted(state.wildling_deck) != sorted(pack.wildling_card):
        yield "wildling cards are not conserved"
    held = [card for house in state.houses.values() for card in house.objectives + house.scored]
    dealt = [c.id for c in pack.objectives if layout.victory == "objectives" and not c.special_for]
    if sorted([*held, *state.objective_deck, *state.objective_pool]) != sorted(dealt):
        yield "objectives are not conserved"
    if not 0 <= state.wildlings <= pack.constants.wildlings_attack_at.value:
        yield "the wildlings are off their track"
    if state.round > pack.constants.rounds.value or bool(state.steps) == bool(state.winner):
        yield "the game is neither running nor won"


def _broken_house(game: Realm, id: str) -> Iterator[str]:
    pack, house = game.pack, game.state.houses[id]
    if min(board.reserve(game, id).values()) < 0:
        yield "it has more units than it owns"
    if house.power < 0 or board.pool(game, id) < 0:
        yield "its power tokens are not conserved"
    fed = board.fits(board.sizes_of(game, id).values(), board.limits_of(game, id))
    if not fed and Reconciling(id) not in game.state.steps:
        yield "it is over its supply"
    cards = sorted(card.id for card in pack.house_cards if card.house == id)
    if not house.hand or sorted(house.hand + house.discards) != cards:
        yield "its house cards are not conserved, or its hand is empty"
    if not 0 <= house.victory_points <= pack.constants.points_to_win.value:
        yield "it is off the victory track"


def _broken_area(game: Realm, id: str) -> Iterator[str]:
    state, area, force = game.state, game.pack.area[id], game.state.forces[id]
    units, garrison = force.units + force.routed, state.garrisons.get(id)
    if not units or any((unit == "ship") == (area.type == "land") for unit in units):
        yield "its force is empty, or out of its element"
    if id in state.neutrals or id in board.layout_of(game).impassable:
        yield "units stand in a closed area"
    if state.tokens.get(id, force.house) != force.house or (
        garrison and garrison.house != force.house
    ):
        yield "units stand with another house's token or garrison"
    if area.land and len(units) > game.pack.constants.port_capacity.value:
        yield "the port is overfull"
    if area.land and not state.combat and board.controller(game, id) != force.house:
        yield "ships lie in another house's port"


def scramble(game: Realm, viewer: Viewer, chance: Chance) -> None:
    """Change other houses' objectives, sealed choices and tides, and the unseen wildling cards."""
    state = game.state
    for id, house in state.houses.items():
        if knows(game, viewer, id):
            continue
        house.objectives = sorted(state.objective_deck.redeal(house.objectives, chance))
        if house.sealed is not None:
            house.sealed = _other_choice(game, id, house.sealed, chance)
        if (fight := state.combat) and not fight.tides_shown:
            for side in fight.sides:
                if side.house == id and side.tide:
                    side.tide = chance.pick("scramble", game.pack.tide_cards).id
    deck, known = state.wildling_deck, wildlings_known(game, viewer)
    unseen = [card for card in deck if card not in known]
    swap = dict(zip(unseen, chance.sample("scramble", unseen, len(unseen)), strict=True))
    for cards in (deck.top, deck.loose, deck.bottom, *(h.glimpsed for h in state.houses.values())):
        cards[:] = [swap.get(card, card) for card in cards]
    deck.loose.sort()


def _other_choice(game: Realm, id: str, sealed: Sealed, chance: Chance) -> Sealed:
    house = game.state.houses[id]
    if sealed.card:
        return Sealed(card=chance.pick("scramble", house.hand))
    if count := len(sealed.objectives):
        return Sealed(objectives=tuple(chance.sample("scramble", house.objectives, count)))
    if not sealed.orders:
        return Sealed(bid=chance.below("scramble", house.power + 1))
    tray, orders = Tray(game, id), []
    for placement in sealed.orders:
        tray.take(order := chance.pick("scramble", tray.free()))
        orders.append(Placement(placement.area, order))
    return Sealed(orders=tuple(orders))


def card_ids(pack: ThronesPack) -> list[str]:
    cards = (
        pack.house_card,
        pack.westeros_card,
        pack.wildling_card,
        pack.tide_card,
        pack.objective,
    )
    return [id for part in cards for id in part]


def cards_used(event: Event) -> Iterable[str]:
    match event:
        case combat.CardsRevealed() | combat.TidesShown():
            return event.cards.values()
        case (
            westeros.WesterosCardRead()
            | westeros.WildlingCardShown()
            | objectives.ObjectiveScored()
            | objectives.SpecialObjectiveScored()
        ):
            return (event.card,)
        case westeros.WesterosDeckShuffled() if event.cause:
            return (event.cause,)
    return ()
