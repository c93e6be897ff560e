"""Turning the player's commands into moves, and noting the feats that they do."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from game.modes.commands import Command, Leave, Request, RollDice, Undo
from game.modes.controller import Controller
from game.modes.hustle.daily import is_first_try, share_line
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.moves import Buy, Reorder, Sell
from game.modes.hustle.engine.pieces import Feat
from game.modes.hustle.engine.stats import feats_done
from game.modes.hustle.progress import TABLE, Earned, opened
from game.modes.hustle.summarizer import HustleSummarizer
from game.modes.hustle.view.run_summary import RunSummary, summarize_run
from game.modes.hustle.view.voices import Voices
from game.modes.mode import Progress
from game.modes.outcome import Answer, Outcome, Question
from game.modes.playthrough import Playthrough
from game.rules.moves import CashOut
from game.rules.refusal import Refused

_TAUGHT = 3
"""Whoever has cleared this many tables in a run knows the game."""

_END = Question(
    "End the run?",
    "It ends here with the score that you have, and your feats stand. If you just leave, it stays saved.",
    (Answer("End it", CashOut()), Answer("Keep playing")),
)


@dataclass(frozen=True)
class SwapCharm(Request):
    """Sell the charm in a slot and buy another in its place, with one undo for both."""

    offer: int
    slot: int


class HustleController(Controller[HustleGame, RunStep]):
    """Plays one run. What the run has unlocked is saved among the game's facts."""

    def __init__(self, playthrough: Playthrough[HustleGame, RunStep], progress: Progress | None) -> None:
        super().__init__(playthrough)
        self._progress = progress
        self.just_unlocked: tuple[Feat, ...] = ()
        """The feats that the last command did for the first time."""
        self.voices = Voices(lambda: self.teaches, lambda: self.ideas_learned)
        self.first_try = False
        """Whether this is the try at a daily run that counts."""
        if (day := self.game.run.setup.day) and progress:
            self.first_try = self.facts.setdefault("first-try", is_first_try(self.earned, day, date.today()))
            assert isinstance(playthrough.summarizer, HustleSummarizer)
            playthrough.summarizer.first_try = self.first_try

    def do(self, command: Command) -> Outcome[RunStep]:
        playthrough, done = self.playthrough, feats_done(self.game.run)
        self.just_unlocked = ()
        if isinstance(command, Leave):
            return self.do(CashOut()) if self.game.over else Outcome(question=_END)
        if isinstance(command, Undo):
            playthrough.undo()
            return Outcome()
        if isinstance(command, RollDice):
            steps = [playthrough.roll()]
        elif isinstance(command, SwapCharm):
            last = len(self.game.run.build.charms)
            into_place = [Reorder(last, command.slot)] if command.slot != last else []
            steps = playthrough.play_all(
                [Sell(command.slot), Buy(self._charm_offer(command.offer)), *into_place]
            )
        elif isinstance(command, Request):
            raise Refused("The Hustle has no bets.", "not-offered")
        else:
            steps = [playthrough.play(command)]
        self._note_feats([feat for feat in feats_done(self.game.run) if feat not in done])
        return Outcome(steps)

    @property
    def earned(self) -> Earned:
        """The player's progress; none in a game that can earn nothing."""
        return self._progress.progress(TABLE) if self._progress else {}

    @cached_property
    def teaches(self) -> bool:
        """Whether the player still wants the first room's teaching lines."""
        return self.earned.get("cleared", 0) < _TAUGHT

    @cached_property
    def ideas_learned(self) -> int:
        """How many of `Ideas` the player had met before this run."""
        return self.earned.get("ideas", 0)

    def share_line(self) -> str:
        """Return the line to paste to friends after a daily run; empty for any other run."""
        return share_line(self.game.run, self.first_try)

    def run_summary(self) -> RunSummary:
        """Summarize the run so far, with what it has unlocked."""
        return summarize_run(self.game.run, self.facts.get("unlocked", ()), opened(self.earned))

    def _charm_offer(self, number: int) -> int:
        offer = dict(enumerate(self.game.run.offers, 1)).get(number)
        if offer and offer.ware.kind != "charm":
            raise Refused(f"Offer {number} is not a charm, so it needs no slot.", "not-a-charm")
        return number

    def _note_feats(self, done: list[Feat]) -> None:
        """Note which feats are new. The move is not saved yet, so the player's progress lacks them."""
        if done and self._progress:
            earned = self.earned
            self.just_unlocked = tuple(feat for feat in done if feat.opens not in opened(earned))
            known = self.facts.get("unlocked", [])
            self.facts["unlocked"] = [*known, *(feat.opens for feat in self.just_unlocked)]
