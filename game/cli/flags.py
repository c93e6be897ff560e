"""Defines the command line's flags and subcommands, and checks that they fit together."""

import os
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn, TypeVar

from game import __version__
from game.cli.complaint import as_text, complain
from game.modes.registry import MODES
from game.modes.seeds import read_seed
from game.records.header import Header, read_table, start
from game.records.notation import read_dice
from game.rules.money import parse_amount, quoted
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions

_Value = TypeVar("_Value")
_WINDOW_FLAGS_OF = {
    "export": ("data_dir",),
    "odds": ("table", "data_dir", "my_table"),
    "play": (*LaunchOptions._fields, "roll_log", "read_as", "my_table"),
    "rolls": ("read_as",),
    "systems": ("table", "bankroll", "data_dir", "my_table"),
    **dict.fromkeys(
        ("autoplay", "simulate"), ("table", "bankroll", "seed", "data_dir", "roll_log", "read_as", "my_table")
    ),
}
"""For each subcommand, the window's flags that it also takes."""
_UNSET = {**LaunchOptions()._asdict(), "roll_log": None, "read_as": None, "my_table": False}
_KINDS_OF_DICE = ("dice", "roll_log", "own_dice")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"craps: {as_text(message).removeprefix('argument ')}\nSee {self.prog} --help.\n")


def read_flags(argv: Sequence[str]) -> tuple[Namespace, LaunchOptions]:
    """Parse the arguments. Raises SystemExit after printing help, the version or an error."""
    parser = _build_parser()
    flags = parser.parse_args(argv)
    flags.option = [*flags.option_before_verb, *getattr(flags, "option", ())]
    if flags.option and flags.verb not in (None, "play", "odds", "systems", "autoplay", "simulate"):
        parser.error(f"--option is a flag of the window, not of {flags.verb}.")
    for name, default in _UNSET.items():
        if (
            flags.verb
            and getattr(flags, name) != default
            and name not in _WINDOW_FLAGS_OF.get(flags.verb, ())
        ):
            parser.error(f"{_flag(name)} is a flag of the window, not of {flags.verb}.")
    if flags.verb == "play" and flags.carry_on:
        for name in ("table", "bankroll", "seed", "option", "my_table", *_KINDS_OF_DICE):
            if getattr(flags, name):
                parser.error(f"{_flag(name)} is for a new game, so it cannot go with --continue.")
    if flags.verb == "play":
        _check_rehearsal(parser, flags)
    try:
        _read_table_options(flags)
    except Refused as refused:
        parser.error(str(refused))
    _check_dice(parser, flags)
    options = LaunchOptions(*(getattr(flags, name) for name in LaunchOptions._fields))
    if flags.verb in (None, "play") and not getattr(flags, "system", None):
        _check_new_game(parser, options)
    return flags, options


def _read_table_options(flags: Namespace) -> None:
    """Set `table_options` from each `--option`. With `--my-table`, fill in whatever the flags leave open."""
    options: dict[str, str] = {}
    for text in flags.option:
        name, _, value = (part.strip().lower() for part in text.partition("="))
        if not value:
            raise Refused(f"--option {quoted(name)} has no value: write it like --option odds=10.")
        if name in options:
            raise Refused(f"--option {quoted(name)} is given twice.")
        options[name] = value
    if flags.my_table:
        from game.session.my_table import TABLES
        from game.session.settings import read_my_table

        if flags.table not in (None, *TABLES):
            raise Refused(f"--my-table is a casino table, so it cannot go with --table {flags.table}.")
        mine, notice = read_my_table(flags.data_dir)
        if notice:
            complain(notice, 0)
        flags.table = flags.table or mine.table
        flags.bankroll = mine.bankroll if flags.bankroll is None else flags.bankroll
        options = {**mine.options, **options}
    flags.table_options = options


def _check_new_game(parser: ArgumentParser, options: LaunchOptions) -> None:
    """Check that the table takes the bankroll and the options, before any window opens."""
    if options.table is None:
        if options.bankroll is not None:
            parser.error("--bankroll needs --table, as in: craps --table alley --bankroll 100")
        if options.table_options:
            parser.error("--option needs --table, as in: craps --table casino --option minimum=15")
        return
    mode, flag = MODES[options.table], "--option"
    try:
        if options.table_options:
            start(Header(mode.name, options=mode.header_options(options.table_options)))
        if options.bankroll is not None:
            flag = "--bankroll"
            start(Header(mode.name, options.bankroll, mode.header_options(options.table_options)))
    except ValueError as error:
        parser.error(f"{flag}: {error}")


def _check_rehearsal(parser: ArgumentParser, flags: Namespace) -> None:
    if flags.system and (flags.carry_on or flags.json):
        parser.error(
            "--rehearse is a conversation, and is not saved: it cannot go with --json or --continue."
        )
    if flags.system and flags.own_dice:
        parser.error("--rehearse throws the dice for you, so it cannot go with --own-dice.")
    for name in ("unit", "win_goal", "loss_limit"):
        if getattr(flags, name) and not flags.system:
            parser.error(f"{_flag(name)} needs --rehearse.")


def _check_dice(parser: ArgumentParser, flags: Namespace) -> None:
    """Check that only one kind of dice is asked for, and read a game's roll log."""
    if len(kinds := [_flag(name) for name in _KINDS_OF_DICE if getattr(flags, name)]) > 1:
        parser.error(f"{kinds[0]} cannot go with {kinds[1]}: a game has one kind of dice.")
    if flags.read_as and not flags.roll_log and flags.verb != "rolls":
        parser.error("--read-as needs --roll-log.")
    if flags.own_dice:
        flags.table = flags.table or "casino"
        if not MODES[flags.table].takes_own_dice:
            parser.error("--own-dice is for the casino, crapless and party tables.")
    if flags.roll_log and flags.verb in (None, "play"):
        from game.records.roll_logs.reading import read_file

        try:
            flags.log = read_file(flags.roll_log, flags.read_as)
        except ValueError as error:
            parser.error(f"{flags.roll_log}: {error}")
        if flags.verb is None:  # The table has room for only the start of this.
            print("craps:", *flags.log.account, file=sys.stderr)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _build_parser() -> ArgumentParser:
    about = "Craps, for play money. Without a verb, opens the game."
    parser = _Parser("craps", description=about, allow_abbrev=False)
    table, folder = _argument_type(read_table), _argument_type(_read_folder)
    parser.add_argument("--version", action="version", version=f"craps {__version__}")
    _add_game_flags(parser)
    _add_option_flags(parser, "option_before_verb")
    parser.set_defaults(**_UNSET)
    verbs = parser.add_subparsers(dest="verb", title="verbs, which open no window")

    def verb(name: str, does: str) -> ArgumentParser:
        return verbs.add_parser(name, help=does, description=f"{does.capitalize()}.", allow_abbrev=False)

    play = verb("play", "play in the terminal")
    _add_game_flags(play)
    _add_option_flags(play)
    play.add_argument("--continue", dest="carry_on", action="store_true", help="go on with the last game")
    play.add_argument("--rehearse", dest="system", metavar="SYSTEM", help="have a system check your bets")
    _add_visit_flags(play.add_argument_group("with --rehearse").add_argument)
    play.add_argument("--json", action="store_true", help="a record's moves in, one JSON object out for each")
    replay = verb("replay", "tell a recorded game, roll by roll")
    verify = verb("verify", "check a record's dice against its seed and seal")
    for reader in (replay, verify):
        reader.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    replay.add_argument("--json", action="store_true", help="one JSON object per move")
    export = verb("export", "print the record of the game last played")
    export.add_argument(
        "--data-dir", type=folder, default=SUPPRESS, metavar="DIR", help="where the saves are"
    )
    odds = verb("odds", "list every bet with its payout and house edge")
    odds.add_argument("--table", type=table, default=SUPPRESS, metavar="NAME", help="casino unless given")
    _add_option_flags(odds)
    odds.add_argument(
        "--data-dir", type=folder, default=SUPPRESS, metavar="DIR", help="where My table is saved"
    )
    odds.add_argument("--json", action="store_true", help="one JSON object per bet")
    rolls = verb("rolls", "tell what a roll log holds")
    rolls.add_argument("file", metavar="FILE", help="a roll log, or - for standard input")
    rolls.add_argument("--json", action="store_true", help="the totals, and the faces where it has them")
    _add_reading_flag(rolls)
    _add_system_verbs(verb)
    return parser


def _add_system_verbs(verb: Callable[[str, str], ArgumentParser]) -> None:
    systems = verb("systems", "list the betting systems, or print or explain one")
    systems.add_argument("name", nargs="?", metavar="NAME")
    systems.add_argument("--explain", action="store_true", help="tell what it does, in words and dollars")
    autoplay = verb("autoplay", "print the record of one game of a system")
    autoplay.add_argument("system", metavar="SYSTEM", help="a file, or a name from craps systems")
    simulate = verb("simulate", "tell what systems come to over many visits")
    simulate.add_argument("system", nargs="+", metavar="SYSTEM", help="files, or names from craps systems")
    count = _argument_type(_read_count)
    simulate.add_argument("--games", type=count, metavar="N", help="10,000 unless given")
    simulate.add_argument("--cores", type=count, metavar="N", help="all unless given")
    simulate.add_argument("--verbose", action="store_true", help="say how many worker processes played")
    simulate.add_argument("--json", action="store_true", help="one JSON object per system, in cents")
    for parser in (systems, autoplay, simulate):
        flag = partial(parser.add_argument, default=SUPPRESS)
        flag("--table", type=_argument_type(read_table), metavar="NAME", help="casino unless given")
        flag(
            "--bankroll",
            type=_argument_type(parse_amount),
            metavar="AMOUNT",
            help="the table's usual unless given",
        )
        _add_option_flags(parser)
        _add_visit_flags(parser.add_argument)
        length = parser.add_mutually_exclusive_group().add_argument
        length("--rolls", type=count, metavar="N", help="leave after that many; 200 unless given")
        length("--shooters", type=count, metavar="N", help="leave after that many seven-outs instead")
        if parser is not systems:
            flag("--seed", type=_argument_type(read_seed), metavar="WORD", help="repeatable dice")
            _add_log_flags(parser)
        folder = _argument_type(_read_folder)
        parser.add_argument(
            "--data-dir", type=folder, default=SUPPRESS, metavar="DIR", help="where yours are"
        )


def _add_option_flags(parser: ArgumentParser, dest: str = "option") -> None:
    flag = parser.add_argument
    flag("--option", dest=dest, action="append", default=[], metavar="NAME=VALUE", help="such as minimum=15")
    flag("--my-table", action="store_true", default=SUPPRESS, help="use your saved casino table and bankroll")


def _add_visit_flags(flag: Callable[..., object]) -> None:
    amount = _argument_type(parse_amount)
    flag("--unit", type=amount, metavar="AMOUNT", help="what 1u stands for")
    flag("--win-goal", type=amount, metavar="AMOUNT", help="leave once that far ahead")
    flag("--loss-limit", type=amount, metavar="AMOUNT", help="leave once that far behind")


def _add_game_flags(parser: ArgumentParser) -> None:
    """Add the flags of a game. They may come before or after `play`, so neither parser gives a default."""
    flag = partial(parser.add_argument, default=SUPPRESS)
    table, folder = _argument_type(read_table), _argument_type(_read_folder)
    flag("--table", type=table, metavar="NAME", help=f"go straight to a new game: {', '.join(MODES)}")
    flag(
        "--bankroll",
        type=_argument_type(parse_amount),
        metavar="AMOUNT",
        help="the sum to start that game with",
    )
    flag("--seed", type=_argument_type(read_seed), metavar="WORD", help="repeatable dice, for practice")
    flag("--dice", type=_argument_type(read_dice), metavar="3-1,1-3", help="these rolls first")
    _add_log_flags(parser)
    flag("--own-dice", action="store_true", help="a casino game in which you enter each roll")
    flag(
        "--record", type=_argument_type(_read_new_file), metavar="FILE", help="write the record to a new file"
    )
    flag("--data-dir", type=folder, metavar="DIR", help="keep saves and settings there")
    flag("--mute", action="store_true", help="start without sound")
    flag("--fullscreen", action="store_true", help="start in fullscreen")


def _add_log_flags(parser: ArgumentParser) -> None:
    path = _argument_type(_read_path)
    parser.add_argument("--roll-log", type=path, default=SUPPRESS, metavar="FILE", help="play these rolls")
    _add_reading_flag(parser)


def _add_reading_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--read-as",
        type=_argument_type(_read_reading),
        metavar="HOW",
        default=SUPPRESS,
        help="how to read a roll log: totals, faces, columns such as B-F, across, down, up, keep or skip",
    )


def _read_reading(text: str) -> object:
    from game.records.roll_logs.choice import parse_reading

    return parse_reading(text)


def _argument_type(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Wrap a parsing function so that argparse shows its own error message."""

    def checked(text: str) -> _Value:
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(error) from None

    return checked


def _read_count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}([,_][0-9]{3}){1,3}", text.strip()) or not text.strip("0,_ "):
        raise ValueError(f"{quoted(text)} is not a whole number above zero.")
    return int(text.replace(",", ""))


def _read_path(text: str) -> Path:
    if not text:
        raise ValueError("The name is empty.")
    return Path(os.path.expanduser(text))


def _read_folder(text: str) -> Path:
    path = _read_path(text)
    if os.path.exists(path) and not os.path.isdir(path):
        raise ValueError(f"{path} is not a folder.")
    return path


def _read_new_file(text: str) -> Path:
    path = _read_path(text)
    if os.path.lexists(path):
        raise ValueError(f"{path} already exists, and a record never overwrites a file.")
    if not os.path.isdir(path.parent):
        raise ValueError(f"There is no folder {path.parent}.")
    if not os.access(path.parent, os.W_OK):
        raise ValueError(f"The folder {path.parent} cannot be written to.")
    return path
