import os
import sys

import pygame
import pytest

from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from tools.virtual_devices import VirtualPad, drop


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
    drop(pygame.DROPTEXT, b"$25")
    player.frame()
    assert (dropped, player.app.scene.field.text) == ([tmp_path / "é.txt"], "$25")


def listen(player):
    intents = []
    player.app.scene.handle = lambda intent: intents.append(intent) or True
    return intents


def test_dragged_lines_arrive_as_one_text_in_either_encoding(play):
    player = play(table="casino", blind=True)
    intents = listen(player)
    drop(pygame.DROPTEXT, "Señor".encode(), b"caf\xe9", b"3-4 5-2")
    drop(pygame.DROPTEXT, b"6-6")
    player.frame()
    assert [intent.text for intent in intents] == ["Señor\ncafé\n3-4 5-2", "6-6"]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
@pytest.mark.parametrize("exists", [True, False])
def test_a_dropped_file_whose_name_is_not_utf_8_opens_or_gets_a_message(play, tmp_path, exists):
    player, path = play(), tmp_path / os.fsdecode(b"caf\xe9.txt")
    if exists:
        path.write_text("3-4\n5-2\n6-6\n")
    drop(pygame.DROPFILE, os.fsencode(path))
    player.frame()
    player.settle()
    assert player.sees("6-6" if exists else "No such file")


def test_an_axis_that_rests_at_one_end_presses_nothing(play):
    player = play(table="casino", blind=True)
    intents, wheel = listen(player), VirtualPad(wheel=True)
    try:
        wheel.set_axis(1, 32767)
        for pedal in (32767, 32767, 0, -32768, 32767):
            wheel.set_axis(1, pedal)
            player.wait(1)
        assert not intents
        wheel.set_axis(0, -32768)
        player.frame()
        assert intents == [KeyPress(Meaning.LEFT, pad=wheel.id)]
    finally:
        wheel.unplug()


def test_each_pad_repeats_its_own_held_button_until_it_is_unplugged(play):
    player = play(table="casino", blind=True)
    intents = listen(player)
    for pad, button in enumerate((pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_LEFT)):
        player.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
    player.wait(0.5)
    assert {(key.pad, key.meaning) for key in intents if key.repeat} == {(0, Meaning.UP), (1, Meaning.LEFT)}
    player.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    intents.clear()
    player.wait(0.5)
    assert {key.pad for key in intents} == {1}


def test_a_setting_turns_gamepads_off(play):
    player = play(blind=True)
    player.click("Settings", "Gamepads")
    player.pad("B")
    assert player.scene == "SettingsScene"
    player.click("Gamepads")
    player.pad("B")
    assert player.scene == "TitleScene"
