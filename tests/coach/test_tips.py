import re

import pytest
from hypothesis import given

from game.coach.tips import describe, explain
from tests.rules.tables import new_game, played, seeded, sessions, wander


@pytest.mark.parametrize(
    ("script", "name", "stake", "text"),
    [
        ("2-2", "place-6", 1200, "$12.00 pays $14.00 at 7:6."),
        ("2-2", "place-6", 1200, "House edge 1.52%: it costs $0.18 on average."),
        ("", "place-6", 0, "$6.00 pays $7.00 at 7:6."),
        ("", "place-6", 600, "Wins on 6 before a 7. Off until a point is set."),
        ("2-2, place-6 6, off place-6", "place-6", 600, "Wins on 6 before a 7. Called off for now."),
        ("", "buy-4", 2000, "$20.00 pays $39.00: 2:1 less $1.00 commission."),
        ("", "field", 500, "$5.00 pays $5.00, or $10.00 on 2 or 12."),
        ("", "horn", 400, "$4.00 pays $12.00 on 3 or 11, or $27.00 on 2 or 12."),
        ("", "fire", 100, "$1.00 pays $24.00, $249.00 or $999.00."),
        ("", "pass-odds", 1000, "$10.00 pays $12.00 to $20.00, depending on the point."),
        ("pass 5, 4-5", "pass-odds", 1000, "$10.00 pays $15.00 at 3:2."),
        ("pass 5, 4-5", "pass-odds", 1000, "No house edge: it is paid at true odds."),
        ("pass 5, 4-5", "pass", 500, "Wins on 9 before a 7."),
        ("4-5", "pass", 500, "House edge 20.00% from here: it costs $1.00 on average."),
        ("dont-pass 5, 4-5", "dont-pass", 500, "Wins on a 7 before 9."),
        ("dont-pass 5, 4-5", "dont-pass", 500, "Your edge from here is 20.00%: it earns $1.00 on average."),
        ("4-5", "dont-pass", 500, "House edge 1.36%: it costs $0.07 on average."),
        ("", "pass", 10, "House edge 1.41%: it costs under $0.01 on average."),
    ],
)
def test_tips(script, name, stake, text):
    assert text in describe(played(script).table, name, stake)


@pytest.mark.parametrize(
    ("script", "name", "stake", "text"),
    [
        ("", "pass", 500, "$5.00 wins $5.00, as much as you bet."),
        ("2-2", "place-6", 1200, "$12.00 wins $14.00: 7 for every 6 bet, written 7:6."),
        ("2-2", "place-6", 1200, "On average the casino keeps $0.18 of it, or 1.52%: the house edge."),
        ("pass 5, 4-5", "pass-odds", 1000, "It is paid fairly: on average, the casino keeps none of it."),
    ],
)
def test_a_newcomers_tip_spells_out_its_terms(script, name, stake, text):
    assert text in explain(played(script).table, name, stake)


def test_odds_that_are_not_yet_open_are_called_fair_at_a_whole_dollar_table():
    assert "keeps none" in explain(new_game(payouts="dollars").table, "pass-odds", 500).price


@seeded
@given(sessions())
def test_every_spot_has_a_tip_in_short_sentences(session):
    game, rng = session
    list(wander(game, rng, 40))
    for name in game.table.house.bets:
        for sentence in describe(game.table, name, game.table.bets.get(name, 0))[1:]:
            assert sentence.endswith(".") and len(sentence) <= 90 and "None" not in sentence
            assert not re.search(r"\$(?![\d,]+\.\d\d)", sentence)
