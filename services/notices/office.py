"""The worker's side of notices: running each kind of errand, and trying it again."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec
import structlog
from structlog.contextvars import bound_contextvars

from services.notices.book import Book
from services.notices.contact import Contact, Recipient
from services.notices.courier import Courier
from services.notices.digest import Digests
from services.notices.errors import Undelivered
from services.notices.herald import Herald
from services.notices.mail import Mail
from services.notices.notice import Item, Notice
from services.notices.offers import Offers
from services.notices.seal import Seal
from services.notices.smtp import send_mail
from services.play.clock import Now
from services.play.tables import Tables
from services.settings import Settings
from services.store.agenda import Errand
from services.store.errors import StoreAway

log = structlog.get_logger()

Runner = Callable[[Errand], Awaitable[int | None]]
"""Does one kind of errand, and says when it is next due. Raises `Undelivered`."""

RETRY_SECONDS = (15, 60, 300, 900, 3600, 4 * 3600, 12 * 3600)
"""The pause after each failure. The next failure is the last."""
TICKET_MS = 3_600_000

_CONFIRM = """\
Somebody asked for notices of their games at {home} to be sent to this address. If that was you, \
say yes here:

{confirm}

If not, do nothing: no notice is sent without a yes. To keep anyone from asking again:

{refuse}
"""
_ENTER = """\
You asked to open your seat on another device. Open this link there within an hour. It works once, \
and whoever has it can play for you:

{enter}

If you did not ask, ignore this mail.
"""


class Office:
    def __init__(self, tables: Tables, seal: Seal, settings: Settings, now: Now) -> None:
        self._seal, self._settings, self._now = seal, settings, now
        self._agenda, self._book = tables.store.agenda, Book(tables.store.link)
        self._courier = Courier(self._book, seal, settings, now)
        digests = Digests(tables, self._courier, now)
        self.herald = Herald(tables, self._courier, digests, settings, now)
        offers = Offers(tables, self._courier, now)
        self._runners: dict[str, Runner] = {
            "table": self.herald.review,
            "tell": self.herald.tell,
            "digest": digests.send,
            "invitation": offers.review_invitation,
            "tell_invitation": offers.tell_invitation,
            "rematch": offers.review_rematch,
            "tell_rematch": offers.tell_rematch,
            "test": self._test,
            "ticket": self._ticket,
            "mail": self._mail,
        }

    async def run(self, name: str) -> None:
        """If the store is away, the errand comes back when its lease ends."""
        kind = name.partition(":")[0]
        with bound_contextvars(request=kind), suppress(StoreAway):
            if errand := await self._agenda.begin(name, self._now()):
                try:
                    again_at = await self._runners[kind](errand)
                except Undelivered as error:
                    log.warning("notice not sent", reason=str(error), tries=errand.tries)
                    await self._failed(errand, lasting=error.lasting)
                except StoreAway:
                    raise
                except Exception:
                    log.exception("errand failed", tries=errand.tries)
                    await self._failed(errand, lasting=False)
                else:
                    await self._agenda.finish(errand, again_at)

    async def _failed(self, errand: Errand, *, lasting: bool) -> None:
        if lasting or errand.tries > len(RETRY_SECONDS):
            await self._agenda.finish(errand, None)
        else:
            await self._agenda.retry(errand, self._now() + RETRY_SECONDS[errand.tries - 1] * 1000)

    async def _mail(self, errand: Errand) -> None:
        await send_mail(self._settings, msgspec.json.decode(errand.body, type=Mail))

    async def _test(self, errand: Errand) -> None:
        """Tried once: the player sees at once why it failed, and can ask again."""
        recipient, contact = await self._addressee(errand)
        home = self._courier.home
        try:
            if contact and contact.confirmed:
                item = Item("test", "Notices of your games will reach you here.", f"{home}/")
                notice = Notice("A test from Meadhall", item.url, [item], "test")
                await self._courier.deliver(recipient, contact, notice)
            elif contact:
                confirm = self._courier.link("confirm", recipient, contact.id)
                refuse = self._courier.link("refuse", self._seal.mailbox_id(contact.address))
                text = _CONFIRM.format(home=home, confirm=confirm, refuse=refuse)
                mail = Mail(contact.address, "Confirm your notices from Meadhall", text, refuse)
                await self._courier.mail(recipient, contact, mail)
        except Undelivered as error:
            raise Undelivered(str(error), lasting=True) from None

    async def _ticket(self, errand: Errand) -> None:
        guest, contact = await self._addressee(errand)
        if contact and contact.confirmed:
            expires = self._now() + TICKET_MS
            await self._book.keep_ticket(guest, contact.id, expires)
            text = _ENTER.format(enter=self._courier.link("enter", guest, contact.id, expires))
            await self._courier.mail(
                guest, contact, Mail(contact.address, "Open your seat at Meadhall", text)
            )

    async def _addressee(self, errand: Errand) -> tuple[Recipient, Contact | None]:
        name, id = errand.facts
        recipient = Recipient.named(name)
        listing = (await self._book.listings(recipient)).get(id)
        return recipient, listing.contact if listing else None
