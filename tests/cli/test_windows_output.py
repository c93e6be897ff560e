"""What Windows does to output, staged with the errors and the encoding that it gives."""

import errno
import io
import sys

import pytest

from game.cli import entry


@pytest.mark.parametrize(
    ("platform", "error", "status"),
    [
        ("win32", OSError(errno.EINVAL, "Invalid argument"), 0),
        ("win32", OSError(errno.EINVAL, "Invalid argument", "a?b.craps"), 2),
        ("linux", OSError(errno.EINVAL, "Invalid argument"), 2),
    ],
)
def test_a_closed_pipe_is_no_fault(monkeypatch, capsys, platform, error, status):
    def write(argv):
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(entry, "_run", write)
        patch.setattr(entry, "_drop_output", lambda: None)
        patch.setattr(sys, "platform", platform)
        assert entry.main([]) == status
    assert bool(capsys.readouterr().err) == bool(status)


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    file = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", file)
    monkeypatch.setattr(entry, "_run", lambda argv: print("−$5.00 · é", end="") or 0)
    assert entry.main([]) == 0
    assert file.buffer.getvalue() == "−$5.00 · é".encode()
