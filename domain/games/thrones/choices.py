"""The effects of Westeros and wildling cards that call for a choice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar, cast

from domain.games.thrones import board, strength, upkeep, wording
from domain.games.thrones import vocabulary as v
from domain.games.thrones.commands import Choose, ChooseCard, ChooseTrack, Muster, Pass
from domain.games.thrones.events import houses as events
from domain.games.thrones.events.westeros import OptionChosen
from domain.games.thrones.mustering import Levy
from domain.games.thrones.selection import Demand, Picked, Selection, by_quota, so_many
from domain.games.thrones.stages import Answers, Choice, Decision
from domain.games.thrones.state import Piece, Recruit
from domain.games.thrones.steps import Resolving
from domain.games.thrones.texts import effect_text
from domain.games.thrones.westeros import steps_for
from domain.messages import Command
from domain.options import Option, Question
from domain.secrecy import Seat
from domain.words import capital

E = TypeVar("E", bound=v.Effect)


class Carded(Decision[Resolving], Generic[E]):
    """A decision about one kind of effect."""

    @property
    def effect(self) -> E:
        return cast(E, self.step.effect)

    @property
    def why(self) -> dict[str, Any]:
        return {"rule": self.step.rule, "cause": self.step.cause}

    def ask(self) -> Question:
        return self.asking(effect_text(self.pack, self.step.effect))

    def asking(self, text: str) -> Question:
        return Question(f"{self.pack.names[self.step.cause or '']}: {text}.", self.step.rule)

    def unaffected(self) -> None:
        self.passed(self.step.house, "effect" if self.automatic else "ability", self.step.rule)


class PickOption(Carded[v.OneOf], Choice[Resolving]):
    def ask(self) -> Question:
        return self.asking("choose what happens")

    def answers(self) -> Answers:
        options = self.effect.options.items()
        return {Choose(key): capital(effect_text(self.pack, each)) for key, each in options}

    def resolve(self, command: Choose) -> None:
        step, chosen = self.step, self.effect.options[command.option]
        houses = self.state.turn_order if self.effect.token else [step.house]
        then = steps_for(self.game, chosen, houses, step.rule, step.cause)
        self.settle(OptionChosen(step.house, chosen, **self.why), *then)


class MusterUnits(Carded[v.Mustering]):
    def proceed(self) -> bool:
        if any(self._levy().additions()):
            return False
        self.automatic = True
        self.passed(self.step.house, "muster", "GOT-6.1")
        return True

    def options(self, seat: Seat) -> Iterable[Option]:
        return self.narrow(seat, Muster())

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if isinstance(draft, Muster):
            yield from self._levy(draft.recruits).options()
            if not draft.recruits:
                yield Option("Muster nothing", draft)

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, Muster):
            raise self.not_now(seat)
        house = self.step.house
        if recruits := self._levy(command.recruits).recruits:
            self.settle(
                events.UnitsMustered(house, recruits, rule="GOT-6.1", cause=self.step.cause)
            )
        else:
            self.passed(house, "muster", "GOT-6.1")

    def _levy(self, recruits: tuple[Recruit, ...] = ()) -> Levy:
        lands = board.lands_of(self.game, self.step.house)
        areas = [id for id in lands if self.pack.castles.get(id) in self.effect.at]
        return Levy(self.game, self.step.house, areas, self.effect.one_area, recruits)


class LoseUnits(Carded[v.DestroyUnits], Selection[Resolving]):
    def demand(self) -> Demand:
        game, house, count = self.game, self.step.house, self.effect.count
        stock, sizes = board.pieces_of(game, house), board.sizes_of(game, house).items()
        quotas = [Counter({id: count}) for id, n in sizes if id in self.pack.castles and n >= count]
        if quotas and self.effect.where != "anywhere":
            return by_quota(stock, quotas)
        return so_many(stock, count)

    def resolve(self, picked: Picked) -> None:
        if not picked:
            self.unaffected()
            return
        self.settle(events.UnitsDestroyed(self.step.house, picked, **self.why))
        upkeep.clear_ports(self.game)


class Downgrade(Carded[v.DowngradeKnights], Selection[Resolving]):
    """Knights for which there is no footman are chosen and destroyed first (GOT-8.16)."""

    def _label(self, picked: Picked) -> str:
        knights, (_, _, doomed) = wording.pieces(self.pack, picked), self._counts()
        return f"Lose {knights}" if doomed else f"Demote {knights}"

    def ask(self) -> Question:
        _, due, doomed = self._counts()
        if doomed:
            return self.asking(f"for want of footmen, destroy {doomed} of your knights")
        return self.asking(f"turn {due} of your knights into footmen")

    def demand(self) -> Demand:
        knights, due, doomed = self._counts()
        return so_many(knights, doomed or due)

    def resolve(self, picked: Picked) -> None:
        step, (_, due, doomed) = self.step, self._counts()
        if doomed:
            rest = Resolving(step.house, v.DowngradeKnights(due - doomed), step.rule, step.cause)
            lost = events.UnitsDestroyed(step.house, picked, rule="GOT-8.16", cause=step.cause)
            self.settle(lost, *([rest] if due > doomed else []))
            upkeep.clear_ports(self.game)
        elif picked:
            self.settle(events.UnitsReplaced(step.house, picked, "footman", **self.why))
        else:
            self.unaffected()

    def _counts(self) -> tuple[list[Piece], int, int]:
        game, house, count = self.game, self.step.house, self.effect.count
        knights = [piece for piece in board.pieces_of(game, house) if piece.unit == "knight"]
        due = len(knights) if count == "all" else min(count, len(knights))
        return knights, due, max(0, due - board.reserve(game, house)["footman"])


class Upgrade(Carded[v.UpgradeFootmen], Selection[Resolving]):
    verb = "Upgrade"

    def demand(self) -> Demand:
        game, house = self.game, self.step.house
        footmen = [piece for piece in board.pieces_of(game, house) if piece.unit == "footman"]
        if self.effect.in_combat:
            combat = self.state.fight
            areas = [combat.area, *strength.support_of(game, combat.side(house))]
            footmen = [piece for piece in footmen if piece.area in areas]
        return so_many(footmen, min(self.effect.up_to, board.reserve(game, house)["knight"]), 0)

    def resolve(self, picked: Picked) -> None:
        if picked:
            self.settle(events.UnitsReplaced(self.step.house, picked, "knight", **self.why))
        else:
            self.unaffected()


class ShiftInfluence(
    Carded[v.MoveOnTrack | v.DropOnBestTrack | v.DemoteOpponent], Choice[Resolving]
):
    def house(self) -> str:
        by_throne = isinstance(self.effect, v.DropOnBestTrack)
        return self.state.holder("throne") if by_throne else self.step.house

    def ask(self) -> Question:
        moved = self._moved()
        who = "you move" if moved == self.house() else f"{wording.leader(self.game, moved)} moves"
        return self.asking(f"choose the track on which {who}")

    def answers(self) -> Answers:
        places, moved = self._places(), self._moved()
        tracks = list(places)
        if self._all() or all(self.state.tracks[t][places[t] - 1] == moved for t in tracks):
            tracks = tracks[:1]
        return {ChooseTrack(t): f"To place {places[t]} on {wording.TRACKS[t]}" for t in tracks}

    def resolve(self, command: ChooseTrack) -> None:
        places, moved = self._places(), self._moved()
        first, *rest = (
            events.InfluenceShifted(moved, track, places[track], **self.why)
            for track in (places if self._all() else [command.track])
        )
        self.settle(first)
        for event in rest:
            self.game.emit(event)

    def _all(self) -> bool:
        return isinstance(self.effect, v.MoveOnTrack) and self.effect.pick == "all"

    def _moved(self) -> str:
        if isinstance(self.effect, v.DemoteOpponent):
            return self.state.fight.against(self.step.house).house
        return self.step.house

    def _places(self) -> dict[v.Track, int]:
        effect, last = self.effect, len(self.state.houses)
        if isinstance(effect, v.MoveOnTrack):
            return dict.fromkeys(effect.tracks, 1 if effect.to == "top" else last)
        if isinstance(effect, v.DemoteOpponent):
            return dict.fromkeys(v.TRACKS, last)
        now = {track: self.state.tracks[track].index(self.step.house) + 1 for track in v.TRACKS}
        best = min(now.values())
        return {track: min(best + effect.positions, last) for track in now if now[track] == best}


class DiscardCard(Carded[v.DiscardChosenCard], Choice[Resolving]):
    def answers(self) -> Answers:
        hand = self.state.houses[self.step.house].hand
        return {ChooseCard(id): f"Discard {self.pack.names[id]}" for id in hand}

    def resolve(self, command: ChooseCard) -> None:
        if self.automatic:
            self.unaffected()
        else:
            self.settle(events.CardsDiscarded(self.step.house, (command.card,), **self.why))


class RetrieveCard(Carded[v.RetrieveCard], Choice[Resolving]):
    def answers(self) -> Answers:
        discards = self.state.houses[self.step.house].discards
        return or_pass({ChooseCard(id): f"Take back {self.pack.names[id]}" for id in discards})

    def resolve(self, command: ChooseCard | Pass) -> None:
        if isinstance(command, Pass):
            self.unaffected()
        else:
            self.settle(events.CardsRegained(self.step.house, (command.card,), **self.why))


def or_pass(answers: Answers, label: str = "Decline") -> Answers:
    return {**answers, Pass(): label}
