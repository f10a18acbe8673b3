"""Who is speaking, and who may read and write each feed."""

import unicodedata

from domain.words import quoted
from projections.people import seat_names
from services.play.errors import Conflict, Malformed, NotFound, NotIdentified, NotYours
from services.play.tables import Held
from services.play.texts import new_name
from services.talk.messages import Feed, Person, Recipient

WATCHER = Person("watcher", "")

_CYRILLIC_AND_GREEK = "авекмнорстухіјѕαβεζηικμνορτυχ"
_LOOKALIKES = str.maketrans(_CYRILLIC_AND_GREEK + "01l", "abekmhopctyxijsabezhikmnoptyx" + "oii")


def person_with(held: Held, token: str | None) -> Person:
    """Refuses a token that has ended."""
    if token is None:
        return WATCHER
    return _player(held, held.seat_of(token))


def closed_to(person: Person, feed: Feed, held: Held) -> str | None:
    """Why this person may not read the feed, if they may not."""
    match feed:
        case "table" if person.role not in ("player", "referee"):
            return "The table's chat is for its players and its referee."
        case "private" if person.role != "player":
            return "Private messages are for players."
        case "watchers" if person.role == "player" and not _ended(held):
            return "The watchers' chat opens to players when the game has ended."
    return None


def check_reader(person: Person, feed: Feed, held: Held) -> None:
    if reason := closed_to(person, feed, held):
        raise (NotIdentified if person.role == "watcher" else NotYours)(reason)


def check_writer(person: Person, feed: Feed, held: Held) -> None:
    check_reader(person, feed, held)
    if feed == "watchers" and person.role != "watcher" and not _ended(held):
        raise NotYours(
            "Whoever may see secrets writes here only when the game has ended,"
            " because a player could read it."
        )


def named_watcher(held: Held, typed: str | None) -> Person:
    if typed is None:
        raise Malformed("A watcher's message needs a `name`.")
    name = new_name(typed).text
    players = (_player(held, seat).name for seat in held.table.state.players)
    if _outline(name) in map(_outline, (*players, "Referee", "Commentator")):
        raise Conflict(f"{quoted(name)} could pass for someone at this table: choose another name.")
    return Person("watcher", name)


def recipient(held: Held, sender: Person, to: Recipient | None) -> Recipient:
    if to is None:
        raise Malformed("A private message needs `to`.")
    if (player := held.table.state.players.get(to.seat)) is None:
        raise NotFound(f"Nobody sits in seat {to.seat}.")
    if to.joined not in (None, player.joined):
        raise Conflict("That seat has changed hands, so the message was not sent.")
    if player.bot:
        raise Conflict("A bot reads no messages.")
    if to.seat == sender.seat:
        raise Conflict("That is your own seat: write in your notes.")
    return Recipient(to.seat, player.joined)


def _player(held: Held, seat: int) -> Person:
    name = seat_names(held.table.state, held.beside.texts)[seat]
    return Person("player", name, seat, held.table.state.players[seat].joined)


def _ended(held: Held) -> bool:
    return held.table.state.status == "finished"


def _outline(name: str) -> str:
    """What is left without case, accents, spacing, punctuation and the commonest lookalikes."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters)).translate(_LOOKALIKES) or name
