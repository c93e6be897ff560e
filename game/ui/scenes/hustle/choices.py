"""The row of choices after a throw: keeping the dice in the middle, lower and higher totals beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.modes.commands import Command
from game.modes.hustle.engine.moves import Keep, Nudge
from game.modes.hustle.view.choices import ChoiceView, PocketView, TrickUse
from game.ui.art import die
from game.ui.boards.hustle.layout import KEEP, LEFT_CHOICES, RIGHT_CHOICES
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, DULL_BRASS, GOLD, HINT, INK, LOSS, LOSS_CELL, ROSE, SKY, WHITE, faded
from game.ui.widgets.buttons import button, focus_ring
from game.ui.widgets.control import Action, Control, ControlState
from game.ui.widgets.plaque import plaque

MAIN_ID = "Go"
_GAP, _DIE, _NARROW = 8, 25, 200
_KEYS = ("aqz", "dec")
_BUMPERS = ((Meaning.PREVIOUS_PAGE,), (Meaning.NEXT_PAGE,))
"""The keys of the cards to the left and to the right, from the middle outward."""

_Send = Callable[[Command], object]


def choice_controls(
    groups: Sequence[Sequence[ChoiceView]],
    do: _Send,
    advised: Command | None,
    space_keeps: bool,
    gamepad: bool,
) -> list[tuple[Control, ChoiceView]]:
    """Make a card for each group of choices with the same result. The first group keeps the dice."""
    kept, *others = (next((each for each in group if each.move == advised), group[0]) for group in groups)
    others.sort(key=lambda choice: choice.total)
    places = _places(len(others), sum(choice.total < kept.total for choice in others), gamepad)

    def card(choice: ChoiceView, id: str, box: Box, key: Binding | None) -> tuple[Control, ChoiceView]:
        paint = partial(_paint_choice, choice, kept, choice.move == advised)
        return Control(id, choice.title, box, partial(do, choice.move), paint, key, sound=None), choice

    return [
        card(kept, MAIN_ID, KEEP, Meaning.GO if space_keeps else None),
        *(card(choice, choice.move.line, *place) for choice, place in zip(others, places, strict=True)),
    ]


def trick_controls(trick: PocketView, do: _Send, put_back: Action, gamepad: bool) -> list[Control]:
    """Make a card for each way to use a trick, beside a button that puts it back in its pocket."""
    places = _places(len(trick.uses), len(trick.uses) // 2, gamepad)
    controls = [button("Put it back", KEEP.inset(20, 12, 12), put_back, Meaning.BACK, size=22, id=MAIN_ID)]
    for use, (box, key) in zip(trick.uses, places, strict=True):
        action, paint = partial(do, use.move), partial(_paint_use, trick, use)
        controls.append(Control(use.move.line, use.title, box, action, paint, key, sound=None))
    return controls


def _places(count: int, wanted_left: int, gamepad: bool) -> list[tuple[Box, Binding | None]]:
    """The boxes and keys of the cards beside the middle one, from left to right. No side is overfilled."""
    most = max(2, (count + 1) // 2)
    left = min(most, max(wanted_left, count - most))
    places: list[tuple[Box, Binding | None]] = []
    for side, (room, cards) in enumerate(((LEFT_CHOICES, left), (RIGHT_CHOICES, count - left))):
        keys, width = (_BUMPERS if gamepad else _KEYS)[side], min(room.w, cards * (KEEP.w + _GAP) - _GAP)
        row = room._replace(x=room.x if side else room.right - width, w=width)
        for index, box in enumerate(row.grid(cards, gap=_GAP) if cards else ()):
            outward = index if side else cards - 1 - index
            places.append((box, keys[outward] if outward < len(keys) else None))
    return places


def _paint_card(
    canvas: Canvas, control: Control, look: ControlState, fill: str, edge: str, key: str
) -> tuple[Box, float]:
    """Draw a card with its key, and return its box and the room that is left for its title."""
    box = control.box.moved(down=2 if look.pressed else 0)
    plaque(canvas, box, fill, WHITE if look.hover else edge)
    focus_ring(canvas, box, look, 12)
    key_width = canvas.text(key, (box.right - 13, box.y + 22), 19, HINT, "bold", "right", exact=True)
    return box, box.w - 90 - key_width


def _paint_choice(
    choice: ChoiceView, kept: ChoiceView, advised: bool, canvas: Canvas, control: Control, look: ControlState
) -> None:
    """Every card has the same colors, so that none looks like the right answer. Only a loss is red."""
    loss = choice.loses or (choice.meaning == "seven-out" and not choice.pay)
    if advised:
        canvas.glow(control.box, faded(GOLD, 220), 12)
    edge = GOLD if advised else LOSS if loss else DULL_BRASS
    key = look.key or (look.enter if choice is kept else "")
    box, title_room = _paint_card(canvas, control, look, LOSS_CELL if loss else INK, edge, key)
    for index, (pips, before) in enumerate(zip(choice.pips, kept.pips, strict=True)):
        at = box.x + 25 + index * (_DIE + 4), box.y + 22
        die.draw_face(canvas, pips, at, _DIE, die.RED if pips == before else CREAM)
    verb, narrow = "Nudge" if isinstance(choice.move, Nudge) else "Swap", box.w < _NARROW
    title = choice.title if isinstance(choice.move, Keep) else verb if narrow else f"{verb} to {choice.total}"
    canvas.text(
        title, (box.x + 72, box.y + 22), 17 if narrow else 20, CREAM, "bold", fit=title_room, exact=True
    )
    at, room = (box.cx, box.y + (48 if choice.detail else 56)), box.w - 20
    canvas.text(choice.headline, at, 25, ROSE if loss else GOLD, "serif", "center", room, exact=True)
    _paint_detail(canvas, box, choice.detail, look.hover)


def _paint_detail(canvas: Canvas, card: Box, detail: str, pointed_at: bool) -> None:
    """Draw as many of a choice's effects as can be read on its card, or all while it is pointed at."""
    effects, room, at = detail.split(", "), card.w - 20, (card.cx, card.y + 71)
    while len(effects) > 1 and canvas.measure(", ".join(effects), 16) > room and not pointed_at:
        effects.pop()
    if pointed_at and (width := canvas.measure(detail, 16)) > room:
        room, at = width + 8, (min(max(card.cx, width / 2 + 20), STAGE.w - width / 2 - 20), at[1] + 3)
        canvas.box(around(at, room + 14, 24), INK, 8, CREAM)
    canvas.text(", ".join(effects), at, 17, CREAM, align="center", fit=room, exact=True)


def _paint_use(
    trick: PocketView, use: TrickUse, canvas: Canvas, control: Control, look: ControlState
) -> None:
    box, title_room = _paint_card(canvas, control, look, INK, SKY, look.key)
    canvas.art(trick.sprite, (box.x + 32, box.y + 26), 34)
    canvas.text(use.title, (box.x + 58, box.y + 24), 20, CREAM, "bold", fit=title_room + 14, exact=True)
    canvas.paragraph(use.detail, Box(box.x + 10, box.y + 42, box.w - 20, 44), 20, GOLD, "center", "bold")
