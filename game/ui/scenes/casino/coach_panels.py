"""What the coach says at the table, and the line that explains words as they come up."""

from game.coach.glossary import Term, terms_in
from game.ui.art.character import Character
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BALLOON, BALLOON_INK, CREAM, GOLD, LARGE_TEXT, PANEL, SLATE
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

WORDS = Box(12, 604, 1088, 30)
"""Where the simple felt explains words."""
_MEANING, _MORE = WORDS.columns(None, 150, gap=8)
_ON_THE_FELT = "Pass line, odds behind the line, field."


def draw_banner(canvas: Canvas, box: Box, speaker: Character, text: str, gold: bool = False) -> None:
    """Draw a portrait, and beside it a wide balloon of text."""
    portrait, balloon = box.columns(box.h, None, gap=8)
    canvas.box(balloon, BALLOON, 14, GOLD if gold else None, 4)
    speaker.paint_portrait(canvas, portrait.center, box.h - 4)
    room = balloon.inset(18, top=9, bottom=5)
    one_line = len(canvas.wrap(text, 23, "plain", room.w)) == 1
    canvas.paragraph(text, room.inset(0, top=24 if one_line else 10), 23, BALLOON_INK)


def draw_card(canvas: Canvas, box: Box, speaker: Character, title: str, text: str, aside: str = "") -> None:
    """Draw a portrait, a title and a balloon of text in the side panel. Its foot is left free."""
    portrait = Box(box.x + 6, box.y - 14, 68, 68)
    words = box.inset(16, top=58, bottom=59)
    canvas.box(box, SLATE, 10, GOLD, 2)
    left = portrait.right + 8
    canvas.text(title, (left, box.y + 27), 22, CREAM, "serif", fit=box.right - left - 66)
    canvas.text(aside, (box.right - 14, box.y + 27), 18, GOLD, "bold", "right")
    canvas.box(words.grown(7), BALLOON, 10)
    speaker.paint_portrait(canvas, portrait.center, portrait.w)
    canvas.paragraph(text, words, LARGE_TEXT, BALLOON_INK)


class WordLine:
    """Shows the meaning of one craps word that is on screen, and new words first."""

    def __init__(self, crapless: bool = False) -> None:
        self._crapless = crapless
        self._text: str | None = None
        self._explained: set[Term] = set()
        self._terms: list[Term] = []
        """The words on screen. The first of them is being explained."""

    def draw(self, canvas: Canvas, text: str) -> None:
        """Explain a word of this text, or else one that is printed on the felt."""
        if text != self._text:
            self._text, shown = text, self._terms[:1]
            said, terms = (terms_in(each, self._crapless) for each in (text, f"{text} {_ON_THE_FELT}"))
            self._terms = sorted(terms, key=lambda t: (t not in said, t in self._explained, t not in shown))
        term, row = self._terms[0], _MEANING.inset(12, top=0, bottom=0)
        self._explained.add(term)
        canvas.box(_MEANING, PANEL, 8)
        width = canvas.text(f"{term.word}:", (row.x, row.cy), 18, GOLD, "bold", exact=True) + 8
        canvas.text(term.meaning, (row.x + width, row.cy), 18, fit=row.w - width, exact=True)

    def control(self) -> Control:
        """The button that goes on to the next word."""
        return button("More words", _MORE, self._show_next, "w", size=16, id="Words")

    def _show_next(self) -> None:
        self._terms = self._terms[1:] + self._terms[:1]
