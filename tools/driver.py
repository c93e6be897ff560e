"""Plays the real game through real events, and reads what is on screen."""

import os
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future, wait
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game.records.notation import read_dice
from game.rules.table import Table
from game.session.launch_options import LaunchOptions
from game.session.session import AnySession
from game.storage.store import Store
from game.ui.app import App
from game.ui.input.meanings import DIRECTIONS
from game.ui.render.geometry import Point
from game.ui.render.shapes import Size
from game.ui.render.sprite import Placed
from game.ui.render.theme import Fill
from game.ui.scenes.common.progress import ProgressScene
from game.ui.scenes.roll import RollScene
from game.ui.shell.presses import TOO_SOON
from game.ui.widgets.control import Control, neighbor

FRAME = 1 / 60
KEYS = {
    "enter": pygame.K_RETURN,
    "escape": pygame.K_ESCAPE,
    "space": pygame.K_SPACE,
    "tab": pygame.K_TAB,
    "backspace": pygame.K_BACKSPACE,
    "delete": pygame.K_DELETE,
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "pageup": pygame.K_PAGEUP,
    "pagedown": pygame.K_PAGEDOWN,
    "f1": pygame.K_F1,
    "f11": pygame.K_F11,
}
PAD = {
    "A": pygame.CONTROLLER_BUTTON_A,
    "B": pygame.CONTROLLER_BUTTON_B,
    "X": pygame.CONTROLLER_BUTTON_X,
    "Y": pygame.CONTROLLER_BUTTON_Y,
    "LB": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "RB": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}


Where = str | Point
"""A control's id or label, or a point on the stage."""


class Label(NamedTuple):
    """A line of text on the screen."""

    text: str
    size: float
    fill: Fill
    alpha: int
    rect: pygame.Rect
    surface: pygame.Surface


class _Idle(Executor):
    """Rasterizes nothing: most tests never look at the art."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return Future()


class Driver:
    """Plays the game in a window on SDL's dummy drivers, by posting real events.

    Unless `new` is set, the player has already seen the rules, and has chosen the full felt.
    With `blind`, which is much quicker, frames are drawn only when the screen is read.
    With `live`, art is rasterized on a thread, as it is in real play.
    """

    hasty = False
    """Whether presses follow one another with no time to read what they bring up."""
    _windows = 0

    def __init__(
        self,
        data_dir: Path,
        dice: str = "",
        size: Size | None = (1280, 720),
        new: bool = False,
        settings: Mapping[str, object] | None = None,
        mute: bool = True,
        blind: bool = False,
        live: bool = False,
        **options: Any,
    ) -> None:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        pygame.display.init()
        pygame.font.init()
        pygame.event.clear()
        Driver._windows += 1
        self.blind = blind
        self.posted = 0
        """How many events have been posted."""
        self.store = Store(data_dir)
        first_times = {} if new else {"seen_rules": True, "full_felt": True, "line_stays": True}
        sizes = {"width": size[0], "height": size[1]} if size else {}
        for name, value in {**sizes, **first_times, **(settings or {})}.items():
            self.store.put(name, value)
        self.app = App(LaunchOptions(dice=read_dice(dice) if dice else (), mute=mute, **options), self.store)
        if not live:
            self.app.display.art_cache.executor = _Idle()
        self.frame()
        if self.scene == "TitleScene":
            self.frame(2)  # Its dice land.

    def close(self) -> None:
        """Close the window and the save."""
        self.app.close()
        self.store.close()
        Driver._windows -= 1
        if not Driver._windows:
            pygame.mixer.quit()
            pygame.display.quit()  # The fonts stay open for the next window.

    # Time.

    def frame(self, dt: float = FRAME) -> None:
        """Run one frame that lasts `dt` seconds."""
        self.app.advance(dt)
        if not self.blind:
            self.app.draw()

    def wait(self, seconds: float, dt: float = 0.1) -> None:
        """Run frames for a while."""
        for _ in range(round(seconds / dt)):
            self.frame(dt)

    @property
    def rolling(self) -> bool:
        """Whether a roll is being shown."""
        return isinstance(self.app.scene, RollScene)

    @property
    def working(self) -> bool:
        """Whether long work is showing its progress."""
        return isinstance(self.app.scene, ProgressScene)

    @property
    def saving(self) -> bool:
        """Whether a shared table is waiting for a move to reach the disk."""
        night = getattr(self.app.scene, "night", None)  # Importing that scene would slow a timed launch.
        return bool(night and night.pending)

    def wait_for_disk(self) -> None:
        """Let a move be saved. No time passes in the game, however slow the disk is."""
        while self.saving:
            if commit := self.session.commit:
                wait([commit])  # Frames with no pause between them would starve the writer thread.
            self.frame(0)

    def settle(self) -> None:
        """Let a move be saved, a roll play out, or long work end."""
        self.wait_for_disk()
        while self.rolling or self.working:
            self.frame(5)
            self.wait_for_disk()

    def read_the_page(self) -> None:
        """Let enough time pass that the next press is not taken for a double press, without a frame."""
        if not self.hasty:
            self.app.guard.update(TOO_SOON)

    def post(self, kind: int, **fields: object) -> None:
        """Queue an event for the next frame."""
        self.posted += 1
        pygame.event.post(pygame.Event(kind, fields))

    # Keyboard.

    def key_down(self, name: str, mod: int = 0) -> int:
        """Hold a key down, and return its code."""
        text = " " if name == "space" else "" if name in KEYS else name
        key = KEYS.get(name) or ord(name.lower()[0])
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=text)
        if text and self.app.input.typing:
            self.post(pygame.TEXTINPUT, text=text)
        return key

    def press(self, *names: str) -> None:
        """Press keys, a frame each."""
        for name in names:
            self.read_the_page()
            self.post(pygame.KEYUP, key=self.key_down(name))
            self.frame()

    def type(self, text: str) -> None:
        """Press the keys for some text."""
        self.press(*({"\n": "enter", " ": "space"}.get(char, char) for char in text))

    def roll(self) -> None:
        """Press Space, and let the roll play out."""
        self.press("space")
        self.settle()

    def ways(self, id: str | None = None) -> dict[str, list[str]]:
        """The fewest arrows that bring the focus to each control, searching until this one is found."""
        scene = self.app.scene
        usable = [control for control in scene.controls if control.enabled and control.focusable]
        assert scene.focused
        ways: dict[str, list[str]] = {scene.focused.id: []}
        queue = deque([scene.focused])
        while queue and id not in ways:
            here = queue.popleft()
            for meaning, direction in DIRECTIONS.items():
                there = neighbor(usable, here, direction)
                if there and there.id not in ways and not (here.adjust and direction[0]):
                    ways[there.id] = [*ways[here.id], meaning.name.lower()]
                    queue.append(there)
        return ways

    def walk_to(self, id: str, send: Callable[..., None] | None = None) -> None:
        """Bring the focus to a control with the arrows."""
        (send or self.press)(*self.ways(id)[id])
        assert self.app.scene.focused and self.app.scene.focused.id == id

    # Gamepad.

    def pad(self, *names: str) -> None:
        """Press buttons, a frame each."""
        for name in names:
            self.read_the_page()
            self.post(pygame.CONTROLLERBUTTONDOWN, button=PAD[name], instance_id=0)
            self.post(pygame.CONTROLLERBUTTONUP, button=PAD[name], instance_id=0)
            self.frame()

    def pad_choose(self, *ids: str) -> None:
        """Walk to controls with the D-pad, and press A on each."""
        for id in ids:
            self.walk_to(id, self.pad)
            self.pad("A")

    # Mouse.

    def control(self, id: str) -> Control:
        """The control with this id or label."""
        found = [control for control in self.app.scene.controls if id in (control.id, control.label)]
        assert found, f"no {id} among {[control.id for control in self.app.scene.controls]}"
        return found[0]

    def pixel(self, where: Where) -> tuple[int, int]:
        """The pixel of a control or a point. It is worked out from the window's size, not by the game."""
        x, y = self.control(where).box.center if isinstance(where, str) else where
        w, h = self.app.window.size
        scale = min(w / 1280, h / 720)
        return int(w / 2 + (x - 640) * scale), int(h / 2 + (y - 360) * scale)

    def hover(self, where: Where) -> None:
        """Move the pointer."""
        self.post(pygame.MOUSEMOTION, pos=self.pixel(where))
        self.frame()

    def click(self, *wheres: Where, button: int = 1) -> None:
        """Click, a frame each."""
        for where in wheres:
            self.read_the_page()
            pos = self.pixel(where)
            self.post(pygame.MOUSEMOTION, pos=pos)
            self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
            self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)
            self.frame()

    def twice(self, what: Where, gap: float, between: Callable[[], object] = lambda: None) -> None:
        """Press a key, or click at a point, twice with no time to read in between."""
        self.read_the_page()
        self.hasty = True
        for first in (True, False):
            if isinstance(what, str):
                self.press(what)
            else:
                self.click(what)
            if first:
                self.frame(gap - FRAME)
                between()
        self.hasty = False

    def at_stake(self) -> tuple[object, ...]:
        """Everything that an accidental press could spend, end, confirm or delete."""
        session = self.app.player.session
        record = session.record() if session else ""
        return session, record, self.store.lifetime().games, self.app.stack.running, self.app.settings.layouts

    def drag(self, source: Where, target: Where) -> None:
        """Press at one place and let go at another."""
        self.read_the_page()
        start, end = self.pixel(source), self.pixel(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.frame()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.frame()

    def resize(self, size: Size) -> None:
        """Resize the window, and let it settle."""
        self.app.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.wait(0.3)

    # What there is to see.

    @property
    def screen(self) -> pygame.Surface:
        """The window's pixels, art and all."""
        self.show_art()
        return self.app.window.surface

    def show_art(self) -> None:
        """End any change of scene, and from here on rasterize each place in the frame that needs it."""
        self.app.draw()
        display = self.app.display
        if unveiling := bool(display.art_cache.executor or display.transition):
            display.art_cache.executor = display.transition = None
            display.canvas.forget()
            self.app.window.exposed = True
            self.app.advance(0)
            self.app.draw()
        while display.unpainted and (unveiling or not self.rolling):
            display.present()

    @property
    def scene(self) -> str:
        """The class name of the scene on top."""
        return type(self.app.scene).__name__

    @property
    def table(self) -> Table:
        """The engine's table."""
        table: Table = self.session.game.table
        return table

    @property
    def session(self) -> AnySession:
        """The game last sat down to."""
        assert self.app.player.session
        return self.app.player.session

    def labels(self) -> list[Label]:
        """The lines of text that nothing solid covers."""
        self.app.draw()
        found: list[Label] = []

        def visit(placed: list[Placed], dx: int, dy: int, fade: int) -> None:
            for sprite, x, y, alpha in placed:
                rect = pygame.Rect((x + dx, y + dy), sprite.surface.size)
                if sprite.solid and alpha == 255:
                    found[:] = [label for label in found if not rect.collidepoint(label.rect.center)]
                if sprite.words:
                    found.append(Label(*sprite.words, alpha * fade // 255, rect, sprite.surface))
                visit(sprite.parts, x + dx, y + dy, alpha * fade // 255)

        visit(self.app.display.canvas.placed, *self.app.display.origin, 255)
        return found

    def text(self) -> str:
        """All that can be read."""
        return " ".join(label.text for label in self.labels())

    def sees(self, *texts: str) -> bool:
        """Whether each of these can be read."""
        shown = self.text()
        return all(text in shown for text in texts)

    def shot(self, path: Path) -> None:
        """Save a screenshot."""
        pygame.image.save(self.screen, path)


class Launcher:
    """Opens the game on one folder of saves. Calling it again restarts the game."""

    def __init__(self, data_dir: Path, **always: Any) -> None:
        """`always` is given to every `Driver`."""
        self._data_dir, self._always = data_dir, always
        self._player: Driver | None = None

    def __call__(self, **options: Any) -> Driver:
        self.close()
        self._player = Driver(self._data_dir, **{**self._always, **options})
        return self._player

    def close(self) -> None:
        """Close the window that is open, if any."""
        if self._player:
            self._player.close()
        self._player = None
