"""Draws a character from the layers of its file in sprites/people, so that it blinks, talks and reacts."""

import math
import re
import zlib
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.chatter.banter import Mood
from game.ui.art.bubble import BUBBLE, Tail, bubble
from game.ui.render import shapes
from game.ui.render.assets import drawing
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, around
from game.ui.render.sprite import Sprite
from game.ui.render.theme import CAMEO, GOLD

WHOLE = Box(0, 0, 360, 300)
"""The box that every character is drawn in."""
RAIL = 268
"""The y at which all but the hands are cut off."""

_GROUP = re.compile(r'^<g id="([\w-]+)"([^>]*)>.*?^</g>', re.MULTILINE | re.DOTALL)


class CharacterLayer(NamedTuple):
    """A group of shapes, the box that holds them, and the point that they may turn about."""

    svg: str
    box: Box
    pivot: tuple[float, ...]

    def turned(self, degrees: float) -> "CharacterLayer":
        """The layer, turned clockwise."""
        x, y = self.pivot
        sweep = (self.box.h + self.box.w / 2) * math.sin(math.radians(abs(degrees)))
        return CharacterLayer(
            f'<g transform="rotate({degrees} {x} {y})">{self.svg}</g>', self.box.grown(sweep), (x, y)
        )

    def sprite(self, scale: float, cut_at: float = RAIL) -> Sprite:
        """The layer at so many pixels a unit, to be placed by the corner of the character's box."""
        left, top = math.floor(self.box.x * scale), math.floor(self.box.y * scale)
        right, bottom = math.ceil(self.box.right * scale), math.ceil(min(self.box.bottom, cut_at) * scale)
        moved = f'<g transform="translate({-left} {-top}) scale({scale})">{self.svg}</g>'
        return Sprite(shapes.vector(moved, (max(1, right - left), max(1, bottom - top))), (left, top))


class CharacterDrawing(NamedTuple):
    """A character's layers by their ids, and the square that a portrait shows."""

    layers: dict[str, CharacterLayer]
    face: Box


@lru_cache(maxsize=16)
def drawing_of(name: str) -> CharacterDrawing:
    """Read a character's SVG."""
    source = drawing(f"people/{name}")
    layers = {
        group[1]: CharacterLayer(
            group[0].replace(' display="none"', ""), Box(*_data(group[2], "box")), _data(group[2], "pivot")
        )
        for group in _GROUP.finditer(source)
    }
    x, y, radius = _data(source, "face")
    return CharacterDrawing(layers, around((x, y), 2 * radius, 2 * radius))


def _data(markup: str, attribute: str) -> tuple[float, ...]:
    found = re.search(f'data-{attribute}="(.*?)"', markup)
    return tuple(map(float, found[1].split())) if found else ()


STAND = WHOLE._replace(x=460)
"""Where a character stands behind a table."""

_HEAD_AT = {Mood.IDLE: (0, 0), Mood.PLEASED: (0, -1), Mood.DISMAYED: (0, 4), Mood.SLY: (3, 2)}
_ARM_TURN = {Mood.IDLE: 0, Mood.PLEASED: 5, Mood.DISMAYED: -4, Mood.SLY: 0}
"""Degrees towards the head."""
_BLINK, _BLINK_EVERY = 0.14, 3.7
_SYLLABLE, _LETTER, _LONGEST_SPEECH = 0.11, 0.04, 1.8
_MOUTHS = ("ah", "oh", "ah", None, "oh", "ah", None)
"""The shapes that a talking mouth goes through. None is the mood's own."""
_REACTION, _JOLT = 0.6, 4
"""The seconds for which a head bobs or shakes, and how far."""


class FacePose(NamedTuple):
    """The layers that a face shows at one moment, and how far the head has moved."""

    mood: Mood
    eyes: str
    mouth: str
    shift: Point


def _still(mood: Mood) -> FacePose:
    return FacePose(mood, mood.value, mood.value, _HEAD_AT[mood])


class Character:
    """One of the drawings in sprites/people. `shade` tints it, to put it in the background."""

    def __init__(self, name: str, shade: str | None = None) -> None:
        self.name, self._shade = name, shade
        self.mood, self.words = Mood.IDLE, ""
        self._reacted: float | None = -math.inf
        self._spoke: float | None = -math.inf
        """The clock times when the reaction and the speech began, or None until the next frame sets them."""
        self._blink_phase = zlib.crc32(name.encode()) % 100 / 100 * (_BLINK_EVERY - 1) + _BLINK

    def react(self, mood: Mood) -> None:
        """Take on a mood, until the next one."""
        self.mood, self._reacted = mood, None

    def say(self, words: str) -> None:
        """Start talking, or stop if there are no words."""
        self.words, self._spoke = words, None

    def pose(self, canvas: Canvas) -> FacePose:
        """How the face looks in this frame."""
        now, mood = canvas.clock, self.mood
        if canvas.resting:
            self._reacted = self._spoke = -math.inf
            return _still(mood)
        self._reacted = now if self._reacted is None else self._reacted
        self._spoke = now if self._spoke is None else self._spoke
        blinking = mood is not Mood.PLEASED and (now + self._blink_phase) % _BLINK_EVERY < _BLINK
        talked, mouth = now - self._spoke, None
        if talked < min(_LONGEST_SPEECH, len(self.words) * _LETTER):
            mouth = _MOUTHS[int(talked / _SYLLABLE) % len(_MOUTHS)]
        shift = self._shift((now - self._reacted) / _REACTION)
        return FacePose(mood, "shut" if blinking else mood.value, mouth or mood.value, shift)

    def _shift(self, share: float) -> Point:
        """A laugh bobs the head, and dismay shakes it."""
        x, y = _HEAD_AT[self.mood]
        swing = _JOLT * math.sin(share * 2 * math.tau) * (1 - share) if 0 <= share < 1 else 0
        return {Mood.PLEASED: (x, y + abs(swing)), Mood.DISMAYED: (x + swing, y)}.get(self.mood, (x, y))

    def paint(self, canvas: Canvas, box: Box = STAND, alpha: float = 1) -> None:
        """Draw the parts that are behind the rail. The box is 6 wide to 5 high."""
        self._paint_pose(canvas, box, self.pose(canvas), alpha)

    def paint_still(self, canvas: Canvas, mood: Mood, box: Box = STAND) -> None:
        """Draw the character in a mood, with no blinking or talking."""
        self._paint_pose(canvas, box, _still(mood))

    def paint_hands(self, canvas: Canvas, box: Box = STAND, alpha: float = 1) -> None:
        """Draw the hands, which rest on the rail."""
        if "hands" in drawing_of(self.name).layers:
            canvas.put(self._sprite(canvas, "hands", box.w / WHOLE.w), box[:2], alpha)

    def paint_words(self, canvas: Canvas, box: Box = BUBBLE, tail: Tail = "left") -> None:
        """Draw what the character last said."""
        bubble(canvas, self.words, box, tail)

    def paint_portrait(self, canvas: Canvas, center: Point, diameter: float, alpha: float = 1) -> None:
        """Draw the head in a round frame."""
        names = "body", *self._face(self.pose(canvas))
        key = self.name, names, diameter
        canvas.put(canvas.cached(key, lambda: self._portrait(canvas, names, diameter)), center, alpha)

    def _face(self, pose: FacePose) -> list[str]:
        names = "head", f"eyes-{pose.eyes}", f"brows-{pose.mood.value}", f"mouth-{pose.mouth}", "front"
        return [name for name in names if name in drawing_of(self.name).layers]

    def _paint_pose(self, canvas: Canvas, box: Box, pose: FacePose, alpha: float = 1) -> None:
        size = box.w / WHOLE.w
        canvas.put(self._sprite(canvas, "body", size), box[:2], alpha)
        head = box.x + pose.shift[0] * size, box.y + pose.shift[1] * size
        for name in self._face(pose):
            canvas.put(self._sprite(canvas, name, size), head, alpha)
        if arm := drawing_of(self.name).layers.get("arm"):
            inward = 1 if arm.pivot[0] < WHOLE.cx else -1
            canvas.put(self._sprite(canvas, "arm", size, inward * _ARM_TURN[pose.mood]), box[:2], alpha)

    def _sprite(self, canvas: Canvas, name: str, size: float, turn: float = 0) -> Sprite:
        def make() -> Sprite:
            layer = drawing_of(self.name).layers[name]
            layer = layer.turned(turn) if turn else layer
            sprite = layer.sprite(size * canvas.scale, WHOLE.h if name == "hands" else RAIL)
            if self._shade:
                shapes.tint(sprite.surface, (self._shade, self._shade))
            return sprite

        return canvas.cached((self.name, self._shade, name, size, turn), make)

    def _portrait(self, canvas: Canvas, names: tuple[str, ...], diameter: float) -> Sprite:
        face, side = drawing_of(self.name).face, canvas.px(diameter)
        disc, rim = (canvas.cached((part, side), partial(_cameo, part, side)) for part in ("disc", "rim"))
        picture, size = shapes.blank((side, side)), diameter / face.w
        picture.fill(CAMEO)
        for name in names:
            sprite = self._sprite(canvas, name, size)
            left, top = (round(edge * size * canvas.scale) for edge in face[:2])
            picture.blit(sprite.surface, (sprite.left - left, sprite.top - top))
        picture.blit(disc.surface, special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(rim.surface)
        return Sprite(picture)


def _cameo(part: str, side: int) -> Sprite:
    """The white disc that cuts a portrait out, or the rim round it."""
    middle, width = side / 2, max(2, side / 36)
    paint = 'fill="white"' if part == "disc" else f'fill="none" stroke="{GOLD}" stroke-width="{width}"'
    circle = f'<circle cx="{middle}" cy="{middle}" r="{middle - width / 2}" {paint}/>'
    return Sprite(shapes.vector(circle, (side, side)))
