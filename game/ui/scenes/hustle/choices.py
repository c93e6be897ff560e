"""The row of choices after a throw: keeping the dice in the middle, lower and higher totals beside it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.modes.commands import Command
from game.modes.hustle.view.board import ChoiceView
from game.ui.art import die
from game.ui.boards.hustle.layout import KEEP, LEFT_CHOICES, RIGHT_CHOICES
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, DULL_BRASS, GOLD, HINT, INK, LOSS, LOSS_CELL, ROSE, WHITE, faded
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.plaque import plaque

MAIN_ID = "Go"
_GAP, _DIE = 8, 25
_KEYS: dict[bool, tuple[Binding, ...]] = {False: ("a", "q"), True: ("d", "e")}
_BUMPERS: dict[bool, tuple[Binding, ...]] = {False: (Meaning.PREVIOUS_PAGE,), True: (Meaning.NEXT_PAGE,)}
"""The keys of the cards to the left (False) and to the right (True), from the middle outward."""


def result_of(choice: ChoiceView) -> Hashable:
    """What a choice brings. Choices with the same result share a card."""
    figures = choice.total, choice.pot, choice.heat, choice.score, choice.throw.after.cash
    return type(choice.move), figures, choice.headline, choice.detail


def choice_controls(
    choices: Sequence[ChoiceView],
    do: Callable[[Command], object],
    advised: Command | None,
    space_keeps: bool,
    gamepad: bool,
) -> list[tuple[Control, ChoiceView]]:
    """Make a card for each choice. The first choice keeps the dice, and goes in the middle."""
    by_result: dict[Hashable, ChoiceView] = {}
    for choice in choices:
        if choice.move == advised or result_of(choice) not in by_result:
            by_result[result_of(choice)] = choice
    kept, *others = by_result.values()

    def card(choice: ChoiceView, id: str, box: Box, key: Binding | None) -> tuple[Control, ChoiceView]:
        paint = partial(_paint_choice, choice, kept, choice.move == advised)
        return Control(id, choice.title, box, partial(do, choice.move), paint, key, sound=None), choice

    cards = [card(kept, MAIN_ID, KEEP, Meaning.GO if space_keeps else None)]
    for higher in (False, True):
        side = [choice for choice in others if (choice.total > kept.total) == higher]
        side.sort(key=lambda choice: abs(choice.total - kept.total))
        keys = iter((_BUMPERS if gamepad else _KEYS)[higher])
        for choice, box in zip(side, _boxes(len(side), higher), strict=True):
            cards.append(card(choice, choice.move.line, box, next(keys, None)))
    return cards


def _boxes(count: int, higher: bool) -> list[Box]:
    """The boxes of the cards on one side, from the middle outward."""
    if not count:
        return []
    side = RIGHT_CHOICES if higher else LEFT_CHOICES
    width = min(side.w, count * (KEEP.w + _GAP) - _GAP)
    boxes = side._replace(x=side.x if higher else side.right - width, w=width).grid(count, gap=_GAP)
    return boxes if higher else boxes[::-1]


def _paint_choice(
    choice: ChoiceView, kept: ChoiceView, advised: bool, canvas: Canvas, control: Control, look: ControlState
) -> None:
    """Every card has the same colors, so that none looks like the right answer. Only a loss is red."""
    box = control.box.moved(down=2 if look.pressed else 0)
    loss = choice.loses or (choice.meaning == "seven-out" and not choice.pay)
    if advised:
        canvas.glow(box, faded(GOLD, 220), 12)
    edge = WHITE if look.hover else GOLD if advised else LOSS if loss else DULL_BRASS
    plaque(canvas, box, LOSS_CELL if loss else INK, edge)
    focus_ring(canvas, box, look, 12)
    top = box.y + 22
    for index, (pips, before) in enumerate(zip(choice.pips, kept.pips, strict=True)):
        at = box.x + 25 + index * (_DIE + 4), top
        die.draw_face(canvas, pips, at, _DIE, die.RED if pips == before else CREAM)
    key = look.key or (look.enter if choice is kept else "")
    key_width = canvas.text(key, (box.right - 13, top), 16, HINT, "bold", "right", exact=True)
    title = choice.title if choice is kept else f"Nudge to {choice.total}"
    canvas.text(title, (box.x + 73, top), 20, CREAM, "bold", fit=box.w - 92 - key_width, exact=True)
    ink, room = ROSE if loss else GOLD, box.w - 22
    y = box.y + (48 if choice.detail else 56)
    canvas.text(choice.headline, (box.cx, y), 25, ink, "serif", "center", room, exact=True)
    canvas.text(choice.detail, (box.cx, box.y + 71), 17, CREAM, align="center", fit=room, exact=True)
