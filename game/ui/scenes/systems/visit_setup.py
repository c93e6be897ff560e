"""The table, the money and the length of a visit."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.rules.house import option_values
from game.rules.money import DOLLAR, parse_amount, plain
from game.rules.refusal import Refused
from game.session.my_table import HOUSE_RULES, TABLES, unusual_rules
from game.session.system_comparison import SystemComparison
from game.systems.simulation import sentences as say
from game.ui.input.intents import Intent
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BODY_TEXT, CREAM, LOSS, MUTED
from game.ui.scenes.casino.house_rules import HouseRulesScene
from game.ui.scenes.common.dialog import Overlay
from game.ui.scenes.common.keypad import KeypadScene
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control

_BOX = around(STAGE.center, 1160, 640)
_LEFT, _RIGHT = (
    half.grid(1, 7, 6) for half in Box(_BOX.x + 24, _BOX.y + 76, _BOX.w - 48, 470).grid(2, gap=16)
)
_SUMS = (*range(50, 301, 50), 400, 500, 600, 750, 1000, 1500, 2000, 3000, 5000, 10_000, 25_000, 100_000)
_STAKES = (1, 2, 3, 5, 10, 15, 20, 25, 50, 100)
_MONEY = {
    "bankroll": ("Bankroll", "What you sit down with", None, _SUMS),
    "unit": ("Unit", 'What "1u" stands for', "Usual", _STAKES),
    "win_goal": ("Win goal", "Leave once this far ahead", "None", (25, *_SUMS)),
    "loss_limit": ("Loss limit", "Leave once this far behind", "None", (25, *_SUMS)),
}
"""Each one's label, its note, its word for no amount, and its usual dollars."""
_LIMITS = {
    "minimum": ("Minimum", "For line, number and field bets", _STAKES),
    "maximum": ("Maximum", "For each bet, but not its odds", (100, 200, 500, 1000, 2000, 5000, 10_000)),
}
_RULES = ("odds", "payouts")
"""The house rules that have a row here. The others are in their own panel."""
_LENGTHS: dict[tuple[int, int | None], str] = {
    **{(rolls, None): say.times(rolls, "roll") for rolls in (25, 50, 100, 200, 300, 400, 600, 1000, 2000)},
    **{(200, shooters): say.times(shooters, "shooter") for shooters in (1, 3, 5, 10, 15, 20, 30, 50, 100)},
}


class VisitSetupScene(Overlay):
    """The arrows step through usual amounts; choosing the row itself takes any amount."""

    def __init__(self, services: Services, comparison: SystemComparison) -> None:
        super().__init__(services, _BOX, "Table and money", "Bankroll")
        self._comparison, self._error = comparison, ""

    def update(self, dt: float) -> bool:
        return self._comparison.advance()

    def handle(self, intent: Intent) -> bool:
        try:
            return super().handle(intent)
        except Refused as refused:
            self._error = str(refused)
            self.audio.play("refuse")
            return True

    def _change(self, **fields: Any) -> None:
        self._comparison.set_visit(replace(self._comparison.visit, **fields))
        self._error = ""

    def _set_option(self, name: str, value: str) -> None:
        self._set_options({name: value})

    def _set_options(self, options: Mapping[str, str]) -> None:
        self._change(options=tuple({**dict(self._comparison.visit.options), **options}.items()))

    def _open_rules(self) -> None:
        self.stack.push(HouseRulesScene(self.services, self._comparison.visit.house(), self._set_options))

    def _set_sum(self, name: str, cents: int | None) -> None:
        if name in _LIMITS:
            self._set_option(name, plain(cents or 0))
        else:
            self._change(**{name: cents})

    def _amount(
        self, name: str, label: str, note: str, box: Box, now: int | None, usual: Mapping[int | None, str]
    ) -> list[Control]:
        def enter(text: str) -> None:
            self._set_sum(name, parse_amount(text) if text.strip() or None not in usual else None)

        def ask() -> None:
            self.stack.push(KeypadScene(self.services, label, note, plain(now) if now else "", enter))

        row, *arrows = choice(label, note, box, usual, now, partial(self._set_sum, name), wraps=False)
        return [row._replace(action=ask), *arrows]

    def list_controls(self) -> list[Control]:
        visit, controls = self._comparison.visit, []
        table = visit.sit_down()
        for (name, (label, note, nothing, usual)), box in zip(
            _MONEY.items(), (*_LEFT[:2], *_LEFT[3:]), strict=False
        ):
            now = table.balance if name == "bankroll" else getattr(visit, name)
            controls += self._amount(name, label, note, box, now, _steps(usual, now, nothing))
        controls += choice(
            "Length",
            say.length(visit).partition("(")[2].rstrip(")").capitalize(),
            _LEFT[2],
            _LENGTHS,
            (visit.rolls, visit.shooters),
            lambda length: self._change(rolls=length[0], shooters=length[1]),
        )
        controls += choice("Table", "", _LEFT[5], TABLES, visit.table, lambda name: self._change(table=name))
        for (name, (label, note, usual)), box in zip(_LIMITS.items(), _RIGHT, strict=False):
            now = getattr(table.house, name)
            controls += self._amount(name, label, note, box, now, _steps(usual, now, None))
        for name, box in zip(_RULES, _RIGHT[2:], strict=False):
            rule, now_set = HOUSE_RULES[name], option_values(table.house)[name]
            values = {**rule.values, now_set: rule.values.get(now_set, f"{now_set}×")}
            controls += choice(rule.label, rule.note, box, values, now_set, partial(self._set_option, name))
        use, save = (box.grown(-4) for box in _LEFT[6].grid(2))
        differs = not self._comparison.at_my_table
        done = Box(_BOX.right - 224, _BOX.bottom - 78, 200, 56)
        return [
            *controls,
            button("More house rules", _RIGHT[4].grown(-4), self._open_rules, "h"),
            button("Back to My table", use, self._comparison.use_my_table, enabled=differs),
            button("Save as My table", save, self._comparison.save_as_my_table, enabled=differs),
            button("Done", done, self.back, Meaning.GO, gold=True, size=22),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        unusual = ". ".join(unusual_rules(self._comparison.visit.house())) or "The usual house rules"
        canvas.paragraph(f"{unusual}.", _RIGHT[5].grown(-8)._replace(h=110), BODY_TEXT, MUTED, "center")
        row = self._comparison.current
        answer = (
            f"{row.draft.name}: {say.headline(row.figures)} {say.cost_line(row.figures)}"
            if row.figures
            else ""
        )
        room = Box(_BOX.x + 30, _BOX.bottom - 64, _BOX.w - 280, 48)
        canvas.paragraph(self._error or answer, room, BODY_TEXT, LOSS if self._error else CREAM)


def _steps(dollars: tuple[int, ...], now: int | None, nothing: str | None) -> dict[int | None, str]:
    """The usual amounts and the present one, in order, after the word for none if there is one."""
    steps: dict[int | None, str] = {None: nothing} if nothing else {}
    for cents in sorted({*(each * DOLLAR for each in dollars), *filter(None, [now])}):
        steps[cents] = say.exact(cents)
    return steps
