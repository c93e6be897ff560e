"""The player's saved casino table, as arguments for a program."""

from os import PathLike
from pathlib import Path
from typing import TypedDict
from warnings import warn

from game.api.arguments import argument_error


class TableArguments(TypedDict):
    """The arguments that `Game` and `simulate` have in common."""

    table: str
    bankroll: int
    options: dict[str, str]


def my_table(data_dir: str | PathLike[str] | None = None) -> TableArguments:
    """Read My table from the player's save, for `simulate("molly", **my_table())` or a `Game`.

    Without a save it is the table that a new player gets. Trouble with the save is given as a warning.
    """
    from game.session.settings import read_my_table

    if not isinstance(data_dir, str | PathLike | None):
        raise argument_error("data_dir", data_dir, "the path of a folder")
    setup, notice = read_my_table(None if data_dir is None else Path(data_dir))
    if notice:
        warn(notice, stacklevel=2)
    return {"table": setup.table, "bankroll": setup.bankroll, "options": dict(setup.options)}
