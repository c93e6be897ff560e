import inspect
import random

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
    "Game": "table, rng, bankroll=None, options=None",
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
