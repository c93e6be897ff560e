"""The Hustle's entry in the registry of modes."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType

from game.modes.controller import Controller, Preferences
from game.modes.hustle.controller import HustleController
from game.modes.hustle.editions import LATEST
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.edition import Edition, Ideas, RunSetup
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.moves import HustleMove
from game.modes.hustle.notation import EXAMPLES, read_move
from game.modes.hustle.options import read_run_code, read_setup, write_code, write_setup
from game.modes.hustle.progress import (
    TABLE,
    challenge_list,
    next_ideas,
    open_stakes,
    opened,
    shooter_collection,
)
from game.modes.hustle.report import HustleReport
from game.modes.hustle.summarizer import TITLE, HustleSummarizer
from game.modes.hustle.text_interface import HustleTextInterface
from game.modes.mode import Mode, OptionTexts, Progress
from game.modes.playthrough import Playthrough
from game.modes.seeds import read_seed, secret_code
from game.modes.summary import Summarizer
from game.modes.text_interface import Report, TextInterface
from game.rules.dice import Rng
from game.rules.refusal import Refused

_LATEST = {"edition": str(LATEST.number)}
_LIKE_A_CODE = re.compile(r"(?=.*\d)(\w{4}[- ]?){4,5}\w{4}")


class HustleMode(Mode[HustleGame, RunStep]):
    """Twelve tables in six rooms, and then endless play."""

    name, title, view = TABLE, TITLE, "hustle"
    blurb = "An arcade run: nudge the dice, build a hand of charms, and let it ride."
    own_moves = EXAMPLES
    seed_deals_offers = True
    json_options = MappingProxyType({"edition": "1"})

    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> HustleGame:
        if bankroll is not None:
            raise Refused("The Hustle takes no bankroll: its tables pay for the shop.")
        return HustleGame(read_setup(options, key), rng)

    def check_option(self, option: str, value: str) -> None:
        """Accept a value that some edition takes. `start` checks it against the run's own."""
        with suppress(Refused):
            read_setup({option: value})
            return
        read_setup({**_LATEST, option: value})

    def read_move(self, words: Sequence[str]) -> HustleMove | None:
        return read_move(words)

    def draw_seed(self) -> str:
        return secret_code()

    def read_seed(self, text: str) -> str:
        coded = _coded(text)
        return coded[0] if coded else read_seed(text)

    def options_for_seed(self, text: str, options: OptionTexts) -> OptionTexts:
        coded = _coded(text, read_setup({"edition": {**_LATEST, **options}["edition"]}).edition)
        return write_setup(coded[1]) if coded else options

    def seed_position(self, game: HustleGame) -> int:
        return game.seed_position

    def code(self, game: HustleGame, seed: str) -> str | None:
        return write_code(seed, game.run.setup)

    def header_options(self, options: OptionTexts) -> OptionTexts:
        return write_setup(read_setup({**_LATEST, **options}))

    def unlocked_options(self, options: OptionTexts, progress: Progress) -> OptionTexts:
        earned, setup = progress.progress(TABLE), read_setup({**_LATEST, **options})
        if setup.day:
            raise Refused(f"A daily run starts from its date as the seed, as in --seed {setup.day}.")
        done, stakes = opened(earned), len(open_stakes(earned))
        if setup.stake > stakes:
            raise Refused(
                f"Stake {setup.stake} is not open yet: win a run at stake {stakes} first.", "locked"
            )
        for feat in setup.edition.feats:
            if feat.opens in (setup.shooter.id, *setup.unlocked) and feat.opens not in done:
                name = setup.edition.opened_by(feat).name
                raise Refused(f"{name} is not open yet. {feat.sentence}", "locked")
        for item in challenge_list(earned):
            if item.challenge == setup.challenge and not item.open:
                raise Refused(f"{item.challenge.name} is not open yet. {item.locked_text}", "locked")
        if setup.edition.wager and "ideas" not in options:
            setup = replace(setup, ideas=Ideas.DOORS if setup.challenge else next_ideas(earned))
        if "charms" not in options:
            setup = replace(setup, unlocked=done & frozenset(setup.edition.locked))
        return write_setup(setup)

    def options_for_next_game(self, game: HustleGame, options: OptionTexts) -> OptionTexts:
        return {name: options[name] for name in ("stake", "shooter", "challenge") if name in options}

    def describe_options(self, options: OptionTexts) -> str:
        with suppress(Refused):
            setup = read_setup(options)
            if setup.challenge or setup.day:
                return setup.challenge.name if setup.challenge else f"Daily run, {setup.day}"
            return f"{setup.shooter.name} · {setup.stake_level.name}"
        return ""

    def is_daily(self, options: OptionTexts) -> bool:
        return "daily" in options

    def options_help(self, progress: Progress) -> str:
        earned = progress.progress(TABLE)
        stakes, shooters = (
            len(open_stakes(earned)),
            [one.piece.id for one in shooter_collection(earned) if one.open],
        )
        parts = [f'Stakes 1 to {stakes} are open, as in "stake {stakes}".'] if stakes > 1 else []
        if len(shooters) > 1:
            parts.append(f'The shooters are {", ".join(shooters)}, as in "shooter {shooters[-1]}".')
        if challenges := [one.challenge.id for one in challenge_list(earned) if one.open]:
            parts.append(f'The challenges are {", ".join(challenges)}, as in "challenge {challenges[0]}".')
        return " ".join(parts)

    def summarizer(self, game: HustleGame) -> Summarizer[RunStep]:
        return HustleSummarizer(game)

    def report(self, game: HustleGame) -> Report[RunStep]:
        return HustleReport(game)

    def controller(
        self,
        playthrough: Playthrough[HustleGame, RunStep],
        preferences: Preferences,
        progress: Progress | None,
    ) -> HustleController:
        return HustleController(playthrough, progress)

    def text_interface(self, controller: Controller[HustleGame, RunStep]) -> TextInterface[RunStep]:
        assert isinstance(controller, HustleController)
        return HustleTextInterface(controller)


def _coded(text: str, newest: Edition = LATEST) -> tuple[str, RunSetup] | None:
    """Read a code or a date as a seed and a setup. Return None for a plain seed."""
    try:
        return read_run_code(text, newest)
    except Refused:
        if _LIKE_A_CODE.fullmatch(text.strip()):
            raise
        return None


HUSTLE = HustleMode()
