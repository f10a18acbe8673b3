"""Which writs the bot keeps, and when it plays a mandate."""

from collections.abc import Iterator

from domain.games.feudum.bot.prospect import Prospect
from domain.games.feudum.bot.worth import charter_vp, worth
from domain.games.feudum.commands import PlayMandate
from domain.games.feudum.components import Reward
from domain.games.feudum.state import several


def writ_value(now: Prospect, writ: str) -> float:
    if charter := now.pack.charter.get(writ):
        return (charter_vp(now, charter) + 0.3 * now.dawns) * (1 if now.me.seals else 0.6)
    return max((gain for gain, _ in _uses(now, writ)), default=0)


def mandates(now: Prospect) -> list[PlayMandate]:
    """Those that would leave it better off, best first."""
    uses = [use for writ in now.secrets.writs for use in _uses(now, writ) if use[0] > 0]
    return [play for _, play in sorted(uses, key=lambda use: -use[0])]


def _uses(now: Prospect, writ: str) -> Iterator[tuple[float, PlayMandate]]:
    mandate = now.pack.mandate.get(writ)
    for reward in mandate.options if mandate and not mandate.weapon else ():
        stars = now.guild(reward.guild).standings[now.seat].stars if reward.guild else 0
        if stars >= reward.stars and now.can_pay(reward.cost):
            then = _rewarded(now.paying(reward.cost), reward)
            yield worth(then) - worth(now), PlayMandate(writ, reward.id)


def _rewarded(now: Prospect, reward: Reward) -> Prospect:
    match reward.gain:
        case "shilling":
            return now.plus(shillings=reward.amount)
        case "marker":
            return now.plus(markers=min(reward.amount, now.view.spare_markers[now.seat]))
        case "seal":
            return now.plus(seals=reward.amount)
        case "bead":
            return now.but(beads=(*now.me.beads, now.pack.beads[0].value))
        case "vessel":
            return now.but(vessels=(*now.me.vessels, reward.vessel or now.pack.vessels[0].id))
    return now.gaining(several("food", reward.amount))
