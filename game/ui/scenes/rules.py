"""The rules screen: how to play, every bet with its edge, the controls, and why the dice are fair."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial

from game.coach.edges import PriceListRow, percent, price_list
from game.coach.glossary import GLOSSARY, Term
from game.modes.hustle import help_pages as pages
from game.rules.bets import BetKind
from game.rules.dice import Dice
from game.rules.house import HOUSES, House, house_for
from game.rules.money import DOLLAR
from game.session.my_table import TABLES
from game.session.session import AnySession
from game.ui.art import chips, die
from game.ui.boards.casino.printing import edge_tint
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import (
    BODY_TEXT,
    BRONZE,
    CREAM,
    FLAME,
    GILT,
    GOLD,
    GREEN,
    HAIRLINE,
    LARGE_TEXT,
    LOSS,
    MUTED,
    NOTE_TEXT,
    SMALLEST_TEXT,
    WHITE,
    WIN,
    faded,
)
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import button, card
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import BODY, FOOTER, NEXT, backdrop, caption, heading, pager, panel

_TABS, _PAGER, _ = FOOTER.inset(0, top=5, bottom=5).columns(776, 156, None, gap=10)
_OTHER_TABLE = Box(480, 36, 170, 38)
_SUBTITLES = {
    RulesPage.HOW: "Two dice and one bet. This is all that you need to begin.",
    RulesPage.BETS: "{table}: 7:6 wins 7 for 6 bet. The house edge is your average loss.",
    RulesPage.HUSTLE: "Twelve tables and three lives. The dice are honest; you are not.",
    RulesPage.GLOSSARY: "The words of craps, and what they mean.",
    RulesPage.CONTROLS: "Mouse, keyboard or gamepad: each one plays everything.",
    RulesPage.FAIR: "Every game's dice are sealed before the first bet, and checked after the last.",
}
_GAP, _MARGIN = 16, 24
_ROWS, _BAR_SCALE = 15, 350
_TERMS = 14
"""The terms on one screen of the glossary."""
_FAIRNESS = (
    "When a game begins, a secret seed is drawn, and it fixes every roll to come. You are shown the seal, "
    "a SHA-256 fingerprint of that seed, before your first bet. When the game ends the seed is revealed, "
    "and every roll is checked against it. This proves that the dice were fixed before you bet, so they "
    "cannot have answered your bets. It does not prove that nobody could peek: the seed is kept in the "
    "save on your own disk."
)
_CONTROLS = {
    "Mouse": (
        ("Click", "Place the chosen chip"),
        ("Right-click", "Take a chip back"),
        ("Drag", "Put on, move or take off chips"),
        ("Drag the dice", "Fling them"),
        ("Middle-click", "Call one bet off or on"),
        ("Wheel", "Choose a chip"),
        ("Point", "See what a bet wins and costs"),
    ),
    "Keyboard": (
        ("Space", "Roll; hold to shake"),
        ("Arrows, Tab", "Move the focus"),
        ("Enter", "Choose, or place a chip"),
        ("Delete", "Take a chip back"),
        ("1 to 6", "Choose a chip"),
        ("7, 8, 9", "Put down a saved layout"),
        ("T, S", "Exact amount; one bet off or on"),
        ("V", "Simple or full felt"),
        ("Esc, F1", "Pause; rules"),
        ("M, F11", "Mute; fullscreen"),
    ),
    "Gamepad": (
        ("X", "Roll; hold to shake"),
        ("D-pad, stick", "Move the focus"),
        ("A", "Choose, or place a chip"),
        ("Y", "Take a chip back"),
        ("LB, RB", "Choose a chip"),
        ("LT", "Exact amount; off or on"),
        ("RT", "Repeat, or ready bets"),
        ("B, Start", "Back, or pause"),
        ("Back", "Rules"),
    ),
}


class RulesScene(Scene):
    """Shows the rules a page at a time. If `then` is given, the gold button closes them and calls it."""

    pages: Sequence[RulesPage] = tuple(_SUBTITLES)

    def __init__(
        self,
        services: Services,
        page: RulesPage = RulesPage.HOW,
        session: AnySession | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(services, "Done")
        self._alphabetical = False
        self._session = session or self.player.session
        self._page, self._then = page, then
        self._table, self._sheet = "casino", 0
        self.settings.seen_rules = True

    def _done(self) -> None:
        self.stack.pop()
        if self._then:
            self._then()

    def on_key(self, key: KeyPress) -> bool:
        if key.meaning is Meaning.HELP:
            self.back()
            return True
        return super().on_key(key)

    @property
    def _sheets(self) -> int:
        """How many screens the present page takes."""
        if self._page is RulesPage.BETS:
            return math.ceil(len(HOUSES[self._table].bets) / (2 * _ROWS))
        return math.ceil(len(GLOSSARY) / _TERMS) if self._page is RulesPage.GLOSSARY else 1

    def turn(self, step: int) -> None:
        self._sheet = (self._sheet + step) % self._sheets

    def _open_page(self, page: RulesPage) -> None:
        self._page, self._sheet = page, 0

    def _swap_order(self) -> None:
        self._alphabetical, self._sheet = not self._alphabetical, 0

    def _swap_table(self) -> None:
        self._table, self._sheet = "crapless" if self._table == "casino" else "casino", 0

    def _paint_tab(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        chosen = control.label == self._page.value
        box = card(canvas, control, look, chosen)
        canvas.text(
            control.label, (box.x + 14, box.cy), 17, GOLD if chosen else CREAM, "bold", fit=box.w - 40
        )
        canvas.text(look.key, (box.right - 14, box.cy), SMALLEST_TEXT, MUTED, align="right", exact=True)

    def list_controls(self) -> list[Control]:
        controls = [
            Control(
                page.value,
                page.value,
                box,
                partial(self._open_page, page),
                self._paint_tab,
                str(number),
            )
            for number, (page, box) in enumerate(
                zip(self.pages, _TABS.grid(len(self.pages), gap=5), strict=True), 1
            )
        ]
        if self._page is RulesPage.BETS:
            other = "Crapless table" if self._table == "casino" else "Standard table"
            controls += [button(other, _OTHER_TABLE, self._swap_table, "t", size=NOTE_TEXT, id="Table")]
        elif self._page is RulesPage.GLOSSARY:
            order = "Basics first" if self._alphabetical else "Sort A to Z"
            controls += [button(order, _OTHER_TABLE, self._swap_order, "t", size=NOTE_TEXT, id="Order")]
        if self._sheets > 1:
            controls += pager(_PAGER.inset(0, top=3, bottom=3), self.turn)
        label, key = ("Let's play", None) if self._then else ("Back", Meaning.BACK)
        return [*controls, button(label, NEXT, self._done, key, gold=True, size=22, id="Done")]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "foyer")
        if self._sheets > 1:
            canvas.text(f"{self._sheet + 1} of {self._sheets}", _PAGER.center, 17, align="center")
        self.paint_page(canvas, self._page)

    def _house(self) -> House:
        """The table whose prices are listed, with the options of the game in play or of My table."""
        game = self._session
        is_on = game and game.header.table in TABLES and not game.game.over
        return house_for(
            self._table, game.header.options if game and is_on else self.settings.my_table.options
        )

    def paint_page(self, canvas: Canvas, page: RulesPage) -> None:
        """Draw one page, with its heading."""
        house = self._house()
        heading(canvas, page.value, _SUBTITLES[page].format(table=house.title))
        if page is RulesPage.BETS:
            _draw_bets(canvas, house, self._sheet)
        elif page is RulesPage.GLOSSARY:
            _draw_glossary(canvas, sorted(GLOSSARY) if self._alphabetical else GLOSSARY, self._sheet)
        elif page is RulesPage.FAIR:
            _draw_fair(canvas, self._session)
        elif page is RulesPage.HOW:
            _draw_how(canvas)
        elif page is RulesPage.CONTROLS:
            _draw_controls(canvas)
        else:
            draw_cards(canvas, _hustle_cards(self._session))


def _draw_step(canvas: Canvas, box: Box, number: int, title: str, text: str) -> None:
    panel(canvas, box)
    badge = around((box.x + 42, box.y + 42), 40, 40)
    canvas.box(badge, GILT, badge.h / 2)
    canvas.text(str(number), badge.center, 26, BRONZE, "serif", "center")
    canvas.text(title, (badge.right + 14, badge.cy), 30, CREAM, "serif", fit=box.w - 96)
    canvas.paragraph(text, box.inset(_MARGIN, top=78)._replace(h=84), 19)


def _draw_case(canvas: Canvas, box: Box, row: int, throws: Sequence[Dice], words: str, color: str) -> None:
    case = box.inset(_MARGIN, top=174, bottom=10).grid(1, 3)[row]
    canvas.box(case._replace(h=1), HAIRLINE, 0)
    canvas.text(words, (case.x, case.y + 27), 26, color, "serif", fit=case.w)
    for index, dice in enumerate(throws):
        die.draw_pair(canvas, dice, (case.x + 40 + index * 100, case.y + 72), 38, die.RED)


def _draw_how(canvas: Canvas) -> None:
    """Draw a round of craps in three steps."""
    bet, first, point = BODY.grid(3, gap=_GAP)
    _draw_step(
        canvas,
        bet,
        1,
        "Put up a wager",
        "Put it on the spot called the pass line. You win or lose exactly the amount that you bet.",
    )
    line = Box(bet.x + 24, bet.y + 196, bet.w - 48, 104)
    canvas.box(line, GREEN, 52, CREAM, 2)
    canvas.text("PASS LINE", (line.x + 124, line.cy), 32, CREAM, "serif", "center", spacing=3)
    chips.draw_stack(canvas, 10 * DOLLAR, (line.right - 58, line.cy), 72)
    for x, words, amount, color in (
        (line.x + 84, "Win", "+$10.00", WIN),
        (line.right - 84, "Lose", "−$10.00", LOSS),
    ):
        canvas.text(words, (x, line.bottom + 56), LARGE_TEXT, align="center")
        canvas.text(amount, (x, line.bottom + 98), 34, color, "bold", "center")
    _draw_step(
        canvas,
        first,
        2,
        "Roll the dice",
        "The first roll, called the come-out, wins, loses, or sets a number to roll again: your point.",
    )
    _draw_case(canvas, first, 0, [(4, 3), (6, 5)], "7 or 11 wins", WIN)
    _draw_case(canvas, first, 1, [(1, 1), (1, 2), (6, 6)], "2, 3 or 12 loses: craps", LOSS)
    _draw_case(canvas, first, 2, [(3, 1), (5, 3), (6, 4)], "Any other is the point", GOLD)
    _draw_step(
        canvas,
        point,
        3,
        "Make your point",
        "A marker, the puck, shows your point. Keep rolling until it comes again, or a 7 does.",
    )
    _draw_case(canvas, point, 0, [(6, 2)], "The point again wins", WIN)
    canvas.text("8", (point.right - 130, point.y + 246), 44, GOLD, "serif", "center")
    chips.draw_puck(canvas, True, (point.right - 76, point.y + 246), 52)
    _draw_case(canvas, point, 1, [(5, 2)], "A 7 first loses", LOSS)
    _draw_case(canvas, point, 2, [(2, 3), (5, 6), (1, 1)], "Anything else: roll again", CREAM)


@cache
def _prices(house: House) -> list[PriceListRow]:
    """A table's bets, sorted by kind, with the come bets that are already on a number last."""

    def place(price: PriceListRow) -> tuple[bool, int]:
        bet = house.bets[price.bet]
        return bet.kind in (BetKind.COME, BetKind.DONT_COME) and bet.number is not None, list(BetKind).index(
            bet.kind
        )

    return sorted(price_list(house), key=place)


def _draw_glossary(canvas: Canvas, terms: Sequence[Term], sheet: int) -> None:
    panel(canvas, BODY)
    cells = [
        cell
        for column in BODY.inset(_MARGIN, top=8, bottom=8).grid(2, gap=40)
        for cell in column.grid(1, _TERMS // 2)
    ]
    for term, cell in zip(terms[sheet * _TERMS :], cells, strict=False):
        word, meaning = cell.inset(0, top=10, bottom=2).columns(150, None, gap=12)
        if cell.y > cells[0].y:
            canvas.box(cell._replace(h=1), HAIRLINE, 0)
        canvas.paragraph(term.word, word, 23, GOLD, face="serif")
        canvas.paragraph(term.meaning, meaning, 19)


def _draw_bets(canvas: Canvas, house: House, sheet: int) -> None:
    """Draw one page of the list of bets."""
    for column, box in enumerate(BODY.grid(2, gap=_GAP)):
        panel(canvas, box, "Bet")
        rows = box.inset(8, top=39, bottom=7).grid(1, _ROWS)
        _, pays, edge, _ = _columns(box.inset(8)._replace(h=42))
        caption(canvas, "Pays", (pays.x, pays.cy))
        caption(canvas, "House edge", (edge.x, edge.cy))
        prices = _prices(house)[(2 * sheet + column) * _ROWS :]
        for number, (price, row) in enumerate(zip(prices, rows, strict=False)):
            if number % 2 == 0:
                canvas.box(row, faded(WHITE, 0x0A), 6)
            _draw_price(canvas, price, row)


def _columns(row: Box) -> list[Box]:
    return row.inset(10).columns(162, 180, 60, None, gap=10)


def _draw_price(canvas: Canvas, price: PriceListRow, row: Box) -> None:
    title, pays, edge, bar = _columns(row)
    canvas.text(price.title, (title.x, row.cy), 17, CREAM, "bold", fit=title.w)
    canvas.text(price.pays, (pays.x, row.cy), 17, fit=pays.w)
    canvas.text(percent(price.edge), (edge.right, row.cy), 17, align="right", fit=edge.w + 8)
    if price.edge > 0:
        length = max(4, round(price.edge * _BAR_SCALE))
        canvas.box(bar.inset(0, top=10, bottom=10)._replace(w=length), edge_tint(price.edge).ink, 3)


def _hustle_cards(session: AnySession | None) -> list[tuple[str, str, str, str]]:
    """The icon, color, title and text of each card of the Hustle's page. Edition 1 has no wager."""
    target, pot, point, seven, natural, nudge, wager, ride, *_ = pages.RULES_2
    shop = (
        "Between tables, buy charms, chips, die faces, tricks and upgrades. "
        "Every second table has a boss who bends a rule, and the last is the House."
    )
    goal = "Let it ride", f"{wager} {ride}"
    if (
        session
        and session.mode.view == "hustle"
        and not (session.game.over or session.game.run.edition.wager)
    ):
        goal = (
            "Edition 1",
            "This run has the first edition's rules: a table ends as soon as you reach its target.",
        )
        shop = (
            "Between tables, buy charms, chips and die faces. Every second table has a boss who bends a rule."
        )
    return [
        ("icons/throw", CREAM, "The pot", f"{target} {pot}"),
        ("icons/heat", FLAME, "Pot × Heat", f"{point} {natural}"),
        ("icons/cross", LOSS, "Seven-out", f"{seven} Failing to clear a table costs a life."),
        ("icons/nudge", WIN, "Nudges", f"{nudge} A takes the lower total, and D the higher."),
        ("icons/trophy", GOLD, *goal),
        ("icons/cash", GOLD, "The shop", shop),
    ]


def draw_cards(canvas: Canvas, cards: Sequence[tuple[str, str, str, str]]) -> None:
    """Draw six cards, each with an icon, its color, a title and a text."""
    for (icon, color, title, text), box in zip(cards, BODY.grid(3, 2, _GAP), strict=True):
        panel(canvas, box)
        canvas.art(icon, (box.x + 46, box.y + 48), 44, color)
        canvas.text(title, (box.x + 84, box.y + 48), 30, CREAM, "serif", fit=box.w - 100)
        canvas.paragraph(text, box.inset(_MARGIN, top=92, bottom=16), 22)


def _draw_controls(canvas: Canvas) -> None:
    """Draw what each key and button does."""
    for (device, rows), box in zip(_CONTROLS.items(), BODY.grid(3, gap=_GAP), strict=True):
        panel(canvas, box)
        canvas.text(device, (box.x + 22, box.y + 38), 30, CREAM, "serif")
        for number, (keys, does) in enumerate(rows):
            y = box.y + 90 + number * 42
            canvas.box(Box(box.x + 22, y - 21, box.w - 44, 1), HAIRLINE, 0)
            canvas.text(keys, (box.x + 22, y), BODY_TEXT, GOLD, "bold", fit=104)
            canvas.text(does, (box.x + 134, y), BODY_TEXT, fit=box.w - 150)


def _draw_fair(canvas: Canvas, session: AnySession | None) -> None:
    """Draw an explanation of sealed dice, and this game's seal."""
    panel(canvas, BODY)
    canvas.art("icons/lock", (BODY.x + 120, BODY.y + 130), 130, GOLD)
    x, width = BODY.x + 240, BODY.w - 290
    canvas.paragraph(_FAIRNESS, Box(x, BODY.y + 40, width, 228), 27)
    canvas.box(Box(x, BODY.y + 276, width, 1), HAIRLINE, 0)
    if session:
        caption(canvas, "Your game's seal", (x, BODY.y + 308))
        seal = session.seal or f"None: it has {session.dice.origin}."
        canvas.text(seal, (x, BODY.y + 342), 24, GOLD, fit=width)
        if session.mode.is_daily(session.header.options):
            canvas.text("Everyone gets the same dice in the daily run.", (x, BODY.y + 382), 19)
        elif session.practice:
            canvas.text(
                "Its dice could be known beforehand, so it is marked as practice.", (x, BODY.y + 382), 19
            )
    else:
        canvas.text("Pause a game and choose Fair dice to see its seal.", (x, BODY.y + 330), 22, GOLD)
    outside = "To check outside this window, run: craps export > game.craps, then craps verify game.craps"
    canvas.text(outside, (x, BODY.y + 446), BODY_TEXT, MUTED, fit=width)
