"""A betting system that plays for one seat of the party table, and can be saved between rolls."""

from pathlib import Path
from typing import Any
from zlib import crc32

from game.modes.controller import SystemTurn
from game.rules.house import House
from game.rules.table import Step, Table
from game.systems.engine.autoplay import SystemPlayer
from game.systems.engine.interpreter import Interpreter
from game.systems.library import Library


class SeatSystem:
    """Runs a system one turn at a time. The caller keeps its memory."""

    def __init__(self, data_dir: Path | None, name: str, house: House) -> None:
        """Load the system of this key, title or path; or raise Refused."""
        library = Library(data_dir)
        by_key = {path.stem: str(path) for path in (*library.own(), *library.shipped())}
        system = library.load(by_key.get(name, name))
        self.title = system.name
        self._interpreter = Interpreter(system, house, system.unit and max(system.unit, house.minimum))
        self._version = crc32(repr((system.unit, system.counters, system.lines)).encode())

    def take_turn(self, table: Table, last_roll: Step | None, memory: list[Any] | None) -> SystemTurn:
        """Work out the moves that follow a roll. A system that has been edited since starts afresh."""
        player = SystemPlayer(self._interpreter, table.balance)
        if last_roll and memory and memory[0] == self._version:
            player.restore(memory[1])
            player.record_roll(last_roll)
        turn = player.take_turn(table)
        return SystemTurn(
            [move for _, move in turn.moves], [self._version, player.snapshot()], turn.ends, turn.broke
        )
