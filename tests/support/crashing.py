"""Faults in a game's code that a test can put in and take out, and what the operator then sees."""

from contextlib import contextmanager

import pytest
from prometheus_client.parser import text_string_to_metric_families

from domain.games import TITLES

HAND = "a hand of five secret cards"
RAVENS = TITLES["ravens"].game


@contextmanager
def crashing(owner, *names, when=lambda *_: True, afterwards=False):
    """These functions raise an error that quotes a secret, perhaps after doing their work."""

    def broken(sound):
        def crash(*args, **more):
            if not when(*args):
                return sound(*args, **more)
            if afterwards:
                sound(*args, **more)
            raise ZeroDivisionError(HAND)

        return crash

    with pytest.MonkeyPatch.context() as patch:
        for name in names:
            patch.setattr(owner, name, broken(getattr(owner, name)))
        yield


async def scrape(site, client):
    """The figures without labels, by name, read afresh."""
    site.clock.skip(1)
    reply = await client.get("/metrics")
    assert reply.status == 200
    families = text_string_to_metric_families(await reply.text())
    return {
        sample.name.removeprefix("meadhall_"): sample.value
        for family in families
        for sample in family.samples
        if not sample.labels
    }


async def shows(site, client, **figures):
    return figures.items() <= (await scrape(site, client)).items()
