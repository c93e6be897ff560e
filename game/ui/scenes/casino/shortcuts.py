"""The row of things that a regular says to a dealer."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, Protocol

from game.rules import shortcuts
from game.rules.moves import Move
from game.ui.input.meanings import Binding, Meaning, keycap
from game.ui.render.geometry import Box
from game.ui.table.casino.board import CasinoBoard
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control

_CELLS = Box(552, 644, 548, 68).grid(6, 2, 4)


class Shortcut(NamedTuple):
    """A button, its key, and what it tells when pointed at."""

    label: str
    key: Binding
    action: Action
    tip: str

    @property
    def id(self) -> str:
        """It goes by its key, so that it keeps the focus when its label changes."""
        return f"shortcut-{keycap(self.key).lower()}"


class Betting(Protocol):
    """What the shortcuts ask of a table scene."""

    board: CasinoBoard
    chip: int

    def act(self, make: Callable[[], Iterable[Move]]) -> bool:
        """Work out betting moves and make them, or say why not."""

    def undo(self) -> None:
        """Take back the last betting action."""

    def ask_amount(self) -> None:
        """Open the keypad for a bet."""

    def open_layouts(self) -> None:
        """Show the saved layouts."""


def shortcuts_for(scene: Betting) -> list[Shortcut]:
    """The shortcuts, for the table as it is shown and the chip in hand."""
    table, rolls, chip = scene.board.table, scene.board.rolls, scene.chip
    numbers, rows = table.house.numbers, table.house.bets
    all_off = any(rows[name].switchable for name in table.bets) and not shortcuts.any_working(table)

    def does(make: Callable[..., Iterable[Move]], *arguments: object) -> Action:
        return partial(scene.act, partial(make, table, *arguments))

    # fmt: off
    return [
        Shortcut("Undo", Meaning.UNDO, scene.undo,
                 "Takes back your last bet or shortcut, as far as the last roll."),
        Shortcut("Clear", "c", does(shortcuts.clear), "Takes down every bet that may come down."),
        Shortcut("Repeat", Meaning.REPEAT, does(shortcuts.repeat, rolls), "Puts your last bets up again."),
        Shortcut("Double", "d", does(shortcuts.double), "Doubles every bet that can be added to now."),
        Shortcut("Press", "p", does(shortcuts.press, rolls[-1] if rolls else None),
                 "Doubles the standing bets that just won. If none did, adds a unit to each place bet."),
        Shortcut("Full odds", "f", does(shortcuts.full_odds),
                 "Takes or lays the most odds behind every line and come bet."),
        Shortcut("Across", "a", does(shortcuts.spread, numbers, chip),
                 "Places your chip on every number, in proper units."),
        Shortcut("Inside", "i", does(shortcuts.spread, shortcuts.INSIDE, chip),
                 "Places your chip on 5, 6, 8 and 9."),
        Shortcut("Outside", "u", does(shortcuts.spread, shortcuts.OUTSIDE, chip),
                 "Places your chip on every number but 6 and 8."),
        Shortcut("Bets on" if all_off else "Bets off", "o", does(shortcuts.switch, table.bets, all_off),
                 "Calls your number and odds bets off, or on again. Off, they neither win nor lose."),
        Shortcut("Amount", Meaning.AMOUNT, scene.ask_amount,
                 "Sets the bet that you point at, or choose next, to an exact sum, or calls it off or on."),
        Shortcut("Layouts", "l", scene.open_layouts,
                 "Saves your bets as one of three layouts, to put down again with one key."),
    ]
    # fmt: on


def buttons_for(row: Iterable[Shortcut]) -> list[Control]:
    """The shortcuts as buttons. What they do makes its own sound."""
    return [
        button(each.label, box, each.action, each.key, size=16, id=each.id)._replace(sound=None)
        for each, box in zip(row, _CELLS, strict=True)
    ]
