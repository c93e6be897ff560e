"""The `craps` command: checks the flags, then opens the window or runs a verb."""

import atexit
import codecs
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

_SELDOM = 50_000
"""New objects between two looks for garbage."""
_PLAIN_SIGNS = {"−": "-", "×": "x", "·": "-", "…": "...", "’": "'"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if getattr(sys, "frozen", False):  # In a build, a simulation's helpers are this same program.
        from multiprocessing import freeze_support

        freeze_support()
    _spell_for_any_terminal()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if _reader_has_gone(error):
            _drop_output()
            return 0
        print(f"craps: {error.strerror or error}.", file=sys.stderr)
        _drop_output()
        return 2
    return status


def _run(argv: Sequence[str]) -> int:
    """Each path imports only what it needs: launch time counts, and the verbs must not load pygame."""
    usual = gc.get_threshold()
    gc.set_threshold(_SELDOM)  # A verb has no frames to keep even, and imports leave little garbage.
    from game.session.launch_options import LaunchOptions

    options = LaunchOptions()
    if argv:
        from game.cli.flags import read_flags

        try:
            flags, options = read_flags(argv)
        except SystemExit as stop:
            return int(stop.code or 0)
        if flags.verb:
            from game.cli.verbs import run_verb

            atexit.register(gc.freeze)  # Or the exit would search every module for garbage.
            return run_verb(flags, options)

    from game.ui.launch import launch

    gc.set_threshold(*usual)
    return launch(options)


def _reader_has_gone(error: OSError) -> bool:
    """Whether the output's pipe was closed. Windows calls that an invalid argument, with no file's name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _spell_for_any_terminal() -> None:
    """Write UTF-8 to a file or a pipe. Where a terminal's encoding lacks a sign, write a plain one."""

    def respell(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return _PLAIN_SIGNS.get(error.object[error.start], "?"), error.start + 1

    codecs.register_error("craps-plain", respell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            as_it_is = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if as_it_is else "utf-8", errors="craps-plain")


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would complain of the same fault again."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
