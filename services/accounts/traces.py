"""What a player leaves beside a table's stream: a name, texts and a plan."""

from typing import NamedTuple

import msgspec

from domain.secrecy import Seat
from domain.table.commands import Propose
from domain.table.matters import Appoint
from services.accounts.seats import OwnSeat
from services.play.tables import Tables
from services.store.store import Store


class Tenure(NamedTuple):
    """One person's time in one seat."""

    table: str
    seat: Seat
    joined: int
    until: int | None
    """The commit at which the seat changed hands, if it has."""
    texts: dict[int, str]
    """Their name, at `joined`, and what they wrote with each later commit."""

    def covers(self, seq: int) -> bool:
        return self.joined <= seq and (self.until is None or seq < self.until)


async def tenure_of(tables: Tables, own: OwnSeat) -> Tenure:
    async with tables.hold(own.table) as held:
        table, texts = held.table, held.beside.texts
        later = (s.seq for s in table.state.seatings if s.seat == own.seat and s.seq > own.joined)
        tenure = Tenure(*own, min(later, default=None), {})
    for seq in filter(tenure.covers, sorted(texts)):
        (entry,) = await tables.entries(table, seq - 1, seq)
        command = entry.commit.command
        names_another = isinstance(command, Propose) and isinstance(command.matter, Appoint)
        if seq == own.joined or (entry.commit.seat == own.seat and not names_another):
            tenure.texts[seq] = texts[seq].text
    return tenure


async def export_texts(_: Store, tenure: Tenure) -> list[dict[str, int | str]]:
    return [{"seq": seq, "text": text} for seq, text in tenure.texts.items()]


async def erase_texts(store: Store, tenure: Tenure) -> None:
    """A commit holds only a salted hash, and the salt goes with the text."""
    await store.journal.erase_beside(tenure.table, texts=tenure.texts)


async def export_plan(store: Store, tenure: Tenure) -> msgspec.Raw | None:
    plan = await store.plans.read(tenure.table, tenure.joined)
    return msgspec.Raw(plan) if plan else None


async def erase_plan(store: Store, tenure: Tenure) -> None:
    await store.plans.drop(tenure.table, tenure.joined)
