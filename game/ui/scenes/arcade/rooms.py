"""Between two rooms: picking a charm, and the next room's introduction."""

from functools import partial

from game.arcade.charms import Charm
from game.arcade.events import LifeLost, RoomCleared
from game.arcade.game import ArcadeGame
from game.arcade.moves import Pick
from game.arcade.play.words import SCORING, SHORT_HEAT, ready_bets
from game.arcade.run import Run
from game.play.sitting import Sitting
from game.rules.money import dollars
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import BRONZE, CREAM, GILT, GOLD, HAIRLINE, INK, LOSS, MUTED, WIN
from game.ui.scenes import destinations as to
from game.ui.shell.scene import Scene, Ui
from game.ui.table.arcade.board import draw_lives
from game.ui.table.arcade.scoring import end_of, words_for
from game.ui.widgets.buttons import button, card
from game.ui.widgets.control import Action, Control, Look
from game.ui.widgets.page import NEXT, backdrop, caption, figure, heading, panel


def draw_path(canvas: Canvas, box: Box, run: Run, won: bool = False) -> None:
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
            canvas.art("icons/tick", badge.centre, 22, BRONZE)
        else:
            canvas.text(str(number), badge.centre, 24, BRONZE if here else CREAM, "serif", "centre")
        canvas.text(
            room.name, (cell.cx, box.y + 58), 15, GOLD if here else CREAM, "bold", "centre", cell.w - 6
        )
        if room.house_rule:
            canvas.text(room.house_rule.name, (cell.cx, box.y + 78), 14, LOSS, align="centre", fit=cell.w - 6)


def draw_charms(canvas: Canvas, box: Box, run: Run) -> None:
    """The charms held, in a row with their names."""
    for charm, cell in zip(run.charms, box.grid(len(run.edition.rooms)), strict=False):
        canvas.art(f"charms/{charm.id}", (cell.cx, cell.y + 26), 50)
        canvas.text(charm.name, (cell.cx, cell.y + 64), 14, align="centre", fit=cell.w - 6)


def run_of(sitting: Sitting) -> Run:
    """The state of a sitting's run."""
    assert isinstance(sitting.game, ArcadeGame)
    return sitting.game.run


class PickScene(Scene):
    """One of three charms. The next room and its house rule are told first."""

    help = to.Rules(to.Page.ARCADE)

    def __init__(self, ui: Ui, sitting: Sitting, pause: Action) -> None:
        super().__init__(ui)
        self._sitting, self._pause, self._run = sitting, pause, run_of(sitting)

    def back(self) -> None:
        self._pause()

    def _pick(self, choice: int) -> None:
        self._sitting.do(Pick(choice))
        self.go.replace(RoomScene(self.ui, run_of(self._sitting)))

    def list_controls(self) -> list[Control]:
        cards = zip(self._run.offer, Box(48, 128, 1184, 372).grid(3, gap=20), strict=False)
        return [
            *(
                Control(
                    f"Pick {n}",
                    charm.name,
                    box,
                    partial(self._pick, n),
                    partial(self._card, charm),
                    str(n),
                    sound="charm",
                )
                for n, (charm, box) in enumerate(cards, 1)
            ),
            button("Menu", Box(48, NEXT.y, 150, NEXT.h), self.back, Meaning.BACK),
        ]

    def _card(self, charm: Charm, canvas: Canvas, control: Control, look: Look) -> None:
        box = card(canvas, control, look)
        canvas.glow(around((box.cx, box.y + 108), 70, 70), "#f2c14e66" if look.hover else "#f2c14e30", 66)
        canvas.art(f"charms/{charm.id}", (box.cx, box.y + 108 - 6 * look.hover), 148)
        canvas.text(charm.name, (box.cx, box.y + 222), 34, GOLD, "serif", "centre", box.w - 32)
        canvas.paragraph(charm.text, Box(box.x + 28, box.y + 252, box.w - 56, 86), 21, align="centre")
        canvas.text(look.key, (box.x + 22, box.y + 24), 16, MUTED, "bold")
        plays = f"Ready bets: {ready_bets(self._run.picked(charm))}"
        canvas.text(plays, (box.cx, box.bottom - 22), 15, MUTED, align="centre", fit=box.w - 20)

    def paint(self, canvas: Canvas) -> None:
        run, rule = self._run, self._run.place.house_rule
        backdrop(canvas, run.place.felt)
        end = end_of(self._sitting.rolls[-1]) if self._sitting.rolls else None
        if isinstance(end, RoomCleared):
            cleared = run.edition.rooms[end.room - 1]
            told = f"{cleared.name} is cleared, at {end.score:,} points. {words_for(end)}"
        else:
            told = "Any will do: the ready bets are made to suit it. Charms bend the score, never the dice."
        heading(canvas, "Pick a charm", told)
        held, ahead = Box(48, 512, 700, 116), Box(760, 512, 472, 116)
        panel(canvas, held, "Your charms")
        draw_charms(canvas, Box(held.x + 10, held.y + 34, held.w - 20, 76), run)
        if not run.charms:
            canvas.text(
                "None yet. You get one before each room.", (held.cx, held.cy + 8), 18, MUTED, align="centre"
            )
        panel(canvas, ahead, f"Next: {run.place.name} · target {run.target:,}")
        text = f"House rule, {rule.name}: {rule.text}" if rule else run.place.blurb
        canvas.paragraph(text, Box(ahead.x + 18, ahead.y + 42, ahead.w - 36, 66), 18, LOSS if rule else CREAM)
        draw_lives(canvas, run.lives, 1232, NEXT.cy, 28)
        canvas.text(
            f"{run.total:,} points so far" * bool(run.total), (640, NEXT.cy), 26, GOLD, "serif", "centre"
        )


class RoomScene(Scene):
    """What a room opens, asks and allows; or, after a lost life, why it begins again."""

    help = to.Rules(to.Page.ARCADE)

    def __init__(self, ui: Ui, run: Run, lost: LifeLost | None = None) -> None:
        super().__init__(ui)
        self._run, self._lost = run, lost

    def list_controls(self) -> list[Control]:
        label = "Try again" if self._lost else "To the table"
        return [button(label, around((640, NEXT.cy), 280, 60), self.back, Meaning.GO, gold=True, size=24)]

    def paint(self, canvas: Canvas) -> None:
        run, room = self._run, self._run.place
        backdrop(canvas, room.felt, (0.5, 0.35))
        caption(canvas, f"Room {run.room} of {len(run.edition.rooms)}", (640, 66), align="centre", fill=CREAM)
        title, told = room.name, room.blurb
        if lost := self._lost:
            title, told = (
                "A life lost",
                f"{lost.reason} You had {lost.score:,} of {run.target:,}. Here are fresh chips.",
            )
        canvas.text(title, (640, 130), 84, GILT, "serif", "centre", 1100)
        canvas.paragraph(told, Box(190, 190, 900, 64), 24, align="centre")
        figures = (
            ("Target", f"{run.target:,}"),
            ("Rolls", str(run.rolls)),
            ("On the felt, at most", dollars(run.cap)),
            ("Lives", str(run.lives)),
        )
        for (label, value), box in zip(figures, Box(240, 270, 800, 100).grid(4, gap=12), strict=True):
            figure(canvas, box, label, value, GOLD, 36)
        rule, box = room.house_rule, Box(240, 382, 800, 96)
        panel(canvas, box)
        title = f"House rule: {rule.name}" if rule else SCORING.rstrip(".")
        text = rule.text if rule else SHORT_HEAT
        canvas.text(title, (box.cx, box.y + 32), 25, LOSS if rule else CREAM, "serif", "centre", box.w - 30)
        canvas.text(text, (box.cx, box.y + 66), 19, align="centre", fit=box.w - 30)
        panel(canvas, Box(240, 490, 800, 124))
        draw_path(canvas, Box(250, 506, 780, 90), run)
