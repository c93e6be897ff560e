"""The base class of the boards for one player at a craps table."""

import random
from collections import deque
from collections.abc import Iterable, Iterator

from game.chatter.stickman import Speech
from game.modes.playthrough import RECENT_ROLLS
from game.rules.dice import Dice, total
from game.rules.game import CrapsGame
from game.rules.money import dollars
from game.rules.moves import Roll
from game.rules.table import Step
from game.ui.art import chips, die
from game.ui.boards.animation.payout import PayoutAnimation
from game.ui.boards.animation.playback import Animation
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.boards.animation.tumble import LandingArea
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import BONE, CREAM, GOLD, HAIRLINE, LARGE_TEXT, MUTED, PANEL, SMALL_TEXT
from game.ui.sound.audio import Audio
from game.ui.widgets.page import caption

_CALL = Box(396, 5, 488, 42)
_SHOWN_ROLLS = 7
_HOT_HAND = 20
_PAUSE = 0.1
_LAST_PAUSE = 0.7
"""Seconds for which the roll that ends a game stays on screen."""


def dice_of(step: Step) -> Dice:
    """The faces of a roll."""
    assert isinstance(step.move, Roll)
    return step.move.dice


class Board:
    """Draws a game. It shows the state before a roll until the dice land, and never works out a result.

    A subclass draws the felt, and says where the chips and the puck go.
    """

    landing_area: LandingArea
    chip_size: float
    puck_size: float
    dealer_at: Point = (640, 30)
    player_at: Point = (110, 690)
    """Where lost chips go, and won ones."""

    def __init__(self, game: CrapsGame, rolls: Iterable[Step] = ()) -> None:
        self.game = game
        self.table = game.table
        self.rolls = deque(rolls, RECENT_ROLLS)
        self.rng = random.Random()
        """For the paths of dice and chips. It has nothing to do with the dice."""
        self.call, self.remark = "Welcome back." if self.rolls else "Place your bets.", ""
        self.remark_key: str | None = None
        """The key of the last roll's remark."""
        self.throw = ThrowAnimation(
            dice_of(self.rolls[-1]) if self.rolls else (5, 2), self.landing_area, self.rng, landed=True
        )
        self.payout: PayoutAnimation | None = None
        self.just_rolled = bool(self.rolls)
        """Whether the last roll is still the latest thing to have happened."""

    # What a subclass fills in.

    def anchor(self, bet: str) -> Point:
        """Where a bet's chips sit."""
        raise NotImplementedError

    def puck_at(self, point: int | None) -> Point:
        """Where the puck sits."""
        raise NotImplementedError

    def draw_felt(self, canvas: Canvas) -> None:
        """Draw everything under the chips."""
        raise NotImplementedError

    def titles(self) -> tuple[str, str]:
        """The table's name, and a line with its limits."""
        raise NotImplementedError

    def draw_side(self, canvas: Canvas) -> None:
        """Fill the side panel, if the table has one."""

    def draw_figures(self, canvas: Canvas, profit: int) -> None:
        """Draw the player's profit and other statistics, if this table shows them."""

    def footnote(self) -> str:
        """The line under the balance."""
        return f"Started with {dollars(self.game.tally.start)}"

    # Following the game.

    def undo_roll(self, rolls: Iterable[Step]) -> None:
        """Show the dice as they lay before a roll that has been taken back."""
        self.rolls = deque(rolls, RECENT_ROLLS)
        self.throw = ThrowAnimation(
            dice_of(self.rolls[-1]) if self.rolls else (5, 2), self.landing_area, self.rng, landed=True
        )
        self.call, self.remark, self.just_rolled = "No roll.", "", False

    def catch_up(self) -> None:
        """Show the game as it is now."""
        self.table = self.game.table

    def after_bets(self, speech: Speech) -> None:
        """Show the stickman's remark on the bets that were just made."""
        self.remark, self.just_rolled = speech.remark or "", False

    def animate(self, step: Step, speech: Speech, audio: Audio, reduced_motion: bool) -> Iterator[Animation]:
        """Yield the animations of a roll that the engine has made: the throw, the payout and a pause."""
        audio.preload(speech.calls)
        self.call, self.remark = "The dice are out…", "" if self.just_rolled else self.remark
        self.just_rolled = False
        self.throw = ThrowAnimation(dice_of(step), self.landing_area, self.rng)
        payout = PayoutAnimation(step, self, self.rng, reduced_motion)
        yield self.throw
        self.rolls.append(step)
        self.call, self.just_rolled, self.remark_key = " ".join(speech.calls), True, speech.key
        self.remark = speech.remark or ("" if step.net else self.remark)
        self.landed()
        audio.say(speech.calls)
        audio.heat = min(1.0, step.after.hand / _HOT_HAND)
        self.payout = payout
        yield payout
        self.table, self.payout = step.after, None
        yield Animation(_LAST_PAUSE if step.after.over else _PAUSE)

    def landed(self) -> None:
        """Called when the dice of the last of `rolls` come to rest."""

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """Draw what goes under the controls."""
        self.draw_felt(canvas)
        top = self.titles(), self.call, self.remark, self.throw, self.just_rolled
        canvas.part("top", top, lambda: self.draw_top(canvas))
        self._draw_balance(canvas, self.payout.balance if self.payout else self.table.balance)

    def draw_bets(self, canvas: Canvas) -> None:
        """Draw the stacks that are not in motion."""
        for name, stake in self.table.bets.items():
            if not (self.payout and name in self.payout.moving):
                self.draw_bet(canvas, name, stake, self.anchor(name))

    def draw_bet(self, canvas: Canvas, name: str, stake: int, at: Point) -> None:
        """Draw one bet's stack."""
        chips.draw_stack(canvas, stake, at, self.chip_size)

    def draw_motion(self, canvas: Canvas) -> None:
        """Draw what goes over the controls: the puck, the chips and the dice."""
        canvas.moving()
        if not self.payout:
            chips.draw_puck(
                canvas, self.table.point is not None, self.puck_at(self.table.point), self.puck_size
            )
        self.draw_bets(canvas)
        self.throw.draw(canvas)
        if self.payout:
            self.payout.draw_puck(canvas)
            self.payout.draw(canvas)

    def draw_titles(self, canvas: Canvas) -> None:
        """Draw the table's name and terms, at the top left."""
        title, terms = self.titles()
        canvas.text(title, (104, 17), LARGE_TEXT, CREAM, "serif", fit=284, exact=True)
        canvas.text(terms, (104, 38), SMALL_TEXT, MUTED, fit=284)

    def draw_top(self, canvas: Canvas) -> None:
        """Draw the titles, what is being said, and the last rolls."""
        self.draw_titles(canvas)
        canvas.box(_CALL, PANEL, 21, HAIRLINE)
        room = _CALL.w - 30
        if self.call and self.remark:
            canvas.text(self.call, (_CALL.cx, 17), 17, GOLD, "serif", "center", room, exact=True)
            canvas.text(self.remark, (_CALL.cx, 36), 15, CREAM, "plain", "center", room, exact=True)
        else:
            canvas.text(self.call or self.remark, _CALL.center, LARGE_TEXT, GOLD, "serif", "center", room)
        self.draw_rolls(canvas)

    def draw_rolls(self, canvas: Canvas) -> None:
        """Draw the last rolls, at the top right."""
        for age in range(min(_SHOWN_ROLLS, len(self.rolls))):
            dice, x = dice_of(self.rolls[-1 - age]), 1232 - 51 * age
            die.draw_pair(canvas, dice, (x, 17), 19, die.RED if age == 0 else BONE)
            canvas.text(str(total(dice)), (x, 39), SMALL_TEXT, GOLD if age == 0 else MUTED, "bold", "center")

    def _draw_balance(self, canvas: Canvas, balance: int) -> None:
        caption(canvas, "Balance", (20, 651))
        self.draw_figures(canvas, balance - self.game.tally.start)
        canvas.text(dollars(balance), (20, 676), 30, CREAM, "bold", fit=210, cells=True)
        canvas.text(self.footnote(), (20, 703), SMALL_TEXT, MUTED, fit=216)
