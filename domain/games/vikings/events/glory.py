"""Points, missions, favours and the result."""

from typing import ClassVar, Final

from domain.games.vikings.state import Category, Favouring, State
from domain.games.vikings.wording import Say
from domain.messages import Event, Weight
from domain.secrecy import Seat
from domain.words import listed

_REASONS: Final[dict[Category, str]] = {
    "Attacks": "the attack",
    "Defence": "the defence",
    "Town Hall": "the Town Hall",
    "Storage": "full containers",
}


class PointsScored(Event, frozen=True):
    seat: Seat
    points: int
    category: Category

    def apply(self, state: State) -> None:
        points = state.clans[self.seat].points
        points[self.category] = points.get(self.category, 0) + self.points

    def describe(self, say: Say) -> str:
        reason = say.pack.names[self.cause] if self.cause else _REASONS[self.category]
        return f"{say.seat(self.seat)} scores {self.points} VP for {reason}."


class MissionCompleted(Event, frozen=True):
    seat: Seat
    mission: str

    def apply(self, state: State) -> None:
        clan = state.clans[self.seat]
        clan.missions.remove(self.mission)
        clan.completed.append(self.mission)
        clan.deeds.claims += 1

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} completes the mission {say.pack.names[self.mission]}."


class FavourEarned(Event, frozen=True):
    seat: Seat
    threshold: int | None = None
    """The score reached, unless it is for damaging a Town Hall."""

    def apply(self, state: State) -> None:
        state.clans[self.seat].favours_due += 1

    def describe(self, say: Say) -> str:
        why = f"reaching {self.threshold} VP" if self.threshold else "damaging that Town Hall"
        return f"{say.seat(self.seat)} earns a Divine Favour for {why}."


class FavourOffered(Event, frozen=True):
    seat: Seat

    weight: ClassVar[Weight] = "detail"

    def apply(self, state: State) -> None:
        state.clans[self.seat].favours_due -= 1
        state.steps.append(Favouring(self.seat))

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} comes before the gods."


class FavourTaken(Event, frozen=True):
    seat: Seat
    card: str

    def apply(self, state: State) -> None:
        state.favours_shown.remove(self.card)
        state.clans[self.seat].discard.append(self.card)
        state.steps.pop()

    def describe(self, say: Say) -> str:
        return f"{say.seat(self.seat)} takes the favour {say.pack.names[self.card]}."


class FavourLost(Event, frozen=True):
    seat: Seat

    def apply(self, state: State) -> None:
        state.steps.pop()

    def describe(self, say: Say) -> str:
        return f"The gods have no favour left for {say.seat(self.seat)}."


class BonusJudged(Event, frozen=True):
    bonus: str
    amounts: tuple[int, ...]

    def apply(self, state: State) -> None:
        pass

    def describe(self, say: Say) -> str:
        amounts = listed(f"{say.seat(seat)} has {n}" for seat, n in enumerate(self.amounts))
        return f"For {say.pack.names[self.bonus]}, {amounts}."


class TieBreakDrawn(Event, frozen=True):
    bonus: str
    tied: tuple[Seat, ...]
    amounts: tuple[int, ...]

    reveals: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        state.bonuses.take(self.bonus)

    def describe(self, say: Say) -> str:
        pairs = zip(self.tied, self.amounts, strict=True)
        amounts = listed(f"{say.seat(seat)} has {amount}" for seat, amount in pairs)
        return f"{say.pack.names[self.bonus]} is drawn to break the tie: {amounts}."


class SagaEnded(Event, frozen=True):
    winners: tuple[Seat, ...]
    vp: int

    def apply(self, state: State) -> None:
        state.winners, state.steps = self.winners, []

    def describe(self, say: Say) -> str:
        return (
            f"The final count puts {listed(map(say.seat, self.winners))} first, with {self.vp} VP."
        )
