"""Pointing at a chart without a mouse."""

from functools import partial

from game.ui.render.geometry import Box, Point
from game.ui.shell.scene import Scene
from game.ui.widgets.buttons import hide
from game.ui.widgets.control import Control


class ChartCursor:
    """Lets a chart take the focus like any control, so that Left and Right move along it."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._shares: dict[str, float] = {}
        """How far along each chart the cursor is, from 0 to 1."""

    def control(self, id: str, box: Box, steps: int) -> Control:
        """The control of a chart that is crossed in so many steps."""
        self._shares.setdefault(id, 0.5)
        return Control(id, id, box, lambda: None, hide, adjust=partial(self._move, id, steps), sound=None)

    def _move(self, id: str, steps: int, by: int) -> None:
        self._shares[id] = min(1 - 0.5 / steps, max(0.5 / steps, self._shares[id] + by / steps))

    @property
    def pointer(self) -> Point | None:
        """Where the player points."""
        scene, focused = self._scene, self._scene.focused
        if not scene.on_top:
            return None
        if scene.input.device == "mouse":
            return scene.input.pointer
        if focused is None or focused.id not in self._shares:
            return None
        return focused.box.x + focused.box.w * self._shares[focused.id], focused.box.cy
