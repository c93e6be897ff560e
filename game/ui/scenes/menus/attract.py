"""The attract mode: a silent arcade run that stops at any input."""

import random

from game.arcade.game import ArcadeGame
from game.arcade.play.demonstration import demonstrate
from game.arcade.play.mode import TOUR
from game.play.settings import Settings
from game.ui.input.intents import Intent
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.theme import GILT
from game.ui.scenes.history.watch import ShowScene
from game.ui.shell.scene import Ui
from game.ui.shell.window import Window
from game.ui.sound.audio import Audio


class AttractScene(ShowScene):
    """Shown when the title is left alone, and only while the window has the focus."""

    claims = (Meaning.MUTE, Meaning.FULLSCREEN)

    def __init__(self, ui: Ui, settings: Settings, window: Window) -> None:
        super().__init__(ui._replace(audio=Audio(settings, muted=True)), settings)
        self.window = window
        rng = random.Random()
        game = ArcadeGame(rng, str(rng.random()))
        self.load(TOUR.view, game, demonstrate(game))

    def handle(self, intent: Intent) -> bool:
        self.back()
        return True

    def update(self, dt: float) -> bool:
        if self.finished or not self.window.watched:
            self.back()
            return True
        return super().update(dt)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.art("icon", (52, 26), 38)
        canvas.text("Craps", (520, 674), 48, GILT, "serif", "right")
        canvas.text("This is a demonstration. Press any key to play.", (548, 680), 24)
