"""A Classic table in the terminal."""

from collections.abc import Iterable, Sequence

from game.chatter.receipts import outcome as describe_roll
from game.coach.glossary import look_up
from game.modes.classic.controller import KEEP_PLAYING, ClassicController, Reply, TypedWager
from game.modes.commands import Command, Leave, RollDice, Undo
from game.modes.outcome import Outcome
from game.modes.text_interface import Lines, TextInterface
from game.rules.dice import spell
from game.rules.money import dollars
from game.rules.moves import Roll, TakeDown
from game.rules.table import Step

RULES = [
    "You wager on the dice, and win or lose exactly your wager.",
    "On the first roll, 7 or 11 wins, and 2, 3 or 12 loses.",
    "Any other total is the point. Roll it again before a 7 to win.",
]
_HELP = [
    "Type an amount to wager it, and press Enter on an empty line to roll.",
    "back: take the wager back before the first roll.",
    "rules: hear the rules again. help point: what a word means. seal: check that the dice are fair.",
    "cash-out: end the game. quit: stop for now, with the game saved.",
]
_COMMANDS: dict[str, Command] = {"back": TakeDown("pass"), "undo": Undo(), "cash-out": Leave()}
_RECORD_WORDS = ("bet", "take", "roll")


class ClassicTextInterface(TextInterface[Step]):
    """Reads a bare amount as the wager, and an empty line as a roll."""

    def __init__(self, controller: ClassicController) -> None:
        self._controller, self._game = controller, controller.game

    def opening(self) -> Lines:
        table = self._game.table
        lines = [f"{table.house.title}. You have {dollars(table.balance)}."]
        if table.bets:
            lines.append(f"Your wager is {dollars(table.bets['pass'])}.")
        return [*lines, f"The point is {table.point}."] if table.point else lines

    def prompt(self) -> str:
        table = self._game.table
        if self._controller.asking:
            return f"{KEEP_PLAYING} (y or n)"
        if not table.bets:
            return f"Balance {dollars(table.balance)}, minimum {dollars(table.house.minimum)}. Your wager:"
        if table.point and not self._controller.fixed:
            return f"You have {dollars(table.rail)} left. Add to your wager, or press Enter to roll:"
        return "Press Enter to roll:"

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        line = " ".join(words)
        if line in ("help", "rules"):
            return _HELP if line == "help" else RULES
        if line.startswith("help "):
            term = look_up(line.removeprefix("help "))
            return [f"{term.word}. {term.meaning}"] if term else _HELP
        if self._controller.asking and line != "cash-out":
            return Reply(line)
        if line in _COMMANDS:
            return _COMMANDS[line]
        if words and words[0] in _RECORD_WORDS:
            return None
        return RollDice() if not line and self._game.table.bets else TypedWager(line)

    def describe(self, outcome: Outcome[Step]) -> Lines:
        lines = self._describe_step(outcome.steps[-1]) if outcome.steps else []
        return [*lines, outcome.speech.remark] if outcome.speech.remark else lines

    def _describe_step(self, step: Step) -> Lines:
        after = step.after
        if isinstance(step.move, Roll):
            lines = [f"{spell(step.move.dice)}. {describe_roll(step)}"]
            if step.net:
                result = f"You {'won' if step.net > 0 else 'lost'} {dollars(abs(step.net))}."
                lines.append(f"{result} Your balance is {dollars(after.balance)}.")
            return lines
        if after.over:
            return [f"You gave up {dollars(-step.net)}."] if step.net else []
        return [f"Your wager is {dollars(after.bets['pass'])}." if after.bets else "Your wager is back."]

    def closing(self) -> Lines:
        return [f"{'Final balance' if self._game.over else 'Balance'}: {dollars(self._game.table.balance)}."]

    def vocabulary(self) -> Iterable[str]:
        return "help", "rules", *_RECORD_WORDS, *_COMMANDS
