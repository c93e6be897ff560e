import pytest

from game.arcade.moves import Pick
from game.coach.luck import PlainPlayer
from game.conduct.summary import read_summary, write_summary
from game.play.sitting import Sitting
from game.rules.moves import CashOut, Stake
from game.rules.table import Ending
from game.tables.summarizer import MOST_POINTS
from tests.records.players import play_iron_cross
from tools.iron_cross import RICH


def test_a_short_game_in_figures():
    sitting = Sitting.new(None, "casino", dice=[(3, 4), (2, 2), (6, 6)])
    for bet, cents in (("pass", 1000), ("pass", 2000), ("field", 2500)):
        sitting.play(Stake(bet, cents))
        sitting.roll()
    sitting.play(CashOut())
    summary = sitting.summary()
    assert summary[:10] == ("casino", "Casino", 100000, 104000, Ending.CASHED_OUT, 3, 1, 0, 3, 5000)
    assert summary.totals == {**dict.fromkeys(range(2, 13), 0), 7: 1, 4: 1, 12: 1}
    assert summary.by_kind == {"Pass line": -1000, "Field": 5000}
    assert summary.balances == (100000, 101000, 101000, 106000, 104000)
    assert summary.plain == (100000, 100500, 100500, 100500, 100500)
    assert (summary.cost, summary.given_up) == (round(1000 * 7 / 495 + 2500 / 18), 2000)
    assert summary.luck == 6000 + summary.cost
    assert read_summary(write_summary(summary)) == summary


def test_an_undone_bet_costs_nothing():
    sitting = Sitting.new(None, "casino")
    before = sitting.summary()
    sitting.play(Stake("any-7", 6000))
    assert sitting.summary().cost == sitting.summary().cost == 1000
    sitting.undo()
    assert sitting.summary() == before
    sitting.roll()
    assert sitting.summary().cost == 0


@pytest.mark.parametrize(("rolls", "stride"), [(399, 1), (400, 2), (1603, 8)])
def test_a_long_game_is_thinned_evenly(rolls, stride):
    sitting = Sitting.new(None, "casino", RICH, seed="long")
    plain, points = PlainPlayer(sitting.game.table), [(RICH, RICH)]
    for _ in range(rolls):
        plain.roll(play_iron_cross(sitting, 1).rolls[-1].move.dice)
        points.append((sitting.game.table.balance, plain.balance))
    summary = sitting.summary()
    assert list(zip(summary.balances, summary.plain, strict=True)) == [*points[:-1:stride], points[-1]]
    assert len(summary.balances) <= MOST_POINTS + 1
    assert sum(summary.by_kind.values()) == summary.final - summary.start == summary.luck - summary.cost


def test_an_arcade_run_plots_its_score():
    sitting = Sitting.new(None, "arcade", options={"stake": "2"}, dice=[(3, 4)])
    sitting.play(Pick(1))
    sitting.play(Stake("pass", 1000))
    sitting.roll()
    summary, run = sitting.summary(), sitting.game.run
    assert (summary.score, summary.room, summary.stake) == (run.total, 1, 2)
    assert (summary.balances, summary.plain, summary.charms) == ((0, run.total), (), (run.charms[0].name,))
    assert run.total > 0 and summary.final - summary.start == 1000
