"""The quick answer that lists a turn's options is that of the check which decides the move."""

import pytest

from domain.games.odin.glance import is_usable
from domain.games.odin.interpreter import Interpreter
from domain.games.odin.routes import action_on, check_usable
from domain.refusals import passes
from tests.support.games.odin import PACK, A, Home, Voyage


@pytest.mark.rules("ODIN-4.3")
@pytest.mark.parametrize(
    "home",
    [
        Home(),
        Home(stock="silver wood stone ore flax", ships="knarr"),
        Home(stock="silver:4 wood:3 hide grain spear", ships="whaling_boat longship:1"),
    ],
    ids=["nothing", "a little", "more"],
)
def test_the_quick_answer_is_the_full_one_for_every_space_and_card(home):
    game = Voyage(home).table.game
    for played in [(), *((card,) for card in PACK.occupation)]:
        game.state.players[A].played = played
        run = Interpreter(game, A)
        for space in PACK.spaces:
            case = (run, action_on(space, space.id, space.column), space.effect, run.have())
            assert is_usable(*case) == passes(check_usable, *case), (played, space.id)
