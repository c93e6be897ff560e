"""The terminal's lobby for Craps Night: who is playing, and which round."""

from dataclasses import replace

from game.cli.terminal.console import Console
from game.modes.night.game import NightGame
from game.modes.night.guests import Guest, known_guest, read_name
from game.modes.night.moves import same_name
from game.modes.night.prompts import ordinal
from game.modes.night.tournament import Round, TournamentGame
from game.rules.refusal import Refused
from game.session import night
from game.session.player import Player
from game.session.session import AnySession

_RESULTS_SHOWN = 5


def sit_at_shared_table(console: Console, player: Player, table: str) -> AnySession:
    """Ask who is playing, and start a party or a tournament."""
    return _party(console, player) if table == NightGame.name else _tournament(console, player)


def _party(console: Console, player: Player) -> AnySession:
    usual = night.usual_guests(player.settings)
    console.say(f"My table: {player.settings.my_table.describe()}.")
    guests = _ask_names(console, player, usual, NightGame.most_seats)
    own_dice = console.choose("Dice: 1 for the game's, 2 for your own, or Enter:", ["the game's", "own"], 0)
    return night.start_party(player, guests, own_dice=bool(own_dice))


def _tournament(console: Console, player: Player) -> AnySession:
    ladder = night.ladder(player.store)
    if ladder.results:
        results = (
            f"{result.round.value} {ordinal(result.place) if result.place else 'unfinished'}"
            for result in ladder.results[-_RESULTS_SHOWN:]
        )
        console.say(f"Trophies: {ladder.trophies:,}. Your last rounds: {', '.join(results)}.")
    guests = _ask_names(console, player, [night.usual_player(player.settings)], TournamentGame.most_seats)
    if len(guests) == 1:
        console.say(f"Your next round on the ladder is the {ladder.next_round.value}.")
        console.say(*(f"{rival.name}: {rival.manner.text}" for rival in ladder.rivals))
        return night.start_tournament(player, guests)
    names = [each.value for each in Round]
    choice = console.choose("Which rivals: heat, semi-final or final? Enter for the heat:", names, 0)
    return night.start_tournament(player, guests, Round(names[choice]))


def _ask_names(console: Console, player: Player, usual: list[Guest], most: int) -> list[Guest]:
    """Ask for one name on each line. With none at all, the usual guests play."""
    guests: list[Guest] = []

    def take(line: str) -> Guest | None:
        if not line:
            return None
        name = read_name(console.as_typed)
        if any(same_name(name, guest.name) for guest in guests):
            raise Refused(f"{name} is playing already: choose another name.", "name")
        return replace(known_guest(player.settings, name, len(guests) + 1), buy_in=None)

    prompt = f"Type the first player's name, or press Enter for {', '.join(guest.name for guest in usual)}:"
    while len(guests) < most and (guest := console.ask(prompt, take)):
        guests.append(guest)
        prompt = "The next name, or Enter to start:"
    return guests or usual
