"""What the coach says at the table, and the line that explains words as they come up."""

from game.coach.glossary import Term, terms_in
from game.ui.art.character import Character
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BALLOON, BALLOON_INK, CREAM, GOLD, LARGE_TEXT, SLATE

WORDS = Box(20, 602, 1076, 38)
"""Where the simple felt explains words."""
_MOST_WORDS = 2


def draw_banner(canvas: Canvas, box: Box, speaker: Character, text: str, gold: bool = False) -> None:
    """Draw a portrait, and beside it a wide balloon of text."""
    portrait, balloon = box.columns(box.h, None, gap=8)
    canvas.box(balloon, BALLOON, 14, GOLD if gold else None, 4)
    speaker.paint_portrait(canvas, portrait.center, box.h - 4)
    room = balloon.inset(18, top=9, bottom=5)
    one_line = canvas.measure(text, 23) * 1.05 < room.w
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
    """Shows the meanings of the craps words that are on screen, those not yet explained first."""

    def __init__(self) -> None:
        self._text = ""
        self._explained: set[Term] = set()
        self._terms: list[Term] = []

    def draw(self, canvas: Canvas, text: str) -> None:
        """Explain the words of a text. If it has none, the last ones stay."""
        if text != self._text:
            terms = terms_in(text)
            new = [term for term in terms if term not in self._explained]
            still_shown = [term for term in self._terms if term in terms]
            self._text, self._terms = text, (new + still_shown or terms)[:_MOST_WORDS] or self._terms
            self._explained.update(self._terms)
        for term, row in zip(self._terms, WORDS.grid(1, len(self._terms) or 1), strict=False):
            width = canvas.text(f"{term.word}:", (row.x, row.cy), 17, GOLD, "bold", exact=True) + 8
            canvas.text(term.meaning, (row.x + width, row.cy), 17, fit=row.w - width, exact=True)
