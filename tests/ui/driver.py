"""Plays the real game through real events, and reads what is on screen."""

from collections import deque
from typing import NamedTuple

import pygame

from game.records.notation import read_dice
from game.records.options import Options
from game.storage.store import Store
from game.ui.app import App
from game.ui.input.meanings import DIRECTIONS
from game.ui.scenes.playing.roll import RollScene
from game.ui.shell.scene import WARY_FOR
from game.ui.widgets.control import neighbour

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


class Label(NamedTuple):
    text: str
    size: float
    fill: object
    alpha: int
    rect: pygame.Rect
    surface: pygame.Surface


class Driver:
    """A player. Unless `new`, one who has seen the first-time pages."""

    hasty = False

    def __init__(self, data_dir, dice="", size=(1280, 720), new=False, settings=None, mute=True, **options):
        pygame.display.init()
        pygame.font.init()
        pygame.event.clear()
        self.store = Store(data_dir)
        first_times = {} if new else {"seen_rules": True, "offered_lessons": True}
        sizes = {"width": size[0], "height": size[1]} if size else {}
        for name, value in {**sizes, **first_times, **(settings or {})}.items():
            self.store.put(name, value)
        self.app = App(Options(dice=read_dice(dice) if dice else (), mute=mute, **options), self.store)
        self.frame()
        if self.scene == "TitleScene":
            self.frame(2)  # Its dice land.

    def close(self):
        self.app.close()
        self.store.close()
        pygame.quit()

    # Time.

    def frame(self, dt=FRAME):
        self.app.frame(dt)

    def wait(self, seconds, dt=0.1):
        for _ in range(round(seconds / dt)):
            self.frame(dt)

    @property
    def rolling(self):
        return isinstance(self.app.scene, RollScene)

    def settle(self):
        while self.rolling:
            self.frame(5)

    def read_the_page(self):
        """A scene that follows a roll ignores the first moment's presses."""
        if self.app.scene.wary and self.app.scene.age < WARY_FOR and not self.hasty:
            self.frame(WARY_FOR)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    # Keyboard.

    def key_down(self, name, mod=0):
        text = " " if name == "space" else "" if name in KEYS else name
        key = KEYS.get(name) or ord(name.lower()[0])
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=text)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        return key

    def press(self, *names):
        for name in names:
            self.read_the_page()
            self.post(pygame.KEYUP, key=self.key_down(name))
            self.frame()

    def type(self, text):
        self.press(*({"\n": "enter", " ": "space"}.get(char, char) for char in text))

    def roll(self):
        self.press("space")
        self.settle()

    def ways(self, id=None):
        """The fewest arrows that bring the focus to each control, searching until this one is found."""
        scene = self.app.scene
        usable = [control for control in scene.controls if control.enabled and control.focusable]
        ways, queue = {scene.focused.id: []}, deque([scene.focused])
        while queue and id not in ways:
            here = queue.popleft()
            for name, direction in DIRECTIONS.items():
                there = neighbour(usable, here, direction)
                if there and there.id not in ways and not (here.adjust and direction[0]):
                    ways[there.id] = [*ways[here.id], name.name.lower()]
                    queue.append(there)
        return ways

    def walk_to(self, id, send=None):
        (send or self.press)(*self.ways(id)[id])
        assert self.app.scene.focused.id == id

    # Gamepad.

    def pad(self, *names):
        for name in names:
            self.read_the_page()
            self.post(pygame.CONTROLLERBUTTONDOWN, button=PAD[name], instance_id=0)
            self.post(pygame.CONTROLLERBUTTONUP, button=PAD[name], instance_id=0)
            self.frame()

    def pad_choose(self, *ids):
        for id in ids:
            self.walk_to(id, self.pad)
            self.pad("A")

    # Mouse.

    def control(self, id):
        found = [control for control in self.app.scene.controls if id in (control.id, control.label)]
        assert found, f"no {id} among {[control.id for control in self.app.scene.controls]}"
        return found[0]

    def pixel(self, where):
        """Worked out apart from the game's own mapping, from the window's size."""
        x, y = self.control(where).box.centre if isinstance(where, str) else where
        w, h = self.screen.size
        scale = min(w / 1280, h / 720)
        return int(w / 2 + (x - 640) * scale), int(h / 2 + (y - 360) * scale)

    def hover(self, where):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(where))
        self.frame()

    def click(self, *wheres, button=1):
        for where in wheres:
            self.read_the_page()
            pos = self.pixel(where)
            self.post(pygame.MOUSEMOTION, pos=pos)
            self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
            self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)
            self.frame()

    def drag(self, source, target):
        start, end = self.pixel(source), self.pixel(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.frame()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.frame()

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.wait(0.3)

    # What there is to see.

    @property
    def screen(self):
        return pygame.display.get_surface()

    @property
    def scene(self):
        return type(self.app.scene).__name__

    @property
    def table(self):
        return self.app.games.sitting.game.table

    def labels(self):
        """The lines of text that nothing solid covers."""
        found = []

        def visit(placed, dx, dy, fade):
            for sprite, x, y, alpha in placed:
                rect = pygame.Rect((x + dx, y + dy), sprite.surface.size)
                if sprite.solid and alpha == 255:
                    found[:] = [label for label in found if not rect.collidepoint(label.rect.center)]
                if sprite.words:
                    found.append(Label(*sprite.words, alpha * fade // 255, rect, sprite.surface))
                visit(sprite.parts, x + dx, y + dy, alpha * fade // 255)

        visit(self.app.display.canvas.placed, *self.app.display.origin, 255)
        return found

    def text(self):
        return " ".join(label.text for label in self.labels())

    def sees(self, *texts):
        shown = self.text()
        return all(text in shown for text in texts)

    def shot(self, path):
        pygame.image.save(self.screen, path)
