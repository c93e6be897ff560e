"""A lesson, on the casino's felt."""

from copy import copy
from functools import partial

from game.chatter.audience import feeling
from game.chatter.banter import Mood
from game.coach.lessons import Lesson
from game.modes.commands import Proceed
from game.modes.outcome import Outcome
from game.rules.table import Step
from game.session.lesson import begin_lesson
from game.ui.art.character import Character
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import SIDE_PANEL
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BALLOON, BALLOON_INK, BODY_TEXT, CREAM, GOLD, LARGE_TEXT, SKY, SLATE
from game.ui.scenes.casino.shortcuts import buttons_for, shortcuts_for
from game.ui.scenes.casino.side_panel import SidePanel
from game.ui.scenes.casino.table import FeltScene
from game.ui.scenes.common.table_controls import roll_button
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

_HOW = {
    "bet": ("Click the lit spot.", "Press Enter.", "Press A."),
    "take": ("Right-click it, or use Clear.", "Press Delete.", "Press Y."),
    "call": ("Use the button that says {}.", "Press S.", "Use the button that says {}."),
    "roll": ("Click Roll.", "Press Space.", "Press X."),
}
"""How to do each thing by mouse, keyboard and gamepad."""
_LEAVE = Box(10, 7, 85, 38)
_FELT = Box(24, 68, 1232, 514)
_NEXT = Box(SIDE_PANEL.right - 152, SIDE_PANEL.bottom - 48, 140, 38)
_TEACHER = Box(SIDE_PANEL.x + 6, SIDE_PANEL.y - 14, 68, 68)
_TITLE = Box(_TEACHER.right + 8, SIDE_PANEL.y + 9, SIDE_PANEL.right - _TEACHER.right - 22, 36)
_WORDS = Box(SIDE_PANEL.x + 16, SIDE_PANEL.y + 58, SIDE_PANEL.w - 32, SIDE_PANEL.h - 117)


class LessonScene(FeltScene):
    """Teaches one lesson a step at a time: it lights a spot, says a sentence or two, and waits."""

    def __init__(self, services: Services, lesson: Lesson) -> None:
        session, controller = begin_lesson(lesson, services.player.settings)
        super().__init__(services, session, CasinoBoard(session.game), None)
        self._ahead = controller.progress
        self._walk = copy(controller.progress)
        """The lesson as far as it has been shown."""
        self._side = SidePanel(self, self.cursor)
        self.teacher = Character("stickman")
        self._aim()

    def _aim(self) -> None:
        lesson_step = self._walk.step
        self.focus = {"next": "Next", "roll": "Roll"}.get(lesson_step.wants, lesson_step.spot)
        if lesson_step.say != self.teacher.words:
            self.teacher.say(lesson_step.say)

    def after_shown(self, outcome: Outcome[Step]) -> None:
        self._walk = copy(self._ahead)
        self.teacher.react(feeling(outcome.steps[0]) if outcome.steps else Mood.IDLE)
        self._aim()
        if self._walk.done:
            self.audio.play("cleared")
            self.stack.pop()

    def back(self) -> None:
        self.stack.pop()

    def list_controls(self) -> list[Control]:
        walk = self._walk
        roll = roll_button(self.cursor.roll, self.board.landing_area, gold=walk.wants == "roll")
        controls = [
            *self.cursor.spots(),
            *self._side.strip(),
            *self.cursor.rack(),
            *buttons_for(shortcuts_for(self.cursor)),
            roll._replace(key=None) if walk.wants == "next" else roll,
            button("Leave", _LEAVE, self.back, Meaning.BACK, size=16),
        ]
        if walk.wants == "next":
            label = "Finish" if walk.index >= len(walk.lesson.steps) - 1 else "Next"
            controls.append(
                button(label, _NEXT, partial(self.cursor.do, Proceed()), Meaning.GO, True, id="Next")
            )
        return controls

    def paint(self, canvas: Canvas) -> None:
        walk, spot = self._walk, self._walk.step.spot
        self.board.lit = frozenset([spot] if spot else [])
        self.board.draw(canvas)
        if spot:
            _spotlight(canvas, self.board.spots[spot].box.grown(3))
        canvas.box(SIDE_PANEL, SLATE, 10, GOLD, 2)
        canvas.text(walk.lesson.title, (_TITLE.x, _TITLE.cy), 22, CREAM, "serif", fit=_TITLE.w - 52)
        step = f"{walk.index + 1}/{len(walk.lesson.steps)}"
        canvas.text(step, (_TITLE.right, _TITLE.cy), BODY_TEXT, GOLD, "bold", "right")
        canvas.box(_WORDS.grown(7), BALLOON, 10)
        self.teacher.paint_portrait(canvas, _TEACHER.center, _TEACHER.w)
        canvas.paragraph(walk.step.say, _WORDS, LARGE_TEXT, BALLOON_INK)
        if walk.wants != "next":
            how = _HOW[walk.wants][("mouse", "keyboard", "gamepad").index(self.input.device)]
            how = how.format("Bets off" if walk.step.working == "off" else "Bets on")
            canvas.text(how, (_WORDS.x, _NEXT.cy + 4), 17, SKY, "bold", fit=_WORDS.w)


def _spotlight(canvas: Canvas, lit: Box) -> None:
    """Shade the felt all round a box."""
    x, y, w, _ = _FELT
    for shade in (
        Box(x, y, w, lit.y - y),
        Box(x, lit.bottom, w, _FELT.bottom - lit.bottom),
        Box(x, lit.y, lit.x - x, lit.h),
        Box(lit.right, lit.y, _FELT.right - lit.right, lit.h),
    ):
        canvas.box(shade, "#04100c60", 0)
    canvas.box(lit.grown(2), None, 10, GOLD, 5)
