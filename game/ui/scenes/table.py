"""The betting table of the Classic games: the player makes one wager, rolls, and is asked to play on."""

from functools import partial

from game.coach.glossary import Term, terms_in
from game.modes.classic.controller import KEEP_PLAYING, ClassicController, Reply, TypedWager
from game.modes.commands import PlaceChip, Proceed, RollDice
from game.modes.outcome import Note, Outcome
from game.rules.money import DOLLAR, dollars
from game.rules.moves import TakeDown
from game.rules.table import Step
from game.session.session import TableSession
from game.ui.boards.classic.board import ClassicBoard
from game.ui.boards.classic.printing import PASS_LINE, draw_lit
from game.ui.boards.classic.surroundings import BUBBLE
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, INK
from game.ui.scenes.common.game_scene import TableScene
from game.ui.scenes.common.keypad import with_keypad
from game.ui.scenes.common.table_controls import ROLL, frame_controls, rack, roll_button
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.field import Field
from game.ui.widgets.page import caption

_FIELD = Box(562, 662, 300, 48)
_SEAL = Box(4, 53, 256, 19)
_CALL = BUBBLE._replace(h=BUBBLE.h + 34)
_MEANING_HEIGHT = 54
_LINE_CHIP = 5 * DOLLAR


class ClassicTableScene(TableScene):
    """A Classic table. Digits and Enter make the wager, and Space rolls."""

    board: ClassicBoard
    toast_y = 622
    rolls_out = True

    def __init__(self, services: Services, session: TableSession) -> None:
        super().__init__(services, session, "Wager")
        assert isinstance(session.controller, ClassicController)
        self._controller = session.controller
        self.music = session.game.table.house.name
        self.board = ClassicBoard(session.game, session.rolls)
        self._entry = Field("Type, or click chips")
        self._asking, self._fixed = self._controller.asking, self._controller.fixed
        """Copies of the controller's state, which are updated only once the dice have landed."""
        if self._asking:
            self.focus = "Yes"
        elif not self.board.table.bets:
            self._offer_wager()

    def after_shown(self, outcome: Outcome[Step]) -> None:
        was_asking, self._asking, self._fixed = self._asking, self._controller.asking, self._controller.fixed
        if was_asking and not self._asking:
            self._offer_wager()
        elif outcome.speech.calls:
            self.focus = "Yes" if self._asking else "Wager"

    def _offer_wager(self) -> None:
        self.board.begin_round()
        self.focus, last = "Wager", self._controller.last_wager
        self._entry.offer(dollars(last) if last else "")

    def _put_up(self) -> bool:
        if self.board.table.bets and not self._entry.text:
            self.toast.note = Note("Your wager is up. Roll the dice.")
            return True
        made = self.do(TypedWager(self._entry.text))
        self._entry.offer("" if made or self._fixed else self._entry.text)
        return made

    def _add_chip(self, value: int) -> None:
        self._entry.offer()
        self.do(PlaceChip("pass", value))

    def _on_the_line(self) -> None:
        """A click on the line puts up what is in the field, or else a chip."""
        if self._entry.text:
            self._put_up()
        else:
            self._add_chip(_LINE_CHIP)

    def _take_back(self) -> None:
        self.do(TakeDown("pass"))
        self.focus = "Wager"

    def _roll(self) -> None:
        if not self._entry.text.strip() or self._put_up():
            self.do(RollDice())

    def on_key(self, key: KeyPress) -> bool:
        if self._asking and key.meaning is Meaning.GO:
            self.on_text(" ")
            return True
        return super().on_key(key)

    def on_text(self, text: str) -> None:
        if self._fixed:
            self.refuse(f"{self._fixed.capitalize()}.")
        elif not self._asking:
            super().on_text(text)
        elif self.input.device == "gamepad":
            self.refuse("Choose Yes or No with A")
        else:
            self.do(Reply(text))

    def _call_help(self) -> list[Control]:
        """The host's words, which are explained when they are pointed at, if they need it."""
        terms = terms_in(f"{self.board.call} {self.board.remark}")
        paint = partial(_paint_meanings, terms)
        help = Control(
            "Call", "What does that mean?", _CALL, lambda: None, paint, focusable=False, sound=None
        )
        return [help] if terms else []

    def list_controls(self) -> list[Control]:
        if self._asking:
            return [
                button("Yes", ROLL, partial(self.do, Proceed()), "y", gold=True, size=26),
                button("No, cash out", ROLL._replace(x=ROLL.x - 172), self.leave, "n", size=20, id="No"),
                *self._call_help(),
                *frame_controls(self, self.session, _SEAL, show_seal=False),
            ]
        table = self.board.table
        is_open, can_take = not self._fixed, bool(table.bets) and not table.locked()
        verb = "Add" if table.point else "Bet"
        paint_line = partial(_paint_line, self.board.chalked)
        line = Control("pass", "Pass line", PASS_LINE, self._on_the_line, paint_line, enabled=is_open)
        waiting = not table.bets and not self._entry.text
        self._entry.placeholder = (
            "Fixed for this round"
            if not is_open
            else "Add to it, or just roll"
            if table.point
            else "Type, or click chips"
        )
        return [
            *with_keypad(self.services, self._entry, "Wager", _FIELD, self._put_up),
            roll_button(self._roll, self.board.landing_area, gold=not waiting),
            button(verb, Box(872, 652, 106, 58), self._put_up, gold=waiting, enabled=is_open, id="Bet"),
            button("Take back", Box(986, 652, 110, 58), self._take_back, enabled=can_take),
            *rack(self._add_chip, enabled=is_open),
            line._replace(take_back=self._take_back, focusable=False, sound=None),
            *self._call_help(),
            *frame_controls(self, self.session, _SEAL, show_seal=False),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        self.board.draw_side(canvas)
        if self._asking:
            canvas.text(KEEP_PLAYING, (ROLL.x - 200, ROLL.cy), 38, CREAM, "serif", "right")
        else:
            minimum = dollars(self.board.table.house.minimum)
            caption(canvas, f"Wager · minimum {minimum}", (_FIELD.x + 2, 649), _FIELD.w)


def _paint_meanings(terms: list[Term], canvas: Canvas, control: Control, look: ControlState) -> None:
    if not look.hover:
        tag = Box(_CALL.x + 16, BUBBLE.bottom + 4, 184, 26)
        canvas.box(tag, INK, 13)
        canvas.text(control.label, tag.center, 16, CREAM, align="center", fit=tag.w - 16)
        return
    card = BUBBLE._replace(y=BUBBLE.bottom + 4, h=len(terms) * _MEANING_HEIGHT + 16)
    canvas.box(card, INK, 10, GOLD)
    for term, row in zip(terms, card.inset(14, top=10, bottom=6).grid(1, len(terms)), strict=True):
        word, meaning = row.columns(110, None, gap=8)
        canvas.text(term.word, (word.x, word.y + 11), 18, GOLD, "bold", fit=word.w)
        canvas.paragraph(term.meaning, meaning, 17)


def _paint_line(chalked: bool, canvas: Canvas, control: Control, look: ControlState) -> None:
    if look.hover:
        draw_lit(canvas, control.box, chalked)
