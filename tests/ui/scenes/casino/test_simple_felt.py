"""A newcomer's casino: the simple felt, the way to the full one, the coach, and the words explained."""

import random

import pytest

from game.coach.glossary import terms_in
from game.rules.moves import Stake
from game.session.launch_options import LaunchOptions
from game.session.player import Player
from game.storage.store import Store
from game.ui.scenes.casino.coach_panels import WORDS

SIMPLE = {"full_felt": False, "speed": "Instant"}
NUMBERS = {f"place-{number}" for number in (4, 5, 6, 8, 9, 10)}


def sit_down(player):
    player.click("Casino")
    if player.scene == "RulesScene":
        player.click("Let's play")
    player.click("Sit down")
    return player


def spots(player):
    return {control.id for control in player.app.scene.controls} & player.table.house.bets.keys()


def by_mouse(player, id):
    player.click(id)


def by_keyboard(player, id):
    player.walk_to(id)
    player.press("enter")


def by_gamepad(player, id):
    player.pad_choose(id)


@pytest.mark.parametrize("choose", [by_mouse, by_keyboard, by_gamepad])
def test_the_coach_leads_from_first_launch_to_odds_and_the_six_and_eight(play, choose):
    player = play(new=True, dice="2-2", blind=True)
    for id in ("Casino", "Done", "Sit down"):
        choose(player, id)
    assert spots(player) == {"pass", "pass-odds", "field", *NUMBERS}
    for words, id in (
        ("Put a chip on the pass line", "pass"),
        ("Now roll.", "Roll"),
        ("You can add up to $15.00 on Odds", "pass-odds"),
        ("The 6 and the 8 are the best value", "place-6"),
        ("Your numbers pay", "place-8"),
    ):
        assert player.sees(words)
        choose(player, id)
        player.settle()
    assert player.table.bets == {"pass": 500, "pass-odds": 500, "place-6": 600, "place-8": 600}
    choose(player, "shortcut-v")
    assert "hard-8" in spots(player)
    choose(player, "Simple felt")
    assert player.scene == "SimpleTableScene"


def test_the_full_felt_is_one_key_away_and_is_remembered(play):
    player = sit_down(play(new=True, blind=True))
    player.click("chip-2500", "pass")
    player.press("v")
    assert player.scene == "CasinoTableScene" and player.sees("Your rail is the money that you have not bet")
    player.click("field")
    assert player.table.bets == {"pass": 2500, "field": 2500}
    for scene in ("CasinoTableScene", "SimpleTableScene"):
        player = sit_down(play(new=True, blind=True))
        assert player.scene == scene
        player.press("v")


@pytest.mark.parametrize(("table", "scene"), [("casino", "CasinoTableScene"), ("fiver", "SimpleTableScene")])
def test_only_a_save_with_a_casino_game_keeps_the_full_felt(play, tmp_path, table, scene):
    store = Store(tmp_path / "data")
    Player(LaunchOptions(), store).sit(table).play_all([Stake("pass", 500)])
    store.put("full_felt", None)  # A release did not have the setting.
    store.close()
    assert sit_down(play(new=True, blind=True)).scene == scene


def test_a_bet_that_is_up_is_never_hidden(play):
    player = play(table="casino", dice="1-2", blind=True)
    player.click("any-7")
    player.press("v")
    assert player.scene == "CasinoTableScene" and player.sees("no spot for Any 7")
    player.roll()
    player.press("v")
    assert player.scene == "SimpleTableScene"
    player.click("Repeat")
    assert "any-7" in player.table.bets.keys() & spots(player)
    player = play(settings=SIMPLE, blind=True)
    player.click("Continue")
    player.settle()
    assert "any-7" in player.table.bets.keys() & spots(player)


def test_the_full_felts_keys_do_nothing_on_the_simple_one(play):
    player = play(table="casino", settings={**SIMPLE, "layouts": {"1": {"horn": 400}}}, blind=True)
    player.click("pass")
    player.press(*"iaudp7")
    assert (player.scene, player.table.bets) == ("SimpleTableScene", {"pass": 500})


def test_no_word_is_on_the_simple_felt_before_its_meaning(play):
    rng = random.Random(0)
    dice = ",".join(f"{rng.randint(1, 6)}-{rng.randint(1, 6)}" for _ in range(120))
    player = play(table="casino", dice=dice, settings=SIMPLE, blind=True)
    known = set(terms_in("Field, odds, full odds."))  # Explained on the spot.
    for _ in range(120):
        move = rng.choice(["Roll", "Roll", "Roll", "pass", "pass-odds", "field", "place-6", "place-4"])
        player.click(move)
        player.settle()
        shown = [label.text for label in player.labels() if not WORDS.holds(label.rect.center)]
        used = {term for text in shown for term in terms_in(text)}
        for _ in range(len(used) + 2):
            text = player.text()
            known |= {term for term in used if f"{term.word}: {term.meaning}" in text}
            if used <= known:
                break
            player.press("w")
        assert not [term.word for term in used - known], shown
    assert {"House edge", "7:6", "1:1", "Off"} <= {term.word for term in known}


@pytest.mark.parametrize(
    ("where", "word", "meaning"),
    [
        ("Balance", "on the rail", "Your rail is the part that you have not bet"),
        ("Limits", "3-4-5× odds", "3 times it on 4 or 10"),
        ("Seal", "Sealed dice", "fixed before your first bet"),
    ],
)
def test_the_words_around_the_full_felt_are_explained_when_pointed_at(play, where, word, meaning):
    player = play(table="casino", blind=True)
    assert player.sees(word)
    player.hover(where)
    assert player.sees(meaning)


@pytest.mark.parametrize(
    ("turn", "choice", "kept"),
    [
        (["less"], "Never", [False, False]),
        ([], "After a win", [True, False]),
        (["more"], "Always", [True, True]),
    ],
)
def test_the_line_bet_stays_up_as_the_settings_say(play, turn, choice, kept):
    player = play(new=True, dice="3-4,1-1", blind=True)
    player.click("Settings", *(f"Keep my line bet up: {way}" for way in turn))
    assert player.sees(choice)
    player.click("Done")
    sit_down(player)
    for stays in kept:
        player.click("pass")
        player.roll()
        assert ("pass" in player.table.bets) == stays


def test_advice_is_large_quotes_the_booked_stake_and_stays_until_it_is_read(play):
    player = sit_down(play(settings={"house": {"minimum": "$15.00", "payouts": "dollars"}}, blind=True))
    advice = "Place 6 for $18.00 wins on the same roll at 1.52%."
    player.click("big-6")
    assert player.sees(advice)
    assert next(label.size for label in player.labels() if "1.52%" in label.text) >= 20
    player.click("big-6")
    assert player.sees(advice)
    player.pad_choose("Got it")
    assert not player.sees(advice)


def test_advice_gives_way_to_the_next_step_once_it_is_taken(play):
    player = play(table="casino", dice="2-2,2-3", settings=SIMPLE, blind=True)
    player.click("pass")
    player.roll()
    player.roll()
    assert player.sees("You can put up to $15.00 on Odds, behind your Pass line bet.", "no house edge")
    player.click("pass-odds")
    assert player.sees("The 6 and the 8 are the best value")


@pytest.mark.parametrize("full", [False, True])
def test_a_chip_can_be_dragged_from_the_rack(play, full):
    player = play(table="casino", settings={"full_felt": full}, blind=True)
    player.drag("chip-2500", "pass")
    player.drag("chip-10000", "Menu")
    player.click("field")
    assert player.table.bets == {"pass": 2500, "field": 2500}


def test_the_coach_says_what_a_roll_did_only_once_the_dice_have_landed(play):
    player = play(table="casino", dice="3-4,3-4", settings={"full_felt": False})
    player.roll()
    assert player.sees("You had no bet on that roll.")
    player.click("pass")
    player.press("space")
    assert player.rolling and not player.sees("You won")
    player.settle()
    assert player.sees("You won $5.00.")


def test_a_double_click_on_got_it_opens_nothing(play):
    player = play(table="casino", dice="2-2", blind=True)
    player.roll()
    player.click("big-6")
    player.twice(player.control("Got it").box.center, 0.12)
    assert player.scene == "CasinoTableScene" and not player.sees("Coach")
