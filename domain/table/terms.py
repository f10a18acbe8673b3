"""Whether a table can be opened on the terms asked for."""

from collections.abc import Sequence

import msgspec

from domain.refusals import Refused
from domain.table.state import Terms
from domain.title import Title
from domain.words import abridged, counted, listed, quoted


def settle_terms(title: Title, terms: Terms, bots: Sequence[str]) -> Terms:
    """The terms with every setting spelled out, so that a later default cannot change the game."""
    if terms.game != title.id:
        raise _refused(f"This table is for {title.name}, not {quoted(terms.game)}.")
    variant = next((each for each in title.variants if each.id == terms.variant), None)
    if variant is None:
        known = listed((each.id for each in title.variants), "or")
        raise _refused(f"{title.name} has no variant {quoted(terms.variant)}: choose {known}.")
    fewest, most = variant.min_seats, variant.max_seats
    if not fewest <= terms.seats <= most:
        allowed = counted(most, "seat") if fewest == most else f"{fewest} to {most} seats"
        raise _refused(f"{title.name} ({variant.id}) needs {allowed}, not {quoted(terms.seats)}.")
    if len(bots) > terms.seats:
        raise _refused(f"There are {len(bots)} bots for {counted(terms.seats, 'seat')}.")
    for bot in bots:
        if bot not in title.bots:
            raise _refused(f"There is no bot {quoted(bot)}: choose {listed(title.bots, 'or')}.")
    try:
        settings = msgspec.convert(terms.settings, title.settings)
    except msgspec.ValidationError as error:
        raise _refused(f"These settings do not fit {title.name}: {abridged(error)}.") from error
    return msgspec.structs.replace(
        terms, settings=msgspec.json.decode(msgspec.json.encode(settings))
    )


def _refused(reason: str) -> Refused:
    return Refused("TBL-1.1", reason)
