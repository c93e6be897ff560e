"""The scene after the last table is cleared."""

import random
from functools import partial

from game.chatter.banter import Banter, Mood, TableMoment
from game.modes.commands import Command
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.run import Run
from game.modes.hustle.figures import counted, short
from game.modes.hustle.view.shop import next_table
from game.modes.outcome import Outcome
from game.rules.moves import CashOut
from game.session.session import Session
from game.ui.art.character import Character
from game.ui.boards.animation.celebration import Shower
from game.ui.boards.hustle.room import THE_HOUSE
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BRASS, GILT
from game.ui.scenes.common.game_scene import GameScene
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import menu_item
from game.ui.widgets.control import Control
from game.ui.widgets.page import backdrop, panel

_CARD = Box(640, 40, 600, 640)
_HOUSE, _LAST_WORDS = Box(_CARD.x + 4, _CARD.y + 14, 324, 270), Box(_CARD.x + 310, _CARD.y + 30, 270, 190)
_ON, _STOP = Box(_CARD.x + 30, _CARD.bottom - 190, _CARD.w - 60, 160).grid(1, 2, 12)


def ending_place(run: Run) -> str:
    """The picture behind the end of a run. Only the second edition has the House's vault to open."""
    return "lost" if not run.won else "won" if run.edition.number == 1 else "house-beaten"


class HustleWonScene(GameScene[HustleGame, RunStep]):
    """Asks whether to end the run or go on to endless tables. The run counts as won either way."""

    music = "title"

    def __init__(self, services: Services, session: Session[HustleGame, RunStep]) -> None:
        super().__init__(services, session, "Play on")
        self._run = session.game.run
        self._shooter = Character(self._run.setup.shooter.id)
        self._shooter.react(Mood.PLEASED)
        self._house = None
        if self._run.boss and self._run.boss.id == THE_HOUSE:
            self._house = Character(THE_HOUSE)
            self._house.react(Mood.DISMAYED)
            self._house.say(Banter(THE_HOUSE).line(TableMoment.BEATEN))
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
        backdrop(canvas, ending_place(run))
        panel(canvas, box)
        if self._house:
            self._house.paint(canvas, _HOUSE)
            canvas.box(Box(box.x + 20, _HOUSE.y + 268 * _HOUSE.h / 300, box.w - 40, 3), BRASS, 0)
            self._house.paint_words(canvas, _LAST_WORDS)
        else:
            self._shooter.paint_portrait(canvas, (box.cx, box.y + 132), 190)
        canvas.text("You beat the House!", (box.cx, box.y + 304), 58, GILT, "serif", "center", box.w - 40)
        text = (
            f"All {run.stage} tables are behind you, for {short(run.total)} points, with "
            f"{counted(run.lives, 'life')} to spare. The win is yours, whatever comes next."
        )
        canvas.paragraph(text, Box(box.x + 40, box.y + 346, box.w - 80, 88), 22, align="center")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shower:
            self._shower.draw(canvas, self.age)
