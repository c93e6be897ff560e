"""Before a casino game: the bankroll, the table and the house options."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.records.roll_logs.log import RollLog
from game.rules.money import dollars, parse_amount
from game.rules.refusal import Refused
from game.session.casino_setup import AMOUNTS, CHOICES, USUAL, last_set_up, sit_down
from game.session.dice import DiceChoice
from game.ui.input.devices import clipboard
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, LOSS, MUTED
from game.ui.scenes.casino.roll_log import RollLogScene
from game.ui.scenes.common.dialog import Dialog, DialogButton
from game.ui.scenes.common.keypad import with_keypad
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control
from game.ui.widgets.field import Field
from game.ui.widgets.page import NEXT, back_button, backdrop, caption, heading, panel

_WORDS = {
    "table": ("Table", "Crapless: every total but 7 is a point"),
    "bankroll": ("Bankroll", "What you sit down with"),
    "minimum": ("Minimum", "For line, number and field bets"),
    "maximum": ("Maximum", "For each bet, but not its odds"),
    "payouts": ("Payouts", "A real table has no coins, and rounds down"),
    "odds": ("Odds", "The most that you may take behind a flat bet"),
    "field-12": ("12 in the field", "Triple halves the field's edge"),
    "commission": ("Commission", "The 5% on buy and lay bets"),
    "bonus": ("Small, tall and all", "What they pay to 1"),
}
_LEFT, _RIGHT = (column.grid(1, 5, 10) for column in Box(48, 164, 1184, 404).grid(2, gap=20))
_ROWS = dict(zip(_WORDS, (*_LEFT[:4], *_RIGHT), strict=True))
_USUAL = Box(NEXT.x - 232, NEXT.y, 220, NEXT.h)
_PASTE = _USUAL._replace(x=_USUAL.x - 232)
_DICE_NOTES = {
    "random": "Or drop a file of rolls on the window",
    "own": "Practice: you throw, and enter each roll",
    "log": "Practice: the rolls of your log, in order",
}
_ERROR = Box(48, 580, 1184, 48)


def open_roll_log(services: Services, source: Path | str) -> None:
    """Show a roll log that was dropped or pasted on another scene. Playing it leads to the set-up."""
    services.stack.push(
        RollLogScene(services, source, lambda log: services.stack.home(CasinoSetupScene(services, log)))
    )


class CasinoSetupScene(Scene):
    """The last set-up is offered again, one Enter away. The first visit offers the lessons."""

    def __init__(self, services: Services, log: RollLog | None = None) -> None:
        super().__init__(services, "Sit down")
        self._fill(last_set_up(self.settings))
        flagged = self.player.flagged_dice
        self._log: RollLog | None = None
        self._dice = "own" if flagged.own else "random"
        if log := log or flagged.log:
            self._use(log)
        if services.options.bankroll is not None:
            self._fields["bankroll"].offer(dollars(services.options.bankroll))

    def _fill(self, values: Mapping[str, str]) -> None:
        self._fields = {name: Field("An amount", values[name]) for name in AMOUNTS}
        self._chosen = {name: values[name] for name in CHOICES}
        self._error = ""

    def _use(self, log: RollLog) -> None:
        self._log, self._dice, self.focus = log, "log", "Sit down"
        self.refresh()

    def on_drop(self, path: Path) -> bool:
        self.stack.push(RollLogScene(self.services, path, self._use))
        return True

    def on_paste(self, text: str) -> bool:
        """An amount goes to a field; anything else may be rolls."""
        try:
            parse_amount(text)
        except Refused:
            self._paste_log(text)
            return True
        return super().on_paste(text)

    def _paste_log(self, text: str) -> None:
        self.stack.push(RollLogScene(self.services, text, self._use))

    def _dice_row(self) -> list[Control]:
        kinds = {"random": "Random, sealed", "own": "Your own"}
        if self._log:
            kinds["log"] = f"Log of {len(self._log.rolls):,}"
        return choice(
            "Dice", _DICE_NOTES[self._dice], _LEFT[4], kinds, self._dice, partial(setattr, self, "_dice")
        )

    def resume(self) -> None:
        if not self.settings.offered_lessons:
            self.settings.offered_lessons = True
            text = "The full table has ninety bets. Eight short lessons teach the ones that matter."
            answers = (
                DialogButton("Take the lessons", self.router.open_lessons, "l"),
                DialogButton("Just play"),
            )
            self.stack.push(Dialog(self.services, "New to the casino?", text, answers))

    def _sit(self) -> None:
        try:
            for name, field in self._fields.items():
                self.focus = _WORDS[name][0]
                parse_amount(field.text)
            self.focus = "Sit down"
            typed = {name: field.text for name, field in self._fields.items()}
            dice = DiceChoice(self._log if self._dice == "log" else None, self._dice == "own")
            self.router.open_game(sit_down(self.player, {**self._chosen, **typed}, dice))
        except Refused as error:
            self._error = str(error)
            for field in self._fields.values():
                field.offer(field.text)
            self.audio.play("refuse")

    def list_controls(self) -> list[Control]:
        controls: list[Control] = []
        for name, field in self._fields.items():
            well = Box(_ROWS[name].right - 292, _ROWS[name].cy - 26, 280, 52)
            controls += with_keypad(self.services, field, _WORDS[name][0], well, self._sit)
        for name, values in CHOICES.items():
            choose = partial(self._chosen.__setitem__, name)
            controls += choice(*_WORDS[name], _ROWS[name], values, self._chosen[name], choose)
        return [
            *controls,
            *self._dice_row(),
            button("Paste a roll log", _PASTE, lambda: self._paste_log(clipboard())),
            button("Usual house rules", _USUAL, partial(self._fill, USUAL)),
            back_button(self.back),
            button("Sit down", NEXT, self._sit, Meaning.GO, gold=True, size=22),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "foyer")
        heading(canvas, "Casino", "Sit down as it is, or set the house rules first.")
        caption(canvas, "Table and money", (52, 146), fill=CREAM)
        caption(canvas, "House rules", (_RIGHT[0].x + 4, 146), fill=CREAM)
        for name in AMOUNTS:
            (label, note), row = _WORDS[name], _ROWS[name]
            panel(canvas, row)
            canvas.text(label, (row.x + 18, row.cy - 10), 19, CREAM, "bold")
            canvas.text(note, (row.x + 18, row.cy + 13), 14, MUTED, fit=260)
        if self._error:
            panel(canvas, _ERROR)
            canvas.text(self._error, _ERROR.center, 19, LOSS, align="center", fit=_ERROR.w - 34)
