"""Betting on the casino's felt: the chosen chip, and what a click, a drag or a key does with it."""

import math
from enum import Enum, auto
from functools import partial
from typing import get_args

from game.modes.casino import dealer_calls as calls
from game.modes.casino.commands import (
    DoubleBets,
    MoveStack,
    PlaceEach,
    PutDownLayout,
    SetTo,
    TakeChip,
    ToggleBet,
    WorkComeOut,
)
from game.modes.commands import Command, PlaceChip, RollDice
from game.modes.outcome import Note, Tone
from game.rules.money import dollars, parse_amount
from game.rules.moves import Call, Move, Roll, TakeDown, Working
from game.rules.shortcuts import OUTSIDE
from game.ui.art import chips
from game.ui.boards.casino import strip
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import PICKER, PICKERS, picker_of
from game.ui.input.intents import Button, Hover, Intent, KeyPress, MousePress, MouseRelease, Wheel
from game.ui.input.meanings import STEERS, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.scenes.casino.dealer_calls import DealerCallsScene
from game.ui.scenes.casino.layouts import KEYS, LayoutsScene
from game.ui.scenes.common.dialog import DialogButton
from game.ui.scenes.common.game_scene import TableScene
from game.ui.scenes.common.keypad import KeypadScene
from game.ui.scenes.common.table_controls import RACK, rack
from game.ui.widgets.buttons import button, hide, icon_button
from game.ui.widgets.control import Action, Control

_AIM = Note("Choose the bet to set exactly, or to call off or on.", Tone.ADVICE)
_CLOSE_PICKER = Box(PICKER.right - 44, PICKER.bottom - 40, 34, 32)
_WORKING = Box(574, 288, 142, 34)
_PAGES = {Meaning.PREVIOUS_PAGE: -1, Meaning.NEXT_PAGE: 1}
_DRAG = 10
"""How far the pointer must move, held down, to pick a stack up."""


class SpotAction(Enum):
    """What choosing a spot does."""

    PLACE_CHIP = auto()
    ASK_AMOUNT = auto()


class ChipCursor:
    """Turns the mouse, the keys and the gamepad into commands for the dealer."""

    def __init__(self, scene: TableScene, board: CasinoBoard) -> None:
        self.scene, self.board = scene, board
        self.chip = board.table.house.first_chip
        self.pointing = False
        """Whether the player has pointed at anything since the last roll: until then its receipt stays."""
        self._purpose = SpotAction.PLACE_CHIP
        self._grip: Point | None = None

    def do(self, command: Command) -> None:
        """Send a command to the session."""
        self._purpose = SpotAction.PLACE_CHIP
        self.scene.do(command)

    def roll(self, entered: Roll | None = None) -> None:
        """Drop any stack that is being dragged, and roll. `entered` is a roll of the player's own dice."""
        if self.board.picker:
            self._close_picker()
            self.scene.refresh()
        self.pointing, self._grip, self.board.carried = False, None, None
        self.do(entered or RollDice())

    def ask_amount(self) -> None:
        """Open the keypad for the bet pointed at; with none, for the next one chosen."""
        name, asked = self._pointed_bet(), self._purpose is SpotAction.ASK_AMOUNT
        self._purpose, self.scene.toast.note = (
            (SpotAction.PLACE_CHIP, None) if name or asked else (SpotAction.ASK_AMOUNT, _AIM)
        )
        if name:
            self.scene.stack.push(_amount_keypad(self.scene, name))

    def open_layouts(self) -> None:
        """Show the saved layouts."""
        self.scene.stack.push(LayoutsScene(self.scene.services, self.board.table, self.do))

    def open_more(self) -> None:
        """Show the calls that have no button on the table."""
        self.scene.stack.push(DealerCallsScene(self.scene.services, self.do, self._other_calls()))

    def _other_calls(self) -> list[tuple[str, str, Action]]:
        """The label, key and action of each call that has no button on the table."""
        working = calls.are_working(self.board.table)
        return [
            ("Stop working" if working else "Call working", "w", partial(self.do, WorkComeOut(not working))),
            ("Double", "d", partial(self.do, DoubleBets())),
            ("Outside", "u", partial(self.do, PlaceEach(OUTSIDE, self.chip))),
            ("Layouts", "l", self.open_layouts),
        ]

    def working_button(self) -> list[Control]:
        """The button that calls resting bets working on a come-out. It is drawn in the empty Come.

        The arrow keys skip it, since they cannot stop inside a spot. A gamepad finds it under More.
        """
        if not calls.could_work(self.board.table):
            return []
        label, key, action = self._other_calls()[0]
        return [
            button(label, _WORKING, action, key, size=16, id="Working")._replace(sound=None, focusable=False)
        ]

    def spots(self) -> list[Control]:
        """A control for each bet on show."""
        board = self.board
        controls = [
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
            controls.append(icon_button("Close", "cross", _CLOSE_PICKER, self._close_picker, Meaning.BACK))
        return controls

    def rack(self) -> list[Control]:
        """The chips to choose from."""
        return rack(partial(setattr, self, "chip"), self.chip)

    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and tell whether it is used up. If not, the scene goes on to its controls."""
        match intent:
            case Hover(at):
                self._move(at)
            case MousePress(at, button):
                return self._press(at, button)
            case MouseRelease(at):
                return self._release(at)
            case Wheel(step):
                self._change_chip(step)
            case KeyPress():
                return self._key(intent)
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draw a stack that is being carried, or a chip that is being dragged from the rack."""
        name, at = self.board.carried, self.scene.input.pointer
        if name and at:
            self.board.draw_bet(canvas, name, self.board.table.bets[name], at)
        elif at and not RACK.holds(at) and (chip := self._held_chip()):
            chips.draw_stack(canvas, chip, at, self.board.chip_size)

    def _held_chip(self) -> int | None:
        """The chip in the rack on which the mouse button is down."""
        return next((value for value in chips.VALUES if self.scene.pressed == f"chip-{value}"), None)

    def _pointed_bet(self) -> str | None:
        pointed = self.scene.pointed
        return pointed.id if pointed and pointed.id in self.board.table.house.bets else None

    def _place(self, name: str) -> None:
        if name in PICKERS:
            self.board.picker = name
            self.scene.focus = next(bet for bet in self.board.spots if picker_of(bet) == name)
        elif self._purpose is SpotAction.ASK_AMOUNT and self._pointed_bet():
            self.ask_amount()
        else:
            self.do(PlaceChip(name, self.chip))

    def _take(self, name: str) -> None:
        if name in PICKERS:
            self._place(name)
        else:
            self.do(TakeChip(name, self.chip))

    def _close_picker(self) -> None:
        self.scene.focus, self.board.picker = self.board.picker, None

    def _change_chip(self, step: int) -> None:
        self.chip = chips.next_value(self.chip, step)

    def _move(self, at: Point) -> None:
        self.pointing, pressed = True, self.scene.pressed
        if self._grip and pressed in self.board.table.bets and math.dist(self._grip, at) > _DRAG:
            self.board.carried = pressed

    def _press(self, at: Point, button: Button) -> bool:
        control = self.scene.control_at(at)
        if self.board.carried:
            return True
        if self.board.picker and not PICKER.holds(at) and at[1] < strip.CELLS[2].y:
            self._close_picker()
            return True
        if button == "middle" and control and control.id in self.board.table.house.bets:
            self.do(ToggleBet(control.id))
            return True
        self._grip = at if button == "left" else None
        return False

    def _release(self, at: Point) -> bool:
        source, self._grip, self.board.carried = self.board.carried, None, None
        target = self.scene.control_at(at)
        if (chip := self._held_chip()) and target and target.id in self.board.spots:
            self.chip, self.scene.pressed = chip, None
            self._place(target.id)
            return True
        if source is None:
            return False
        self.scene.pressed = None
        if target is None or target.id not in self.board.spots:
            self.do(TakeDown(source))
        elif target.id != source and target.id not in PICKERS:
            self.do(MoveStack(source, target.id))
        return True

    def _key(self, key: KeyPress) -> bool:
        self._grip = self.board.carried = None
        self.pointing = self.pointing or key.meaning in STEERS
        if key.letter and self.board.simple:
            return False  # Its only calls are those with a button.
        if key.letter in KEYS:
            self.do(PutDownLayout(KEYS[key.letter]))
        elif key.letter == "s" and (bet := self._pointed_bet()):
            self.do(ToggleBet(bet))
        elif action := {letter: action for _, letter, action in self._other_calls()}.get(key.letter):
            action()
        elif key.meaning in _PAGES:
            self._change_chip(_PAGES[key.meaning])
        else:
            return False
        return True


def _amount_keypad(scene: TableScene, name: str) -> KeypadScene:
    """The keypad that sets one bet to an exact amount, takes it down, or calls it off or on."""
    table = scene.board.table
    bet, staked = table.house.bets[name], table.bets.get(name, 0)

    def submit(text: str) -> None:
        scene.submit(SetTo(name, parse_amount(text)))

    moves: dict[str, Move] = {"Take down": TakeDown(name)} if staked else {}
    if staked and bet.switchable:
        moves |= {word.title(): Call(name, word) for word in get_args(Working)}
    extras = [DialogButton(label, partial(scene.do, move)) for label, move in moves.items()]
    prompt = f"Make it exactly how much? Your rail holds {dollars(table.rail)}."
    return KeypadScene(
        scene.services, bet.title, prompt, dollars(staked) if staked else "", submit, extras=extras
    )
