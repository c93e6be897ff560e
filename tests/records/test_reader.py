import codecs
import io
import random
import re
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import pytest

from game.modes.playthrough import write_move
from game.modes.tour.run import PickCharm
from game.records import decoding
from game.records.decoding import Unreadable, decode, read_lines
from game.records.header import Header
from game.records.notation import read_move, write_record
from game.records.reader import Record
from game.records.sealed import seeded_roll
from game.rules.catalog import bet_names
from game.rules.money import LIMIT, parse_amount
from game.rules.moves import Call, CashOut, Roll, Stake, TakeDown
from game.rules.refusal import Refused

CLEAN = "table casino\nbankroll 1000.50\nseed Lückÿ\n\nbet dont-pass 10.50\nbet hop-2-5 1\nroll\ncash-out\n"


class Trickle(io.BytesIO):
    """A pipe that splits every character and line ending."""

    def read1(self, size):
        return super().read1(1)


def play(data, stream=io.BytesIO):
    record = Record(read_lines(stream(data if isinstance(data, bytes) else data.encode())))
    moves = []
    for line, move in record:
        moves.append((line, move))
        with suppress(Refused):
            record.game.play(move)
    return record.header, moves


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.replace(" ", "\t \u00a0"),
        CLEAN.replace("\n", "  # a note\x0c\u2028\n"),
        CLEAN.upper().replace("LÜCKŸ", "Lückÿ"),
        CLEAN.replace("1000.50", "$1,000.5").replace("10.50", "$ 10.5"),
        CLEAN.replace("dont-", "don't-").replace("2-5", "5-2"),
        CLEAN.replace("dont-", "Don’t–"),
        CLEAN.replace("out", "out # \ufffd"),
        CLEAN.replace("out", "out # café").encode("cp1252"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
    ids=lambda saved: "",
)
def test_a_record_reads_the_same_however_it_was_typed_and_saved(saved, stream):
    moves = Stake("dont-pass", 1050), Stake("hop-2-5", 100), Roll(seeded_roll("Lückÿ", 0)), CashOut()
    assert play(saved, stream) == (Header("casino", 100050, seed="Lückÿ"), list(enumerate(moves, 5)))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "table line is missing"),
        ("# note\nbet pass 5", 2, "table line is missing"),
        ("seed x\ntable casino", 1, "too early"),
        ("table", 1, "no value"),
        ("table poker", 1, "not a table"),
        ("tabel casino", 1, 'Did you mean "table"'),
        ("table casino\ntable casino", 2, "already on line 1"),
        ("table casino\noption odds 2\nOPTION Odds 3", 3, "repeated"),
        ("table casino\nbet pass 5\nbankroll 5", 3, "late"),
        ("table alley\n\nbet pass 5", 3, "needs a bankroll"),
        ("table alley\nbankrol 5", 2, 'Did you mean "bankroll"'),
        ("table fiver\nbankroll 4.99\nseed x", 2, "from $5.00"),
        ("table arcade\nbankroll 5\nseed x", 2, "no bankroll"),
        ("table arcade\noption stake 6\nseed x", 2, "no stake 6"),
        ("table arcade\noption edition 999", 2, "no arcade edition"),
        ("table arcade\noption stake two", 2, "whole number"),
        ("table arcade\noption odds 2", 2, "not an arcade option"),
        ("table grand\noption odds 2", 2, "no house options"),
        ("table casino\noption odds", 2, "a name and a value"),
        ("table casino\noption odds 101", 2, "1 to 100"),
        ("table casino\noption maximum 10\noption minimum 20\nseed x", 3, "under the minimum"),
        ("table casino\nseal abc", 2, "64 hex digits"),
        ("table casino\nseed two words", 2, "one word"),
        (b"PK\3\4\x14\0\x08\x08" + b"sheet.xml" * 9, 1, "not text"),
        ("table casino\ndance", 2, "unknown word"),
        ("table casino\nbet place-7 5", 2, "No table has"),
        ("table casino\nbet hop-1-1 5", 2, "No table has"),
        ("table casino\nbet pass", 2, "bet pass 10"),
        ("table casino\nbet pass -5", 2, "negative"),
        ("table casino\nbet pass 1.005", 2, "ambiguous"),
        ("table casino\nbet pass 1 000", 2, "not an amount"),
        ("table casino\nbet pass 1000000000.01", 2, "over the limit"),
        ("table casino\nroll 7 1", 2, "1 to 6"),
        ("table casino\nroll 3", 2, "roll 6 4"),
        ("table casino\nroll", 2, "needs a seed"),
        ("table casino\ncash-out now", 2, "cannot be read"),
        ("table arcade\npick 0", 2, "1, 2 or 3"),
        ("table arcade\npick 4", 2, "1, 2 or 3"),
        ("table casino\n" + "#" * 1001 + "\nroll 1 1", 2, "1,000 characters"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_an_unreadable_line_is_named_with_its_cause(text, line, cause):
    with pytest.raises(Unreadable, match=f"^line {line}: .*{re.escape(cause)}"):
        play(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["7", "7,8", "4, 7, 5", "3–4\n6–1\n", "• 7\n• 8\n" * 9, "Señor: €10"])
def test_tiny_files_are_decoded(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_replacement_character_leaves_the_rest_of_a_file_alone():
    assert decode("Señor \ufffd".encode()) == "Señor \ufffd"


def test_what_is_just_inside_the_limits_is_read():
    text = "table casino\noption minimum 6000\noption maximum 7000\n" + "#" * 1000 + "\r\nbet pass 1000000000"
    assert play(text)[1] == [(5, Stake("pass", LIMIT))]


def test_a_stream_without_end_is_given_up(monkeypatch):
    one_line = io.BytesIO(b"x" * 1_000_000)
    with pytest.raises(Unreadable, match="1,000 characters"):
        list(read_lines(one_line))
    assert one_line.tell() < 100_000
    monkeypatch.setattr(decoding, "LARGEST_FILE", 100_000)
    with pytest.raises(Unreadable, match="64 MB"):
        list(read_lines(io.BytesIO(b"\n" * 100_001)))


def test_seeded_dice_advance_with_each_accepted_roll_and_no_other():
    moves = play("table grand\nseed x\nroll\nroll 1 1\nbet pass 5\nroll 2 2\nroll")[1]
    assert (moves[0][1], moves[-1][1]) == (Roll(seeded_roll("x", 0)), Roll(seeded_roll("x", 1)))


def test_what_is_written_reads_back():
    moves = [Roll((6, 1)), CashOut(), PickCharm(3)]
    for name in bet_names():
        moves += [Stake(name, 1), Stake(name, LIMIT), TakeDown(name), TakeDown(name, 1050)]
        moves += [Call(name, working) for working in ("on", "off", "auto")]
    assert [read_move(write_move(move).split()) for move in moves] == moves
    header = Header("crapless", 12345, {"odds": "10", "commission": "up-front"}, "0" * 64, "Seed")
    assert play(write_record(header)) == (header, [])


def test_fuzzed_records_give_a_result_or_a_message():
    rng, outcomes = random.Random(1), set()
    cases = [path.read_bytes() for path in sorted((Path(__file__).parents[1] / "data" / "cases").iterdir())]
    cases.append(
        b"table arcade\noption stake 2\noption edition 1\nseed x\npick 1\nbet pass 10\n" + b"roll\n" * 9
    )
    words = [*b" ".join(cases).split(), b"\n", b"\r", b"\0", b"\xff", b"9" * 60, "²٣\u202e".encode(), b""]
    for _ in range(2500):
        parts = re.split(rb"(\s)", rng.choice(cases))
        for _ in range(rng.randint(1, 3)):
            parts[rng.randrange(len(parts))] = rng.choice([rng.choice(words), rng.randbytes(2)])
        try:
            play(b"".join(parts))
            outcomes.add("result")
        except Unreadable as error:
            assert re.fullmatch(r"line \d+: .{10,200}[.?]", str(error)) and str(error).isprintable()
            outcomes.add("message")
    assert outcomes == {"result", "message"}


def test_fuzzed_amounts_give_the_exact_cents_or_a_message():
    rng, read = random.Random(2), 0
    for _ in range(20_000):
        text = "".join(rng.choices("0011223456789" * 2 + "..,,$ -+e_٣²\0\ud800", k=rng.randrange(10)))
        try:
            cents = parse_amount(text)
        except ValueError as error:
            assert str(error).endswith(".") and str(error).isprintable() and "int(" not in str(error)
        else:
            figures = re.sub("[$ +]", "", text)
            if re.search(r",\d\d?$", figures) or figures.count(".") > 1:
                figures = figures.translate(str.maketrans(",.", ".,"))
            assert cents == Decimal(figures.replace(",", "")) * 100, text
            read += 1
    assert read > 2000
