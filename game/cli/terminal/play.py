"""The `craps play` subcommand, for people and, with `--json`, for programs."""

import io
import sys
from contextlib import closing

from game.cli.complaint import complain, warn
from game.cli.replay import accepted, refused
from game.cli.terminal import learn, lobby
from game.cli.terminal.console import Console, Quit
from game.cli.terminal.table import play_turn
from game.modes.registry import MODES
from game.records.decoding import read_lines
from game.records.reader import read_line
from game.records.task import finish
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.session.player import Player
from game.session.session import AnySession
from game.storage.store import Store


def play(options: LaunchOptions, as_json: bool, carry_on: bool) -> int:
    """Play one game, and return the exit status. Every move is saved as it is made."""
    with closing(Store(options.data_dir)) as store, closing(Player(options, store)) as player:
        if carry_on and not store.unfinished():
            return complain(" ".join([*player.news(), "There is no unfinished game to continue."]), 1)
        try:
            if as_json:
                _play_json(player, carry_on)
            else:
                _play_in_words(player, lobby.CONTINUE if carry_on else options.table)
        except Refused as refusal:
            return complain(str(refusal), 2)
    return 0


def _play_json(player: Player, carry_on: bool) -> None:
    table, bankroll = player.options.table, player.options.bankroll
    if carry_on:
        session = player.resume_latest()
    elif table is None:
        raise Refused("--json asks nothing, so it needs --table or --continue.")
    elif MODES[table].needs_bankroll and bankroll is None:
        raise Refused(f"--json asks nothing, so --table {table} needs --bankroll.")
    else:
        session = player.sit(table, bankroll, MODES[table].json_options)
    if session.dice.remark:
        warn(session.dice.remark)
    with open(0, "rb", closefd=False) as stream:
        _answer_moves(player, session, stream)


def _play_in_words(player: Player, named: str | None) -> None:
    console = Console()
    try:
        console.say(*player.news())
        wanted = named or lobby.choose(console, player)
        if wanted == lobby.LESSONS:
            learn.take_lessons(console, player.settings)
        elif wanted == lobby.DRILLS:
            learn.drill(console, player.settings)
        elif wanted == lobby.SYSTEMS:
            from game.cli.terminal.systems import SystemsConversation  # It is slow to import.

            SystemsConversation(console, player).run()
        elif wanted == lobby.CONTINUE:
            _play_game(console, player, player.resume_latest())
        elif wanted == lobby.SAME_DICE:
            _play_game(console, player, finish(player.same_dice(player.store.entries(0, 1)[0].id)))
        elif wanted == lobby.OWN_DICE:
            player.options = player.options._replace(own_dice=True)
            _play_game(console, player, lobby.sit_down(console, player, "casino", ask_options=True))
        else:
            console.say(*MODES[wanted].rules)
            _play_game(console, player, lobby.sit_down(console, player, wanted, ask_options=not named))
    except Quit:
        pass


def _play_game(console: Console, player: Player, session: AnySession) -> None:
    interface = session.mode.text_interface(session.controller)
    kind = session.dice.kind(session.game.tally.rolls)
    console.say(*interface.opening(), _about_the_dice(session), session.dice.remark)
    try:
        while not session.game.over:
            console.say(*player.news())
            play_turn(console, session, interface)
            if kind != (kind := session.dice.kind(session.game.tally.rolls)) and not session.game.over:
                console.say(_about_the_dice(session))
    except KeyboardInterrupt:
        print()
        raise
    finally:
        console.say(*player.news(), _parting_line(player, session), *interface.closing())
        if session.game.over and session.code:
            console.say(f"A friend can play this run with --seed {session.code}.")


def _about_the_dice(session: AnySession) -> str | None:
    if session.seal:
        sealed = f'The dice are sealed: {session.seal[:12]}. "seal" tells what that means.'
        return sealed if session.mode.announces_seal else None
    how = ' Type each roll as its faces, such as "3 4". Straight after one, "undo" takes it back.'
    return f"Practice. {session.dice.kind(session.game.tally.rolls)}.{how if session.own_dice else ''}"


def _parting_line(player: Player, session: AnySession) -> str | None:
    if session.game.over:
        return session.verify().message if session.seal and session.mode.announces_seal else None
    return 'The game is saved: "craps play --continue" goes on with it.' if player.store.saving else None


def _answer_moves(player: Player, session: AnySession, stream: io.BufferedIOBase) -> None:
    """Make each move exactly as it is written, with no question and no automatic bet."""
    report = session.mode.report(session.game)
    for number, line in enumerate(read_lines(stream, live=True), 1):
        try:
            for move in read_line(line):
                step = session.follow(move)
                sys.stdout.write(accepted(number, step.move, report.fields(step)))
        except Refused as refusal:
            sys.stdout.write(refused(number, refusal, report.fields(None)))
        sys.stdout.flush()
        for notice in player.news():
            warn(notice)
