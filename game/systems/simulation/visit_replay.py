"""Moved to `single_visit`."""

from game.systems.simulation.single_visit import VisitReplay, replay

__all__ = ["VisitReplay", "replay"]
