"""What to point out about the choices after a throw."""

from collections.abc import Sequence

from game.hustle.engine.run import Run
from game.hustle.telling.board import Choice
from game.hustle.telling.events import Gauge, account


def promises(run: Run, choice: Choice) -> dict[int, tuple[str, Gauge]]:
    """By slot, what each charm would bring to a choice."""
    fired = (event for event in account(run, choice.throw) if event.source and event.source.kind == "charm")
    return {event.source.place: (event.label, event.gauge) for event in fired if event.source}


def keeping_is_a_slip(choices: Sequence[Choice]) -> bool:
    """Whether keeping the dice would lose a pot that a nudge saves, or pass up clearing the table."""
    if not choices:
        return False
    kept, *nudges = choices
    return not kept.clears and any((kept.lost and nudge.dodges) or nudge.clears for nudge in nudges)
