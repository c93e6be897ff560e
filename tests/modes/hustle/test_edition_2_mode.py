"""Edition 2 as a mode: JSON, codes, dice per table, the daily run, unlocks and scores."""

import json
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from game.modes.commands import RollDice
from game.modes.hustle.daily import daily_view, earned_by_daily
from game.modes.hustle.demonstration import next_move
from game.modes.hustle.editions import EDITIONS
from game.modes.hustle.engine.edition import Ideas
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.moves import Keep
from game.modes.hustle.engine.stats import feats_done
from game.modes.hustle.options import daily_setup, read_run_code, read_setup, write_code, write_setup
from game.modes.hustle.progress import challenge_list, earned_by, next_ideas, opened
from game.modes.hustle.scores import SCORE_LISTS
from game.modes.seeds import secret_code
from game.records.sealed import seeded_roll
from game.rules.moves import CashOut
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.session.player import Player
from game.session.session import Session
from tests.modes.hustle.runs import SECOND, play, second
from tests.modes.hustle.test_mode import replay

TO_THE_WAGER = "roll 6 6\nkeep\n" * 3 + "roll 3 4\nkeep\n"


def play_on(session, tables, choose=next_move):
    while not session.game.over and len(session.game.run.history) < tables:
        run = session.game.run
        session.do(RollDice() if run.phase == "throw" else choose(run))


def test_json_has_the_wager_and_edition_1_gains_no_field(tmp_path, capsys):
    text = f"table hustle\noption edition 2\n{TO_THE_WAGER}roll 1 1\ntake\n"
    *_, wager, refused, taken = map(json.loads, replay(tmp_path, capsys, text, "--json").splitlines())
    assert (wager["phase"], wager["moves"], wager["purse"]) == ("ride", ["take", "ride", "cash-out"], 5)
    assert "take the purse or let it ride" in refused["error"]
    assert (taken["phase"], taken["cash"], len(taken["offers"])) == ("shop", 5, 6)
    old = json.loads(replay(tmp_path, capsys, f"table hustle\n{TO_THE_WAGER}", "--json").splitlines()[-1])
    assert old["phase"] == "shop" and "purse" not in old


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"challenge": "one-life"}, "needs edition 2"),
        ({"edition": "2", "challenge": "nope"}, "is not a challenge"),
        ({"edition": "2", "challenge": "one life", "stake": "2"}, "at stake 1"),
        ({"edition": "2", "ideas": "3"}, "use wager, tricks, doors"),
        ({"edition": "2", "daily": "today"}, "is not a date"),
    ],
)
def test_an_impossible_option_is_named(options, cause):
    with pytest.raises(Refused, match=cause):
        read_setup(options)


def test_any_setup_survives_its_code_and_its_options():
    rng = Random(2)
    for count, challenge in enumerate((None, None, None, *SECOND.challenges.values())):
        unlocked = frozenset(rng.sample(SECOND.locked, len(SECOND.locked) - 3 * count))
        setup = replace(
            second().setup, key="", unlocked=unlocked, ideas=rng.choice(list(Ideas)), challenge=challenge
        )
        if not challenge:
            setup = replace(setup, stake=5 - count, shooter=list(SECOND.shooters.values())[4 - count])
        seed = secret_code()
        assert read_run_code(write_code(seed, setup).lower()) == (seed, setup)
        assert read_setup(write_setup(setup)) == setup
    worst = replace(setup, unlocked=frozenset(SECOND.locked), ideas=Ideas.DOORS)
    assert read_run_code(write_code(seed, worst)) == (seed, worst)


def test_an_edition_1_code_still_deals_edition_1(store):
    session = Player(LaunchOptions(), store).sit("hustle", seed="HV5T-1E20-26X1-CG06-84K3")
    assert (session.game.run.edition.number, session.code) == (1, "HV5T-1E20-26X1-CG06-84K3")


def test_the_daily_run_changes_edition_on_its_day_but_not_for_one_who_asks_for_edition_1():
    assert [daily_setup(date(2026, 12, day)).edition.number for day in (30, 31)] == [1, 2]
    session = Session.new(None, "hustle", options={"edition": "1"}, seed="2027-01-05")
    assert session.header.options == write_setup(daily_setup(date(2027, 1, 5), EDITIONS[1]))


def test_a_friends_pasted_line_deals_that_days_run():
    session = Session.new(None, "hustle", seed=" The Hustle, 2027-01-05: 4 tables, 9,120 points")
    assert session.header.options == write_setup(daily_setup(date(2027, 1, 5)))
    assert session.code == "2027-01-05"


def test_friends_get_the_same_dice_at_each_table_however_they_played_the_last_and_the_seal_holds():
    def never_nudge(run):
        return Keep() if run.phase == "choose" else next_move(run)

    sessions = [Session.new(None, "hustle", seed="in-step-2") for _ in range(2)]
    for session, choose in zip(sessions, (next_move, never_nudge), strict=True):
        play_on(session, 2, choose)
        session.do(CashOut())
        assert session.verify().ok
    (mine, my_next), (theirs, their_next) = (
        [
            [entry.sides for entry in played.log if hasattr(entry, "sides")]
            for played in session.game.run.history
        ]
        for session in sessions
    )
    assert len(mine) != len(theirs) and my_next[:3] == their_next[:3] != mine[:3]


def test_only_the_first_try_at_todays_run_counts(store):
    player, today = Player(LaunchOptions(), store), date.today()
    if not daily_setup(today).day:
        pytest.skip("This machine's date is before edition 2.")
    first = player.sit("hustle", seed=today.isoformat())
    play_on(first, 1)
    first = Session.resume(store, first.id)
    play_on(first, 2)
    result = daily_view(store.progress("hustle"), today).result
    assert (result.cleared, result.score) == (first.game.run.cleared, first.game.run.total)
    assert first.controller.share_line() == result.share_line
    again = player.sit("hustle", seed=today.isoformat())
    play_on(again, 4)
    assert "not a first try" in again.controller.share_line()
    play_on(player.sit("hustle", seed=(today + timedelta(1)).isoformat()), 1)
    assert daily_view(store.progress("hustle"), today).recent == [result]
    assert daily_view(store.progress("hustle"), today + timedelta(1)).tried


def test_a_streak_counts_days_running_and_the_line_gives_the_tables_and_the_score():
    run, earned = play(second(target=10), "34, take"), {}
    for day in (1, 3, 4):
        earned |= earned_by_daily(replace(run, setup=replace(run.setup, day=f"2027-01-0{day}")), True)
    assert [daily_view(earned, date(2027, 1, day)).streak for day in (4, 5, 6)] == [2, 2, 0]
    assert (
        daily_view(earned, date(2027, 1, 4)).result.share_line == "The Hustle, 2027-01-04: 1 table, 20 points"
    )


def test_the_line_counts_the_top_purses():
    earned = {"daily:2027-01-04": 1_62160, "daily-score:2027-01-04": 9120}
    result = daily_view(earned, date(2027, 1, 4)).result
    assert result.text == "4 tables, 9,120."
    assert result.share_line == "The Hustle, 2027-01-04: 4 tables, 9,120 points, 2 top purses"


def test_whatever_edition_1_unlocked_is_in_edition_2_and_stays_unlocked():
    old = EDITIONS[1]
    earned = {f"feat:{feat.opens}": feat.goal for feat in old.feats}
    assert opened(earned) == {feat.opens for feat in old.feats} <= {*SECOND.charms, *SECOND.shooters}


def test_a_feat_for_a_shooter_or_a_challenge_needs_that_one():
    def unlocks(**setup):
        return {feat.opens for feat in feats_done(second(counts={Stat.WON_STAKE: 1}, setup=setup))}

    assert unlocks() == {"sailor"}
    assert unlocks(shooter=SECOND.shooters["sailor"]) == {"sailor", "heiress"}
    assert unlocks(challenge=SECOND.challenges["one-life"]) == {"sailor", "phoenix"}


def test_each_run_that_gets_going_brings_in_the_next_idea():
    earned, met = {}, []
    for cleared in (2, 3, 3, 3):
        met.append(next_ideas(earned))
        earned |= earned_by(second(counts={Stat.CLEARED: cleared}, setup={"ideas": met[-1]}))
    assert [*met, next_ideas(earned)] == [Ideas.WAGER, Ideas.WAGER, Ideas.TRICKS, Ideas.DOORS, Ideas.DOORS]


def test_challenges_open_three_at_first_and_one_for_each_win(store):
    earnings = {}, {"cleared": 8}, {"cleared": 12, "won:wrong-way": 1}
    assert [sum(one.open for one in challenge_list(earned)) for earned in earnings] == [0, 3, 4]
    with pytest.raises(Refused, match="Clear 8 tables"):
        Player(LaunchOptions(), store).sit("hustle", options={"challenge": "wrong-way"})


def test_scores_are_listed_apart(store):
    games = {
        "Runs": ({}, None),
        "Daily runs": ({}, "2027-01-05"),
        "Codes": ({}, "plain"),
        "Challenges": ({"challenge": "one-life"}, None),
        "Edition 1": ({"edition": "1"}, None),
        "Edition 1 codes": ({}, "2026-01-05"),
    }
    ids = {}
    for title, (options, seed) in games.items():
        session = Session.new(store, "hustle", options=options, seed=seed)
        while not session.game.run.total:
            session = Session.new(store, "hustle", options=options, seed=seed)
            play_on(session, 1)
        if not session.game.over:
            session.do(CashOut())
        ids[title] = [session.id]
    listed = {
        one.title: store.high_scores("hustle", one.known_seed, only=one.includes) for one in SCORE_LISTS
    }
    assert {title: [score.id for score in scores] for title, scores in listed.items()} == ids


def test_a_bare_roll_in_a_record_gets_its_tables_dice(tmp_path, capsys):
    text = "table hustle\noption edition 2\nseed lucky\nroll\n"
    assert json.loads(replay(tmp_path, capsys, text, "--json"))["dice"] == list(seeded_roll("lucky", 100_000))
    assert seeded_roll("lucky", 100_000) != seeded_roll("lucky", 0)
