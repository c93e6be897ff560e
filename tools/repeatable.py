"""Takes chance and the machine's speed out of a run of the game, so that a failure can be repeated."""

import math
import random
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from game.session.system_comparison import SystemComparison

_FEW_GAMES = 50


@contextmanager
def fixed_chance(word: str) -> Iterator[None]:
    """Make secret seeds, chatter and animation follow from a word."""
    stream, seed = random.Random(word), random.Random.seed

    def seeded(rng: random.Random, given: int | str | bytes | None = None, version: int = 2) -> None:
        seed(rng, stream.getrandbits(64) if given is None else given, version)

    secrets = SimpleNamespace(token_hex=lambda size: stream.randbytes(size).hex(), choice=stream.choice)
    with patch.object(random.Random, "seed", seeded), patch("game.modes.seeds.secrets", secrets):
        yield


class _AtOnce(Executor):
    """Does each job as it is submitted."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(fn(*args, **kwargs))
        return done


@contextmanager
def no_background_work() -> Iterator[None]:
    """Run saves, long tasks and simulations on the calling thread, with no time limit."""
    with (
        patch("game.storage.database.ThreadPoolExecutor", lambda *_: _AtOnce()),
        patch("game.ui.scenes.common.progress.AT_ONCE", math.inf),
        patch.multiple(SystemComparison, games=_FEW_GAMES, workers=0),
        patch.multiple(
            "game.session.system_comparison", _SECONDS_A_FRAME=math.inf, _SECONDS_A_FIRST_FRAME=math.inf
        ),
    ):
        yield
