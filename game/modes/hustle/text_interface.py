"""Playing a run in the terminal."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date

from game.modes.commands import Command, RollDice, Undo
from game.modes.hustle import help_pages as pages
from game.modes.hustle.controller import HustleController, SwapCharm
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.effects import WHOLE
from game.modes.hustle.engine.moves import Buy, Keep, Nudge, OpenDoor, Ride, Take
from game.modes.hustle.engine.throw import ScoreReason
from game.modes.hustle.figures import counted, short
from game.modes.hustle.notation import read_numbers
from game.modes.hustle.report import setup_text, summary_lines
from game.modes.hustle.view.events import ScoreEventKind, events, opening_text, unlock_event
from game.modes.outcome import Outcome
from game.modes.text_interface import Lines, TextInterface
from game.rules.money import quoted
from game.rules.refusal import Refused

_DICE = {"left": 1, "l": 1, "1": 1, "right": 2, "r": 2, "2": 2}
_PROMPTS = {"ride": '"take" or "ride":', "round": "Enter starts the next round:", "door": "Door 1 or 2:"}
_WAYS = {"up": True, "u": True, "down": False, "d": False}
_WORDS = ("keep", "nudge", "left", "right", "up", "down", "roll", "buy", "paint", "sell", "swap", "move")
_WORDS_2 = ("take", "ride", "trick", "door", "swap-die")
_DICE_EVENTS = (
    ScoreEventKind.LANDED,
    ScoreEventKind.HOUSE_NUDGED,
    ScoreEventKind.NUDGED,
    ScoreEventKind.TRICK_USED,
)
_ENDINGS = (
    ScoreEventKind.REACHED,
    ScoreEventKind.CLEARED,
    ScoreEventKind.BUSTED,
    ScoreEventKind.LOST,
    ScoreEventKind.WON,
)


class HustleTextInterface(TextInterface[RunStep]):
    """Enter throws and keeps, and a number takes a choice or an offer."""

    def __init__(self, controller: HustleController) -> None:
        self._controller, self._game = controller, controller.game
        self._pages: dict[str, Callable[[], Lines]] = {
            "help": lambda: list(pages.HELP),
            "rules": lambda: list(pages.RULES_2 if self._game.run.edition.wager else pages.RULES),
            "table": lambda: pages.table(self._game.run),
            "odds": lambda: pages.odds(self._game.run),
            "charms": lambda: pages.charms(self._game.run),
            "dice": lambda: pages.dice(self._game.run),
            "why": lambda: pages.why(self._game.run),
            "look": self._look,
            "feats": lambda: pages.feats(self._game.run, controller.earned),
            "route": lambda: pages.route_stops(self._game.run),
            "challenges": lambda: pages.challenges(controller.earned),
            "daily": lambda: pages.daily(controller.earned, date.today()),
            "collection": lambda: pages.collection(controller.earned),
        }

    def opening(self) -> Lines:
        run = self._game.run
        where = [] if run.phase in ("shop", "door") else [opening_text(run)]
        return [setup_text(run), 'Type "help" for the commands.', *where, *self._look(), *self._hint()]

    def prompt(self) -> str:
        run = self._game.run
        table = run.table
        if run.phase == "shop":
            return f'You have ${run.cash}. A number buys; "next" goes on:'
        if run.phase in _PROMPTS:
            return _PROMPTS[run.phase]
        if run.phase == "choose":
            return f"{counted(table.nudges, 'nudge')} left. Enter keeps; a number nudges:"
        point = f"point {table.point}" if table.point else "no point"
        point += f" and {table.second_point}" if table.second_point else ""
        return (
            f"Score {short(table.score)} of {short(table.target)}. Pot {short(table.pot)}, "
            f"Heat {short(table.heat)}, {point}. {counted(table.throws, 'throw')} left. Enter throws:"
        )

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        run = self._game.run
        match words:
            case [] if run.phase == "shop":
                return ['Type an offer\'s number, or "next" to leave the shop. "look" lists the offers.']
            case [] if run.phase in ("ride", "door"):
                return self._look()
            case [] if run.phase == "round":
                return Ride()
            case ["t"] | ["take", "it"] | ["take", "the", "purse"] if run.phase == "ride":
                return Take()
            case ["r"] | ["let", "it", "ride"] if run.phase in ("ride", "round"):
                return Ride()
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
        if remark := self._remark(step):
            lines.append(remark)
        if run.phase != "shop" or step.ends_table or run.rerolls > step.before.rerolls:
            lines += self._look()
        return [*lines, *self._hint()] if run.phase != "shop" or step.ends_table else lines

    def closing(self) -> Lines:
        if not self._game.over:
            return []
        told = self._controller.run_summary()
        lines = list(summary_lines(told))
        if near := told.nearest:
            lines.append(
                f"Nearly: {near.feat.sentence} You reached {near.reached:,}; it opens {near.piece.name}."
            )
        return [*lines, *filter(None, [self._controller.share_line()])]

    def vocabulary(self) -> Iterable[str]:
        return *_WORDS, *_WORDS_2, "reroll", "next", "undo", "cash-out", *self._pages

    def _look(self) -> Lines:
        run = self._game.run
        if run.phase in ("shop", "door"):
            return pages.shop(run) if run.phase == "shop" else pages.door_choices(run)
        return [*pages.options(run), *pages.wager_answers(run)]

    def _remark(self, step: RunStep) -> str:
        """Return what the boss says to a ride or to its end."""
        boss = step.after.boss
        if not (boss and (isinstance(step.move, Ride) or (step.ends_table and step.after.edition.wager))):
            return ""
        return f'{boss.name}: "{self._controller.voices.after(step).words}"'

    def _hint(self) -> Lines:
        taught = self._controller.voices.hint(self._game.run)
        return [f"Tip: {taught.text}"] if taught else []

    def _numbered(self, word: str) -> Command:
        run, (number,) = self._game.run, read_numbers([word])
        if run.phase == "shop":
            return Buy(number)
        if run.phase == "door":
            return OpenDoor(number)
        if run.phase in ("ride", "round"):
            raise Refused('There is no number to choose: type "take" or "ride".')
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
    lines = [event.text for event in told if event.kind in _DICE_EVENTS]
    if not step.throw:
        return [event.text for event in told if event.kind is not ScoreEventKind.OVER]
    last = {event.kind: event for event in told}
    fired = [f"{event.source.piece.name} ({event.label})" for event in told if event.source]
    parts = [last[kind].text for kind in (ScoreEventKind.DODGED, ScoreEventKind.POINT_SET) if kind in last]
    if paid := last.get(ScoreEventKind.PAID):
        made = "Point made. " if ScoreEventKind.POINT_MADE in last else ""
        share = next(line.amount for line in step.throw.lines if line.what is ScoreReason.PRODUCT)
        parts.append(
            f"{made}Paid {short(paid.amount)}: {'' if share == WHOLE else f'{share}% of '}"
            f"pot {short(last[ScoreEventKind.PRODUCT].pot)} × Heat {short(paid.heat)}."
        )
    elif ScoreEventKind.POT in last:
        parts.append(f"{short(step.throw.after.pot - step.throw.before.pot)} goes in the pot.")
    parts += [
        last[kind].text for kind in (ScoreEventKind.SEVEN_OUT, ScoreEventKind.NUDGE_BACK) if kind in last
    ]
    lines.append(" ".join([*parts, *([f"With {', '.join(fired)}."] if fired else [])]))
    lines += [event.text for event in told if event.kind in _ENDINGS]
    return [*lines, " ".join(event.text for event in told if event.kind is ScoreEventKind.EARNED)]
