"""Table ids, invites and seat tokens."""

import base64
import hashlib
import hmac
import re
import secrets

TABLE_ID = re.compile(r"[a-z2-7]{20}")


def new_table_id() -> str:
    """100 random bits: an unlisted table is protected by its id alone."""
    return _table_id(secrets.token_bytes(15))


def rematch_id(pepper: bytes, after: str) -> str:
    """As hard to guess as any other id, but the same for everybody who asks."""
    return _table_id(hmac.digest(pepper, f"rematch {after}".encode(), "sha256"))


def invite_of(pepper: bytes, place: str = "any seat") -> str:
    return _derive(pepper, f"invite {place}")[:22]


def invite_matches(pepper: bytes, invite: str) -> bool:
    return hmac.compare_digest(invite_of(pepper).encode(), invite.encode())


def token_of(pepper: bytes, *request: str) -> str:
    """Made from the request that took the seat, so a retry gets it again though none is stored."""
    return _derive(pepper, f"token {digest(*request)}")


def digest(*parts: str | bytes) -> str:
    """128 bits, for keeping tokens, idempotency keys and requests without their contents."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        hasher.update(b"%d %b" % (len(data), data))
    return _url_safe(hasher.digest()[:16])


def _table_id(data: bytes) -> str:
    return base64.b32encode(data).decode().lower()[:20]


def _derive(pepper: bytes, purpose: str) -> str:
    return _url_safe(hmac.digest(pepper, purpose.encode(), "sha256"))


def _url_safe(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
