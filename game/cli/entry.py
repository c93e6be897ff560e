"""The `craps` command: checks the flags, then opens the window or runs a verb."""

import codecs
import io
import os
import sys
from collections.abc import Sequence

_PLAIN_SIGNS = {"−": "-", "×": "x", "·": "-", "…": "...", "’": "'"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    _spell_for_any_terminal()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()
        return 0
    except OSError as error:
        print(f"craps: {error.strerror or error}.", file=sys.stderr)
        _drop_output()
        return 2
    return status


def _run(argv: Sequence[str]) -> int:
    """Each path imports only what it needs: launch time counts, and the verbs must not load pygame."""
    from game.play.options import Options

    options = Options()
    if argv:
        from game.cli.flags import read_flags

        try:
            flags, options = read_flags(argv)
        except SystemExit as stop:
            return int(stop.code or 0)
        if flags.verb:
            from game.cli.verbs import run_verb

            return run_verb(flags, options)

    from game.ui.launch import launch

    return launch(options)


def _spell_for_any_terminal() -> None:
    """Where the output's encoding lacks a sign, write a plain one in its place."""

    def respell(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return _PLAIN_SIGNS.get(error.object[error.start], "?"), error.start + 1

    codecs.register_error("craps-plain", respell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="craps-plain")


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would complain of the same fault again."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
