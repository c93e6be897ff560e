"""One player at the game: their flags, saves and settings, and the game that they sit at."""

from collections.abc import Mapping
from contextlib import suppress

from game.modes import MODES
from game.play.dice import DiceChoice
from game.play.options import Options
from game.play.settings import Settings
from game.play.sitting import Sitting
from game.records.header import Header, start
from game.records.roll_logs.log import Logged, RollLog
from game.records.work import Work, finish
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.storage.store import Store


class Player:
    """Starts and continues games. Each method raises Refused with the reason if it cannot."""

    def __init__(self, options: Options, store: Store) -> None:
        self.options, self.store, self.settings = options, store, Settings(store)
        self.sitting: Sitting | None = None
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
    ) -> Sitting:
        """Start a game. The command line's dice go to the first one, unless it has a `choice` of its own."""
        flags, opened = self.options, MODES[table].opened_options(options or {}, self.store)
        sitting = Sitting.new(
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
        return self._take(sitting)

    def sit_as_before(self, table: str, options: Mapping[str, str] | None = None) -> Sitting:
        """Start a game with these options and keep them; or else with those kept, if they still stand."""
        if options is not None:
            sitting = self.sit(table, options=options)
            self.settings.chosen = {**self.settings.chosen, table: dict(options)}
            return sitting
        with suppress(Refused):
            return self.sit(table, options=self.settings.chosen.get(table))
        return self.sit(table)

    def again(self, ended: Sitting) -> Sitting:
        """Start a game like one that has ended."""
        header = ended.header
        options = ended.mode.options_again(ended.game, header.options)
        return self.sit(header.table, header.bankroll, options, choice=DiceChoice(own=ended.dice.own))

    def same_dice(self, game_id: int) -> Work[Sitting]:
        """Start a game on the rolls of a stored one, at its table and with its bankroll."""
        header, moves = yield from self.store.loading(game_id)
        rolls = tuple(Logged(sum(move.dice), move.dice) for move in moves if isinstance(move, Roll))
        if not rolls:
            raise Refused("That game has no rolls.", "nothing-to-do")
        choice = DiceChoice(RollLog(rolls, "a stored game"))
        return self.sit(header.table, header.bankroll, header.options, choice=choice)

    def resume(self, game_id: int) -> Sitting:
        """Go back to a stored game."""
        return finish(self.resuming(game_id))

    def resuming(self, game_id: int) -> Work[Sitting]:
        """The same, a little at a time."""
        sitting = yield from Sitting.resuming(self.store, game_id, self.options.record, self.settings)
        return self._take(sitting)

    def resume_latest(self) -> Sitting:
        """Go back to the unfinished game that was played last."""
        if not (latest := self.store.unfinished()):
            raise Refused("There is no unfinished game to continue.", "nothing-to-do")
        return self.resume(latest.id)

    def news(self) -> list[str]:
        """What the player has not yet been told about their saves."""
        store, sitting = self.store, self.sitting
        news = [store.notice, sitting and sitting.notice]
        store.notice = None
        if sitting:
            sitting.notice = None
        if store.trouble != self._trouble:
            self._trouble = store.trouble
            news.append(store.trouble or "Saving works again.")
        return [sentence for sentence in news if sentence]

    def close(self) -> None:
        """Let go of the record file."""
        if self.sitting:
            self.sitting.close()

    def _take(self, sitting: Sitting) -> Sitting:
        self.close()
        self.sitting = sitting
        return sitting
