"""Everything that reads a table.

Players are served from the aggregate, so that they see their own move at once. The public is
served from read models, and from the stream only while a model is missing.
"""

import msgspec

from domain.commits import Mark
from domain.options import Option
from domain.proof.export import export_lines
from domain.receipts import Receipt, Signer
from domain.secrecy import ALL, PUBLIC, Viewer
from domain.table.past import PastNeeded
from domain.table.preview import Preview, try_out
from projections.frames import Frame, frame_of
from projections.log import LogCommit, log_of
from projections.models import project
from projections.people import named_options, seat_names
from projections.scoring import ScoreSheet, Standing, sheet_of
from projections.spectators import Update, update_of
from services.play import credentials
from services.play.decoding import read_command
from services.play.errors import Conflict, HistoryChanged, Malformed, NotFound, NotYours
from services.play.invites import Opening, openings_known_to
from services.play.tables import Held, Tables

PAGE = 500
"""The most commits in one page of the log, or one message of the live socket."""

_STANDING = msgspec.json.Decoder(Standing)


class Queries:
    def __init__(self, tables: Tables, signer: Signer) -> None:
        self._tables = tables
        self._store = tables.store
        self._signer = signer

    async def frame(self, id: str, token: str | None) -> Frame | msgspec.Raw:
        public = token is None and credentials.TABLE_ID.fullmatch(id)
        if public and (stored := await self._store.models.frame(id)):
            return msgspec.Raw(stored)
        async with self._tables.hold(id) as held:
            frame = frame_of(held.table, held.viewer(token), held.beside.texts)
        if public:
            await self._tables.ask_for_models(id)
        return frame

    async def frame_at(self, id: str, seq: int, token: str | None, wanted: Viewer | None) -> Frame:
        async with self._tables.hold(id) as held:
            state, asker, beside = held.table.state, held.viewer(token), held.beside
            if isinstance(wanted, int) and wanted >= state.terms.seats:
                raise NotFound(f"This table has no seat {wanted}.")
            sees_all = held.table.sees_as(asker, seq) == ALL
            if wanted not in (None, asker, PUBLIC) and not sees_all:
                raise NotYours("Another's secrets open when the game has ended.")
            if not 1 <= seq <= state.seq:
                raise NotFound(f"There is no commit {seq}: this table has 1 to {state.seq}.")
        if wanted is None:
            official = asker in ("referee", "commentator")
            wanted = asker if isinstance(asker, int) else ALL if official and sees_all else PUBLIC
        return frame_of(await self._tables.as_of(id, beside, seq), wanted, beside.texts)

    async def options(
        self, id: str, token: str, draft: bytes, latest: Mark | None = None
    ) -> list[Option]:
        async with self._tables.hold(id, latest=latest) as held:
            options = held.table.narrow(held.seat_of(token), read_command(held.table, draft))
            return named_options(options, seat_names(held.table.state, held.beside.texts))

    async def preview(self, id: str, token: str, body: bytes) -> Preview:
        async with self._tables.hold(id) as held:
            return try_out(held.table, held.seat_of(token), read_command(held.table, body))

    async def plan(self, id: str, token: str) -> bytes | None:
        async with self._tables.hold(id) as held:
            joined = held.table.state.players[held.seat_of(token)].joined
        return await self._store.plans.read(id, joined)

    async def log(self, id: str, token: str | None, after: int) -> tuple[list[LogCommit], bool]:
        """A page of commits, and whether there are more."""
        async with self._tables.hold(id) as held:
            table, viewer = held.table, held.viewer(token)
            until = min(after + PAGE, table.state.seq)
            entries = await self._tables.entries(table, after, until)
            return log_of(table, entries, viewer, held.beside.texts), until < table.state.seq

    async def position(
        self, id: str, token: str | None, after: int | None, hash: str | None = None
    ) -> int:
        """Where a live socket starts: at `after`, or else at the latest commit.

        A client that gives a hash is let in, and told on the socket if that commit is gone.
        """
        async with self._tables.hold(id) as held:
            held.viewer(token)
            seq = held.table.state.seq
        if after is not None and after > seq and hash is None:
            raise Malformed(f"`after` is {after}, but this table's latest commit is {seq}.")
        return seq if after is None else after

    async def update(
        self,
        id: str,
        token: str | None,
        after: int,
        hash: str | None = None,
        latest: Mark | None = None,
    ) -> Update:
        """`hash` is that of commit `after`, as the client has it. `latest` is the newest commit
        that has been heard of: an aggregate that has it needs nothing from the store."""
        async with self._tables.hold(id, latest=latest) as held:
            if hash and (update := _recent_update(held, token, Mark(after, hash))):
                return update
            table, viewer = held.table, held.viewer(token)
            until = min(after + PAGE, table.state.seq)
            entries = await self._tables.entries(table, max(after - 1, 0), until)
            if after and (not entries or hash not in (entries.pop(0).hash, None)):
                raise HistoryChanged(f"This table no longer has the commit {after} that you have.")
            return update_of(table, entries, viewer, held.beside.texts)

    def update_at_hand(
        self, id: str, token: str | None, after: Mark, latest: Mark
    ) -> Update | None:
        """`update`, if it takes neither the store nor a wait for the table."""
        held = self._tables.at_hand(id, latest)
        return _recent_update(held, token, after) if held else None

    async def scores(self, id: str) -> ScoreSheet:
        beside = await self._tables.beside(id)
        if (stored := await self._store.models.standings(id)) is None:
            table = await self._tables.restore(id, beside, None)
            projected = project(table, await self._tables.entries(table, 0, None), beside.texts)
            stored = projected.seq, projected.standings
            await self._tables.ask_for_models(id)
        history = [_STANDING.decode(standing) for standing in stored[1]]
        return sheet_of(max(stored[0], history[-1].seq), history)

    async def invites(self, id: str, token: str) -> tuple[str, list[Opening]]:
        """The table's invite, and those for a substitute or an official."""
        async with self._tables.hold(id) as held:
            seat, pepper = held.seat_of(token), held.beside.pepper
            return credentials.invite_of(pepper), openings_known_to(held.table.state, pepper, seat)

    async def pack(self, id: str) -> bytes:
        async with self._tables.hold(id, fresh=False) as held:
            return held.table.pack.body

    async def card_texts(self, id: str) -> dict[str, str]:
        async with self._tables.hold(id, fresh=False) as held:
            return dict(held.table.title.card_texts(held.table.pack.components))

    async def export(self, id: str) -> bytes:
        async with self._tables.hold(id) as held:
            if held.table.state.status != "finished":
                raise Conflict("A game can be exported once it has ended: it holds every secret.")
            return await self._export(held)

    async def _export(self, held: Held) -> bytes:
        table, state = held.table, held.table.state
        entries = await self._tables.entries(table, 0, state.seq)
        await self._store.journal.confirm(table.id, state.seq, state.hash)
        seal = held.beside.seal or Receipt.issue(self._signer, table.id, state.seq, state.hash)
        return b"".join(export_lines(table, entries, held.beside.texts, seal))


def _recent_update(held: Held, token: str | None, after: Mark) -> Update | None:
    table = held.table
    if not table.has_lately(after) or table.state.seq > after.seq + PAGE:
        return None
    try:
        entries = table.past.entries(after.seq, table.state.seq)
    except PastNeeded:
        return None
    return update_of(table, entries, held.viewer(token), held.beside.texts)
