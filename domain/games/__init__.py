"""The registry: the only place outside a game's package that names it."""

from domain.games import feudum, odin, ravens, thrones, vikings
from domain.title import Title

TITLES: dict[str, Title] = {
    game.TITLE.id: game.TITLE for game in (ravens, vikings, thrones, odin, feudum)
}
