"""One person's orders at one table, to export or to erase."""

from msgspec import Raw

from services.accounts.traces import Tenure
from services.store.orders import Orders
from services.store.store import Store


async def export_orders(store: Store, tenure: Tenure) -> Raw | None:
    sheet = await Orders(store.link).read(tenure.table, tenure.joined)
    return Raw(sheet) if sheet else None


async def erase_orders(store: Store, tenure: Tenure) -> None:
    await Orders(store.link).drop(tenure.table, tenure.joined)
