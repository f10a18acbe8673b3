"""Playing a finished game again. However many ask, there is one new table."""

from collections.abc import Awaitable, Callable

from msgspec import Struct, structs

from domain.packs import Pack
from domain.secrecy import Seat
from domain.table.aggregate import Table
from domain.table.terms import Terms
from domain.title import Title
from projections.lobby import TableCard
from services.lobby.cards import Glance, glance_at
from services.play.commands import Commands
from services.play.credentials import rematch_id
from services.play.errors import Conflict, NotFound, NotYours
from services.play.tables import Held, Tables


class Rematch(Struct):
    table: TableCard
    invite: str
    seat: Seat
    """The asker's old seat, which is the one to ask for."""


class Rematches:
    def __init__(self, tables: Tables, commands: Commands) -> None:
        self._tables, self._commands = tables, commands

    async def find(self, id: str, token: str) -> Rematch | None:
        """The latest, even if it has been cancelled."""
        async with self._tables.hold(id) as held:
            seat = _player(held, token)
        new = (await self._glance(id)).rematch
        glance = (await glance_at(self._tables, {new: ()})).get(new) if new else None
        return Rematch(glance.card, glance.invite, seat) if glance else None

    async def ask(
        self,
        id: str,
        token: str,
        pack_for: Callable[[Title], Pack],
        check_may_open: Callable[[], Awaitable[None]],
    ) -> Rematch:
        """The new table's id follows from the old one's secret, so its first append settles a race.

        One that was cancelled is followed by another in the same way.
        """
        async with self._tables.hold(id) as held:
            seat, table, pepper = _player(held, token), held.table, held.beside.pepper
            if table.state.status != "finished" or table.state.cancelled:
                raise Conflict("There can be a rematch once the game has been played.")
            title, terms = table.title, _terms_again(table)
            bots = [table.state.players[n].bot for n in range(terms.seats)]
        new = (await self._glance(id)).rematch or rematch_id(pepper, id)
        while True:
            if not await self._tables.exists(new):
                await check_may_open()
                await self._commands.open(title, pack_for(title), terms, bots, id=new)
            if not (glance := await self._glance(new)).card.cancelled:
                await self._tables.store.journal.keep_beside(id, {"rematch": new})
                return Rematch(glance.card, glance.invite, seat)
            new = rematch_id(pepper, new)

    async def decline(self, id: str, token: str) -> None:
        if (rematch := await self.find(id, token)) is None:
            raise NotFound("Nobody has asked for a rematch.")
        await self._commands.cancel(rematch.table.id)

    async def _glance(self, id: str) -> Glance:
        if glance := (await glance_at(self._tables, {id: ()})).get(id):
            return glance
        raise NotFound("That table is no longer on this server.")


def _player(held: Held, token: str) -> Seat:
    """One who has resigned may want another game too."""
    if not isinstance(party := held.party(token), int):
        raise NotYours(f"A rematch is for the players, not the {party}.")
    return party


def _terms_again(table: Table) -> Terms:
    terms = table.state.terms
    changed = table.title.rematch_settings(table.game, table.state.winners)
    return structs.replace(terms, settings={**terms.settings, **changed}, open=False, origin=None)
