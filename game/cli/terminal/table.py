"""Plays a session of any mode in the terminal, one typed line at a time."""

import re
from collections.abc import Collection

from game.cli.terminal.console import Console
from game.modes.casino.vocabulary import unknown_word
from game.modes.commands import Command, Leave, RollDice
from game.modes.outcome import Question
from game.modes.playthrough import GameT, StepT
from game.modes.text_interface import TextInterface
from game.records.notation import read_move
from game.rules.moves import CashOut, Roll
from game.rules.refusal import Refused
from game.session.session import Session

_COMMON_MOVES = ("bet", "take", "on", "off", "auto", "roll", "buy-in", "cash-out")


def play_turn(console: Console, session: Session[GameT, StepT], interface: TextInterface[StepT]) -> None:
    """Ask for one line, carry it out, and print the outcome."""

    def vocabulary() -> list[str]:
        return [*interface.vocabulary(), *session.mode.own_moves, "roll", "cash-out", "seal"]

    def take(line: str) -> None:
        words = line.replace("cash out", "cash-out").replace("cashout", "cash-out").split()
        faces = session.own_dice and re.fullmatch(r"(?:roll )?(\d) ?[-+, ]? ?(\d)", line)
        if words == ["seal"]:
            return console.say(*_about_the_seal(session))
        parsed = (
            Roll((int(faces[1]), int(faces[2])))
            if faces
            else interface.parse_as_typed(console.as_typed) or interface.parse(words)
        )
        if isinstance(parsed, list):
            console.say(*parsed)
        else:
            _carry_out(
                console,
                session,
                interface,
                parsed or _as_recorded(words, session.mode.own_moves, vocabulary()),
            )

    console.vocabulary = vocabulary
    if command := interface.automatic_command():
        _carry_out(console, session, interface, command)
    else:
        console.ask(interface.prompt(), take)


def _about_the_seal(session: Session[GameT, StepT]) -> list[str]:
    if not session.seal:
        return [session.verify().message]
    return [
        f"The dice were fixed before your first bet, and this is their seal: {session.seal}.",
        'Once the game has ended, "craps export | craps verify -" checks every roll against it.',
    ]


def _as_recorded(words: list[str], own_moves: Collection[str], known: Collection[str]) -> Command:
    """Read a line as one of this table's moves in a record. A mistake gets a hint from the `known` words."""
    if not words:
        return RollDice()
    if words[0] not in (*own_moves, *_COMMON_MOVES):
        raise unknown_word(words[0], known)
    try:
        move = read_move(words)
    except Refused:
        if words[0] not in known:
            raise unknown_word(words[0], known) from None
        raise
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
