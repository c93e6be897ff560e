"""The collection: every charm and shooter, with its rule and the feat that unlocks it."""

import math
from functools import partial

from game.modes.hustle.editions import LATEST
from game.modes.hustle.engine.wares import Charm
from game.modes.hustle.figures import short
from game.modes.hustle.progress import TABLE, CollectionItem, charm_collection, shooter_collection
from game.ui.boards.hustle.pieces import draw_piece
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GILT, GOLD, HAIRLINE, INK, MUTED, RARITY_BANDS, WIN, faded
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import BODY, back_button, backdrop, caption, heading, panel

_GRID, _DETAILS = BODY.columns(None, 320, gap=14)
_COLUMNS = 13
_LOCKED_ALPHA = 0.2


class CollectionScene(Scene):
    """A grid of the items, and the details of the one that is pointed at."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        earned = self.store.progress(TABLE)
        self._items = {
            each.piece.id: each for each in (*charm_collection(earned), *shooter_collection(earned))
        }
        self._selected = next(iter(self._items.values()))

    def list_controls(self) -> list[Control]:
        cells = _GRID.grown(-12).grid(_COLUMNS, math.ceil(len(self._items) / _COLUMNS), 4)
        return [
            *(
                Control(id, item.piece.name, cell, lambda: None, partial(_paint_item, item), sound=None)
                for (id, item), cell in zip(self._items.items(), cells, strict=False)
            ),
            back_button(self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "arcade")
        charms = [each for each in self._items.values() if each.piece.kind == "charm"]
        found = sum(each.open for each in charms)
        heading(
            canvas,
            "Collection",
            f"{found} of {len(charms)} charms are open. Feats, wins and challenges open the rest.",
        )
        panel(canvas, _GRID)
        panel(canvas, _DETAILS)
        self._selected = self._items.get(self.pointed.id, self._selected) if self.pointed else self._selected
        self._draw_details(canvas, self._selected)

    def _draw_details(self, canvas: Canvas, item: CollectionItem) -> None:
        box, (piece, is_open, feat, reached, won_at) = _DETAILS.grown(-20), item
        draw_piece(canvas, piece, (box.cx, box.y + 52), 104, 1 if is_open else 0.45)
        canvas.text(piece.name, (box.cx, box.y + 130), 32, GOLD, "serif", "center", box.w)
        kind = f"{piece.rarity} charm · ${piece.price}" if isinstance(piece, Charm) else "Shooter"
        caption(canvas, kind, (box.cx, box.y + 160), box.w, "center")
        words = Box(box.x, box.y + 176, box.w, 126)
        level = piece.next_level if isinstance(piece, Charm) else None
        under = canvas.paragraph(piece.sentence, words._replace(h=76) if level else words, 19, align="center")
        if level:
            rest = words.inset(0, top=under - words.y + 4)
            canvas.paragraph(f"Level 2: {level.sentence}", rest, 16, MUTED, "center")
        canvas.box(Box(box.x, box.y + 306, box.w, 1), HAIRLINE, 0)
        if feat:
            state = "Done" if is_open else "Locked"
            canvas.text(
                f"{state}: {feat.name}",
                (box.cx, box.y + 328),
                19,
                WIN if is_open else GOLD,
                "bold",
                "center",
                box.w,
            )
            canvas.paragraph(feat.sentence, Box(box.x, box.y + 344, box.w, 48), 17, align="center")
        else:
            canvas.text("Open from the start.", (box.cx, box.y + 340), 18, MUTED, align="center")
        if feat and not is_open:
            track = Box(box.x, box.bottom - 52, box.w, 12)
            canvas.box(track, INK, 6, HAIRLINE)
            if reached:
                canvas.box(track._replace(w=max(12, track.w * reached // feat.goal)), GILT, 6)
            last = f"Your best: {short(reached)} of {short(feat.goal)}"
        else:
            last = f"Won with it at {LATEST.stakes[won_at - 1].name}" if won_at else "No run won with it yet"
        canvas.text(last, (box.cx, box.bottom - 16), 17, CREAM, align="center", fit=box.w)


def _paint_item(item: CollectionItem, canvas: Canvas, control: Control, look: ControlState) -> None:
    box, piece = control.box, item.piece
    band = RARITY_BANDS[piece.rarity if isinstance(piece, Charm) else "face"]
    canvas.box(
        box,
        band if item.open else faded(INK, 170),
        8,
        GOLD if look.hover else HAIRLINE,
        2 if look.hover else 1,
    )
    focus_ring(canvas, box, look, 8)
    draw_piece(canvas, piece, box.center, 48, 1 if item.open else _LOCKED_ALPHA)
    if not item.open:
        canvas.art("icons/padlock", (box.right - 14, box.bottom - 15), 22)
    elif item.won_at:
        canvas.art("icons/trophy", (box.right - 12, box.y + 12), 17, GOLD)
