"""`craps play --rehearse`: rehearsing a system in the terminal."""

from argparse import Namespace
from contextlib import closing, suppress

from game.cli.complaint import complain
from game.cli.systems.verbs import library_of, visit_of
from game.cli.terminal.console import Console, Quit
from game.cli.terminal.table import play_turn
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.session.rehearsal import RehearsalController, RehearsalTextInterface, begin_rehearsal
from game.session.session import TableSession
from game.session.settings import Settings


def rehearse(flags: Namespace, options: LaunchOptions) -> int:
    """Play until the player or the system leaves, and then give the accuracy."""
    try:
        system, visit = library_of(options).load(flags.system), visit_of(flags, options)
        session, controller = begin_rehearsal(system, visit, Settings(None), options)
    except Refused as refusal:
        return complain(str(refusal), 2)
    play_rehearsal(Console(), session, controller)
    return 0


def play_rehearsal(console: Console, session: TableSession, controller: RehearsalController) -> None:
    """Play a rehearsal that has been set up. "quit" ends it."""
    interface = RehearsalTextInterface(controller)
    console.say(*interface.opening())
    try:
        with closing(session), suppress(Quit):
            while not session.game.over:
                play_turn(console, session, interface)
    finally:
        console.say(session.notice, *interface.closing())
