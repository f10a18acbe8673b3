"""A Game of Thrones, second edition, with A Feast for Crows: secret orders on a map of Westeros."""

from domain.games.thrones import checks, commands
from domain.games.thrones.bot import standard_bot
from domain.games.thrones.components import ThronesPack
from domain.games.thrones.events import EVENTS
from domain.games.thrones.faults import pack_faults
from domain.games.thrones.game import Thrones
from domain.games.thrones.reckoning import reckon, story
from domain.games.thrones.routines import FORESIGHT, standing_orders
from domain.games.thrones.state import State, ThronesSettings
from domain.games.thrones.texts import card_texts
from domain.games.thrones.view import ThronesView
from domain.messages import Command, defined_in
from domain.title import Title, Variant

TITLE = Title(
    id="thrones",
    name="A Game of Thrones",
    blurb="Give secret orders, bid for influence, and march a great house across Westeros.",
    publisher="Fantasy Flight Games",
    revision=1,
    variants=(
        Variant("feast_for_crows", "A Feast for Crows", 4, 4),
        Variant("base", "Base game", 3, 6),
    ),
    game=Thrones,
    components=ThronesPack,
    settings=ThronesSettings,
    state=State,
    view=ThronesView,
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
