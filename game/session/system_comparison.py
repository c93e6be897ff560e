"""The state behind the Systems screen: which systems are compared, on what visit, and their simulations."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from game.records.roll_logs.log import RollLog
from game.records.roll_logs.reading import read_text
from game.rules.dice import Dice
from game.rules.refusal import Refused
from game.storage.store import Store
from game.systems.draft import Draft
from game.systems.engine.autoplay import Autoplay
from game.systems.engine.dice import dice_of
from game.systems.language.reader import LARGEST_FILE, TOO_LARGE
from game.systems.library import SHIPPED, SUFFIX, Library, SystemFile, open_source
from game.systems.simulation import sentences
from game.systems.simulation.compared import FIRST_GAMES, ComparedSystem
from game.systems.simulation.figures import difference, game_of
from game.systems.simulation.workers import GAMES, WorkerPool, cores_here, workers_for
from game.systems.visit import MOST_ROLLS, Visit

MOST_ROWS = 4
SEED = "systems"
"""Always the same dice, so that a figure moves only when the system or the visit's settings do."""
_KEY = "systems"
_FIRST_SYSTEMS = ("pass-odds", "press-regress", "iron-cross")
_SECONDS_A_FRAME = 0.008
"""The seconds of a frame that may go on playing games, until worker processes take over."""
_SECONDS_A_FIRST_FRAME = 0.018


class SystemComparison:
    """The systems on screen. Call `advance` every frame and `pause` on leaving. Failures raise Refused."""

    games = GAMES
    workers = min(cores_here(), 4)
    """The most worker processes that may be started."""

    def __init__(self, store: Store) -> None:
        self._store, self.library = store, Library(store.folder)
        self.visit = Visit()
        self.log: Sequence[Dice] = ()
        self.rows: list[ComparedSystem] = []
        self._pool = WorkerPool()
        self._contrasts: dict[ComparedSystem, tuple[object, str]] = {}
        self._load_setup()

    @property
    def final(self) -> bool:
        """Whether every figure is final."""
        return all(row.final for row in self.rows)

    @property
    def progress(self) -> float:
        """The share of the games that have been played."""
        simulations = [row.simulation for row in self.rows if row.simulation]
        return sum(len(each.sample) for each in simulations) / (len(simulations) * self.games or 1)

    @property
    def length(self) -> int:
        """About how many rolls a visit lasts."""
        return len(self.log) or self.visit.usual_rolls

    def advance(self) -> bool:
        """Do a frame's work, and tell whether any figure has changed."""
        if self.final:
            return False
        rows = sorted(self.rows, key=lambda row: row is not self.current)
        if playing := next((row.logged for row in rows if row.logged and not row.logged.done), None):
            playing.advance(_SECONDS_A_FRAME)
        simulations = [row.simulation for row in rows if row.simulation and not row.simulation.done]
        if unseen := [each for each in simulations if each.claimed < FIRST_GAMES]:
            WorkerPool().advance(unseen[:1], _SECONDS_A_FIRST_FRAME)
        elif simulations:
            self._pool.grow_in_background(workers_for(simulations, self.workers))
            self._pool.advance(simulations, 0 if self._pool.helped else _SECONDS_A_FRAME)
        return any(row.update_figures() for row in rows)

    def pause(self) -> None:
        """Stop the worker processes. Unfinished simulations start again at the next `advance`."""
        self._pool.close()
        self._pool = WorkerPool()
        self._start(*(row for row in self.rows if not row.final))

    def contrast(self, row: ComparedSystem) -> str:
        """How the chosen system differs from another, in words."""
        mine, theirs = self.current.simulation, row.simulation
        if not (mine and theirs and self.current.final and row.final) or row is self.current:
            return ""
        if row not in self._contrasts or self._contrasts[row][0] != (mine, theirs):
            gap = difference(mine.sample, theirs.sample)
            self._contrasts = {each: self._contrasts[each] for each in self.rows if each in self._contrasts}
            self._contrasts[row] = (mine, theirs), sentences.contrast(row.draft.name, gap) if gap else ""
        return self._contrasts[row][1]

    def visit_to_watch(self, kind: str) -> Autoplay:
        """Return the chosen system's bad, typical or good visit, or its visit on the player's rolls."""
        row, system = self.current, self.current.draft.system
        if system and self.log:
            return Autoplay(system, self.visit, self.log, timed=False)
        if not (system and row.simulation and row.games_counted):
            raise Refused("There is no night to watch yet.", "nothing-to-do")
        return Autoplay(system, self.visit, dice_of(SEED, game_of(row.simulation.sample, kind)))

    # The table, the money and the dice.

    def set_visit(self, visit: Visit) -> None:
        """Change the table, the money or the length."""
        if visit != self.visit:
            self.visit = visit
            self._start(*self.rows)
            self._save_setup()

    def last_games_rolls(self) -> RollLog:
        """The rolls of the game that was played last."""
        for entry in self._store.entries(0, 1):
            return read_text(self._store.export(entry.id))
        raise Refused("No game has been played yet.", "nothing-to-do")

    def use_log(self, log: RollLog | None) -> None:
        """Play on these rolls; with none, on random dice."""
        if log and len(log.rolls) > MOST_ROLLS:
            raise Refused(f'This screen takes up to {MOST_ROLLS:,} rolls. "craps simulate" takes more.')
        self.log = log.dice(SEED) if log else ()
        self._start(*self.rows)

    # Which systems.

    def row_of(self, path: Path) -> ComparedSystem | None:
        """The row that shows a file."""
        return next((row for row in self.rows if row.source and row.source.path == path), None)

    def choose(self, row: ComparedSystem) -> None:
        """Make this the system that is shown in full."""
        self.current = row
        self._save_setup()

    def open(self, path: Path, beside: bool = False) -> None:
        """Show a file in place of the chosen system, or beside it if there is room."""
        source, shown = open_source(path), self.row_of(path)
        if shown and shown.source == source:
            self.choose(shown)
            return
        if shown:
            self.current, beside = shown, False
        self._show(ComparedSystem(source, Draft(source.text, source.key)), beside)

    def begin(self, text: str) -> None:
        """Show a system of the player's that has no file yet. If it has lines, it gets one."""
        if len(text) > LARGEST_FILE:
            raise Refused(TOO_LARGE)
        draft = Draft(text)
        draft = draft.named(self._free_name(draft.name))
        self._show(ComparedSystem(None, draft), beside=True)
        if draft.visible_lines:
            self._save(self.current)

    def toggle(self, path: Path) -> None:
        """Add a file to the comparison, or take it out."""
        if row := self.row_of(path):
            if len(self.rows) == 1:
                raise Refused("One system must stay. Add another first.")
            self._drop(row)
        elif len(self.rows) == MOST_ROWS:
            raise Refused(f"Up to {MOST_ROWS} can be compared. Take one out first.")
        else:
            chosen = self.current
            self.open(path, beside=True)
            self.choose(chosen)

    def delete(self, path: Path) -> None:
        """Move one of the player's files to the folder `deleted`."""
        try:
            self.library.discard(path)
        except OSError as error:
            raise Refused(f"It cannot be deleted: {error.strerror}.") from None
        if row := self.row_of(path):
            self._drop(row)

    # Editing the chosen system.

    def preview(self, draft: Draft) -> None:
        """Show what an edit would do, without keeping it."""
        row = self.current
        before, row.draft = row.draft, draft
        if _rules(draft) != _rules(before):
            self._start(row)

    def keep(self, before: Draft, draft: Draft) -> None:
        """Keep an edit. The first to a shipped system makes it a copy of the player's own."""
        row = self.current
        if draft.text == before.text:
            self.preview(before)
            return
        if row.source and row.source.path.parent == SHIPPED:
            name = draft.name if draft.name != before.name else self._free_name(f"My {before.name}")
            before, draft = (
                each.named(name).described(f"Started from {before.name}.") for each in (before, draft)
            )
        row.history.append(before)
        self.preview(draft)
        self._save(row)

    def undo(self) -> None:
        """Take back the last edit."""
        if not self.current.history:
            raise Refused("There is no edit to undo.", "nothing-to-do")
        self.preview(self.current.history.pop())
        self._save(self.current)

    def _save(self, row: ComparedSystem) -> None:
        try:
            row.source = self.library.save(row.draft.text, row.draft.name, over=row.source)
        except OSError as error:
            raise Refused(f"Not saved: {error.strerror}. The next edit tries again.", "not-saved") from None
        self._save_setup()

    def _free_name(self, name: str) -> str:
        taken = {Draft(source.text, source.key).name for source in self.sources()}
        names = (name, *(f"{name[:55]} {number}" for number in range(2, len(taken) + 3)))
        return next(each for each in names if each not in taken)

    def sources(self) -> Iterator[SystemFile]:
        """The player's files that can be opened, and then the shipped ones."""
        for path in (*self.library.own(), *self.library.shipped()):
            with suppress(Refused):
                yield open_source(path)

    def _show(self, row: ComparedSystem, beside: bool) -> None:
        if not self.rows or (beside and len(self.rows) < MOST_ROWS):
            self.rows.append(row)
        else:
            self.rows[self.rows.index(self.current)] = row
        self._start(row)
        self.choose(row)

    def _drop(self, row: ComparedSystem) -> None:
        self.rows.remove(row)
        if self.rows:
            self.choose(self.rows[0] if row is self.current else self.current)
        else:
            self.open(SHIPPED / f"{_FIRST_SYSTEMS[0]}{SUFFIX}")

    def _start(self, *rows: ComparedSystem) -> None:
        for row in rows:
            row.start(self.visit, self.games, SEED, self.log)

    def _save_setup(self) -> None:
        def name(path: Path) -> str:
            return path.stem if path.parent in (SHIPPED, self.library.folder) else str(path)

        saved = [row for row in self.rows if row.source]
        names = [name(row.source.path) for row in saved if row.source]
        chosen = saved.index(self.current) if self.current in saved else 0
        self._store.put(_KEY, {"systems": names, "chosen": chosen, "visit": asdict(self.visit)})

    def _load_setup(self) -> None:
        """Restore the systems and the visit that were last shown, ignoring whatever is no longer valid."""
        saved, paths, chosen = self._store.get(_KEY), [], 0
        with suppress(Refused, TypeError, LookupError, ValueError, AttributeError):
            self.visit = Visit(**{**saved["visit"], "options": tuple(map(tuple, saved["visit"]["options"]))})
            chosen = int(saved["chosen"])
            for name in saved["systems"][:MOST_ROWS]:
                with suppress(Refused):
                    paths.append(open_source(self.library.find(name)))
        sources = paths or [open_source(SHIPPED / f"{key}{SUFFIX}") for key in _FIRST_SYSTEMS]
        self.rows = [ComparedSystem(source, Draft(source.text, source.key)) for source in sources]
        self.current = self.rows[chosen % len(self.rows)]
        self._start(*self.rows)


def _rules(draft: Draft) -> object:
    """All of a draft that bears on its figures and its notes."""
    return draft.system and (draft.system.rules, draft.system.unit, draft.system.counters, draft.system.lists)
