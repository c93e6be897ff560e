"""The betting table: what Classic, casino, arcade and lesson tables share."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.play.settings import Settings
from game.play.sitting import Sitting
from game.rules import shortcuts
from game.rules.money import dollars
from game.rules.moves import CashOut, Move
from game.rules.refusal import Refused
from game.rules.table import Step
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import BRONZE, CREAM, GILT, GOLD, INK, LOSS, MUTED
from game.ui.scenes import destinations as to
from game.ui.scenes.common.dialog import Answer, Dialog
from game.ui.scenes.playing.roll import RollScene
from game.ui.shell.scene import Destination, Scene, Ui
from game.ui.table.board import Board
from game.ui.table.pieces import chips
from game.ui.widgets.buttons import button, face, icon_button, ring
from game.ui.widgets.control import Control, Look

ROLL = Box(1108, 644, 160, 68)
_RACK = Box(238, 650, 306, 56).grid(len(chips.VALUES))


class TableScene(Scene):
    """Turns what the player does into moves. The sitting saves each move before the board shows it."""

    help: Destination = to.Rules()
    toast_y = 590.0

    def __init__(self, ui: Ui, settings: Settings, sitting: Sitting, board: Board, focus: str) -> None:
        super().__init__(ui, focus)
        self.settings = settings
        self.sitting, self.board, self.game = sitting, board, sitting.game
        self.toast = "", CREAM
        self._playing_out = False

    # Moves.

    def play(self, moves: Iterable[Move]) -> None:
        """Make betting moves as one, or raise Refused."""
        moves = list(moves)
        try:
            steps = self.sitting.play_all(moves)
        except Refused as refusal:
            raise Refused(shortcuts.refusal_of_all(self.game.table, moves, refusal.refusal)) from None
        self.toast = "", CREAM
        if steps:
            self.audio.play("chip")
            self.board.catch_up()
            self.after_bets(steps)
            self.board.fresh = False

    def act(self, make: Callable[[], Iterable[Move]]) -> bool:
        """Work out betting moves and make them, or say why not. Tells whether they were made."""
        try:
            self.play(make())
        except ValueError as refusal:
            self.refuse(str(refusal))
            return False
        return True

    def place_chip(self, name: str, value: int) -> None:
        """Put a chip on a bet, and say so if the amount had to change."""
        try:
            stake, note = shortcuts.chip(self.game, name, value)
        except Refused as refusal:
            self.refuse(str(refusal))
            return
        if self.act(lambda: [stake]) and note:
            self.note_chip(note)

    def note_chip(self, note: str) -> None:
        """Tell why a chip became another amount."""
        self.toast = note, CREAM

    def refuse(self, reason: str) -> None:
        """Say why something was not done."""
        self.toast = reason, LOSS
        self.audio.play("refuse")

    def after_bets(self, steps: Sequence[Step]) -> None:
        """Let the stickman remark on betting moves."""
        remarks = (self.board.stickman.speak(step, self.game.tally).remark for step in reversed(steps))
        self.board.remark = next(filter(None, remarks), "")

    def roll(self) -> None:
        """Roll, and play the result out."""
        try:
            step = self.sitting.roll()
        except Refused as refusal:
            self.refuse(str(refusal))
            return
        self.toast = "", CREAM
        acts = self.board.perform(step, self.audio, self.settings.reduced_motion)
        self.go.push(RollScene(self.ui, self.settings, acts, partial(self.after_roll, step)))

    def after_roll(self, step: Step) -> None:
        """Go on once a roll has been shown."""
        self.board.catch_up()

    # Leaving.

    def resume(self) -> None:
        if self.game.table.over:
            self.go.home(self.ending())
        elif self._playing_out and not self.game.table.locked():
            self._playing_out = False
            answers = Answer("Keep playing"), Answer("Cash out", self.leave)
            self.go.push(Dialog(self.ui, "Played out", "Nothing is locked on the table now.", answers))

    def ending(self) -> Destination:
        """The scene that follows the game."""
        return to.GameOver(self.sitting)

    def back(self) -> None:
        self.go.push(to.Pause(self.cash_out))

    def cash_out(self) -> None:
        """End the game; first offer to play out any bet that would be given up."""
        if locked := sum(self.game.table.locked().values()):
            text = f"{dollars(locked)} is locked until the dice decide it. Leave now, and you give it up."
            answers = Answer("Give it up and leave", self.leave), Answer("Play it out", self._play_out)
            self.go.push(Dialog(self.ui, "Play it out first?", text, answers))
        else:
            self.leave()

    def _play_out(self) -> None:
        self._playing_out = True
        self.toast = "Keep rolling. You will be asked again when nothing is locked.", CREAM

    def leave(self) -> None:
        """End the game, with no question."""
        self.sitting.play(CashOut())
        self.go.home(self.ending())

    # Controls and drawing.

    def frame_controls(self) -> list[Control]:
        """The menu, the rules and the seal."""
        seal = f"Sealed dice · {self.sitting.seal[:12]}" if self.sitting.seal else "Scripted dice"
        label = f"Practice · {seal}" if self.sitting.practice else seal
        fair = partial(self.go.push, to.Rules(to.Page.FAIR))
        return [
            icon_button("Menu", "menu", Box(10, 7, 40, 38), self.back, Meaning.BACK),
            Control(
                "Rules",
                "Rules",
                Box(55, 7, 40, 38),
                partial(self.go.push, self.help),
                _paint_rules,
                Meaning.HELP,
            ),
            Control("Seal", label, around((640, 60), 250, 19), fair, _paint_seal, focusable=False),
        ]

    def rack(
        self, choose: Callable[[int], object], chosen: int | None = None, enabled: bool = True
    ) -> list[Control]:
        """The six chips. Where one is `chosen`, the number keys choose them."""
        return [
            Control(
                f"chip-{value}",
                dollars(value),
                box,
                partial(choose, value),
                partial(_paint_chip, value, value == chosen),
                str(number) if chosen else None,
                enabled,
                sound="click" if chosen else None,
            )
            for number, (value, box) in enumerate(zip(chips.VALUES, _RACK, strict=True), 1)
        ]

    def roll_button(self, gold: bool = True) -> Control:
        """The Roll button."""
        return button("ROLL", ROLL, self.roll, Meaning.GO, gold, size=28, id="Roll")._replace(sound=None)

    def paint(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        self.paint_side(canvas)

    def paint_side(self, canvas: Canvas) -> None:
        """Fill the side panel."""
        self.board.draw_side(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.board.draw_motion(canvas)
        text, colour = self.toast
        if text:
            box = around((640, self.toast_y), min(1180, canvas.measure(text, 17, "bold") + 40), 27)
            canvas.box(box, INK, 14, colour, 1.5)
            canvas.text(text, box.centre, 17, colour, "bold", "centre", box.w - 24)


def _paint_rules(canvas: Canvas, control: Control, look: Look) -> None:
    box = face(canvas, control, look, radius=8)
    canvas.text("?", (box.cx, box.y + 12), 17, CREAM, "bold", "centre", exact=True)
    canvas.text(look.key, (box.cx, box.y + 28), 13, MUTED, align="centre", exact=True)


def _paint_seal(canvas: Canvas, control: Control, look: Look) -> None:
    canvas.box(control.box, GILT if look.hover else ("#e3c376", "#c59a3d"), 4, "#00000080")
    canvas.text(control.label, control.box.centre, 13, BRONZE, "bold", "centre", control.box.w - 10)


def _paint_chip(value: int, chosen: bool, canvas: Canvas, control: Control, look: Look) -> None:
    at = (
        control.box.cx,
        control.box.cy - 5 * chosen - 3 * look.hover + 4 * look.pressed - 3 * bool(control.key),
    )
    if chosen:
        canvas.box(around(at, 54, 54), None, 27, GOLD, 2.5)
    chips.draw_stack(canvas, value, at, 46, 1 if control.enabled else 0.35)
    ring(canvas, around(at, 48, 48), look, 24)
    if control.key:
        canvas.text(look.key, (at[0], 709), 13, MUTED, align="centre", exact=True)
