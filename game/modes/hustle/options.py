"""Reading and writing a run's setup: as a record's options, as a code, and for the daily run."""

from collections.abc import Mapping
from datetime import date

from game.modes.hustle.editions import EDITIONS
from game.modes.hustle.engine.edition import Edition, RunSetup
from game.modes.seeds import CODE_LENGTH, daily_seed, from_code, is_code, read_code, to_code, with_check
from game.rules.money import quoted
from game.rules.refusal import Refused

OPTIONS = ("edition", "stake", "shooter", "charms")
RUN_CODE_LENGTH = 20

_SEED = CODE_LENGTH - 1
"""A run's code is its seed without the check, the edition, the rest of the setup, and a check of all that."""
_TERMS = RUN_CODE_LENGTH - _SEED - 2
_DAILY_EDITION = 1
"""A later edition may take over only the days after its release, so that a past day deals the same."""


def read_setup(options: Mapping[str, str], key: str = "") -> RunSetup:
    """Read a record's options, or raise Refused. Each that is left out takes its first value."""
    if stray := next((option for option in options if option not in OPTIONS), None):
        raise Refused(f"{quoted(stray)} is not an option of the Hustle: use {', '.join(OPTIONS)}.")
    edition = _edition(options.get("edition", "1"))
    stake, stakes = options.get("stake", "1"), [str(n) for n in range(1, len(edition.stakes) + 1)]
    if stake not in stakes:
        raise Refused(f"The stake cannot be {quoted(stake)}: use 1 to {stakes[-1]}.")
    shooter = options.get("shooter", next(iter(edition.shooters))).removeprefix("the ")
    if shooter not in edition.shooters:
        raise Refused(f"{quoted(shooter)} is not a shooter: use {', '.join(edition.shooters)}.")
    unlocked = _charms(edition, options.get("charms", "opening"))
    return RunSetup(edition, int(stake), edition.shooters[shooter], unlocked, key)


def write_setup(setup: RunSetup) -> dict[str, str]:
    """Write all the options, as a record's header has them."""
    locked = setup.edition.locked
    charms = ",".join(id for id in locked if id in setup.unlocked) or "opening"
    return {
        "edition": str(setup.edition.number),
        "stake": str(setup.stake),
        "shooter": setup.shooter.id,
        "charms": "all" if len(setup.unlocked) == len(locked) else charms,
    }


def daily_setup(day: date) -> RunSetup:
    """Return a day's setup: the first stake, every charm, and each shooter in turn."""
    edition = EDITIONS[_DAILY_EDITION]
    shooters = list(edition.shooters.values())
    return RunSetup(edition, 1, shooters[day.toordinal() % len(shooters)], frozenset(edition.locked))


def write_code(seed: str, setup: RunSetup) -> str | None:
    """Write the code that a friend types to play this run; None if the player chose the seed."""
    if not is_code(seed):
        day = _day(seed)
        return seed if day and write_setup(daily_setup(day)) == write_setup(setup) else None
    edition = setup.edition
    packed = sum(1 << place for place, id in enumerate(edition.locked) if id in setup.unlocked)
    packed = packed * len(edition.shooters) + list(edition.shooters).index(setup.shooter.id)
    packed = packed * len(edition.stakes) + setup.stake - 1
    code = with_check(seed[:_SEED] + to_code(edition.number, 1) + to_code(packed, _TERMS))
    return "-".join(code[start : start + 4] for start in range(0, RUN_CODE_LENGTH, 4))


def read_run_code(text: str) -> tuple[str, RunSetup]:
    """Read a run's code, or a daily run's date, as a seed and setup; or raise Refused with the reason."""
    code = read_code(text, RUN_CODE_LENGTH)
    if day := _day(code):
        return code, daily_setup(day)
    edition = _edition(str(from_code(code[_SEED])))
    packed, stake = divmod(from_code(code[_SEED + 1 : -1]), len(edition.stakes))
    packed, shooter = divmod(packed, len(edition.shooters))
    if packed >> len(edition.locked):
        raise Refused(f"{quoted(text)} has a mistake in it: check each letter and digit.")
    unlocked = frozenset(id for place, id in enumerate(edition.locked) if packed >> place & 1)
    setup = RunSetup(edition, stake + 1, list(edition.shooters.values())[shooter], unlocked)
    return with_check(code[:_SEED]), setup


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
