"""`craps play --rehearse`."""

from argparse import Namespace
from contextlib import closing, suppress

from game.cli.complaint import complain
from game.cli.systems.verbs import library_of, visit_of
from game.cli.terminal.console import Console, Stop
from game.cli.terminal.table import play_turn
from game.play.options import Options
from game.play.rehearsal import RehearsalTalk, begin_rehearsal
from game.play.settings import Settings
from game.rules.refusal import Refused


def rehearse(flags: Namespace, options: Options) -> int:
    """Play until the player or the system leaves, and then give the accuracy."""
    try:
        system, visit = library_of(options).load(flags.system), visit_of(flags, options)
        sitting, conduct = begin_rehearsal(system, visit, Settings(None), options)
    except Refused as refusal:
        return complain(str(refusal), 2)
    console, talk = Console(), RehearsalTalk(conduct)
    console.say(*talk.opening())
    try:
        with closing(sitting), suppress(Stop):
            while not sitting.game.over:
                play_turn(console, sitting, talk)
    finally:
        console.say(sitting.notice, *talk.closing())
    return 0
