"""What the coach says at the table, and the line that explains words as they come up."""

from game.coach.glossary import Term, terms_in
from game.ui.art.character import Character
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BALLOON, BALLOON_INK, CREAM, GOLD, LARGE_TEXT, SKY, SLATE
from game.ui.widgets.buttons import hide
from game.ui.widgets.control import Control, ControlState

WORDS = Box(14, 602, 1086, 38)
"""Where the simple felt explains words."""
_ROWS = 2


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
    """Shows the meanings of the craps words that are on screen, two at a time, and new ones first."""

    def __init__(self, crapless: bool = False) -> None:
        self._crapless, self._text = crapless, ""
        self._explained: set[Term] = set()
        self._terms: list[Term] = []
        """The words on screen. The first of them are the ones that are being explained."""

    def follow(self, text: str) -> None:
        """Take up the words of a text. If it has none, the last ones stay."""
        if text != self._text and (terms := terms_in(text, self._crapless)):
            shown = self._terms[:_ROWS]
            self._terms = sorted(terms, key=lambda term: (term in self._explained, term not in shown))
        self._text = text

    def control(self) -> Control:
        """The line as a control, which goes on to the words that it has no room for."""
        return Control("Words", "More words", WORDS, self._show_more, self._paint, "w")

    def _show_more(self) -> None:
        self._terms = self._terms[_ROWS:] + self._terms[:_ROWS]

    def _paint(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        hide(canvas, control, look)
        shown, more = self._terms[:_ROWS], len(self._terms) - _ROWS
        self._explained.update(shown)
        meanings, rest = WORDS.inset(6, top=0, bottom=0).columns(None, 96)
        for term, row in zip(shown, meanings.grid(1, len(shown) or 1), strict=False):
            width = canvas.text(f"{term.word}:", (row.x, row.cy), 17, GOLD, "bold", exact=True) + 8
            canvas.text(term.meaning, (row.x + width, row.cy), 17, fit=row.w - width, exact=True)
        if more > 0:
            label = f"{more} more  {look.key}".strip()
            canvas.text(label, (rest.right, rest.cy), 16, SKY, "bold", "right", rest.w)
