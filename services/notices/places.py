"""The tables at which something can still concern a recipient."""

import msgspec

from domain.table.state import Status
from services.accounts.seats import Seats
from services.notices.contact import Recipient
from services.store.keys import table_keys
from services.store.link import Link


class _Card(msgspec.Struct):
    status: Status


async def places_of(link: Link, recipient: Recipient) -> list[Recipient]:
    """An account's finished games are known by their lobby cards, so none of them is loaded.
    A card may trail its table or be missing, but a game that has finished stays so."""
    if recipient.joined is not None:
        return [recipient]
    seats = await Seats(link).seats_of(recipient.owner)
    cards = await link.calls([("HGET", table_keys(own.table).models, "card") for own in seats])
    return [
        Recipient(own.table, own.joined)
        for own, card in zip(seats, cards, strict=True)
        if not card or msgspec.json.decode(card, type=_Card).status != "finished"
    ]
