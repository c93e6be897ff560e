import random
from datetime import date

import pygame
import pytest

from game.modes.seeds import show_code
from game.records.sealed import seeded_roll
from game.rules.table import Ending
from game.ui.scenes.title import ATTRACT_AFTER
from tests.modes.tour.player import next_moves
from tools.screenshots.setups import WINNING_SEED, play_run

INSTANT = {"speed": "Instant"}


def press_on(player, until=lambda game: False):
    """Pick as a sensible player would, and otherwise press nothing but Space."""
    game = player.app.player.session.game
    while player.scene != "TourOverScene" and not until(game):
        assert player.scene != "TourPickScene" or game.run.room == 1 or player.sees("is cleared, at")
        player.press(str(next_moves(game)[0].choice) if player.scene == "TourPickScene" else "space")


def test_a_won_run_is_resumed_in_the_middle_signed_and_opens_the_next_stake(play):
    player = play(table="arcade", seed=WINNING_SEED, settings=INSTANT)
    press_on(player, lambda game: game.run.room == 3 and game.run.score)
    run, table = player.app.player.session.game.run, player.table
    player = play()
    player.click("Continue")
    assert (player.app.player.session.game.run, player.table) == (run, table)
    assert player.sees(run.place.name, f"of {run.target:,}")
    player.press("r")
    press_on(player)
    assert player.table.ending is Ending.VICTORY
    player.type("mz")
    player.press("up", "up")
    assert player.sees("You beat the house!", "MZC", "Best on known dice".upper())
    player.click("Title", "Casino", "Casino Tour")
    assert player.sees("Stake 2 of 5", "MZC")
    assert not player.store.high_scores("arcade", known_seed=False)


def test_a_lost_run_is_signed_by_gamepad_and_its_code_gives_a_friend_the_same_run(play, monkeypatch):
    monkeypatch.setattr("game.modes.seeds.secrets.choice", random.Random(6).choice)
    player = play(settings=INSTANT)
    player.pad_choose("Casino", "Casino Tour", "New run")
    session = player.app.player.session
    offer = session.game.run.offer
    player.pad("A", "A", "X")
    while not session.game.run.total and player.scene != "TourOverScene":
        player.pad("X")
    while player.scene != "TourOverScene":
        if player.scene != "TourTableScene":
            player.pad("A")
        elif player.table.bets.keys() - player.table.locked().keys() - {"any-7", "place-4"}:
            player.press("c", "1")
        else:
            player.click(*["place-4"] * (not player.table.bets), "Roll")
    assert player.table.ending is Ending.DEFEAT
    player.pad("down", "A", "A", "A")
    assert [score.initials for score in player.store.high_scores("arcade", known_seed=False)] == ["9AA"]
    code = show_code(session.seed)
    assert player.sees("Out of lives", code, "every roll fits the seal")
    player.click("Title", "Casino", "Casino Tour", "Enter a code")
    player.type(f"{code.lower()}\n")
    friend = player.app.player.session
    assert (friend.game.run.offer, friend.seal, friend.practice) == (offer, session.seal, True)


def test_the_daily_run_is_seeded_by_the_date(play):
    player = play()
    player.click("Casino", "Casino Tour", "Daily run")
    assert player.app.player.session.seed == date.today().isoformat()


def test_the_strip_foretells_the_score_and_the_show_explains_it(play):
    player = play(table="arcade", seed=WINNING_SEED)
    play_run(player, lambda game: game.run.room == 5)
    player.press("1", "space", "r")
    game = player.app.player.session.game
    while not (points := game.preview(seeded_roll(WINNING_SEED, game.tally.rolls))) or game.run.heat == 1:
        player.roll()
    assert player.sees(f"+{points:,} pts")
    before = game.run.score
    player.press("space")
    shown = set()
    while player.rolling:
        player.frame(0.04)
        shown |= {label.text for label in player.labels() if label.size > 60}
    assert f"{points:,}" in shown and len(shown) > 4
    assert player.sees(f"+{points:,} pts", "Won $", "Heat", f"{before + points:,}")


def test_a_bet_of_ones_own_takes_over_from_the_ready_bets(play):
    player = play(table="arcade", dice="3-4,3-4", settings=INSTANT)
    player.press("1", "space", "r", "space")
    assert player.table.bets
    player.press("c")
    player.click("field")
    assert player.sees("That bet opens in a later room.")
    player.click("pass", "Roll")
    assert not player.table.bets


def test_ending_a_run_asks_first(play):
    player = play(table="arcade")
    player.click("Menu", "End the run", "Keep playing", "Menu", "End the run", "End it")
    assert player.sees("You ended the run")


@pytest.mark.parametrize(
    "wake",
    [
        lambda player: player.press("1"),
        lambda player: player.press("m"),
        lambda player: player.hover((5, 5)),
        lambda player: player.pad("A"),
        lambda player: player.post(pygame.WINDOWFOCUSLOST),
    ],
)
def test_the_attract_mode_plays_and_stops_at_any_input(play, wake):
    player = play()
    player.wait(ATTRACT_AFTER + 3)
    assert player.scene == "AttractScene" and player.app.scene.show.game.tally.rolls
    wake(player)
    player.frame()
    assert (player.scene, player.store.lifetime().games) == ("TitleScene", 0)


def test_the_attract_mode_never_starts_without_the_focus(play):
    player = play()
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(2 * ATTRACT_AFTER)
    assert player.scene == "TitleScene"


def test_a_lost_life_is_put_into_words_even_at_instant_speed(play):
    player = play(table="arcade", dice=",".join(["2-3"] + ["1-1"] * 40), settings=INSTANT)
    player.press("1", "space")
    player.click("pass")
    lives = player.app.player.session.game.run.lives
    while player.app.player.session.game.run.lives == lives:
        player.press("space")
    assert player.sees("A life lost", "You ran out of rolls. You had 0 of 150.")
    player.press("space")
    assert player.sees("Your goal", "READY BETS") and not player.sees("The point is still")


def test_full_odds_stop_at_the_felts_cap(play):
    player = play(table="arcade", dice="3-3", settings=INSTANT)
    player.press("1", "space")
    player.click("$25.00", "pass", "Roll")
    assert player.sees("up to $75.00")
    player.press("f")
    assert player.table.bets == {"pass": 2500, "pass-odds": 7500}
    player.hover("place-8")
    assert player.sees("Closed: all the bets on the felt may total $100.00.")


def test_enter_alone_starts_with_the_ready_bets_and_f1_tells_the_arcades_rules(play):
    player = play(table="arcade")
    player.press("enter", "enter", "enter")
    assert sum(player.table.bets.values()) >= 4000
    player.press("f1")
    assert player.sees("Reach the target")


def test_quitting_in_the_last_roll_still_signs_the_score(play):
    player = play(table="arcade", seed=WINNING_SEED, settings={"initials": "ZED"})
    game = player.app.player.session.game
    while not game.table.over:
        player.settle()
        player.press(str(next_moves(game)[0].choice) if player.scene == "TourPickScene" else "space")
    assert player.rolling
    assert [score.initials for score in play().store.high_scores("arcade", known_seed=True)] == ["ZED"]
