"""What a viewer is shown. Shapes, grids, spaces and cards are in the pack, under these ids."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from domain.games.odin import puzzle
from domain.games.odin.agenda import Agenda, Rolled
from domain.games.odin.holdings import (
    feast_due,
    norwegians,
    open_cells,
    settings_of,
    this_round,
    top_token,
)
from domain.games.odin.modifiers import roll_limit
from domain.games.odin.puzzle import Dish, Laid, Layout
from domain.games.odin.scoring import score_of
from domain.games.odin.state import (
    COLOURS,
    Crew,
    Island,
    OpenStrip,
    Phase,
    Player,
    Ship,
    Stop,
    Stopped,
    Turn,
    Voyage,
)
from domain.games.odin.vocabulary import Hunt
from domain.memo import kept_while
from domain.messages import tag_of
from domain.secrecy import Seat, Viewer, may_see


class BoardView(Struct, frozen=True):
    board: str
    pieces: tuple[Laid, ...]
    slots: tuple[str, ...]
    """The items in its slots, counting those that scoring would put there from stock."""
    income: int
    enclosed: tuple[int, ...]
    """The bonuses that pay, by their index in the board's record."""
    bonuses: dict[str, int]
    minus_points: int
    """As a positive number, with `slots` filled."""


class RollView(Struct, frozen=True):
    kind: Literal["hunt", "raid"]
    die: int
    face: int
    result: int
    """With ore and cards: what a hunt must pay, or what a raid has before anything is spent."""
    rolls_left: int


class DecisionView(Struct, frozen=True):
    """What a player is in the middle of."""

    op: str
    """The kind of effect, such as `mountain`, `upgrade_goods`, `offer`, `rolled` or `lay_table`."""
    space: str | None
    card: str | None
    roll: RollView | None


class PlayerView(Struct, frozen=True):
    colour: str
    stock: dict[str, int]
    """Goods, animals, special tiles, resources, silver and weapons."""
    pregnant: dict[str, int]
    """How many of the animals in stock."""
    ships: tuple[Ship, ...]
    emigrated: tuple[str, ...]
    boards: tuple[BoardView, ...]
    income: int
    artisan_tile: str | None
    hand: tuple[str, ...] | None
    hand_size: int
    light_backs: int
    played: tuple[str, ...]
    spent: tuple[str, ...]
    tokens: tuple[int, ...]
    penalties: int
    thing: int
    resting: int
    """In a solo game, the other crew's Vikings that are not on a space."""
    open_cells: int
    """Of the banquet table."""
    feast_due: bool
    """Until this round's feast is served. So long, a preview can try one out."""
    feast: tuple[Dish, ...]
    """The last one served."""
    passed: bool
    ready: bool
    deciding: DecisionView | None
    score: dict[str, int]


class OdinView(Struct, frozen=True):
    norwegians: bool
    round: int
    rounds: int
    phase: Phase
    stop: Stop | None
    """What the game is waiting for everybody's "ready" before."""
    first: Seat
    active: Seat | None
    table_cells: int
    """Of every banquet table this round, those under emigrations included."""
    spaces: tuple[str, ...]
    occupied: dict[str, Crew]
    strips: tuple[OpenStrip, ...]
    strips_left: int
    islands: tuple[Island, ...]
    special_tiles: tuple[str, ...]
    buildings: dict[str, int]
    top_token: int | None
    weapon_pile: int
    weapon_discards: tuple[str, ...]
    occupation_pile: int
    players: tuple[PlayerView, ...]
    winners: tuple[Seat, ...] | None


def view_of(game: Voyage, viewer: Viewer) -> OdinView:
    state = game.state
    step = state.steps[-1] if state.steps else None
    players = [_public(game, seat) for seat in range(len(state.players))]
    for seat, player in enumerate(state.players):
        if may_see(viewer, seat):
            players[seat] = replace(players[seat], hand=tuple(player.hand))
    return OdinView(
        norwegians=norwegians(game),
        round=state.round,
        rounds=settings_of(game).rounds,
        phase=state.phase,
        stop=step.before if isinstance(step, Stopped) else None,
        first=state.first,
        active=step.seat if isinstance(step, Turn) else None,
        table_cells=this_round(game).table_cells,
        spaces=state.spaces,
        occupied=dict(state.occupied),
        strips=tuple(state.strips),
        strips_left=len(state.strip_pile),
        islands=tuple(state.islands),
        special_tiles=tuple(state.special_tiles),
        buildings=dict(state.buildings),
        top_token=top_token(game),
        weapon_pile=len(state.weapons),
        weapon_discards=tuple(state.weapon_discards),
        occupation_pile=len(state.occupations),
        players=tuple(players),
        winners=state.winners,
    )


def _own(game: Voyage, seat: Seat) -> object:
    player = game.state.players[seat]
    return player, game.state.round, feast_due(game, player)


@kept_while(_own)
def _public(game: Voyage, seat: Seat) -> PlayerView:
    pack, player = game.pack, game.state.players[seat]
    layouts = puzzle.with_slots_filled(pack, player.boards, player.stock)
    boards = tuple([_board(game, layout) for layout in layouts])
    return PlayerView(
        colour=COLOURS[seat],
        stock=dict(player.stock),
        pregnant=dict(player.pregnant),
        ships=tuple(player.ships),
        emigrated=tuple(player.emigrated),
        boards=boards,
        income=sum([board.income for board in boards]),
        artisan_tile=player.artisan_tile,
        hand=None,
        hand_size=len(player.hand),
        light_backs=sum([pack.occupation[card].starting for card in player.hand]),
        played=player.played,
        spent=tuple(player.spent),
        tokens=tuple(player.tokens),
        penalties=player.penalties,
        thing=player.thing,
        resting=player.resting,
        open_cells=open_cells(game, player),
        feast_due=feast_due(game, player),
        feast=player.feast,
        passed=player.passed,
        ready=player.ready,
        deciding=_decision(game, player, player.agendas[-1]) if player.agendas else None,
        score=dict(score_of(game, seat)),
    )


def _board(game: Voyage, layout: Layout) -> BoardView:
    yields = puzzle.yields_of(game.pack, layout)
    return BoardView(
        board=layout.board,
        pieces=layout.pieces,
        slots=layout.slots,
        income=yields.income,
        enclosed=yields.enclosed,
        bonuses=dict(yields.bonuses),
        minus_points=yields.minus_points,
    )


def _decision(game: Voyage, player: Player, agenda: Agenda) -> DecisionView:
    task, action, roll = agenda.tasks[-1], agenda.actions[-1] if agenda.actions else None, None
    if isinstance(op := task.op, Rolled) and action:
        left = roll_limit(game.pack, game.pack.hooks(player.played), action) - action.rolls
        hunt = isinstance(op.dice, Hunt)
        roll = RollView("hunt" if hunt else "raid", op.dice.die, op.face, op.result, left)
    return DecisionView(tag_of(type(op)), action.space if action else None, task.card, roll)
