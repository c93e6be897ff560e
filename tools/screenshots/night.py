"""Craps Night: the seating, a party of eight with four gamepads, a tournament's ladder, and their endings."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.modes.night.view import NightView
from game.ui.scenes.night.table import NightTableScene
from tools.driver import PAD, Driver, Launcher
from tools.screenshots.setups import Stops
from tools.virtual_devices import VirtualPad

FRIENDS = ("Ann", "Bob", "Maximiliana", "Dee")
WON_HEAT, WON_FINAL = "night-1", "night-6"
"""Seeds on which `play_round` goes on from a heat, and wins a final."""


def view_of(player: Driver) -> NightView:
    """The night as the table on top shows it."""
    scene = player.app.scene
    assert isinstance(scene, NightTableScene), player.scene
    return scene.view


@contextmanager
def plugged_in(player: Driver, count: int) -> Iterator[list[VirtualPad]]:
    """Plug in so many gamepads. Whichever are in the list at the end are unplugged."""
    pads = [VirtualPad() for _ in range(count)]
    player.frame()
    try:
        yield pads
    finally:
        for pad in pads:
            pad.unplug()


def press_together(player: Driver, presses: dict[VirtualPad, str]) -> None:
    """Press a button on each of several pads in the same frame, let go, and wait for the save."""
    player.read_the_page()
    for down in (True, False):
        for pad, name in presses.items():
            pad.set_button(PAD[name], down)
        player.frame()
    player.wait_for_disk()


def seat_friends(player: Driver, names: tuple[str, ...] = FRIENDS) -> None:
    """From the title of a new player, seat these people beside the usual three of the cast."""
    player.click("Craps Night", "With friends", "name-1")
    player.type(names[0])
    for name in names[1:]:
        player.click("Add a person")
        player.type(name)


def bet(player: Driver, *spots: str) -> None:
    """Click controls, and wait for each move to be shown."""
    for spot in spots:
        player.click(spot)
        player.settle()


def advance(player: Driver) -> None:
    """Take a tournament's next step: roll, hurry a rival, or end a turn."""
    player.frame(0.8)
    player.settle()
    player.roll()


def play_round(player: Driver) -> None:
    """Play a round to its end, with a big field bet on the last roll if behind."""
    while player.scene == "NightTableScene":
        view = view_of(player)
        assert view.tournament
        me = view.seats[0]
        if me.has_turn and view.tournament.rolls_left == 1 and (me.place or 1) > 1:
            bet(player, "chip-50000", "field")
        advance(player)


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    yield from _party(play)
    yield from _other_parties(play)
    yield from _ladder(play)


def _party(play: Launcher) -> Stops:
    player = play(dice="3-3,2-2,5-4,4-4,6-3,3-3,5-3,3-4,6-5")
    player.click("Craps Night")
    yield "night-menu", player
    player.press("escape")
    seat_friends(player)
    yield "night-seating", player
    player.click("Add a computer", "Start")
    yield "night-party", player
    for seat in range(1, 5):
        bet(player, *([f"seat-{seat}"] if seat > 1 else []), "pass", *["pass"] * seat)
    player.roll()
    for seat, spots in enumerate(
        (("come", "Inside"), ("pass-odds", "hard-8"), ("Inside", "field"), ("come",)), 1
    ):
        bet(player, f"seat-{seat}", *spots)
    player.roll()
    bet(player, "come-4", "hard-8", "buy-10")
    yield "night-party-tip", player
    player.press("space")
    player.wait_for_disk()
    player.wait(1.25, 0.05)
    yield "night-party-payout", player
    player.settle()
    yield "night-party-receipt", player
    with plugged_in(player, 4) as pads:
        press_together(player, dict.fromkeys(pads, "A"))
        press_together(player, dict(zip(pads, ("up", "right", "X", "RB"), strict=True)))
        press_together(player, {pads[0]: "up"})
        pads[1].unplug()
        player.wait(4.5)
        yield "night-party-pads", player
        press_together(player, {pads[0]: "B"})
        yield "night-seat-panel", player
        press_together(player, {pads[0]: "B"})
    player.click("more-bets")
    yield "night-more-bets", player
    player.click("Done", "My seat", "Hand to a system")
    yield "night-systems", player
    player.click("Done")
    player.press("f1")
    yield "night-help", player
    player.press("escape")
    for _ in range(5):
        player.roll()
    player.press("escape", "x")
    player.click(player.app.scene.controls[0].id)
    player.settle()
    player.wait(2)
    yield "night-ending", player
    player.click("Title", "History")
    yield "night-history", player
    player.click("Watch")
    player.settle()
    player.click("Step", "Step", "Step")
    yield "night-watch", player


def _other_parties(play: Launcher) -> Stops:
    player = play(dice="1-2,4-4")
    player.click("Craps Night", "With friends", "Table", "Dice", *["remove-3"] * 6, "Start")
    bet(player, "pass", "place-6", "field")
    player.press("1", "2")
    player.settle()
    yield "night-crapless-own-dice", player
    player.click("Join")
    yield "night-join", player
    player.click("A new player")
    yield "night-name", player


def _ladder(play: Launcher) -> Stops:
    player = play(seed=WON_HEAT)
    player.click("Craps Night", "Tournament")
    yield "night-tournament-seating", player
    player.click("Back", "The ladder")
    yield "night-ladder", player
    player.click("Play")
    yield "night-tournament", player
    while not view_of(player).seats[0].has_turn:
        advance(player)
    yield "night-tournament-turn", player
    while not (
        (tournament := view_of(player).tournament) and tournament.rolls_left == 1 and not tournament.turn
    ):
        advance(player)
    yield "night-tournament-last-roll", player
    play_round(player)
    player.wait(2)
    yield "night-tournament-ending", player
    player = play(seed=WON_FINAL)
    player.store.earn("tournament", {"played": 1, "heat a": 106, "semi-final b": 105})
    player.click("Craps Night", "The ladder")
    yield "night-ladder-final", player
    player.click("Play")
    while not view_of(player).seats[0].has_turn or view_of(player).rolls < 15:
        advance(player)
    yield "night-final-last-turn", player
    play_round(player)
    player.wait(2)
    yield "night-trophy", player
