"""Everything that is kept about a person outside the commits. A feature that keeps more adds a
line here, and it is exported and erased with the rest. Erasing must be safe to repeat."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from services.accounts import traces
from services.accounts.traces import Tenure
from services.lobby.personal import erase_lobby, export_lobby
from services.notices.contact import Recipient
from services.notices.personal import erase_contacts, export_contacts
from services.orders.personal import erase_orders, export_orders
from services.store.store import Store
from services.talk.personal import erase_talk, export_talk

Whose = TypeVar("Whose")


@dataclass(frozen=True)
class Holding(Generic[Whose]):
    export: Callable[[Store, Whose], Awaitable[Any]]
    erase: Callable[[Store, Whose], Awaitable[None]]


OF_A_SEAT: dict[str, Holding[Tenure]] = {
    "texts": Holding(traces.export_texts, traces.erase_texts),
    "plan": Holding(traces.export_plan, traces.erase_plan),
    "orders": Holding(export_orders, erase_orders),
    "talk": Holding(
        lambda store, own: export_talk(store.link, own.table, own.joined),
        lambda store, own: erase_talk(store.link, own.table, own.joined),
    ),
    "notices": Holding(
        lambda store, own: export_contacts(store.link, Recipient(own.table, own.joined)),
        lambda store, own: erase_contacts(store.link, Recipient(own.table, own.joined)),
    ),
}
"""By the field that each has in the export."""

OF_AN_ACCOUNT: dict[str, Holding[str]] = {
    "notices": Holding(
        lambda store, id: export_contacts(store.link, Recipient(id)),
        lambda store, id: erase_contacts(store.link, Recipient(id)),
    ),
    "lobby": Holding(export_lobby, erase_lobby),
}
"""Each is given the account's id."""
