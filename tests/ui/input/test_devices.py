import sys

import pygame
import pytest


def tap(player, key, mod=0):
    player.read_the_page()
    player.post(pygame.KEYDOWN, key=key, mod=mod)
    player.post(pygame.KEYUP, key=key, mod=mod)
    player.frame()


def test_with_num_lock_off_the_keypad_is_arrows_and_delete(play, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    player = play(table="casino", settings={"layouts": {"2": {"field": 500}}}, blind=True)
    reached = {}
    for name, key in (("left", pygame.K_KP4), ("up", pygame.K_KP8), ("right", pygame.K_KP6)):
        player.walk_to("pass")
        player.press(name)
        reached[name] = player.app.scene.focus
        player.walk_to("pass")
        tap(player, key)
        assert player.app.scene.focus == reached[name] != "pass"
    player.walk_to("pass")
    player.press("enter")
    assert player.table.bets == {"pass": 500}
    tap(player, pygame.K_KP_PERIOD)
    assert player.table.bets == {}


@pytest.mark.parametrize(("platform", "mod"), [("linux", pygame.KMOD_NUM), ("darwin", 0)])
def test_with_num_lock_on_and_on_a_mac_the_keypad_is_digits(play, monkeypatch, platform, mod):
    player = play(table="casino", blind=True)
    monkeypatch.setattr(sys, "platform", platform)
    tap(player, pygame.K_KP4, mod)
    player.click("pass")
    assert player.table.bets == {"pass": 10000}


@pytest.mark.parametrize(
    ("turns", "flipped", "chip"),
    [
        ([-0.1] * 9, False, 500),
        ([-0.25] * 9, False, 10000),
        ([-1], True, 100),
        ([-0.6, 0.6, -0.6], False, 500),
    ],
)
def test_small_turns_of_a_trackpad_add_up(play, turns, flipped, chip):
    player = play(table="casino", blind=True)
    before = player.app.scene.cursor.chip
    for turn in turns:
        player.post(pygame.MOUSEWHEEL, y=-1, precise_y=turn, flipped=flipped)
    player.frame()
    assert (before, player.app.scene.cursor.chip) == (500, chip)


def test_text_input_is_on_only_while_a_field_takes_typing(play, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    player = play(table="casino", blind=True)
    assert calls == ["off"]
    player.hover("pass")
    player.press("t")
    assert calls == ["off", "on"]
    player.type("15\n")
    assert (calls, player.table.bets) == (["off", "on", "off"], {"pass": 1500})


def test_the_screen_saver_is_allowed_unless_a_gamepad_is_in_use(play):
    player = play(table="casino", blind=True)
    assert pygame.display.get_allow_screensaver()
    player.pad("up")
    assert not pygame.display.get_allow_screensaver()
    player.hover("pass")
    assert pygame.display.get_allow_screensaver()


def test_alt_enter_is_fullscreen_and_chooses_nothing(play):
    player = play(table="casino", blind=True)
    tap(player, pygame.K_RETURN, pygame.KMOD_LALT)
    assert player.app.window.fullscreen and not player.table.bets


def test_a_dropped_file_and_dropped_text_reach_the_scene(play, tmp_path):
    player, dropped = play(table="fiver", blind=True), []
    player.app.scene.on_drop = lambda path: dropped.append(path) or True
    player.post(pygame.DROPFILE, file=str(tmp_path / "é.txt"))
    player.post(pygame.DROPTEXT, text="$25")
    player.frame()
    assert (dropped, player.app.scene.field.text) == ([tmp_path / "é.txt"], "$25")
