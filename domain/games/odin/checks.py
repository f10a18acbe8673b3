"""What the conformance suite and the benchmarks need to know about this game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from domain.chance import Chance
from domain.games.odin import puzzle
from domain.games.odin.components import WOOD, OdinPack
from domain.games.odin.events import actions, cards
from domain.games.odin.holdings import (
    free_berths,
    in_play,
    open_cells,
    owned,
    settings_of,
    this_round,
)
from domain.games.odin.puzzle import Layout
from domain.games.odin.scoring import special_tiles
from domain.games.odin.setting_up import occupations_in_play
from domain.games.odin.state import Player, Voyage
from domain.messages import Event
from domain.refusals import Refused
from domain.secrecy import Seat, Viewer, may_see


def broken_invariants(game: Voyage) -> Iterator[str]:
    yield from _lost_things(game)
    state, strips = game.state, {strip.id: strip.items for strip in game.pack.strips}
    if any(not s.items or strips[s.id][-len(s.items) :] != s.items for s in state.strips):
        yield "an open strip is not the end of its items"
    if any(island.silver % 2 for island in state.islands):
        yield "an exploration tile holds an odd amount of silver"
    for id, crew in state.occupied.items():
        column = game.pack.space[id].column
        if id not in state.spaces or not 0 < crew.vikings <= (2 if column == 5 else column):
            yield f"{id} holds a wrong number of Vikings"
    for seat, player in enumerate(state.players):
        yield from (f"seat {seat}: {fault}" for fault in _broken_player(game, seat, player))


def _lost_things(game: Voyage) -> Iterator[str]:
    pack, state = game.pack, game.state
    found = Counter([*state.weapons, *state.weapon_discards, *state.special_tiles])
    found.update([*state.occupations, *state.starting_cards])
    found.update(state.buildings)
    boards = [island.board for island in state.islands]
    for player in state.players:
        found.update({each: player.stock.get(each, 0) for each in pack.weapon_ids})
        found.update([*player.hand, *player.played, *player.discarded])
        found.update(tile for tile in special_tiles(game, player))
        found.update(each.board for each in player.boards if each.board in state.buildings)
        boards += [each.board for each in player.boards]
    expected = Counter({each.id: each.copies for each in pack.weapons})
    expected.update(tile.id for tile in pack.special_tiles if in_play(game, tile.set))
    expected.update(card.id for card in occupations_in_play(game))
    expected.update({id: pack.board[id].copies for id in state.buildings})
    if found != expected or min(state.buildings.values()) < 0:
        yield f"these are not conserved: {sorted((found - expected) + (expected - found))}"
    if any(boards.count(t.front) + boards.count(t.back) > 1 for t in pack.exploration_tiles):
        yield "an exploration tile is in two places"
    strips = [*state.strip_pile, *(strip.id for strip in state.strips)]
    if len(set(strips)) != len(strips):
        yield "a mountain strip is in two places"


def _broken_player(game: Voyage, seat: Seat, player: Player) -> Iterator[str]:
    pack, have = game.pack, owned(player)
    out = sum(crew.vikings for crew in game.state.occupied.values() if crew.seat == seat)
    if player.thing < 0 or player.thing + player.resting + out != _vikings(game):
        yield "Vikings have appeared or vanished"
    if min(player.stock.values(), default=1) < 1:
        yield "a count in stock is not positive"
    if any(free_berths(pack, have, ship.id) < 0 for ship in pack.ships):
        yield "the bay is overfull"
    if any(not 0 <= ship.ore <= pack.ship[ship.kind].ore_slots for ship in player.ships):
        yield "a ship holds a wrong amount of ore"
    if open_cells(game, player) < 0:
        yield "emigrations cover more than the banquet table"
    for animal, count in player.pregnant.items():
        if pack.animal[animal].vp_pregnant is None or not 0 < count <= have.get(animal, 0):
            yield f"a wrong number of {animal} is pregnant"
    for layout in player.boards:
        if fault := _misplaced(pack, layout):
            yield f"{layout.board}: {fault}"


def _vikings(game: Voyage) -> int:
    """That a player has off the banquet table."""
    if len(game.state.players) > 1:
        return this_round(game).vikings
    pack, length = game.pack, settings_of(game).rounds
    crews = next(each for each in pack.crews if each.length == length)
    joined = sum(pack.schedule[length, n + 1].solo_joining for n in range(game.state.round))
    return crews.solo_odd + crews.solo_even + joined


def _misplaced(pack: OdinPack, layout: Layout) -> str | None:
    """Each piece must be legal if it is laid last, which holds whatever the order was."""
    for index, piece in enumerate(layout.pieces):
        others = Layout(layout.board, layout.pieces[:index] + layout.pieces[index + 1 :])
        try:
            puzzle.check_placement(pack, others, piece.item, piece.cells, like_silver=(WOOD,))
        except Refused as refusal:
            return refusal.reason
    slots = Counter(slot.item for slot in pack.board[layout.board].slots)
    return "its slots are overfull" if Counter(layout.slots) - slots else None


def scramble(game: Voyage, viewer: Viewer, chance: Chance) -> None:
    """Exchange the cards that others hold or discarded for unseen ones with the same backs."""
    state, occupation = game.state, game.pack.occupation
    for seat, player in enumerate(state.players):
        if may_see(viewer, seat):
            continue
        for held in (player.hand, player.discarded):
            light = [card for card in held if occupation[card].starting]
            dark = [card for card in held if card not in light]
            light = state.starting_cards.redeal(light, chance)
            held[:] = sorted(light + state.occupations.redeal(dark, chance))


def card_ids(pack: OdinPack) -> list[str]:
    return [*pack.space, *pack.occupation]


def cards_used(event: Event) -> Iterable[str]:
    match event:
        case actions.VikingsPlaced():
            return (event.space,)
        case cards.OccupationPlayed():
            return (event.card,)
    return ()
