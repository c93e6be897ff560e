import pytest

from game.coach.luck import PlainPlayer
from game.modes.summary import MOST_POINTS, read_summary, write_summary
from game.modes.tour.run import PickCharm
from game.rules.moves import CashOut, Stake
from game.rules.table import Ending
from game.session.session import Session
from tests.records.players import play_iron_cross
from tools.iron_cross import RICH


def test_a_short_game_in_figures():
    session = Session.new(None, "casino", dice=[(3, 4), (2, 2), (6, 6)])
    for bet, cents in (("pass", 1000), ("pass", 2000), ("field", 2500)):
        session.play(Stake(bet, cents))
        session.roll()
    session.play(CashOut())
    summary = session.summary()
    assert summary[:10] == ("casino", "Casino", 100000, 104000, Ending.CASHED_OUT, 3, 1, 0, 3, 5000)
    assert summary.totals == {**dict.fromkeys(range(2, 13), 0), 7: 1, 4: 1, 12: 1}
    assert summary.by_kind == {"Pass line": -1000, "Field": 5000}
    assert summary.balances == (100000, 101000, 101000, 106000, 104000)
    assert summary.plain == (100000, 100500, 100500, 100500, 100500)
    assert (summary.cost, summary.given_up) == (round(1000 * 7 / 495 + 2500 / 18), 2000)
    assert summary.luck == 6000 + summary.cost
    assert read_summary(write_summary(summary)) == summary


def test_an_undone_bet_costs_nothing():
    session = Session.new(None, "casino")
    before = session.summary()
    session.play(Stake("any-7", 6000))
    assert session.summary().cost == session.summary().cost == 1000
    session.undo()
    assert session.summary() == before
    session.roll()
    assert session.summary().cost == 0


@pytest.mark.parametrize(("rolls", "stride"), [(399, 1), (400, 2), (1603, 8)])
def test_a_long_game_is_thinned_evenly(rolls, stride):
    session = Session.new(None, "casino", RICH, seed="long")
    plain, points = PlainPlayer(session.game.table), [(RICH, RICH)]
    for _ in range(rolls):
        plain.roll(play_iron_cross(session, 1).rolls[-1].move.dice)
        points.append((session.game.table.balance, plain.balance))
    summary = session.summary()
    assert list(zip(summary.balances, summary.plain, strict=True)) == [*points[:-1:stride], points[-1]]
    assert len(summary.balances) <= MOST_POINTS + 1
    assert sum(summary.by_kind.values()) == summary.final - summary.start == summary.luck - summary.cost


def test_an_arcade_run_plots_its_score():
    session = Session.new(None, "arcade", options={"stake": "2"}, dice=[(3, 4)])
    session.play(PickCharm(1))
    session.play(Stake("pass", 1000))
    session.roll()
    summary, run = session.summary(), session.game.run
    assert (summary.score, summary.room, summary.stake) == (run.total, 1, 2)
    assert (summary.balances, summary.plain, summary.charms) == ((0, run.total), (), (run.charms[0].name,))
    assert run.total > 0 and summary.final - summary.start == 1000
