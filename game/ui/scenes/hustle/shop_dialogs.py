"""The shop's dialogs: selling or moving a charm, swapping one for an offer, and painting a die."""

from collections.abc import Callable
from functools import partial

from game.modes.commands import Command
from game.modes.hustle.controller import SwapCharm
from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.legality import check
from game.modes.hustle.engine.moves import Reorder, Sell
from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.board import CharmView, held_charms, numbers, odds_title
from game.modes.hustle.view.earnings import charm_earnings
from game.modes.hustle.view.shop import OfferView, PaintTarget
from game.ui.art import die
from game.ui.boards.hustle.bar import draw_badge, draw_charm_picture
from game.ui.boards.hustle.felt import draw_numbers
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, GOLD, HAIRLINE, MUTED, ROSE, tone
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button, card
from game.ui.widgets.control import Control, ControlState

SendCommand = Callable[[Command], bool]

_BUTTON = 200, 54


def _cancel(scene: Overlay) -> Control:
    box = around((scene.box.cx, scene.box.bottom - 46), *_BUTTON)
    return button("Cancel", box, scene.back, Meaning.BACK, gold=True, size=20)


class CharmScene(Overlay):
    """Lets the player sell a held charm or move it to another slot."""

    def __init__(self, services: Services, game: HustleGame, slot: int, do: SendCommand) -> None:
        super().__init__(
            services, around(STAGE.center, 780, 450), game.run.build.charms[slot - 1].name, "Done"
        )
        self._game, self._slot, self._do = game, slot, do

    def _move(self, by: int) -> None:
        if self._do(Reorder(self._slot, self._slot + by)):
            self._slot += by

    def list_controls(self) -> list[Control]:
        held, box = held_charms(self._game.run), self.box
        sell, left, right, done = Box(box.x + 28, box.bottom - 80, box.w - 56, _BUTTON[1]).grid(4, gap=10)
        selling = partial(self.leave_for, partial(self._do, Sell(self._slot)))
        kept = check(self._game.run, Sell(self._slot))
        label = "Not for sale" if kept else f"Sell for ${held[self._slot - 1].sells_for}"
        return [
            button(label, sell, selling, "s", enabled=not kept, size=20, id="Sell"),
            button("Move left", left, partial(self._move, -1), "a", enabled=self._slot > 1, size=20),
            button("Move right", right, partial(self._move, 1), "d", enabled=self._slot < len(held), size=20),
            button("Done", done, self.back, Meaning.BACK, gold=True, size=20),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box, held = self.box, held_charms(self._game.run)
        canvas.paragraph(
            held[self._slot - 1].sentence, Box(box.x + 40, box.y + 84, box.w - 80, 64), 23, align="center"
        )
        row = around((box.cx, box.y + 218), 116 * len(held), 108).grid(len(held), gap=8)
        for slot, cell in zip(held, row, strict=True):
            chosen = slot.slot == self._slot
            if chosen:
                canvas.box(cell, None, 12, GOLD, 3)
            draw_charm_picture(canvas, slot, cell.center, 92 if chosen else 64)
            draw_badge(canvas, slot.badge, slot.gauge, (cell.cx, cell.bottom - 6))
        earned = next((each.text for each in charm_earnings(self._game.run) if each.slot == self._slot), "")
        canvas.text(earned, (box.cx, box.bottom - 144), 20, GOLD, "bold", "center", box.w - 60)
        canvas.text("Charms fire from left to right.", (box.cx, box.bottom - 110), 18, MUTED, align="center")


class SwapScene(Overlay):
    """Asks which charm to sell to make room for an offer, when every slot is full."""

    def __init__(self, services: Services, run: Run, offer: OfferView, do: SendCommand) -> None:
        super().__init__(services, around(STAGE.center, 1220, 580), f"Make room for {offer.name}", "Cancel")
        self._run, self._offer, self._do = run, offer, do

    def list_controls(self) -> list[Control]:
        held, box = held_charms(self._run), self.box
        row = Box(box.x + 24, box.y + 150, box.w - 48, 340).grid(len(held), gap=10)
        return [
            *(
                Control(
                    f"sell-{slot.slot}",
                    slot.charm.name,
                    cell,
                    partial(self.leave_for, partial(self._do, SwapCharm(self._offer.number, slot.slot))),
                    partial(self._paint_charm, slot),
                    str(slot.slot),
                    enabled=not self._why_not(slot),
                )
                for slot, cell in zip(held, row, strict=True)
            ),
            _cancel(self),
        ]

    def _why_not(self, slot: CharmView) -> str:
        """Say why a charm cannot make room, if it cannot."""
        if check(self._run, Sell(slot.slot)):
            return "Not for sale"
        return (
            f"${slot.sells_for} is not enough" if self._run.cash + slot.sells_for < self._offer.price else ""
        )

    def _paint_charm(self, slot: CharmView, canvas: Canvas, control: Control, look: ControlState) -> None:
        box = card(canvas, control, look)
        draw_charm_picture(canvas, slot, (box.cx, box.y + 52), 76)
        draw_badge(canvas, slot.badge, slot.gauge, (box.right - 36, box.y + 80), fit=48)
        canvas.text(look.key, (box.x + 14, box.y + 18), 14, MUTED, "bold")
        canvas.text(slot.charm.name, (box.cx, box.y + 110), 22, CREAM, "serif", "center", box.w - 16)
        canvas.paragraph(slot.sentence, Box(box.x + 10, box.y + 128, box.w - 20, 132), 18, align="center")
        swap = next((swap for swap in self._offer.swaps if swap.slot == slot.slot), None)
        if swap and swap.gain is not None:
            canvas.box(Box(box.x + 14, box.bottom - 76, box.w - 28, 1), HAIRLINE, 0)
            canvas.text(
                swap.text, (box.cx, box.bottom - 56), 24, tone(swap.gain), "bold", "center", box.w - 16
            )
        price = self._why_not(slot) or f"Sell for ${slot.sells_for}"
        canvas.text(
            price,
            (box.cx, box.bottom - 22),
            19,
            GOLD if control.enabled else MUTED,
            "bold",
            "center",
            box.w - 16,
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box, offer = self.box, self._offer
        canvas.text(offer.sentence, (box.cx, box.y + 92), 21, GOLD, align="center", fit=box.w - 60)
        text = f"It costs ${offer.price}, and you have ${self._run.cash}. Choose the charm to sell."
        if offer.gain is not None:
            text += " Each figure is what the swap would have done to your recent scores."
        canvas.text(text, (box.cx, box.y + 122), 19, align="center", fit=box.w - 60)


class PaintScene(Overlay):
    """Asks which side of a die to paint, and shows the odds with the side that is pointed at painted."""

    def __init__(self, services: Services, run: Run, offer: OfferView, do: SendCommand) -> None:
        super().__init__(services, around(STAGE.center, 1040, 540), f"{offer.name}: choose a side")
        self._run, self._offer, self._do = run, offer, do
        self._targets = {target.move.line: target for target in offer.targets}
        self._odds = {line: numbers(apply(run, target.move).after) for line, target in self._targets.items()}
        self._cells = around((self.box.cx + 40, self.box.y + 220), 620, 212).grid(6, 2, 8)

    def _cell(self, die_number: int, side: int) -> Box:
        return self._cells[(die_number - 1) * 6 + side - 1]

    def list_controls(self) -> list[Control]:
        sides = [
            Control(
                line,
                line,
                self._cell(target.move.die, target.move.side),
                partial(self.leave_for, partial(self._do, target.move)),
                partial(_paint_side, target),
            )
            for line, target in self._targets.items()
        ]
        return [*sides, _cancel(self)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box, pointed = self.box, self.pointed
        canvas.text(self._offer.sentence, (box.cx, box.y + 92), 21, align="center", fit=box.w - 60)
        for number, (name, sides) in enumerate(
            zip(("Left die", "Right die"), self._run.build.dice, strict=True), 1
        ):
            first = self._cell(number, 1)
            canvas.text(name, (first.x - 20, first.cy), 20, align="right")
            for side, face in enumerate(sides, 1):
                die.draw_painted(canvas, die.unrolled(face), self._cell(number, side).center, 68, 0.35)
        odds = self._odds.get(pointed.id) if pointed else None
        text = odds_title(self._run) + (
            ", with that side painted" if odds else ". Point at a side to see them change."
        )
        canvas.text(text, (box.cx, box.y + 344), 18, GOLD if odds else MUTED, align="center")
        draw_numbers(canvas, Box(box.x + 30, box.y + 366, box.w - 60, 80), odds or numbers(self._run))


def _paint_side(target: PaintTarget, canvas: Canvas, control: Control, look: ControlState) -> None:
    box = card(canvas, control, look)
    face = die.unrolled(target.after if look.hover else target.before)
    if target.warning:
        die.draw_painted(canvas, face, (box.cx, box.y + 38), 56)
        canvas.text(
            target.warning, (box.cx, box.bottom - 19), 17, ROSE, "bold", "center", box.w - 8, exact=True
        )
    else:
        die.draw_painted(canvas, face, box.center, 68)
