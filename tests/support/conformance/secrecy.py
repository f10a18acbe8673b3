"""Two worlds that differ only in what a viewer does not know must look the same to that viewer."""

from random import Random
from typing import get_origin

import msgspec
from msgspec import inspect

from domain.chance import Chance
from domain.messages import Voice
from domain.refusals import Refused
from domain.secrecy import ALL, PUBLIC, Secret, redact, secret_fields
from projections.frames import frame_of
from tests.support.conformance.moves import explore, refusal_of
from tests.support.conformance.mutants import mutator_for
from tests.support.conformance.playthroughs import playthroughs, positions
from tests.support.tables import position, restored

PROBES = 6
"""How many drafts and mutants a viewer tries in both worlds."""
MOVES = 3
"""How many moves are made in both, besides the one that was played."""


def check_scrambling_shows_nothing(subject):
    for at, viewer, table, twin in twins(subject):
        where = f"{at}, for {viewer}"
        broken = list(subject.title.broken_invariants(twin.game))
        assert not broken, f"{where}: scrambling makes an impossible position: {broken}"
        _check_same(where, _shown(table, viewer), _shown(twin, viewer))
        if viewer != PUBLIC:
            probed = (_answers(subject, each, viewer, Random(where)) for each in (table, twin))
            _check_same(where, *probed)


def check_moves_reveal_only_what_they_admit(subject):
    for at, viewer, table, twin in twins(subject):
        random = Random(f"{at} {viewer}")
        moves = [
            (seat, option.command)
            for seat in table.state.players
            for option in explore(table, seat, table.options(seat), random, MOVES)
            if not option.draft
        ]
        played = (at.next.commit.seat, at.next.commit.command)
        for seat, command in [played, *random.sample(moves, min(len(moves), MOVES))]:
            where = f"{at}, for {viewer}, when seat {seat} plays {command}"
            if refusal_of(twin, seat, command):
                assert seat != viewer, f"{where}: whether it is accepted depends on a secret"
            else:
                _check_move(where, viewer, seat, command, restored(table), restored(twin))


def check_scrambling_changes_something(subjects):
    """Without this, the checks above would pass for a `scramble` that did nothing."""
    changed = (
        position(table) != position(twin)
        for subject in subjects
        for _, _, table, twin in twins(subject)
    )
    assert any(changed), "scrambling never changes anything"


def check_secrets_are_where_redact_looks(title):
    for kind in title.events:
        for field in inspect.type_info(kind).fields:
            hidden = field.name in secret_fields(kind)
            inside = _parts(field.type) if hidden else [field.type]
            assert not _holds_secret(inside), f"`redact` misses {kind.__name__}.{field.name}"
    assert not _holds_secret([inspect.type_info(title.view)]), "a view is never redacted"


def check_events_are_described(subject):
    seats = range(subject.terms.seats)
    say = Voice([f"Seat {seat}" for seat in seats], subject.pack.components)
    for game in playthroughs(subject):
        for event in (event for entry in game.entries for event in entry.commit.events):
            viewers = (*seats, PUBLIC, ALL) if secret_fields(type(event)) else (ALL,)
            for viewer in viewers:
                try:
                    text = redact(event, viewer).describe(say)
                except LookupError as error:
                    raise AssertionError(f"{event} cannot be described to {viewer}") from error
                plain = text.strip() and not any(w in text for w in ("None", "UNSET", "Secret("))
                assert plain, f"{event} is described to {viewer} as {text!r}"


def twins(subject):
    """Each position, as it is and scrambled: for the next mover, one other seat and the public."""
    for at in positions(subject):
        mover = at.next.commit.seat
        others = [seat for seat in range(subject.terms.seats) if seat != mover]
        for viewer in (mover, *Random(str(at)).sample(others, min(len(others), 1)), PUBLIC):
            twin = at.table()
            subject.title.scramble(twin.game, viewer, Chance(f"{at} {viewer}".encode()))
            yield at, viewer, at.table(), restored(twin)


def _shown(table, viewer):
    frame = msgspec.to_builtins(frame_of(table, viewer, {}))
    del frame["hash"]
    questions = map(table.question, table.state.players)
    required = [bool(question and question.required) for question in questions]
    return frame | {"points by category": table.scores(), "who must move": required}


def _answers(subject, table, seat, random):
    """What a seat can learn by trying: its drafts narrowed, and the words of its refusals."""
    options = list(explore(table, seat, table.options(seat), random, PROBES))
    commands = [option.command for option in options]
    answers = {"options": options}
    for command in commands + mutator_for(subject).mutants(commands, PROBES, random):
        answers[f"the answer to {command}"] = str(refusal_of(table, seat, command))
        try:
            answers[f"the draft {command}"] = table.narrow(seat, command)
        except Refused as refusal:
            answers[f"the draft {command}"] = str(refusal)
    return answers


def _check_move(where, viewer, seat, command, table, twin):
    one, other = (
        each.execute(seat, command, each.state.at, by_bot=True).commit for each in (table, twin)
    )
    for event, twin_event in zip(one.events, other.events, strict=False):
        if redact(event, viewer) != redact(twin_event, viewer):
            alike = (type(event), event.rule) == (type(twin_event), twin_event.rule)
            assert alike, f"{where}: the kind of event depends on a secret: {event}, {twin_event}"
            assert event.reveals, f"{where}: {event} shows a secret but is not marked `reveals`"
            return
    assert len(one.events) == len(other.events), f"{where}: an extra event depends on a secret"
    assert one.asked == other.asked, f"{where}: who is asked depends on a secret"
    assert one.waiting_on == other.waiting_on, f"{where}: who must move depends on a secret"
    if table.state.status != "finished":
        _check_same(where, _shown(table, viewer), _shown(twin, viewer))


def _check_same(where, one, other):
    for key, value in one.items():
        assert value == other.get(key), f"{where}: {key} depends on a secret"


def _holds_secret(kinds, seen=None):
    seen = set() if seen is None else seen
    for kind in kinds:
        if id(kind) not in seen:
            seen.add(id(kind))
            cls = getattr(kind, "cls", None)
            if Secret in (cls, get_origin(cls)) or _holds_secret(_parts(kind), seen):
                return True
    return False


def _parts(kind):
    """The types that one of `msgspec.inspect`'s is made of."""
    for value in msgspec.structs.astuple(kind):
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, inspect.Type | inspect.Field):
                yield part
