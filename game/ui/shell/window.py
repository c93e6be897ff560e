"""The desktop's window: its size, whether it fills the screen, and whether the player is there."""

import io
import warnings

import pygame
from pygame import Rect, Surface

from game.play.settings import Settings
from game.ui.render.assets import drawing

SMALLEST = (640, 360)
_SHOWN = (
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
)


class Window:
    """A resizable window that opens as it was left."""

    def __init__(self, settings: Settings, fullscreen: bool = False) -> None:
        self.has_focus = self.visible = True
        self.exposed = False
        """Whether the desktop has lost the picture. Whoever paints it whole again sets this back."""
        self.fullscreen = False
        self._settings = settings
        pygame.display.set_caption("Craps")
        pygame.display.set_icon(pygame.image.load(io.BytesIO(drawing("icon").encode())))
        size, desktop = (settings.width, settings.height), pygame.display.get_desktop_sizes()[0]
        if pygame.display.get_driver() != "dummy":
            size = min(size[0], desktop[0]), min(size[1], desktop[1])
        pygame.display.set_mode((max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])), pygame.RESIZABLE)
        with warnings.catch_warnings():
            # Deprecated, yet the only way to give the display module's window a minimum size.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._window = pygame.Window.from_display_module()
        self._window.minimum_size = SMALLEST
        self._set_fullscreen(fullscreen or settings.fullscreen)

    @property
    def surface(self) -> Surface:
        """The window's pixels."""
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def watched(self) -> bool:
        """Whether the window can be seen and has the focus."""
        return self.visible and self.has_focus

    def take(self, event: pygame.Event) -> None:
        """Follow what the desktop does to the window."""
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.visible = False
        elif event.type in _SHOWN:
            self.visible = self.exposed = True

    def show(self, areas: list[Rect] | None = None) -> None:
        """Put those areas of the surface on the screen, or all of it."""
        if areas is None:
            pygame.display.flip()
        elif areas:
            pygame.display.update(areas)

    def toggle_fullscreen(self) -> None:
        """Switch between the window and the whole screen, and keep the choice."""
        self._set_fullscreen(not self.fullscreen)
        self._settings.fullscreen = self.fullscreen

    def remember(self) -> None:
        """Keep the size for the next launch."""
        if not self.fullscreen:
            self._settings.width, self._settings.height = self.surface.size

    def _set_fullscreen(self, on: bool) -> None:
        if on == self.fullscreen:
            return
        try:
            if on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error:
            return
        self.fullscreen = on
