"""The two modes of Craps Night: the party table and the tournament."""

from collections.abc import Sequence

from game.modes.controller import Controller, PlayerPreferences
from game.modes.mode import Mode, OptionTexts, Progress
from game.modes.night.controller import NightController
from game.modes.night.dealer import NightPlaythrough
from game.modes.night.game import NightGame, NightStep
from game.modes.night.ladder import read_ladder
from game.modes.night.party_controller import PartyController
from game.modes.night.report import NightReport
from game.modes.night.summarizer import NightSummarizer
from game.modes.night.text_interface import NightTextInterface
from game.modes.night.tournament import CHIPS, HOUSE, ROLLS, ROLLS_IN_TURN, Round, TournamentGame
from game.modes.night.tournament_controller import TournamentController
from game.rules.dice import Rng
from game.rules.house import HOUSES, OPTIONS, house_for, with_option
from game.rules.money import dollars, quoted
from game.rules.refusal import Refused

_YES_OR_NO = ("yes", "no")
_MOST_ROLLS = 100


class NightMode(Mode[NightGame, NightStep]):
    """What the modes with seats have in common."""

    view = "night"

    def summarizer(self, game: NightGame) -> NightSummarizer:
        return NightSummarizer(game)

    def report(self, game: NightGame) -> NightReport:
        return NightReport(game)

    def text_interface(self, controller: Controller[NightGame, NightStep]) -> NightTextInterface:
        assert isinstance(controller, NightController)
        return NightTextInterface(controller)


class PartyMode(NightMode):
    """Up to eight players on the casino's rules. The header's bankroll is the usual buy-in."""

    name, title = NightGame.name, NightGame.title
    blurb = "Up to eight at one table: friends, computer players, or both."
    rules = (
        "Everybody bets on the same dice, each with their own chips.",
        "The shooter keeps the dice until a seven-out. Then they go to the next seat, who may pass them on.",
        "Join, buy in again or leave between any two rolls. The biggest profit wins the night.",
    )
    takes_bankroll = takes_own_dice = True

    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> NightGame:
        for option, value in options.items():
            self.check_option(option, value)
        return NightGame(house_for(*_casino_table(options)), bankroll)

    def check_option(self, option: str, value: str) -> None:
        if option == "crapless":
            _check_choice(option, value, _YES_OR_NO)
        elif option in OPTIONS:
            with_option(HOUSES["casino"], option, value)
        else:
            raise Refused(f"{quoted(option)} is not an option: use {', '.join(OPTIONS)}, crapless.")

    def describe_options(self, options: OptionTexts) -> str:
        table, house_options = _casino_table(options)
        house = house_for(table, house_options)
        return f"{'Crapless · ' * house.crapless}{dollars(house.minimum)} to {dollars(house.maximum)}"

    def controller(
        self, playthrough: NightPlaythrough, preferences: PlayerPreferences, progress: Progress | None
    ) -> PartyController:
        return PartyController(playthrough, preferences)


class TournamentMode(NightMode):
    """One round of six players. Its options are `round`, `rolls` and `ladder`."""

    name, title = TournamentGame.name, "Tournament"
    blurb = "Six seats, equal chips and a few rolls. Finish ahead."
    rules = (
        f"Six players start with {dollars(CHIPS)} each. Bets are {dollars(HOUSE.minimum)} to "
        f"{dollars(HOUSE.maximum)}, with odds, and a line bet is compulsory.",
        f"A round has {ROLLS} rolls. The last {ROLLS_IN_TURN} are bet in turn, and the first turn rotates.",
        "Each player may make one of those turns secret.",
        "Bets that are still up at the end count at face value. A tie gets another roll.",
        "Two go on from a heat and from a semi-final. The most chips wins the final.",
    )
    odds_house = HOUSE

    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> TournamentGame:
        if bankroll not in (None, CHIPS):
            raise Refused(f"A tournament takes no bankroll: everybody starts with {dollars(CHIPS)}.")
        for option, value in options.items():
            self.check_option(option, value)
        rolls, on_ladder = int(options.get("rolls", ROLLS)), options.get("ladder") == "yes"
        return TournamentGame(Round(options.get("round", "heat")), rolls, on_ladder, key)

    def check_option(self, option: str, value: str) -> None:
        if option == "round":
            _check_choice(option, value, [each.value for each in Round])
        elif option == "ladder":
            _check_choice(option, value, _YES_OR_NO)
        elif option != "rolls":
            raise Refused(f"{quoted(option)} is not an option: use round, rolls, ladder.")
        elif value not in map(str, range(ROLLS_IN_TURN + 1, _MOST_ROLLS + 1)):
            raise Refused(
                f"A round cannot have {quoted(value)} rolls: use {ROLLS_IN_TURN + 1} to {_MOST_ROLLS}."
            )

    def header_options(self, options: OptionTexts) -> OptionTexts:
        return {"round": Round.HEAT.value, "rolls": str(ROLLS), **options}

    def unlocked_options(self, options: OptionTexts, progress: Progress) -> OptionTexts:
        if options.get("ladder") != "yes":
            return options
        due = {"round": read_ladder(progress.progress(self.name)).next_round.value, "rolls": str(ROLLS)}
        if any(options.get(option, value) != value for option, value in due.items()):
            raise Refused(f"Your next round on the ladder is the {due['round']}, of {ROLLS} rolls.", "locked")
        return {**options, **due}

    def options_for_next_game(self, game: NightGame, options: OptionTexts) -> OptionTexts:
        return {"ladder": "yes"} if options.get("ladder") == "yes" else options

    def describe_options(self, options: OptionTexts) -> str:
        return "On the ladder" if options.get("ladder") == "yes" else "A single round"

    def controller(
        self, playthrough: NightPlaythrough, preferences: PlayerPreferences, progress: Progress | None
    ) -> TournamentController:
        first_time = progress is None or read_ladder(progress.progress(self.name)).first_time
        return TournamentController(playthrough, preferences, first_time)

    def public_actions(self, actions: Sequence[str]) -> Sequence[str]:
        """Stop at the first secret turn of a roll that has not been made."""
        shown = len(actions)
        for index in reversed(range(shown)):
            if not actions[index].startswith("@"):
                break
            if actions[index].endswith(" secret"):
                shown = index + 1
        return actions[:shown]


def _casino_table(options: OptionTexts) -> tuple[str, OptionTexts]:
    """Return the casino table that a party's options stand for, and that table's options."""
    table = "crapless" if options.get("crapless") == "yes" else "casino"
    return table, {option: value for option, value in options.items() if option != "crapless"}


def _check_choice(option: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise Refused(f"The {option} option cannot be {quoted(value)}: use {' or '.join(choices)}.")
