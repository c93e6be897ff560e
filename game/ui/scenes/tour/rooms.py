"""Between two rooms: picking a charm, and the next room's introduction."""

from functools import partial

from game.modes.commands import Command
from game.modes.outcome import Outcome
from game.modes.tour.edition import TourCharm
from game.modes.tour.game import TourGame
from game.modes.tour.run import LifeLost, PickCharm, RoomCleared, TourRun
from game.modes.tour.words import SCORING, SHORT_HEAT, ready_bets
from game.rules.money import dollars
from game.rules.table import Step
from game.session.session import Session
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.boards.tour import draw_lives, end_of, words_for
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BRONZE, CREAM, GILT, GOLD, HAIRLINE, INK, LOSS, MUTED, ROSE, WIN, faded
from game.ui.scenes.common.game_scene import GameScene
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import button, card
from game.ui.widgets.control import Action, Control, ControlState
from game.ui.widgets.page import BACK, NEXT, figure, panel
from game.ui.widgets.plaque import crested

_PLACES = ("pool-hall", "riverboat", "speakeasy", "neon-strip", "grand-salon", "penthouse")
_SIGN = Box(430, 84, 420, 170)
_OFFER, _BELOW = Box(32, 310, 1216, 284).rows(None, 108, gap=6)
_HELD, _AHEAD = _BELOW.columns(700, None, gap=12)
_FIGURES, _RULE, _PATH = Box(190, 312, 900, 290).rows(96, None, 90, gap=10)


def _place_of(run: TourRun) -> Place:
    return Place(_PLACES[run.room - 1])


def _sign(canvas: Canvas, title: str, text: str, box: Box = _SIGN) -> None:
    """A heading, on a board in the room."""
    name, words = box.grown(-16).rows(60, None)
    crested(canvas, box)
    canvas.text(title, name.center, 46, GILT, "serif", "center", name.w)
    canvas.paragraph(text, words, 19, align="center")


def draw_path(canvas: Canvas, box: Box, run: TourRun, won: bool = False) -> None:
    """The rooms in a row: those cleared ticked, the present one lit, and a house rule named."""
    cells = box.grid(len(run.edition.rooms))
    canvas.box(Box(cells[0].cx, box.y + 21, cells[-1].cx - cells[0].cx, 2), HAIRLINE, 0)
    for number, (room, cell) in enumerate(zip(run.edition.rooms, cells, strict=True), 1):
        badge, here = around((cell.cx, box.y + 22), 42, 42), number == run.room and not won
        cleared = number < run.room or won
        canvas.box(
            badge, WIN if cleared else GILT if here else room.felt, 21, INK if cleared or here else MUTED, 2
        )
        if cleared:
            canvas.art("icons/tick", badge.center, 22, BRONZE)
        else:
            canvas.text(str(number), badge.center, 24, BRONZE if here else CREAM, "serif", "center")
        canvas.text(
            room.name, (cell.cx, box.y + 58), 15, GOLD if here else CREAM, "bold", "center", cell.w - 6
        )
        if room.house_rule:
            canvas.text(room.house_rule.name, (cell.cx, box.y + 78), 14, ROSE, align="center", fit=cell.w - 6)


def draw_charms(canvas: Canvas, box: Box, run: TourRun) -> None:
    """The charms held, in a row with their names."""
    for charm, cell in zip(run.charms, box.grid(len(run.edition.rooms)), strict=False):
        canvas.art(f"charms/{charm.id}", (cell.cx, cell.y + 26), 50)
        canvas.text(charm.name, (cell.cx, cell.y + 64), 14, align="center", fit=cell.w - 6)


class TourPickScene(GameScene[TourGame, Step]):
    """Offers three charms to choose from, and describes the next room."""

    rules_page = RulesPage.TOUR

    def __init__(self, services: Services, session: Session[TourGame, Step], pause: Action) -> None:
        super().__init__(services, session)
        self._pause, self._run = pause, session.game.run
        self._shopkeeper = Character("shopkeeper")

    def back(self) -> None:
        self._pause()

    def show(self, command: Command, outcome: Outcome[Step]) -> None:
        self.stack.replace(TourRoomScene(self.services, self.session.game.run))

    def list_controls(self) -> list[Control]:
        cards = zip(self._run.offer, _OFFER.grid(3, gap=12), strict=False)
        return [
            *(
                Control(
                    f"Pick {n}",
                    charm.name,
                    box,
                    partial(self.do, PickCharm(n)),
                    partial(self._card, charm),
                    str(n),
                    sound="charm",
                )
                for n, (charm, box) in enumerate(cards, 1)
            ),
            button("Menu", Box(48, NEXT.y, 150, NEXT.h), self.back, Meaning.BACK),
        ]

    def _card(self, charm: TourCharm, canvas: Canvas, control: Control, look: ControlState) -> None:
        body, note = card(canvas, control, look).grown(-12).rows(None, 20)
        picture, words = body.columns(124, None, gap=10)
        canvas.glow(around(picture.center, 40, 40), faded(GOLD, 0x66 if look.hover else 0x30), 48)
        canvas.art(f"charms/{charm.id}", (picture.cx, picture.cy - 6 * look.hover), 116)
        name, text = words.rows(48, None)
        canvas.text(charm.name, (name.x, name.cy), 30, GOLD, "serif", fit=name.w)
        canvas.paragraph(charm.text, text, 19)
        canvas.text(look.key, (body.x + 4, body.y + 10), 16, MUTED, "bold")
        plays = f"Ready bets: {ready_bets(self._run.picked(charm))}"
        canvas.text(plays, note.center, 15, MUTED, align="center", fit=note.w)

    def paint(self, canvas: Canvas) -> None:
        run, rule = self._run, self._run.place.house_rule
        shop = Place("pawnshop")
        shop.paint_room(canvas)
        self._shopkeeper.paint(canvas)
        shop.paint_table(canvas)
        self._shopkeeper.paint_hands(canvas)
        _place_of(run).prepare(canvas)
        end = end_of(self.session.rolls[-1]) if self.session.rolls else None
        if isinstance(end, RoomCleared):
            cleared = run.edition.rooms[end.room - 1]
            told = f"{cleared.name} is cleared, at {end.score:,} points. {words_for(end)}"
        else:
            told = "Any will do: the ready bets are made to suit it. Charms bend the score, never the dice."
        _sign(canvas, "Pick a charm", told, _SIGN._replace(x=_OFFER.x))
        panel(canvas, _HELD, "Your charms")
        draw_charms(canvas, Box(_HELD.x + 10, _HELD.y + 28, _HELD.w - 20, 76), run)
        if not run.charms:
            note = "None yet. You get one before each room."
            canvas.text(note, (_HELD.cx, _HELD.cy + 8), 18, MUTED, align="center")
        panel(canvas, _AHEAD, f"Next: {run.place.name} · target {run.target:,}")
        text = f"House rule, {rule.name}: {rule.text}" if rule else run.place.blurb
        canvas.paragraph(text, _AHEAD.grown(-18).moved(down=18)._replace(h=66), 18, LOSS if rule else CREAM)
        draw_lives(canvas, run.lives, NEXT.right, NEXT.cy, 28)
        if run.total:
            canvas.text(f"{run.total:,} points so far", (STAGE.cx, NEXT.cy), 26, GOLD, "serif", "center")


class TourRoomScene(Scene):
    """Introduces a room, or says why it begins again after a lost life."""

    rules_page = RulesPage.TOUR

    def __init__(self, services: Services, run: TourRun, lost: LifeLost | None = None) -> None:
        super().__init__(services)
        self._run, self._lost = run, lost

    def list_controls(self) -> list[Control]:
        label = "Try again" if self._lost else "To the table"
        return [button(label, around((640, NEXT.cy), 280, 60), self.back, Meaning.GO, gold=True, size=24)]

    def paint(self, canvas: Canvas) -> None:
        run, room, rule = self._run, self._run.place, self._run.place.house_rule
        _place_of(run).paint(canvas)
        Place("casino", room.felt).prepare(canvas)
        if lost := self._lost:
            told = f"{lost.reason} You had {lost.score:,} of {run.target:,}. Here are fresh chips."
            _sign(canvas, "A life lost", told)
        else:
            _sign(canvas, room.name, room.blurb)
        canvas.text(f"Room {run.room} of {len(run.edition.rooms)}", (BACK.x, BACK.cy), 26, GOLD, "serif")
        figures = (
            ("Target", f"{run.target:,}"),
            ("Rolls", str(run.rolls)),
            ("On the felt, at most", dollars(run.cap)),
            ("Lives", str(run.lives)),
        )
        for (label, value), box in zip(figures, _FIGURES.grid(len(figures), gap=12), strict=True):
            figure(canvas, box, label, value, GOLD, 36)
        title = f"House rule: {rule.name}" if rule else SCORING.rstrip(".")
        canvas.text(title, (_RULE.cx, _RULE.y + 24), 28, ROSE if rule else CREAM, "serif", "center", _RULE.w)
        canvas.text(
            rule.text if rule else SHORT_HEAT, (_RULE.cx, _RULE.y + 58), 19, align="center", fit=_RULE.w
        )
        draw_path(canvas, _PATH, run)
