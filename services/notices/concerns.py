"""What concerns one person at a table as it stands, in words. This is pure.

Notices are worked out from the present, not queued as things happen. So fast moves merge, and a
turn that has been taken is never told.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, get_args
from zoneinfo import ZoneInfo

from domain.messages import Voice
from domain.secrecy import Seat
from domain.table.disputes import wish_of
from domain.table.events.disputes import DisputeClosed
from domain.table.events.motions import MotionClosed
from domain.table.motions import yet_to_vote
from domain.table.quiet import NEVER, Routine, waking
from domain.table.state import Party
from domain.table.wording import matter_in_words
from domain.words import listed
from services.notices.contact import Topic
from services.notices.glimpse import Glimpse, start_of
from services.notices.notice import About

DAY_MS = 86_400_000
NEWS_MS = 7 * DAY_MS
"""How long an outcome is worth telling."""
_SHORTEST_WARNING_MS = 60_000

TOPICS: dict[About, Topic] = {
    **dict.fromkeys(("late", "soon"), "clock"),
    **dict.fromkeys(("vote", "dispute", "outcome"), "vote"),
    **dict.fromkeys(("started", "ended"), "game"),
    **dict.fromkeys(("turn", "restored"), "turn"),
}


class Concern(NamedTuple):
    about: About
    key: str
    """The same for as long as telling it again would be a repeat."""
    since: int
    """It may be in the future, for a reminder."""
    text: str
    is_own_doing: bool = False
    """A turn that goes on after the player's own move."""
    quiet: Sequence[Routine] = ()
    """The player's quiet hours, if it can wait because their clock does."""

    def tellable_from(self, at: int) -> int:
        return next(waking(self.quiet, at, NEVER))[0]


def concerns_of(table: Glimpse, party: Party, zone: str, now: int) -> list[Concern]:
    """The most pressing first."""
    if table.state.status == "finished":
        found = [_ended(table)] if now < table.state.at + NEWS_MS else []
    else:
        found = [*_disputes(table, party), *_outcomes(table, party, now)]
        found += _restored(table, party, now)
        if isinstance(party, int) and table.state.status == "playing":
            quiet = table.state.players[party].timer.routines
            found += [each._replace(quiet=quiet) for each in _turn(table, party, zone, now)]
            found += [*_votes(table, party), *_started(table, party, now)]
    return sorted(found, key=lambda concern: get_args(About).index(concern.about))


def _turn(table: Glimpse, seat: Seat, zone: str, now: int) -> Iterator[Concern]:
    state, name = table.state, table.names[seat]
    player, clock = state.players[seat], state.terms.clock
    if player.overdue and clock and clock.on_timeout == "bot":
        text = f"{name}, your time ran out, so a bot moved for you."
        yield Concern("late", "stood in", state.at, text)
    if seat not in state.waiting_on or state.bot_for(seat):
        return
    turn, asked = f"{player.last_move} {state.rewound_at}", table.times[player.prompt]
    text = f"{name}, it is your turn."
    if (deadline := state.deadlines().get(seat)) is not None:
        when = f"{_local(deadline, zone)} ({zone})"
        text += f" You have until {when}."
        if now < deadline and (warns := _warning_at(player.timer.routines, asked, deadline)):
            soon = f"{name}, your time runs out on {when}."
            yield Concern("soon", f"soon {turn}", warns, soon)
    yield Concern("turn", f"turn {turn}", asked, text, player.prompt == player.last_move)
    if player.late:
        why = "your time has run out" if clock else "you have been away for a while"
        yield Concern("late", f"late {turn}", state.at, f"{name}, {why}. The game waits for you.")


def _warning_at(quiet: Sequence[Routine], asked: int, deadline: int) -> int | None:
    """Quiet hours are left out, so a deadline early in the morning is told the evening before."""
    awake = list(waking(quiet, asked, deadline))
    warning = min(sum(until - since for since, until in awake) // 4, DAY_MS)
    if warning >= _SHORTEST_WARNING_MS:
        for since, until in reversed(awake):
            if warning <= until - since:
                return until - warning
            warning -= until - since
    return None


def _votes(table: Glimpse, seat: Seat) -> Iterator[Concern]:
    for seq, motion in table.state.motions.items():
        if seat in yet_to_vote(table.state, motion):
            matter = matter_in_words(motion.matter, table.names)
            text = f"{table.names[motion.seat]} proposes to {matter}, and needs your vote."
            yield Concern("vote", f"vote {seq}", _opened(table, motion.lapses), text)


def _disputes(table: Glimpse, party: Party) -> Iterator[Concern]:
    """The reason is left out: it is the players' own text."""
    for seq, dispute in table.state.disputes.items():
        if not (isinstance(party, int) and wish_of(table.state, dispute, party)):
            wanted = "You are the referee" if party == "referee" else "Say whether it should stand"
            text = f"{table.names[dispute.seat]} disputes move {dispute.move}. {wanted}."
            yield Concern("dispute", f"dispute {seq}", _opened(table, dispute.lapses), text)


def _outcomes(table: Glimpse, party: Party, now: int) -> Iterator[Concern]:
    """For all but whoever settled it."""
    say = Voice(table.names, None)
    for commit in table.recent:
        if commit.seat == party or commit.at + NEWS_MS <= now:
            continue
        for event in commit.events:
            match event:
                case DisputeClosed(dispute=seq, how=how) if (party, how) != ("referee", "ruled"):
                    yield Concern("outcome", f"outcome {seq}", commit.at, event.describe(say))
                case MotionClosed(motion=seq, outcome="carried" | "refused" | "lapsed"):
                    if party != "referee":
                        yield Concern("outcome", f"outcome {seq}", commit.at, event.describe(say))


def _started(table: Glimpse, seat: Seat, now: int) -> Iterator[Concern]:
    """For those who had to wait for it, until they have moved."""
    player, start = table.state.players[seat], start_of(table.state)
    if player.joined < start and player.last_move is None and now < table.times[start] + NEWS_MS:
        yield Concern("started", "started", table.times[start], "The game has started.")


def _restored(table: Glimpse, party: Party, now: int) -> Iterator[Concern]:
    """For those whom the game waits for, who may believe that they have answered."""
    state, seq = table.state, table.state.restored_at
    if not seq or not isinstance(party, int) or table.times[seq] + NEWS_MS <= now:
        return
    asked = [id for id, motion in state.motions.items() if party in yet_to_vote(state, motion)]
    if party in state.waiting_on:
        asked.append(state.players[party].prompt)
    if asked and min(asked) <= seq:
        lost = f"The server was restored from a backup, and anything after move {seq - 1} is lost."
        text = f"{lost} {table.names[party]}, the game waits for you."
        yield Concern("restored", f"restored {seq}", table.times[seq], text)


def _ended(table: Glimpse) -> Concern:
    winners = [table.names[seat] for seat in table.state.winners]
    verb = "share the win" if len(winners) > 1 else "wins"
    text = f"The game is over. {listed(winners) if winners else 'Nobody'} {verb}."
    if table.state.cancelled:
        text = "The table was cancelled."
    return Concern("ended", "ended", table.state.at, text)


def _opened(table: Glimpse, lapses: int) -> int:
    return lapses - table.state.terms.answer_seconds * 1000


def _local(at: int, zone: str) -> str:
    moment = datetime.fromtimestamp(at / 1000, ZoneInfo(zone))
    return f"{moment:%a} {moment.day} {moment:%b} at {moment:%H:%M}"


def game_of(table: Glimpse, party: Party) -> str:
    """Enough to tell one person's games apart."""
    others = [name for seat, name in enumerate(table.names) if seat != party]
    return f"{table.game} with {listed(others)}" if others else table.game
