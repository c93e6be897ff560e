"""The board of Craps Night. It draws a `NightView`, and holds a roll's result back until the dice land."""

import math
import random
from collections.abc import Iterator, Mapping
from functools import partial

from game.chatter.banter import Mood
from game.coach.preview import next_roll
from game.modes.night.lines import Occasion, lines_of
from game.modes.night.prompts import ordinal
from game.modes.night.tournament import ROLLS_IN_TURN
from game.modes.night.view import NightView, RollView, SeatView, Update
from game.rules.dice import Dice
from game.rules.events import Won
from game.rules.table import Step, Table
from game.ui.art import chips
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.boards.animation.playback import Animation
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.boards.animation.tumble import LandingArea
from game.ui.boards.board import dice_of
from game.ui.boards.casino import roll_history, strip
from game.ui.boards.night import felt, players, standings
from game.ui.boards.night.layout import PIT, layout, puck_at, spot_of
from game.ui.boards.night.payout import PUCK_SIZE, Payee, TablePayout
from game.ui.boards.night.players import Badge, Nameplate
from game.ui.boards.night.seat_chips import money
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, around
from game.ui.render.theme import BRONZE, CREAM, GILT, GOLD, HAIRLINE, INK, LOSS, MUTED, PANEL, WIN, tone
from game.ui.sound.audio import Audio
from game.ui.widgets.page import counted

_TITLE, _CALL, _ROLLS = Box(100, 4, 250, 44), Box(356, 4, 528, 44), roll_history.AREA.grown(1).inset(-4)
_REMARK_SECONDS = 4.0
_HOT_HAND, _LEAN = 20, 16
_PAUSE, _LAST_PAUSE = 0.1, 1.6


class NightBoard:
    """The room, the row of players, the felt and the strip of totals."""

    landing_area = LandingArea((PIT.cx, PIT.cy + 14), 44, 244)

    def __init__(self, view: NightView) -> None:
        self.view = view
        self.place = Place("ballroom" if view.tournament else "rooftop")
        self.call, self.announcement = "Welcome back." if view.rolls else "Place your bets.", ""
        self.active: int | None = None
        """The seat that is betting. It stands in the light."""
        self.enlarged: int | None = None
        """The seat whose chips are full size."""
        self.followed: int | None = None
        """The seat whose next roll the strip shows."""
        self.pointed: Mapping[int, str] = {}
        """For each seat with a cursor, the spot that it is on."""
        self.badges: Mapping[int, tuple[Badge, ...]] = {}
        """What the scene has to show about each seat, such as its gamepad."""
        self.remarks: dict[int, str] = {}
        self.rolling = False
        self._remarks_age = 0.0
        self._rng = random.Random()
        self._figures: dict[tuple[int, str], Character] = {}
        self._roll: RollView | None = None
        """The roll that has landed, while it is being paid."""
        self._payout: TablePayout | None = None
        self._lit: frozenset[str] = frozenset()
        self._stared_at: int | None = None
        """The lone don't bettor, from whom the others edge away until the next roll."""
        self._rest_dice()

    # Following the game.

    def show(self, update: Update) -> None:
        """Show an update. For a roll, `animate` comes first."""
        undone, self.view = update.view.rolls < self.view.rolls, update.view
        if undone:
            self.call, self._lit = "No roll.", frozenset()
            self._rest_dice()
        if update.roll:
            self.announcement = update.announcement
        elif update.announcement:
            self.call, self.announcement = update.announcement, ""
        for remark in update.remarks:
            self.say(remark.seat, remark.text)

    def greet(self) -> None:
        """Have two of the computer players say hello."""
        cast = [seat for seat in self.view.seats if seat.computer]
        for seat in self._rng.sample(cast, min(2, len(cast))):
            self.say(seat.number, self._rng.choice(lines_of(seat.face, Occasion.GREETING)))

    def last_roll(self, seat: SeatView) -> Step | None:
        """What the last roll that has landed did to a seat."""
        return self._roll.steps[seat.number] if self._roll else seat.rolls[-1] if seat.rolls else None

    def say(self, number: int, text: str) -> None:
        """Have a player say something. The oldest of three bubbles goes."""
        if seat := self.view.seat(number):
            self.remarks.pop(number, None)
            self.remarks = dict([*self.remarks.items(), (number, text)][-2:])
            self._remarks_age = 0
            self._figure(seat).say(text)

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        self._remarks_age += dt
        if self.remarks and self._remarks_age > _REMARK_SECONDS:
            self.remarks = {}
            return True
        return False

    def animate(self, update: Update, audio: Audio, reduced_motion: bool) -> Iterator[Animation]:
        """Yield the animations of a roll that has been saved: the throw, the payout and a pause."""
        roll = update.roll
        assert roll is not None
        audio.preload(roll.speech.calls)
        shooter = self.view.seat(roll.shooter or 0)
        self.call, self.announcement = "The dice are out…", f"{shooter.name} shoots" if shooter else ""
        self.view, self.rolling, self._lit = update.at_the_throw, True, frozenset()
        self._throw = ThrowAnimation(roll.dice, self.landing_area, self._rng)
        yield self._throw
        self._land(roll)
        audio.say(roll.speech.calls)
        audio.heat = min(1.0, roll.step.after.hand / _HOT_HAND)
        self._payout = TablePayout(self._payees(roll), self._rng, reduced_motion)
        yield self._payout
        self._roll = self._payout = None
        self.show(update)
        yield Animation(_LAST_PAUSE if update.view.over else _PAUSE)
        self.rolling = False

    def _land(self, roll: RollView) -> None:
        self._roll, self.call, self.announcement = roll, " ".join(roll.speech.calls), ""
        self._stared_at, self.remarks = roll.stared_at, {}
        won = (event for step in roll.steps.values() for event in step.events if isinstance(event, Won))
        self._lit = frozenset(spot_of(self.view.house, event.bet) for event in won)
        for seat in self.view.seats:
            self._figure(seat).react(roll.moods.get(seat.number, Mood.IDLE))

    def _payees(self, roll: RollView) -> dict[int, Payee]:
        return {
            seat.number: Payee(
                roll.steps[seat.number],
                seat.color,
                players.plate_of(self.stations[seat.number]).center,
                partial(self._bet_at, seat.number),
                not seat.computer,
            )
            for seat in self.view.seats
        }

    def _rest_dice(self) -> None:
        dice: Dice = dice_of(self.view.recent[-1]) if self.view.recent else (5, 2)
        self._throw = ThrowAnimation(dice, self.landing_area, self._rng, landed=True)

    # Where things are.

    @property
    def stations(self) -> dict[int, Box]:
        """Each player's space behind the rail, by seat."""
        seats = self.view.seats
        return dict(zip((seat.number for seat in seats), players.stations(len(seats)), strict=True))

    def slot(self, seat: int, spot: str) -> Box:
        """The place of a seat's chips in a spot."""
        return layout(self.view.house)[spot].slot(seat, self.view.most_seats)

    def _bet_at(self, seat: int, bet: str) -> Point:
        return self.slot(seat, spot_of(self.view.house, bet)).center

    def _figure(self, seat: SeatView) -> Character:
        key = seat.number, seat.face
        if key not in self._figures:
            self._figures[key] = Character(seat.face)
        return self._figures[key]

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """Draw all that is under the controls."""
        view, stations = self.view, self.stations
        target = stations.get(self._stared_at or 0)
        self.place.paint_room(canvas)
        if self.active in stations and not self.rolling:
            players.draw_spotlight(canvas, stations[self.active])
        for seat in sorted(view.seats, key=lambda seat: seat.number == self.active):
            x = stations[seat.number].cx
            lean = math.copysign(_LEAN, x - target.cx) if target and seat.number != self._stared_at else 0
            players.draw_figure(canvas, self._figure(seat), x + lean)
        self.place.paint_table(canvas)
        for seat in view.seats:
            has_dice = seat.shooter and not self._roll
            shown = stations[seat.number], self._nameplate(seat), self._badges(seat), has_dice
            canvas.part(f"seat {seat.number}", shown, partial(_draw_seat, canvas, *shown))
        followed = view.seat(self.followed or 0)
        table = followed.table if followed else Table(view.house, 0, shared=view.shared)
        canvas.part("cloth", (table, self._lit), lambda: felt.draw_cloth(canvas, table, self._lit))
        top = self.call, self.announcement, self.rolling, view.prompt, view.rolls, view.shooter
        canvas.part("top", top, lambda: self._draw_top(canvas))
        if view.tournament and (outlook := view.tournament.outlook.get(self.followed or 0)):
            state = outlook, view.tournament.places, view.tournament.unseen
            canvas.part("places", state, partial(standings.draw_places, canvas, *state))
        else:
            canvas.part(
                "strip", table, lambda: strip.draw_money(canvas, next_roll(table._replace(ending=None)))
            )

    def draw_chips(self, canvas: Canvas) -> None:
        """Draw the chips that lie still, with the full-size ones on top."""
        for seat in sorted(self.view.seats, key=lambda seat: seat.number == self.enlarged):
            number = seat.number
            table = self._roll.steps[number].before if self._roll else seat.table
            moving = self._payout.moving[number] if self._payout else ()
            state = table.bets, table.calls, table.point, moving, seat.color, number == self.enlarged
            draw = partial(self._draw_bets, canvas, seat, table, moving)
            canvas.part(f"bets {number}", (state, self.pointed.get(number)), draw)

    def draw_motion(self, canvas: Canvas, quiet: bool = False) -> None:
        """Draw what goes over everything else: speech unless `quiet`, the puck, the dice and the payout."""
        canvas.moving()
        stations = self.stations
        said = [(stations[seat], text) for seat, text in self.remarks.items() if seat in stations]
        players.draw_remarks(canvas, [] if quiet else said)
        self._throw.draw(canvas)
        if self._payout and self._roll:
            self._payout.draw(canvas)
            for number, step in self._roll.steps.items():
                _draw_net(canvas, stations[number], step.net)
        else:
            point = self.view.point
            chips.draw_puck(canvas, point is not None, puck_at(self.view.house, point), PUCK_SIZE)

    def _draw_bets(self, canvas: Canvas, seat: SeatView, table: Table, moving: set[str] | tuple[()]) -> None:
        stacks, number = felt.stacks_of(table, moving), seat.number
        large = stacks if number == self.enlarged else (self.pointed.get(number, ""),)
        felt.draw_seat_bets(canvas, table.house, stacks, number, self.view.most_seats, seat.color, large)

    def _nameplate(self, seat: SeatView) -> Nameplate:
        """A tournament is won by the balance, so its plates show that. A party's show the rail."""

        def amount(table: Table) -> int:
            return table.balance if self.view.tournament else table.rail

        shown, net = amount(seat.table), 0 if self.rolling and not self.view.over else seat.last_net
        if self._roll and self._payout:
            step = self._roll.steps[seat.number]
            shown, net = self._payout.counted(amount(step.before), amount(step.after)), step.net
        lit = seat.number == self.active and not self.rolling
        return Nameplate(seat.name, seat.color, money(shown), money(net, True) if net else "", tone(net), lit)

    def _badges(self, seat: SeatView) -> tuple[Badge, ...]:
        tournament, badges = self.view.tournament, [*self.badges.get(seat.number, ())]
        if seat.secret and not self._roll:
            badges.append(Badge("Secret", "padlock"))
        elif seat.has_turn:
            badges.append(Badge("To bet", "", GILT, BRONZE))
        elif seat.broke:
            badges.append(Badge("Broke", ink=LOSS))
        elif seat.ready and seat.by_hand and not (self.rolling or (tournament and tournament.in_turns)):
            badges.append(Badge("Ready", "tick", WIN, BRONZE))
        elif not (seat.by_hand or seat.computer):
            badges.append(Badge("System"))
        if tournament and seat.place and self.view.rolls:
            ahead = seat.place <= tournament.places
            badges.append(Badge(ordinal(seat.place), "", *((WIN, BRONZE) if ahead else (INK, CREAM))))
        return tuple(badges)

    def _draw_top(self, canvas: Canvas) -> None:
        view = self.view
        for box in (_TITLE, _CALL, _ROLLS):
            canvas.box(box, PANEL, 12, HAIRLINE)
        canvas.text(view.title, (_TITLE.cx, 16), 19, CREAM, "serif", "center", _TITLE.w - 16, exact=True)
        under = self.announcement if self.rolling else view.prompt
        under = under if view.tournament else self.announcement or under
        room = _CALL.w - 24
        canvas.text(
            self.call, (_CALL.cx, 16 if under else _CALL.cy), 19, GOLD, "serif", "center", room, exact=True
        )
        canvas.text(under, (_CALL.cx, 37), 17, CREAM, "bold", "center", room, exact=True)
        if view.tournament:
            standings.draw_progress(canvas, _ROLLS, view.tournament, ROLLS_IN_TURN)
            return
        roll_history.draw_history(canvas, view.recent)
        house = view.house
        limits = f"{money(house.minimum)} to {money(house.maximum)}"
        hand = f"{counted(view.shared.rolls, 'roll')} this hand"
        at = _ROLLS.cx, 39 if view.recent else _ROLLS.cy
        canvas.text(f"{limits} · {hand}", at, 14, MUTED, align="center", fit=_ROLLS.w - 16, exact=True)


def _draw_seat(
    canvas: Canvas, station: Box, plate: Nameplate, badges: tuple[Badge, ...], shooter: bool
) -> None:
    players.draw_nameplate(canvas, players.plate_of(station), plate)
    players.draw_badges(canvas, station, badges, shooter)


def _draw_net(canvas: Canvas, station: Box, net: int) -> None:
    """While a roll is paid, each player's result stands over their head."""
    if net:
        box = around((station.cx, 70), 116, 36)
        canvas.box(box, INK, 18, tone(net), 2)
        canvas.text(money(net, True), box.center, 27, tone(net), "bold", "center", box.w - 14)
