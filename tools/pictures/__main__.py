"""Remakes the pictures in docs/: python -m tools.pictures."""

import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from game.chatter.banter import Mood
from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.choices import choices
from game.records.sealed import seeded_roll
from game.rules.dice import Dice
from game.rules.money import DOLLAR
from game.systems.simulation.workers import GAMES
from game.systems.visit import Visit
from game.ui.art.character import Character
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.sprite import paint
from game.ui.render.theme import CAMEO
from tools.pictures.camera import Film, sit, still
from tools.screenshots.hustle_player import next_click, play_until, run_of
from tools.screenshots.night import bet, seat_friends
from tools.screenshots.setups import WINNING_SEED, play_run, tour_game
from tools.screenshots.systems import open_systems, wait_for_figures

_HUSTLE_SEED = "picture-20"
_PEOPLE = Path(__file__).parents[2] / "sprites" / "people"
_FILMED_THROWS = 2
_OFF_THE_CONTROLS = 640, 5


def seed_for(*rolls: Dice) -> str:
    """A seed whose first rolls are these, so that the pictures show a sealed game."""
    seeds = (f"picture-{number}" for number in range(10**7))
    return next(
        seed
        for seed in seeds
        if all(sorted(seeded_roll(seed, n)) == sorted(dice) for n, dice in enumerate(rolls))
    )


def title(data: Path) -> None:
    """As a newcomer sees it."""
    with closing(sit(data)) as player:
        still(player.screen, "title")


def classic(data: Path) -> None:
    """A hot hand with a point on, and walking out with it."""
    with closing(sit(data, table="fiver", seed=seed_for((3, 4), (5, 6), (3, 4), (3, 5), (4, 4)))) as player:
        for wager in ("50\n", "y100\n", "y150\n", "y200\n"):
            player.type(wager)
            player.roll()
        player.wait(2)
        still(player.screen, "classic")
        player.roll()
        player.type("n")
        player.wait(2)
        still(player.screen, "game-over")


def casino(data: Path) -> None:
    """Three rolls into a hand."""
    with closing(sit(data, table="casino", seed=seed_for((4, 2), (2, 3), (5, 4)))) as player:
        for bets in (
            ("pass", "pass", "small", "fire"),
            ("Full odds", "come"),
            ("Full odds", "Across", "field", "hard-8"),
        ):
            player.click(*bets, "Roll")
            player.settle()
        player.hover(_OFF_THE_CONTROLS)
        still(player.screen, "casino")


def _dodging(run: Run) -> bool:
    return bool(run.stage > 4 and run.boss) and any(choice.dodges and choice.pay for choice in choices(run))


def hustle(data: Path) -> None:
    """A real run: the shop, and a seven that a nudge turns into a pay."""
    with closing(sit(data, table="hustle", seed=_HUSTLE_SEED)) as player:
        play_until(player, lambda run: player.scene == "ShopScene" and run.stage >= 3)
        player.hover("offer-2")
        still(player.screen, "shop")
        play_until(player, _dodging)
        player.hover(_OFF_THE_CONTROLS)
        still(player.screen, "hustle")


def hustle_film(data: Path) -> None:
    """The throws that lead to the same seven, and its pay."""
    with closing(sit(data / "rehearsal", table="hustle", seed=_HUSTLE_SEED)) as player:
        play_until(player, _dodging)
        seven = run_of(player)
    begins = seven.stage, seven.lives, "throw", seven.table.throws + _FILMED_THROWS - 1
    with closing(sit(data, table="hustle", seed=_HUSTLE_SEED, size=(960, 540))) as player:
        play_until(player, lambda run: (run.stage, run.lives, run.phase, run.table.throws) == begins)
        film = Film(player)
        film.hold(0.4)
        while not run_of(player).outcome:
            player.click(next_click(player))
            film.hold(1.6 if _dodging(run_of(player)) else 0.7)
        film.hold(1.2)
        film.save("play")


def tour(data: Path) -> None:
    """The Casino Tour's last room."""
    with closing(sit(data, table="arcade", seed=WINNING_SEED)) as player:
        play_run(player, lambda game: game.run.room == 6)
        player.press("2", "space", "r")
        game = tour_game(player)
        while not game.run.score or game.preview(seeded_roll(WINNING_SEED, game.tally.rolls)) < 100:
            player.roll()
        player.roll()
        player.hover(_OFF_THE_CONTROLS)
        still(player.screen, "tour")


def night(data: Path) -> None:
    """Four friends and three computer players, two rolls into a hand."""
    with closing(sit(data, seed=seed_for((4, 2), (5, 4)))) as player:
        seat_friends(player, ("Ann", "Bob", "Carmen", "Dee"))
        player.click("Start")
        bet(player, "pass", "pass", "seat-2", "pass", "seat-3", "pass", "seat-4", "dont-pass")
        player.roll()
        bet(player, "seat-1", "Full odds", "come", "seat-2", "Inside", "seat-3", "field", "Inside")
        player.roll()
        bet(player, "seat-2")
        player.wait(5)
        player.hover(_OFF_THE_CONTROLS)
        still(player.screen, "night")


def systems(data: Path) -> None:
    """The read-back of a pressing system at a $15 table."""
    with closing(sit(data)) as player:
        scene = open_systems(player, GAMES)
        scene.comparison.set_visit(Visit(bankroll=600 * DOLLAR, options=(("minimum", "15"),)))
        player.click("Choose", "inside-press.system")
        wait_for_figures(player, scene)
        player.hover(_OFF_THE_CONTROLS)
        still(player.screen, "systems")


def cast(data: Path) -> None:
    """Everyone with a speaking part, on one sheet."""
    columns, width, height = 6, 264, 220
    drawings = sorted(_PEOPLE.glob("*.svg"))
    names = [drawing.stem for drawing in drawings if not drawing.stem.startswith("onlooker")]
    with closing(sit(data)):
        canvas = Canvas(1)
        for index, name in enumerate(names):
            box = Box(index % columns * width, index // columns * height, width, height)
            Character(name).paint_still(canvas, Mood.IDLE, box)
            Character(name).paint_hands(canvas, box)
        sheet = pygame.Surface((columns * width, -(-len(names) // columns) * height))
        sheet.fill(CAMEO)
        paint(sheet, canvas.placed, 0, 0)
        still(sheet, "cast")


if __name__ == "__main__":
    for take in (title, classic, casino, hustle, hustle_film, tour, night, systems, cast):
        with tempfile.TemporaryDirectory() as folder:
            take(Path(folder))
