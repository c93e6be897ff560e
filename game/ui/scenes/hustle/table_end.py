"""The card at the end of a table: whether it was cleared, the cash earned, and any unlocks."""

from collections.abc import Sequence
from functools import partial

from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.pieces import Feat
from game.modes.hustle.view.events import PRIZE_CAUSES, ScoreEventKind, events
from game.session.session import Session
from game.ui.boards.hustle import layout
from game.ui.boards.hustle.pieces import draw_piece
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around, ease, progress
from game.ui.render.theme import BLACK, CREAM, GILT, GOLD, HAIRLINE, INK, LOSS, WIN, faded
from game.ui.scenes.hustle.score_breakdown import ScoreBreakdownScene
from game.ui.scenes.hustle.won import HustleWonScene
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control
from game.ui.widgets.plaque import plaque

_MIDDLE, _WIDTH = (650, 446), 390
_ON = around(layout.RIGHT_BUTTON.center, 264, 72)
_HEAD, _ROW, _UNLOCKS, _FOOT = 128, 30, 76, 16
_SLIDE_SECONDS, _ROW_SECONDS = 0.22, 0.2
"""Seconds for the card to come up, and between two of its rows."""
_MOST_SHOWN = 3


class TableEndScene(Scene):
    """A card over the felt, which leaves the room and the host's words visible."""

    overlay = True

    def __init__(
        self, services: Services, session: Session[HustleGame, RunStep], step: RunStep, feats: Sequence[Feat]
    ) -> None:
        super().__init__(services, "On")
        self._session, self._run, self._reduced_motion = (
            session,
            step.after,
            session.preferences.reduced_motion,
        )
        happened = events(step)
        self._end = next(
            event for event in happened if event.kind in (ScoreEventKind.CLEARED, ScoreEventKind.LOST)
        )
        self._prizes = step.prizes
        self._just_won = any(event.kind is ScoreEventKind.WON for event in happened)
        self._unlocked = [self._run.edition.opened_by(feat) for feat in feats]
        self.audio.play("cleared" if self._end.kind is ScoreEventKind.CLEARED else "table-lost")

    def back(self) -> None:
        if self._just_won and not self._run.over:
            self.stack.home(HustleWonScene(self.services, self._session))
        else:
            self.router.open_game(self._session)

    def list_controls(self) -> list[Control]:
        label = "See the run" if self._run.over else "Cash in" if self._just_won else "To the shop"
        controls = [button(label, _ON, self.back, Meaning.GO, gold=True, size=24, id="On")]
        if self._run.payouts:
            breakdown = partial(self.stack.push, ScoreBreakdownScene(self.services, self._run.payouts))
            controls.append(Control("Score", "Score", layout.SCORE, breakdown, hide, "h"))
        return controls

    def _rows_shown(self, age: float) -> int:
        rows = len(self._prizes) + bool(self._unlocked)
        return rows if self._reduced_motion else min(rows, max(0, int((age - _SLIDE_SECONDS) / _ROW_SECONDS)))

    def update(self, dt: float) -> bool:
        shown = self._rows_shown(self.age)
        if shown > self._rows_shown(self.age - dt):
            self.audio.play("unlock" if shown > len(self._prizes) else "chip")
            return True
        return self.age - dt < _SLIDE_SECONDS

    def paint(self, canvas: Canvas) -> None:
        up, shown = (
            1 if self._reduced_motion else ease(progress(self.age, 0, _SLIDE_SECONDS)),
            self._rows_shown(self.age),
        )
        canvas.layer((self, shown), lambda: self._draw_card(canvas, shown), (0, 40 * (1 - up)), up)

    def _draw_card(self, canvas: Canvas, shown: int) -> None:
        height = _HEAD + _ROW * len(self._prizes) + (_UNLOCKS if self._unlocked else 0) + _FOOT
        box, cleared = around(_MIDDLE, _WIDTH, height), self._end.kind is ScoreEventKind.CLEARED
        canvas.glow(box, faded(BLACK, 170), 16)
        plaque(canvas, box, INK, GOLD if cleared else LOSS)
        canvas.text(self._end.label, (box.cx, box.y + 40), 46, GILT if cleared else LOSS, "serif", "center")
        canvas.paragraph(self._end.text, Box(box.x + 24, box.y + 70, box.w - 48, 50), 19, align="center")
        for index, prize in enumerate(self._prizes[:shown]):
            y = box.y + _HEAD + (index + 0.5) * _ROW
            canvas.text(f"+${prize.amount}", (box.cx - 70, y), 26, GOLD, "serif", "right")
            canvas.text(PRIZE_CAUSES[prize.cause], (box.cx - 56, y), 19, CREAM)
        if shown > len(self._prizes):
            self._draw_unlocks(canvas, Box(box.x + 20, box.bottom - _UNLOCKS - 4, box.w - 40, 66))

    def _draw_unlocks(self, canvas: Canvas, row: Box) -> None:
        canvas.box(row._replace(h=1), HAIRLINE, 0)
        pieces = self._unlocked[:_MOST_SHOWN]
        for index, piece in enumerate(pieces):
            draw_piece(canvas, piece, (row.x + 30 + 56 * index, row.cy + 2), 52)
        left = row.x + 12 + 56 * len(pieces)
        canvas.text("Unlocked for later runs", (left, row.y + 22), 16, WIN, "bold")
        names = ", ".join(piece.name for piece in self._unlocked)
        canvas.text(names, (left, row.y + 47), 22, CREAM, "serif", fit=row.right - left)
