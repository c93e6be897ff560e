"""What moves by itself, and the move between scenes."""

import pygame
import pytest

from game.ui.render.scenery_clock import REST_AFTER
from game.ui.shell.display import MOVE

SMALL = (640, 360)


def pixels(player):
    return pygame.image.tobytes(player.app.window.surface, "RGB")


def moves(player):
    before, drawn = pixels(player), player.app.frames_drawn
    player.wait(0.5)
    assert (pixels(player) != before) == (player.app.frames_drawn != drawn)
    return pixels(player) != before


def test_the_lights_rest_when_left_alone_or_out_of_focus(play):
    player = play(size=SMALL)
    player.show_art()
    assert moves(player)
    player.frame(REST_AFTER)
    assert not moves(player)
    player.hover((5, 5))
    assert moves(player)
    player.post(pygame.WINDOWFOCUSLOST)
    player.frame()
    assert not moves(player)


def test_with_reduced_motion_nothing_moves_and_scenes_cut(play):
    player = play(size=SMALL, settings={"reduced_motion": True})
    player.show_art()
    assert not moves(player)
    player.click("Settings")
    player.frame()
    assert player.app.display.transition is None and not moves(player)


def test_a_scene_with_nothing_that_moves_draws_no_frames(play):
    player = play(size=SMALL)
    player.click("History")
    player.show_art()
    assert not moves(player)


@pytest.mark.parametrize(("start", "key", "way"), [((), "s", -1), (("s",), "escape", 1)])
def test_the_last_scene_slides_left_on_the_way_in_and_right_on_the_way_back(play, start, key, way):
    player = play(size=SMALL)
    player.press(*start)
    row = [player.screen.get_at((x, 40)) for x in range(SMALL[0])]
    player.press(key)
    player.frame(MOVE / 2)
    now = [player.app.window.surface.get_at((x, 40)) for x in range(SMALL[0])]
    assert (now[:300] == row[320:620]) if way < 0 else (now[340:] == row[20:320])
    player.frame(MOVE / 2)
    assert player.app.display.transition is None


def test_the_last_scene_stays_until_the_next_is_whole_and_keys_count_meanwhile(play):
    player = play(size=SMALL, live=True, settings={"reduced_motion": True})
    display = player.app.display

    def finish():
        while display.transition or display.art_cache.waiting:
            display.art_cache.wait()
            player.frame(1e-6)

    finish()
    title = pixels(player)
    player.press("s")
    assert pixels(player) == title
    player.press("escape", "l")
    assert pixels(player) == title and player.scene == "LearnScene"
    finish()
    assert pixels(player) != title and player.sees("The pass line", "Payout drills".upper())
