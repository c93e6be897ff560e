"""Remakes the pictures in docs/ from the real game: python -m tests.ui.pictures (needs Pillow)."""

import tempfile
from pathlib import Path

import pygame

import tests.conftest  # noqa: F401
from game.records.sealed import seeded_roll
from tests.ui.driver import Driver
from tests.ui.tour import WINNING_SEED, play_run

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
STEP = 0.04


def picture(player):
    from PIL import Image

    return Image.frombytes("RGB", player.screen.size, pygame.image.tobytes(player.screen, "RGB"))


def still(player, name):
    picture(player).save(FOLDER / f"{name}.jpg", quality=90, subsampling=0)


def sit(data, **options):
    player = Driver(data, size=options.pop("size", (1600, 900)), mute=False, **options)
    player.frame()
    return player


def film(player):
    """A few bets and two rolls, at the speed of play."""
    frames = []

    def hold(seconds):
        for _ in range(round(seconds / STEP)):
            player.frame(STEP)
            frames.append(picture(player))

    def roll():
        player.click("Roll")
        while player.rolling:
            hold(STEP)
        hold(0.8)

    for bets in (("pass", "pass"), ("Full odds", "Inside", "field", "hard-6")):
        for bet in bets:
            player.click(bet)
            hold(0.4)
        roll()
    palette = frames[-20].quantize(255, method=2)
    first, *rest = (frame.quantize(palette=palette, dither=0) for frame in frames)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=int(1000 * STEP), loop=0)


def seed_for(*rolls):
    """A seed whose first rolls are these, so that the pictures show a sealed game."""
    seeds = (f"picture-{number}" for number in range(10**7))
    return next(
        seed
        for seed in seeds
        if all(sorted(seeded_roll(seed, n)) == sorted(dice) for n, dice in enumerate(rolls))
    )


def main(data):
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
    game = player.app.games.sitting.game
    while not game.run.score or game.preview(seeded_roll(WINNING_SEED, game.tally.rolls)) < 100:
        player.roll()
    player.roll()
    player.hover((640, 25))
    still(player, "arcade")
    player.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
