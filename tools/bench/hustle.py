"""The Hustle's frames, beside the busiest casino table's."""

import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.modes.hustle.view.board import choices
from tools.bench.figure import Figure, percentile, timed
from tools.bench.frames import FULL_HD, busiest
from tools.driver import Driver
from tools.screenshots.hustle_player import BIG_BUILD, card_for, jump_to, run_of

_DICE = "2-4,5-4,1-1,2-3,4-4,3-4,6-5,2-4,3-3," * 20
_STAGES = (4, 7, 10, 12)
_AFTERMATH = 45
"""Frames that are timed after a move that does not hold the input."""


def figures(folder: Path) -> Iterator[Figure]:
    """Measure, with saves in `folder`."""
    laps = late_tables(folder)
    player, casino = busiest(folder, FULL_HD)
    player.close()
    detail = f"median {percentile(laps, 0.5):.1f}, worst {max(laps):.1f}; {len(laps):,} frames"
    ours, theirs = percentile(laps, 0.99), percentile(casino, 0.99)
    yield Figure(
        "the Hustle with five charms, 1080p, p99", ours, "the busiest table's", theirs, "ms", 1, detail
    )


def late_tables(folder: Path) -> list[float]:
    """Every frame of the throws, nudges and pays at four tables, with painted dice."""
    player, laps = Driver(folder, _DICE, FULL_HD, mute=False, table="hustle"), []
    for stage in _STAGES:
        jump_to(player, stage, BIG_BUILD)
        player.show_art()
        while not run_of(player).outcome:
            laps += _timed_move(player)
    player.close()
    return laps


def _timed_move(player: Driver) -> list[float]:
    best = max(choices(run_of(player)), key=lambda choice: (choice.score, choice.pot), default=None)
    player.read_the_page()
    at = player.pixel(card_for(player, best.move) if best else "Go")
    player.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
    player.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
    laps: list[float] = []
    while len(laps) < _AFTERMATH or player.rolling:
        laps.append(timed(player.frame))
        time.sleep(0.001)  # The sound's thread gets its turn between frames, as it does in play.
    return laps
