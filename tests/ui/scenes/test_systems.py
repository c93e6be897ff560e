import queue
import subprocess
import sys
import threading
from multiprocessing.process import BaseProcess

import pygame
import pytest

from game.session.my_table import USUAL, TableSetup
from game.session.system_comparison import SystemComparison, table_of
from game.systems.library import Library
from game.systems.simulation.sentences import share
from game.ui.input.intents import Paste
from game.ui.render.canvas import Canvas
from game.ui.scenes.systems.pocket_card import lay_out
from tools.screenshots.systems import wait_for_figures


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(SystemComparison, "games", 40)
    monkeypatch.setattr(SystemComparison, "workers", 0)


@pytest.fixture
def player(play):
    player = play(dice="2-2,2-2,3-4", settings={"systems": SHORT})
    player.click("Systems")
    player.systems = player.app.scene
    wait_for_figures(player, player.systems)
    return player


SHORT = {"systems": ["pass-line", "six-eight"], "chosen": 0, "visit": {"rolls": 25, "options": []}}


def lines(player):
    return [card.text for card in player.systems.comparison.current.draft.visible_lines]


def own_files(player):
    return [path.read_text() for path in player.systems.comparison.library.own()]


def word(player, label):
    return next(each.id for each in player.app.scene.controls if each.label == label)


def drop(player, path, text):
    path.write_text(text)
    player.post(pygame.DROPFILE, file=str(path))
    player.frame()
    wait_for_figures(player, player.systems)


def test_the_title_does_not_load_the_parser():
    code = (
        "import sys, tempfile; from tools.driver import Driver; folder = tempfile.TemporaryDirectory();"
        "import pathlib; Driver(pathlib.Path(folder.name)).close();"
        "assert 'game.ui.scenes.title' in sys.modules and 'lark' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


def test_the_answer_is_a_sentence_with_its_error_and_a_comparison(player):
    assert player.sees("You leave ahead", "a visit on average", "From 40 visits", "Against Six and eight")


def test_a_line_is_written_with_the_mouse_alone_and_the_figures_follow(player, play):
    before = player.systems.comparison.current.figures.cost
    player.click("Add a line")
    for label in "when", "point", "on", ":  then", "keep", "place-N", "place-6", "2u":
        player.click(word(player, label))
    wait_for_figures(player, player.systems)
    assert player.systems.comparison.current.figures.cost.value > before.value and not own_files(player)
    player.click("Done")
    assert lines(player) == ["keep pass 1u", "when point on: keep place-6 2u"]
    again = play()
    again.click("Systems")
    assert again.sees("My Pass line", "keep place-6 2u", "25 rolls")


def test_a_line_is_written_with_a_gamepad_alone(player):
    player.pad_choose("Add a line")
    for label in "keep", "field", "other number":
        player.pad_choose(word(player, label))
    player.pad_choose("7", "OK", "Done")
    assert lines(player)[-1] == "keep field 7"


def test_typing_completes_words_and_a_mistake_is_explained(player):
    player.press("a")
    player.type("make fie")
    player.press("tab")
    player.type("lots\n")
    assert player.scene == "EditorScene" and player.sees('"lots" is an unknown word')
    player.press(*["backspace"] * 4)
    player.type("max\n")
    assert lines(player)[-1] == "make field max" and player.app.audio.muted


def test_a_word_is_changed_cancelled_moved_removed_and_undone(player):
    player.click("line-3")
    player.click(word(player, "3u"), "Cancel")
    assert lines(player) == ["keep pass 1u"] and not own_files(player)
    player.click("line-3", "pick-1")
    player.click(word(player, "dont-pass"), "Done", "Add a line")
    player.type("when hand > 500: leave\n")
    wait_for_figures(player, player.systems)
    assert player.sees("It never fired")
    player.click("line-4", "Move up", "Done")
    assert lines(player) == ["when hand > 500: leave", "keep dont-pass 1u"]
    player.click("line-3", "Remove line", "Undo", "Undo", "Undo")
    assert lines(player) == ["keep dont-pass 1u"]
    assert own_files(player) == ["system My Pass line\nabout Started from Pass line.\nkeep dont-pass 1u\n"]


def test_a_dropped_system_opens_and_its_mistake_can_be_mended(player, tmp_path):
    drop(player, tmp_path / "Pet.system", "keep pass 5\nkeep odds mx")
    assert player.sees("Pet", "One line needs mending", 'Did you mean "max"?')
    player.click("line-2")
    player.type("max\n")
    assert own_files(player) == ["keep pass 5\nkeep odds max\n"]
    assert (tmp_path / "Pet.system").read_text().endswith("mx")


def test_systems_are_compared_on_a_dropped_log(player, tmp_path):
    drop(player, tmp_path / "night.txt", "3-4 2-2 3-3 2-2")
    player.click("Play these rolls")
    wait_for_figures(player, player.systems)
    assert player.sees("On your rolls it ends $10 ahead, after 4 rolls.", "+$7")
    player.click("Random dice")
    wait_for_figures(player, player.systems)
    assert player.sees("You leave ahead")
    drop(player, tmp_path / "night.txt", "7, 711")
    assert player.sees("cannot be read", "711")


def test_no_more_than_four_are_compared_and_one_stays(player):
    player.click("Compare", "paroli.system", "inside.system", "molly.system")
    assert player.sees("Up to 4") and len(player.systems.comparison.rows) == 4
    player.click("paroli.system", "inside.system", "six-eight.system", "pass-line.system")
    assert player.sees("One system must stay")


def test_the_terms_change_the_answer_and_impossible_ones_are_refused(player):
    player.click("Table and money", "Bankroll")
    player.type("$7\n")
    player.click("Maximum")
    player.type("2\n")
    assert player.sees("under the minimum")
    player.click("Cancel", "Win goal: more", "Done")
    wait_for_figures(player, player.systems)
    assert (
        player.sees("$7 bankroll", "leave at +$25")
        and player.systems.comparison.current.figures.broke.value > 0.3
    )


def test_a_watched_night_ends_on_its_figure(player):
    worst = player.systems.comparison.current.figures.percentiles[5]
    player.press("w", "b")
    night = player.app.scene
    while not night.finished:
        night.step()
    player.press("f")
    assert night.game.table.balance == 100_000 + worst and player.sees("The end: −$", "keep pass 1u")


def test_a_rehearsal_tells_a_miss_and_gives_the_accuracy(player):
    player.click("Rehearse", "pass")
    player.roll()
    player.roll()
    player.press("space")
    assert player.sees("Not yet", "Put $5.00 on Pass line.", "1 of 1 right")
    player.click("Make the bets")
    player.roll()
    player.click("Finish")
    assert player.sees("50%", "Missed most", "+$10.00")
    player.click("Done")
    assert player.scene == "SystemsScene" and not player.store.entries(0, 1)


def test_the_picker_and_the_rehearsal_card_show_a_list(play):
    player = play(settings={"systems": {**SHORT, "systems": ["labouchere"]}})
    opened(player)
    player.click("Choose")
    assert player.sees("list line 1 2 3")
    player.click("Back", "Rehearse")
    assert player.scene == "RehearsalScene" and player.sees("list line 1 2 3")


def test_a_system_begins_from_the_felt_and_can_be_deleted(player):
    player.click("New", "From the felt", "pass", "place-8", "Set a point")
    player.settle()
    player.press("f")
    player.click("Done")
    assert lines(player) == ["keep pass 5", "when point on: keep place-8 6", "keep odds max"]
    player.click("Choose")
    player.click("my-bets.system", button=3)
    player.click("Delete")
    assert not own_files(player) and len(player.systems.comparison.rows) == 2


def test_the_casinos_own_bets_can_be_tried_as_a_system(play):
    player = play(table="casino", settings={"systems": SHORT})
    player.click("field")
    player.press("l", "s")
    assert player.sees("My bets", "keep field 5")
    player.click("Back")
    assert player.scene == "CasinoTableScene"


@pytest.mark.parametrize(
    "kept",
    [
        5,
        {"visit": {"rolls": "x", "options": []}},
        {**SHORT, "systems": ["gone", 3]},
        {"systems": [], "chosen": 0, "visit": {"unit": [], "options": 3}},
    ],
)
def test_a_damaged_memory_of_the_screen_is_passed_over(play, kept):
    player = play(settings={"systems": kept})
    player.click("Systems")
    assert player.sees("Pass line and odds")


def names(scene):
    return [row.draft.name for row in scene.comparison.rows]


def opened(player):
    player.click("Systems")
    wait_for_figures(player, player.app.scene)
    return player.app.scene


@pytest.mark.parametrize("kept", [None, {**SHORT, "systems": ["pass-odds", "press-regress", "iron-cross"]}])
def test_the_screen_opens_on_one_system_and_choosing_replaces_it(play, kept):
    player = play(settings={"systems": kept})
    scene = opened(player)
    assert names(scene) == ["Pass line and odds"]
    player.click("Choose", "molly.system")
    assert names(scene) == ["Three-point Molly"]


def test_a_comparison_never_drops_a_system_unasked(player):
    player.click("Choose", "paroli.system", "Choose", "inside.system")
    four = ["Pass line", "Six and eight", "Paroli", "Inside numbers"]
    player.click("Choose", "molly.system", "Keep all four", "Back")
    player.systems.handle(Paste("keep field 5"))
    player.frame()
    assert player.sees("Which one makes room?") and names(player.systems) == four
    player.click("row-2")
    assert names(player.systems) == ["Pass line", "Paroli", "Inside numbers", "My system"]


def test_a_sum_that_looks_like_a_total_is_read_back_as_it_is_typed(player):
    player.click("New", "From a blank card")
    player.type("keep inside 66")
    assert player.sees("$264 on the table", "$264 in all", "One roll can lose $264", "The 6 wins $77")
    player.type(" ")
    player.click(word(player, "total"), "Done")
    assert player.sees("$66 on the table") and not player.sees("$264")


def test_a_list_is_declared_and_used_with_the_buttons(player):
    player.click("Add a line")
    for label in "list", "line", "2", "3", "Done":
        player.click(word(player, label))
    player.click("Add a line")
    player.type("keep field ends line * 1u\n")
    assert lines(player)[1] == "list line 2 3" and player.sees("$25")


def test_every_bar_of_the_histogram_has_its_range_and_its_share(player):
    player.click("How it ends")
    data = player.systems.comparison.current.chart_data
    labels = [data.bar_label(index) for index in range(len(data.shares))]
    assert 4 < len(set(labels)) == len(labels) <= 10 and labels[0].endswith("or worse")
    assert player.sees(*labels, *map(share, data.shares))


def test_a_pocket_card_is_saved_as_a_picture_that_overwrites_nothing(player):
    player.click("Pocket card", "Save", "Save")
    first, second = (player.store.folder / "cards" / f"pass-line{end}.png" for end in ("", "-2"))
    assert pygame.image.load(first).size == (1200, 2000) and player.sees("Saved as")
    assert first.read_bytes() == second.read_bytes()
    first.parent.rename(first.parent.with_name("old"))
    first.parent.touch()
    player.click("Save")
    assert player.sees("It cannot be saved")


def test_a_long_system_gets_more_sides_and_loses_no_line(player):
    player.systems.handle(Paste("\n".join(f"when hand = {n}: keep field {n}u" for n in range(1, 41))))
    wait_for_figures(player, player.systems)
    card, canvas = player.systems.comparison.pocket_card(), Canvas(1)
    sides = lay_out(card)
    for block in (block for side in sides for block in side):
        block.draw(canvas, 0)
    words = [sprite.words.text for sprite, *_ in canvas.placed if sprite.words]
    assert len(sides) > 1 and {text for line in card.lines for text in line} <= set(words) and "$200" in words


MINE = {"table": "casino", "bankroll": "$600.00", "minimum": "15", "hard-ways": "off"}


def test_my_table_is_the_default_of_the_screen_and_of_a_rehearsal(play):
    player = play(settings={"house": MINE, "systems": SHORT})
    opened(player)
    assert player.sees("My table: $15 table · $600 bankroll")
    player.click("Rehearse")
    table = player.app.scene.session.game.table
    assert (table.balance, table.house.minimum, table.house.hard_ways_off) == (60_000, 1500, True)


def test_another_table_is_remembered_until_my_table_changes(play):
    player = play(settings={"house": MINE, "systems": SHORT})
    opened(player)
    player.click(
        "Table and money", "Minimum: more", "More house rules", "2 in the field: more", "Done", "Done"
    )
    player.click("Back")
    assert opened(player).comparison.visit.house().field_2 == 3 and player.sees("$20 table")
    player.click("Back")
    player.app.player.settings.my_table = TableSetup(options={"minimum": "25"})
    opened(player)
    assert player.sees("My table: $25 table")
    player.click("Table and money", "Minimum: less", "Save as My table")
    assert player.app.player.settings.my_table.house.minimum == 2000


def test_trying_the_bets_as_a_system_takes_the_table_along(play):
    options = {"minimum": "15", "odds": "10"}
    player = play(table="crapless", bankroll=60_000, table_options=options, settings={"systems": SHORT})
    player.click("field")
    player.press("l", "s")
    assert table_of(player.app.scene.comparison.visit) == TableSetup("crapless", 60_000, options)
    assert player.sees("$15 Crapless", "keep field 15") and player.app.player.settings.my_table == USUAL


def test_a_fault_in_restoring_the_screen_is_not_hidden(player, monkeypatch):
    monkeypatch.setattr(Library, "find", lambda *_: None.path)
    with pytest.raises(AttributeError):
        SystemComparison(player.store, player.app.player.settings)


def test_workers_are_not_started_inside_a_frame(player, monkeypatch):
    threads, comparison = queue.Queue(), player.systems.comparison

    def refuse(_):
        threads.put(threading.current_thread())
        raise OSError

    monkeypatch.setattr(BaseProcess, "start", refuse)
    comparison.games, comparison.workers = 100_000, 32
    comparison.use_log(None)
    for _ in range(10_000):
        comparison.advance()
        if not threads.empty():
            break
    assert threads.get(timeout=10) is not threading.main_thread()
