"""Set-up (ODIN-2)."""

from domain.games.odin.agenda import Grant
from domain.games.odin.components import Occupation, Space
from domain.games.odin.events.cards import OccupationsDrawn
from domain.games.odin.events.rounds import HomeFounded, TableLaid
from domain.games.odin.holdings import in_play, norwegians, settings_of
from domain.games.odin.interpreter import perform
from domain.games.odin.rounds import begin_round, kept_strips, open_strip
from domain.games.odin.state import Island, Voyage
from domain.packs import copies
from domain.secrecy import Secret

_BUILDINGS = ("shed", "house")


def set_up(game: Voyage) -> None:
    pack, chance, seats = game.pack, game.chance, game.setup.seats
    cards, kept = occupations_in_play(game), kept_strips(game)
    game.emit(
        TableLaid(
            first=chance.below("start player", seats),
            spaces=_spaces(game),
            islands=_islands(game),
            strips=tuple(s.id for s in pack.strips if in_play(game, s.set) and s not in kept),
            special_tiles=tuple(t.id for t in pack.special_tiles if in_play(game, t.set)),
            buildings={b.id: b.copies for b in pack.boards if b.kind in _BUILDINGS},
            weapons=copies((each.id, each.copies) for each in pack.weapons),
            occupations=tuple(card.id for card in cards if not card.starting),
            starting_cards=tuple(card.id for card in cards if card.starting),
            rule="ODIN-2.3",
        )
    )
    crews = next(each for each in pack.crews if each.length == settings_of(game).rounds)
    vikings, resting = (crews.solo_odd, crews.solo_even) if seats == 1 else (crews.vikings, 0)
    tiles = chance.sample("artisan tiles", pack.artisan_tiles, seats * norwegians(game))
    for seat in range(seats):
        tile = tiles[seat].id if tiles else None
        game.emit(HomeFounded(seat, vikings, resting, tile, rule="ODIN-2.2"))
        perform(game, seat, Grant(pack.constants.starting_items), "ODIN-2.2")
        if card := game.state.starting_cards.next_cards(chance, "starting occupations", 1):
            game.emit(OccupationsDrawn(seat, 1, Secret(card, (seat,)), True, rule="OCC-1.1"))
    for _ in range(pack.constants.strips_at_setup[seats - 1]):
        open_strip(game, "ODIN-2.4")
    begin_round(game)


def occupations_in_play(game: Voyage) -> list[Occupation]:
    settings = settings_of(game)
    return [
        card
        for card in game.pack.occupations
        if card.deck in settings.occupation_decks
        and (card.ban_list is None or card.ban_list > settings.ban_lists)
        and (not norwegians(game) or game.setup.seats in card.norwegians_players)
    ]


def _spaces(game: Voyage) -> tuple[str, ...]:
    def is_used(space: Space) -> bool:
        counts = space.norwegians_players if norwegians(game) else space.base_players
        return game.setup.seats in counts

    spaces = [space for space in game.pack.spaces if is_used(space)]
    ids = [space.id for space in spaces if not space.imitation]
    for columns in game.pack.constants.imitation_columns:
        if group := [each.id for each in spaces if each.imitation and each.column in columns]:
            ids.append(game.chance.pick("imitation spaces", group))
    return tuple(ids)


def _islands(game: Voyage) -> tuple[Island, ...]:
    pack = game.pack
    layout = settings_of(game).exploration_layout if norwegians(game) else "base_game"
    plan = next(
        a for a in pack.archipelagos if a.layout == layout and game.setup.seats in a.players
    )
    ids = [
        game.chance.pick("exploration tiles", group) if group[1:] else group[0]
        for group in plan.one_of_each
    ]
    tiles = sorted((t for t in pack.exploration_tiles if t.id in ids), key=lambda t: t.letter)
    return tuple(Island(tile.id, tile.front) for tile in tiles)
