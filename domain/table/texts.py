"""People's own words. They are kept beside the commits, which hold only a salted hash, so they
can be erased and the chain still holds. A commit has at most one."""

from collections.abc import Mapping

from msgspec import Struct

from domain.commits import salted_hash


class Hashed(Struct, frozen=True, forbid_unknown_fields=True):
    """What stands for a text in a stored command."""

    hash: str


class Text(Struct, frozen=True, forbid_unknown_fields=True):
    """A name, or something said in a dispute."""

    text: str
    salt: str

    def hashed(self) -> Hashed:
        return Hashed(salted_hash(self.salt, self.text))


Texts = Mapping[int, Text]
"""By the `seq` of the commit that holds each one's hash."""


def hash_of(text: str | Hashed | None) -> str | None:
    if isinstance(text, str):
        raise TypeError("words must be hashed before they come near a stream")
    return text.hash if text else None


def said_at(texts: Texts, seq: int) -> str | None:
    return texts[seq].text if seq in texts else None
