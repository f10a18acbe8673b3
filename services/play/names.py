"""What a player may be called."""

import secrets
import unicodedata

from domain.table.state import Name
from services.play.errors import Malformed

NAME_LIMIT = 40
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def new_name(typed: str) -> Name:
    """Any text on one line, with white space tidied."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    categories = {unicodedata.category(letter) for letter in text}
    if not categories - {"Cf", "Zs"}:
        raise Malformed("The name is empty.")
    if len(text) > NAME_LIMIT:
        raise Malformed(f"The name is longer than {NAME_LIMIT} characters.")
    if "Cc" in categories or _DIRECTION_CONTROLS & set(map(unicodedata.bidirectional, text)):
        raise Malformed("The name has a control character in it.")
    return Name(text, secrets.token_hex(16))
