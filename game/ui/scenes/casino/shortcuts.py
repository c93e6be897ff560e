"""The buttons under the felt for a regular's usual calls, such as Press, Inside and Full odds."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.modes.casino import commands as ask
from game.modes.casino import dealer_calls as calls
from game.modes.casino.dealer_calls import PressBy
from game.modes.commands import Command, Undo
from game.rules import shortcuts
from game.ui.input.meanings import Binding, Meaning, keycap
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM
from game.ui.scenes.casino.betting import ChipCursor
from game.ui.scenes.casino.side_panel import PanelTip
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control

_AREA = Box(552, 644, 548, 68)
_COLUMNS = 6
_UNDO = "Undo", "Takes back your last bet or shortcut, as far as the last roll."
_UNDO_ROLL = "Undo roll", "Takes back the roll that you entered last."
_PRESSES = {
    PressBy.UNIT: "Adds a unit to what just won.",
    PressBy.HALF: "Raises what just won by half.",
    PressBy.FULL: "Doubles what just won.",
    PressBy.PARLAY: "Adds its winnings to what just won.",
}


class Shortcut(NamedTuple):
    """One call's label, key, action and tooltip."""

    label: str
    key: Binding
    action: Action
    tip: str

    @property
    def id(self) -> str:
        """Its control's id. It comes from the key, so the button keeps the focus when its label changes."""
        return f"shortcut-{keycap(self.key).lower()}"


def shortcuts_for(cursor: ChipCursor) -> list[Shortcut]:
    """The shortcuts with a button on the table, for the table as it is shown and the chip in hand."""
    table, chip, settings = cursor.board.table, cursor.chip, cursor.scene.settings
    off, multiple = calls.are_off(table), settings.odds_multiple
    own_dice = cursor.scene.session.own_dice
    undo, undoes = _UNDO_ROLL if own_dice and own_dice.undoes_roll else _UNDO

    def does(command: Command) -> Action:
        return partial(cursor.do, command)

    # fmt: off
    return [
        Shortcut(undo, Meaning.UNDO, does(Undo()), undoes),
        Shortcut("Repeat", Meaning.REPEAT, does(ask.RepeatBets()), "Puts your last bets up again."),
        Shortcut("Press", "p", does(ask.PressBets()),
                 f"{_PRESSES[PressBy.named(settings.press_by)]} More has the other presses."),
        Shortcut("Regress", "g", does(ask.Regress()), "Brings your place and buy bets down to the minimum."),
        Shortcut(f"{multiple}× odds", "x", does(ask.TakeOdds()),
                 f"Makes the odds {multiple}× each line and come bet. More changes the multiple."),
        Shortcut("Full odds", "f", does(ask.FullOdds()),
                 "Takes or lays the most odds behind every line and come bet."),
        Shortcut("Clear", "c", does(ask.TakeAllDown()), "Takes down every bet that may come down."),
        Shortcut("Inside", "i", does(ask.PlaceEach(shortcuts.INSIDE, chip)),
                 "Places your chip on 5, 6, 8 and 9."),
        Shortcut("Across", "a", does(ask.PlaceEach(table.house.numbers, chip)),
                 "Places your chip on every number, in proper units."),
        Shortcut("Bets on" if off else "Bets off", "o", does(ask.ToggleAllBets(off)),
                 "Calls your number bets and hard ways off, or on again. Your odds keep working."),
        Shortcut("Amount", Meaning.AMOUNT, cursor.ask_amount,
                 "Sets the bet that you point at, or choose next, to an exact sum, or calls it off or on."),
        Shortcut("More", "n", cursor.open_more,
                 "Every press, Double, Outside, Working, your layouts and your favorites."),
    ]
    # fmt: on


def simple_shortcuts(cursor: ChipCursor) -> list[Shortcut]:
    """The few shortcuts that the simple felt needs."""
    tips: dict[Binding, str] = {
        Meaning.UNDO: "",
        "c": "Takes back all your bets. A pass line bet must stay once there is a point.",
        Meaning.REPEAT: "",
        "f": "Puts the most that is allowed on Odds, the extra bet behind your pass line bet.",
    }
    every = {each.key: each for each in shortcuts_for(cursor)}
    return [every[key]._replace(tip=tip or every[key].tip) for key, tip in tips.items()]


def tips_for(row: Iterable[Shortcut]) -> dict[str, PanelTip]:
    """The shortcuts' tooltips, by the ids of their controls."""
    return {each.id: PanelTip(each.label, ((each.tip, CREAM),)) for each in row}


def buttons_for(row: Sequence[Shortcut]) -> list[Control]:
    """The shortcuts as buttons, in one row or two. What they do makes its own sound."""
    many = len(row) > _COLUMNS
    cells = _AREA.grid(_COLUMNS, 2, 4) if many else _AREA.inset(0, top=4, bottom=4).grid(len(row), gap=6)
    return [
        button(each.label, box, each.action, each.key, size=16 if many else 19, id=each.id)._replace(
            sound=None
        )
        for each, box in zip(row, cells, strict=True)
    ]
