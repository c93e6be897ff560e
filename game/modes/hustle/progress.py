"""What the player has unlocked. The save keeps it as named numbers, and only ever raises them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.modes.hustle.editions import LATEST
from game.modes.hustle.engine.pieces import Feat, Shooter, StakeLevel
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.wares import Charm

TABLE = "hustle"

Earned = Mapping[str, int]


class CollectionItem(NamedTuple):
    """A charm or a shooter in the collection."""

    piece: Charm | Shooter
    open: bool
    feat: Feat | None
    reached: int
    """The nearest that one run has come to the feat's goal."""
    won_at: int
    """The hardest stake won with it, or 0."""


def earned_by(run: Run) -> dict[str, int]:
    """Return what a run adds to the player's progress."""
    stats = run.stats
    earned = {f"feat:{feat.opens}": min(feat.goal, stats.get(feat.stat, 0)) for feat in run.edition.feats}
    earned |= {"cleared": run.cleared, "best-pay": run.best.pay if run.best else 0}
    if run.won:
        earned["stake"] = run.setup.stake
    if run.outcome == "cleared" and run.stage == len(run.edition.targets):
        earned |= {f"won:{piece.id}": run.setup.stake for piece in (run.setup.shooter, *run.modifiers.charms)}
    return {name: number for name, number in earned.items() if number}


def opened(earned: Earned) -> frozenset[str]:
    """Return the ids of the charms and shooters whose feats are done."""
    return frozenset(feat.opens for feat in LATEST.feats if earned.get(f"feat:{feat.opens}", 0) >= feat.goal)


def open_stakes(earned: Earned) -> tuple[StakeLevel, ...]:
    """Return the stakes to choose from. Each win opens the next."""
    return LATEST.stakes[: earned.get("stake", 0) + 1]


def charm_collection(earned: Earned) -> list[CollectionItem]:
    """List every charm: the opening ones, then those that feats open."""
    return sorted((_item(charm, earned) for charm in LATEST.charms.values()), key=lambda one: bool(one.feat))


def shooter_collection(earned: Earned) -> list[CollectionItem]:
    """List every shooter."""
    return [_item(shooter, earned) for shooter in LATEST.shooters.values()]


def _item(piece: Charm | Shooter, earned: Earned) -> CollectionItem:
    feat = next((feat for feat in LATEST.feats if feat.opens == piece.id), None)
    reached = earned.get(f"feat:{piece.id}", 0)
    return CollectionItem(
        piece, not feat or reached >= feat.goal, feat, reached, earned.get(f"won:{piece.id}", 0)
    )
