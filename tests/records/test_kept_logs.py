"""Logs as players keep them are read rightly or asked about, and never misread."""

import io
import json
import re
import zipfile
from datetime import datetime, time
from pathlib import Path

import openpyxl
import pytest

from game.records.roll_logs import collect, estimate
from game.records.roll_logs.choice import Ambiguous, Reading, parse_reading
from game.records.roll_logs.formats import json_parsing, workbooks
from game.records.roll_logs.reading import read_bytes, read_file, read_text
from game.rules.refusal import Refused

HERE = Path(__file__).parent
SHORT = {"A": "6 8 5 7 4 9 10 4 11 6 7 8 3 7", "B": "7 10 3 6 8 11 5 7"}
KEPT = {
    name: (
        text.replace("\\t", "\t"),
        [int(total) for total in SHORT.get(answer, answer).split() if total != "-"],
    )
    for name, answer, text in re.findall(
        r"(?ms)^=== (.*?): (.*?)\n(.*?)(?=^=== |\Z)", (HERE / "kept_logs.txt").read_text(encoding="utf-8")
    )
}
SHAPES = json.loads((HERE / "log_shapes" / "answers.json").read_text())


def totals(log):
    return [roll.total for roll in log.rolls]


def outcomes(text, chosen=None):
    """The rolls at the end of each way through the questions, taking the answers as a flag would."""
    try:
        return [totals(read_text(text, chosen))]
    except Ambiguous as question:
        assert all(f"--read-as {answer} " in str(question) for _, answer in question.readings)
        return [
            each for _, answer in question.readings for each in outcomes(text, parse_reading(str(answer)))
        ]
    except Refused:
        return []


def workbook(*sheets, formats=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for column, number_format in dict(formats).items():
            for cell in sheet[column]:
                cell.number_format = number_format
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("name", SHAPES)
def test_a_sample_needs_no_question(name):
    assert totals(read_file(HERE / "log_shapes" / name)) == SHAPES[name]


@pytest.mark.parametrize("name", KEPT)
def test_a_kept_log(name):
    text, rolled = KEPT[name]
    if name.endswith("?"):
        with pytest.raises(Ambiguous):
            read_text(text)
        assert rolled in outcomes(text)
    elif name.endswith("!"):
        with pytest.raises(Refused):
            read_text(text)
    else:
        assert (
            totals(read_text(text))
            == totals(read_bytes(text.replace("\n", "\r\n").encode("utf-16")))
            == rolled
        )


@pytest.mark.parametrize("name", [name for name in SHAPES if name.endswith(".csv")])
def test_a_sample_as_a_workbook(name):
    rows = [line.split(",") for line in (HERE / "log_shapes" / name).read_text().splitlines()]
    rows = [[int(cell) if cell.isdecimal() else cell or None for cell in row] for row in rows]
    assert totals(read_bytes(workbook(rows))) == SHAPES[name]


@pytest.mark.parametrize("header", [[], [["When", "Dice", "Bet"]]])
@pytest.mark.parametrize("number_format", ["d-mmm", "yyyy-mm-dd"])
def test_a_workbook_gives_back_the_faces_that_became_dates(header, number_format):
    faces = [(3, 4), (6, 1), (2, 2)]
    rows = [[time(21, 5), datetime(2025, *each), 5] for each in faces]
    log = read_bytes(workbook(header + rows, formats={"B": number_format, "C": '"$"0.00'}))
    assert [roll.faces for roll in log.rolls] == faces


def test_the_sheets_of_a_workbook():
    notes, first, second = [["Trip"], ["Budget", 500]], [["Roll"], [6], [7]], [["Roll"], [4], [9]]
    log = read_bytes(workbook(notes, first))
    assert totals(log) == [6, 7] and "the sheet" in log.left_out
    both = workbook(first, notes, second)
    with pytest.raises(Ambiguous, match=r"--read-as sheets .* --read-as sheet3 "):
        read_bytes(both)
    assert totals(read_bytes(both, parse_reading("sheet3"))) == [4, 9]
    assert totals(read_bytes(both, parse_reading("sheets"))) == [6, 7, 4, 9]
    with pytest.raises(Refused, match="no sheet 4"):
        read_bytes(both, Reading(sheet=4))


def test_a_damaged_or_huge_workbook_is_refused(monkeypatch):
    whole = workbook([["Roll"], [6], [7]])
    with zipfile.ZipFile(other := io.BytesIO(), "w") as archive:
        archive.writestr("notes.txt", "7 8")
    for data in (whole[: len(whole) // 2], other.getvalue()):
        with pytest.raises(Refused, match="not a whole"):
            read_bytes(data)
    monkeypatch.setattr(workbooks, "LARGEST_UNPACKED", 1000)
    with pytest.raises(Refused, match="when unpacked"):
        read_bytes(whole)


def test_too_many_rolls_are_refused_before_they_are_read(monkeypatch):
    monkeypatch.setattr(estimate, "_SAMPLED_CHARACTERS", 200)
    monkeypatch.setattr(estimate, "MOST_ROLLS", 1000)
    assert len(read_text("6 8 7\n4 9 7\n5 3 7\n" * 111).rolls) == 999
    with pytest.raises(Refused, match="over the limit of 2,000,000 rolls"):
        read_text("6 8 7\n4 9 7\n" * 200 + "711")
    monkeypatch.setattr(collect, "MOST_ROLLS", 5)
    with pytest.raises(Refused, match="over the limit"):
        read_text("6 8 7\n" * 2)


def test_rows_past_the_sample_are_checked_too():
    rows = "Die 1,Die 2,Total\n" + "3,4,7\n6,2,8\n" * 700
    assert len(read_text(rows).rolls) == 1400
    with pytest.raises(Refused, match='line 1402: "3-4" and "9" are not the same roll'):
        read_text(rows + "3,4,9")


def test_every_number_is_accounted_for():
    log = read_text("Table 3\n#,Time,Die 1,Die 2,Total,Bet\n1,21:04,3,4,7,$5\n2,21:05,6,4,10,$5")
    assert log.account == (
        "Read 2 rolls: 3-4, 6-4.",
        'Set aside: 2 numbers in column A, "#"; 2 numbers in dates and times; '
        "2 numbers repeating the roll beside it; "
        "2 numbers in bets and money; 1 number in labels.",
    )


@pytest.mark.parametrize(
    ("how", "rolled"), [("c", [8, 6]), ("A,c down", [6, 5, 8, 6]), ("A-B, FACES", [10, 7]), ("b up", [2, 4])]
)
def test_the_player_picks_columns_and_direction(how, rolled):
    assert totals(read_text("6,4,8\n5,2,6", parse_reading(how))) == rolled


@pytest.mark.parametrize("how", ["sideways", "", "up,down", "3", "sheet0"])
def test_a_reading_that_cannot_be_is_refused(how):
    with pytest.raises(Refused):
        parse_reading(how)


@pytest.mark.parametrize("name", [name for name in KEPT if name.startswith("JSON") and name[-1] not in "?!"])
def test_json_is_read_the_same_when_it_is_large(name, monkeypatch):
    monkeypatch.setattr(json_parsing, "LONGEST_WITH_LINES", 0)
    text, rolled = KEPT[name]
    assert totals(read_text(text)) == rolled
