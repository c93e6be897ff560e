"""The place that a Classic table stands in, its host and its onlookers."""

import random
from collections.abc import Sequence

from game.chatter import audience
from game.chatter.banter import Mood
from game.rules.table import Step
from game.ui.art.bubble import draw_balloon
from game.ui.art.character import Character
from game.ui.art.crowd import Crowd
from game.ui.art.place import Place
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BALLOON_INK, BALLOON_RED, CROWD_LIGHT

BUBBLE = Box(752, 60, 500, 92)
_TEXT, _LINE, _MARGIN = 20, 26, 18


class Surroundings:
    """A table's place, host and crowd. Call `see` only once the dice have landed, or they give it away."""

    def __init__(self, table: str, rolls: Sequence[Step], rng: random.Random) -> None:
        self.place, self.host = Place(table), Character(f"host-{table}")
        self.crowd = Crowd(rng, CROWD_LIGHT[table], audience.onlookers(rolls))

    def react(self, mood: Mood) -> None:
        """Have everyone take on a mood."""
        self.host.react(mood)
        self.crowd.react(mood)

    def see(self, rolls: Sequence[Step]) -> None:
        """Have everyone react to the last roll, including the onlookers whom it brings or sends away."""
        mood = audience.feeling(rolls[-1])
        self.react(mood)
        self.crowd.gather(audience.onlookers(rolls))
        self.crowd.react(mood)

    def paint(self, canvas: Canvas, call: str, remark: str) -> None:
        """Draw the room, the people and the bare table, and have the host say those words."""
        if (words := f"{call} {remark}".strip()) != self.host.words:
            self.host.say(words)
        self.place.paint_room(canvas, crowd=0)
        self.crowd.paint(canvas)
        self.host.paint(canvas)
        self.place.paint_table(canvas)
        self.host.paint_hands(canvas)
        if words:
            canvas.layer(("host's words", call, remark), lambda: _draw_words(canvas, call, remark))


def _draw_words(canvas: Canvas, call: str, remark: str) -> None:
    """The call in red, over the remark."""
    room = BUBBLE.w - 2 * _MARGIN
    lines = [
        (line, color)
        for words, color in ((call, BALLOON_RED), (remark, BALLOON_INK))
        for line in canvas.wrap(words, _TEXT, "serif", room)
    ]
    width = max(canvas.measure(line, _TEXT, "serif") for line, _ in lines) + 2 * _MARGIN
    height = len(lines) * _LINE + _MARGIN
    body = Box(BUBBLE.x, max(BUBBLE.y, BUBBLE.cy - 12 - height / 2), width, height)
    draw_balloon(canvas, body)
    for number, (line, color) in enumerate(lines):
        y = body.y + _MARGIN / 2 + (number + 0.5) * _LINE
        canvas.text(line, (body.cx, y), _TEXT, color, "serif", "center")
