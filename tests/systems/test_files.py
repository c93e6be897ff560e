import os

import pytest

from game.rules.game import CrapsGame
from game.rules.hand import HandState
from game.systems.draft import Draft, from_felt
from game.systems.language.words import Mistake
from game.systems.library import Library, open_source
from tests.systems.helpers import bets_after

TEXT = "system Mine\n# a note\nkeep pass 1u  # the line\nkeep field 5\n"


def test_at_least_twenty_ship_under_different_names():
    library = Library()
    assert len({library.load(path.stem).name for path in library.shipped()}) == len(library.shipped()) >= 20


@pytest.mark.parametrize("name", ["molly", "MOLLY", "molly.system", "Three-point Molly"])
def test_a_system_is_found_by_its_key_or_its_title(name):
    assert Library().load(name).name == "Three-point Molly"


def test_a_missing_system_gets_a_hint():
    with pytest.raises(ValueError, match='Did you mean "iron-cross"'):
        Library().load("iron-cros")


@pytest.mark.parametrize("name", ["../../up", "Molly", "NUL", "骰子", "a:b?"])
def test_any_name_gives_a_file_of_its_own_in_the_folder(tmp_path, name):
    library = Library(tmp_path)
    first, second = library.save("keep pass 5\n", name), library.save("keep field 5\n", name)
    assert {path.name for path in tmp_path.glob("systems/*")} == {first.path.name, second.path.name}
    assert library.load(first.key).rules[0].text == "keep pass 5"


def test_saving_replaces_only_the_file_as_it_was_opened(tmp_path):
    library = Library(tmp_path)
    first = library.save(TEXT, "Mine")
    second = library.save("leave\n", "Mine", over=first)
    assert second.path == first.path and first.path.read_text() == "leave\n"
    first.path.write_text("keep come 5\n")
    assert library.save(TEXT, "Mine", over=second).path != first.path
    assert first.path.read_text() == "keep come 5\n"
    assert library.owns(library.save(TEXT, "Mine", over=open_source(library.shipped()[0])).path)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    library = Library(tmp_path)
    saved = library.save(TEXT, "Mine")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        library.save("leave\n", "Mine", over=saved)
    assert [path.read_text() for path in library.folder.iterdir()] == [TEXT]


def test_a_deleted_system_can_be_found_again(tmp_path):
    library = Library(tmp_path)
    kept = library.discard(library.save(TEXT, "Mine").path)
    assert library.own() == [] and kept.read_text() == TEXT


def test_edits_keep_comments_and_declare_counters():
    draft = Draft(TEXT).with_line(3, "KEEP pass 2u").with_line(None, "when pass won: add streak 1").named("B")
    assert draft.text == (
        "system B\n# a note\ncounter streak\nkeep pass 2u  # the line\nkeep field 5\n"
        "when pass won: add streak 1\n"
    )
    assert [card.text for card in draft.swapped(4, 5).without(6).visible_lines] == [
        "keep field 5",
        "keep pass 2u",
    ]
    with pytest.raises(Mistake):
        draft.with_line(4, "keep pass")


def test_a_draft_shows_its_mistake_and_can_be_mended():
    draft = Draft("counter field\nkeep pass 5")
    assert draft.system is None and draft.visible_lines[0] == (1, "counter field")
    assert draft.with_line(1, "counter mine").system.counters == ("mine",)


def test_the_felt_becomes_a_system_that_puts_it_up_again():
    game = CrapsGame("casino", None)
    game.table = game.table._replace(
        shared=HandState(4), bets={"pass": 1000, "pass-odds": 2000, "place-6": 1200, "come": 500}
    )
    assert bets_after(from_felt(game.table), "22") == {
        "pass": "10",
        "pass-odds": "20",
        "place-6": "12",
        "come": "5",
    }
