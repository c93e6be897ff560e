"""The Casino Tour's board: the casino felt with a scoreboard, and the animation of a roll's score."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.chatter.receipts import outcome, receipt
from game.chatter.stickman import Speech
from game.modes.tour.edition import TourCharm
from game.modes.tour.game import TourGame, spare
from game.modes.tour.run import CharmFired, HeatChanged, LifeLost, RoomCleared, RuleFired, Scored
from game.modes.tour.words import SCORING, ready_bets
from game.rules.bets import Bet
from game.rules.dice import THROWS, TOTALS, spell, total
from game.rules.house import House
from game.rules.money import dollars
from game.rules.table import Step
from game.ui.boards import panels
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.boards.board import dice_of
from game.ui.boards.casino import strip
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import SIDE_PANEL, Spot, line_bets, number_boxes, propositions
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around, ease, progress
from game.ui.render.theme import (
    BLACK,
    CREAM,
    FLAME,
    GILT,
    GOLD,
    HAIRLINE,
    HEART,
    INK,
    LINE,
    LOSS,
    PANEL,
    SLATE,
    WIN,
    Felt,
    faded,
    tone,
)
from game.ui.sound.audio import Audio
from game.ui.widgets.page import brief, caption, counted

BEAT = 0.24
_FILL = 0.45


class TourScoreLine(NamedTuple):
    """One reason for a score, or one thing that happened to the run."""

    label: str
    value: str
    color: str
    sound: str
    charm: TourCharm | None = None
    running: int | None = None
    """The points so far, if this line changes them."""


def times(heat: Fraction | int) -> str:
    """Write a multiplier."""
    return f"×{float(heat):g}"


def lines_of(step: Step) -> Iterator[TourScoreLine]:
    """Yield a line for each of the Tour's events in a roll."""
    for event in step.events:
        if isinstance(event, Scored):
            running = event.base
            yield TourScoreLine(
                f"Won {dollars(step.net)}" if step.net > 0 else "No win",
                f"{running:,}",
                CREAM,
                "score",
                None,
                running,
            )
            for part in event.parts:
                running += part.points
                value, color = f"{part.points:+,}".replace("-", "−"), WIN if part.points >= 0 else LOSS
                yield TourScoreLine(
                    part.charm.name if part.charm else part.label, value, color, "score", part.charm, running
                )
            if event.heat != 1:
                yield TourScoreLine("Heat", times(event.heat), FLAME, "score", None, event.points)
        elif isinstance(event, CharmFired):
            yield TourScoreLine(event.charm.name, event.label, GOLD, "charm", event.charm)
        elif isinstance(event, RuleFired):
            yield TourScoreLine(event.rule.name, event.label, LOSS, "refuse")
        elif isinstance(event, HeatChanged):
            up = event.after > event.before
            yield TourScoreLine(
                "Heat rises" if up else "Heat falls",
                f"to {times(event.after)}",
                FLAME if up else LOSS,
                "heat" if up else "",
            )


def points_of(step: Step) -> int:
    """What a roll scored."""
    return sum(event.points for event in step.events if isinstance(event, Scored))


def end_of(step: Step) -> RoomCleared | LifeLost | None:
    """How a roll ended the room, if it did."""
    return next((event for event in step.events if isinstance(event, RoomCleared | LifeLost)), None)


def words_for(end: RoomCleared | LifeLost) -> str:
    """Why a life was lost, or what a cleared room added."""
    if isinstance(end, LifeLost):
        return end.reason
    return (
        f"{end.bonus:,} bonus, with {counted(end.rolls_left, 'roll')} to spare."
        if end.bonus
        else "On the last roll!"
    )


class TourScoring(Animation):
    """Shows the score lines one at a time, each with a higher note, and then fills the score bar."""

    def __init__(self, step: Step) -> None:
        self.lines, self.points = list(lines_of(step)), points_of(step)
        self._counted = BEAT * len(self.lines)
        cues = [
            Cue(BEAT * n, line.sound, n if line.sound == "score" else None)
            for n, line in enumerate(self.lines)
        ]
        if self.points:
            cues.append(Cue(self._counted, "score", len(self.lines) + 1))
        super().__init__(self._counted + (_FILL if self.points else 0), cues)

    @property
    def shown(self) -> list[TourScoreLine]:
        """The lines so far."""
        return self.lines[: int(self.time / BEAT) + 1]

    @property
    def beat(self) -> float:
        """How far the newest line is through its beat, from 0 to 1."""
        start = BEAT * (len(self.shown) - 1)
        return progress(self.time, start, start + BEAT)

    @property
    def running(self) -> int:
        """The roll's points as far as they have counted."""
        counts = [0, *(line.running for line in self.shown if line.running is not None)]
        if self.shown[-1].running is None:
            return counts[-1]
        return round(counts[-2] + (counts[-1] - counts[-2]) * min(1, 1.5 * self.beat))

    @property
    def banked(self) -> int:
        """The points that have reached the bar."""
        return round(self.points * ease(progress(self.time, self._counted, self._counted + _FILL)))


SCOREBOARD = Box(904, 76, 346, 244)
SLOTS = Box(914, 258, 326, 52).grid(6, gap=3)
"""Where the charms stand."""
_BAR = Box(918, 136, 318, 16)
_SHOW = around((615, 400), 400, 150)
_FEW_ROLLS = 5


def draw_lives(canvas: Canvas, lives: int, right: float, y: float, size: float = 20) -> None:
    """Draw a heart for each life, ending at x."""
    for life in range(lives):
        canvas.art("icons/heart", (right - (life + 0.5) * size * 1.15, y), size, HEART)


@lru_cache(maxsize=8)
def _layout(house: House) -> Mapping[str, Spot]:
    """A room's spots, including the bets that it has not opened, with space left for the scoreboard."""
    whole = replace(house, offered=None)
    return dict((*number_boxes(whole), *line_bets(whole), *propositions(whole, 322)))


class TourBoard(CasinoBoard):
    """Draws a run of the Casino Tour."""

    game: TourGame

    def __init__(self, game: TourGame, rolls: Iterable[Step] = ()) -> None:
        super().__init__(game, rolls)
        self.scoring: TourScoring | None = None
        self._banner: tuple[str, str] | None = None
        self._scored = True
        self._reduced_motion = False
        self.catch_up()

    def catch_up(self) -> None:
        super().catch_up()
        self.run = self.game.run
        self.ready = any(stake > self.table.bets.get(name, 0) for name, stake in self.game.ready().items())
        """Whether there are ready bets that are not up."""
        self._points: dict[int, set[int]] = {rolled: set() for rolled in TOTALS}
        for dice in THROWS:
            self._points[total(dice)].add(self.game.preview(dice))
        if self.just_rolled and end_of(self.rolls[-1]) and not self.table.over:
            self.just_rolled, self.call, self.remark = False, "Place your bets.", ""

    def spots_of(self, house: House) -> Mapping[str, Spot]:
        return _layout(house)

    def draw_figures(self, canvas: Canvas, profit: int) -> None:
        """A run is played for points, with fresh chips in each room."""

    def welcome(self) -> tuple[str, Sequence[str]] | None:
        if self.rolls and (self.just_rolled or not end_of(self.rolls[-1])):
            return None
        run = self.run
        goal = f"Score {run.target:,} in {run.rolls} rolls. {SCORING}"
        return "Your goal", (goal, f"Not sure what to bet? The ready bets play {ready_bets(run)}.")

    def odds_room(self, odds: Bet) -> int:
        return min(super().odds_room(odds), spare(self.run, self.table, odds))

    @property
    def felt(self) -> Felt:
        return self.run.place.felt

    def titles(self) -> tuple[str, str]:
        run = self.run
        rule = f" · {run.place.house_rule.name}" if run.place.house_rule else ""
        return run.place.name, f"Room {run.room} of {len(run.edition.rooms)} · {run.difficulty.name}{rule}"

    def footnote(self) -> str:
        return f"{dollars(self.table.balance - self.table.rail)} bet of {dollars(self.run.cap)} allowed"

    def animate(self, step: Step, speech: Speech, audio: Audio, reduced_motion: bool) -> Iterator[Animation]:
        self._reduced_motion = reduced_motion
        for animation in super().animate(step, speech, audio, reduced_motion):
            self._scored = animation is self.throw
            yield animation
        scoring = TourScoring(step)
        if scoring.lines:
            self.scoring = scoring
            yield scoring
        self.scoring, self._scored = None, True
        if end := end_of(step):
            self.run = self.run._replace(
                score=end.score, rolls_left=end.rolls_left, total=self.game.run.total
            )
            cleared = isinstance(end, RoomCleared)
            self._banner = "Room cleared!" if cleared else "A life lost", words_for(end)
            yield Animation(1.4, [Cue(0, "cleared" if cleared else "bust", essential=True)])
            self._banner = None

    def draw_strip(self, canvas: Canvas) -> None:
        canvas.part("points", (self.next_roll, self._points), lambda: self._draw_points(canvas))

    def _draw_points(self, canvas: Canvas) -> None:
        """Show the score that each total would bring, or else the money that it would cost."""

        def line(rolled: int, score: int) -> tuple[str, str]:
            low = self.next_roll[rolled].low
            return (f"+{score:,} pts", GOLD) if score else (brief(low, 10, sign=True), tone(low))

        lines = {
            rolled: [line(rolled, score) for score in sorted({min(scores), max(scores)}, reverse=True)]
            for rolled, scores in self._points.items()
        }
        strip.draw_cells(canvas, lines, self.next_roll)

    def draw_side(self, canvas: Canvas) -> None:
        """Show why the last roll scored what it did; if it left the run alone, its receipt."""
        told = list(lines_of(self.rolls[-1])) if self._scored and not self.welcome() else []
        if not (lines := self.scoring.shown if self.scoring else told):
            super().draw_side(canvas)
            return
        step = self.rolls[-1]
        points = self.scoring.running if self.scoring else points_of(step)
        room = panels.draw_pane(
            canvas, SIDE_PANEL, spell(dice_of(step)), f"{points:+,} pts" if points else ""
        )
        winners = [row.title for row in receipt(step) if row.net > 0]
        named = " and ".join(winners) if len(winners) <= 2 else counted(len(winners), "bet")
        canvas.text(f"{named} won." if winners else outcome(step), (room.x, room.y + 8), 15, GOLD, fit=room.w)
        room = room._replace(y=room.y + 20, h=room.h - 20)
        height = min(25, (room.h - 18) / len(lines))
        for number, line in enumerate(lines):
            y, size = room.y + (number + 0.5) * height, min(17, max(13, height - 4))
            if line.charm:
                canvas.art(f"charms/{line.charm.id}", (room.x + 11, y), height - 3)
            width = canvas.text(
                line.value, (room.right, y), size, line.color, "bold", "right", 150, exact=True
            )
            canvas.text(line.label, (room.x + 28, y), size, fit=room.w - 36 - width, exact=True)

    def draw_felt(self, canvas: Canvas) -> None:
        super().draw_felt(canvas)
        run, box, scoring = self.run, SCOREBOARD, self.scoring
        score = run.score + (scoring.banked if scoring else 0)
        canvas.box(box, SLATE, 10, HAIRLINE)
        width = canvas.text(f"{score:,}", (918, 108), 40, GOLD, "serif", fit=120, cells=True)
        canvas.text(f"of {run.target:,}", (926 + width, 114), 19, CREAM, fit=90)
        draw_lives(canvas, run.lives, 1238, 102)
        canvas.box(_BAR, PANEL, 8, LINE)
        if score:
            canvas.box(_BAR._replace(w=max(16, round(_BAR.w * min(1, score / run.target)))), GILT, 8)
        figures = (
            ("Heat", times(run.heat), FLAME if run.heat > 1 else CREAM),
            ("Rolls left", str(run.rolls_left), LOSS if run.rolls_left <= _FEW_ROLLS else CREAM),
            ("Run total", f"{run.total:,}", CREAM),
        )
        for (label, value, color), cell in zip(figures, Box(914, 162, 326, 70).grid(3), strict=True):
            caption(canvas, label, (cell.cx, cell.y + 12), cell.w - 4, "center")
            canvas.text(value, (cell.cx, cell.y + 42), 30, color, "bold", "center", cell.w - 8)
        for level in range(run.max_heat):
            at = 968 + (level - (run.max_heat - 1) / 2) * min(17, 100 / run.max_heat), 236
            canvas.art("icons/flame", at, 16, FLAME if level < run.heat else LINE)
        for index, slot in enumerate(SLOTS):
            canvas.box(slot, PANEL, 8, alpha=1 if index < len(run.charms) else 0.45)
        for charm, slot in zip(run.charms, SLOTS, strict=False):
            jump = 0.0
            if scoring and scoring.shown[-1].charm is charm and scoring.beat < 1:
                canvas.box(slot, None, 8, GOLD, 2)
                jump = 18 * math.sin(math.pi * scoring.beat) * (not self._reduced_motion)
            canvas.art(f"charms/{charm.id}", (slot.cx, slot.cy - jump), 46)

    def draw_motion(self, canvas: Canvas) -> None:
        super().draw_motion(canvas)
        if self._banner:
            _draw_show(canvas, *self._banner, CREAM)
        elif self.scoring and self.scoring.points:
            line = next(line for line in reversed(self.scoring.shown) if line.running is not None)
            reason = line.label if line is self.scoring.lines[0] else f"{line.label}  {line.value}"
            _draw_show(canvas, f"{self.scoring.running:,}", reason, line.color)


def _draw_show(canvas: Canvas, large: str, small: str, color: str) -> None:
    canvas.glow(_SHOW, faded(BLACK, 0xB0), 18)
    canvas.box(_SHOW, (PANEL, INK), 18, GOLD, 2)
    canvas.text(large, (_SHOW.cx, _SHOW.y + 56), 68, GILT, "serif", "center", _SHOW.w - 40)
    canvas.text(small, (_SHOW.cx, _SHOW.y + 118), 24, color, "bold", "center", _SHOW.w - 40)
