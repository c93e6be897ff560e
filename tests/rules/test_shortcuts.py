import contextlib

import pytest
from hypothesis import given

from game.rules import shortcuts
from game.rules.moves import Stake, TakeDown
from game.rules.refusal import Refused
from tests.rules.tables import new_game, play, played, seeded, sessions, wander

ROUNDED = (
    "Made it ${}.00 with ${}.00 more of your money: "
    "{} goes in steps of ${}.00, so that it wins whole dollars."
)


def after(game, moves):
    game.play_all(moves)
    return {name: stake / 100 for name, stake in game.table.bets.items()}


@pytest.mark.parametrize(
    ("script", "name", "value", "amount", "note"),
    [
        ("", "pass", 2500, 2500, ""),
        ("", "pass", 100, 500, "Topped up to the minimum, $5.00."),
        ("pass 5", "pass", 100, 100, ""),
        ("", "place-6", 500, 600, ROUNDED.format(6, 1, "Place 6", 6)),
        ("place-6 6", "place-6", 2500, 3000, ROUNDED.format(36, 5, "Place 6", 6)),
        ("pass 5, 2-3", "pass-odds", 500, 600, ROUNDED.format(6, 1, "Pass odds", 2)),
        ("pass 5, 2-3", "pass-odds", 2500, 2000, "Stopped at $20.00: these odds go up to $20.00."),
        ("pass 990", "field", 2500, 1000, "Stopped at $10.00: you have $10.00."),
    ],
)
def test_a_chip_is_booked_as_a_dealer_would(script, name, value, amount, note):
    assert shortcuts.chip(played(script), name, value) == (Stake(name, amount), note)


def test_a_chip_that_cannot_go_down_at_all_is_refused():
    with pytest.raises(Refused, match="only while a point is on"):
        shortcuts.chip(new_game(), "come", 500)
    with pytest.raises(Refused, match=r"you have \$2\.00"):
        shortcuts.chip(played("pass 998"), "field", 500)


def test_taking_a_chip_leaves_a_proper_bet_or_none():
    table = played("place-6 18, field 7").table
    assert shortcuts.take_chip(table, "place-6", 500) == TakeDown("place-6", 600)
    assert shortcuts.take_chip(table, "field", 100) == TakeDown("field", 100)
    assert shortcuts.take_chip(table, "field", 500) == TakeDown("field")


def test_setting_a_stack():
    game = played("field 10")
    assert after(game, shortcuts.set_to(game.table, "field", 2500)) == {"field": 25}
    assert after(game, shortcuts.set_to(game.table, "field", 600)) == {"field": 6}
    assert after(game, shortcuts.set_to(game.table, "field", 0)) == {}


def test_across_skips_the_point_that_the_line_covers():
    game = played("pass 5, 3-3")
    moves = shortcuts.spread(game.table, game.table.house.numbers, 500)
    assert after(game, moves) == {
        "pass": 5,
        "place-4": 5,
        "place-5": 5,
        "place-8": 6,
        "place-9": 5,
        "place-10": 5,
    }
    game.undo()
    assert game.table.bets == {"pass": 500}


def test_a_spread_that_is_too_dear_places_nothing():
    game = new_game("casino", 2000)
    with pytest.raises(Refused):
        game.play_all(shortcuts.spread(game.table, shortcuts.INSIDE, 500))
    assert not game.table.bets and not game.can_undo


def test_full_odds_go_behind_every_flat_bet():
    game = played("pass 10, 2-2, come 5, dont-come 10, 4-5")
    bets = after(game, shortcuts.full_odds(game.table))
    assert (bets["pass-odds"], bets["come-odds-9"], bets["dont-come-odds-9"]) == (30, 20, 60)
    with pytest.raises(Refused, match="room for odds"):
        shortcuts.full_odds(game.table)


def test_double_leaves_come_points_alone():
    game = played("2-2, come 5, 4-5, come-odds-9 15, field 5")
    assert after(game, shortcuts.double(game.table)) == {"come-9": 5, "come-odds-9": 20, "field": 10}


def test_a_layout_puts_flat_bets_first_and_skips_closed_spots():
    layout = {"pass-odds": 9900, "pass": 500, "dont-pass": 500, "place-2": 600}
    game = played("2-2")
    assert after(game, shortcuts.lay_out(game.table, layout)) == {"pass": 5, "pass-odds": 15}


def test_keeping_bets_up():
    step = play(new_game(), "pass 5, field 10, eleven 1, two 1, 5-6")[-1]
    assert shortcuts.keep_up(step, line=True, winners=False) == {"pass": 500}
    assert shortcuts.keep_up(step, line=False, winners=True) == {"field": 1000, "eleven": 100}


@seeded
@given(sessions())
def test_chips_and_clear_are_always_accepted_once_offered(session):
    game, rng = session
    for _ in wander(game, rng, 60):
        name, value = rng.choice(list(game.table.house.bets)), rng.choice([100, 500, 2500, 100_000])
        most = shortcuts.largest_addition(game, name)
        assert game.check(Stake(name, most + 1)) and not (most and game.check(Stake(name, most)))
        with contextlib.suppress(Refused):
            assert game.check(shortcuts.chip(game, name, value)[0]) is None
        for name in game.table.bets.keys() - game.table.locked().keys():
            assert game.check(shortcuts.take_chip(game.table, name, value)) is None
    locked = game.table.locked()
    if locked != game.table.bets:
        game.play_all(shortcuts.clear(game.table))
    assert game.table.bets == locked
