"""Writing an effect's amount into a charm's sentence."""

from game.modes.hustle.engine.effects import Effect
from game.modes.hustle.figures import times


def written_amount(effect: Effect) -> str:
    """Write "×2.5" for a multiplier, "20%" for each step of one that grows, or else the number."""
    if not effect.multiplies:
        return str(effect.amount)
    return f"{effect.amount}%" if effect.per else times(effect.amount)
