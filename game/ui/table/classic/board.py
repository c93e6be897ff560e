"""A Classic table: the point, what wins and loses, and one bet."""

from game.chatter.stickman import Speech
from game.chatter.telling import outcome
from game.rules.dice import THROWS, spell, total
from game.rules.line import Verdict, judge
from game.rules.money import dollars, signed
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, around
from game.ui.render.theme import BLACK, CREAM, FELTS, GOLD, ROSE, WIN, faded
from game.ui.table.board import Board, dice_of
from game.ui.table.casino.layout import NUMERALS
from game.ui.table.motion.tumble import Pit
from game.ui.table.pieces import die
from game.ui.table.pieces.felt import draw_table

PASS_LINE = Box(150, 474, 980, 112)
_NUMBERS = Box(250, 98, 780, 92)

_PRINT = faded(CREAM, 0xC8)


class ClassicBoard(Board):
    """The picture of a game at Back Alley or one of the two house tables."""

    pit = Pit((640, 298), 88, 72)
    chip_size = 76
    puck_size = 58

    def begin_round(self) -> None:
        """Clear the last round's words away, but for the advice to cash in."""
        self.fresh, self.call = False, "Place your bets."
        self.remark = self.remark if self.remark_key == "up-big" else ""

    def after_bets(self, speech: Speech) -> None:
        if self.remark_key == "up-big":
            self.call, self.remark_key = self.remark, None
        elif self.fresh or self.table.point is None:
            self.call = ""
        super().after_bets(speech)
        if not (self.call or self.remark):
            self.call = "The dice are yours." if self.table.bets else "Place your bets."

    def anchor(self, bet: str) -> Point:
        return 850, PASS_LINE.cy

    def _box(self, number: int) -> Box:
        numbers = self.table.house.numbers
        return _NUMBERS.grid(len(numbers), gap=8)[numbers.index(number)]

    def puck_at(self, point: int | None) -> Point:
        return (190, _NUMBERS.cy) if point is None else (self._box(point).cx, _NUMBERS.bottom + 4)

    def titles(self) -> tuple[str, str]:
        return self.table.house.title, f"Minimum {dollars(self.table.house.minimum)} · even money"

    def draw_felt(self, canvas: Canvas) -> None:
        table = self.table
        canvas.layer(("felt", table.house.name), lambda: self._print(canvas))
        if table.point is not None:
            canvas.box(self._box(table.point), faded(GOLD, 0x24), 12, GOLD, 3)
        for verdict, x, word, colour in (
            (Verdict.WON, 280, "wins", WIN),
            (Verdict.LOST, 1000, "loses", ROSE),
        ):
            self._draw_chances(canvas, verdict, x, word, colour)
        if self.fresh:
            last = self.rolls[-1]
            told = f"You rolled {spell(dice_of(last))}. {outcome(last)}"
        else:
            told = "" if self.throw.time < self.throw.duration else self._prompt()
        canvas.text(told, (640, 436), 25, align="centre", fit=1000)
        self._draw_line(canvas)

    def _prompt(self) -> str:
        if self.table.point is not None:
            return f"The point is {self.table.point}. Roll it again before a 7."
        if self.table.bets:
            return "Your wager is up. Roll the dice!"
        balance, minimum = dollars(self.table.balance), dollars(self.table.house.minimum)
        return f"What is your wager? You have {balance}, and the minimum is {minimum}."

    def _draw_line(self, canvas: Canvas) -> None:
        net, at = self.rolls[-1].net if self.fresh else 0, (906, PASS_LINE.cy)
        if net > 0:
            canvas.box(PASS_LINE, faded(GOLD, 0x24), 56, GOLD, 3)
        if self.payout and net:
            return
        if net:
            canvas.text(signed(net), (930, at[1]), 46, WIN if net > 0 else ROSE, "bold", "centre", 330)
        elif stake := self.table.bets.get("pass"):
            canvas.text("YOUR WAGER", (at[0], at[1] - 19), 14, CREAM, "bold", spacing=1)
            canvas.text(dollars(stake), (at[0], at[1] + 10), 30, CREAM, "bold", fit=200)
        else:
            canvas.box(around(self.anchor("pass"), 72, 72), faded(BLACK, 0x22), 36, faded(CREAM, 0x66), 2)
            canvas.text("No wager yet", at, 20)

    def _draw_chances(self, canvas: Canvas, verdict: Verdict, x: float, word: str, colour: str) -> None:
        throws = [dice for dice in THROWS if judge(total(dice), self.table.point) is verdict]
        throws.sort(key=total)
        *others, last = (str(number) for number in sorted({total(dice) for dice in throws}))
        totals = f"{', '.join(others)} or {last}" if others else last
        canvas.text(f"{totals} {word}", (x, 272), 42, colour, "serif", "centre", 400)
        for index, dice in enumerate(throws):
            die.draw_pair(canvas, dice, (x + (index - (len(throws) - 1) / 2) * 72, 324), 27)
        canvas.text(f"{sum(THROWS[dice] for dice in throws)} ways in 36", (x, 362), 18, align="centre")

    def _print(self, canvas: Canvas) -> None:
        draw_table(canvas, Box(6, 52, 1268, 578), FELTS[self.table.house.name], 20)
        for number in self.table.house.numbers:
            box = self._box(number)
            canvas.box(box, faded(BLACK, 0x18), 12, _PRINT, 2)
            numeral = NUMERALS.get(number, str(number))
            canvas.text(
                numeral, (box.cx, box.cy - 4), 40 if number in NUMERALS else 54, GOLD, "serif", "centre"
            )
        canvas.box(PASS_LINE, faded(BLACK, 0x18), 56, _PRINT, 2.5)
        canvas.box(PASS_LINE.grown(-7), None, 49, faded(GOLD, 0x66))
        canvas.text("PASS LINE", (470, PASS_LINE.cy), 60, CREAM, "serif", "centre", spacing=10)
