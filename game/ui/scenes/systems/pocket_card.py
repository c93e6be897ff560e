"""The pocket card: a system, its dollars at one table and what to bring, as pictures to print or carry."""

from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Surface

from game.rules.refusal import Refused
from game.session.pocket_card import PocketCard, save_pictures
from game.session.system_comparison import SystemComparison
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.sprite import paint
from game.ui.render.theme import (
    BALLOON_INK,
    BALLOON_RED,
    CREAM,
    DULL_BRASS,
    LOSS,
    MUTED,
    OXBLOOD,
    WHITE,
    WIN,
    Face,
)
from game.ui.scenes.systems.layout import wrapped
from game.ui.scenes.systems.read_back import draw_felt
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import backdrop, pager, panel, progress_bar

_CARD = Box(0, 0, 405, 675)
_ROOM = _CARD.grown(-18)
PIXELS = 1200
"""The width of a saved picture. It prints at 3 by 5 inches with 400 dots to the inch."""
_LINE_BETS = "pass", "dont", "come", "field"
_PREVIEW = Box(150, 22, 405, 675)
_SIDE = Box(610, 150, 520, 420)
_INSIDE = _SIDE.grown(-30)
_PAGER = Box(_INSIDE.x, _INSIDE.bottom - 114, 220, 40)


class _Block(NamedTuple):
    """A part of the card that is never split between two sides."""

    height: float
    draw: Callable[[Canvas, float], None]


def _text(*runs: tuple[str, float, str, Face], gap: float = 4, indent: float = 0) -> _Block:
    """A block of paragraphs, each with its size, color and typeface. All but the first are indented."""
    lines = [
        (line, size, color, face, indent if number else 0)
        for number, (text, size, color, face) in enumerate(runs)
        for start in range(0, len(text), 300)
        for line in wrapped(text[start : start + 300], size, face, _ROOM.w - (indent if number else 0), 20)
    ]

    def draw(canvas: Canvas, y: float) -> None:
        for line, size, color, face, left in lines:
            canvas.text(line, (_ROOM.x + left, y + size * 0.6), size, color, face, fit=_ROOM.w - left + 4)
            y += size * 1.2

    return _Block(sum(size * 1.2 for _, size, *_ in lines) + gap, draw)


def _blocks(card: PocketCard, size: float, described: bool) -> Iterator[_Block]:
    rule = _Block(7, lambda canvas, y: canvas.box(Box(_ROOM.x, y, _ROOM.w, 1.5), DULL_BRASS, 0))
    yield _text((card.name, 25, OXBLOOD, "serif"), (card.table, 14, BALLOON_INK, "plain"))
    yield rule
    yield _text((card.bring, 21, OXBLOOD, "serif"), (card.outlook, 14, BALLOON_INK, "plain"), gap=6)
    if bets := card.read_back.table.bets:
        height = 186 if len(bets) > 4 and any(bet.startswith(_LINE_BETS) for bet in bets) else 132
        yield _Block(
            height + 8, lambda canvas, y: draw_felt(canvas, _ROOM._replace(y=y, h=height), card.read_back)
        )
    if described and card.about:
        yield _text((card.about[:300], size - 1, BALLOON_INK, "plain"), gap=8)
    for line, amounts in card.lines:
        yield _text(
            (line, size, BALLOON_INK, "bold"), (amounts, size, BALLOON_RED, "plain"), gap=3, indent=14
        )
    yield rule
    for heading, text in card.read_back.events:
        yield _text((f"{heading}: {text}", size - 1, BALLOON_INK, "plain"), gap=3)


def lay_out(card: PocketCard) -> list[list[_Block]]:
    """Lay a card out on as few sides as can be, with its description and larger text if there is room."""
    styles = (17, True), (15, True), (16, False), (15, False)
    return min((_fill_sides(card, _blocks(card, *style)) for style in styles), key=len)


def _fill_sides(card: PocketCard, blocks: Iterator[_Block]) -> list[list[_Block]]:
    sides: list[list[_Block]] = [[]]
    for block in blocks:
        if sum(each.height for each in sides[-1]) + block.height > _ROOM.h + 6:
            sides.append([_text((f"{card.name}, side {len(sides) + 1}", 18, OXBLOOD, "serif"), gap=8)])
        sides[-1].append(block)
    return sides


def picture_of(side: list[_Block], width: int) -> Surface:
    """Draw one side on white paper, so many pixels wide."""
    canvas, y = Canvas(width / _CARD.w), _ROOM.y - 2
    canvas.box(_CARD.grown(-7), None, 10, DULL_BRASS, 1.5)
    for block in side:
        block.draw(canvas, y)
        y += block.height
    surface = Surface(canvas.size_of(_CARD))
    surface.fill(WHITE)
    paint(surface, canvas.placed, 0, 0)
    return surface


class PocketCardScene(Scene):
    """Shows the card of the chosen system once its figures are final, and saves it."""

    def __init__(self, services: Services, comparison: SystemComparison) -> None:
        super().__init__(services, "Save")
        self._comparison, self._card = comparison, comparison.pocket_card()
        self._sides = lay_out(self._card) if self._card else []
        self._page, self._message = 0, ("", CREAM)

    def update(self, dt: float) -> bool:
        if self._card:
            return False
        self._comparison.advance()
        if card := self._comparison.pocket_card():
            self._card, self._sides = card, lay_out(card)
            self.refresh()
        return True

    def turn(self, step: int) -> None:
        self._page = (self._page + step) % max(1, len(self._sides))

    def _save(self) -> None:
        pictures = []
        for side in self._sides:
            pygame.image.save(picture_of(side, PIXELS), file := BytesIO(), "png")
            pictures.append(file.getvalue())
        try:
            first, *others = save_pictures(self.store.folder, self._comparison.current.draft.name, pictures)
            self._message = f"Saved as {first}{f', and {len(others)} more beside it' if others else ''}.", WIN
        except Refused as refused:
            self._message = str(refused), LOSS
            self.audio.play("refuse")

    def list_controls(self) -> list[Control]:
        back, save = _INSIDE._replace(y=_INSIDE.bottom - 56, h=56).grid(2, gap=14)
        return [
            *(pager(_PAGER, self.turn) if len(self._sides) > 1 else ()),
            button("Back", back, self.back, Meaning.BACK),
            button("Save the picture", save, self._save, Meaning.GO, True, bool(self._card), 22, "Save"),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas)
        panel(canvas, _SIDE)
        canvas.text("Pocket card", (_INSIDE.x, _INSIDE.y + 18), 40, CREAM, "serif")
        about = (
            "It prints on a 3 by 5 inch card, and fits a phone. The dollars are for the table that it names."
        )
        y = canvas.paragraph(about, _INSIDE._replace(y=_INSIDE.y + 56, h=80), 19, CREAM)
        canvas.paragraph(self._message[0], _INSIDE._replace(y=y + 14, h=110), 17, self._message[1])
        if len(self._sides) > 1:
            canvas.text(
                f"Side {self._page + 1} of {len(self._sides)}", _PAGER.center, 16, MUTED, align="center"
            )
        if self._card:
            canvas.glow(_PREVIEW, "#000000c0")
            draw = partial(picture_of, self._sides[self._page])
            canvas.picture((self, self._page), _PREVIEW, lambda size: draw(size[0]))
        else:
            panel(canvas, _PREVIEW, "Working out what to bring")
            progress_bar(canvas, _PREVIEW.grown(-40)._replace(y=_PREVIEW.cy, h=10), self._comparison.progress)
