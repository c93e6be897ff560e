"""The Hustle's entry in the registry of modes."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from game.modes.controller import Controller, Preferences
from game.modes.hustle.controller import HustleController
from game.modes.hustle.editions import LATEST
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.edition import RunSetup
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.moves import HustleMove
from game.modes.hustle.notation import EXAMPLES, read_move
from game.modes.hustle.options import read_run_code, read_setup, write_code, write_setup
from game.modes.hustle.progress import TABLE, open_stakes, opened, shooter_collection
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

_LIKE_A_CODE = re.compile(r"(?=.*\d)(\w{4}[- ]?){4}\w{4}")


class HustleMode(Mode[HustleGame, RunStep]):
    """Twelve tables in six rooms, and then endless play."""

    name, title, view = TABLE, TITLE, "hustle"
    blurb = "An arcade run: throw honest dice, nudge one, and build a hand of charms."
    own_moves = EXAMPLES
    seed_deals_offers = True

    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> HustleGame:
        if bankroll is not None:
            raise Refused("The Hustle takes no bankroll: its tables pay for the shop.")
        return HustleGame(read_setup(options, key), rng)

    def check_option(self, option: str, value: str) -> None:
        read_setup({option: value})

    def read_move(self, words: Sequence[str]) -> HustleMove | None:
        return read_move(words)

    def draw_seed(self) -> str:
        return secret_code()

    def read_seed(self, text: str) -> str:
        coded = _coded(text)
        return coded[0] if coded else read_seed(text)

    def options_in_seed(self, text: str) -> OptionTexts:
        coded = _coded(text)
        return write_setup(coded[1]) if coded else {}

    def code(self, game: HustleGame, seed: str) -> str | None:
        return write_code(seed, game.run.setup)

    def header_options(self, options: OptionTexts) -> OptionTexts:
        return write_setup(read_setup({"edition": str(LATEST.number), **options}))

    def unlocked_options(self, options: OptionTexts, progress: Progress) -> OptionTexts:
        earned, setup = progress.progress(TABLE), read_setup({"edition": str(LATEST.number), **options})
        done, stakes = opened(earned), len(open_stakes(earned))
        if setup.stake > stakes:
            raise Refused(
                f"Stake {setup.stake} is not open yet: win a run at stake {stakes} first.", "locked"
            )
        for feat in setup.edition.feats:
            if feat.opens in (setup.shooter.id, *setup.unlocked) and feat.opens not in done:
                name = setup.edition.opened_by(feat).name
                raise Refused(f"{name} is not open yet. {feat.sentence}", "locked")
        if "charms" not in options:
            setup = replace(setup, unlocked=done & frozenset(setup.edition.locked))
        return write_setup(setup)

    def options_for_next_game(self, game: HustleGame, options: OptionTexts) -> OptionTexts:
        return {"stake": options["stake"], "shooter": options["shooter"]}

    def describe_options(self, options: OptionTexts) -> str:
        with suppress(Refused):
            setup = read_setup(options)
            return f"{setup.shooter.name} · {setup.stake_level.name}"
        return ""

    def options_help(self, progress: Progress) -> str:
        earned = progress.progress(TABLE)
        stakes, shooters = (
            len(open_stakes(earned)),
            [one.piece.id for one in shooter_collection(earned) if one.open],
        )
        parts = [f'Stakes 1 to {stakes} are open, as in "stake {stakes}".'] if stakes > 1 else []
        if len(shooters) > 1:
            parts.append(f'The shooters are {", ".join(shooters)}, as in "shooter {shooters[-1]}".')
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


def _coded(text: str) -> tuple[str, RunSetup] | None:
    """Read a code or a date as a seed and a setup. Return None for a plain seed."""
    try:
        return read_run_code(text)
    except Refused:
        if _LIKE_A_CODE.fullmatch(text.strip()):
            raise
        return None


HUSTLE = HustleMode()
