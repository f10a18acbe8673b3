"""Passwords, hashed with argon2id away from the event loop."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from services.play.errors import Malformed, TooLarge

SHORTEST, LONGEST = 8, 256

_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_THREADS = ThreadPoolExecutor(2, "argon2")
"""Few, and of their own: a crowd of log-ins neither fills the memory nor holds up other work."""


async def hashed(password: str) -> str:
    """Refuses a password that is too short or too long."""
    if not SHORTEST <= len(password) <= LONGEST:
        kind = Malformed if len(password) < SHORTEST else TooLarge
        raise kind(f"A password has {SHORTEST} to {LONGEST} characters.")
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_THREADS, _HASHER.hash, _normal(password))


async def matches(hash: str | None, password: str) -> bool:
    """With no hash it takes just as long, so the time does not tell whether an account exists."""
    return await asyncio.get_running_loop().run_in_executor(_THREADS, _matches, hash, password)


def _matches(hash: str | None, password: str) -> bool:
    try:
        return _HASHER.verify(hash or _nobodys(), _normal(password))
    except VerifyMismatchError:
        return False


def _normal(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)


@cache
def _nobodys() -> str:
    return _HASHER.hash(secrets.token_bytes(32))
