"""Measures, wraps and renders text. Characters that a font cannot render are left out."""

import re
from functools import lru_cache

import pygame
from pygame import Font, Surface

from game.ui.render.assets import FONTS
from game.ui.render.shapes import blank, tint
from game.ui.render.theme import SMALLEST_TEXT, WHITE, Face, Fill

_CAPITALS = {"plain": 0.70, "bold": 0.70, "serif": 0.66}
"""The height of a capital, as a share of the font's size."""
_LONGEST = 400
_SMALL = 19
"""Pixels."""
_OPEN_FONTS = 128
_GREEK_OR_CYRILLIC = re.compile("[\u0370-\u052f]")
"""The game's typefaces lack these letters, which a player's name may have. pygame's own font has them."""


@lru_cache(_OPEN_FONTS)
def _open(face: Face | None, pixels: int) -> Font:
    """Open a font. It is kept across canvases, because the first use of each letter is slow."""
    if not _open.cache_info().currsize:
        pygame.register_quit(_open.cache_clear)
    return Font(FONTS[face], pixels) if face else Font(None, round(pixels * 1.25))


class TextRenderer:
    """The fonts at one scale. Sizes and widths are in units; surfaces are in pixels."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._letters: dict[tuple[Font, str, str], Surface | None] = {}
        self._size = lru_cache(512)(Font.size)
        """Measuring a line costs half as much as drawing it, and each is measured several times."""

    def _drawn_scale(self, size: float) -> float:
        """Small letters on whole pixels are spaced unevenly, so they are drawn double and then halved."""
        return self._scale * (2 if size * self._scale < _SMALL else 1)

    def _font(self, face: Face, size: float, text: str) -> Font:
        return _open(
            None if _GREEK_OR_CYRILLIC.search(text) else face, max(4, round(size * self._drawn_scale(size)))
        )

    def _letter(self, font: Font, letter: str, color: str) -> Surface | None:
        key = font, letter, color
        if key not in self._letters:
            self._letters[key] = font.render(letter, True, color) if font.size(letter)[0] else None
        return self._letters[key]

    def width(self, text: str, size: float, face: Face, spacing: float = 0) -> float:
        """How wide a line is."""
        pixels = self._size(self._font(face, size, text), _printable(text))[0]
        return pixels / self._drawn_scale(size) + spacing * (len(text) - 1)

    def fit(self, text: str, size: float, face: Face, spacing: float, room: float) -> tuple[str, float]:
        """Shrink a line until it fits; at the smallest size, cut it short instead."""
        text = _printable(text)
        while size > SMALLEST_TEXT and (width := self.width(text, size, face, spacing)) > room:
            size = max(SMALLEST_TEXT, min(size - 1, int(size * room / width) + 1))
        while len(text) > 1 and self.width(text, size, face, spacing) > room:
            text = text[:-2] + "…"
        return text, size

    def wrap(self, text: str, size: float, face: Face, room: float) -> list[str]:
        """Break text into lines at its spaces, and inside any word that is wider than a line."""
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}", size, face) <= room:
                lines[-1] += f" {word}"
                continue
            lines.append(word[:_LONGEST])
            while self.width(last := lines[-1], size, face) > room and len(last) > 1:
                cut = max(1, sum(self.width(last[:n], size, face) <= room for n in range(1, len(last))))
                lines[-1:] = last[:cut], last[cut:]
        return lines

    def render(
        self, text: str, size: float, face: Face, fill: Fill, spacing: float, cells: bool
    ) -> tuple[Surface, int]:
        """Draw a line, and tell how far its top is from the middle of its capitals.

        With `cells`, every digit is as wide as a zero, so that a counter does not jitter.
        """
        font, color = self._font(face, size, text), fill if isinstance(fill, str) else WHITE
        scale = self._drawn_scale(size)
        if not self._size(font, text)[0]:
            return blank((1, 1)), 0
        if spacing or cells:
            letters = [(letter, picture) for letter in text if (picture := self._letter(font, letter, color))]
            surface = _letter_by_letter(
                letters, round(spacing * scale), self._size(font, "0")[0] if cells else 0
            )
        else:
            surface = font.render(text, True, color)
        middle = font.get_ascent() - round(_CAPITALS[face] * size * scale / 2)
        if scale != self._scale:
            surface, middle = _halve(surface, color, font.get_ascent() % 2), (middle + 1) // 2
        inked = surface.get_bounding_rect()
        surface = surface.subsurface(0, inked.y, surface.width, max(1, inked.h))
        return surface if isinstance(fill, str) else tint(surface, fill), inked.y - middle


def _halve(surface: Surface, color: str, drop: int) -> Surface:
    """Halve a line of text, dropped by a pixel if that puts its baseline between two rows."""
    w, h = (surface.width + 1) // 2, (surface.height + 2) // 2
    even = blank((2 * w, 2 * h))
    even.fill(color[:7] + "00")
    even.blit(surface, (0, drop), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(even, (w, h))


def _printable(text: str) -> str:
    text = text[:_LONGEST]
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def _letter_by_letter(letters: list[tuple[str, Surface]], gap: int, zero: int) -> Surface:
    widths = [(letter.isdigit() and zero) or picture.width for letter, picture in letters]
    surface, x = (
        blank((sum(widths) + gap * (len(widths) - 1), max(picture.height for _, picture in letters))),
        0,
    )
    for (_, picture), width in zip(letters, widths, strict=True):
        surface.blit(picture, (x + (width - picture.width) // 2, 0), special_flags=pygame.BLEND_RGBA_MAX)
        x += width + gap
    return surface
