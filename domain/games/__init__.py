"""The registry: the only place outside a game's package that names it."""

from domain.games import feudum, ravens, vikings
from domain.title import Title

TITLES: dict[str, Title] = {
    title.id: title for title in (ravens.TITLE, vikings.TITLE, feudum.TITLE)
}
