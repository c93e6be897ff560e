"""What every screen has in common: controls, the focus, and the handling of intents."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.ui.input.intents import DIRECTIONS, Button, Intent, Key, Press, Release, Text, Wheel
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point
from game.ui.widgets.control import Control, Look, neighbour
from game.ui.widgets.field import Field

if TYPE_CHECKING:
    from game.ui.shell.app import App

WARY_FOR = 0.6


class Scene:
    """A screen. A subclass lists its controls and paints what is behind them."""

    overlay = False
    """Whether the scene below is drawn first."""
    animating = False
    """Whether another frame is sure to follow this one."""
    claims: tuple[str, ...] = ()
    """Those of M and F11 that the scene wants for itself."""
    rules_page: str | None = None
    """The page that F1 opens, if not the first."""
    wary = False
    """Whether it follows a roll and takes a decision, so that one press too many must not count."""

    def __init__(self, app: "App", focus: str | None = None) -> None:
        self.app = app
        self.focus = focus
        self.pressed: str | None = None
        self.age = 0.0
        """Its seconds on top."""

    # What a subclass fills in.

    def list_controls(self) -> list[Control]:
        """The controls, bottom first. Asked again after every intent that may have changed them."""
        return []

    def paint(self, canvas: Canvas) -> None:
        """Draw what is behind the controls."""

    def update(self, dt: float) -> bool:
        """Let time pass, and tell whether the picture has changed."""
        return False

    def resume(self) -> None:
        """Take note of being on top, for the first time or again."""

    def back(self) -> None:
        """Answer Esc."""
        self.app.pop()

    def turn(self, step: int) -> None:
        """Answer the wheel, Page Up and Page Down, or the bumpers."""

    # What is the same everywhere.

    @cached_property
    def controls(self) -> list[Control]:
        """The controls as last listed."""
        return self.list_controls()

    def refresh(self) -> None:
        """Have the controls listed again."""
        self.__dict__.pop("controls", None)

    def control_at(self, at: Point | None) -> Control | None:
        """The topmost control at a point."""
        return next((each for each in reversed(self.controls) if at and each.box.holds(at)), None)

    @property
    def focused(self) -> Control | None:
        """The control that Enter acts on: the first one, if the chosen one has gone."""
        usable = self._usable()
        return next((each for each in usable if each.id == self.focus), usable[0] if usable else None)

    @property
    def pointed(self) -> Control | None:
        """The control under the mouse, or with the focus when the mouse is not in use."""
        return self.control_at(self.app.input.pointer) if self.app.input.device == "mouse" else self.focused

    def _usable(self) -> list[Control]:
        return [control for control in self.controls if control.enabled and control.focusable]

    @property
    def field(self) -> Field | None:
        """Where typing goes: the focused field, or else the first."""
        return next((each.field for each in (self.focused, *self._usable()) if each and each.field), None)

    def draw(self, canvas: Canvas) -> None:
        """Draw the scene and its controls."""
        self.paint(canvas)
        on_top = self.app.scene is self
        pointed, field = (self.pointed, self.field) if on_top else (None, None)
        # Under another scene, the controls look the same for as long as their list does.
        state = object() if on_top else (self.controls, self.app.input.device)
        canvas.again(type(self).__name__, state, lambda: self._draw_controls(canvas, pointed, field))

    def _draw_controls(self, canvas: Canvas, pointed: Control | None, field: Field | None) -> None:
        label, mouse = self.app.input.label, self.app.input.device == "mouse"
        focused = self.focused
        for control in self.controls:
            here = control is pointed and control.enabled
            typing = field is not None and control.field is field
            pressed, key = here and control.id == self.pressed, label(control.key) if control.key else ""
            enter = label("enter") if control is focused else ""
            control.paint(canvas, control, Look(here, pressed, typing or (here and not mouse), key, enter))

    def activate(self, control: Control) -> None:
        """Do what a control does."""
        if control.enabled:
            if control.sound:
                self.app.audio.play(control.sound)
            control.action()

    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and tell whether a key was used up."""
        if self.wary and self._hasty(intent):
            return True
        if isinstance(intent, Key):
            return self.on_key(intent.name)
        if isinstance(intent, Text):
            self.on_text(intent.text)
        elif isinstance(intent, Press):
            self.on_press(intent.at, intent.button)
        elif isinstance(intent, Release):
            self.on_release(intent.at)
        elif isinstance(intent, Wheel):
            self.turn(intent.step)
        return False

    def _hasty(self, intent: Intent) -> bool:
        name = intent.name if isinstance(intent, Key) else None
        if name == "space" and not any(control.key == name for control in self.controls):
            return True
        return self.age < WARY_FOR and (name in ("enter", "space") or isinstance(intent, Press))

    def on_press(self, at: Point, button: Button) -> None:
        """Begin a click, or finish a right click."""
        control = self.control_at(at)
        if control and control.enabled:
            if button == "left":
                self.pressed = control.id
                # Beside a field, Enter stays with the field whatever is clicked.
                if control.focusable and (control.field or not self.field):
                    self.focus = control.id
            elif button == "right" and control.take_back:
                control.take_back()

    def on_release(self, at: Point) -> None:
        """Finish a click that began on the same control."""
        control, pressed, self.pressed = self.control_at(at), self.pressed, None
        if control and control.id == pressed and not control.field:
            self.activate(control)

    def on_text(self, text: str) -> None:
        """Type into the field, which takes the focus."""
        if field := self.field:
            field.type(text)
            self.focus = next(control.id for control in self.controls if control.field is field)

    def on_key(self, name: str) -> bool:
        """Act on a key, and tell whether it meant anything."""
        focused = self.focused
        if keyed := next((each for each in self.controls if each.key == name and each.enabled), None):
            self.activate(keyed)
        elif name == "escape":
            self.back()
        elif name in ("pageup", "pagedown"):
            self.turn(1 if name == "pagedown" else -1)
        elif name == "backspace" and (field := self.field):
            field.erase()
        else:
            return focused is not None and self._key_on(focused, name)
        return True

    def _key_on(self, focused: Control, name: str) -> bool:
        usable = self._usable()
        if name == "enter" or (name == "space" and not focused.field):
            self.activate(focused)
        elif name == "backspace" and (take_back := (self.pointed or focused).take_back):
            take_back()
        elif name in ("left", "right") and focused.adjust:
            focused.adjust(DIRECTIONS[name][0])
        elif name in DIRECTIONS:
            self.focus = (neighbour(usable, focused, DIRECTIONS[name]) or focused).id
        elif name in ("tab", "shift-tab"):
            self.focus = usable[(usable.index(focused) + (1 if name == "tab" else -1)) % len(usable)].id
        else:
            return False
        return True
