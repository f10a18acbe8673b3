"""A preview is the move without the commit, and is never a way to look ahead."""

from random import Random

import msgspec

from domain.chance import Chance
from domain.refusals import Refused
from domain.table.preview import preview
from tests.support.conformance.moves import explore
from tests.support.conformance.playthroughs import positions
from tests.support.tables import position

BREADTH = 6


def answer(table, seat, command):
    """All that the asker of a preview is told."""
    try:
        return msgspec.to_builtins(preview(table, seat, command))
    except Refused as refusal:
        return refusal.rule, refusal.reason


def check_previews(subject):
    if not any(kind.previewable for kind in subject.title.commands):
        return
    for at in positions(subject):
        table, random = at.table(), Random(str(at))
        for seat in table.state.players:
            options = explore(table, seat, table.options(seat), random, BREADTH)
            commands = [option.command for option in options if not option.draft]
            commands += [at.next.commit.command] * (at.next.commit.seat == seat)
            for command in (each for each in commands if each.previewable):
                _check_preview(subject, at, table, seat, command)
        assert position(table) == position(at.table()), f"{at}: a preview changes the state"


def _check_preview(subject, at, table, seat, command):
    told, other, real = answer(table, seat, command), at.table(), at.table()
    subject.title.scramble(other.game, seat, Chance(str(at).encode()))
    same = told == answer(other, seat, command)
    assert same, f"{at}: the preview of {command} depends on what seat {seat} does not know"
    commit = real.execute(seat, command, real.state.at, by_bot=True).commit
    revealing = any(event.reveals for event in commit.events)
    if commit.draws or revealing or real.state.status == "finished":
        assert isinstance(told, tuple), f"{at}: the preview of {command} looks ahead"
    else:
        result = {"seq": at.seq, "view": real.view(seat), "scores": real.scores()}
        assert told == msgspec.to_builtins(result), f"{at}: {command} does not do as previewed"
