"""What joins a session to its board: commands go in, and outcomes are shown."""

from collections.abc import Callable
from functools import partial

from game.modes.commands import Command, Leave, RollDice
from game.modes.outcome import Note, Outcome, Question, Tone
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.session.session import Session
from game.ui.boards.animation.playback import Playback
from game.ui.boards.board import Board
from game.ui.render.canvas import Canvas
from game.ui.scenes import destinations as to
from game.ui.scenes.common.dialog import Dialog, DialogButton
from game.ui.scenes.common.toast import Toast
from game.ui.scenes.roll import RollScene
from game.ui.shell.scene import Destination, Ui

_TOAST_Y = 590


def question_dialog(ui: Ui, question: Question, do: Callable[[Command], object]) -> Dialog:
    """A mode's question, with a button for each choice."""
    answers = [
        DialogButton(label, partial(do, command) if command else None) for label, command in question.choices
    ]
    return Dialog(ui, question.title, question.text, answers)


class Dispatcher:
    """Every table scene has one. The session has saved each move before the board shows it."""

    def __init__(
        self,
        ui: Ui,
        session: Session,
        board: Board,
        shown: Callable[[Outcome], object] | None = None,
        ending: Destination | None = None,
        toast_y: float = _TOAST_Y,
        ended: Callable[[], object] | None = None,
    ) -> None:
        """`shown` hears of each outcome once the player has seen it: for a roll, once it has played out.

        When the game is over, `ended` is called in place of going to the `ending`.
        """
        self.ui, self.session, self.board = ui, session, board
        self.settings, self.toast = session.preferences, Toast(toast_y)
        self._shown = shown
        self._end = ended or partial(ui.go.home, to.GameOver(session) if ending is None else ending)
        self._question: Question | None = None
        self._showing: Playback | None = None
        """A roll that the player has entered. It holds no input back, as the next may follow at once."""
        self.say(session.dice.remark)

    def say(self, text: str) -> None:
        """Show a line until the next move."""
        self.toast.note = Note(text) if text else None

    @property
    def showing(self) -> bool:
        """Whether an entered roll is playing out."""
        return self._showing is not None

    def update(self, dt: float) -> bool:
        """Let an entered roll play out, and tell whether there was one."""
        if showing := self._showing:
            showing.advance(dt, self.settings.pace)
        return showing is not None

    def skip(self) -> None:
        """Finish an entered roll at once."""
        if self._showing:
            self._showing.finish()

    def do(self, command: Command) -> bool:
        """Carry a command out, or say why not. Tells whether it was done."""
        try:
            self.submit(command)
        except Refused as refused:
            self.refuse(str(refused), Tone.ADVICE if refused.refusal.code == "hint" else Tone.WARNING)
            return False
        return True

    def submit(self, command: Command) -> None:
        """Carry a command out, or raise Refused."""
        outcome = self.session.do(command)
        if outcome.steps and isinstance(outcome.steps[0].move, Roll):
            self._show_roll(outcome)
        elif outcome.question:
            self.ui.go.push(question_dialog(self.ui, outcome.question, self.do))
        elif self.session.game.over:
            self._end()
        else:
            self._show_bets(outcome)

    def roll(self) -> None:
        """Throw the dice."""
        self.do(RollDice())

    def leave(self) -> None:
        """End the game, after any question."""
        self.do(Leave())

    def refuse(self, reason: str, tone: Tone = Tone.WARNING) -> None:
        """Say why something was not done."""
        self.toast.note = Note(reason, tone)
        self.ui.audio.play("refuse")

    def resume(self) -> None:
        """With the table on top again, go on to what the last roll has led to."""
        question, self._question = self._question, None
        if self.session.game.over:
            self._end()
        elif question:
            self.ui.go.push(question_dialog(self.ui, question, self.do))

    def draw(self, canvas: Canvas) -> None:
        """Draw what goes over the controls."""
        self.board.draw_motion(canvas)
        self.toast.draw(canvas)

    def _show_bets(self, outcome: Outcome) -> None:
        self.toast.note = outcome.note
        if self.session.own_dice and list(self.board.rolls) != list(self.session.rolls):
            self.board.go_back(self.session.rolls)
        self.board.catch_up()
        if outcome.steps:
            self.ui.audio.play("chip")
            self.board.after_bets(outcome.speech)
        if self._shown:
            self._shown(outcome)

    def _show_roll(self, outcome: Outcome) -> None:
        self.toast.note = None
        acts = self.board.perform(
            outcome.steps[0], outcome.speech, self.ui.audio, self.settings.reduced_motion
        )
        if self.session.own_dice:
            self._showing = Playback(acts, self.ui.audio, partial(self._shown_in_place, outcome))
        else:
            self.ui.go.push(RollScene(self.ui, self.settings, acts, partial(self._landed, outcome)))

    def _shown_in_place(self, outcome: Outcome) -> None:
        self._showing = None
        self._landed(outcome)
        self.ui.go.top.refresh()
        self.resume()

    def _landed(self, outcome: Outcome) -> None:
        self.toast.note, self._question = outcome.note, outcome.question
        self.board.catch_up()
        if outcome.automatic:
            self.ui.audio.play("chip")
        elif outcome.note and outcome.note.tone is Tone.WARNING:
            self.ui.audio.play("refuse")
        if self._shown:
            self._shown(outcome)
