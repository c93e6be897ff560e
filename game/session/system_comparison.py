"""The state behind the Systems screen: which systems are compared, on what visit, and their simulations."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from game.records.roll_logs.log import RollLog
from game.records.roll_logs.reading import read_text
from game.rules.dice import Dice
from game.rules.refusal import Refused
from game.rules.table import Table
from game.session.my_table import TableSetup, write_setup
from game.session.pocket_card import PocketCard, write_card
from game.session.settings import Settings
from game.storage.store import Store
from game.systems.compared import FIRST_GAMES, ComparedSystem
from game.systems.draft import Draft, from_felt
from game.systems.engine.autoplay import Autoplay
from game.systems.engine.dice import dice_of
from game.systems.language.reader import LARGEST_FILE, TOO_LARGE
from game.systems.library import SHIPPED, SUFFIX, Library, SystemFile, open_source
from game.systems.simulation import sentences
from game.systems.simulation.figures import difference, game_of
from game.systems.simulation.workers import GAMES, WorkerPool, cores_here, workers_for
from game.systems.visit import MOST_ROLLS, USUAL_ROLLS, Visit

MOST_ROWS = 4
SEED = "systems"
"""Always the same dice, so that a figure moves only when the system or the visit's settings do."""
_KEY = "systems"
FULL = "full"
"""The code of the refusal to add a system to a comparison that has no room."""
_FIRST_SYSTEM = SHIPPED / f"pass-odds{SUFFIX}"
_OLD_DEFAULT_SYSTEMS = ["pass-odds", "press-regress", "iron-cross"]
"""A save that names just these holds a release's opening screen, and no choice of the player's."""
_SECONDS_A_FRAME = 0.008
"""The seconds of a frame that may go on playing games, until worker processes take over."""
_SECONDS_A_FIRST_FRAME = 0.018


class SystemComparison:
    """The systems on screen. Call `advance` every frame and `pause` on leaving. Failures raise Refused."""

    games = GAMES
    workers = min(cores_here(), 4)
    """The most worker processes that may be started."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self.library = store, Library(store.folder)
        self._settings = settings
        self.visit = at_table(Visit(), settings.my_table)
        self._chosen_table: TableSetup | None = None
        """A table that the player has set on this screen. It lapses when My table changes."""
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

    def advance(self, wait: bool = False) -> bool:
        """Do a frame's work, and tell whether a figure changed. A caller with no frames should `wait`."""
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
            self._pool.advance(simulations, 0 if self._pool.helped and not wait else _SECONDS_A_FRAME)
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

    def pocket_card(self) -> PocketCard | None:
        """The chosen system's card; None until its figures are final."""
        row = self.current
        if row.final and row.draft.system and row.figures and row.read_back:
            return write_card(row.draft.system, self.visit, row.figures, row.read_back)
        return None

    # The table, the money and the dice.

    def set_visit(self, visit: Visit) -> None:
        """Change the table, the money or the length."""
        if visit != self.visit:
            if table_of(visit) != table_of(self.visit):
                self._chosen_table = table_of(visit)
            self.visit = visit
            self._start(*self.rows)
            self._save_setup()

    @property
    def at_my_table(self) -> bool:
        """Whether the table, its rules and the bankroll are those of My table."""
        return table_of(self.visit) == self._settings.my_table

    def use_my_table(self) -> None:
        """Go back to My table."""
        self.set_visit(at_table(self.visit, self._settings.my_table))

    def save_as_my_table(self) -> None:
        """Make this table and bankroll the default everywhere."""
        self._settings.my_table = self._chosen_table = table_of(self.visit)
        self._save_setup()

    def begin_from_felt(self, table: Table) -> None:
        """Show the bets of a game as a system, at that game's table and with its balance, for this once."""
        self.begin(from_felt(table))
        self.visit = at_table(self.visit, TableSetup.of(table))
        self._start(*self.rows)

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

    def open(self, path: Path, compare: bool = False) -> None:
        """Show a file. It takes the place of a lone system unless asked to `compare`, and joins several."""
        source, shown = open_source(path), self.row_of(path)
        if shown and shown.source != source:
            self.rows[self.rows.index(shown)] = shown = ComparedSystem(source, Draft(source.text, source.key))
            self._start(shown)
        if shown:
            self.choose(shown)
        else:
            self._show(ComparedSystem(source, Draft(source.text, source.key)), compare)

    def begin(self, text: str) -> None:
        """Show a system of the player's that has no file yet. If it has lines, it gets one."""
        if len(text) > LARGEST_FILE:
            raise Refused(TOO_LARGE)
        draft = Draft(text)
        draft = draft.named(self._free_name(draft.name))
        self._show(ComparedSystem(None, draft))
        if draft.visible_lines:
            self._save(self.current)

    def toggle(self, path: Path) -> None:
        """Add a file to the comparison, or take it out."""
        if row := self.row_of(path):
            if len(self.rows) == 1:
                raise Refused("One system must stay. Add another first.")
            self.remove(row)
        else:
            chosen = self.current
            self.open(path, compare=True)
            self.choose(chosen)

    def delete(self, path: Path) -> None:
        """Move one of the player's files to the folder `deleted`."""
        try:
            self.library.discard(path)
        except OSError as error:
            raise Refused(f"It cannot be deleted: {error.strerror}.") from None
        if row := self.row_of(path):
            self.remove(row)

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

    def _show(self, row: ComparedSystem, compare: bool = False) -> None:
        if len(self.rows) == MOST_ROWS:
            raise Refused(f"Up to {MOST_ROWS} can be compared. Take one out first.", FULL)
        self.rows = [*self.rows, row] if compare or len(self.rows) > 1 else [row]
        self._start(row)
        self.choose(row)

    def remove(self, row: ComparedSystem) -> None:
        """Take a system out of the comparison."""
        self.rows.remove(row)
        if self.rows:
            self.choose(self.rows[0] if row is self.current else self.current)
        else:
            self.open(_FIRST_SYSTEM)

    def _start(self, *rows: ComparedSystem) -> None:
        for row in rows:
            row.start(self.visit, self.games, SEED, self.log)

    def _save_setup(self) -> None:
        def name(path: Path) -> str:
            return path.stem if path.parent in (SHIPPED, self.library.folder) else str(path)

        saved = [row for row in self.rows if row.source]
        names = [name(row.source.path) for row in saved if row.source]
        chosen = saved.index(self.current) if self.current in saved else 0
        mine = self._settings.my_table
        visit = asdict(at_table(self.visit, self._chosen_table or mine))
        self._store.put(
            _KEY, {"systems": names, "chosen": chosen, "visit": visit, "my_table": write_setup(mine)}
        )

    def _load_setup(self) -> None:
        """Restore the systems and the visit that were last shown, ignoring whatever is no longer valid."""
        sources, chosen = [], 0
        match saved := self._store.get(_KEY):
            case {"systems": list(names), "chosen": int(chosen), "visit": dict(fields)}:
                with suppress(Refused):
                    self._restore_visit(_read_visit(fields), saved.get("my_table"))
                if names == _OLD_DEFAULT_SYSTEMS and "my_table" not in saved:
                    names = [names[chosen % len(names)]]
                for name in names[:MOST_ROWS]:
                    with suppress(Refused):
                        sources.append(open_source(self.library.find(str(name))))
        sources = sources or [open_source(_FIRST_SYSTEM)]
        self.rows = [ComparedSystem(source, Draft(source.text, source.key)) for source in sources]
        self.current = self.rows[chosen % len(self.rows)]
        self._start(*self.rows)

    def _restore_visit(self, visit: Visit, my_table_then: object) -> None:
        mine, table = self._settings.my_table, table_of(visit)
        is_chosen = my_table_then == write_setup(mine) if my_table_then else table != TableSetup()
        self._chosen_table = table if is_chosen else None
        self.visit = at_table(visit, self._chosen_table or mine)


def table_of(visit: Visit) -> TableSetup:
    """A visit's table, house options and bankroll."""
    return TableSetup.of(visit.sit_down())


def at_table(visit: Visit, setup: TableSetup) -> Visit:
    """Return a visit with this table, its house options and its bankroll."""
    return replace(visit, table=setup.table, bankroll=setup.bankroll, options=tuple(setup.options.items()))


def _read_visit(fields: dict[str, object]) -> Visit:
    """Read a saved visit, or raise Refused."""

    def number(name: str) -> int | None:
        value = fields.get(name)
        if value is None or isinstance(value, int):
            return value
        raise Refused(f"The saved {name} is not a number.")

    pairs = fields.get("options")
    options = (
        [pair for pair in pairs if isinstance(pair, list) and len(pair) == 2]
        if isinstance(pairs, list)
        else []
    )
    return Visit(
        str(fields.get("table", "casino")),
        number("bankroll"),
        tuple((str(name), str(value)) for name, value in options),
        number("unit"),
        number("rolls") or USUAL_ROLLS,
        number("shooters"),
        number("win_goal"),
        number("loss_limit"),
    )


def _rules(draft: Draft) -> object:
    """All of a draft that bears on its figures and its notes."""
    return draft.system and (draft.system.rules, draft.system.unit, draft.system.counters, draft.system.lists)
