"""The choices under the seating: the dice, the timer, and the party's table or the tournament's round."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.modes.night.tournament import Round
from game.rules.money import DOLLAR, plain
from game.rules.refusal import Refused
from game.session.my_table import TABLES, read_setup, write_setup
from game.ui.boards.night.seat_chips import money
from game.ui.render.geometry import Box
from game.ui.scenes.casino.house_rules import HouseRulesScene
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control
from game.ui.widgets.page import NEXT

_SAVED_AS = "night"
_ROW = Box(24, 530, 1232, 56)
_TABLE, _RULES = Box(NEXT.x - 424, NEXT.y, 412, NEXT.h).grid(2, gap=12)
_TIMERS = {0: "Off", **{seconds: f"{seconds} seconds" for seconds in (10, 15, 20, 30, 45, 60)}}
_MINIMUMS = tuple(whole * DOLLAR for whole in (1, 5, 10, 15, 25, 50, 100))


class TableChoices:
    """Starts from the last night's choices. The table is My table until it is changed here."""

    def __init__(self, services: Services, tournament: bool) -> None:
        self._services, self._settings, self._tournament = services, services.player.settings, tournament
        saved = self._settings.chosen.get(_SAVED_AS, {})
        self.setup = read_setup(saved) if "table" in saved else self._settings.my_table
        self.own_dice = services.player.flagged_dice.own or saved.get("dice") == "own"
        self.round = Round.HEAT

    def remember(self) -> None:
        """Save the choices for the next night."""
        table = {} if self.setup == self._settings.my_table else write_setup(self.setup)
        saved = {**table, "dice": "own" if self.own_dice else "game"}
        self._settings.chosen = {**self._settings.chosen, _SAVED_AS: saved}

    def _set_options(self, options: dict[str, str]) -> None:
        with suppress(Refused):  # A minimum that the bankroll or the maximum rules out is not taken.
            self.setup = replace(self.setup, options={**self.setup.options, **options})

    def _other_table(self) -> None:
        self.setup = replace(self.setup, table=next(name for name in TABLES if name != self.setup.table))

    def _open_rules(self) -> None:
        self._services.stack.push(HouseRulesScene(self._services, self.setup.house, self._set_options))

    def controls(self) -> list[Control]:
        """A row on the felt, and for a party two buttons under it."""
        timer = partial(
            choice,
            "Timer",
            "Time to bet",
            values=_TIMERS,
            value=self._settings.night_timer,
            choose=partial(setattr, self._settings, "night_timer"),
        )
        if self._tournament:
            left, right = _ROW.inset(150).grid(2, gap=10)
            rounds = {each: each.title for each in Round}
            pick = partial(setattr, self, "round")
            return [
                *choice("Rivals", "A final's are the sharpest", left, rounds, self.round, pick),
                *timer(box=right),
            ]
        left, middle, right = _ROW.grid(3, gap=10)
        dice, minimum = {False: "The game's", True: "Your own"}, self.setup.house.minimum
        note = "The game is the banker" if self.own_dice else "Or throw real ones"
        minimums = {cents: money(cents) for cents in sorted({*_MINIMUMS, minimum})}
        return [
            *choice("Dice", note, left, dice, self.own_dice, partial(setattr, self, "own_dice")),
            *timer(box=middle),
            *choice(
                "Minimum", "", right, minimums, minimum, lambda c: self._set_options({"minimum": plain(c)})
            ),
            button(f"Table: {TABLES[self.setup.table]}", _TABLE, self._other_table, id="Table"),
            button("House rules", _RULES, self._open_rules),
        ]
