"""The scores, and the files that are rendered from them."""

import struct
from itertools import pairwise

import pytest

from game.ui.sound.music import LAYERS, MUSIC
from tools.music.harmony import lead_voices, read_chord, tones_under
from tools.music.parts import groove_bars, part
from tools.music.score import RATE, SCORES, read_score, read_scores

PIECES = {score.name: score for score in read_scores([])}


def samples(path):
    """The length of an Ogg file, which its last page states."""
    data = path.read_bytes()
    return struct.unpack_from("<q", data, data.rindex(b"OggS") + 6)[0]


def test_the_files_match_the_scores_and_fit_in_eight_megabytes():
    loops = {
        f"heat/{name}-{n + 1}.ogg" for name, score in PIECES.items() if score.heat for n in range(LAYERS)
    }
    files = {path.relative_to(MUSIC).as_posix(): path.stat().st_size for path in MUSIC.rglob("*.ogg")}
    assert set(files) == {f"{name}.ogg" for name in PIECES} | loops
    assert sum(files.values()) <= 8_000_000


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_lasts_a_minute_and_a_whole_number_of_its_heat_loops(name):
    score, length = PIECES[name], samples(MUSIC / f"{name}.ogg")
    assert length == score.length * score.beat_samples >= 60 * RATE
    for layer in range(1, LAYERS + 1) if score.heat else ():
        loop = samples(MUSIC / "heat" / f"{name}-{layer}.ogg")
        assert loop == groove_bars(f"{score.heat}-{layer}") * score.beats * score.beat_samples
        assert length % loop == 0


@pytest.mark.parametrize("name", PIECES)
def test_no_held_note_of_a_tune_rubs_against_its_chord(name):
    score = PIECES[name]
    held = [(note, score.chord_under(note).tones) for note in score.tune + score.answer if note.length >= 1]
    assert [
        note for note, tones in held if note.pitch % 12 not in tones and (note.pitch - 1) % 12 in tones
    ] == []


def test_voices_move_by_step_through_a_turnaround():
    voicings = lead_voices([(read_chord(symbol), set()) for symbol in ("C6", "A7", "Dm7", "G7")], 53)
    moves = [abs(a - b) for old, new in pairwise(voicings) for a, b in zip(old, new, strict=True)]
    assert max(moves) <= 2
    assert tones_under(read_chord("C"), 72)[:3] == [67, 64, 60]


def test_a_walking_bass_states_each_chord_as_it_arrives():
    score = PIECES["title"]
    line = {note.start: note.pitch % 12 for note in part(score, score.band["walk"])}
    assert len(line) == score.length
    assert all(line[change.start] == change.chord.bass for change in score.changes)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("d5:4 r:4", "d5:4 r:3", r"\[open\]: the bar 'd5:4 r:3' has 7 eighths, not 8"),
        ("d5:4 r:4", "h5:4 r:4", "h5:4 is not a note"),
        ("| Ab7 |", "| Ab13 |", "Ab13 is not a chord"),
        ("| Ab7 |", "|", "the tune has 4 bars, and the chords 3"),
        ("tenor bones", "tuba bones", "tuba is not in the band"),
    ],
)
def test_a_slip_in_a_score_is_named(tmp_path, right, wrong, message):
    path = tmp_path / "slip.ini"
    path.write_text((SCORES / "title.ini").read_text().replace(right, wrong))
    with pytest.raises(ValueError, match=message):
        read_score(path)
