"""The base class of every screen, the stack that scenes stand on, and the services that they share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import Protocol

from game.records.header import Header
from game.rules.moves import Move
from game.rules.table import Table
from game.session.launch_options import LaunchOptions
from game.session.player import Player
from game.session.session import AnySession
from game.ui.input.devices import Input
from game.ui.input.intents import (
    Button,
    Drop,
    Hover,
    Intent,
    KeyPress,
    MousePress,
    MouseRelease,
    Paste,
    TypedText,
    Wheel,
)
from game.ui.input.meanings import DIRECTIONS, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point
from game.ui.shell.window import Window
from game.ui.sound.audio import Audio
from game.ui.widgets.control import Control, ControlState, Editable, neighbor

_PAGES = {Meaning.PREVIOUS_PAGE: -1, Meaning.NEXT_PAGE: 1}
_DRAG = 18
"""How far the pointer must be dragged from a control's grip (the dice, for Roll) to activate it."""
_TABS = {Meaning.PREVIOUS_CONTROL: -1, Meaning.NEXT_CONTROL: 1}


class RulesPage(Enum):
    """The pages of the rules, with their titles."""

    HOW = "How to play"
    BETS = "Bets and odds"
    HUSTLE = "The Hustle"
    GLOSSARY = "Glossary"
    CONTROLS = "Controls"
    FAIR = "Fair dice"
    TOUR = "Casino Tour"


class Router(Protocol):
    """The ways to other scenes that would be import cycles as constructor calls. See game/ui/router.py."""

    def open_game(self, session: AnySession) -> None:
        """Go to the scene that shows a game as it stands: its table, its shop or its ending."""

    def continue_game(self, game_id: int) -> None:
        """Open a saved game, or say why it cannot be opened."""

    def play_again(self, ended: AnySession) -> None:
        """Start a game like one that has ended, or say why it cannot be started."""

    def watch_game(self, header: Header, moves: Sequence[Move]) -> None:
        """Play a saved game back."""

    def open_rules(self, page: RulesPage, session: AnySession | None = None) -> None:
        """Show a page of the rules. The seal shown is that of `session`, or else of the current game."""

    def open_classic(self) -> None:
        """Show the choice of Classic tables."""

    def open_casino(self) -> None:
        """Show the casino's lobby."""

    def open_lessons(self) -> None:
        """Show the list of lessons."""

    def open_systems(self, table: Table) -> None:
        """Replace the top scene with the Systems screen, showing a system made of a table's bets."""


class SceneStack:
    """The open scenes, with the title at the bottom. Only the top one gets input."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.running = True

    @property
    def top(self) -> "Scene":
        """The scene that gets the input."""
        return self.scenes[-1]

    @property
    def visible(self) -> "list[Scene]":
        """The scenes to draw, bottom first."""
        bottom = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        return self.scenes[bottom:]

    @property
    def music(self) -> str | None:
        """The music of the topmost scene that has any."""
        return next((scene.music for scene in reversed(self.scenes) if scene.music), None)

    def push(self, scene: "Scene") -> None:
        """Put a scene on top."""
        self._restack(len(self.scenes), scene)

    def pop(self) -> None:
        """Go back one scene."""
        self._restack(len(self.scenes) - 1)

    def replace(self, scene: "Scene") -> None:
        """Put a scene in place of the one on top."""
        self._restack(len(self.scenes) - 1, scene)

    def home(self, scene: "Scene | None" = None) -> None:
        """Go back to the title, and from there to `scene` if one is given."""
        self._restack(1, scene)

    def quit(self) -> None:
        """End the frame loop. Every move has been saved already."""
        self.running = False

    def _restack(self, keep: int, scene: "Scene | None" = None) -> None:
        self.scenes[keep:] = [scene] if scene else []
        self.top.pressed = None
        self.top.refresh()
        self.top.resume()


@dataclass(frozen=True)
class Services:
    """The objects that all scenes share. It is the first argument of every scene's constructor."""

    stack: SceneStack
    router: Router
    audio: Audio
    input: Input
    window: Window
    player: Player
    options: LaunchOptions
    """The command line's options, as they were at launch."""


class Scene:
    """One screen or dialog. A subclass lists its controls and paints what is behind them."""

    overlay = False
    """Whether the scene below is drawn first."""
    animating = False
    """Whether another frame is sure to follow this one."""
    claims: tuple[Meaning, ...] = ()
    """Which of the MUTE and FULLSCREEN keys the scene handles itself."""
    rules_page = RulesPage.HOW
    """The page of the rules that F1 opens."""
    music: str | None = None
    """The name of its track in sounds/music. With None, the music of the scene below plays on."""

    def __init__(self, services: Services, focus: str | None = None) -> None:
        self.services = services
        self.stack, self.router = services.stack, services.router
        self.audio, self.input = services.audio, services.input
        self.player = services.player
        self.settings, self.store = self.player.settings, self.player.store
        self.focus = focus
        """The id of the control that has the keyboard's focus."""
        self.pressed: str | None = None
        """The id of the control on which the mouse button is down."""
        self._gripped: Control | None = None
        self.age = 0.0
        """The seconds that it has spent on top."""

    # What a subclass fills in.

    def list_controls(self) -> list[Control]:
        """List the controls, bottom first. It is called again after any input that may have changed them."""
        return []

    def paint(self, canvas: Canvas) -> None:
        """Draw what is behind the controls."""

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        return False

    def resume(self) -> None:
        """React to coming to the top of the stack, for the first time or again."""

    def back(self) -> None:
        """Handle Esc."""
        self.stack.pop()

    def open_rules(self) -> None:
        """Handle F1."""
        self.router.open_rules(self.rules_page)

    def turn(self, step: int) -> None:
        """Handle the wheel, Page Up and Page Down, or the bumpers."""

    def keeps(self, intent: Intent) -> bool:
        """Whether this scene, and not the overlay on top of it, gets an intent."""
        return False

    def on_drop(self, path: Path) -> bool:
        """Handle a file that is dropped on the window, and return whether it was used."""
        return False

    def on_paste(self, text: str) -> bool:
        """Handle pasted text, and return whether it was used."""
        self.on_text(text)
        return self.takes_typing

    # What is the same everywhere.

    @property
    def on_top(self) -> bool:
        """Whether no other scene is over this one."""
        return self.stack.top is self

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
        return self.control_at(self.input.pointer) if self.input.device == "mouse" else self.focused

    def _usable(self) -> list[Control]:
        return [control for control in self.controls if control.enabled and control.focusable]

    @property
    def field(self) -> Editable | None:
        """Where typing goes: the focused field, or else the first."""
        return next((each.field for each in (self.focused, *self._usable()) if each and each.field), None)

    @property
    def takes_typing(self) -> bool:
        """Whether an input method may compose text here. Elsewhere it would swallow the letter keys."""
        return self.field is not None

    def target(self, press: KeyPress | MousePress) -> Control | None:
        """The control that a press would act on."""
        if isinstance(press, MousePress):
            return self.control_at(press.at)
        return self._bound_to(press) or (self.focused if press.meaning in (Meaning.OK, Meaning.GO) else None)

    def _bound_to(self, key: KeyPress) -> Control | None:
        return next((each for each in self.controls if key.sets_off(each.key) and each.enabled), None)

    def draw(self, canvas: Canvas) -> None:
        """Draw the scene and its controls."""
        self.paint(canvas)
        pointed, field = (self.pointed, self.field) if self.on_top else (None, None)
        self._draw_controls(canvas, pointed, field)

    def _draw_controls(self, canvas: Canvas, pointed: Control | None, field: Editable | None) -> None:
        label, mouse = self.input.label, self.input.device == "mouse"
        focused = self.focused
        for control in self.controls:
            here = control is pointed and control.enabled
            typing = field is not None and control.field is field
            pressed, key = here and control.id == self.pressed, label(control.key) if control.key else ""
            enter = label(Meaning.OK) if control is focused else ""
            gripped = mouse and self.on_top and control.grips(self.input.pointer)
            look = ControlState(here, pressed, typing or (here and not mouse), key, enter, gripped)
            control.paint(canvas, control, look)

    def activate(self, control: Control) -> None:
        """Play a control's sound and call its action, if it is enabled."""
        if control.enabled:
            if control.sound:
                self.audio.play(control.sound)
            control.action()

    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and return whether a key was used up."""
        if isinstance(intent, KeyPress):
            return self.on_key(intent)
        if isinstance(intent, TypedText):
            self.on_text(intent.text)
        elif isinstance(intent, Paste):
            return self.on_paste(intent.text)
        elif isinstance(intent, Drop):
            return self.on_drop(intent.path)
        elif isinstance(intent, MousePress):
            self.on_press(intent.at, intent.button)
        elif isinstance(intent, Hover):
            self._drag_to(intent.at)
        elif isinstance(intent, MouseRelease):
            self.on_release(intent.at)
        elif isinstance(intent, Wheel):
            self.turn(intent.step)
        return False

    def _drag_to(self, at: Point) -> None:
        start = self.input.pressed_at
        if self._gripped and start and self._gripped.grips(start) and math.dist(start, at) > _DRAG:
            control, self._gripped, self.pressed = self._gripped, None, None
            self.activate(control)
            self.refresh()

    def on_press(self, at: Point, button: Button) -> None:
        """Begin a click, or finish a right click."""
        control = self.control_at(at)
        self._gripped = next((each for each in self.controls if each.grips(at)), None)
        if control and control.enabled:
            if button == "left":
                self.pressed = control.id
                # Beside a field, Enter stays with the field whatever is clicked.
                if control.focusable and (control.field or not self.field):
                    self.focus = control.id
                if control.grip:
                    self.pressed = None
                    self.activate(control)
            elif button == "right" and control.take_back:
                control.take_back()

    def on_release(self, at: Point) -> None:
        """Finish a click that began on the same control."""
        self._gripped = None
        control, pressed, self.pressed = self.control_at(at), self.pressed, None
        if control and control.id == pressed and not control.field:
            self.activate(control)

    def on_text(self, text: str) -> None:
        """Type into the field, which takes the focus."""
        if field := self.field:
            field.type(text)
            self.focus = next(control.id for control in self.controls if control.field is field)

    def on_key(self, key: KeyPress) -> bool:
        """Act on a key, and return whether it meant anything."""
        focused, meaning = self.focused, key.meaning
        if bound := self._bound_to(key):
            self.activate(bound)
        elif meaning is Meaning.BACK:
            self.back()
        elif meaning in _PAGES:
            self.turn(_PAGES[meaning])
        elif meaning is Meaning.ERASE and (field := self.field):
            field.erase()
        else:
            return focused is not None and self._key_on(focused, meaning)
        return True

    def _key_on(self, focused: Control, meaning: Meaning | None) -> bool:
        usable = self._usable()
        if meaning is Meaning.OK or (meaning is Meaning.GO and not focused.field):
            self.activate(focused)
        elif meaning is Meaning.ERASE and (take_back := (self.pointed or focused).take_back):
            take_back()
        elif meaning in (Meaning.LEFT, Meaning.RIGHT) and focused.adjust:
            focused.adjust(-1 if meaning is Meaning.LEFT else 1)
        elif meaning in DIRECTIONS:
            self.focus = (neighbor(usable, focused, DIRECTIONS[meaning]) or focused).id
        elif meaning in _TABS:
            self.focus = usable[(usable.index(focused) + _TABS[meaning]) % len(usable)].id
        else:
            return False
        return True
