"""The attract mode: a silent arcade run that stops at any input."""

import random
from collections.abc import Iterator
from contextlib import suppress

from game.arcade.game import ArcadeGame
from game.arcade.moves import Pick
from game.play.settings import Settings
from game.rules.dice import roll_dice
from game.rules.moves import Move, Roll
from game.rules.refusal import Refused
from game.rules.shortcuts import lay_out
from game.ui.input.intents import Intent
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.theme import GILT
from game.ui.scenes.history.watch import ShowScene
from game.ui.shell.scene import Ui
from game.ui.shell.window import Window
from game.ui.sound.audio import Audio

_ROLLS = 30


def _play(game: ArcadeGame) -> Iterator[Move]:
    """Take the first charm and the ready bets. Each move is chosen once the one before it has been made."""
    while game.tally.rolls < _ROLLS and not game.table.over:
        if game.run.offer:
            yield Pick(1)
        with suppress(Refused):
            yield from lay_out(game.table, game.ready())
        yield Roll(roll_dice(game.rng))


class AttractScene(ShowScene):
    """Shown when the title is left alone, and only while the window has the focus."""

    claims = (Meaning.MUTE, Meaning.FULLSCREEN)

    def __init__(self, ui: Ui, settings: Settings, window: Window) -> None:
        super().__init__(ui._replace(audio=Audio(settings, muted=True)), settings)
        self.window = window
        rng = random.Random()
        game = ArcadeGame(rng, str(rng.random()))
        self.load(game, _play(game))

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
