"""The action phase: placing Vikings in turn, until all have passed (ODIN-4)."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from domain.games.odin import triggers, wording
from domain.games.odin.agenda import Action, Reveal, Task
from domain.games.odin.commands import Occupy, Pass
from domain.games.odin.components import LONGSHIP, OdinPack, Space
from domain.games.odin.effects.cards import check_in_hand
from domain.games.odin.events.actions import Passed, TurnBegan, TurnEnded, VikingsPlaced
from domain.games.odin.glance import is_usable
from domain.games.odin.holdings import Have, changed
from domain.games.odin.interpreter import Interpreter
from domain.games.odin.routes import action_on, begin_action, check_usable
from domain.games.odin.run import Run
from domain.games.odin.state import Turn, Voyage
from domain.games.odin.vocabulary import HAND_CARD, DrawCards, Ops, PlayCards
from domain.messages import Command
from domain.options import Option, Question
from domain.refusals import Refused, chosen, passes
from domain.routines import once_a_pack
from domain.secrecy import Seat
from domain.steps import Stage
from domain.words import counted

T = TypeVar("T")

LAST_COLUMN = 5
_DRAW_COLUMN = 3
_Candidate = tuple[Occupy, Action, Option]
_QUESTION = Question("Send Vikings to an action space, or pass.", "ODIN-4.1")


def begin_turn(game: Voyage, start: Seat) -> None:
    """For the first seat from this one that has not passed, if there is one."""
    state = game.state
    if waiting := [seat for seat in state.order_from(start) if not state.players[seat].passed]:
        game.emit(TurnBegan(waiting[0], rule="ODIN-4.1"))


class TakeTurn(Stage[Voyage, Turn]):
    def proceed(self) -> bool:
        game, seat, column = self.game, self.step.seat, self.step.column
        player = game.state.players[seat]
        if player.agendas:
            return False
        if not player.passed and (not player.thing or column == LAST_COLUMN):
            rule = "ODIN-4.6" if column == LAST_COLUMN else "ODIN-4.1"
            game.emit(Passed(seat, rule=rule, automatic=True))
        if column is None and not player.passed:
            return False
        game.emit(TurnEnded(seat, rule="ODIN-4.1"))
        begin_turn(game, seat + 1)
        return True

    def question(self, seat: Seat) -> Question | None:
        return _QUESTION if seat == self.step.seat else None

    def options(self, seat: Seat) -> Iterator[Option]:
        run = Interpreter(self.game, seat)
        now, drawn = run.have(), _after_draw(run)
        spaces, occupied, thing = run.pack.space, run.state.occupied, run.player.thing
        plain = _plain_candidates(run.pack)
        for space in [spaces[id] for id in run.state.spaces if id not in occupied]:
            have = drawn if space.column == _DRAW_COLUMN else now
            for command, action, option in plain.get(space.id) or _candidates(run, space):
                if action.vikings > thing:
                    continue
                used = spaces[command.imitate] if command.imitate else space
                if usable := is_usable(run, action, used.effect, have):
                    yield option
                if _plays_card(space, command) and any(_cards_first(run, action, have, usable)):
                    label = f"Play an occupation, then {option.label}…"
                    yield Option(label, replace(command, card_first=True), draft=True)
        yield Option("Pass", Pass())

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if isinstance(draft, Occupy) and draft.card_first and draft.card is None:
            run = Interpreter(self.game, seat)
            action = _check_place(run, draft)
            for card in _cards_first(run, action, run.have()):
                label = f"Play {wording.card(run.pack, card)}, then {_label(run, draft, action)}"
                yield Option(label, replace(draft, card=card))

    def handle(self, seat: Seat, command: Command) -> None:
        if isinstance(command, Pass):
            self.game.emit(Passed(seat, rule="ODIN-4.1"))
        elif isinstance(command, Occupy):
            _occupy(Interpreter(self.game, seat), command)
        else:
            raise self.not_now(seat)


def _occupy(run: Run, command: Occupy) -> None:
    action = _check_place(run, command)
    space, used = run.pack.space[command.space], run.pack.space[command.imitate or command.space]
    card = chosen(command.card, "an occupation") if command.card_first else None
    if card is None:
        have = _after_draw(run) if space.column == _DRAW_COLUMN else run.have()
        check_usable(run, action, used.effect, have)
    else:
        check_in_hand(run, card)
        _after_card(check_usable, run, action, run.have(), card)
    rule = "ODIN-4.7" if space.imitation else "ODIN-4.2"
    run.game.emit(
        VikingsPlaced(run.seat, space.id, space.column, action.vikings, command.imitate, rule=rule)
    )
    offered = _plays_card(space, command) and card is None
    after = Task(PlayCards(1), "ODIN-4.5", may=True) if offered else None
    begin_action(run, action, used.effect, card_after=after)
    if card is not None:
        run.tasks.append(Task(Reveal(card), "ODIN-4.5"))
    if space.column == _DRAW_COLUMN:
        run.tasks.append(Task(DrawCards(1), "ODIN-4.4"))
    triggers.offer(run, triggers.matching(run, "thing_changed", lambda match: True))
    run.go()


def _after_draw(run: Run) -> Have:
    """Whichever card the column gives, it is one that can be played (ODIN-4.4)."""
    return changed(run.have(), {HAND_CARD: 1}) if run.state.occupations else run.have()


def _candidates(run: Run, space: Space) -> list[_Candidate]:
    """The ways to stand on an empty space that depend on the position."""
    found = []
    for target in run.state.occupied if space.imitation else (None,):
        if passes(_check_place, run, command := Occupy(space.id, imitate=target)):
            action = _check_place(run, command)
            found.append((command, action, Option(_label(run, command, action), command)))
    return found


@once_a_pack
def _plain_candidates(pack: OdinPack) -> dict[str, list[_Candidate]]:
    """For the spaces on which the ways to stand are the same in every game."""
    plain = (each for each in pack.spaces if not (each.imitation or "plundering" in each.tags))
    return {space.id: _plain(space) for space in plain}


def _plain(space: Space) -> list[_Candidate]:
    id, column, found = space.id, space.column, []
    for second in (False, True) if column == LAST_COLUMN else (False,):
        vikings, command = 1 + second if column == LAST_COLUMN else column, Occupy(id, second)
        option = Option(f"{space.name} ({counted(vikings, 'Viking')})", command)
        found.append((command, action_on(space, id, vikings), option))
    return found


def _check_place(run: Run, command: Occupy) -> Action:
    """All but whether the space's effect can be used."""
    state = run.state
    if command.space not in state.spaces:
        name = wording.space(run.pack, command.space)
        raise Refused("ODIN-4.2", f"There is no space {name} in this game.")
    space = used = run.pack.space[command.space]
    if space.id in state.occupied:
        raise Refused("ODIN-4.2", f"Vikings already stand on {space.name}.")
    if space.imitation:
        used = _imitated(run, space, chosen(command.imitate, "the space to copy"))
    elif command.imitate is not None:
        raise Refused("ODIN-4.7", f"{space.name} is no imitation space.")
    if command.second_viking and space.column != LAST_COLUMN:
        raise Refused("ODIN-4.6", "Only in the fifth column can you add a second Viking.")
    vikings = _vikings(run, used) + command.second_viking
    if vikings > run.player.thing:
        needed = counted(vikings, "Viking")
        raise Refused("ODIN-4.2", f"{space.name} takes {needed}, and you have {run.player.thing}.")
    if command.card_first and not _plays_card(space, command):
        raise Refused("ODIN-4.5", "This placement does not let you play an occupation.")
    if command.card is not None and not command.card_first:
        raise Refused("ODIN-4.5", "Name an occupation only to play it before the space's effect.")
    return action_on(used, space.id, vikings)


def _imitated(run: Run, space: Space, target: str) -> Space:
    crew, copied = run.state.occupied.get(target), run.pack.space.get(target)
    if not (crew and copied and crew.seat != run.seat and copied.column == space.column):
        name = wording.space(run.pack, target)
        raise Refused("ODIN-4.7", f"{name} is no space of this column with a rival's Vikings.")
    return copied


def _vikings(run: Run, space: Space) -> int:
    if "cheap_plunder" in run.hooks.knacks and "plundering" in space.tags:
        longships = sum(ship.kind == LONGSHIP for ship in run.player.ships)
        return max(1, space.column - max(0, longships - 2))
    return 1 if space.column == LAST_COLUMN else space.column


def _plays_card(space: Space, command: Occupy) -> bool:
    return space.column == 4 or command.second_viking


def _cards_first(run: Run, action: Action, have: Have, usable: bool | None = None) -> Iterator[str]:
    """A card with no standing effect leaves the space as `usable` as it was, if that is known."""
    for card in run.player.hand:
        if usable is False and not _stands(run, card):
            continue
        if _after_card(is_usable, run, action, have, card):
            yield card


def _stands(run: Run, card: str) -> bool:
    record = run.pack.occupation[card]
    helpful = any(each.on in ("before_action", "instead_of") for each in record.clauses)
    return helpful or bool(record.modifiers or record.knacks)


def _after_card(
    judge: Callable[[Run, Action, Ops, Have], T], run: Run, action: Action, have: Have, card: str
) -> T:
    """The card's standing effects count, but not what playing it would give (ODIN-4.5)."""
    hooks = run.hooks
    if _stands(run, card):
        run.hooks = run.pack.hooks((*run.player.played, card))
    try:
        effect = run.pack.space[action.space or ""].effect
        return judge(run, action, effect, changed(have, {HAND_CARD: -1}))
    finally:
        run.hooks = hooks


def _label(run: Run, command: Occupy, action: Action) -> str:
    spaces = run.pack.space
    copy = f": {spaces[command.imitate].name}" if command.imitate else ""
    return f"{spaces[command.space].name}{copy} ({counted(action.vikings, 'Viking')})"
