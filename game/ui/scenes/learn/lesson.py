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
from game.ui.boards import panels
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import SIDE_PANEL
from game.ui.boards.casino.simple import COACH, SimpleBoard, simple_layout
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import GOLD, SKY, faded
from game.ui.scenes.casino.coach_panels import WordLine, draw_banner, draw_card
from game.ui.scenes.casino.shortcuts import buttons_for, shortcuts_for, simple_shortcuts
from game.ui.scenes.casino.side_panel import SidePanel
from game.ui.scenes.casino.table import FeltScene
from game.ui.scenes.common.table_controls import roll_button
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

_HOW = {
    "chip": ("Click the lit chip first.", "Press {key} to choose it.", "Choose it with LB and RB."),
    "bet": ("Click the lit spot.", "Press Enter.", "Press A."),
    "take": ("Right-click it, or use Clear.", "Press Delete.", "Press Y."),
    "call": ("Use the button that says {call}.", "Press S.", "Use the button that says {call}."),
    "roll": ("Click Roll.", "Press Space.", "Press X."),
}
"""How to do each thing by mouse, keyboard and gamepad."""
_SHADE = "#04100c60"
_LEAVE = Box(10, 7, 85, 38)
_FELT = Box(24, 68, 1232, 514)
_NEXT = Box(SIDE_PANEL.right - 152, SIDE_PANEL.bottom - 48, 140, 38)


class LessonScene(FeltScene):
    """Teaches one lesson a step at a time: it lights a spot, says a sentence or two, and waits."""

    def __init__(self, services: Services, lesson: Lesson) -> None:
        settings = services.player.settings
        session, controller = begin_lesson(lesson, settings)
        spots = simple_layout(session.game.table.house)
        self._simple = not settings.full_felt and all(
            lesson_step.wants != "call" and (lesson_step.spot is None or lesson_step.spot in spots)
            for lesson_step in lesson.steps
        )
        super().__init__(
            services, session, (SimpleBoard if self._simple else CasinoBoard)(session.game), None
        )
        self.board.rail_words = SimpleBoard.rail_words
        self.board.heading = "Lesson"
        self._ahead = controller.progress
        self._progress = copy(controller.progress)
        """The lesson as far as it has been shown."""
        self._side, self._words = SidePanel(self, self.cursor), WordLine()
        self.teacher = Character("stickman")
        self._begin_step()

    def _begin_step(self) -> None:
        lesson_step = self._progress.step
        self.focus = {"next": "Next", "roll": "Roll"}.get(lesson_step.wants, lesson_step.spot)
        if lesson_step.say != self.teacher.words:
            self.teacher.say(lesson_step.say)

    @property
    def _chip_to_choose(self) -> int:
        """The chip that this step needs, or 0 if the player has it or needs none."""
        chip = self._progress.step.chip
        return 0 if chip == self.cursor.chip else chip

    def after_shown(self, outcome: Outcome[Step]) -> None:
        self._progress = copy(self._ahead)
        self.teacher.react(feeling(outcome.steps[0]) if outcome.steps else Mood.IDLE)
        self._begin_step()
        if self._progress.done:
            self.audio.play("cleared")
            self.stack.pop()

    def back(self) -> None:
        self.stack.pop()

    def list_controls(self) -> list[Control]:
        progress = self._progress
        roll = roll_button(self.cursor.roll, self.board.landing_area, gold=progress.wants == "roll")
        words = [] if self._chip_to_choose else [self._words.control()]
        controls = [
            *self.cursor.spots(),
            *(words if self._simple else self._side.strip()),
            *(chip._replace(focusable=False) for chip in self.cursor.rack()),
            *buttons_for((simple_shortcuts if self._simple else shortcuts_for)(self.cursor)),
            roll._replace(key=None) if progress.wants == "next" else roll,
            button("Leave", _LEAVE, self.back, Meaning.BACK, size=16),
        ]
        if progress.wants == "next":
            label = "Finish" if progress.index >= len(progress.lesson.steps) - 1 else "Next"
            controls.append(
                button(label, _NEXT, partial(self.cursor.do, Proceed()), Meaning.GO, True, id="Next")
            )
        return controls

    def paint(self, canvas: Canvas) -> None:
        progress, lesson_step, board = self._progress, self._progress.step, self.board
        chip = next((each for each in self.controls if each.id == f"chip-{self._chip_to_choose}"), None)
        board.lit = frozenset([lesson_step.spot] if lesson_step.spot and not chip else [])
        board.draw(canvas)
        if chip:
            canvas.box(_FELT, _SHADE, 0)
            canvas.glow(around(chip.box.center, 44, 44), faded(SKY, 0xE0), 22)
            canvas.art("icons/down", (chip.box.cx, chip.box.y - 22), 36, SKY)
        elif lesson_step.spot:
            _spotlight(canvas, board.spots[lesson_step.spot].box.grown(3))
        title, step = progress.lesson.title, f"{progress.index + 1}/{len(progress.lesson.steps)}"
        how = ""
        if lesson_step.wants != "next":
            how = _HOW["chip" if chip else lesson_step.wants][
                ("mouse", "keyboard", "gamepad").index(self.input.device)
            ]
            how = how.format(
                call="Bets off" if lesson_step.working == "off" else "Bets on", key=chip and chip.key
            )
        if self._simple:
            draw_banner(canvas, COACH, self.teacher, lesson_step.say)
            room = panels.draw_pane(canvas, SIDE_PANEL, title, step)
            canvas.paragraph(how, room.inset(0, top=46), 28, SKY, "center", "bold")
            if not chip:
                self._words.draw(canvas, f"{lesson_step.say} {board.call}")
        else:
            draw_card(canvas, SIDE_PANEL, self.teacher, title, lesson_step.say, step)
            canvas.text(how, (SIDE_PANEL.x + 16, _NEXT.cy + 4), 17, SKY, "bold", fit=SIDE_PANEL.w - 32)


def _spotlight(canvas: Canvas, lit: Box) -> None:
    """Shade the felt all round a box."""
    x, y, w, _ = _FELT
    for shade in (
        Box(x, y, w, lit.y - y),
        Box(x, lit.bottom, w, _FELT.bottom - lit.bottom),
        Box(x, lit.y, lit.x - x, lit.h),
        Box(lit.right, lit.y, _FELT.right - lit.right, lit.h),
    ):
        canvas.box(shade, _SHADE, 0)
    canvas.box(lit.grown(2), None, 10, GOLD, 5)
