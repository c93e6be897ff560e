"""The options field-2, bar, hard-ways and auto-buy: in the engine, the coach and the systems' fast path."""

from fractions import Fraction

import pytest

from game.coach.edges import edge, expected_loss, pays
from game.coach.tips import describe
from game.rules.game import CrapsGame
from game.rules.house import HOUSES, house_for, options_of
from game.rules.moves import Call, Roll, Stake
from game.rules.table import sit_down
from game.systems.engine.fast import FastPlayer
from game.systems.language.reader import read_system
from game.systems.visit import Visit
from tests.systems.test_fast import agree

POINT = Roll((3, 3))


def net(options, *moves):
    game = CrapsGame("casino", None, None, options)
    return [game.play(move) for move in moves][-1].net


@pytest.mark.parametrize(
    ("options", "moves", "usual", "with_it"),
    [
        ({"field-2": "3"}, [Stake("field", 500), Roll((1, 1))], 1000, 1500),
        ({"field-2": "3"}, [Stake("field", 500), Roll((6, 6))], 1000, 1000),
        ({"bar": "2"}, [Stake("dont-pass", 500), Roll((1, 1))], 500, 0),
        ({"bar": "2"}, [Stake("dont-pass", 500), Roll((6, 6))], 0, 500),
        ({"bar": "2"}, [POINT, Stake("dont-come", 500), Roll((6, 6))], 0, 500),
        ({"hard-ways": "off"}, [Stake("hard-8", 100), Roll((3, 4))], -100, 0),
        ({"hard-ways": "off"}, [Stake("hard-8", 100), Call("hard-8", "on"), Roll((4, 4))], 900, 900),
        ({"hard-ways": "off"}, [POINT, Stake("hard-8", 100), Roll((4, 4))], 900, 900),
        ({"auto-buy": "yes"}, [POINT, Stake("place-4", 2000), Roll((1, 3))], 3600, 3900),
        ({"auto-buy": "yes"}, [POINT, Stake("place-5", 2000), Roll((2, 3))], 2800, 2800),
    ],
)
def test_each_option_changes_only_its_own_bets(options, moves, usual, with_it):
    assert (net({}, *moves), net(options, *moves)) == (usual, with_it)
    assert options_of(house_for("casino", options)) == options


@pytest.mark.parametrize("payouts", ["cents", "dollars"])
@pytest.mark.parametrize("commission", ["on-win", "up-front"])
def test_an_automatic_buy_is_always_the_better_of_the_two_bets(payouts, commission):
    options = {"payouts": payouts, "commission": commission}
    plain, buying = house_for("casino", options), house_for("casino", {**options, "auto-buy": "yes"})
    for stake in range(100, 12_000, 100):
        placed, bought = (expected_loss(plain, name, stake) for name in ("place-10", "buy-10"))
        assert expected_loss(buying, "place-10", stake) == min(placed, bought), stake


def test_the_coach_follows_the_options():
    house = house_for("casino", {"field-2": "3", "bar": "2", "auto-buy": "yes", "payouts": "dollars"})
    assert edge(house, "field") == Fraction(1, 36)
    assert edge(house_for("casino", {"field-2": "3", "field-12": "3"}), "field") == 0
    assert edge(house, "dont-pass") == edge(HOUSES["casino"], "dont-pass")
    assert (edge(house, "place-4"), pays(house, "place-4")) == (Fraction(1, 60), "2:1 less 5%")
    assert describe(sit_down(house), "place-4", 2500).pays == "$25.00 pays $49.00: 2:1 less $1.00 commission."
    assert describe(sit_down(house), "place-4", 500).pays == "$5.00 pays $9.00 at 9:5."


@pytest.mark.parametrize(
    "options",
    [
        {"field-2": "3"},
        {"bar": "2"},
        {"hard-ways": "off"},
        {"auto-buy": "yes"},
        {"auto-buy": "yes", "commission": "up-front", "payouts": "dollars"},
    ],
)
def test_the_fast_path_follows_the_options(options):
    system = read_system("keep dont-pass 5\nkeep field 5\nkeep hard-8 1\nkeep place-4 25")
    visit = Visit(bankroll=12000, options=tuple(options.items()), rolls=40)
    fast, usual = agree(system, visit, 12), FastPlayer(system, Visit(bankroll=12000, rolls=40))
    assert any(fast.play("same", game)[0].result != usual.play("same", game)[0].result for game in range(12))
