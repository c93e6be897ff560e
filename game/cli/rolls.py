"""`craps rolls`: what a roll log holds."""

from pathlib import Path

from game.cli.complaint import as_text, complain, warn
from game.records.decoding import LARGEST_FILE
from game.records.roll_logs import report
from game.records.roll_logs.choice import Reading
from game.records.roll_logs.reading import read_bytes, read_file
from game.rules.refusal import Refused


def tell_rolls(file: str, reading: Reading | None, as_json: bool) -> int:
    """Print what was read from a file, or from standard input, and return the exit status."""
    try:
        if file == "-":
            with open(0, "rb", closefd=False) as stream:
                log = read_bytes(stream.read(LARGEST_FILE + 1), reading)
        else:
            log = read_file(Path(file), reading)
    except Refused as refusal:
        return complain(f"{'standard input' if file == '-' else file}: {refusal}", 2)
    if as_json:
        for note in log.aside:
            warn(note)
    print(report.as_json(log) if as_json else as_text("\n".join(report.in_words(log))))
    return 0
