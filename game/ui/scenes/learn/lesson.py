"""A lesson, played on the casino table with scripted dice. Nothing but its completion is saved."""

from collections.abc import Iterable, Sequence

from game.coach.lessons import Lesson, Walk
from game.play.settings import Settings
from game.play.sitting import Sitting
from game.rules.moves import Call, Move, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.table import Step
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import GOLD, SKY
from game.ui.scenes.casino.table import CasinoScene
from game.ui.scenes.playing.table import TableScene
from game.ui.shell.scene import Ui
from game.ui.table import panels
from game.ui.table.casino.layout import SIDE_PANEL
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

_KINDS = {"bet": Stake, "take": TakeDown, "call": Call}
_HOW = {
    "bet": ("Click the lit spot.", "Press Enter.", "Press A."),
    "take": ("Right-click it, or use Clear.", "Press Delete.", "Press Y."),
    "call": ("Use the button that says {}.", "Press S.", "Use the button that says {}."),
    "roll": ("Click Roll.", "Press Space.", "Press X."),
}
"""How to do each thing by mouse, keyboard and gamepad."""
_FELT = Box(24, 68, 1232, 514)
_NEXT = Box(SIDE_PANEL.right - 152, SIDE_PANEL.bottom - 48, 140, 38)


class LessonScene(CasinoScene):
    """Lights one spot, says a sentence or two and waits. Any other action gets a hint."""

    def __init__(self, ui: Ui, settings: Settings, lesson: Lesson) -> None:
        self._walk = Walk(lesson)
        super().__init__(ui, settings, Sitting.new(None, "casino", dice=self._walk.dice))
        self._aim()

    def _aim(self) -> None:
        beat = self._walk.beat
        self.focus = {"next": "Next", "roll": "Roll"}.get(beat.wants, beat.spot)

    def _advance(self) -> None:
        walk = self._walk
        walk.advance()
        self.toast = "", GOLD
        self._aim()
        if walk.done:
            self.settings.lessons_done = sorted({*self.settings.lessons_done, walk.lesson.id})
            self.audio.play("cleared")
            self.go.pop()

    def refuse(self, reason: str = "") -> None:
        self.toast = self._walk.beat.hint, GOLD
        self.audio.play("refuse")

    def play(self, moves: Iterable[Move]) -> None:
        """Play the beat's own moves if the player did the right kind of thing to the right bet."""
        beat = self._walk.beat
        if not any(
            type(move) is _KINDS.get(beat.wants) and getattr(move, "bet", "") == beat.spot for move in moves
        ):
            raise Refused(beat.hint)
        super().play(self._walk.moves(self.game.table))
        self._advance()

    def place_chip(self, name: str, value: int) -> None:
        beat = self._walk.beat
        self._advance() if (beat.wants, beat.spot) == ("next", name) else super().place_chip(name, value)

    def note_chip(self, note: str) -> None:
        """The lesson chose the amount."""

    def after_bets(self, steps: Sequence[Step]) -> None:
        """The lesson does the talking."""

    def undo(self) -> None:
        self.refuse()

    def roll(self) -> None:
        if self._walk.wants == "roll":
            super().roll()
        else:
            self.refuse()

    def after_roll(self, step: Step) -> None:
        TableScene.after_roll(self, step)
        self._advance()

    def back(self) -> None:
        self.go.pop()

    def frame_controls(self) -> list[Control]:
        return [button("Leave", Box(10, 7, 85, 38), self.back, Meaning.BACK, size=16)]

    def roll_button(self, gold: bool = True) -> Control:
        roll = super().roll_button(self._walk.wants == "roll")
        return roll._replace(key=None) if self._walk.wants == "next" else roll

    def list_controls(self) -> list[Control]:
        walk = self._walk
        controls = [control for control in super().list_controls() if control.id != "Receipts"]
        if walk.wants == "next":
            last = walk.index >= len(walk.lesson.beats) - 1
            controls.append(
                button("Finish" if last else "Next", _NEXT, self._advance, Meaning.GO, gold=True, id="Next")
            )
        return controls

    def paint(self, canvas: Canvas) -> None:
        walk, spot = self._walk, self._walk.beat.spot
        self.board.lit = frozenset([spot] if spot else [])
        self.board.draw(canvas)
        if spot:
            _spotlight(canvas, self.board.spots[spot].box.grown(3))
        room = panels.draw_pane(
            canvas, SIDE_PANEL, walk.lesson.title, f"{walk.index + 1}/{len(walk.lesson.beats)}"
        )
        canvas.box(SIDE_PANEL, None, 10, GOLD, 2)
        canvas.paragraph(walk.beat.say, room._replace(h=room.h - 42), 20)
        if walk.wants != "next":
            how = _HOW[walk.wants][("mouse", "keyboard", "gamepad").index(self.input.device)]
            how = how.format("Bets off" if walk.beat.working == "off" else "Bets on")
            canvas.text(how, (room.x, _NEXT.cy + 4), 17, SKY, "bold", fit=room.w)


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
