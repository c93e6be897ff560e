"""The Systems screen: a system's rules on the left, and what it does and its figures on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.records.roll_logs.log import RollLog
from game.rules.refusal import Refused
from game.rules.table import Table
from game.session.system_comparison import FULL, SystemComparison
from game.systems.draft import Draft, looks_like_a_system
from game.systems.library import holds_a_system
from game.systems.simulation import sentences as say
from game.systems.simulation.figures import VISIT_KINDS
from game.systems.simulation.single_visit import VisitReplay, replay
from game.ui.input.devices import clipboard
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.theme import BODY_TEXT, GILT, MUTED, NOTE_TEXT
from game.ui.scenes.casino.roll_log import RollLogScene
from game.ui.scenes.common.dialog import Dialog, DialogButton
from game.ui.scenes.common.keypad import KeypadScene
from game.ui.scenes.common.progress import begin_work
from game.ui.scenes.systems.cards import RuleCards
from game.ui.scenes.systems.editor import EditorScene
from game.ui.scenes.systems.layout import BAR, CARD, CARD_BAR, RESULTS
from game.ui.scenes.systems.picker import MakeRoomScene, PickerScene
from game.ui.scenes.systems.pocket_card import PocketCardScene
from game.ui.scenes.systems.rehearsal import RehearsalScene
from game.ui.scenes.systems.results import CARD_BUTTON, Results
from game.ui.scenes.systems.scratch_table import ScratchTableScene
from game.ui.scenes.systems.visit_setup import VisitSetupScene
from game.ui.scenes.systems.watch_visit import WatchVisitScene
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import backdrop

_LETTERS = ("abcdefghij", "klmnopqrst", "uvwxyz -'&", "123456789<")
_HEADING_Y = 42


class SystemsScene(Scene):
    """Opens as it was last left, or on a system's `file`, or on a system made from the bets of a `felt`."""

    def __init__(
        self,
        services: Services,
        file: Path | None = None,
        felt: Table | None = None,
    ) -> None:
        super().__init__(services, "Choose")
        self.comparison = SystemComparison(self.store, services.player.settings)
        self._cards, self._results = RuleCards(), Results(self.comparison)
        self._to_open = file, felt
        self._row, self._opening = self.comparison.current, True
        self._log = self.comparison.log

    def resume(self) -> None:
        (file, felt), self._to_open = self._to_open, (None, None)
        if file:
            self.on_drop(file)
        elif felt:
            self._attempt("Your system", partial(self.comparison.begin_from_felt, felt))

    def update(self, dt: float) -> bool:
        if self._opening:
            self._opening = False
            return True  # The frame that opens the screen has enough to do.
        was_final, changed = self.comparison.final, self.comparison.advance()
        if changed:
            self.refresh()
        return changed or not was_final

    def back(self) -> None:
        self.comparison.pause()
        self.stack.pop()

    def turn(self, step: int) -> None:
        self._cards.turn(step)

    def _attempt(self, failure: str, job: Callable[[], object]) -> None:
        try:
            job()
        except Refused as refused:
            if refused.refusal.code == FULL:
                self._make_room(partial(self._attempt, failure, job))
            else:
                self.audio.play("refuse")
                self.stack.push(Dialog(self.services, failure, str(refused)))

    def _make_room(self, then: Callable[[], object]) -> None:
        self.stack.push(MakeRoomScene(self.services, self.comparison, then))

    # Writing systems.

    def _edit(self, number: int | None) -> None:
        self.stack.push(EditorScene(self.services, self.comparison, self._cards, number, self._keep))

    def _keep(self, before: Draft, draft: Draft) -> None:
        self._attempt("Your system", partial(self.comparison.keep, before, draft))

    def _rename(self) -> None:
        draft = self.comparison.current.draft

        def name(text: str) -> None:
            if text != draft.name:
                self.comparison.keep(draft, draft.named(text[:1].upper() + text[1:]))

        self.stack.push(KeypadScene(self.services, "Name it", "", draft.name, name, _LETTERS))

    def _begin(self, text: str) -> None:
        self._attempt("Your system", partial(self.comparison.begin, text))

    def _ask_how_to_begin(self) -> None:
        def blank() -> None:
            self.comparison.begin("")
            self._edit(None)

        def felt() -> None:
            self.stack.push(ScratchTableScene(self.services, self.comparison.visit, self._begin))

        text = "Or change any line of the system on screen: that makes a copy which is yours."
        answers = (
            DialogButton("From a blank card", partial(self._attempt, "Your system", blank), "b"),
            DialogButton("From the felt", felt, "f"),
        )
        self.stack.push(Dialog(self.services, "Write your own", text, answers))

    # Files and pasted text.

    def on_drop(self, path: Path) -> bool:
        if holds_a_system(path):
            self._attempt("That system cannot be opened", partial(self.comparison.open, path))
        else:
            self._read_log(path)
        return True

    def on_paste(self, text: str) -> bool:
        if looks_like_a_system(text):
            self._begin(text)
        else:
            self._read_log(text)
        return True

    def _use_log(self, read: Callable[[], RollLog]) -> None:
        self._attempt("Those rolls cannot be used", lambda: self.comparison.use_log(read()))

    def _read_log(self, source: Path | str) -> None:
        self.stack.push(RollLogScene(self.services, source, lambda log: self._use_log(lambda: log)))

    def _ask_for_rolls(self) -> None:
        text = "Drop a file of rolls on the window, or paste them: totals like 7, 10, 3, or faces like 3-4."
        last = partial(self._use_log, self.comparison.last_games_rolls)
        answers = (
            DialogButton("My last game's", last, "g"),
            DialogButton("Paste", lambda: self.on_paste(clipboard()), "p"),
        )
        self.stack.push(Dialog(self.services, "Use my rolls", text, answers))

    # At the table.

    def _ask_which_visit(self) -> None:
        row = self.comparison.current
        if self.comparison.log or not row.figures:
            self._watch("")
            return
        answers = [
            DialogButton(
                f"{kind.title()}: {say.gain(row.figures.percentiles[percent])}",
                partial(self._watch, kind),
                kind[0],
            )
            for kind, percent in VISIT_KINDS.items()
        ]
        text = "One night in 20 is worse than the bad one, and one in 20 is better than the good one."
        self.stack.push(Dialog(self.services, "Which night?", text, answers))

    def _watch(self, kind: str) -> None:
        def show(visit: VisitReplay) -> None:
            self.stack.push(
                WatchVisitScene(self.services, f"A {kind} night" if kind else "Your rolls", visit)
            )

        def begin() -> None:
            work = replay(self.comparison.visit_to_watch(kind), self.comparison.length)
            begin_work(self.services, "Playing the night", work, then=show, failure="Not yet")

        self._attempt("Not yet", begin)

    def _rehearse(self) -> None:
        if system := self.comparison.current.draft.system:
            self.comparison.pause()
            self.stack.push(RehearsalScene(self.services, system, self.comparison.visit))

    def _show_card(self) -> None:
        self.stack.push(PocketCardScene(self.services, self.comparison))

    def _compare(self) -> None:
        self.stack.push(PickerScene(self.services, self.comparison, several=True))

    # The screen.

    def list_controls(self) -> list[Control]:
        comparison, push = self.comparison, self.stack.push
        row = comparison.current
        if row is not self._row:
            self._row, self._cards.page = row, 0
        if comparison.log is not self._log:
            self._log, self._results.shows_chart = comparison.log, bool(comparison.log)
        back, choose, new = CARD_BAR.grid(3, gap=8)
        compare, setup, rolls, watch, rehearse = BAR.grid(5, gap=8)
        small = partial(button, size=NOTE_TEXT + 1)
        ours = [
            *self._cards.controls(
                row, self._edit, self._rename, partial(self._attempt, "Your system", comparison.undo)
            ),
            small("Back", back, self.back, Meaning.BACK),
            small("Choose", choose, lambda: push(PickerScene(self.services, comparison, several=False)), "s"),
            small("New", new, self._ask_how_to_begin, "n"),
        ]
        if self._cards.open:
            return ours
        return [
            *ours,
            *self._results.controls(),
            small("Pocket card", CARD_BUTTON, self._show_card, "p", enabled=bool(row.simulation)),
            small("Compare", compare, self._compare, "c"),
            small(
                "Table and money",
                setup,
                lambda: push(VisitSetupScene(self.services, comparison)),
                Meaning.AMOUNT,
            ),
            small("Random dice", rolls, partial(comparison.use_log, None), Meaning.REPEAT)
            if comparison.log
            else small("Use my rolls", rolls, self._ask_for_rolls, Meaning.REPEAT),
            small("Watch a night", watch, self._ask_which_visit, "w", enabled=bool(row.draft.system)),
            button(
                "REHEARSE", rehearse, self._rehearse, Meaning.GO, True, bool(row.draft.system), 24, "Rehearse"
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        if not self.on_top:
            self.refresh()  # The scene above moves the figures on.
        super().draw(canvas)

    def paint(self, canvas: Canvas) -> None:
        comparison = self.comparison
        backdrop(canvas)
        canvas.text("Systems", (CARD.x, _HEADING_Y), 44, GILT, "serif")
        setup = " · ".join(
            say.describe_visit(comparison.visit, len(comparison.log) if comparison.log else None)
        )
        setup = f"My table: {setup}" if comparison.at_my_table else setup
        canvas.text(setup, (RESULTS.right, _HEADING_Y + 4), BODY_TEXT, MUTED, align="right", fit=RESULTS.w)
        pointed = self.pointed if self.on_top else None
        self._cards.paint(canvas, comparison.current, pointed is not None and pointed.id == "Rename")
        against = next(
            (row for n, row in enumerate(comparison.rows, 1) if pointed and pointed.id == f"row-{n}"), None
        )
        pointer = self.input.pointer if self.on_top and self.input.device == "mouse" else None
        self._results.paint(canvas, pointer, against, brief=self._cards.open)
