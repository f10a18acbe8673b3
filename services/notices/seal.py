"""What is made from the server's secret for notices: contacts' ids, links in mail, the push key."""

import hmac
import secrets
from typing import Literal, Self

from services.store.keys import NOTICE_SECRET
from services.store.link import Link

Action = Literal["confirm", "refuse", "unsubscribe", "recall", "enter"]


class Seal:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    @classmethod
    async def load(cls, link: Link) -> Self:
        """The first process to ask makes the secret."""
        return cls(await link.keep_first(NOTICE_SECRET, secrets.token_bytes(32)))

    def derive(self, purpose: str) -> bytes:
        return hmac.digest(self._secret, purpose.encode(errors="replace"), "sha256")

    def contact_id(self, address: str) -> str:
        return self.derive(f"contact {address}")[:10].hex()

    def mailbox_id(self, address: str) -> str:
        """Many servers deliver `Ann+x@` and `a.nn@` to `ann@`, so all three share her limits."""
        local, _, domain = address.lower().rpartition("@")
        return self.contact_id(f"{local.partition('+')[0].replace('.', '')}@{domain}")

    def slip(self, action: Action, *facts: object) -> str:
        """The last part of a link, which lets its holder do this one thing."""
        body = ".".join(map(str, facts))
        return f"{body}.{self.derive(f'{action} {body}')[:16].hex()}"

    def path(self, action: Action, *facts: object) -> str:
        return f"/notices/{action}/{self.slip(action, *facts)}"

    def facts_in(self, action: Action, slip: str) -> list[str] | None:
        """`None` unless this server made the slip, and for this action."""
        *facts, _ = slip.split(".")
        is_ours = slip.isascii() and hmac.compare_digest(self.slip(action, *facts), slip)
        return facts if is_ours else None
