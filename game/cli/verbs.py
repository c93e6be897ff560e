"""Runs each subcommand. The exit status is 0 for success, 1 for a negative answer and 2 for bad input."""

import io
import json
import os
import stat
import sys
from argparse import Namespace
from pathlib import Path

from game.cli.complaint import as_text, complain
from game.modes.registry import MODES
from game.records.decoding import LARGEST_FILE, TOO_LARGE, Unreadable, read_lines
from game.records.reader import Record
from game.rules.house import house_for
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions


def run_verb(flags: Namespace, options: LaunchOptions) -> int:
    """Run the subcommand that the flags name, and return its exit status."""
    if sys.stdout is None:
        return complain("Standard output is closed.", 2)
    if flags.verb in ("systems", "autoplay", "simulate"):
        from game.cli.systems.verbs import run_system_verb

        return run_system_verb(flags, options)
    if flags.verb == "play" and flags.system:
        from game.cli.terminal.rehearse import rehearse

        return rehearse(flags, options)
    if flags.verb == "play":
        from game.cli.terminal.play import play

        return play(options, flags.json, flags.carry_on)
    if flags.verb == "rolls":
        from game.cli.rolls import tell_rolls

        return tell_rolls(flags.file, flags.read_as, flags.json)
    if flags.verb == "export":
        return _export(flags.data_dir)
    if flags.verb == "odds":
        return _odds(options, flags.json)
    name = "standard input" if flags.file == "-" else flags.file
    try:
        stream = _open(flags.file)
    except OSError as error:
        return complain(f"Cannot read {name}: {error.strerror}.", 2)
    try:
        with stream:
            status = os.fstat(stream.fileno())
            if stat.S_ISREG(status.st_mode) and status.st_size > LARGEST_FILE:
                raise Unreadable(1, TOO_LARGE)
            record = Record(read_lines(stream))
            return _verify(record) if flags.verb == "verify" else _replay(record, flags.json)
    except Unreadable as error:
        return complain(f"{name}, {error}", 2)


def _open(file: str) -> io.BufferedReader:
    return open(0, "rb", closefd=False) if file == "-" else open(file, "rb")


def _replay(record: Record, as_json: bool) -> int:
    from game.cli.replay import json_lines, transcript

    sys.stdout.writelines(json_lines(record) if as_json else map(as_text, transcript(record)))
    return 0


def _verify(record: Record) -> int:
    from game.records.proof import prove

    proof = prove(record)
    if not proof.ok:
        return complain(proof.message, 1)
    print(as_text(proof.message))
    return 0


def _export(data_dir: Path | None) -> int:
    from game.storage.savefile import save_path
    from game.storage.store import Store

    path = save_path(data_dir)
    nothing = f"There is no saved game in {path.parent}."
    if not os.path.exists(path):
        return complain(nothing, 1)
    store = Store(data_dir)
    try:
        latest = store.entries(0, 1)
        if not latest:
            unread = store.trouble and f"No game can be read. {store.trouble}"
            return complain(store.notice or unread or nothing, 1)
        text = store.export(latest[0].id)
    except ValueError as error:
        return complain(store.notice or str(error), 2)
    finally:
        store.close()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A seed respelled for the terminal would not fit its seal.
    sys.stdout.write(text)
    return 0


def _odds(options: LaunchOptions, as_json: bool) -> int:
    from game.coach.edges import percent, price_list

    house = MODES[options.table or "casino"].odds_house
    try:
        if options.table_options:
            house = house_for(house.name, options.table_options)
    except Refused as refused:
        return complain(f"--option: {refused}", 2)
    prices = price_list(house)
    if as_json:
        for price in prices:
            print(json.dumps({"bet": price.bet, "edge": str(price.edge), "pays": price.pays}))
        return 0
    print(f"{house.title}: what each bet pays, and the house edge per decision.")
    for kind in dict.fromkeys(price.kind for price in prices):
        print(f"\n{kind.value}")
        for price in prices:
            if price.kind is kind:
                print(f"  {price.bet:<20}{price.pays:<26}{percent(price.edge):>8}")
    return 0
