"""What a seat may do without a turn: place, buy and arm ships, use blue cards (ODIN-12)."""

from collections.abc import Iterator
from typing import Any

from domain.games.odin import supply, triggers, wording
from domain.games.odin.agenda import EndAction, LayTable, Rolled, Task
from domain.games.odin.commands import Arm, BuyShip, Place, Unload, UseCard
from domain.games.odin.components import ORE, Ref
from domain.games.odin.effects.clauses import clause_option
from domain.games.odin.effects.dice import berths_at_sea
from domain.games.odin.events.stock import OreUnloaded, ShipArmed
from domain.games.odin.holdings import Have, changed
from domain.games.odin.interpreter import anytime_run
from domain.games.odin.plans import Plan
from domain.games.odin.puzzle import SILVER
from domain.games.odin.run import Choice
from domain.games.odin.state import Ship, Stopped, Turn, Voyage
from domain.games.odin.vocabulary import Act, walk
from domain.messages import Command
from domain.options import Option
from domain.refusals import Refused, passes
from domain.secrecy import Seat
from domain.words import quoted

_PLACE = Option("Place pieces on your boards…", Place(), draft=True)
_PLACING = Task(EndAction(), "ODIN-9.1")
_BUYING = Task(EndAction(), "ODIN-7.2")


class Anytime:
    """One seat's anytime actions, next to the decision that it may have open."""

    def __init__(self, game: Voyage, seat: Seat, choice: Choice[Any, Any] | None) -> None:
        self.run, self.choice = anytime_run(game, seat), choice
        self.have = self.run.have()

    def options(self) -> Iterator[Option]:
        run, have = self.run, self.have
        if any(self._plan().next_pieces()):
            yield _PLACE
        for kind in run.pack.ships:
            if have.get(SILVER, 0) >= kind.price and passes(self._check_buy, kind.id):
                yield Option(f"Buy a {kind.name} for {kind.price} silver", BuyShip(kind.id))
        for berth, ship in enumerate(run.player.ships):
            if ORE in have and passes(self._check_arm, berth):
                yield Option(f"Arm the {self._name(berth)}", Arm(berth))
            if ship.ore and passes(self._check_unload, berth):
                yield Option(f"Take 1 ore off the {self._name(berth)}", Unload(berth))
        for ref, _ in run.hooks.clauses.get("anytime", ()):
            if passes(self._check_card, ref):
                yield clause_option(run, ref)

    def narrow(self, draft: Place) -> Iterator[Option]:
        return self._plan().narrow(draft)

    def handle(self, command: Command) -> None:
        run, game = self.run, self.run.game
        match command:
            case Place():
                plan = self._plan()
                plan.check(command)
                plan.carry_out(_PLACING, from_stock=True)
            case BuyShip(ship=kind):
                self._check_buy(kind)
                supply.pay(run, _BUYING, {SILVER: run.pack.ship[kind].price})
                supply.gain(run, _BUYING, {kind: 1})
            case Arm(ship=berth):
                self._check_arm(berth)
                game.emit(ShipArmed(run.seat, self._ship(berth).kind, berth, rule="ODIN-7.3"))
            case Unload(ship=berth):
                self._check_unload(berth)
                task = Task(EndAction(), "OCC-5.1", run.hooks.knacks["unload_ore"])
                kind = self._ship(berth).kind
                game.emit(OreUnloaded(run.seat, kind, berth, kept=True, **run.why(task)))
                supply.received(run, task, {ORE: 1})
            case UseCard(card=card, clause=clause):
                self._check_card(Ref(card, clause))
                triggers.begin_clause(run, Ref(card, clause))
        run.go()

    def _plan(self) -> Plan:
        return Plan(self.run, self.have, guard=self._guard if self.choice else None)

    def _guard(self, left: Have) -> None:
        """The open decision must keep a legal answer (ODIN-12.3)."""
        if self.choice:
            try:
                self.choice.check_answerable(left)
            except Refused as refusal:
                reason = f"That would not let you finish your action. {refusal.reason}"
                raise Refused("ODIN-12.3", reason) from None

    def _check_buy(self, kind: str) -> None:
        run = self.run
        if kind not in run.pack.ship:
            raise Refused("ODIN-7.2", f"There is no ship {quoted(kind)} to buy.")
        price = run.pack.ship[kind].price
        supply.check_available(run, _BUYING, kind, 1, self.have)
        supply.check_affordable(run, {SILVER: price}, self.have, "ODIN-7.2")
        self._guard(changed(self.have, {SILVER: -price, kind: 1}))

    def _check_arm(self, berth: int) -> None:
        run, ship = self.run, self._ship(berth)
        if self.choice and any(agenda.actions for agenda in run.player.agendas):
            step = run.state.steps[-1]
            in_turn = isinstance(step, Turn) and step.seat == run.seat and step.column is not None
            if in_turn or isinstance(self.choice.op, Rolled):
                raise Refused("ODIN-12.3", "You cannot arm a ship in the middle of an action.")
        if ship.ore >= run.pack.ship[ship.kind].ore_slots:
            raise Refused("ODIN-7.3", f"The {self._name(berth)} has no free place for ore.")
        supply.check_affordable(run, {ORE: 1}, self.have, "ODIN-7.3")
        self._guard(changed(self.have, {ORE: -1}))

    def _check_unload(self, berth: int) -> None:
        if "unload_ore" not in self.run.hooks.knacks:
            raise Refused("ODIN-7.3", "Ore does not come back from a ship.")
        if not self._ship(berth).ore:
            raise Refused("OCC-5.1", f"The {self._name(berth)} has no ore to take.")
        choice = self.choice
        if choice and isinstance(choice.op, Rolled) and berth in berths_at_sea(choice.run):
            raise Refused("ODIN-12.3", "That ship is at sea until the roll is settled.")

    def _check_card(self, ref: Ref) -> None:
        run = self.run
        if all(each != ref for each, _ in run.hooks.clauses.get("anytime", ())):
            card = wording.card(run.pack, ref.card)
            raise Refused("ODIN-12.1", f"You have played no {card} with such an anytime effect.")
        if any(isinstance(op, Act) for op in walk(run.pack.clause(ref).do)) and not self._at_rest():
            raise Refused(
                "ODIN-12.4",
                f"{wording.card(run.pack, ref.card)} can be used only while the game waits for "
                "you, and no action is under way.",
            )
        haves = triggers.foresee_clause(run, ref, self.have)
        if not any(passes(self._guard, each) for each in haves):
            self._guard(haves[0])

    def _at_rest(self) -> bool:
        run, step = self.run, self.run.state.steps[-1]
        if self.choice:
            return isinstance(self.choice.op, LayTable) and not self.choice.run.actions
        if isinstance(step, Turn):
            return step.seat == run.seat
        return isinstance(step, Stopped) and not run.player.ready

    def _ship(self, berth: int) -> Ship:
        if not 0 <= berth < len(self.run.player.ships):
            raise Refused("ODIN-7.3", f"You have no ship {quoted(berth)}.")
        return self.run.player.ships[berth]

    def _name(self, berth: int) -> str:
        ship = self._ship(berth)
        return f"{self.run.pack.item_names[ship.kind]} in berth {berth + 1} ({ship.ore} ore)"
