"""Drawing, playing and discarding occupations (ODIN-5.10, ODIN-5.11, OCC-1.5)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from domain.games.odin import wording
from domain.games.odin.agenda import Deal, PayCard, Reveal, Task
from domain.games.odin.commands import DiscardCard, PlayCard
from domain.games.odin.events.cards import OccupationDiscarded, OccupationPlayed, OccupationsDrawn
from domain.games.odin.holdings import Have, top_token
from domain.games.odin.run import Choice, Rule, Run
from domain.games.odin.triggers import matching, offer
from domain.games.odin.vocabulary import HAND_CARD, DrawCards, PlayCards, Replaceable
from domain.options import Option
from domain.refusals import Refused
from domain.secrecy import Secret


def check_in_hand(run: Run, card: str) -> None:
    if card not in run.player.hand:
        raise Refused("OCC-1.4", f"You have no {wording.card(run.pack, card)} in hand.")


def _play(run: Run, task: Task, card: str) -> None:
    run.game.emit(OccupationPlayed(run.seat, card, **run.why(task, "OCC-1.5")))
    run.hooks = run.pack.hooks(run.player.played)
    _count_as_played(run, card)
    offer(run, tuple(ref for ref, _ in run.hooks.clauses.get("play", ()) if ref.card == card))


def _count_as_played(run: Run, card: str | None) -> None:
    """On the outermost action, so that a turn counts once however its cards came to be played."""
    if run.actions:
        run.actions[0] = replace(run.actions[0], played=(*run.actions[0].played, card))


class Drawing(Rule[DrawCards]):
    def foresee(self, have: Have) -> Sequence[Have]:
        if not self.run.state.occupations:
            raise Refused("OCC-1.1", "No occupation is left to draw.")
        return (have,)

    def do(self) -> None:
        run, count = self.run, self.op.count
        if matching(run, "instead_of", lambda match: "draw_occupation" in match.tags):
            run.push(self.task, *[Replaceable("draw_occupation", (DrawCards(1),))] * count)
        else:
            run.push(self.task, Deal(count))


class Dealing(Rule[Deal]):
    def do(self) -> None:
        run = self.run
        if cards := run.state.occupations.next_cards(run.game.chance, "occupations", self.op.count):
            secret = Secret(cards, (run.seat,))
            run.game.emit(OccupationsDrawn(run.seat, len(cards), secret, **run.why(self.task)))


class Revealing(Rule[Reveal]):
    def do(self) -> None:
        _play(self.run, self.task, self.op.card)


class Playing(Choice[PlayCards, PlayCard | DiscardCard]):
    rule = "ODIN-5.10"
    answers = (PlayCard, DiscardCard)
    always_asked = True
    decline_label = "Play no occupation"

    def foresee(self, have: Have) -> Sequence[Have]:
        if have[HAND_CARD] < 1:
            raise Refused(self.rule, "You have no occupation in hand.")
        return (have,)

    def question(self) -> str:
        return "You may play an occupation." if self.task.may else "Play an occupation."

    def offers(self) -> Iterator[Option]:
        pack, hand = self.run.pack, self.run.player.hand
        for card in hand:
            yield Option(f"Play {wording.card(pack, card)}", PlayCard(card))
        for card in hand if (vp := top_token(self.run.game)) else ():
            yield Option(f"Discard {wording.card(pack, card)} for {vp} points", DiscardCard(card))

    def check(self, command: PlayCard | DiscardCard) -> None:
        check_in_hand(self.run, command.card)
        if isinstance(command, DiscardCard) and not top_token(self.run.game):
            raise Refused("ODIN-5.11", "This game has no point token to take.")

    def take(self, command: PlayCard | DiscardCard) -> None:
        run = self.run
        if self.op.most > 1:
            run.push(self.task, PlayCards(self.op.most - 1), may=True)
        if isinstance(command, PlayCard):
            _play(run, self.task, command.card)
            return
        card, why = Secret(command.card, (run.seat,)), run.why(self.task, "ODIN-5.11")
        run.game.emit(OccupationDiscarded(run.seat, card, top_token(run.game), **why))
        _count_as_played(run, None)


class PayingCard(Choice[PayCard, DiscardCard]):
    rule = "ODIN-5.1"
    answers = (DiscardCard,)
    always_asked = True

    def question(self) -> str:
        return "Choose the occupation to give up."

    def offers(self) -> Iterator[Option]:
        for card in self.run.player.hand:
            yield Option(f"Discard {wording.card(self.run.pack, card)}", DiscardCard(card))

    def check(self, command: DiscardCard) -> None:
        check_in_hand(self.run, command.card)

    def take(self, command: DiscardCard) -> None:
        seat = self.run.seat
        self.run.game.emit(OccupationDiscarded(seat, Secret(command.card, (seat,)), **self.why()))
