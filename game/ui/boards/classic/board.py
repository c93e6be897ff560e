"""A Classic table in its place: the point, what wins and loses, one bet, and the player's money."""

from collections.abc import Iterable, Iterator

from game.chatter import audience
from game.chatter.banter import Mood
from game.chatter.receipts import outcome
from game.chatter.stickman import Speech
from game.rules.dice import THROWS, spell, total
from game.rules.game import CrapsGame
from game.rules.money import dollars, signed
from game.rules.round import Verdict, judge
from game.rules.table import Step
from game.ui.art import die
from game.ui.boards.animation.playback import Animation
from game.ui.boards.animation.tumble import LandingArea
from game.ui.boards.board import Board, dice_of
from game.ui.boards.classic.printing import NUMBERS, PASS_LINE, draw_lit, draw_markings, number_box
from game.ui.boards.classic.stack import draw_bankroll
from game.ui.boards.classic.surroundings import Surroundings
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, around
from game.ui.render.theme import BLACK, CREAM, HAIRLINE, INK, NOTE_TEXT, ROSE, WIN, faded
from game.ui.sound.audio import Audio
from game.ui.widgets.page import caption

_CHALKED = ("alley",)
_TITLES, _ROLLS = Box(4, 3, 336, 47), Box(896, 3, 380, 47)
_ROLL_WIDTH = 51
_CHANCES = ((Verdict.WON, 356, "wins", WIN), (Verdict.LOST, 924, "loses", ROSE))
_CHANCES_Y = 394
_SENTENCE: Point = (640, 502)
_ROUNDS = Box(1030, 526, 190, 74)


class ClassicBoard(Board):
    """Draws a game at one of the three Classic tables."""

    landing_area = LandingArea((640, 428), 70, 292)
    chip_size = 58
    puck_size = 44
    dealer_at = (640, 296)
    player_at = (150, 578)

    def __init__(self, game: CrapsGame, rolls: Iterable[Step] = ()) -> None:
        super().__init__(game, rolls)
        self.chalked = self.table.house.name in _CHALKED
        self.surroundings = Surroundings(self.table.house.name, self.rolls, self.rng)
        self._won, self._lost = game.tally.won, game.tally.lost
        """The rounds, as far as they have been shown."""

    def begin_round(self) -> None:
        """Clear the last round's call and remark, unless the remark is the advice to cash in."""
        self.just_rolled, self.call = False, "Place your bets."
        self.remark = self.remark if self.remark_key == "up-big" else ""
        self.surroundings.react(Mood.IDLE)

    def after_bets(self, speech: Speech) -> None:
        if self.remark_key == "up-big":
            self.call, self.remark_key = self.remark, None
        elif self.just_rolled or self.table.point is None:
            self.call = ""
        super().after_bets(speech)
        if not (self.call or self.remark):
            self.call = "The dice are yours." if self.table.bets else "Place your bets."
        self.surroundings.react(audience.feeling_for_wager(speech.key))

    def animate(self, step: Step, speech: Speech, audio: Audio, reduced_motion: bool) -> Iterator[Animation]:
        self.surroundings.react(Mood.IDLE)
        return super().animate(step, speech, audio, reduced_motion)

    def landed(self) -> None:
        self.surroundings.see(self.rolls)
        self._won, self._lost = self.game.tally.won, self.game.tally.lost

    def anchor(self, bet: str) -> Point:
        return PASS_LINE.x + 440, PASS_LINE.cy

    def puck_at(self, point: int | None) -> Point:
        if point is None:
            return NUMBERS.x - 44, NUMBERS.cy
        box = number_box(self.table.house, point)
        return box.cx, box.y - 13

    def titles(self) -> tuple[str, str]:
        return self.table.house.title, f"Minimum {dollars(self.table.house.minimum)} · wins what you bet"

    def draw_top(self, canvas: Canvas) -> None:
        canvas.box(_TITLES, faded(INK, 0xE8), 10, HAIRLINE)
        self.draw_titles(canvas)
        if self.rolls:
            width = min(_ROLLS.w, len(self.rolls) * _ROLL_WIDTH + 23)
            canvas.box(_ROLLS._replace(x=_ROLLS.right - width, w=width), faded(INK, 0xE8), 10, HAIRLINE)
        self.draw_rolls(canvas)

    def draw_felt(self, canvas: Canvas) -> None:
        table = self.table
        self.surroundings.paint(canvas, self.call, self.remark)
        draw_markings(canvas, table.house, self.chalked)
        canvas.part("point", table.point, lambda: self._draw_point(canvas))
        canvas.text(self._sentence(), _SENTENCE, 23, align="center", fit=780)
        self._draw_line(canvas)
        draw_rounds(canvas, _ROUNDS, self._won, self._lost)
        rail = self.payout.rail if self.payout else table.rail
        draw_bankroll(canvas, rail, self.game.tally.start, self.player_at)

    def _sentence(self) -> str:
        if self.just_rolled:
            return f"You rolled {spell(dice_of(self.rolls[-1]))}. {outcome(self.rolls[-1])}"
        if self.throw.time < self.throw.duration:
            return ""
        if self.table.point is not None:
            return f"The point is {self.table.point}. Roll it again before a 7."
        if self.table.bets:
            return "Your wager is up. Roll the dice!"
        balance, minimum = dollars(self.table.balance), dollars(self.table.house.minimum)
        return f"What is your wager? You have {balance}, and the minimum is {minimum}."

    def _draw_line(self, canvas: Canvas) -> None:
        net = self.rolls[-1].net if self.just_rolled else 0
        chip = self.anchor("pass")
        x, y = chip[0] + self.chip_size * 0.72, chip[1]
        if net > 0:
            draw_lit(canvas, PASS_LINE, self.chalked)
        if self.payout and net:
            return
        if net:
            canvas.text(signed(net), (x + 20, y), 40, WIN if net > 0 else ROSE, "bold", "center", 300)
        elif stake := self.table.bets.get("pass"):
            caption(canvas, "Your wager", (x, y - 15), fill=CREAM)
            canvas.text(dollars(stake), (x, y + 9), 26, CREAM, "bold", fit=PASS_LINE.right - x - 20)
        else:
            canvas.box(around(chip, 52, 52), faded(BLACK, 0x22), 26, faded(CREAM, 0x66), 2)
            canvas.text("No wager yet", (x, y), 20)

    def _draw_point(self, canvas: Canvas) -> None:
        """Light the point, and show the throws that win and lose."""
        point = self.table.point
        if point is not None:
            draw_lit(canvas, number_box(self.table.house, point), self.chalked)
        for verdict, x, word, color in _CHANCES:
            throws = sorted((dice for dice in THROWS if judge(total(dice), point) is verdict), key=total)
            *others, last = (str(number) for number in sorted({total(dice) for dice in throws}))
            totals = f"{', '.join(others)} or {last}" if others else last
            canvas.text(f"{totals} {word}", (x, _CHANCES_Y), 36, color, "serif", "center", 300)
            for index, dice in enumerate(throws):
                across = x + (index - (len(throws) - 1) / 2) * 56
                for row, faces in enumerate(dict.fromkeys((dice, (dice[1], dice[0])))):
                    die.draw_pair(canvas, faces, (across, _CHANCES_Y + 33 + 23 * row), 20)
            ways = sum(THROWS[dice] for dice in throws)
            canvas.text(f"{ways} ways in 36", (x, _CHANCES_Y + 79), NOTE_TEXT, align="center")


def draw_rounds(canvas: Canvas, box: Box, won: int, lost: int) -> None:
    """Draw the numbers of rounds won and lost, once a round has been decided."""
    if not won + lost:
        return
    canvas.box(Box(box.x, box.y + 22, box.w, 1.5), faded(CREAM, 0x88), 0)
    canvas.box(Box(box.cx, box.y, 1.5, box.h - 6), faded(CREAM, 0x88), 0)
    for cell, label, count, color in zip(box.grid(2), ("Won", "Lost"), (won, lost), (WIN, ROSE), strict=True):
        caption(canvas, label, (cell.cx, cell.y + 9), align="center", fill=CREAM)
        canvas.text(f"{count:,}", (cell.cx, cell.y + 46), 34, color, "serif", "center", cell.w - 8)
