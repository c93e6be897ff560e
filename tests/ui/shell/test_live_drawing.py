"""Drawing as it is in play, with art made on a thread and repaints spread over frames, ends up right."""

import pygame
import pytest

from game.ui.render.sprite import paint
from game.ui.shell import display as display_module

SIZE = (800, 450)


def come_to_rest(player):
    display = player.app.display
    while player.rolling or display.transition or display.art_cache.waiting or display.unpainted:
        display.art_cache.wait()
        player.frame(0.05)


def painted_afresh(player):
    """The current scene, drawn in one go with nothing left over from earlier frames."""
    display, surface = player.app.display, pygame.Surface(SIZE)
    display.canvas.forget()
    display.canvas.begin()
    with display.art_cache.at_once():
        player.app._paint(display.canvas)
    paint(surface, display.canvas.placed, 0, 0)
    return surface


@pytest.mark.parametrize(
    ("table", "bet"), [("fiver", "1"), ("casino", "pass"), ("arcade", None), ("hustle", None)]
)
def test_the_window_ends_as_a_whole_repaint_would_leave_it(play, monkeypatch, table, bet):
    monkeypatch.setattr(display_module, "_PIXELS_A_FRAME", 1)
    player = play(size=SIZE, live=True, table=table, dice="2-2,3-1,5-6,3-4")
    come_to_rest(player)
    for _ in range(3):
        if bet:
            player.click(bet) if table == "casino" else player.press(bet, "0", "enter")
        player.press("space")
        come_to_rest(player)
        shown = pygame.image.tobytes(player.app.window.surface, "RGB")
        assert hash(shown) == hash(pygame.image.tobytes(painted_afresh(player), "RGB"))


def test_the_first_frame_is_whole(play):
    app = play(size=SIZE, live=True, blind=True).app
    app.stack.quit()
    app.run()
    assert app.frames_drawn == 1 and not (app.display.art_cache.waiting or app.display.unpainted)
