"""A person's contacts, for an account's export and its deletion."""

from projections.moments import moment
from services.notices.book import Book
from services.notices.contact import Recipient
from services.store.link import Link

_EXPORTED = ("kind", "address", "mention", "topics", "zone", "hour", "confirmed")


async def export_contacts(link: Link, recipient: Recipient) -> list[dict[str, object]]:
    return [
        {name: getattr(contact, name) for name in _EXPORTED} | {"added": moment(contact.added)}
        for contact, _ in (await Book(link).listings(recipient)).values()
    ]


async def erase_contacts(link: Link, recipient: Recipient) -> None:
    await Book(link).erase(recipient)
