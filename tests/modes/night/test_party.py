from dataclasses import replace
from pathlib import Path

import pytest

from game.chatter.banter import Mood
from game.modes.casino import commands as ask
from game.modes.commands import Leave, PlaceChip, RollDice, Undo
from game.modes.night.cast import CAST, FACES
from game.modes.night.commands import (
    BuyInAgain,
    ChangeLook,
    ForSeat,
    HandOver,
    KeepLine,
    Ready,
    SeatGuests,
    TakeBack,
)
from game.modes.night.guests import Guest, as_guest, friends
from game.modes.night.lines import Occasion, lines_of
from game.records.reader import Record
from game.records.sealed import seeded_roll
from game.rules.moves import CashOut, Roll, Stake
from game.rules.refusal import Refused
from game.session.dice import DiceChoice
from game.session.night import LiveNight
from game.session.session import Session
from game.session.settings import Settings
from game.systems.engine.autoplay import Autoplay
from game.systems.library import Library
from game.systems.visit import Visit
from tests.modes.night.tables import seated


def bets(session):
    return {number: dict(seat.table.bets) for number, seat in session.game.seats.items()}


def cast(*faces):
    return [as_guest(CAST[face]) for face in faces]


def test_an_undo_takes_back_only_that_seats_action_everywhere(store, tmp_path):
    session = seated("party", ["Ann", "Zoë"], store, record=tmp_path / "night.craps")
    session.do(ForSeat(1, Stake("pass", 1000)))
    session.do(ForSeat(1, ask.PlaceEach((6, 8), 500)))
    session.do(ForSeat(2, Stake("field", 500)))
    session.do(SeatGuests((Guest("Çelik"),)))
    session.do(ForSeat(1, Undo()))
    assert bets(session) == {1: {"pass": 1000}, 2: {"field": 500}, 3: {}}
    with pytest.raises(Refused, match="nothing to undo"):
        session.do(ForSeat(3, Undo()))
    session.close()
    assert (
        (tmp_path / "night.craps").read_text(encoding="utf-8") == session.record() == store.export(session.id)
    )
    resumed = Session.resume(store, session.id)
    resumed.do(ForSeat(1, Undo()))
    assert bets(resumed) == {1: {}, 2: {"field": 500}, 3: {}}


def test_layouts_and_habits_are_each_persons_own_and_are_remembered(store):
    first = seated("party", ["Ann", "Bob"], store, settings=Settings(store))
    for command in (Stake("field", 700), ask.SaveLayout("1"), ask.SetFavoriteOdds(3), ChangeLook("judge", 6)):
        first.do(ForSeat(2, command))
    settings = Settings(store)
    assert settings.layout("1") == {} and settings.odds_multiple == 2
    second = seated("party", friends(settings), store, settings=settings)
    assert [(guest.name, guest.odds_multiple) for guest in second.controller.guests] == [
        ("Bob", 3),
        ("Ann", 2),
    ]
    assert (second.controller.view().seats[0].face, second.controller.view().seats[0].color) == ("judge", 6)
    second.do(ForSeat(1, ask.PutDownLayout("1")))
    with pytest.raises(Refused, match="empty"):
        second.do(ForSeat(2, ask.PutDownLayout("1")))
    assert bets(second) == {1: {"field": 700}, 2: {}}


def test_line_bets_stay_up_unless_a_player_drops_them():
    session = seated("party", ["Ann", "Bob", "Cy"], dice=[(1, 1)])
    for number, bet in enumerate(("pass", "pass", "dont-pass"), 1):
        session.do(ForSeat(number, PlaceChip(bet, 1000)))
    session.do(ForSeat(2, KeepLine(False)))
    session.do(RollDice())
    assert bets(session) == {1: {"pass": 1000}, 2: {}, 3: {"dont-pass": 1000}}


@pytest.mark.parametrize(
    ("guests", "cause"),
    [
        ([Guest("Bob"), Guest(" ann ")], "ann is at the table already"),
        ([Guest("Bob"), Guest("")], "needs a name"),
        ([Guest("Bob"), Guest("Cy", buy_in=0)], "You cannot start with"),
        ([Guest("Bob"), Guest("Cy", system="no-such")], "no file or system"),
        ([Guest("Bob", computer=True)], "not one of the computer players"),
        ([Guest(str(number)) for number in range(8)], "The table has 8 seats"),
    ],
)
def test_guests_are_seated_all_or_none(guests, cause):
    session = seated("party", ["Ann"])
    with pytest.raises(Refused, match=cause):
        session.do(SeatGuests(tuple(guests)))
    assert list(session.game.seats) == [1] and len(friends(session.preferences)) == 1


def test_no_two_seats_look_alike():
    guests = [Guest("Ann", "kid"), *cast("kid", "widow"), *map(Guest, "BCDEF")]
    session = seated("party", guests)
    seats = session.controller.view().seats
    assert len({seat.face for seat in seats}) == len({seat.color for seat in seats}) == 8
    with pytest.raises(Refused, match="The Kid has that face"):
        session.do(ForSeat(1, ChangeLook("kid", seats[0].color)))


def all_ready(session):
    return all(seat.ready for seat in session.controller.view().seats)


def test_the_table_is_ready_when_everybody_who_bets_by_hand_is():
    session = seated("party", ["Ann", "Bob", "Cy", *cast("kid")])
    session.do(ForSeat(3, HandOver("pass-line")))
    session.do(ForSeat(1, Ready()))
    assert not all_ready(session)
    session.do(ForSeat(2, Ready()))
    assert all_ready(session)
    session.do(RollDice())
    assert [seat.ready for seat in session.controller.view().seats] == [False, False, True, True]


@pytest.mark.parametrize("path", Library().shipped(), ids=lambda path: path.stem)
def test_a_seat_that_is_handed_over_bets_as_its_system_would_alone(path):
    """The system is rebuilt from its saved memory before every roll."""
    dice = [seeded_roll(path.stem, roll) for roll in range(40)]
    session = seated("party", ["Ann", Guest("Bob", system=path.stem)], dice=dice)
    alone = Autoplay(Library().load(str(path)), Visit(), dice)
    for step in (move.step for move in alone if isinstance(move.step.move, Roll)):
        assert session.do(RollDice()).steps[0].steps[2].before == step.before
    assert session.game.tally.rolls


def test_the_players_own_system_goes_on_after_continue_and_gives_the_seat_back(store):
    text = "system Steps\ncounter n\nwhen field lost: add n 1\nwhen n >= 3: leave\nkeep field 5\n"
    Library(store.folder).save(text, "steps")
    session = seated("party", ["Ann"], store, settings=Settings(store), dice=[(3, 4)] * 5)
    session.do(ForSeat(1, HandOver("steps")))
    with pytest.raises(Refused, match="take the seat back first"):
        session.do(ForSeat(1, Stake("pass", 500)))
    for _ in range(3):
        assert bets(session) == {1: {"field": 500}} and session.controller.view().seats[0].system == "Steps"
        session = Session.resume(store, session.id, settings=Settings(store))
        note = session.do(RollDice()).note
    assert "Steps has stopped" in note.text and session.controller.view().seats[0].by_hand


def test_a_system_whose_list_is_edited_starts_afresh(store):
    rules = "when field lost: cross-off first steps\nkeep field first steps\n"
    saved = Library(store.folder).save(f"list steps 5 6 7\n{rules}", "mine")
    guests = [Guest("Ann", system="mine")]
    session = seated("party", guests, store, settings=Settings(store), dice=[(3, 4)])
    saved.path.write_text(f"list steps 20 30\n{rules}")
    session = Session.resume(store, session.id, settings=Settings(store))
    session.do(RollDice())
    assert bets(session) == {1: {"field": 2000}}


def test_a_system_whose_file_has_gone_gives_the_seat_back(store):
    saved = Library(store.folder).save("keep field 5\n", "mine")
    session = seated("party", [Guest("Ann", system="mine")], store, settings=Settings(store))
    saved.path.unlink()
    resumed = Session.resume(store, session.id, settings=Settings(store))
    assert "Ann's system has stopped" in resumed.do(RollDice()).note.text
    with pytest.raises(Refused, match="has not been handed"):
        resumed.do(ForSeat(1, TakeBack()))


@pytest.mark.parametrize("options", [{}, {"crapless": "yes", "minimum": "25", "payouts": "dollars"}], ids=str)
@pytest.mark.parametrize("faces", [list(CAST)[:8], list(CAST)[8:]], ids=["first", "rest"])
def test_the_cast_keep_betting_and_their_record_replays_without_them(faces, options):
    guests = [replace(guest, buy_in=5000) for guest in cast(*faces)]
    session = seated("party", guests, options=options, seed="cast")
    for _ in range(110):
        session.do(RollDice())
    assert all(any(roll.before.bets for roll in seat.rolls) for seat in session.game.seats.values())
    assert "buy-in 50" in session.record()
    record = Record(session.record().splitlines())
    for _, move in record:
        record.game.play(move)
    assert [seat.table for seat in record.game.everyone] == [seat.table for seat in session.game.everyone]


def test_everybody_in_the_cast_has_a_face_a_system_and_lines_of_their_own():
    said = [line for face in CAST for occasion in Occasion for line in lines_of(face, occasion)]
    assert len(set(said)) == len(said) and len({member.system for member in CAST.values()}) == len(CAST)
    assert all((Path(__file__).parents[3] / "sprites" / "people" / f"{face}.svg").exists() for face in FACES)


def test_an_entered_roll_is_taken_back_for_everybody():
    session = seated("party", ["Ann", *cast("prizefighter")], choice=DiceChoice(own=True))
    session.do(ForSeat(1, Stake("pass", 1000)))
    session.do(Roll((1, 1)))
    before = session.controller.view(), session.record()
    session.do(Roll((6, 6)))
    doubled = bets(session)[2]
    session.do(Undo())
    assert (session.controller.view(), session.record()) == before
    session.do(Roll((1, 2)))
    assert bets(session)[2] == doubled == {"pass": 2000}


def test_a_seven_out_is_told_by_name_and_the_lone_dont_bettor_gets_looks():
    night = LiveNight(seated("party", ["Ann", "Bob", *cast("sailor")], dice=[(2, 2), (3, 4)]))
    for command in (ForSeat(2, Stake("dont-pass", 1000)), RollDice(), RollDice()):
        night.send(command)
    update = night.wait()[-1]
    assert (update.roll.shooter, update.view.shooter, update.roll.stared_at) == (1, 2, 2)
    assert update.roll.moods == {1: Mood.IDLE, 2: Mood.SLY, 3: Mood.DISMAYED}
    assert "Bob" in update.announcement and update.remarks == ((3, *lines_of("sailor", Occasion.SIDE_EYE)),)


def test_the_ending_ranks_by_profit_with_those_who_left_and_came_back():
    session = seated(
        "party", [Guest("Ann", buy_in=1000), "Bob", "Cy"], dice=[(2, 2), (3, 4), (6, 6), (5, 6), (1, 2)]
    )
    script = [
        *(ForSeat(1, Stake("field", 1000)), RollDice(), ForSeat(1, Stake("field", 2000)), RollDice()),
        *(ForSeat(1, BuyInAgain()), ForSeat(3, Stake("twelve", 100)), RollDice(), ForSeat(3, Leave())),
        *(SeatGuests((Guest("Cy"),)), ForSeat(3, Stake("twelve", 100)), RollDice(), RollDice(), CashOut()),
    ]
    for command in script:
        session.do(command)
    ending = session.controller.view().ending
    assert [(rank.place, rank.name, rank.profit) for rank in ending.ranks] == [
        (1, "Cy", 2900),
        (2, "Bob", 0),
        (3, "Ann", -1000),
    ]
    assert [(award.title, award.name) for award in ending.awards] == [
        ("Best hand", "Bob"),
        ("Biggest win", "Cy"),
        ("Luckiest", "Cy"),
    ]
    assert session.summary().highlights[0] == ("1st Cy", "+$29.00") and session.verify().rolls == 0


def test_leaving_names_the_locked_bets():
    session = seated("party", ["Ann", "Bob"], dice=[(2, 2), (3, 3)])
    script = [ForSeat(1, Stake("pass", 1000)), ForSeat(2, Stake("pass", 500)), RollDice()]
    for command in [*script, ForSeat(2, Stake("come", 500)), RollDice()]:
        session.do(command)
    assert session.do(ForSeat(1, Leave())).question.text.startswith("Ann's $10.00 on Pass line is locked")
    assert session.do(Leave()).question.text.startswith("$20.00 on Pass line and Come 6 is locked")


def test_somebody_who_comes_back_in_other_letter_case_is_ranked_once():
    session = seated("party", ["Ann", "Bob"])
    for command in (ForSeat(1, Leave()), SeatGuests((Guest("ANN"),)), CashOut()):
        session.do(command)
    assert sorted(rank.name for rank in session.controller.view().ending.ranks) == ["ANN", "Bob"]


def test_playing_the_night_out_puts_no_bet_up_again_and_then_asks():
    session = seated("party", ["Ann", *cast("sailor")], dice=[(2, 2), (2, 3), (1, 3)])
    session.do(ForSeat(1, Stake("pass", 1000)))
    session.do(RollDice())
    session.do(dict(session.do(Leave()).question.choices)["Play it out"])
    assert session.do(RollDice()).question is None
    choices = dict(session.do(RollDice()).question.choices)
    assert bets(session) == {1: {}, 2: {}}
    session.do(choices["Keep playing"])
    assert bets(session)[2] == {"pass": 500}


@pytest.mark.parametrize("table", ["party", "tournament"])
def test_a_shared_table_adds_only_its_dice_to_the_lifetime_figures(store, table):
    session = seated(table, ["Ann", "Bob"], store)
    while not (session.summary().biggest_win and session.game.seats[2].profit):
        for number in (1, 2):
            session.do(ForSeat(number, Stake("field", 1000 * number)))
        session.do(RollDice())
    session.do(CashOut())
    life = store.lifetime()
    assert (life.profit, life.biggest_win, life.best_result, life.longest_hand) == (0, 0, 0, 0)
    assert life.rolls == sum(life.totals.values()) == session.game.tally.rolls and session.verify().ok
