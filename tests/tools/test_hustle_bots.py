"""The balance bots play the real rules."""

from dataclasses import fields
from random import Random

from game.modes.hustle.engine.moves import Keep, Nudge
from game.modes.hustle.engine.table_state import TableState
from tests.modes.hustle.runs import landed, play, second
from tools.balance.hustle.goals import EVERY_CHARM
from tools.balance.hustle.planner import Planner
from tools.balance.hustle.playouts import assign
from tools.balance.hustle.rules import RulePlayer
from tools.balance.hustle.runs import play_run
from tools.balance.hustle.shoppers import by_the_cards, wise


def test_assign_copies_every_figure():
    table, other = TableState(*range(2, len(fields(TableState)) + 2)), TableState()
    assign(other, table)
    assert other == table


def test_space_keeps_until_it_would_lose_the_pot():
    run, space = play(second(), "22"), RulePlayer("space", "never")
    assert space(landed(run, 2, 3), None) == Keep()
    assert isinstance(space(landed(run, 3, 4), None), Nudge)


def test_the_planner_takes_the_one_nudge_that_saves_the_table():
    run = landed(second(target=100, throws=1, point=8, pot=60), 6, 1)
    assert Planner()(run, Random(1)) == Nudge(2, True)


def test_either_shopper_buys_its_way_past_the_first_tables():
    for shop in (wise, by_the_cards):
        run = play_run(EVERY_CHARM, 3, RulePlayer("space", "never"), shop).run
        assert run.cleared >= 2 and run.build.charms
