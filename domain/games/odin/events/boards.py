"""Buildings, pieces on boards, and the banquet table."""

from domain.games.odin import wording
from domain.games.odin.puzzle import GAP, SILVER, Dish, Laid, Layout, spot_name
from domain.games.odin.state import State
from domain.games.odin.wording import Say
from domain.messages import Event
from domain.secrecy import Seat
from domain.words import counted


class BuildingRaised(Event, frozen=True):
    seat: Seat
    building: str
    artisan: bool = False

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.boards.append(Layout(self.building))
        if self.artisan:
            player.artisan_tile = None
        else:
            state.buildings[self.building] -= 1

    def describe(self, say: Say) -> str:
        article = "their" if self.artisan else "a"
        return f"{say.seat(self.seat)} builds {article} {say.pack.item_names[self.building]}."


class PiecePlaced(Event, frozen=True):
    seat: Seat
    index: int
    board: str
    piece: Laid
    from_stock: bool = True

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.boards[self.index] = player.boards[self.index].with_piece(self.piece)
        if self.from_stock:
            player.add(self.piece.item, -1)

    def describe(self, say: Say) -> str:
        piece, board = say.pack.item_names[self.piece.item], say.pack.item_names[self.board]
        return f"{say.seat(self.seat)} places {piece} on {spot_name(self.piece.cells)} ({board})."


class SlotsFilled(Event, frozen=True):
    seat: Seat
    index: int
    board: str
    items: tuple[str, ...]

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        for item in self.items:
            player.boards[self.index] = player.boards[self.index].with_slot(item)
            player.add(item, -1)

    def describe(self, say: Say) -> str:
        items, board = wording.pieces(say.pack, self.items), say.pack.item_names[self.board]
        return f"{say.seat(self.seat)} stores {items} in the {board}."


class TileLifted(Event, frozen=True):
    seat: Seat
    owner: Seat
    index: int
    tile: str
    refill: tuple[Laid, ...]

    def apply(self, state: State) -> None:
        boards = state.players[self.owner].boards
        boards[self.index] = boards[self.index].with_refill(self.tile, self.refill)
        state.players[self.seat].add(self.tile, 1)

    def describe(self, say: Say) -> str:
        left = wording.pieces(say.pack, (each.item for each in self.refill))
        return (
            f"{say.seat(self.seat)} takes the {say.pack.item_names[self.tile]} off "
            f"{say.seat(self.owner)}'s board, and leaves {left} in its place."
        )


class FeastServed(Event, frozen=True):
    seat: Seat
    dishes: tuple[Dish, ...]

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.feast = self.dishes
        for dish in self.dishes:
            if dish.item != GAP:
                player.add(dish.item, -1)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} serves {wording.dishes(say.pack, self.dishes)}."


class SilverServed(Event, frozen=True):
    seat: Seat
    coins: int

    def apply(self, state: State) -> None:
        state.players[self.seat].add(SILVER, -self.coins)

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} adds {self.coins} silver to the feast."


class PenaltiesGiven(Event, frozen=True):
    seat: Seat
    count: int

    def apply(self, state: State) -> None:
        state.players[self.seat].penalties += self.count

    def describe(self, say: Say) -> str:
        penalties = counted(self.count, "Thing penalty", "Thing penalties")
        return f"{say.seat(self.seat)} gets {penalties} for the bare table."
