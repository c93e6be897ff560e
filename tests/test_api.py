import inspect
import random
from decimal import Decimal
from fractions import Fraction
from types import SimpleNamespace

import pytest

from game import api

SIGNATURES = {
    "roll_die": "rng",
    "roll_dice": "rng",
    "total": "dice",
    "judge_come_out": "rolled, crapless=False",
    "judge_point": "rolled, point",
    "check_wager": "amount, available, minimum=1, staked=0",
    "adjust_balance": "balance, amount, won",
    "choose_chatter": "step, tally",
    "play_round": "rng",
    "my_table": "data_dir=None",
    "Game": "table, rng, bankroll=None, options=None",
    "simulate": "system, games=10000, seed='craps', table='casino', bankroll=None, options=None, unit=None, "
    "rolls=200, shooters=None, win_goal=None, loss_limit=None, cores=1",
}


def test_the_names_are_pinned():
    assert sorted(api.__all__) == sorted([*SIGNATURES, "Verdict", "Refused"])
    assert [verdict.name for verdict in api.Verdict] == ["WON", "LOST", "POINT", "AGAIN"]
    assert issubclass(api.Refused, ValueError)


@pytest.mark.parametrize("name", SIGNATURES)
def test_each_signature_is_pinned_and_documented(name):
    parameters = inspect.signature(getattr(api, name)).parameters.values()
    assert ", ".join(str(each.replace(annotation=each.empty)) for each in parameters) == SIGNATURES[name]
    assert getattr(api, name).__doc__


def test_the_steps_alone_play_the_round_that_a_game_plays():
    for seed in range(50):
        rng = random.Random(seed)
        point = api.total((api.roll_die(rng), api.roll_die(rng)))
        verdict = api.judge_come_out(point)
        while verdict in (api.Verdict.POINT, api.Verdict.AGAIN):
            verdict = api.judge_point(api.total(api.roll_dice(rng)), point)

        game = api.Game("fiver", random.Random(seed))
        game.bet("pass", 2000)
        while game.table.bets:
            game.roll()
        assert game.table.balance == api.adjust_balance(10_000, 2000, verdict is api.Verdict.WON)


def test_no_two_games_share_their_bets():
    first = api.Game("casino", random.Random(1))
    carried_on = api.Game(first.table, random.Random(1))
    first.table.bets["field"] = 500
    first.table.calls["place-6"] = "off"
    for other in (carried_on, api.Game("casino", random.Random(1))):
        assert (other.table.bets, other.table.calls) == ({}, {})


@pytest.mark.parametrize("number", [float, Decimal, Fraction])
def test_a_whole_number_of_any_type_works_as_the_plain_one(number):
    def play(of):
        game = api.Game("casino", random.Random(1), of(10_000), {"odds": of(10), "minimum": of(6)})
        steps = game.bet("place-6", of(1800)), game.take("place-6", of(600)), game.roll()
        said = api.check_wager(of(130), of(120), of(5), of(0)), api.judge_point(of(4), of(4))
        return repr((steps, said, api.adjust_balance(of(100), of(20), True), api.total((of(3), of(1)))))

    assert play(number) == play(int)


def test_a_numeric_option_is_read_as_its_text_is():
    houses = [
        api.Game("casino", None, options=options).table.house
        for options in ({"odds": 10, "minimum": 7.5}, {"odds": "10", "minimum": "7.50"})
    ]
    assert houses[0] == houses[1] and houses[0].minimum == 750


def going():
    game = api.Game("casino", random.Random(1))
    game.bet("place-6", 1200)
    return game


NOT_NUMBERS = [True, "5", b"5", 5.5, float("nan"), float("inf"), Decimal("nan"), Decimal("1e999999"), 1j, [5]]
NOT_TEXTS = [None, 5, b"pass", ["pass"]]
NOT_RNGS = [4, "lucky", random.Random, SimpleNamespace(randint=3), SimpleNamespace(randint=lambda a, b: 7)]
WRONG = [
    ("bankroll", lambda value: api.Game("alley", random, value), [*NOT_NUMBERS, 10**5000, -1]),
    ("table", lambda value: api.Game(value, random), NOT_TEXTS),
    ("options", lambda value: api.Game("casino", random, None, value), ["odds", 5, [("odds", "10")]]),
    ("odds", lambda value: api.Game("casino", random, None, {"odds": value}), [None, True, 2.5, [10]]),
    ("option", lambda value: api.Game("casino", random, None, {value: "10"}), [None, 5]),
    ("rng", lambda value: api.Game("casino", value).roll(), [None, *NOT_RNGS]),
    ("rng", api.play_round, [None, *NOT_RNGS]),
    ("amount", lambda value: going().bet("pass", value), [None, *NOT_NUMBERS]),
    ("amount", lambda value: going().take("place-6", value), NOT_NUMBERS),
    ("amount", lambda value: api.check_wager(value, 100), NOT_NUMBERS),
    ("available", lambda value: api.check_wager(5, value), NOT_NUMBERS),
    ("balance", lambda value: api.adjust_balance(value, 5, True), NOT_NUMBERS),
    ("won", lambda value: api.adjust_balance(100, 5, value), [api.Verdict.LOST, "no"]),
    ("bet", lambda value: going().bet(value, 500), NOT_TEXTS),
    ("bet", lambda value: going().take(value), NOT_TEXTS),
    ("call", lambda value: going().call("place-6", value), NOT_TEXTS),
    ("roll", api.judge_come_out, [1, 13, (3, 4), *NOT_NUMBERS]),
    ("point", lambda value: api.judge_point(4, value), [None, 0, *NOT_NUMBERS]),
    ("dice|die", api.total, [7, (1,), (1, 2, 3), (0, 7), "34", None]),
    ("step", lambda value: api.choose_chatter(value, going().tally), [None, going()]),
    ("tally", lambda value: api.choose_chatter(going().roll(), value), [None, going()]),
]


@pytest.mark.parametrize(("cause", "call", "values"), WRONG)
def test_a_wrong_argument_is_refused_by_name(cause, call, values):
    for value in values:
        with pytest.raises(api.Refused, match=cause):
            call(value)


def test_a_function_a_text_and_a_name_are_the_same_system():
    def line(game, last):
        if not game.table.bets:
            game.bet("pass", 500)

    terms = {"games": 30, "rolls": 20, "options": {"odds": 2}}
    named, *others = (api.simulate(each, **terms) for each in ("pass-line", "keep pass 5\n", line))
    assert [each[1:-1] for each in others] == [named[1:-1]] * 2
    assert named.games == 30 and named.cost.value > 0


@pytest.mark.parametrize(
    "wrong", [{"system": 5}, {"system": "nope"}, {"games": 0}, {"rolls": 1.5}, {"bankroll": "9"}, {"seed": 4}]
)
def test_a_simulation_refuses_what_it_cannot_use(wrong):
    with pytest.raises(api.Refused):
        api.simulate(**{"system": "molly", **wrong})
