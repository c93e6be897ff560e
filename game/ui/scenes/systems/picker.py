"""The list of systems: to choose one, to compare several, or to begin one's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.rules.refusal import Refused
from game.session.system_comparison import FULL, MOST_ROWS, SystemComparison
from game.systems.compared import ComparedSystem
from game.systems.draft import Draft
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, GOLD, LOSS, MUTED, NOTE_TEXT, SMALL_TEXT
from game.ui.scenes.common.dialog import Dialog, DialogButton, Overlay
from game.ui.scenes.systems.layout import draw_lines
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, card
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import NEXT, back_button, backdrop, heading, pager, panel

_CELLS = Box(48, 124, 804, 504).grid(3, 13, 5)
_DETAIL = Box(872, 124, 360, 504)
_PAGER = Box(540, 652, 200, 40)
_CHANGES = "Any of them can be changed, and then becomes your own."
_JOINS = "It joins the systems that you are comparing."


class MakeRoomScene(Overlay):
    """Asks which system is to leave a full comparison, and then calls `then`."""

    def __init__(self, services: Services, comparison: SystemComparison, then: Callable[[], object]) -> None:
        super().__init__(services, around(STAGE.center, 620, 470), "Which one makes room?", "Keep all four")
        self._comparison, self._then = comparison, then

    def _replace(self, row: ComparedSystem) -> None:
        self._comparison.remove(row)
        self.leave_for(self._then)

    def list_controls(self) -> list[Control]:
        *boxes, keep = self.box.inset(50, top=90, bottom=34).grid(1, MOST_ROWS + 1, 12)
        return [
            *(
                button(f"Take out {row.draft.name}", box, partial(self._replace, row), str(n), id=f"row-{n}")
                for n, (row, box) in enumerate(zip(self._comparison.rows, boxes, strict=False), 1)
            ),
            button("Keep all four", keep, self.back, Meaning.BACK, gold=True),
        ]


class PickerScene(Scene):
    """Lists the systems. With `several`, each click adds or removes one; without, a click opens one."""

    def __init__(self, services: Services, comparison: SystemComparison, several: bool) -> None:
        super().__init__(services)
        self._comparison, self._several = comparison, several
        self._page, self._error = 0, ""
        self._list()
        source = comparison.current.source
        self._shown = source.path if source and source.path in self._paths else self._paths[0]
        self._page = self._paths.index(self._shown) // len(_CELLS)
        self.focus = self._shown.name

    def _list(self) -> None:
        library = self._comparison.library
        self._drafts = {source.path: Draft(source.text, source.key) for source in self._comparison.sources()}
        self._drafts |= {row.source.path: row.draft for row in self._comparison.rows if row.source}
        self._paths = sorted(
            self._drafts, key=lambda path: (not library.owns(path), self._drafts[path].name.lower())
        )

    def turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages()

    def _pages(self) -> int:
        return -(-len(self._paths) // len(_CELLS))

    def _attempt(self, job: Callable[[Path], object], path: Path) -> bool:
        try:
            job(path)
        except Refused as refused:
            if refused.refusal.code == FULL and not self._several:
                self.stack.push(MakeRoomScene(self.services, self._comparison, partial(self._choose, path)))
                return False
            self._error = str(refused)
            self.audio.play("refuse")
            return False
        self._error = ""
        return True

    def _choose(self, path: Path) -> None:
        if self._several:
            self._attempt(self._comparison.toggle, path)
        elif self._attempt(self._comparison.open, path):
            self.stack.pop()

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            self._attempt(self._comparison.delete, path)
            self._list()
            self._shown, self._page = self._paths[0], 0

        text = f'{self._drafts[path].name} goes to the folder "deleted", beside your other systems.'
        self.stack.push(
            Dialog(
                self.services, "Delete it?", text, (DialogButton("Delete", delete), DialogButton("Keep it"))
            )
        )

    def list_controls(self) -> list[Control]:
        owns = self._comparison.library.owns
        controls = [
            Control(
                path.name,
                self._drafts[path].name,
                box,
                partial(self._choose, path),
                partial(self._paint_entry, path),
                take_back=partial(self._ask_to_delete, path) if owns(path) else None,
            )
            for path, box in zip(self._paths[self._page * len(_CELLS) :], _CELLS, strict=False)
        ]
        if self._pages() > 1:
            controls += pager(_PAGER, self.turn)
        if self._several:
            return [
                *controls,
                back_button(self.back),
                button("Compare", NEXT, self.back, Meaning.GO, True, size=22),
            ]
        return [*controls, back_button(self.back)]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas)
        if self._several:
            heading(canvas, "Compare", f"Tick up to {MOST_ROWS}. They are played on the same dice.")
        else:
            heading(canvas, "Choose a system", _JOINS if len(self._comparison.rows) > 1 else _CHANGES)
        canvas.text(self._error, (_DETAIL.right, 98), 19, LOSS, "bold", "right", 620)
        if self._pages() > 1:
            canvas.text(
                f"Page {self._page + 1} of {self._pages()}", _PAGER.center, NOTE_TEXT, MUTED, align="center"
            )
        pointed = self.pointed if self.on_top else None
        self._shown = next((path for path in self._paths if pointed and path.name == pointed.id), self._shown)
        self._paint_detail(canvas, self._drafts[self._shown])

    def _paint_detail(self, canvas: Canvas, draft: Draft) -> None:
        panel(canvas, _DETAIL)
        room = _DETAIL.grown(-20)
        canvas.text(draft.name, (room.x, room.y + 12), 26, CREAM, "serif", fit=room.w)
        about = draft.about[:400] if draft.system else f"It cannot be read. {draft.mistake}"
        y = (
            canvas.paragraph(about, room._replace(y=room.y + 36, h=170), 17, CREAM if draft.system else LOSS)
            + 12
        )
        draw_lines(
            canvas,
            room._replace(y=y, h=room.bottom - y - 22),
            draft.system.lines if draft.system else (),
            size=NOTE_TEXT,
        )
        if self._comparison.library.owns(self._shown):
            how = "Right-click" if self.input.device == "mouse" else self.input.label(Meaning.ERASE)
            canvas.text(f"Yours. {how} deletes it.", (room.x, room.bottom - 4), SMALL_TEXT, MUTED)

    def _paint_entry(self, path: Path, canvas: Canvas, control: Control, look: ControlState) -> None:
        row = self._comparison.row_of(path)
        marked = bool(row) if self._several else row is self._comparison.current
        box = card(canvas, control, look, chosen=marked)
        mine = self._comparison.library.owns(path)
        canvas.text(control.label, (box.x + 14, box.cy), 17, GOLD if mine else CREAM, "bold", fit=box.w - 46)
        if marked:
            canvas.art("icons/tick", (box.right - 18, box.cy), 18, GOLD)
