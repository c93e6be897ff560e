"""The frame loop and the stack of scenes."""

import gc
from collections.abc import Mapping

import pygame

from game.records.options import Options
from game.records.sitting import Sitting
from game.storage.store import Store
from game.ui import routes
from game.ui.input.devices import Input
from game.ui.input.gamepad import Gamepads
from game.ui.input.intents import Hover, Intent, Key
from game.ui.settings import Settings
from game.ui.shell.display import Display
from game.ui.shell.scene import Scene
from game.ui.sound.audio import Audio
from game.ui.widgets.status import draw_status

_FRAMES_A_SECOND, _WHILE_STILL, _WHILE_HIDDEN = 60, 30, 10
_DOZE_AFTER = 3
"""Seconds with nothing to draw before the loop slows down: waking is most of what an idle table costs."""
_LONGEST_FRAME = 0.1


class App:
    """Owns the window, the sound and the store, and runs the scene on top of its stack."""

    def __init__(self, options: Options, store: Store) -> None:
        self.options, self.store = options, store
        self.settings = settings = Settings(store)
        self.display = Display(
            (settings.width, settings.height), options.fullscreen or settings.fullscreen, settings.larger_text
        )
        self.audio = Audio(settings, options.mute)
        self.input = Input(self.display.to_units, self._deliver)
        self._anywhere = {"f11": self.toggle_fullscreen, "m": self.audio.toggle_mute}
        self.scenes: list[Scene] = []
        self.sitting: Sitting | None = None
        """The game last sat down to."""
        self.running = self.has_focus = self.visible = True
        self.frames_drawn = 0
        self._dirty, self._still_for = True, 0.0
        routes.begin(self)

    # The stack.

    @property
    def scene(self) -> Scene:
        """The scene on top."""
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        """Put a scene on top."""
        self._restack(len(self.scenes), scene)

    def pop(self) -> None:
        """Go back one scene."""
        self._restack(len(self.scenes) - 1)

    def replace(self, scene: Scene) -> None:
        """Put a scene in place of the one on top."""
        self._restack(len(self.scenes) - 1, scene)

    def home(self, scene: Scene | None = None) -> None:
        """Go back to the title, and on to a scene if one is given."""
        self._restack(1, scene)

    def _restack(self, keep: int, scene: Scene | None = None) -> None:
        del self.scenes[keep:]
        if scene:
            self.scenes.append(scene)
        self._dirty = True
        self.scene.pressed = None
        self.scene.refresh()
        self.scene.resume()

    def quit(self) -> None:
        """End the loop. Every move is saved already."""
        self.running = False

    def close(self) -> None:
        """Let go of the sound and the record file."""
        self.audio.close()
        if self.sitting:
            self.sitting.close()

    # Games.

    def sit(
        self,
        table: str,
        bankroll: int | None = None,
        options: Mapping[str, str] | None = None,
        seed: str | None = None,
    ) -> None:
        """Start a game, with the command line's dice, or raise ValueError with the reason."""
        flags = self.options
        sitting = Sitting.new(
            self.store, table, bankroll, options, seed or flags.seed, flags.dice, flags.record
        )
        self.options = flags._replace(dice=())
        self._play(sitting)

    def carry_on(self, game_id: int) -> None:
        """Go back to a stored game, or say why it cannot be opened."""
        try:
            sitting = Sitting.resume(self.store, game_id, self.options.record)
        except ValueError as error:
            routes.tell(self, "That game cannot be opened", str(error))
        else:
            self._play(sitting)

    def _play(self, sitting: Sitting) -> None:
        if self.sitting:
            self.sitting.close()
        self.sitting = sitting
        routes.table(self, sitting)
        # A full collection walks every module too, and would drop a frame now and then: set those aside.
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    def toggle_fullscreen(self) -> None:
        """Switch between the window and the whole screen."""
        self.display.set_fullscreen(not self.display.fullscreen)
        self.settings.fullscreen = self.display.fullscreen

    # The loop.

    def run(self) -> None:
        """Run until the player quits."""
        clock = pygame.Clock()
        self.frame(0)
        Gamepads.start()
        while self.running:
            self.frame(min(_LONGEST_FRAME, clock.tick(self._rate()) / 1000))

    def _rate(self) -> int:
        if not self.visible:
            return _WHILE_HIDDEN
        return _WHILE_STILL if self._still_for > _DOZE_AFTER else _FRAMES_A_SECOND

    def frame(self, dt: float) -> None:
        """Take the input, let `dt` seconds pass, and draw if anything has changed."""
        for event in pygame.event.get():
            self._take(event)
        self.input.update(dt)
        self.scene.age += dt
        changed = self.scene.update(dt)
        self._tell_notices()
        changed |= self.display.update(dt, self.settings.larger_text)
        self._dirty |= changed
        self._still_for = 0 if self._dirty else self._still_for + dt
        if self._dirty and self.visible:
            self._draw()
        self.audio.update(dt, self.visible)
        if self.display.settled and not self.display.fullscreen:
            self.settings.width, self.settings.height = self.display.size

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.visible = False
        elif event.type in _SHOWN:
            self.visible = True
            self.display.expose()
        device = self.input.device
        self.input.feed(event)
        self._dirty |= device != self.input.device

    def _deliver(self, intent: Intent) -> bool:
        self._dirty, used = True, True
        name = intent.name if isinstance(intent, Key) else ""
        if name in self._anywhere and name not in self.scene.claims:
            self._anywhere[name]()
        else:
            used = self.scene.handle(intent)
            if name == "f1" and not used:
                routes.rules(self, self.scene.rules_page)
        if not isinstance(intent, Hover):
            self.scene.refresh()
        return used

    def _tell_notices(self) -> None:
        for source in (self.store, self.sitting):
            if source and source.notice and not self.scene.overlay:
                notice, source.notice = source.notice, None
                routes.tell(self, "About your saves", notice)

    def _draw(self) -> None:
        canvas = self.display.canvas
        canvas.begin(self.scene.animating)
        bottom = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[bottom:]:
            scene.draw(canvas)
        draw_status(canvas, self.audio.muted, self.store.trouble)
        self.display.present()
        self._dirty = False
        self.frames_drawn += 1


_SHOWN = (
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
)
