"""Craps Night's frames: eight gamepads that each bet twice a second, and the turns of a final's rivals."""

import random
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from game.modes.commands import Proceed, RollDice
from game.modes.night.commands import ForSeat
from game.modes.night.guests import Guest, new_guest
from game.modes.night.moves import EndTurn
from game.modes.night.tournament import Round
from game.rules.money import DOLLAR
from game.session.my_table import TableSetup
from game.session.night import LiveNight, start_party, start_tournament
from game.storage.store import Store
from game.ui.scenes.night.table import NightTableScene
from tools.bench.figure import Figure, late_frames, timed
from tools.bench.frames import FULL_HD
from tools.driver import FRAME, PAD, Driver

_SEATS, _HANDS, _BETTING_FRAMES, _FRAMES_A_BET = 8, 8, 240, 30
_FINALS = 5
_WALKS = (
    ("up", "up", "up"),
    ("up", "up", "right"),
    ("up", "up", "up", "up"),
    ("up", "up", "up", "up", "right"),
)
"""Each leads a cursor from the pass line to a spot that always takes a bet."""


def figures(folder: Path) -> Iterator[Figure]:
    """Measure, with saves in `folder`."""
    laps, shown, unsaved = eight_seats(folder)
    yield late_frames("Craps Night, eight seats betting twice a second, 1080p", laps)
    yield Figure("bets shown before they were on the disk", unsaved, "bets shown", shown, "bets", 0)
    turns = rivals_turns(folder)
    detail = f"{len(turns)} turns in {_FINALS} finals"
    yield Figure(
        "a rival's longest turn, with its save begun", max(turns), "a frame", 1000 * FRAME, "ms", 1, detail
    )


def eight_seats(folder: Path) -> tuple[list[float], int, int]:
    """Play at 60 frames a second: four seconds of betting, and then a roll.

    Return each frame's milliseconds, the number of bets shown, and how many of those a second connection
    could not yet read from the save.
    """
    player, guests = Driver(folder, size=FULL_HD, mute=False, seed="bench"), list[Guest]()
    for _ in range(_SEATS):
        guests.append(new_guest(guests))
    session = start_party(player.app.player, guests, TableSetup(bankroll=20_000 * DOLLAR))
    player.app.router.open_game(session)
    scene, reader = player.app.scene, Store(folder)
    assert isinstance(scene, NightTableScene)
    player.show_art()

    def press(pad: int, name: str) -> None:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            player.post(kind, button=PAD[name], instance_id=pad)

    def frame() -> None:
        laps.append(timed(player.frame))
        time.sleep(max(0, FRAME - laps[-1] / 1000))

    for pad in range(_SEATS):
        for name in ("A", *_WALKS[pad % len(_WALKS)]):
            press(pad, name)
    player.frame()
    laps: list[float] = []
    shown = unsaved = 0
    beats = [random.Random(pad).randrange(_FRAMES_A_BET) for pad in range(_SEATS)]
    for _ in range(_HANDS):
        due = _saved_bets(reader, session.id)
        for count in range(_BETTING_FRAMES):
            before = scene.view
            for pad in (pad for pad, beat in enumerate(beats) if count % _FRAMES_A_BET == beat):
                press(pad, "A")
            frame()
            if scene.view is not before:
                seats = zip(before.seats, scene.view.seats, strict=True)
                new = sum(was.table != now.table for was, now in seats)
                shown, due = shown + new, due + new
                unsaved += min(new, max(0, due - _saved_bets(reader, session.id)))
        for pad in range(_SEATS):
            press(pad, "X")
        rolls = scene.view.rolls
        while scene.view.rolls == rolls or player.rolling:
            frame()
    reader.close()
    player.close()
    return laps, shown, unsaved


def _saved_bets(reader: Store, game_id: int | None) -> int:
    return reader.export(game_id).count(" bet ") if game_id else 0


def rivals_turns(folder: Path) -> list[float]:
    """Return the milliseconds that the frame loop spends on each rival's turn in a few finals."""
    laps = []
    for final in range(_FINALS):
        player = Driver(folder, blind=True, seed=f"final-{final}")
        night = LiveNight(start_tournament(player.app.player, [new_guest([])], Round.FINAL))
        while (tournament := night.view.tournament) and not night.view.over:
            if night.view.rival_to_bet:
                laps.append(timed(partial(night.send, Proceed())))
            else:
                night.send(ForSeat(tournament.turn, EndTurn()) if tournament.turn else RollDice())
            night.wait()
        player.close()
    return laps
