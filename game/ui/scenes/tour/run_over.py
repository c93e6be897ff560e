"""The end of a Casino Tour run: victory or defeat, the high scores, and the code for a friend."""

import random
from contextlib import suppress

from game.modes.seeds import read_code, show_code
from game.modes.tour.game import TourGame
from game.modes.tour.run import LifeLost
from game.rules.table import Ending, Step
from game.session.session import Session
from game.ui.boards.animation.celebration import Shower
from game.ui.boards.tour import end_of
from game.ui.input.devices import copy_text
from game.ui.input.intents import KeyPress
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import BODY_TEXT, CREAM, GILT, GOLD, MUTED, NOTE_TEXT
from game.ui.scenes.common.initials import Initials
from game.ui.scenes.game_over import DetailsScene, EndScene
from game.ui.scenes.tour.rooms import draw_charms, draw_path
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import NEXT, backdrop, caption, counted, panel
from game.ui.widgets.scores import draw_scores

_BOARD, _BELOW = Box(576, 20, 680, 610).rows(None, 254, gap=8)
_HEAD, _PATH, _CHARMS, _SEAL = _BOARD.grown(-14).rows(None, 90, 78, 26)
_WORDS, _SCORE = _HEAD.grown(-8).columns(None, 220, gap=10)
_TITLE, _TOLD = _WORDS.rows(44, None)
_SCORES, _SIGN = _BELOW.columns(384, None, gap=8)
_LETTERS = around((_SIGN.cx, _SIGN.y + 162), 204, 60)


class TourOverScene(EndScene):
    """Shows the score, the rooms reached and the charms held."""

    def __init__(self, services: Services, session: Session[TourGame, Step]) -> None:
        super().__init__(services, session)
        self._run, self._won = session.game.run, self.summary.ending is Ending.VICTORY
        self._initials = Initials(self, session, "Play again")
        self._copied, self._code = False, _code_of(session)
        self._shower = Shower(random.Random()) if self._won and not self.settings.reduced_motion else None
        self.audio.play("victory" if self._won else "lose")

    def on_text(self, text: str) -> None:
        self._initials.type(text)

    def on_key(self, key: KeyPress) -> bool:
        return self._initials.on_key(key) or super().on_key(key)

    def _copy(self) -> None:
        self._copied = copy_text(self._code)

    def list_controls(self) -> list[Control]:
        controls = super().list_controls()
        if self._code:
            label = "Copied" if self._copied else "Copy code"
            controls.append(button(label, Box(838, NEXT.y, 150, NEXT.h), self._copy, id="Copy code"))
        return [*controls, self.seal_line(_SEAL, self._open_proof), *self._initials.controls(_LETTERS)]

    def _open_proof(self) -> None:
        self.stack.push(DetailsScene(self.services, self.summary, self.draw_proof))

    def update(self, dt: float) -> bool:
        return self._shower is not None and self.age - dt < self._shower.duration

    def _words(self) -> tuple[str, str]:
        run = self._run
        if self._won:
            stakes = run.edition.stakes
            harder = (
                f"Next is the {stakes[run.stake].name} stake."
                if run.stake < len(stakes)
                else "There is no harder stake."
            )
            return "You beat the house!", f"All six rooms cleared. {harder}"
        reached = (
            f"You reached room {run.room}, {run.place.name}, and scored {run.score:,} of its {run.target:,}."
        )
        end = end_of(self.session.rolls[-1]) if self.summary.ending is Ending.DEFEAT else None
        return (
            ("Out of lives", f"{end.reason} {reached}")
            if isinstance(end, LifeLost)
            else ("You ended the run", reached)
        )

    def paint(self, canvas: Canvas) -> None:
        run, session = self._run, self.session
        backdrop(canvas, "won" if self._won else "lost")
        title, told = self._words()
        panel(canvas, _BOARD)
        canvas.text(title, (_TITLE.x, _TITLE.cy), 38, CREAM, "serif", fit=_TITLE.w)
        canvas.paragraph(told, _TOLD, BODY_TEXT)
        canvas.text(f"{run.total:,}", (_SCORE.right, _SCORE.y + 38), 64, GILT, "serif", "right", _SCORE.w)
        facts = f"{run.difficulty.name} · {counted(self.summary.rolls, 'roll')}"
        canvas.text(facts, (_SCORE.right, _SCORE.y + 86), NOTE_TEXT, MUTED, align="right", fit=_SCORE.w)
        draw_path(canvas, _PATH, run, self._won)
        draw_charms(canvas, _CHARMS, run)
        draw_scores(canvas, _SCORES, session.practice, self._initials.scores, session.id)
        panel(canvas, _SIGN)
        if self._initials.place:
            canvas.text("High score!", (_SIGN.cx, _SIGN.y + 38), 30, GOLD, "serif", "center")
            hint = "Type your initials, or use the arrows."
            canvas.text(hint, (_SIGN.cx, _SIGN.y + 72), NOTE_TEXT, align="center", fit=_SIGN.w - 28)
        else:
            canvas.text("No high score this time.", _SIGN.center, 20, MUTED, align="center", fit=_SIGN.w - 28)
        if self._code:
            caption(canvas, "A friend plays these dice with", (820, NEXT.y + 12), 400, "right", CREAM)
            canvas.text(self._code, (820, NEXT.y + 40), 28, GOLD, "bold", "right", 420)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shower:
            self._shower.draw(canvas, self.age)


def _code_of(session: Session[TourGame, Step]) -> str:
    """The run's code. A seed from the command line, or scripted dice, have none."""
    seed = session.seed if session.seal else None
    with suppress(ValueError):
        if seed and read_code(seed) == seed:
            return show_code(seed)
    return ""
