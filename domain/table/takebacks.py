"""Taking moves back. The barrier is derived from commits, so no rule has to remember it."""

from typing import Any

from domain.commits import Commit
from domain.messages import Event
from domain.refusals import Refused
from domain.secrecy import Seat, Secret, secret_fields
from domain.table.commands import TableCommand, TakeBack
from domain.table.decision import Decision
from domain.table.events.history import PlayRewound, Seen
from domain.table.state import TableState


def is_move(commit: Commit[Any, Any]) -> bool:
    return not isinstance(commit.command, TableCommand)


def note_move(state: TableState, seat: Seat, commit: Commit[Any, Any]) -> None:
    """Fold a move into the barrier. `state.waiting_on` is still as it was before the move."""
    player = state.players[seat]
    if commit.by_bot or _shows_something(commit):
        state.undoable = []
    elif player.last_move == state.last_move:
        state.undoable.append(commit.seq)
    else:
        state.undoable = [commit.seq]
    state.last_move = player.last_move = commit.seq

    if state.waiting_on in ((), (seat,)):
        state.sealed_since = None
    elif state.sealed_since is None and _seals_something(commit):
        state.sealed_since = commit.seq


def free_move(state: TableState, seat: Seat) -> int | None:
    """The move that this seat may take back unasked."""
    move = state.players[seat].last_move
    return move if state.undoable and state.undoable[-1] == move else None


def take_back(decision: Decision, seat: Seat, command: TakeBack) -> None:
    if command.move != decision.state.players[seat].last_move:
        raise Refused("TBL-5.1", f"Move {command.move} is not your latest move.")
    if free_move(decision.state, seat) is None:
        raise Refused(
            "TBL-5.1",
            "That move drew or revealed something, or somebody else has moved since."
            " Taking it back needs everyone's consent.",
        )
    _go_back(decision, PlayRewound(command.move - 1, seat, rule="TBL-5.1"))


def check_stands(decision: Decision, move: int, rule: str) -> None:
    """That this commit is a move, and has not been undone."""
    state = decision.state
    if not 1 <= move <= state.seq or not is_move(decision.table.commit(move)):
        raise Refused(rule, f"There is no move {move} in this game.")
    if state.is_undone(move):
        raise Refused(rule, f"Move {move} has been undone already.")


def rewind(decision: Decision, move: int) -> None:
    """Go back to before a move, past the barrier."""
    table, state = decision.table, decision.state
    first = table.as_of(move - 1).state.sealed_since or move
    undone = [entry.commit for entry in table.past.entries(first - 1, state.seq)]
    seen = tuple(
        Seen(commit.seq, _witnesses(commit))
        for commit in undone
        if is_move(commit) and not state.is_undone(commit.seq) and _shows_something(commit)
    )
    _go_back(decision, PlayRewound(first - 1, seen=seen, reopens=first < move, rule="TBL-5.3"))


def _go_back(decision: Decision, event: PlayRewound) -> None:
    decision.emit(event)
    decision.asked_again.update(decision.state.players)


def _shows_something(commit: Commit[Any, Any]) -> bool:
    return bool(commit.draws) or any(event.reveals for event in commit.events)


def _seals_something(commit: Commit[Any, Any]) -> bool:
    return any(_secrets(event) and not event.reveals for event in commit.events)


def _secrets(event: Event) -> list[Secret[Any]]:
    kind: type = type(event)
    return [getattr(event, name) for name in secret_fields(kind)]


def _witnesses(commit: Commit[Any, Any]) -> tuple[Seat, ...] | None:
    seats: set[Seat] = set()
    for event in commit.events:
        if event.reveals:
            if not (secrets := _secrets(event)):
                return None
            seats.update(seat for secret in secrets for seat in secret.seen_by)
    return tuple(sorted(seats)) or None
