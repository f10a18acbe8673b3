"""Where a player's stars in a guild come from, and why they bring no rank."""

from functools import lru_cache

from domain.games.feudum.standing import NO_CLAIM, Claim, rank_count
from domain.games.feudum.state import Realm
from domain.games.feudum.view import Reason, Standing, Term
from domain.games.feudum.vocabulary import Character, Kind
from domain.games.feudum.wording import RANKS
from domain.secrecy import Seat
from domain.words import counted

_OUTSIDER = Standing(None, 0, (), None)
_NO_MARKER = Reason("A rank takes a marker from the supply, and there is none.", "FEU-14.4")
_OUTRANKED = Reason("A rank is taken over only with more stars than its holder's.", "FEU-14.3")
_UNSETTLED = Reason("Ranks are settled when the action under way is done.", "FEU-14.5")


def standing_of(game: Realm, guild: Character, seat: Seat, claim: Claim) -> Standing:
    numbers, members = game.pack.numbers, game.state.ranks[guild]
    if claim is NO_CLAIM and seat not in members:
        return _OUTSIDER
    worth = (numbers.pawn_stars, numbers.feudum_stars, numbers.location_stars)
    terms = _terms(guild, game.pack.guild[guild].related, claim, worth)
    if seat in members:
        return Standing(RANKS[members.index(seat)], claim.stars, terms, None)
    if not claim.stars:
        return Standing(None, 0, terms, None)
    if not game.state.players[seat].markers:
        return Standing(None, claim.stars, terms, _NO_MARKER)
    full = len(members) == rank_count(game)
    return Standing(None, claim.stars, terms, _OUTRANKED if full else _UNSETTLED)


@lru_cache(maxsize=1024)
def _terms(
    guild: Character, related: Kind, claim: Claim, worth: tuple[int, int, int]
) -> tuple[Term, ...]:
    counts = (claim.pawns, claim.feudums, claim.related)
    sources = zip(counts, (f"{guild} pawn", f"{guild} feudum", related), worth, strict=True)
    idle = "" if claim.stars else f", not counted without a pawn or a feudum of the {guild} guild"
    return tuple(
        Term(counted(count, what) + idle, count * stars if claim.stars else 0, "FEU-14.1")
        for count, what, stars in sources
        if count
    )
