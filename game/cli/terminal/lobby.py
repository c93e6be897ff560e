"""The terminal's lobby, where the player chooses what to play and sets the game up."""

import re
from dataclasses import replace

from game.cli.terminal.console import Console
from game.modes.registry import MODES, SHARED_TABLES
from game.rules.money import dollars, parse_amount, quoted
from game.rules.refusal import Refused
from game.session.my_table import TABLES, TableSetup, unusual_rules
from game.session.player import Player
from game.session.session import AnySession

CONTINUE, LESSONS, DRILLS = "continue", "lessons", "drills"
OWN_DICE, SAME_DICE, SYSTEMS = "own-dice", "same-dice", "systems"


def choose(console: Console, player: Player) -> str:
    """Offer the tables, the lessons, the drills and Systems, and return the name of the one chosen."""
    offers = {name: f"{mode.title}. {mode.blurb}" for name, mode in MODES.items()}
    offers |= {LESSONS: "Learn the casino's bets.", DRILLS: "Practice what a dealer pays."}
    if unfinished := player.store.unfinished():
        offers[CONTINUE] = f"Your unfinished game, {unfinished.title}."
    offers[OWN_DICE] = "The casino, where you throw real dice and type each roll."
    if any(last.rolls and MODES[last.table].takes_bankroll for last in player.store.entries(0, 1)):
        offers[SAME_DICE] = "Other bets on the rolls of your last game."
    offers[SYSTEMS] = "Hear what a way of betting does and costs, write your own, and rehearse it."
    console.say('Craps, for play money. Type "quit" at any time.')
    console.say(*(f"{number}. {name}: {text}" for number, (name, text) in enumerate(offers.items(), 1)))
    return list(offers)[console.choose("Your choice:", list(offers))]


def sit_down(console: Console, player: Player, table: str, ask_options: bool) -> AnySession:
    """Start a game, after asking for whatever the flags have left open."""
    mode, bankroll, options = MODES[table], player.options.bankroll, dict[str, str]()

    def take_options(line: str) -> dict[str, str]:
        found = read_options(line)
        player.check(table, found)
        return found

    if ask_options and table in TABLES:
        return _sit_at_my_table(console, player, table)
    if ask_options and table in SHARED_TABLES:
        from game.cli.terminal.night import sit_at_shared_table

        return sit_at_shared_table(console, player, table)
    if ask_options and (help := mode.options_help(player.store)):
        options = console.ask(f"{help} Type yours, or press Enter:", take_options)
    if bankroll is None and mode.needs_bankroll:
        return console.ask("Your bankroll:", lambda line: player.sit(table, parse_amount(line), options))
    return player.sit(table, bankroll, options)


def _sit_at_my_table(console: Console, player: Player, table: str) -> AnySession:
    """Offer My table. What the player changes is saved as My table, but the choice of crapless is not."""
    mine = player.settings.my_table
    setup = replace(mine, table=table)
    console.say(f"My table: {'. '.join([setup.describe(), *unusual_rules(setup.house)])}.")
    console.say(MODES[table].options_help(player.store))

    def take_changes(line: str) -> tuple[TableSetup, bool]:
        options = read_options(line, with_bankroll=True)
        said = options.pop("bankroll", None)
        bankroll = parse_amount(said) if said else setup.bankroll
        return replace(setup, bankroll=bankroll, options={**setup.options, **options}), bool(said)

    setup, has_bankroll = console.ask("Type your changes, or press Enter:", take_changes)
    if not has_bankroll:
        setup = console.ask(
            f"Your bankroll, or Enter for {dollars(setup.bankroll)}:",
            lambda line: replace(setup, bankroll=parse_amount(line)) if line else setup,
        )
    session = player.sit(table, setup.bankroll, setup.options)
    if (changed := replace(setup, table=mine.table)) != mine:
        player.settings.my_table = changed
    return session


def read_options(line: str, with_bankroll: bool = False) -> dict[str, str]:
    """Read "minimum 15, 10x odds". A comma between digits belongs to an amount.

    `with_bankroll` also reads "$600 buy-in", or "$600" beside a minimum, as the option "bankroll".
    """
    options, bare = {}, []
    if with_bankroll:
        line = re.sub(r"\bbuy[ -]?in(?: for)?\b|\bto play with\b", "bankroll", line)
    for part in filter(None, map(str.strip, re.split(r",(?!\d)", line))):
        name, _, value = re.sub(r"\s*=\s*", " ", part).partition(" ")
        if re.match(r"\$?\d", name) and value:  # As in "$15 table" or "10x odds".
            name, value = "minimum" if value == "table" else value, name
        if value:
            options[{"min": "minimum", "max": "maximum"}.get(name, name)] = value
        elif with_bankroll and re.fullmatch(r"\$?\d[\d,.]*", name):
            bare.append(name)
        else:
            raise Refused(f"{quoted(part)} needs a value after it.")
    for amount in bare:
        if "minimum" not in options or "bankroll" in options:
            raise Refused(f'What is {quoted(amount)}? Say "minimum", "maximum" or "bankroll" with it.')
        options["bankroll"] = amount
    return options
