"""The scene of a table of the Hustle: the throw, the choice after it, tricks and the wager."""

from collections.abc import Iterator
from functools import partial

from game.modes.commands import Command, RollDice
from game.modes.hustle.controller import HustleController
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.view.choices import ChoiceView, PocketView, distinct_choices, space_keeps
from game.modes.hustle.view.events import unlock_event
from game.modes.outcome import Note, Outcome, Tone
from game.rules.moves import CashOut, Roll
from game.session.session import Session
from game.ui.art.place import Place
from game.ui.boards.animation.playback import Animation, Playback
from game.ui.boards.hustle import layout
from game.ui.boards.hustle.board import HustleBoard
from game.ui.input.intents import Intent, KeyPress
from game.ui.input.meanings import STEERS, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import around
from game.ui.render.theme import CREAM, GOLD, INK, SKY
from game.ui.scenes.common.game_scene import GameScene
from game.ui.scenes.common.table_controls import frame_controls, throws
from game.ui.scenes.hustle.choices import MAIN_ID, choice_controls, trick_controls
from game.ui.scenes.hustle.score_breakdown import ScoreBreakdownScene
from game.ui.scenes.hustle.table_end import TableEndScene
from game.ui.scenes.hustle.tooltips import draw_pointed, tooltip_controls
from game.ui.scenes.hustle.wager import ANSWERS, RIDE_KEY, TAKE_KEY, wager_controls
from game.ui.scenes.roll import RollScene
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control, ControlState

_HINT_BOXES = {"target": layout.SCORE, "pot": layout.POT, "heat": layout.HEAT, "throws": layout.THROWS}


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
        self.music = self.board.room.music
        self._shows_tooltips = False
        """Whether the last input moved the pointer or the focus. If not, no tooltip covers the choices."""
        self.say(session.dice.remark)
        self._choices: dict[str, ChoiceView] = {}
        self._trick: PocketView | None = None
        """The trick that has been taken out of its pocket. Its uses replace the row of choices."""
        self._hint = self._controller.voices.hint(run)
        self._showing: RunStep | None = None
        """The step that is being animated."""
        self._ended: RunStep | None = None
        self._background: Playback | None = None
        """An animation that does not block input. The next command finishes it."""
        if run.boss and not run.sides and not self.board.reduced_motion:
            self._play_in_background(self.board.room.enter())

    # Moves.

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
        self.toast.note = self._trick = self._hint = None
        self.focus, self._showing = MAIN_ID, step
        animations = self._then_finish(self.board.animate(step), step)
        if step.throw and step.after.phase == "throw" and not (isinstance(step.move, Roll) or step.throw.pay):
            self._play_in_background(animations)
        else:
            self.refresh()
            self.stack.push(RollScene(self.services, animations, lambda: None))

    def _then_finish(self, animations: Iterator[Animation], step: RunStep) -> Iterator[Animation]:
        yield from animations
        self._showing, self._ended = None, step if step.ends_table else None
        self._hint = None if self._ended else self._controller.voices.hint(step.after)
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
            self._ended, self.board.hides_felt = None, True
            self.stack.push(TableEndScene(self.services, self.session, step, self._controller.just_unlocked))

    # Input.

    def back(self) -> None:
        self._finish_background()
        super().back()

    def handle(self, intent: Intent) -> bool:
        self._shows_tooltips = not isinstance(intent, KeyPress) or intent.meaning in STEERS
        go = isinstance(intent, KeyPress) and intent.meaning is Meaning.GO
        if go and not any(control.key is Meaning.GO for control in self.controls):
            self._explain()  # Space never falls to the control that has the focus.
            return True
        return super().handle(intent)

    def _explain(self) -> None:
        """Say which keys answer the question that Space does not."""
        label = self.input.label
        if self.board.wager:
            text = f"Your call: {label(TAKE_KEY)} takes the purse, and {label(RIDE_KEY)} lets it ride."
        elif self._trick:
            text = f"Choose how to use {self._trick.name}, or put it back."
        elif kept := self._choices.get(MAIN_ID):
            text = f"Look at your choices, or press {label(Meaning.OK)} to {kept.title.lower()}."
        else:
            return
        self.focus = MAIN_ID
        self.refuse(text, Tone.ADVICE)

    def _take_out(self, pocket: int) -> None:
        self._finish_background()
        trick = self.board.pockets[pocket - 1]
        if trick and not trick.uses:
            now = self.board.run.phase == "choose"
            self.refuse(
                f"{trick.name} cannot change this throw." if now else "Use a trick after the dice land."
            )
        else:
            self._trick = None if trick == self._trick else trick
            self.focus = MAIN_ID
            self.say(self._trick.sentence if self._trick else "")
            self.audio.play("click")

    def _open_breakdown(self) -> None:
        self._finish_background()
        if self.board.run.payouts:
            self.stack.push(ScoreBreakdownScene(self.services, self.board.run.payouts))
        else:
            self.refuse("This table has not paid yet.")

    def list_controls(self) -> list[Control]:
        self._choices = {}
        controls = self._main_controls()
        pockets = {f"pocket-{trick.pocket}": trick for trick in self.board.pockets if trick}
        for control in tooltip_controls(self.board.run, on_pocket=self._take_out):
            controls.append(
                self._pocket_control(control, pockets[control.id]) if control.id in pockets else control
            )
        if not (self.board.wager or self.board.run.outcome or (self._showing and not self._background)):
            controls.append(
                Control("Score", "Score", layout.SCORE, self._open_breakdown, self._paint_score, "h")
            )
        return [*controls, *frame_controls(self, self.session, layout.SEAL)]

    def _pocket_control(self, control: Control, trick: PocketView) -> Control:
        """Give a pocket its number as a key. On a gamepad, Y takes out the trick that is most use now."""
        usable = (each for each in self.board.pockets if each and each.uses)
        likeliest = max(usable, key=lambda each: any(use.saves for use in each.uses), default=None)
        key = Meaning.ERASE if self.input.device == "gamepad" and trick == likeliest else str(trick.pocket)
        return control._replace(key=key, paint=partial(self._paint_pocket, trick))

    def _main_controls(self) -> list[Control]:
        run, gamepad = self.board.run, self.input.device == "gamepad"
        if run.outcome or (self._showing and not self._background):
            return []
        if self.board.wager:
            return wager_controls(self.board.wager, self.do, self._explain)
        if self._trick:
            return trick_controls(self._trick, self.do, partial(self._take_out, self._trick.pocket), gamepad)
        if run.phase == "choose" and not self._showing:
            advised = self._hint.move if self._hint else None
            cards = choice_controls(distinct_choices(run), self.do, advised, space_keeps(run), gamepad)
            self._choices = {control.id: choice for control, choice in cards}
            return [control for control, _ in cards]
        label = "THROW ONE DIE" if run.held_die else "THROW"
        throw = button(
            label, layout.THROW, partial(self.do, RollDice()), Meaning.GO, True, size=28, id=MAIN_ID
        )
        return [throws(throw, layout.LANDING_AREA)]

    # Drawing.

    def _paint_score(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        hide(canvas, control, look)
        if self.board.run.payouts:
            at = control.box.right - 8, control.box.y + 12
            canvas.text(f"How?  {look.key}".strip(), at, 16, CREAM, align="right")

    def _paint_pocket(self, trick: PocketView, canvas: Canvas, control: Control, look: ControlState) -> None:
        """A trick that can be used now has a blue edge and shows its key."""
        box = control.box
        if trick.uses and self.on_top and not self._showing:
            wanted = trick == self._trick or any(use.saves for use in trick.uses)
            canvas.box(box.grown(4 if wanted else 0), None, 12, GOLD if wanted else SKY, 3 if wanted else 2)
            if look.key:
                canvas.box(around((box.cx, box.bottom - 10), 24, 22), INK, 5, SKY)
                canvas.text(look.key, (box.cx, box.bottom - 10), 16, CREAM, "bold", "center", exact=True)
        hide(canvas, control, look)

    def paint(self, canvas: Canvas) -> None:
        pointed = self.pointed.id if self.on_top and self.pointed else ""
        self.board.pointed = self._choices.get(pointed, self._choices.get(MAIN_ID)) if self.on_top else None
        self.board.pointed_answer = ANSWERS.get(pointed)
        self.board.draw(canvas)
        Place("pawnshop").prepare(canvas)
        if self._hint and not self.board.wager and (box := _HINT_BOXES.get(self._hint.focus)):
            canvas.box(box.grown(5), None, 16, GOLD, 3)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.board.draw_motion(canvas)
        self.toast.draw(canvas)
        if self.on_top and self._shows_tooltips and not self._trick:
            draw_pointed(canvas, self.board.run, self.pointed)
