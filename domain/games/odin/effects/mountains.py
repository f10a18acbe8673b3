"""Taking from the mountain strips (ODIN-5.5)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from domain.games.odin import supply, wording
from domain.games.odin.commands import TakeFromStrip
from domain.games.odin.events.actions import StripQuarried
from domain.games.odin.holdings import Have, changed
from domain.games.odin.routes import keeps_route
from domain.games.odin.run import Choice
from domain.games.odin.triggers import strip_items
from domain.games.odin.vocabulary import Mountain
from domain.options import Option
from domain.refusals import Refused
from domain.words import counted, quoted


def summed(items: Sequence[Mapping[str, int]]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for item in items:
        total.update(item)
    return dict(total)


class Quarrying(Choice[Mountain, TakeFromStrip]):
    rule = "ODIN-5.5"
    answers = (TakeFromStrip,)
    decline_label = "Take nothing"

    def foresee(self, have: Have) -> Sequence[Have]:
        """Only what a card takes can be needed later, to pay for a space."""
        if not any(self._takes(have)):
            raise Refused(self.rule, "No mountain strip has anything for you to take.")
        if self.task.own:
            return (have,)
        return [self._after(have, strip, items) for strip, items in self._takes(have)]

    def question(self) -> str:
        which = "another" if self.op.barred else "one"
        return f"Take up to {counted(self.op.amounts[0], 'item')} from {which} mountain strip."

    def offers(self) -> Iterator[Option]:
        run = self.run
        numbers = {strip.id: n for n, strip in enumerate(run.state.strips, start=1)}
        takes = list(self._takes({}))
        if not self.task.own:
            have = run.have()
            takes = [t for t in takes if keeps_route(run, self._after(have, *t))] or takes
        for strip, items in takes:
            label = f"Take {wording.items(run.pack, summed(items))} from strip {numbers[strip]}"
            yield Option(label, TakeFromStrip(strip, len(items)))

    def objection(self, command: TakeFromStrip) -> str:
        if command.strip in self.op.barred:
            return "You have just taken from that strip."
        if all(strip.id != command.strip for strip in self.run.state.strips):
            return f"No strip {quoted(command.strip)} is open."
        return f"You cannot take {quoted(command.count)} of that strip's items."

    def take(self, command: TakeFromStrip) -> None:
        run, op, task = self.run, self.op, self.task
        strip = next(each for each in run.state.strips if each.id == command.strip)
        taken = strip.items[: command.count]
        if rest := op.amounts[1:]:
            run.push(task, Mountain(rest, op.only, (*op.barred, strip.id)), may=True)
        run.game.emit(StripQuarried(run.seat, strip.id, len(taken), summed(taken), **self.why()))
        supply.really_did(run, task, "mountain")
        supply.received(run, task, summed(taken))
        strip_items(run, task, "mountain_taken", taken)

    def _takes(self, have: Have) -> Iterator[tuple[str, Sequence[Mapping[str, int]]]]:
        """A foreseen `have` counts, under a strip's id, the items that are already gone from it."""
        op = self.op
        for strip in self.run.state.strips:
            if strip.id not in op.barred:
                items = strip.items[have.get(strip.id, 0) :][: op.amounts[0]]
                for count, item in enumerate(items, start=1):
                    if op.only and not any(each in op.only for each in item):
                        break
                    yield strip.id, items[:count]

    def _after(self, have: Have, strip: str, items: Sequence[Mapping[str, int]]) -> Have:
        return changed(have, summed(items) | {strip: len(items)})
