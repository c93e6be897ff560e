"""What the player has unlocked. The save keeps it as named numbers, and only ever raises them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.modes.hustle.editions import EDITIONS, LATEST
from game.modes.hustle.engine.edition import Edition, Ideas
from game.modes.hustle.engine.pieces import Challenge, Feat, Piece, Shooter, StakeLevel
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.stats import feat_progress
from game.modes.hustle.engine.wares import Charm

TABLE = "hustle"

Earned = Mapping[str, int]

_TABLES_TO_LEARN = 3
"""Clearing this many tables in a run brings the next idea into the next run."""
_TABLES_FOR_CHALLENGES, _FIRST_CHALLENGES = 8, 3


class CollectionItem(NamedTuple):
    """A charm or a shooter in the collection."""

    piece: Charm | Shooter
    open: bool
    feat: Feat | None
    reached: int
    """The nearest that one run has come to the feat's goal."""
    won_at: int
    """The hardest stake won with it, or 0."""


class ChallengeItem(NamedTuple):
    """A challenge in the list."""

    challenge: Challenge
    open: bool
    won: bool
    opens: Piece
    """The charm that winning it unlocks."""
    locked_text: str


def earned_by(run: Run) -> dict[str, int]:
    """Return what a run adds to the player's progress."""
    setup = run.setup
    earned = {_feat_name(run.edition, feat): reached for feat, reached in feat_progress(run).items()}
    earned |= {"cleared": run.cleared, "best-pay": run.best.pay if run.best else 0}
    if run.edition.wager and run.cleared >= _TABLES_TO_LEARN and not setup.day:
        earned["ideas"] = setup.ideas
    if run.won:
        earned["stake"] = setup.stake
    if run.outcome == "cleared" and run.stage == len(run.edition.targets):
        pieces = setup.challenge or setup.shooter, *run.modifiers.charms
        earned |= {f"won:{piece.id}": setup.stake for piece in pieces}
    return {name: int(number) for name, number in earned.items() if number}


def _feat_name(edition: Edition, feat: Feat) -> str:
    return f"feat:{feat.opens}" if edition.number == 1 else f"feat-{edition.number}:{feat.opens}"


def opened(earned: Earned) -> frozenset[str]:
    """Return the ids of the charms and shooters whose feats are done, in any edition."""
    return frozenset(
        feat.opens
        for edition in EDITIONS.values()
        for feat in edition.feats
        if earned.get(_feat_name(edition, feat), 0) >= feat.goal
    )


def next_ideas(earned: Earned) -> Ideas:
    """Return the ideas of the player's next run: those learned, and one more."""
    return Ideas(min(earned.get("ideas", 0) + 1, max(Ideas)))


def challenge_list(earned: Earned) -> list[ChallengeItem]:
    """List the challenges. A long run opens the first three, and each one won opens another."""
    won = [id for id in LATEST.challenges if f"won:{id}" in earned]
    started = earned.get("cleared", 0) >= _TABLES_FOR_CHALLENGES
    locked = "Win another challenge." if started else f"Clear {_TABLES_FOR_CHALLENGES} tables in a run."
    prizes = {feat.only: LATEST.opened_by(feat) for feat in LATEST.feats}
    items = []
    for place, challenge in enumerate(LATEST.challenges.values()):
        is_open = challenge.id in won or (started and place < _FIRST_CHALLENGES + len(won))
        items.append(
            ChallengeItem(
                challenge, is_open, challenge.id in won, prizes[challenge.id], "" if is_open else locked
            )
        )
    return items


def open_stakes(earned: Earned) -> tuple[StakeLevel, ...]:
    """Return the stakes to choose from. Each win opens the next."""
    return LATEST.stakes[: earned.get("stake", 0) + 1]


def charm_collection(earned: Earned) -> list[CollectionItem]:
    """List every charm: the opening ones, then those that feats open."""
    return sorted(_items(LATEST.charms.values(), earned), key=lambda one: bool(one.feat))


def shooter_collection(earned: Earned) -> list[CollectionItem]:
    """List every shooter."""
    return list(_items(LATEST.shooters.values(), earned))


def _items(pieces: Iterable[Charm | Shooter], earned: Earned) -> Iterator[CollectionItem]:
    feats, done = {feat.opens: feat for feat in LATEST.feats}, opened(earned)
    for piece in pieces:
        feat = feats.get(piece.id)
        reached = earned.get(_feat_name(LATEST, feat), 0) if feat else 0
        yield CollectionItem(
            piece, not feat or piece.id in done, feat, reached, earned.get(f"won:{piece.id}", 0)
        )
