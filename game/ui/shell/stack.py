"""The stack of scenes."""

from collections.abc import Callable

from game.ui.shell.scene import Destination, Scene


class SceneStack:
    """Scenes on top of one another, the title at the bottom. `build` makes the scene for a destination."""

    def __init__(self, build: Callable[[Destination], Scene]) -> None:
        self.scenes: list[Scene] = []
        self.running = True
        self._build = build

    @property
    def top(self) -> Scene:
        """The scene that takes the input."""
        return self.scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        """The scenes to draw, bottom first."""
        bottom = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        return self.scenes[bottom:]

    @property
    def music(self) -> str | None:
        """The piece that the topmost scene with one asks for."""
        return next((scene.music for scene in reversed(self.scenes) if scene.music), None)

    def push(self, where: Destination | Scene) -> None:
        """Put a scene on top."""
        self._restack(len(self.scenes), where)

    def pop(self) -> None:
        """Go back one scene."""
        self._restack(len(self.scenes) - 1)

    def replace(self, where: Destination | Scene) -> None:
        """Put a scene in place of the one on top."""
        self._restack(len(self.scenes) - 1, where)

    def home(self, where: Destination | Scene | None = None) -> None:
        """Go back to the title, and on to a scene if one is given."""
        self._restack(1, where)

    def quit(self) -> None:
        """End the loop. Every move is saved already."""
        self.running = False

    def _restack(self, keep: int, where: Destination | Scene | None = None) -> None:
        added = [] if where is None else [where if isinstance(where, Scene) else self._build(where)]
        self.scenes[keep:] = added
        self.top.pressed = None
        self.top.refresh()
        self.top.resume()
