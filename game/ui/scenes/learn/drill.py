"""A payout drill: chips and dice appear, and the player types what a dealer would pay."""

import random

from game.coach.drills import LEVELS, Drill
from game.play.settings import Settings
from game.rules.money import dollars, parse_amount
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, GREEN, LOSS, WIN
from game.ui.scenes.common.keypad import key_controls
from game.ui.shell.scene import Scene, Ui
from game.ui.table.motion.throw import Pit, Throw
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
        self.settings = settings
        self._level, self._rng = level, random.Random()
        self.drill = Drill(level, self._rng, dict(self.settings.misses))
        self._entry = Field("The winnings, without the stake")
        self._said = "Type what the dealer pays, without the stake.", CREAM
        self._missed = False
        self._throw = Throw(self.drill.question.dice, _PIT, self._rng, landed=True)

    def _ask_next(self) -> None:
        self._throw = Throw(self.drill.next().dice, _PIT, self._rng, landed=True)
        self._entry.offer()
        if self._missed:
            self._missed, self._said, self.focus = False, ("Here is another.", CREAM), "Payout"

    def _answer(self) -> None:
        drill, settings = self.drill, self.settings
        try:
            cents = parse_amount(self._entry.text)
        except ValueError as error:
            self._said = str(error), LOSS
            self._entry.offer(self._entry.text)
            self.audio.play("refuse")
            return
        question, right = drill.question, drill.answer(cents)
        best = max(drill.streak, settings.streaks.get(str(self._level), 0))
        settings.streaks, settings.misses = {**settings.streaks, str(self._level): best}, dict(drill.misses)
        self.audio.play("pay" if right else "lose")
        if right:
            self._said = f"Right: {dollars(question.stake)} on {question.title} pays {dollars(cents)}.", WIN
            self._ask_next()
        else:
            self._said = f"Not {dollars(cents)}. {question.working}", LOSS
            self._missed, self.focus = True, "Go"

    def list_controls(self) -> list[Control]:
        missed = self._missed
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
        figure(canvas, best, "Best", f"{self.settings.streaks.get(str(self._level), 0):,}")
