"""Feudum: exiles rise again by ruling land and working a ring of six guilds."""

from domain.games.feudum import checks, commands
from domain.games.feudum.bot import standard_bot
from domain.games.feudum.components import FeudumPack
from domain.games.feudum.events import EVENTS
from domain.games.feudum.faults import pack_faults
from domain.games.feudum.game import Feudum
from domain.games.feudum.reckoning import reckon, story
from domain.games.feudum.routines import FORESIGHT, standing_orders
from domain.games.feudum.state import FeudumSettings, State
from domain.games.feudum.texts import card_texts
from domain.games.feudum.view import FeudumView
from domain.messages import Command, defined_in
from domain.title import Title, Variant

TITLE = Title(
    id="feudum",
    name="Feudum",
    blurb="Win back your honour in exile: rule the land, tame monsters and work the six guilds.",
    publisher="Odd Bird Games",
    revision=1,
    variants=(Variant("advanced", "Advanced game", 2, 5), Variant("basic", "Basic game", 2, 5)),
    game=Feudum,
    components=FeudumPack,
    settings=FeudumSettings,
    state=State,
    view=FeudumView,
    commands=defined_in(Command, commands),
    events=EVENTS,
    standard_bot=standard_bot,
    pack_faults=pack_faults,
    card_texts=card_texts,
    story=story,
    reckon=reckon,
    standing_orders=standing_orders,
    foresight=FORESIGHT,
    broken_invariants=checks.broken_invariants,
    scramble=checks.scramble,
    card_ids=checks.card_ids,
    cards_used=checks.cards_used,
)
