"""Simulating a betting system from a program."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from game.api.arguments import argument_error, as_int, as_options, as_text
from game.api.game import Game
from game.rules.table import Step
from game.systems.engine.dice import dice_of
from game.systems.language.reader import read_system
from game.systems.library import Library, read_file
from game.systems.simulation.figures import Figures, figures_of
from game.systems.simulation.sample import Sample
from game.systems.simulation.single_visit import play_function
from game.systems.simulation.workers import GAMES, Simulation, check_games, run
from game.systems.visit import USUAL_ROLLS, Visit


def simulate(
    system: str | os.PathLike[str] | Callable[[Game, Step | None], object],
    *,
    games: int = GAMES,
    seed: str = "craps",
    table: str = "casino",
    bankroll: int | None = None,
    options: Mapping[str, str | float] | None = None,
    unit: int | None = None,
    rolls: int = USUAL_ROLLS,
    shooters: int | None = None,
    win_goal: int | None = None,
    loss_limit: int | None = None,
    cores: int = 1,
) -> Figures:
    """Play many visits of a system, and sum them up. Amounts are cents. Raises Refused with the cause.

    The system is a shipped one's name, a file, text with a line break in it, or a function that is called
    before every roll with the `Game` and the last roll. One seed gives every system the same dice.
    """

    def cents(name: str, value: int | None) -> int | None:
        return None if value is None else as_int(name, value)

    def count(name: str, value: int) -> int:
        return as_int(f"number of {name}", value, "a whole number")

    games, seed = count("games", games), as_text("seed", seed, "lucky")
    check_games(games)
    visit = Visit(
        as_text("table", table, "casino"),
        cents("bankroll", bankroll),
        tuple(as_options(options or {}).items()),
        cents("unit", unit),
        count("rolls", rolls),
        None if shooters is None else count("shooters", shooters),
        cents("win goal", win_goal),
        cents("loss limit", loss_limit),
    )
    if isinstance(system, str | os.PathLike):
        if isinstance(system, str):
            read = read_system(system) if "\n" in system else Library().load(system)
        else:
            read = read_file(Path(system))
        simulation = Simulation(read, visit, games, seed)
        run([simulation], count("cores", cores))
        return figures_of(read.name, simulation.sample)
    if not callable(system):
        raise argument_error("system", system, "text, a path or a function")
    sample = Sample()
    for game in range(games):
        sample.add(play_function(system, visit, dice_of(seed, game), Game))
    return figures_of(getattr(system, "__name__", "function"), sample)
