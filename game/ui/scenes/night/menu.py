"""The menu of Craps Night."""

from collections.abc import Callable
from functools import partial

from game.modes.night.guests import Guest
from game.modes.registry import SHARED_TABLES
from game.rules.refusal import Refused
from game.session.night import computer_guest, ladder, sit_alone, usual_guests
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.boards.night import players
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import GILT
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.night.ladder import LadderScene
from game.ui.scenes.night.seating import SeatingScene
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control, ControlState
from game.ui.widgets.page import NEXT, back_button, counted
from game.ui.widgets.plaque import plaque
from game.ui.widgets.poster import PosterContent, poster

_POSTERS = Box(40, 262, 1200, 316).grid(4, gap=18)
_SIGN = around((STAGE.cx, 214), 380, 58)
_CROWD, _PICTURE_HEIGHT = 8, 208
_ON_POSTERS = {"Sit in": ("granny", "heiress", "sailor"), "Tournament": ("duchess", "professor", "banker")}


class NightMenuScene(Scene):
    """The rooftop, with the last night's players at the rail and a poster for each way to play."""

    music = "speakeasy"

    def __init__(self, services: Services) -> None:
        super().__init__(services, "With friends")
        self._on_posters = {name: [Character(face) for face in faces] for name, faces in _ON_POSTERS.items()}

    def resume(self) -> None:
        guests: list[Guest] = usual_guests(self.settings)
        self._regulars = [guest.name for guest in guests if not guest.computer]
        while len(guests) < _CROWD:
            guests.append(computer_guest(guests))
        self._figures = [Character(guest.face) for guest in guests]
        self._ladder = ladder(self.store)
        recent = self.store.entries(0, 20)
        self._unfinished = next((e for e in recent if e.table in SHARED_TABLES and e.ending is None), None)

    def _sit_in(self) -> None:
        try:
            self.router.open_game(sit_alone(self.player))
        except Refused as refused:
            self.stack.push(Dialog(self.services, "That game cannot be started", str(refused)))

    def _opens(self, scene: Callable[[Services], Scene]) -> Action:
        return lambda: self.stack.push(scene(self.services))

    def list_controls(self) -> list[Control]:
        regulars, due = len(self._regulars), self._ladder.next_round.value
        friends = (
            f"The same {regulars} as last time, or seat others."
            if regulars > 1
            else "Up to eight, on one mouse or a gamepad each."
        )
        climb = f"Three rounds to the trophy. Next: the {due}."
        offers = (
            ("With friends", friends, "posters/night", self._opens(SeatingScene)),
            ("Sit in", "Straight to a full table, with seven of the cast.", "rooftop", self._sit_in),
            ("The ladder", climb, "ballroom-stage", self._opens(LadderScene)),
            ("Tournament", "One round among friends. Finish ahead.", "ballroom",
             self._opens(partial(SeatingScene, tournament=True))),
        )  # fmt: skip
        controls = [
            self._poster(PosterContent(name, blurb, picture, box, str(key)), action)
            for key, ((name, blurb, picture, action), box) in enumerate(zip(offers, _POSTERS, strict=True), 1)
        ]
        if entry := self._unfinished:
            label = f"Continue: {entry.title}, {counted(entry.rolls, 'roll')}"
            box = NEXT._replace(x=NEXT.right - 400, w=400)
            controls.append(
                button(label, box, partial(self.router.continue_game, entry.id), "c", id="Continue")
            )
        return [*controls, back_button(self.back)]

    def _poster(self, content: PosterContent, action: Action) -> Control:
        """A poster with the trophy, or some of the cast, in front of its place."""
        plain = poster(content, action, gold=content.key == "1")

        def paint(canvas: Canvas, control: Control, look: ControlState) -> None:
            plain.paint(canvas, control, look)
            x, floor = control.box.cx, control.box.y + _PICTURE_HEIGHT - 3 * (look.hover and not look.pressed)
            for figure, offset in zip(self._on_posters.get(content.name, ()), (-72, 72, 0), strict=False):
                players.draw_figure(canvas, figure, x + offset, floor, 0.46 if offset else 0.6)
            if content.name == "The ladder":
                canvas.art("trophy", (x, floor - 92), 190)

        return plain._replace(paint=paint)

    def paint(self, canvas: Canvas) -> None:
        place = Place("rooftop")
        place.paint_room(canvas)
        for figure, station in zip(self._figures, players.stations(_CROWD), strict=True):
            players.draw_figure(canvas, figure, station.cx)
        place.paint_table(canvas)
        plaque(canvas, _SIGN)
        canvas.text("Craps Night", _SIGN.center, 42, GILT, "serif", "center")
