"""Check an installed copy of the game against the checkout given as the argument, and play a roll with it."""

import os
import sys
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

import game
from game.session.launch_options import LaunchOptions
from game.storage.store import Store
from game.ui.app import App

checkout, installed = Path(sys.argv[1]), Path(game.__file__).parent
assert installed != checkout / "game", "this is the checkout, not an installed copy"
assets = [
    path.relative_to(checkout)
    for kind in ("sprites/**/*.svg", "sounds/**/*.ogg")
    for path in checkout.glob(kind)
]
missing = [str(path) for path in assets if not (installed / path).is_file()]
assert assets and not missing, f"not installed: {missing}"

pygame.init()
app = App(LaunchOptions(table="casino"), Store(Path("data")))
app.frame(0)
pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
app.frame(0.1)
assert app.player.session and app.player.session.rolls, "no roll was made"
assert pygame.mixer.get_busy(), "the roll made no sound"
app.close()
print(f"The installed game plays, with its {len(assets)} pictures and sounds.")
