"""The table of Craps Night, for a party or a tournament. The mouse, the keys and each gamepad bet at once."""

import math
from functools import partial

from game.modes.casino.commands import PutDownLayout, RepeatBets, ToggleBet
from game.modes.commands import RollDice, Undo
from game.ui.boards.night import side_panel
from game.ui.boards.night.layout import side_panel as panel_box
from game.ui.boards.night.players import Badge
from game.ui.boards.night.side_panel import PanelContent
from game.ui.input.intents import Hover, Intent, KeyPress, MousePress, Wheel
from game.ui.input.meanings import DIRECTIONS, STEERS, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BRONZE, LOSS
from game.ui.scenes.casino import dice_pad
from game.ui.scenes.casino.layouts import KEYS as LAYOUT_KEYS
from game.ui.scenes.common.table_controls import frame_controls
from game.ui.scenes.night.bar_panel import BarPanel
from game.ui.scenes.night.joining import open_join_panel
from game.ui.scenes.night.live_scene import LiveNightScene
from game.ui.scenes.night.seat_controls import SeatControls
from game.ui.scenes.roll import RollScene
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control

_SEAL, _CORNER_BUTTON = Box(106, 28, 238, 17), Box(1188, 602, 80, 34)
_STEPS = {Meaning.PREVIOUS_PAGE: -1, Meaning.NEXT_PAGE: 1}
_TABS = {Meaning.PREVIOUS_CONTROL: -1, Meaning.NEXT_CONTROL: 1}
_MOUSE_AT_REST = 30
"""Seconds after which the buttons show a gamepad's labels again."""
_PAD_HELP = "A bets, Y takes back, LB and RB change the chip, X is ready, and B opens your seat."


class NightTableScene(LiveNightScene):
    """Turns each device's presses into its own seat's commands, and draws the table."""

    _mouse_used_at = -math.inf

    def update(self, dt: float) -> bool:
        return super().update(dt) or self.board.badges != self._badges()

    # Controls.

    def _controls_for(self, seat: int | None, by_pad: bool = True) -> list[Control]:
        view, own = self.view, self._seats.get(seat or 0)
        controls = own.controls() if own else []
        if self._dice_pad:  # The digits are faces, and not chips.
            controls = [each._replace(key=None) if each.id.startswith("chip-") else each for each in controls]
            controls += self._dice_pad.controls()
        else:
            controls.append(self._next_step.control(seat, by_pad))
        if self.session.own_dice and self.session.own_dice.undoes_roll:
            controls = [each for each in controls if each.id != "Undo"] + [
                button("Undo roll", each.box, partial(self.do, Undo()), each.key, size=16, id="Undo")
                for each in controls
                if each.id == "Undo"
            ]
        if not view.tournament and len(view.seats) < view.most_seats:
            controls.append(button("Join", _CORNER_BUTTON, partial(open_join_panel, self), "j", size=16))
        if own:
            controls.append(
                Control("Receipts", "Receipts", panel_box(view.house), own.open_receipts, hide, "h")
            )
        return controls + [
            Control(f"seat-{number}", f"Seat {number}", box, partial(self._choose_seat, number), hide)
            for number, box in self.board.stations.items()
        ]

    def list_controls(self) -> list[Control]:
        return [*self._controls_for(self.seat, False), *frame_controls(self, self.session, _SEAL)]

    def _choose_seat(self, number: int) -> None:
        """Choosing another person's face moves to their seat. Any other face opens its panel."""
        pad, person = self._pressing, number in self._people
        if person and pad is not None and number not in self.cursors.plugged:
            self.cursors.take(pad, number)
        elif person and pad is None and number != self.seat:
            self.seat = number
        elif not person or pad is None or number == self.cursors.seat_of(pad):
            self._seats[number].open_panel()

    # The mouse and the keys.

    @property
    def pointed(self) -> Control | None:
        return None if self.input.device == "gamepad" else super().pointed

    def target(self, press: KeyPress | MousePress) -> Control | None:
        return None if isinstance(press, KeyPress) and press.pad is not None else super().target(press)

    def keeps(self, intent: Intent) -> bool:
        """Other players' pads stay with the table, and so does a digit of the next roll of real dice."""
        if not isinstance(intent, KeyPress):
            return False
        top = self.stack.top
        if isinstance(top, RollScene):
            is_face = self._dice_pad is not None and intent.letter.isdigit()
            return is_face or (intent.pad is not None and intent.meaning is not Meaning.GO)
        opener_is_here = self._opener is None or self._opener in self.input.pads
        may_close = intent.meaning is Meaning.BACK and not isinstance(top, BarPanel)
        is_other = intent.pad != self._opener and self.cursors.seat_of(intent.pad) is not None
        return self._is_private and is_other and opener_is_here and not may_close and len(self._people) > 1

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, KeyPress) and intent.pad is not None:
            self._pressing, plugged = intent.pad, self.cursors.plugged
            self._pad_key(intent.pad, intent)
            if self.cursors.plugged != plugged:
                self._follow_seats()
            self._pressing = None if self.on_top else self._opener
            return True
        if isinstance(self.stack.top, RollScene):
            self.stack.top.handle(intent)
        self._pressing = None
        if not isinstance(intent, Hover):
            self._mouse_used_at, self._next_step.mouse_plays = self.age, True
        self._pointing |= isinstance(intent, Hover) or (
            isinstance(intent, KeyPress) and intent.meaning in STEERS
        )
        own = self._seats.get(self.seat or 0)
        if own and isinstance(intent, Wheel):
            own.change_chip(intent.step)
        elif own and isinstance(intent, MousePress) and intent.button == "middle" and self._pointed_bet:
            own.do(ToggleBet(self._pointed_bet))
        return bool(own and isinstance(intent, KeyPress) and self._key(own, intent)) or super().handle(intent)

    @property
    def _pointed_bet(self) -> str | None:
        pointed = self.pointed
        return pointed.id if pointed and pointed.id in self.view.house.bets else None

    def _key(self, own: SeatControls, key: KeyPress) -> bool:
        if key.meaning in _TABS and len(people := self._people) > 1:
            self.seat = people[(people.index(own.number) + _TABS[key.meaning]) % len(people)]
            self.audio.play("click")
        elif self._dice_pad and self._dice_pad.first and key.meaning in (Meaning.BACK, Meaning.UNDO):
            self._dice_pad.drop()
        elif self._dice_pad and key.meaning is Meaning.GO:
            self.say(dice_pad.HOW)
        elif key.meaning in _STEPS:
            own.change_chip(_STEPS[key.meaning])
        elif key.meaning is Meaning.AMOUNT:
            own.ask_amount(self._pointed_bet)
        elif key.letter in LAYOUT_KEYS:
            own.do(PutDownLayout(LAYOUT_KEYS[key.letter]))
        elif key.letter == "s" and self._pointed_bet:
            own.do(ToggleBet(self._pointed_bet))
        elif action := {letter: action for _, letter, action in own.other_calls()}.get(key.letter):
            action()
        else:
            return False
        return True

    # The gamepads.

    def _pad_key(self, pad: int, key: KeyPress) -> None:
        if self.on_top and self.age - self._mouse_used_at < _MOUSE_AT_REST:
            self.input.device = "mouse"  # Or the bar's labels would flicker between two players.
        number, meaning = self.cursors.seat_of(pad), key.meaning
        if number is None:
            self._seat_pad(pad, key)
            return
        own = self._seats[number]
        if meaning in DIRECTIONS:
            self.cursors.move(number, DIRECTIONS[meaning])
            self._pointing |= not self._next_step.mouse_plays
        elif meaning in _STEPS:
            own.change_chip(_STEPS[meaning])
        elif self._dice_out or key.repeat or not (self.on_top or isinstance(self.stack.top, BarPanel)):
            return
        elif meaning is Meaning.OK:
            self.activate(self.cursors.pointed(number))
        elif meaning is Meaning.ERASE and (take_back := self.cursors.pointed(number).take_back):
            take_back()
        elif meaning is Meaning.GO:
            self._next_step.press(number, by_pad=True)
        elif meaning is Meaning.REPEAT:
            own.do(RepeatBets())
        elif meaning is Meaning.AMOUNT:
            own.ask_amount(self.cursors.pointed_id(number))
        elif meaning is Meaning.BACK:
            own.open_panel()
        elif meaning is Meaning.HELP:
            self.open_rules()

    def _seat_pad(self, pad: int, key: KeyPress) -> None:
        """A pad's first press only takes a seat. With none free, it offers to join."""
        view = self.view
        number = self.cursors.free_seat(view, self.seat if self._next_step.mouse_plays else None)
        if number and (seat := view.seat(number)):
            self.cursors.take(pad, number)
            self.audio.play("click")
            self.say(f"That gamepad is {seat.name}'s. {_PAD_HELP}")
        elif key.meaning is Meaning.BACK:
            self.back()
        elif key.meaning is Meaning.GO and not self._people and not self._dice_pad:
            self._move_on(RollDice())
        elif view.tournament or len(view.seats) == view.most_seats:
            self.say("Every player has a gamepad, and no seat is free.")
        elif key.meaning is Meaning.OK:
            open_join_panel(self)
        else:
            self.say("Press A to join the table.")
        self.refresh()

    # Drawing.

    def _badges(self) -> dict[int, tuple[Badge, ...]]:
        badges: dict[int, tuple[Badge, ...]] = dict.fromkeys(self.cursors.plugged, (Badge("", "gamepad"),))
        return badges | dict.fromkeys(self.cursors.unplugged, (Badge("Unplugged", "", LOSS, BRONZE),))

    def _explained_id(self) -> str:
        """The id of the control that the side panel explains: the mouse's, or else a lone gamepad's."""
        if not self._pointing:
            return ""
        if self.on_top and self.pointed:
            return self.pointed.id
        return self.board.pointed.get(self.seat or 0, "") if len(self.cursors.plugged) == 1 else ""

    def _active_seat(self) -> int | None:
        """The seat in the spotlight. There is none while several gamepads, and no mouse, bet at once."""
        if self.view.tournament and self.view.tournament.in_turns:
            return self.view.turn
        return self.seat if self._next_step.mouse_plays or len(self.cursors.plugged) < 2 else None

    def paint(self, canvas: Canvas) -> None:
        board, view = self.board, self.view
        board.pointed = {seat: self.cursors.pointed_id(seat) for seat in self.cursors.plugged}
        name = self._explained_id()
        looked_at = view.seat(int(name.removeprefix("seat-"))) if name.startswith("seat-") else None
        board.active = self._active_seat()
        board.enlarged = looked_at.number if looked_at else board.active or self.seat
        board.followed, board.badges = self.seat, self._badges()
        board.draw(canvas)
        seat = view.seat(self.seat)
        chip, last_roll = (self._seats[seat.number].chip, board.last_roll(seat)) if seat else (0, None)
        content = PanelContent(view, seat, chip, last_roll, looked_at, name, self._welcome())
        canvas.part("panel", content, lambda: side_panel.draw_panel(canvas, content))
        if seat:
            several = len(self._people) > 1 and self.input.device != "gamepad"
            side_panel.draw_seat_corner(canvas, seat, "Tab" if several else "")

    def _welcome(self) -> list[str]:
        if self._dice_pad:
            return ["Make your bets, throw your dice, and enter the two faces with keys 1 to 6."]
        if len(self.cursors.plugged) > 1:
            return [_PAD_HELP]
        others = "Click a face, or press Tab, to bet for somebody else." if len(self._people) > 1 else ""
        return ["Put a chip on the pass line, then roll.", others or "Point at a player to see how they bet."]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.board.draw_chips(canvas)
        self.board.draw_motion(canvas, quiet=self.toast.note is not None)
        self.cursors.draw(canvas, self.view.seats, lambda seat: self._seats[seat].chip)
        self.toast.draw(canvas)
