"""The attract mode: a silent run of the Hustle that stops at any input."""

import random

from game.modes.hustle.demonstration import demonstrate
from game.modes.hustle.mode import HUSTLE
from game.ui.boards.hustle.layout import SPECTATOR
from game.ui.input.intents import Intent
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.theme import GILT, INK
from game.ui.scenes.hustle.watch import HustlePlayback
from game.ui.shell.scene import Scene, Services
from game.ui.sound.audio import Audio
from game.ui.widgets.plaque import plaque


class AttractScene(Scene):
    """Shown when the title is left alone, and only while the window has the focus."""

    claims = (Meaning.MUTE, Meaning.FULLSCREEN)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        settings, rng = self.settings, random.Random()
        game = HUSTLE.start(rng, None, HUSTLE.header_options({}), str(rng.random()))
        self.show = HustlePlayback(game, demonstrate(game), settings, Audio(settings, muted=True))

    def handle(self, intent: Intent) -> bool:
        self.back()
        return True

    def update(self, dt: float) -> bool:
        if self.show.finished or not self.services.window.watched:
            self.back()
        else:
            self.show.board.update(dt)
            self.show.advance(dt)
        return True

    def paint(self, canvas: Canvas) -> None:
        self.show.board.draw(canvas)
        canvas.art("icon", (52, 26), 38)
        plaque(canvas, SPECTATOR, INK)
        canvas.text("Demonstration", (SPECTATOR.x + 16, SPECTATOR.cy), 26, GILT, "serif", fit=190)
        canvas.text("Press any key to play", (SPECTATOR.right - 16, SPECTATOR.cy), 18, align="right", fit=165)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.show.draw_motion(canvas)
