"""A payout drill: chips and dice appear, and the player types what a dealer would pay."""

import random

from game.coach.drills import LEVELS
from game.play.drill import Drilling
from game.play.settings import Settings
from game.rules.money import dollars
from game.rules.refusal import Refused
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, GREEN, LOSS, WIN
from game.ui.scenes.common.keypad import key_controls
from game.ui.shell.scene import Scene, Ui
from game.ui.table.motion.throw import Throw
from game.ui.table.motion.tumble import Pit
from game.ui.table.pieces import chips
from game.ui.table.pieces.felt import draw_table
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.field import Field
from game.ui.widgets.page import NEXT, back_button, figure, heading, panel

_TABLE = Box(48, 124, 800, 388)
_SPOT = Box(108, 244, 330, 210)
_PIT = Pit((640, 340), 92, 140)


class DrillScene(Scene):
    """A right answer brings the next question at once; a wrong one shows the working first."""

    def __init__(self, ui: Ui, settings: Settings, level: int) -> None:
        super().__init__(ui, "Payout")
        self._level, self._rng = level, random.Random()
        self.drill = Drilling(level, settings, self._rng)
        self._entry = Field("The winnings, without the stake")
        self._said = "Type what the dealer pays, without the stake.", CREAM
        self._show_question()

    def _show_question(self) -> None:
        self._throw = Throw(self.drill.question.dice, _PIT, self._rng, landed=True)
        self._entry.offer()

    def _ask_next(self) -> None:
        self.drill.go_on()
        self._show_question()
        self._said, self.focus = ("Here is another.", CREAM), "Payout"

    def _answer(self) -> None:
        try:
            note = self.drill.answer(self._entry.text)
        except Refused as refusal:
            self._said = str(refusal), LOSS
            self._entry.offer(self._entry.text)
            self.audio.play("refuse")
            return
        if self.drill.missed:
            self._said, self.focus = (note.text, LOSS), "Go"
            self.audio.play("lose")
        else:
            self._said = note.text, WIN
            self._show_question()
            self.audio.play("pay")

    def list_controls(self) -> list[Control]:
        missed = self.drill.missed
        keys = key_controls(self._entry, Box(868, 300, 364, 324))
        return [
            self._entry.control("Payout", Box(868, 222, 364, 64), self._answer, enabled=not missed),
            *(key._replace(enabled=not missed) for key in keys),
            back_button(self.back),
            button(
                "Next" if missed else "Pay",
                NEXT,
                self._ask_next if missed else self._answer,
                Meaning.GO,
                True,
                size=24,
                id="Go",
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        question = self.drill.question
        canvas.layer("drill", lambda: draw_table(canvas, _TABLE, GREEN, 16))
        heading(canvas, LEVELS[self._level].name, LEVELS[self._level].text)
        canvas.paragraph(
            question.ask, Box(_TABLE.x + 50, _TABLE.y + 38, _TABLE.w - 100, 70), 26, align="centre"
        )
        canvas.box(_SPOT, "#00000018", 12, "#f4ecd8c8", 2)
        canvas.text(
            question.title.upper(), (_SPOT.cx, _SPOT.y + 36), 30, GOLD, "serif", "centre", _SPOT.w - 30
        )
        chips.draw_stack(canvas, question.stake, (_SPOT.cx, _SPOT.cy + 6), 84)
        canvas.text(dollars(question.stake), (_SPOT.cx, _SPOT.bottom - 26), 24, CREAM, "bold", "centre")
        self._throw.draw(canvas)
        if question.point:
            chips.draw_puck(canvas, True, (590, 450), 44)
            canvas.text(f"The point is {question.point}", (622, 449), 20)
        panel(canvas, Box(48, 524, 800, 100))
        canvas.paragraph(self._said[0], Box(72, 542, 752, 70), 22, self._said[1], "centre")
        streak, best = Box(868, 124, 364, 84).grid(2, gap=12)
        figure(canvas, streak, "Streak", f"{self.drill.streak:,}", GOLD)
        figure(canvas, best, "Best", f"{self.drill.best:,}")
