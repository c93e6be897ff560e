"""The Hustle's frames, and how long a won run takes."""

import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.ui.render.shapes import Size
from tools.bench import hustle_length
from tools.bench.figure import Figure, timed
from tools.bench.frames import FOUR_K, FULL_HD, frames
from tools.driver import Driver
from tools.screenshots.hustle_player import BIG_BUILD, jump_to, next_click, run_of

_DICE = "2-4,5-4,1-1,2-3,4-4,3-4,6-5,2-4,3-3," * 20
_STAGES = (6, 9, 12)
_AFTERMATH = 45
"""Frames that are timed after a move that does not hold the input."""


def figures(folder: Path) -> Iterator[Figure]:
    """Measure, with saves in `folder`."""
    for name, size in (("1080p", FULL_HD), ("4K", FOUR_K)):
        yield frames(f"the Hustle with five charms, {name}", late_tables, folder / name, size)
    yield hustle_length.figure()


def late_tables(folder: Path, size: Size) -> tuple[Driver, list[float]]:
    """Every frame of the throws, nudges, payouts and wagers at three tables. The last is the House's."""
    player, laps = Driver(folder, _DICE, size, mute=False, table="hustle"), []
    for stage in _STAGES:
        jump_to(player, stage, BIG_BUILD)
        player.show_art()
        while not run_of(player).outcome:
            laps += _timed_move(player)
    return player, laps


def _timed_move(player: Driver) -> list[float]:
    player.read_the_page()
    at = player.pixel(next_click(player))
    player.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
    player.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
    laps: list[float] = []
    while len(laps) < _AFTERMATH or player.rolling:
        laps.append(timed(player.frame))
        time.sleep(0.001)  # The sound's thread gets its turn between frames, as it does in play.
    return laps
