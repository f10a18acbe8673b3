"""Anybody can type anybody's address, so mail that its owner may not have asked for is rationed."""

from services.limits.throttle import Rate, Throttle
from services.notices.book import Book
from services.notices.seal import Seal
from services.play.clock import Now
from services.play.errors import Conflict
from services.store.link import Link

UNANSWERED = Rate("unanswered mails to that address", 4, 28 * 86_400)


class Strangers:
    """It protects a person and not the server, so no setting lifts it."""

    def __init__(self, link: Link, now: Now) -> None:
        self._link, self._book, self._throttle = link, Book(link), Throttle(link, now)

    async def allow(self, address: str, rate: Rate = UNANSWERED) -> None:
        """Count one mail, or raise `Conflict` or `TooFast`."""
        mailbox = await self._mailbox(address)
        if await self._book.refuses_mail(mailbox):
            raise Conflict("The owner of that address has asked for no mail from here.")
        await self._throttle.spend(rate, mailbox)

    async def answered(self, address: str, rate: Rate = UNANSWERED) -> None:
        """Its owner has said yes to a mail."""
        mailbox = await self._mailbox(address)
        await self._book.set_refuses_mail(mailbox, False)
        await self._throttle.refund(rate, mailbox)

    async def refusal_path(self, address: str) -> str:
        seal = await Seal.load(self._link)
        return seal.path("refuse", seal.mailbox_id(address))

    async def _mailbox(self, address: str) -> str:
        return (await Seal.load(self._link)).mailbox_id(address)
