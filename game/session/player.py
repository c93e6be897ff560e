"""One player at the game: their flags, saves and settings, and the game that they sit at."""

from collections.abc import Mapping
from contextlib import suppress

from game.modes.registry import MODES
from game.records.header import Header, start
from game.records.roll_logs.log import LoggedRoll, RollLog
from game.records.task import Task, finish
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.session.dice import DiceChoice
from game.session.launch_options import LaunchOptions
from game.session.session import AnySession, Session
from game.session.settings import Settings
from game.storage.store import Store


class Player:
    """Starts and continues games. Each method raises Refused with the reason if it cannot."""

    def __init__(self, options: LaunchOptions, store: Store) -> None:
        self.options, self.store, self.settings = options, store, Settings(store)
        self.session: AnySession | None = None
        """The game last sat down to."""
        self._trouble: str | None = None

    @property
    def flagged_dice(self) -> DiceChoice:
        """The dice that the command line has asked for, until a game has had them."""
        return DiceChoice(self.options.log, self.options.own_dice)

    def check(self, table: str, options: Mapping[str, str]) -> None:
        """Refuse options that are impossible together, or still locked."""
        start(Header(table, options=MODES[table].opened_options(options, self.store)))

    def sit(
        self,
        table: str,
        bankroll: int | None = None,
        options: Mapping[str, str] | None = None,
        seed: str | None = None,
        choice: DiceChoice | None = None,
    ) -> AnySession:
        """Start a game. The command line's dice go to the first one, unless it has a `choice` of its own."""
        flags, opened = self.options, MODES[table].opened_options(options or {}, self.store)
        session = Session.new(
            self.store,
            table,
            bankroll,
            opened,
            seed or flags.seed,
            flags.dice,
            flags.record,
            self.settings,
            choice or self.flagged_dice,
        )
        self.options = flags._replace(dice=(), log=None, own_dice=False)
        return self._take(session)

    def sit_as_before(self, table: str, options: Mapping[str, str] | None = None) -> AnySession:
        """Start a game with these options and keep them; or else with those kept, if they still stand."""
        if options is not None:
            session = self.sit(table, options=options)
            self.settings.chosen = {**self.settings.chosen, table: dict(options)}
            return session
        with suppress(Refused):
            return self.sit(table, options=self.settings.chosen.get(table))
        return self.sit(table)

    def again(self, ended: AnySession) -> AnySession:
        """Start a game like one that has ended."""
        header = ended.header
        options = ended.mode.options_again(ended.game, header.options)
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
        """Go back to a stored game."""
        return finish(self.resuming(game_id))

    def resuming(self, game_id: int) -> Task[AnySession]:
        """The same, a little at a time."""
        session = yield from Session.resuming(self.store, game_id, self.options.record, self.settings)
        return self._take(session)

    def resume_latest(self) -> AnySession:
        """Go back to the unfinished game that was played last."""
        if not (latest := self.store.unfinished()):
            raise Refused("There is no unfinished game to continue.", "nothing-to-do")
        return self.resume(latest.id)

    def news(self) -> list[str]:
        """What the player has not yet been told about their saves."""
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
        """Let go of the record file."""
        if self.session:
            self.session.close()

    def _take(self, session: AnySession) -> AnySession:
        self.close()
        self.session = session
        return session
