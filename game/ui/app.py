"""The frame loop: it takes input, lets time pass and draws the scenes on the stack."""

import gc
import importlib
import pkgutil
from concurrent.futures import ThreadPoolExecutor

import pygame

from game.modes.registry import MODES
from game.session.launch_options import LaunchOptions
from game.session.player import Player
from game.storage.store import Store
from game.ui import scenes
from game.ui.input.devices import Input, pending_events
from game.ui.input.gamepad import Gamepads
from game.ui.input.intents import Device, Drop, Hover, Intent, KeyPress, Paste
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.scenery_clock import REST_AFTER
from game.ui.router import SceneRouter
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.title import TitleScene
from game.ui.shell.display import Display
from game.ui.shell.presses import PressGuard
from game.ui.shell.scene import Scene
from game.ui.shell.window import Window
from game.ui.sound.audio import Audio
from game.ui.widgets.page import draw_status

_FRAMES_A_SECOND, _WHILE_STILL, _AT_REST, _WHILE_HIDDEN = 60, 30, 15, 10
_SLOW_DOWN_AFTER = 1
"""Seconds with only scenery to draw before the loop slows down: waking is much of what idling costs."""
_LONGEST_FRAME = 0.1


def _import_scenes() -> None:
    """Import every scene and build the systems' parser, so that no screen is slow to open the first time."""
    from game.systems.language.grammar import build_parser

    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(module.name)
    build_parser()


class App:
    """Owns the window and runs the frame loop, which updates and draws the scene on top of the stack."""

    def __init__(self, options: LaunchOptions, store: Store) -> None:
        self.store = store
        self.player = Player(options, store)
        self.settings = self.player.settings
        self.window = Window(self.settings, options.fullscreen)
        self.display = Display(self.window, self.settings.larger_text)
        self.audio = Audio(self.settings, options.mute)
        self.input = Input(self.display.to_units, self._deliver)
        self.router = SceneRouter(self.audio, self.input, self.window, self.player)
        self.services = self.router.services
        self.stack = self.services.stack
        self.guard = PressGuard()
        self.frames_drawn = 0
        self._loader = ThreadPoolExecutor(1, "scenes")
        self._global_keys = {
            Meaning.FULLSCREEN: self.window.toggle_fullscreen,
            Meaning.MUTE: self.audio.toggle_mute,
        }
        self._dirty, self._still_for = True, 0.0
        self._drawn: tuple[Scene, Device] | None = None
        self._beneath: tuple[Scene, int] | None = None
        """The lowest scene of the last frame, and how high the stack was."""
        self._open_first_scene(options)
        self.guard.watch(self.scene, asked_for=True)

    def _open_first_scene(self, options: LaunchOptions) -> None:
        """Open on the title, or on the table that the command line names."""
        self.stack.push(TitleScene(self.services))
        if options.table and MODES[options.table].needs_bankroll and options.bankroll is None:
            from game.ui.scenes.bankroll import BankrollScene

            self.stack.push(BankrollScene(self.services))
        elif options.table:
            self.router.open_game(self.player.sit(options.table, options.bankroll))

    @property
    def scene(self) -> Scene:
        """The scene on top."""
        return self.stack.top

    def close(self) -> None:
        """Close the sound, the record file and the window."""
        self.display.art_cache.close()
        self._loader.shutdown(cancel_futures=True)
        self.audio.close()
        self.window.close()
        self.player.close()

    def run(self) -> None:
        """Run until the player quits."""
        clock = pygame.Clock()
        with self.display.art_cache.at_once():  # So that the first frame is whole.
            self.frame(0)
        Gamepads.start()
        self.load_ahead()
        while self.stack.running:
            self.frame(min(_LONGEST_FRAME, clock.tick(self._frame_rate()) / 1000))

    def load_ahead(self) -> None:
        """Import the other scenes on a thread, once the first one has its art."""
        self._loader.submit(self.display.art_cache.wait)
        self._loader.submit(_import_scenes)
        self._loader.submit(gc.freeze)  # Or a full collection would walk every module, and drop a frame.

    def _frame_rate(self) -> int:
        if not self.window.visible:
            return _WHILE_HIDDEN
        if self._still_for > REST_AFTER:
            return _AT_REST
        return _WHILE_STILL if self._still_for > _SLOW_DOWN_AFTER else _FRAMES_A_SECOND

    def frame(self, dt: float) -> None:
        """Take the input, let `dt` seconds pass, and draw if anything has changed."""
        self.advance(dt)
        self.draw()

    def advance(self, dt: float) -> None:
        """Take the input, and let `dt` seconds pass."""
        self.input.pads_on = self.settings.gamepads
        for event in pending_events():
            if event.type == pygame.QUIT:
                self.stack.quit()
            self.window.take(event)
            self.audio.take(event)
            self.input.feed(event)
        self.input.update(dt)
        self.guard.update(dt)
        self.scene.age += dt
        self._dirty |= self.scene.update(dt)
        self._show_notices()
        self.guard.watch(self.scene, asked_for=False)
        self.input.set_typing(self.scene.takes_typing)
        self._dirty |= self.display.update(dt, self.settings.larger_text)
        self._dirty |= self._drawn != (self.scene, self.input.device)
        self._still_for = 0 if self._dirty else self._still_for + dt
        lively = self.window.watched and not self.settings.reduced_motion
        self._dirty |= self.display.scenery_clock.update(dt, lively, self._still_for > _SLOW_DOWN_AFTER)
        self.audio.piece = self.stack.music
        self.audio.update(dt, self.window.watched if self.settings.quiet_behind else self.window.visible)
        if self.display.settled:
            self.window.remember()

    def _deliver(self, intent: Intent) -> bool:
        for covered in self.stack.visible[:-1]:
            if covered.keeps(intent):
                self._dirty = True
                return covered.handle(intent)
        if not self.guard.admits(intent, self.scene):
            return True
        self._dirty, used = True, True
        self.display.scenery_clock.note_input()
        meaning = intent.meaning if isinstance(intent, KeyPress) else None
        if meaning in self._global_keys and meaning not in self.scene.claims:
            self._global_keys[meaning]()
        else:
            used = self.scene.handle(intent)
            if meaning is Meaning.HELP and not used:
                self.scene.open_rules()
            elif isinstance(intent, Drop | Paste) and not used and not self.scene.overlay:
                from game.ui.scenes.casino.setup import open_roll_log

                open_roll_log(self.services, intent.path if isinstance(intent, Drop) else intent.text)
        if not isinstance(intent, Hover):
            self.scene.refresh()
        self.guard.watch(self.scene, asked_for=True)
        return used

    def _show_notices(self) -> None:
        for source in (self.store, self.player.session):
            if source and source.notice and not self.scene.overlay:
                notice, source.notice = source.notice, None
                self.stack.push(Dialog(self.services, "About your saves", notice))

    def _follow_scene(self) -> None:
        """Slide the last scene away: to the left on the way in, and to the right on the way back."""
        scene, height = self.stack.visible[0], len(self.stack.scenes)
        if self._beneath and self._beneath[0] is not scene:
            way = 1 if height < self._beneath[1] and scene.age else -1
            self.display.change_scene(0 if self.settings.reduced_motion else way)
        self._beneath = scene, height

    def draw(self) -> None:
        """Show a frame, if anything has changed and the window can be seen."""
        if not (self._dirty and self.window.visible):
            return
        self._follow_scene()
        self.display.show(self._paint, self.scene.animating)
        self._dirty, self._drawn = False, (self.scene, self.input.device)
        self.frames_drawn += 1

    def _paint(self, canvas: Canvas) -> None:
        for scene in self.stack.visible:
            scene.draw(canvas)
        draw_status(canvas, self.audio.muted, self.store.trouble)
