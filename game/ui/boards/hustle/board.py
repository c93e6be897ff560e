"""Draws a table of the Hustle and animates each move on it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.chatter.banter import Mood
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.moves import Nudge
from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.board import ChoiceView, caption, charm_previews, held_charms, numbers
from game.modes.hustle.view.events import ScoreEventKind, throw_events
from game.modes.hustle.view.voices import Remark, Voices
from game.rules.moves import Roll
from game.ui.art import chips
from game.ui.art.character import STAND, Character
from game.ui.art.place import Place
from game.ui.boards.animation import nudge
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.boards.animation.tumble import DiceAnimation
from game.ui.boards.hustle import bar, felt, layout, signs
from game.ui.boards.hustle.scoring import ScoringAnimation
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import ease, progress
from game.ui.sound.audio import Audio

_RESTING_SIDES = (5, 2)
_ENTRANCE_SECONDS, _RISE_SECONDS = 1.1, 0.55
_PUCK = 36
_FEW_ONLOOKERS, _MORE_ONLOOKERS = 3, 4


class HustleBoard:
    """The room, its host, the felt and the bar. It keeps showing the old state until a move has played."""

    def __init__(self, run: Run, voices: Voices, audio: Audio, reduced_motion: bool) -> None:
        self._voices, self._audio, self.reduced_motion, self._rng = (
            voices,
            audio,
            reduced_motion,
            random.Random(),
        )
        self.place, self.host = Place(run.room.id), Character(voices.host(run))
        self.music = "boss" if run.boss else run.room.id
        self._shooter = Character(run.setup.shooter.id)
        self.dice: DiceAnimation = self._throw(run, run.sides or _RESTING_SIDES, landed=True)
        if run.showing:
            self.dice = nudge.NudgeAnimation(self.dice, run.showing, landed=True)
        self.scoring: ScoringAnimation | None = None
        self.pointed: ChoiceView | None = None
        """The choice whose result is previewed."""
        self.hides_dice = False
        """Whether the totals and the dice are hidden, because a card covers the felt."""
        self._entrance: Animation | None = None
        self._crowd = self._wanted_crowd = 0.0
        self.show(run)
        self._crowd = self._wanted_crowd
        self.speak(voices.opening(run))

    def show(self, run: Run) -> None:
        """Show a state of the run. In the shop phase, that is the table that has just ended."""
        self.run = replace(run, phase="throw") if run.phase == "shop" else run
        self._numbers, self.slots = numbers(self.run), held_charms(self.run)
        self._landed = sum(run.dice[:2]) if run.dice else None
        self._nudges = run.table.nudges
        self._audio.heat = intensity = felt.heat_intensity(run.table.heat)
        self._wanted_crowd = _FEW_ONLOOKERS + round(_MORE_ONLOOKERS * intensity)

    def speak(self, remark: Remark) -> None:
        """Have the host and the shooter react. Words stay up until the next throw is scored."""
        self.host.react(remark.mood)
        if remark.words:
            self.host.say(remark.words)
        self._shooter.react(remark.shooter_mood)

    def update(self, dt: float) -> bool:
        """Let onlookers come and go, and tell whether any is moving."""
        gap = self._wanted_crowd - self._crowd
        self._crowd += gap if self.reduced_motion else max(-dt, min(dt, gap))
        return bool(gap)

    def enter(self) -> Iterator[Animation]:
        """Yield the animation of the boss rising behind the rail."""
        self._entrance = Animation(_ENTRANCE_SECONDS, [Cue(0, "boss", essential=True)])
        words, self.host.words = self.host.words, ""
        yield self._entrance
        self._entrance = None
        self.host.say(words)

    def animate(self, step: RunStep) -> Iterator[Animation]:
        """Yield the animations of a move that the engine has made, and then show its result."""
        run, after, remark = step.before, step.after, self._voices.after(step)
        scoring = step.throw and ScoringAnimation(
            step.throw,
            throw_events(run, step.throw),
            layout.slot_boxes(run.build),
            self._rng,
            self.reduced_motion,
        )
        self.pointed = None
        if isinstance(step.move, Roll):
            self._shooter.react(Mood.IDLE)
            self.host.react(Mood.IDLE)
            if self._voices.hint(run):
                self.host.say("")
            self._landed, self.dice = None, self._throw(run, step.move.dice)
            yield self.dice
        elif isinstance(step.move, Nudge):
            self._nudges = min(self._nudges, after.table.nudges)
        if after.showing and after.dice:
            self.dice = nudge.NudgeAnimation(self.dice, after.showing)
            yield self.dice
            self._landed = sum(after.dice[:2])
        if scoring:
            self.host.say("")
            self.scoring = scoring
            yield scoring
            self.scoring = None
        self.show(after)
        self.speak(remark)

    def _throw(self, run: Run, sides: tuple[int, int], landed: bool = False) -> ThrowAnimation:
        return ThrowAnimation(sides, layout.LANDING_AREA, self._rng, landed, run.build.dice)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """Draw what goes under the controls."""
        run, scoring, pointed = self.run, self.scoring, self.pointed
        table, part = run.table, canvas.part
        self._draw_room(canvas)
        if not self.hides_dice:
            row = self._numbers, pointed.total if pointed else self._landed
            part("numbers", row, partial(felt.draw_numbers, canvas, layout.NUMBERS, *row))
            self._draw_puck(canvas)
        pot, heat, score = scoring.figures() if scoring else (table.pot, table.heat, table.score)
        throws = scoring.throw.after.throws if scoring else table.throws
        part("bar", (run, throws, self._nudges), lambda: self._draw_bar(canvas, throws))
        self._shooter.paint_portrait(canvas, layout.PORTRAIT.center, layout.PORTRAIT.w)
        if not (scoring or run.outcome):
            canvas.text(caption(run), layout.CAPTION.center, 19, align="center", fit=layout.CAPTION.w)
        felt.draw_flames(canvas, heat)
        gauges = pot, heat, scoring.enlarged_gauge() if scoring else ""
        part("gauges", gauges, partial(felt.draw_gauges, canvas, *gauges))
        scores = score, table.target, pointed.score if pointed else 0
        part("score", scores, partial(felt.draw_score, canvas, *scores))
        lifts = [scoring.lift(slot.slot) if scoring else 0 for slot in self.slots]
        part("charms", (self.slots, lifts, pointed), partial(self._draw_charms, canvas, lifts))

    def draw_motion(self, canvas: Canvas) -> None:
        """Draw what goes over the controls."""
        canvas.moving()
        if not self.hides_dice:
            self.dice.draw(canvas)
        if self.scoring:
            self.scoring.draw(canvas)

    def _draw_charms(self, canvas: Canvas, lifts: Sequence[float]) -> None:
        previews = charm_previews(self.run, self.pointed) if self.pointed else {}
        for slot, box, lift in zip(self.slots, layout.slot_boxes(self.run.build), lifts, strict=False):
            bar.draw_charm(canvas, box, slot, lift, previews.get(slot.slot))

    def _draw_room(self, canvas: Canvas) -> None:
        run, entrance = self.run, self._entrance
        risen = ease(progress(entrance.time, 0, _RISE_SECONDS)) if entrance else 1
        self.place.paint_room(canvas, self._crowd)
        self.host.paint(canvas, STAND._replace(y=STAND.y + STAND.h * (1 - risen)))
        self.place.paint_table(canvas)
        if risen == 1:
            self.host.paint_hands(canvas)
        canvas.part("signs", (run.stage, run.cleared), partial(self._draw_signs, canvas))
        if boss := run.boss:
            source = self.scoring.current.event.source if self.scoring else None
            lit = source is not None and source.kind == "boss"
            slid = (
                ease(progress(entrance.time, _RISE_SECONDS - 0.2, _ENTRANCE_SECONDS - 0.2)) if entrance else 1
            )
            at = -layout.RULE_CARD.right * (1 - slid), 0
            canvas.layer(("boss card", boss.id, lit), lambda: signs.draw_boss_card(canvas, boss, lit), at)
        self.host.paint_words(canvas, layout.SPEECH)

    def _draw_signs(self, canvas: Canvas) -> None:
        run = self.run
        signs.draw_room_sign(canvas, run.room.name)
        signs.draw_route(canvas, run.stage, run.cleared, len(run.edition.targets))

    def _draw_puck(self, canvas: Canvas) -> None:
        scoring, point = self.scoring, self.run.table.point
        if scoring and scoring.has_arrived(
            ScoreEventKind.POINT_SET, ScoreEventKind.POINT_MADE, ScoreEventKind.SEVEN_OUT
        ):
            point = scoring.throw.after.point
        if point:
            cell = layout.CELLS[point]
            chips.draw_puck(canvas, True, (cell.x + 14, cell.y + 6), _PUCK)

    def _draw_bar(self, canvas: Canvas, throws: int) -> None:
        run = self.run
        bar.draw_throws(canvas, throws, run.table.max_throws)
        bar.draw_nudges(canvas, self._nudges, run.table.max_nudges)
        bar.draw_cash(canvas, run.cash)
        bar.draw_empty_slots(canvas, layout.slot_boxes(run.build))
        bar.draw_lives(canvas, run)
