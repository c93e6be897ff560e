"""The end of a game: why, what it came to, and the proof of the dice."""

from functools import partial

from game.chatter.lines import LINES
from game.chatter.telling import outcome
from game.coach.luck import verdict
from game.conduct.seeds import show_code
from game.play.sitting import Sitting
from game.rules.dice import spell
from game.rules.money import dollars, signed
from game.rules.table import Ending
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GILT, GOLD, LOSS, MUTED, WIN, tone
from game.ui.scenes import destinations as to
from game.ui.scenes.games import Games
from game.ui.shell.scene import Scene, Ui
from game.ui.table.board import dice_of
from game.ui.widgets import charts
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import NEXT, back_button, backdrop, caption, counted, figure, heading, panel


class EndScene(Scene):
    """What the end of any game has: the dice checked against the seed, and the ways on."""

    def __init__(self, ui: Ui, games: Games, sitting: Sitting) -> None:
        super().__init__(ui, "Play again")
        self.games = games
        self.sitting, self.summary, self._proof = sitting, sitting.summary(), sitting.verify()
        self.audio.heat = 0

    def again(self) -> None:
        """Start a game like this one."""
        self.games.again(self.sitting)

    def list_controls(self) -> list[Control]:
        return [
            back_button(self.back, "Title"),
            button("History", Box(210, NEXT.y, 150, NEXT.h), partial(self.go.push, to.History())),
            button("Play again", NEXT, self.again, gold=True, size=24),
        ]

    def draw_proof(self, canvas: Canvas, box: Box) -> None:
        """Show the seed, the seal and whether every roll fits them."""
        sitting, ok = self.sitting, self._proof.ok
        panel(canvas, box, "Practice game" if sitting.practice else "Sealed dice")
        if sitting.seal:
            canvas.art(
                "icons/tick" if ok else "icons/cross", (box.right - 26, box.y + 22), 20, WIN if ok else LOSS
            )
        colour = WIN if ok else LOSS if sitting.seal else CREAM
        canvas.paragraph(self._proof.message, Box(box.x + 18, box.y + 40, box.w - 36, box.h - 92), 18, colour)
        if sitting.seal and sitting.seed:
            for y, name, value in ((42, "Seed", show_code(sitting.seed)), (20, "Seal", sitting.seal)):
                canvas.text(name, (box.x + 18, box.bottom - y), 14, MUTED)
                canvas.text(value, (box.x + 58, box.bottom - y), 14, fit=box.w - 72)


class GameOverScene(EndScene):
    """The end of a Classic or casino game."""

    def __init__(self, ui: Ui, games: Games, sitting: Sitting) -> None:
        super().__init__(ui, games, sitting)
        ending, least = self.summary.ending, dollars(sitting.game.table.house.least)
        last = sitting.rolls[-1] if sitting.rolls else None
        roll = f"You rolled {spell(dice_of(last))}. {outcome(last)}" if last else ""
        if ending is Ending.BUSTED:
            self._why = LINES["busted"][0], f"{roll} That leaves {dollars(self.summary.final)}."
        elif ending is Ending.NOT_ENOUGH:
            self._why = f"Under the {least} minimum", f"{roll} {LINES['not-enough'][0]}"
        else:
            self._why = "You cashed out", f"You left the table after {counted(self.summary.rolls, 'roll')}."
        self.audio.play("bust" if ending is not Ending.CASHED_OUT else "pay")

    def paint(self, canvas: Canvas) -> None:
        summary, result = self.summary, self.summary.final - self.summary.start
        backdrop(canvas)
        heading(canvas, *self._why)
        box = Box(48, 128, 360, 300)
        panel(canvas, box)
        caption(canvas, "Final balance", (box.cx, box.y + 32), align="centre")
        canvas.text(dollars(summary.final), (box.cx, box.y + 84), 62, GILT, "serif", "centre", box.w - 32)
        change = signed(result) if result else "Even"
        canvas.text(change, (box.cx, box.y + 140), 30, tone(result), "bold", "centre", box.w - 32)
        canvas.text(
            f"Started with {dollars(summary.start)}",
            (box.cx, box.y + 174),
            18,
            align="centre",
            fit=box.w - 32,
        )
        told = Box(box.x + 24, box.y + 204, box.w - 48, 84)
        canvas.paragraph(verdict(result, summary.cost, summary.given_up), told, 19, GOLD, "centre")
        figures = (
            ("Rounds won", f"{summary.won:,}"),
            ("Rounds lost", f"{summary.lost:,}"),
            ("Longest hand", counted(summary.longest_hand, "roll")),
            ("Biggest win", dollars(summary.biggest_win)),
        )
        for (label, value), cell in zip(figures, Box(48, 440, 360, 184).grid(2, 2, 12), strict=True):
            figure(canvas, cell, label, value)
        charts.balance_chart(canvas, Box(420, 128, 812, 300), summary)
        charts.totals_chart(canvas, Box(420, 440, 320, 184), summary)
        self.draw_proof(canvas, Box(752, 440, 480, 184))
