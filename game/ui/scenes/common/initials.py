"""Entering initials for a high score, by typing or with the arrows. They are saved with every letter."""

import string
from collections.abc import Callable, Mapping
from functools import partial

from game.session.session import AnySession
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM
from game.ui.shell.scene import Scene
from game.ui.widgets.buttons import card, icon_button
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.scores import PLACES

_LETTERS = string.ascii_uppercase + string.digits
_SLOTS = {f"Initial {n + 1}": n for n in range(3)}
_ARROW, _GAP = 28, 6


class Initials:
    """The controls for three initials, if the run is a high score. The control `then` gets the focus next."""

    def __init__(
        self,
        scene: Scene,
        session: AnySession,
        then: str,
        only: Callable[[Mapping[str, str]], bool] = lambda options: True,
    ) -> None:
        """`only` picks, by their options, the games that share this one's list of scores."""
        self._list_scores = partial(
            scene.store.high_scores, session.mode.name, session.practice, PLACES, only=only
        )
        self._scene, self._store, self._session, self._then = scene, scene.store, session, then
        self._letters = [
            each if each in _LETTERS else "A" for each in session.preferences.initials.ljust(3)[:3]
        ]
        self.scores = self._list_scores()
        self.place = next((n for n, score in enumerate(self.scores, 1) if score.id == session.id), None)
        if self.place:
            scene.claims, scene.focus = (Meaning.MUTE,), next(iter(_SLOTS))
            self._sign()

    def type(self, text: str) -> None:
        """Take typed letters."""
        for letter in text.upper():
            if letter in _LETTERS and (slot := _SLOTS.get(self._scene.focus or "")) is not None:
                self._letters[slot] = letter
                self._move_on(slot)
                self._sign()

    def on_key(self, key: KeyPress) -> bool:
        """Act on a key, and tell whether it was used up."""
        slot = _SLOTS.get(self._scene.focus or "")
        if self.place and key.meaning is Meaning.ERASE:
            self._scene.focus = [*_SLOTS][max(0, (len(_SLOTS) if slot is None else slot) - 1)]
        elif slot is not None and key.meaning in (Meaning.UP, Meaning.DOWN):
            self._spin(slot, 1 if key.meaning is Meaning.UP else -1)
        else:
            return False
        return True

    def controls(self, row: Box) -> list[Control]:
        """The letters in a row, with an arrow over and under each."""
        controls: list[Control] = []
        for (id, slot), box in zip(_SLOTS.items(), row.grid(len(_SLOTS), gap=9), strict=True):
            controls.append(Control(id, id, box, partial(self._move_on, slot), partial(self._paint, slot)))
            for icon, y, step in (("up", box.y - _ARROW - _GAP, 1), ("down", box.bottom + _GAP, -1)):
                arrow = icon_button(
                    f"{id} {icon}", icon, Box(box.x, y, box.w, _ARROW), partial(self._spin, slot, step)
                )
                controls.append(arrow._replace(focusable=False))
        return controls if self.place else []

    def _sign(self) -> None:
        session = self._session
        if session.id is not None:
            session.preferences.initials = "".join(self._letters)
            self._store.sign(session.id, session.preferences.initials)
        self.scores = self._list_scores()

    def _spin(self, slot: int, step: int) -> None:
        self._letters[slot] = _LETTERS[(_LETTERS.index(self._letters[slot]) + step) % len(_LETTERS)]
        self._sign()

    def _move_on(self, slot: int) -> None:
        self._scene.focus = [*_SLOTS, self._then][slot + 1]

    def _paint(self, slot: int, canvas: Canvas, control: Control, look: ControlState) -> None:
        box = card(canvas, control, look, chosen=control.id == self._scene.focus)
        canvas.text(self._letters[slot], box.center, round(box.h * 2 / 3), CREAM, "serif", "center")
