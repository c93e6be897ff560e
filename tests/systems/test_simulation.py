import time
from fractions import Fraction
from multiprocessing import active_children
from multiprocessing.process import BaseProcess

import pytest

from game.rules.game import CrapsGame
from game.systems.engine.autoplay import Autoplay
from game.systems.engine.dice import dice_of
from game.systems.language.reader import read_system
from game.systems.read_back.notes import notes_on
from game.systems.simulation import sentences
from game.systems.simulation.figures import Difference, Estimate, difference, figures_of, game_of
from game.systems.simulation.single_visit import play_function
from game.systems.simulation.workers import Simulation, WorkerPool, check_games, run, workers_for
from game.systems.visit import Visit
from tests.systems.helpers import figures, shipped, simulated

RICH = 10**9


@pytest.mark.parametrize(
    ("text", "a_roll"),
    [
        ("keep field 36", 3600 * Fraction(1, 18)),
        ("keep any-7 6", 600 * Fraction(1, 6)),
        ("keep place-4 30\non across", 3000 * Fraction(1, 15) * Fraction(9, 36)),
        ("keep hard-6 11", 1100 * Fraction(1, 11) * Fraction(11, 36)),
        ("keep lay-10 40", 4000 * Fraction(1, 60) * Fraction(9, 36)),
    ],
)
def test_a_flat_bet_costs_its_exact_edge(text, a_roll):
    found = figures(read_system(text), 600, bankroll=RICH)
    assert abs(found.mean.value + 200 * a_roll) < 3.5 * found.mean.error < 200 * a_roll
    assert abs(found.cost.value - 200 * a_roll) <= 3.5 * found.cost.error < 200 * a_roll / 20


@pytest.mark.parametrize(("key", "edge"), [("pass-odds", Fraction(7, 495)), ("dont-odds", Fraction(3, 220))])
def test_a_line_bet_costs_its_exact_edge_and_odds_add_nothing(key, edge):
    found = figures(shipped(key), 600, bankroll=RICH)
    exact = 500 * edge * found.rolls / found.games / Fraction(557, 165)
    assert abs(found.cost.value - exact) < 3.5 * found.cost.error < exact / 20
    assert abs(found.mean.value + exact) < 3.5 * found.mean.error


def test_the_cost_is_the_mean_loss_when_bets_come_down_and_money_runs_out():
    system = read_system(
        "keep dont-pass 5\nwhen hand = 2: take dont-pass\nkeep hard-4 5\nwhen hand > 3: take hard-4"
    )
    found = figures(system, 1500, bankroll=2000, rolls=10)
    assert 0.02 < found.broke.value < 0.9
    assert abs(found.mean.value + found.cost.value) < 3.5 * found.mean.error < found.cost.value


def test_what_to_bring_holds_on_other_dice_and_is_not_lavish():
    system = shipped("martingale")
    for times, bankroll in figures(system, 1000, rolls=30).bring.items():
        assert figures(system, 1000, rolls=30, bankroll=bankroll, seed="other").broke.value < 1 / times
        assert figures(system, 1000, rolls=30, bankroll=bankroll // 3, seed="other").broke.value > 1 / times


def test_too_few_games_give_no_advice():
    assert figures(shipped("pass-line"), 50).bring == {20: None, 100: None}


def test_a_chosen_night_plays_out_to_its_figure():
    system = shipped("iron-cross")
    sample = simulated(system, 100, rolls=40)
    percentiles = figures_of("", sample).percentiles
    for result, percent in ("bad", 5), ("typical", 50), ("good", 95):
        played = Autoplay(system, Visit(rolls=40), dice_of("test", game_of(sample, result))).result()
        assert played.result == percentiles[percent]


def test_helpers_give_the_same_figures_even_if_one_dies():
    def played():
        simulation, deadline = Simulation(system, Visit(rolls=50), 400, "test", True), time.monotonic() + 60
        while not simulation.done and time.monotonic() < deadline:
            pool.advance([simulation], 0.01 if dead else 0)
            time.sleep(0.005)
        return vars(simulation.sample)

    system, others = shipped("iron-cross"), set(active_children())
    alone, pool, dead = vars(simulated(system, 400, rolls=50)), WorkerPool(), False
    try:
        pool.grow(2)
        assert played() == alone and pool.helpers
        (set(active_children()) - others).pop().kill()
        dead = True
        assert played() == alone
    finally:
        pool.close()


@pytest.mark.parametrize(("games", "cores", "workers"), [(500, 32, 0), (10_000, 32, 3), (10**6, 8, 8)])
def test_workers_are_as_many_as_the_work_needs(games, cores, workers):
    assert workers_for([Simulation(shipped("molly"), Visit(), games, "")], cores) == workers


def test_one_process_plays_on_where_no_other_can_start(monkeypatch):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr(BaseProcess, "start", refuse)
    simulation = Simulation(shipped("pass-line"), Visit(), 3000, "")
    assert run([simulation], 2) == 0 and simulation.done


def test_a_difference_within_the_error_is_not_called_one():
    rich = {"bankroll": RICH, "rolls": 60}
    line, odds, field = (
        simulated(shipped(key), 300, **rich) for key in ("pass-line", "pass-odds", "iron-cross")
    )
    assert "no clear difference in cost" in sentences.contrast(
        "B", difference(line, odds)._replace(ahead=Estimate(1, 0))
    )
    assert " more" in sentences.contrast("B", difference(field, line))
    blurred = Difference(Estimate(190, 100), Estimate(-0.019, 0.01), Estimate(0, 0))
    assert sentences.contrast("B", blurred) == "Against B: no difference beyond sampling error."


def test_a_lucky_sample_is_never_said_to_beat_the_house():
    lucky = next(
        found for seed in "abcdefgh" if (found := figures(shipped("pass-odds"), 40, seed=seed)).mean.value > 0
    )
    assert lucky.cost.value > 0 and sentences.cost_line(lucky).startswith("It costs $4.")


def test_a_rare_thing_is_not_rounded_to_never():
    found = figures(shipped("pass-line"), 30)._replace(ahead=Estimate(0.997, 0), broke=Estimate(0.002, 0))
    assert sentences.headline(found) == "You leave ahead over 99 times in 100, and go broke less than once."


def test_idle_lines_and_lacking_bets_are_pointed_out():
    system = read_system(
        "keep pass 5\nkeep dont-pass lays 5\nwhen hand > 900: leave\ntake field\nkeep place-6 2\nkeep odds 1x"
    )
    settings = {"table": "crapless", "win_goal": RICH}
    assert [str(note) for note in notes_on(system, Visit(**settings), simulated(system, 5, **settings))] == [
        "line 2 (keep dont-pass lays 5): This table has no dont-pass or lays.",
        "line 3 (when hand > 900: leave): It never fired: its conditions never held.",
        "line 4 (take field): It never changed anything.",
        "line 5 (keep place-6 2): $2.00 on place-6 is under the minimum, $5.00.",
    ]


def test_a_function_plays_as_the_same_system_in_words():
    def bettor(game, last):
        if "pass" not in game.table.bets and game.table.point is None:
            game.bet("pass", 500)
        if "place-6" not in game.table.bets:
            game.bet("place-6", 600)

    visit, system = Visit(bankroll=4000, rolls=60, win_goal=3000), read_system("keep pass place-6 1u")
    results = [play_function(bettor, visit, dice_of("f", game), CrapsGame) for game in range(20)]
    assert [result[:4] for result in results] == [
        Autoplay(system, visit, dice_of("f", game)).result()[:4] for game in range(20)
    ]
    assert {result.broke for result in results} == {True, False}


@pytest.mark.parametrize(("games", "systems"), [(0, 1), (1_000_001, 1), (1_000_000, 5)])
def test_too_many_games_are_refused(games, systems):
    with pytest.raises(ValueError, match=",000,000"):
        check_games(games, systems)
