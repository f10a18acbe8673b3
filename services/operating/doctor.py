"""Examining a whole store. Nothing is written, and a server may be running."""

from collections.abc import AsyncIterator, Callable
from typing import Literal

from msgspec import Struct

from domain.words import counted
from projections.moments import moment
from services.accounts.records import Records
from services.operating.chains import check_chain
from services.play.clock import Now
from services.signing import ServerKey
from services.store.backlog import dead_letters
from services.store.errors import StoreAway
from services.store.failures import Failure
from services.store.keys import SIGNING_KEY
from services.store.link import Link
from services.store.store import Store

LATE_MS = 60_000
"""Read models that are further behind than this are worth a word."""

_DOING = {
    "models": "Building its read models",
    "bot": "Its bot's move",
    "orders": "Following a standing order or a queued move",
    "notices": "Working out its notices",
    "clock": "Calling time",
    "request": "A request",
}


class Finding(Struct, frozen=True, omit_defaults=True):
    level: Literal["fault", "warning"]
    kind: Literal["store", "account", "chain", "failing", "behind", "dead_letters"]
    text: str
    table: str | None = None
    failure: Failure | None = None


class Diagnosis(Struct):
    tables: int = 0
    commits: int = 0
    findings: list[Finding] = []


async def examine(
    store: Store, bus: Link, now: Now, progress: Callable[[int, int], None]
) -> Diagnosis:
    """`progress` is told how many tables are done, and of how many."""
    found, total = Diagnosis(), await store.journal.count()
    found.findings += [finding async for finding in _of_the_store(store, bus, now())]
    for id in await Records(store.link).damaged():
        found.findings.append(Finding("fault", "account", f"Account {id} cannot be read."))
    public_key = await stored_public_key(store)
    async for id in store.journal.tables():
        commits, findings = await examine_table(store, id, public_key, now())
        found.tables, found.commits = found.tables + 1, found.commits + commits
        found.findings += findings
        progress(found.tables, max(found.tables, total))
    return found


async def examine_table(
    store: Store, id: str, public_key: str | None, now: int
) -> tuple[int, list[Finding]]:
    """How many of its commits hold, and what is wrong."""
    checkpoint = (await store.models.head(id)).checkpoint  # first, so that the chain reaches it
    hashes, fault = await check_chain(store, id, public_key)
    findings = []
    if fault:
        findings.append(Finding("fault", "chain", fault, id))
    elif checkpoint and checkpoint.split()[-1].decode(errors="replace") not in hashes:
        text = "Its read models are of commits that it does not have: rebuild it."
        findings.append(Finding("warning", "behind", text, id))
    elif (lag := (await store.backlog.lags([id], now))[0]) > LATE_MS:
        text = f"Its read models are {lag // 1000:,} s behind. Is a worker running?"
        findings.append(Finding("warning", "behind", text, id))
    if failure := await store.failures.of(id):
        findings.append(Finding("fault", "failing", in_words(failure), id, failure))
    return max(len(hashes) - 1, 0), findings


async def stored_public_key(store: Store) -> str | None:
    secret = await store.link.call("GET", SIGNING_KEY)
    return ServerKey(secret).public_key if secret else None


def in_words(failure: Failure) -> str:
    place = f" in {failure.where[-1]}" if failure.where else ""
    return (
        f"{_DOING[failure.doing]} crashed after commit {failure.seq}, with {failure.error}{place}:"
        f" {counted(failure.times, 'time')} since {utc(failure.since)}, last at {utc(failure.at)}."
    )


def utc(at: int) -> str:
    return f"{moment(at):%Y-%m-%dT%H:%M:%S}Z"


async def _of_the_store(store: Store, bus: Link, now: int) -> AsyncIterator[Finding]:
    for risk in await store.servers.risks():
        yield Finding("warning", "store", f"{risk.master}: {risk.text}")
    try:
        await store.check_writable()
    except StoreAway as error:
        yield Finding("fault", "store", f"No move can be stored. {error}")
    try:
        if dead := await dead_letters(bus, now):
            text = f"No worker could take {counted(dead, 'message')} in the last hour."
            yield Finding("warning", "dead_letters", f"{text} Do all run the same release?")
    except StoreAway as error:
        yield Finding("warning", "dead_letters", f"The broker cannot be asked. {error}")
