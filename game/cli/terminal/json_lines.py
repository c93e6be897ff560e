"""`craps play --json`: a move in, a line out."""

import io
import sys

from game.cli.replay import accepted, refused
from game.records.lines import read_lines
from game.records.reader import read_line
from game.rules.refusal import Refused
from game.session.player import Player
from game.session.session import AnySession


def answer_moves(player: Player, session: AnySession, stream: io.BufferedIOBase) -> None:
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
            print(f"craps: {notice}", file=sys.stderr)
