"""A seeded monkey: random input through the real loop. A feature adds its own module to habits/."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from tools.monkey import habits
from tools.monkey.monkey import Monkey


def let_loose(folder: Path, seed: str, events: int) -> Monkey:
    """Run a monkey with every habit, and return it with its counts. A failed check raises."""
    modules = [import_module(f"{habits.__name__}.{found.name}") for found in iter_modules(habits.__path__)]
    acts = {act: weight for module in modules for act, weight in module.ACTS.items()}
    checks = [check for module in modules for check in getattr(module, "CHECKS", ())]
    monkey = Monkey(folder, seed)
    monkey.run(events, acts, checks)
    return monkey
