"""The monkey: it drives the game with random actions, and counts what it has checked."""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.session.session import AnySession
from game.ui.render.geometry import HEIGHT, WIDTH, Point
from tools.driver import KEYS, Driver

MonkeyAction = Callable[["Monkey"], object]

_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789.,$-"
_PAUSES = (0, 0.016, 0.1, 0.6, 3)
_OFF_STAGE = 60
_DEEPEST = 12
"""More presses than any way home takes."""


class Monkey:
    """Plays at random on one folder of saves, opening the game again whenever it quits."""

    def __init__(self, folder: Path, seed: str, table: str | None = None) -> None:
        """The first window opens on `table`, or else on the title."""
        self.rng, self.folder = random.Random(seed), folder
        self.visited: Counter[str] = Counter()
        self.checked: Counter[str] = Counter()
        self.notes: dict[str, Any] = {}
        """What checks remember from one call to the next."""
        self._earlier_events = 0
        self._found: tuple[AnySession, str] | None = None
        """This window's game and its record, as they were when it came to the front."""
        self.player = self.open_a_window(table)
        if self.player.scene == "SeatingScene":
            self.player.click("Start")
        self.behind: Driver | None = None
        """A second window on the same saves."""

    @property
    def events(self) -> int:
        """How many events have been posted."""
        return self._earlier_events + self.player.posted + (self.behind.posted if self.behind else 0)

    def open_a_window(self, table: str | None = None) -> Driver:
        """Start the game on the monkey's saves."""
        return Driver(self.folder, size=(640, 360), new=True, seed=f"monkey-{self.rng.random()}", table=table)

    def restart(self) -> None:
        """Close the game and open it again."""
        self._earlier_events += self.player.posted
        self.player.close()
        self.player = self.open_a_window()

    def change_windows(self) -> None:
        """Bring the second window to the front, opening it if need be."""
        self.player, self.behind = self.behind or self.open_a_window(), self.player
        session = self.player.app.player.session
        self._found = (session, session.record()) if session else None

    def is_last_to_move(self) -> bool:
        """Whether the save must hold this window's game: the other may have played or deleted it."""
        session = self.player.session
        return self._found != (session, session.record())

    def close_the_second_window(self) -> None:
        """Close it, if there is one."""
        if self.behind:
            self._earlier_events += self.behind.posted
            self.behind.close()
        self.behind = None

    def run(self, events: int, weights: Mapping[MonkeyAction, float], checks: Sequence[MonkeyAction]) -> None:
        """Choose actions by their weights until so many events have been posted."""
        try:
            while self.events < events:
                self.rng.choices(list(weights), list(weights.values()))[0](self)
                self.player.frame(self.rng.choice(_PAUSES))
                self.visited[self.player.scene] += 1
                for check in checks:
                    check(self)
                if not self.player.app.stack.running:
                    self.restart()
            self.go_home()
        finally:
            self.player.close()
            self.close_the_second_window()

    def anywhere(self) -> Point:
        """A point on the stage, or just off it."""
        x, y = (self.rng.uniform(-_OFF_STAGE, side + _OFF_STAGE) for side in (WIDTH, HEIGHT))
        return x, y

    def a_control(self) -> Point:
        """The middle of a control, and seldom of Quit."""
        controls = self.player.app.scene.controls
        control = self.rng.choice(controls) if controls else None
        if control and (control.id != "Quit" or self.rng.random() < 0.1):
            return control.box.center
        return self.anywhere()

    def a_key(self) -> str:
        """A named key or a character."""
        return self.rng.choice(self.rng.choice((list(KEYS), list(_LETTERS))))

    def go_home(self) -> None:
        """Check that Esc, and the pause menu's Title, lead to the title."""
        for _ in range(_DEEPEST):
            if self.player.scene != "TitleScene":
                self.player.press("t" if self.player.scene == "PauseScene" else "escape")
        assert self.player.scene == "TitleScene", self.player.app.stack.scenes
        self.checked["ways out"] += 1
