"""Seating a party or a tournament: who plays, with which face and chips, and at what table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.chatter.banter import Mood
from game.modes.night.cast import CAST, FACES
from game.modes.night.commands import SeatGuests
from game.modes.night.game import NightGame
from game.modes.night.guests import CHIP_STYLES, Guest, read_name, with_free_look
from game.modes.night.moves import same_name
from game.modes.night.tournament import TournamentGame
from game.modes.registry import MODES
from game.rules.money import dollars, parse_amount
from game.rules.refusal import Refused
from game.rules.table import sit_down
from game.session.night import computer_guest, friends, new_guest, start_party, start_tournament, usual_guests
from game.session.session import AnySession
from game.ui.art.place import Place
from game.ui.boards.night import players
from game.ui.boards.night.players import Badge
from game.ui.boards.night.seat_chips import money
from game.ui.input.intents import Intent, KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, GILT, HAIRLINE, LOSS, SLATE
from game.ui.scenes.common.keypad import KeypadScene
from game.ui.scenes.night.chairs import Chair, paint_chalked, paint_chips, paint_face
from game.ui.scenes.night.help import NightHelpScene
from game.ui.scenes.night.names import NameScene
from game.ui.scenes.night.table_choices import TableChoices
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control, Painter
from game.ui.widgets.page import NEXT, back_button
from game.ui.widgets.plaque import plaque

_Item = TypeVar("_Item")
_SIGN = around((STAGE.cx, 26), 420, 44)
_RULES = Box(200, 444, 880, 76)
_TOP, _HEIGHT, _CHIPS_HEIGHT = 252, 266, 128
_STEPS = {Meaning.LEFT: -1, Meaning.RIGHT: 1}
_CHIP_STEPS = {Meaning.PREVIOUS_PAGE: -1, Meaning.NEXT_PAGE: 1}
_HINT = "Type over a name. Click a face or chips to change them. With a gamepad, press A to take a seat."
_PAD_HINT = (
    "Your own gamepad: left and right for a face, LB and RB for chips, Y for your name, B to stand up."
)


class SeatingScene(Scene):
    """The last night's players stand at the rail, each over a column of choices. Enter starts at once."""

    claims = (Meaning.MUTE,)

    def __init__(self, services: Services, tournament: bool = False, begun: AnySession | None = None) -> None:
        """`begun` is a game with empty seats, whose table has been chosen already."""
        super().__init__(services, "Start")
        self._tournament, self._begun = tournament, begun
        self._most = (TournamentGame if tournament else NightGame).most_seats
        guests = [guest for guest in usual_guests(self.settings) if not (tournament and guest.computer)]
        self._chairs = [Chair(guest) for guest in guests[: self._most] or [new_guest([])]]
        self._choices = TableChoices(services, tournament)
        self._pads: dict[int, Chair] = {}
        """Each pad's guest. The first pad also moves the focus."""
        self._naming_pad: int | None = None
        self._error = ""

    def _guests(self, without: Chair | None = None) -> list[Guest]:
        return [replace(chair.guest, name=chair.name.text) for chair in self._chairs if chair is not without]

    def _refuse(self, refused: Refused) -> None:
        self._error = str(refused)
        self.audio.play("refuse")

    def _start(self) -> None:
        guests, choices = [], self._choices
        try:
            for index, guest in enumerate(self._guests()):
                self.focus = f"name-{index + 1}"
                guests.append(replace(guest, name=read_name(guest.name)))
            self.focus = "Start"
            if session := self._begun:
                session.do(SeatGuests(tuple(guests)))
            elif self._tournament:
                session = start_tournament(self.player, guests, choices.round)
            else:
                session = start_party(self.player, guests, choices.setup, choices.own_dice)
        except Refused as refused:
            self._refuse(refused)
            return
        choices.remember()
        self.input.pads.seats = {pad: self._chairs.index(chair) + 1 for pad, chair in self._pads.items()}
        self.router.open_game(session)

    # Changing the guests.

    def _next_person(self, others: Sequence[Guest]) -> Guest:
        """A remembered friend who is not seated, or else a new player."""
        known = friends(self.settings)
        away = (friend for friend in known if not any(same_name(friend.name, each.name) for each in others))
        return with_free_look(next(away, None) or new_guest(others), others)

    def _add(self, computer: bool) -> Chair:
        """People go before the computer players."""
        others = self._guests()
        chair = Chair(computer_guest(others) if computer else self._next_person(others))
        people = [index + 1 for index, each in enumerate(others) if not each.computer]
        index = len(others) if computer else max(people, default=0)
        self._chairs.insert(index, chair)
        if not computer and self.input.device != "gamepad":
            self.focus = f"name-{index + 1}"
        return chair

    def _remove(self, chair: Chair) -> None:
        self._chairs.remove(chair)
        self._pads = {pad: each for pad, each in self._pads.items() if each is not chair}

    def _switch(self, chair: Chair) -> None:
        """Swap a person for a computer player, or the other way."""
        others = self._guests(chair)
        chair.change(self._next_person(others) if chair.guest.computer else computer_guest(others))
        self._pads = {pad: each for pad, each in self._pads.items() if each is not chair}
        if not chair.guest.computer and self.input.device != "gamepad":
            self.focus = f"name-{self._chairs.index(chair) + 1}"

    def _change_face(self, chair: Chair, step: int) -> None:
        guest, taken = chair.guest, [other.face for other in self._guests(chair)]
        face = _next_free(list(CAST) if guest.computer else FACES, guest.face, step, taken)
        chair.change(replace(guest, face=face, name=CAST[face].name if guest.computer else guest.name))

    def _change_chips(self, chair: Chair, step: int) -> None:
        """People keep their chips. A computer player who has the next ones gets these in exchange."""
        old = chair.guest.color
        taken = [other.color for other in self._guests(chair) if not other.computer]
        new = _next_free(range(len(CHIP_STYLES)), old, step, taken)
        for each in self._chairs:
            if each.guest.color in (old, new):
                each.change(replace(each.guest, color=new if each is chair else old))

    def _ask_buy_in(self, chair: Chair) -> None:
        setup = self._choices.setup

        def submit(text: str) -> None:
            chair.change(replace(chair.guest, buy_in=sit_down(setup.house, parse_amount(text)).balance))

        prompt, now = f"How much does {chair.name.text} start with?", chair.guest.buy_in or setup.bankroll
        self.stack.push(KeypadScene(self.services, "Buy-in", prompt, dollars(now), submit))

    def _ask_name(self, chair: Chair) -> None:
        self.stack.push(NameScene(self.services, chair.name.text, chair.name.offer))

    def _name_entered(self, chair: Chair) -> None:
        if self.input.device == "gamepad":
            self._ask_name(chair)
            return
        later = range(self._chairs.index(chair) + 1, len(self._chairs))
        self.focus = next((f"name-{n + 1}" for n in later if not self._chairs[n].guest.computer), "Start")

    # Gamepads.

    def keeps(self, intent: Intent) -> bool:
        """While one pad enters a name, the others go on choosing their looks."""
        is_other = isinstance(intent, KeyPress) and intent.pad not in (None, self._naming_pad)
        return is_other and self._naming_pad in self.input.pads

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, KeyPress):
            self._error = ""
            if self.on_top:
                self._naming_pad = intent.pad
            if intent.pad is not None and self._pad_key(intent.pad, intent.meaning):
                self.refresh()
                return True
        return self.on_top and super().handle(intent)

    def _pad_key(self, pad: int, meaning: Meaning | None) -> bool:
        self._pads = {each: chair for each, chair in self._pads.items() if each in self.input.pads}
        chair = self._pads.get(pad)
        if chair is None:
            is_first = not self._pads
            if is_first or meaning is Meaning.OK:
                self._seat_pad(pad)
            return not is_first or meaning is Meaning.OK
        if meaning in _CHIP_STEPS:
            self._change_chips(chair, _CHIP_STEPS[meaning])
        elif meaning is Meaning.ERASE and self.on_top:
            self._ask_name(chair)
        elif pad == next(iter(self._pads)):
            return False
        elif meaning in _STEPS:
            self._change_face(chair, _STEPS[meaning])
        elif meaning is Meaning.BACK:
            del self._pads[pad]
        return True

    def _seat_pad(self, pad: int) -> None:
        """A pad takes the first person without one. With none, it adds a person, or replaces a computer."""
        free = [chair for chair in self._chairs if chair not in self._pads.values()]
        chair = next((each for each in free if not each.guest.computer), None)
        if chair is None and len(self._chairs) < self._most:
            chair = self._add(computer=False)
        elif chair is None and free:
            self._switch(chair := free[0])
        if chair:
            self._pads[pad] = chair
            chair.figure.react(Mood.PLEASED)
            self.audio.play("chip")

    def open_rules(self) -> None:
        self.stack.push(NightHelpScene(self.services, "tournament" if self._tournament else "party"))

    # Controls and drawing.

    @property
    def _stations(self) -> list[Box]:
        """Every seat, taken or not, so that nothing moves when somebody is added."""
        return players.stations(self._most)

    def list_controls(self) -> list[Control]:
        controls, stations = [], self._stations
        for chair, station in zip(self._chairs, stations, strict=False):
            controls += self._column(chair, station)
        if len(self._chairs) < self._most:
            person, computer = stations[-1]._replace(y=_TOP, h=_HEIGHT).inset(3).grid(1, 2, 6)
            controls.append(button("Add a person", person, partial(self._add, False), size=20))
            if not self._tournament:
                controls.append(button("Add a computer", computer, partial(self._add, True)))
        label = "Start the round" if self._tournament else "Start the night"
        key = Meaning.GO if self.input.device == "gamepad" else None  # Space belongs to the names.
        start = button(label, NEXT, self._start, key, gold=True, size=22, id="Start")
        return [*controls, *(() if self._begun else self._choices.controls()), back_button(self.back), start]

    def _column(self, chair: Chair, station: Box) -> list[Control]:
        guest, number, plate = chair.guest, self._chairs.index(chair) + 1, players.plate_of(station)
        chips, *rows = station._replace(y=_TOP, h=_HEIGHT).inset(3).rows(_CHIPS_HEIGHT, 40, 40, 40, gap=6)

        def stepper(id: str, box: Box, change: Callable[[Chair, int], None], paint: Painter) -> Control:
            back = partial(change, chair, -1)
            return Control(f"{id}-{number}", id, box, partial(change, chair, 1), paint, take_back=back)

        controls = [
            stepper("face", station._replace(h=plate.y - station.y), self._change_face, paint_face),
            stepper("chips", chips, self._change_chips, partial(paint_chips, guest.color)),
        ]
        if not guest.computer:
            controls.append(chair.name.control(f"name-{number}", plate, partial(self._name_entered, chair)))
        amount = money(guest.buy_in or self._choices.setup.bankroll)
        offers = (
            (not self._tournament, "buy-in", f"Buy-in {amount}", self._ask_buy_in),
            (not self._tournament, "kind", "Computer" if guest.computer else "Person", self._switch),
            (len(self._chairs) > 1, "remove", "Remove", self._remove),
        )
        return controls + [
            Control(f"{id}-{number}", label, box, partial(action, chair), paint_chalked)
            for (_, id, label, action), box in zip((each for each in offers if each[0]), rows, strict=False)
        ]

    def paint(self, canvas: Canvas) -> None:
        room, stations = Place("ballroom" if self._tournament else "rooftop"), self._stations
        room.paint_room(canvas)
        for chair, station in zip(self._chairs, stations, strict=False):
            players.draw_figure(canvas, chair.figure, station.cx)
        room.paint_table(canvas)
        for chair, station in zip(self._chairs, stations, strict=False):
            if chair in self._pads.values():
                players.draw_badges(canvas, station._replace(w=32), [Badge("", "gamepad")])
            if chair.guest.computer:
                plate = players.plate_of(station)
                canvas.box(plate, SLATE, 8)
                canvas.text(
                    chair.guest.name, (plate.cx, plate.y + 13), 19, CREAM, "bold", "center", plate.w - 8
                )
                style = CAST[chair.guest.face].style
                canvas.paragraph(style, plate.inset(2, 24, 4), 14, CREAM, "center")
        for station in stations[len(self._chairs) : -1]:
            empty = station._replace(y=_TOP, h=_CHIPS_HEIGHT).inset(3)
            canvas.box(empty, None, 10, HAIRLINE, 2)
            canvas.text(
                "A rival" if self._tournament else "Free seat", empty.center, 18, CREAM, align="center"
            )
        if self._tournament:
            canvas.paragraph(" ".join(MODES["tournament"].rules[:3]), _RULES, 21, CREAM, "center")
        plaque(canvas, _SIGN)
        canvas.text("Who is playing?", _SIGN.center, 30, GILT, "serif", "center")
        hint = _PAD_HINT if len(self._pads) > 1 else _HINT
        hint = f"{hint} Rivals fill the other seats." if self._tournament and hint is _HINT else hint
        canvas.text(
            self._error or hint, (STAGE.cx, 620), 19, LOSS if self._error else CREAM, "bold", "center", 1240
        )


def _next_free(items: Sequence[_Item], current: _Item, step: int, taken: Sequence[_Item]) -> _Item:
    """The next item that is not taken, going round from the current one."""
    free = [item for item in items if item == current or item not in taken]
    return free[(free.index(current) + step) % len(free)]
