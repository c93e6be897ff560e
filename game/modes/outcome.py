"""What came of a command: the steps to show, and all that is said."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple

from game.chatter.stickman import Speech
from game.modes.commands import Command
from game.modes.playthrough import StepT

SILENCE = Speech((), None, None)


class Tone(Enum):
    """What kind of thing a note is."""

    PLAIN = "plain"
    ADVICE = "advice"
    WARNING = "warning"


class Note(NamedTuple):
    """A sentence or two for the player."""

    text: str
    tone: Tone = Tone.PLAIN


class Answer(NamedTuple):
    """One answer to a question, and the command that it stands for; None leaves things as they are."""

    label: str
    command: Command | None = None


class Question(NamedTuple):
    """Something to ask before play goes on. The last choice is the usual one."""

    title: str
    text: str
    choices: tuple[Answer, ...]


@dataclass(frozen=True)
class Outcome(Generic[StepT]):
    """What a command did. The session has saved it by the time that it is shown."""

    steps: Sequence[StepT] = ()
    """The command's own moves, as the mode's steps."""
    speech: Speech = SILENCE
    automatic: Sequence[StepT] = ()
    """The bets that went up by themselves afterwards."""
    note: Note | None = None
    question: Question | None = None
