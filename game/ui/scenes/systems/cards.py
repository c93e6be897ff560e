"""A system's lines as cards to edit, on the left of the Systems screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.systems.compared import ComparedSystem
from game.systems.draft import DraftLine
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, FLAME, GOLD, LOSS, MUTED, NOTE_TEXT, SKY, SMALL_TEXT, Face
from game.ui.scenes.systems.layout import CARD, width_of, wrapped
from game.ui.widgets.buttons import button, card, hide, icon_button
from game.ui.widgets.control import Action, Control, ControlState
from game.ui.widgets.page import panel

_INSIDE = CARD.grown(-16)
_TITLE = _INSIDE._replace(h=36)
_ADD = Box(_INSIDE.x, _INSIDE.bottom - 40, 140, 40)
_UNDO = _ADD._replace(x=_ADD.right + 6, w=100)
_TURNS = _ADD._replace(x=_UNDO.right + 6, w=_INSIDE.right - _UNDO.right - 6).grid(2, gap=6)
_GAP, _PAD, _MARGIN, _LEADING = 5, 6, 11, 20
_ROOM = _INSIDE.w - 2 * _MARGIN
_ACTION, _ABOUT = 17, 15


class _TextRun(NamedTuple):
    """A piece of text in one style, on one line of a card."""

    text: str
    x: float
    line: int
    size: float
    color: str
    face: Face = "plain"


_Page = list[tuple[DraftLine, Box, list[_TextRun]]]


class RuleCards:
    """The chosen system's lines, a page at a time."""

    def __init__(self) -> None:
        self.page = 0
        self.open = False
        """Whether the editor is up."""
        self.editing: int | None = None
        """The number of the line that the editor has open."""

    def controls(
        self, row: ComparedSystem, edit: Callable[[int | None], object], rename: Action, undo: Action
    ) -> list[Control]:
        """The name, the cards of this page, and the buttons under them."""
        pages = _pages(row)
        self.page %= len(pages)
        controls = [Control("Rename", "Rename", _TITLE, rename, hide, "e")]
        for line, box, runs in pages[self.page]:
            paint = partial(self._paint, line.number, runs)
            controls.append(Control(f"line-{line.number}", line.text, box, partial(edit, line.number), paint))
        controls += [
            button("Add a line", _ADD, partial(edit, None), "a", size=NOTE_TEXT),
            button("Undo", _UNDO, undo, Meaning.UNDO, enabled=bool(row.history), size=NOTE_TEXT),
        ]
        if len(pages) > 1:
            controls += [
                icon_button("Previous lines", "up", _TURNS[0], partial(self.turn, -1)),
                icon_button("Next lines", "down", _TURNS[1], partial(self.turn, 1)),
            ]
        return controls

    def turn(self, step: int) -> None:
        """Go to another page."""
        self.page += step

    def reveal(self, row: ComparedSystem, number: int) -> None:
        """Turn to the page that has a line."""
        for index, page in enumerate(_pages(row)):
            if any(line.number == number for line, _, _ in page):
                self.page = index

    def paint(self, canvas: Canvas, row: ComparedSystem, pointed: bool) -> None:
        """Draw the panel, the name and the description. `pointed` is whether the name is pointed at."""
        panel(canvas, CARD)
        pages = len(_pages(row))
        aside = "Rename" if pointed else f"{self.page % pages + 1}/{pages}" if pages > 1 else ""
        width = canvas.text(aside, (_TITLE.right - 6, _TITLE.cy), SMALL_TEXT, MUTED, align="right")
        canvas.text(row.draft.name, (_TITLE.x + 6, _TITLE.cy), 27, CREAM, "serif", fit=_TITLE.w - 18 - width)
        for number, line in enumerate(_about(row)):
            at = _TITLE.x + 6, _TITLE.bottom + (number + 0.5) * _LEADING
            canvas.text(line, at, _ABOUT, MUTED, fit=_INSIDE.w - 6)

    def _paint(
        self, number: int, runs: list[_TextRun], canvas: Canvas, control: Control, look: ControlState
    ) -> None:
        box = card(canvas, control, look, chosen=number == self.editing)
        for text, x, line, size, color, face in runs:
            at = box.x + _MARGIN + x, box.y + _PAD + (line + 0.5) * _LEADING
            shares_a_line = sum(run.line == line for run in runs) > 1
            canvas.text(text, at, size, color, face, fit=_ROOM - x + _MARGIN / 2, exact=shares_a_line)


def _about(row: ComparedSystem) -> tuple[str, ...]:
    return wrapped(row.draft.about, _ABOUT, "plain", _INSIDE.w - 12, most=5)


def _pages(row: ComparedSystem) -> list[_Page]:
    """Lay the cards out in pages. A condition gets a line to itself, unless that takes more pages."""
    return min((_lay_out(row, tight) for tight in (False, True)), key=len)


def _lay_out(row: ComparedSystem, tight: bool) -> list[_Page]:
    top = y = _TITLE.bottom + _LEADING * len(_about(row)) + 6
    pages: list[_Page] = [[]]
    for line in row.draft.visible_lines:
        runs = _runs(row, line, tight)
        height = 2 * _PAD + _LEADING * (runs[-1].line + 1)
        if y + height > _ADD.y - _GAP and pages[-1]:
            y, pages = top, [*pages, []]
        pages[-1].append((line, _INSIDE._replace(y=y, h=height), runs))
        y += height + _GAP
    return pages


def _runs(row: ComparedSystem, line: DraftLine, tight: bool) -> list[_TextRun]:
    when, colon, action = line.text.partition(": ")
    when, action = (f"{when}:", action) if colon else ("", line.text)
    mistake = row.draft.mistake
    faulty = mistake is not None and mistake.line == line.number
    remark = "This line needs mending." if faulty else row.notes.get(line.number, "")
    runs: list[_TextRun] = []

    def add(text: str, size: float, color: str, face: Face = "plain") -> None:
        first = runs[-1].line + 1 if runs else 0
        lines = wrapped(text, size, face, _ROOM, most=4)
        runs.extend(_TextRun(each, 0, number, size, color, face) for number, each in enumerate(lines, first))

    add(when, NOTE_TEXT, SKY)
    after = width_of(when, NOTE_TEXT, "plain") + 6
    if tight and when and after + width_of(action, _ACTION, "bold") <= _ROOM:
        runs.append(_TextRun(action, after, 0, _ACTION, CREAM, "bold"))
    else:
        add(action, _ACTION, CREAM, "bold")
    amounts = row.read_back.amounts.get(line.number, "") if row.read_back else ""
    last = runs[-1]
    after = last.x + width_of(last.text, last.size, last.face) + 14
    if amounts and after + width_of(amounts, _ABOUT, "plain") <= _ROOM:
        runs.append(_TextRun(amounts, after, last.line, _ABOUT, GOLD))
    else:
        add(amounts, _ABOUT, GOLD)
    add(remark, _ABOUT, LOSS if faulty else FLAME)
    return runs
