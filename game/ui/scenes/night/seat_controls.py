"""What one seat can do at a shared table: the spots, the chip rack, the shortcuts and the seat's panels."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from game.modes.casino import commands as ask
from game.modes.casino import dealer_calls as calls
from game.modes.commands import Command, Leave, PlaceChip, Undo
from game.modes.night.cast import FACES
from game.modes.night.commands import BuyInAgain, ChangeLook, ForSeat, HandOver, KeepLine, TakeBack
from game.modes.night.moves import PassDice, SecretTurn
from game.modes.night.view import NightView, SeatView
from game.rules import shortcuts
from game.rules.money import DOLLAR, dollars, parse_amount
from game.rules.moves import BuyIn, TakeDown
from game.session.night import system_choices
from game.ui.art import chips
from game.ui.art.chips import short_label
from game.ui.boards.night.layout import MORE, layout, spot_of
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.geometry import Box
from game.ui.scenes.casino.dealer_calls import DealerCallsScene
from game.ui.scenes.casino.layouts import LayoutsScene
from game.ui.scenes.casino.receipts import ReceiptsScene
from game.ui.scenes.common.dialog import DialogButton
from game.ui.scenes.common.keypad import KeypadScene
from game.ui.scenes.common.table_controls import rack
from game.ui.scenes.night.bar_panel import BarPanel, PanelItem
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Action, Control

_CELLS = Box(552, 644, 548, 68).grid(5, 2, 4)
_TOURNAMENT_CHIP = 25 * DOLLAR


class SharedTable(Protocol):
    """What a seat's controls need of the table's scene."""

    services: Services

    @property
    def view(self) -> NightView:
        """The game as it is shown."""

    def do(self, command: Command) -> bool:
        """Carry a command out, or tell the player why not."""

    def submit(self, command: Command) -> None:
        """Carry a command out, or raise Refused."""

    def say(self, text: str) -> None:
        """Show a line of text."""

    def open(self, scene: Scene) -> None:
        """Open a panel or a dialog over the table."""

    def back(self) -> None:
        """Open the pause menu."""


class _Button(NamedTuple):
    label: str
    key: Binding
    action: Action


class SeatControls:
    """One seat's controls and the chip in its hand. The mouse, the keys and a gamepad all use them."""

    def __init__(self, table: SharedTable, number: int) -> None:
        self._table, self._services, self.number = table, table.services, number
        self.chip = _TOURNAMENT_CHIP if table.view.tournament else table.view.house.first_chip
        self._wants_amount = False
        """Whether the next spot that is chosen opens the keypad."""
        self._spots = [
            Control(name, name, spot.box, partial(self._place, name), hide, sound=None)._replace(
                take_back=partial(self._take, name)
            )
            for name, spot in layout(table.view.house).items()
        ]

    @property
    def seat(self) -> SeatView:
        """The seat as it is shown."""
        seat = self._table.view.seat(self.number)
        assert seat is not None
        return seat

    def do(self, command: Command) -> None:
        """Send a command for this seat."""
        self._table.do(ForSeat(self.number, command))

    def change_chip(self, step: int) -> None:
        """Take up the next larger or smaller chip."""
        self.chip = chips.next_value(self.chip, step)

    def controls(self) -> list[Control]:
        """The spots, the rack and the buttons."""
        buttons = [
            button(label, box, action, key, size=16)._replace(sound=None)
            for (label, key, action), box in zip(self._buttons(), _CELLS, strict=False)
        ]
        return [*self._spots, *rack(partial(setattr, self, "chip"), self.chip), *buttons]

    def _does(self, command: Command) -> Action:
        return partial(self.do, command)

    def _buttons(self) -> list[_Button]:
        view, seat = self._table.view, self.seat
        buttons = [
            _Button("Undo", Meaning.UNDO, self._does(Undo())),
            _Button("Repeat", Meaning.REPEAT, self._does(ask.RepeatBets())),
            _Button("Press", "p", self._does(ask.PressBets())),
            _Button("Full odds", "f", self._does(ask.FullOdds())),
            _Button("Amount", Meaning.AMOUNT, partial(self.ask_amount, None)),
            _Button("Clear", "c", self._does(ask.TakeAllDown())),
            _Button("Inside", "i", lambda: self.do(ask.PlaceEach(shortcuts.INSIDE, self.chip))),
            _Button("Calls", "n", self._open_calls),
            _Button("My seat", "y", self.open_panel),
        ]
        if seat.can_bet_in_secret:
            buttons.append(_Button("Secret", "x", self._does(SecretTurn())))
        elif seat.broke and not view.tournament:
            buttons.append(_Button("Buy in", "b", self._does(BuyInAgain())))
        elif seat.shooter and view.can_pass_dice:
            buttons.append(_Button("Pass dice", "k", self._does(PassDice())))
        return buttons

    # Betting.

    def _place(self, name: str) -> None:
        if name == MORE:
            self._open("More bets", self._more_bets)
        elif self._wants_amount:
            self.ask_amount(name)
        else:
            self.do(PlaceChip(name, self.chip))

    def _take(self, name: str) -> None:
        """Odds that lie with their bet come off before it."""
        table = self.seat.table
        on_top = [bet for bet in table.bets if bet != name and spot_of(table.house, bet) == name]
        self.do(ask.TakeChip(on_top[-1] if on_top else name, self.chip) if on_top or name != MORE else Undo())

    def _more_bets(self) -> list[PanelItem]:
        table = self.seat.table
        return [
            PanelItem(
                f"{bet.title} ${short_label(table.bets[name])}" if name in table.bets else bet.title,
                self._does(PlaceChip(name, self.chip)),
                take_back=self._does(ask.TakeChip(name, self.chip)),
                id=name,
            )
            for name, bet in table.house.bets.items()
            if spot_of(table.house, name) == MORE
        ]

    def ask_amount(self, name: str | None) -> None:
        """Open the keypad for a bet; with none, for the next one that is chosen."""
        table = self.seat.table
        self._wants_amount = name not in table.house.bets
        if name is None or self._wants_amount:
            self._table.say(f"{self.seat.name}, choose the bet to set exactly.")
            return
        bet, staked = table.house.bets[name], table.bets.get(name, 0)
        extras = [DialogButton("Take down", self._does(TakeDown(name)))] if staked else []
        if staked and bet.switchable:
            label = "Call off" if table.is_working(bet) else "Call on"
            extras.append(DialogButton(label, self._does(ask.ToggleBet(name))))
        prompt = f"Make it exactly how much? {self.seat.name} has {dollars(table.rail)} on the rail."
        self._ask_sum(bet.title, prompt, staked, partial(ask.SetTo, name), extras)

    def _ask_sum(
        self,
        title: str,
        prompt: str,
        offered: int,
        command: Callable[[int], Command],
        extras: list[DialogButton],
    ) -> None:
        def submit(text: str) -> None:
            self._table.submit(ForSeat(self.number, command(parse_amount(text))))

        text = dollars(offered) if offered else ""
        self._table.open(KeypadScene(self._services, title, prompt, text, submit, extras=extras))

    def other_calls(self) -> list[tuple[str, str, Action]]:
        """The label, key and action of each call that has no button on the table."""
        table = self.seat.table
        off, working = calls.are_off(table), calls.are_working(table)
        return [
            ("Across", "a", self._does(ask.PlaceEach(table.house.numbers, self.chip))),
            ("Regress", "g", self._does(ask.Regress())),
            ("Double", "d", self._does(ask.DoubleBets())),
            ("Bets on" if off else "Bets off", "o", self._does(ask.ToggleAllBets(off))),
            ("Stop work" if working else "Working", "w", self._does(ask.WorkComeOut(not working))),
            ("Layouts", "l", lambda: self._table.open(LayoutsScene(self._services, table, self.do))),
        ]

    def _open_calls(self) -> None:
        self._table.open(DealerCallsScene(self._services, self.do, self.other_calls()))

    # The seat itself.

    def _open(self, title: str, items: Callable[[], list[PanelItem]]) -> None:
        self._table.open(BarPanel(self._services, title, items, self.seat.color))

    def open_panel(self) -> None:
        """Show what can be done with the seat, apart from betting."""
        self._open(self.seat.name, self._seat_items)

    def open_receipts(self) -> None:
        """Show what each of the last rolls did to this seat's bets."""
        if self.seat.rolls:
            self._table.open(ReceiptsScene(self._services, self.seat.rolls, self._table.view.rolls))
        else:
            self._table.say(f"{self.seat.name} has no receipt yet.")

    def _seat_items(self) -> list[PanelItem]:
        view, seat = self._table.view, self.seat
        party, person = not view.tournament, not seat.computer
        keep = f"{'Stop keeping' if seat.keep_line else 'Keep'} my line up"
        offers = (
            (True, "Receipts", self.open_receipts, "h"),
            (person, "Undo", self._does(Undo()), Meaning.UNDO),
            (party and person, "Buy in again", self._ask_buy_in, "b"),
            (seat.shooter and view.can_pass_dice, "Pass the dice", self._does(PassDice()), "k"),
            (seat.can_bet_in_secret, "Bet in secret", self._does(SecretTurn()), "x"),
            (party and seat.by_hand, keep, self._does(KeepLine(not seat.keep_line)), None),
            (party and person, "Hand to a system", partial(self._open, "Systems", self._systems), "s"),
            (person and not seat.by_hand, "Take my seat back", self._does(TakeBack()), None),
            (person, "Another face", self._next_face, None),
            (party, "Leave the table", self._does(Leave()), None),
            (True, "Pause menu", self._table.back, None),
        )
        return [PanelItem(label, action, key) for offered, label, action, key in offers if offered]

    def _ask_buy_in(self) -> None:
        prompt = f"How much more for {self.seat.name}?"
        same = DialogButton("The same as before", self._does(BuyInAgain()))
        self._ask_sum("Buy in again", prompt, 0, BuyIn, [same])

    def _systems(self) -> list[PanelItem]:
        return [
            PanelItem(each.title, self._does(HandOver(each.key)), id=each.key)
            for each in system_choices(self._services.player.settings)
        ]

    def _next_face(self) -> None:
        taken, start = {seat.face for seat in self._table.view.seats}, FACES.index(self.seat.face)
        face = next(face for face in FACES[start:] + FACES[:start] if face not in taken)
        self.do(ChangeLook(face, self.seat.color))
