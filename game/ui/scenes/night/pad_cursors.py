"""The gamepads at a shared table. Each takes a seat and has its own cursor, so all can bet at once."""

from collections.abc import Callable, Sequence
from itertools import groupby

from game.modes.night.view import NightView, SeatView
from game.ui.art.chips import short_label
from game.ui.boards.night.layout import NUMBERS
from game.ui.boards.night.seat_chips import chip_color, draw_seat_chip
from game.ui.input.gamepad import Gamepads
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import WIDTH, Box
from game.ui.render.theme import CREAM, INK
from game.ui.widgets.control import Control, neighbor

_TAG_WIDTH, _TAG_HEIGHT = 124, 22


class PadCursors:
    """Keeps which pad has which seat, and the control that each such seat points at."""

    def __init__(self, pads: Gamepads, controls_for: Callable[[int], Sequence[Control]]) -> None:
        self._pads, self._controls_for = pads, controls_for
        self._pointed: dict[int, Control] = {}
        for pad in [pad for pad in pads.seats if pad not in pads]:
            del pads.seats[pad]

    @property
    def plugged(self) -> set[int]:
        """The seats whose pad is plugged in."""
        return {seat for pad, seat in self._pads.seats.items() if pad in self._pads}

    @property
    def unplugged(self) -> set[int]:
        """The seats that wait for their pad to come back."""
        return set(self._pads.seats.values()) - self.plugged

    def seat_of(self, pad: int | None) -> int | None:
        """The seat that a pad has taken, if any."""
        return None if pad is None else self._pads.seats.get(pad)

    def follow(self, view: NightView) -> None:
        """Free the pads of people who have left."""
        people = {seat.number for seat in view.seats if not seat.computer}
        self._pads.seats = {pad: seat for pad, seat in self._pads.seats.items() if seat in people}

    def free_seat(self, view: NightView, mouse_seat: int | None) -> int | None:
        """The seat for a new pad: one that waits for a pad, or else the first that the mouse is not using."""
        free = [seat.number for seat in view.seats if not seat.computer and seat.number not in self.plugged]
        return min(free, key=lambda seat: (seat not in self.unplugged, seat == mouse_seat), default=None)

    def take(self, pad: int, seat: int) -> None:
        """Give a seat to a pad, in place of any pad that had it."""
        self._pads.seats = {other: each for other, each in self._pads.seats.items() if each != seat}
        self._pads.seats[pad] = seat

    def hand_on(self, giver: int, taker: int) -> None:
        """Move one seat's pad to another seat, unless that one waits for its own."""
        if taker not in self.unplugged:
            self.take(next(pad for pad, seat in self._pads.seats.items() if seat == giver), taker)

    def stop_waiting(self, seat: int) -> None:
        """Forget a seat's unplugged pad, since its player has turned to the mouse."""
        seats = self._pads.seats
        self._pads.seats = {pad: each for pad, each in seats.items() if each != seat or pad in self._pads}

    def pointed(self, seat: int) -> Control:
        """The control that a seat's cursor is on: the pass line at first, or if its control has gone."""
        controls = {control.id: control for control in self._controls_for(seat)}
        last = self._pointed.get(seat)
        self._pointed[seat] = controls.get(last.id if last else "", controls["pass"])
        return self._pointed[seat]

    def pointed_id(self, seat: int) -> str:
        """The id of the control that a seat's cursor was last on."""
        return (self._pointed.get(seat) or self.pointed(seat)).id

    def move(self, seat: int, direction: tuple[int, int]) -> None:
        """Move a seat's cursor to the next control."""
        usable = [control for control in self._controls_for(seat) if control.focusable]
        here = next((each for each in usable if each.id == self.pointed_id(seat)), None) or self.pointed(seat)
        self._pointed[seat] = neighbor(usable, here, direction) or here

    def draw(self, canvas: Canvas, seats: Sequence[SeatView], chip_of: Callable[[int], int]) -> None:
        """Outline what each cursor is on, with a tag that names the player and the chip in their hand."""
        plugged = self.plugged
        shown = sorted(
            (seat for seat in seats if seat.number in plugged), key=lambda s: self.pointed_id(s.number)
        )
        for _, group in groupby(shown, lambda seat: self.pointed_id(seat.number)):
            together = list(group)
            box, width = self._pointed[together[0].number].box, _TAG_WIDTH * len(together)
            left = min(WIDTH - width - 2, max(2, min(box.x, box.cx - width / 2)))
            y = box.bottom - 3 if box.y == NUMBERS.y else box.y - _TAG_HEIGHT + 3  # Never on a nameplate.
            for index, seat in enumerate(together):
                canvas.box(box.grown(1 + 2.5 * index), None, 8, chip_color(seat.color), 3)
            for index, seat in enumerate(together):
                tag = Box(left + index * _TAG_WIDTH, y, _TAG_WIDTH - 2, _TAG_HEIGHT)
                _draw_tag(canvas, tag, seat, chip_of(seat.number))


def _draw_tag(canvas: Canvas, box: Box, seat: SeatView, chip: int) -> None:
    canvas.box(box, INK, 8, chip_color(seat.color), 2)
    draw_seat_chip(canvas, seat.color, (box.x + 12, box.cy - 1), 17)
    used = canvas.text(
        f"${short_label(chip)}", (box.right - 6, box.cy), 15, CREAM, "bold", "right", exact=True
    )
    canvas.text(seat.name, (box.x + 24, box.cy), 15, CREAM, "bold", fit=box.w - 33 - used, exact=True)
