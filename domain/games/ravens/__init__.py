"""Odin's Ravens, second edition: a race for two along one track, in opposite directions."""

from domain.games.ravens import commands, events
from domain.games.ravens.bot import standard_bot
from domain.games.ravens.checks import broken_invariants, card_ids, cards_used, scramble
from domain.games.ravens.components import RavensPack, card_texts, pack_faults
from domain.games.ravens.game import Ravens, RavensSettings, loser_starts
from domain.games.ravens.reckoning import reckon, story
from domain.games.ravens.routines import FORESIGHT, standing_orders
from domain.games.ravens.state import State
from domain.games.ravens.view import RavensView
from domain.messages import Command, Event, defined_in
from domain.title import Title, Variant

TITLE = Title(
    id="ravens",
    name="Odin's Ravens",
    blurb="Race your raven to the end of the world and back, with a little help from Loki.",
    publisher="Osprey Games",
    revision=1,
    variants=(Variant("standard", "Second edition", 2, 2),),
    game=Ravens,
    components=RavensPack,
    settings=RavensSettings,
    state=State,
    view=RavensView,
    commands=defined_in(Command, commands),
    events=defined_in(Event, events),
    standard_bot=standard_bot,
    pack_faults=pack_faults,
    card_texts=card_texts,
    story=story,
    reckon=reckon,
    standing_orders=standing_orders,
    foresight=FORESIGHT,
    rematch_settings=loser_starts,
    broken_invariants=broken_invariants,
    scramble=scramble,
    card_ids=card_ids,
    cards_used=cards_used,
)
