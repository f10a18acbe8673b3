"""People's own words on their way into a table: checked, tidied and salted."""

import secrets
import unicodedata

from msgspec import structs

from domain.messages import Command
from domain.table.commands import Dispute, Propose, TableCommand
from domain.table.matters import Appoint
from domain.table.texts import Text
from services.play.errors import Malformed, TooLarge

NAME_LIMIT = 40
REMARK_LIMIT = 1000
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def new_name(typed: str) -> Text:
    return _new_text(typed, "name", NAME_LIMIT)


def set_words_aside(command: Command) -> tuple[Command, Text | None]:
    """The command as it is stored, and the words that its hash stands for."""
    typed = getattr(command, "text", None) if isinstance(command, TableCommand) else None
    if typed is None:
        return command, None
    if not isinstance(typed, str):
        raise Malformed("`text` must be a string.")
    if isinstance(command, Propose) and isinstance(command.matter, Appoint):
        text = new_name(typed)
    elif isinstance(command, Dispute):
        text = _new_text(typed, "reason", REMARK_LIMIT)
    elif typed.strip():
        text = _new_text(typed, "text", REMARK_LIMIT)
    else:
        return structs.replace(command, text=None), None
    return structs.replace(command, text=text.hashed()), text


def _new_text(typed: str, what: str, limit: int) -> Text:
    """Any text on one line, with white space tidied."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    categories = {unicodedata.category(letter) for letter in text}
    if not categories - {"Cf", "Zs"}:
        raise Malformed(f"The {what} is empty.")
    if len(text) > limit:
        raise TooLarge(f"The {what} is longer than {limit} characters.")
    if "Cc" in categories or _DIRECTION_CONTROLS & set(map(unicodedata.bidirectional, text)):
        raise Malformed(f"The {what} has a control character in it.")
    return Text(text, secrets.token_hex(16))
