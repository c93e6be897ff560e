"""The base of the shared table's scene: commands, the updates that they cause, and who bets for whom."""

from collections import deque
from functools import partial

from game.modes.commands import Command, Leave, RollDice
from game.modes.night.commands import ForSeat, Ready, SeatGuests
from game.modes.night.game import NightGame, NightStep
from game.modes.night.view import NightView, Update
from game.modes.outcome import Question, Tone
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.session.night import LiveNight
from game.session.session import AnySession
from game.ui.boards.night.board import NightBoard
from game.ui.scenes.casino.dice_pad import DicePad
from game.ui.scenes.common.game_scene import GameScene
from game.ui.scenes.night.help import NightHelpScene
from game.ui.scenes.night.next_step import NextStep
from game.ui.scenes.night.pad_cursors import PadCursors
from game.ui.scenes.night.seat_controls import SeatControls
from game.ui.scenes.roll import RollScene
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.control import Control

_TOAST_SECONDS = 4.0


class LiveNightScene(GameScene[NightGame, NightStep]):
    """Sends each seat's commands to the night, and shows each one once it has been saved.

    A subclass lists the controls, takes the input and draws.
    """

    toast_y = 68

    def __init__(self, services: Services, session: AnySession) -> None:
        super().__init__(services, session, "pass")
        self.night = LiveNight(session)
        self.board = NightBoard(self.night.view)
        tournament = self.view.tournament
        self.music = "grand-salon" if tournament else "speakeasy"
        self.leave_label = "Give up the round" if tournament else "End the night"
        self.seat: int | None = None
        """The seat that the mouse and the keys bet for."""
        self.cursors = PadCursors(self.input.pads, self._controls_for)
        self._seats: dict[int, SeatControls] = {}
        self._updates: deque[Update] = deque()
        self._dice_pad = DicePad(self.say, self._move_on) if session.own_dice else None
        timer, own_dice = self.settings.night_timer, session.own_dice is not None
        self._next_step = NextStep(self.board, self.cursors, self._move_on, timer, own_dice)
        self._dice_out = False
        """Whether a roll has been asked for and not yet shown to its end. No bet is taken meanwhile."""
        self._pressing: int | None = None
        """The pad whose press is being handled."""
        self._opener: int | None = None
        """The pad that opened the panel on top, or None for the mouse and the keys."""
        self._is_private = False
        """Whether the panel on top is for its opener alone. A question that a roll brings up is not."""
        self._question: Question | None = None
        self._pointing = False
        self._toast_at = 0.0
        self._follow_seats()
        if not self.view.rolls:
            self.board.greet()

    @property
    def view(self) -> NightView:
        """The game as it is shown."""
        return self.board.view

    def _controls_for(self, seat: int | None, by_pad: bool = True) -> list[Control]:
        """List the controls that act for a seat."""
        raise NotImplementedError

    def submit(self, command: Command) -> None:
        if self._dice_out:
            raise Refused("No more bets: the dice are out.")
        self.night.send(command)
        if isinstance(command, ForSeat) and self._pressing is None and command.seat == self.seat:
            self.cursors.stop_waiting(command.seat)
        self._dice_out = isinstance(command, RollDice | Roll)
        if not self.on_top or isinstance(command.command if isinstance(command, ForSeat) else command, Leave):
            self._show_updates(self.night.wait())  # No frame polls for a covered scene.

    def show_refusal(self, refused: Refused) -> None:
        seat = self.view.seat(self.cursors.seat_of(self._pressing) or 0)
        self.refuse(f"{seat.name}: {refused}" if seat and len(self._people) > 1 else str(refused))

    def refuse(self, reason: str, tone: Tone = Tone.WARNING) -> None:
        super().refuse(reason, tone)
        self._toast_at = self.age

    def say(self, text: str) -> None:
        super().say(text)
        self._toast_at = self.age

    def open(self, scene: Scene) -> None:
        """Open a panel or a dialog for whoever pressed. There is room for one at a time."""
        if self.on_top and not self._dice_out:
            self._opener, self._is_private = self._pressing, True
            self._show_updates(self.night.wait())
            self.stack.push(scene)

    def back(self) -> None:
        if self.on_top and not self._dice_out:
            self._opener, self._is_private = self._pressing, True
            self._show_updates(self.night.wait())
            super().back()

    def open_rules(self) -> None:
        self.open(NightHelpScene(self.services, self.session.mode.name))

    def resume(self) -> None:
        question, self._question, self._is_private = self._question, None, False
        if self.view.over:
            self.router.open_game(self.session)
        elif question:
            self.ask(question)

    def _show_updates(self, updates: list[Update]) -> bool:
        self._updates.extend(updates)
        changed = bool(self._updates)
        while self._updates and not self.board.rolling:
            update = self._updates.popleft()
            if update.roll:
                self.toast.note, self._pointing = None, False
                acts = self.board.animate(update, self.audio, self.settings.reduced_motion)
                self.stack.push(RollScene(self.services, acts, partial(self._after, update)))
            else:
                self.board.show(update)
                self._after(update)
                if update.question or self.view.over:
                    self.resume()
                    self._is_private = True
        return changed

    def _after(self, update: Update) -> None:
        """Follow up an update that is now on show."""
        if isinstance(update.command, RollDice | Roll):
            self._dice_out = False
        self._question = update.question
        if update.note:
            self.toast.note, self._toast_at = update.note, self.age
        if update.bets:
            self.audio.play("chip")
        if update.view.turn in self._people and (update.roll or update.before.turn != update.view.turn):
            self.audio.play("charm")
        if isinstance(update.command, SeatGuests) and self._opener is None:  # The mouse goes to a newcomer.
            self.seat = next((seat for seat in self._people if not update.before.seat(seat)), self.seat)
        self._next_step.follow(update)
        self._follow_seats()
        self.refresh()

    @property
    def _people(self) -> list[int]:
        return [seat.number for seat in self.view.seats if not seat.computer]

    def _follow_seats(self) -> None:
        """Keep the mouse and the pads at people's seats, and give the bar to whoever has the turn.

        With gamepads alone, the bar shows the shooter's seat.
        """
        view, people = self.view, self._people
        self.cursors.follow(view)
        self._seats = {
            seat.number: self._seats.get(seat.number) or SeatControls(self, seat.number)
            for seat in view.seats
        }
        turn = view.turn
        plugged = [] if self._next_step.mouse_plays else sorted(self.cursors.plugged)
        with_pads = [seat for seat in (view.shooter, self.seat, *plugged) if seat in plugged]
        by_preference = (turn, *with_pads, self.seat, *people)
        self.seat = next((seat for seat in by_preference if seat in people), None)
        if turn and turn in people and len(plugged) == 1:  # Friends who share a pad hand it round.
            self.cursors.hand_on(plugged[0], turn)

    def update(self, dt: float) -> bool:
        changed = self._show_updates(self.night.poll())
        self.animating = self.night.pending
        if self.toast.note and self.age - self._toast_at > _TOAST_SECONDS:
            self.toast.note, changed = None, True
        if self._next_step.update(dt):
            self.refresh()
            changed = True
        if self.on_top and not (self.night.pending or self._dice_out or self.view.over):
            self._next_step.play_on(self.settings.pace)
        return self.board.update(dt) | changed

    def _move_on(self, command: Command) -> None:
        """Roll or end a turn, unless a panel is open or the last such step is still on its way."""
        is_ready = isinstance(command, ForSeat) and isinstance(command.command, Ready)
        on_its_way = self._dice_out or (self.view.turn and self.night.pending)
        if is_ready or (self.on_top and not on_its_way):
            self.do(command)
