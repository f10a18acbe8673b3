"""Completing missions (VGW-7)."""

from collections.abc import Iterator

from domain.games.vikings.commands import Claim
from domain.games.vikings.events import glory
from domain.games.vikings.glory import score
from domain.games.vikings.state import Saga
from domain.games.vikings.stats import measure
from domain.options import Option
from domain.packs import named
from domain.refusals import Refused, passes
from domain.secrecy import Seat
from domain.words import counted


def claim_options(game: Saga, seat: Seat) -> Iterator[Option]:
    for id in dict.fromkeys(game.state.clans[seat].missions):
        if passes(_check_claim, game, seat, id):
            mission = game.pack.mission[id]
            yield Option(f"Complete {mission.name} for {mission.vp} VP", Claim(id))


def claim(game: Saga, seat: Seat, id: str) -> None:
    _check_claim(game, seat, id)
    game.emit(glory.MissionCompleted(seat, id, rule="VGW-7.1"))
    score(game, seat, game.pack.mission[id].vp, "Missions", "VGW-7.1", cause=id)


def _check_claim(game: Saga, seat: Seat, id: str) -> None:
    pack, clan = game.pack, game.state.clans[seat]
    if id not in clan.missions:
        raise Refused("VGW-7.1", f"{named(pack, id)} is not one of your missions.")
    if clan.deeds.claims >= (most := pack.constants.missions_per_round.value):
        raise Refused("VGW-7.1", f"You may complete {counted(most, 'mission')} a round.")
    mission = pack.mission[id]
    if (reached := measure(pack, clan, mission.stat)) < mission.at_least:
        raise Refused("VGW-7.3", f"{mission.name} needs {mission.at_least}; you have {reached}.")
