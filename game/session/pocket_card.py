"""What a system's pocket card says, and where its pictures are saved."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.rules.refusal import Refused
from game.session.my_table import unusual_rules
from game.storage.savefile import save_path
from game.systems.library import slug
from game.systems.model import System
from game.systems.read_back.hand import ReadBack
from game.systems.simulation import sentences as say
from game.systems.simulation.figures import Figures
from game.systems.visit import Visit


class PocketCard(NamedTuple):
    """The words of a card."""

    name: str
    about: str
    table: str
    bring: str
    outlook: str
    lines: Sequence[tuple[str, str]]
    """Each line of the system, with its amounts in dollars."""
    read_back: ReadBack


def write_card(system: System, visit: Visit, figures: Figures, read_back: ReadBack) -> PocketCard:
    """Put a system and its figures at one table into the words of a card."""
    house, (table, bankroll, *rest) = visit.house(), say.describe_visit(visit)
    some, safe = figures.bring[20], figures.bring[100]
    safer = f", and {say.exact(safe)} on 99 in 100" if safe and safe != some else ""
    enough = f"That is enough on 19 nights in 20{safer}. " if some else ""
    lists = [(line, "") for line in system.list_lines]
    return PocketCard(
        system.name,
        system.about,
        " · ".join([table, f"{house.odds or '3-4-5'}× odds", *unusual_rules(house), *rest]),
        f"Bring {say.exact(some)}" if some else "Too few visits to say what to bring",
        f"{enough}With a {bankroll}, it costs {say.cost(figures.cost)} a visit on average.",
        [*lists, *((line.text, read_back.amounts[line.number]) for line in system.rules)],
        read_back,
    )


def save_pictures(data_folder: Path, name: str, pictures: Sequence[bytes]) -> list[Path]:
    """Write PNG files under names that are free, or raise Refused.

    They go to the folder Craps among the player's pictures, or into a data folder that the player has named.
    """
    from platformdirs import user_pictures_path

    folder = (
        user_pictures_path() / "Craps" if data_folder == save_path(None).parent else data_folder / "cards"
    )
    names = (folder / f"{slug(name)}{f'-{number}' if number > 1 else ''}.png" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        free = (path for path in names if not path.exists())
        paths = [next(free) for _ in pictures]
        for path, picture in zip(paths, pictures, strict=True):
            with path.open("xb") as file:
                file.write(picture)
    except OSError as error:
        raise Refused(f"It cannot be saved in {folder}: {error.strerror}.", "not-saved") from None
    return paths
