"""The base classes of the scenes in which a game is played. All commands from the window go through here."""

from functools import partial
from typing import Generic

from game.modes.commands import Command, Leave, PlayOut, RollDice
from game.modes.outcome import Note, Outcome, Question, Tone
from game.modes.playthrough import GameT, StepT
from game.rules.game import CrapsGame
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.rules.table import Step
from game.session.session import Session, TableSession
from game.ui.boards.animation.playback import Playback
from game.ui.boards.board import Board
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, around
from game.ui.render.theme import CREAM, GOLD, INK, LOSS
from game.ui.scenes.common.dialog import Dialog, DialogButton
from game.ui.scenes.common.pause import PauseScene
from game.ui.scenes.roll import RollScene
from game.ui.shell.scene import Scene, Services

_TOAST_COLORS = {Tone.PLAIN: CREAM, Tone.ADVICE: GOLD, Tone.WARNING: LOSS}
_TOAST_WIDTH, _TOAST_HEIGHT, _TOAST_PADDING, _TOAST_TEXT = 1180, 27, 40, 17
_BETWEEN_ROLLS = 1.0
"""Seconds that a result is shown while the dice roll by themselves."""


class Toast:
    """A one-line message that is shown, centered at the height `y`, until the next move."""

    def __init__(self, y: float) -> None:
        self.note: Note | None = None
        self._y = y

    def draw(self, canvas: Canvas) -> None:
        """Draw the note, if there is one."""
        if self.note:
            text, color = self.note.text, _TOAST_COLORS[self.note.tone]
            width = min(_TOAST_WIDTH, canvas.measure(text, _TOAST_TEXT, "bold") + _TOAST_PADDING)
            box = around((STAGE.cx, self._y), width, _TOAST_HEIGHT)
            canvas.box(box, INK, 14, color, 1.5)
            canvas.text(text, box.center, _TOAST_TEXT, color, "bold", "center", box.w - 24)


class GameScene(Scene, Generic[GameT, StepT]):
    """A scene that sends commands to a session. It handles refusals and questions, in any mode.

    A subclass writes `show`, and draws `toast`. The session has saved each move before it is shown.
    """

    toast_y: float = 590
    leave_label = "Cash out"
    """The label of the pause menu's button that ends the game."""

    def __init__(self, services: Services, session: Session[GameT, StepT], focus: str | None = None) -> None:
        super().__init__(services, focus)
        self.session, self.settings = session, session.preferences
        self.toast = Toast(self.toast_y)

    def show(self, command: Command, outcome: Outcome[StepT]) -> None:
        """Show the outcome of a command that has been carried out."""
        raise NotImplementedError

    def do(self, command: Command) -> bool:
        """Carry a command out, or tell the player why not. Return whether it was carried out."""
        try:
            self.submit(command)
        except Refused as refused:
            self.show_refusal(refused)
            return False
        return True

    def submit(self, command: Command) -> None:
        """Carry a command out, or raise Refused."""
        outcome = self.session.do(command)
        if outcome.question and not outcome.steps:
            self.ask(outcome.question)
        else:
            self.show(command, outcome)

    def ask(self, question: Question) -> None:
        """Open a dialog with a button for each answer."""
        buttons = [
            DialogButton(label, partial(self.do, command) if command else None)
            for label, command in question.choices
        ]
        self.stack.push(Dialog(self.services, question.title, question.text, buttons))

    def show_refusal(self, refused: Refused) -> None:
        """Tell the player why the session refused a command."""
        self.refuse(str(refused), Tone.ADVICE if refused.refusal.code == "hint" else Tone.WARNING)

    def refuse(self, reason: str, tone: Tone = Tone.WARNING) -> None:
        """Tell the player why something was not done."""
        self.toast.note = Note(reason, tone)
        self.audio.play("refuse")

    def say(self, text: str) -> None:
        """Show a line of text until the next move."""
        self.toast.note = Note(text) if text else None

    def leave(self) -> None:
        """End the game. The mode may ask a question first."""
        self.do(Leave())

    def back(self) -> None:
        self.stack.push(PauseScene(self.services, self.leave, self.leave_label, self.rules_page))

    def open_rules(self) -> None:
        self.router.open_rules(self.rules_page, self.session)


class TableScene(GameScene[CrapsGame, Step]):
    """A one-player craps table. It shows bets and rolls on its `board`, and then goes to the game's end."""

    board: Board
    rolls_out = False
    """Whether "Play it out" throws the dice for the player."""

    def __init__(self, services: Services, session: TableSession, focus: str | None = None) -> None:
        super().__init__(services, session, focus)
        self._question: Question | None = None
        """A question that came with the last roll, to be asked once the dice have landed."""
        self._entered_roll: Playback | None = None
        """The animation of a roll of the player's own dice. It does not hold back input."""
        self._next_roll_in: float | None = None
        """Seconds until the dice roll by themselves, while a locked bet is being played out."""
        self.say(session.dice.remark)

    def after_shown(self, outcome: Outcome[Step]) -> None:
        """Follow up an outcome that the player has now seen. For a roll, that is when it has played out."""

    def show_advice(self, advice: str) -> None:
        """Show what the coach says. A table with no other place for it adds it to the toast."""
        note = self.toast.note.text if self.toast.note else ""
        self.toast.note = Note(f"{note} Coach: {advice}".strip(), Tone.ADVICE)

    def end_game(self) -> None:
        """Leave the table, since the game is over."""
        self.router.open_game(self.session)

    def show(self, command: Command, outcome: Outcome[Step]) -> None:
        if isinstance(command, PlayOut) and self.rolls_out and not self.session.own_dice:
            self._roll_out()
        elif outcome.steps and isinstance(outcome.steps[0].move, Roll):
            self._show_roll(outcome)
        elif self.session.game.over:
            self.end_game()
        else:
            self._show_bets(outcome)

    def _roll_out(self) -> None:
        self._next_roll_in = _BETWEEN_ROLLS
        if not self.do(RollDice()):
            self._next_roll_in = None

    def back(self) -> None:
        if self._next_roll_in is not None:
            self._next_roll_in, self.toast.note = None, None
        super().back()

    @property
    def showing_entered_roll(self) -> bool:
        """Whether a roll of the player's own dice is still playing out."""
        return self._entered_roll is not None

    def skip_entered_roll(self) -> None:
        """Finish at once the animation of a roll of the player's own dice."""
        if self._entered_roll:
            self._entered_roll.finish()

    def update(self, dt: float) -> bool:
        if playback := self._entered_roll:
            playback.advance(dt, self.settings.pace)
        self.animating = self.showing_entered_roll or self._next_roll_in is not None
        if self._next_roll_in is not None:
            self._next_roll_in -= dt
            if self._next_roll_in <= 0:
                self._roll_out()
                return True
        return playback is not None

    def resume(self) -> None:
        question, self._question = self._question, None
        if self.session.game.over:
            self.end_game()
        elif question:
            self.ask(question)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.board.draw_motion(canvas)
        self.toast.draw(canvas)

    def _show_bets(self, outcome: Outcome[Step]) -> None:
        self.toast.note = outcome.note
        if self.session.own_dice and list(self.board.rolls) != list(self.session.rolls):
            self.board.undo_roll(self.session.rolls)
        self.board.catch_up()
        if outcome.steps:
            self.audio.play("chip")
            self.board.after_bets(outcome.speech)
        if outcome.advice:
            self.show_advice(outcome.advice)
        self.after_shown(outcome)

    def _show_roll(self, outcome: Outcome[Step]) -> None:
        self.toast.note = None
        acts = self.board.animate(outcome.steps[0], outcome.speech, self.audio, self.settings.reduced_motion)
        if self.session.own_dice:
            self._entered_roll = Playback(acts, self.audio, partial(self._end_entered_roll, outcome))
        else:
            self.stack.push(RollScene(self.services, acts, partial(self._landed, outcome)))

    def _end_entered_roll(self, outcome: Outcome[Step]) -> None:
        self._entered_roll = None
        self._landed(outcome)
        self.stack.top.refresh()
        self.resume()

    def _landed(self, outcome: Outcome[Step]) -> None:
        self.toast.note, self._question = outcome.note, outcome.question
        if self._next_roll_in is not None and self.session.game.table.locked():
            self._next_roll_in = _BETWEEN_ROLLS
            self.say("Rolling until your bet is decided. The menu stops it.")
        else:
            self._next_roll_in = None
        self.board.catch_up()
        if outcome.automatic:
            self.audio.play("chip")
        elif outcome.note and outcome.note.tone is Tone.WARNING:
            self.audio.play("refuse")
        if outcome.advice:
            self.show_advice(outcome.advice)
        self.after_shown(outcome)
