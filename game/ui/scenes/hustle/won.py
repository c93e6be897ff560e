"""The scene after the last table is cleared."""

import random
from functools import partial

from game.chatter.banter import Mood
from game.modes.commands import Command
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.figures import counted, short
from game.modes.hustle.view.shop import next_table
from game.modes.outcome import Outcome
from game.rules.moves import CashOut
from game.session.session import Session
from game.ui.art.character import Character
from game.ui.boards.animation.celebration import Shower
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import GILT
from game.ui.scenes.common.game_scene import GameScene
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import menu_item
from game.ui.widgets.control import Control
from game.ui.widgets.page import backdrop, panel

_CARD = Box(620, 70, 600, 580)
_ON, _STOP = Box(_CARD.x + 30, _CARD.bottom - 190, _CARD.w - 60, 160).grid(1, 2, 12)


class HustleWonScene(GameScene[HustleGame, RunStep]):
    """Asks whether to end the run or go on to endless tables. The run counts as won either way."""

    music = "title"

    def __init__(self, services: Services, session: Session[HustleGame, RunStep]) -> None:
        super().__init__(services, session, "Play on")
        self._run = session.game.run
        self._shooter = Character(self._run.setup.shooter.id)
        self._shooter.react(Mood.PLEASED)
        self._shower = None if session.preferences.reduced_motion else Shower(random.Random())
        self.audio.heat = 0
        self.audio.play("victory")

    def back(self) -> None:
        self.router.open_game(self.session)

    def show(self, command: Command, outcome: Outcome[RunStep]) -> None:
        self.router.open_game(self.session)

    def list_controls(self) -> list[Control]:
        target = short(next_table(self._run).target)
        return [
            menu_item("Play on", f"Endless tables, from {target}.", _ON, self.back, "p", gold=True),
            menu_item("Walk away", "End the run with this score.", _STOP, partial(self.do, CashOut()), "w"),
        ]

    def update(self, dt: float) -> bool:
        return self._shower is not None and self.age - dt < self._shower.duration

    def paint(self, canvas: Canvas) -> None:
        run, box = self._run, _CARD
        backdrop(canvas, "won")
        panel(canvas, box)
        self._shooter.paint_portrait(canvas, (box.cx, box.y + 112), 170)
        canvas.text("You beat the house!", (box.cx, box.y + 246), 58, GILT, "serif", "center", box.w - 40)
        text = (
            f"All {run.cleared} tables are cleared, for {short(run.total)} points, with "
            f"{counted(run.lives, 'life')} to spare. The win is yours, whatever comes next."
        )
        canvas.paragraph(text, Box(box.x + 40, box.y + 292, box.w - 80, 88), 22, align="center")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shower:
            self._shower.draw(canvas, self.age)
