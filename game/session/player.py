"""The person at the keyboard: their launch options, saves and settings, and their current game."""

from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

from game.modes.registry import MODES
from game.records.header import Header, start
from game.records.recorder import Recorder
from game.records.roll_logs.log import LoggedRoll, RollLog
from game.records.task import Task, finish
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.session.dice import DiceChoice
from game.session.launch_options import LaunchOptions
from game.session.my_table import TableSetup
from game.session.session import AnySession, Session
from game.session.settings import Settings
from game.storage.entries import GameListing
from game.storage.store import Store


class Player:
    """Starts and continues games. Each method raises Refused with the reason if it cannot."""

    def __init__(self, options: LaunchOptions, store: Store) -> None:
        self.options, self.store, self.settings = options, store, Settings(store)
        self.settings.set_first_defaults()
        self.session: AnySession | None = None
        """The game that was started or continued last."""
        self._trouble: str | None = None

    @property
    def flagged_dice(self) -> DiceChoice:
        """The dice that the command line asked for, until a game has used them."""
        return DiceChoice(self.options.log, self.options.own_dice)

    def check(self, table: str, options: Mapping[str, str]) -> None:
        """Refuse options that cannot go together, or that are still locked."""
        start(Header(table, options=MODES[table].unlocked_options(options, self.store)))

    def sit(
        self,
        table: str,
        bankroll: int | None = None,
        options: Mapping[str, str] | None = None,
        seed: str | None = None,
        choice: DiceChoice | None = None,
    ) -> AnySession:
        """Start a game. The command line's seed, dice and options are for the first game only."""
        flags = self.options
        chosen = {**(options or {}), **(flags.table_options if table == flags.table else {})}
        unlocked = MODES[table].unlocked_options(chosen, self.store)
        session = Session.new(
            self.store,
            table,
            bankroll,
            unlocked,
            seed or flags.seed,
            flags.dice,
            flags.record,
            self.settings,
            choice or self.flagged_dice,
        )
        self.forget_first_game_flags()
        return self._make_current(session)

    def forget_first_game_flags(self) -> None:
        """Drop the command line's seed, dice and options, once a game or a rehearsal has used them."""
        self.options = self.options._replace(seed=None, dice=(), log=None, own_dice=False, table_options={})

    def sit_at_my_table(
        self, setup: TableSetup | None = None, choice: DiceChoice | None = None
    ) -> AnySession:
        """Start a casino game at My table. A `setup` that is given becomes My table from now on."""
        table = setup or self.settings.my_table
        session = self.sit(table.table, table.bankroll, table.options, choice=choice)
        if setup:
            self.settings.my_table = setup
        return session

    def sit_as_before(self, table: str, options: Mapping[str, str] | None = None) -> AnySession:
        """Start a game with these options and remember them; without any, use the remembered ones."""
        if options is not None:
            session = self.sit(table, options=options)
            self.settings.chosen = {**self.settings.chosen, table: dict(options)}
            return session
        with suppress(Refused):
            return self.sit(table, options=self.settings.chosen.get(table))
        return self.sit(table)

    def again(self, ended: AnySession) -> AnySession:
        """Start a new game with the table, bankroll and options of one that has ended."""
        header = ended.header
        options = ended.mode.options_for_next_game(ended.game, header.options)
        return self.sit(header.table, header.bankroll, options, choice=DiceChoice(own=ended.dice.own))

    def same_dice(self, game_id: int) -> Task[AnySession]:
        """Start a game on the rolls of a stored one, at its table and with its bankroll."""
        header, moves = yield from self.store.loading(game_id)
        rolls = tuple(LoggedRoll(sum(move.dice), move.dice) for move in moves if isinstance(move, Roll))
        if not rolls:
            raise Refused("That game has no rolls.", "nothing-to-do")
        choice = DiceChoice(RollLog(rolls, "a stored game"))
        return self.sit(header.table, header.bankroll, header.options, choice=choice)

    def resume(self, game_id: int) -> AnySession:
        """Continue a stored game."""
        return finish(self.resuming(game_id))

    def resuming(self, game_id: int) -> Task[AnySession]:
        """Continue a stored game, as a task that loads it a little at a time."""
        session = yield from Session.resuming(self.store, game_id, self.options.record, self.settings)
        return self._make_current(session)

    def resume_latest(self) -> AnySession:
        """Continue the unfinished game that was played last."""
        if not (latest := self.store.unfinished()):
            raise Refused("There is no unfinished game to continue.", "nothing-to-do")
        return self.resume(latest.id)

    def news(self) -> list[str]:
        """Return the notices about saving that the player has not been shown yet."""
        store, session = self.store, self.session
        news = [store.notice, session and session.notice]
        store.notice = None
        if session:
            session.notice = None
        if store.trouble != self._trouble:
            self._trouble = store.trouble
            news.append(store.trouble or "Saving works again.")
        return [sentence for sentence in news if sentence]

    def close(self) -> None:
        """Close the current game's record file."""
        if self.session:
            self.session.close()

    def _make_current(self, session: AnySession) -> AnySession:
        self.close()
        self.session = session
        return session


def exporting(store: Store, entry: GameListing) -> Task[Path]:
    """Write the record to a new file, or raise Refused. A canceled task leaves no file."""
    saved = yield from store.reading(entry.id)
    folder = store.folder / "exports"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with closing(Recorder(folder / f"{entry.table}-{entry.played:%Y-%m-%d-%H%M}.craps")) as file:
            file.add(saved.exported())
    except OSError as error:
        raise Refused(f"{folder} cannot be written to ({error.strerror}).", "unwritable") from None
    return file.path
