"""The Classic betting table: one wager, then "keep playing?"."""

from collections.abc import Sequence

from game.play.settings import Settings
from game.play.sitting import Sitting
from game.rules.legality import closed
from game.rules.money import DOLLAR, dollars, parse_amount
from game.rules.moves import TakeDown
from game.rules.shortcuts import wager
from game.rules.table import Step
from game.ui.input.intents import Key
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD
from game.ui.scenes.common.keypad import with_keypad
from game.ui.scenes.playing.table import ROLL, TableScene
from game.ui.shell.scene import Ui
from game.ui.table.classic.board import PASS_LINE, ClassicBoard
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control, Look
from game.ui.widgets.field import Field
from game.ui.widgets.page import caption

_FIELD = Box(562, 662, 300, 48)
_LINE_CHIP = 5 * DOLLAR


class ClassicScene(TableScene):
    """Digits and Enter put the wager up, and Space rolls."""

    toast_y = 612

    def __init__(self, ui: Ui, settings: Settings, sitting: Sitting) -> None:
        super().__init__(ui, settings, sitting, ClassicBoard(sitting.game, sitting.rolls), "Wager")
        self._entry = Field("Type, or click chips")
        self._asking = False
        come_outs = (step.before for step in reversed(sitting.rolls) if step.before.point is None)
        self._last_wager = next((table.bets["pass"] for table in come_outs), 0)
        if not self.game.table.bets:
            self._keep_playing()

    def _fixed(self) -> str | None:
        """Why the wager cannot change now, if it cannot."""
        table = self.board.table
        return closed(table, table.house.bets["pass"])

    def _put_up(self) -> bool:
        if self.game.table.bets and not self._entry.text:
            self.toast = "Your wager is up. Roll the dice.", CREAM
            return True
        made = self.act(lambda: wager(self.game.table, parse_amount(self._entry.text)))
        self._entry.offer("" if made or self._fixed() else self._entry.text)
        return made

    def _add_chip(self, value: int) -> None:
        self._entry.offer()
        self.place_chip("pass", value)

    def _on_the_line(self) -> None:
        """A click on the line puts up what is in the field, or else a chip."""
        self._put_up() if self._entry.text else self._add_chip(_LINE_CHIP)

    def _take_back(self) -> None:
        self.act(lambda: [TakeDown("pass")])
        self.focus = "Wager"

    def after_bets(self, steps: Sequence[Step]) -> None:
        board = self.board
        if board.remark_key == "up-big":
            board.call, board.remark_key = board.remark, None
        elif board.fresh or board.table.point is None:
            board.call = ""
        super().after_bets(steps)
        if not (board.call or board.remark):
            board.call = "The dice are yours." if board.table.bets else "Place your bets."

    def roll(self) -> None:
        if not self._entry.text.strip() or self._put_up():
            if self.game.table.point is None:
                self._last_wager = self.game.table.bets.get("pass", self._last_wager)
            super().roll()

    def after_roll(self, step: Step) -> None:
        super().after_roll(step)
        self._asking = not step.after.bets
        self.focus = "Yes" if self._asking else "Wager"

    def _keep_playing(self) -> None:
        board = self.board
        self._asking = board.fresh = False
        self.focus, self.toast, board.call = "Wager", ("", CREAM), "Place your bets."
        board.remark = board.remark if board.remark_key == "up-big" else ""
        self._entry.offer(dollars(self._last_wager) if self._last_wager else "")

    def on_key(self, key: Key) -> bool:
        if self._asking and key.meaning is Meaning.GO:
            self.on_text(" ")
            return True
        return super().on_key(key)

    def on_text(self, text: str) -> None:
        if reason := self._fixed():
            self.refuse(f"{reason.capitalize()}.")
        elif not self._asking:
            super().on_text(text)
        elif answer := {"y": self._keep_playing, "n": self.cash_out}.get(text.lower()):
            answer()
        else:
            self.refuse("Choose Yes or No with A" if self.input.device == "gamepad" else "Answer Y or N")

    def list_controls(self) -> list[Control]:
        if self._asking:
            return [
                button("Yes", ROLL, self._keep_playing, "y", gold=True, size=26),
                button("No, cash out", ROLL._replace(x=ROLL.x - 172), self.cash_out, "n", size=20, id="No"),
                *self.frame_controls(),
            ]
        table = self.board.table
        is_open, can_take = (
            not self._fixed(),
            bool(table.bets) and not table.locked(),
        )
        verb = "Add" if table.point else "Bet"
        line = Control("pass", "Pass line", PASS_LINE, self._on_the_line, _paint_line, enabled=is_open)
        waiting = not table.bets and not self._entry.text
        self._entry.placeholder = (
            "Fixed for this round"
            if not is_open
            else "Add to it, or just roll"
            if table.point
            else "Type, or click chips"
        )
        return [
            *with_keypad(self.ui, self._entry, "Wager", _FIELD, self._put_up),
            self.roll_button(gold=not waiting),
            button(verb, Box(872, 652, 106, 58), self._put_up, gold=waiting, enabled=is_open, id="Bet"),
            button("Take back", Box(986, 652, 110, 58), self._take_back, enabled=can_take),
            *self.rack(self._add_chip, enabled=is_open),
            line._replace(take_back=self._take_back, focusable=False, sound=None),
            *self.frame_controls(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._asking:
            canvas.text("Keep playing?", (ROLL.x - 200, ROLL.cy), 38, CREAM, "serif", "right")
        else:
            minimum = dollars(self.board.table.house.minimum)
            caption(canvas, f"Wager · minimum {minimum}", (_FIELD.x + 2, 649), _FIELD.w)


def _paint_line(canvas: Canvas, control: Control, look: Look) -> None:
    if look.hover:
        canvas.box(control.box, None, 56, GOLD, 2.5)
