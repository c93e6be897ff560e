"""Rehearsing a system on the casino's felt."""

from collections.abc import Callable
from functools import partial

from game.modes.outcome import Note, Outcome, Tone
from game.rules.money import signed
from game.rules.table import Step
from game.session.rehearsal import CorrectBets, begin_rehearsal, verdict
from game.systems.checker import Checker, Miss
from game.systems.model import System
from game.systems.visit import Visit
from game.ui.boards import panels
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import SIDE_PANEL
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BRASS, BRONZE, CREAM, GILT, GOLD, MUTED, NOTE_TEXT, SKY, SLATE, SMALL_TEXT
from game.ui.scenes.casino.shortcuts import buttons_for, shortcuts_for
from game.ui.scenes.casino.side_panel import SidePanel
from game.ui.scenes.casino.table import FeltScene
from game.ui.scenes.common.dialog import Overlay
from game.ui.scenes.common.table_controls import roll_button
from game.ui.scenes.systems.layout import draw_lines, pages_of
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import figure

_FINISH = Box(10, 7, 85, 38)
_PANE = SIDE_PANEL._replace(h=SIDE_PANEL.h - 40)
_LINES = Box(_PANE.x + 14, _PANE.y + 40, _PANE.w - 28, _PANE.h - 44)
_HELP = Box(SIDE_PANEL.x, SIDE_PANEL.bottom - 36, 176, 36)
_CARD = Box(_HELP.right + 4, _HELP.y, SIDE_PANEL.w - _HELP.w - 4, _HELP.h)
_SCORE = around((STAGE.cx, 60), 250, 19)
_MOST_MISSES = 5
_OVERRULE = Note("Put it right, or roll again to go on as you are.", Tone.ADVICE)


class RehearsalScene(FeltScene):
    """The player bets; the side panel shows the card, the last receipt, or what was missed."""

    def __init__(self, services: Services, system: System, visit: Visit) -> None:
        options = services.player.options._replace(record=None)
        session, controller = begin_rehearsal(system, visit, services.player.settings, options)
        services.player.forget_first_game_flags()
        super().__init__(services, session, CasinoBoard(session.game))
        self._again = partial(RehearsalScene, services, system, visit)
        self._checker = controller.checker
        self._side = SidePanel(self, self.cursor)
        self._pages, self._page = pages_of(system.lines, _LINES), 0
        """The card's pages, and the one shown; the page after the last is the receipt."""
        self.after_shown(Outcome())

    def after_shown(self, outcome: Outcome[Step]) -> None:
        """Update the score only once the dice have landed, so that it does not give the roll away."""
        self._score, self._finished = _score(self._checker), self._checker.finished

    def end_game(self) -> None:
        self.audio.play("cleared")
        self.stack.replace(
            RehearsalResultScene(self.services, self._checker, self.session.game.tally.rolls, self._again)
        )

    def back(self) -> None:
        if not self._checker.turns:
            self.stack.pop()
        else:
            self.leave()

    def _roll(self) -> None:
        self.cursor.roll()
        if self.on_top and self._misses():
            self.toast.note = _OVERRULE

    def _misses(self) -> list[Miss]:
        return self._checker.misses(self.board.table) if self._checker.faulted else []

    def list_controls(self) -> list[Control]:
        roll = roll_button(self._roll, self.board.landing_area)
        following = (self._page + 1) % (len(self._pages) + 1)
        flip = partial(setattr, self, "_page", following)
        return [
            *self.cursor.spots(),
            *self.cursor.working_button(),
            *self._side.strip(),
            *self.cursor.rack(),
            *buttons_for(shortcuts_for(self.cursor)),
            button(
                "Make the bets", _HELP, partial(self.cursor.do, CorrectBets()), "b", size=NOTE_TEXT
            )._replace(sound=None),
            button("Card", _CARD, flip, "k", size=NOTE_TEXT, id="Card"),
            roll._replace(label="FINISH") if self._finished else roll,
            button("Finish", _FINISH, self.back, Meaning.BACK, size=NOTE_TEXT),
        ]

    def paint(self, canvas: Canvas) -> None:
        board, misses, system = self.board, self._misses(), self._checker.system
        board.lit = frozenset(miss.bet for miss in misses)
        board.draw(canvas)
        for miss in misses:
            if board.shown(miss.bet):
                canvas.box(board.spots[miss.bet].box, None, 6, SKY, 4)
        canvas.box(_SCORE, (GILT[0], BRASS), 4)
        canvas.text(self._score, _SCORE.center, 13, BRONZE, "bold", "center", _SCORE.w - 10)
        canvas.box(SIDE_PANEL, SLATE, 10)
        if misses:
            _draw_misses(canvas, misses)
        elif self._page < len(self._pages):
            aside = f"{self._page + 1}/{len(self._pages)}" if len(self._pages) > 1 else ""
            panels.draw_pane(canvas, _PANE, system.name, aside, MUTED)
            draw_lines(canvas, _LINES, self._pages[self._page])
        elif board.rolls:
            panels.draw_receipt(canvas, _PANE, board.rolls[-1])
        else:
            panels.draw_sentences(
                canvas, _PANE, "From memory", [("Make the system's bets, then roll.", CREAM)]
            )


def _score(checker: Checker) -> str:
    return f"Rehearsal · {checker.right:,} of {checker.turns:,} right" if checker.turns else "Rehearsal"


def _draw_misses(canvas: Canvas, misses: list[Miss]) -> None:
    more = len(misses) - _MOST_MISSES
    room = panels.draw_pane(canvas, _PANE, "Not yet", f"and {more} more" if more > 0 else "")
    canvas.box(_PANE, None, 10, SKY, 2)
    y = room.y + 8
    for miss in misses[:_MOST_MISSES]:
        canvas.text(miss.advice, (room.x, y), NOTE_TEXT, CREAM, "bold", fit=room.w, exact=True)
        y += 20
    line = misses[0].line
    why = line.text[:130] if line else "No line asks for that."
    canvas.paragraph(why, Box(room.x, y - 6, room.w, room.bottom - y + 10), SMALL_TEXT, GOLD)


class RehearsalResultScene(Overlay):
    """Shows the player's accuracy at the end of a rehearsal."""

    def __init__(self, services: Services, checker: Checker, rolls: int, again: Callable[[], Scene]) -> None:
        super().__init__(services, around(STAGE.center, 720, 400), checker.system.name, "Done")
        self._checker, self._rolls, self._again = checker, rolls, again

    def list_controls(self) -> list[Control]:
        again, done = around((self.box.cx, self.box.bottom - 54), 520, 56).grid(2, gap=14)
        return [
            button("Rehearse again", again, lambda: self.stack.replace(self._again()), Meaning.REPEAT),
            button("Done", done, self.back, Meaning.BACK, gold=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        checker, room = self._checker, self.box.grown(-36)
        accuracy, rolls, result = Box(room.x, room.y + 48, room.w, 96).grid(3, gap=12)
        figure(canvas, accuracy, "Accuracy", f"{checker.accuracy}%", GILT, 40)
        figure(canvas, rolls, "Rolls", f"{self._rolls:,}", size=40)
        figure(canvas, result, "Result", signed(checker.profit), size=40)
        text = Box(room.x, accuracy.bottom + 16, room.w, 110)
        canvas.paragraph(" ".join(verdict(checker))[:400], text, 19, CREAM, "center")
