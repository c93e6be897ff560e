"""The casino betting table: spots, chips in hand, and the dealer's shortcuts."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from game.coach.advice import Adviser
from game.play.settings import Settings
from game.play.sitting import Sitting
from game.rules import shortcuts
from game.rules.moves import TakeDown
from game.rules.refusal import Refused
from game.rules.table import Step
from game.ui.input.intents import Button, Hover, Intent, Key
from game.ui.input.meanings import STEERS, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import CREAM, GOLD, MUTED
from game.ui.scenes.casino import tips
from game.ui.scenes.casino.bet_amount import amount_keypad
from game.ui.scenes.casino.layouts import KEYS, LayoutsScene
from game.ui.scenes.casino.receipts import ReceiptsScene
from game.ui.scenes.casino.shortcuts import Shortcut, buttons_for, shortcuts_for
from game.ui.scenes.playing.table import TableScene
from game.ui.shell.scene import Ui
from game.ui.table.casino import strip
from game.ui.table.casino.board import CasinoBoard
from game.ui.table.casino.layout import PICKER, PICKERS, SIDE_PANEL, picker_of
from game.ui.table.pieces import chips
from game.ui.widgets.buttons import button, hide, icon_button
from game.ui.widgets.control import Control, Look

_AIMING = "Choose the bet to set exactly, or to call off or on.", GOLD
"""While this is the toast, choosing a spot opens its keypad."""
_DRAG = 10
"""How far the pointer must move, held down, to pick a stack up."""


class CasinoScene(TableScene):
    """Every bet of the table, by mouse, keyboard or gamepad."""

    board: CasinoBoard

    def __init__(
        self, ui: Ui, settings: Settings, sitting: Sitting, board: CasinoBoard | None = None
    ) -> None:
        super().__init__(ui, settings, sitting, board or CasinoBoard(sitting.game, sitting.rolls), "pass")
        self.chip = next(
            (value for value in chips.VALUES if value >= self.game.table.house.minimum), chips.VALUES[-1]
        )
        self._adviser = Adviser()
        self._pointing = False
        """Whether the player has pointed at anything since the last roll: until then its receipt stays."""
        self._grip: Point | None = None
        self._tip: tips.Tooltip | None = None

    # Spots.

    def _pointed_bet(self) -> str | None:
        pointed = self.pointed
        return pointed.id if pointed and pointed.id in self.game.table.house.bets else None

    def _offered(self, name: str) -> bool:
        if name not in self.game.table.house.bets:
            self.refuse("That bet opens in a later room.")
        return name in self.game.table.house.bets

    def _place(self, name: str) -> None:
        if name in PICKERS:
            self.board.picker = name
            self.focus = next(bet for bet in self.board.spots if picker_of(bet) == name)
        elif self._offered(name):
            self.ask_amount() if self.toast is _AIMING else self.place_chip(name, self.chip)

    def _take(self, name: str) -> None:
        table = self.game.table
        if name in PICKERS:
            self._place(name)
        elif self._offered(name):
            self.act(lambda: [shortcuts.take_chip(table, name, self.chip)])

    def _switch_one(self, name: str) -> None:
        table = self.game.table
        self.act(lambda: shortcuts.switch(table, [name], not table.is_working(table.house.bets[name])))

    def _close_picker(self) -> None:
        self.focus, self.board.picker = self.board.picker, None

    def ask_amount(self) -> None:
        """Open the keypad for the bet pointed at; with none, for the next one chosen."""
        if name := self._pointed_bet():
            self.toast = "", CREAM
            self.go.push(amount_keypad(self, name))
        else:
            self.toast = ("", CREAM) if self.toast is _AIMING else _AIMING

    # Shortcuts.

    def undo(self) -> None:
        """Take back the last betting action."""
        try:
            self.sitting.undo()
        except Refused as refusal:
            self.refuse(str(refusal))
        else:
            self.toast = "", CREAM
            self.board.catch_up()

    def put_down(self, slot: str) -> None:
        """Put down a saved layout."""
        if layout := self.settings.layouts.get(slot):
            self.act(lambda: shortcuts.put_down(self.game.table, layout))
        else:
            self.refuse(f"Layout {slot} is empty. Save your bets to it under Layouts.")

    def open_layouts(self) -> None:
        """Show the saved layouts."""
        self.go.push(LayoutsScene(self.ui, self.settings, self.board.table, self.put_down))

    def shortcut_row(self) -> list[Shortcut]:
        """The row of shortcuts."""
        return shortcuts_for(self)

    # Around a roll.

    def advise(self, steps: Sequence[Step]) -> None:
        """Let the coach remark on moves."""
        if self.settings.coach and (remark := next(filter(None, map(self._adviser.remark, steps)), None)):
            self.toast = f"Coach: {remark}", GOLD

    def note_chip(self, note: str) -> None:
        self.toast = f"{note} {self.toast[0]}".strip(), self.toast[1]

    def after_bets(self, steps: Sequence[Step]) -> None:
        super().after_bets(steps)
        self.advise(steps)

    def roll(self) -> None:
        if self.board.picker:
            self._close_picker()
            self.refresh()
        self._pointing, self._grip, self.board.carried = False, None, None
        super().roll()

    def kept_up(self, step: Step) -> Mapping[str, int]:
        """The bets to put back after a roll."""
        return shortcuts.keep_up(step, self.settings.keep_line, self.settings.keep_winners)

    def after_roll(self, step: Step) -> None:
        table, moves = self.game.table, []
        if table is step.after and not table.over:
            with suppress(Refused):
                moves = shortcuts.lay_out(table, self.kept_up(step))
        try:
            if self.sitting.play_all(moves):
                self.audio.play("chip")
        except Refused as refusal:
            self.refuse(f"Not kept up. {refusal}")
        super().after_roll(step)
        if not self.toast[0]:
            self.advise([step])

    # Input.

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Hover):
            self._pointing = True
            if (
                self._grip
                and self.pressed in self.game.table.bets
                and math.dist(self._grip, intent.at) > _DRAG
            ):
                self.board.carried = self.pressed
        elif isinstance(intent, Key) and intent.meaning in STEERS:
            self._pointing = True
        return super().handle(intent)

    def on_press(self, at: Point, button: Button) -> None:
        control = self.control_at(at)
        if self.board.carried:
            return
        if self.board.picker and not PICKER.holds(at) and at[1] < strip.CELLS[2].y:
            self._close_picker()
        elif button == "middle" and control and control.id in self.game.table.house.bets:
            self._switch_one(control.id)
        else:
            self._grip = at if button == "left" else None
            super().on_press(at, button)

    def on_release(self, at: Point) -> None:
        source, self._grip, self.board.carried = self.board.carried, None, None
        if source is None:
            super().on_release(at)
            return
        self.pressed, target = None, self.control_at(at)
        if target is None or target.id not in self.board.spots:
            self.act(lambda: [TakeDown(source)])
        elif target.id != source and target.id not in PICKERS and self._offered(target.id):
            self.act(lambda: shortcuts.move_stack(self.game.table, source, target.id))

    def on_key(self, key: Key) -> bool:
        self._grip = self.board.carried = None
        if key.letter in KEYS:
            self.put_down(KEYS[key.letter])
        elif key.letter == "s" and (bet := self._pointed_bet()):
            self._switch_one(bet)
        else:
            return super().on_key(key)
        return True

    def turn(self, step: int) -> None:
        index = chips.VALUES.index(self.chip) + step
        self.chip = chips.VALUES[min(len(chips.VALUES) - 1, max(0, index))]

    def list_controls(self) -> list[Control]:
        board = self.board
        board.update_prospects()
        spots = [
            Control(
                name,
                name,
                spot.box,
                partial(self._place, name),
                hide,
                take_back=partial(self._take, name),
                sound=None,
            )
            for name, spot in board.spots.items()
            if board.shown(name)
        ]
        if board.picker:
            corner = Box(PICKER.right - 44, PICKER.bottom - 40, 34, 32)
            spots.append(icon_button("Close", "cross", corner, self._close_picker, Meaning.BACK))
        tint = partial(setattr, board, "tinted", not board.tinted)
        return [
            *spots,
            Control("Receipts", "Receipts", SIDE_PANEL, self._receipts, self._paint_receipts, "h"),
            *(
                Control(f"total-{total}", str(total), box, lambda: None, hide, sound=None)
                for total, box in strip.CELLS.items()
            ),
            button("Edges", Box(1188, 602, 80, 34), tint, "e", size=16),
            *self.rack(partial(setattr, self, "chip"), self.chip),
            *buttons_for(self.shortcut_row()),
            self.roll_button(),
            *self.frame_controls(),
        ]

    def _receipts(self) -> None:
        if self.board.rolls:
            self.go.push(ReceiptsScene(self.ui, list(self.board.rolls), self.game.tally.rolls))
        else:
            self.refuse("There is no receipt before the first roll.")

    # Drawing.

    def tip(self, id: str) -> tips.Tooltip | None:
        """What to tell about a control."""
        if shortcut := next((each for each in self.shortcut_row() if each.id == id), None) if id else None:
            return tips.Tooltip(shortcut.label, ((shortcut.tip, CREAM),))
        return tips.tip_for(self.board, id, self.chip)

    def paint(self, canvas: Canvas) -> None:
        pointed = self.pointed if self._pointing and self.on_top else None
        self._tip = self.tip(pointed.id if pointed else "")
        self.board.lit = self._tip.lights if self._tip else frozenset()
        super().paint(canvas)

    def paint_side(self, canvas: Canvas) -> None:
        for key, x in ((Meaning.PREVIOUS_PAGE, 246), (Meaning.NEXT_PAGE, 536)):
            if self.input.device == "gamepad":
                canvas.text(self.input.label(key), (x, 709), 13, MUTED, "bold", "centre", exact=True)
        if self._tip:
            self._tip.draw(canvas)
        else:
            super().paint_side(canvas)

    def _paint_receipts(self, canvas: Canvas, control: Control, look: Look) -> None:
        hide(canvas, control, look)
        if self.board.rolls and not self._tip:
            at = SIDE_PANEL.right - 14, SIDE_PANEL.bottom - 17
            canvas.text(f"All receipts  {look.key}".strip(), at, 14, MUTED, align="right", fit=110)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        name, at = self.board.carried, self.input.pointer
        if name and at:
            self.board.draw_bet(canvas, name, self.board.table.bets[name], at)
