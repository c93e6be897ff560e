"""The wager, tricks, chips, doors, bosses, stakes and the shop of edition 2."""

from dataclasses import replace

import pytest

from game.modes.hustle.editions.edition_2_shop import UPGRADES
from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.edition import Ideas, boss_at
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.engine.run import start, upcoming
from game.modes.hustle.engine.wares import CharmLevel, Offer
from game.rules.moves import CashOut
from game.rules.refusal import Refused
from tests.modes.hustle.runs import SECOND, any_second_run, landed, play, second, table

BUST = "34, ride, 22, 34, 22, 34"


def lines(run):
    return [move.line for move in legal_moves(run)]


def shop(*charms, cleared=0, cash=50, **more):
    run = replace(second(*charms, counts={Stat.CLEARED: cleared}, target=15, **more), stage=cleared + 1)
    return replace(play(run, "34, take"), cash=cash)


def test_the_target_brings_the_wager_and_taking_pays_the_purse():
    run = play(second(target=20), "34")
    assert (run.phase, lines(run), run.outcome) == ("ride", ["take", "ride"], None)
    taken = play(run, "take")
    assert (taken.phase, taken.cash, taken.cleared, taken.outcome) == ("shop", 5, 1, "cleared")


def test_a_ride_doubles_the_target_adds_two_throws_and_keeps_the_rest():
    run = play(second(target=60), "22, 23 nudge 2 down, ride")
    now = run.table
    assert (run.phase, now.target, now.throws, now.score, now.heat, now.nudges) == (
        "throw",
        120,
        12,
        60,
        2,
        2,
    )
    assert play(run, "22, 22, take").cash == 8


@pytest.mark.parametrize(("target", "phase", "dollars"), [(10, "ride", 8), (5, "ride", 12), (1, "shop", 25)])
def test_one_payout_climbs_several_rungs_and_the_top_one_is_taken(target, phase, dollars):
    run = play(second(target=target), "34")
    assert run.phase == phase
    assert (play(run, "take") if phase == "ride" else run).cash == dollars


def test_a_ride_that_falls_short_pays_a_dollar_and_costs_no_life_until_the_last_stake():
    run = play(second(target=20, throws=3), BUST)
    assert (run.outcome, run.cash, run.lives, upcoming(run).stage) == ("busted", 1, 3, 2)
    run = play(second(target=20, throws=4, setup={"stake": 5}), BUST)
    assert (run.outcome, run.lives, upcoming(run).stage) == ("busted", 2, 2)


def test_a_lost_table_costs_a_life_and_is_played_to_its_last_throw():
    assert play(second(throws=2), "22").phase == "throw"
    run = play(second(throws=2), "22, 34")
    assert (run.outcome, run.cash, run.lives, upcoming(run).stage) == ("short", 4, 2, 1)


def test_leaving_in_the_middle_of_a_ride_still_counts_the_table():
    assert apply(play(second(target=20), "34, ride"), CashOut()).after.cleared == 1
    assert apply(play(second(), "34"), CashOut()).after.cleared == 0


def test_edition_1_has_no_wager():
    with pytest.raises(Refused, match="edition 1 of the Hustle has no such move"):
        play(table(), "ride")


def test_a_chip_scores_a_share_and_leaves_the_pot_and_the_point():
    now = play(second("clover", chips={9: 2}, heat=3), "22, 45").table
    assert (now.score, now.pot, now.point) == (25 * 3 * 225 // 100, 25, 4)
    assert play(second(chips={9: 2}), "45").table.score == 0
    assert play(second(chips={9: 2}), "45, 45").table.score == 40


def test_a_wild_face_takes_the_number_that_scores():
    wild = {(2, 1): Face(1, "wild")}
    assert landed(second(painted=wild), 6, 1).dice[:2] in ((6, 1), (6, 5))
    assert landed(second("rocket", painted=wild, point=9), 3, 1).dice[:2] == (3, 6)


@pytest.mark.parametrize(
    ("trick", "use", "pips"), [("flip", "trick 1 1", (5, 5)), ("copy", "trick 1 2", (2, 2))]
)
def test_a_trick_turns_a_die_and_leaves_the_nudges(trick, use, pips):
    run = play(second(tricks=[trick], point=6), f"25 {use}")
    assert (run.phase, run.dice[:2], run.table.nudges, run.build.tricks) == ("choose", pips, 3, ())


def test_a_second_toss_holds_the_other_die_and_no_roll_costs_nothing():
    run = play(second(tricks=["rethrow", "no-roll"], point=6), "25 trick 1 2")
    assert (run.phase, run.held_die) == ("throw", 1)
    assert landed(run, 6, 4).dice[:2] == (2, 4)
    assert play(run, "65 trick 1").table == run.table


def test_the_puck_moves_only_to_another_number_and_hot_dice_doubles_heat():
    assert play(second(tricks=["puck"]), "22, 45 trick 1, keep").table.score == 50
    assert play(second(tricks=["hot"], heat=4), "34 trick 1, keep").table.score == 160
    for script, cause in (
        ("45 trick 1", "no point"),
        ("22, 34 trick 1", "cannot move"),
        ("45 trick 2", "no trick"),
    ):
        with pytest.raises(Refused, match=cause):
            play(second(tricks=["puck"]), script)


def test_a_trick_answers_a_seven_when_the_nudges_are_gone():
    assert lines(landed(second(tricks=["no-roll"], nudges=0, point=4), 3, 4)) == ["keep", "trick 1"]
    assert landed(second(nudges=0, point=4), 3, 4).table.point == 0


def test_the_house_nudges_a_point_away_once_a_round_and_to_a_seven_if_it_can():
    run = landed(play(second(obstacle="the-house"), "33"), 2, 4)
    assert sum(run.dice[:2]) == 7
    run = play(run, "nudge 1 down")
    assert (run.table.points, run.table.house_nudges) == (1, 0)
    assert play(run, "33, 33").table.points == 2


@pytest.mark.parametrize(
    ("script", "dice", "total"), [("22", (3, 3), 6), ("22, 56", (3, 3), 7), ("22, 56", (4, 5), 9)]
)
def test_the_house_makes_a_seven_out_of_a_near_miss_once_the_pot_has_two_throws(script, dice, total):
    assert sum(landed(play(second(obstacle="the-house"), script), *dice).dice[:2]) == total


def test_the_house_keeps_the_pot_between_rounds_and_a_ride_elsewhere_does_not():
    for obstacle, pot in (("the-house", 0), (None, 20)):
        run = play(second(obstacle=obstacle, chips={6: 1}, target=8), "22, 24")
        assert run.table.pot == 20 and play(run, "ride").table.pot == pot


def test_the_house_takes_three_rounds_and_no_payout_wins_two():
    run = play(replace(second(obstacle="the-house", target=2, counts={Stat.CLEARED: 11}), stage=12), "34")
    assert (run.phase, lines(run)) == ("round", ["ride"])
    assert not apply(run, CashOut()).after.won
    assert play(run, "ride").table.score == 2
    assert not play(run, "ride, 34").won and play(run, "ride, 34, ride, 34").won
    lost = play(replace(run, table=replace(run.table, throws=0, target=20)), "ride, 22, 34, 22, 34")
    assert (lost.outcome, lost.lives) == ("short", 2)


@pytest.mark.parametrize(
    ("obstacle", "script", "figure", "value"),
    [
        ("conductor", "22", "throws", 8),
        ("duchess", "45", "pot", 0),
        ("commodore", "46, 46", "score", 30 * 8 * 4 // 10),
        ("judge", "22, 23 nudge 2 down", "score", 30 * 8 * 4 // 10),
        ("widow", "45", "pot", 10),
        ("butcher", "22, 46", "pot", 20),
        ("fortune-teller", "45, 22", "point", 0),
        ("torch-singer", "46, 33", "heat", 5),
        ("banker", "22", "target", 1_050_000_000),
        ("clockmaker", "22, 22", "score", 30 * 8 // 4),
        ("aviator", "22, 22", "heat", 4),
        ("prizefighter", "22", "nudges", 1),
        ("closing-time", "22", "throws", 8),
        ("watchful-eye", "22", "nudges", 1),
        ("rake", "22, 22", "score", 30 * 8 // 2),
        ("cold-table", "46, 15", "heat", 5),
        ("sticky-felt", "22, 34", "point", 0),
    ],
)
def test_a_boss_or_a_hazard_does_what_it_says(obstacle, script, figure, value):
    assert getattr(play(second("owl", obstacle=obstacle, heat=7), script).table, figure) == value


def test_bosses_come_by_tier_and_the_house_comes_last():
    for key in "abcdef":
        bosses = [boss_at(replace(second().setup, key=key), stage) for stage in range(2, 30, 2)]
        assert [boss.tier for boss in bosses[:6]] == [1, 1, 2, 2, 3, 4]
        assert len(set(bosses[:6])) == 6 and len(set(bosses[6:])) == 8


def test_each_stake_adds_its_rule():
    def at(stake, script, **more):
        return play(second(setup={"stake": stake}, **more), script).table

    assert [at(stake, "22, 34", nudges=1).nudges for stake in (1, 2)] == [2, 1]
    assert [at(stake, "34, ride", target=20).throws for stake in (2, 3)] == [13, 12]
    assert [at(stake, "22, 34 nudge 1 up", cash=5).cash for stake in (3, 4)] == [5, 4]


def test_doors_come_before_a_table_without_a_boss_and_the_plain_one_is_first():
    assert play(shop(), "next").phase == "throw"
    run = play(shop(cleared=1), "next")
    assert (run.phase, lines(run)) == ("door", ["door 1", "door 2"])
    assert play(run, "door 1").obstacle is None and play(run, "door 2").obstacle.kind == "hazard"


def test_a_hard_doors_prize_is_free_and_outlasts_a_reroll_but_not_a_loss():
    run = shop(obstacle="rake")
    assert run.offers[0] == play(run, "reroll").offers[0] == Offer(UPGRADES[1], 0)
    assert upcoming(play(run, "buy 1")).table.nudges == 4
    assert all(offer.price for offer in play(run, "buy 1, reroll").offers)
    assert all(offer.price for offer in play(second(obstacle="rake", throws=1), "22").offers)


def test_a_first_run_has_no_tricks_and_a_second_no_doors():
    first, then = (shop(cleared=3, setup={"ideas": ideas}) for ideas in (Ideas.WAGER, Ideas.TRICKS))
    assert ["trick" in {offer.ware.kind for offer in run.offers} for run in (first, then)] == [False, True]
    assert play(then, "next").phase == "throw"


def test_a_reroll_repeats_nothing_that_it_replaced():
    run = shop("cherries", "rocket", "chili", "halo", cleared=4, cash=999)
    for _ in range(20):
        before, run = run, play(run, "reroll")
        assert len(run.offers) == 6 and not set(before.offers) & set(run.offers)


def test_a_level_replaces_its_charm_and_cannot_be_bought_once_that_is_sold():
    run = shop("owl", "rocket", "chili", "halo")
    assert isinstance(run.offers[2].ware, CharmLevel)
    slot = [charm.id for charm in run.build.charms].index(run.offers[2].ware.charm.id) + 1
    assert [charm.level for charm in play(run, "buy 3").build.charms] == [
        1 + (n == slot) for n in (1, 2, 3, 4)
    ]
    with pytest.raises(Refused, match="you have sold that charm"):
        play(run, f"sell {slot}, buy 3")


def test_the_upgrades():
    run = replace(shop(), lives=1, offers=tuple(Offer(upgrade, 1) for upgrade in UPGRADES))
    run = play(run, "buy 1, buy 2, buy 3, buy 4, buy 5, next")
    assert (run.build.slots, run.table.nudges, run.build.pockets, run.lives) == (6, 4, 3, 2)
    assert run.table.throws == upcoming(shop()).table.throws + 1


def test_a_challenge_starts_with_its_build_and_its_charm_is_not_for_sale():
    for challenge in SECOND.challenges.values():
        run = start(replace(second().setup, challenge=challenge))
        assert tuple(charm.id for charm in run.build.charms) == challenge.charms and run.table.throws > 0
    assert len(SECOND.challenges) == 12
    with pytest.raises(Refused, match="part of this challenge"):
        play(shop(setup={"challenge": SECOND.challenges["wrong-way"]}), "sell 1")


@pytest.mark.parametrize("seed", range(8))
def test_no_figure_goes_out_of_bounds(seed):
    for step in any_second_run(seed, 300):
        run, now = step.after, step.after.table
        assert min(run.cash, now.pot, now.nudges, now.throws, now.house_nudges, now.heat - 1) >= 0
        assert run.total >= step.before.total and 0 <= run.lives <= run.max_lives
        assert (
            len(run.build.charms) <= run.build.slots <= 6 and len(run.build.tricks) <= run.build.pockets <= 3
        )
        assert run.over or run.phase == "throw" or legal_moves(run)
