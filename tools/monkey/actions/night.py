"""Sitting down at both tables of Craps Night, and checking that they show each seat's own money."""

import pygame

from game.ui.boards.night.seat_chips import money
from tools.driver import PAD
from tools.monkey.monkey import Monkey
from tools.screenshots.night import advance, view_of

_WAYS_IN = (("Sit in",), ("The ladder", "Play"), ("With friends", "Start"), ("Tournament", "Start"))


def sit_down(monkey: Monkey) -> None:
    """From the title or the menu, start a party or a tournament."""
    player = monkey.player
    for control in ("Craps Night", *monkey.rng.choice(_WAYS_IN)):
        if any(each.id == control for each in player.app.scene.controls):
            player.click(control)


def play_on(monkey: Monkey) -> None:
    """Take a few steps, so that a tournament's turns and its ending are reached."""
    for _ in range(10):
        if monkey.player.scene == "NightTableScene":
            advance(monkey.player)


def use_four_gamepads(monkey: Monkey) -> None:
    """Press a button on each of four pads, in one frame."""
    if monkey.player.scene in ("NightTableScene", "SeatingScene", "BarPanel"):
        for pad in range(4):
            button = monkey.rng.choice(list(PAD.values()))
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                monkey.player.post(kind, button=button, instance_id=pad)


def check_the_plates(monkey: Monkey) -> None:
    """Once all has played out, each nameplate has the engine's figure."""
    player = monkey.player
    if player.scene == "NightTableScene":
        player.settle()
    if player.scene == "NightTableScene":
        tournament, shown = view_of(player).tournament, {label.text for label in player.labels()}
        tables = [seat.table for seat in player.session.game.seats.values()]
        amounts = {money(table.balance if tournament else table.rail) for table in tables}
        assert amounts <= shown, f"no nameplate shows {amounts - shown}"
        monkey.checked["tournament tables" if tournament else "party tables"] += 1


ACTIONS = {sit_down: 1, play_on: 2, use_four_gamepads: 3}
CHECKS = (check_the_plates,)
