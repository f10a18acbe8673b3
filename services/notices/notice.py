"""A notice, before it takes the shape of a mail, a hook or a push."""

from typing import Literal

from msgspec import Struct

About = Literal[
    "restored", "late", "soon", "turn", "vote", "dispute", "outcome", "ended", "started"
]
"""The most pressing first."""


class Item(Struct, frozen=True):
    about: About | Literal["invitation", "rematch", "test"]
    text: str
    url: str
    table: str | None = None


class Notice(Struct, frozen=True):
    title: str
    url: str
    items: list[Item]
    tag: str
    """A later notice with the same tag makes this one pointless."""

    def text(self) -> str:
        """A line for each item, with each link once, after the items that share it."""
        links = dict.fromkeys(item.url for item in self.items)
        return "\n\n".join(
            "\n".join([*(item.text for item in self.items if item.url == url), url])
            for url in links
        )
