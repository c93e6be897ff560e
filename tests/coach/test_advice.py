import random

import pytest
from hypothesis import given

from game.coach.advice import Adviser
from game.rules.game import CrapsGame
from game.rules.house import House
from game.rules.table import Table
from tests.rules.tables import new_game, play, seeded, sessions, wander

ODDS = "You can put up to {} on Odds, behind your {} bet. They win or lose with it, at no house edge."


def remarks(steps):
    adviser = Adviser()
    return [remark for step in steps if (remark := adviser.remark(step))]


@pytest.mark.parametrize(
    ("script", "remark"),
    [
        (
            "big-6 6, big-8 6",
            "Big 6 has a house edge of 9.09%. Place 6 for $6.00 wins on the same roll at 1.52%.",
        ),
        ("place-4 20", "Place 4 has a house edge of 6.67%. Buy 4 for $20.00 wins on the same roll at 1.67%."),
        ("buy-8 20", "Buy 8 has a house edge of 2.27%. Place 8 for $24.00 wins on the same roll at 1.52%."),
        (
            "2-2, pass 5",
            "A late line bet has a house edge of 33.33%. Buy 4 for $5.00 wins on the same roll at 1.67%.",
        ),
        ("any-7 3", "Any 7 has a house edge of 16.67%. Split over the three hops of 7, it is 11.11%."),
        ("place-6 10", "Place 6 pays 7:6. Bet it in steps of $6.00: real tables keep the cents."),
        ("pass 5, 3-3, 5-5, 5-5", ODDS.format("$25.00", "Pass line")),
        ("pass 990, 3-3, 5-5", ODDS.format("$10.00", "Pass line")),
        ("dont-pass 5, 3-3, 5-5", ODDS.format("$30.00", "Don't pass")),
    ],
)
def test_each_subject_is_raised_once(script, remark):
    assert remarks(play(new_game(), script)) == [remark]


@pytest.mark.parametrize(
    "script",
    [
        "place-6 12, buy-4 20, any-7 2",
        "pass 5, 3-3",
        "pass 5, 3-3, 3-4",
        "pass 5, 3-3, pass-odds 5, 5-5",
        "pass 1000, 3-3, 5-5",
        "2-2, come 5, 3-3",
    ],
)
def test_sound_play_gets_no_remark(script):
    assert remarks(play(new_game(), script)) == []


def test_the_cheaper_bet_depends_on_the_house():
    assert "Buy 5 for $20.00 wins" in remarks(play(new_game(), "place-5 20"))[0]
    assert remarks(play(new_game(commission="up-front"), "place-5 20")) == []
    assert "Place 5 for $20.00 wins" in remarks(play(new_game(commission="up-front"), "buy-5 20"))[0]


@pytest.mark.parametrize("payouts", ["dollars", "cents"])
def test_advice_quotes_the_stake_that_the_dealer_would_book(payouts):
    remark = remarks(play(new_game(minimum="15", payouts=payouts), "big-6 15"))[0]
    assert remark.endswith("Place 6 for $18.00 wins on the same roll at 1.52%.")


def test_the_quoted_stake_is_within_the_maximum():
    assert "Place 6 for $96.00" in remarks(play(new_game(maximum="100"), "big-6 100"))[0]


def test_only_bets_on_offer_are_suggested():
    house = House("small", "Small", offered=frozenset({"pass", "big-6", "place-4", "any-7"}))
    game = CrapsGame(Table(house, 100_000), random.Random(0))
    assert remarks(play(game, "big-6 6, place-4 20, any-7 6, pass 5, 4-4, 5-5")) == []
    assert remarks(play(new_game("alley", 10_000), "pass 5, 3-3, pass 5, 5-5")) == []


@seeded
@given(sessions())
def test_every_remark_fits_the_coachs_card(session):
    for step in wander(*session, 150):
        assert len(Adviser().remark(step) or "") <= 110
