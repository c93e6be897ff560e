"""Draws a table of the Hustle and animates each move on it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.chatter.banter import Mood
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.moves import Nudge, Ride, Take
from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.board import caption, held_charms, numbers, pot_title
from game.modes.hustle.view.choices import ChoiceView, charm_previews, pockets
from game.modes.hustle.view.events import ScoreEventKind, events, throw_events
from game.modes.hustle.view.voices import Remark, Voices
from game.modes.hustle.view.wager import rungs, wager
from game.rules.dice import Dice
from game.rules.moves import Roll
from game.ui.art.character import Character
from game.ui.boards.animation.nudge import NudgeAnimation
from game.ui.boards.animation.playback import Animation
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.boards.animation.tumble import DiceAnimation, DiePose
from game.ui.boards.hustle import bar, felt, layout
from game.ui.boards.hustle import wager as wagers
from game.ui.boards.hustle.room import RoomPicture
from game.ui.boards.hustle.scoring import BannerAnimation, ScoringAnimation
from game.ui.boards.hustle.wager import SignAnimation, TakeAnimation, WagerAnimation
from game.ui.render.canvas import Canvas
from game.ui.render.theme import LOSS, SKY
from game.ui.sound.audio import Audio

_RESTING_SIDES = (5, 2)
_POINT_EVENTS = ScoreEventKind.POINT_SET, ScoreEventKind.POINT_MADE, ScoreEventKind.SEVEN_OUT
_Flourish = BannerAnimation | SignAnimation | TakeAnimation


class RethrowAnimation(DiceAnimation):
    """A throw of one die, while the other stays where it lies."""

    def __init__(self, throw: ThrowAnimation, before: DiceAnimation, held_die: int) -> None:
        super().__init__(layout.LANDING_AREA, throw.duration, throw.cues)
        self._throw, self._index = throw, held_die - 1
        self._held = before.at(before.duration).poses()[self._index]

    def poses(self) -> list[DiePose]:
        poses = self._throw.at(self.time).poses()
        poses[self._index] = self._held
        return poses


class HustleBoard:
    """The room, the felt and the bar. It keeps showing the old state until a move has played."""

    def __init__(self, run: Run, voices: Voices, audio: Audio, reduced_motion: bool) -> None:
        self._voices, self._audio, self._rng = voices, audio, random.Random()
        self.reduced_motion = reduced_motion
        self.room, self._shooter = RoomPicture(run, voices.host(run)), Character(run.setup.shooter.id)
        self.dice: DiceAnimation = self._throw(run, run.sides or _RESTING_SIDES, landed=True)
        if run.showing:
            self.dice = NudgeAnimation(self.dice, run.showing, landed=True)
        self.pointed: ChoiceView | None = None
        """The choice whose result is previewed."""
        self.pointed_answer: Take | Ride | None = None
        self.hides_felt = False
        """Whether nothing is drawn on the felt, because a card covers it."""
        self._scoring: ScoringAnimation | None = None
        self._flourish: _Flourish | None = None
        self._climb: WagerAnimation | None = None
        self.show(run)
        self.room.update(0, at_once=True)
        self.speak(voices.opening(run))

    def show(self, run: Run) -> None:
        """Show a state of the run. Between two tables, that is the table that has just ended."""
        self.run = run if run.at_table or run.over else replace(run, phase="throw")
        self._numbers, self.charms, self.pockets = numbers(self.run), held_charms(self.run), pockets(self.run)
        self._rungs, self.wager = rungs(self.run), wager(run)
        self._pot_title = pot_title(run)
        self._caption = "" if run.outcome else caption(self.run)
        self._landed = sum(run.dice[:2]) if run.dice and not run.held_die else None
        self._nudges = run.table.nudges
        self._reached = sum(rung.reached for rung in self._rungs)
        self._audio.heat = intensity = max(felt.heat_intensity(run.table.heat), min(1, self._reached / 3))
        darkness = 1 if self.wager else 0.6 if self._reached and not run.outcome else 0
        self.room.show(self.run, intensity, darkness)

    def speak(self, remark: Remark) -> None:
        """Have the host and the shooter react. Words stay up until the next throw is scored."""
        self.room.host.react(remark.mood)
        if remark.words:
            self.room.host.say(remark.words)
        self._shooter.react(remark.shooter_mood)

    def update(self, dt: float) -> bool:
        """Let time pass in the room, and tell whether anything there is moving."""
        return self.room.update(dt, self.reduced_motion)

    # Animation.

    def animate(self, step: RunStep) -> Iterator[Animation]:
        """Yield the animations of a move that the engine has made, and then show its result."""
        remark, answered, reached = self._voices.after(step), self.wager, self._reached
        self.pointed = self.pointed_answer = None
        yield from self._move_dice(step)
        if step.throw:
            self.room.host.say("")
            scored, slots = throw_events(step.before, step.throw), layout.slot_boxes(self.run.build)
            self._scoring = ScoringAnimation(step.throw, scored, slots, self._rng, self.reduced_motion)
            yield self._scoring
            self._scoring = None
        if isinstance(step.move, Take):
            self.speak(remark)
            yield from self._play(TakeAnimation(reached, self.reduced_motion))
        self.show(step.after)
        self.speak(remark)
        if answered and isinstance(step.move, Ride):
            yield from self._play(wagers.ride_sign(answered, reached, self.reduced_motion))
        elif step.throw and self._reached == len(self._rungs) and any(rung.purse for rung in self._rungs):
            yield from self._play(wagers.top_purse_sign(self._rungs, self.reduced_motion))
        if self.wager:
            self._climb = WagerAnimation(reached, self._reached)
            yield self._climb
            self._climb = None

    def _move_dice(self, step: RunStep) -> Iterator[Animation]:
        happened, host = {event.kind: event for event in events(step)}, self.room.host
        if isinstance(step.move, Roll):
            yield self._start_throw(step)
        elif isinstance(step.move, Nudge):
            self._nudges = min(self._nudges, step.after.table.nudges)
        if (event := happened.get(ScoreEventKind.HOUSE_NUDGED)) and (
            thrown := happened[ScoreEventKind.LANDED].faces
        ):
            self.dice = NudgeAnimation(self.dice, thrown)
            yield self.dice
            self._landed = sum(face.pips for face in thrown)
            host.react(Mood.SLY)
            yield from self._play(BannerAnimation(event.label, LOSS, "boss"))
        if event := happened.get(ScoreEventKind.TRICK_USED):
            yield from self._play(BannerAnimation(event.label, SKY, "trick"))
        if showing := step.after.showing:
            self.dice = NudgeAnimation(self.dice, showing)
            yield self.dice
            self._landed = sum(face.pips for face in showing)

    def _start_throw(self, step: RunStep) -> DiceAnimation:
        self._shooter.react(Mood.IDLE)
        self.room.host.react(Mood.IDLE)
        if self._voices.hint(step.before):
            self.room.host.say("")
        assert step.after.sides
        throw, held_die = self._throw(step.before, step.after.sides), step.before.held_die
        self._landed, self.dice = None, RethrowAnimation(throw, self.dice, held_die) if held_die else throw
        return self.dice

    def _play(self, flourish: _Flourish) -> Iterator[Animation]:
        self._flourish = flourish
        yield flourish
        self._flourish = None

    def _throw(self, run: Run, sides: Dice, landed: bool = False) -> ThrowAnimation:
        return ThrowAnimation(sides, layout.LANDING_AREA, self._rng, landed, run.build.dice)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """Draw what goes under the controls."""
        run, scoring, part = self.run, self._scoring, canvas.part
        source = scoring.current.event.source if scoring else None
        self.room.draw(canvas, rule_applies=source is not None and source.piece is run.obstacle)
        throws = scoring.throw.after.throws if scoring else run.table.throws
        part("bar", (run, throws, self._nudges), lambda: self._draw_bar(canvas, throws))
        self._shooter.paint_portrait(canvas, layout.PORTRAIT.center, layout.PORTRAIT.w)
        if self.wager:
            self._draw_wager(canvas)
        elif not self.hides_felt:
            self._draw_felt(canvas)
        lifts = [scoring.lift(held.slot) if scoring else 0 for held in self.charms]
        part("charms", (self.charms, lifts, self.pointed), partial(self._draw_charms, canvas, lifts))

    def draw_motion(self, canvas: Canvas) -> None:
        """Draw what goes over the controls."""
        canvas.moving()
        if not (self.hides_felt or self.wager):
            self.dice.draw(canvas)
        for animation in (self._scoring, self._flourish):
            if animation:
                animation.draw(canvas)

    def _draw_wager(self, canvas: Canvas) -> None:
        wager, table, climb, reached = self.wager, self.run.table, self._climb, self._reached
        assert wager
        wagers.draw_ladder(canvas, self._rungs, climb.lit if climb else reached)
        title = f"Round {reached} won" if not wager.can_take else "Table cleared"
        wagers.draw_standing(canvas, table, title)
        slid = climb.slid if climb else 1
        away = 0 if self.reduced_motion else 160 * (1 - slid)
        take, ride = (self.pointed_answer == answer for answer in (Take(), Ride()))
        draw = partial(wagers.draw_take, canvas, wager, reached, take)
        canvas.layer(("take card", wager, reached, take), draw, (-away, 0), slid)
        score = table.score if wager.can_take else table.target
        draw = partial(wagers.draw_ride, canvas, wager, score, ride)
        canvas.layer(("ride card", wager, score, ride), draw, (away, 0), slid)

    def _draw_felt(self, canvas: Canvas) -> None:
        table, scoring, pointed, part = self.run.table, self._scoring, self.pointed, canvas.part
        pot, heat, score = scoring.figures() if scoring else (table.pot, table.heat, table.score)
        row = self._numbers, pointed.total if pointed else self._landed
        part("numbers", row, partial(felt.draw_numbers, canvas, layout.NUMBERS, *row))
        felt.draw_pucks(
            canvas, scoring.throw.after if scoring and scoring.has_arrived(*_POINT_EVENTS) else table
        )
        felt.draw_spare_die(canvas, table.spare)
        if not scoring:
            canvas.text(self._caption, layout.CAPTION.center, 19, align="center", fit=layout.CAPTION.w)
        felt.draw_flames(canvas, heat)
        gauges = self._pot_title, pot, heat, scoring.enlarged_gauge() if scoring else ""
        part("gauges", gauges, partial(felt.draw_gauges, canvas, *gauges))
        scores = score, table.target, self._goal(), pointed.score if pointed else 0
        part("score", scores, partial(felt.draw_score, canvas, *scores))

    def _goal(self) -> str:
        """Say what reaching the target brings."""
        number, rung = next(((n, rung) for n, rung in enumerate(self._rungs, 1) if rung.current), (0, None))
        if rung and not rung.purse:
            return f"in round {number} of {len(self._rungs)}"
        return f"for the ${rung.purse} purse" if rung and number > 1 else "to clear the table"

    def _draw_charms(self, canvas: Canvas, lifts: Sequence[float]) -> None:
        previews = charm_previews(self.run, self.pointed) if self.pointed else {}
        for held, box, lift in zip(self.charms, layout.slot_boxes(self.run.build), lifts, strict=False):
            bar.draw_charm(canvas, box, held, lift, previews.get(held.slot))

    def _draw_bar(self, canvas: Canvas, throws: int) -> None:
        run = self.run
        bar.draw_throws(canvas, throws, run.table.max_throws)
        bar.draw_nudges(canvas, self._nudges, run.table.max_nudges)
        bar.draw_cash(canvas, run.cash)
        bar.draw_slots_and_pockets(canvas, run.build, self.pockets)
        bar.draw_lives(canvas, run)
        bar.draw_table_number(canvas, run)
