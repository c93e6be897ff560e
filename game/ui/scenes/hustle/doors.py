"""The corridor before a table without a boss: the plain door, or the harder one with a prize."""

from functools import partial

from game.modes.commands import Command
from game.modes.hustle.controller import HustleController
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.pieces import Piece
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import held_charms
from game.modes.hustle.view.choices import pockets
from game.modes.hustle.view.shop import DoorView, PrizeView, doors, next_table, route
from game.modes.outcome import Outcome
from game.session.session import Session
from game.ui.art.place import Place
from game.ui.boards.hustle import bar, layout, signs
from game.ui.boards.hustle.pieces import draw_ware
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box
from game.ui.render.theme import (
    BAIZE,
    BOSS_CARD_FILL,
    BRASS,
    CREAM,
    GILT,
    GOLD,
    HAIRLINE,
    HINT,
    LAMPLIGHT,
    ROSE,
    WHITE,
    WIN,
)
from game.ui.scenes.common.game_scene import GameScene
from game.ui.scenes.common.table_controls import corner_controls
from game.ui.scenes.hustle.tooltips import draw_pointed, tooltip_controls
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.plaque import plaque

# These follow the doors of sprites/places/doors.svg.
_DOORS = [Box(x - 220, 60, 440, 540) for x in (380, 900)]
_CARD_TOP, _LEAVES_TOP = 322, 176


class DoorScene(GameScene[HustleGame, RunStep]):
    """Each door carries a card with its target, and the harder one its hazard and its prize."""

    rules_page, leave_label = RulesPage.HUSTLE, "End the run"
    music = "pawnshop"

    def __init__(self, services: Services, session: Session[HustleGame, RunStep]) -> None:
        super().__init__(services, session, "door-1")
        assert isinstance(session.controller, HustleController)
        self._run = run = session.game.run
        self._next_table, self._route = next_table(run), route(run)
        self._charms, self._pockets = held_charms(run), pockets(run)
        self._hint = session.controller.voices.hint(run)

    def show(self, command: Command, outcome: Outcome[RunStep]) -> None:
        self.router.open_game(self.session)

    def list_controls(self) -> list[Control]:
        return [
            *(
                Control(
                    f"door-{n}",
                    door.title,
                    box,
                    partial(self.do, door.move),
                    partial(_paint_door, door),
                    str(n),
                )
                for n, (door, box) in enumerate(zip(doors(self._run), _DOORS, strict=True), 1)
            ),
            *tooltip_controls(self._run),
            *corner_controls(self),
        ]

    def paint(self, canvas: Canvas) -> None:
        run, table = self._run, self._next_table
        Place("doors").paint(canvas)
        signs.draw_room_sign(canvas, f"Table {table.stage}: {table.room.name}")
        signs.draw_route(canvas, self._route)
        canvas.text("Choose a door", (STAGE.cx, 30), 40, GILT, "serif", "center")
        if self._hint:
            canvas.paragraph(self._hint.text, Box(18, 620, 270, 94), 18, GOLD)
        bar.draw_cash(canvas, run.cash)
        bar.draw_slots_and_pockets(canvas, run.build, self._pockets)
        for held, box in zip(self._charms, layout.slot_boxes(run.build), strict=False):
            bar.draw_charm(canvas, box, held)
        bar.draw_lives(canvas, run, layout.LIVES.moved(down=18))
        Place(table.room.id).prepare(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.toast.draw(canvas)
        draw_pointed(canvas, self._run, self.pointed if self.on_top else None)


def _paint_door(door: DoorView, canvas: Canvas, control: Control, look: ControlState) -> None:
    box = control.box.inset(0, top=_CARD_TOP - control.box.y)
    if look.hover:  # The door stands ajar.
        gap = Box(box.cx - 9, _LEAVES_TOP, 18, _CARD_TOP - _LEAVES_TOP)
        canvas.glow(gap, LAMPLIGHT, 40)
        canvas.box(gap, (WHITE, GOLD), 0)
    if not door.hazard:
        box = box._replace(h=170)
    plaque(canvas, box, BOSS_CARD_FILL if door.hazard else BAIZE, WHITE if look.hover else BRASS)
    focus_ring(canvas, box, look, 12)
    canvas.text(door.title, (box.cx, box.y + 32), 32, GILT, "serif", "center", box.w - 90)
    canvas.text(look.key, (box.right - 22, box.y + 24), 17, HINT, "bold", "center", exact=True)
    canvas.text(f"Score {short(door.target)}", (box.cx, box.y + 68), 24, CREAM, "bold", "center", box.w - 40)
    rest = box.inset(22, top=90, bottom=12)
    if door.hazard and door.prize:
        hazard, prize = rest.rows(74, None)
        _draw_hazard(canvas, door.hazard, hazard)
        _draw_prize(canvas, door.prize, prize)
    else:
        canvas.paragraph(door.text, rest.inset(0, top=6), 20, align="center")


def _draw_hazard(canvas: Canvas, hazard: Piece, box: Box) -> None:
    canvas.box(box._replace(h=1), HAIRLINE, 0)
    canvas.text("The catch", (box.x, box.y + 16), 19, ROSE, "bold", fit=box.w, exact=True)
    canvas.paragraph(hazard.sentence, box.inset(0, top=28), 18)


def _draw_prize(canvas: Canvas, prize: PrizeView, box: Box) -> None:
    canvas.box(box._replace(h=1), HAIRLINE, 0)
    draw_ware(canvas, prize.picture, (box.x + 38, box.cy), 72)
    words = box.columns(88, None)[1]
    canvas.text(f"The prize: {prize.name}", (words.x, box.y + 17), 19, WIN, "bold", fit=words.w, exact=True)
    canvas.paragraph(prize.sentence, words.inset(0, top=30), 18)
