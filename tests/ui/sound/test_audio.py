"""The sound card comes and goes, on SDL's dummy driver."""

import shutil

import pygame
import pytest

from game.ui.sound import audio


class Server:
    """Stands for the desktop's sound server: while it is down, the mixer cannot be opened."""

    def __init__(self, monkeypatch):
        self.up, self._init = True, pygame.mixer.init
        monkeypatch.setattr(pygame.mixer, "init", self._open)

    def _open(self, *args, **options):
        if not self.up:
            raise pygame.error("Could not connect to the sound server")
        self._init(*args, **options)


@pytest.fixture
def server(monkeypatch):
    return Server(monkeypatch)


def heard(player):
    """Whether the room's noise is playing."""
    player.frame()
    if not pygame.mixer.get_init():
        return False
    player.app.audio._room.result()
    player.frame()
    return pygame.mixer.Channel(audio._ROOM).get_busy()


@pytest.mark.parametrize(
    "prompt",
    [lambda player: player.press("m"), lambda player: player.post(pygame.AUDIODEVICEADDED, iscapture=0)],
    ids=["M", "a new device"],
)
def test_a_sound_server_that_starts_late_is_heard(play, server, prompt):
    server.up = False
    player = play(table="casino", mute=False, blind=True)
    assert not heard(player)
    server.up = True
    prompt(player)
    assert heard(player) and not player.app.settings.muted


def test_sound_returns_by_itself_after_the_server_restarts_in_mid_game(play, server):
    player = play(table="casino", dice="2-2,3-4", mute=False, blind=True)
    assert heard(player)
    server.up = False
    player.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    player.click("pass")
    player.roll()
    assert not heard(player) and player.table.point == 4
    server.up = True
    player.wait(2.1)
    assert heard(player)


def test_a_microphone_or_a_second_speaker_does_not_interrupt_the_sound(play, server):
    player = play(table="casino", mute=False, blind=True)
    server.up = False
    player.post(pygame.AUDIODEVICEREMOVED, which=3, iscapture=1)
    player.post(pygame.AUDIODEVICEADDED, which=1, iscapture=0)
    assert heard(player)


def test_m_still_mutes_with_no_sound_card_and_a_new_device_does_not_unmute(play, server):
    server.up = False
    player = play(table="casino", mute=False, blind=True)
    player.press("m")
    server.up = True
    player.post(pygame.AUDIODEVICEADDED, iscapture=0)
    assert not heard(player) and player.app.settings.muted
    player.press("m")
    assert heard(player)


def test_a_damaged_clip_is_reported_and_the_rest_play(play, monkeypatch, tmp_path, caplog):
    (tmp_path / "effects").mkdir()
    (tmp_path / "effects" / "chip-1.ogg").write_text("not a sound")
    shutil.copy(audio.SOUNDS / "room.ogg", tmp_path)
    monkeypatch.setattr(audio, "SOUNDS", tmp_path)
    player = play(table="casino", mute=False, blind=True)
    player.app.audio.play("chip")
    assert heard(player) and "chip-1.ogg cannot be played" in caplog.text
