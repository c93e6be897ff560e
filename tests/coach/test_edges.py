from fractions import Fraction

import pytest
from hypothesis import given

from game.coach.edges import chances, edge, expected_loss, follows_point, percent, price_list
from game.rules.apply import apply
from game.rules.bets import BonusRule
from game.rules.events import Won
from game.rules.house import HOUSES, house_for
from game.rules.moves import Roll
from tests.rules.tables import ALL_36, new_game, play, seeded, sessions, wander

CASINO = HOUSES["casino"]


def by_number(prefix, *edges):
    pairs = zip(((4, 10), (5, 9), (6, 8)), edges, strict=True)
    return {f"{prefix}-{number}": Fraction(share) for pair, share in pairs for number in pair}


def each(names, share):
    return dict.fromkeys(names.split(), Fraction(share))


PUBLISHED = {
    **each("pass come", "7/495"),
    **each("dont-pass dont-come", "3/220"),
    **each("pass-odds dont-pass-odds", 0),
    **by_number("come", "1/3", "1/5", "1/11"),
    **by_number("dont-come", "-1/3", "-1/5", "-1/11"),
    **by_number("come-odds", 0, 0, 0),
    **by_number("dont-come-odds", 0, 0, 0),
    **by_number("place", "1/15", "1/25", "1/66"),
    **by_number("buy", "1/60", "1/50", "1/44"),
    **by_number("lay", "1/60", "1/50", "1/44"),
    **each("big-6 big-8 hard-6 hard-8", "1/11"),
    **each("hard-4 hard-10 any-craps three eleven c-and-e", "1/9"),
    **{f"hop-{a}-{b}": Fraction(1, 9) for a, b in ALL_36 if a < b and 4 <= a + b <= 10},
    **each("two twelve hi-lo hop-2-2 hop-3-3 hop-4-4 hop-5-5", "5/36"),
    **each("field", "1/18"),
    **each("any-7", "1/6"),
    **each("horn", "1/8"),
    **each("horn-high-2 horn-high-12", "23/180"),
    **each("horn-high-3 horn-high-11", "11/90"),
    **each("world", "2/15"),
}


def test_every_edge_of_the_casino_is_the_published_fraction():
    edges = {price.bet: price.edge for price in price_list(CASINO)}
    bonus = {name: percent(edges.pop(name)) for name in ("small", "tall", "all", "fire")}
    assert bonus == {"small": "18.30%", "tall": "18.30%", "all": "20.61%", "fire": "20.76%"}
    assert edges == PUBLISHED
    assert {type(share) for share in edges.values()} == {Fraction}


def test_the_options_change_the_edges():
    house = house_for("casino", {"commission": "up-front", "field-12": "3"})
    expected = by_number("buy", "1/21", "1/21", "1/21") | by_number("lay", "1/41", "1/31", "1/25")
    assert {name: edge(house, name) for name in expected} == expected
    assert edge(house, "field") == Fraction(1, 36)


def test_crapless_and_classic_edges():
    expected = {
        "pass": "373/6930",
        "come": "373/6930",
        "place-2": "1/14",
        "place-11": "1/16",
        "come-odds-3": 0,
    }
    assert all(edge(HOUSES["crapless"], name) == Fraction(share) for name, share in expected.items())
    assert [(price.bet, price.edge) for price in price_list(HOUSES["fiver"])] == [("pass", Fraction(7, 495))]


def test_a_point_changes_the_line_bets_alone():
    assert edge(CASINO, "pass", 5) == -edge(CASINO, "dont-pass", 5) == Fraction(1, 5)
    assert all(edge(CASINO, name, 5) == edge(CASINO, name) for name in ("come", "fire", "pass-odds"))


@pytest.mark.parametrize("name", ["casino", "crapless"])
def test_the_price_list_fits_its_column(name):
    prices = {price.bet: price.pays for price in price_list(HOUSES[name])}
    assert max(map(len, prices.values())) <= 24
    assert (prices["place-6"], prices["buy-4"], prices["field"]) == ("7:6", "2:1 less 5%", "1:1, 2:1")
    assert all(sum(chances(HOUSES[name], bet).values()) == 1 for bet in prices)


def open_loss(table, names):
    loss = 0
    for name in names:
        bet = table.house.bets[name]
        bonus = isinstance(bet.rule, BonusRule)
        state = (
            (table.point, table.marks(bet.rule)) if bonus else (table.point,) if follows_point(bet) else ()
        )
        loss += expected_loss(table.house, name, table.bets[name], *state)
    return loss


def assert_worth_the_average_of_the_36_throws(table):
    """This pins an expected loss exactly, by what the engine makes of the bets."""
    worth = 0
    for dice in ALL_36:
        step = apply(table, Roll(dice))
        paid = {event.bet for event in step.events if isinstance(event, Won) and event.stays}
        worth += step.net - open_loss(step.after, step.after.bets.keys() - paid)
    assert Fraction(worth) / 36 == -open_loss(table, table.bets)


@seeded
@given(sessions())
def test_expected_losses_hold_on_random_tables_and_odd_stakes(session):
    game, rng = session
    list(wander(game, rng, 120))
    if game.table.bets:
        assert_worth_the_average_of_the_36_throws(
            game.table._replace(calls=dict.fromkeys(game.table.bets, "on"))
        )


def test_expected_losses_hold_at_every_mark_of_the_bonus_bets():
    hand = "2-2, 2-2, 2-3, 1-1, 2-3, 2-2, 2-2, 3-3, 1-2, 3-3, 4-4, 4-4, 4-5, 5-6, 4-5, 5-5, 6-6, 5-5"
    steps = play(new_game(), f"small 1, tall 2, all 3, fire 4, {hand}")
    assert steps[-1].net == 400 * 999
    for step in steps[1:]:
        assert_worth_the_average_of_the_36_throws(step.before)
