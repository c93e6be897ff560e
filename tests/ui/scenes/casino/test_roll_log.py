"""The preview of a roll log, by mouse, keyboard and gamepad."""

import threading

import pygame
import pytest

from game.ui.scenes.casino import roll_log
from tools.screenshots.roll_logs import LOGS


@pytest.fixture
def shown(play):
    def show(text):
        player = play()
        player.post(pygame.DROPTEXT, text=text)
        player.post(pygame.DROPCOMPLETE)
        player.frame()
        return player

    return show


def test_what_was_read_and_set_aside_is_shown(shown):
    assert shown(LOGS["sheet"]).sees("It starts 3-4, 6-4, 1-2", '"Roll #"', "Bankroll", "Mike")


def test_the_mouse_picks_columns_and_order(shown):
    player = shown(LOGS["columns"])
    assert player.sees("More than one column")
    player.click("Column B")
    assert player.sees("It starts 5, 5, 10, 10, 5")
    player.click("Column A", "Order: more")
    assert player.sees("It starts 7, 10, 3, 6, 8, 5, 5")


def test_a_key_answers_and_the_next_plays(shown):
    player = shown(LOGS["direction"])
    player.press("2")
    assert player.sees("It starts 6, 8, 5, 9, 4, 9, 10")
    player.press("enter")
    assert player.scene == "CasinoSetupScene"


def test_a_gamepad_answers_and_drops_a_column(shown):
    player = shown(LOGS["direction"])
    player.pad_choose("Down the columns", "Column A")
    assert player.sees("It starts 4, 9, 10, 4, 8")


def test_later_columns_are_a_page_away(shown):
    player = shown(LOGS["hands"])
    player.click("Later columns")
    assert player.sees("7 out") and not player.sees("Sarah")


def test_the_window_goes_on_while_a_long_log_is_read(shown, monkeypatch):
    may_go_on, read = threading.Event(), roll_log.read_text
    monkeypatch.setattr(roll_log, "read_text", lambda *given: may_go_on.wait(30) and read(*given))
    player = shown("6 8 7\n4 9 7\n" * 2000)
    assert player.sees("Reading the log")
    may_go_on.set()
    while player.app.scene.animating:
        player.frame()
    assert player.sees("12,000", "Play these rolls")
