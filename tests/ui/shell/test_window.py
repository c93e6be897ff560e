"""Desktops that cannot be had here are staged with the events and sizes that SDL documents for them."""

import os
import sys

import pygame
import pytest

from game.session.launch_options import LaunchOptions
from game.ui import launch
from game.ui.shell import window
from game.ui.shell.window import opening_size


@pytest.mark.parametrize(
    ("kept", "desktop", "size"),
    [
        ((0, 0), (3840, 2160), (2560, 1440)),
        ((0, 0), (1920, 1080), (1280, 720)),
        ((0, 0), (5120, 1440), (1707, 960)),
        ((0, 0), (1366, 768), (1174, 660)),
        ((0, 0), (640, 400), (640, 360)),
        ((1000, 700), (3840, 2160), (1000, 700)),
        ((1920, 1080), (1920, 1080), (1651, 929)),
        ((0, 800), (1920, 1080), (1280, 800)),
    ],
)
def test_the_window_opens_at_a_size_that_suits_the_desktop(kept, desktop, size):
    assert opening_size(kept, desktop) == size


def test_a_first_window_takes_its_size_from_the_desktop(play, monkeypatch):
    monkeypatch.setattr(window, "_desktops", lambda: [(3840, 2160)])
    assert play(size=None, blind=True).app.window.size == (2560, 1440)


def test_maximized_is_kept_as_a_state_and_not_as_a_size(play):
    player = play(size=(900, 600), blind=True)
    settings = player.app.settings
    player.post(pygame.WINDOWMAXIMIZED)
    player.resize((1900, 1000))
    for event in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        player.post(event)
        player.frame()
    assert (settings.maximized, settings.width, settings.height) == (True, 900, 600)
    player.post(pygame.WINDOWRESTORED)
    player.resize((800, 500))
    assert (settings.maximized, settings.width, settings.height) == (False, 800, 500)


def test_a_retina_screen_is_drawn_in_pixels_and_pointed_at_in_points(play, monkeypatch):
    asked, real = {}, pygame.Window
    monkeypatch.setattr(pygame, "Window", lambda *args, **flags: asked.update(flags) or real(*args, **flags))
    monkeypatch.setattr(window.Window, "size", property(lambda self: (700, 400)))
    player = play(table="casino", size=(1400, 800), blind=True)
    player.click("hard-8", "buy-4")
    assert asked["allow_high_dpi"] and player.app.display.canvas.scale == 1400 / 1280
    assert set(player.table.bets) == {"hard-8", "buy-4"}
    assert (player.app.settings.width, player.app.settings.height) == (700, 400)


@pytest.mark.parametrize("covered", [(1512, 982), (1512, 945)], ids=["whole", "under a notch"])
def test_a_macs_own_fullscreen_is_noticed_and_its_size_is_not_kept(play, monkeypatch, covered):
    player = play(size=(900, 600), blind=True)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(window, "_desktops", lambda: [(1512, 982)])
    assert not player.app.window.fullscreen
    player.resize(covered)
    assert player.app.window.fullscreen and player.app.settings.width == 900


def test_ctrl_click_on_a_mac_is_a_right_click(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    hints = {}
    monkeypatch.setattr(launch, "_open_video", lambda: hints.update(os.environ) or "staged")
    launch.launch(LaunchOptions())
    assert hints["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


@pytest.mark.parametrize("quiet", [True, False])
def test_losing_the_focus_is_quiet_as_a_setting(play, monkeypatch, quiet):
    player, heard = play(table="casino", settings={"quiet_behind": quiet}, blind=True), []
    monkeypatch.setattr(player.app.audio, "update", lambda dt, audible, *_: heard.append(audible))
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        player.post(event)
        player.frame()
    assert heard == [not quiet, True]
