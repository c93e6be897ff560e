"""The music as the game plays it, on SDL's dummy sound card."""

import shutil
from concurrent.futures import Future

import pygame
import pytest

from game.ui.sound import music
from game.ui.sound.music import Music

LOOPS = (2, 3, 4)


def load(path):
    future = Future()
    try:
        future.set_result(pygame.Sound(path))
    except pygame.error as error:
        future.set_exception(error)
    return future


@pytest.fixture
def band(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(44100, allowedchanges=0)
    yield Music(LOOPS, load)
    pygame.mixer.quit()


def run(band, seconds, piece="boss", volume=1.0, heat=0.0, speaking=False):
    """The stream's volume in each twentieth of a second."""
    volumes = []
    for _ in range(round(seconds * 20)):
        band.update(0.05, piece, volume, heat, speaking)
        volumes.append(pygame.mixer.music.get_volume() if pygame.mixer.music.get_busy() else 0)
    return volumes


def loop_volumes():
    return [pygame.mixer.Channel(channel).get_sound().get_volume() for channel in LOOPS]


def test_one_piece_fades_out_before_the_next_fades_in(band):
    run(band, 1)
    volumes = run(band, 1.5, "pawnshop")
    bottom = volumes.index(0)
    assert volumes[:bottom] == sorted(volumes[:bottom], reverse=True) and bottom > 5
    assert volumes[bottom:] == sorted(volumes[bottom:]) and volumes[-1] == 1
    assert not any(pygame.mixer.Channel(channel).get_busy() for channel in LOOPS)


def test_heat_brings_the_loops_in_one_by_one(band):
    for heat, expected in ((0, [0, 0, 0]), (0.5, [1, 0.5, 0]), (1, [1, 1, 1])):
        run(band, 1, heat=heat)
        assert loop_volumes() == expected


def test_the_music_and_its_loops_duck_under_the_voice_and_come_back(band):
    run(band, 1, heat=1)
    ducked = run(band, 0.15, heat=1, speaking=True)[-1]
    assert [ducked, *loop_volumes()] == pytest.approx([0.45] * 4, abs=0.01)
    assert run(band, 1, heat=1)[-1] == 1


def test_loops_that_miss_the_pieces_first_buffer_are_started_again_with_it(band, monkeypatch):
    positions, starts = iter((23, 46, 0)), []
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: next(positions))
    monkeypatch.setattr(pygame.mixer.music, "play", lambda loops: starts.append(loops))
    run(band, 1)
    assert starts == [-1] * 3


def test_at_no_volume_nothing_plays(band):
    run(band, 1)
    run(band, 0.05, volume=0)
    assert not pygame.mixer.music.get_busy() and not pygame.mixer.get_busy()


@pytest.mark.parametrize("damaged", ["boss.ogg", "heat/boss-1.ogg"])
def test_a_damaged_file_is_left_out(band, tmp_path, monkeypatch, damaged):
    (tmp_path / "heat").mkdir()
    shutil.copy(music.MUSIC / "boss.ogg", tmp_path)
    (tmp_path / damaged).write_bytes(b"not a sound")
    monkeypatch.setattr(music, "MUSIC", tmp_path)
    assert run(band, 1)[-1] == (0 if damaged == "boss.ogg" else 1)


@pytest.mark.parametrize(
    ("table", "piece"),
    [
        (None, "title"),
        ("grand", "grand"),
        ("fiver", "fiver"),
        ("crapless", "casino"),
        ("arcade", "pool-hall"),
    ],
)
def test_a_scene_has_its_piece_which_plays_on_under_the_rules(play, table, piece):
    player = play(table=table)
    player.press("f1")
    assert player.app.audio.piece == piece
    assert (music.MUSIC / f"{piece}.ogg").is_file()


def test_the_setting_and_mute_reach_the_music(play):
    player = play(mute=False, settings={"music": 10})
    player.wait(1)
    loudest = pygame.mixer.music.get_volume()
    player.app.settings.music = 5
    player.frame()
    assert pygame.mixer.music.get_busy()
    assert pygame.mixer.music.get_volume() == pytest.approx(loudest / 2, abs=0.01) and loudest > 0.5
    player.press("m")
    assert not pygame.mixer.get_init()
    player.press("m")
    player.wait(1)
    assert pygame.mixer.music.get_busy()
