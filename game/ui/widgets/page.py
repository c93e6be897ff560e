"""The common parts of a page, which is any scene but a table: its heading, panels, captions and bars."""

from collections.abc import Callable
from functools import partial

from game.rules.money import DOLLAR, dollars, signed
from game.ui.art.place import Place
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Align, Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import CREAM, GILT, HAIRLINE, INK, LOSS, MUTED, SMALL_TEXT, SMALLEST_TEXT, Fill
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.control import Action, Control
from game.ui.widgets.plaque import plaque

BODY = Box(48, 128, 1184, 496)
"""What a page has between its heading and its buttons."""
FOOTER = Box(BODY.x, 644, BODY.w, 56)
BACK, _, NEXT = FOOTER.columns(150, None, 232)
"""Where a page's way out goes, and its gold button."""


def backdrop(canvas: Canvas, place: str = "lounge") -> None:
    """Fill the stage with a place. The lounge is dark enough for text anywhere."""
    Place(place).paint(canvas)


def heading(canvas: Canvas, title: str, under: str = "") -> None:
    """Draw a page's title, and a line under it."""
    canvas.text(title, (BODY.x, 52), 44, GILT, "serif", fit=700)
    canvas.text(under, (BODY.x, 98), 19, fit=BODY.w)


def panel(canvas: Canvas, box: Box, title: str = "") -> None:
    """Draw a green panel with an optional title."""
    plaque(canvas, box)
    caption(canvas, title, (box.x + 18, box.y + 21), box.w - 36)


def caption(
    canvas: Canvas, text: str, at: Point, fit: float = 400, align: Align = "left", fill: str = MUTED
) -> None:
    """Draw a small heading in capitals."""
    canvas.text(text.upper(), at, SMALLEST_TEXT, fill, "bold", align, fit, spacing=1)


def figure(canvas: Canvas, box: Box, label: str, value: str, fill: Fill = CREAM, size: float = 26) -> None:
    """Draw a panel with a labeled number."""
    panel(canvas, box)
    caption(canvas, label, (box.cx, box.cy - size * 0.62), box.w - 12, "center")
    canvas.text(value, (box.cx, box.cy + 11), size, fill, "serif", "center", box.w - 16)


def back_button(action: Action, label: str = "Back") -> Control:
    """The button that leaves a page."""
    return button(label, BACK, action, Meaning.BACK)


def brief(cents: int, characters: int, sign: bool = False) -> str:
    """Write an amount exactly if it fits in so many characters, or else in K, M or B."""
    write = signed if sign else dollars
    for size, suffix in ((10**9, "B"), (10**6, "M"), (10**3, "K")):
        if len(write(cents)) > characters and abs(cents) >= size * DOLLAR:
            return write(int(cents / size)) + suffix
    return write(cents)


def counted(count: int, noun: str) -> str:
    """A count with its noun."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def pager(box: Box, turn: Callable[[int], object]) -> list[Control]:
    """An arrow at each end of a box, with room between them for the page's number."""
    return [
        icon_button("Previous", "left", box._replace(w=box.h), partial(turn, -1)),
        icon_button("Next", "right", box._replace(x=box.right - box.h, w=box.h), partial(turn, 1)),
    ]


def progress_bar(canvas: Canvas, box: Box, share: float) -> None:
    """A bar filled to a share from 0 to 1, in whole percent so that few sprites are made."""
    canvas.box(box, INK, box.h / 2, HAIRLINE)
    canvas.box(box._replace(w=max(box.h, box.w * round(min(1.0, share), 2))), GILT, box.h / 2)


def draw_status(canvas: Canvas, muted: bool, trouble: str | None) -> None:
    """Draw, over any scene, an icon if the sound is muted and a warning if the game cannot be saved."""
    if muted:
        canvas.art("icons/muted", (1268, 12), 16, MUTED)
    if trouble:
        width = min(480, canvas.measure(trouble, SMALL_TEXT, "bold") + 24)
        box = Box(1256 - width, 50, width, 21)
        canvas.box(box, LOSS, 10)
        canvas.text(trouble, box.center, SMALL_TEXT, INK, "bold", "center", fit=width - 16)
