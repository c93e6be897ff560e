import io

import pytest

from game.cli import main


@pytest.fixture
def terminal(capsys, monkeypatch, tmp_path):
    """Plays `craps play` with these lines typed, and returns all that it printed."""

    def play(typed, *flags, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main(["play", "--data-dir", str(tmp_path), *map(str, flags)]) == status
        out, err = capsys.readouterr()
        return out + err

    return play
