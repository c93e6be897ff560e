"""The result of a command: the steps to show, and any speech, note or question that goes with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple

from game.chatter.stickman import Speech
from game.modes.commands import Command
from game.modes.playthrough import StepT

SILENCE = Speech((), None, None)


class Tone(Enum):
    """The kind of a note, which decides its color on screen."""

    PLAIN = "plain"
    ADVICE = "advice"
    WARNING = "warning"


class Note(NamedTuple):
    """A short message for the player."""

    text: str
    tone: Tone = Tone.PLAIN


class Answer(NamedTuple):
    """One answer to a question, with the command that it gives. A command of None changes nothing."""

    label: str
    command: Command | None = None


class Question(NamedTuple):
    """A question that the player must answer before play continues. The last choice is the default."""

    title: str
    text: str
    choices: tuple[Answer, ...]


@dataclass(frozen=True)
class Outcome(Generic[StepT]):
    """What a command did. The session has saved it by the time that it is shown."""

    steps: Sequence[StepT] = ()
    """The steps of the moves that the command asked for."""
    speech: Speech = SILENCE
    automatic: Sequence[StepT] = ()
    """The steps of the bets that were made automatically afterward."""
    note: Note | None = None
    question: Question | None = None
    advice: str = ""
    """What the coach has to say about the command."""
