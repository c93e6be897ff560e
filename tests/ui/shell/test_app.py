import os
import subprocess
import sys
from functools import partial

import pygame
import pytest

from game.chatter.phrases import PHRASES
from game.modes.commands import PlaceChip
from game.session.launch_options import LaunchOptions
from game.ui.launch import launch
from game.ui.scenes.table import ClassicTableScene
from tools.screenshots import all_stops


def craps(*arguments, script=None, **changes):
    environment = {name: value for name, value in {**os.environ, **changes}.items() if value is not None}
    command = [sys.executable, *(("-c", script) if script else ("-m", "game")), *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_and_exits(tmp_path):
    run = craps("--data-dir", tmp_path, SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr.startswith("craps: there is no display") and run.stderr.count("\n") == 1


ONE_ROLL = """
import sys
from game.ui import app
from game.cli import main
frame, left = app.App.frame, list(range(20))
def counted(self, dt):
    frame(self, dt)
    if len(left) == 18:
        self.scene.cursor.roll()
    self.stack.running = bool(left.pop())
app.App.frame = counted
sys.exit(main())
"""


def test_with_no_sound_card_it_plays_silently(tmp_path):
    record = tmp_path / "game.craps"
    flags = "--data-dir", tmp_path, "--table", "casino", "--dice", "3-1", "--record", record
    run = craps(*flags, script=ONE_ROLL, SDL_AUDIODRIVER="no-such-driver")
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
    assert record.read_text().split() == ["table", "casino", "roll", "3", "1"]


def test_a_crash_leaves_a_log_that_replays(tmp_path, monkeypatch, capsys):
    def fault(scene, dt):
        scene.do(PlaceChip("pass", 500))
        scene.session.roll()
        raise ZeroDivisionError("planted")

    monkeypatch.setattr(ClassicTableScene, "update", fault)
    assert launch(LaunchOptions(table="fiver", dice=((3, 4),), data_dir=tmp_path, mute=True)) == 1
    (log,) = tmp_path.glob("crash-*.log")
    told = capsys.readouterr().err
    assert str(log) in told and "Traceback" not in told
    assert "# ZeroDivisionError: planted" in log.read_text()
    assert "$105.00" in craps("replay", log).stdout


@pytest.mark.parametrize("table", [None, "fiver", "casino", "arcade"])
def test_an_idle_scene_redraws_nothing_and_input_shows_in_its_own_frame(play, table):
    player = play(table=table)
    player.wait(11, dt=1)  # Lamps and eyes come to rest.
    drawn = player.app.frames_drawn
    player.wait(10)
    assert player.app.frames_drawn == drawn
    player.press("f1")
    assert player.app.frames_drawn == drawn + 1 and player.sees("How to play")


def test_a_minimized_window_draws_nothing(play):
    player = play(table="casino", dice="3-1")
    player.post(pygame.WINDOWMINIMIZED)
    drawn = player.app.frames_drawn
    player.roll()
    assert player.app.frames_drawn == drawn
    player.post(pygame.WINDOWRESTORED)
    player.frame()
    assert player.sees("3 + 1 = 4")


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 2)], ids=str)
def test_a_tiny_window_does_no_harm(play, size):
    player = play(table="casino", dice="3-4")
    player.resize(size)
    player.press("enter", "space")
    player.wait(3)
    player.resize((1280, 720))
    assert player.sees("$1,005.00")


def test_m_mutes_and_f11_goes_fullscreen_and_both_last(play):
    player = play(table="fiver", mute=False)
    player.press("m", "f11")
    assert player.app.scene.field.text == ""
    player = play(mute=False)
    assert player.app.audio.muted and player.app.window.fullscreen


def test_the_flags_do_not_change_the_settings(play):
    settings = play(mute=True, fullscreen=True).app.settings
    assert not (settings.muted or settings.fullscreen)


def test_a_roll_is_heard_in_order_and_its_call_is_captioned(play, monkeypatch):
    player = play(table="casino", dice="2-2,3-4", mute=False)
    audio, heard = player.app.audio, []
    player.click("pass")
    player.roll()
    monkeypatch.setattr(audio, "play", lambda name, take=None: heard.append(name))
    player.press("space")
    player.wait(3, dt=0.02)
    assert heard == ["shake", "felt", "wall", "felt", "felt", "felt", "seven-out", "rake", "puck"]
    assert any(player.sees(call) for call in PHRASES["seven-out"])
    assert set(heard) <= set(audio._effects)


def test_calls_never_overlap_and_cutting_one_off_is_safe(play):
    player = play(table="casino", mute=False, settings={"music": 0})
    audio, voice = player.app.audio, pygame.mixer.Channel(0)

    def speaking():
        for loading in audio._calls.values():
            loading.result()
        player.frame()
        assert not any(pygame.mixer.Channel(n).get_busy() for n in range(2, pygame.mixer.get_num_channels()))
        return [call for call, loading in audio._calls.items() if loading.result() is voice.get_sound()]

    for key in list(PHRASES)[:20]:
        call, tail = PHRASES[key][0], PHRASES["coming-out"][0]
        audio.say([call, tail])
        assert speaking() == [call]
    voice.stop()
    assert speaking() == [tail]


def test_the_room_swells_on_a_hot_hand_and_has_its_own_volume(play):
    player = play(table="casino", dice=",".join(["2-2"] + ["5-4"] * 20), mute=False)
    room = player.app.audio._room.result()
    player.frame()
    cold = room.get_volume()
    for _ in range(21):
        player.roll()
    player.wait(3)
    assert room.get_num_channels() == 1 and room.get_volume() > 2 * cold > 0
    player.app.settings.room = 0
    player.frame()
    assert room.get_num_channels() == 0


def test_hints_follow_the_device_and_unplugging_in_mid_roll_does_no_harm(play):
    player = play(table="casino", dice="3-4")
    assert player.sees("ROLL Space")
    player.pad("A", "RB")
    assert player.sees("ROLL X", "LB", "RB") and player.app.scene.cursor.chip == 2500
    player.pad("X")
    player.post(pygame.CONTROLLERAXISMOTION, axis=0, value=20, instance_id=0)
    player.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    player.wait(3)
    assert player.sees("$1,005.00", "ROLL Space")


def test_a_held_stick_repeats_until_it_is_let_go_or_unplugged(play):
    player = play(table="casino")
    player.walk_to("total-2")
    player.post(pygame.CONTROLLERAXISMOTION, axis=0, value=32000, instance_id=0)
    player.wait(0.6)
    reached = player.app.scene.focus
    assert reached not in ("total-2", "total-3")
    player.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    player.wait(1)
    assert player.app.scene.focus == reached


def test_a_pad_without_a_mapping_works_too(play):
    player = play()
    player.post(pygame.JOYHATMOTION, value=(1, 0), hat=0, instance_id=3)
    player.post(pygame.JOYHATMOTION, value=(0, 0), hat=0, instance_id=3)
    player.post(pygame.JOYBUTTONDOWN, button=0, instance_id=3)
    player.frame()
    assert player.scene == "HustleMenuScene"


def test_the_arrows_reach_every_control_of_every_scene(play):
    for _, player in all_stops(partial(play, blind=True)):
        usable = {
            control.id for control in player.app.scene.controls if control.enabled and control.focusable
        }
        assert not usable or set(player.ways()) == usable, player.scene
