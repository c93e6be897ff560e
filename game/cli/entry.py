"""The entry point of `craps`: checks the flags, and then opens the window or runs a subcommand."""

import atexit
import codecs
import errno
import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_INTERRUPTED = 130
_GC_THRESHOLD = 50_000
"""The number of new objects between garbage collections while the command starts."""
_ASCII_FOR = {"−": "-", "×": "x", "·": "-", "…": "...", "’": "'"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if getattr(sys, "frozen", False):  # In a build, a simulation's helpers are this same program.
        from multiprocessing import freeze_support

        freeze_support()
    _set_output_encoding()
    try:
        with _second_ctrl_c_exits():
            status = _run(sys.argv[1:] if argv is None else argv)
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if _pipe_is_closed(error):
            _drop_output()
            return 0
        print(f"craps: {error.strerror or error}.", file=sys.stderr)
        _drop_output()
        return 2
    return status


@contextmanager
def _second_ctrl_c_exits() -> Iterator[None]:
    """Let a first Ctrl-C raise KeyboardInterrupt, and a second exit at once, even while tidying up."""

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
        atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)  # Python drops handlers as it exits.
        raise KeyboardInterrupt

    is_main = threading.current_thread() is threading.main_thread()
    if is_main and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _run(argv: Sequence[str]) -> int:
    """Import only what the command needs, to start quickly and to keep pygame out of subcommands."""
    usual = gc.get_threshold()
    gc.set_threshold(_GC_THRESHOLD)  # A verb has no frames to keep even, and imports leave little garbage.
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


def _pipe_is_closed(error: OSError) -> bool:
    """Whether the output pipe was closed. Windows reports that as an invalid argument with no file name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _set_output_encoding() -> None:
    """Write UTF-8 to a file or a pipe, and replace the characters that a terminal's encoding lacks."""

    def respell(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return _ASCII_FOR.get(error.object[error.start], "?"), error.start + 1

    codecs.register_error("craps-plain", respell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            as_it_is = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if as_it_is else "utf-8", errors="craps-plain")


def _drop_output() -> None:
    """Discard standard output, or Python would report the same error again when it flushes at exit."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
