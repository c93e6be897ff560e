"""The History screen, which lists the saved games and charts the chosen one."""

from collections.abc import Callable, Generator, Sequence
from functools import partial

from game.coach.luck import explain_result
from game.modes.hustle.figures import short
from game.modes.registry import MODES, SHARED_TABLES
from game.modes.summary import Summary
from game.rules.dice import TOTALS
from game.rules.refusal import Refused
from game.rules.table import Ending
from game.session.player import exporting
from game.storage.entries import GameListing
from game.storage.store import Store
from game.ui.input.intents import Intent
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import BODY_TEXT, CREAM, GOLD, LOSS, MUTED, SMALLEST_TEXT, tone
from game.ui.scenes.common.dialog import Dialog, DialogButton
from game.ui.scenes.common.progress import begin_work
from game.ui.scenes.history import lifetime
from game.ui.scenes.history.chart_cursor import ChartCursor
from game.ui.scenes.history.lifetime import LifetimeScene
from game.ui.shell.scene import Scene, Services
from game.ui.shell.sliced_task import SlicedTask
from game.ui.widgets import charts
from game.ui.widgets.buttons import button, card
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import (
    NEXT,
    back_button,
    backdrop,
    brief,
    counted,
    figure,
    heading,
    pager,
    panel,
    progress_bar,
)

_ROWS = Box(48, 108, 330, 468).grid(1, 7, 6)
_DETAIL = Box(392, 108, 840, 516)
*_FIGURES, _LIFETIME = Box(392, 22, 840, 72).grid(6, gap=8)
_VERDICT = _DETAIL._replace(h=44)
_BALANCE = Box(_DETAIL.x, _DETAIL.y + 52, _DETAIL.w - 168, 250)
_GAME_FIGURES = Box(_DETAIL.right - 160, _BALANCE.y, 160, _BALANCE.h).grid(1, 3, 8)
_BOTH_CHARTS = Box(_DETAIL.x, _DETAIL.y + 310, _DETAIL.w, 206)
_TOTALS, _KINDS = _BOTH_CHARTS.grid(2, gap=8)
_SAME_DICE = Box(288, NEXT.y, 224, NEXT.h)
_BALANCE_STEPS = 40
_ENDINGS = {
    None: "unfinished",
    Ending.CASHED_OUT: "cashed out",
    Ending.BUSTED: "busted",
    Ending.NOT_ENOUGH: "under the minimum",
    Ending.VICTORY: "won",
    Ending.DEFEAT: "out of lives",
}
_SHARED_ENDINGS = _ENDINGS | {Ending.CASHED_OUT: "ended", Ending.DEFEAT: "knocked out"}
_SLICE = 0.015
"""The seconds of work in a frame."""
_BAR_WIDTH, _BAR_HEIGHT = 420, 16


class HistoryScene(Scene):
    """A page of games, the chosen one's charts, and the lifetime records."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._page, self._cursor = 0, ChartCursor(self)
        self._chosen: GameListing | None = None
        self._detail: PendingSummary | None = None

    def resume(self) -> None:
        store = self.store
        self._lifetime = store.lifetime()
        self._pages = max(1, -(-self._lifetime.games // len(_ROWS)))
        self._page = min(self._page, self._pages - 1)
        self._entries = store.entries(self._page * len(_ROWS), len(_ROWS))
        if self._chosen not in self._entries:
            self._choose(self._entries[0] if self._entries else None)

    def _choose(self, entry: GameListing | None) -> None:
        if entry and entry != self._chosen:
            self._detail = PendingSummary(self.store, entry.id)
        self._chosen = entry

    def update(self, dt: float) -> bool:
        changed = self._detail is not None and self._detail.update()
        if changed:
            self.refresh()
        return changed

    def turn(self, step: int) -> None:
        self._page = min(self._pages - 1, max(0, self._page + step))
        self.resume()

    def handle(self, intent: Intent) -> bool:
        focus, used = self.focus, super().handle(intent)
        if self.focus != focus:
            self._choose(
                next((each for each in self._entries if f"game-{each.id}" == self.focus), self._chosen)
            )
        return used

    def _watch(self, entry: GameListing) -> None:
        begin_work(
            self.services,
            "Opening the game",
            self.store.loading(entry.id),
            lambda game: self.router.watch_game(*game),
            "That game cannot be watched",
        )

    def _same_dice(self, entry: GameListing) -> None:
        starting = self.player.same_dice(entry.id)
        begin_work(
            self.services, "Reading the rolls", starting, self.router.open_game, "Those dice cannot be played"
        )

    def _export(self, entry: GameListing) -> None:
        begin_work(
            self.services,
            "Exporting the record",
            exporting(self.store, entry),
            lambda path: self.stack.push(Dialog(self.services, "Exported", f"The record is in {path}")),
            "The record was not exported",
        )

    def _delete(self, entry: GameListing) -> None:
        def delete() -> None:
            self.store.delete(entry.id)
            self.resume()

        text = f"{entry.title}, {_when(entry)}, {counted(entry.rolls, 'roll')}. It cannot be brought back."
        self.stack.push(
            Dialog(
                self.services,
                "Delete this game?",
                text,
                [DialogButton("Delete", delete, "y"), DialogButton("Keep it", None, "n")],
            )
        )

    def list_controls(self) -> list[Control]:
        controls = [
            Control(
                f"game-{entry.id}", entry.title, box, partial(self._choose, entry), partial(self._row, entry)
            )
            for entry, box in zip(self._entries, _ROWS, strict=False)
        ]
        if self._pages > 1:
            controls += pager(Box(48, 586, 330, 38), self.turn)
        if entry := self._chosen:
            delete, export, watch = Box(524, NEXT.y, 464, NEXT.h).grid(3, gap=12)
            over = entry.ending is not None
            controls += [
                button("Delete", delete, partial(self._delete, entry), "d"),
                button("Export", export, partial(self._export, entry), "e"),
                button("Watch", NEXT if over else watch, partial(self._watch, entry), "w", gold=over),
            ]
            if not over:
                controls.append(
                    button("Continue", NEXT, partial(self.router.continue_game, entry.id), "c", gold=True)
                )
            if entry.rolls and entry.table in MODES and MODES[entry.table].takes_bankroll:
                controls.append(
                    button("Same dice, other bets", _SAME_DICE, partial(self._same_dice, entry), "s")
                )
            totals = _totals_box(self._detail.summary if self._detail else None)
            controls += [
                self._cursor.control("Balance chart", _BALANCE, _BALANCE_STEPS),
                self._cursor.control("Totals chart", totals, len(TOTALS)),
            ]
        show_lifetime = partial(self.stack.push, LifetimeScene(self.services, self._lifetime))
        return [*controls, back_button(self.back), button("Lifetime", _LIFETIME, show_lifetime, "l")]

    def _row(self, entry: GameListing, canvas: Canvas, control: Control, look: ControlState) -> None:
        box, net = card(canvas, control, look, entry == self._chosen), entry.balance - entry.start
        result, color = (
            (brief(net, 11, True), tone(net)) if entry.score is None else (f"{short(entry.score)} pts", GOLD)
        )
        terms = _terms(entry)
        top, bottom = (box.y + 15, box.y + 49) if terms else (box.y + 20, box.y + 44)
        width = canvas.text(result, (box.right - 14, top), 18, color, "bold", "right", 104, exact=True)
        canvas.text(entry.title, (box.x + 14, top), 18, CREAM, "bold", fit=box.w - width - 38, exact=True)
        canvas.text(terms, (box.x + 14, box.y + 33), SMALLEST_TEXT, CREAM, fit=box.w - 28, exact=True)
        daily = entry.table in MODES and MODES[entry.table].is_daily(entry.options)
        notes = [_when(entry), _ending_of(entry), *(["practice"] if entry.practice and not daily else [])]
        canvas.text(" · ".join(notes), (box.x + 14, bottom), SMALLEST_TEXT, MUTED, fit=box.w - 28, exact=True)

    def paint(self, canvas: Canvas) -> None:
        life, detail = self._lifetime, self._detail
        backdrop(canvas)
        heading(canvas, "History")
        canvas.text("Practice games set no records.", (50, 94), 14, MUTED)
        lifetime.draw_figures(canvas, _FIGURES, life)
        if self._pages > 1:
            canvas.text(f"Page {self._page + 1} of {self._pages}", (213, 605), 17, align="center")
        if self._chosen is None or detail is None:
            panel(canvas, Box(48, 108, 1184, 516))
            canvas.art("icon", (640, 300), 110)
            canvas.text("No games yet", (640, 400), 34, CREAM, "serif", "center")
            canvas.text(
                "Every game that you play is kept here, to look at and to watch again.",
                (640, 444),
                20,
                MUTED,
                align="center",
            )
        elif detail.summary is None:
            detail.draw_instead(canvas, _DETAIL)
        else:
            _draw_summary(canvas, detail.summary, self._cursor.pointer)


def _ending_of(entry: GameListing) -> str:
    return (_SHARED_ENDINGS if entry.table in SHARED_TABLES else _ENDINGS)[entry.ending]


def _terms(entry: GameListing) -> str:
    return MODES[entry.table].describe_options(entry.options) if entry.table in MODES else ""


def _when(entry: GameListing) -> str:
    return f"{entry.played.day} {entry.played:%b %Y, %H:%M}"


def _totals_box(summary: Summary | None) -> Box:
    """With no bet decided, the totals have the whole row."""
    return _TOTALS if summary and (summary.by_kind or summary.table in SHARED_TABLES) else _BOTH_CHARTS


def _draw_summary(canvas: Canvas, summary: Summary, pointer: Point | None) -> None:
    if summary.score is None:
        told = explain_result(summary.final - summary.start, summary.cost, summary.given_up)
    else:
        charms = ", ".join(summary.charms) or "none"
        told = f"{summary.stage} {summary.room}, stake {summary.stake}. Charms: {charms}."
    told = f"First seat · {told}" if summary.table in SHARED_TABLES else told
    panel(canvas, _VERDICT)
    canvas.text(told, _VERDICT.center, 20, GOLD, align="center", fit=_VERDICT.w - 30)
    result = (
        ("Balance", brief(summary.final, 12)) if summary.score is None else ("Score", short(summary.score))
    )
    is_shared = summary.table in SHARED_TABLES
    highlights = (() if is_shared else summary.highlights) or (
        ("Longest hand", counted(summary.longest_hand, "roll")),
        ("Biggest win", brief(summary.biggest_win, 12)),
    )
    for (label, value), box in zip((result, *highlights), _GAME_FIGURES, strict=True):
        figure(canvas, box, label, value)
    charts.balance_chart(canvas, _BALANCE, summary, pointer)
    charts.totals_chart(canvas, _totals_box(summary), summary.totals, pointer)
    if is_shared:
        _draw_ranks(canvas, summary.highlights)
    elif summary.by_kind:
        charts.kinds_chart(canvas, _KINDS, summary, pointer)


def _draw_ranks(canvas: Canvas, ranks: Sequence[Sequence[str]]) -> None:
    """List the players of a shared table with their results, as many as fit."""
    panel(canvas, _KINDS, "The players")
    cells = [cell for column in _KINDS.inset(18, 38, 12).grid(2, gap=18) for cell in column.grid(1, 4)]
    for (name, result), cell in zip(ranks, cells, strict=False):
        canvas.text(name, (cell.x, cell.y + 10), 17, CREAM, "bold", fit=cell.w, exact=True)
        canvas.text(result, (cell.x, cell.y + 28), 16, GOLD, fit=cell.w, exact=True)


class PendingSummary:
    """A saved game's summary. If it must be worked out from the moves, that is done a slice a frame."""

    def __init__(self, store: Store, game_id: int) -> None:
        self.summary: Summary | None = None
        self._refusal = ""
        self._work: SlicedTask | None = SlicedTask(self._steps(store, game_id))
        self.update()

    def _steps(self, store: Store, game_id: int) -> Generator[float, None, Callable[[], object]]:
        try:
            self.summary = yield from store.summarizing(game_id)
        except Refused as refused:
            self._refusal = str(refused)
        return self._end

    def _end(self) -> None:
        self._work = None

    def update(self) -> bool:
        """Do a frame's share of the work, and tell whether there was any."""
        if self._work is None:
            return False
        if end := self._work.run_for(_SLICE):
            end()
        return True

    def draw_instead(self, canvas: Canvas, box: Box) -> None:
        """Show how far the work is, or why there is no summary."""
        panel(canvas, box)
        if self._work is None:
            canvas.paragraph(self._refusal, box.grown(-60), BODY_TEXT, LOSS, "center")
            return
        bar = Box(box.cx - _BAR_WIDTH / 2, box.cy, _BAR_WIDTH, _BAR_HEIGHT)
        words = "Working out this game's charts from its moves"
        canvas.text(words, (bar.cx, bar.y - 2 * _BAR_HEIGHT), BODY_TEXT, MUTED, align="center")
        progress_bar(canvas, bar, self._work.share)
