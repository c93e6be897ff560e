"""The title, the casino's lobby, and the next steps that an ending offers."""

import pytest

from game.coach.glossary import GLOSSARY

WAYS_TO_PLAY = {
    "Classic": "ClassicMenuScene",
    "The Hustle": "HustleMenuScene",
    "Casino": "CasinoMenuScene",
    "Craps Night": "NightMenuScene",
}
SMALLER = {"Learn": "LearnScene", "Systems": "SystemsScene", "History": "HistoryScene"}
DEVICES = {
    "mouse": lambda player, id: player.click(id),
    "keyboard": lambda player, id: player.press(player.control(id).key),
    "gamepad": lambda player, id: player.pad_choose(id),
}
on_every_device = pytest.mark.parametrize("choose", DEVICES.values(), ids=DEVICES)


def test_the_title_has_four_large_posters_and_three_small_ones(play):
    player = play(new=True, blind=True)
    areas = {control.id: control.box.w * control.box.h for control in player.app.scene.controls}
    assert set(areas) == {*WAYS_TO_PLAY, *SMALLER, "Rules", "Settings", "Quit", "Dice"}
    assert min(areas[name] for name in WAYS_TO_PLAY) > 4 * max(areas[name] for name in SMALLER)


@on_every_device
def test_every_poster_leads_somewhere_and_back(play, choose):
    player = play(blind=True)
    for name, scene in (WAYS_TO_PLAY | SMALLER).items():
        choose(player, name)
        assert player.scene == scene
        player.press("escape")
        assert player.scene == "TitleScene"


@on_every_device
def test_the_tour_and_the_set_up_are_behind_the_casinos_poster(play, choose):
    player = play(blind=True)
    choose(player, "Casino")
    for name, scene in (("Casino Tour", "TourMenuScene"), ("Change table", "CasinoSetupScene")):
        choose(player, name)
        assert player.scene == scene
        player.press("escape")


def test_nothing_promises_cents_where_the_table_pays_dollars(play):
    player = play(new=True, blind=True)
    read = [player.text()]
    player.click("Casino")
    for page in ("How to play", "Bets and odds", "Controls", "Done", "Sit down"):
        player.click(page)
        read.append(player.text())
    assert player.table.house.coin == 100
    assert not {"cent", "cents"} & set(" ".join(read).replace(".", " ").split())


@on_every_device
@pytest.mark.parametrize(
    ("table", "offers"),
    [
        (
            "fiver",
            {"Another table": "ClassicMenuScene", "A lesson": "LessonScene", "The casino": "CasinoMenuScene"},
        ),
        ("casino", {"Another table": "CasinoMenuScene", "A lesson": "LessonScene"}),
    ],
    ids=["classic", "casino"],
)
def test_an_ending_offers_the_next_step(play, choose, table, offers):
    for name, scene in offers.items():
        player = play(table=table, blind=True)
        player.click("Menu", "Cash out")
        choose(player, name)
        assert player.scene == scene


def test_going_broke_offers_it_too_and_says_what_the_house_edge_is(play):
    player = play(table="fiver", dice="1-1", blind=True)
    player.type("100\n")
    player.roll()
    assert player.sees("Another table", "Next: The pass line", "The casino")
    assert player.sees("bets like yours lose $1.41 on average (the house edge)")


def test_the_glossary_can_be_read_whole_in_either_order(play):
    player = play(blind=True)
    player.click("Learn", "Glossary")
    for terms in (GLOSSARY, sorted(GLOSSARY)):
        pages = []
        while (page := player.text()) not in pages:
            pages.append(page)
            player.pad("RB")
        text = " ".join(pages)
        places = [text.index(f"{term.word} {term.meaning}") for term in terms]
        assert places == sorted(places)
        player.click("Order")
