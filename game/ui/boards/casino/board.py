"""The full table: every spot, its chips, and the next-roll strip."""

from collections.abc import Container, Iterable, Mapping, Sequence
from fractions import Fraction

from game.coach.edges import edge, percent
from game.coach.preview import next_roll
from game.rules.bets import Bet, BonusRule
from game.rules.events import Won
from game.rules.game import CrapsGame
from game.rules.house import House
from game.rules.legality import why_closed
from game.rules.table import Step, Table
from game.ui.art import chips
from game.ui.art.place import Place
from game.ui.boards import panels
from game.ui.boards.animation.tumble import LandingArea
from game.ui.boards.board import Board
from game.ui.boards.casino import printing, roll_history, strip
from game.ui.boards.casino.layout import HOP_ROWS, PICKER, PICKERS, SIDE_PANEL, Spot, layout, picker_of
from game.ui.boards.casino.printing import edge_tint
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import BLACK, CREAM, FELTS, GOLD, GREEN, Felt, faded, tone
from game.ui.widgets.page import brief

_PROFIT = 90, 651
_DIM = 0.38
_WELCOME = (
    "Put a chip on the pass line, then roll.",
    "Point at any spot to see what it wins and what it costs.",
    "Each roll leaves its receipt here.",
)


class CasinoBoard(Board):
    """Draws a game at the casino table."""

    landing_area = LandingArea((790, 303), 46, 66)
    chip_size = 37
    puck_size = 36
    simple = False
    """Whether this is the simple felt, which has few calls and spells out its terms."""
    rail_words = "on the rail"
    """What the money that is not bet is called."""

    def __init__(self, game: CrapsGame, rolls: Iterable[Step] = ()) -> None:
        super().__init__(game, rolls)
        self.picker: str | None = None
        self.heading = ""
        """A title to show in place of the table's."""
        self.tinted = False
        self.lit: frozenset[str] = frozenset()
        """Spots to light besides the last roll's winners."""
        self.carried: str | None = None
        """The bet whose stack is being dragged."""
        self._laid_out_for: Table | None = None
        self._shooter = game.tally.shooter
        self.update_layout()

    def catch_up(self) -> None:
        super().catch_up()
        self._shooter = self.game.tally.shooter

    def draw_rolls(self, canvas: Canvas) -> None:
        roll_history.draw_history(canvas, self.rolls)

    def draw_figures(self, canvas: Canvas, profit: int) -> None:
        if not self.simple:
            roll_history.draw_shooter(canvas, self._shooter)
        if profit:
            text = f"{brief(profit, 11, sign=True)} this game"
            canvas.text(text, _PROFIT, 14, tone(profit), "bold", fit=140, cells=True, exact=True)

    def update_layout(self) -> None:
        """Find the spots, the open bets and the next roll's results, if the table has changed."""
        table = self.table
        if table is not self._laid_out_for:
            self._laid_out_for, self.spots = table, self.spots_of(table.house)
            self.next_roll = next_roll(table._replace(ending=None))
            rows = table.house.bets
            self._open = {
                name for name, bet in rows.items() if name in table.bets or not why_closed(table, bet)
            }
            self._open.update(PICKERS)
            self._taken = {*table.bets, *map(picker_of, table.bets)}

    def spots_of(self, house: House) -> Mapping[str, Spot]:
        """Where each bet is on the felt."""
        return layout(house)

    @property
    def felt(self) -> Felt:
        """The color of the cloth."""
        return FELTS.get(self.table.house.name, GREEN)

    def shown(self, name: str) -> bool:
        """Whether a spot can be seen now: a picker hides what is under it."""
        if picker := picker_of(name):
            return picker == self.picker
        return not (self.picker and PICKER.holds(self.spots[name].box.center))

    def anchor(self, bet: str) -> Point:
        return self.spots[bet if self.shown(bet) else picker_of(bet) or bet].chips

    def puck_at(self, point: int | None) -> Point:
        if point is None:
            return 286, 305
        box = self.spots[f"place-{point}"].box
        return (box.right - 17, box.y) if self.table.house.crapless else (box.right - 21, box.bottom - 22)

    def titles(self) -> tuple[str, str]:
        house = self.table.house
        limits = f"{brief(house.minimum, 10)} to {brief(house.maximum, 10)}"
        terms = f"{limits} · {house.odds or '3-4-5'}× odds"
        return (
            self.heading or (f"{house.title}, in whole dollars" if house.coin > 1 else house.title),
            f"{terms} · commission up front" if house.up_front else terms,
        )

    def footnote(self) -> str:
        rail = self.table.rail
        return f"{brief(rail, 10)} {self.rail_words} · {brief(self.table.balance - rail, 9)} bet"

    def draw_felt(self, canvas: Canvas) -> None:
        self.update_layout()
        table, last = self.table, self.rolls[-1] if self.just_rolled else None
        Place("casino", self.felt).paint(canvas)
        canvas.layer(("lines", self.simple, table.house, self.felt), lambda: self.draw_lines(canvas))
        self.draw_strip(canvas)
        canvas.part(
            "spots",
            (self.simple, table, last, self.lit, self.tinted, self.picker),
            lambda: self._draw_layout(canvas),
        )

    def draw_lines(self, canvas: Canvas) -> None:
        """Draw the outlines of the spots."""
        printing.draw_lines(canvas, self.spots)

    def number_box(self, number: int) -> Box:
        """The whole box of a number, with all the bets in it."""
        return self.spots[f"place-{number}"].box._replace(y=76, h=188)

    def _draw_layout(self, canvas: Canvas) -> None:
        table = self.table
        if table.point is not None:
            canvas.box(self.number_box(table.point), None, 8, GOLD, 3)
        winners = (
            (event for event in self.rolls[-1].events if isinstance(event, Won)) if self.just_rolled else ()
        )
        lit = self.lit or frozenset(event.bet for event in winners)
        lit = lit | {picker for name in lit if (picker := picker_of(name))}
        self._draw_spots(
            canvas, [name for name in self.spots if self.shown(name) and not picker_of(name)], lit
        )
        odds = table.house.bets["pass-odds"]
        if not self.tinted and odds.name not in table.bets and (limit := self.odds_room(odds)):
            spot = self.spots[odds.name]
            canvas.text(f"up to {brief(limit, 10)}", spot.chips, 15, align="center", fit=spot.box.w - 8)
        if self.picker:
            canvas.glow(PICKER, faded(BLACK, 0xC0), 16)
            canvas.box(PICKER, self.felt, 12, GOLD, 2)
            canvas.text(PICKERS[self.picker], (PICKER.x + 16, PICKER.bottom - 24), 24, CREAM, "serif")
            names = [name for name in self.spots if picker_of(name) == self.picker]
            for name in names:
                canvas.box(self.spots[name].box, None, 8, printing.LINES, 1.5)
            for total, row in HOP_ROWS.items() if self.picker == "hop-" else ():
                canvas.text(str(total), (row.x - 19, row.cy), 24, GOLD, "serif", "center", exact=True)
            self._draw_spots(canvas, names, lit)

    def draw_strip(self, canvas: Canvas) -> None:
        """Draw the strip that shows what each total would win or lose."""
        canvas.part("strip", self.next_roll, lambda: strip.draw_money(canvas, self.next_roll))

    def draw_side(self, canvas: Canvas) -> None:
        if welcome := self.welcome():
            panels.draw_sentences(canvas, SIDE_PANEL, welcome[0], [(text, CREAM) for text in welcome[1]])
        else:
            last = self.rolls[-1]
            canvas.part("receipt", last, lambda: panels.draw_receipt(canvas, SIDE_PANEL, last))

    def welcome(self) -> tuple[str, Sequence[str]] | None:
        """What the side panel says while there is no receipt to show."""
        return None if self.rolls else ("Welcome", _WELCOME)

    def odds_room(self, odds: Bet) -> int:
        """The most that may go on odds that are not up."""
        return self.table.odds_limit(odds)

    def _draw_spots(self, canvas: Canvas, names: list[str], lit: frozenset[str]) -> None:
        table = self.table
        for name in names:
            spot, bet = self.spots[name], table.house.bets.get(name)
            share = self._edge(name)
            if name in lit:
                canvas.box(spot.box, faded(GOLD, 0x26), 6, GOLD, 2.5)
            elif share is not None:
                canvas.box(spot.box.grown(-1.5), edge_tint(share).felt, 4)
            priced = share is not None and name not in self._taken
            lift = 10 if priced and spot.cell else 0
            printing.draw_print(
                canvas,
                spot,
                name in self._taken or (priced and not lift),
                lift,
                1 if name in self._open else _DIM,
            )
            if bet and isinstance(bet.rule, BonusRule) and name != "all":
                printing.draw_marks(canvas, spot.box, bet.rule.targets, table.marks(bet.rule))
            if priced and share is not None:
                chips.draw_tag(canvas, _short(share), (spot.chips[0], spot.chips[1] + lift))

    def _edge(self, name: str) -> Fraction | None:
        """A spot's house edge from here, while the felt is tinted. A picker's is the least of its bets'."""
        if not self.tinted:
            return None
        house = self.table.house
        names = [name] if name in house.bets else [each for each in house.bets if picker_of(each) == name]
        point = self.table.point if name in self._open else None
        if name in self.table.bets:
            return edge(house, name, point, self.table.bets[name])
        return min((edge(house, each, point) for each in names), default=None)

    def draw_bets(self, canvas: Canvas) -> None:
        moving = self.payout.moving if self.payout else {self.carried}
        canvas.part(
            "bets",
            (self.simple, self.table, moving, self.picker, self.tinted),
            lambda: self._draw_stacks(canvas, moving),
        )

    def _draw_stacks(self, canvas: Canvas, moving: Container[str | None]) -> None:
        folded = dict.fromkeys(PICKERS, 0)
        for name, stake in self.table.bets.items():
            if name in moving:
                continue
            if self.shown(name):
                self.draw_bet(canvas, name, stake, self.spots[name].chips)
            elif picker := picker_of(name):
                folded[picker] += stake
        for picker, stake in folded.items():
            if stake and self.shown(picker):
                chips.draw_stack(
                    canvas, stake, self.spots[picker].chips, self.chip_size, room=_room(self.spots[picker])
                )

    def draw_bet(self, canvas: Canvas, name: str, stake: int, at: Point) -> None:
        bet, tag = self.table.house.bets[name], ""
        if bet.switchable:
            tag = "OFF" if not self.table.is_working(bet) else "ON" if name in self.table.calls else ""
        if not tag and (share := self._edge(name)) is not None:
            tag = _short(share)
        roomy = name in ("pass", "pass-odds", "come", "dont-come", "field")
        size = max(48, self.chip_size) if roomy else self.chip_size
        chips.draw_stack(
            canvas, stake, at, size, tag=tag, room=_room(self.spots[name]), dollar_sign=self.simple
        )


def _room(spot: Spot) -> tuple[float, float]:
    """The width and height that a stack may take without crossing its spot's lines."""
    box, (x, y) = spot.box.grown(-1.5), spot.chips
    return 2 * min(x - box.x, box.right - x), 2 * min(y - box.y, box.bottom - y)


def _short(share: Fraction) -> str:
    """An edge in five characters at most."""
    return percent(share) if 0 <= share < Fraction(1, 10) else f"{float(share):.0%}".replace("-", "−")
