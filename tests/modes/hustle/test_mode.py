"""The Hustle as a mode: records, saves, undo, unlocks, codes and the terminal."""

import json
from datetime import date
from random import Random

import pytest

from game.cli import main
from game.modes.commands import Leave, RollDice, Undo
from game.modes.hustle.controller import SwapCharm
from game.modes.hustle.engine.moves import Buy, Keep, LeaveShop, Nudge, Reroll, Take
from game.modes.hustle.options import read_run_code, write_code
from game.modes.hustle.progress import charm_collection, shooter_collection
from game.modes.hustle.view.choices import choices
from game.modes.seeds import secret_code, to_code, with_check
from game.records.reader import Record
from game.rules.moves import CashOut
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.session.player import Player
from game.session.session import Session
from tests.modes.hustle.runs import EDITION, setup_of

FIRST = {"edition": "1"}
CLEARING = [(6, 6), (6, 6), (6, 6), (3, 4)]
LONG_POT = "pot28"
"""A seed that sets the point 4, and then throws neither it nor a 7 for nine throws."""


def play_table(session):
    while (run := session.game.run).at_table:
        best = max(choices(run), key=lambda choice: (choice.pay, choice.pot), default=None)
        session.do(best.move if best else RollDice() if run.phase == "throw" else Take())


def replay(tmp_path, capsys, text, *flags, status=0):
    (path := tmp_path / "run.craps").write_text(text, encoding="utf-8")
    assert main(["replay", str(path), *flags]) == status
    out, err = capsys.readouterr()
    return out + err


def test_json_has_the_state_and_every_legal_move(tmp_path, capsys):
    text = "table hustle\nroll 6 2\nroll 1 1\nNUDGE 2 Down\ncash-out\n"
    landed, refused, nudged, left = map(json.loads, replay(tmp_path, capsys, text, "--json").splitlines())
    assert (landed["phase"], landed["dice"], landed["showing"]) == ("choose", [6, 2], [6, 2])
    assert landed["moves"] == ["keep", "nudge 1 down", "nudge 2 up", "nudge 2 down", "cash-out"]
    assert not refused["ok"] and "keep them or nudge" in refused["error"]
    expected = {"phase": "throw", "stage": 1, "score": 20, "target": 100, "pot": 0, "heat": 1, "point": None}
    expected |= {
        "nudges": 2,
        "throws": 11,
        "lives": 3,
        "cash": 0,
        "won": False,
        "moves": ["roll", "cash-out"],
    }
    assert nudged.items() >= expected.items()
    assert (left["phase"], left["over"], left["moves"]) == ("over", True, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nudge 3 up", 'like "nudge 1 up"'),
        ("nudge 1", 'like "nudge 1 up"'),
        ("buy one", '"one" is not the number'),
        ("buy " + "9" * 900, "is not the number"),
        ("option stake 6", "use 1 to 5"),
        ("option edition 99", "no edition"),
        ("option shooter bob", "is not a shooter"),
        ("option charms owl,emu", '"emu" is not a charm'),
        ("option odds 10", "not an option"),
        ("bankroll 5", "no bankroll"),
    ],
)
def test_an_unreadable_line_is_named(tmp_path, capsys, line, cause):
    assert cause in replay(tmp_path, capsys, f"table hustle\n{line}\n", status=2)


def test_a_sealed_run_replays_with_its_seed_secret_and_verifies_when_over(store):
    session = Session.new(store, "hustle")
    play_table(session)
    assert "seed" not in store.export(session.id) and session.code is None
    record = Record(store.export(session.id).splitlines())
    for _, move in record:
        record.game.play(move)
    assert record.game.run == session.game.run
    session.do(session.do(Leave()).question.choices[0].command)
    assert session.verify().ok
    assert [(best.id, best.score) for best in store.high_scores("hustle", False)] == [
        (session.id, record.game.run.total)
    ]


def test_undo_takes_back_shopping_and_never_a_throw_a_nudge_or_a_reroll():
    session = Session.new(None, "hustle", options=FIRST, seed="undo", dice=[*CLEARING, (3, 3)])
    play_table(session)
    session.do(Reroll())
    before = session.game.run
    for command in (Buy(1), LeaveShop(), Undo(), Undo()):
        session.do(command)
    assert session.game.run == before
    for command in (None, LeaveShop(), RollDice(), Nudge(1, True)):
        if command:
            session.do(command)
        assert session.game.can_undo == (command == LeaveShop())
    with pytest.raises(Refused, match="nothing to undo"):
        session.do(Undo())


def test_a_swap_is_all_or_nothing_keeps_the_slot_and_is_one_undo(store):
    session = Session.new(
        store, "hustle", options={**FIRST, "shooter": "heiress"}, seed="swap", dice=CLEARING
    )
    play_table(session)
    session.do(Buy(1))
    session.do(Buy(2))
    before = session.game.run
    for wrong in (SwapCharm(1, 1), SwapCharm(4, 1), SwapCharm(3, 3)):
        with pytest.raises(Refused):
            session.do(wrong)
        assert session.game.run == before
    session.do(SwapCharm(3, 1))
    assert session.game.run.build.charms == (before.offers[2].ware, before.build.charms[1])
    resumed = Session.resume(store, session.id)
    assert resumed.game.run == session.game.run
    resumed.do(Undo())
    assert resumed.game.run == before


def keep_a_long_pot(session):
    """Keep every throw of one table, and return the feats announced."""
    announced = []
    while session.game.run.phase in ("throw", "choose"):
        session.do(RollDice() if session.game.run.phase == "throw" else Keep())
        announced += [feat.opens for feat in session.controller.just_unlocked]
    return announced


def test_a_feat_opens_its_prize_once_and_in_a_run_that_is_not_won(store):
    player = Player(LaunchOptions(), store)
    with pytest.raises(Refused, match=r"Granny is not open yet\. Keep one pot"):
        player.sit("hustle", options={**FIRST, "shooter": "granny"})
    session = player.sit("hustle", options=FIRST, seed=LONG_POT)
    assert keep_a_long_pot(session) == ["granny"]
    session.do(CashOut())
    assert [one.piece.id for one in Session.resume(store, session.id).controller.run_summary().unlocked] == [
        "granny"
    ]
    assert [one.piece.id for one in shooter_collection(store.progress("hustle")) if one.open] == [
        "kid",
        "granny",
    ]
    assert keep_a_long_pot(player.sit("hustle", options=FIRST, seed=LONG_POT)) == []
    assert player.sit("hustle", options={"shooter": "granny"}).game.run.table.throws == 16


def test_scripted_dice_open_nothing(store):
    session = Session.new(store, "hustle", options=FIRST, dice=[(2, 2), *[(3, 3)] * 11])
    assert keep_a_long_pot(session) == []
    assert store.progress("hustle") == {}


def test_a_run_is_dealt_what_is_open_and_a_locked_stake_is_refused(store):
    player = Player(LaunchOptions(), store)
    assert sum(one.open for one in charm_collection({})) == 50
    assert player.sit("hustle").header.options == {
        "edition": "2",
        "stake": "1",
        "shooter": "kid",
        "charms": "opening",
        "ideas": "wager",
    }
    store.earn("hustle", {"feat:owl": 99, "feat:key": 99, "feat:domino": 1, "stake": 1})
    assert player.sit("hustle", options={"stake": "2"}).header.options["charms"] == "key,owl"
    with pytest.raises(Refused, match="win a run at stake 2"):
        player.sit("hustle", options={"stake": "3"})


def test_a_code_deals_a_friend_the_same_run_whatever_they_have_opened(store):
    mine = Session.new(None, "hustle", options={"stake": "3", "shooter": "sailor", "charms": "owl, mirror"})
    play_table(mine)
    at_the_shop = mine.game.run
    mine.do(CashOut())
    theirs = Player(LaunchOptions(), store).sit(
        "hustle", seed=mine.code.lower().replace("0", "o").replace("-", " ")
    )
    play_table(theirs)
    assert (theirs.game.run, theirs.code, theirs.practice) == (at_the_shop, mine.code, True)


def test_any_terms_survive_their_code_and_any_one_slip_is_caught():
    rng = Random(1)
    for shooter in EDITION.shooters:
        dealt = setup_of(shooter, rng.randint(1, 5), "", rng.sample(EDITION.locked, rng.randint(0, 30)))
        seed = secret_code()
        code = write_code(seed, dealt).replace("-", "")
        assert read_run_code(code) == (seed, dealt)
        for place, char in enumerate(code):
            with pytest.raises(Refused, match="mistake"):
                read_run_code(code[:place] + ("7" if char != "7" else "8") + code[place + 1 :])


def test_a_code_of_a_later_edition_or_with_a_slip_is_not_taken_for_a_plain_seed():
    later = with_check("0" * 11 + to_code(31, 1) + "0" * 7)
    for code, cause in ((later, "no edition"), ("1" + later[1:], "mistake")):
        for text in (code, "-".join(code[start : start + 4] for start in range(0, 20, 4))):
            with pytest.raises(Refused, match=cause):
                Session.new(None, "hustle", seed=text)


def test_the_daily_run_is_the_same_for_everyone(store):
    session = Player(LaunchOptions(), store).sit("hustle", seed="2027-1-5")
    assert (session.seed, session.code) == (date(2027, 1, 5).isoformat(),) * 2
    assert session.header.options == {
        "edition": "2",
        "stake": "1",
        "shooter": "sailor",
        "charms": "all",
        "daily": "2027-01-05",
    }
