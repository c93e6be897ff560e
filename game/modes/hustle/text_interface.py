"""Playing a run in the terminal."""

from collections.abc import Callable, Iterable, Sequence

from game.modes.commands import Command, RollDice, Undo
from game.modes.hustle import help_pages as pages
from game.modes.hustle.controller import HustleController, SwapCharm
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.moves import Buy, Keep, Nudge
from game.modes.hustle.figures import counted, short
from game.modes.hustle.notation import read_numbers
from game.modes.hustle.report import setup_text, summary_lines
from game.modes.hustle.view.events import ScoreEventKind, events, opening_text, unlock_event
from game.modes.hustle.view.teaching import hint
from game.modes.outcome import Outcome
from game.modes.text_interface import Lines, TextInterface
from game.rules.money import quoted
from game.rules.refusal import Refused

_DICE = {"left": 1, "l": 1, "1": 1, "right": 2, "r": 2, "2": 2}
_WAYS = {"up": True, "u": True, "down": False, "d": False}
_WORDS = ("keep", "nudge", "left", "right", "up", "down", "roll", "buy", "paint", "sell", "swap", "move")


class HustleTextInterface(TextInterface[RunStep]):
    """Enter throws and keeps, and a number takes a choice or an offer."""

    def __init__(self, controller: HustleController) -> None:
        self._controller, self._game = controller, controller.game
        self._pages: dict[str, Callable[[], Lines]] = {
            "help": lambda: list(pages.HELP),
            "rules": lambda: list(pages.RULES),
            "table": lambda: pages.table(self._game.run),
            "odds": lambda: pages.odds(self._game.run),
            "charms": lambda: pages.charms(self._game.run),
            "dice": lambda: pages.dice(self._game.run),
            "why": lambda: pages.why(self._game.run),
            "look": self._look,
            "feats": lambda: pages.feats(self._game.run, controller.earned),
            "collection": lambda: pages.collection(controller.earned),
        }

    def opening(self) -> Lines:
        run = self._game.run
        where = [] if run.phase == "shop" else [opening_text(run)]
        return [setup_text(run), 'Type "help" for the commands.', *where, *self._look(), *self._hint()]

    def prompt(self) -> str:
        run = self._game.run
        table = run.table
        if run.phase == "shop":
            return f'You have ${run.cash}. A number buys; "next" goes on:'
        if run.phase == "choose":
            return f"{counted(table.nudges, 'nudge')} left. Enter keeps; a number nudges:"
        point = f"point {table.point}" if table.point else "no point"
        return (
            f"Score {short(table.score)} of {short(table.target)}. Pot {short(table.pot)}, "
            f"Heat {short(table.heat)}, {point}. {counted(table.throws, 'throw')} left. Enter throws:"
        )

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        run = self._game.run
        match words:
            case [] if run.phase == "shop":
                return ['Type an offer\'s number, or "next" to leave the shop. "look" lists the offers.']
            case [] | ["k"] if run.phase == "choose":
                return Keep()
            case ["throw"]:
                return RollDice()
            case ["undo"]:
                return Undo()
            case ["?"]:
                return list(pages.HELP)
            case ["shop" | "preview" | "choices"]:
                return self._look()
            case [page] if page in self._pages:
                return self._pages[page]()
            case [number] if number.isdecimal():
                return self._numbered(number)
            case [die, way] | ["nudge", die, way] if die in _DICE and way in _WAYS:
                return Nudge(_DICE[die], _WAYS[way])
            case ["swap", *numbers]:
                if len(numbers) != 2:
                    raise Refused('Name the offer and then your charm\'s slot, as in "swap 1 4".')
                return SwapCharm(*read_numbers(numbers))
        return None

    def describe(self, outcome: Outcome[RunStep]) -> Lines:
        run = self._game.run
        if not outcome.steps:
            return [] if outcome.question else ["Taken back."]
        lines = [line for step in outcome.steps for line in _step_words(step)]
        lines += [unlock_event(run, feat).text for feat in self._controller.just_unlocked]
        step = outcome.steps[-1]
        if run.phase == "choose" or (
            run.phase == "shop" and (step.throw or run.rerolls > step.before.rerolls)
        ):
            lines += self._look()
        return [*lines, *self._hint()] if run.phase != "shop" or step.throw else lines

    def closing(self) -> Lines:
        if not self._game.over:
            return []
        told = self._controller.run_summary()
        lines = list(summary_lines(told))
        if near := told.nearest:
            lines.append(
                f"Nearly: {near.feat.sentence} You reached {near.reached:,}; it opens {near.piece.name}."
            )
        return lines

    def vocabulary(self) -> Iterable[str]:
        return *_WORDS, "reroll", "next", "undo", "cash-out", *self._pages

    def _look(self) -> Lines:
        run = self._game.run
        return pages.shop(run) if run.phase == "shop" else pages.options(run)

    def _hint(self) -> Lines:
        taught = hint(self._game.run) if self._controller.teaches else None
        return [f"Tip: {taught.text}"] if taught else []

    def _numbered(self, word: str) -> Command:
        run, (number,) = self._game.run, read_numbers([word])
        if run.phase == "shop":
            return Buy(number)
        if run.phase == "throw":
            raise Refused("There is nothing to choose yet: press Enter to throw.")
        nudges = pages.distinct_nudges(run)
        if not 1 <= number <= len(nudges):
            raise Refused(
                f"{quoted(word)} is not one of the nudges: type 1 to {len(nudges)}, or Enter to keep."
            )
        return nudges[number - 1].move


def _step_words(step: RunStep) -> Lines:
    """A throw's result comes first and in one line; "why" gives the details."""
    told = events(step)
    lines = [event.text for event in told if event.kind in (ScoreEventKind.LANDED, ScoreEventKind.NUDGED)]
    if not step.throw:
        return [event.text for event in told if event.kind is not ScoreEventKind.OVER]
    last = {event.kind: event for event in told}
    fired = [f"{event.source.piece.name} {event.label}" for event in told if event.source]
    parts = [last[kind].text for kind in (ScoreEventKind.DODGED, ScoreEventKind.POINT_SET) if kind in last]
    if paid := last.get(ScoreEventKind.PAID):
        made = "Point made. " if ScoreEventKind.POINT_MADE in last else ""
        parts.append(
            f"{made}Paid {short(paid.amount)}: "
            f"pot {short(last[ScoreEventKind.PRODUCT].pot)} × Heat {short(paid.heat)}."
        )
    elif ScoreEventKind.POT in last:
        parts.append(f"{short(step.throw.after.pot - step.throw.before.pot)} goes in the pot.")
    parts += [
        last[kind].text for kind in (ScoreEventKind.SEVEN_OUT, ScoreEventKind.NUDGE_BACK) if kind in last
    ]
    lines.append(" ".join([*parts, *([f"With {', '.join(fired)}."] if fired else [])]))
    lines += [
        event.text
        for event in told
        if event.kind in (ScoreEventKind.CLEARED, ScoreEventKind.LOST, ScoreEventKind.WON)
    ]
    return [*lines, " ".join(event.text for event in told if event.kind is ScoreEventKind.EARNED)]
