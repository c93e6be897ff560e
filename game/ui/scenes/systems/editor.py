"""The editor of one line. The words that may come next are buttons, and the figures update as you type."""

from collections.abc import Callable
from functools import partial

from game.rules.refusal import Refused
from game.session.system_comparison import SystemComparison
from game.systems.draft import Draft
from game.systems.language.entry import LineEntry
from game.systems.language.glossary import meaning_of
from game.ui.input.intents import Intent, KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, INK, LINE, LOSS, MUTED, NOTE_TEXT, SELECTED, WIN
from game.ui.scenes.common.keypad import KeypadScene
from game.ui.scenes.systems.cards import RuleCards
from game.ui.scenes.systems.layout import EDITOR, width_of
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import panel

_INSIDE = EDITOR.grown(-14)
_LINE = _INSIDE._replace(h=48)
_STATUS = Box(_INSIDE.x + 4, _LINE.bottom + 4, _INSIDE.w - 8, 38)
_WORDS = Box(_INSIDE.x, _STATUS.bottom + 2, _INSIDE.w, 126).grid(1, 3, 6)
_MORE = _WORDS[-1]._replace(x=_INSIDE.right - 84, w=84)
_BUTTONS = _INSIDE._replace(y=_INSIDE.bottom - 56, h=56).grid(6, gap=8)
_TEXT, _SMALLEST, _WORD_TEXT = 23, 15, 17
_NARROWEST, _WORD_GAP = 58, 6
_ANY_NUMBER = "other number"
_NUMBER_KEYS = ("123u", "456x", "789-", ".0<")
_SIGN_NAMES = {":": ":  then", ",": ",  also"}


class EditorScene(Scene):
    """An overlay on the Systems screen. Done keeps the line, and Esc leaves the system as it was."""

    overlay = True
    claims = (Meaning.MUTE,)

    def __init__(
        self,
        services: Services,
        comparison: SystemComparison,
        cards: RuleCards,
        number: int | None,
        keep: Callable[[Draft, Draft], object],
    ) -> None:
        super().__init__(services, "word-0" if services.input.device == "gamepad" else "Line")
        self._comparison, self._cards, self._number, self._keep = comparison, cards, number, keep
        self._before = self._base = comparison.current.draft
        text = next((card.text for card in self._base.visible_lines if card.number == number), "")
        self._entry = LineEntry(text, self._base.names, comparison.visit.house())
        self._page, self._refused, cards.open = 0, False, True
        self._shown_words: list[str] = []
        self._spans: list[Box] = []
        """Where each word was last drawn."""
        self._read()

    def _read(self) -> None:
        """Parse the line again, and preview its figures if it is valid."""
        self._suggestions, self._draft, self._error = self._entry.suggestions, None, "The line is empty."
        if self._entry.text:
            try:
                self._draft = self._base.with_line(self._number, self._entry.text)
            except Refused as mistake:
                self._error = str(mistake)
        self._seen = self._entry.head, self._entry.text
        draft = self._draft or self._base
        self._comparison.preview(draft)
        is_list = self._entry.text.lower().startswith("list")
        last = draft.visible_lines[-1].number if self._draft and draft.visible_lines else None
        self._cards.editing = (
            self._number + (len(draft.names) > len(self._base.names) and not is_list)
            if self._number
            else last
        )
        if self._cards.editing:
            self._cards.reveal(self._comparison.current, self._cards.editing)

    def handle(self, intent: Intent) -> bool:
        used = super().handle(intent)
        if self.on_top:
            self.resume()
        return used

    def resume(self) -> None:
        if self._seen != (self._entry.head, self._entry.text):
            self._page, self._refused = 0, False
            self._read()
            if self.focus and self.focus.startswith("word-"):
                self.focus = "word-0"

    def update(self, dt: float) -> bool:
        return self._comparison.advance() or not self._comparison.final

    def back(self) -> None:
        self._close(self._before)

    def turn(self, step: int) -> None:
        self._page += step

    def on_key(self, key: KeyPress) -> bool:
        if key.meaning is Meaning.NEXT_CONTROL and self.focus == "Line" and self._half_typed():
            self._entry.choose(self._suggestions.words[0])
            return True
        if key.meaning is Meaning.GO and self.input.device != "gamepad":
            return False
        return super().on_key(key)

    def on_paste(self, text: str) -> bool:
        """Several lines go in as lines."""
        if len(text.strip().splitlines()) > 1:
            self._close(self._base.with_text(text))
        else:
            self.on_text(text)
        return True

    def _half_typed(self) -> bool:
        return bool(self._suggestions.words) and self._entry.head.strip() != self._suggestions.stem

    def _done(self) -> None:
        if self._draft:
            self._close(self._draft)
        elif self._half_typed():
            self._entry.choose(self._suggestions.words[0])
        elif not self._entry.text:
            self._remove()
        else:
            self._refused = True
            self.audio.play("refuse")

    def _remove(self) -> None:
        self._close(self._base.without(self._number) if self._number else self._base)

    def _neighbor(self, step: int) -> int | None:
        numbers = [card.number for card in self._base.visible_lines]
        if self._number not in numbers:
            return None
        index = numbers.index(self._number) + step
        return numbers[index] if 0 <= index < len(numbers) else None

    def _move(self, step: int) -> None:
        if self._number and (other := self._neighbor(step)):
            self._base, self._number = self._base.swapped(self._number, other), other
            self._read()

    def _close(self, draft: Draft) -> None:
        self._cards.open, self._cards.editing = False, None
        self.stack.pop()
        self._keep(self._before, draft)

    def _put(self, word: str) -> None:
        if word == _ANY_NUMBER:
            self._ask_number()
        else:
            self._entry.choose(word)

    def _ask_number(self) -> None:
        def put(text: str) -> None:
            if text.strip():
                self._entry.choose(text.strip().lower())

        prompt = "Dollars, or add u for units, or x for times the flat bet."
        self.stack.push(KeypadScene(self.services, "A number", prompt, "", put, _NUMBER_KEYS))

    def list_controls(self) -> list[Control]:
        entry, pad = self._entry, self.input.device == "gamepad"
        erase, remove, up, down, cancel, done = _BUTTONS
        line = Control(
            "Line", "Line", _LINE, self._done, self._paint_line, adjust=entry.step, field=entry, sound=None
        )
        return [
            line,
            *(
                Control(
                    f"pick-{index}", "", box, partial(entry.pick, index), hide, focusable=False, sound=None
                )
                for index, box in enumerate(self._spans)
            ),
            *self._word_buttons(),
            button("Erase a word", erase, entry.erase_word, Meaning.ERASE if pad else None, size=NOTE_TEXT),
            button("Remove line", remove, self._remove, enabled=bool(self._number), size=NOTE_TEXT),
            button("Move up", up, partial(self._move, -1), enabled=bool(self._neighbor(-1)), size=NOTE_TEXT),
            button(
                "Move down", down, partial(self._move, 1), enabled=bool(self._neighbor(1)), size=NOTE_TEXT
            ),
            button("Cancel", cancel, self.back, Meaning.BACK, size=NOTE_TEXT),
            button("Done", done, self._done, Meaning.GO if pad else None, gold=bool(self._draft), size=20),
        ]

    def _word_buttons(self) -> list[Control]:
        words = list(self._suggestions.words)
        if numbers := [index for index, word in enumerate(words) if word.lstrip("-").isdigit()]:
            words.insert(numbers[-1] + 1, _ANY_NUMBER)
        pages = _lay_out_buttons([_label(word) for word in words])
        page = self._page % len(pages)
        first = sum(map(len, pages[:page]))
        self._shown_words = words[first:]
        controls = [
            button(_label(word), box, partial(self._put, word), size=_WORD_TEXT, id=f"word-{index}")
            for index, (word, box) in enumerate(zip(words[first:], pages[page], strict=False))
        ]
        return (
            [*controls, button("More", _MORE, partial(self.turn, 1), size=_WORD_TEXT)]
            if len(pages) > 1
            else controls
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.box(EDITOR, INK, 12)
        panel(canvas, EDITOR)
        text, color = self._status()
        canvas.paragraph(text, _STATUS, NOTE_TEXT, color)

    def _status(self) -> tuple[str, str]:
        pointed = self.pointed if self.on_top else None
        if pointed and pointed.id.startswith("word-") and not self._refused:
            word = self._shown_words[int(pointed.id.removeprefix("word-"))]
            if meaning := meaning_of(word, self._comparison.visit.house()):
                return meaning, CREAM
        if self._draft:
            return "This line is whole. Choose a word in it to change that word, or its end to add more.", WIN
        if self._refused or self._suggestions.stuck or (self._entry.tail and not self._half_typed()):
            return self._error, LOSS
        return "Tab finishes the word." if self._half_typed() else "Choose the next word, or type.", MUTED

    def _paint_line(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        entry, room = self._entry, _LINE.w - 32
        canvas.box(_LINE, INK, 9, GOLD if self.focus == "Line" else LINE, 2)
        words, size = entry.words(), _TEXT
        while size > _SMALLEST and canvas.measure(" ".join(words), size, "bold") > room - 40:
            size -= 2
        space, spans, x = size * 0.3, [], 0.0
        for word in words:
            x -= space * (word in ":,")
            spans.append(Box(x, _LINE.y + 7, canvas.measure(word, size, "bold"), _LINE.h - 14))
            x = spans[-1].right + space
        before = spans[entry.position - 1].right + space * entry.head.endswith(" ") if entry.position else 0
        left = _LINE.x + 16 - max(0, before + 120 - room if x > room else 0)
        spans = [span._replace(x=left + span.x) for span in spans]
        for index, (word, span) in enumerate(zip(words, spans, strict=True)):
            if span.x > _LINE.x and span.right < _LINE.right:
                if entry.picked and index == entry.position:
                    canvas.box(span.grown(3), SELECTED, 4)
                canvas.text(word, (span.x, span.cy), size, CREAM, "bold")
        if not words:
            canvas.text("For example: when point on: keep inside 1u", (left + 8, _LINE.cy), NOTE_TEXT, MUTED)
        if not entry.picked:
            canvas.box(Box(left + before + 1, _LINE.y + 11, 2, _LINE.h - 22), GOLD, 0)
        self._place_words(spans, left + x)

    def _place_words(self, spans: list[Box], end: float) -> None:
        """Record where the words were drawn, so that each can be clicked."""

        def clipped(box: Box) -> Box:
            x = min(max(box.x - 2, _LINE.x), _LINE.right)
            return box._replace(x=x, w=max(0, min(box.right + 2, _LINE.right) - x))

        boxes = [clipped(box) for box in (*spans, Box(end + 2, _LINE.y + 7, _LINE.w, _LINE.h - 14))]
        if boxes != self._spans:
            self._spans = boxes
            self.refresh()


def _label(word: str) -> str:
    return f"{word}N" if word.endswith("-") else _SIGN_NAMES.get(word, word)


def _lay_out_buttons(labels: list[str]) -> list[list[Box]]:
    """Boxes for buttons, each as wide as its label, row after row and page after page."""
    pages: list[list[Box]] = [[]]
    row, x = 0, _INSIDE.x
    for label in labels:
        width = max(_NARROWEST, round(width_of(label, _WORD_TEXT, "bold")) + 28)
        if x + width > (_MORE.x - _WORD_GAP if row == len(_WORDS) - 1 else _INSIDE.right):
            row, x = (row + 1) % len(_WORDS), _INSIDE.x
            pages += [] if row else [[]]
        pages[-1].append(_WORDS[row]._replace(x=x, w=width))
        x += width + _WORD_GAP
    return pages
