"""Draws the room behind a table: the place, its crowd and lights, the host and the signs."""

from collections.abc import Iterator
from functools import partial

from game.modes.hustle.engine.conditions import HOUSE_NUDGED
from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.shop import route
from game.ui.art.character import STAND, Character
from game.ui.art.place import Place
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.boards.hustle import layout, signs
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import around, ease, progress
from game.ui.render.theme import BLACK, LAMPLIGHT, faded

THE_HOUSE = "the-house"
"""The id of the last boss, which is also the name of its place and of its music."""
_ENTRANCE_SECONDS, _RISE_SECONDS = 1.1, 0.55
_FEW_ONLOOKERS, _MORE_ONLOOKERS = 3, 4
_DARKEST = 175
_SPOTLIGHT = around((STAND.cx, 150), 110, 110)


class RoomPicture:
    """The crowd grows with the excitement, and the lights go down while a purse is at stake."""

    def __init__(self, run: Run, host: str) -> None:
        self.place, self.host = Place(run.room.id), Character(host)
        self.music = "boss" if run.boss and run.boss.id != THE_HOUSE else run.room.id
        self._entrance: Animation | None = None
        self._crowd = 0.0
        self.show(run, 0, 0)

    def show(self, run: Run, excitement: float, darkness: float) -> None:
        """Show a state of the run. Both figures go from 0 to 1."""
        self._run, self.route, self._darkness = run, route(run), darkness
        self.house_nudges = run.table.house_nudges - bool(
            run.phase == "choose" and run.dice and run.dice[2] & HOUSE_NUDGED
        )
        self._wanted_crowd = _FEW_ONLOOKERS + round(_MORE_ONLOOKERS * excitement)

    def update(self, dt: float, at_once: bool) -> bool:
        """Let onlookers come and go, and tell whether any is moving."""
        gap = self._wanted_crowd - self._crowd
        self._crowd += gap if at_once else max(-dt, min(dt, gap))
        return bool(gap)

    def enter(self) -> Iterator[Animation]:
        """Yield the animation of the boss rising behind the rail."""
        self._entrance = Animation(_ENTRANCE_SECONDS, [Cue(0, "boss", essential=True)])
        words, self.host.words = self.host.words, ""
        yield self._entrance
        self._entrance = None
        self.host.say(words)

    def draw(self, canvas: Canvas, rule_applies: bool) -> None:
        """Draw the room and the bare table. The card of a boss's rule is lit while the rule applies."""
        time = self._entrance.time if self._entrance else _ENTRANCE_SECONDS
        risen = ease(progress(time, 0, _RISE_SECONDS))
        self.place.paint_room(canvas, self._crowd)
        if self._darkness:
            canvas.box(layout.ROOM, faded(BLACK, round(_DARKEST * self._darkness)), 0)
            canvas.glow(_SPOTLIGHT, LAMPLIGHT, 110)
        self.host.paint(canvas, STAND._replace(y=STAND.y + STAND.h * (1 - risen)))
        self.place.paint_table(canvas)
        if risen == 1:
            self.host.paint_hands(canvas)
        canvas.part("signs", self.route, partial(self._draw_signs, canvas))
        if obstacle := self._run.obstacle:
            slid = ease(progress(time, _RISE_SECONDS - 0.2, _ENTRANCE_SECONDS - 0.2))
            card = obstacle, self.house_nudges, rule_applies
            key = "rule card", obstacle.sentence, *card[1:]
            canvas.layer(
                key, partial(signs.draw_rule_card, canvas, *card), (-layout.RULE_CARD.right * (1 - slid), 0)
            )
        self.host.paint_words(canvas, layout.SPEECH)

    def _draw_signs(self, canvas: Canvas) -> None:
        signs.draw_room_sign(canvas, self._run.room.name)
        signs.draw_route(canvas, self.route)
