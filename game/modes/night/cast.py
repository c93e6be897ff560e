"""The computer players: how each bets at a party, and each one's manner in a tournament."""

from collections.abc import Mapping
from typing import NamedTuple

from game.modes.night.tournament import Round
from game.rules.house import House

_LINE = ("pass", "pass-odds", "come")
_DARK = ("dont-pass", "dont-pass-odds", "dont-come", "lay-4", "lay-6", "lay-8", "lay-10")
_NUMBERS = ("place-5", "place-6", "place-8", "place-9", "buy-4", "buy-10")
_LONG_SHOTS = ("any-7", "any-craps", "eleven")
EVERY_BET = (*_LINE, *_DARK, *_NUMBERS, *_LONG_SHOTS, "field")
"""The bets that a player with no favorites chooses from."""


class Manner(NamedTuple):
    """How a character plays a tournament."""

    text: str
    """The manner in a sentence, for the player to learn."""
    usual: Mapping[str, int]
    """The bets that they keep up while they are not counting chips, in dollars."""
    counts_for: int = 0
    """For how many of the last rolls they count everybody's chips and choose the best bet."""
    favorites: tuple[str, ...] = ()
    """The bets that they choose from then."""
    plunge: Mapping[str, int] = {}
    """The bets, in dollars, that one who never counts puts up on the last roll, if behind."""
    secret_at: int = 0
    """The number of rolls left when they use their secret turn; 0 if they never do."""


class CastMember(NamedTuple):
    """One of the cast. `face` names the drawing in sprites/people, and their lines."""

    face: str
    name: str
    system: str
    """The shipped system that they bet at a party."""
    style: str
    """That way of betting, in a few words."""
    round: Round
    """The round in which the ladder meets them."""
    manner: Manner

    def system_at(self, house: House) -> str:
        """Return the system that they bet. Crapless has no don't side, so a don't bettor goes inside."""
        return "inside" if house.crapless and "dont" in self.system else self.system


_HEAT, _SEMI, _FINAL = Round
# fmt: off
_CAST = (
    CastMember("kid", "The Kid", "paroli", "Lets a win ride", _HEAT, Manner(
        "Bets small, then puts the maximum on the field if he is behind at the end.",
        {"pass": 10, "field": 10}, plunge={"field": 500})),
    CastMember("sailor", "The Sailor", "pass-odds", "The line, with full odds", _HEAT, Manner(
        "Takes odds behind the line, and never looks at the scores.", {"pass": 20, "pass-odds": 40})),
    CastMember("granny", "Granny", "six-eight", "The 6 and the 8", _HEAT, Manner(
        "Places the 6 and the 8, and never changes her bets.",
        {"pass": 10, "place-6": 30, "place-8": 30})),
    CastMember("heiress", "The Heiress", "hard-parlay", "The hard ways, parlayed", _HEAT, Manner(
        "Plays the hard ways, and tries the eleven if she is behind at the end.",
        {"pass": 25, "hard-6": 10, "hard-8": 10}, plunge={"eleven": 100})),
    CastMember("prizefighter", "The Champ", "martingale", "Doubles after a loss", _HEAT, Manner(
        "Keeps a big bet on the line, ahead or behind.", {"pass": 100})),
    CastMember("commodore", "The Commodore", "molly", "The line and two come bets", _SEMI, Manner(
        "Counts chips for the last two rolls, and always bets with the shooter.",
        {"pass": 25, "pass-odds": 50}, 2, (*_LINE, "place-6", "place-8"), secret_at=1)),
    CastMember("widow", "The Widow", "dont-odds", "Against the shooter", _SEMI, Manner(
        "Counts chips for the last two rolls, and always bets on the seven.",
        {"dont-pass": 30}, 2, (*_DARK, "any-7"), secret_at=1)),
    CastMember("butcher", "The Butcher", "inside-press", "The inside numbers, pressed", _SEMI, Manner(
        "Counts chips for the last roll only, and then loads up the numbers.",
        {"pass": 10, "place-5": 20, "place-6": 24, "place-8": 24, "place-9": 20}, 1, _NUMBERS)),
    CastMember("aviator", "The Aviator", "all-tall-small", "The line and the bonus bets", _SEMI, Manner(
        "Counts chips for the last two rolls, and chases with long shots.",
        {"pass": 20, "any-craps": 5}, 2, (*_LONG_SHOTS, "buy-4", "buy-10"), secret_at=2)),
    CastMember("conductor", "The Conductor", "iron-cross", "Every number but the 7", _SEMI, Manner(
        "Counts chips for the last roll only, and trusts the field and the come.",
        {"pass": 15, "field": 15}, 1, ("field", "come", "pass"), secret_at=1)),
    CastMember("professor", "The Professor", "dont-pass", "The smallest edge on the table", _FINAL, Manner(
        "Bets the least, then works out every turn. Hides the last one.",
        {"dont-pass": 10}, 4, EVERY_BET, secret_at=1)),
    CastMember("banker", "The Banker", "hedged-dont", "Hedges everything", _FINAL, Manner(
        "Works out every turn, but never bets the field or a long shot.",
        {"dont-pass": 20, "place-6": 12, "place-8": 12}, 4, (*_LINE, *_DARK, *_NUMBERS), secret_at=1)),
    CastMember("judge", "The Judge", "five-count", "Waits for a proven shooter", _FINAL, Manner(
        "Waits for the last two rolls, then works them out in full view.",
        {"pass": 10}, 2, EVERY_BET)),
    CastMember("duchess", "The Duchess", "buy-four-ten", "Buys the 4 and the 10", _FINAL, Manner(
        "Works out the last three turns, and never bets against the shooter.",
        {"pass": 25, "buy-4": 20, "buy-10": 20}, 3, (*_LINE, *_NUMBERS, "field", "eleven"), secret_at=1)),
    CastMember("fortune-teller", "Madame Zora", "fibonacci", "Follows a sequence", _FINAL, Manner(
        "Works out the last three turns, and spends her secret one roll early.",
        {"pass": 15, "pass-odds": 30}, 3, EVERY_BET, secret_at=2)),
)
# fmt: on
CAST = {character.face: character for character in _CAST}

_ONLOOKERS = ("flapper", "reporter", "waitress", "docker", "matron", "swell")
FACES = (*(f"onlooker-{name}" for name in _ONLOOKERS), "torch-singer", "clockmaker", *CAST)
"""The faces that a player may choose. The first eight belong to no computer player."""


def rivals_of(round: Round) -> list[CastMember]:
    """Return the five characters that the ladder meets in a round."""
    return [character for character in _CAST if character.round is round]
