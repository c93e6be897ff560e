"""Before a casino game: the bankroll, the table and the house options."""

from functools import partial

from game.play.options import Options
from game.play.settings import Settings
from game.rules.house import HOUSES, OPTIONS
from game.rules.money import dollars, parse_amount
from game.rules.refusal import Refused
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, LOSS, MUTED
from game.ui.scenes import destinations as to
from game.ui.scenes.common.dialog import Answer, Dialog
from game.ui.scenes.common.keypad import with_keypad
from game.ui.scenes.games import Games
from game.ui.shell.scene import Scene, Ui
from game.ui.widgets.buttons import button
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control
from game.ui.widgets.field import Field
from game.ui.widgets.page import NEXT, back_button, backdrop, caption, heading, panel

_HOUSE = HOUSES["casino"]
_AMOUNTS = {
    "bankroll": ("Bankroll", "What you sit down with", _HOUSE.bankroll or 0),
    "minimum": ("Minimum", "For line, number and field bets", _HOUSE.minimum),
    "maximum": ("Maximum", "For each bet, but not its odds", _HOUSE.maximum),
}
_CHOICES = {
    "table": (
        "Table",
        "Crapless: every total but 7 is a point",
        {"casino": "Standard", "crapless": "Crapless"},
    ),
    "odds": (
        "Odds",
        "The most that you may take behind a flat bet",
        {"3-4-5": "3-4-5×", **{str(n): f"{n}×" for n in range(1, 101)}},
    ),
    "field-12": (
        "12 in the field",
        "Triple halves the field's edge",
        {"2": "Pays double", "3": "Pays triple"},
    ),
    "commission": (
        "Commission",
        "The 5% on buy and lay bets",
        {"on-win": "On a win", "up-front": "Up front"},
    ),
}
_DEFAULTS = {
    **{name: dollars(cents) for name, (_, _, cents) in _AMOUNTS.items()},
    **{name: next(iter(values)) for name, (_, _, values) in _CHOICES.items()},
}
_LEFT, _RIGHT = (column.grid(1, 4, 12) for column in Box(48, 164, 1184, 396).grid(2, gap=20))


class CasinoSetupScene(Scene):
    """The last set-up is offered again, one Enter away. The first visit offers the lessons."""

    def __init__(self, ui: Ui, settings: Settings, games: Games, options: Options) -> None:
        super().__init__(ui, "Sit down")
        self.settings, self.games = settings, games
        self._fill({**_DEFAULTS, **self.settings.house})
        if options.bankroll is not None:
            self._fields["bankroll"].offer(dollars(options.bankroll))

    def _fill(self, values: dict[str, str]) -> None:
        self._fields = {name: Field("An amount", values[name]) for name in _AMOUNTS}
        self._chosen = {
            name: values[name] if values[name] in _CHOICES[name][2] else _DEFAULTS[name] for name in _CHOICES
        }
        self._error = ""

    def resume(self) -> None:
        if not self.settings.offered_lessons:
            self.settings.offered_lessons = True
            text = "The full table has ninety bets. Eight short lessons teach the ones that matter."
            answers = Answer("Take the lessons", partial(self.go.push, to.Learn()), "l"), Answer("Just play")
            self.go.push(Dialog(self.ui, "New to the casino?", text, answers))

    def _sit(self) -> None:
        values = dict(self._chosen)
        try:
            for name, field in self._fields.items():
                self.focus = _AMOUNTS[name][0]
                values[name] = dollars(parse_amount(field.text))
            self.focus = "Sit down"
            options = {name: values[name] for name in OPTIONS if values[name] != _DEFAULTS[name]}
            self.games.sit(values["table"], parse_amount(values["bankroll"]), options)
        except Refused as error:
            self._error = str(error)
            for field in self._fields.values():
                field.offer(field.text)
            self.audio.play("refuse")
        else:
            self.settings.house = values

    def list_controls(self) -> list[Control]:
        controls: list[Control] = []
        for (name, field), row in zip(self._fields.items(), _LEFT[1:], strict=True):
            controls += with_keypad(
                self.ui, field, _AMOUNTS[name][0], Box(row.right - 292, row.cy - 26, 280, 52), self._sit
            )
        for (name, (label, note, values)), row in zip(_CHOICES.items(), (_LEFT[0], *_RIGHT), strict=False):
            controls += choice(
                label, note, row, values, self._chosen[name], partial(self._chosen.__setitem__, name)
            )
        reset = Box(_RIGHT[3].x, _RIGHT[3].cy - 26, 220, 52)
        return [
            *controls,
            button("Usual house rules", reset, partial(self._fill, _DEFAULTS)),
            back_button(self.back),
            button("Sit down", NEXT, self._sit, Meaning.GO, gold=True, size=22),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "foyer")
        heading(canvas, "Casino", "Sit down as it is, or set the house rules first.")
        caption(canvas, "Table and money", (52, 146), fill=CREAM)
        caption(canvas, "House rules", (_RIGHT[0].x + 4, 146), fill=CREAM)
        for (label, note, _), row in zip(_AMOUNTS.values(), _LEFT[1:], strict=True):
            panel(canvas, row)
            canvas.text(label, (row.x + 18, row.cy - 10), 19, CREAM, "bold")
            canvas.text(note, (row.x + 18, row.cy + 13), 14, MUTED, fit=260)
        if self._error:
            panel(canvas, Box(48, 576, 1184, 48))
            canvas.text(self._error, (640, 600), 19, LOSS, align="centre", fit=1150)
