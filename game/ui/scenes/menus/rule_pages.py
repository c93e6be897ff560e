"""The pictures and words of the rules scene."""

import math
from collections.abc import Sequence
from functools import cache

from game.coach.edges import PriceListRow, percent, price_list
from game.modes.hustle import help_pages as pages
from game.modes.tour.edition_1 import EDITIONS, LATEST
from game.modes.tour.words import HEAT, SCORING
from game.rules.bets import BetKind
from game.rules.dice import Dice
from game.rules.house import House
from game.rules.money import DOLLAR, dollars
from game.session.session import Session
from game.ui.art import chips, die
from game.ui.boards.casino.tints import edge_tint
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
    HEART,
    LARGE_TEXT,
    LOSS,
    MUTED,
    SKY,
    WHITE,
    WIN,
    faded,
)
from game.ui.widgets.page import BODY, caption, panel

_GAP, _MARGIN = 16, 24
_ROWS, _BAR_SCALE = 15, 350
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
        ("Drag", "Move a stack, or take it off"),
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


def _step(canvas: Canvas, box: Box, number: int, title: str, text: str) -> None:
    panel(canvas, box)
    badge = around((box.x + 42, box.y + 42), 40, 40)
    canvas.box(badge, GILT, badge.h / 2)
    canvas.text(str(number), badge.center, 26, BRONZE, "serif", "center")
    canvas.text(title, (badge.right + 14, badge.cy), 30, CREAM, "serif", fit=box.w - 96)
    canvas.paragraph(text, box.inset(_MARGIN, top=78)._replace(h=84), 19)


def _case(canvas: Canvas, box: Box, row: int, throws: Sequence[Dice], words: str, color: str) -> None:
    case = box.inset(_MARGIN, top=174, bottom=10).grid(1, 3)[row]
    canvas.box(case._replace(h=1), HAIRLINE, 0)
    canvas.text(words, (case.x, case.y + 27), 26, color, "serif", fit=case.w)
    for index, dice in enumerate(throws):
        die.draw_pair(canvas, dice, (case.x + 40 + index * 100, case.y + 72), 38, die.RED)


def draw_how(canvas: Canvas) -> None:
    """A round in three steps."""
    bet, first, point = BODY.grid(3, gap=_GAP)
    _step(
        canvas,
        bet,
        1,
        "Put up a wager",
        "Bet on the pass line. It pays even money: you win or lose exactly your wager.",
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
    _step(
        canvas,
        first,
        2,
        "Roll the dice",
        "The first roll is the come-out. It wins, it loses, or it sets your point.",
    )
    _case(canvas, first, 0, [(4, 3), (6, 5)], "7 or 11 wins", WIN)
    _case(canvas, first, 1, [(1, 1), (1, 2), (6, 6)], "2, 3 or 12 loses: craps", LOSS)
    _case(canvas, first, 2, [(3, 1), (5, 3), (6, 4)], "Any other is the point", GOLD)
    _step(
        canvas,
        point,
        3,
        "Make your point",
        "The puck marks your point. Keep rolling until it comes again, or a 7 does.",
    )
    _case(canvas, point, 0, [(6, 2)], "The point again wins", WIN)
    canvas.text("8", (point.right - 130, point.y + 246), 44, GOLD, "serif", "center")
    chips.draw_puck(canvas, True, (point.right - 76, point.y + 246), 52)
    _case(canvas, point, 1, [(5, 2)], "A 7 first loses", LOSS)
    _case(canvas, point, 2, [(2, 3), (5, 6), (1, 1)], "Anything else: roll again", CREAM)


@cache
def _prices(house: House) -> list[PriceListRow]:
    """By family, with the flat bets that are already on a number at the end."""

    def place(price: PriceListRow) -> tuple[bool, int]:
        bet = house.bets[price.bet]
        return bet.kind in (BetKind.COME, BetKind.DONT_COME) and bet.number is not None, list(BetKind).index(
            bet.kind
        )

    return sorted(price_list(house), key=place)


def sheets(house: House) -> int:
    """How many pages a table's bets take."""
    return math.ceil(len(house.bets) / (2 * _ROWS))


def draw_bets(canvas: Canvas, house: House, sheet: int) -> None:
    """One page of the price list."""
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


def draw_arcade(canvas: Canvas) -> None:
    """A run in six cards."""
    edition = EDITIONS[LATEST]
    share = edition.shares[0]
    limits = f"{share.name.capitalize()} share {dollars(edition.cap * share.percent // 100)} of that."
    cards = (
        ("icons/trophy", GOLD, "Reach the target",
         f"A room gives you {edition.rolls} rolls. {SCORING} Spare rolls earn a bonus."),
        ("icons/flame", FLAME, "Heat", HEAT),
        ("icons/glint", SKY, "Charms",
         "You pick one before each room and keep it. Charms bend the score, never the dice."),
        ("icons/tick", WIN, "Ready bets",
         "One key puts up bets that suit your charms. Take chips back to make room for your own."),
        ("icons/lock", CREAM, "Limits",
         f"The felt holds {dollars(edition.cap)}. {limits} Later rooms open more bets."),
        ("icons/heart", HEART, "Lives",
         "Run out of rolls or chips, and you lose a life and try the room again."),
    )  # fmt: skip
    _draw_cards(canvas, cards)


def draw_hustle(canvas: Canvas) -> None:
    """The Hustle in six cards."""
    shop = "Between tables, buy charms, chips and die faces. Every second table has a boss who bends a rule."
    target, pot, point, seven, natural, nudge = pages.RULES
    cards = (
        ("icons/trophy", GOLD, "The target", f"{target} Falling short costs a life."),
        ("icons/throw", CREAM, "The pot", pot),
        ("icons/heat", FLAME, "Pot × Heat", f"{point} {natural}"),
        ("icons/cross", LOSS, "Seven-out", seven),
        ("icons/nudge", WIN, "Nudges", f"{nudge} Q and A turn the left die, and W and S the right."),
        ("icons/cash", GOLD, "The shop", shop),
    )
    _draw_cards(canvas, cards)


def _draw_cards(canvas: Canvas, cards: Sequence[tuple[str, str, str, str]]) -> None:
    for (icon, color, title, text), box in zip(cards, BODY.grid(3, 2, _GAP), strict=True):
        panel(canvas, box)
        canvas.art(icon, (box.x + 46, box.y + 48), 44, color)
        canvas.text(title, (box.x + 84, box.y + 48), 30, CREAM, "serif", fit=box.w - 100)
        canvas.paragraph(text, box.inset(_MARGIN, top=92, bottom=16), 22)


def draw_controls(canvas: Canvas) -> None:
    """What each device does."""
    for (device, rows), box in zip(_CONTROLS.items(), BODY.grid(3, gap=_GAP), strict=True):
        panel(canvas, box)
        canvas.text(device, (box.x + 22, box.y + 38), 30, CREAM, "serif")
        for number, (keys, does) in enumerate(rows):
            y = box.y + 94 + number * 46
            canvas.box(Box(box.x + 22, y - 23, box.w - 44, 1), HAIRLINE, 0)
            canvas.text(keys, (box.x + 22, y), BODY_TEXT, GOLD, "bold", fit=104)
            canvas.text(does, (box.x + 134, y), BODY_TEXT, fit=box.w - 150)


def draw_fair(canvas: Canvas, session: Session | None) -> None:
    """What the seal proves, and this game's."""
    panel(canvas, BODY)
    canvas.art("icons/lock", (BODY.x + 120, BODY.y + 130), 130, GOLD)
    x, width = BODY.x + 240, BODY.w - 290
    canvas.paragraph(_FAIRNESS, Box(x, BODY.y + 40, width, 228), 27)
    canvas.box(Box(x, BODY.y + 276, width, 1), HAIRLINE, 0)
    if session:
        caption(canvas, "Your game's seal", (x, BODY.y + 308))
        seal = session.seal or f"None: it has {session.dice.origin}."
        canvas.text(seal, (x, BODY.y + 342), 24, GOLD, fit=width)
        if session.practice:
            canvas.text(
                "Its dice could be known beforehand, so it is marked as practice.", (x, BODY.y + 382), 19
            )
    else:
        canvas.text("A game's seal is on the rail of its table.", (x, BODY.y + 330), 22, GOLD)
    outside = "To check outside this window, run: craps export > game.craps, then craps verify game.craps"
    canvas.text(outside, (x, BODY.y + 446), BODY_TEXT, MUTED, fit=width)
