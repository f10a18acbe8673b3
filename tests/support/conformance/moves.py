"""Options and `decide` agree: what is offered is accepted, and nothing else is."""

from random import Random

import msgspec

from domain.options import completes
from domain.refusals import Refused
from tests.support.conformance.mutants import mutator_for
from tests.support.conformance.playthroughs import positions
from tests.support.reaching import reachable
from tests.support.tables import position

BREADTH = 24
"""The most options that are followed from one prompt. Each draft splits its share."""
MUTANTS = 12
LONGEST_DRAFT = 200


def explore(table, seat, options, random, breadth=BREADTH, depth=0):
    """A sample of the options, and of those that their drafts lead to. None may be a dead end."""
    assert depth < LONGEST_DRAFT, f"a draft of seat {seat} never completes: {options[0].command}"
    sample = random.sample(options, min(len(options), breadth))
    for option in sample:
        yield option
        if option.draft:
            try:
                narrowed = table.narrow(seat, option.command)
            except Refused as refusal:
                raise AssertionError(f"{option.command} is a dead end: {refusal}") from refusal
            for each in narrowed:
                assert completes(each.command, option.command), f"{each} strays from {option}"
            share = max(breadth // len(sample), 2 if depth < 2 else 1)
            yield from explore(table, seat, narrowed, random, share, depth + 1)


def refusal_of(table, seat, command):
    """`None` if the move would be accepted. The table stays where it is."""
    try:
        table.propose(seat, command, table.state.at, by_bot=True)
    except Refused as refusal:
        return refusal
    table.abandon()
    return None


def check_options_are_accepted(subject):
    for at in positions(subject):
        table, random = at.table(), Random(str(at))
        for seat in table.state.players:
            if (question := table.question(seat)) is None:
                continue
            assert question.rule in subject.rules, f"{at}: {question} names an unknown rule"
            options = table.options(seat)
            assert options, f"{at}: seat {seat} is asked, but has no option"
            explored = list(explore(table, seat, options, random))
            same = position(table) == position(at.table())
            assert same, f"{at}: listing the options of seat {seat} changes the state"
            _check_accepted(at, table, seat, explored)


def check_other_commands_are_refused(subject):
    """Mutants, moves from other moments and other seats' moves, to `decide` and to `narrow`."""
    for at in positions(subject):
        table, untouched, random = at.table(), at.table(), Random(str(at))
        offered = [
            option.command
            for seat in table.state.players
            for option in explore(table, seat, table.options(seat), random, MUTANTS)
        ]
        for seat in table.state.players:
            commands = random.sample(offered, min(len(offered), MUTANTS))
            for command in commands + mutator_for(subject).mutants(offered, MUTANTS, random):
                _check_move(subject, at, table, seat, command)
                same = position(table) == position(untouched)
                assert same, f"{at}: refusing {command} from seat {seat} changes the state"
                _check_draft(subject, at, table, seat, command, random)


def _check_accepted(at, table, seat, options):
    for option in options:
        assert option.label.strip(), f"{at}: {option.command} has no label"
        sent = table.codec.command_decoder.decode(msgspec.json.encode(option.command))
        assert sent == option.command, f"{at}: {option.command} comes back from JSON as {sent}"
        if not option.draft:
            refusal = refusal_of(table, seat, sent)
            assert refusal is None, f"{at}: {sent} is offered to seat {seat}, but: {refusal}"


def _check_move(subject, at, table, seat, command):
    if refusal := refusal_of(table, seat, command):
        _check_refusal(subject, at, refusal)
        return
    sight = table.sight(seat)
    offered = reachable(command, sight.options, sight.narrow)
    assert offered, f"{at}: {command} is accepted from seat {seat}, but no option leads to it"


def _check_draft(subject, at, table, seat, draft, random):
    try:
        options = table.narrow(seat, draft)
    except Refused as refusal:
        _check_refusal(subject, at, refusal)
    else:
        _check_accepted(at, table, seat, explore(table, seat, options, random, 1, depth=2))


def _check_refusal(subject, at, refusal):
    assert refusal.rule in subject.rules, f"{at}: {refusal} names an unknown rule"
    assert refusal.reason.strip(), f"{at}: a refusal under {refusal.rule} gives no reason"
