"""Stored runs of edition 1 must replay for ever. If a change fails here, make it a new edition instead."""

from pathlib import Path

import pytest

from game.arcade.events import LifeLost, RoomCleared
from game.arcade.game import ArcadeGame
from game.records.reader import Record
from game.rules.table import Ending
from tests.arcade.player import events

GOLDEN = {
    "won": (Ending.VICTORY, 13840, 232, [211, 690, 1050, 1677, 1790, 1350, 1960, 2992],
            "umbrella raven mirror diamond sunflower hammer"),
    "lost": (Ending.DEFEAT, 13244, 153, [256, 1143, 875, 1650, 1891, 1904, 1007, 1928],
             "scales bullseye mirror horseshoe diamond umbrella"),
}  # fmt: skip


@pytest.mark.parametrize("name", GOLDEN)
def test_a_stored_run_replays(name):
    record = Record(Path(__file__).with_name(f"edition-1-{name}.craps").read_text().splitlines())
    game = record.game
    scores = [end.score for _, move in record for end in events(game.play(move), RoomCleared | LifeLost)]
    charms = " ".join(charm.id for charm in game.run.charms)
    assert (game.table.ending, game.run.total, game.tally.rolls, scores, charms) == GOLDEN[name]


@pytest.mark.parametrize(
    ("stake", "percent", "rolls", "lives"),
    [(1, 100, 30, 3), (2, 120, 30, 3), (3, 120, 27, 3), (4, 150, 27, 3), (5, 150, 27, 2)],
)
def test_the_stakes_of_edition_1(stake, percent, rolls, lives):
    run = ArcadeGame(None, "key", stake, edition=1).run
    targets = [run._replace(room=room).target for room in range(1, 7)]
    assert targets == [target * percent // 100 for target in (150, 450, 700, 1300, 1800, 2500)]
    assert (run.rolls_left, run.lives) == (rolls, lives)
