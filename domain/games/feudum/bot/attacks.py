"""What the bot would do with a Conquer card."""

from collections.abc import Iterator

from domain.games.feudum.bot.prospect import Prospect
from domain.games.feudum.commands import Attack
from domain.games.feudum.state import several
from domain.games.feudum.vocabulary import Target
from domain.secrecy import Seat


def attacks(now: Prospect) -> Iterator[tuple[Attack, Prospect]]:
    """Those that win with the saltpeter that it holds, unless Defend is played."""
    numbers, me = now.pack.numbers, now.me
    serves = bool(me.discs and now.ruled("feudum"))
    for id in dict.fromkeys(pawn.location for pawn in now.pawns.values()):
        mine = [pawn for pawn in now.pawns.values() if pawn.location == id]
        attack = sum(not pawn.drunk for pawn in mine) * numbers.pawn_attack
        powder = me.goods["saltpeter"]
        if all(pawn.character != "knight" for pawn in mine):
            powder = min(powder, numbers.saltpeter_limit)
        for seat, target, defence in _targets(now, id):
            needed = max(0, (defence - attack) // numbers.saltpeter_attack + 1)
            if needed <= powder:
                vp = numbers.feudum_vp if target == "feudum" else numbers.piece_vp
                then = now.paying(several("saltpeter", needed))
                yield Attack(id, seat, target), then.plus(vp=vp, military=serves, discs=-serves)


def _targets(now: Prospect, location: str) -> Iterator[tuple[Seat, Target, int]]:
    """Each with the defence that the bot's pawns must beat, after its serf has helped."""
    numbers, site = now.pack.numbers, now.sites[location]
    for seat, rival in enumerate(now.view.players):
        if seat == now.seat:
            continue
        pawns = {n: p for n, p in enumerate(rival.pawns) if p and p.location == location}
        beasts = [
            n for n, b in now.view.monsters.items() if (b.owner, b.location) == (seat, location)
        ]
        guard = sum(not pawn.drunk for pawn in pawns.values()) * numbers.pawn_defence
        guard += sum(now.pack.monster[id].defence for id in beasts)
        if beasts or pawns:
            yield seat, beasts[0] if beasts else min(pawns), guard
        if site.kind == "feudum" and site.ruler == seat:
            walls = numbers.feudum_defence + site.subject * numbers.subject_defence
            yield seat, "feudum", guard + walls - (site.serf == now.seat) * numbers.serf_attack
