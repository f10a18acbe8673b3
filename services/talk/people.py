"""Who is speaking, and who may read and write each feed."""

import unicodedata

from domain.secrecy import Seat
from domain.words import quoted
from projections.affairs import officials_of
from projections.people import seat_names
from services.play.errors import Conflict, Malformed, NotFound, NotYours
from services.play.tables import Held
from services.play.texts import new_name
from services.talk.messages import Feed, Person, Recipient


class FeedClosed(NotYours):
    """The token is sound, but its holder may not read this feed, or not yet."""


WATCHER = Person("watcher", "")

_CYRILLIC_AND_GREEK = "авекмнорстухіјѕαβεζηικμνορτυχ"
_LOOKALIKES = str.maketrans(_CYRILLIC_AND_GREEK + "01l", "abekmhopctyxijsabezhikmnoptyx" + "oii")


def person_with(held: Held, token: str | None) -> Person:
    """Refuses a token that has ended."""
    if token is None:
        return WATCHER
    if isinstance(party := held.party(token), int):
        return _player(held, party)
    state = held.table.state
    (name,) = (each.name for each in officials_of(state, held.beside.texts) if each.role == party)
    return Person(party, name, None, state.officials[party].joined)


def check_reader(person: Person, feed: Feed, held: Held) -> None:
    match feed:
        case "table" if person.role not in ("player", "referee"):
            raise FeedClosed("The table's chat is for its players and its referee.")
        case "table" if _has_left(held, person.seat):
            raise FeedClosed(
                "You have left this game. Its chat opens to you again when it has ended."
            )
        case "private" if person.role != "player":
            raise FeedClosed("Private messages are for players.")
        case "watchers" if person.role == "player" and not _ended(held):
            raise FeedClosed("The watchers' chat opens to players when the game has ended.")


def check_writer(person: Person, feed: Feed, held: Held) -> None:
    check_reader(person, feed, held)
    if _has_left(held, person.seat):
        raise NotYours("You have left this game.")
    if feed == "watchers" and person.role != "watcher" and not _ended(held):
        raise NotYours(
            "Whoever may see secrets writes here only when the game has ended,"
            " because a player could read it."
        )


def named_watcher(held: Held, typed: str | None) -> Person:
    if typed is None:
        raise Malformed("A watcher's message needs a `name`.")
    name, state, texts = new_name(typed).text, held.table.state, held.beside.texts
    officials = (each.name for each in officials_of(state, texts))
    taken = (*seat_names(state, texts), *officials, "Referee", "Commentator")
    if _outline(name) in map(_outline, taken):
        raise Conflict(f"{quoted(name)} could pass for someone at this table: choose another name.")
    return Person("watcher", name)


def recipient(held: Held, sender: Person, to: Recipient | None) -> Recipient:
    if to is None:
        raise Malformed("A private message needs `to`.")
    if (player := held.table.state.players.get(to.seat)) is None or player.vacant:
        raise NotFound(f"Nobody sits in seat {to.seat}.")
    if to.joined not in (None, player.joined):
        raise Conflict("That seat has changed hands, so the message was not sent.")
    if player.bot:
        raise Conflict("A bot reads no messages.")
    if _has_left(held, to.seat):
        raise Conflict("That player has left the game.")
    if to.seat == sender.seat:
        raise Conflict("That is your own seat: write in your notes.")
    return Recipient(to.seat, player.joined)


def _player(held: Held, seat: Seat) -> Person:
    name = seat_names(held.table.state, held.beside.texts)[seat]
    return Person("player", name, seat, held.table.state.players[seat].joined)


def _has_left(held: Held, seat: Seat | None) -> bool:
    """Resigned or forfeited, from a game that goes on."""
    return seat is not None and held.table.state.players[seat].forfeited and not _ended(held)


def _ended(held: Held) -> bool:
    return held.table.state.status == "finished"


def _outline(name: str) -> str:
    """What is left without case, accents, spacing, punctuation and the commonest lookalikes."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters)).translate(_LOOKALIKES) or name
