"""The dealer's habits, as moves."""

import contextlib

import pytest
from hypothesis import given

from game.modes.casino import dealer_calls as calls
from game.modes.casino import dealer_calls as layouts
from game.modes.casino import dealer_calls as odds
from game.modes.casino import dealer_calls as presses
from game.modes.casino.dealer_calls import PressBy
from game.rules.moves import Roll
from game.rules.refusal import Refused
from tests.rules.tables import new_game, play, played, seeded, sessions, wander


def after(game, moves):
    game.play_all(moves)
    return {name: stake / 100 for name, stake in game.table.bets.items()}


def test_bets_off_leaves_the_odds_working():
    game = played("pass 25, 2-2, pass-odds 75, place-4 10, hard-4 5, lay-10 20")
    game.play_all(calls.bets_off(game.table))
    assert calls.are_off(game.table) and play(game, "2-2")[0].net == 17500
    game.play_all(calls.bets_on(game.table))
    assert not game.table.calls


def test_off_on_the_come_out_leaves_resting_bets_to_wake():
    game = played("place-6 6, hard-8 1")
    game.play_all(calls.bets_off(game.table))
    assert game.table.calls == {"hard-8": "off"}
    with pytest.raises(Refused, match="rest on the come-out already"):
        calls.bets_off(game.table)


def test_working_is_its_own_call():
    game = played("2-2, come 5, 2-3, come-odds-5 10, place-6 6, hard-8 1, 2-2")
    with pytest.raises(Refused, match="working"):
        calls.bets_on(game.table)
    game.play_all(calls.work(game.table, on=True))
    assert game.table.calls == {"come-odds-5": "on", "place-6": "on"} and calls.are_working(game.table)
    game.play_all(calls.switch(game.table, "place-6"))
    game.play_all(calls.work(game.table, on=False))
    assert not game.table.calls


@pytest.mark.parametrize(
    ("bet", "dice", "totals"),
    [
        ("place-6 18", "2-4", (24, 30, 36, 36)),
        ("place-4 10", "1-3", (15, 15, 20, 25)),
        ("hard-8 5", "4-4", (6, 8, 10, 50)),
        ("horn 4", "1-1", (8, 8, 8, 28)),
        ("field 10", "6-6", (15, 15, 20, 30)),
        ("place-6 96", "2-4", (102, 144, 150, 150)),
    ],
)
def test_a_press_raises_only_what_won(bet, dice, totals):
    for by, total in zip(PressBy, totals, strict=True):
        game = played(f"4-5, place-5 10, {bet}", maximum="150")
        [step] = play(game, dice)
        assert after(game, presses.press(game.table, step, by)) == {"place-5": 10, bet.split()[0]: total}


def test_a_second_press_adds_only_units_and_a_loser_is_never_pressed():
    game = played("4-5, place-6 12")
    [step] = play(game, "3-3")
    game.play_all(presses.press(game.table, step, PressBy.FULL))
    with pytest.raises(Refused, match="already"):
        presses.press(game.table, step, PressBy.FULL)
    assert after(game, presses.press(game.table, step, PressBy.UNIT)) == {"place-6": 30}
    with pytest.raises(Refused, match="Nothing that can be pressed"):
        presses.press(game.table, play(game, "1-1")[0], PressBy.UNIT)


def test_regress():
    game = played("pass 50, 2-2, place-6 60, place-5 15, buy-10 50, hard-8 5", minimum="15")
    assert after(game, presses.regress(game.table)) == {
        "pass": 50, "place-6": 18, "place-5": 15, "buy-10": 15, "hard-8": 5,
    }  # fmt: skip


def test_a_layout_lowers_first_and_is_rounded_as_it_goes_down():
    game = played("pass 10, 2-2, place-6 90", "casino", 10000, payouts="dollars")
    layout = {"pass": 500, "place-6": 1250, "place-8": 6075}
    assert after(game, layouts.put_down(game.table, layout)) == {"pass": 10, "place-6": 12, "place-8": 60}


@pytest.mark.parametrize(
    ("script", "kept"),
    [
        ("come 10, 4-5", {"come-9": 10, "come-odds-9": 20, "come": 10}),
        ("come 15, 4-5", {"come-9": 15}),
        ("4-5", {}),
    ],
)
def test_off_and_on(script, kept):
    game = played("2-2, come 10, 4-5, come-odds-9 20")
    step = play(game, script)[-1]
    assert step.net == 4000 and after(game, odds.off_and_on(step)) == kept


def test_a_chip_on_a_flat_bet_means_its_odds():
    table = played("pass 5, 2-2, come 10, dont-come 5, 4-5").table
    meant = [odds.meant(table, name) for name in ("come-9", "dont-come-9", "pass", "come")]
    assert meant == ["come-odds-9", "dont-come-odds-9", "pass-odds", "come"]
    with pytest.raises(Refused, match="no come bet on the 5"):
        odds.meant(table, "come-5")


def test_a_favorite_multiple_of_odds():
    game = played("pass 5, 2-3, dont-come 10, 2-2, come 5, 3-3, come-odds-6 25")
    bets = after(game, odds.take_odds(game.table, 1))
    assert (bets["pass-odds"], bets["dont-come-odds-4"], bets["come-odds-6"]) == (6, 20, 5)
    assert after(game, odds.take_odds(game.table, 10))["pass-odds"] == 20


@pytest.mark.parametrize(
    ("script", "source", "target", "bankroll", "stake"),
    [
        ("place-6 18", "place-6", "place-10", None, 15),
        ("place-10 15", "place-10", "place-8", None, 18),
        ("field 25", "field", "place-8", None, 30),
        ("field 25", "field", "place-8", 2500, 24),
        ("hard-8 2", "hard-8", "field", None, 5),
    ],
)
def test_a_stack_arrives_in_proper_units(script, source, target, bankroll, stake):
    game = played(script, "casino", bankroll)
    assert after(game, layouts.move_stack(game.table, source, target)) == {target: stake}


def test_repeat_brings_back_only_what_stood_together():
    game = new_game()
    rolls = play(game, "pass 5, place-6 18, 2-2")[-1:]
    game.play_all(layouts.move_stack(game.table, "place-6", "place-10"))
    with pytest.raises(Refused):
        layouts.repeat(game.table, rolls)
    rolls += play(game, "pass-odds 10, 3-4")[-1:]
    assert after(game, layouts.repeat(game.table, rolls)) == {"pass": 5, "place-10": 15}
    rolls += play(game, "2-2")
    assert after(game, layouts.repeat(game.table, rolls)) == {"pass": 5, "place-10": 15, "pass-odds": 10}


def test_the_tally_counts_the_players_own_rounds_and_this_shooter():
    tally = played("dont-pass 5, 1-1, dont-pass 5, 2-2, 3-4, 3-4, dont-pass 5, 3-3, 3-3").tally
    assert (tally.ahead, tally.behind, tally.won, tally.lost) == (2, 1, 2, 2)
    assert tally.shooter == (3, 1, -500, False)


@seeded
@given(sessions())
def test_only_a_short_rail_stops_a_habit_once_it_is_offered(session):
    game, rng = session
    last = None
    for step in wander(game, rng, 60):
        last, table = step if isinstance(step.move, Roll) else last, game.table
        for habit, *arguments in (
            (presses.press, last, rng.choice(list(PressBy))),
            (presses.regress,),
            (calls.bets_off,),
            (calls.bets_on,),
            (odds.take_odds, 2),
            (lambda table, step: odds.off_and_on(step), step),
        ):
            moves = []
            with contextlib.suppress(Refused):
                moves = [] if table.house.classic or table.over else habit(table, *arguments)
            try:
                if game.play_all(moves):
                    game.undo()
            except Refused as refused:
                assert refused.refusal.code == "short", moves
