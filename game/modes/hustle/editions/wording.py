"""Writing an amount into a charm's or a feat's sentence."""

from game.modes.hustle.engine.effects import Effect, Stat
from game.modes.hustle.engine.pieces import Feat
from game.modes.hustle.figures import times


def written_amount(effect: Effect) -> str:
    """Write "×2.5" for a multiplier, "20%" for each step of one that grows, or else the number."""
    if not effect.multiplies:
        return str(effect.amount)
    return f"{effect.amount}%" if effect.per else times(effect.amount)


def feat(opens: str, name: str, sentence: str, stat: Stat, goal: int) -> Feat:
    """Make a feat, with its goal in place of the sentence's `{}`."""
    return Feat(opens, name, sentence.format(f"{goal:,}"), stat, goal)
