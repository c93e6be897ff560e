"""The menu of Craps Night."""

from game.ui.render.canvas import Canvas
from game.ui.shell.scene import Scene
from game.ui.widgets.control import Control
from game.ui.widgets.page import back_button, backdrop, heading


class NightMenuScene(Scene):
    """The rooftop, from which a night is started."""

    def list_controls(self) -> list[Control]:
        return [back_button(self.back)]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "rooftop-dawn")
        heading(canvas, "Craps Night")
