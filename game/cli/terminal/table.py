"""Plays a session of any mode in the terminal, one typed line at a time."""

import re

from game.cli.terminal.console import Console
from game.modes.commands import Command, Leave, RollDice
from game.modes.outcome import Question
from game.modes.playthrough import GameT, StepT
from game.modes.text_interface import TextInterface
from game.records.notation import read_move
from game.rules.moves import CashOut, Roll
from game.session.session import Session


def play_turn(console: Console, session: Session[GameT, StepT], interface: TextInterface[StepT]) -> None:
    """Ask for one line, carry it out, and print the outcome."""

    def take(line: str) -> None:
        words = line.replace("cash out", "cash-out").replace("cashout", "cash-out").split()
        faces = session.own_dice and re.fullmatch(r"(?:roll )?(\d) ?[-+, ]? ?(\d)", line)
        parsed = Roll((int(faces[1]), int(faces[2]))) if faces else interface.parse(words)
        if isinstance(parsed, list):
            console.say(*parsed)
        else:
            _carry_out(console, session, interface, parsed or _as_recorded(words))

    console.vocabulary = interface.vocabulary
    console.ask(interface.prompt(), take)


def _as_recorded(words: list[str]) -> Command:
    move = read_move(words) if words else None
    return RollDice() if move is None else Leave() if isinstance(move, CashOut) else move


def _carry_out(
    console: Console, session: Session[GameT, StepT], interface: TextInterface[StepT], command: Command | None
) -> None:
    while command is not None:
        outcome = session.do(command)
        console.say(*interface.describe(outcome), outcome.note and outcome.note.text)
        console.say(outcome.advice and f"Coach: {outcome.advice}")
        command = outcome.question and _answer(console, outcome.question)


def _answer(console: Console, question: Question) -> Command | None:
    labels = [choice.label for choice in question.choices]
    console.say(question.title, question.text, *(f"{n}. {label}" for n, label in enumerate(labels, 1)))
    return question.choices[console.choose("Your choice:", labels)].command
