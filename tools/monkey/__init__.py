"""A monkey test: seeded random input through the real frame loop. A feature adds a module to actions/."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from tools.monkey import actions
from tools.monkey.monkey import Monkey
from tools.repeatable import fixed_chance, no_background_work


def let_loose(folder: Path, seed: str, events: int, table: str | None = None) -> Monkey:
    """Run a monkey with every action and check, and return it with its counts. A failed check raises."""
    modules = [import_module(f"{actions.__name__}.{found.name}") for found in iter_modules(actions.__path__)]
    weights = {action: weight for module in modules for action, weight in module.ACTIONS.items()}
    checks = [check for module in modules for check in getattr(module, "CHECKS", ())]
    with fixed_chance(seed), no_background_work():
        monkey = Monkey(folder, seed, table)
        monkey.run(events, weights, checks)
    return monkey
