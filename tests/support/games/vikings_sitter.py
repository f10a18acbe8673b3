"""How each move of Vikings Gone Wild is tapped."""

from playwright.sync_api import expect

from domain.bots import Sight
from domain.games.vikings import commands as c
from domain.games.vikings.wording import building
from domain.messages import Command, tag_of
from tests.support.reaching import way_to
from tests.support.sitter import Sitter


class VikingsSitter(Sitter):
    game = "vikings"

    def tap_out(self, sight: Sight, command: Command) -> None:
        tap, names = self.visitor.tap, self.pack.names
        way = way_to(command, sight)
        match command:
            case c.Attack() | c.Defend() if command.cards:
                self._post(sight, command)
                tap(self._finish())
            case c.Fight():
                tap(way[0].label.removesuffix("…"))
                self.note("fight aimed")
                for card in command.cards:
                    tap(f"Send {names[card]}")
                self.note("fight ready")
                tap(self._finish())
            case c.Play() if way[0].label not in self.visitor.lit():
                tap(f"Send {names[command.card]}")
                self.note("card held")
                tap(way[0].label)
            case _ if _is_rare(command) or self._is_displaced(sight, command):
                tap("More moves")
                self.note("more moves")
                self.visitor.press(
                    self.page.get_by_role("dialog").get_by_text(way[0].label, exact=True)
                )
                for depth, option in enumerate(way[1:], 1):
                    self.note(f"{tag_of(type(command))} by tokens step {depth}")
                    if depth > 1 and isinstance(command, c.Buy):
                        expect(self.visitor.board.locator(".card[aria-current]")).to_have_count(1)
                    tap(option.label)
            case _:
                super().tap_out(sight, command)
        if isinstance(command, c.PeekAt):
            self.page.get_by_role("dialog").wait_for()
            self.note("hand seen")

    def turns(self):
        """A hand that was looked at lies over the board until it is put away."""
        for sight in super().turns():
            if self.page.get_by_role("dialog").count():
                self.page.get_by_role("dialog").get_by_role("button", name="Close").click()
            yield sight

    def _post(self, sight: Sight, command: c.Attack | c.Defend) -> None:
        """Building by building, the strongest card first, so that no stack is left waiting."""
        attack = isinstance(command, c.Attack)
        owner = command.defender if attack else sight.seat
        kind, view = tag_of(type(command)), sight.view()
        for number in dict.fromkeys(posting.building for posting in command.cards):
            name = building(self.pack, view.clans[owner], number)
            chief = f"{self.frame['players'][owner]['name']} ({view.clans[owner].clan})"
            self.visitor.tap(f"Attack {name} of {chief}" if attack else f"Defend {name}")
            self.note(f"{kind} aimed")
            for posting in command.cards:
                if posting.building == number:
                    self.visitor.tap(f"Send {self.pack.names[posting.card]}")
                    self.note(f"{kind} begun")
        if len({posting.building for posting in command.cards}) > 1:
            self.note(f"{kind} at several")

    @staticmethod
    def _is_displaced(sight: Sight, command: Command) -> bool:
        return isinstance(command, c.PlayResources) and bool(sight.offered(c.Claim))

    def _finish(self) -> str:
        return self.visitor.board.locator(".deeds .target").first.get_attribute("data-key")


def _is_rare(command: Command) -> bool:
    return bool(getattr(command, "tokens", ()) or getattr(command, "withhold", ()))
