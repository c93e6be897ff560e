"""Draws a place: the room, its onlookers and its table."""

import math
from functools import partial
from typing import NamedTuple

from game.ui.art.scenery import PlaceLayer, Scenery, rasterize_place, rasterize_view
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, WIDTH, Box, ease, progress
from game.ui.render.theme import GREEN, INK, Felt

_USUAL_CROWD = 4
_STANDS = (50, 140, 232, 324)
"""How far from each side of the stage the onlookers stand, in the order in which they come."""
_WINGS, _STRIDE, _BOB = -70, 36, 4


class Place(NamedTuple):
    """A file of sprites/places, by its name. It is dark until it has been rasterized, off the frame loop."""

    name: str
    felt: Felt = GREEN
    """The colors that replace the drawing's green felt."""

    def prepare(self, canvas: Canvas) -> None:
        """Start rasterizing the place for a scene that may come next, once the current scene has its art."""
        if not canvas.art_cache.waiting:
            canvas.art_cache.order(
                (self, canvas.scale), partial(rasterize_place, self.name, canvas.scale, self.felt)
            )

    def paint(self, canvas: Canvas) -> None:
        """Draw all of it, with nobody behind the table."""
        self.paint_room(canvas)
        self.paint_table(canvas)

    def paint_room(self, canvas: Canvas, crowd: float = _USUAL_CROWD) -> None:
        """Draw what is behind the table. With a fraction in `crowd`, the last onlooker is on the way."""
        scenery = self._scenery(canvas)
        if scenery is None:
            canvas.box(STAGE, INK, 0)
            return
        _put(canvas, scenery.room)
        for index, sprite in reversed(list(enumerate(scenery.onlookers))):
            if arrived := progress(crowd, index, index + 1):
                stand = _STANDS[index // 2]
                to_go = (stand - _WINGS) * (1 - ease(arrived))
                x = WIDTH - stand + to_go if index % 2 else stand - to_go
                y = scenery.heads + index * _BOB - abs(math.sin(math.pi * to_go / _STRIDE)) * _BOB
                canvas.put(sprite, (x, y))

    def paint_table(self, canvas: Canvas) -> None:
        """Draw the rail, the felt and the empty control bar."""
        if scenery := self._scenery(canvas):
            _put(canvas, scenery.table)

    def paint_view(self, canvas: Canvas, box: Box) -> None:
        """Fill a box with a small picture of it."""
        size = canvas.size_of(box._replace(x=0, y=0))
        if view := canvas.art_cache.get((self, size), partial(rasterize_view, self.name, size)):
            canvas.put(view.room[0].sprite, box[:2])

    def _scenery(self, canvas: Canvas) -> Scenery | None:
        return canvas.art_cache.get(
            (self, canvas.scale), partial(rasterize_place, self.name, canvas.scale, self.felt)
        )


def _put(canvas: Canvas, layers: list[PlaceLayer]) -> None:
    for sprite, motion in layers:
        canvas.put(sprite, *motion.at(0 if motion.kind == "still" else canvas.clock))
