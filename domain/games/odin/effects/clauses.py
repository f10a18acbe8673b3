"""The course of an action, and the clauses that come up in it (OCC-2)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from domain.games.odin import triggers, wording
from domain.games.odin.agenda import Deal, Effect, EndAction, EndClause, Fire, Offer, Work
from domain.games.odin.commands import Choose, UseCard
from domain.games.odin.components import Ref
from domain.games.odin.events.actions import EffectLapsed
from domain.games.odin.holdings import Have
from domain.games.odin.modifiers import fits
from domain.games.odin.routes import OWN, committed, keeps_route
from domain.games.odin.run import Choice, Rule, Run
from domain.games.odin.texts import label_of
from domain.games.odin.vocabulary import Replaceable
from domain.options import Option
from domain.refusals import Refused, passes
from domain.words import listed

_IF_TAKEN = ("build_house", "build_ship", "mountain", "exploration", "emigration")


def clause_option(run: Run, ref: Ref) -> Option:
    pack = run.pack
    label = f"{wording.card(pack, ref.card)}: {label_of(pack, pack.clause(ref).do)}"
    return Option(label, UseCard(ref.card, ref.clause))


def _not_on_offer(run: Run, command: UseCard) -> Refused:
    card = wording.card(run.pack, command.card)
    return Refused("OCC-2.2", f"That effect of {card} is not on offer now.")


class Firing(Rule[Fire]):
    def do(self) -> None:
        run, op, action = self.run, self.op, self.run.action
        if op.trigger not in run.hooks.clauses:
            return
        if op.trigger == "before_action":
            effect = next(t.op.do for t in reversed(run.tasks) if isinstance(t.op, Effect))
            clauses = triggers.before_action(run, action, effect)
        elif op.trigger == "after_action":
            tags = tuple(tag for tag in action.tags if tag not in _IF_TAKEN or tag in action.done)
            action = replace(action, tags=tags)
            clauses = triggers.matching(
                run, op.trigger, lambda m: fits(m, action) and m.pays in (None, *action.spent)
            )
        else:
            clauses = triggers.matching(run, op.trigger, lambda m: m.phase in (None, op.phase))
        triggers.offer(run, clauses, self.task.figure)


class Beginning(Rule[Effect]):
    def do(self) -> None:
        run = self.run
        if run.can(self.op.do, OWN):
            run.push(OWN, *self.op.do)
        else:
            run.game.emit(EffectLapsed(run.seat, rule="ODIN-4.5"))


class EndingAction(Rule[EndAction]):
    """Clauses about playing occupations come last, since the column's card may be played last."""

    def do(self) -> None:
        run, action = self.run, self.run.action
        if action.played and "play_occupation" not in action.tags:
            run.note(tags=("play_occupation",))
            run.tasks.append(self.task)
            clauses = triggers.matching(
                run, "after_action", lambda match: bool(match.tags) and fits(match, run.action)
            )
            triggers.offer(run, clauses)
        else:
            run.actions.pop()


class EndingClause(Rule[EndClause]):
    def do(self) -> None:
        """It only marks a place."""


class Offering(Choice[Offer, UseCard]):
    rule = "OCC-2.2"
    answers = (UseCard,)

    def start(self) -> bool:
        """The clauses that are not optional run first (OCC-2.3)."""
        run, figure = self.run, self.task.figure
        forced = next((ref for ref in self.op.clauses if not run.pack.clause(ref).may), None)
        if forced is None:
            return super().start()
        self._leave_the_rest(forced)
        if triggers.is_live(run, forced, figure):
            triggers.begin_clause(run, forced, figure)
        return False

    def question(self) -> str:
        cards = dict.fromkeys(wording.card(self.run.pack, ref.card) for ref in self.op.clauses)
        return f"You may use {listed(cards)}."

    def offers(self) -> Iterator[Option]:
        for ref in self.op.clauses:
            if passes(self.check, UseCard(ref.card, ref.clause)):
                yield clause_option(self.run, ref)

    def may_decline(self) -> bool:
        """Not when the action cannot be paid for without one of them."""
        return keeps_route(self.run, self.run.have()) or not any(self.offers())

    def allows_anytime(self) -> bool:
        return False

    def check(self, command: UseCard) -> None:
        run, ref = self.run, Ref(command.card, command.clause)
        if ref not in self.op.clauses:
            raise _not_on_offer(run, command)
        haves = triggers.foresee_clause(run, ref, run.have(), self.task.figure)
        action = committed(run, run.action, ref)
        if run.pack.clause(ref).on == "before_action" and not any(
            keeps_route(run, have, self._others(ref), action) for have in haves
        ):
            raise Refused("OCC-2.6", "You could not then pay for the action.")

    def take(self, command: UseCard) -> None:
        run, ref = self.run, Ref(command.card, command.clause)
        self._leave_the_rest(ref)
        run.note(must_pay=committed(run, run.action, ref).must_pay)
        triggers.begin_clause(run, ref, self.task.figure)

    def _others(self, ref: Ref) -> tuple[Ref, ...]:
        return tuple(each for each in self.op.clauses if each != ref)

    def _leave_the_rest(self, ref: Ref) -> None:
        triggers.offer(self.run, self._others(ref), self.task.figure)


class Replacing(Choice[Replaceable, UseCard | Choose]):
    rule = "OCC-2.2"
    answers = (UseCard, Choose)

    def foresee(self, have: Have) -> Sequence[Have]:
        try:
            return self.run.outcomes(self.op.do, have, self.task)
        except Refused:
            if usable := self._usable(have):
                return triggers.foresee_clause(self.run, usable[0], have)
            raise

    def start(self) -> bool:
        if "instead_of" in self.run.hooks.clauses and self._usable(self.run.have()):
            return super().start()
        self.run.push(self.task, *self._as_printed(), may=self.task.may)
        return False

    def question(self) -> str:
        cards = (wording.card(self.run.pack, ref.card) for ref in self._usable(self.run.have()))
        return f"You may use {listed(cards, 'or')} instead."

    def offers(self) -> Iterator[Option]:
        run = self.run
        if run.can(self.op.do, self.task):
            yield Option(label_of(run.pack, self.op.do), Choose(0))
        yield from (clause_option(run, ref) for ref in self._usable(run.have()))

    def allows_anytime(self) -> bool:
        return False

    def take(self, command: UseCard | Choose) -> None:
        if isinstance(command, UseCard):
            triggers.begin_clause(self.run, Ref(command.card, command.clause), own=self.task.own)
        else:
            self.run.push(self.task, *self._as_printed())

    def _as_printed(self) -> Sequence[Work]:
        return (Deal(1),) if self.op.tag == "draw_occupation" else self.op.do

    def _usable(self, have: Have) -> list[Ref]:
        run = self.run
        if "instead_of" not in run.hooks.clauses:
            return []
        part = replace(run.action, tags=(self.op.tag,))
        clauses = triggers.matching(run, "instead_of", lambda match: fits(match, part))
        return [ref for ref in clauses if passes(triggers.foresee_clause, run, ref, have)]
