"""The scene of a table of the Hustle, where the player throws and then keeps or nudges the dice."""

from collections.abc import Iterator
from functools import partial

from game.modes.commands import Command, RollDice
from game.modes.hustle.controller import HustleController
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.board import ChoiceView, choices, keeping_is_a_mistake
from game.modes.hustle.view.events import unlock_event
from game.modes.outcome import Note, Outcome, Tone
from game.rules.moves import CashOut, Roll
from game.session.session import Session
from game.ui.art.place import Place
from game.ui.boards.animation.playback import Animation, Playback
from game.ui.boards.hustle import layout
from game.ui.boards.hustle.board import HustleBoard
from game.ui.boards.hustle.cards import draw_charm_tooltip
from game.ui.input.intents import Intent, KeyPress
from game.ui.input.meanings import STEERS, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.theme import CREAM, GOLD
from game.ui.scenes.common.game_scene import GameScene
from game.ui.scenes.common.table_controls import frame_controls, throws
from game.ui.scenes.hustle.choices import MAIN_ID, choice_controls
from game.ui.scenes.hustle.score_breakdown import ScoreBreakdownScene
from game.ui.scenes.hustle.table_end import TableEndScene
from game.ui.scenes.roll import RollScene
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control, ControlState

_HINT_BOXES = {
    "target": layout.SCORE,
    "pot": layout.POT,
    "heat": layout.HEAT,
    "throws": layout.THROWS,
}


class HustleTableScene(GameScene[HustleGame, RunStep]):
    """Input waits while a throw or a payout is animated, but not while a choice only adds to the pot."""

    rules_page, leave_label = RulesPage.HUSTLE, "End the run"
    toast_y = layout.TOAST_Y

    def __init__(self, services: Services, session: Session[HustleGame, RunStep]) -> None:
        super().__init__(services, session, MAIN_ID)
        assert isinstance(session.controller, HustleController)
        self._controller = session.controller
        run = self._controller.game.run
        self.board = HustleBoard(run, self._controller.voices, self.audio, self.settings.reduced_motion)
        self.music = self.board.music
        self._shows_tooltips = False
        """Whether the last input moved the pointer or the focus. If not, no tooltip covers the choices."""
        self.say(session.dice.remark)
        self._choices: dict[str, ChoiceView] = {}
        self._showing: RunStep | None = None
        """The step that is being animated."""
        self._ended: RunStep | None = None
        self._background: Playback | None = None
        """An animation that does not block input. The next command finishes it."""
        if run.boss and not run.sides and not self.board.reduced_motion:
            self._play_in_background(self.board.enter())

    def submit(self, command: Command) -> None:
        self._finish_background()
        super().submit(command)

    def show(self, command: Command, outcome: Outcome[RunStep]) -> None:
        if not outcome.steps:
            self.toast.note = outcome.note
        elif isinstance(outcome.steps[0].move, CashOut):
            self.router.open_game(self.session)
        else:
            self._show(outcome.steps[0])

    def _show(self, step: RunStep) -> None:
        self.toast.note, self.focus, self._showing = None, MAIN_ID, step
        animations = self._then_finish(self.board.animate(step), step)
        if step.throw and not (isinstance(step.move, Roll) or step.throw.pay or step.after.outcome):
            self._play_in_background(animations)
        else:
            self.refresh()
            self.stack.push(RollScene(self.services, animations, lambda: None))

    def _then_finish(self, animations: Iterator[Animation], step: RunStep) -> Iterator[Animation]:
        yield from animations
        self._showing, self._ended = None, step if step.after.outcome else None
        if (feats := self._controller.just_unlocked) and not self._ended:
            self.toast.note = Note(unlock_event(step.after, feats[0]).text, Tone.ADVICE)
            self.audio.play("unlock")
        self.refresh()

    def _play_in_background(self, animations: Iterator[Animation]) -> None:
        self._background = Playback(animations, self.audio, self._end_background)

    def _end_background(self) -> None:
        self._background = None

    def _finish_background(self) -> None:
        if self._background:
            self._background.finish()

    def update(self, dt: float) -> bool:
        moving = self.board.update(dt)
        if self._background:
            self._background.advance(dt, self.settings.pace)
            return True
        return moving

    def resume(self) -> None:
        self.board.reduced_motion = self.settings.reduced_motion
        if step := self._ended:
            self._ended, self.board.hides_dice = None, True
            self.stack.push(TableEndScene(self.services, self.session, step, self._controller.just_unlocked))

    def back(self) -> None:
        self._finish_background()
        super().back()

    def handle(self, intent: Intent) -> bool:
        self._shows_tooltips = not isinstance(intent, KeyPress) or intent.meaning in STEERS
        if isinstance(intent, KeyPress) and intent.meaning is Meaning.GO and MAIN_ID in self._choices:
            main = next(control for control in self.controls if control.id == MAIN_ID)
            if main.key is not Meaning.GO:
                self.refuse(f"Nudge a die, or press {self.input.label(Meaning.OK)} to {main.label.lower()}.")
                return True
        return super().handle(intent)

    def _open_breakdown(self) -> None:
        self._finish_background()
        if self.board.run.payouts:
            self.stack.push(ScoreBreakdownScene(self.services, self.board.run.payouts))
        else:
            self.refuse("This table has not paid yet.")

    def list_controls(self) -> list[Control]:
        return [
            *self._main_controls(),
            *(
                Control(f"charm-{slot.slot}", slot.charm.name, box, lambda: None, hide, sound=None)
                for slot, box in zip(self.board.slots, layout.slot_boxes(self.board.run.build), strict=False)
            ),
            Control("Score", "Score", layout.SCORE, self._open_breakdown, self._paint_score, "h"),
            *frame_controls(self, self.session, layout.SEAL),
        ]

    def _main_controls(self) -> list[Control]:
        run = self.board.run
        offered = [] if self._showing else choices(run)
        cards = self._choice_cards(run, offered) if offered else []
        self._choices = {control.id: choice for control, choice in cards}
        if cards or run.outcome:
            return [control for control, _ in cards]
        ready = not self._showing or self._background is not None
        throw = button(
            "THROW", layout.THROW, partial(self.do, RollDice()), Meaning.GO, True, ready, 28, MAIN_ID
        )
        return [throws(throw._replace(sound=None), layout.LANDING_AREA)]

    def _choice_cards(self, run: Run, offered: list[ChoiceView]) -> list[tuple[Control, ChoiceView]]:
        hint, gamepad = self._controller.voices.hint(run), self.input.device == "gamepad"
        advised = hint.move if hint else None
        return choice_controls(offered, self.do, advised, not keeping_is_a_mistake(offered), gamepad)

    def _paint_score(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        hide(canvas, control, look)
        if self.board.run.payouts:
            at = control.box.right - 8, control.box.y + 12
            canvas.text(f"How?  {look.key}".strip(), at, 16, CREAM, align="right")

    def paint(self, canvas: Canvas) -> None:
        pointed = self.pointed if self.on_top else None
        choice = self._choices.get(pointed.id) if pointed else None
        self.board.pointed = choice or (self._choices.get(MAIN_ID) if self.on_top else None)
        self.board.draw(canvas)
        Place("pawnshop").prepare(canvas)
        hint = None if self._showing else self._controller.voices.hint(self.board.run)
        if hint and (part := _HINT_BOXES.get(hint.focus)) and not self.board.run.outcome:
            canvas.box(part.grown(7), None, 16, GOLD, 3)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.board.draw_motion(canvas)
        pointed = self.pointed if self.on_top and self._shows_tooltips else None
        for slot in self.board.slots:
            if pointed and pointed.id == f"charm-{slot.slot}":
                draw_charm_tooltip(canvas, slot, pointed.box)
        self.toast.draw(canvas)
