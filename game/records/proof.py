"""Checks that a record's dice were fixed before the first bet."""

from typing import NamedTuple

from game.records.reader import Record
from game.records.sealed import seal_of, seeded_roll
from game.rules.moves import Roll
from game.rules.refusal import Refused


class Proof(NamedTuple):
    """The result of checking a record's dice: how many rolls fit the seed, and a sentence that says so."""

    ok: bool
    rolls: int
    message: str


def prove(record: Record) -> Proof:
    """Check the seed against the seal, and every accepted roll against the seed."""
    seed, seal, game = record.header.seed, record.header.seal, record.game
    if seal is None:
        missing = "no seal" if seed else "no seal and no seed"
        return Proof(False, 0, f"The record has {missing}, so its dice cannot be checked.")
    if seed is None:
        return Proof(False, 0, "The record has no seed: that is revealed when the game ends.")
    if seal_of(seed) != seal:
        line_of = record.line_of
        return Proof(
            False, 0, f"The seed on line {line_of['seed']} does not fit the seal on line {line_of['seal']}."
        )
    refused = 0
    for line, move in record:
        rolls, position = game.tally.rolls, record.header.mode.seed_position(game)
        try:
            game.play(move, undoable=False)
        except Refused:
            refused += isinstance(move, Roll)
            continue
        if isinstance(move, Roll) and move.dice != (due := seeded_roll(seed, position)):
            faces = f"it shows {move.dice[0]} and {move.dice[1]}, and the seed gives {due[0]} and {due[1]}"
            return Proof(False, rolls, f"The roll on line {line} does not fit the seed: {faces}.")
    rolls = game.tally.rolls
    fit = {0: "no dice were rolled", 1: "the one roll fits the seed"}.get(
        rolls, f"all {rolls:,} rolls fit the seed"
    )
    skipped = f" Rolls that the table refused do not count: {refused:,}." if refused else ""
    return Proof(True, rolls, f"The seed fits the seal, and {fit}.{skipped}")
