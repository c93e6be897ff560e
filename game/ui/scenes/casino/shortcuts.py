"""The row of things that a regular says to a dealer."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.casino import commands as ask
from game.conduct.commands import Command, Undo
from game.rules import shortcuts
from game.ui.input.meanings import Binding, Meaning, keycap
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM
from game.ui.scenes.casino.hand import Hand
from game.ui.scenes.casino.tips import Tooltip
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


def shortcuts_for(hand: Hand) -> list[Shortcut]:
    """The shortcuts, for the table as it is shown and the chip in hand."""
    table, chip = hand.board.table, hand.chip
    numbers, rows = table.house.numbers, table.house.bets
    all_off = any(rows[name].switchable for name in table.bets) and not shortcuts.any_working(table)

    def does(command: Command) -> Action:
        return partial(hand.do, command)

    # fmt: off
    return [
        Shortcut("Undo", Meaning.UNDO, does(Undo()),
                 "Takes back your last bet or shortcut, as far as the last roll."),
        Shortcut("Clear", "c", does(ask.Clear()), "Takes down every bet that may come down."),
        Shortcut("Repeat", Meaning.REPEAT, does(ask.Repeat()), "Puts your last bets up again."),
        Shortcut("Double", "d", does(ask.Double()), "Doubles every bet that can be added to now."),
        Shortcut("Press", "p", does(ask.Press()),
                 "Doubles the standing bets that just won. If none did, adds a unit to each place bet."),
        Shortcut("Full odds", "f", does(ask.FullOdds()),
                 "Takes or lays the most odds behind every line and come bet."),
        Shortcut("Across", "a", does(ask.Spread(numbers, chip)),
                 "Places your chip on every number, in proper units."),
        Shortcut("Inside", "i", does(ask.Spread(shortcuts.INSIDE, chip)),
                 "Places your chip on 5, 6, 8 and 9."),
        Shortcut("Outside", "u", does(ask.Spread(shortcuts.OUTSIDE, chip)),
                 "Places your chip on every number but 6 and 8."),
        Shortcut("Bets on" if all_off else "Bets off", "o", does(ask.SwitchAll(all_off)),
                 "Calls your number and odds bets off, or on again. Off, they neither win nor lose."),
        Shortcut("Amount", Meaning.AMOUNT, hand.ask_amount,
                 "Sets the bet that you point at, or choose next, to an exact sum, or calls it off or on."),
        Shortcut("Layouts", "l", hand.open_layouts,
                 "Saves your bets as one of three layouts, to put down again with one key."),
    ]
    # fmt: on


def tips_for(row: Iterable[Shortcut]) -> dict[str, Tooltip]:
    """What each shortcut tells when it is pointed at."""
    return {each.id: Tooltip(each.label, ((each.tip, CREAM),)) for each in row}


def buttons_for(row: Iterable[Shortcut]) -> list[Control]:
    """The shortcuts as buttons. What they do makes its own sound."""
    return [
        button(each.label, box, each.action, each.key, size=16, id=each.id)._replace(sound=None)
        for each, box in zip(row, _CELLS, strict=True)
    ]
