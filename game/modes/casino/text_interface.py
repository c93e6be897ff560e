"""A casino table in the terminal."""

from collections.abc import Iterable, Sequence

from game.chatter.receipts import mark_of
from game.coach.preview import next_roll
from game.coach.tips import describe
from game.modes.casino.phrases import PHRASES, find_bet, parse_call
from game.modes.commands import Command
from game.modes.outcome import Outcome
from game.modes.report import TableReport
from game.modes.text_interface import Lines, TextInterface
from game.rules.game import CrapsGame
from game.rules.money import dollars, signed
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.rules.table import Step

_HELP = [
    "Enter, or roll: throw the dice.",
    "A bet and an amount, such as: pass 10, place 6 12, hard 8 5, field 5.",
    "odds: full odds. odds 2x: that multiple. odds 20: that much behind the line.",
    "inside 66, outside 20, across 32: a sum shared over the numbers.",
    "press: raise what just won. Also: press unit, press half, press full, parlay.",
    "always press half, always odds 3x: what press and my odds will do.",
    "regress: the numbers down to the minimum. move 6 to 10: carry a bet over.",
    "double, repeat, clear, undo. take place 6: take a bet down. put 9 10: a come bet straight on the 9.",
    "off, on: call your number bets and hard ways. working, not working: have them play on the come-out.",
    "save 1, layout 1: keep your bets as a layout, and put it down.",
    "bets: what you have up. preview: what each total would bring.",
    "shooter: this hand and your profit. history: the last rolls.",
    "help place 6: what a bet wins and costs. help bets: every bet.",
    "cash-out: end the game. quit: stop for now, with the game saved.",
]
_WORDS = (
    "help",
    "bets",
    "preview",
    "roll",
    "bet",
    "take",
    "inside",
    "outside",
    "across",
    "save",
    "layout",
    "shooter",
    "history",
    "always",
    "move",
    "put",
    "unit",
    "half",
)


class CasinoTextInterface(TextInterface[Step]):
    """Accepts what a player says to a dealer, and also the moves of a record."""

    def __init__(self, game: CrapsGame, rolls: Sequence[Step] = ()) -> None:
        """`rolls` is the playthrough's own list of recent rolls, which it keeps up to date."""
        self._game, self._report, self._rolls = game, TableReport(game), rolls

    def opening(self) -> Lines:
        house = self._game.table.house
        return [
            f"{house.title}. Bets are from {dollars(house.minimum)} to {dollars(house.maximum)}.",
            *self.standing(),
            'Say a bet, such as "pass 10". Enter rolls, and "help" lists the rest.',
        ]

    def prompt(self) -> str:
        point = self._game.table.point
        return f"Point {point}:" if point else "Coming out:"

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        match words:
            case ["help"]:
                return self.help()
            case ["help", *subject]:
                return self._explain(subject)
            case ["bets" | "balance"]:
                return self.standing()
            case ["preview"]:
                return self.preview()
            case ["shooter" | "profit"]:
                return self._shooter()
            case ["history"]:
                return self._history()
        return parse_call(self._game.table, words)

    def help(self) -> Lines:
        """List what the player can type."""
        return _HELP

    def standing(self) -> Lines:
        """List the bets that are up, and the balance."""
        table = self._game.table
        rows, locked = table.house.bets, table.locked()
        lines = []
        for name, stake in table.bets.items():
            state = ", locked" if name in locked else "" if table.is_working(rows[name]) else ", off"
            state = ", working" if table.calls.get(name) == "on" else state
            lines.append(f"{rows[name].title}: {dollars(stake)}{state}.")
        if not lines:
            return [f"No bets are up. You have {dollars(table.balance)}."]
        return [*lines, f"Balance {dollars(table.balance)}, with {dollars(table.rail)} not bet."]

    def preview(self) -> Lines:
        """Say what each total would win or lose."""
        lines, idle = [], []
        for total, prospect in next_roll(self._game.table).items():
            low, high = prospect.low, prospect.high
            if low or high:
                lines.append(f"{total}: {signed(low)}{f' to {signed(high)}' if high != low else ''}.")
            else:
                idle.append(str(total))
        if not lines:
            return ["No total would win or lose anything."]
        return [*lines, f"Nothing on {', '.join(idle)}."] if idle else lines

    def _shooter(self) -> Lines:
        rolls, points, net, out = self._game.tally.shooter
        who = "Last shooter" if out else "This shooter"
        hand = f"{who}: rolls {rolls:,}, points made {points:,}, net {signed(net)}."
        return [hand, f"This game: {signed(self._game.table.balance - self._game.tally.start)}."]

    def _history(self) -> Lines:
        """List the recent rolls, one line for each shooter, oldest first."""
        hands: list[Lines] = [[]]
        for step in self._rolls:
            if isinstance(step.move, Roll):
                mark = mark_of(step)
                hands[-1].append(f"{sum(step.move.dice)}{f' {mark.value}' if mark else ''}")
            if step.seven_out:
                hands.append([])
        return [f"{', '.join(hand)}." for hand in hands if hand] or ["Nothing has been rolled yet."]

    def _explain(self, words: Sequence[str]) -> Lines:
        table = self._game.table
        if list(words) == ["bets"]:
            kinds: dict[str, Lines] = {}
            for name, bet in table.house.bets.items():
                kinds.setdefault(bet.kind.value, []).append(name)
            return [f"{kind}: {', '.join(names)}." for kind, names in kinds.items()]
        found, _ = find_bet(table, words)
        if found is None:
            raise Refused('This table has no such bet: "help bets" lists them.', "not-offered")
        tip = describe(table, found, table.bets.get(found, 0))
        return [f"{tip.title}. {tip.wins}", tip.pays, tip.price]

    def describe(self, outcome: Outcome[Step]) -> Lines:
        lines = [line for step in outcome.steps for line in self._describe_step(step)]
        if outcome.speech.remark:
            lines.append(outcome.speech.remark)
        if any(step.seven_out for step in outcome.steps):
            lines += self._shooter()
        lines += [f"Kept up. {self._report.action(step)}" for step in outcome.automatic]
        return lines if lines or outcome.note or outcome.question else self.standing()

    def _describe_step(self, step: Step) -> Lines:
        result = f" Net {signed(step.net)}." if isinstance(step.move, Roll) and step.net else ""
        return [self._report.action(step) + result, *self._report.details(step)]

    def closing(self) -> Lines:
        if self._game.over:
            return list(self._report.closing())
        return [f"Balance: {dollars(self._game.table.balance)}."]

    def vocabulary(self) -> Iterable[str]:
        return *_WORDS, *" ".join(PHRASES).split(), *self._game.table.house.bets
