import sqlite3
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from game.modes.commands import RollDice, Undo
from game.modes.night.commands import ChangeLook, ForSeat
from game.modes.night.guests import Guest
from game.modes.night.moves import Join
from game.modes.night.tournament import Round
from game.rules.moves import CashOut, Stake
from game.rules.refusal import Refused
from game.session import night
from game.session.launch_options import LaunchOptions
from game.session.my_table import TableSetup
from game.session.player import Player
from game.session.settings import Settings
from tests.modes.night.tables import next_command, play_until

ANN, BOB = Guest("Ann", "judge", 3), Guest("Bob'); DROP TABLE games;--", "granny", 5, 30000)


@pytest.fixture
def player(store):
    return Player(LaunchOptions(), store)


def on_disk(store):
    with closing(sqlite3.connect(store.database.path)) as sql:
        return [moves for (moves,) in sql.execute("SELECT moves FROM actions ORDER BY number")]


def test_no_setting_is_read_from_the_save_while_the_writer_may_be_busy(player, store, monkeypatch):
    night.LiveNight(night.start_party(player, [ANN, BOB]))
    monkeypatch.delattr(type(store), "get")
    assert (player.settings.speed, player.settings.layouts, player.settings.voice) == ("Normal", {}, 8)


def test_nothing_is_shown_until_it_is_on_the_disk_and_a_slow_disk_gets_one_commit(player, store):
    live, slow_disk = night.LiveNight(night.start_party(player, [ANN, BOB])), threading.Event()
    live.send(ForSeat(2, Stake("field", 500)))
    live.wait()
    store.database.in_background(slow_disk.wait)
    commands = [ForSeat(1, Stake("pass", 500)), ForSeat(2, Undo()), ForSeat(2, Stake("place-6", 600))]
    commits = []
    try:
        for command in commands:
            live.send(command)
            commits.append(live.session.commit)
        with pytest.raises(Refused):
            live.send(ForSeat(1, Stake("pass", 10**9)))
        assert live.poll() == [] and live.pending and live.view.seats[0].table.bets == {}
        assert on_disk(store)[2:] == ["@2 bet field 5"]
    finally:
        slow_disk.set()
    assert [update.command for update in live.wait()] == commands and not live.pending
    assert on_disk(store)[2:] == ["@1 bet pass 5", "@2 bet place-6 6"]
    assert all(commit.cancelled() for commit in commits)


def test_reading_the_save_and_closing_it_both_wait_for_the_writer(player, store, window):
    live = night.LiveNight(night.sit_alone(player))
    for _ in range(12):
        live.send(RollDice())
    assert store.entries(0, 1)[0].rolls == 12
    live.send(RollDice())
    store.close()
    continued = Player(LaunchOptions(), window()).resume_latest()
    assert continued.controller.view() == live.wait()[-1].view


def test_a_locked_save_is_told_and_play_goes_on(player, store, monkeypatch):
    live = night.LiveNight(night.start_party(player, [ANN]))
    with closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        live.send(ForSeat(1, Stake("pass", 500)))
        assert live.wait()[0].view.seats[0].table.bets == {"pass": 500}
    assert player.news() == ["Not saving: another program has locked the save file."]
    store.close()
    assert on_disk(store)[-1] == "@1 bet pass 5"


def test_the_next_night_remembers_the_friends_even_after_a_game_alone(player, store):
    guests = [ANN, BOB, night.computer_guest([ANN, BOB], "widow")]
    night.start_party(player, guests, TableSetup("crapless", 20000))
    assert player.session.game.house.crapless
    assert [seat.table.balance for seat in player.session.game.everyone] == [20000, 30000, 20000]
    player.session.do(ForSeat(2, ChangeLook("kid", 7)))
    guests[1] = replace(BOB, face="kid", color=7)
    alone = night.sit_alone(player).controller.view()
    assert [seat.name for seat in alone.seats if not seat.computer] == ["Ann"] and len(alone.seats) == 8
    assert night.usual_guests(Settings(store)) == guests


@pytest.mark.parametrize(
    "junk", [7, [7], [{"name": 7}], [{"name": "Ann", "face": "x"}], [{"name": "A", "color": 99}]]
)
def test_malformed_friends_are_forgotten(store, junk):
    store.put("friends", junk)
    store.put("last_party", junk)
    assert [guest.name for guest in night.usual_guests(Settings(store)) if not guest.computer] == ["Player 1"]


def test_a_party_that_cannot_start_uses_up_no_flag(store):
    player = Player(LaunchOptions(seed="x"), store)
    with pytest.raises(Refused, match="at the table already"):
        night.start_party(player, [ANN, ANN])
    assert night.start_party(player, [ANN]).seed == "x" and len(store.entries(0, 9)) == 1


def test_watching_a_night_ends_as_it_did(player, store):
    session = night.start_party(player, [ANN, night.computer_guest([ANN])])
    for command in (*[RollDice()] * 9, CashOut()):
        session.do(command)
    first, updates = night.watch_night(*store.load(session.id), player.settings)
    assert first.seats == () and list(updates)[-1].view.ending == session.controller.view().ending


def finish(session, win):
    """Play a round out, with the player's chips set so as to decide it."""
    play_until(session, lambda view: view.tournament.rolls_left == 1)
    seat = session.game.everyone[0]
    seat.table = seat.table._replace(balance=10**7 if win else sum(seat.table.bets.values()) + 1000)
    return play_until(session).ending


def test_the_ladder_is_climbed_to_a_trophy_that_outlasts_its_games(player, store):
    session, rounds = night.start_tournament(player, [ANN]), []
    for _ in Round:
        rounds.append(session.game.round)
        assert [rival.name for rival in night.ladder(store).rivals] == sorted(
            (seat.name for seat in session.game.everyone[1:]),
            key=[r.name for r in night.ladder(store).rivals].index,
        )
        ending = finish(session, win=True)
        session = night.play_again(player, session)
    assert rounds == list(Round) and ending.trophy and session.game.round is Round.HEAT
    for entry in store.entries(0, 9):
        store.delete(entry.id)
    ladder = night.ladder(store)
    assert ladder.trophies == 1 and ladder.results == tuple((each, 1, True) for each in Round)


@pytest.mark.parametrize("how", ["lose", "give up", "walk away"])
def test_a_semi_final_that_is_not_won_sends_the_player_back_to_the_heat(player, store, how):
    finish(night.start_tournament(player, [ANN]), win=True)
    session = night.start_tournament(player, [ANN])
    session.do(RollDice())
    if how == "lose":
        assert not finish(session, win=False).won
    elif how == "give up":
        session.do(CashOut())
    assert night.ladder(store).next_round is Round.HEAT and night.ladder(store).tally(Round.SEMI_FINAL) == (
        1,
        0,
    )
    with pytest.raises(Refused, match="Your next round on the ladder is the heat"):
        player.sit("tournament", options={"ladder": "yes", "round": "final"})


def test_the_ladder_follows_the_player_into_any_seat_and_keeps_them_there(player, store):
    session = player.sit("tournament", options={"ladder": "yes"})
    for command in (Join(4, 100000, "Ann"), RollDice()):
        session.do(command)
    with pytest.raises(Refused, match="everybody stays"):
        session.do(ForSeat(4, CashOut()))
    finish(session, win=True)
    assert night.ladder(store).results == ((Round.HEAT, 1, True),)


def test_known_dice_and_rounds_with_friends_stay_off_the_ladder(store):
    player = Player(LaunchOptions(seed="known"), store)
    finish(night.start_tournament(player, [ANN]), win=True)
    assert night.play_again(player, player.session).game.round is Round.SEMI_FINAL
    assert not finish(night.start_tournament(player, [ANN, BOB], Round.FINAL), win=True).trophy
    assert night.ladder(store).results == ()


def test_only_the_first_tournament_teaches(player):
    counts = []
    for _ in range(2):
        session, lessons = night.start_tournament(player, [ANN]), set()
        while not (view := session.controller.view()).over:
            lessons.add(view.tournament.lesson)
            session.do(next_command(view))
        counts.append(len(lessons - {""}))
    assert counts[0] >= 9 and counts[1] == 0
