from dataclasses import replace

import pygame
import pytest

from game.modes.hustle.view.wager import wager
from game.ui.boards.hustle import layout
from tests.ui.scenes.hustle.records import moves
from tools.screenshots.hustle_player import act, heat_up, play_until, rig, run_of, sit

NATURAL = "5-6,"


def before_the_wager(play, dice=""):
    """Keeping the 11 that has landed reaches the first purse."""
    player = sit(play, NATURAL + dice)
    heat_up(player, run_of(player).table.target // 20 + 1)
    player.roll()
    return player


def at_the_wager(play, dice=""):
    player = before_the_wager(play, dice)
    player.roll()
    assert run_of(player).phase == "ride"
    return player


def answered(player):
    return moves(player)[-1] != "keep"


def test_the_wager_shows_both_answers_and_what_they_risk(play):
    player = at_the_wager(play)
    view = wager(run_of(player))
    assert player.sees(f"Take ${view.purse}", "Let it ride", view.take_text, view.ride_text, view.risk_text)


@pytest.mark.parametrize("steer", [(), ("left",), ("right",)])
def test_the_throwing_key_never_answers(play, steer):
    player = at_the_wager(play)
    for _ in range(3):
        player.press(*steer, "space")
        player.pad("X")
        player.frame(1)
    assert not answered(player)


def test_pressing_the_middle_names_the_keys_that_answer(play):
    player = at_the_wager(play)
    player.pad("A")
    assert not answered(player) and player.sees("LT takes the purse, and RT lets it ride")


@pytest.mark.parametrize("gap", [0.1, 0.6])
@pytest.mark.parametrize(
    "habit", ["space", "enter", "a", "d", "A", "X", "LB", "RB", "Go", "nudge 1 up", "nudge 1 down"]
)
def test_no_habit_of_the_table_answers(play, habit, gap):
    player = before_the_wager(play)
    spot = {control.id: control.box.center for control in player.app.scene.controls}.get(habit)
    player.press("space")
    player.hasty = True
    for _ in range(8):
        player.click(spot) if spot else player.pad(habit) if habit.isupper() else player.press(habit)
        player.frame(gap)
    assert run_of(player).phase == "ride" and not player.rolling


def test_no_answer_lies_where_the_table_is_played():
    played = layout.CHOICES, layout.LANDING_AREA.box
    assert not any(
        pygame.FRect(answer).colliderect(box) for answer in (layout.TAKE, layout.RIDE) for box in played
    )


@pytest.mark.parametrize("key", ["enter", "space", "r", "t"])
def test_a_key_held_through_the_payout_does_not_answer(play, key):
    player = before_the_wager(play)
    player.press("enter")
    for _ in range(30):
        player.key_down(key)
        player.frame(0.1)
    assert not answered(player)


@pytest.mark.parametrize("key", ["r", "t"])
def test_a_double_press_that_skips_the_payout_does_not_answer(play, key):
    player = before_the_wager(play)
    player.press("space")
    player.twice(key, 0.15)
    assert not player.rolling and not answered(player)


@pytest.mark.parametrize(("answer", "key", "way"), [("Take", "t", "left"), ("Ride", "r", "right")])
@pytest.mark.parametrize("device", ["mouse", "key", "arrows", "gamepad"])
def test_each_device_answers(play, answer, key, way, device):
    player = at_the_wager(play)
    {
        "mouse": lambda: player.click(answer),
        "key": lambda: player.press(key),
        "arrows": lambda: player.press(way, "enter"),
        "gamepad": lambda: player.pad(way, "A"),
    }[device]()
    assert moves(player)[-1] == answer.lower()


def test_a_ride_is_announced_and_heard_and_its_fall_costs_no_life(play, monkeypatch):
    player, heard = at_the_wager(play, "2-2,3-4," * 9), []
    monkeypatch.setattr(player.app.audio, "play", lambda name, take=None: heard.append(name))
    view, lives = wager(run_of(player)), run_of(player).lives
    player.press("r")
    player.frame(0.6)
    assert player.sees("Let it ride!", f"for ${view.next_purse}")
    player.settle()
    assert player.sees(f"for the ${view.next_purse} purse")
    rig(player, table=replace(run_of(player).table, throws=2))
    while run_of(player).phase in ("throw", "choose"):
        player.click("Go")
        player.settle()
        player.frame(2)
    assert player.sees("Busted", "+$1") and run_of(player).lives == lives
    assert {"ride", "fall-short"} <= set(heard)


def test_the_top_purse_is_celebrated_and_needs_no_answer(play):
    player, seen = sit(play, NATURAL), ""
    heat_up(player, 1000)
    player.roll()
    player.press("space")
    while player.rolling:
        seen += player.text()
        player.frame(0.5)
    assert "Top purse!" in seen and player.scene == "TableEndScene"


def test_edition_1_has_no_wager(play):
    player = sit(play, "2-4,3-3," * 9, edition="1")
    play_until(player, lambda run: run.outcome)
    assert player.sees("Table cleared", "for spare throws")
    act(player)
    assert player.scene == "ShopScene"
    player.press("f1")
    assert player.sees("Edition 1") and not player.sees("Let it ride")
