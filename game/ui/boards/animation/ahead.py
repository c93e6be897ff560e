"""Making the sprites of what is about to appear, so that the frame that shows it has little to do."""

from collections import deque
from collections.abc import Callable

from game.ui.render.canvas import Canvas

Picture = Callable[[Canvas], object]


class Ahead(deque[Picture]):
    """Pictures, in the order that they will be needed."""

    def prepare(self, canvas: Canvas) -> None:
        """Make a little more of the first, and show none of it."""
        shake = canvas.shake
        if self and canvas.redraw.prepare(lambda: self[0](canvas)):
            self.popleft()
        canvas.shake = shake
