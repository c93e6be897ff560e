"""Reading and writing a run's setup: as a record's options, as a code, and for the daily run."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from game.modes.hustle.editions import EDITIONS, LATEST
from game.modes.hustle.engine.edition import Edition, Ideas, RunSetup
from game.modes.hustle.engine.pieces import Challenge
from game.modes.seeds import CODE_LENGTH, daily_seed, from_code, is_code, read_code, to_code, with_check
from game.rules.money import quoted
from game.rules.refusal import Refused

OPTIONS = ("edition", "stake", "shooter", "charms", "ideas", "challenge", "daily")
_SINCE_EDITION_2 = OPTIONS[4:]
CODE_LENGTHS = {1: 20, 2: 24}
"""By edition. A code is the seed without its check, the edition, the rest of the setup, and a check."""
CODE_HINT = "A code has 24 letters and digits, or 20 if it is from edition 1."

_SEED = CODE_LENGTH - 1
_SHARED_LINE = re.compile(r"\s*The Hustle, ([\d-]+):")
_FIRST_DAYS = {1: date.min, 2: date(2026, 12, 31)}
"""When each edition takes over the daily run. A day before an edition's release deals what it always did."""

_T = TypeVar("_T")


def read_setup(options: Mapping[str, str], key: str = "") -> RunSetup:
    """Read a record's options, or raise Refused. Each that is left out takes its usual value."""
    if stray := next((option for option in options if option not in OPTIONS), None):
        raise Refused(f"{quoted(stray)} is not an option of the Hustle: use {', '.join(OPTIONS)}.")
    edition = _edition(options.get("edition", "1"))
    if edition.number == 1 and (late := next((name for name in _SINCE_EDITION_2 if name in options), None)):
        raise Refused(f"Edition 1 of the Hustle has no option {late}: it needs edition 2.")
    stake, stakes = options.get("stake", "1"), [str(n) for n in range(1, len(edition.stakes) + 1)]
    if stake not in stakes:
        raise Refused(f"The stake cannot be {quoted(stake)}: use 1 to {stakes[-1]}.")
    first_shooter = next(iter(edition.shooters))
    shooter = _named("shooter", edition.shooters, options.get("shooter", first_shooter).removeprefix("the "))
    ideas = _named("value of ideas", {one.name.lower(): one for one in Ideas}, options.get("ideas", "doors"))
    setup = RunSetup(
        edition, int(stake), shooter, _charms(edition, options.get("charms", "opening")), key, ideas
    )
    if "challenge" in options:
        challenge = _named("challenge", edition.challenges, options["challenge"].replace(" ", "-"))
        if (setup.stake, shooter.id) != (1, first_shooter):
            raise Refused(f"A challenge is played as the {first_shooter} at stake 1.")
        setup = replace(setup, challenge=challenge)
    if "daily" in options:
        if not _day(options["daily"]):
            raise Refused(f"{quoted(options['daily'])} is not a date: write it like 2027-01-04.")
        setup = replace(setup, day=options["daily"])
    return setup


def write_setup(setup: RunSetup) -> dict[str, str]:
    """Write the options, as a record's header has them."""
    locked = setup.edition.locked
    charms = ",".join(id for id in locked if id in setup.unlocked) or "opening"
    options = {
        "edition": str(setup.edition.number),
        "stake": str(setup.stake),
        "shooter": setup.shooter.id,
        "charms": "all" if len(setup.unlocked) == len(locked) else charms,
        "ideas": setup.ideas.name.lower() if setup.ideas < Ideas.DOORS else "",
        "challenge": setup.challenge.id if setup.challenge else "",
        "daily": setup.day,
    }
    return {name: value for name, value in options.items() if value}


def daily_setup(day: date, newest: Edition = LATEST) -> RunSetup:
    """Return a day's setup: the first stake, every charm, and each shooter in turn."""
    edition = EDITIONS[max(n for n, first in _FIRST_DAYS.items() if first <= day and n <= newest.number)]
    shooters = list(edition.shooters.values())
    setup = RunSetup(edition, 1, shooters[day.toordinal() % len(shooters)], frozenset(edition.locked))
    return setup if edition.number == 1 else replace(setup, day=daily_seed(day))


def write_code(seed: str, setup: RunSetup) -> str | None:
    """Write the code that a friend types to play this run; None if the player chose the seed."""
    if not is_code(seed):
        day = _day(seed)
        return seed if day and write_setup(daily_setup(day)) == write_setup(setup) else None
    edition, length = setup.edition, CODE_LENGTHS[setup.edition.number]
    packed = sum(1 << place for place, id in enumerate(edition.locked) if id in setup.unlocked)
    packed = _pack(packed, _variants(edition), (setup.ideas, setup.challenge))
    packed = _pack(packed, list(edition.shooters.values()), setup.shooter)
    packed = _pack(packed, edition.stakes, setup.stake_level)
    code = with_check(seed[:_SEED] + to_code(edition.number, 1) + to_code(packed, length - _SEED - 2))
    return "-".join(code[start : start + 4] for start in range(0, length, 4))


def read_run_code(text: str, newest: Edition = LATEST) -> tuple[str, RunSetup]:
    """Read a run's code, or a daily run's date or shared line, as a seed and setup; or raise Refused."""
    if shared := _SHARED_LINE.match(text):
        text = shared[1]
    typed = len(re.sub(r"\W", "", text))
    code = read_code(text, typed if typed in CODE_LENGTHS.values() else CODE_LENGTHS[LATEST.number])
    if day := _day(code):
        return code, daily_setup(day, newest)
    edition = _edition(str(from_code(code[_SEED])))
    packed, stake = _unpack(from_code(code[_SEED + 1 : -1]), range(1, len(edition.stakes) + 1))
    packed, shooter = _unpack(packed, list(edition.shooters.values()))
    packed, (ideas, challenge) = _unpack(packed, _variants(edition))
    if packed >> len(edition.locked) or len(code) != CODE_LENGTHS[edition.number]:
        raise Refused(f"{quoted(text)} has a mistake in it: check each letter and digit.")
    unlocked = frozenset(id for place, id in enumerate(edition.locked) if packed >> place & 1)
    return with_check(code[:_SEED]), RunSetup(edition, stake, shooter, unlocked, "", ideas, challenge)


def _variants(edition: Edition) -> list[tuple[Ideas, Challenge | None]]:
    """List the ideas and challenges that an edition's runs can have together."""
    ideas = list(Ideas) if edition.wager else [Ideas.DOORS]
    return [(idea, challenge) for idea in ideas for challenge in (None, *edition.challenges.values())]


def _pack(packed: int, values: Sequence[_T], value: _T) -> int:
    return packed * len(values) + values.index(value)


def _unpack(packed: int, values: Sequence[_T]) -> tuple[int, _T]:
    return packed // len(values), values[packed % len(values)]


def _named(what: str, known: Mapping[str, _T], name: str) -> _T:
    if name not in known:
        raise Refused(f"{quoted(name)} is not a {what}: use {', '.join(known)}.")
    return known[name]


def _day(seed: str) -> date | None:
    try:
        day = date.fromisoformat(seed)
    except ValueError:
        return None
    return day if daily_seed(day) == seed else None


def _edition(text: str) -> Edition:
    for number, edition in EDITIONS.items():
        if text == str(number):
            return edition
    raise Refused(f"This release has no edition {quoted(text)} of the Hustle: its latest is {max(EDITIONS)}.")


def _charms(edition: Edition, text: str) -> frozenset[str]:
    if text in ("opening", "all"):
        return frozenset(edition.locked if text == "all" else ())
    ids = text.replace(",", " ").split()
    if stray := next((id for id in ids if id not in edition.charms), None):
        raise Refused(f"{quoted(stray)} is not a charm: use opening, all, or ids such as owl,top-hat.")
    return frozenset(ids) & frozenset(edition.locked)
