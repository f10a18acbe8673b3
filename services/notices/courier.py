"""Carrying one message to one contact, and noting how it went."""

from collections.abc import Awaitable

from services.notices.book import Book
from services.notices.contact import Contact, Outcome, Recipient
from services.notices.egress import Egress
from services.notices.errors import Undelivered
from services.notices.hooks import hook_post
from services.notices.mail import Mail
from services.notices.notice import Notice
from services.notices.push import Pusher
from services.notices.seal import Action, Seal
from services.notices.smtp import send_mail, sender_of
from services.play.clock import Now
from services.settings import Settings

DEFAULT_URL = "http://127.0.0.1:8000"
"""Where a gateway listens unless it is told otherwise."""


class Courier:
    def __init__(self, book: Book, seal: Seal, settings: Settings, now: Now) -> None:
        self._book, self._seal, self._settings, self._now = book, seal, settings, now
        self._egress, self._pusher = Egress(settings.private_hooks), Pusher(seal)
        self.home = settings.public_url or DEFAULT_URL

    def link(self, action: Action, *facts: object) -> str:
        return self.home + self._seal.path(action, *facts)

    def table_link(self, table: str, recipient: Recipient, contact: Contact) -> str:
        """It opens no seat. From a guest's mail, the page can offer to mail one that does."""
        link = f"{self.home}/tables/{table}#notice"
        if contact.kind == "mail" and recipient.joined is not None:
            return f"{link}={self._seal.slip('recall', recipient, contact.id)}"
        return link

    async def deliver(self, recipient: Recipient, contact: Contact, notice: Notice) -> None:
        """Raises `Undelivered`."""
        if contact.kind == "mail":
            stop = self.link("unsubscribe", recipient, contact.id)
            text = f"{notice.text()}\n\n-- \nTo stop these mails: {stop}\n"
            return await self.mail(
                recipient, contact, Mail(contact.address, notice.title, text, stop)
            )
        if contact.keys:
            post = self._pusher.post(
                contact.address, contact.keys, notice, self._operator(), self._now()
            )
        else:
            post = hook_post(contact, notice)
        return await self._noting(recipient, contact, self._egress.post(post))

    async def mail(self, recipient: Recipient, contact: Contact, mail: Mail) -> None:
        await self._noting(recipient, contact, send_mail(self._settings, mail))

    async def _noting(self, recipient: Recipient, contact: Contact, sent: Awaitable[None]) -> None:
        try:
            await sent
        except Undelivered as error:
            outcome = Outcome(self._now(), str(error), error.lasting)
            await self._book.note(recipient, contact.id, outcome)
            raise
        await self._book.note(recipient, contact.id, Outcome(self._now()))

    def _operator(self) -> str:
        is_secure = self.home.startswith("https:")
        return self.home if is_secure else f"mailto:{sender_of(self._settings)}"
