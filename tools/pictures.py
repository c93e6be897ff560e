"""Remakes the pictures in docs/ from the real game: python -m tools.pictures."""

import tempfile
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game.records.sealed import seeded_roll
from game.rules.dice import Dice
from game.rules.money import DOLLAR
from game.systems.trials.simulation import GAMES
from game.systems.visit import Visit
from tools.driver import Driver
from tools.tour.setups import WINNING_SEED, arcade_game, play_run
from tools.tour.systems import open_systems, sharpen

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
STEP = 0.04


def picture(player: Driver) -> Image.Image:
    """What is on the screen."""
    return Image.frombytes("RGB", player.screen.size, pygame.image.tobytes(player.screen, "RGB"))


def still(player: Driver, name: str) -> None:
    """Save the screen among the docs' pictures."""
    picture(player).save(FOLDER / f"{name}.jpg", quality=90, subsampling=0)


def sit(data: Path, **options: Any) -> Driver:
    """Open the game with its sound on, so that no mark of muting shows."""
    player = Driver(data, size=options.pop("size", (1600, 900)), mute=False, **options)
    player.frame()
    return player


def film(player: Driver) -> None:
    """A few bets and two rolls, at the speed of play."""
    frames: list[Image.Image] = []

    def hold(seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            player.frame(STEP)
            frames.append(picture(player))

    def roll() -> None:
        player.click("Roll")
        while player.rolling:
            hold(STEP)
        hold(0.8)

    for bets in (("pass", "pass"), ("Full odds", "Inside", "field", "hard-6")):
        for bet in bets:
            player.click(bet)
            hold(0.4)
        roll()
    palette = frames[-20].quantize(255, method=Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=int(1000 * STEP), loop=0)


def seed_for(*rolls: Dice) -> str:
    """A seed whose first rolls are these, so that the pictures show a sealed game."""
    seeds = (f"picture-{number}" for number in range(10**7))
    return next(
        seed
        for seed in seeds
        if all(sorted(seeded_roll(seed, n)) == sorted(dice) for n, dice in enumerate(rolls))
    )


def main(data: Path) -> None:
    """Make every picture, with saves in `data`."""
    FOLDER.mkdir(exist_ok=True)
    player = sit(data, table="casino", seed=seed_for((4, 2), (3, 3)), size=(960, 540))
    film(player)
    player.close()

    player = sit(data, table="casino", seed=seed_for((4, 2), (2, 3), (5, 4)))
    for bets in (
        ("pass", "pass", "small", "fire"),
        ("Full odds", "come"),
        ("Full odds", "Across", "field", "hard-8"),
    ):
        player.click(*bets, "Roll")
        player.settle()
    player.hover((640, 25))
    still(player, "casino")
    for _ in range(60):
        player.press("r", "f")
        player.roll()
    player.click("Menu", "Cash out")
    if player.scene == "Dialog":
        player.click("Give it up and leave")
    still(player, "game-over")
    player.close()

    player = sit(data, table="fiver", seed=seed_for((4, 4), (5, 4)))
    player.type("25\n")
    player.roll()
    player.roll()
    still(player, "classic")
    player.close()

    player = sit(data, table="arcade", seed=WINNING_SEED)
    play_run(player, lambda game: game.run.room == 6)
    player.press("2", "space", "r")
    game = arcade_game(player)
    while not game.run.score or game.preview(seeded_roll(WINNING_SEED, game.tally.rolls)) < 100:
        player.roll()
    player.roll()
    player.hover((640, 25))
    still(player, "arcade")
    player.close()
    systems(data)


def systems(data: Path) -> None:
    """Three systems at a $15 table."""
    player = sit(data)
    scene = open_systems(player, GAMES)
    scene.lab.set_visit(Visit(bankroll=600 * DOLLAR, options=(("minimum", "15"),)))
    sharpen(player, scene)
    player.click("row-2")
    player.hover((640, 25))
    still(player, "systems")
    player.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
