"""A player of Feudum who makes every move by tapping the board."""

import re

from playwright.sync_api import expect

from tests.support.games.feudum import PACK
from tests.support.games.feudum_mind import Mind, gained, kinds, plain
from tests.support.reaching import way_to
from tests.support.sitter import Sitter

_FREE = ("exchange_tile", "play_mandate", "discard_writ", "take_seal")
_WRIT_CHOICES = ("keep_writ", "discard_writ")
_CARDS = {"withdraw": "migrate", "tend": "improve", "attack": "conquer", "starve": "conquer"}
_POUCHES = {"saltpeter": "A fifth card", "sulfur": "Two in a row"}


class FeudumSitter(Sitter):
    game = "feudum"

    def __init__(self, visitor, album, seed=""):
        super().__init__(visitor, album)
        self._mind = Mind(seed)
        self._mind.seen = self.seen

    @property
    def rule(self):
        return self.frame["prompt"]["rule"]

    def advice(self, sight):
        return self._mind.way(sight, self.rule)[-1].command

    def step(self, sight, command):
        return kinds(self.rule, way_to(command, sight))[0]

    def tap_out(self, sight, command):
        way, draft = way_to(command, sight), None
        for option, kind in zip(plain(way), kinds(self.rule, way), strict=True):
            self.note(kind)
            self._take(option, draft, self.frame)
            if not option["draft"] and not self.sent:
                if option["command"] != (draft or {}).get("command"):
                    self.note(f"{kind} held")
                self.visitor.tap("Confirm")
            # The board skips the choice of a guild, and lights the functions of all.
            if not _names_guild(option["command"]):
                draft = option

    def _take(self, option, draft, frame):
        """Tap the thing that the option is about, and then its words if that is not enough."""
        visitor, command = self.visitor, option["command"]
        if _names_guild(command) or (draft and command == draft["command"]):
            return
        rest = option["label"].removeprefix(draft["label"] if draft else "").lstrip(",:; ")
        words = rest[:1].upper() + rest[1:] or option["label"]
        lit = visitor.lit()
        things = _things(command, draft and draft["command"], frame)
        if not draft and command["type"] in _FREE and words not in lit:
            things = ["Free actions…"]
        found = next((thing for thing in (*things, words) if thing in lit), None)
        assert found, f"Nothing on the board stands for “{option['label']}”: {lit}"
        if command["type"] in _WRIT_CHOICES and command["writ"]:
            writ = visitor.board.locator(".writ.target", has_text=found)
            expect(writ).to_contain_text(re.compile("(Mandate|Charter).*: "))
        visitor.tap(found)
        if "Which way?" in visitor.board.locator(".dock").inner_text() and not self.sent:
            self.note("which way")
            visitor.tap(words)


def _names_guild(command):
    return command["type"] == "guild" and command["guild"] and not command["function"]


def _spelled(id):
    return id.replace("_", " ").capitalize()


def _piece(frame, seat, which):
    if isinstance(which, str):
        return which.replace("_", " ")
    kin = [pawn and pawn["character"] for pawn in frame["view"]["players"][seat]["pawns"]]
    return kin[which] + (f" {which + 1}" if kin.count(kin[which]) > 1 else "")


def _things(command, draft, frame):
    """What the board may call the thing that a command adds to its draft."""
    if not draft and "repeat" in command:
        card = "repeat" if command["repeat"] else _CARDS.get(command["type"], command["type"])
        return [PACK.names[card]]
    names = [player["name"] for player in frame["players"]]
    match gained(command, draft):
        case {"tiles": _} | {"bribe": _} | {"reeve": _}:
            return []
        case {"food": number} | {"wine": number} if command["type"] == "nourish":
            meal = "Wine" if "wine" in gained(command, draft) else "Food"
            return [f"{meal} to {_piece(frame, frame['seat'], number)}"]
        case {"food": number}:
            return [f"Take {number} as food"]
        case {"defender": seat, "target": target}:
            return [f"Attack {names[seat]}'s {_piece(frame, seat, target)}"]
        case {"pawn": number}:
            return [f"{names[frame['seat']]}'s {_piece(frame, frame['seat'], number)}"]
        case {"pilfer": {"good": good, "location": id}}:
            return [f"Pilfer {good} at {PACK.names[id]}"]
        case {"steps": {"to": id}} | {"godspeed": {"to": id}}:
            return [PACK.names[id]]
        case {"function": kind}:
            return [f"{_spelled(command['guild'])} {kind}"]
        case {"stack": id}:
            return [f"{PACK.names[id]} tiles"]
        case {"goods": id}:
            return [_spelled(id) + where for where in (" in the barn", " in the market", "")]
        case {"vessel": id}:
            return [f"{_spelled(id)} for sale", _spelled(id)]
        case {"spaces": id}:
            return [f"Scroll in row {PACK.scroll[id].row}, column {PACK.scroll[id].column}"]
        case {"rows": row}:
            return [f"{names[row]}'s row" if row < len(names) else f"Spare row {row + 1}"]
        case {"pouch": good}:
            return [_POUCHES[good]]
        case {"location": id} | {"locations": id} | {"farm": id} | {"cards": id} | {"card": id}:
            return [PACK.names[id]]
        case {"writ": id} if command["type"] in _WRIT_CHOICES:
            return [PACK.names[id]]
        case added:
            return [_spelled(value) for value in added.values() if isinstance(value, str)]
