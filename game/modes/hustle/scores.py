"""The Hustle's lists of high scores. Runs that cannot be compared are listed apart."""

from collections.abc import Mapping
from typing import NamedTuple


class ScoreList(NamedTuple):
    """One list of high scores."""

    title: str
    known_seed: bool

    def includes(self, options: Mapping[str, str]) -> bool:
        """Whether a run with these options belongs here, given that its seed is of this list's kind."""
        return score_list_of(options, self.known_seed) == self


SCORE_LISTS = _RUNS, _DAILY, _CODES, _CHALLENGES, _OLD_RUNS, _OLD_CODES = (
    ScoreList("Runs", False),
    ScoreList("Daily runs", True),
    ScoreList("Codes", True),
    ScoreList("Challenges", False),
    ScoreList("Edition 1", False),
    ScoreList("Edition 1 codes", True),
)


def score_list_of(options: Mapping[str, str], known_seed: bool) -> ScoreList:
    """Return the list that a run is on."""
    if options.get("edition", "1") == "1":
        return _OLD_CODES if known_seed else _OLD_RUNS
    if known_seed:
        return _DAILY if "daily" in options else _CODES
    return _CHALLENGES if "challenge" in options else _RUNS
