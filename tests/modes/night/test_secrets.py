"""No rival sees the dice to come, and nobody sees another's secret bet before its roll."""

import pytest

from game.modes.commands import RollDice
from game.modes.night.commands import ForSeat
from game.modes.night.moves import EndTurn, SecretTurn
from game.records.sealed import seeded_roll
from game.rules.moves import Stake
from game.rules.refusal import Refused
from game.session.night import LiveNight, watch_night
from game.session.settings import Settings
from tests.modes.night.tables import next_command, play_until, seated

FINAL = {"round": "final"}
SECRETS = ([], [Stake("field", 50000)], [Stake("any-7", 20000), Stake("hard-8", 5000)])


def dice(seed, rolls):
    return [seeded_roll(seed, roll) for roll in range(rolls)]


@pytest.mark.parametrize("known", [0, 11, 12, 14, 15])
def test_rivals_bet_the_same_whatever_the_dice_to_come(known):
    records = set()
    for future in ((1, 1), (3, 4), (6, 4)):
        session = seated("tournament", ["Ann"], options=FINAL, dice=[*dice("past", known), *[future] * 9])
        asked, source = [], session.playthrough.next_dice
        session.playthrough.next_dice = lambda rolls, a=asked, s=source: a.append(rolls) or s(rolls)
        play_until(session, lambda view: view.rolls == known and not view.tournament.turn)
        assert asked == list(range(known))
        records.add(session.record())
    assert len(records) == 1


def after_anns_turn(bets, secret, people=("Ann", "Bob"), seed="hidden"):
    """The order is changed so that Ann bets first on the last roll, and every rival after her."""
    session = seated("tournament", people, options=FINAL, dice=dice(seed, 20))
    play_until(session, lambda view: view.tournament.rolls_left == 1)
    session.game.waiting.sort()
    for command in (*[SecretTurn()] * secret, *bets, EndTurn()):
        session.do(ForSeat(1, command))
    return session


def rivals_bets(session):
    play_until(session, lambda view: not view.tournament.turn)
    return [session.game.seats[number].table for number in range(3, 7)]


def test_rivals_answer_a_bet_in_view_but_not_a_secret_one():
    def answers(bets, secret):
        return [rivals_bets(after_anns_turn(bets, secret, seed=seed)) for seed in "abc"]

    assert answers(SECRETS[0], True) == answers(SECRETS[1], True) == answers(SECRETS[2], True)
    assert answers(SECRETS[0], False) != answers(SECRETS[1], False)


def all_that_is_shown(session):
    interface = session.mode.text_interface(session.controller)
    return (
        session.controller.view(),
        session.mode.report(session.game).fields(None),
        [interface.opening(), interface.parse(["table"]), interface.parse(["places"]), interface.closing()],
        session.record(),
        session.summary(),
    )


def test_nothing_that_is_shown_depends_on_a_secret_bet():
    first, *others = (all_that_is_shown(after_anns_turn(bets, True)) for bets in SECRETS)
    assert others == [first, first] and first[0].seats[0].hidden and first[0].tournament.unseen
    in_view = zip(*(all_that_is_shown(after_anns_turn(bets, False)) for bets in SECRETS[:2]), strict=True)
    assert all(one != other for one, other in in_view)


def test_the_terminal_answers_no_question_about_a_secret_seat():
    session = after_anns_turn(SECRETS[1], True)
    for words in (["@1"], ["ann", "bets"], ["@1", "preview"]):
        with pytest.raises(Refused, match="secret until the roll"):
            session.mode.text_interface(session.controller).parse(words)


def test_somebody_playing_alone_still_sees_their_own():
    seat = after_anns_turn(SECRETS[1], True, ["Ann"]).controller.view().seats[0]
    assert seat.secret and not seat.hidden and seat.table.bets["field"] == 50000


def test_a_rivals_secret_stays_out_of_updates_files_and_watch_until_the_roll(store, tmp_path):
    file = tmp_path / "round.craps"
    session = seated("tournament", ["Ann"], store, options=FINAL, seed="rivals", record=file)
    play_until(session, lambda view: view.tournament.rolls_left == 1)
    night, start = LiveNight(session), {n: seat.table for n, seat in session.game.seats.items()}
    updates = []
    while night.view.tournament.turn:
        night.send(next_command(night.view))
        updates += night.wait()
    secret = {n: seat.table for n, seat in session.game.seats.items() if session.game.is_secret(n)}
    assert any(table != start[n] for n, table in secret.items())
    header, moves = store.load(session.id)
    watched = list(watch_night(header, moves, Settings(None))[1])[-len(updates) :]
    for update in (*updates, *watched):
        assert not any(number in secret for number, _ in update.bets)
        assert all(update.view.seat(n).table == start[n] for n in secret)
    for text in (file.read_text(), store.export(session.id), session.record()):
        assert text.endswith(" secret\n")
    night.send(RollDice())
    (rolled,) = night.wait()
    session.close()
    assert {n: rolled.roll.steps[n].before for n in secret} == secret
    assert file.read_text().split("\n\n")[1] == "".join(
        f"{action}\n" for action in session.playthrough.actions
    )
