"""The card at the end of a table: how it ended, the cash earned, and any unlocks."""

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
from game.ui.render.geometry import STAGE, Box, around, ease, progress
from game.ui.render.theme import BLACK, CREAM, GILT, GOLD, HAIRLINE, INK, LOSS, WIN, faded
from game.ui.scenes.hustle.score_breakdown import ScoreBreakdownScene
from game.ui.scenes.hustle.won import HustleWonScene
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.plaque import plaque

_RESULT_WIDTH, _UNLOCKS_WIDTH = 640, 330
_MIDDLE, _HEIGHT = (STAGE.cx, 408), 204
_BREAKDOWN = around((layout.SCORE.cx - 40, layout.THROW.cy), 250, 54)
_SLIDE_SECONDS, _ROW_SECONDS = 0.22, 0.2
"""Seconds for the card to come up, and between two of its rows."""
_MOST_SHOWN = 4
_SOUNDS = {
    ScoreEventKind.CLEARED: "cleared",
    ScoreEventKind.BUSTED: "fall-short",
    ScoreEventKind.LOST: "table-lost",
}


class TableEndScene(Scene):
    """A card over the felt, which leaves the room and the host's words visible."""

    overlay = True

    def __init__(
        self, services: Services, session: Session[HustleGame, RunStep], step: RunStep, feats: Sequence[Feat]
    ) -> None:
        super().__init__(services, "On")
        self._session, self._run, self._prizes = session, step.after, step.prizes
        self._reduced_motion = session.preferences.reduced_motion
        happened = events(step)
        self._end = next(event for event in happened if event.kind in _SOUNDS)
        self._just_won = any(event.kind is ScoreEventKind.WON for event in happened)
        self._unlocked = [self._run.edition.opened_by(feat) for feat in feats]
        self.audio.play(_SOUNDS[self._end.kind])

    def back(self) -> None:
        if self._just_won and not self._run.over:
            self.stack.home(HustleWonScene(self.services, self._session))
        else:
            self.router.open_game(self._session)

    def list_controls(self) -> list[Control]:
        label = "See the run" if self._run.over else "Cash in" if self._just_won else "To the shop"
        controls = [button(label, layout.THROW, self.back, Meaning.GO, gold=True, size=26, id="On")]
        if self._run.payouts:
            breakdown = partial(self.stack.push, ScoreBreakdownScene(self.services, self._run.payouts))
            controls.append(button("How it was scored", _BREAKDOWN, breakdown, "h", id="Score"))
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
        up = 1 if self._reduced_motion else ease(progress(self.age, 0, _SLIDE_SECONDS))
        shown = self._rows_shown(self.age)
        canvas.layer((self, shown), lambda: self._draw_card(canvas, shown), (0, 40 * (1 - up)), up)

    def _draw_card(self, canvas: Canvas, shown: int) -> None:
        card = around(_MIDDLE, _RESULT_WIDTH + (_UNLOCKS_WIDTH if self._unlocked else 0), _HEIGHT)
        (box, unlocks), cleared = card.columns(_RESULT_WIDTH, None), self._end.kind is ScoreEventKind.CLEARED
        canvas.glow(card, faded(BLACK, 170), 16)
        plaque(canvas, card, INK, GOLD if cleared else LOSS)
        canvas.text(
            self._end.label,
            (box.cx, box.y + 42),
            50,
            GILT if cleared else LOSS,
            "serif",
            "center",
            box.w - 40,
        )
        top = canvas.paragraph(
            self._end.text, Box(box.x + 24, box.y + 72, box.w - 48, 52), 20, align="center"
        )
        rows = Box(box.x, top, box.w, box.bottom - top - 10).grid(1, max(1, len(self._prizes)))
        for prize, row in zip(self._prizes[:shown], rows, strict=False):
            amount, size = f"+${prize.amount}", min(68, round(row.h * 0.85))
            canvas.text(amount, (box.cx - 14, row.cy), size, GILT, "serif", "right", exact=True)
            canvas.text(PRIZE_CAUSES[prize.cause], (box.cx, row.cy), 20, CREAM, exact=True)
        if shown > len(self._prizes):
            self._draw_unlocks(canvas, unlocks.inset(0, 20, 20))

    def _draw_unlocks(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box._replace(w=1), HAIRLINE, 0)
        canvas.text("Unlocked for later runs", (box.cx, box.y + 14), 19, WIN, "bold", "center")
        pieces = self._unlocked[:_MOST_SHOWN]
        for piece, cell in zip(
            pieces, around((box.cx, box.y + 70), 72 * len(pieces), 64).grid(len(pieces)), strict=True
        ):
            draw_piece(canvas, piece, cell.center, 64)
        names = ", ".join(piece.name for piece in self._unlocked)
        canvas.paragraph(names, box.inset(16, top=110), 22, CREAM, "center", "serif")
