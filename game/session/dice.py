"""Where a game's dice come from: its seed, a script, a roll log, or the player's own hand."""

from collections.abc import MutableMapping
from typing import Any, NamedTuple

from game.modes.commands import Leave, Request
from game.modes.outcome import Answer, Question
from game.records.roll_logs.log import RollLog
from game.records.sealed import seeded_roll
from game.rules.dice import Dice
from game.rules.refusal import Refusal, Refused
from game.storage.entries import GameSetup

LOG_ENDED = "log-ended"
"""The code of the refusal to roll past the end of a roll log."""

_FACT, _FOLLOWED, _LEFT = "roll-log", "followed", "left"


class DiceChoice(NamedTuple):
    """What a new game is to roll in place of random dice, if anything."""

    log: RollLog | None = None
    own: bool = False


class RandomDice(Request):
    """Go on with the seed's dice after a roll log has run out."""


class DiceSource:
    """One game's supply of dice. That its script is a roll log is one of the game's facts."""

    def __init__(self, setup: GameSetup, facts: MutableMapping[str, Any]) -> None:
        self._setup, self._facts = setup, facts
        self.own = setup.header.seal is None and not setup.script
        """Whether the player enters each roll."""
        self.entered: Dice | None = None
        """The faces that the player has entered for the roll that is being made."""
        self.remark = ""
        """What to say once about a roll log, as its game starts."""

    @property
    def origin(self) -> str:
        """What a game without a seal has rolled, as it follows "This game had"."""
        return "your own dice" if self.own else "a roll log" if _FACT in self._facts else "scripted dice"

    def follow(self, log: RollLog) -> None:
        """Note that the script is this log."""
        self._facts[_FACT] = _FOLLOWED
        self.remark = " ".join((log.drawn, *log.notes)).strip()

    def leave_the_log(self) -> None:
        """Let the seed take over at the log's end."""
        if _FACT in self._facts:
            self._facts[_FACT] = _LEFT

    def next(self, rolls: int) -> Dice:
        """The dice after so many rolls, or raise Refused."""
        if self.entered:
            return self.entered
        if self.own:
            raise Refused(
                Refusal("own-dice", "roll", 'the dice are yours, so give their faces, as in "roll 3 4"')
            )
        if rolls < len(self._setup.script):
            return self._setup.script[rolls]
        if self._facts.get(_FACT) == _FOLLOWED:
            raise Refused(Refusal(LOG_ENDED, "roll", "the roll log has run out"))
        return seeded_roll(self._setup.seed, rolls)

    def question(self) -> Question:
        """What to ask when the log has run out."""
        text = f"Roll {len(self._setup.script):,} was its last. Go on with random dice?"
        return Question(
            "The roll log has run out", text, (Answer("Leave", Leave()), Answer("Go on", RandomDice()))
        )

    def kind(self, rolls: int) -> str:
        """What the next dice are, after so many rolls."""
        script, log = self._setup.script, self._facts.get(_FACT)
        if not script:
            return "Your own dice" if self.own else "Sealed dice"
        if log is None:
            return "Scripted dice" if rolls < len(script) else "The seed's dice, after the script"
        return "Roll log" if log == _FOLLOWED else "Random dice, after the log"

    def label(self, rolls: int) -> str:
        """The same, with the start of the seal or the place in the log."""
        if seal := self._setup.header.seal:
            return f"{self.kind(rolls)} · {seal[:12]}"
        if self._facts.get(_FACT) == _FOLLOWED:
            return f"{self.kind(rolls)} · {rolls:,} of {len(self._setup.script):,}"
        return self.kind(rolls)
